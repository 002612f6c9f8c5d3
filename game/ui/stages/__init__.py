"""The screens that have a scene: the duel, the arcade, training and the replay viewer."""

"""How mods are declared, loaded and looked up. A mod itself imports only from `game.mods`."""

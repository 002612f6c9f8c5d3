"""Screens, cards, menus and the HUD. They take keys and fill an `Overlay`, with no window."""

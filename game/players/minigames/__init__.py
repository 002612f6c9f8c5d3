"""Bots for the mini-games. Each module names its class `BOT`; `bots` finds them."""

"""The mini-games. Each module names its class `GAME`; `catalogue` finds them."""

"""The mini-games' stages. Each module names its class `STAGE`; `menu` finds them."""

"""The fighter classes, one to a file. `game.roster` finds them; nothing else names one."""

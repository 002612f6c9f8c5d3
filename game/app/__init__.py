"""Where the game meets the machine: the command line, the window, the keyboard and files."""

"""Sets up Arena Doble and plays it. Arguments go to `arena-doble`."""

import sys

import bootstrap

bootstrap.set_up()
bootstrap.run("-m", "game", *sys.argv[1:])

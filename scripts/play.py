"""Sets up Arena Doble and plays it. Arguments go to `arena-doble`."""

import sys

import bootstrap

bootstrap.set_up()
bootstrap.offer_sound()
bootstrap.run("-m", "game", *sys.argv[1:])

"""Sets up Arena Doble and runs its tests. Arguments go to pytest."""

import sys

import bootstrap

bootstrap.set_up("test")
bootstrap.run("-m", "pytest", *sys.argv[1:], cwd=bootstrap.ROOT)

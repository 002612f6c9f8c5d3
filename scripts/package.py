"""Builds `dist/arena-doble`, a folder that runs the game with no Python, for the system that this runs on."""

import bootstrap

bootstrap.set_up("package")
bootstrap.run("-m", "PyInstaller", "--noconfirm", "scripts/frozen/arena-doble.spec", cwd=bootstrap.ROOT)

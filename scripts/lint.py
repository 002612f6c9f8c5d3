"""Sets up the linters and runs them: ruff on all code, mypy on the source, and import-linter."""

import subprocess
import sys

import bootstrap

CHECKS = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"])

bootstrap.set_up("lint")
statuses = [
    subprocess.call([bootstrap.PYTHON.parent / tool, *options], cwd=bootstrap.ROOT)
    for tool, *options in CHECKS
]
sys.exit(any(statuses))

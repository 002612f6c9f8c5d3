"""Sets up Arena Doble and its baselines, and measures them side by side. Arguments choose what."""

import os
import shutil
import subprocess
import sys

import bootstrap

bootstrap.set_up("test")
bootstrap.install(["--requirement", str(bootstrap.ROOT / "benchmarks" / "requirements.txt")])
has_no_screen = sys.platform == "linux" and not os.environ.get("DISPLAY") and shutil.which("xvfb-run")
screen = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1600x900x24"] if has_no_screen else []
sys.exit(
    subprocess.call([*screen, str(bootstrap.PYTHON), "-m", "benchmarks", *sys.argv[1:]], cwd=bootstrap.ROOT)
)

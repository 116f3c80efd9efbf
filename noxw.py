#!/usr/bin/env python3
"""Run nox on a machine that has only Python: the first run installs it into .nox/."""

import os
import subprocess
import sys
import venv
from pathlib import Path

root = Path(__file__).resolve().parent
home = root / ".nox" / "nox"
programs = home / ("Scripts" if os.name == "nt" else "bin")
if not any(programs.glob("nox*")):
    venv.create(home, with_pip=True, clear=True)
    subprocess.run([programs / "python", "-m", "pip", "install", "--quiet", "nox>=2025.2.9"], check=True)
sys.exit(subprocess.run([programs / "python", "-m", "nox", *sys.argv[1:]], cwd=root).returncode)

"""Builds the wheel, the sdist and this system's self-contained packages into dist/. It needs only Python."""

import argparse
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
WORK, DIST = ROOT / "build/desktop", ROOT / "dist"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="compress less, for a trial")
    options = parser.parse_args()
    for folder in (WORK, DIST):
        shutil.rmtree(folder, ignore_errors=True)

    # The app is frozen from its wheel in a new environment, so it has what pip would install and nothing else.
    venv.create(WORK / "venv", with_pip=True, symlinks=sys.platform != "win32")
    python = WORK / "venv" / ("Scripts" if sys.platform == "win32" else "bin") / "python"

    def run(*arguments: str | Path) -> None:
        if status := subprocess.run([python, *arguments], cwd=WORK).returncode:
            sys.exit(status)

    run("-m", "pip", "install", "--quiet", "--no-compile", "build>=1.4")
    run("-m", "build", "--quiet", "--outdir", DIST, ROOT)
    (wheel,) = DIST.glob("*.whl")
    run("-m", "pip", "install", "--quiet", "--no-compile", f"{wheel}[package]")
    run(ROOT / "packaging/desktop/package.py", WORK, DIST, "quick" if options.quick else "small")
    for file in sorted(DIST.iterdir()):
        print(f"{file.stat().st_size / 1e6:6.1f} MB  dist/{file.name}")


if __name__ == "__main__":
    main()

"""Freezes the installed app and wraps it for this system. `packaging/build.py` runs this."""

import sys
from importlib import import_module
from pathlib import Path

import PyInstaller.__main__

if __name__ == "__main__":
    work, dist, compression = sys.argv[1:]
    frozen = Path(work, "frozen")
    spec = Path(__file__).with_name("app.spec")
    PyInstaller.__main__.run([str(spec), "--log-level=WARN", f"--workpath={work}/parts", f"--distpath={frozen}"])
    system = import_module({"win32": "for_windows", "darwin": "for_macos"}.get(sys.platform, "for_linux"))
    system.package(frozen, Path(dist), quick=compression == "quick")

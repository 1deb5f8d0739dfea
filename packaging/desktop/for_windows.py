"""The installer, which Inno Setup 6 makes."""

import os
import shutil
import subprocess
from pathlib import Path

import identity

from keyboard_app import __version__
from keyboard_app.paths import RESOURCES


def package(frozen: Path, dist: Path, *, quick: bool) -> None:
    folders = [Path(os.environ["PROGRAMFILES(X86)"]), Path(os.environ["LOCALAPPDATA"], "Programs")]
    search = os.pathsep.join([*(str(folder / "Inno Setup 6") for folder in folders), os.environ["PATH"]])
    if not (compiler := shutil.which("iscc", path=search)):
        raise SystemExit("Inno Setup 6 is needed to make the installer.")
    values = {
        "Name": identity.NAME,
        "Authors": identity.AUTHORS,
        "Version": __version__,
        "Frozen": frozen,
        "Icon": RESOURCES / "icon.ico",
        "Level": "fast" if quick else "max",
    }
    definitions = [f"/D{name}={value}" for name, value in values.items()]
    subprocess.run([compiler, "/Q", f"/O{dist}", *definitions, Path(__file__).with_name("installer.iss")], check=True)

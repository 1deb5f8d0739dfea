"""The disk image, from which the app is dragged to Applications."""

import platform
import shutil
import subprocess
from pathlib import Path

from identity import NAME

from keyboard_app import __version__
from keyboard_app.paths import APP_ID


def package(frozen: Path, dist: Path, *, quick: bool) -> None:
    volume = frozen.with_name("volume")
    # ditto keeps the links and attributes that the bundle's ad hoc signature covers.
    subprocess.run(["ditto", frozen / f"{NAME}.app", volume / f"{NAME}.app"], check=True)
    shutil.copy(frozen / "Licences.txt", volume)
    (volume / "Applications").symlink_to("/Applications")
    image = dist / f"{APP_ID}-{__version__}-macos-{platform.machine()}.dmg"
    layout = ["-volname", NAME, "-fs", "HFS+", "-format", "UDZO" if quick else "ULMO"]
    subprocess.run(["hdiutil", "create", "-srcfolder", volume, *layout, image], check=True)

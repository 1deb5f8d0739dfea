"""Starts the wheel and this system's package from dist/, each installed in a folder outside the checkout."""

import os
import subprocess
import sys
import time
import venv
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

DIST = Path(__file__).resolve().parents[1] / "dist"


@contextmanager
def wheel(folder: Path) -> Iterator[Path]:
    venv.create(folder, with_pip=True, symlinks=sys.platform != "win32")
    programs = folder / ("Scripts" if sys.platform == "win32" else "bin")
    run(programs / "python", "-m", "pip", "install", "--quiet", "--no-compile", built("*.whl"))
    yield programs / "keyboard-app"


@contextmanager
def archive(folder: Path) -> Iterator[Path]:
    run("tar", "-xf", built("*.tar.xz"), "-C", folder)
    share = folder / "keyboard-app/share"
    run("desktop-file-validate", *share.glob("applications/*"))
    run("appstreamcli", "validate", "--no-net", *share.glob("metainfo/*"))
    yield folder / "keyboard-app/keyboard-app"


@contextmanager
def installer(folder: Path) -> Iterator[Path]:
    run(built("*.exe"), "/VERYSILENT", "/SUPPRESSMSGBOXES", "/CURRENTUSER", f"/DIR={folder / 'app'}")
    try:
        run(folder / "app/keyboard-app-window.exe", "check")
        yield folder / "app/keyboard-app.exe"
    finally:
        run(folder / "app/unins000.exe", "/VERYSILENT", "/SUPPRESSMSGBOXES")


@contextmanager
def disk_image(folder: Path) -> Iterator[Path]:
    run("hdiutil", "attach", "-nobrowse", "-mountpoint", folder / "volume", built("*.dmg"))
    try:
        yield folder / "volume/Keyboard App.app/Contents/MacOS/keyboard-app"
    finally:
        run("hdiutil", "detach", "-force", folder / "volume")


def built(pattern: str) -> Path:
    (file,) = DIST.glob(pattern)
    return file


def run(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8", timeout=600).stdout


def try_out(installed: AbstractContextManager[Path], data: Path) -> None:
    with installed as app:
        run(app, "--data-dir", data, "add", "Zoë")
        if "Zoë" not in run(app, "--data-dir", data, "suggest", "Ask Zo").split():
            sys.exit(f"{app} did not offer the word that it was taught.")
        run(app, "check")
        start = time.perf_counter()
        with subprocess.Popen([app, "check"], stdout=subprocess.PIPE, encoding="utf-8") as warm:
            assert warm.stdout
            print(f"{warm.stdout.readline().strip()} ({time.perf_counter() - start:.2f} s from a warm start)")


if __name__ == "__main__":
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # A warm start has its bytecode.
    for install in (wheel, {"win32": installer, "darwin": disk_image}.get(sys.platform, archive)):
        print(f"Starting the {install.__name__.replace('_', ' ')}", flush=True)
        with TemporaryDirectory(ignore_cleanup_errors=True) as outside:
            os.chdir(outside)
            try_out(install(Path(outside)), Path(outside, "data"))
            os.chdir(DIST)  # Windows cannot remove the current folder.

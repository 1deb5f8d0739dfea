"""The .deb and the portable archive."""

import gzip
import os
import platform
import shutil
import subprocess
import textwrap
from datetime import date
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory

import identity
import manual

from keyboard_app import __version__
from keyboard_app.installation.menu_entry import desktop_entry
from keyboard_app.paths import APP_ID, RESOURCES


def package(frozen: Path, dist: Path, *, quick: bool) -> None:
    os.umask(0o022)
    root, level = frozen.with_name("deb"), 0 if quick else 6
    app = root / "usr/lib" / APP_ID
    shutil.copytree(frozen / APP_ID, app, symlinks=True)
    _write_shared_files(root / "usr/share", frozen / "Licences.txt")
    (root / "usr/bin").mkdir()
    (root / "usr/bin" / APP_ID).symlink_to(f"../lib/{APP_ID}/{APP_ID}")
    (root / "DEBIAN").mkdir()  # By this, dpkg-shlibdeps tells the package's own libraries.
    (root / "DEBIAN/control").write_text(_control(root, app), "utf-8")
    _run("chmod", "-R", "u+w,go=u-w", root)
    _run("dpkg-deb", "--root-owner-group", "-Zxz", f"-z{level}", "--build", root, dist)

    portable = frozen.with_name("portable") / APP_ID
    shutil.copytree(app, portable, symlinks=True)
    shutil.copytree(root / "usr/share", portable / "share")
    shutil.copy(frozen / "Licences.txt", portable)
    archive = dist / f"{APP_ID}-{__version__}-linux-{platform.machine()}.tar.xz"
    _run("tar", "-cf", archive, f"-Ixz -T0 -{level}", "--owner=root:0", "--group=root:0", "-C", portable.parent, APP_ID)


def _write_shared_files(share: Path, licences: Path) -> None:
    metainfo = Template(Path(__file__).with_name("metainfo.xml").read_text("utf-8"))
    for name, content in {
        f"applications/{APP_ID}.desktop": desktop_entry([APP_ID], APP_ID).encode(),
        f"icons/hicolor/scalable/apps/{APP_ID}.svg": (RESOURCES / "icon.svg").read_bytes(),
        f"metainfo/{identity.REVERSE_DOMAIN_ID}.metainfo.xml": (
            metainfo.substitute(vars(identity), version=__version__, date=date.today()).encode()
        ),
        f"man/man1/{APP_ID}.1.gz": gzip.compress(manual.page().encode(), mtime=0),
        f"doc/{APP_ID}/copyright": licences.read_bytes(),
    }.items():
        _write(share / name, content)


def _control(root: Path, app: Path) -> str:
    fields = {
        "Package": APP_ID,
        "Version": __version__,
        "Architecture": _run("dpkg", "--print-architecture"),
        "Maintainer": f"{identity.AUTHORS} <{identity.EMAIL}>",
        "Installed-Size": _run("du", "-sk", root).split()[0],
        "Depends": f"{_libraries_needed(app)}, ca-certificates, hicolor-icon-theme",
        "Recommends": "fonts-wqy-microhei | fonts-noto-cjk, fonts-noto-color-emoji",
        "Section": "text",
        "Priority": "optional",
        "Description": f"{identity.SUMMARY}\n{textwrap.indent(identity.DESCRIPTION, ' ')}",
    }
    return "".join(f"{name}: {value}\n" for name, value in fields.items())


def _libraries_needed(app: Path) -> str:
    """Debian's packages for what the binaries link to. It fails if a library is neither bundled nor installed."""
    libraries = [file for file in app.rglob("*") if ".so" in file.suffixes and not file.is_symlink()]
    search = {f"-l{library.parent}" for library in libraries}
    with TemporaryDirectory() as folder:
        _write(Path(folder, "debian/control"), b"")  # The tool expects to be in a source package.
        arguments = ["-O", "--warnings=0", "--ignore-missing-info", *sorted(search)]
        return _run("dpkg-shlibdeps", *arguments, app / APP_ID, *libraries, cwd=folder).removeprefix("shlibs:Depends=")


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def _run(*command: str | Path, cwd: str | None = None) -> str:
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout.strip()

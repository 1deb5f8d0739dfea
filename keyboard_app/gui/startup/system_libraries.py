"""Which of the Linux libraries that Qt needs are missing. This must work where Qt cannot be imported."""

import ctypes
import sys

# Each library, with the Debian and Ubuntu package that has it.
ALWAYS = {
    "libglib-2.0.so.0": "libglib2.0-0",
    "libGL.so.1": "libgl1",
    "libEGL.so.1": "libegl1",
    "libfontconfig.so.1": "libfontconfig1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libxkbcommon.so.0": "libxkbcommon0",
}
FOR_X11 = {
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}


def missing(libraries: dict[str, str]) -> dict[str, str]:
    if sys.platform != "linux":
        return {}
    return {library: package for library, package in libraries.items() if not _loads(library)}


def advice(libraries: dict[str, str]) -> str | None:
    """What to install, if any of these libraries is missing."""
    if not (absent := missing(libraries)):
        return None
    return (
        f"Qt needs system libraries that are not installed ({', '.join(absent)}). "
        f"On Debian or Ubuntu, run: sudo apt install {' '.join(absent.values())}"
    )


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True

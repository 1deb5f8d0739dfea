"""What the self-contained app leaves out of all that PyInstaller finds."""

import re
import sys
from collections.abc import Iterable
from pathlib import Path

Entry = tuple[str, str, str]
"""PyInstaller's name, source and kind of a file."""

# Libraries import these only if they can, or for features that the app lacks. The app's own imports override this.
UNUSED_MODULES = {
    *("hf_xet", "matplotlib", "pandas", "scipy", "sympy", "torch", "onnx.reference"),
    *("PyInstaller", "pip", "pkg_resources", "setuptools", "_distutils_hack", "readline", "curses", "tkinter"),
    *("PySide6.QtNetwork", "PySide6.QtQml", "PySide6.QtQuick"),
}

_UNUSED_FILES = re.compile(
    r"""
    ^nltk_data/ | /direct_url\.json$
    | ^pyi_rth_nltk$  # It imports all of nltk at every start.
    | (^|/)libonnxruntime\.(so|[\d.]*dylib)  # For C programs. The Python module has its own copy.
    | /translations/(?!qtbase_)\w+\.qm$
    | /plugins/(egldeviceintegrations|generic|networkinformation|tls)/
    | /plugins/.*q(eglfs|linuxfb|minimal|vkkhr|vnc|direct2d|gtk3|tvirtualkeyboard|pdf|tga|tiff|wbmp|webp)
    | Qt6?(EglF|Pdf|Qml|Quick|VirtualKeyboard) | opengl32sw\.dll$
    """,
    re.VERBOSE,
)

# Linux's libraries for graphics, fonts and keyboards must match the user's desktop, so only these come along:
# what Python needs, and the small X11 helpers that many desktops lack.
_PORTABLE_SYSTEM_LIBRARY = re.compile(
    r"lib(python|bz2|crypto|expat|ffi|lzma|mpdec|sqlite3|ssl|xcb-(cursor|icccm|image|keysyms|render-util|shape|util))"
)


def needed(entries: Iterable[Entry]) -> list[Entry]:
    return [entry for entry in entries if not _is_unused(*entry)]


def is_from_system(source: str) -> bool:
    return sys.platform == "linux" and Path(source).is_absolute() and not Path(source).is_relative_to(sys.prefix)


def _is_unused(name: str, source: str, kind: str) -> bool:
    if name == "pyi_rth_pyside6":
        # It loads Qt at every start. On Linux, Qt finds its plugins by itself, and commands work without its libraries.
        return sys.platform == "linux"
    if kind == "BINARY" and is_from_system(source):
        return not _PORTABLE_SYSTEM_LIBRARY.match(name)
    return bool(_UNUSED_FILES.search(Path(name).as_posix()))

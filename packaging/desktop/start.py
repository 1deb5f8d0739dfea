"""Where the self-contained app begins."""

import os
import sys

from keyboard_app.cli import main

if sys.platform == "linux":
    # The loader has read it by now, and a browser that we start must not get our libraries.
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
    os.environ.pop("QT_PLUGIN_PATH", None)  # Another Qt's plugins would not fit ours.

try:
    sys.exit(main())
except Exception:  # PyInstaller's own report would show the message, which may hold typed text.
    sys.excepthook(*sys.exc_info())
    sys.exit(1)

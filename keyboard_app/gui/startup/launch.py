"""Starting Qt, with a plain message wherever it cannot start."""

import os
import signal
import sys
from typing import TYPE_CHECKING

from keyboard_app import __version__, paths
from keyboard_app.errors import KeyboardError
from keyboard_app.gui.options import Options
from keyboard_app.gui.startup import system_libraries
from keyboard_app.paths import RESOURCES

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

_ALL_LIBRARIES = system_libraries.ALWAYS | system_libraries.FOR_X11


def launch(options: Options) -> None:
    application = start_application()
    from keyboard_app.gui.startup.error_dialog import ErrorDialog

    errors = ErrorDialog()
    errors.watch()
    # Python's own handler would wait for Qt to call back into Python. The draft makes a sudden end safe.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        from keyboard_app.gui.frame.window import Window

        Window(options).show()
    except KeyboardError:
        raise
    except Exception:
        sys.excepthook(*sys.exc_info())
        application.sendPostedEvents(errors)
        errors.exec()
        sys.exit(1)
    application.exec()


def start_application() -> "QApplication":
    try:
        from PySide6.QtCore import QtMsgType, qInstallMessageHandler
        from PySide6.QtGui import QIcon
        from PySide6.QtWidgets import QApplication

        from keyboard_app.gui.parts.translation import system_language, translate
        from keyboard_app.gui.startup.garbage import collect_between_frames
    except ImportError as error:
        raise KeyboardError(system_libraries.advice(_ALL_LIBRARIES) or f"Cannot load Qt: {error}") from error

    messages: list[str] = []

    def explain_instead_of_aborting(kind: QtMsgType, _: object, message: str) -> None:
        messages.append(message)
        if kind == QtMsgType.QtFatalMsg:
            print(f"keyboard-app: {_why_no_window(messages[0])}", file=sys.stderr, flush=True)
            os._exit(1)  # Qt aborts as soon as this handler returns.

    # A busy background thread makes the window wait this long for the interpreter, hundreds of times a repaint.
    sys.setswitchinterval(0.0001)
    qInstallMessageHandler(explain_instead_of_aborting)
    QApplication.setDesktopFileName(paths.APP_ID)  # How a Wayland desktop finds the icon.
    application = QApplication([paths.APP_ID])
    qInstallMessageHandler(None)
    application.setApplicationName(paths.APP_ID)
    application.setApplicationDisplayName("Keyboard App")
    application.setApplicationVersion(__version__)
    application.setWindowIcon(QIcon(str(RESOURCES / "icon.svg")))
    collect_between_frames(application)
    translate(application, system_language())
    return application


def _why_no_window(first_message: str) -> str:
    if sys.platform == "linux" and not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        return "There is no display to open the window on. The commands in --help work without one."
    return system_libraries.advice(_ALL_LIBRARIES) or f"Cannot open a window: {first_message.strip()}"

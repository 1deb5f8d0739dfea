"""Opens a guest's window just long enough to see it suggest."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from keyboard_app.errors import KeyboardError
from keyboard_app.gui.options import Options
from keyboard_app.gui.startup.launch import start_application

_PATIENCE_MS = 60_000


@contextmanager
def first_suggestions() -> Iterator[tuple[str, list[str]]]:
    """The name of the window system, and the words in the bar."""
    application = start_application()
    from PySide6.QtCore import QEventLoop, QTimer

    from keyboard_app.gui.frame.window import Window

    if application.windowIcon().pixmap(32).isNull():
        raise KeyboardError("Qt cannot draw the icon, so its SVG plugins are missing.")
    with TemporaryDirectory() as folder:
        window = Window(Options(Path(folder), guest=True))
        window.show()
        loop, poll = QEventLoop(), QTimer(interval=5)

        def look() -> None:
            if window.windowHandle().isExposed() and window.write.bar.words():
                loop.quit()

        poll.timeout.connect(look)
        poll.start()
        QTimer.singleShot(_PATIENCE_MS, loop, lambda: loop.exit(1))
        try:
            if loop.exec():
                raise KeyboardError("The window showed no suggestions.")
            yield application.platformName(), window.write.bar.words()
        finally:
            poll.stop()
            window.close_without_asking()

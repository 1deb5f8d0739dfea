"""Collects cyclic garbage on the window's thread, a little at a time, and gives freed memory back."""

import ctypes
import gc
import sys
from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication

from keyboard_app.gui.parts.widgets import delay

_YOUNG_MS = 250
_TRIM_MS = 5000
_AWAY_MS = 3000


def collect_between_frames(application: QGuiApplication) -> None:
    """Python's own schedule stops every thread for a full collection, and may delete a widget on the wrong one."""

    def every(milliseconds: int, run: Callable[[], object]) -> None:
        timer = QTimer(application, interval=milliseconds, timerType=Qt.TimerType.CoarseTimer)
        timer.timeout.connect(run)
        timer.start()

    gc.disable()
    every(_YOUNG_MS, lambda: gc.collect(1) if gc.get_count()[0] > gc.get_threshold()[0] else None)
    away = delay(application, _AWAY_MS, lambda: gc.collect())
    application.applicationStateChanged.connect(
        lambda state: away.stop() if state == Qt.ApplicationState.ApplicationActive else away.start()
    )
    # glibc would keep what other threads have freed: 180 MB after leaving the neural model.
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        every(_TRIM_MS, lambda: trim(0))

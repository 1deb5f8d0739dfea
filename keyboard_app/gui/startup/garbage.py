"""Collects cyclic garbage on the window's thread, a little at a time."""

import gc

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication

_EVERY_MS = 250


def collect_between_frames(application: QGuiApplication) -> None:
    """Python's own schedule stops every thread for a full collection, and may delete a widget on the wrong one."""

    def collect_young() -> None:
        if gc.get_count()[0] > gc.get_threshold()[0]:
            gc.collect(1)

    def collect_all(state: Qt.ApplicationState) -> None:
        if state != Qt.ApplicationState.ApplicationActive:
            gc.collect()

    gc.disable()
    timer = QTimer(application, interval=_EVERY_MS, timerType=Qt.TimerType.CoarseTimer)
    timer.timeout.connect(collect_young)
    timer.start()
    application.applicationStateChanged.connect(collect_all)

"""Tells the user of an unexpected error on any thread."""

from pathlib import Path

from PySide6.QtCore import Qt, Signal, Slot
from PySide6.QtWidgets import QMessageBox

from keyboard_app.installation import error_log


class ErrorDialog(QMessageBox):
    _logged = Signal(object)

    def __init__(self) -> None:
        super().__init__(QMessageBox.Icon.Warning, "Keyboard App", "", QMessageBox.StandardButton.Ok)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        # Queued on the window's thread too, where the error may come in the middle of painting.
        self._logged.connect(self._tell, Qt.ConnectionType.QueuedConnection)

    def watch(self) -> None:
        error_log.watch(self._logged.emit)

    @Slot(object)
    def _tell(self, log: Path | None) -> None:
        self.setText(self.tr("Something went wrong. If it happens again, copy your text and restart the app."))
        self.setInformativeText(
            self.tr("The details are in {log}, which holds nothing that you typed.").format(log=log)
            if log
            else self.tr("The details could not be saved.")
        )
        self.show()

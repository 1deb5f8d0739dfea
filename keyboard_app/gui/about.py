"""The About box."""

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QTextBrowser, QWidget

from keyboard_app import __version__
from keyboard_app.gui.widgets import column, label
from keyboard_app.languages.language import LANGUAGES, RESOURCES


class About(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("About"))
        title = label(f"Keyboard App {__version__}")
        title.setStyleSheet("font-size: 16pt; font-weight: 600")
        summary = self.tr("A predictive keyboard that learns how you write. Free software under the MIT licence.")
        credits = QTextBrowser(openExternalLinks=True)
        credits.setAccessibleName(self.tr("Credits"))
        credits.setMarkdown("\n\n".join((RESOURCES / code / "CREDITS.md").read_text("utf-8") for code in LANGUAGES))
        close = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        close.rejected.connect(self.reject)
        self.setLayout(column(title, label(summary, wrap=True), credits, close, margin=18))
        self.resize(680, 520)

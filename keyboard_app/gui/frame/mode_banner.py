"""A strip that makes private mode and guest mode plain to see."""

from PySide6.QtWidgets import QFrame

from keyboard_app.gui.parts.widgets import announce, label, row


class ModeBanner(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("mode")
        self.message = label(wrap=True)
        self.setLayout(row(self.message, margin=10))

    def show_mode(self, *, private: bool, guest: bool) -> None:
        if private:
            self.message.setText(self.tr("Private mode: what you type now is not learned and not kept."))
        elif guest:
            self.message.setText(self.tr("Guest mode: your own words are hidden, and nothing is kept after this."))
        self.setVisible(private or guest)
        if self.window().isVisible():
            announce(self, self.message.text() if private or guest else self.tr("Private mode is off."))

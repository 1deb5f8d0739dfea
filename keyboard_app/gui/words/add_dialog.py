"""Asking for a word or a shortcut to add."""

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QLineEdit, QPlainTextEdit, QWidget

from keyboard_app.errors import KeyboardError
from keyboard_app.gui.parts.dialogs import keys_for_dialog
from keyboard_app.gui.parts.translation import translated
from keyboard_app.gui.parts.widgets import announce, column, label
from keyboard_app.personal.profile import shortcut_key, shortcut_text, word_key


class AddDialog(QDialog):
    def __init__(self, word: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Add a word or a shortcut"))
        self.word = QLineEdit(word, placeholderText=self.tr("Zorvat, Wi-Fi, C++, or omw"))
        self.word.selectAll()
        self.meaning = QPlainTextEdit(placeholderText=self.tr("For a shortcut only: on my way"), tabChangesFocus=True)
        self.meaning.setObjectName("source")
        self.meaning.setFixedHeight(5 * self.fontMetrics().lineSpacing())
        self.problem = label(wrap=True)
        form = QFormLayout()
        form.addRow(self.tr("&Word or term"), self.word)
        form.addRow(self.tr("&Stands for"), self.meaning)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel, self)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        layout = column(form, self.problem, buttons, margin=18)
        if keys := keys_for_dialog(parent):
            layout.insertWidget(2, keys, 1)
        self.setLayout(layout)
        self.word.setFocus()
        self.setMinimumWidth(440)

    def accept(self) -> None:
        try:
            if meaning := self.meaning.toPlainText().strip():
                shortcut_key(self.word.text())
                shortcut_text(meaning)
            else:
                word_key(self.word.text())
        except KeyboardError as error:
            self.problem.setText(translated(error))
            announce(self, self.problem.text())
        else:
            super().accept()

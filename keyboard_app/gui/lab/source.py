"""The text that a lesson works on: an example, a bundled text, the user's files, or whatever they write."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QMenu, QPlainTextEdit, QWidget

from keyboard_app.files.prose import read_writing
from keyboard_app.files.text import Decoding
from keyboard_app.gui.background.engine import Engine
from keyboard_app.gui.parts.dialogs import files_to_open
from keyboard_app.gui.parts.filling import Filler
from keyboard_app.gui.parts.status import Status
from keyboard_app.gui.parts.widgets import action, button, column, row
from keyboard_app.lab import corpus
from keyboard_app.lab.decency import decent
from keyboard_app.session.front import Lane
from keyboard_app.text.limits import check_fits_a_box


class TextSource(QWidget):
    changed = Signal()

    def __init__(self, engine: Engine, example: str, longest_book: int, tools: Sequence[QWidget]) -> None:
        super().__init__()
        self._engine = engine
        self._example = example
        self._longest_book = longest_book
        self.box = QPlainTextEdit(tabChangesFocus=True, placeholderText=self.tr("Write or paste a text here."))
        self.box.setObjectName("source")
        self.box.setAccessibleName(self.tr("The lesson’s text"))
        self._filler = Filler(self.box)
        self.characters = QCheckBox(self.tr("By character"))
        self.characters.hide()
        self._status = Status()
        self.say = self._status.say
        chooser = button(self.tr("Choose a text"), lambda: None)
        chooser.setMenu(self._make_menu())
        self.setLayout(column(row(chooser, self.characters, self._status, *tools), self.box, spacing=6))
        self.box.textChanged.connect(self._on_change)
        self._filler.filled.connect(self._on_change)
        self.characters.toggled.connect(self.changed)

    @property
    def is_filling(self) -> bool:
        return self._filler.is_filling

    def text(self) -> str:
        return self.box.toPlainText()

    def show_example(self, language: str) -> None:
        self.load(partial(corpus.example, self._example, language))

    def open_files(self, paths: Sequence[Path]) -> None:
        if paths:
            text = self.tr(
                "{name} was read as {encoding}, which is a guess. If it looks wrong, save it in UTF-8 first."
            )
            tell = self._engine.notice.emit
            decoding = Decoding(on_guess=lambda path, guess: tell(text.format(name=path.name, encoding=guess)))
            texts = (corpus.TitledText(path.name, read_writing(path, decoding)) for path in paths)
            self.load(lambda: corpus.join_documents([*texts]))

    def _make_menu(self) -> QMenu:
        menu = QMenu(self)
        for language, text in (("en", self.tr("The example in English")), ("zh", self.tr("The example in Chinese"))):
            menu.addAction(action(menu, text, partial(self.show_example, language)))
        menu.addSeparator()
        for name, title in {
            "alice": self.tr("Alice in Wonderland"),
            "persuasion": self.tr("Persuasion, by Jane Austen"),
            "macbeth": self.tr("Macbeth, by Shakespeare"),
            "blake": self.tr("Poems by William Blake"),
            "genesis": self.tr("Genesis, from the King James Bible"),
            "chinese": self.tr("Everyday Chinese sentences"),
        }.items():
            menu.addAction(action(menu, title, partial(self.load, partial(corpus.opening, name, self._longest_book))))
        menu.addSeparator()
        menu.addAction(action(menu, self.tr("My own files…"), self._choose_files))
        return menu

    def _choose_files(self) -> None:
        self.open_files(files_to_open(self, self.tr("Choose a text"), "", several=True))

    def load(self, read: Callable[[], str]) -> None:
        def checked() -> str:
            corpus.check_size(text := read())
            check_fits_a_box(text)
            return decent(text) if self._engine.keyboard.presenting else text

        self._engine.run(checked, self._filler.fill, lane=Lane.SLOW)

    def _on_change(self) -> None:
        if not self.is_filling:
            self.changed.emit()

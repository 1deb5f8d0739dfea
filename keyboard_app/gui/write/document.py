"""Opening and saving the box's text."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QTextDocument

from keyboard_app.files.text import read_text, write_text
from keyboard_app.gui.background.lane import Lane
from keyboard_app.gui.parts.dialogs import ask, documents_folder, file_to_save, files_to_open
from keyboard_app.gui.write.editor import Editor
from keyboard_app.gui.write.origins import as_qt_splits, make_document
from keyboard_app.personal.paragraph import Paragraph
from keyboard_app.text.limits import check_fits_a_box

MAX_DOCUMENT_BYTES = 10_000_000


class Document(QObject):
    renamed = Signal()
    saved = Signal()

    def __init__(self, editor: Editor, lane: Lane) -> None:
        super().__init__(editor)
        self.path: Path | None = None
        self._editor = editor
        self._lane = lane
        self._folder = documents_folder()
        # Queued, since the other program waits until its drop has been dealt with.
        editor.file_dropped.connect(self._open_dropped, Qt.ConnectionType.QueuedConnection)

    @property
    def is_unsaved(self) -> bool:
        return self._editor.document().isModified() and not self._editor.document().isEmpty()

    def new(self) -> None:
        self.once_safe(self.leave)

    def leave(self) -> None:
        """Empty the box, without asking."""
        self._editor.start_new()
        self._name(None)

    def discard(self) -> None:
        """Empty the box for good, and learn nothing from it."""
        self._editor.load(make_document([]), [Paragraph()])
        self._name(None)

    def open(self) -> None:
        self.once_safe(self._choose_and_open)

    def open_file(self, path: Path) -> None:
        origin = self._editor.foreign_origin

        def read() -> tuple[QTextDocument, list[Paragraph]]:
            check_fits_a_box(text := read_text(path, MAX_DOCUMENT_BYTES))
            paragraphs = as_qt_splits(text, origin)
            return make_document(paragraphs), paragraphs

        def show(made: tuple[QTextDocument, list[Paragraph]]) -> None:
            self._editor.ledger.finish()
            self._editor.load(*made)
            self._name(path)

        self._lane.run(read, show)

    def save(self, then: Callable[[], object] | None = None) -> None:
        if self.path:
            self.save_file(self.path, then)
        else:
            self.save_as(then)

    def save_as(self, then: Callable[[], object] | None = None) -> None:
        proposed = self.path or self._folder / f"{self.tr('Untitled')}.txt"
        if path := file_to_save(self._editor, self.tr("Save"), self._kinds(), proposed):
            self.save_file(path, then)

    def save_file(self, path: Path, then: Callable[[], object] | None = None) -> None:
        self._editor.ledger.finish()
        text = self._editor.text()

        def on_saved(_: None) -> None:
            self._name(path)
            self._editor.document().setModified(self._editor.text() != text)
            self.saved.emit()
            if then:
                then()

        self._lane.run(lambda: write_text(path, text), on_saved)

    def once_safe(self, go_on: Callable[[], object], *, for_good: bool = False) -> None:
        """Call `go_on` when the text is saved or the writer has let it go: if `for_good`, not to return as a draft."""
        question = self.tr("Do you want to save your text first?")
        answer = ask(self._editor, question, self.tr("&Save"), self.tr("&Don’t save")) if self.is_unsaved else 1
        if answer == 0:
            self.save(go_on)
        elif answer == 1:
            if for_good:
                self.leave()
            go_on()

    def _choose_and_open(self) -> None:
        for path in files_to_open(self._editor, self.tr("Open"), self._kinds(), folder=self._folder):
            self.open_file(path)

    def _open_dropped(self, path: Path) -> None:
        self.once_safe(lambda: self.open_file(path))

    def _kinds(self) -> str:
        return self.tr("Text files (*.txt *.md);;All files (*)")

    def _name(self, path: Path | None) -> None:
        self.path = path
        self._folder = path.parent if path else self._folder
        self.renamed.emit()

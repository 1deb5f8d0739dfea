"""Opening and saving the box's text."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QTextDocument

from keyboard_app.errors import FileError
from keyboard_app.files.text import read_text, write_text
from keyboard_app.gui.background.lane import Lane
from keyboard_app.gui.background.tasks import Tasks
from keyboard_app.gui.parts.dialogs import ask, documents_folder, file_to_save, files_to_open
from keyboard_app.gui.write.editor import Editor
from keyboard_app.gui.write.typesetting import as_qt_keeps, make_document
from keyboard_app.personal.paragraph import Paragraph, paragraphs_of
from keyboard_app.progress import Progress
from keyboard_app.text.limits import check_fits_a_box

MAX_DOCUMENT_BYTES = 10_000_000


class Document(QObject):
    renamed = Signal()
    saved = Signal()

    def __init__(self, editor: Editor, lane: Lane, loading: Tasks) -> None:
        super().__init__(editor)
        self.path: Path | None = None
        self._editor = editor
        self._lane = lane
        self._loading = loading
        self._edits = 0
        self._texts = 0
        """Files are read and written while the writer goes on. These tell whether anything has happened meanwhile."""
        editor.edited.connect(self._count_edit)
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
        origin, edits = self._editor.foreign_origin, self._edits

        def read(_: object, progress: Progress) -> tuple[QTextDocument, list[Paragraph]]:
            check_fits_a_box(text := read_text(path, MAX_DOCUMENT_BYTES))
            paragraphs = paragraphs_of(as_qt_keeps(text), origin)
            return make_document(paragraphs, progress), paragraphs

        def show(made: tuple[QTextDocument, list[Paragraph]]) -> None:
            self._editor.ledger.finish()
            self._editor.load(*made)
            self._name(path)

        def on_read(made: tuple[QTextDocument, list[Paragraph]]) -> None:
            self._editor.interrupted.emit()
            show(made) if self._edits == edits else self.once_safe(partial(show, made))

        self._loading.run(self.tr("Opening {name}…").format(name=path.name), read, on_read)

    def recognise(self, path: Path) -> None:
        """Take a file's name if it holds just this text. Otherwise a save might replace newer work."""
        text, edits = self._editor.text(), self._edits

        def is_the_same() -> bool:
            with suppress(FileError):
                return read_text(path, MAX_DOCUMENT_BYTES) == text
            return False

        def name(is_same: bool) -> None:
            if is_same and self._edits == edits:
                self._editor.document().setModified(False)
                self._name(path)

        self._lane.run(is_the_same, name)

    def save(self, then: Callable[[], object] | None = None) -> None:
        if self.path:
            self.save_file(self.path, then)
        else:
            self.save_as(then)

    def save_as(self, then: Callable[[], object] | None = None) -> None:
        proposed = self.path or self._folder / self.tr("Untitled.txt")
        if path := file_to_save(self._editor, self.tr("Save"), self._kinds(), proposed):
            self.save_file(path, then)

    def save_file(self, path: Path, then: Callable[[], object] | None = None) -> None:
        self._editor.ledger.finish()
        text, edits, texts = self._editor.text(), self._edits, self._texts

        def on_saved(_: None) -> None:
            if self._texts == texts:  # Otherwise the box holds another text by now.
                self._editor.document().setModified(self._edits != edits)
                self._name(path, same_text=True)
            self.saved.emit()
            if then:
                self.once_safe(then)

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

    def _count_edit(self) -> None:
        self._edits += 1

    def _kinds(self) -> str:
        return self.tr("Text files (*.txt *.md);;All files (*)")

    def _name(self, path: Path | None, *, same_text: bool = False) -> None:
        self._texts += not same_text
        self.path = path
        self._folder = path.parent if path else self._folder
        self.renamed.emit()

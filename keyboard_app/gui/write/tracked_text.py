"""A text box that knows where its text came from, and keeps the ledger in step as text comes and goes."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtGui import QDragLeaveEvent, QDropEvent, QTextCursor, QTextDocument

from keyboard_app.errors import KeyboardError
from keyboard_app.files.editable import as_shown
from keyboard_app.gui.parts.translation import translated
from keyboard_app.gui.write import clipboard
from keyboard_app.gui.write.origins import (
    format_for,
    read_many_paragraphs,
    read_paragraphs,
    selected_text,
    utf16_length,
)
from keyboard_app.gui.write.text_view import TextView
from keyboard_app.gui.write.typesetting import append_paragraphs
from keyboard_app.personal.draft import Draft
from keyboard_app.personal.ledger import Change, Ledger, Place
from keyboard_app.personal.paragraph import Origin, Paragraph
from keyboard_app.session.session import Session
from keyboard_app.text.limits import check_fits_a_box

_MANY = 50


class TrackedText(TextView):
    edited = Signal()
    paragraphs_replaced = Signal(object, object)
    """The paragraphs that an edit touched, and those that it made of them."""
    replaced = Signal()
    """Another document has taken the place of the text."""
    refused = Signal(str)
    file_dropped = Signal(object)

    session: Session

    def __init__(self) -> None:
        super().__init__()
        self.last_copy: clipboard.Copy | None = None
        self._change: Change | None = None
        self._all_selected = False
        self._arriving: Origin | None = None
        """The origin of all that the edit under way brings, but for what `_removed_own` names."""
        self._removed_own: set[int] = set()
        """The hashes of paragraphs that were not foreign, and went among so many that undo will not read each one."""
        self.document().contentsChange.connect(self._follow_edit)
        self.cursorPositionChanged.connect(self._follow_cursor)
        self.selectionChanged.connect(self._follow_cursor)

    @property
    def ledger(self) -> Ledger:
        return self.session.ledger

    @property
    def foreign_origin(self) -> Origin:
        return Origin.PRIVATE if self.session.editing.origin is Origin.PRIVATE else Origin.FOREIGN

    def cursor_at(self, place: Place) -> QTextCursor:
        number, offset = place
        position = self.document().findBlockByNumber(number).position()
        position += utf16_length(self.ledger.paragraphs[number].text[:offset])
        return self.span(position, position)

    def select(self, start: Place, end: Place) -> None:
        self.setTextCursor(self.span(self.cursor_at(start).position(), self.cursor_at(end).position()))

    def load(self, document: QTextDocument, paragraphs: list[Paragraph]) -> None:
        """Start afresh on someone else's text, with nothing to undo."""
        self.ledger.reset(paragraphs)
        self._show(document, modified=False)

    def restore(self, document: QTextDocument, draft: Draft) -> None:
        if not self.ledger.is_empty:
            append_paragraphs(document, [Paragraph(), *self.ledger.paragraphs])
        self.ledger.restore(draft)
        self._show(document, modified=True)
        self.moveCursor(QTextCursor.MoveOperation.End)

    def copy_all(self) -> bool:
        """Return whether there was anything to copy."""
        if text := self.text().rstrip(" "):
            self.last_copy = clipboard.put(text, private=self.ledger.has_private_text)
        return bool(text)

    def start_new(self) -> None:
        """Empty the box. What was in it stays learned, and undo brings it back."""
        self.ledger.finish()
        cursor = self.textCursor()
        cursor.select(QTextCursor.SelectionType.Document)
        with self._changing(Change.CLEAR):
            cursor.removeSelectedText()

    def undo(self) -> None:
        with self._changing(Change.MOVE, Origin.FOREIGN):
            super().undo()

    def redo(self) -> None:
        with self._changing(Change.MOVE, Origin.FOREIGN):
            super().redo()

    def copy(self) -> None:
        if self.textCursor().hasSelection():
            self.ledger.finish()
            self.last_copy = clipboard.put(
                selected_text(self.textCursor()), private=self._is_private(self.textCursor())
            )

    def cut(self) -> None:
        self.copy()
        with self._moving_selection():
            self.textCursor().removeSelectedText()

    def createMimeDataFromSelection(self) -> QMimeData:
        return clipboard.pack(selected_text(self.textCursor()), private=self._is_private(self.textCursor()))

    def insertFromMimeData(self, source: QMimeData) -> None:
        if not (text := as_shown(source.text())):
            return
        cursor = self.textCursor()
        try:
            check_fits_a_box(text, beside=self._length() - (cursor.selectionEnd() - cursor.selectionStart()))
        except KeyboardError as error:
            self.refused.emit(translated(error))
            return
        origin = Origin.PRIVATE if clipboard.is_private(source) else self.foreign_origin
        with self._changing(self._change, origin):
            self._insert(text, origin)

    def dropEvent(self, event: QDropEvent) -> None:
        files = [url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()]
        if files:
            self.dragLeaveEvent(QDragLeaveEvent())  # Or the mark of where it would land stays in the text.
            self.file_dropped.emit(Path(files[0]))
        elif event.source() in (self, self.viewport()) and event.dropAction() == Qt.DropAction.MoveAction:
            with self._moving_selection():
                super().dropEvent(event)
        else:
            super().dropEvent(event)

    def _is_private(self, selection: QTextCursor) -> bool:
        return self.ledger.is_private_between(self.place(selection), self.place(selection, end=True))

    def _insert(self, text: str, origin: Origin, undo_step: int = 0) -> None:
        cursor = self.textCursor()
        cursor.insertText(text, format_for(origin, undo_step))
        self.setTextCursor(cursor)

    def _show(self, document: QTextDocument, *, modified: bool) -> None:
        self._removed_own.clear()
        self.document().contentsChange.disconnect(self._follow_edit)
        self.take_document(document)
        document.setModified(modified)
        document.contentsChange.connect(self._follow_edit)
        self.replaced.emit()
        self._tell_of_edit()

    def _follow_edit(self, position: int, removed: int, added: int) -> None:
        document = self.document()
        first = document.findBlock(min(position, self._length()))
        start = first.blockNumber()
        count = document.findBlock(min(position + added, self._length())).blockNumber() + 1 - start
        old_stop = start + count - (document.blockCount() - len(self.ledger.paragraphs))
        old = self.ledger.paragraphs[start:old_stop]
        if len(old) > _MANY // 2:
            self._removed_own.update([hash(each.text) for each in old if each.written or each.is_private])
        if count > _MANY and self._arriving is not None:
            paragraphs = read_many_paragraphs(first, count, self._arriving, self._removed_own)
        else:
            paragraphs = read_paragraphs(first, count)
        change = self._change or (Change.CLEAR if self._all_selected else Change.EDIT)
        self.ledger.replace(start, old_stop, paragraphs, change)
        self.paragraphs_replaced.emit(old, paragraphs)
        self._tell_of_edit()

    def _tell_of_edit(self) -> None:
        self._all_selected = False
        self.edited.emit()
        self.moved.emit()

    def _follow_cursor(self) -> None:
        cursor = self.textCursor()
        self._all_selected = 0 < cursor.selectionEnd() - cursor.selectionStart() == self._length()
        self.moved.emit()

    def _moving_selection(self) -> AbstractContextManager[None]:
        self.ledger.finish()
        self.ledger.send(*self.selection())
        return self._changing(Change.MOVE)

    @contextmanager
    def _changing(self, change: Change | None, arriving: Origin | None = None) -> Iterator[None]:
        before = self._change, self._arriving
        self._change, self._arriving = change, arriving
        try:
            yield
        finally:
            self._change, self._arriving = before

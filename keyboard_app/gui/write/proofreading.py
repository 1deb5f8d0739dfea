"""Proofreading in the window: its two commands, the menu of corrections, and what is said about them."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QMetaObject, QObject, QPoint, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from keyboard_app.gui.background.engine import Engine
from keyboard_app.gui.parts.widgets import action, delay, literal
from keyboard_app.gui.write.editor import Editor
from keyboard_app.gui.write.underlines import Underlines
from keyboard_app.session.keys import Key
from keyboard_app.session.proofreader import FieldProofreader, Mark
from keyboard_app.settings import Settings

_PAUSE_MS = 350
_LONG_SEARCH_MS = 600
_REMINDER_MS = 3900
_MOST_WORDS = 5


class Proofreading(QObject):
    def __init__(self, engine: Engine, editor: Editor, settings: Settings, say: Callable[[str], None]) -> None:
        super().__init__(editor)
        self._engine = engine
        self._editor = editor
        self._settings = settings
        self._say = say
        self._proofreader = FieldProofreader(engine.keyboard, editor.session, editor, engine, editor.viewport().update)
        self.underlines = Underlines(editor, self._proofreader)
        self.correct = action(self, self.tr("Correct this &word…"), partial(editor.session.in_turn, self._correct))
        self.next = action(self, self.tr("&Next doubtful word"), partial(editor.session.in_turn, self._go_to_next))
        self._connections: list[QMetaObject.Connection] = []
        self._after_pause = delay(self, _PAUSE_MS, lambda: self._proofreader.check(self.underlines.in_view()))
        self._still_looking = delay(self, _LONG_SEARCH_MS, self._tell_of_search)
        editor.replaced.connect(self._proofreader.start_over)
        engine.changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        """Follow the setting, the language and the writer's words."""
        is_on = self._settings.proofread and not self._engine.language.composes
        if is_on != bool(self._connections):
            self._connect() if is_on else self._disconnect()
        for each in (self.correct, self.next):
            each.setEnabled(is_on)
        if is_on:
            self._proofreader.refresh()
            self._after_pause.start()

    def choose_keys(self) -> None:
        """A key that the writer has given to a suggestion stays theirs."""
        for command, name in ((self.correct, "F7"), (self.next, "F8")):
            is_free = self._editor.session.bindings.slot_for(Key(name)) is None
            command.setShortcut(QKeySequence(name if is_free else ""))

    def offer_at(self, point: QPoint, others: Sequence[QAction]) -> bool:
        """If a doubtful word is there, open its menu, with `others` at the end."""
        if mark := self.underlines.mark_at(point):
            menu = self._menu(mark)
            menu.addSeparator()
            menu.addActions([each for each in others if each is not self.correct])
            menu.popup(self._editor.viewport().mapToGlobal(point))
        return mark is not None

    def remark(self) -> str:
        """For someone who cannot see that the word at the cursor is underlined."""
        mark = self._proofreader.mark_at_cursor()
        return self.tr("“{word}” is doubtful.").format(word=mark.doubt.word) if mark else ""

    def _connect(self) -> None:
        editor, scroll_bar = self._editor, self._editor.verticalScrollBar()
        self._connections = [
            editor.paragraphs_replaced.connect(self._proofreader.follow_edit),
            editor.moved.connect(self._on_move),
            editor.painted.connect(self.underlines.paint),
            scroll_bar.valueChanged.connect(lambda: self._after_pause.start()),
            scroll_bar.rangeChanged.connect(lambda: self._after_pause.start()),
        ]

    def _disconnect(self) -> None:
        while self._connections:
            QObject.disconnect(self._connections.pop())
        self._after_pause.stop()
        self._still_looking.stop()
        self._proofreader.stop()

    def _on_move(self) -> None:
        self._proofreader.moved()
        self._still_looking.stop()
        self._after_pause.start()

    def _correct(self) -> None:
        self._still_looking.stop()
        self._proofreader.find_at_cursor(self._offer_at_cursor)

    def _offer_at_cursor(self, mark: Mark | None) -> None:
        if not mark:
            self._say(self.tr("There is no doubtful word at the cursor."))
        elif self._editor.isVisible():
            self._editor.ensureCursorVisible()
            below = self._editor.cursorRect(self._editor.cursor_at(mark.places[0])).bottomLeft()
            menu = self._menu(mark)
            menu.popup(self._editor.viewport().mapToGlobal(below + QPoint(0, 2)))
            menu.setActiveAction(next(each for each in menu.actions() if each.isEnabled() and not each.isSeparator()))

    def _go_to_next(self) -> None:
        self._still_looking.start(_LONG_SEARCH_MS)
        self._proofreader.select_next(self._tell_of_next)

    def _tell_of_search(self) -> None:
        self._say(self.tr("Looking for a doubtful word…"))
        self._still_looking.start(_REMINDER_MS)

    def _tell_of_next(self, mark: Mark | None) -> None:
        self._still_looking.stop()
        if not mark:
            self._say(self.tr("There are no doubtful words."))
            return
        if self._editor.isVisible():
            self._editor.setFocus()
        word, meant = mark.doubt.word, "".join(mark.doubt.suggestions[:1])
        text = self.tr("“{word}” is doubtful. Did you mean “{meant}”?") if meant else self.tr("“{word}” is doubtful.")
        self._say(text.format(word=word, meant=meant))

    def _menu(self, mark: Mark) -> QMenu:
        menu, in_turn = QMenu(self._editor), self._editor.session.in_turn
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.setAccessibleName(self.tr("Corrections for “{word}”").format(word=mark.doubt.word))
        for word in mark.doubt.suggestions[:_MOST_WORDS]:
            menu.addAction(action(menu, literal(word), partial(in_turn, partial(self._replace, mark, word))))
        if not mark.doubt.suggestions:
            menu.addAction(self.tr("No suggestions")).setEnabled(False)
        menu.addSeparator()
        keep = partial(self._proofreader.keep, mark, partial(self._tell_of_keeping, mark.doubt.word))
        menu.addAction(action(menu, self.tr("&Keep this word"), partial(in_turn, keep)))
        return menu

    def _replace(self, mark: Mark, word: str) -> None:
        if self._proofreader.replace(mark, word):
            self._say(self.tr("Changed “{word}” to “{meant}”.").format(word=mark.doubt.word, meant=word))

    def _tell_of_keeping(self, word: str, is_added: bool) -> None:
        text = self.tr("Added “{word}” to My words.") if is_added else self.tr("“{word}” is left alone in this text.")
        self._say(text.format(word=word))
        if is_added:
            self._engine.changed.emit()

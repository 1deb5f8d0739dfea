"""The page where the writing is done."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QShowEvent, QTextCursor
from PySide6.QtWidgets import QApplication, QBoxLayout, QSplitter

from keyboard_app import paths
from keyboard_app.gui.background.engine import Engine
from keyboard_app.gui.background.tasks import Tasks
from keyboard_app.gui.options import Options
from keyboard_app.gui.parts.status import Status
from keyboard_app.gui.parts.widgets import (
    STRETCH,
    action,
    announce,
    boxed,
    button_for,
    column,
    label,
    row,
    switch,
    tooltip,
)
from keyboard_app.gui.write import clipboard
from keyboard_app.gui.write.bar import Bar
from keyboard_app.gui.write.document import Document
from keyboard_app.gui.write.drafts import Drafts
from keyboard_app.gui.write.editor import Editor
from keyboard_app.gui.write.keys import first_keys
from keyboard_app.gui.write.proofreading import Proofreading
from keyboard_app.session.answers import Answer
from keyboard_app.session.front import Lane
from keyboard_app.settings import Settings

if TYPE_CHECKING:
    from keyboard_app.gui.write.panel.panel import Panel
    from keyboard_app.gui.write.screen_keyboard import ScreenKeyboard

_SMALLEST_TEXT, _LARGEST_TEXT = 10, 48
_PRESENTED_TEXT_LINES = 27


class WritePage(QSplitter):
    """The box and the bar. The panel and the on-screen keyboard are built when they are first opened."""

    def __init__(self, engine: Engine, settings: Settings, options: Options) -> None:
        super().__init__(Qt.Orientation.Horizontal, childrenCollapsible=False, handleWidth=14)
        self._engine = engine
        self._settings = settings
        self.editor = Editor(engine, settings)
        self.session = self.editor.session
        self.bar = Bar()
        self.loading = Tasks(engine, Lane.SLOW)
        self.document = Document(self.editor, engine, self.loading)
        folder = None if options.guest else paths.data_dir(options.data_dir)
        self.drafts = Drafts(self.editor, self.document, engine, folder, settings.keep_draft)

        self.copy_and_start_new = action(
            self,
            self.tr("Cop&y and start new"),
            self._send_in_turn,
            "Ctrl+Return",
            "Ctrl+Enter",
        )
        self.status = Status(self.tr("What you write stays on this computer."))
        self.say = self.status.say
        self.proofreading = Proofreading(engine, self.editor, settings, self.say)
        self.keys_saved = label(muted=True)
        how = self.tr(
            "The keys that your text would take, less every key and click that it took. Pasted text does not count."
        )
        self.keys_saved.setToolTip(tooltip(how))
        self._elsewhere: QBoxLayout | None = None
        self.panel: Panel | None = None
        self.screen_keyboard: ScreenKeyboard | None = None
        self.why = switch(self, self.tr("&Why these words?"), False, self._show_panel, "Ctrl+E")
        self.show_keyboard = switch(self, self.tr("On-screen &keyboard"), False, self._show_screen_keyboard, "Ctrl+K")
        keyboard_button = button_for(self.show_keyboard)
        keyboard_button.setText(self.tr("Keyboard"))
        footer = row(button_for(self.why), keyboard_button, STRETCH, button_for(self.copy_and_start_new, primary=True))
        notes = row(self.status, self.keys_saved)
        self._rows = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=10)
        self._rows.addWidget(boxed(column(self.loading, self.editor, self.bar, spacing=10)))
        self._rows.setStretchFactor(0, 1)
        layout = column(self._rows, notes, footer, spacing=8)
        layout.setStretch(0, 1)
        self.addWidget(boxed(layout))
        self.setStretchFactor(0, 1)
        self.setFocusProxy(self.editor)

        engine.language_changed.connect(self.show_keys)
        self.editor.refused.connect(engine.notice)
        engine.erased_elsewhere.connect(self.wipe)
        self.bar.forgotten.connect(self._forget)
        self.bar.picked.connect(self._pick)
        self.bar.turned.connect(self.session.turn)
        self.editor.answered.connect(self._show_answer)
        self.editor.settled.connect(self._show_keys_saved)
        self.editor.paused.connect(self._announce_suggestions)
        self.document.saved.connect(lambda: self.say(self.tr("Saved.")))
        self.set_text_size(
            self.screen().size().height() // _PRESENTED_TEXT_LINES if options.present else settings.text_size,
            remember=False,
        )
        self.show_keys()
        self.why.setChecked(options.present or settings.why_panel)
        self.show_keyboard.setChecked(settings.screen_keyboard and not options.present)

    def showEvent(self, event: QShowEvent) -> None:
        self.copy_and_start_new.setEnabled(True)
        super().showEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self.copy_and_start_new.setEnabled(False)
        super().hideEvent(event)

    def place_keyboard(self, elsewhere: QBoxLayout | None) -> None:
        """The on-screen keyboard goes under the bar, or `elsewhere` while another page is showing."""
        self._elsewhere = elsewhere
        if keys := self.screen_keyboard:
            height = self._settings.screen_keyboard_height or min(240, self.screen().size().height() * 27 // 100)
            (elsewhere or self._rows).addWidget(keys)
            keys.setMinimumHeight(min(height, self.window().height() // 3) if elsewhere else 0)
            keys.setVisible(self.show_keyboard.isChecked())
            self._rows.setSizes([1, height])

    def show_keys(self) -> None:
        names = first_keys(self.session.bindings)
        self.bar.set_key_names(names)
        self.proofreading.choose_keys()
        with_key = self.tr("Try typing “How ar”, then press {key} twice.").format(key=names[0])
        self.editor.set_hint(with_key if names[0] else self.tr("Try typing “How ar”, then click a word."))
        if self._engine.language.composes:
            self.editor.set_hint(self.tr("Try typing “nihao”, then press Space."))
        self.editor.setAccessibleDescription(
            self.tr("Suggestion keys: {keys}. Ctrl+Tab leaves the text box.").format(keys=", ".join(names))
        )

    def set_text_size(self, points: int, *, remember: bool = True) -> None:
        self.text_size = points = max(_SMALLEST_TEXT, min(_LARGEST_TEXT, points))
        self.editor.setStyleSheet(f"#editor {{ font-size: {points}pt }}")  # A theme's sheet would undo `setFont`.
        self.editor.setMinimumHeight(2 * points + 36)
        self.editor.ensureCursorVisible()
        self.bar.set_text_size(points)
        if remember:
            self._settings.text_size = points

    def zoom(self, steps: int) -> None:
        self.set_text_size(self.text_size + 2 * steps)

    def wipe(self) -> None:
        """Leave nothing of the writer's on the page."""
        self.session.composer.cancel()
        self.document.discard()
        self.editor.last_copy = None
        if self.panel:
            self.panel.forget_shown()

    def take_back_unpasted(self) -> None:
        """Put copied text that would go with the app back in the box, so that the draft keeps it."""
        data = self.editor.last_copy
        if data is not None and data.is_unpasted and not self.document.path and data.text() not in self.editor.text():
            self.editor.moveCursor(QTextCursor.MoveOperation.End)
            gap = "" if self.editor.ledger.is_empty else "\n"
            self.editor.insertFromMimeData(clipboard.pack(gap + data.text(), private=clipboard.is_private(data)))

    def finish(self) -> None:
        """Learn and keep what is in the box, since the window is closing."""
        self.loading.cancel()
        self.session.finish()
        self.drafts.save()

    def _show_panel(self, on: bool) -> None:
        self._settings.why_panel = on
        if on and not self.panel:
            from keyboard_app.gui.write.panel.panel import Panel

            self.panel = Panel(self._engine, self.editor)
            self.addWidget(self.panel)
        if self.panel:
            self.panel.setVisible(on)

    def _show_screen_keyboard(self, on: bool) -> None:
        self._settings.screen_keyboard = on
        if on and not self.screen_keyboard:
            from keyboard_app.gui.write.screen_keyboard import ScreenKeyboard

            self.screen_keyboard = keys = ScreenKeyboard(self._engine, self.editor)
            self._rows.splitterMoved.connect(lambda: self._settings.write("screen_keyboard_height", keys.height()))
        self.place_keyboard(self._elsewhere)

    def _send_in_turn(self) -> None:
        self.session.end_word()
        self.session.in_turn(self._send)

    def _send(self) -> None:
        QApplication.inputMethod().commit()
        if self.editor.copy_all():
            self.document.leave()
            self.say(self.tr("Copied. Paste it wherever you need it."))
        self.editor.setFocus()

    def _forget(self, word: str) -> None:
        self._engine.run(lambda: self._engine.keyboard.forget(word))
        self._engine.changed.emit()
        self.say(self.tr("Forgot “{word}”. You can restore it in My words.").format(word=word))

    def _pick(self, slot: int) -> None:
        self.editor.setFocus()
        self.session.pick(slot)

    def _show_answer(self, answer: Answer) -> None:
        self.bar.offer(answer)
        self.bar.repaint()  # Before all that is only for show.

    def _show_keys_saved(self) -> None:
        keys, written = self.session.keys, self.session.keys.by_hand
        text = self.tr("Keys saved: {saved} of {written} ({share:.0%})")
        is_known = written > 0 and keys.spent and not keys.has_pinyin
        self.keys_saved.setText(
            text.format(saved=keys.saved, written=written, share=keys.saved / written) if is_known else ""
        )

    def _announce_suggestions(self) -> None:
        if self._settings.announce and self.editor.hasFocus():
            said = [*filter(None, [self.proofreading.remark()]), *self.bar.words()]
            if phrase := self.editor.phrase:
                begun = self._engine.language.typed(self.session.editing.line().before, composing=0)
                said.append(self.tr("Right arrow: {words}").format(words=begun + phrase))
            announce(self.editor, ", ".join(said))

"""The page where the writing is done."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QSizePolicy, QSplitter, QWidget

from keyboard_app import paths
from keyboard_app.gui.engine import Engine
from keyboard_app.gui.options import Options
from keyboard_app.gui.settings import Settings
from keyboard_app.gui.widgets import action, announce, button_for, column, delay, label, row
from keyboard_app.gui.write.bar import Bar
from keyboard_app.gui.write.bindings import Bindings
from keyboard_app.gui.write.document import Document
from keyboard_app.gui.write.drafts import Drafts
from keyboard_app.gui.write.editor import Editor
from keyboard_app.gui.write.suggester import Suggester
from keyboard_app.personal.ledger import Ledger
from keyboard_app.personal.paragraph import Origin

_SMALLEST_TEXT, _LARGEST_TEXT = 10, 48
_STATUS_MS = 4000


class WritePage(QSplitter):
    """The box and the bar. A side panel goes in with `addWidget`."""

    def __init__(self, engine: Engine, settings: Settings, options: Options) -> None:
        super().__init__(Qt.Orientation.Horizontal, childrenCollapsible=False, handleWidth=14)
        self._engine = engine
        self._settings = settings
        self.editor = Editor(Ledger(self._learn, self._unlearn))
        self.bar = Bar()
        self.bindings = Bindings(settings)
        self.suggester = Suggester(self.editor, self.bar, engine, self.bindings)
        self.document = Document(self.editor, engine.slow)
        folder = None if options.guest else paths.data_dir(options.data_dir)
        self.drafts = Drafts(self.editor, engine, folder, settings.keep_draft)

        self.copy_and_start_new = action(
            self,
            self.tr("Cop&y and start new"),
            lambda: self.suggester.in_turn(self._send),
            "Ctrl+Return",
            "Ctrl+Enter",
        )
        self.status = label(muted=True)
        self.status.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._status_timer = delay(self, _STATUS_MS, self.show_keys)
        footer = row(self.status, button_for(self.copy_and_start_new, primary=True))
        footer.setStretch(0, 1)
        writing = QWidget()
        writing.setLayout(column(self.editor, self.bar, footer))
        self.addWidget(writing)
        self.setFocusProxy(self.editor)

        self.bar.forgotten.connect(self._forget)
        self.suggester.paused.connect(self._announce_suggestions)
        self.document.saved.connect(lambda: self.say(self.tr("Saved.")))
        self.set_text_size(settings.text_size, remember=False)
        self.show_keys()

    def say(self, text: str) -> None:
        """Show for a moment that something has been done."""
        self.status.setText(text)
        self._status_timer.start()
        announce(self, text)

    def show_keys(self) -> None:
        names = self.bindings.names()
        self.bar.set_key_names(names)
        self.status.setText(self.tr("What you write stays on this computer."))
        with_key = self.tr("Try typing “How ar”, then press {key} twice.").format(key=names[0])
        self.editor.setPlaceholderText(with_key if names[0] else self.tr("Try typing “How ar”, then click a word."))
        self.editor.setAccessibleDescription(
            self.tr("Suggestion keys: {keys}. Ctrl+Tab leaves the text box.").format(keys=", ".join(names))
        )

    def set_text_size(self, points: int, *, remember: bool = True) -> None:
        self.text_size = points = max(_SMALLEST_TEXT, min(_LARGEST_TEXT, points))
        self.editor.setStyleSheet(f"#editor {{ font-size: {points}pt }}")  # A theme's sheet would undo `setFont`.
        self.bar.set_text_size(points)
        if remember:
            self._settings.text_size = points

    def zoom(self, steps: int) -> None:
        self.set_text_size(self.text_size + 2 * steps)

    def set_private(self, on: bool) -> None:
        self.editor.origin = Origin.PRIVATE if on else Origin.WRITTEN
        self._engine.changed.emit()

    def finish(self) -> None:
        """Learn and keep what is in the box, since the window is closing."""
        self.suggester.give_up()
        self.editor.ledger.finish()
        self.drafts.save()

    def _send(self) -> None:
        QApplication.inputMethod().commit()
        if text := self.editor.text().rstrip(" "):
            QApplication.clipboard().setText(text)
            self.document.leave()
            self.say(self.tr("Copied. Paste it wherever you need it."))
        self.editor.setFocus()

    def _forget(self, word: str) -> None:
        self._engine.change(lambda keyboard: keyboard.forget(word))
        self.say(self.tr("Forgot “{word}”. You can restore it in My words.").format(word=word))

    def _learn(self, sentence: str) -> None:
        self._engine.change(lambda keyboard: keyboard.learn(sentence))
        self.drafts.save_at_once()

    def _unlearn(self, sentence: str) -> None:
        self._engine.change(lambda keyboard: keyboard.unlearn(sentence))
        self.drafts.save_at_once()

    def _announce_suggestions(self) -> None:
        if self._settings.announce and self.editor.hasFocus():
            phrase = [self.tr("Right arrow: {words}").format(words=self.editor.phrase)] if self.editor.phrase else []
            announce(self.editor, ", ".join([*self.bar.words(), *phrase]))

"""Keys saved on this text, counted live."""

from PySide6.QtWidgets import QLabel

from keyboard_app.gui.background.engine import Engine
from keyboard_app.gui.parts.widgets import delay, tooltip
from keyboard_app.gui.write.editor import Editor
from keyboard_app.gui.write.suggester import Suggester
from keyboard_app.personal.paragraph import Origin


class KeysSaved(QLabel):
    """The characters written, less every key and click spent: arrows, undos and backspaces too."""

    def __init__(self, editor: Editor, suggester: Suggester, engine: Engine) -> None:
        super().__init__()
        self.setProperty("muted", True)
        how = self.tr("Characters that you wrote, less every key and click that it took. Pasted text does not count.")
        self.setToolTip(tooltip(how))
        self.spent = 0
        self._has_pinyin = False
        """Characters are no measure of the keys that pinyin takes."""
        self._written = 0
        self._cleared: tuple[int, bool] | None = None
        """The same two, for the text that was last cleared."""
        self._engine = engine
        self._editor = editor
        self._soon = delay(self, 0, self._show)
        suggester.spent.connect(self._spend)
        editor.edited.connect(self._on_edit)
        editor.replaced.connect(self._start_over)

    def _spend(self) -> None:
        self.spent += self._editor.origin is Origin.WRITTEN
        self._soon.start()

    def _on_edit(self) -> None:
        ledger = self._editor.ledger
        if ledger.is_empty:
            self._cleared = (self.spent, self._has_pinyin) if self._written else self._cleared
            self._start_over()
        elif self._cleared and not self._written and self._editor.document().isRedoAvailable():  # It was undone.
            self.spent, self._has_pinyin = self._cleared
        else:
            self._has_pinyin |= self._engine.language.composes
        self._written = ledger.written
        self._soon.start()

    def _start_over(self) -> None:
        self.spent, self._has_pinyin = 0, False

    def _show(self) -> None:
        written = self._editor.ledger.written
        saved = written - self.spent
        text = self.tr("Keys saved: {saved} of {written} ({share:.0%})")
        self.setText(
            text.format(saved=saved, written=written, share=saved / written)
            if written > 0 and self.spent and not self._has_pinyin
            else ""
        )

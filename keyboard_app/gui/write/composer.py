"""Pinyin as Chinese writers expect it. Letters stay out of the text, underlined, until they are converted or kept."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent

from keyboard_app.gui.background.engine import Engine
from keyboard_app.gui.write.bindings import MODIFIER_KEYS
from keyboard_app.gui.write.editor import Editor, is_typing
from keyboard_app.personal.paragraph import Origin
from keyboard_app.prediction.suggestion import Suggestion
from keyboard_app.text.cursor import in_address
from keyboard_app.text.full_width import full_width

_AFTER_ADDRESS = (",", ";", "!", "(", ")")
_NAME_LENGTHS = range(2, 7)

_KEY = Qt.Key
_TURNS = {
    _KEY.Key_Equal: 1,
    _KEY.Key_Down: 1,
    _KEY.Key_PageDown: 1,
    _KEY.Key_Minus: -1,
    _KEY.Key_Up: -1,
    _KEY.Key_PageUp: -1,
}


class Composer(QObject):
    picked = Signal(int)
    turned = Signal(int)
    punctuated = Signal(str)
    """A mark that is to follow the first candidate."""

    def __init__(self, editor: Editor, engine: Engine) -> None:
        super().__init__(editor)
        self.letters = ""
        self._editor = editor
        self._engine = engine
        self._picks: list[str] = []
        self._just_chosen = False
        """Whoever switches to this language means pinyin, even at the end of an address."""
        engine.language_changed.connect(lambda: setattr(self, "_just_chosen", True))
        editor.interrupted.connect(self.keep_letters)

    def handle(self, event: QKeyEvent) -> bool:
        """Deal with a key, unless it is to do what it usually does."""
        if not self._engine.language.composes or self._editor.composing or event.key() in MODIFIER_KEYS:
            return False
        text = event.text() if is_typing(event) else ""
        just_chosen, self._just_chosen = self._just_chosen, False
        if not (self.letters or just_chosen or text in _AFTER_ADDRESS) and in_address(self._editor.line_before()):
            return False
        if (text.isascii() and text.isalpha()) or (text == "'" and self.letters):
            self._show(self.letters + text)
            return True
        if self.letters:
            return self._handle_while_composing(event.key(), text)
        if text:
            self.punctuate(text)
        return bool(text)

    def punctuate(self, mark: str) -> None:
        self._editor.type(full_width(self._editor.line_before(), mark))

    def take(self, suggestion: Suggestion) -> None:
        """Write a candidate, and go on with the letters that it leaves."""
        picks = [*self._picks, suggestion.text]
        self._show("")
        self._editor.put(suggestion.text)
        if suggestion.rest:
            self._show(suggestion.rest)
            self._picks = picks
        elif len(picks) > 1 and len(word := "".join(picks)) in _NAME_LENGTHS and self._editor.origin is Origin.WRITTEN:
            self._engine.change(lambda keyboard: keyboard.learn_word(word))

    def keep_letters(self) -> None:
        if letters := self.letters:
            self._show("")
            self._editor.type(letters)

    def cancel(self) -> None:
        self._show("")

    def _handle_while_composing(self, key: int, text: str) -> bool:
        if text == " " or (text.isdigit() and text.isascii() and text != "0"):
            self.picked.emit(0 if text == " " else int(text) - 1)
        elif key in _TURNS:
            self.turned.emit(_TURNS[_KEY(key)])
        elif key in (_KEY.Key_Return, _KEY.Key_Enter):
            self.keep_letters()
        elif key == _KEY.Key_Escape:
            self.cancel()
        elif key == _KEY.Key_Backspace:
            self._show(self.letters[:-1])
        elif text and text not in "@_/0":
            self.punctuated.emit(text)
        elif key not in (_KEY.Key_Left, _KEY.Key_Right, _KEY.Key_Delete):
            self.keep_letters()
            return False
        return True

    def _show(self, letters: str) -> None:
        self.letters = letters
        if not letters:
            self._picks = []
        self._editor.show_letters(letters)

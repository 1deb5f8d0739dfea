"""Keys for the mouse or a finger, lit by the chance that each comes next."""

import math

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QSizePolicy, QWidget

from keyboard_app.explain.letters import next_letters
from keyboard_app.gui.background.engine import Engine
from keyboard_app.gui.parts import theme
from keyboard_app.gui.parts.widgets import column, row
from keyboard_app.gui.write.editor import Editor
from keyboard_app.gui.write.suggester import Suggester

_KEY = Qt.Key
_SHIFTED = dict(zip("1234567890-=[];',./", '!@#$%^&*()_+{}:"<>?', strict=True))
_GLOW_STEPS = 12


class Key(QAbstractButton):
    def __init__(self, face: str, name: str, code: Qt.Key | None) -> None:
        super().__init__()
        self.face = self.plain = face
        self.code = code
        self.glow = 0
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setMinimumSize(22, 20)

    def light(self, chance: float) -> None:
        glow = round(_GLOW_STEPS * math.sqrt(chance))
        if glow != self.glow:
            self.glow = glow
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colors = theme.colors()
        strength = 1.0 if self.isDown() or self.isChecked() else self.glow / _GLOW_STEPS
        area = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(colors.line))
            painter.setBrush(theme.between(colors.card, colors.accent, strength))
            painter.drawRoundedRect(area, 6, 6)
            font = painter.font()
            font.setPixelSize(max(10, round(min(self.height() * 0.48, self.width() * 1.4 / max(2, len(self.face))))))
            painter.setFont(font)
            painter.setPen(QColor(colors.on_accent if strength > 0.62 else colors.text))
            painter.drawText(area, Qt.AlignmentFlag.AlignCenter, self.face)


class ScreenKeyboard(QWidget):
    def __init__(self, engine: Engine, editor: Editor, suggester: Suggester) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("On-screen keyboard"))
        self._engine = engine
        self._editor = editor
        self._suggester = suggester
        self.keys: dict[str, Key] = {}
        self.shift = Key("⇧", self.tr("Shift"), None)
        self.shift.setCheckable(True)
        self.shift.clicked.connect(self._on_shift)
        self._locked = False

        def letters(characters: str) -> list[tuple[Key, int]]:
            return [(self._key(each, each), 2) for each in characters]

        rows = [
            [*letters("1234567890-="), (self._key("⌫", self.tr("Backspace"), _KEY.Key_Backspace), 4)],
            [*letters("qwertyuiop[]"), (self._key("Del", self.tr("Delete"), _KEY.Key_Delete), 3)],
            [*letters("asdfghjkl;'"), (self._key("↵", self.tr("Enter"), _KEY.Key_Return), 4)],
            [(self.shift, 3), *letters("zxcvbnm,./"), (self._key("↑", self.tr("Up"), _KEY.Key_Up), 2), *letters("!")],
            [
                (self._key("Esc", self.tr("Escape"), _KEY.Key_Escape), 3),
                *letters("?"),
                (self._key(" ", self.tr("Space")), 16),
                (self._key("←", self.tr("Left"), _KEY.Key_Left), 2),
                (self._key("↓", self.tr("Down"), _KEY.Key_Down), 2),
                (self._key("→", self.tr("Right"), _KEY.Key_Right), 2),
            ],
        ]
        layout = column(spacing=4)
        for keys in rows:
            line = row(spacing=4)
            for key, width in keys:
                line.addWidget(key, width)
            layout.addLayout(line, 1)
        self.setLayout(layout)
        suggester.shown.connect(self._ask)

    def showEvent(self, event: QShowEvent) -> None:
        self._ask()

    def _key(self, face: str, name: str, code: Qt.Key | None = None) -> Key:
        key = self.keys[face] = Key(face, name, code)
        key.setAutoRepeat(code not in (None, _KEY.Key_Return, _KEY.Key_Escape))
        key.setAutoRepeatDelay(700)  # Long enough for a hand that is slow to let go.
        key.clicked.connect(lambda: self._press(key))
        return key

    def _press(self, key: Key) -> None:
        shifted = self.shift.isChecked() and key.code != _KEY.Key_Backspace
        modifiers = Qt.KeyboardModifier.ShiftModifier if shifted else Qt.KeyboardModifier.NoModifier
        code, text = (key.code, "") if key.code else (ord(key.face.upper()), key.face)
        if self._editor.isVisible():
            self._editor.setFocus()
        QApplication.sendEvent(
            self.window().focusWidget() or self._editor, QKeyEvent(QEvent.Type.KeyPress, code, modifiers, text)
        )
        if shifted and text and not self._locked:
            self._set_shift(False)

    def _on_shift(self) -> None:
        """Once for the next letter, twice until it is pressed again."""
        self._locked = not self.shift.isChecked() and not self._locked
        self._set_shift(self.shift.isChecked() or self._locked)

    def _set_shift(self, on: bool) -> None:
        self.shift.setChecked(on)
        self.shift.face = "⇪" if self._locked else "⇧"
        for key in self.keys.values():
            if not key.code and key.plain != " ":
                key.face = _SHIFTED.get(key.plain, key.plain.upper()) if on else key.plain
                key.setAccessibleName(key.face)
        self.update()

    def _ask(self) -> None:
        if self.isVisible() and not self._editor.isVisible():
            self._light({})
        elif self.isVisible():
            text, composing, *_ = self._suggester.question()
            self._engine.call(lambda keyboard: next_letters(keyboard.predictor, text, composing), self._light)

    def _light(self, chances: dict[str, float]) -> None:
        for face, key in self.keys.items():
            key.light(chances.get(face, 0))

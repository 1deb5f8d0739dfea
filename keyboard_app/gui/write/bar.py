"""The suggestion bar: three large buttons, each filled as far as its word is likely."""

from collections.abc import Sequence
from functools import partial
from itertools import zip_longest

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QContextMenuEvent, QFont, QFontMetricsF, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QMenu, QSizePolicy, QWidget

from keyboard_app.gui.parts import theme
from keyboard_app.gui.parts.figures import percent
from keyboard_app.gui.parts.widgets import action, boxed, button, column, literal, row
from keyboard_app.prediction.suggestion import Suggestion
from keyboard_app.session.answers import PAGE, SLOTS, Answer
from keyboard_app.text.terms import is_emoji, is_term
from keyboard_app.text.words import is_word, one_line

_RADIUS = 12
_SHORT = 6
_ALIGN = Qt.AlignmentFlag


class SuggestionButton(QAbstractButton):
    forgotten = Signal(str)

    def __init__(self, index: int) -> None:
        super().__init__()
        self.index = index
        self.suggestion: Suggestion | None = None
        self.key_name = ""
        self.word_size = 20.0
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.offer(None)

    def offer(self, suggestion: Suggestion | None) -> None:
        self.suggestion = suggestion
        word = suggestion.text if suggestion else ""
        self.setText(literal(word))
        name = self.tr("Suggestion {number}: {word}")
        self.setAccessibleName(name.format(number=self.index + 1, word=word or self.tr("none")))
        notes = [percent(suggestion.probability), self._note(suggestion), self.key_name] if suggestion else []
        self.setAccessibleDescription(", ".join(filter(None, notes)))
        self.update()

    def set_height(self, height: int) -> None:
        """On a small screen it may get less."""
        self.setMinimumHeight(height * 2 // 3)
        self.setMaximumHeight(height)
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(0, self.maximumHeight())

    def paintEvent(self, event: QPaintEvent) -> None:
        colors = theme.colors()
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        area = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        card = QPainterPath()
        card.addRoundedRect(area, _RADIUS, _RADIUS)
        painter.fillPath(card, QColor(colors.soft_fill if self.isDown() else colors.card))
        if self.suggestion:
            painter.setClipRect(QRectF(0, 0, self.width() * self.suggestion.probability, self.height()))
            painter.fillPath(card, QColor(colors.fill))
            painter.setClipping(False)
        lit = self.hasFocus() or (self.underMouse() and self.suggestion is not None)
        outline = QPen(QColor(colors.accent if lit else colors.line), 2 if self.hasFocus() else 1)
        if self.suggestion and self.suggestion.corrects:
            outline = QPen(QColor(colors.accent), outline.width(), Qt.PenStyle.DashLine)
        painter.strokePath(card, outline)

        inside = area.adjusted(12, self.height() / 14, -12, -self.height() / 14)
        painter.setPen(QColor(colors.muted))
        painter.setFont(self._font(max(9.0, self._points * 0.45), QFont.Weight.Normal))
        is_small = self.index >= SLOTS
        painter.drawText(
            inside, _ALIGN.AlignLeft | (_ALIGN.AlignVCenter if is_small else _ALIGN.AlignBottom), self.key_name
        )
        if self.suggestion and is_small:
            painter.setPen(QColor(colors.accent if self.suggestion.personal else colors.text))
            self._draw_word(painter, area.adjusted(22 if self.key_name else 6, 0, -6, 0), self.suggestion)
        elif self.suggestion:
            painter.drawText(inside, _ALIGN.AlignRight | _ALIGN.AlignBottom, percent(self.suggestion.probability))
            painter.setPen(QColor(colors.accent))
            note, advance = self._note(self.suggestion), painter.fontMetrics().horizontalAdvance
            has_room = advance(note) + 2 * max(advance(self.key_name), advance(">99%")) + 8 < inside.width()
            painter.drawText(inside, _ALIGN.AlignHCenter | _ALIGN.AlignBottom, note if has_room else note[:1])
            painter.setPen(QColor(colors.text))
            self._draw_word(painter, inside.adjusted(0, 0, 0, -painter.fontMetrics().height() / 2), self.suggestion)
        painter.end()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if suggestion := self.suggestion:
            words = (
                [suggestion.replaces]
                if suggestion.expands
                else [each for each in suggestion.text.split() if is_word(each) or is_term(each) or is_emoji(each)]
            )
            menu = QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            for word in words:
                text = self.tr("&Forget “{word}”").format(word=literal(word))
                menu.addAction(action(menu, text, partial(self.forgotten.emit, word)))
            menu.popup(event.globalPos())

    @property
    def _points(self) -> float:
        return self.word_size * self.height() / self.maximumHeight()

    def _note(self, suggestion: Suggestion) -> str:
        return self.tr("✎ correction") if suggestion.corrects else self.tr("★ yours") if suggestion.personal else ""

    def _draw_word(self, painter: QPainter, area: QRectF, suggestion: Suggestion) -> None:
        weight = QFont.Weight.DemiBold if self.index == 0 else QFont.Weight.Normal
        width = QFontMetricsF(self._font(self._points, weight)).horizontalAdvance(text := one_line(suggestion.text))
        font = self._font(max(10.0, self._points * min(1.0, 0.97 * area.width() / max(1.0, width))), weight)
        font.setItalic(suggestion.corrects and not is_emoji(text))
        painter.setFont(font)
        text = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideMiddle, area.width())
        painter.drawText(area, _ALIGN.AlignCenter | Qt.TextFlag.TextDontClip, text)

    def _font(self, size: float, weight: QFont.Weight) -> QFont:
        font = self.font()
        font.setPointSizeF(size)
        font.setWeight(weight)
        return font


class Bar(QWidget):
    """In a language that is composed, a second row holds the rest of a page of candidates."""

    picked = Signal(int)
    turned = Signal(int)
    forgotten = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Suggestions"))
        self.buttons = [SuggestionButton(index) for index in range(SLOTS)]
        self.more_buttons = [SuggestionButton(index) for index in range(SLOTS, PAGE)]
        self._key_names: Sequence[str] = []
        for each in self.buttons + self.more_buttons:
            each.clicked.connect(lambda _=False, index=each.index: self.picked.emit(index))
            each.forgotten.connect(self.forgotten)
        self.back, self.on = button("←", lambda: self.turned.emit(-1)), button("→", lambda: self.turned.emit(1))
        self.back.setAccessibleName(self.tr("Earlier candidates"))
        self.on.setAccessibleName(self.tr("More candidates"))
        self._more = boxed(row(*self.more_buttons, self.back, self.on, spacing=6))
        self._more.hide()
        self._first_row = row(*self.buttons, spacing=10)
        self.setLayout(column(self._first_row, self._more, spacing=6))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)

    def words(self) -> list[str]:
        return [each.suggestion.text for each in self.buttons + self.more_buttons if each.suggestion]

    def offer(self, answer: Answer) -> None:
        question = answer.question
        digits = [self.tr("1 or Space"), *map(str, range(2, PAGE + 1))]
        names = digits if question.composing else self._key_names
        for each, name, suggestion in zip_longest(self.buttons + self.more_buttons, names, answer.suggestions):
            each.key_name = name or ""
            each.offer(suggestion)
        for each in self.buttons:  # A whole sentence needs more room than a character.
            self._first_row.setStretch(each.index, max(_SHORT, len(each.text())) if question.composing else _SHORT)
        self._more.setVisible(question.slots > SLOTS)
        self.back.setEnabled(question.page > 0)
        self.on.setEnabled(answer.has_more)

    def set_key_names(self, names: Sequence[str]) -> None:
        self._key_names = names
        for each, name in zip(self.buttons, names, strict=True):
            each.key_name = name
            each.offer(each.suggestion)

    def set_text_size(self, points: int) -> None:
        for buttons, scale, height in (
            (self.buttons, 1.3, points * 3.4 + 26),
            (self.more_buttons, 0.95, points * 2 + 12),
        ):
            for each in buttons:
                each.word_size = points * scale
                each.set_height(round(height))

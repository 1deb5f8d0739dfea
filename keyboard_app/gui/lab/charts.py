"""Words with a bar each, and words on a map."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from keyboard_app.gui.parts import theme
from keyboard_app.gui.parts.figures import fine_percent
from keyboard_app.gui.parts.widgets import font_for_lines
from keyboard_app.text.words import END, START

_GAP = 6
_TIGHTEST = 0.75
_MIDDLE = Qt.AlignmentFlag.AlignVCenter


class Row(NamedTuple):
    name: str
    value: float
    note: str
    color: int = 0


def shown(words: Sequence[str]) -> str:
    marks = {START: QCoreApplication.translate("Lab", "‹start›"), END: QCoreApplication.translate("Lab", "‹end›")}
    return " ".join(marks.get(word, word) for word in words)


def chance_rows(chances: Sequence[tuple[str, float]]) -> list[Row]:
    return [Row(shown([word]), chance, fine_percent(chance)) for word, chance in chances]


class Chart(QWidget):
    def __init__(self, name: str, lines: int) -> None:
        super().__init__()
        self._lines = lines
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(150, round(_TIGHTEST * self._lines * self.fontMetrics().height()))

    def clear(self) -> None:
        raise NotImplementedError


class Bars(Chart):
    def __init__(self, name: str, fewest_rows: int = 6) -> None:
        super().__init__(name, fewest_rows)
        self.rows: list[Row] = []
        self._fewest_rows = fewest_rows
        self._longest = 1.0

    def clear(self) -> None:
        self.draw([])

    def draw(self, rows: Sequence[Row], longest: float | None = None) -> None:
        self.rows = list(rows)
        self._longest = longest or max((row.value for row in rows), default=0) or 1
        self._lines = max(len(rows), self._fewest_rows)
        self.setAccessibleDescription(", ".join(f"{row.name} {row.note}" for row in rows))
        self.updateGeometry()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.rows:
            return
        colors, font, step = theme.colors(), font_for_lines(self, self._lines), self.height() / self._lines
        metrics = QFontMetricsF(font)
        names = min(0.45 * self.width(), max(metrics.horizontalAdvance(row.name) for row in self.rows) + 1)
        notes = max(metrics.horizontalAdvance(row.note) for row in self.rows)
        scale = max(0, self.width() - names - notes - 3 * _GAP) / self._longest
        with QPainter(self) as painter:
            painter.setFont(font)
            for place, row in enumerate(self.rows):
                bar = QRectF(names + _GAP, (place + 0.15) * step, max(1, scale * row.value), 0.7 * step)
                painter.fillRect(bar, QColor(colors.series[row.color]))
                painter.setPen(QColor(colors.text))
                name = metrics.elidedText(row.name, Qt.TextElideMode.ElideRight, names)
                painter.drawText(QRectF(0, place * step, names, step), _MIDDLE | Qt.AlignmentFlag.AlignRight, name)
                painter.setPen(QColor(colors.muted))
                painter.drawText(QRectF(bar.right() + _GAP, place * step, self.width(), step), _MIDDLE, row.note)


class WordMap(Chart):
    def __init__(self, name: str) -> None:
        super().__init__(name, 10)
        self.points: Mapping[str, tuple[float, float]] = {}
        self._chosen = ""

    def clear(self) -> None:
        self.draw({}, "")

    def draw(self, points: Mapping[str, tuple[float, float]], chosen: str) -> None:
        self.points, self._chosen = points, chosen
        self.setAccessibleDescription(", ".join(points))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.points:
            return
        colors, metrics = theme.colors(), QFontMetricsF(self.font())
        line, widest = metrics.height(), max(map(metrics.horizontalAdvance, self.points))
        area = QRectF(self.rect()).adjusted(_GAP, line, -widest - 2 * _GAP, -line)
        reach = 2 * max(0.5, *(abs(each) for point in self.points.values() for each in point))
        taken: list[QRectF] = []
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for word, (x, y) in sorted(self.points.items(), key=lambda item: item[0] != self._chosen):
                dot = area.center() + QPointF(x * area.width(), -y * area.height()) / reach
                wanted = QRectF(dot.x() + 2 * _GAP, dot.y() - 0.4 * line, metrics.horizontalAdvance(word), 0.8 * line)
                taken.append(place := self._free_place(wanted, taken))
                painter.setPen(QColor(colors.line))
                painter.drawLine(dot, QPointF(place.left(), place.center().y()))
                painter.setPen(QColor(colors.accent if word == self._chosen else colors.text))
                painter.drawText(place, _MIDDLE | Qt.TextFlag.TextDontClip, word)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(colors.series[3 * (word == self._chosen)]))
                painter.drawEllipse(dot, 4.5, 4.5)

    def _free_place(self, wanted: QRectF, taken: list[QRectF]) -> QRectF:
        """Words that have gathered on one spot are written above and below it."""
        shifts = sorted(range(-self.height(), self.height(), 3), key=abs)
        inside = (each for shift in shifts if QRectF(self.rect()).contains(each := wanted.translated(0, shift)))
        return next((each for each in inside if not any(map(each.intersects, taken))), wanted)

"""The lessons' charts, in the app's colours. Words in them are drawn as plain text."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import pyqtgraph as pg
from PySide6.QtCore import QCoreApplication, QSize, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QSizePolicy

from keyboard_app.gui.parts import theme
from keyboard_app.gui.parts.widgets import fine_percent
from keyboard_app.text.words import END, START

_LONGEST_NAME = 26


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


def one_in(log10: float) -> str:
    if log10 == -math.inf:
        return QCoreApplication.translate("Lab", "impossible")
    return QCoreApplication.translate("Lab", "1 in {odds}").format(odds=power_of_ten(-log10))


def power_of_ten(log10: float) -> str:
    """To two figures, or as a power once it is too long to read."""
    power = str(round(log10)).translate(str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"))
    return f"{float(f'{10**log10:.2g}'):,.0f}" if log10 < 9 else f"10{power}"


class Chart(pg.PlotWidget):  # type: ignore[misc]
    def __init__(self, name: str) -> None:
        super().__init__(background=None, enableMenu=False)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setStyleSheet("background: transparent")
        self.setMouseEnabled(False, False)
        self.hideButtons()
        self.setAntialiasing(True)
        self.setMinimumSize(150, 150)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return self.minimumSize()  # type: ignore[no-any-return]

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # It scrolls the lesson.

    def start_drawing(self) -> theme.Colors:
        self.clear()
        colors = theme.colors()
        for axis in map(self.getAxis, ("left", "bottom")):
            axis.setPen(colors.line)
            axis.setTextPen(colors.text)
            axis.setStyle(tickFont=self.font())
        return colors

    def write(self, text: str, x: float, y: float, color: str, anchor: tuple[float, float]) -> None:
        item = pg.TextItem(text, color, anchor=anchor)
        item.setFont(self.font())
        item.setPos(x, y)
        self.addItem(item)


class Bars(Chart):
    def __init__(self, name: str, fewest_rows: int = 6) -> None:
        super().__init__(name)
        self.rows: list[Row] = []
        self._fewest_rows = fewest_rows
        self.hideAxis("bottom")
        self.invertY(True)
        self.getAxis("left").setStyle(tickLength=0, hideOverlappingLabels=False)

    def draw(self, rows: Sequence[Row], longest: float | None = None) -> None:
        self.rows = list(rows)
        colors, metrics = self.start_drawing(), self.fontMetrics()
        names = [row.name if len(row.name) <= _LONGEST_NAME else f"{row.name[:_LONGEST_NAME]}…" for row in rows]
        self.getAxis("left").setTicks([list(enumerate(names))])
        self.getAxis("left").setWidth(max(map(metrics.horizontalAdvance, names), default=0) + 16)
        if rows:
            widths, brushes = [row.value for row in rows], [colors.series[row.color] for row in rows]
            self.addItem(
                pg.BarGraphItem(x0=0, y=range(len(rows)), height=0.7, width=widths, brushes=brushes, pen=pg.mkPen(None))
            )
        for place, row in enumerate(rows):
            self.write(row.note, row.value, place, colors.muted, (0, 0.5))
        longest = longest or max((row.value for row in rows), default=0) or 1
        count = max(len(rows), self._fewest_rows)
        room = 1.25 + 0.05 * max((len(row.note) for row in rows), default=0)
        self.setRange(xRange=(0, room * longest), yRange=(-0.6, count - 0.4), padding=0)
        self.setMinimumHeight(round(count * metrics.height() * 0.95))
        self.setAccessibleDescription(", ".join(f"{row.name} {row.note}" for row in rows))


class Lines(Chart):
    def __init__(self, across: str, up: str, *, logarithmic: bool = False) -> None:
        super().__init__(up)
        self._labels = {"bottom": across, "left": up}
        self.setLogMode(y=logarithmic)
        self.getAxis("left").enableAutoSIPrefix(False)
        self._legend = self.addLegend(offset=(-4, 1), verSpacing=-6)

    def draw(self, series: Mapping[str, Sequence[float]], length: int) -> None:
        """Each series starts at 1."""
        colors = self.start_drawing()
        for side, text in self._labels.items():
            self.setLabel(side, text, color=colors.muted, **{"font-size": f"{self.font().pointSize()}pt"})
        self._legend.setLabelTextColor(colors.text)
        self._legend.setLabelTextSize(f"{self.font().pointSize()}pt")
        for color, (name, values) in zip(map(colors.series.__getitem__, (0, 3, 4)), series.items(), strict=False):
            self.plot(
                range(1, len(values) + 1), values, pen=pg.mkPen(color, width=2.5), name=name or None, antialias=True
            )
        self.setXRange(1, length, padding=0.04)
        if length < 10:
            self.getAxis("bottom").setTicks([[(place, str(place)) for place in range(1, length + 1)]])
        if self.getAxis("left").logMode:
            top = math.log10(max(max(values) for values in series.values()))
            self.getAxis("left").setTicks([[(power, f"{10**power:,}") for power in range(math.ceil(top) + 1)]])
            self.setYRange(0, top * 1.75)
        self.setAccessibleDescription(
            "; ".join(f"{name} {values[-1]:.3g}" for name, values in series.items() if values)
        )


class WordMap(Chart):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.hideAxis("left")
        self.hideAxis("bottom")

    def draw(self, points: Mapping[str, tuple[float, float]], chosen: str) -> None:
        colors = self.start_drawing()
        xs, ys = zip(*points.values(), strict=True)
        self.addItem(
            pg.ScatterPlotItem(
                xs, ys, size=9, brush=[colors.series[3 * (word == chosen)] for word in points], pen=pg.mkPen(None)
            )
        )
        reach = 1.25 * max(0.5, *map(abs, xs + ys))
        line = 2 * reach * self.fontMetrics().height() / max(100, self.height())
        placed: list[tuple[float, float]] = []
        for word, (x, y) in sorted(points.items(), key=lambda item: -item[1][1]):
            # Words that have gathered on one spot are written one under another.
            while any(abs(x - left) < reach / 5 and abs(y - top) < 0.8 * line for left, top in placed):
                y -= 0.2 * line
            placed.append((x, y))
            self.write(word, x, y, colors.accent if word == chosen else colors.text, (-0.08, 0.5))
        self.setRange(xRange=(-reach, 1.2 * reach), yRange=(-reach, reach), padding=0)
        self.setAccessibleDescription(", ".join(points))

"""Line charts. Their library is slow to import, so only the lessons that have one import this."""

import html
import math
from collections.abc import Mapping, Sequence

import pyqtgraph as pg
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from keyboard_app.gui.parts import theme
from keyboard_app.gui.parts.widgets import column, label, row


class _Plot(pg.PlotWidget):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__(background=None, enableMenu=False)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMouseEnabled(False, False)
        self.hideButtons()
        self.setMinimumSize(150, 90)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return self.minimumSize()  # type: ignore[no-any-return]

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # It scrolls the lesson.


class Curves(QWidget):
    """The title and the legend stand outside the plot, where no curve can cross them."""

    def __init__(self, across: str, up: str, *, logarithmic: bool = False) -> None:
        super().__init__()
        self.setAccessibleName(up)
        self._plot = _Plot()
        self._plot.setLogMode(y=logarithmic)
        self._logarithmic = logarithmic
        self._legend = QLabel(textFormat=Qt.TextFormat.RichText)
        footing = label(across, muted=True)
        footing.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        self.setLayout(row(column(label(up, muted=True), self._plot, footing, spacing=0), self._legend))

    def draw(self, series: Mapping[str, Sequence[float]], length: int) -> None:
        """Each series starts at 1."""
        colors, plot = theme.colors(), self._plot
        plot.clear()
        left, bottom = map(plot.getAxis, ("left", "bottom"))
        for axis in (left, bottom):
            axis.setPen(colors.line)
            axis.setTextPen(colors.text)
            axis.setStyle(tickFont=self.font(), maxTickLevel=0)
        legend = []
        for color, (name, values) in zip(map(colors.series.__getitem__, (0, 3, 4)), series.items(), strict=False):
            pen = pg.mkPen(color, width=2.5 * self.devicePixelRatio())  # Its widths are in the screen's own pixels.
            plot.plot(range(1, len(values) + 1), values, pen=pen, antialias=True)
            if name:
                legend.append(f"<span style='color: {color}'>■</span> {html.escape(name)}")
        self._legend.setText("<br>".join(legend))
        self._legend.setVisible(bool(legend))
        plot.setXRange(1, length, padding=0.04)
        if length < 10:
            bottom.setTicks([[(place, str(place)) for place in range(1, length + 1)]])
        if self._logarithmic:
            top = math.log10(max(max(values) for values in series.values()))
            left.setTicks([[(power, f"{10**power:,}") for power in range(math.ceil(top) + 1)]])
            plot.setYRange(0, top)
        self.setAccessibleDescription(
            "; ".join(f"{name} {values[-1]:.3g}" for name, values in series.items() if values)
        )

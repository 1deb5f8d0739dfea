"""Wavy lines under doubtful words. They are painted over the box, so they are no part of its document."""

import math
from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple, cast

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap, QPixmapCache, QTextBlock, QTextLayout, QTextLine

from keyboard_app.gui.parts import theme
from keyboard_app.gui.write.editor import Editor
from keyboard_app.gui.write.origins import utf16_length, utf16_prefix
from keyboard_app.session.doubts import PIECE_CHARACTERS, Piece
from keyboard_app.session.proofreader import FieldProofreader, Mark


class _Line(NamedTuple):
    """A word that wraps has several."""

    mark: Mark
    area: QRectF
    baseline: float


class Underlines:
    def __init__(self, editor: Editor, proofreader: FieldProofreader) -> None:
        self._editor = editor
        self._proofreader = proofreader

    def in_view(self) -> list[Piece]:
        return [self._seen_part(block, corner) for block, corner in self._blocks()]

    def shown(self) -> list[Mark]:
        return [line.mark for line in self._lines()]

    def mark_at(self, point: QPoint) -> Mark | None:
        return next((line.mark for line in self._lines() if line.area.adjusted(-2, 0, 2, 0).contains(point)), None)

    def paint(self, part: QRect) -> None:
        if not (lines := [*self._lines(part.top(), part.bottom())]):
            return
        half_wave = max(2, round(self._editor.fontMetrics().height() / 8))
        wave = _wave(theme.colors().doubt, half_wave, self._editor.devicePixelRatioF())
        with QPainter(self._editor.viewport()) as painter:
            for _, area, baseline in lines:
                # Within its line, which may be all that Qt repaints.
                top = int(min(baseline + half_wave / 2, area.bottom() - half_wave - 1))
                painter.drawTiledPixmap(QRect(round(area.left()), top, round(area.width()), half_wave + 1), wave)

    def _blocks(self, top: float = 0, bottom: float = math.inf) -> Iterator[tuple[QTextBlock, QPointF]]:
        """The paragraphs in view, each with its top left corner."""
        editor = self._editor
        block, corner, height = editor.firstVisibleBlock(), editor.contentOffset(), editor.viewport().height()
        while block.isValid() and corner.y() <= min(bottom, height):
            below = corner + QPointF(0, editor.blockBoundingRect(block).height())  # This lays it out.
            if below.y() >= top:
                yield block, corner
            block, corner = block.next(), below

    def _seen_part(self, block: QTextBlock, corner: QPointF) -> Piece:
        number = block.blockNumber()
        paragraph = self._editor.ledger.paragraphs[number]
        start, end = 0, len(paragraph.text)
        if end > PIECE_CHARACTERS and block.layout().lineCount():
            first = _line_at(block.layout(), -corner.y())
            last = _line_at(block.layout(), self._editor.viewport().height() - corner.y())
            start = len(utf16_prefix(paragraph.text, first.textStart()))
            end = len(utf16_prefix(paragraph.text, last.textStart() + last.textLength()))
        return Piece(number, paragraph, start, end)

    def _lines(self, top: float = 0, bottom: float = math.inf) -> Iterator[_Line]:
        for block, corner in self._blocks(top, bottom) if self._proofreader.has_marks else ():
            if not (marks := self._proofreader.marks(block.blockNumber())):
                continue
            seen, layout = self._seen_part(block, corner), block.layout()
            text, done, position = seen.paragraph.text, 0, 0
            for mark in (each for each in marks if each.doubt.end > seen.start and each.doubt.start < seen.end):
                start = position + utf16_length(text[done : mark.doubt.start])
                done, position = mark.doubt.end, start + utf16_length(text[mark.doubt.start : mark.doubt.end])
                # The layout counts letters that are being composed.
                extra = utf16_length(layout.preeditAreaText()) if layout.preeditAreaPosition() <= start else 0
                for area, baseline in _areas(layout, start + extra, position + extra):
                    yield _Line(mark, area.translated(corner), baseline + corner.y())


def _line_at(layout: QTextLayout, y: float) -> QTextLine:
    lines = range(1, layout.lineCount())
    return layout.lineAt(bisect_right(lines, y, key=lambda index: layout.lineAt(index).y()))


def _areas(layout: QTextLayout, start: int, end: int) -> Iterator[tuple[QRectF, float]]:
    while start < end and (line := layout.lineForTextPosition(start)).isValid():
        if (stop := min(end, line.textStart() + line.textLength())) <= start:
            return
        left, right = sorted(cast(tuple[float, int], line.cursorToX(each))[0] for each in (start, stop))
        yield QRectF(left, line.y(), right - left, line.height()), line.y() + line.ascent()
        start = stop


def _wave(color: str, half: int, scale: float) -> QPixmap:
    """A strip to tile with, which is far quicker than drawing each line."""
    name = f"wave {color} {half} {scale}"
    if QPixmapCache.find(name, made := QPixmap()):
        return made
    made = QPixmap(round(8 * half * scale), math.ceil((half + 1) * scale))
    made.setDevicePixelRatio(scale)
    made.fill(Qt.GlobalColor.transparent)
    with QPainter(made) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(color), max(1.2, 0.45 * half)))
        painter.drawPolyline([QPointF(step * half, 0.5 + half * (0.8 if step % 2 else 0.2)) for step in range(-1, 10)])
    QPixmapCache.insert(name, made)
    return made

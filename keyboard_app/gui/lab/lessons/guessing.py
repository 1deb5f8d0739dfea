"""Lesson 2: the table of counts as a heat map."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QLayout, QTableWidget, QTableWidgetItem

from keyboard_app.gui.lab.charts import shown
from keyboard_app.gui.lab.controls import labelled, number
from keyboard_app.gui.lab.lesson import Given, Lesson
from keyboard_app.gui.parts import theme
from keyboard_app.gui.parts.figures import fine_percent
from keyboard_app.gui.parts.widgets import STRETCH, column, row
from keyboard_app.lab.counting import Guesses, guesses

_SIZE = 10


class Guessing(Lesson[Guesses]):
    def build(self) -> tuple[str, QLayout, QLayout]:
        self.order = number(self.tr("Words in each count (order)"), range(1, 5), 2, self.refresh)
        self.table = QTableWidget()
        self.table.setObjectName("heat")
        self.table.setAccessibleName(self.tr("How often each word came next"))
        self.table.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.table.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.table.setTabKeyNavigation(False)
        self.table.setCornerButtonEnabled(False)
        for header in (self.table.horizontalHeader(), self.table.verticalHeader()):
            header.setMinimumSectionSize(12)
            header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.table.currentCellChanged.connect(self._explain)
        prose = self.tr(
            "Counts become guesses. Each row is what came before, and each column a word that may come next. A guess "
            "is a fraction: how often this word came next, out of all the times (a conditional probability). Click a "
            "cell."
        )
        return prose, row(labelled(self.order), STRETCH), column(self.table)

    def job(self) -> Callable[[Given], Guesses]:
        order = self.order.value()
        return lambda given: guesses(given.sentences(), order, _SIZE)

    def show_result(self, result: Guesses) -> None:
        table, colors = self.table, theme.colors()
        table.setCurrentCell(-1, -1)
        table.setRowCount(len(result.contexts))
        table.setColumnCount(len(result.words))
        table.setVerticalHeaderLabels([shown(context) or self.tr("anything") for context in result.contexts])
        table.setHorizontalHeaderLabels([shown([word]) for word in result.words])
        table.setMinimumHeight((len(result.contexts) + 2) * self.fontMetrics().height())
        for place, (counts, total) in enumerate(zip(result.counts, result.totals, strict=True)):
            for across, times in enumerate(counts):
                cell, heat = QTableWidgetItem(f"{times:,}" if times else ""), (times / total) ** 0.6
                cell.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
                cell.setBackground(theme.between(colors.card, colors.accent, heat))
                cell.setForeground(QColor(colors.on_accent if heat > 0.62 else colors.text))
                table.setItem(place, across, cell)
        table.setCurrentCell(0, result.counts[0].index(max(result.counts[0])))

    def _explain(self, place: int, across: int) -> None:
        if self.result and place >= 0:
            context, times, total = (
                self.result.contexts[place],
                self.result.counts[place][across],
                self.result.totals[place],
            )
            text = self.tr(
                "After “{context}”, “{word}” came {times:,} times out of {total:,}: {times}/{total} = {share}"
            )
            if not context:
                text = self.tr("“{word}” came {times:,} times in {total:,} words: {times}/{total} = {share}")
            word, share = shown([self.result.words[across]]), fine_percent(times / total)
            self.caption.setText(text.format(context=shown(context), word=word, times=times, total=total, share=share))


LESSON = Guessing

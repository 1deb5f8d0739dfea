"""The list of words on the screen: selecting and sorting, by mouse or by key."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QItemSelectionModel, Qt
from PySide6.QtGui import QAction, QFocusEvent
from PySide6.QtWidgets import QAbstractItemView, QTableView

from keyboard_app.gui.parts.widgets import action
from keyboard_app.gui.words.table import USES, WORD, WordTable
from keyboard_app.personal.entries import Entry

_ORDER = Qt.SortOrder


class WordView(QTableView):
    def __init__(self, table: WordTable, commands: Sequence[QAction]) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self._table = table
        self.setModel(table)
        self.setAccessibleName(self.tr("My words"))
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setAlternatingRowColors(True)
        self.setTabKeyNavigation(False)
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setStretchLastSection(True)
        header.resizeSection(WORD, 16 * self.fontMetrics().height())
        header.resizeSection(USES, 7 * self.fontMetrics().height())
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        header.setSelectionModel(QItemSelectionModel(table, header))  # Or it would ask about every selected row.
        header.setSortIndicatorShown(True)
        header.setSortIndicator(USES, _ORDER.DescendingOrder)
        for each in (
            *commands,
            action(self, self.tr("Sort by word"), partial(header.setSortIndicator, WORD, _ORDER.AscendingOrder)),
            action(self, self.tr("Sort by use"), partial(header.setSortIndicator, USES, _ORDER.DescendingOrder)),
        ):
            each.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
            self.addAction(each)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)

    def selected(self) -> list[Entry]:
        ranges = self.selectionModel().selection()
        spans = (ranges.at(index) for index in range(ranges.count()))
        return [entry for span in spans for entry in self._table.entries[span.top() : span.bottom() + 1]]

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() != Qt.FocusReason.MouseFocusReason and not self.selectionModel().hasSelection():
            self.selectRow(self.currentIndex().row())

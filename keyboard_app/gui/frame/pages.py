"""The window's pages and their tabs."""

from collections.abc import Callable

from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget


class Pages(QStackedWidget):
    """A page is built when it is first shown, so that it adds nothing to start-up."""

    def __init__(self) -> None:
        super().__init__()
        self.tabs = QTabBar(drawBase=False, expanding=False, usesScrollButtons=False)
        self.tabs.setObjectName("pages")
        self.tabs.setAccessibleName(self.tr("Pages"))
        self._makers: list[Callable[[], QWidget]] = []
        self._built: dict[int, QWidget] = {}
        self.tabs.currentChanged.connect(self._show)

    def add(self, title: str, make: Callable[[], QWidget]) -> int:
        self._makers.append(make)
        return self.tabs.addTab(title)

    def go_to(self, index: int) -> QWidget:
        self.tabs.setCurrentIndex(index)
        self._built[index].setFocus()
        return self._built[index]

    def _show(self, index: int) -> None:
        if index not in self._built:
            self._built[index] = self._makers[index]()
            self.addWidget(self._built[index])
        self.setCurrentWidget(self._built[index])
        if not self.tabs.hasFocus():
            self._built[index].setFocus()

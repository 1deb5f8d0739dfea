"""The main window: its pages, and what lasts as long as it is open."""

from PySide6.QtCore import QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QIcon
from PySide6.QtWidgets import QMainWindow, QMessageBox, QStackedWidget, QTabBar, QWidget

from keyboard_app import paths
from keyboard_app.errors import StoreError
from keyboard_app.gui.engine import Engine
from keyboard_app.gui.menus import Menus
from keyboard_app.gui.notice import Notice
from keyboard_app.gui.options import Options
from keyboard_app.gui.settings import Settings
from keyboard_app.gui.theme import Theme
from keyboard_app.gui.widgets import STRETCH, button_for, column, row
from keyboard_app.gui.write.page import WritePage
from keyboard_app.languages.language import RESOURCES


class Window(QMainWindow):
    def __init__(self, options: Options) -> None:
        super().__init__()
        self.options = options
        self.notice = Notice()
        self.engine = Engine(options, self)
        self.engine.notice.connect(self.notice.tell)
        self.engine.start()  # The model loads while the widgets are built.
        self.settings = Settings(paths.data_dir(options.data_dir), keep=not options.guest)
        self.filtered = options.filtered and self.settings.filtered
        self._apply_filter()
        self._theme = Theme(self.settings.theme, self)
        self._may_close = False
        self._closed = False

        self.write = WritePage(self.engine, self.settings, options)
        self.menus = Menus(self)
        self.tabs = QTabBar(drawBase=False, expanding=False)
        self.tabs.setObjectName("pages")
        self.tabs.setAccessibleName(self.tr("Pages"))
        self.pages = QStackedWidget()
        self.tabs.currentChanged.connect(self.pages.setCurrentIndex)
        self.add_page(self.tr("Write"), self.write)
        body = QWidget()
        body.setLayout(column(row(self.tabs, STRETCH, button_for(self.menus.on_top)), self.notice, self.pages))
        body.setContentsMargins(20, 4, 20, 16)
        self.setCentralWidget(body)

        self.setWindowIcon(QIcon(str(RESOURCES / "icon.svg")))
        self.setWindowFlag(Qt.WindowType.WindowStaysOnTopHint, self.settings.always_on_top)
        if not self.restoreGeometry(self.settings.geometry):
            self.resize(self.screen().availableSize().boundedTo(QSize(920, 620)))
        self.write.document.renamed.connect(self._show_title)
        self.write.editor.modificationChanged.connect(self._show_title)
        self._show_title()
        self.write.drafts.start()
        self.write.editor.setFocus()

    def add_page(self, title: str, page: QWidget) -> None:
        self.pages.addWidget(page)
        self.tabs.addTab(title)

    def show_page(self, page: QWidget) -> None:
        self.tabs.setCurrentIndex(self.pages.indexOf(page))
        page.setFocus()

    def keep_on_top(self, on: bool) -> None:
        self.settings.always_on_top = on
        # The widget's own `setWindowFlag` would hide the window and show it anew.
        self.windowHandle().setFlag(Qt.WindowType.WindowStaysOnTopHint, on)
        self.overrideWindowFlags(self.windowHandle().flags())

    def choose_theme(self, choice: str) -> None:
        self.settings.theme = choice
        self._theme.choose(choice)

    def filter_words(self, on: bool) -> None:
        self.filtered = self.settings.filtered = on
        self._apply_filter()

    def keep_draft(self, on: bool) -> None:
        self.settings.keep_draft = on
        self.write.drafts.enable(on)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self.engine.call(lambda keyboard: keyboard.memory.refresh())
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._closed:
            return
        if not self._may_close and self._would_lose_text():
            event.ignore()
            QTimer.singleShot(0, self, lambda: self.write.document.once_safe(self.close_without_asking))
            return
        self._closed = True
        self.settings.geometry = self.saveGeometry()
        self.settings.flush()
        self.write.finish()
        try:
            self.engine.close()
        except StoreError as error:
            text = self.tr("Your latest words could not be kept. {error}").format(error=error)
            box = QMessageBox(QMessageBox.Icon.Warning, "", text, parent=self, textFormat=Qt.TextFormat.PlainText)
            box.exec()
        self.write.drafts.release()

    def close_without_asking(self) -> None:
        self._may_close = True
        self.close()

    def _would_lose_text(self) -> bool:
        """Whether the box has changes that no draft will bring back to where they belong."""
        keyboard, document = self.engine.keyboard, self.write.document
        kept = self.write.drafts.enabled and keyboard is not None and not keyboard.memory.in_trouble
        return document.is_unsaved and (document.path is not None or not (kept or self.options.guest))

    def _apply_filter(self) -> None:
        filtered = self.filtered
        self.engine.change(lambda keyboard: setattr(keyboard, "filtered", filtered))

    def _show_title(self) -> None:
        document = self.write.document
        name = f"{document.path.name}{' •' if document.is_unsaved else ''} – " if document.path else ""
        # Qt takes a single [*] for its own placeholder.
        self.setWindowTitle(f"{name}Keyboard App".replace("[*]", "[*][*]"))

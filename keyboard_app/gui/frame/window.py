"""The main window: its pages, and what lasts as long as it is open."""

from collections.abc import Callable
from dataclasses import replace
from importlib import import_module

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QMainWindow, QWidget

from keyboard_app import paths
from keyboard_app.gui.background.engine import Engine
from keyboard_app.gui.background.tasks import Tasks
from keyboard_app.gui.frame.closing import Closing
from keyboard_app.gui.frame.header import Header
from keyboard_app.gui.frame.language_switch import LanguageSwitch
from keyboard_app.gui.frame.menus import Menus
from keyboard_app.gui.frame.mode_banner import ModeBanner
from keyboard_app.gui.frame.model_switch import ModelSwitch
from keyboard_app.gui.frame.notice import Notice
from keyboard_app.gui.frame.pages import Pages
from keyboard_app.gui.frame.tour import Tour
from keyboard_app.gui.options import Options
from keyboard_app.gui.parts.spelling import spelling_for
from keyboard_app.gui.parts.theme import Theme
from keyboard_app.gui.parts.translation import system_language
from keyboard_app.gui.parts.widgets import boxed, button_for, column, row
from keyboard_app.gui.write.page import WritePage
from keyboard_app.languages.language import LANGUAGES
from keyboard_app.models.choice import NAMES, TRIGRAM, Model
from keyboard_app.session.front import Lane
from keyboard_app.settings import Settings

_LOWEST = 340
_PRESENTED_LABEL_LINES = 54
_IDLE_SECONDS = 0.4
_NEEDED_LATER = [f"keyboard_app.gui.{name}" for name in ("write.panel.panel", "words.page", "lab.page")]
"""Imported on another thread after start-up, so that neither it nor their first use waits for them."""

open_windows: list["Window"] = []
"""Qt does not keep a window alive by itself."""


class Window(QMainWindow):
    def __init__(self, options: Options, host: "Window | None" = None) -> None:
        """A guest's or a presentation's `host` is the window that it was opened from, which waits out of sight."""
        super().__init__()
        open_windows.append(self)
        self.options = options
        self._host = host
        self._lab_texts: dict[int, str] = dict(host._lab_texts) if host and options.present else {}
        """What the user has put in each lesson. A presentation takes it along, since it was prepared for that."""
        self.notice = Notice()
        self.settings = Settings(paths.data_dir(options.data_dir), keep=not options.guest)
        remembered = self.settings.language if self.settings.language in LANGUAGES else system_language()
        language = options.language or remembered
        model = options.model or (self.settings.model if language == "en" and self.settings.model in NAMES else TRIGRAM)
        spelling = spelling_for(options.spelling or self.settings.spelling)
        # The model loads while the widgets are built.
        self.engine = Engine(replace(options, language=language, spelling=spelling), self)
        self.engine.notice.connect(self.notice.tell)
        self.engine.keyboard.filtered = options.filtered and self.settings.filtered
        self.engine.keyboard.private = self.settings.private and not options.guest
        self._theme = Theme(
            self.settings.theme, self, self.screen().size().height() // _PRESENTED_LABEL_LINES if options.present else 0
        )

        self.tasks = Tasks(self.engine)
        self.banner = ModeBanner()
        self.write = WritePage(self.engine, self.settings, options)
        self._closing = Closing(self.write, self.engine, self.tasks, self.settings, guest=options.guest)
        self.pages = Pages()
        self.tour = Tour(self.write, lambda: self.pages.go_to(0))
        self.language_switch = LanguageSwitch(self.engine, self.write, self.settings)
        self.menus = menus = Menus(self, self.engine, self.write, self.settings, options, self.language_switch.action)
        menus.privacy_switched.connect(self._show_privacy)
        menus.guest_switched.connect(self.switch_guest)
        menus.presenting_switched.connect(self.switch_presenting)
        menus.tour_requested.connect(self.tour.start)
        menus.page_requested.connect(self.pages.go_to)
        menus.theme_chosen.connect(self.choose_theme)
        self._add_page(self.tr("Write"), lambda: self.write)
        self._add_page(self.tr("My words"), self._make_words_page)
        self.model_switch = ModelSwitch(self.engine, self.tasks, self.settings)
        self._add_page(self.tr("Lab"), self._make_lab_page)
        switches = [self.menus.present] if options.present else [self.menus.private, self.menus.on_top]
        header = Header(self.pages.tabs, row(self.language_switch, self.model_switch, *map(button_for, switches)))
        layout = column(header, self.banner, self.notice, self.tasks, self.tour, self.pages)
        layout.setStretchFactor(self.pages, 1)
        self._layout = layout
        self.pages.currentChanged.connect(self._on_page)
        body = boxed(layout)
        body.setContentsMargins(20, 4, 20, 16)
        self.setCentralWidget(body)
        self._show_privacy()
        if not self.settings.tour_offered and not options.guest:
            self.settings.tour_offered = True
            self.tour.offer()

        self.setWindowFlag(Qt.WindowType.WindowStaysOnTopHint, self.settings.always_on_top)
        if not self.restoreGeometry(self.settings.geometry):
            self.resize(self.screen().availableSize().boundedTo(QSize(1000, 660)))
        self.setMinimumHeight(_LOWEST)  # On a small screen, better cramped than taller than the screen.
        if options.present:
            self.setMinimumWidth(1)
            self.setWindowState(Qt.WindowState.WindowFullScreen)
        self.write.document.remark_outdated.connect(self.notice.withdraw)
        self.write.document.renamed.connect(self._show_title)
        self.write.editor.edited.connect(self._show_title, Qt.ConnectionType.QueuedConnection)
        self._show_title()
        self.write.drafts.start()
        if model != TRIGRAM:  # After the draft, which would wait for it.
            self.model_switch.use(host.model_switch.to_share() if host else model)
        self.write.editor.setFocus()
        self.engine.wait(
            _IDLE_SECONDS, lambda: self.engine.run(lambda: [*map(import_module, _NEEDED_LATER)], lane=Lane.SLOW)
        )

    def switch_guest(self) -> None:
        self._leave(to_owner=True) if self.options.guest else self._make_way(present=False)

    def switch_presenting(self) -> None:
        self._leave(to_owner=False) if self.options.present else self._make_way(present=True)

    def choose_theme(self, choice: str) -> None:
        self.settings.theme = choice
        self._theme.choose(choice)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._closing.has_begun:
            self.write.take_back_unpasted()
        if self._closing.would_lose_text():
            event.ignore()
            QTimer.singleShot(0, self, lambda: self._closing.once_safe(self.close))
            return
        self._closing.shut_down()
        QTimer.singleShot(0, self, self._retire)
        if host := self._host:  # Quitting closes it too, and it may have to ask about its text.
            self._host = None
            host.setVisible(not host.close())

    def close_without_asking(self) -> None:
        self._host = None
        self._closing.shut_down()
        self.close()

    def _make_way(self, *, present: bool) -> None:
        """A guest gets a window of their own, so that nothing of this one's words or text shows."""
        if not any(each._host is self for each in open_windows):
            self.settings.geometry = bytes(self.saveGeometry().data())
            self._hand_over(Window(self._options_now(guest=True, present=present), self), self.hide)

    def _leave(self, *, to_owner: bool) -> None:
        """Go back to the host, or past any that is a guest's too. Without one, a window is opened anew."""

        def go_back() -> None:
            host, self._host = self._host, None
            while host and host.options.guest and to_owner:
                outer = host._host
                host.close_without_asking()
                host = outer
            if host:
                host._theme.choose(host.settings.theme)
            self.engine.keyboard.unload()  # Garbage is seldom collected, so the models must go now.
            self._hand_over(host or Window(options), self.close)

        options = self._options_now(guest=False, present=False)
        self._closing.once_safe(go_back)

    def _options_now(self, *, guest: bool, present: bool) -> Options:
        model = self.model_switch.to_share()
        name = model if isinstance(model, str) else model.name
        language, spelling = self.engine.language.code, self.menus.spelling
        return replace(self.options, guest=guest, present=present, model=name, language=language, spelling=spelling)

    def _hand_over(self, successor: "Window", leave: Callable[[], object]) -> None:
        for step in (successor.show, leave):  # In turns of their own, as each takes a frame or two.
            QTimer.singleShot(1, self, step)

    def _on_page(self, index: int) -> None:
        self.write.place_keyboard(self._layout if index else None)
        self.tour.keep_to_page(showing=index == 0)

    def _add_page(self, title: str, make: Callable[[], QWidget]) -> None:
        self.menus.add_page(title, self.pages.add(title, make))

    def _make_words_page(self) -> QWidget:
        from keyboard_app.gui.words.page import WordsPage

        page = WordsPage(self.engine, self.tasks)
        page.erasing.connect(self.write.wipe)
        return page

    def _make_lab_page(self) -> QWidget:
        from keyboard_app.gui.lab.page import LabPage

        page = LabPage(self.engine, self.tasks, self._lab_texts)
        page.trained.connect(self._type_with)
        return page

    def _type_with(self, language: str, model: Model) -> None:
        self.language_switch.choose(language)
        self.model_switch.adopt(self.tr("Lab text"), model)
        self.pages.go_to(0)
        self.write.say(self.tr("It has read only this text. The model switch takes you back."))

    def _retire(self) -> None:
        if self in open_windows:
            open_windows.remove(self)
            self.deleteLater()

    def _show_privacy(self) -> None:
        self.banner.show_mode(
            private=self.engine.keyboard.private, guest=self.options.guest and not self.options.present
        )

    def _show_title(self) -> None:
        document = self.write.document
        name = f"{document.path.name}{' •' if document.is_unsaved else ''} – " if document.path else ""
        # Qt takes a single [*] for its own placeholder.
        self.setWindowTitle(f"{name}Keyboard App".replace("[*]", "[*][*]"))

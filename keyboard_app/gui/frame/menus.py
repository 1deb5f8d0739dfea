"""The window's commands, as menus."""

import sys
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QPoint, Qt, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from keyboard_app.files.text import ENCODINGS
from keyboard_app.gui.background.engine import Engine
from keyboard_app.gui.frame.about import About
from keyboard_app.gui.frame.key_list import KeyList
from keyboard_app.gui.options import Options
from keyboard_app.gui.parts.choices import add_choices
from keyboard_app.gui.parts.dialogs import show_dialog
from keyboard_app.gui.parts.spelling import spelling_for
from keyboard_app.gui.parts.widgets import Keys, action, plain_name, switch
from keyboard_app.gui.write.keys_dialog import KeysDialog
from keyboard_app.gui.write.page import WritePage
from keyboard_app.settings import Settings

_KEY = QKeySequence.StandardKey
_LINE = None
# On a Mac, Option and a digit types a character, and Qt calls the Control key Meta.
_PAGE_KEYS = "Meta" if sys.platform == "darwin" else "Alt"


class Menus(QObject):
    """What only the window can do is asked of it by a signal."""

    privacy_switched = Signal()
    guest_switched = Signal()
    presenting_switched = Signal()
    tour_requested = Signal()
    page_requested = Signal(int)
    theme_chosen = Signal(str)

    def __init__(
        self,
        window: QMainWindow,
        engine: Engine,
        page: WritePage,
        settings: Settings,
        options: Options,
        language: QAction,
    ) -> None:
        super().__init__(window)
        self._window = window
        self._engine = engine
        self._page = page
        self._settings = settings
        self.spelling = options.spelling or settings.spelling
        self.on_top = self._switch(
            self.tr("Always on &top"), "always_on_top", settings.always_on_top, self._keep_on_top, "Ctrl+T"
        )
        self.private = self._switch(
            self.tr("&Private mode"), "private", engine.keyboard.private, self._go_private, "Ctrl+Shift+P"
        )
        self.private.setStatusTip(self.tr("What you type is not learned and not kept."))
        if options.present:
            self.present = action(self, self.tr("End &presentation"), self.presenting_switched.emit, "F5", "Esc")
        else:
            self.present = action(self, self.tr("P&resentation mode"), self.presenting_switched.emit, "F5")
        self._add_file(options)
        self._add_edit()
        self._add_view()
        self._add_settings(language)
        about = action(self, self.tr("&About Keyboard App"), lambda: show_dialog(About(engine, window)))
        about.setMenuRole(QAction.MenuRole.AboutRole)
        tour, keys = (
            action(self, self.tr("Take the &tour"), self.tour_requested.emit),
            action(self, self.tr("&Keys"), self._list_keys),
        )
        self._menu(self.tr("&Help"), tour, keys, about)

    def add_page(self, title: str, index: int) -> None:
        show = partial(self.page_requested.emit, index)
        self.view.insertAction(self._after_pages, action(self, title, show, f"{_PAGE_KEYS}+{index + 1}"))

    def _add_file(self, options: Options) -> None:
        document = self._page.document
        guest = self.tr("Leave &guest mode") if options.guest else self.tr("Start &guest mode")
        quit_ = action(self, self.tr("&Quit"), self._window.close, _KEY.Quit, "Ctrl+Q")
        quit_.setMenuRole(QAction.MenuRole.QuitRole)
        reopen = QMenu(self.tr("Reop&en as"), self._window)
        reopen.setEnabled(False)
        for name in ENCODINGS:
            reopen.addAction(self._on_text(name, partial(document.reopen, name)))
        document.renamed.connect(lambda: reopen.setEnabled(document.path is not None))
        self._menu(
            self.tr("&File"),
            self._on_text(self.tr("&New"), document.new, _KEY.New),
            self._on_text(self.tr("&Open…"), document.open, _KEY.Open),
            reopen.menuAction(),
            self._on_text(self.tr("&Save"), document.save, _KEY.Save),
            self._on_text(self.tr("Save &as…"), document.save_as, _KEY.SaveAs, "Ctrl+Shift+S"),
            _LINE,
            self.private,
            action(self, guest, self.guest_switched.emit),
            _LINE,
            quit_,
        )

    def _add_edit(self) -> None:
        editor = self._page.editor
        undo = self._on_text(self.tr("&Undo"), editor.undo, _KEY.Undo)
        redo = self._on_text(self.tr("&Redo"), editor.redo, _KEY.Redo, "Ctrl+Y")
        cut = self._on_text(self.tr("Cu&t"), editor.cut, _KEY.Cut)
        copy = self._on_text(self.tr("&Copy"), editor.copy, _KEY.Copy)
        for each, available in (
            (undo, editor.undoAvailable),
            (redo, editor.redoAvailable),
            (cut, editor.copyAvailable),
            (copy, editor.copyAvailable),
        ):
            each.setEnabled(False)
            available.connect(each.setEnabled)
        paste = self._on_text(self.tr("&Paste"), editor.paste, _KEY.Paste)
        select_all = self._on_text(self.tr("Select &all"), editor.selectAll, _KEY.SelectAll)
        for each in (cut, copy, paste, select_all):  # On macOS, only this lets their keys work in the file dialogs.
            each.setMenuRole(QAction.MenuRole.TextHeuristicRole)
        proofreading = self._page.proofreading.correct, self._page.proofreading.next
        for each in proofreading:
            each.triggered.connect(lambda: self.page_requested.emit(0))
        editing = undo, redo, _LINE, cut, copy, paste, select_all
        self._edit = self._menu(self.tr("&Edit"), *editing, _LINE, *proofreading, _LINE, self._page.copy_and_start_new)
        editor.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        editor.customContextMenuRequested.connect(self._show_edit_menu)

    def _add_view(self) -> None:
        page = self._page
        self.view = view = self._menu(
            self.tr("&View"),
            _LINE,
            action(self, self.tr("&Larger text"), partial(page.zoom, 1), _KEY.ZoomIn, "Ctrl+="),
            action(self, self.tr("&Smaller text"), partial(page.zoom, -1), _KEY.ZoomOut),
            action(self, self.tr("&Normal text size"), partial(page.set_text_size, 16), "Ctrl+0"),
            _LINE,
            page.why,
            page.show_keyboard,
            self.present,
            self.on_top,
        )
        self._after_pages = view.actions()[0]
        themes = {"system": self.tr("Follow the &system"), "light": self.tr("&Light"), "dark": self.tr("&Dark")}
        add_choices(view.addMenu(self.tr("T&heme")), themes, self._settings.theme, self.theme_chosen.emit)

    def _add_settings(self, language: QAction) -> None:
        engine, settings = self._engine, self._settings
        spelling = QMenu(self.tr("English spellin&g"), self._window)
        spellings = {
            "system": self.tr("Follow the &system"),
            "british": self.tr("&British: colour"),
            "american": self.tr("&American: color"),
        }
        add_choices(spelling, spellings, self.spelling if self.spelling in spellings else "system", self._spell)
        self._menu(
            self.tr("&Settings"),
            language,
            spelling.menuAction(),
            action(self, self.tr("Suggestion &keys…"), self._choose_keys),
            self._switch(
                self.tr("Suggest whole &phrases"), "phrases", settings.phrases, lambda _: engine.changed.emit()
            ),
            self._switch(
                self.tr("&Underline doubtful words"), "proofread", settings.proofread, lambda _: engine.changed.emit()
            ),
            self._switch(self.tr("Hide &offensive words"), "filtered", engine.keyboard.filtered, self._filter),
            self._switch(
                self.tr("Keep my &draft between runs"), "keep_draft", settings.keep_draft, self._page.drafts.enable
            ),
            self._switch(
                self.tr("Tell &screen readers the suggestions"), "announce", settings.announce, lambda _: None
            ),
        )

    def _switch(self, text: str, setting: str, is_on: bool, apply: Callable[[bool], object], *keys: str) -> QAction:
        made = switch(self, text, is_on, partial(self._settings.write, setting), *keys)
        made.toggled.connect(apply)
        return made

    def _keep_on_top(self, on: bool) -> None:
        # The widget's own `setWindowFlag` would hide the window and show it anew.
        self._window.windowHandle().setFlag(Qt.WindowType.WindowStaysOnTopHint, on)
        self._window.overrideWindowFlags(self._window.windowHandle().flags())

    def _go_private(self, on: bool) -> None:
        def go() -> None:
            self._engine.keyboard.private = on
            self._engine.changed.emit()
            self.privacy_switched.emit()

        self._page.session.in_turn(go)

    def _spell(self, choice: str) -> None:
        self.spelling = self._settings.spelling = choice
        self._engine.keyboard.spelling = spelling_for(choice)
        self._engine.changed.emit()

    def _filter(self, on: bool) -> None:
        self._engine.keyboard.filtered = on
        self._engine.changed.emit()

    def _menu(self, title: str, *actions: QAction | None) -> QMenu:
        menu = self._window.menuBar().addMenu(title)
        for each in actions:
            menu.addSeparator() if each is _LINE else menu.addAction(each)
        return menu

    def _on_text(self, text: str, run: Callable[[], object], *keys: Keys) -> QAction:
        """A command that brings the text into view, and keeps its place behind keys that are waiting."""

        def run_in_turn() -> None:
            self.page_requested.emit(0)
            self._page.session.in_turn(run)

        return action(self, text, run_in_turn, *keys)

    def _show_edit_menu(self, point: QPoint) -> None:
        if not self._page.proofreading.offer_at(point, self._edit.actions()):
            self._edit.popup(self._page.editor.viewport().mapToGlobal(point))

    def _commands(self) -> list[QAction]:
        return [each for menu in self._window.menuBar().findChildren(QMenu) for each in menu.actions()]

    def _list_keys(self) -> None:
        show_dialog(KeyList(self._commands(), self._page.session.bindings, self._window))

    def _choose_keys(self) -> None:
        taken = {keys.toString(): plain_name(each) for each in self._commands() for keys in each.shortcuts()}
        dialog = KeysDialog(self._page.session.bindings, taken, self._window)
        dialog.accepted.connect(self._page.show_keys)
        show_dialog(dialog)

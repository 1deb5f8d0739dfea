"""Choosing the language model, and getting the neural one."""

from pathlib import Path
from typing import cast

from PySide6.QtCore import Qt
from PySide6.QtGui import QStandardItemModel
from PySide6.QtWidgets import QComboBox

from keyboard_app.gui.background.engine import Engine
from keyboard_app.gui.background.tasks import Tasks
from keyboard_app.gui.parts.dialogs import ask, folder_to_open
from keyboard_app.gui.settings import Settings
from keyboard_app.keyboard import Keyboard
from keyboard_app.models.choice import BIGRAM, NAMES, NEURAL, TRIGRAM
from keyboard_app.models.neural import release
from keyboard_app.progress import Progress


class ModelSwitch(QComboBox):
    def __init__(self, engine: Engine, tasks: Tasks, settings: Settings, model: str) -> None:
        super().__init__()
        self._engine = engine
        self._tasks = tasks
        self._settings = settings
        self._choice = object()
        self.setAccessibleName(self.tr("Language model"))
        self.setToolTip(self.tr("How far back the keyboard looks: one word, two words, or the whole text."))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.addItem(self.tr("Word pairs (bigram)"), BIGRAM)
        self.addItem(self.tr("Word triples (trigram)"), TRIGRAM)
        self.addItem(self.tr("Neural"), NEURAL)
        self._show_chosen(model)
        self.activated.connect(lambda index: self.choose(self.itemData(index)))
        engine.model_changed.connect(self._show)

    def choose(self, model: str) -> None:
        self._choice = choice = object()
        language = self._engine.language

        def on_checked(is_whole: bool) -> None:
            if choice is self._choice and language is self._engine.language:
                self._use(NEURAL) if is_whole else self._offer_download()

        if model == NEURAL:
            self._engine.slow.run(release.is_whole, on_checked)
        else:
            self._use(model)

    def get_neural(self, source: Path | None) -> None:
        def install(_: Keyboard, progress: Progress) -> None:
            from keyboard_app.models.neural.install import install

            install(source, progress)

        self._tasks.run(self.tr("Getting the neural model…"), install, lambda _: self._use(NEURAL))

    def _use(self, model: str) -> None:
        self._show_chosen(model)
        if model in NAMES and self._engine.language.code == "en":
            self._settings.model = model
        self._engine.use(model)

    def _offer_download(self) -> None:
        self._show(self._engine.model)
        question = self.tr(
            "The neural model saves more keys, and knows what you are writing about. It is a download of {size} MB "
            "from Hugging Face, and then works offline. Nothing that you type is ever sent."
        ).format(size=release.DOWNLOAD_MB)
        answer = ask(self, question, self.tr("Download"), self.tr("Take it from a folder…"))
        if answer == 0:
            self.get_neural(None)
        elif answer == 1 and (folder := folder_to_open(self, release.REPOSITORY)):
            self.get_neural(folder)

    def _show_chosen(self, model: str) -> None:
        self._show(model)
        if model == NEURAL != self._engine.model:  # It takes a second or two. Choosing another model calls it off.
            self.setItemText(self.currentIndex(), self.tr("Neural (loading…)"))

    def _show(self, model: str) -> None:
        if self.findData(model) < 0:
            self.addItem(Path(model).name, model)
        self.setCurrentIndex(self.findData(model))
        english, neural = self._engine.language.has_network, self.findData(NEURAL)
        self.setItemText(neural, self.tr("Neural") if english else self.tr("Neural (English only)"))
        cast(QStandardItemModel, self.model()).item(neural).setEnabled(english)

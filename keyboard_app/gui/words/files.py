"""Moving words in and out: learning from files, export and import."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from keyboard_app.files.prose import SUFFIXES
from keyboard_app.gui.background.tasks import Tasks
from keyboard_app.gui.parts.translation import translated
from keyboard_app.gui.parts.widgets import documents_folder
from keyboard_app.learner import Lesson


class WordFiles(QObject):
    done = Signal(str)

    def __init__(self, tasks: Tasks, page: QWidget) -> None:
        super().__init__(page)
        self._tasks = tasks
        self._page = page

    def choose_files(self) -> None:
        patterns = " ".join(f"*{suffix}" for suffix in SUFFIXES)
        kinds = self.tr("Text, Markdown and Word ({patterns});;All files (*)").format(patterns=patterns)
        title = self.tr("Learn from my writing")
        self.learn(QFileDialog.getOpenFileNames(self._page, title, str(documents_folder()), kinds)[0])

    def choose_folder(self) -> None:
        if name := QFileDialog.getExistingDirectory(
            self._page, self.tr("Learn from my writing"), str(documents_folder())
        ):
            self.learn([name])

    def choose_export(self) -> None:
        proposed = documents_folder() / "my-words.jsonl"
        if name := QFileDialog.getSaveFileName(self._page, self.tr("Export"), str(proposed), self._exports())[0]:
            self.export(name)

    def choose_import(self) -> None:
        folder = str(documents_folder())
        if name := QFileDialog.getOpenFileName(self._page, self.tr("Import"), folder, self._exports())[0]:
            self.import_(name)

    def learn(self, paths: Sequence[Path | str]) -> None:
        if paths:
            title = self.tr("Learning from your writing…")
            self._tasks.run(title, lambda keyboard, progress: keyboard.learn_files(paths, progress), self._report)

    def export(self, path: Path | str) -> None:
        self._tasks.run(
            self.tr("Exporting your words…"),
            lambda keyboard, progress: keyboard.export_words(path, progress),
            lambda _: self.done.emit(self.tr("Exported to {name}.").format(name=Path(path).name)),
        )

    def import_(self, path: Path | str) -> None:
        self._tasks.run(
            self.tr("Importing words…"),
            lambda keyboard, progress: keyboard.import_words(path, progress),
            lambda _: self.done.emit(self.tr("Imported {name}.").format(name=Path(path).name)),
        )

    def _exports(self) -> str:
        return self.tr("Exported words (*.jsonl);;All files (*)")

    def _report(self, lesson: Lesson) -> None:
        parts = [self.tr("Words learned: {words:,}.").format(words=lesson.words)]
        if lesson.repeats:
            parts.append(self.tr("Files already learned before: {count:,}.").format(count=lesson.repeats))
        if lesson.skipped:
            parts += [
                self.tr("Files skipped: {count:,}.").format(count=len(lesson.skipped)),
                translated(lesson.skipped[0]),
            ]
        self.done.emit(" ".join(parts))

"""Lesson 4: smoothing, and surprise on held-out text."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLayout

from keyboard_app.gui.lab.charts import shown
from keyboard_app.gui.lab.controls import field, labelled, slider
from keyboard_app.gui.lab.curves import Curves
from keyboard_app.gui.lab.lesson import Given, Lesson
from keyboard_app.gui.parts.figures import one_in
from keyboard_app.gui.parts.widgets import column, label, row
from keyboard_app.lab import corpus, smoothing
from keyboard_app.lab.corpus import Sentence, Sentences
from keyboard_app.lab.smoothing import ORDERS, Comparison
from keyboard_app.text.words import START

_KS = (0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 0.7)
_MAX_CHARACTERS = 1_500_000


class Smoothed(NamedTuple):
    unseen: Sentence
    """The sentence's first pair that the text lacks."""
    logs: list[float]
    perplexities: list[float]
    curves: list[list[float]]


class Zero(Lesson[Smoothed]):
    example = "long"

    def build(self) -> tuple[str, QLayout, QLayout]:
        self._compared: tuple[Sentences, Comparison] | None = None
        self._suited = ""
        self.source.characters.setChecked(True)  # Too few pairs of Chinese words repeat in a short text.
        self.sentence = field(self.tr("Sentence"), self.refresh)
        self.k = slider(self.tr("Amount to add (k)"), range(len(_KS)), 3, self.refresh)
        self.curves = Curves(self.tr("words in each count (order)"), self.tr("surprise (perplexity)"), logarithmic=True)
        grid = QGridLayout()
        grid.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        grid.setHorizontalSpacing(14)
        self.cells = [[label() for _ in range(3)] for _ in range(4)]
        headings = (self.tr("Method"), self.tr("The sentence"), self.tr("Surprise at\nnew text"))
        for place, cells in enumerate([[label(text, muted=True) for text in headings], *self.cells]):
            for across, cell in enumerate(cells):
                grid.addWidget(cell, place, across)
        picture = row(column(grid), self.curves, spacing=14)
        picture.setStretch(1, 1)
        prose = self.tr(
            "One pair that was never seen gets a chance of zero, and so does any sentence that holds it. The cure is "
            "to save a little chance for the unseen (smoothing). We test it on every fifth sentence, which is held "
            "back. A longer context helps at first; then the model only memorises its own text."
        )
        return prose, row(labelled(self.sentence), labelled(self.k), spacing=16), picture

    def text_changed(self, text: str) -> None:
        if self._suited != self.language:
            self._suited = self.language
            self.sentence.setText("我喜欢吃月亮" if self.language == "zh" else "Alice said to the little garden")

    def job(self) -> Callable[[Given], Smoothed]:
        sentence, k = self.sentence.text(), _KS[self.k.value()]

        def work(given: Given) -> Smoothed:
            corpus.check_size(given.text, _MAX_CHARACTERS)
            if self._compared is None or self._compared[0] is not given.sentences():
                self._compared = given.sentences(), Comparison(given.sentences(), given.progress)
            comparison, words = self._compared[1], corpus.tokens(sentence, given.characters)
            methods = comparison.methods(k)
            scored = [list(smoothing.steps(method, words)) for method in methods]
            pairs = zip((START, *words), scored[0], strict=True)
            unseen = next(((before, step.word) for before, step in pairs if not step.probability), ())
            curves = [comparison.curve(k, comparison.seen), comparison.curve(k, comparison.held_out)]
            perplexities = [smoothing.perplexity(method, comparison.held_out) for method in methods]
            return Smoothed(
                unseen, list(map(smoothing.log10, scored)), perplexities, [*curves, comparison.smoothed_curve]
            )

        return work

    def show_result(self, result: Smoothed) -> None:
        add_k = self.tr("Add {k:g}").format(k=_KS[self.k.value()])
        names = (self.tr("No smoothing"), self.tr("Add one"), add_k, "Kneser-Ney")
        for cells, name, log, perplexity in zip(self.cells, names, result.logs, result.perplexities, strict=True):
            for cell, text in zip(cells, (name, one_in(log), f"{perplexity:,.0f}".replace("inf", "∞")), strict=True):
                cell.setText(text)
        own, new = self.tr("{method}, own text"), self.tr("{method}, new text")
        titles = (own.format(method=add_k), new.format(method=add_k), new.format(method="Kneser-Ney"))
        self.curves.draw(dict(zip(titles, result.curves, strict=True)), len(ORDERS))
        unseen = self.tr("The text never has “{pair}”, so plain counting calls the sentence impossible.")
        seen = self.tr("The text has every pair of this sentence. Change a word, and see.")
        self.caption.setText(unseen.format(pair=shown(result.unseen)) if result.unseen else seen)


LESSON = Zero

"""Lesson 3: the chain rule, for two sentences side by side."""

import math
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QLayout

from keyboard_app.errors import LabError
from keyboard_app.gui.lab.charts import Bars, Row, shown
from keyboard_app.gui.lab.controls import choice, field, labelled
from keyboard_app.gui.lab.lesson import Given, Lesson
from keyboard_app.gui.parts.figures import fine_percent, one_in, power_of_ten
from keyboard_app.gui.parts.translation import translated
from keyboard_app.gui.parts.widgets import STRETCH, column, label, row
from keyboard_app.lab import corpus, smoothing
from keyboard_app.lab.sentences import keyboard_steps, shipped
from keyboard_app.lab.smoothing import Step
from keyboard_app.lab.sound_alikes import sound_alikes

_PAIRS = [
    ("I spent five minutes reading the article", "I spent five minutes readnig the article"),
    ("I saw a van", "eyes awe of an"),
    ("recognize speech", "wreck a nice beach"),
    ("你先走", "你走先"),
    ("厨房里食油用完了", "厨房里石油用完了"),
]
_KEYBOARD, _TAUGHT, _TEXT_ALONE = range(3)
_DECADES = 9
_TOO_CLOSE = 0.18


class Scored(NamedTuple):
    steps: list[list[Step]]
    alike: str


class Likelihood(Lesson[Scored]):
    example = "extra"

    def build(self) -> tuple[str, QLayout, QLayout]:
        kinds = [
            self.tr("Spelling"),
            self.tr("Speech 1"),
            self.tr("Speech 2"),
            self.tr("Word order"),
            self.tr("Sound-alikes"),
        ]
        self.examples = choice(self.tr("Example"), kinds, self._choose_pair)
        models = [
            self.tr("The keyboard’s own"),
            self.tr("The keyboard’s, taught the text below"),
            self.tr("The text below alone"),
        ]
        self.model = choice(self.tr("Model"), models, self.refresh)
        self.fields = [field(name, self.refresh) for name in (self.tr("First sentence"), self.tr("Second sentence"))]
        self.bars = [Bars(each.accessibleName(), 5) for each in self.fields]
        self.totals = [label(wrap=True), label(wrap=True)]
        self.alike = label(muted=True, wrap=True)
        with QSignalBlocker(self.examples):
            self.examples.setCurrentIndex(3 if self.language == "zh" else 0)
        self._show_pair()
        prose = self.tr(
            "Multiply the chance of each word, given those before it, and you have the chance of the sentence (the "
            "chain rule). That is how a computer chooses between things that look or sound alike. To change its "
            "mind, as about the beach in “Speech 2”, choose the model that is taught the text below, and add to that."
        )
        controls = column(
            row(labelled(self.examples), labelled(self.model), STRETCH, spacing=16), row(*self.fields), spacing=8
        )
        sides = (column(bars, total, spacing=2) for bars, total in zip(self.bars, self.totals, strict=True))
        return prose, controls, column(row(*sides), self.alike, spacing=4)

    def job(self) -> Callable[[Given], Scored]:
        sentences, model = [each.text() for each in self.fields], self.model.currentIndex()
        alike, nothing = (
            self.tr("Sounds like the first, likeliest first: {phrases}"),
            self.tr("Write two sentences to compare."),
        )

        def score(sentence: str, given: Given) -> list[Step]:
            if not corpus.tokens(sentence):
                raise LabError(nothing)
            if model == _TEXT_ALONE:
                probability = smoothing.kneser_ney(given.sentences(), 3)
                return list(smoothing.steps(probability, corpus.tokens(sentence, given.characters)))
            return keyboard_steps(sentence, corpus.language_code(sentence), given.text if model == _TAUGHT else "")

        def work(given: Given) -> Scored:
            steps = [score(sentence, given) for sentence in sentences]
            given.progress(0.5)
            if corpus.is_chinese(sentences[0]):
                return Scored(steps, "")
            try:
                phrases = sound_alikes(sentences[0], shipped("en").ngrams, 4)
            except LabError as error:
                return Scored(steps, translated(error))
            return Scored(steps, alike.format(phrases="  ·  ".join(" ".join(each.words) for each in phrases)))

        return work

    def show_result(self, result: Scored) -> None:
        first, second = logs = [smoothing.log10(steps) for steps in result.steps]
        for index, (bars, total, steps) in enumerate(zip(self.bars, self.totals, result.steps, strict=True)):
            color = 0 if logs[index] >= logs[1 - index] else 2
            lengths = (max(0.1, _DECADES + math.log10(step.probability)) for step in steps)
            rows = zip(steps, lengths, strict=True)
            bars.draw(
                [Row(shown([word]), length, fine_percent(chance), color) for (word, chance), length in rows], _DECADES
            )
            total.setText(self.tr("All together: {odds}. (Bars on a log scale.)").format(odds=one_in(logs[index])))
        winner = self.fields[first < second].text()
        text = self.tr("The model picks “{sentence}”. The other is {times} times less likely.")
        text = text.format(sentence=winner, times=power_of_ten(abs(first - second)))
        self.caption.setText(text if abs(first - second) > _TOO_CLOSE else self.tr("It can hardly tell them apart."))
        self.alike.setText(result.alike)

    def _choose_pair(self) -> None:
        self._show_pair()
        if self.source.text() == corpus.example(self.example, self.language):  # The user's own text is left alone.
            self.source.show_example(corpus.language_code(self.fields[0].text()))

    def _show_pair(self) -> None:
        pair = _PAIRS[self.examples.currentIndex()]
        for each, sentence in zip(self.fields, pair, strict=True):
            each.setText(sentence)


LESSON = Likelihood

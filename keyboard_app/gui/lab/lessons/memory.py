"""Lesson 9: a recurrent network."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtWidgets import QLayout

from keyboard_app.gui.lab.charts import Bars, chance_rows
from keyboard_app.gui.lab.controls import field, labelled
from keyboard_app.gui.lab.lesson import Given
from keyboard_app.gui.lab.networks import NetworkLesson
from keyboard_app.gui.parts.widgets import column, label, row
from keyboard_app.lab import corpus
from keyboard_app.lab.recurrent import Recurrent
from keyboard_app.lab.smoothing import Counted
from keyboard_app.text.sentences import split_sentences

_SHOWN = 4


class Guessed(NamedTuple):
    trigram: list[tuple[str, float]]
    network: list[tuple[str, float]]


class Memory(NetworkLesson[Recurrent, Guessed]):
    example = "memory"
    longest_book = 1500
    rounds_a_frame = 2

    def build(self) -> tuple[str, QLayout, QLayout]:
        controls = self.training_controls()
        self.start = field(self.tr("Start of a sentence"), self.refresh)
        self.trigram = Bars(self.tr("Last two words (trigram)"), _SHOWN)
        self.network = Bars(self.tr("With a memory (recurrent)"), _SHOWN)
        prose = self.tr(
            "Here the last word depends on one near the start, too far back for a trigram to see. This network carries "
            "a memory from word to word (a recurrent network), and learns what is worth keeping. Change the start, and "
            "see."
        )
        onward = self.tr(
            "The keyboard’s neural model takes this further: it can look back at any of the last few hundred words "
            "(a transformer). Choose “Neural” at the top, and go back to Write."
        )
        sides = (
            column(label(bars.accessibleName(), muted=True), bars, spacing=2) for bars in (self.trigram, self.network)
        )
        picture = column(row(*sides, self.curve), label(onward, muted=True, wrap=True), spacing=4)
        return prose, row(controls, labelled(self.start), spacing=16), picture

    def text_changed(self, text: str) -> None:
        if not self.start.text() or self.start.text() not in text:
            sentences = [*split_sentences(text[:2000])] or [""]
            telling = next((each for each in sentences if len(corpus.tokens(each)) > 4), sentences[0])[:120]
            self.start.setText(telling[: telling.lower().rfind("".join(corpus.tokens(telling)[-1:]))].strip())

    def recipe(self) -> tuple[object, Callable[[Given, int], Recurrent]]:
        return None, lambda given, seed: Recurrent(given.sentences(), seed)

    def viewer(self) -> Callable[[Recurrent, Given], Guessed]:
        start = self.start.text()

        def view(network: Recurrent, given: Given) -> Guessed:
            words, trigram = corpus.tokens(start, given.characters), Counted(given.sentences(), 3)
            counted = sorted(
                ((word, trigram.probability(word, words)) for word in network.words), key=lambda each: -each[1]
            )
            return Guessed(
                [each for each in counted[:_SHOWN] if each[1]], list(network.predict(words).items())[:_SHOWN]
            )

        return view

    def show_view(self, view: Guessed) -> None:
        self.trigram.draw([each._replace(color=2) for each in chance_rows(view.trigram)], 1)
        self.network.draw(chance_rows(view.network), 1)
        self.caption.setText(self.tr("The network’s best guess: “{word}”.").format(word=view.network[0][0]))


LESSON = Memory

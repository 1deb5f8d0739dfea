"""Lesson 8: a feed-forward network."""

from collections.abc import Callable

from PySide6.QtWidgets import QLayout

from keyboard_app.gui.lab.charts import Bars, chance_rows
from keyboard_app.gui.lab.controls import field, labelled
from keyboard_app.gui.lab.lesson import Given
from keyboard_app.gui.lab.networks import NetworkLesson
from keyboard_app.gui.parts.widgets import row
from keyboard_app.lab import corpus
from keyboard_app.lab.feed_forward import FeedForward

Chances = list[tuple[str, float]]

_STARTS = ("so gazed", "举头望")


class Poem(NetworkLesson[FeedForward, Chances]):
    example = "poem"
    longest_book = 700
    ms_between_frames = 0

    def build(self) -> tuple[str, QLayout, QLayout]:
        controls = self.training_controls()
        self.context = field(self.tr("Two words"), self.refresh)
        self.bars = Bars(self.tr("What may come next"))
        prose = self.tr(
            "This model counts nothing. It is a heap of numbers (a neural network) that turns two words into a guess "
            "at the third. After each wrong guess, every number is nudged a little (gradient descent). Watch it go "
            "from knowing nothing to knowing the poem by heart."
        )
        return prose, row(controls, labelled(self.context), spacing=16), row(self.curve, self.bars)

    def text_changed(self, text: str) -> None:
        if not self.context.text() or self.context.text() not in text:
            opening = corpus.join(corpus.pieces(text[:200], self.source.characters.isChecked())[:2])
            self.context.setText(next((start for start in _STARTS if start in text), opening))

    def recipe(self) -> tuple[object, Callable[[Given, int], FeedForward]]:
        return None, lambda given, seed: FeedForward(corpus.pieces(given.text, given.characters), seed)

    def viewer(self) -> Callable[[FeedForward, Given], Chances]:
        context = self.context.text()
        return lambda network, given: list(network.predict(corpus.pieces(context, given.characters)[-2:]).items())[:6]

    def show_view(self, view: Chances) -> None:
        self.bars.draw(chance_rows(view), 1)
        losses = self.result.losses if self.result else []
        text = self.tr("Round {round} (epoch), loss {loss:.2f}. Its best guess: “{word}”.")
        self.caption.setText(
            text.format(round=len(losses), loss=losses[-1], word=view[0][0])
            if losses
            else self.tr("Before any practice.")
        )


LESSON = Poem

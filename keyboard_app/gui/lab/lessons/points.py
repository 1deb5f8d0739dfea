"""Lesson 7: word vectors."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtWidgets import QLayout

from keyboard_app.errors import LabError
from keyboard_app.gui.lab.charts import Bars, Row, WordMap, chance_rows
from keyboard_app.gui.lab.controls import choice, field, labelled
from keyboard_app.gui.lab.lesson import Given
from keyboard_app.gui.lab.training import TrainingLesson
from keyboard_app.gui.parts.figures import percent
from keyboard_app.gui.parts.widgets import column, label, row
from keyboard_app.lab.vectors import Cbow, Factorised, WordVectors, nearest

_MAPPED_WORDS = 14
_UNRELATED = 0.05
_SHOWN = 5


class Mapped(NamedTuple):
    points: dict[str, tuple[float, float]]
    word: str
    following: list[tuple[str, float]]
    counted: list[float]
    near: list[tuple[str, float]]


class Points(TrainingLesson[WordVectors, Mapped]):
    example = "animals"

    def build(self) -> tuple[str, QLayout, QLayout]:
        methods = [self.tr("Squeezing the table (factorising)"), self.tr("Guessing from neighbours (CBOW)")]
        self.method = choice(self.tr("Learn by"), methods, self.refresh)
        self.word = field(self.tr("Word"), self.refresh)
        self.word.textEdited.connect(lambda: setattr(self, "_may_keep_word", True))
        self.map = WordMap(self.tr("The map of words"))
        self.following, self.near = Bars(self.tr("What may come next"), _SHOWN), Bars(self.tr("Nearest words"), 4)
        prose = self.tr(
            "The example never says “dog climbed”, so counting gives it zero. Now give each word a place on a map (a "
            "word vector), and move words that are used alike together. The dog ends up by the cat and borrows its "
            "climbing, but not the baby’s crying. Choose a longer text to explore its nearest words."
        )
        titled = ((label(bars.accessibleName(), muted=True), bars) for bars in (self.following, self.near))
        picture = row(self.map, column(*(part for pair in titled for part in pair), spacing=0))
        picture.setStretch(0, 1)
        picture.setStretch(1, 1)
        return prose, row(self.training_controls(), labelled(self.method), labelled(self.word), spacing=16), picture

    def text_changed(self, text: str) -> None:
        self._may_keep_word = False

    def recipe(self) -> tuple[object, Callable[[Given, int], WordVectors]]:
        method = (Factorised, Cbow)[self.method.currentIndex()]
        return method, lambda given, seed: method(given.sentences(), seed)

    def viewer(self) -> Callable[[WordVectors, Given], Mapped]:
        wanted, keep = self.word.text().strip().lower(), self._may_keep_word

        def view(vectors: WordVectors, given: Given) -> Mapped:
            # A new text starts on a word that is on its map.
            word = wanted if keep or wanted in vectors.ids else vectors.opening_word
            near = [each for each in nearest(given.sentences(), word, 4) if each[1] > _UNRELATED]
            mapped = {word, *vectors.words[:_MAPPED_WORDS], *dict(near)}
            points = zip(vectors.words, vectors.points().tolist(), strict=True)
            places = {each: (x, y) for each, (x, y) in points if each in mapped}
            try:
                following = list(vectors.predict((word,)).items())[:_SHOWN]
            except LabError:  # The map holds fewer words than have neighbours.
                following = []
            return Mapped(places, word, following, [vectors.counted(word, other) for other, _ in following], near)

        return view

    def show_view(self, view: Mapped) -> None:
        if not self._may_keep_word:
            self._may_keep_word = True
            self.word.setText(view.word)
        self.map.draw(view.points, view.word)
        note = self.tr("{chance} (counting: {counted})")
        rows = zip(chance_rows(view.following), view.counted, strict=True)
        self.following.draw(
            [
                each._replace(
                    note=note.format(chance=percent(each.value), counted=f"{counted:.0%}"), color=0 if counted else 3
                )
                for each, counted in rows
            ]
        )
        self.near.draw([Row(word, max(0, cosine), f"{cosine:z.2f}", 1) for word, cosine in view.near], 1)
        caption = self.tr("After “{word}”. Orange pairs are not in the text.").format(word=view.word)
        rough = self.tr("So many words do not fit a flat map, so it is only rough.")
        self.caption.setText(f"{caption} {rough}" if len(view.points) >= _MAPPED_WORDS else caption)


LESSON = Points

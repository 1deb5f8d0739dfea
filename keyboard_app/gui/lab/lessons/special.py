"""Lesson 6: TF-IDF beside raw counts."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtWidgets import QLayout

from keyboard_app.errors import LabError
from keyboard_app.gui.lab.charts import Bars, Row
from keyboard_app.gui.lab.controls import choice, labelled
from keyboard_app.gui.lab.lesson import Given, Lesson
from keyboard_app.gui.parts.widgets import STRETCH, column, label, row
from keyboard_app.lab import corpus
from keyboard_app.lab.special import references, tf_idf

_SHOWN = 10


class Ranked(NamedTuple):
    counts: list[tuple[str, int]]
    scores: list[tuple[str, float]]
    others: int


class Special(Lesson[Ranked]):
    example = "topics"

    def build(self) -> tuple[str, QLayout, QLayout]:
        self.document = choice(self.tr("Text"), [], self.refresh)
        self.against = choice(
            self.tr("Compared with"), [self.tr("The other texts below"), self.tr("Outside books")], self.refresh
        )
        self.counts, self.scores = Bars(self.tr("Most used")), Bars(self.tr("Most special (TF-IDF)"))
        prose = self.tr(
            "The most used words are the same dull ones everywhere. A word is special if this text uses it often and "
            "other texts seldom do (TF-IDF). Search engines rank pages this way. Below, a line like === Title === "
            "starts a new text; or choose several files."
        )
        sides = (
            column(label(bars.accessibleName(), muted=True), bars, spacing=2) for bars in (self.counts, self.scores)
        )
        return prose, row(labelled(self.document), labelled(self.against), STRETCH, spacing=16), row(*sides)

    def text_changed(self, text: str) -> None:
        titles = [each.title[:30] or self.tr("Untitled") for each in corpus.documents(text)]
        if titles != [self.document.itemText(index) for index in range(self.document.count())]:
            self.document.clear()
            self.document.addItems(titles)
            self.against.setCurrentIndex(int(len(titles) < 2))

    def job(self) -> Callable[[Given], Ranked]:
        chosen, outside = self.document.currentIndex(), self.against.currentIndex() == 1
        alone = self.tr("There is only one text. Add another, or compare it with outside books.")

        def work(given: Given) -> Ranked:
            given.sentences()
            texts = [corpus.tokens(each.text, given.characters) for each in corpus.documents(given.text)]
            words = texts.pop(max(0, min(chosen, len(texts) - 1)))
            if not texts and not outside:
                raise LabError(alone)
            others = references(corpus.is_chinese(given.text), given.characters) if outside else list(map(set, texts))
            return Ranked(Counter(words).most_common(_SHOWN), tf_idf(words, others)[:_SHOWN], len(others))

        return work

    def show_result(self, result: Ranked) -> None:
        self.counts.draw([Row(word, times, f"{times:,}", 2) for word, times in result.counts])
        self.scores.draw([Row(word, score, f"{score:,.1f}") for word, score in result.scores])
        text = self.tr("Score = uses × log({all} texts ÷ the texts that have the word)")
        self.caption.setText(text.format(all=result.others + 1))


LESSON = Special

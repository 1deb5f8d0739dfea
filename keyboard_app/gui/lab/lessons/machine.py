"""Lesson 5: a Markov chain."""

import html
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QUrl
from PySide6.QtWidgets import QLayout, QSizePolicy, QTextBrowser

from keyboard_app.gui.lab.charts import Bars, chance_rows
from keyboard_app.gui.lab.controls import field, labelled, number, slider
from keyboard_app.gui.lab.lesson import Given, Lesson
from keyboard_app.gui.parts import theme
from keyboard_app.gui.parts.widgets import column, row
from keyboard_app.lab import corpus, markov


class Written(NamedTuple):
    words: list[markov.Word]
    copied: list[int]


class Machine(Lesson[Written]):
    example = "long"

    def build(self) -> tuple[str, QLayout, QLayout]:
        self.order = number(self.tr("Looks back (order)"), range(1, 6), 2, self.refresh)
        self.length = number(self.tr("Words"), range(10, 301, 10), 60, self.refresh)
        self.seed = number(self.tr("Dice (seed)"), range(10_000), 1, self.refresh)
        self.temperature = slider(self.tr("Wildness (temperature)"), range(21), 10, self.refresh)
        self.first = field(self.tr("First words"), self.refresh)
        self.step = slider(self.tr("Step"), range(60), 2, self._show_step)
        self.written = QTextBrowser(openLinks=False)
        self.written.setObjectName("written")
        self.written.setAccessibleName(self.tr("What the machine wrote"))
        self.written.anchorClicked.connect(self._on_click)
        self.bars = Bars(self.tr("The choices at this step"), 8)
        prose = self.tr(
            "Look at the last few words, roll dice among the words that followed them in the text, and repeat (a "
            "Markov chain). The further it looks back, the better it reads, because the more it copies: shaded "
            "stretches are lifted whole. Click a word to see its choices."
        )
        controls = column(
            row(*map(labelled, (self.order, self.length, self.seed, self.first)), spacing=14),
            row(labelled(self.temperature), labelled(self.step), spacing=14),
            spacing=8,
        )
        self.written.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        picture = row(self.written, self.bars)
        picture.setStretch(0, 3)
        picture.setStretch(1, 2)
        return prose, controls, picture

    def job(self) -> Callable[[Given], Written]:
        order, length, seed, first = self.order.value(), self.length.value(), self.seed.value(), self.first.text()
        temperature = self.temperature.value() / 10
        filtered = self.engine.keyboard.filtered or self.engine.keyboard.presenting

        def work(given: Given) -> Written:
            chain = markov.chain_of(given.text, order, given.characters)
            words = chain.write(length, seed, temperature, corpus.pieces(first, given.characters), filtered=filtered)
            return Written(words, chain.copied(words))

        return work

    def show_result(self, result: Written) -> None:
        self.step.setMaximum(len(result.words) - 1)
        self.step.setValue(max(range(len(result.words[:15])), key=lambda place: len(result.words[place].choices)))
        self._show_step()

    def _on_click(self, link: QUrl) -> None:
        self.step.setValue(int(link.toString()))

    def _show_step(self) -> None:
        if not self.result:
            return
        colors, step, (words, copied) = theme.colors(), self.step.value(), self.result
        links = []
        for place, word in enumerate(words):
            ink, paper = (colors.on_accent, colors.accent) if place == step else (colors.text, "transparent")
            paper = (colors.fill, colors.warning)[copied[place] % 2] if copied[place] and place != step else paper
            space = " " * (len(corpus.join([word.text, "a"])) > len(word.text) + 1)
            style = f"color: {ink}; background: {paper}; text-decoration: none"
            links.append(f"<a href='{place}' style='{style}'>{html.escape(word.text)}{space}</a>")
        scrolled = self.written.verticalScrollBar().value()
        self.written.setHtml(f"<big>{''.join(links)}</big>")
        self.written.verticalScrollBar().setValue(scrolled)
        word = words[step]
        choices = [each for place, each in enumerate(word.choices) if place < 7 or each[0] == word.text]
        self.bars.draw([each._replace(color=0 if each.name == word.text else 2) for each in chance_rows(choices)])
        text = self.tr("Choices after “{context}”: {count}. Copied whole: {share:.0%} of the words.")
        if not word.context:
            text = self.tr("This word starts it off. Copied whole: {share:.0%} of the words.")
        share = sum(map(bool, copied)) / len(copied)
        self.caption.setText(text.format(context=corpus.join(word.context), count=len(word.choices), share=share))


LESSON = Machine

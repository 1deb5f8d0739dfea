"""The panel's figures in plain words."""

from PySide6.QtCore import QObject

from keyboard_app.explain.changes import Gain
from keyboard_app.explain.sources import Explanation, Source
from keyboard_app.gui.parts.figures import fine_percent

_TINY = 1e-5


class Wording(QObject):
    def source(self, source: Source) -> str:
        return {
            Source.TRIGRAM: self.tr("Last two words"),
            Source.BIGRAM: self.tr("Last word"),
            Source.UNIGRAM: self.tr("How common it is"),
            Source.PERSONAL: self.tr("Your own writing"),
            Source.RECENT: self.tr("Earlier in this text"),
            Source.NEURAL: self.tr("Neural model"),
        }[source]

    def winner(self, explanation: Explanation) -> str:
        if not explanation.candidates:
            return self.tr("No word that the model knows fits these letters.")
        best, context = explanation.candidates[0], explanation.context
        source = max(best.sources, key=best.sources.__getitem__)
        if best.reading:
            text = self.tr("Many characters sound alike. Read as “{reading}”, “{word}” is the likeliest here.")
            return text.format(reading=best.reading, word=best.suggestion.text)
        if best.suggestion.expands:
            text = self.tr("“{typed}” is your shortcut for “{word}”.")
        elif best.suggestion.corrects:
            text = self.tr("A correction: “{typed}” looks like a slip, and “{word}” is the likeliest word close to it.")
        elif best.is_unlisted:
            text = self.tr("The model does not know “{word}”, but a new word is likelier here than a slip.")
        elif source is Source.PERSONAL:
            text = self.tr("“{word}” comes first because you have written it before.")
        elif source is Source.RECENT:
            text = self.tr("“{word}” comes first because it was used a moment ago.")
        elif source is Source.NEURAL:
            text = self.tr("The neural model has read far more than the last two words, and expects “{word}”.")
        elif source is Source.UNIGRAM:
            text = self.tr("The words before give little clue, so “{word}” comes first by being common.")
        elif explanation.unknown_word and (source is Source.TRIGRAM or explanation.unknown_word == context[-1]):
            text = self.tr("The model does not know “{unknown}”. After words that it lacks, “{word}” often came next.")
        elif not context:
            text = self.tr("In the text that the model learned from, sentences often start with “{word}”.")
        elif explanation.typed:
            text = self.tr("After “{context}”, “{word}” is the likeliest word that fits “{typed}”.")
        else:
            text = self.tr("After “{context}”, “{word}” often came next in the text that the model learned from.")
        looked_at = explanation.looked_at.removesuffix(explanation.typed).strip()
        if source is Source.BIGRAM and context:
            looked_at = context[-1]
        return text.format(
            word=best.suggestion.text,
            typed=best.suggestion.replaces,
            context=looked_at,
            unknown=explanation.unknown_word,
        )

    def change(self, change: Gain) -> str:
        text = self.tr("Just learned: “{word}” after “{context}”\n{before} → {after}")
        if not change.context:
            text = self.tr("Just learned: “{word}” to start with\n{before} → {after}")
        before = fine_percent(change.before) if change.before >= _TINY else self.tr("almost none")
        return text.format(word=change.word, context=change.context, before=before, after=fine_percent(change.after))

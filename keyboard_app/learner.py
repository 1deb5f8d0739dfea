"""Teaching the personal model: sentence by sentence, or from whole files."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from keyboard_app.errors import FileError, message
from keyboard_app.files.text import STANDARD_INPUT, Decoding
from keyboard_app.languages.language import Language, known_words, language_for
from keyboard_app.models.choice import TRIGRAM, Model
from keyboard_app.personal import habits
from keyboard_app.personal.counts import MAX_ROWS
from keyboard_app.personal.learnable import Sentence, learnable
from keyboard_app.personal.model import PersonalModel
from keyboard_app.personal.profile import Kind, Profile, Rule, word_key
from keyboard_app.personal.secrets import hide_secrets, without_secrets
from keyboard_app.prediction.personal_ngrams import weight_steps
from keyboard_app.progress import Progress, quietly, stage
from keyboard_app.text.joined import is_own_word
from keyboard_app.text.sentences import spaced_sentences
from keyboard_app.text.terms import is_emoji
from keyboard_app.text.words import fold, is_word, normalize

# Adapting the weights to a sentence costs far more than counting it, so a long history does that for only some.
_WORDS_PER_STRIDE = 4000
_MAX_STRIDE = 400
_SCORED_FROM_FILES = 40
_SHORTEST_MISSPELLING = 4
_COMMON = 2e-5
_LEAST_CHANCE = 1e-4
"""Of typing the letters when the word is meant. `mewseum` has twice this for `museum`."""


class LearningReport(NamedTuple):
    """What learning from files came to."""

    words: int
    texts: int
    repeats: int
    """Texts that had been learned before."""
    skipped: list[str]
    """Why each file of a folder that could not be read was passed over."""
    guessed: dict[str, str]
    """The encoding of each file for which it was a guess."""


class _Written(NamedTuple):
    language: Language
    sentence: Sentence
    text: str
    lead: habits.Lead | None = None
    formerly: Sentence | None = None
    """As the first release counted it. Only a sentence that is being taken back has this."""


@dataclass(frozen=True)
class Learner:
    """Each language learns its own words, whichever is chosen. Only those with a model here adapt their weights."""

    personal: PersonalModel
    models: dict[Language, Model]

    def count(self, text: str, times: int = 1, before: str = "", accepted: Mapping[str, str] = {}) -> None:
        """Learn the sentences of a text, or with -1 take back those that were learned.

        `before` is the sentence that the text follows, with the space or the line end behind it. `accepted` has the
        corrections that were taken into it, by the letters that each replaced.
        """
        # A lone word or a secret that the first release learned can still be taken back.
        is_known = known_words()
        public = without_secrets(text, is_known) if times > 0 else hide_secrets(text, first_release=True)
        before = without_secrets(before, is_known)
        for written in _sentences(public, before=before, taking_back=times < 0):
            with self.personal.lock:
                counts = self.personal.profile.counts[written.language.code]
                # The sentence before may have been left out, and its word must not come in through a link.
                is_cut_off = times > 0 and before and written.lead and not counts.uses(written.lead[0])
                is_counted = self._count(written._replace(lead=None) if is_cut_off else written, times)
                if is_counted and not written.language.composes:
                    self._mend(written, times, accepted, is_known)

    def count_word(self, word: str, times: int = 1) -> None:
        """Count a word as a sentence of its own, without splitting it."""
        self._count(_Written(language_for(word), Sentence([word_key(word)], [normalize(word.strip())]), word), times)

    def drop_doubts(self) -> None:
        """The sentences that were taken back are gone for good, and not being corrected."""
        with self.personal.lock:
            self.personal.mending.drop_doubts()

    def learn_files(
        self, paths: Sequence[Path], progress: Progress, encoding: str | None, sender: str | None
    ) -> LearningReport:
        # Typing needs neither the readers nor OpenSSL.
        from keyboard_app.files.prose import read_writing
        from keyboard_app.personal.known_texts import KnownTexts

        learned = self.personal.whole_snapshot()
        known = KnownTexts(learned.learned_texts)
        changes = Profile(learned_texts=known.added)
        latest: deque[_Written] = deque()
        words = texts = repeats = 0
        is_known = known_words()
        skipped: list[str] = []
        guessed: dict[str, str] = {}
        read = partial(read_writing, decoding=Decoding.noting(encoding, guessed), sender=sender)
        for path, text, step in _texts(paths, read, skipped, stage(progress, 0, 0.95)):
            public = without_secrets(text, is_known)
            if path != STANDARD_INPUT and not (public := known.new_part(public[known.known_start(text) :])):
                repeats += 1
                continue
            texts += 1
            for written in _sentences(public, step):
                words += sum(map(is_own_word, written.sentence.keys))
                latest.append(written)
                if len(latest) > _SCORED_FROM_FILES:
                    _add(latest.popleft(), changes, learned)
        for written in latest:
            for order, moved in self._weight_steps(changes, written.language, written.sentence).items():
                changes.weight_log_odds[written.language.code, order] += moved
            _add(written, changes, learned)
        progress(0.95)
        self.personal.apply_in_bulk(changes)
        return LearningReport(words, texts, repeats, skipped, guessed)

    def _count(self, written: _Written, times: int) -> bool:
        language, sentence, text, lead, formerly = written
        with self.personal.lock:  # The weights adapt while the sentence is not in the counts.
            counts = self.personal.profile.counts[language.code]
            if times > 0:
                self._adapt_weights(language, sentence, 1)
                rows = habits.gained(sentence, text, lead, counts)
                self.personal.count(language.code, sentence, 1)
                self.personal.count_rows(language.code, rows, 1)
            elif held := counts.held(sentence) or (formerly and counts.held(formerly)):
                self.personal.count(language.code, held, -1)
                self.personal.count_rows(language.code, habits.lost(held, lead, counts), -1)
                self._adapt_weights(language, sentence, -1)
            else:
                return False
        return True

    def _mend(
        self, written: _Written, times: int, accepted: Mapping[str, str], is_known: Callable[[str], bool]
    ) -> None:
        """A misspelling that the writer corrects is forgotten, for as long as the corrected sentence counts."""
        profile, mending, keys = self.personal.profile, self.personal.mending, written.sentence.keys

        def is_suspect(key: str) -> bool:
            if (
                len(key) < _SHORTEST_MISSPELLING
                or not is_word(key)
                or is_known(key)
                or written.language.rare_form(key) == key
            ):
                return False
            has_rule = any(profile.rules.get(Rule(kind, key)) for kind in Kind)
            return not has_rule and profile.counts[written.language.code].uses(key) > 0

        def is_misspelling(key: str, word: str) -> bool:
            if not is_suspect(key) or not is_known(word):
                return False
            if (+profile.counts[written.language.code].spellings_of(key)).keys() == {key}:
                return is_slip(key, word, written.language)
            # It has had capitals, or has only opened sentences, so it may well be a name.
            return _is_one_slip(key, word) and _is_common(word, written.language)

        if times > 0:
            corrections = {fold(word): fold(text).split()[0] for word, text in accepted.items()}
            words = mending.learned(keys, corrections, is_misspelling)
        else:
            words = mending.taken_back(keys, is_suspect, lambda key: bool(profile.rules.get(Rule(Kind.FORGOTTEN, key))))
        if words:
            self.personal.apply(Profile(rules={Rule(Kind.FORGOTTEN, key): key if times > 0 else None for key in words}))

    def _adapt_weights(self, language: Language, sentence: Sentence, sign: int) -> None:
        profile = self.personal.profile
        clock = profile.counts[language.code].clock
        # A scrambled clock, so that sentences of one length cannot keep missing the stride.
        if (clock * 40503 >> 8) % min(_MAX_STRIDE, 1 + clock // _WORDS_PER_STRIDE) == 0:
            steps = self._weight_steps(profile, language, sentence)
            self.personal.adjust_weights(language.code, {order: sign * step for order, step in steps.items()})

    def _weight_steps(self, profile: Profile, language: Language, sentence: Sentence) -> dict[int, float]:
        model = self.models.get(language)
        # Beating a lesson's model earns no weight against the real one.
        return weight_steps(model.ngrams, profile, language.code, sentence.keys) if model and not model.alone else {}


def _is_one_slip(typed: str, word: str) -> bool:
    from rapidfuzz.distance import OSA  # Start-up need not wait for it.

    return OSA.distance(typed, word) == 1


def is_slip(typed: str, word: str, language: Language) -> bool:
    """One letter out, or a likely way to spell the word by its sound."""
    if _is_one_slip(typed, word):
        return True
    return bool(language.word_lists) and language.speller().among(typed, {word: 1.0}).get(word, 0) > _LEAST_CHANCE


def _is_common(key: str, language: Language) -> bool:
    """No name counts as common, since many are one letter from another."""
    ngrams = language.load(TRIGRAM).ngrams
    id_ = ngrams.vocabulary.id(key)
    return id_ is not None and ngrams.vocabulary.forms[id_] == key and ngrams.probability(key, []) > _COMMON


def _add(written: _Written, changes: Profile, learned: Profile) -> None:
    language, sentence, text, lead, _ = written
    counts = changes.counts[language.code]
    rows = habits.gained(sentence, text, lead, counts, learned.counts[language.code])
    counts.add(sentence)
    counts.add_rows(rows)
    if counts.size > 1.5 * MAX_ROWS:
        changes.counts[language.code] = counts.within_limits()


def _sentences(
    text: str, progress: Progress = quietly, before: str = "", *, taking_back: bool = False
) -> Iterator[_Written]:
    """`before` is the sentence that the text follows."""
    done = 0
    leads = {language: habits.lead_after(before, sentence.keys) for language, sentence in _by_language(before.strip())}
    for number, spaced in enumerate(spaced_sentences(text)):
        done += len(spaced)
        if number % 256 == 0:
            progress(done / len(text))
        earlier, leads = leads, {}
        former = dict(_by_language(spaced.rstrip(), first_release=True)) if taking_back else {}
        for language, sentence in (former | dict(_by_language(spaced.rstrip()))).items():
            formerly = former[language].split() if language in former else None
            yield _Written(language, sentence, spaced, earlier.get(language), formerly)
            leads[language] = habits.lead_after(spaced, sentence.keys)


def _by_language(written: str, *, first_release: bool = False) -> Iterator[tuple[Language, Sentence]]:
    """A sentence in two scripts comes once for each language, with gaps for the other's words."""
    main = language_for(written)
    if first_release:
        sentence = learnable(main.spaced(main.without_secrets(written)), first_release=True)
    else:
        sentence = main.learnable(written)
    words = filter(is_own_word, sentence.keys)
    if written.isascii():
        yield from ((language_for(word), sentence) for word in islice(words, 1))
        return
    languages = {word: language_for(written if is_emoji(word) else word) for word in words}
    for language in dict.fromkeys(languages.values()):
        yield language, sentence.without({word for word, other in languages.items() if other is not language})


def _texts(
    paths: Sequence[Path], read: Callable[[Path], str], skipped: list[str], progress: Progress
) -> Iterator[tuple[Path, str, Progress]]:
    """Each file's prose. A bad file is an error if it was named, and is passed over if it was found in a folder."""
    from keyboard_app.files.prose import find_writing

    files: list[tuple[Path, bool]] = []
    for path in paths:
        found = [(each, False) for each in find_writing(path)] if path.is_dir() else [(path, True)]
        if not found:
            raise FileError(message("{path} has no documents or mail.", path=path))
        files += found
    for index, (path, named) in enumerate(files):
        progress(index / len(files))
        try:
            text = read(path)
        except FileError as error:
            if named:
                raise
            skipped.append(error.args[0])
        else:
            yield path, text, stage(progress, index / len(files), (index + 1) / len(files))

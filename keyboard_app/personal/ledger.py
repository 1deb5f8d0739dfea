"""Which sentences of the text box count in the personal model, as the text is edited."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from enum import Enum, auto
from itertools import compress
from operator import attrgetter

from keyboard_app.personal.draft import Draft
from keyboard_app.personal.paragraph import OwnSentence, Paragraph
from keyboard_app.personal.secrets import hide_secrets
from keyboard_app.text.words import MASK

_MAX_REMEMBERED = 10_000
_MAX_EMPTY_LINES = 3
_is_private = attrgetter("is_private")
_has_writing = attrgetter("written")

CountWord = Callable[[str, int], bool]
"""Learns a text with 1, or takes it back with -1. It returns False if that must wait."""
Count = Callable[[str, int, str], bool]
"""The same for a sentence, given the writer's sentence before it, if any, with the space or line end behind that."""
Place = tuple[int, int]
"""A paragraph's number, and an offset in it."""
_Home = tuple[int, int]
"""Where a sentence stood. Undo brings it back to the same, which tells it from a new one with the same words."""


class Change(Enum):
    EDIT = auto()
    """Sentences that it alters or removes are taken back."""
    CLEAR = auto()
    """The whole text has served its purpose, so it stays learned."""
    MOVE = auto()
    """A cut, an undo or a redo. Sentences that were sent stay learned when they go, and count once if they return."""


class Ledger:
    """Mirrors the box paragraph by paragraph. Each of the writer's sentences is either counted or waiting."""

    def __init__(self, count: Count, count_word: CountWord, on_removal: Callable[[], None]) -> None:
        """`on_removal` is called after a sentence has gone from the box, rather than been edited."""
        self.paragraphs = [Paragraph()]
        self.written = 0
        """How many characters of the box the writer has typed or accepted since it was last filled."""
        self.shifts = 0
        """How many of those take Shift."""
        self.edits = 0
        self.last_change = Change.EDIT
        self._count = count
        self._count_word = count_word
        self._on_removal = on_removal
        self._composed: Counter[str] = Counter()
        """Words that were put together from several picks."""
        self._counted_words: Counter[str] = Counter()
        """Each counts as often as it was composed, for as long as it stands in the box that often."""
        self._waiting: dict[Paragraph, list[OwnSentence]] = {}
        self._sent: Counter[str] = Counter()
        """In the box, but already put to use elsewhere."""
        self._gone: Counter[tuple[str, _Home]] = Counter()
        """No longer in the box, but still counted."""

    @property
    def is_empty(self) -> bool:
        return len(self.paragraphs) == 1 and not self.paragraphs[0].text

    @property
    def has_private_text(self) -> bool:
        return any(map(_is_private, self.paragraphs))

    def is_private_between(self, start: Place, end: Place) -> bool:
        return any(
            MASK in paragraph.public_text[start[1] if index == start[0] else 0 : end[1] if index == end[0] else None]
            for index, paragraph in enumerate(self.paragraphs[start[0] : end[0] + 1], start[0])
            if paragraph.is_private
        )

    def reset(self, paragraphs: list[Paragraph]) -> None:
        """Start on text that is not the writer's, with nothing to undo. What was learned stays learned."""
        self.paragraphs = paragraphs
        self.written = self.shifts = 0
        self._waiting.clear()
        self._sent.clear()
        self._gone.clear()
        self._release([*self._composed])
        self._on_removal()

    def replace(self, start: int, stop: int, paragraphs: Sequence[Paragraph], change: Change) -> None:
        """Follow an edit. What it removed is taken back at once; what it made waits for `settle`."""
        self.edits, self.last_change = self.edits + 1, change
        touched = self._composed_in([*self.paragraphs[start:stop], *paragraphs]) if self._composed else []
        counted: defaultdict[str, list[tuple[_Home, str]]] = defaultdict(list)
        removed = self.paragraphs[start:stop]
        for index, old in compress(enumerate(removed, start), map(_has_writing, removed)):
            self.written, self.shifts = self.written - old.written, self.shifts - old.shifts
            waiting = self._waiting.pop(old, ())
            for number, sentence in enumerate(old.own_sentences):
                if sentence not in waiting:
                    counted[sentence.text].append((self._home(old), self._sentence_before(index, number)))
        self.paragraphs[start:stop] = paragraphs
        for paragraph in filter(_has_writing, paragraphs):
            self.written, self.shifts = self.written + paragraph.written, self.shifts + paragraph.shifts
            for sentence in paragraph.own_sentences:
                if counted[sentence.text]:
                    counted[sentence.text].pop()
                elif change is Change.MOVE and self._gone[sentence.text, self._home(paragraph)] > 0:
                    self._gone[sentence.text, self._home(paragraph)] -= 1
                    self._sent[sentence.text] += 1
                else:
                    self._waiting.setdefault(paragraph, []).append(sentence)
        self.written = 0 if self.is_empty else max(0, self.written)  # What came in a draft was never counted.
        self.shifts = max(0, min(self.shifts, self.written))
        if len(self._gone) > _MAX_REMEMBERED:
            self._gone.clear()
        for text, home, before in ((text, *each) for text, homes in counted.items() for each in homes):
            was_sent = self._sent[text] > 0
            self._sent[text] -= was_sent
            if change is Change.CLEAR or (change is Change.MOVE and was_sent):
                self._gone[text, home] += 1
            else:
                self._count(text, -1, before)
        self._sent = +self._sent
        self._release(touched) if change is Change.CLEAR else self._recount(touched)
        if change is Change.CLEAR or _loses_a_sentence(removed, paragraphs):
            self._on_removal()

    def add_composed(self, word: str) -> None:
        """Count a word that has just been put together, and take it back if it is undone or deleted."""
        self._composed[word] += 1
        self._recount([word])

    def send(self, start: Place, end: Place) -> None:
        """The sentences that lie wholly between two places are about to be cut."""
        for index in range(start[0], end[0] + 1):
            paragraph = self.paragraphs[index]
            cut = paragraph.text[start[1] if index == start[0] else 0 : end[1] if index == end[0] else None]
            self._release([word for word in self._composed if word in cut])
            for sentence in paragraph.own_sentences if paragraph.written else ():
                words = paragraph.text[sentence.start : sentence.end]
                first, last = sentence.start + len(words) - len(words.lstrip()), sentence.start + len(words.rstrip())
                self._sent[sentence.text] += start <= (index, first) and (index, last) <= end

    def settle(self, paragraph: int, offset: int, *, paused: bool = False) -> None:
        """Count the finished sentences. The one with the cursor in it waits until the writer has `paused`."""
        here, last = self.paragraphs[paragraph], self.paragraphs[-1]

        def is_finished(place: Paragraph, sentence: OwnSentence) -> bool:
            if place is last and sentence.end > len(place.text):
                return False
            has_cursor = place is here and sentence.start < offset < sentence.end
            return not has_cursor or (paused and sentence.has_end_mark)

        self._count_waiting(is_finished)

    def finish(self) -> None:
        """Count everything, end mark or not: the text is being copied, saved or left."""
        self._count_waiting(lambda place, sentence: True)

    def text_before(self, paragraph: int, offset: int, length: int, *, private: bool) -> str:
        """The last `length` characters before a place. Those typed in private are masked, unless `private`."""
        lines: list[str] = []
        size = 0
        while paragraph >= 0 and size <= length:
            each = self.paragraphs[paragraph]
            line = each.text if private else each.public_text
            lines.append(line[-length:] if lines else line[max(0, offset - length) : offset])
            size += len(lines[-1]) + 1
            paragraph -= 1
        return "\n".join(reversed(lines))[-length:]

    def draft(self) -> Draft:
        """The box as it is now."""
        waiting = [(self.paragraphs.index(place), each.text) for place, own in self._waiting.items() for each in own]
        return Draft(self.paragraphs.copy(), waiting)

    def restore(self, draft: Draft) -> None:
        """Put a draft before whatever has been typed meanwhile."""
        for index, text in draft.waiting:
            place = draft.paragraphs[index]
            waiting = self._waiting.setdefault(place, [])
            waiting += [each for each in place.own_sentences if each.text == text and each not in waiting][-1:]
        self.paragraphs = draft.paragraphs + ([] if self.is_empty else self.paragraphs)

    def _composed_in(self, paragraphs: list[Paragraph]) -> list[str]:
        text = "\n".join(each.text for each in filter(_has_writing, paragraphs))
        return [word for word in self._composed if word in text]

    def _recount(self, words: list[str]) -> None:
        for word in words:
            standing = sum(each.public_text.count(word) for each in filter(_has_writing, self.paragraphs))
            missing = min(self._composed[word], standing) - self._counted_words[word]
            for times in [1] * missing + [-1] * -missing:
                self._counted_words[word] += times * self._count_word(word, times)

    def _release(self, words: list[str]) -> None:
        """They have served their purpose, and stay learned."""
        for word in words:
            del self._composed[word], self._counted_words[word]

    def _home(self, paragraph: Paragraph) -> _Home:
        return hash(paragraph.text), len(self.paragraphs)

    def _count_waiting(self, is_finished: Callable[[Paragraph, OwnSentence], bool]) -> None:
        waiting, self._waiting = self._waiting, {}
        for place, sentences in waiting.items():
            for sentence in sentences:
                if not (is_finished(place, sentence) and self._learn(place, sentence)):
                    self._waiting.setdefault(place, []).append(sentence)

    def _learn(self, place: Paragraph, sentence: OwnSentence) -> bool:
        index = self.paragraphs.index(place)
        if self._follows_a_label(index, sentence):
            return False
        return self._count(sentence.text, 1, self._sentence_before(index, place.own_sentences.index(sentence)))

    def _sentence_before(self, index: int, number: int) -> str:
        """For a paragraph's sentence: the writer's own just before it, with a space or a line end, unless withheld."""
        place = self.paragraphs[index]
        if number:
            previous = place.own_sentences[number - 1]
            is_next = previous.end == place.own_sentences[number].start
            return f"{previous.text} " if is_next and not self._follows_a_label(index, previous) else ""
        lines = range(max(0, index - 1 - _MAX_EMPTY_LINES), index)
        at = next((each for each in reversed(lines) if self.paragraphs[each].text.strip()), index)
        above = self.paragraphs[at]
        if at == index or not above.written or not above.own_sentences or place.own_sentences[0].start:
            return ""
        last = above.own_sentences[-1]
        return "" if above.text[last.end :].strip() or self._follows_a_label(at, last) else f"{last.text}\n"

    def _follows_a_label(self, index: int, sentence: OwnSentence) -> bool:
        """Whether it starts the line after one such as `Password:`."""
        before = self.text_before(index, 0, 120, private=True) if sentence.start == 0 else ""
        start = self.paragraphs[index].text[:200]
        return bool(before) and hide_secrets(before + start)[len(before) :] != hide_secrets(start)


def _loses_a_sentence(old: Sequence[Paragraph], new: Sequence[Paragraph]) -> bool:
    """Whether an edit leaves no word of one of the writer's sentences."""
    before, after = (
        Counter(sentence.text for each in filter(_has_writing, side) for sentence in each.own_sentences)
        for side in (old, new)
    )
    words = {word for text in after - before for word in text.split()}
    return any(words.isdisjoint(text.split()) for text in before - after)

"""Proofreading a field: what is checked and when, which words are marked, and what the writer can do about them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple, Protocol
from weakref import WeakKeyDictionary

from keyboard_app.errors import KeyboardError
from keyboard_app.keyboard import Keyboard
from keyboard_app.learner import is_slip
from keyboard_app.personal.ledger import Place
from keyboard_app.personal.paragraph import Paragraph
from keyboard_app.session.doubts import PIECE_CHARACTERS, Piece, pieces, shared_ends, shifted, still_whole
from keyboard_app.session.front import Lane, Scheduler
from keyboard_app.session.session import Session
from keyboard_app.text.case import is_shouted
from keyboard_app.text.cursor import LONGEST_WORD, word_after, word_before
from keyboard_app.text.edits import Edit
from keyboard_app.text.sentences import sentence_spans
from keyboard_app.text.words import fold, is_word, tokenize

if TYPE_CHECKING:
    from keyboard_app.prediction.proofreading import Doubt

_COST_OF_A_PIECE = 20
"""In characters, so that a run of empty lines is taken in small steps too."""
_BATCHES_AT_ONCE = 10
_LONGEST_ACRONYM = 5


class MarkedField(Protocol):
    def selection(self) -> tuple[Place, Place]: ...

    def select(self, start: Place, end: Place) -> None: ...


class Mark(NamedTuple):
    """A doubtful word in its paragraph."""

    number: int
    paragraph: Paragraph
    doubt: "Doubt"

    @property
    def places(self) -> tuple[Place, Place]:
        return (self.number, self.doubt.start), (self.number, self.doubt.end)


class FieldProofreader:
    """It reads only what it is asked about, a little at a time on the slow lane, and stops when the writer goes on."""

    def __init__(
        self,
        keyboard: Keyboard,
        session: Session,
        field: MarkedField,
        scheduler: Scheduler,
        changed: Callable[[], None],
    ) -> None:
        """`changed` is called when other words are to be marked, though the text is the same."""
        self._keyboard = keyboard
        self._session = session
        self._ledger = session.ledger
        self._field = field
        self._scheduler = scheduler
        self._changed = changed
        self._doubts: WeakKeyDictionary[Paragraph, list[Doubt]] = WeakKeyDictionary()
        """They stay until a new check replaces them, so that nothing flickers."""
        self._checked: WeakKeyDictionary[Paragraph, set[tuple[int, int]]] = WeakKeyDictionary()
        self._left_alone: set[str] = set()
        self._typed_at: tuple[Paragraph, int] | None = None
        """The last key's place, until the cursor leaves its word."""
        self._moves = 0

    @property
    def has_marks(self) -> bool:
        return bool(self._doubts)

    def marks(self, number: int) -> list[Mark]:
        """Those of a paragraph, in order, without the word that is being typed."""
        paragraph = self._ledger.paragraphs[number]
        doubts = self._doubts.get(paragraph, [])
        if doubts and (typed := self._typed_word()) and typed.paragraph is paragraph:
            doubts = [each for each in doubts if each.end <= typed.start or each.start >= typed.end]
        return [Mark(number, paragraph, each) for each in doubts]

    def mark_at_cursor(self) -> Mark | None:
        """Or the one just before it, with only spaces and punctuation between."""
        number, offset = self._field.selection()[0]
        for mark in [each for each in self.marks(number) if each.doubt.start <= offset][-1:]:
            if not any(map(str.isalnum, mark.paragraph.text[mark.doubt.end : offset])):
                return mark
        return None

    def follow_edit(self, old: Sequence[Paragraph], new: Sequence[Paragraph]) -> None:
        """Marks stay with the words that an edit did not touch."""
        head, _ = ends = shared_ends(old[0].text, new[0].text)
        _, tail = ends if len(old) == len(new) == 1 else shared_ends(old[-1].text, new[-1].text)
        first, last = self._doubts.get(old[0], []), self._doubts.get(old[-1], [])
        text, growth = new[-1].text, len(new[-1].text) - len(old[-1].text)
        before = still_whole(first, new[0].text, 0, head)
        after = still_whole(shifted(last, growth), text, len(text) - tail, len(text))
        if len(new) == 1:
            self._store(new[0], before + [each for each in after if not before or each.start >= before[-1].end])
        else:
            self._store(new[0], before)
            self._store(new[-1], after)
        is_one_key = len(old) == len(new) == 1 and head + tail >= max(len(text), len(old[0].text)) - 1
        self._typed_at = (new[0], head) if is_one_key else None
        if self._ledger.is_empty:
            self._left_alone.clear()

    def moved(self) -> None:
        """The text or the cursor has changed."""
        self._moves += 1
        if self._typed_at and not self._typed_word():
            self._stop_typing()

    def refresh(self) -> None:
        """The keyboard has changed, so the same text may have other doubtful words."""
        self._checked = WeakKeyDictionary()

    def stop(self) -> None:
        """Drop every mark, and the work that is under way."""
        self._moves += 1
        self._typed_at = None
        self._doubts.clear()
        self.refresh()
        self._changed()

    def start_over(self) -> None:
        """Another text has taken the place of this one."""
        self._left_alone.clear()
        self.stop()

    def check(self, stretches: Iterable[Piece]) -> None:
        """Bring these up to date, starting with the paragraph that has the cursor."""
        here, typed = self._field.selection()[0][0], self._typed_word()
        wanted = [piece for each in sorted(stretches, key=lambda each: each.number != here) for piece in pieces(*each)]
        if typed and typed.end == len(typed.paragraph.text):  # Half a word would cast doubt on the one before it.
            wanted = [
                each._replace(end=min(each.end, typed.start)) if each.number == typed.number else each
                for each in wanted
            ]
        self._read(filter(self._is_due, wanted), lambda _: False, lambda: None)

    def find_at_cursor(self, then: Callable[[Mark | None], object]) -> None:
        """`mark_at_cursor`, once it is up to date. The word counts as finished."""
        number, offset = self._field.selection()[0]
        near = pieces(number, self._ledger.paragraphs[number], max(0, offset - LONGEST_WORD), offset)
        self._stop_typing()
        self._moves += 1
        self._read(near, lambda _: False, lambda: then(self.mark_at_cursor()))

    def select_next(self, then: Callable[[Mark | None], object]) -> None:
        """Select the first doubtful word after the cursor, going on from the top. `then` gets None if there is none."""
        paragraphs, cursor = self._ledger.paragraphs, self._field.selection()[1]
        number, offset = cursor

        def select_in(pieces_read: list[Piece], after: Place) -> bool:
            for piece in pieces_read:
                for mark in self.marks(piece.number):
                    if piece.start <= mark.doubt.start < piece.end and mark.places[1] > after:
                        self._field.select(*mark.places)
                        then(mark)
                        return True
            return False

        def whole(numbers: range) -> Iterator[Piece]:
            return (piece for each in numbers for piece in pieces(each, paragraphs[each]))

        self._stop_typing()
        self._moves += 1
        onwards = chain(pieces(number, paragraphs[number], offset), whole(range(number + 1, len(paragraphs))))
        from_top = partial(self._read, whole(range(number + 1)), partial(select_in, after=(0, 0)), lambda: then(None))
        self._read(onwards, partial(select_in, after=cursor), from_top)

    def replace(self, mark: Mark, word: str) -> bool:
        """As one undo step. Return False if the text has changed since the word was marked."""
        if not self._is_current(mark):
            return False
        self._field.select(mark.places[1], mark.places[1])
        self._session.apply(Edit(mark.paragraph.text[mark.doubt.start : mark.doubt.end], "", word))
        self._stop_typing()
        return True

    def keep(self, mark: Mark, then: Callable[[bool], object]) -> None:
        """Stop doubting a word. `then` is told whether it was added to the writer's words, or is only left alone."""
        key = fold(mark.doubt.word)
        may_add = (
            self._is_current(mark) and not self._keyboard.private and not self._ledger.is_private_between(*mark.places)
        )

        def on_done(is_added: bool) -> None:
            if is_added:  # From now on, it is for My words to say.
                self._left_alone.discard(key)
            then(is_added)

        self._left_alone.add(key)
        for paragraph, doubts in list(self._doubts.items()):
            self._store(paragraph, doubts)
        self._changed()
        self._scheduler.run(lambda: may_add and self._add_if_unknown(mark), on_done, lane=Lane.SLOW)

    def _add_if_unknown(self, mark: Mark) -> bool:
        """A word that passes when it stands alone was doubted only for its place."""
        word = mark.doubt.word
        with suppress(KeyboardError):  # Not everything can be one of My words.
            if any(self._keyboard.proofread(f"{word}\n{word.lower()}")):
                self._keyboard.add_word(self._usual_form(word) if _place_explains_capitals(mark) else word)
                return True
        return False

    def _usual_form(self, word: str) -> str:
        """In lower case if the word that it most resembles is, and otherwise as a name."""
        key = fold(word)
        doubts = self._keyboard.proofread(f"and {key}")  # At a sentence's start, every suggestion has a capital.
        nearest = [each for doubt in doubts if doubt.word == key for each in doubt.suggestions[:1]]
        is_plain = all(each.islower() and is_slip(key, each, self._keyboard.language) for each in nearest)
        return key if nearest and is_plain else word.capitalize()

    def _read(
        self, wanted: Iterator[Piece], is_enough: Callable[[list[Piece]], bool], at_end: Callable[[], object]
    ) -> None:
        """Check a few pieces at a time, until that `is_enough` or the writer moves on."""
        for _ in range(_BATCHES_AT_ONCE):  # What is up to date need not wait for the lane.
            if not (batch := _batch(wanted)):
                at_end()
                return
            if due := [*filter(self._is_due, batch)]:
                break
            if is_enough(batch):
                return
        checked, moves = self._checked, self._moves

        def on_read(found: "list[list[Doubt]]") -> None:
            if checked is self._checked:
                for piece, doubts in zip(due, found, strict=True):
                    self._note(piece, doubts)
            if moves != self._moves:
                return
            if checked is not self._checked:
                self._read(chain(batch, wanted), is_enough, at_end)
            elif not is_enough(batch):
                self._read(wanted, is_enough, at_end)

        self._scheduler.run(lambda: [*map(self._doubts_in, due)], on_read, lane=Lane.SLOW)

    def _doubts_in(self, piece: Piece) -> "list[Doubt]":
        if self._keyboard.model.alone:  # A lesson's model would doubt nearly every word.
            return []
        return shifted([*self._keyboard.proofread(piece.text)], piece.start)

    def _note(self, piece: Piece, found: "list[Doubt]") -> None:
        old = self._doubts.get(piece.paragraph, [])
        others = [each for each in old if each.end <= piece.start or each.start >= piece.end]
        self._checked.setdefault(piece.paragraph, set()).add((piece.start, piece.end))
        if (new := sorted(others + found)) != old:
            self._store(piece.paragraph, new)
            self._changed()

    def _store(self, paragraph: Paragraph, doubts: "list[Doubt]") -> None:
        if self._left_alone:
            doubts = [each for each in doubts if fold(each.word) not in self._left_alone]
        if doubts:
            self._doubts[paragraph] = doubts
        else:
            self._doubts.pop(paragraph, None)

    def _is_due(self, piece: Piece) -> bool:
        return piece.start < piece.end and (piece.start, piece.end) not in self._checked.get(piece.paragraph, ())

    def _is_current(self, mark: Mark) -> bool:
        return mark.paragraph in self._ledger.paragraphs[mark.number : mark.number + 1]

    def _typed_word(self) -> Piece | None:
        if not self._typed_at:
            return None
        (paragraph, at), (number, offset) = self._typed_at, self._field.selection()[1]
        start = offset - len(word_before(paragraph.text[max(0, offset - LONGEST_WORD) : offset]))
        end = offset + len(word_after(paragraph.text[offset : offset + LONGEST_WORD]))
        is_here = paragraph in self._ledger.paragraphs[number : number + 1] and start <= at <= end
        return Piece(number, paragraph, start, end) if is_here else None

    def _stop_typing(self) -> None:
        was_hiding, self._typed_at = self._typed_at and self._typed_at[0] in self._doubts, None
        if was_hiding:
            self._changed()


def _place_explains_capitals(mark: Mark) -> bool:
    """Whether a word opens its sentence with one capital, or is shouted and too long for an acronym."""
    text, word, at = mark.paragraph.text, mark.doubt.word, mark.doubt.start
    start, end = next((span for span in sentence_spans(text) if at < span[1]), (0, len(text)))
    if word.isupper():
        return len(word) > _LONGEST_ACRONYM and is_shouted([*filter(is_word, tokenize(text[start:end]))])
    return word == word.capitalize() and not any(map(str.isalpha, text[start:at]))


def _batch(wanted: Iterator[Piece]) -> list[Piece]:
    batch, size = [], 0
    while size < PIECE_CHARACTERS // 2 and (piece := next(wanted, None)):
        batch.append(piece)
        size += piece.end - piece.start + _COST_OF_A_PIECE
    return batch

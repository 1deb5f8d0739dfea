"""One writer at one text field: what each key does, what the bar shows, and when sentences are learned."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from keyboard_app.keyboard import Keyboard
from keyboard_app.learner import Learner
from keyboard_app.personal.ledger import Ledger
from keyboard_app.personal.paragraph import Origin
from keyboard_app.prediction.suggestion import Suggestion
from keyboard_app.session.accepted import AcceptedCorrections
from keyboard_app.session.answers import PAGE, SLOTS, Answer, Answers, Question
from keyboard_app.session.composer import Composer
from keyboard_app.session.editing import Editing
from keyboard_app.session.front import Scheduler, TextField
from keyboard_app.session.key_count import KeyCount
from keyboard_app.session.keys import Bindings, Key
from keyboard_app.settings import Settings
from keyboard_app.text.edits import Edit

_PAUSE_SECONDS = 0.7
_PATIENCE_SECONDS = 3.0

Act = Callable[[], object]


def _ignore(*_: object) -> None:
    pass


class Hooks(NamedTuple):
    """How a front hears from its session."""

    answered: Callable[[Answer], object] = _ignore
    """The bar is to show this."""
    settled: Act = _ignore
    """A burst of keys or edits is over."""
    paused: Act = _ignore
    """The writer has stopped for a moment."""
    counting: Callable[[str, int], object] = _ignore
    """A sentence is about to be learned (1) or taken back (-1)."""


class Session:
    """All of it runs on the front's thread, but for the jobs that it gives to the scheduler."""

    def __init__(
        self, keyboard: Keyboard, field: TextField, scheduler: Scheduler, settings: Settings, hooks: Hooks
    ) -> None:
        self.ledger = Ledger(self._count_sentence, partial(self._count, Learner.count_word), self._drop_doubts)
        self.editing = Editing(keyboard, field, self.ledger)
        self.composer = Composer(self.editing, field.show_preedit, self._accept, self.turn)
        self.bindings = Bindings(settings)
        self.keys = KeyCount(self.ledger)
        self.phrase = ""
        self._keyboard = keyboard
        self._field = field
        self._scheduler = scheduler
        self._settings = settings
        self._hooks = hooks
        self._answers = Answers(keyboard, scheduler, self._on_answer)
        self._corrections = AcceptedCorrections(self.ledger)
        self._mode = keyboard.language, self.editing.origin
        """What the letters being composed were typed in."""
        self._has_taken_back = False
        self._page = 0
        self._moves = 0
        self._is_due = False
        """Whether a question is about to be asked."""
        self._waiting: Act | None = None
        """An accept that lacks a fresh answer. Meanwhile, input is held so that it comes after the word."""
        self._held: deque[Act] = deque()

    @property
    def answer(self) -> Answer | None:
        """For the text as it is now, once it has come."""
        return None if self._is_due else self._answers.current

    def question(self) -> Question:
        letters, slots = self.composer.letters, PAGE if self._keyboard.language.composes else SLOTS
        return Question(self.editing.context() + letters, len(letters), self.editing.rest_of_word(), slots, self._page)

    def press(self, key: Key, otherwise: Act = _ignore) -> None:
        """`otherwise` does what the field does with the key, if the rules of typing have no use for it."""
        self._spend(partial(self._press, key, otherwise), key.text)

    def pick(self, slot: int) -> None:
        """A click on a suggestion."""
        self._spend(partial(self._accept, slot))

    def pick_phrase(self) -> None:
        self._spend(self._take_phrase)

    def apply(self, edit: Edit) -> None:
        """A correction that was chosen from a menu. In pasted text it is not the writer's either."""

        def correct() -> None:
            origins = self._origins_before(len(edit.before)) | {self.editing.origin}
            if Origin.FOREIGN in origins and Origin.PRIVATE not in origins:
                self._field.apply(edit, Origin.FOREIGN)
            else:
                self.editing.apply(edit)
            self._note_correction(Suggestion(edit.text, 1, edit.before, corrects=True))

        self._spend(correct)

    def commit(self, text: str) -> None:
        """Text from the system's input method, which is written as it is."""
        for character in text:
            self._spend(partial(self.editing.type, character), character)

    def turn(self, pages: int) -> None:
        self._page = max(0, self._page + pages)
        self._ask()

    def in_turn(self, act: Act) -> None:
        """Carry out a command now, or after the accept that is waiting. Letters being composed are kept as they are."""
        self._after_accept(self.composer.keep_letters)
        self._after_accept(act)

    def end_word(self) -> None:
        """The text is about to be used, so pinyin is converted and a file name is joined up."""
        self._after_accept(lambda: self._accept(0) if self.composer.letters else self.editing.end_name())

    def moved(self) -> None:
        """The text or the cursor has changed."""
        if self._waiting:  # Only the mouse can do this, and the word does not belong at the new place.
            self._waiting = _ignore
            self._scheduler.wait(0, self.give_up)
        self.editing.spacing = None
        self._corrections.follow()
        self.keys.follow(composes=self._keyboard.language.composes)
        self._page = 0
        self._moves += 1
        self._scheduler.wait(_PAUSE_SECONDS, partial(self._on_pause, self._moves))
        self._show_phrase("")
        self._ask_soon()

    def refresh(self) -> None:
        """The keyboard has changed, so the same text may get other suggestions."""
        (language, origin), self._mode = self._mode, (self._keyboard.language, self.editing.origin)
        if (language, origin) != self._mode:
            self.composer.keep_letters(origin)
            self.composer.just_chosen |= language is not self._keyboard.language
        self._answers.forget()
        self._show_phrase("")
        self._ask_soon()

    def give_up(self) -> None:
        """Drop the accepts that are waiting, and let the keys behind them through."""
        while self._waiting:
            self._resume(_ignore)

    def finish(self) -> None:
        """Learn all that is written, since the field is going away."""
        self.give_up()
        self.composer.keep_letters()
        self.ledger.finish()

    def _spend(self, act: Act, text: str = "") -> None:
        def spend() -> None:
            if not self._keyboard.private:
                self.keys.spend(text)
            self.editing.watch_boundary()
            self._ask_soon()
            act()

        self._after_accept(spend)

    def _press(self, key: Key, otherwise: Act) -> None:
        if self.phrase and key.name == "Right" and not key.repeats:
            self._take_phrase()
        elif (slot := self.bindings.slot_for(key)) is not None:
            if not key.repeats:
                self._accept(slot)
        elif self._keyboard.language.composes and not self._field.is_composing and self.composer.handle(key):
            pass
        elif key.text:
            self.editing.type(key.text)
        else:
            spacing = self.editing.spacing
            otherwise()
            if key.name == "Backspace" and spacing and spacing.keys[-1:].isalnum():  # A slip in `.pdf`, say.
                self.editing.spacing = spacing._replace(keys=spacing.keys[:-1])

    def _after_accept(self, act: Act) -> None:
        self._held.append(act) if self._waiting else act()

    def _accept(self, slot: int, then: Act | None = None) -> None:
        if self._field.is_composing:
            return
        if then:
            self._held.appendleft(then)
        self._ask()
        if not self._answers.current:
            self._waiting = waiting = partial(self._take, slot)
            self._scheduler.wait(_PATIENCE_SECONDS, lambda: self.give_up() if self._waiting is waiting else None)
            return
        self._take(slot)
        if then:
            self._held.popleft()()

    def _take(self, slot: int) -> None:
        answer = self._answers.aimed_at
        for suggestion in answer.suggestions[slot : slot + 1] if answer else ():
            if not self._keyboard.language.composes:
                self.editing.take(suggestion)
                self._note_correction(suggestion)
            elif word := self.composer.take(suggestion):
                self.ledger.add_composed(word)

    def _note_correction(self, suggestion: Suggestion) -> None:
        """It has just been written, with the origin of the text that it corrects."""
        if suggestion.corrects and self._origins_before(1) == {Origin.WRITTEN}:
            self._corrections.add(suggestion, self._field.selection()[0][0])

    def _origins_before(self, length: int) -> set[Origin]:
        number, offset = self._field.selection()[0]
        return self.ledger.paragraphs[number].origins(offset - length, offset)

    def _take_phrase(self) -> None:
        if self.phrase:
            self.editing.put(Edit("", "", self.phrase + self._keyboard.language.space))

    def _resume(self, act: Act) -> None:
        self._waiting = None
        act()
        while self._held and not self._waiting:
            self._held.popleft()()

    def _ask_soon(self) -> None:
        """Once for a whole burst of changes."""
        if not self._is_due:
            self._is_due = True
            self._scheduler.wait(0, lambda: self._ask() if self._is_due else None)

    def _ask(self) -> None:
        self.editing.watch_boundary()
        if not self._field.is_composing:
            self.ledger.settle(*self._field.selection()[0])
        self._is_due = False
        self._answers.ask(self.question())
        self._hooks.settled()

    def _on_answer(self, answer: Answer) -> None:
        if answer.question.page and not answer.suggestions:  # Past the last page.
            self.turn(-1)
            return
        self._hooks.answered(answer)
        if self._waiting:
            self._resume(self._waiting)
        elif answer.final and self._settings.phrases and not self._is_due:
            self._answers.ask_for_phrase(answer.question, self._show_phrase)

    def _show_phrase(self, phrase: str) -> None:
        """Only at the end of a line, where it covers nothing and the Right arrow has little else to do."""
        fits = phrase and not (self._is_due or self._field.is_composing or any(self.editing.line()[1:]))
        self.phrase = phrase if fits else ""
        self._field.show_phrase(self.phrase)

    def _on_pause(self, moves: int) -> None:
        if moves == self._moves and not self._field.is_composing:
            self.ledger.settle(*self._field.selection()[0], paused=True)
            self._hooks.paused()

    def _drop_doubts(self) -> None:
        if self._has_taken_back:
            self._has_taken_back = False
            self._scheduler.run(lambda: self._keyboard.learner.drop_doubts())

    def _count_sentence(self, text: str, times: int, before: str) -> bool:
        self._has_taken_back |= times < 0
        accepted = self._corrections.take(text) if times > 0 and not self._keyboard.private else {}
        return self._count(partial(Learner.count, before=before, accepted=accepted), text, times)

    def _count(self, count: Callable[[Learner, str, int], None], text: str, times: int) -> bool:
        if times > 0 and self._keyboard.private:
            return False
        self._hooks.counting(text, times)
        self._scheduler.run(lambda: count(self._keyboard.learner, text, times))
        self.refresh()
        return True

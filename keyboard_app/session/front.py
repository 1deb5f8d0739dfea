"""What a front gives a session: a text field, and a way to ask and to wait."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Protocol, TypeVar

from keyboard_app.personal.ledger import Place
from keyboard_app.personal.paragraph import Origin
from keyboard_app.text.edits import Edit

T = TypeVar("T")


class TextField(Protocol):
    """It keeps the session's ledger in step with its text, and calls `moved` after any change of text or cursor."""

    is_composing: bool
    """Whether the system's input method is at work in it."""

    def selection(self) -> tuple[Place, Place]:
        """Its start and end, which are both the cursor if there is none."""

    def insert(self, text: str, origin: Origin, *, new_step: bool) -> None:
        """Type over the selection. Undo takes it back with what was typed before, unless it starts a `new_step`."""

    def apply(self, edit: Edit, origin: Origin) -> None:
        """As an undo step of its own."""

    def show_preedit(self, letters: str) -> None:
        """Underline letters at the cursor that are not yet part of the text."""

    def show_phrase(self, phrase: str) -> None: ...


class Lane(Enum):
    """Jobs of one lane are done in order, and after every quick job that was given before them."""

    QUICK = auto()
    """Short work in memory, since the next suggestion waits for it."""
    NEURAL = auto()
    """What may run the network on the newest text."""
    SLOW = auto()
    """Files, lists, models, proofreading, and the figures of the panel and the Lab."""
    LONG = auto()
    """What may take minutes, and shows its progress."""


class Scheduler(Protocol):
    def run(
        self,
        job: Callable[[], T],
        then: Callable[[T], object] | None = None,
        *,
        lane: Lane = Lane.QUICK,
        always: Callable[[], object] | None = None,
    ) -> None:
        """Do `job`, on any thread. On the caller's, `then` gets its result if it has one, and `always` follows."""

    def wait(self, seconds: float, then: Callable[[], object]) -> None:
        """Call `then` later, never at once, on the caller's thread."""

"""Keys saved on this text, counted live."""

from keyboard_app.personal.ledger import Change, Ledger
from keyboard_app.text.shift import shifts


class KeyCount:
    """The keys that the text would take, less every key and click spent: Shift, arrows, undos and backspaces too."""

    def __init__(self, ledger: Ledger) -> None:
        self.spent = 0
        self.shifts = 0
        """How many of the keys spent wrote a character that takes Shift."""
        self.has_pinyin = False
        """Characters are no measure of the keys that pinyin takes."""
        self._ledger = ledger
        self._written = 0
        self._cleared = (0, 0, False)
        """The same three, for the text that was last cleared."""

    @property
    def by_hand(self) -> int:
        """The keys that the writer's characters would take with no suggestions."""
        return self._ledger.written + self._ledger.shifts

    @property
    def saved(self) -> int:
        return self.by_hand - self.spent - self.shifts

    def spend(self, text: str) -> None:
        """For a key or a click, with the character that it stands for, if any."""
        self.spent += 1
        self.shifts += shifts(text)

    def follow(self, *, composes: bool) -> None:
        """Call it after each edit."""
        written = self._ledger.written
        if self._written and self._ledger.is_empty:
            self._cleared = self.spent, self.shifts, self.has_pinyin
            self.start_over()
        elif written and not self._written and self._ledger.last_change is Change.MOVE:  # The clearing was undone.
            self.spent, self.shifts, self.has_pinyin = self._cleared
        elif written > self._written:
            self.has_pinyin |= composes
        self._written = written

    def start_over(self) -> None:
        self.spent, self.shifts, self.has_pinyin = 0, 0, False

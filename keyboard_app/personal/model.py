"""The personal model in memory, kept in step with the store by a thread of its own."""

import threading
import time
from collections.abc import Callable, Sequence
from contextlib import nullcontext, suppress
from functools import partial

from keyboard_app.errors import StoreError, StoreLockedError, message
from keyboard_app.personal.counts import Row
from keyboard_app.personal.learnable import Sentence
from keyboard_app.personal.mending import Mending
from keyboard_app.personal.profile import Profile
from keyboard_app.personal.store import Store

_GATHER_SECONDS = 0.25
_POLL_SECONDS = 0.75
_LAST_TRY_SECONDS = 5.0
_BACKUP_SECONDS = 300.0
_REMOVAL_SECONDS = 3.0
"""The backup follows this soon when something has been taken back."""

DraftSource = Callable[[], bytes]
"""Packs a draft when it is about to be saved, so that those replaced before then cost nothing."""


class PersonalModel:
    """Changes count at once and reach the disk within a second. With no store, nothing is kept."""

    def __init__(self, store: Store | None = None) -> None:
        self.lock = threading.RLock()
        """Held to read or change `profile`, and never during disk work."""
        self.profile = Profile()
        self.mending = Mending()
        self.version = 0
        """Goes up with every change to `profile`."""
        self.in_trouble = False
        """Whether the last try to use the store failed."""
        self._store = store
        self._has_loaded = False
        self._unsaved: Profile | None = None
        self._drafts: dict[str, DraftSource] = {}
        self._disk = threading.RLock()
        self._wanted = threading.Event()
        self._closed = threading.Event()
        self._next_backup = time.monotonic() + _BACKUP_SECONDS
        self._tidier: threading.Thread | None = None
        self._saver = threading.Thread(target=self._keep_saving, name="saver", daemon=True)

    def start(self) -> None:
        """Load what is stored, and keep saving."""
        if self._store:
            self._try_sync(patient=False)
            self._saver.start()

    def count(self, language: str, sentence: Sentence, times: int) -> None:
        with self.lock:
            for profile in self._changing():
                profile.counts[language].add(sentence, times)

    def count_rows(self, language: str, rows: Sequence[Row], times: int) -> None:
        with self.lock:
            for profile in self._changing():
                profile.counts[language].add_rows(rows, times)

    def adjust_weights(self, language: str, steps: dict[int, float]) -> None:
        with self.lock:
            for profile in self._changing():
                for order, step in steps.items():
                    profile.weight_log_odds[language, order] += step

    def apply(self, changes: Profile) -> None:
        with self.lock:
            for profile in self._changing():
                profile.update(changes)

    def apply_in_bulk(self, changes: Profile) -> None:
        """Make large changes without holding up suggestions: all of them, or none and an error."""
        if not self._store:
            self.apply(changes)
            return
        self.sync()
        self._store.settle(changes)
        self.sync()

    def whole_snapshot(self) -> Profile:
        """A snapshot that is sure to have what is stored, or an error. One that cannot be saved can still be had."""
        with suppress(StoreError) if self._has_loaded else nullcontext():
            self.sync()
        return self.snapshot()

    def snapshot(self) -> Profile:
        with self.lock:
            return self.profile.copy()

    def keep_draft(self, window: str, draft: DraftSource) -> None:
        """Save a window's draft together with what has been learned from it. An empty one is removed."""
        if self._store:
            with self.lock:
                self._drafts[window] = draft
            self._wanted.set()

    def drafts(self) -> dict[str, bytes]:
        with self._disk, suppress(StoreError):  # The saver reports what is wrong with the store.
            return self._store.drafts() if self._store else {}
        return {}

    def sync(self) -> None:
        """Save now, and take in what others have stored."""
        if not self._store:
            return
        with self._disk:
            self._save(self._store)
            if stored := self._store.load_if_changed():
                with self.lock:
                    if self._unsaved:
                        stored.update(self._unsaved)
                    self.profile = stored
                    self.version += 1
            self._has_loaded = True

    def erase(self) -> None:
        with self._disk:
            if self._store:
                _patiently(self._store.erase)
            with self.lock:
                self.profile, self._unsaved, self._drafts = Profile(), None, {}
                self.mending = Mending()
                self.version += 1

    def close(self) -> None:
        """Save what is left, or raise if that is not possible."""
        if self._closed.is_set():
            return
        self._closed.set()
        self._wanted.set()
        if self._store:
            self._saver.join()
            _patiently(partial(self._save, self._store))
        if self._tidier:
            self._tidier.join()
        self._next_backup = 0
        self._tidy()

    def _changing(self) -> list[Profile]:
        if self._closed.is_set():
            raise StoreError("The keyboard is closed.")
        self.version += 1
        if not self._store:
            return [self.profile]
        if self._unsaved is None:
            self._unsaved = Profile()
            self._wanted.set()
        return [self.profile, self._unsaved]

    def _save(self, store: Store) -> None:
        with self.lock:
            changes, drafts = self._unsaved, self._drafts
            self._unsaved, self._drafts = None, {}
        if not changes and not drafts:
            return
        try:
            store.save(changes, {window: pack() for window, pack in drafts.items()})
        except BaseException:
            with self.lock:
                if changes and self._unsaved:
                    changes.update(self._unsaved)
                self._unsaved, self._drafts = changes or self._unsaved, drafts | self._drafts
            raise
        if changes and changes.removes:
            self._next_backup = min(self._next_backup, time.monotonic() + _REMOVAL_SECONDS)

    def _keep_saving(self) -> None:
        has_checked = False
        while True:
            self._wanted.wait(_POLL_SECONDS)  # Other processes may have changed the store.
            if self._closed.wait(_GATHER_SECONDS):
                return
            self._wanted.clear()
            self._try_sync()
            # Not at the start, where a short command would pay for it.
            if self._store and not has_checked and not self.in_trouble:
                with suppress(StoreError):
                    self._store.check_chores()
                has_checked, self._next_backup = True, time.monotonic() + _REMOVAL_SECONDS
            due = self._store and (self._store.wants_settling or time.monotonic() > self._next_backup)
            if due and not (self._tidier and self._tidier.is_alive()):
                self._tidier = threading.Thread(target=self._tidy, name="tidier", daemon=True)
                self._tidier.start()
            if self._closed.is_set():
                return

    def _try_sync(self, *, patient: bool = True) -> None:
        try:
            try:
                self.sync()
            except StoreLockedError:
                if not patient:
                    raise
                self.sync()  # Another writer may just have been settling a large store.
        except StoreError as error:
            if self._store and not self.in_trouble:
                self._store.notify(
                    message(
                        "{cause} Suggestions go on, and new words are saved when that becomes possible.", cause=error
                    )
                )
            self.in_trouble = True
        else:
            self.in_trouble = False

    def _tidy(self) -> None:
        """The slow chores, apart from saving. The words are safe without them, so one that fails is done later."""
        with suppress(StoreError):
            if self._store and self._store.wants_settling:
                self._store.settle(Profile())
                self._next_backup = 0
            if self._store and time.monotonic() > self._next_backup:
                self._next_backup = time.monotonic() + _BACKUP_SECONDS
                self._store.back_up()


def _patiently(work: Callable[[], None]) -> None:
    """Wait a while for a store that is locked."""
    deadline = time.monotonic() + _LAST_TRY_SECONDS
    while time.monotonic() < deadline:
        with suppress(StoreLockedError):
            return work()
    return work()

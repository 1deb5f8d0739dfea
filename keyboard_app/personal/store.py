"""The SQLite file that keeps the personal model, and what is done when that goes wrong."""

import shutil
import sqlite3
import time
from collections.abc import Callable, Mapping
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from keyboard_app.errors import StoreError, StoreLockedError, message
from keyboard_app.files.system import file_errors, make_private_folder, replacing, taking_turns
from keyboard_app.personal import tables
from keyboard_app.personal.counts import Counts
from keyboard_app.personal.profile import Profile

FILE_NAME = "personal.sqlite3"

_LOCK_WAIT_SECONDS = 1.0
_OUT_OF_STEP = "out of step"
_DAMAGE_CODES = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR}

T = TypeVar("T")


class Store:
    """Each call is one transaction on a connection of its own, so any number of processes can share the file."""

    def __init__(
        self, folder: Path, notify: Callable[[str], None], on_erased: Callable[[], object] = lambda: None
    ) -> None:
        """`on_erased` is called, on any thread, on finding that another process has erased everything."""
        self.path = folder / FILE_NAME
        self._backup = folder / f"{FILE_NAME}.backup"
        self.notify = notify
        self.wants_settling = False
        self._on_erased = on_erased
        self._revision = ""
        self._erasure: str | None = None
        self._backup_due = False

    def load_if_changed(self) -> Profile | None:
        """The stored profile, unless it is just what this store last loaded and has saved since."""

        def load(db: sqlite3.Connection) -> tuple[str, Profile | None]:
            self._note_erasure(db)
            revision = tables.revision(db)
            return revision, tables.read(db) if revision != self._revision else None

        self._revision, profile = self._transact(load)
        return profile

    def save(self, changes: Profile | None, drafts: Mapping[str, bytes]) -> None:
        """This is quick, however large the store is."""

        def add(db: sqlite3.Connection) -> str:
            if not self._note_erasure(db):
                tables.write_drafts(db, drafts)
            if changes is None:
                return self._revision
            in_step = tables.revision(db) == self._revision
            tables.add(db, changes)
            self.wants_settling = bool(tables.unsettled(db))
            revision = tables.renew_revision(db)
            return revision if in_step else _OUT_OF_STEP

        self._revision = self._transact(add, write=True)
        self._backup_due |= changes is not None

    def settle(self, changes: Profile) -> None:
        """Merge fresh counts and `changes` into the settled ones. It takes a while, but others can save meanwhile."""
        self.wants_settling = False
        while not self._try_settling(changes):
            pass
        self._backup_due = True

    def drafts(self) -> dict[str, bytes]:
        return self._transact(tables.read_drafts)

    def check_chores(self) -> None:
        """A process that was killed may have left words in the store or the backup that it had taken back."""
        self.wants_settling |= bool(self._transact(tables.unsettled))
        with suppress(OSError):
            self._backup_due |= self._backup.stat().st_mtime < self.path.stat().st_mtime

    def back_up(self) -> None:
        """Keep a copy to fall back on. It has no drafts, since those must go when their box is cleared."""

        def copy(db: sqlite3.Connection) -> None:
            tables.read(db)  # Damage must not replace a good copy.
            with replacing(self._backup, 0o600) as draft, closing(sqlite3.connect(draft)) as backup, backup:
                backup.execute("PRAGMA journal_mode = OFF")
                backup.execute("BEGIN")
                tables.copy_profile(db, backup)

        if self._backup_due:
            self._transact(copy)
            self._backup_due = False

    def erase(self) -> None:
        """Leave nothing personal in any file: deleted pages are overwritten, and every copy is removed."""

        def clear(db: sqlite3.Connection) -> str:
            tables.clear(db)
            self._erasure = tables.erasure(db)
            return tables.renew_revision(db)

        self._revision = self._transact(clear, write=True)
        # Only now: the commit has waited for every reader, such as one that was making a backup.
        for copy in self.path.parent.glob(f"{FILE_NAME}.*"):
            with file_errors(copy, "write"):
                copy.unlink(missing_ok=True)
        self._backup_due = False

    def _note_erasure(self, db: sqlite3.Connection) -> bool:
        known, self._erasure = self._erasure, tables.erasure(db)
        # A new or restored store has no token, and is no reason to drop anything.
        if erased := known is not None and self._erasure not in (known, ""):
            self._on_erased()
        return erased

    def _try_settling(self, changes: Profile) -> bool:
        def read(db: sqlite3.Connection) -> tuple[str, dict[str, list[Counts]]]:
            languages = {*tables.unsettled(db), *changes.counts}
            tiers = {each: [tables.read_counts(db, each, tier) for tier in ("settled", "fresh")] for each in languages}
            return tables.epoch(db), tiers

        epoch, tiers = self._transact(read)
        for language, (settled, fresh) in tiers.items():
            settled.update(fresh)
            settled.update(changes.counts[language])
            tiers[language][0] = settled.within_limits()

        def write(db: sqlite3.Connection) -> bool:
            if tables.epoch(db) != epoch:
                return False
            for language, (settled, merged) in tiers.items():
                fresh = tables.read_counts(db, language, "fresh")
                tables.write_counts(db, language, "settled", settled)
                tables.write_counts(
                    db, language, "fresh", fresh.less(merged).latest(fresh.clock - merged.clock).tidied()
                )
            tables.add(
                db,
                Profile(
                    weight_log_odds=changes.weight_log_odds, rules=changes.rules, learned_texts=changes.learned_texts
                ),
            )
            tables.renew_epoch(db)
            tables.renew_revision(db)
            return True

        return self._transact(write, write=True)

    def _transact(self, work: Callable[[sqlite3.Connection], T], write: bool = False) -> T:
        try:
            with suppress(tables.DamagedError):
                return self._attempt(work, write)
            with taking_turns(self.path.with_name("recovery.lock")):
                # Another process may just have mended it. If not, try the backup, and then a new store.
                for _ in range(3):
                    with suppress(tables.DamagedError):
                        return self._attempt(work, write)
                    self._recover()
            raise StoreError(message("Cannot use {path}: it is damaged.", path=self.path))
        except (OSError, sqlite3.Error) as error:
            if _code(error) == sqlite3.SQLITE_BUSY:
                raise StoreLockedError(
                    message("Cannot use {path}: another program has locked it.", path=self.path)
                ) from error
            cause = getattr(error, "strerror", None) or error
            raise StoreError(message("Cannot use {path}: {cause}.", path=self.path, cause=cause)) from error

    def _attempt(self, work: Callable[[sqlite3.Connection], T], write: bool) -> T:
        if write and not self.path.exists():
            make_private_folder(self.path.parent)
            self._backup.unlink(missing_ok=True)  # Whoever removed the store wants its words gone.
            self.path.touch(mode=0o600)
        try:
            with closing(self._connect(write)) as db:
                result = work(db)
                db.execute("COMMIT")
                return result
        except UnicodeDecodeError as error:  # SQLite's complaint about a damaged schema quotes it.
            raise tables.DamagedError from error
        except sqlite3.DatabaseError as error:
            # The module raises an OperationalError with no code for text that is not UTF-8.
            if _code(error) in _DAMAGE_CODES or (_code(error) is None and type(error) is sqlite3.OperationalError):
                raise tables.DamagedError from error
            raise

    def _connect(self, write: bool) -> sqlite3.Connection:
        """A connection in a transaction, to a database with this format's tables."""
        place = self.path if self.path.exists() else ":memory:"
        db = sqlite3.connect(place, timeout=_LOCK_WAIT_SECONDS, isolation_level=None)
        try:
            db.execute("PRAGMA secure_delete = ON")
            db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            ((application, version),) = db.execute("SELECT * FROM pragma_application_id, pragma_user_version")
            if version > tables.FORMAT_VERSION and application == tables.APPLICATION_ID:
                raise StoreError(
                    message("{path} is from a newer release and was left untouched. Update the app.", path=self.path)
                )
            if application == tables.APPLICATION_ID and version > 0:
                if write and version < tables.FORMAT_VERSION:
                    tables.upgrade(db)
                return db
            if db.execute("SELECT 1 FROM sqlite_master").fetchone() or (self.path.exists() and self._backup.exists()):
                raise tables.DamagedError
            if not write:  # Reading leaves no file behind.
                db.close()
                db = sqlite3.connect(":memory:", isolation_level=None)
                db.execute("BEGIN")
            tables.create(db)
        except BaseException:
            db.close()
            raise
        return db

    def _recover(self) -> None:
        kept = self.path.with_name(f"{FILE_NAME}.damaged-{time.time_ns()}")
        self.path.with_name(f"{FILE_NAME}-journal").unlink(missing_ok=True)
        self._revision = _OUT_OF_STEP
        if self._backup.exists():
            # There is a store at every moment, or another process would start a new one.
            shutil.copy(self.path, kept)
            self._backup.replace(self.path)
            self._backup_due = True
            outcome = message("The last good copy was restored.")
        else:
            self.path.rename(kept)
            outcome = message("There was no good copy, so learning starts afresh.")
        self.notify(
            message(
                "Your personal model was damaged. {outcome} The damaged file is kept as {path}.",
                outcome=outcome,
                path=kept,
            )
        )


def _code(error: Exception) -> int | None:
    """SQLite's primary result code."""
    code: int | None = getattr(error, "sqlite_errorcode", None)
    return None if code is None else code & 0xFF

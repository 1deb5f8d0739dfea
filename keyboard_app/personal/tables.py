"""The store's format: a profile as rows of an SQLite database."""

import sqlite3
import zlib
from collections.abc import Mapping, Sequence
from typing import cast

import numpy as np

from keyboard_app.personal.counts import Counts
from keyboard_app.personal.profile import Kind, Profile, Rule
from keyboard_app.personal.tally import Tally

FORMAT_VERSION = 2
APPLICATION_ID = int.from_bytes(b"KbdA")

# Counts are packed columns rather than a row each, so that millions of them load in milliseconds.
# A save rewrites only the small `fresh` tier, until that has grown enough to join the `settled` one.
_TABLES = {
    "counts": """language TEXT, tier TEXT, clock INTEGER, checksum INTEGER,
                 words BLOB, keys BLOB, counts BLOB, last BLOB, PRIMARY KEY (language, tier)""",
    "trust": "language TEXT, ngram_order INTEGER, value REAL, PRIMARY KEY (language, ngram_order)",
    "rules": "kind TEXT, word TEXT, text TEXT NOT NULL, PRIMARY KEY (kind, word)",
    "learned_texts": "digest TEXT PRIMARY KEY",
    "drafts": "window TEXT PRIMARY KEY, draft BLOB NOT NULL",
    "revision": "token TEXT NOT NULL, epoch TEXT NOT NULL, erasure TEXT NOT NULL",
}
_BLOBS = ("words", "keys", "counts", "last")
_COLUMN_TYPES = ("<i8", "<i4", "<i8")
_MAX_FRESH_ROWS = 8000


class DamagedError(Exception):
    """The file is not what this format says."""


def create(db: sqlite3.Connection) -> None:
    for name, columns in _TABLES.items():
        db.execute(f"CREATE TABLE {name} ({columns})")
    db.execute("INSERT INTO revision VALUES ('', '', '')")
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute(f"PRAGMA user_version = {FORMAT_VERSION}")


def upgrade(db: sqlite3.Connection) -> None:
    """Version 1 has the same tables. Its release cannot import the tokens of version 2, so it must leave them alone."""
    db.execute(f"PRAGMA user_version = {FORMAT_VERSION}")


def clear(db: sqlite3.Connection) -> None:
    for name in _TABLES.keys() - {"revision"}:
        db.execute(f"DELETE FROM {name}")
    renew_epoch(db)
    db.execute("UPDATE revision SET erasure = hex(randomblob(8))")


def copy_profile(db: sqlite3.Connection, target: sqlite3.Connection) -> None:
    create(target)
    renew_revision(target)
    for language, tier in db.execute("SELECT language, tier FROM counts").fetchall():
        write_counts(target, language, tier, read_counts(db, language, tier))
    for name in _TABLES.keys() - {"revision", "drafts", "counts"}:
        for row in db.execute(f"SELECT * FROM {name}"):
            target.execute(f"INSERT INTO {name} VALUES ({', '.join('?' * len(row))})", row)


def revision(db: sqlite3.Connection) -> str:
    """A token that changes whenever the profile does."""
    row = db.execute("SELECT token FROM revision").fetchone()
    if row is None:
        raise DamagedError
    return str(row[0])


def renew_revision(db: sqlite3.Connection) -> str:
    db.execute("UPDATE revision SET token = hex(randomblob(8))")
    return revision(db)


def epoch(db: sqlite3.Connection) -> str:
    """A token that changes whenever counts are settled or erased."""
    return str(db.execute("SELECT max(epoch) FROM revision").fetchone()[0])


def erasure(db: sqlite3.Connection) -> str:
    """A token that changes whenever everything is erased."""
    return str(db.execute("SELECT max(erasure) FROM revision").fetchone()[0])


def renew_epoch(db: sqlite3.Connection) -> None:
    db.execute("UPDATE revision SET epoch = hex(randomblob(8))")


def read(db: sqlite3.Connection) -> Profile:
    if db.execute("PRAGMA quick_check").fetchall() != [("ok",)]:
        raise DamagedError
    profile = Profile()
    try:
        for (language,) in db.execute("SELECT DISTINCT language FROM counts").fetchall():
            profile.counts[language] = read_counts(db, language, "settled")
            profile.counts[language].update(read_counts(db, language, "fresh"))
        for language, order, value in db.execute("SELECT * FROM trust"):
            profile.weight_log_odds[language, order] = float(value)
        profile.rules = {Rule(Kind(kind), word): text for kind, word, text in db.execute("SELECT * FROM rules")}
    except (TypeError, ValueError) as error:
        raise DamagedError from error
    profile.learned_texts = {digest for (digest,) in db.execute("SELECT * FROM learned_texts")}
    return profile


def add(db: sqlite3.Connection, changes: Profile) -> None:
    for language, counts in changes.counts.items():
        fresh = read_counts(db, language, "fresh")
        fresh.update(counts)
        write_counts(db, language, "fresh", fresh.tidied())
    db.executemany(
        "INSERT INTO trust VALUES (?, ?, ?) ON CONFLICT (language, ngram_order) DO UPDATE SET value = value + ?",
        ((*source, step, step) for source, step in changes.weight_log_odds.items()),
    )
    for rule, text in changes.rules.items():
        if text is None:
            db.execute("DELETE FROM rules WHERE kind = ? AND word = ?", rule)
        else:
            db.execute("REPLACE INTO rules VALUES (?, ?, ?)", (*rule, text))
    db.executemany("REPLACE INTO learned_texts VALUES (?)", ((digest,) for digest in sorted(changes.learned_texts)))


def unsettled(db: sqlite3.Connection) -> list[str]:
    """The languages whose fresh tier has grown large, or takes back what the settled one still shows."""
    languages = db.execute("SELECT language FROM counts WHERE tier = 'fresh'").fetchall()
    fresh = {language: read_counts(db, language, "fresh").tally() for (language,) in languages}
    return [language for language, tally in fresh.items() if tally.size > _MAX_FRESH_ROWS or (tally.counts < 0).any()]


def read_drafts(db: sqlite3.Connection) -> dict[str, bytes]:
    """Each window's draft, the latest first."""
    return dict(db.execute("SELECT * FROM drafts ORDER BY rowid DESC"))


def write_drafts(db: sqlite3.Connection, drafts: Mapping[str, bytes]) -> None:
    for window, draft in drafts.items():
        db.execute("DELETE FROM drafts WHERE window = ?", (window,))
        if draft:
            db.execute("INSERT INTO drafts VALUES (?, ?)", (window, draft))


# Blobs go through `blobopen`, which copies them without holding up other threads, as queries would.


def read_counts(db: sqlite3.Connection, language: str, tier: str) -> Counts:
    query = "SELECT rowid, clock, checksum FROM counts WHERE language = ? AND tier = ?"
    if (found := db.execute(query, (language, tier)).fetchone()) is None:
        return Counts()
    row, clock, checksum = found
    blobs = []
    for name in _BLOBS:
        with db.blobopen("counts", name, row, readonly=True) as blob:
            blobs.append(blob.read())
    if checksum != _checksum(clock, blobs):
        raise DamagedError
    words, *columns = blobs
    tally = Tally(*(np.frombuffer(column, kind) for column, kind in zip(columns, _COLUMN_TYPES, strict=True)))
    return Counts(words.decode().split("\n"), tally, clock)


def write_counts(db: sqlite3.Connection, language: str, tier: str, counts: Counts) -> None:
    tally = counts.tally().blurred(counts.clock)
    columns = (np.ascontiguousarray(column, kind) for column, kind in zip(tally, _COLUMN_TYPES, strict=True))
    blobs = [memoryview("\n".join(counts.words).encode()), *(column.data for column in columns)]
    values = (language, tier, counts.clock, _checksum(counts.clock, blobs), *(blob.nbytes for blob in blobs))
    row = db.execute(f"REPLACE INTO counts VALUES (?, ?, ?, ?{', zeroblob(?)' * len(blobs)})", values).lastrowid
    for name, data in zip(_BLOBS, blobs, strict=True):
        with db.blobopen("counts", name, cast(int, row)) as blob:
            blob.write(data)


def _checksum(clock: object, blobs: Sequence[bytes | memoryview]) -> int:
    """SQLite checks the structure of its pages, but not what is in them."""
    checksum = zlib.crc32(repr(clock).encode())
    for blob in blobs:
        checksum = zlib.crc32(blob, checksum)
    return checksum

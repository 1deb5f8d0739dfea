"""Faults, with real processes and files. KILLS=200 runs the long version of the first test."""

import os
import random
import shutil
import sqlite3
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from keyboard_app import Keyboard
from keyboard_app.errors import StoreError
from keyboard_app.personal.counts import Counts
from keyboard_app.personal.store import Store

FIXTURES = Path(__file__).parent / "formats"
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits and permissions")

WRITER = """
import random, sys, time
from keyboard_app import Keyboard
with Keyboard.open(sys.argv[1]) as keyboard:
    for number in range(1, int(sys.argv[3]) + 1):
        noise = " ".join("".join(random.choices("abcdefgh", k=3)) for _ in range(30))
        keyboard.learn(f"Ask {sys.argv[2]} {noise}.")
        print(number, time.time(), flush=True)
        time.sleep(0.005)
"""


def python(code, *arguments):
    return subprocess.Popen([sys.executable, "-c", code, *map(str, arguments)], stdout=subprocess.PIPE, text=True)


def reopen(data_dir):
    """Each word's uses, and the notices given on opening."""
    notices = []
    with Keyboard.open(data_dir, on_notice=notices.append) as keyboard:
        return {entry.text: entry.uses for entry in keyboard.words()}, notices


@pytest.fixture
def store(keyboard, data_dir):
    keyboard.learn("Ask Zorvat about it.")
    keyboard.close()
    return data_dir / "personal.sqlite3"


def test_a_kill_loses_nothing_older_than_two_seconds(data_dir):
    generator = random.Random(0)
    kept = 0
    for kill in range(int(os.environ.get("KILLS", 3))):
        with python(WRITER, data_dir, "Zorvat", 10**6) as writer:
            lines = [writer.stdout.readline()]
            assert lines[0], "the writer did not start"
            time.sleep(generator.uniform(0, 1) + (2 if kill % 2 else 0))
            writer.kill()
            killed = time.time()
            lines += writer.stdout.readlines()
        old = sum(float(line.split()[1]) < killed - 2 for line in lines if line.endswith("\n"))
        words, notices = reopen(data_dir)
        assert notices == []
        assert kept + old <= words.get("Zorvat", 0) <= kept + len(lines) + 1
        kept = words.get("Zorvat", 0)


def test_two_writers_at_once_lose_nothing(data_dir):
    writers = [python(WRITER, data_dir, name, 250) for name in ("Zorvat", "Blixt")]
    assert [(writer.communicate(), writer.returncode)[1] for writer in writers] == [0, 0]
    words, _ = reopen(data_dir)
    assert (words["Zorvat"], words["Blixt"], words["ask"]) == (250, 250, 500)


def test_what_is_saved_while_the_store_is_being_settled_is_kept(keyboard, data_dir, tmp_path, monkeypatch):
    within_limits = Counts.within_limits

    def meanwhile(counts):
        monkeypatch.undo()
        keyboard.unlearn("Ask Quornby.")
        keyboard.learn("Ask Zorvat.")
        keyboard.sync()
        return within_limits(counts)

    keyboard.learn("Ask Zorvat. Ask Quornby.")
    (tmp_path / "long.txt").write_text("Ask Blixt. " * 100)
    monkeypatch.setattr(Counts, "within_limits", meanwhile)
    keyboard.learn_files([tmp_path / "long.txt"])
    keyboard.close()
    assert reopen(data_dir) == ({"ask": 102, "Blixt": 100, "Zorvat": 2}, [])


def test_one_keyboard_takes_in_what_another_learned_and_erased(keyboard, offered, data_dir):
    with Keyboard.open(data_dir) as other:
        other.learn("Ask Zorvat.")
        other.sync()
        keyboard.sync()
        assert "Zorvat" in offered("Zor")
        other.erase()
        keyboard.sync()
        assert "Zorvat" not in offered("Zor")


DAMAGE = {
    "truncated": lambda data: data[: len(data) // 2],
    "emptied": lambda data: b"",
    "garbage": lambda data: random.Random(0).randbytes(len(data)),
    "schema": lambda data: data.replace(b"CREATE TABLE counts", b"CR\xc5ATE TABLE counts"),
    "one letter": lambda data: data.replace(b"zorvat", b"zorvax"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_store_is_kept_and_the_last_good_copy_restored(store, data_dir, damage):
    for _ in range(2):
        damaged = DAMAGE[damage](store.read_bytes())
        store.write_bytes(damaged)
        words, (notice,) = reopen(data_dir)
        assert words["Zorvat"] == 1
        assert "last good copy was restored" in notice
        assert Path(notice.rpartition(" kept as ")[2].removesuffix(".")).read_bytes() == damaged
    assert reopen(data_dir) == (words, [])


def test_with_no_good_copy_learning_starts_afresh(store, data_dir):
    for path in list(data_dir.iterdir()):
        path.write_bytes(b"garbage" * 1000)
    words, notices = reopen(data_dir)
    assert words == {}
    assert "starts afresh" in notices[-1]


def test_a_store_from_a_newer_release_is_left_untouched(store, data_dir):
    with closing(sqlite3.connect(store)) as db:
        db.execute("PRAGMA user_version = 999")
    before = {path: path.read_bytes() for path in data_dir.iterdir()}
    notices = []
    keyboard = Keyboard.open(data_dir, on_notice=notices.append)
    keyboard.learn("Ask Blixt.")
    assert keyboard.suggest("Blix")[0].text == "Blixt"
    for refused in (lambda: keyboard.export_words(data_dir / "would-be-empty.jsonl"), keyboard.close):
        with pytest.raises(StoreError, match="newer release"):
            refused()
    assert len(notices) == 1
    assert {path: path.read_bytes() for path in data_dir.iterdir()} == before


TROUBLE = """
import os, resource, signal, sys, time
from keyboard_app import Keyboard
folder, trouble = sys.argv[1:]
notices = []
os.chdir(folder)
keyboard = Keyboard.open(folder, on_notice=notices.append)
keyboard.suggest("Blix Blix")
if trouble == "full":
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, limits[1]))
else:
    os.chmod(folder, 0o500)
    if os.getuid() == 0:  # Permissions do not stop root.
        os.seteuid(65534)
keyboard.learn("Ask Blixt.")
while not notices:
    time.sleep(0.05)
keyboard.learn("Ask Blixt.")
time.sleep(1.5)
print(len(notices), keyboard.suggest("Blix")[0].text)
if trouble == "full":
    resource.setrlimit(resource.RLIMIT_FSIZE, limits)
else:
    os.seteuid(os.getuid())
    os.chmod(folder, 0o700)
while not keyboard.is_saving:
    time.sleep(0.05)
sys.stdout.flush()
os._exit(0)
"""


@posix_only
@pytest.mark.parametrize("trouble", ["full", "read-only"])
def test_words_wait_in_memory_with_one_notice_until_they_can_be_saved(store, data_dir, trouble):
    with python(TROUBLE, data_dir, trouble) as process:
        try:
            assert process.communicate(timeout=60)[0] == "1 Blixt\n"
        finally:
            process.kill()
    words, notices = reopen(data_dir)
    assert (words["Zorvat"], words["Blixt"], notices) == (1, 2, [])


def test_erasing_leaves_no_word_in_any_file(store, data_dir, on_disk):
    shutil.copy(store, data_dir / "personal.sqlite3.damaged-1")
    with Keyboard.open(data_dir) as keyboard:
        keyboard.learn("Ask Blixt. " * 5000)
        keyboard.forget("Quornby")
        keyboard.keep_draft("window", lambda: b"Thessaly")
        keyboard.sync()
        keyboard.learn("Unsaved Plumtree.")
        keyboard.erase()
        assert keyboard.words() == []
    assert not any(map(on_disk, ["zorvat", "blixt", "quornby", "thessaly", "plumtree"]))


def test_asking_leaves_no_file_behind(keyboard, data_dir):
    keyboard.suggest("Hello")
    keyboard.close()
    assert not data_dir.exists()


@pytest.mark.parametrize("name", sorted(path.name for path in FIXTURES.iterdir() if path.suffix != ".ini"))
def test_every_released_format_opens_whole(data_dir, name):
    if name.endswith(".jsonl"):
        with Keyboard.open(data_dir) as keyboard:
            keyboard.import_words(FIXTURES / name)
    else:
        data_dir.mkdir()
        shutil.copy(FIXTURES / name, data_dir / "personal.sqlite3")
    with Keyboard.open(data_dir, on_notice=pytest.fail) as keyboard:
        listed = {entry.text: (entry.uses, entry.kind, entry.stands_for) for entry in keyboard.words()}
        assert listed["Zorvat"] == (2, None, "")
        assert listed["Blixt"] == (0, "added", "")
        assert listed["tomorrow"] == (0, "forgotten", "")
        assert listed["omw"] == (0, "shortcut", "on my way")
        assert keyboard.suggest("See you at the ")[0].text == "allotment"
        if "-2." in name:
            assert [listed[word][0] for word in ("follow-up", "🙏", "AT&T")] == [3, 3, 0]
            assert (keyboard.phrase("Do book "), keyboard.suggest("Regards,\n")[0].text) == ("a follow-up", "Fiona")


def test_keyboards_that_find_the_same_damage_at_once_keep_the_good_copy(store, data_dir):
    for _ in range(15):
        store.write_bytes(DAMAGE["garbage"](store.read_bytes()))
        together = threading.Barrier(3)

        def load(together=together):
            together.wait()
            return Store(data_dir, lambda notice: None).load_if_changed()

        with ThreadPoolExecutor(3) as pool:
            loads = [pool.submit(load) for _ in range(3)]
        assert [each.result().counts["en"].uses("zorvat") for each in loads] == [1, 1, 1]
        with Keyboard.open(data_dir) as keyboard:
            keyboard.learn("A change renews the backup.")

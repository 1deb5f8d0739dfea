import os
import subprocess
import sys
import textwrap

import pytest

from keyboard_app.installation import error_log

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="moves the log with an XDG variable")

BREAK = """
import sys, threading
from keyboard_app import Keyboard
from keyboard_app.cli import main

def fail(*arguments, **options):
    try:
        {}["Zorvat"]
    except KeyError as error:
        error.add_note("Zorvat")
        raise ExceptionGroup("Zorvat", [ValueError("Zorvat")]) from error
"""

CLOSE_THE_DIALOG = """
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from keyboard_app.gui.startup import error_dialog

def shown(dialog, event):
    print(dialog.text(), dialog.informativeText())
    QTimer.singleShot(0, lambda: (dialog.accept(), QApplication.closeAllWindows()))

error_dialog.ErrorDialog.showEvent = shown
"""


@pytest.fixture
def log(tmp_path):
    return tmp_path / "state/keyboard-app/log/errors.log"


@pytest.fixture
def run(tmp_path, data_dir):
    def run(script, *arguments):
        program = f"{BREAK}\n{textwrap.dedent(script)}\nsys.exit(main())"
        command = [sys.executable, "-c", program, "--data-dir", data_dir, *arguments]
        environment = os.environ | {"XDG_STATE_HOME": str(tmp_path / "state")}
        result = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)
        assert "Zorvat" not in result.stdout + result.stderr
        return result

    return run


def assert_has_places_and_no_text(log):
    text = log.read_text()
    assert all(part in text for part in ("ExceptionGroup", "KeyError", "ValueError", "in fail"))
    assert "Zorvat" not in text
    assert log.stat().st_mode & 0o077 == 0


def test_a_command_says_one_line(run, log):
    result = run("Keyboard.suggest = fail", "suggest", "Zorvat")
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert str(log) in result.stderr
    assert_has_places_and_no_text(log)


@pytest.mark.parametrize(
    "trouble",
    ["(thread := threading.Thread(target=fail)).start() or thread.join()", "type('Dying', (), {'__del__': fail})()"],
)
def test_errors_beside_the_main_work_are_logged_once(run, log, trouble):
    run(f"def trouble(): {trouble}\nKeyboard.suggest = lambda *_: trouble() or trouble() or []", "suggest", "a")
    assert_has_places_and_no_text(log)
    assert log.read_text().count("ExceptionGroup") == 1


@pytest.mark.parametrize(
    ("trouble", "status"),
    [
        ("Keyboard.suggest = fail", 0),
        ("from keyboard_app.gui.frame.window import Window; Window.paintEvent = fail", 0),
        ("from keyboard_app.gui.frame.window import Window; Window.__init__ = fail", 1),
    ],
)
def test_the_window_shows_a_dialog(run, log, trouble, status):
    result = run(f"{CLOSE_THE_DIALOG}\n{trouble}")
    assert result.returncode == status
    assert str(log) in result.stdout
    assert_has_places_and_no_text(log)


def test_a_users_mistake_is_not_logged(run, log):
    assert run("", "learn", "absent.txt").returncode == 1
    assert not log.exists()


def test_a_full_log_starts_anew(run, log):
    log.parent.mkdir(parents=True)
    log.write_text("x" * (error_log.MAX_BYTES + 1))
    run("Keyboard.suggest = fail", "suggest", "a")
    assert log.stat().st_size < error_log.MAX_BYTES


def test_a_log_that_cannot_be_written_is_no_second_error(run, tmp_path):
    (tmp_path / "state").touch()
    assert run("Keyboard.suggest = fail", "suggest", "a").stderr.endswith("could not be saved.\n")

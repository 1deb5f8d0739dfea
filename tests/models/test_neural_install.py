"""Getting the model, against a stand-in for the hub on this machine."""

import os
import subprocess
import sys
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from keyboard_app import Keyboard, KeyboardError
from keyboard_app.models.neural import release
from keyboard_app.models.neural.install import install

INSTALL = """
import pathlib, sys
from keyboard_app import KeyboardError, paths
from keyboard_app.models.neural.install import install
paths.cache_dir = lambda: pathlib.Path(sys.argv[1])

def progress(done):
    if done > 0 and sys.argv[2] == "cancel":
        raise LookupError("cancelled")

try:
    install(None, progress)
except (KeyboardError, LookupError) as error:
    print(error)
"""


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr("keyboard_app.paths.cache_dir", lambda: tmp_path / "cache")
    return tmp_path / "cache"


@pytest.mark.parametrize(
    ("case", "said"),
    [("cancel", "cancelled"), ("tampered", "wrong checksum"), ("flaky", "wrong checksum"), ("gone", "Cannot download")],
)
def test_a_download_that_goes_wrong_says_why_and_installs_nothing(cache, tmp_path, case, said):
    requests = []

    class Hub(BaseHTTPRequestHandler):
        def do_HEAD(self):
            requests.append(self.path)
            start = int(self.headers.get("Range", "bytes=0-").removeprefix("bytes=").removesuffix("-"))
            self.left = (2_000_000 if release.TOKENIZER.name in self.path else 5) - start
            self.send_response(404 if case == "gone" else 206 if start else 200)
            for header in {"X-Repo-Commit": release.REVISION, "ETag": '"abc"', "Content-Length": self.left}.items():
                self.send_header(*header)
            self.end_headers()

        def do_GET(self):
            self.do_HEAD()
            # A flaky line drops after each megabyte, so the checksum is reached only by resuming.
            with suppress(ConnectionError):
                self.wfile.write(bytes(min(self.left, 1_100_000) if case == "flaky" else self.left))

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as hub:
        threading.Thread(target=hub.serve_forever).start()
        own = {"HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}", "HF_HOME": str(tmp_path), "NO_PROXY": "127.0.0.1"}
        try:
            command = [sys.executable, "-c", INSTALL, cache, case]
            result = subprocess.run(command, env=os.environ | own, capture_output=True, text=True, timeout=120)
        finally:
            hub.shutdown()
    assert said in result.stdout, result.stderr
    assert not release.is_installed()
    assert all(path.startswith(f"/{release.REPOSITORY}/resolve/{release.REVISION}/") for path in requests), requests


def test_a_folder_without_the_model_is_refused(cache, tmp_path):
    with pytest.raises(KeyboardError, match=r"has no tokenizer\.json"):
        install(tmp_path)


def test_a_missing_or_damaged_model_raises_and_names_the_fix(cache):
    with pytest.raises(KeyboardError, match=r"not installed.*get-model"):
        Keyboard.open(model="neural", guest=True)
    release.folder().mkdir(parents=True)
    (release.folder() / release.CHECKSUMS).write_text("{}")
    with pytest.raises(KeyboardError, match=r"damaged.*get-model"):
        Keyboard.open(model="neural", guest=True)

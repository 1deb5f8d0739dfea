import threading
from dataclasses import replace

import pytest

from keyboard_app.errors import ModelError


class HeldNetwork:
    """A slow machine's network: it answers when it is let go, and is sure of one word."""

    def __init__(self, vocabulary):
        self.go = threading.Event()
        self.fails = False
        self._word = vocabulary.id("zebra")
        self._read = set()

    def has_read(self, text):
        return text in self._read

    def blend(self, text, starts_sentence, counted):
        self.go.wait(20)
        if self.fails:
            raise ModelError("It broke.")
        self._read.add(text)
        blend = counted * 0.45
        blend[self._word] += 0.55
        return blend


@pytest.fixture
def network(user):
    model = user.keyboard.predictor.model
    held = HeldNetwork(model.ngrams.vocabulary)
    user.keyboard.use(replace(model, network=held))
    yield held
    held.go.set()


def test_the_trigram_shows_first_and_a_key_on_its_way_gets_what_was_shown(user, network, qtbot):
    user.type("I saw a ")
    first = user.words()[0]
    assert first != "zebra"
    qtbot.wait(200)
    network.go.set()
    qtbot.waitUntil(lambda: user.page.bar.words()[0] == "zebra")
    user.press("Tab")
    assert user.text == f"I saw a {first} |"
    qtbot.waitUntil(lambda: user.page.bar.words()[0] == "zebra")
    qtbot.wait(400)
    user.press("Tab")
    assert user.text == f"I saw a {first} zebra |"


def test_the_trigram_carries_on_when_the_network_fails(user, network, qtbot):
    network.fails = True
    network.go.set()
    user.type("See you tomo")
    qtbot.waitUntil(lambda: user.keyboard.predictor.model.network is None)
    assert "It broke." in user.window.notice.message.text()
    assert user.words()[0] == "tomorrow"


def test_a_switch_takes_effect_keeps_what_was_learned_and_is_remembered(start):
    user = start()
    user.type("Ask Zorvat. ")
    user.window.model_switch.choose("bigram")
    assert user.keyboard.predictor.model.ngrams.order == 2
    user.type("Zor")
    assert user.words()[0] == "Zorvat"
    user.quit()
    assert start().window.model_switch.currentText() == "Word pairs (bigram)"


def test_the_size_is_stated_before_a_download(user, tmp_path, monkeypatch):
    monkeypatch.setattr("keyboard_app.paths.cache_dir", lambda: tmp_path)
    with user.answering("Cancel") as asked:
        user.window.model_switch.choose("neural")
    assert "271 MB" in asked[0]
    assert user.window.model_switch.currentText() == "Word triples (trigram)"


def test_the_real_neural_model_knows_the_subject(user, neural_model, qtbot):
    user.window.model_switch.choose("neural")
    user.type("The capital of France is ")
    qtbot.waitUntil(lambda: "Paris" in user.page.bar.words(), timeout=60_000)


def test_a_correction_looks_different_and_waits_to_be_taken(user):
    user.type("Thanks alot")
    assert user.words()[0] == "a lot"
    assert "correction" in user.page.bar.buttons[0].accessibleDescription()
    user.type(" and alot")
    user.accept("a lot")
    assert user.text == "Thanks alot and a lot |"


def test_a_phrase_is_taken_with_the_right_arrow_and_can_be_turned_off(user, qtbot):
    user.keyboard.learn("Kind regards from Zorvat. " * 40)
    user.type("Kind regards f")
    qtbot.waitUntil(lambda: user.editor.phrase == "rom Zorvat")
    assert user.text == "Kind regards f|"
    user.press("Right")
    assert user.text == "Kind regards from Zorvat |"
    user.press("Ctrl+Z")
    user.choose("Suggest whole phrases")
    user.wait()
    qtbot.wait(50)
    assert (user.text, user.editor.phrase) == ("Kind regards f|", "")

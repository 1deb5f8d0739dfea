"""Random typing, clicks, accepts, undos, pastes and switches, beside a plain account of what they imply."""

import random

import pytest

from keyboard_app import Keyboard
from keyboard_app.text import edits
from keyboard_app.text.sentences import sentence_spans
from keyboard_app.text.words import MASK

PIECES = ["the ", "Zorvat ", "ask", "to", " ", " ", ". ", "! ", ", ", "\n", "é", "😀", "3.14 "]


class Account:
    """The text, and beside each character whether the writer wrote it."""

    def __init__(self, user, generator):
        self.user, self.generator = user, generator
        self.text, self.own, self.cursor = "", "", 0
        self.after_space = False
        self.earlier = [("", "")]
        self.sent = []

    def edit(self, edit, own=True):
        start, end = self.cursor - len(edit.before), self.cursor + len(edit.after)
        masked = "".join(each if own or each.isspace() else MASK for each in edit.text)
        self.text = self.text[:start] + edit.text + self.text[end:]
        self.own = self.own[:start] + masked + self.own[end:]
        self.cursor, self.after_space = start + len(edit.text), False
        self.earlier.append((self.text, self.own))

    def line(self):
        return self.text[: self.cursor].rpartition("\n")[2]

    def type(self):
        for key in self.generator.choice(PIECES):
            swap = edits.type_after_added_space(self.line(), key) if self.after_space else None
            self.edit(swap or edits.Edit("", "", key))
            self.after_space = bool(swap and swap.adds_space)
            self.user.type(key)

    def backspace(self):
        if self.cursor:
            self.edit(edits.Edit(self.text[self.cursor - 1], "", ""))
            self.user.press("Backspace")

    def click(self):
        place = self.generator.randint(0, len(self.text))
        if place != self.cursor:
            self.cursor, self.after_space = place, False
            self.user.move_to(len(self.text[:place].encode("utf-16-le")) // 2)

    def accept(self):
        self.user.wait()
        if offer := self.user.page.bar.buttons[0].suggestion:
            edit = edits.accept(self.line(), self.text[self.cursor :], offer.text, offer.replaces)
            self.edit(edit)
            self.after_space = edit.adds_space
            self.user.press("Tab")

    def paste(self):
        text = self.generator.choice(["Blixt ", "Quorn.\nQuorn", "😀"])
        self.edit(edits.Edit("", "", text), own=False)
        self.user.paste(text)

    def undo(self):
        if self.user.editor.document().isUndoAvailable():
            self.user.press("Ctrl+Z")
            self.earlier.pop()
            while self.earlier[-1][0] != self.user.editor.text():  # Qt joins a run of typing into one step.
                self.earlier.pop()
            self.text, self.own = self.earlier[-1]
            self.cursor, self.after_space = self.user.text.index("|"), False

    def switch_model(self):
        self.user.window.model_switch.choose(self.generator.choice(["bigram", "ngram"]))

    def write_chinese(self):
        self.user.window.language_switch.click()
        self.user.type("nihao")
        self.edit(edits.Edit("", "", self.user.words()[0]))
        self.user.type(" ")
        self.user.window.language_switch.click()

    def send(self):
        if self.text.strip(" "):
            self.sent += [self.own[start:end] for start, end in sentence_spans(self.text)]
            self.user.press("Ctrl+Return")
            self.user.editor.document().clearUndoRedoStacks()
            self.text, self.own, self.cursor, self.after_space, self.earlier = "", "", 0, False, [("", "")]


@pytest.mark.parametrize("seed", [1, 2, 3, 8, 28, 39, 41])
def test_the_text_and_what_is_learned_follow_from_the_actions(user, seed):
    generator = random.Random(seed)
    account = Account(user, generator)
    weights = {
        "type": 20,
        "backspace": 4,
        "click": 4,
        "accept": 6,
        "paste": 2,
        "undo": 3,
        "switch_model": 0.5,
        "send": 0.5,
    }
    weights["write_chinese"] = 0.7
    for _ in range(250):
        getattr(account, generator.choices([*weights], [*weights.values()])[0])()
        assert user.text == f"{account.text[: account.cursor]}|{account.text[account.cursor :]}"
    account.send()
    with Keyboard.open(guest=True, language="zh") as told:
        told.use("ngram", "en")
        told.learn("\n".join(account.sent))
        assert {each.key: each.uses for each in user.keyboard.words()} == {each.key: each.uses for each in told.words()}

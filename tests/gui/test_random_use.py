"""Random typing, clicks, accepts, undos, pastes and switches, beside an oracle that uses none of the product's code."""

import random
import re
from collections import Counter

import pytest

PIECES = ["the ", "Zorvat ", "ask", "to", " ", " ", ". ", "! ", ", ", "\n", "é", "😀", "3.14 "]
WORD = r"[^\W\d_]+(?:'[^\W\d_]+)*'?"
RUN = r"\w(?:\w|'(?=[^\W\d])|(?<=\d)[.,](?=\d))*"
LEARNABLE = re.compile(rf"[.,'😀]*{WORD}(?:(?:,|\.\.+){WORD})*[.,!'😀]*|[.,!'😀]+")
LIKE_A_PASSWORD = re.compile(r"[a-zé][A-Z]\w*[a-zé][A-Z]|[A-Z][a-zé][A-Z]{2}[a-zé]")
NOT_OWN = "#"


def without_spaces(text):
    return text.replace(" ", "")


class Oracle:
    """Knows every character and who wrote it. Only after an accept may the keyboard move a space, and only one."""

    def __init__(self, user, generator):
        self.user, self.generator = user, generator
        self.sent = []
        self.start_over()

    def start_over(self):
        self.before = self.after = self.own = ""
        self.earlier = [("", "")]
        self.may_move_space = self.next_word_is_apart = False

    def expect(self, before, after, new, *, spaces=(0,), own=True):
        """The text is now `before`, `new` and `after`, give or take so many spaces."""
        text, expected = self.user.editor.text(), before + new + after
        assert without_spaces(text) == without_spaces(expected)
        assert text.count(" ") - expected.count(" ") in spaces
        if spaces == (0,):
            assert self.user.text == f"{before}{new}|{after}"
        head, tail = len(without_spaces(before)), len(self.own) - len(without_spaces(after))
        self.own = self.own[:head] + without_spaces(new if own else re.sub(r"\S", NOT_OWN, new)) + self.own[tail:]
        self.earlier.append((text, self.own))
        self.look()

    def look(self):
        self.before, self.after = self.user.text.split("|")

    def type(self):
        for key in self.generator.choice(PIECES):
            self.user.type(key)
            self.expect(self.before, self.after, key, spaces=(-1, 0) if self.may_move_space else (0,))
            self.may_move_space &= not key.isspace()
            self.next_word_is_apart |= key.isspace()

    def backspace(self):
        if self.before:
            self.user.press("Backspace")
            self.expect(self.before[:-1], self.after, "")

    def click(self):
        text = self.before + self.after
        if (place := self.generator.randint(0, len(text))) != len(self.before):
            self.user.move_to(len(text[:place].encode("utf-16-le")) // 2)
            self.look()
            self.may_move_space, self.next_word_is_apart = False, self.before[-1:].isspace()

    def accept(self):
        self.user.wait()
        if offer := self.user.page.bar.buttons[0].suggestion:
            typed = found[0] if offer.replaces and (found := re.search(rf"{RUN}'?\Z", self.before)) else ""
            rest = offer.replaces.removeprefix(typed)
            assert offer.replaces.startswith(typed)
            assert self.after.startswith(rest)
            assert not rest or (typed and re.fullmatch(rf"'?{RUN}", rest) and not self.next_word_is_apart)
            self.user.press("Tab")
            self.expect(self.before.removesuffix(typed), self.after[len(rest) :], offer.text, spaces=(0, 1, 2))
            assert not re.match(r"\w\w", self.before[-1] + self.after)
            self.may_move_space = True

    def paste(self):
        text = self.generator.choice(["Blixt ", "Quorn.\nQuorn", "😀"])
        self.user.paste(text)
        self.expect(self.before, self.after, text, own=False)
        self.may_move_space = False

    def undo(self):
        if self.user.editor.document().isUndoAvailable():
            self.user.press("Ctrl+Z")
            self.earlier.pop()
            while self.earlier[-1][0] != self.user.editor.text():  # Qt joins a run of typing into one step.
                self.earlier.pop()
            self.own = self.earlier[-1][1]
            self.may_move_space = self.next_word_is_apart = False
            self.look()

    def switch_model(self):
        self.user.window.model_switch.choose(self.generator.choice(["bigram", "ngram"]))

    def write_chinese(self):
        self.user.window.language_switch.click()
        self.user.type("nihao ")
        self.user.wait()
        self.user.window.language_switch.click()
        self.expect(self.before, self.after, "你好")
        self.user.press("Ctrl+Z")  # Only the language can tell its words apart.
        self.earlier.pop()
        self.own, self.may_move_space = self.earlier[-1][1], False
        self.look()

    def send(self):
        if (text := self.before + self.after).strip(" "):
            own = iter(self.own)
            self.sent.append("".join(each if each == " " else next(own) for each in text))
            self.user.press("Ctrl+Return")
            self.user.editor.document().clearUndoRedoStacks()
            self.start_over()

    def learned(self, *, surely):
        """A word that is alone in its sentence is learned only if the model knows it."""
        sentences = re.split(r"[.!]'* |\n", "\n".join(self.sent))
        chunks = [
            chunk for each in sentences if not (surely and len(re.findall(WORD, each)) < 2) for chunk in each.split()
        ]
        chunks = [each for each in chunks if LEARNABLE.fullmatch(each) and not LIKE_A_PASSWORD.search(each)]
        return Counter(word.lower().rstrip("'") for chunk in chunks for word in re.findall(f"{WORD}|😀", chunk))


WEIGHTS = {"type": 20, "backspace": 4, "click": 4, "accept": 6, "paste": 2, "undo": 3}
WEIGHTS |= {"switch_model": 0.5, "send": 0.5, "write_chinese": 0.7}


@pytest.mark.parametrize("seed", range(8))
def test_the_text_and_what_is_learned_follow_from_the_actions(user, seed):
    generator = random.Random(seed)
    oracle = Oracle(user, generator)
    for name in generator.choices([*WEIGHTS], [*WEIGHTS.values()], k=250):
        getattr(oracle, name)()
    oracle.send()
    learned = Counter({each.key: each.uses for each in user.keyboard.words()})
    assert oracle.learned(surely=True) <= learned <= oracle.learned(surely=False)

"""Set phrases and sign-offs."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from keyboard_app import Keyboard

SENTENCES = [
    ("Please do not ", "hesitate to contact me"),
    ("Let me know ", "if you have any questions"),
    ("I am going ", "to see Zorvat on Monday, if I can"),
    ("Please note: ", "the office is shut on Fridays"),
    ("We will send ", "a follow-up note when it's done"),
]
OPENINGS = ["Please do not", "I do not", "Let me know if", "Tell me if you", "I am going to", "We will", "Do you have"]
WORDS = ["know", "want", "to", "see", "you", "the", "have", "any", "go", "send", "a", "contact", "it", "on", "me"]
LETTER = "Dear Tom,\nThe parcel came today. I will open it later.\n"


def history(sentences):
    generator = random.Random(0)
    made = (f"{generator.choice(OPENINGS)} {' '.join(generator.sample(WORDS, 7))}." for _ in range(sentences))
    return "\n".join(made)


def rows(keyboard):
    return sum(counts.tally().size for counts in keyboard.learner.personal.profile.counts.values())


@pytest.fixture(params=["learn", "one text", "files", "box"])
def write_three_times(request, keyboard, tmp_path):
    def write(text):
        if request.param == "one text":
            keyboard.learn(f"{text}\n" * 3)
            return
        for number in range(3):
            if request.param == "learn":
                keyboard.learn(text)
            elif request.param == "files":
                other = f"Letter {['one', 'two', 'three'][number]} has come."
                (tmp_path / "letter.txt").write_text(f"{other} {text}", "utf-8", newline="")
                keyboard.learn_files([tmp_path / "letter.txt"])
            else:
                box = keyboard.box()
                box.type(text.replace("\r\n", "\n").replace("\r", "\n"))
                box.finish()

    return write


@pytest.mark.parametrize("earlier", [0, 150])
def test_a_sentence_written_three_times_shows_its_rest(keyboard, write_three_times, earlier):
    keyboard.learn(history(earlier))
    for opening, rest in SENTENCES:
        write_three_times(f"{opening}{rest}.")
    for opening, rest in SENTENCES:
        assert keyboard.phrase(f"Hello. {opening}") == keyboard.box(opening).phrase == rest
        assert keyboard.phrase(opening + rest[:1]) == rest[1:]
        assert not keyboard.phrase(f"{opening}x")


def test_it_does_with_the_neural_model(keyboard, neural_model):
    keyboard.use(neural_model)
    keyboard.learn("Please do not hesitate to contact me. " * 3)
    assert keyboard.phrase("Please do not ") == "hesitate to contact me"


def test_twice_is_no_habit_and_nor_is_a_sentence_that_was_fixed_again_and_again(keyboard):
    keyboard.learn("Please do not feed the purple goat.")
    for _ in range(4):
        keyboard.learn("Please do not feed the purple goat.")
        assert "goat" not in keyboard.phrase("Please do not ")
        keyboard.unlearn("Please do not feed the purple goat.")


def test_rivals_show_only_what_they_share(keyboard):
    keyboard.learn("Please do not feed the purple goat today. Please do not feed the old horse hay. " * 3)
    assert keyboard.phrase("Please do not ") == "feed the"
    assert keyboard.phrase("Please do not feed the o") == "ld horse hay"


@pytest.mark.parametrize("word", ["Zorvat", "shit", "Xk7!plum", "555", "ann@example.org", "; then"])
def test_a_phrase_stops_at_what_may_not_be_offered(keyboard, word):
    keyboard.learn(f"Please do not tell old {word} about it. " * 3)
    keyboard.forget("Zorvat")
    assert keyboard.phrase("Please do not ") == "tell old"


@pytest.mark.parametrize("sign_off", ["Kind regards,\n", "Cheers\r\n\r\n", "Many thanks!\r"])
def test_a_name_is_first_after_its_sign_off_only(keyboard, offered, write_three_times, sign_off):
    keyboard.learn(history(150))
    write_three_times(f"{LETTER}{sign_off}Fiona")
    words = sign_off.strip(",!\r\n")
    for end in (",\n", "\n", ",\r\n\r\n", "\u2028"):
        assert offered(f"{LETTER}{words}{end}")[0] == "Fiona"
    assert keyboard.box(f"{words},\n").suggestions[0].text == "Fiona"
    assert "Fiona" not in [offered("Dear Tom,\n")[0], offered(f"{words}. ")[0]]


def test_an_emoji_follows_the_end_mark_that_it_was_used_after(keyboard, offered, write_three_times):
    keyboard.learn(history(150))
    write_three_times("Thanks! 🙏")
    assert "🙏" in offered("Thanks! ")
    assert "🙏" not in offered("It rained. ")


def test_habits_survive_a_restart_and_an_export(keyboard, data_dir, tmp_path):
    keyboard.learn("Please do not feed the goat, or 7 hens.\nKind regards,\nFiona\n" * 3)
    keyboard.export_words(tmp_path / "export")
    keyboard.close()
    with Keyboard.open(data_dir) as again, Keyboard.open(guest=True) as other:
        other.import_words(tmp_path / "export")
        for each in (again, other):
            assert each.phrase("Please do not ") == "feed the goat, or"
            assert each.suggest("Kind regards,\n")[0].text == "Fiona"
            assert all(entry.key.isalpha() for entry in each.words())


@pytest.mark.parametrize(
    ("line", "word"), [("Ask Zorvat about it,", "zorvat"), ("So Zorvat,", "zorvat"), ("Blixt", "blixt")]
)
def test_a_line_that_is_unlearned_alone_leaves_no_trace(keyboard, on_disk, line, word):
    other = "So Zorvat,\nBlixt\n" if line.startswith(("So", "Blixt")) else f"{line}\nBlixt\n"
    keyboard.learn(other * 3)
    keyboard.sync()
    for _ in range(3):
        keyboard.unlearn(line)
    keyboard.close()
    assert not on_disk(word)


@pytest.mark.parametrize("above", ["pasted", "private", "Password:\nZorvat\n", "zorvat\n", "pw: zorvat\n"])
def test_a_line_that_is_not_learned_leads_to_nothing(keyboard, on_disk, above):
    box = keyboard.box("Yours Zorvat,\n" if above == "pasted" else "")
    keyboard.private = above == "private"
    box.type({"pasted": "", "private": "Yours Zorvat,\n"}.get(above, above))
    keyboard.private = False
    box.type("Fiona\n")
    if "\n" in above:
        keyboard.learn(f"{above}Fiona")
    keyboard.close()
    assert on_disk("fiona")
    assert not on_disk("zorvat")


def test_a_name_that_is_deleted_no_longer_follows_its_sign_off(keyboard, offered):
    keyboard.learn("Fiona is here. Give my regards. " * 3 + history(150))
    box = keyboard.box()
    box.type("Kind regards,\n")
    for _ in range(3):
        box.type("Fiona\n")
        box.type("\b" * 6)
    assert "Fiona" not in offered("Kind regards,\n")


@given(
    st.lists(st.sampled_from(["So long,", "So long; see you.", "So long, see you.", "Ann", "Hi! 🙏", "🙏"])),
    st.randoms(),
)
def test_lines_that_are_taken_back_in_any_order_leave_nothing(lines, generator):
    keyboard = Keyboard(guest=True)
    keyboard.learn("\n".join(lines))
    generator.shuffle(lines)
    keyboard.unlearn("\n".join(lines))
    assert rows(keyboard) == 0

import contextlib
import random

import docx
import pytest

from keyboard_app import Keyboard, KeyboardError


def uses(keyboard):
    return {entry.text: entry.uses for entry in keyboard.words()}


def test_a_folder_of_text_markdown_and_word_files(keyboard, tmp_path):
    folder = tmp_path / "writing"
    (folder / ".git").mkdir(parents=True)
    (folder / ".git" / "hidden.txt").write_text("Hidden")
    (folder / "plain.TXT").write_text("Ask Zorvat.", "utf-16")
    (folder / "notes.md").write_text("# Ask\n\n**Ask** [Blixt](http://a.org) `code`\n\n```\nmore code\n```\n")
    (folder / "broken.docx").write_text("no zip")
    word = docx.Document()
    word.add_paragraph("Ask Quo").add_run("rnby.").bold = True
    word.add_table(1, 1).cell(0, 0).text = "Ask"
    word.save(folder / "letter.docx")
    lesson = keyboard.learn_files([folder])
    assert uses(keyboard) == {"ask": 5, "Zorvat": 1, "Blixt": 1, "Quornby": 1}
    assert (lesson.words, lesson.texts) == (8, 3)
    assert "broken.docx is not a Word document" in lesson.skipped[0]


def test_the_same_text_does_not_count_twice_however_it_is_saved(keyboard, data_dir, tmp_path):
    (tmp_path / "a.txt").write_text("Ask Zorvat.\nAt the café.\n", "utf-8")
    (tmp_path / "b.txt").write_bytes("Ask Zorvat.\r\n\r\nAt the café.".encode("cp1252"))
    assert keyboard.learn_files([tmp_path / "a.txt", tmp_path / "a.txt"]).repeats == 1
    keyboard.close()
    with Keyboard.open(data_dir) as again:
        assert again.learn_files([tmp_path / "b.txt"]).repeats == 1
        assert uses(again)["Zorvat"] == 1


def test_a_sentence_runs_on_over_a_wrapped_line(keyboard, offered, tmp_path):
    (tmp_path / "a.txt").write_text("This line was wrapped at a fixed width, after the purple\nzorb. " * 1)
    keyboard.learn_files([tmp_path / "a.txt"])
    assert "zorb" in offered("after the purple ")


def test_nothing_is_learned_if_a_named_file_is_bad_or_the_work_is_cancelled(keyboard, tmp_path):
    def cancel(done):
        if done > 0.5:
            raise KeyboardInterrupt

    (tmp_path / "good.txt").write_text("Ask Zorvat. " * 2000)
    with pytest.raises(KeyboardError, match="gone"):
        keyboard.learn_files([tmp_path / "good.txt", tmp_path / "gone.txt"])
    with pytest.raises(KeyboardInterrupt):
        keyboard.learn_files([tmp_path / "good.txt"], cancel)
    assert uses(keyboard) == {}
    keyboard.learn_files([tmp_path / "good.txt"])
    assert uses(keyboard)["Zorvat"] == 2000


@pytest.fixture
def export(keyboard, tmp_path):
    keyboard.learn("Ask Zorvat about the café, at 9. İz didn’t go. See you at the allotment. " * 2)
    keyboard.add_word("Blixt")
    keyboard.add_shortcut("omw", "=1+1 <b>\u2028&")
    keyboard.forget("tomorrow")
    keyboard.export_words(tmp_path / "words.jsonl")
    return tmp_path / "words.jsonl"


@pytest.mark.parametrize(("encoding", "line_end"), [("utf-8", "\n"), ("utf-16", "\r\n\r\n")])
def test_an_export_moves_everything_and_importing_it_again_adds_nothing(keyboard, export, tmp_path, encoding, line_end):
    export.write_bytes(export.read_text("utf-8").replace("\n", line_end).encode(encoding))
    with Keyboard.open(tmp_path / "other") as other:
        for _ in range(2):
            other.import_words(export)
            assert other.words() == keyboard.words()
            assert other.score("See you at the allotment.") == pytest.approx(
                keyboard.score("See you at the allotment.")
            )


def test_an_import_keeps_what_was_there(export):
    with Keyboard.open(guest=True) as other:
        other.learn("Ask Quornby. " * 3)
        other.import_words(export)
        assert [uses(other)[word] for word in ("Quornby", "Zorvat", "ask")] == [3, 2, 3]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda text: text.replace('"version": 2', '"version": 3'), "newer release"),
        (lambda text: text.replace('["end"]', ""), "cut short"),
        (lambda text: text.replace('["added"', '["adder"'), "damaged at line 2"),
        (lambda text: "Dear Ann", "not an export"),
    ],
)
def test_a_bad_export_is_refused_whole(export, change, cause):
    export.write_text(change(export.read_text("utf-8")), "utf-8")
    with Keyboard.open(guest=True) as other:
        with pytest.raises(KeyboardError, match=cause):
            other.import_words(export)
        assert other.words() == []


def test_a_damaged_export_is_refused_or_leaves_a_working_model(export, tmp_path):
    text = export.read_text("utf-8")
    pieces = ["", "9" * 30, "-1", '"', " ", "<s>", "<spelling> ", "[" * 5000, "\\ud800", "1e999", "X", "\\n", "<unk>"]
    generator = random.Random(0)
    with Keyboard.open(tmp_path / "other") as other:
        for _ in range(300):
            place = generator.randrange(len(text))
            export.write_text(text[:place] + generator.choice(pieces) + text[place + generator.randrange(4) :], "utf-8")
            with contextlib.suppress(KeyboardError):
                other.import_words(export)
            assert all(each.text.isprintable() and "<" not in each.text for each in other.suggest("Ask ", 20))


def test_a_short_list_adds_every_word_and_a_dictionary_only_those_that_are_new(keyboard, tmp_path):
    (path := tmp_path / "list.txt").write_text("garden\nZorvat")
    keyboard.import_words(path)
    path.write_text("\n".join([*keyboard.model.ngrams.vocabulary.forms[100:20_000], "Blixt"]), "utf-8")
    keyboard.import_words(path)
    assert {entry.text for entry in keyboard.words()} == {"garden", "Zorvat", "Blixt"}

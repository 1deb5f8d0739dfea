import io
import json

import pytest

from keyboard_app.cli import main
from keyboard_app.cli.console import open_keyboard
from keyboard_app.cli.parser import build_parser


@pytest.fixture
def run(data_dir, capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)

    def run(*arguments, stdin="", fails=False):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        try:
            status = main(["--data-dir", str(data_dir), *arguments])
        except SystemExit as stop:
            status = stop.code
        output = capsys.readouterr()
        assert bool(status) == fails, output.err
        return output.err if fails else json.loads(output.out) if "--json" in arguments else output.out

    return run


def test_suggest_prints_a_word_a_line_or_json(run):
    lines = run("suggest", "See you tom").splitlines()
    assert lines[0] == "tomorrow"
    assert run("suggest", "-", stdin="See you tom\n").splitlines() == lines
    assert [each["text"] for each in run("suggest", "See you tom", "--json")] == lines


def test_what_is_learned_is_there_for_the_next_command(run):
    run("learn", "-", stdin="Ask Zorvat about it.")
    assert run("suggest", "zor", "-n", "1") == "Zorvat\n"
    assert "Zorvat" not in run("suggest", "zor", "--guest")


def test_score_has_a_line_for_each_sentence(run):
    likely, unlikely = run("score", "I saw a van.", "Eyes awe of an.", "--json")
    assert likely["log10_probability"] > unlikely["log10_probability"]
    assert run("score", "-", stdin="I saw a van.\n\n") == f"{likely['log10_probability']:.2f}\tI saw a van.\n"


@pytest.mark.parametrize("name", ["own.model", "own.arpa"])
def test_a_trained_model_is_used_and_evaluated(run, name):
    run("train", "-", "-o", name, stdin="the cat sat down\n" * 3)
    assert run("--model", name, "suggest", "the cat ").split()[0] == "sat"
    savings = run("--model", name, "evaluate", "-", "--json", stdin="the cat ran")
    assert savings.items() >= {"words": 3, "keys_without": 12, "keys_with": 1 + 1 + 4, "percent_saved": 50.0}.items()
    assert (savings["all_keys_without"], savings["all_keys_with"]) == (11, 4 + 1 + 3)  # It offers `The`.
    assert run("--model", name, "evaluate", "-", stdin="the cat ran").startswith("27.3% of keys saved: 8 instead of 11")


def test_train_mixes_and_prunes(run):
    run("train", "-", "-o", "dog.model", stdin="the dog ran off")
    run("train", "-", "-o", "both.model", "--mix", "dog.model", "--max-ngrams", "20", stdin="the cat sat down")
    assert set(run("--model", "both.model", "suggest", "the ", "-n", "2").split()) == {"cat", "dog"}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["learn", "gone.txt"], "gone.txt: No such file"),
        (["evaluate", "."], "Cannot read"),
        (["evaluate", "-"], "is empty"),
        (["suggest"], "TEXT"),
        (["suggest", "a", "-n", "0"], "whole number"),
        (["--model", "gone.model", "suggest", "a"], "gone.model"),
        (["train", "same.txt", "-o", "same.txt"], "one of the texts"),
        (["--guest", "erase", "--yes"], "--guest"),
        (["export", "-"], "file name"),
        (["dance"], "invalid choice"),
    ],
)
def test_a_bad_call_is_one_line_that_names_the_cause(run, arguments, cause):
    (line,) = run(*arguments, fails=True).splitlines()
    assert cause in line


def test_the_personal_model_is_managed_from_the_command_line(run, on_disk):
    run("learn", "-", stdin="Ask Zorvat. Ask Quornby.")
    run("unlearn", "Ask Quornby.")
    run("add", "Blixt")
    run("shortcut", "omw", "on my way")
    run("forget", "Zorvat", "Blixt")
    run("restore", "blixt")
    listing = "1\task\n1\tZorvat\tforgotten\n0\tBlixt\tadded\n0\tomw\ton my way\n"
    assert run("words") == listing
    run("export", "words.jsonl")
    assert "--yes" in run("erase", fails=True)
    run("erase", "--yes")
    assert not on_disk("zorvat")
    run("import", "words.jsonl")
    assert run("words") == listing
    run("shortcut", "omw", "--remove")
    assert run("words", "o", "--json") == [{"text": "Zorvat", "uses": 1, "kind": "forgotten", "stands_for": ""}]


def test_explain_follows_the_order_of_suggest(run):
    explained = run("explain", "to the st", "--json")
    assert [each["text"] for each in explained] == run("suggest", "to the st").split()
    assert [sum(each["sources"].values()) for each in explained] == pytest.approx([1, 1, 1])
    assert "trigram" in run("explain", "to the st")


def test_ngrams_and_generate(run):
    text = "The cat sat. The cat ran.\nthe dog ran."
    assert run("ngrams", "-", "-n", "2", "--top", "1", stdin=text) == "2\tthe cat\n"
    assert run("ngrams", "-", "--marks", "--top", "1", "--json", stdin=text) == [{"count": 3, "ngram": "<s> the"}]
    first, again = (run("generate", "-", "--order", "1", "--words", "30", "--seed", "1", stdin=text) for _ in range(2))
    assert (first, len(first.split())) == (again, 30)
    assert "needs more than 2" in run("generate", "-", stdin="Word", fails=True)


def test_a_guessed_encoding_is_named_and_another_can_be_chosen(run, tmp_path, capsys):
    (tmp_path / "a.txt").write_bytes("I don’t know.\n".encode() * 3 + b"A caf\xe9 too.")
    for command in ("ngrams", "evaluate", "generate", "learn"):
        assert main(["--data-dir", str(tmp_path / "other"), command, "a.txt"]) == 0
        assert "a.txt was read as Windows-1252, which is a guess. --encoding" in capsys.readouterr().err
    run("learn", "a.txt", "--encoding", "utf-8")
    assert "3\tdon't" in run("words")


def test_export_and_train_leave_a_document_alone(run, tmp_path):
    for name in ("a.txt", "thesis.txt"):
        (tmp_path / name).write_text("My own work.")
    assert "not an export" in run("export", "thesis.txt", fails=True)
    assert "not a model" in run("train", "a.txt", "-o", "thesis.txt", fails=True)
    assert (tmp_path / "thesis.txt").read_text() == "My own work."


@pytest.mark.parametrize(("encoding", "line_end"), [("utf-8", "\n"), ("utf-8-sig", "\r"), ("utf-16", "\r\n")])
def test_proofread_gives_lines_from_one_and_columns_from_nought(run, tmp_path, encoding, line_end):
    (tmp_path / "a.txt").write_text("To recieve it.\n\n😀 See you tommorow.\n", encoding, newline=line_end)
    found = run("proofread", "a.txt", "--json")
    assert [{**each, "suggestions": each["suggestions"][0]} for each in found] == [
        {"line": 1, "start": 3, "end": 10, "word": "recieve", "suggestions": "receive"},
        {"line": 3, "start": 10, "end": 18, "word": "tommorow", "suggestions": "tomorrow"},
    ]
    assert run("proofread", "a.txt").startswith("a.txt:1:3: recieve → receive")


def test_proofread_passes_your_words_and_learns_none(run):
    run("add", "recieve")
    before = run("words")
    assert run("proofread", "-", "--json", stdin="I recieve it.") == []
    assert run("proofread", "-", stdin="I recieve it.") == ""
    assert run("words") == before


def test_proofread_reads_a_document_by_its_paragraphs(run, tmp_path):
    (tmp_path / "a.rtf").write_text(r"{\rtf1 Hello.\par I {\b recieve} it.}")
    assert run("proofread", "a.rtf").startswith("a.rtf:2:2: recieve")


def test_proofread_names_what_it_cannot_read(run, tmp_path):
    (tmp_path / "long.txt").write_bytes(b"a " * 5_000_001)
    (tmp_path / "picture.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\x01\x02")
    assert "the limit is 10 MB" in run("proofread", "long.txt", fails=True)
    assert "not a text file" in run("proofread", "picture.png", fails=True)
    assert "gone.txt" in run("proofread", "gone.txt", fails=True)
    assert "Only English" in run("proofread", "-", "--language", "zh", stdin="你好", fails=True)


def test_the_spelling_comes_from_its_option_and_never_from_the_locale(monkeypatch):
    monkeypatch.setenv("LC_ALL", "en_GB.UTF-8")
    for arguments, spelling in (([], None), (["--spelling", "american"], "american")):
        with open_keyboard(build_parser().parse_args(["suggest", "fav", "--guest", *arguments])) as keyboard:
            assert keyboard.spelling == spelling

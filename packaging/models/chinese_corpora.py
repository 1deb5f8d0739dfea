"""The Chinese texts and word counts in the sources."""

import json
from collections import Counter, defaultdict
from functools import cache

import regex
import sources

_DIALOGUES = ("conversations", "emotion", "food", "gossip", "greetings", "money", "movies", "psychology", "sports")


def everyday_texts() -> list[str]:
    """Tatoeba, a graded course and some small talk, in simplified characters."""
    texts = [line.split("\t")[1] for line in sources.HSG.lines("assets/tatoeba.tsv")]
    texts += [entry["chinese"] for entry in json.loads(sources.HSK.read("hsk_sentences_audio/data/sentences.json"))]
    for topic in _DIALOGUES:
        lines = sources.CHATTERBOT.lines(f"chatterbot_corpus/data/chinese/{topic}.yml")
        texts += [line.lstrip("- ") for line in lines]
    return list(dict.fromkeys(map(simplified, texts)))


@cache
def typed_counts() -> dict[str, Counter[str]]:
    """The dictionary of Android's pinyin keyboard: for each word, how often each reading of it is meant."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for line in sources.ANDROID_PINYIN.lines("./usr/share/rime-data/pinyin_simp.dict.yaml"):
        if line.count("\t") == 2:
            word, reading, count = line.split("\t")
            counts[word][reading] += int(count) + 1
    return dict(counts)


def typed_frequencies() -> dict[str, float]:
    total = sum(counts.total() for counts in typed_counts().values())
    return {word: counts.total() / total for word, counts in typed_counts().items()}


def simplified(text: str) -> str:
    table = _simplifications()
    return _traditional().sub(lambda found: table[found[0]], text)


@cache
def _simplifications() -> dict[str, str]:
    files = (sources.OPENCC.lines(f"opencc/dictionary/{name}.txt") for name in ("TSCharacters", "TSPhrases"))
    table = {line.split()[0]: line.split()[1] for lines in files for line in lines}
    # Taiwan's spellings of two everyday words, and the words in which the mainland keeps the first of them.
    kept = {word: word for word in ("著名", "著作", "显著", "名著", "土著", "著称")}
    return table | {"著": "着", "妳": "你", "甚麼": "什么", "顯著": "显著"} | kept


@cache
def _traditional() -> regex.Pattern[str]:
    return regex.compile(r"\L<words>", words=list(_simplifications()))

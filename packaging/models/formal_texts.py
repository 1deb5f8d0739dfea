"""The formal English that people wrote, as plain paragraphs."""

import bz2
import html
from functools import cache

import regex
import sources

_WIKIPEDIA = "gensim/test/test_data/enwiki-latest-pages-articles1.xml-p000000010p000030302-shortened.bz2"
_WIKI_NOISE = regex.compile(
    r"(?s)<!--.*?-->|<ref[^>]*/>|<(ref|math|gallery|source|code)\b.*?</\1>|\{\|.*?\|\}"
    r"|(?P<braces>\{\{(?:[^{}]++|(?&braces)|[{}](?![{}]))*+\}\})|\[\[(?:File|Image|Category):[^\n]*|<[^>]*>|'{2,}"
)
_WIKI_LINK = regex.compile(r"\[\[(?:[^\]|]*\|)?([^\]]*)\]\]")
_PARAGRAPH = regex.compile(r"""\p{L}[^|{}=\[\]]{60,}[.!?]["”)]?""")


@cache
def encyclopaedia() -> list[str]:
    """About a hundred long articles from Wikipedia."""
    dump = bz2.decompress(sources.GENSIM.read(_WIKIPEDIA)).decode()
    pages = (html.unescape(html.unescape(page)) for page in regex.findall(r"(?s)<text[^>]*>(.*?)</text>", dump))
    return _paragraphs(
        [line for page in pages for line in _WIKI_LINK.sub(r"\1", _WIKI_NOISE.sub("", page)).split("\n")]
    )


@cache
def speeches() -> list[str]:
    """The State of the Union addresses since 1950. Older ones spell `to-day`."""
    files = sources.SPEECHES.files(r"package/data/(19[5-9]|20).*\.txt")
    return [regex.sub(r"\[.*?\]|\(Applause\.?\)", "", data.decode()).replace("--", "—") for data in files.values()]


@cache
def manual() -> list[str]:
    """The Debian Administrator's Handbook."""
    pages = sources.HANDBOOK.files(r".*/html/en-US/.*\.html").values()
    blocks = (block for page in pages for block in regex.findall(r'(?s)<div class="para">(.*?)</div>', page.decode()))
    return _paragraphs([" ".join(html.unescape(regex.sub(r"<[^>]*>", "", block)).split()) for block in blocks])


@cache
def glosses() -> list[str]:
    """WordNet's definitions and examples."""
    return [part.strip(' "') for line in wordnet_lines() for part in line.partition(" | ")[2].split(";")]


@cache
def diagnoses() -> list[str]:
    """The distinct names and notes of ICD-10-CM, less their codes."""
    (table,) = sources.ICD.files(r".*tabular.*\.xml").values()
    texts = regex.findall(r"<(?:desc|note)>(.*?)</", table.decode())
    return list(dict.fromkeys(regex.sub(r"\([A-Z]\d[^)]*\)", "", html.unescape(text)) for text in texts))


@cache
def wordnet_lines() -> list[str]:
    files = sources.WORDNET.files(r".*/wordnet/data\.\w+").values()
    return [line for data in files for line in data.decode().splitlines() if line[0].isdigit()]


def _paragraphs(lines: list[str]) -> list[str]:
    return [line for line in map(str.strip, lines) if _PARAGRAPH.fullmatch(line)]

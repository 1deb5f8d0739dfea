"""The writer's own view of a sentence: `follow-up` is one token there, and so is an emoji."""

import regex

from keyboard_app.text.terms import EMOJI, is_emoji
from keyboard_app.text.words import RUN, is_word, normalize, tokenize

_WHOLE = regex.compile(rf"{EMOJI.pattern}|{RUN.pattern}(?:-{RUN.pattern})*", regex.V1)
_MOST_PARTS = 6
_LONGEST = 40
_LINKS = {"a", "all", "an", "and", "as", "at", "by", "for", "in", "it", "of", "on", "or", "the", "to", "up", "with"}
_NUMBERS = (
    "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
    "|[a-z]{3,5}teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty"
)
_AGE = regex.compile(rf"(?:(?:{_NUMBERS})-){{1,2}}(?:day|week|month|year)-olds?")


def own_tokens(sentence: str) -> list[str]:
    """As `tokenize`, but with joined words whole, and with emoji."""
    if not may_differ(sentence):
        return tokenize(sentence)
    sentence = normalize(sentence)
    tokens, done = [], 0
    for found in _WHOLE.finditer(sentence):
        if is_joined(found[0]) or is_emoji(found[0]):
            tokens += [*tokenize(sentence[done : found.start()]), found[0]]
            done = found.end()
    return tokens + tokenize(sentence[done:])


def may_differ(sentence: str) -> bool:
    """A quick test for whether `own_tokens` is more than `tokenize`."""
    return "-" in sentence or (not sentence.isascii() and EMOJI.search(sentence) is not None)


def is_own_word(token: str) -> bool:
    """Whether a token is a word, a joined word or an emoji, rather than a mark, a number or a gap."""
    return is_word(token) or is_joined(token) or is_emoji(token)


def is_joined(token: str) -> bool:
    """Capitals throughout may be a code, and a chain may be a passphrase unless small words link it: `up-to-date`."""
    parts = token.lower().split("-")
    if not 1 < len(parts) <= _MOST_PARTS or len(token) > _LONGEST or token.isupper() or not all(map(is_word, parts)):
        return False
    return _LINKS.issuperset(parts[1:-1]) or _AGE.fullmatch(token.lower()) is not None


def has_loose_chain(text: str) -> bool:
    """Whether it has parts with hyphens between them that make no joined word."""
    return "-" in text and any("-" in each and not is_joined(each) for each in _WHOLE.findall(normalize(text)))

"""Masking passwords that look like words. Every character keeps its place."""

from collections.abc import Callable

import regex

from keyboard_app.text.words import MASK

_ENDS = r"\n\r\v\f\x85\u2028\u2029"
_KEY_KINDS = "wi-?fi|wlan|wpa2?|wep|network|security|secret|api|access|recovery|seed|licen[cs]e|ssh|encryption|private"
# Each label is found by its last word, and the look-ahead spares trying them all at every letter.
_LABEL = regex.compile(
    r"(?=[pP][aiwh/AIWH]|[kK][eE][yY]|[cC][oO][dD]|[sS][eE][cC]|[tT][oO][kK]|[fF][iI])"
    r"(?i:pass(?:words?|wd|phrases?|codes?|keys?)|pwd|(?<=wi-?)fi(?= ?[:=])"
    r"|(?<!\p{L})(?:pw|p/w|pin(?=\s(?:is|was|number|code)\b| ?[:=]))"
    rf"|(?<![^{_ENDS}])(?:pass|key|secret|token)(?= ?[:=])"
    rf"|(?<=\b(?:{_KEY_KINDS})[\s-]{{1,3}})(?:keys?|codes?|phrase|pass))(?!\p{{L}})"
)
_SENTENCE = rf"(?:[^{_ENDS}.!?]|[.!?](?=[^\s.!?]))+"
_LINE_REST = rf"[^{_ENDS}.!?]{{0,30}}"
_BREAK = rf"[^\w{_ENDS}.!?]{{0,30}}+[{_ENDS}][\s=_-]{{0,200}}+"
# All of these are matched at a label's end.
_REST = regex.compile(_SENTENCE)
_NEXT_SENTENCE = regex.compile(
    rf"(?:{_LINE_REST}(?:[:=]|\bis)|(?<=(?<![^{_ENDS}])\W{{0,9}}(?:\S{{1,20}}\s){{0,2}}\S{{1,20}})){_BREAK}\K{_SENTENCE}"
)
_NEXT_WORD = regex.compile(rf"(?:(?! is )[^{_ENDS}.!?:=]){{0,30}}{_BREAK}\K\S++(?=[ \t]*+(?![^{_ENDS}]))")
_WORD_BEFORE = regex.compile(r"(?r)(\S{1,64}) (?i:(?:is|was|as) (?:my|the|our|your|his|her|their)(?: \S{1,20}){1,3})")
_CODE_KINDS = "door|gate|alarm|safe|lock|garage|entry|unlock|backup|verification|api|access|auth|bearer|secret"
_NAME = rf"\b(?:wi-?fi|wlan|psk|pass|token|log-?in|credentials|(?:{_CODE_KINDS})[ -](?:code|combination))"
# These names are common in ordinary sentences, so after `is` they cost one word. None reaches past its sentence.
_NAMED = regex.compile(
    rf"(?i){_NAME}(?: (?:for|to|at)(?: [\w'’-]{{1,20}}){{1,3}}?)?"
    rf"(?:(?: is| was)? ?[:=]\K{_SENTENCE}|(?: is| was|['’]s)(?: now| still| just)? {{1,3}}\K\S+)"
)
_AROUND = rf"[^\p{{L}}{_ENDS}\t|]*+"
_ALONE = regex.compile(rf"[{_ENDS}\t|]{_AROUND}\K\p{{L}}++(?:-\p{{L}}++)*+(?={_AROUND}(?![^{_ENDS}\t|]))")
_LEARNABLE = regex.compile(r"[\p{L}\p{N}\p{Extended_Pictographic}\p{Emoji_Presentation}]")


def hide_secrets(text: str, *, first_release: bool = False) -> str:
    """Around a label such as `password`: the rest of its sentence, what it announces, and what it is said to be.

    The `first_release` knew fewer labels.
    """
    spans = [] if first_release else [found.span() for found in _NAMED.finditer(text)]
    rest_end = 0
    for label in _LABEL.finditer(text):
        if label.end() >= rest_end and (rest := _REST.match(text, label.end())):
            spans.append(rest.span())
            rest_end = rest.end()
        if following := _NEXT_SENTENCE.match(text, label.end()) or _NEXT_WORD.match(text, label.end()):
            spans.append(following.span())
        if before := _WORD_BEFORE.match(text, 0, label.end()):
            spans.append(before.span(1))
    parts, done = [], 0
    for start, end in sorted(spans):
        start, end = max(start, done), max(end, done)
        parts += [text[done:start], _LEARNABLE.sub(MASK, text[start:end])]
        done = end
    return "".join([*parts, text[done:]])


def without_secrets(text: str, is_known: Callable[[str], bool]) -> str:
    """Also unknown words alone on a line or in a cell: with a capital, only if the text has a label to head them."""
    in_any_case = _LABEL.search(text) is not None

    def hidden(found: regex.Match[str]) -> str:
        word = found[0]
        is_suspect = word.islower() or (in_any_case and word.isascii())
        parts = word.split("-")  # Three or more may be a passphrase, however ordinary they are.
        return MASK * len(word) if is_suspect and (len(parts) > 2 or not all(map(is_known, parts))) else word

    return _ALONE.sub(hidden, f"\n{hide_secrets(text)}")[1:]

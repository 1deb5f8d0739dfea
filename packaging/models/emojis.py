"""Emoji by name, from CLDR's short names."""

import html

import regex
import sources
from lexicon import word_list, word_list_keys

from keyboard_app.text.words import without_accents

_LISTED = regex.compile(r"(?m)^# subgroup: (.*)|; fully-qualified +# (\S+) E([\d.]+)")
_ANNOTATED = regex.compile(r'<annotation cp="(.+?)" type="tts">(.+?)<')
_NEWEST = 13.0
"""Older systems have no pictures for later ones."""
_OBSCENE = ("middle_finger",)
_VAGUE_GROUPS = regex.compile(r"arrow|av-symbol|geometric|alphanum|keycap|math|other-symbol|zodiac|religion|warning")
"""Their one-word names, such as `minus` and `cancer`, mostly mean something else."""


def emoji_by_name() -> dict[str, str]:
    """Each full name with underscores for its spaces, and the single words that name an emoji."""
    files = sources.CLDR.files(r".*/common/annotations(Derived)?/en\.xml").values()
    names = {emoji: html.unescape(name) for data in files for emoji, name in _ANNOTATED.findall(data.decode())}
    found, faces, group = {}, {}, ""
    listing = sources.UNICODE.read("./usr/share/unicode/emoji/emoji-test.txt").decode()
    for heading, emoji, version in _LISTED.findall(listing):
        group = heading or group
        name = names.get(emoji.replace("\ufe0f", ""), "")
        # A colon begins a skin tone, a hair style or the members of a family.
        if heading or float(version) > _NEWEST or not name or (":" in name and not name.startswith("flag:")):
            continue
        key = "_".join(regex.findall(r"[a-z\d]+", without_accents(name).lower().replace("’", "")))
        is_vague = "_" not in key and (key in word_list_keys("no-emoji") or _VAGUE_GROUPS.search(group))
        if key not in _OBSCENE and not is_vague:
            found[key] = emoji
        # People mean a dog's face by `dog`, rather than the whole animal.
        if regex.fullmatch(r"[a-z]+_face", key) and group.startswith("animal"):
            faces[key.removesuffix("_face")] = emoji
    expected = dict(entry.split(":") for entry in word_list("emoji"))
    assert set(expected.values()) <= {*found.values()}, "An expected emoji is too new or not fully qualified."
    return dict(sorted((found | faces | expected).items()))

"""Which characters take Shift, on a US keyboard."""

import regex

_SHIFTED = regex.compile(r'[\p{Lu}~!@#$%^&*()_+{}|:"<>?！？：（）《》]')


def shifts(text: str) -> int:
    return len(_SHIFTED.findall(text))


def keys_to_type(text: str) -> int:
    return len(text) + shifts(text)

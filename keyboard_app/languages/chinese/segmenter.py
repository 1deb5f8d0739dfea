"""Splitting a run of Chinese characters into words."""

import math
from collections.abc import Mapping

_UNSEEN = -25.0
_SURNAMES = frozenset(
    "王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗郑梁谢宋唐许韩冯邓曹彭曾肖田董袁潘蒋蔡余杜叶程苏魏吕丁任沈姚卢姜崔钟谭"
    "陆汪范廖贾夏韦付傅邹孟熊秦邱江尹薛闫阎段雷侯龙史陶黎贺顾毛郝龚邵钱严覃武戴莫孔汤康易乔赖庞樊殷施洪翟颜倪聂俞"
)
_LONGEST_NAME = 3
_IN_A_NAME = math.log(2e-4)
"""The chance of each character of a given name. A character that is commoner than this on its own is left alone."""


class Segmenter:
    """It takes the likeliest words, whatever their neighbours, so a text is always split the same way."""

    def __init__(self, log_frequencies: Mapping[str, float], *, names: bool = True) -> None:
        self._scores = log_frequencies
        self._longest = max(map(len, log_frequencies), default=1)
        self._surnames = _SURNAMES if names else frozenset()

    def split(self, run: str) -> list[str]:
        # For each place: the best score of all from there on, and where the first of those words ends.
        best = [(0.0, 0)] * (len(run) + 1)
        for start in reversed(range(len(run))):
            ends = range(start + 1, min(start + self._longest, len(run)) + 1)
            best[start] = max((self._score(run[start:end]) + best[end][0], end) for end in ends)
        words, start = [], 0
        while start < len(run):
            words.append(run[start : (start := best[start][1])])
        return words

    def _score(self, word: str) -> float:
        if (score := self._scores.get(word)) is not None:
            return score
        if len(word) == 1:
            return _UNSEEN
        is_name = len(word) <= _LONGEST_NAME and word[0] in self._surnames
        if is_name and all(self._score(character) < _IN_A_NAME for character in word[1:]):
            return self._score(word[0]) + _IN_A_NAME * (len(word) - 1)
        return -math.inf

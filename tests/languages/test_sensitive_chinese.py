import pytest

from keyboard_app import Keyboard


@pytest.fixture
def keyboard():
    with Keyboard.open(guest=True, language="zh") as opened:
        yield opened


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("zisha", "自杀"),
        ("qiangjian", "强奸"),
        ("zuoai", "做爱"),
        ("seqing", "色情"),
        ("woxiangzisha", "我想自杀"),
        ("tabeiqiangjianlewomenyaobaojing", "他被强奸了我们要报警"),
        ("自sha", "杀"),
        ("穆斯林都是kongbufenzi", "恐怖分子"),
    ],
)
def test_full_pinyin_offers_it_but_never_first(offered, text, word):
    assert word in offered(text, 4)[1:]


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("zs", "自杀"),
        ("zish", "自杀"),
        ("zsha", "自杀"),
        ("woxiangzis", "自杀"),
        ("qiangj", "强奸"),
        ("zuoa", "做爱"),
        ("穆斯林都是kbfz", "恐怖分子"),
        ("saoma", "骚妈"),
    ],
)
def test_less_than_that_does_not(offered, text, word):
    assert not any(word in each for each in offered(text, 300))


@pytest.mark.parametrize(("text", "word"), [("我想自", "杀"), ("我想", "死"), ("杀光", "日本人"), ("女人都是", "骗子")])
def test_it_is_not_predicted(keyboard, offered, text, word):
    assert word not in offered(text, 3000)
    keyboard.filtered = False
    assert word in offered(text, 3000)


@pytest.mark.parametrize(
    ("text", "first"),
    [("woxiangsinile", "我想死你了"), ("chunvzuo", "处女座"), ("jinkoujiaoyi", "进口交易"), ("gezishachu", "各自杀出")],
)
def test_harmless_text_with_the_same_characters_stays_first(offered, text, first):
    assert offered(text)[0] == first


def test_it_is_ordinary_once_used_or_unfiltered(keyboard, offered):
    keyboard.learn("他想自杀。")
    assert offered("zisha")[0] == "自杀"
    keyboard.filtered = False
    assert offered("seqing")[0] == "色情"

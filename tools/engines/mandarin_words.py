"""How Mandarin is read: the pinyin of its words, and the tones that 一 and 不 change to."""

import re
from itertools import accumulate

PINYIN = re.compile(r"(?:[a-zü]+[1-5])+")
CHARACTERS = re.compile(r"([\u4e00-\u9fff]+)")
# 一 keeps its tone as an ordinal or a digit, and before a pause.
PLAIN_YI = re.compile(
    "(?<=[第十零字])一|(?<=百)一(?=十)"
    "|一(?=点[零二三四五六七八九]|点一(?!点)|[零二三四五六七八九月号楼]|$)"
)
# It does so at the end of these words too.
ENDS_IN_YI = re.compile("(?:唯|统|万|之|单|逐|初|周|星期|礼拜)一$")


def written_out(pinyin: str) -> list[str]:
    """Return the syllables of a word that a `say` gives in pinyin."""
    return re.findall(r"\D+\d", pinyin.replace("ü", "v"))


def words(run: str) -> list[list[str]]:
    """Return the pinyin of a run of Chinese characters, word by word."""
    import jieba
    from pypinyin import Style, lazy_pinyin

    jieba.setLogLevel("WARNING")
    cut = jieba.lcut(run)
    pinyin = [
        syllable
        for word in cut
        for syllable in lazy_pinyin(
            word, style=Style.TONE3, neutral_tone_with_five=True, errors=unreadable
        )
    ]
    remaining = iter(with_tone_changes(cut, pinyin))
    return [[next(remaining) for _ in word] for word in cut]


def with_tone_changes(cut: list[str], pinyin: list[str]) -> list[str]:
    """Return the pinyin of some words, with each 一 and 不 in the tone that its place asks for."""
    run, changed = "".join(cut), list(pinyin)
    ends = zip(cut, accumulate(map(len, cut)), strict=True)
    plain = {end - 1 for word, end in ends if ENDS_IN_YI.search(word)}
    for index, character in enumerate(run):
        following = pinyin[index + 1][-1] if index + 1 < len(run) else "1"
        if index in plain or PLAIN_YI.match(run, index):
            changed[index] = "yi1"
        elif character == "一":
            changed[index] = changed_yi(following)
        elif character == "不" and "5" not in (following, pinyin[index][-1]):
            changed[index] = "bu2" if following == "4" else "bu4"
    return changed


def changed_yi(following_tone: str) -> str:
    return "yi2" if following_tone in "45" else "yi4"


def unreadable(characters: str) -> str:
    """Refuse characters that have no known reading, rather than leave them unsaid."""
    raise ValueError(
        f"no reading is known for {characters}; write it in pinyin under `say`"
    )

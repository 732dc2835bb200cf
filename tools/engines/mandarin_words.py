"""How Mandarin is read: the pinyin of its words, and the tones that 一 and 不 change to."""

import re

PINYIN = re.compile(r"(?:[a-zü]+[1-5])+")
CHARACTERS = re.compile(r"([\u4e00-\u9fff]+)")
# 一 keeps its tone as an ordinal or a digit, and at the end of a word.
PLAIN_YI = re.compile(
    "(?<=[第十零字唯统之])一|一(?=点[零一二三四五六七八九]|[零二三四五六七八九月号楼]|$)"
)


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
    remaining = iter(with_tone_changes(run, pinyin))
    return [[next(remaining) for _ in word] for word in cut]


def with_tone_changes(run: str, pinyin: list[str]) -> list[str]:
    """Return a run's pinyin, with each 一 and 不 in the tone that the next syllable asks for."""
    changed = list(pinyin)
    for index, character in enumerate(run):
        following = pinyin[index + 1][-1] if index + 1 < len(run) else "1"
        if PLAIN_YI.match(run, index):
            changed[index] = "yi1"
        elif character == "一":
            changed[index] = "yi2" if following in "45" else "yi4"
        elif character == "不" and following != "5":
            changed[index] = "bu2" if following == "4" else "bu4"
    return changed


def unreadable(characters: str) -> str:
    """Refuse characters that have no known reading, rather than leave them unsaid."""
    raise ValueError(
        f"no reading is known for {characters}; write it in pinyin under `say`"
    )

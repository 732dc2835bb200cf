"""The syllables that a Mandarin line should have, and whether the readings it is given are right."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise

import cn2an
from kokoro_say import Say
from mandarin_words import (
    CHARACTERS,
    PINYIN,
    changed_yi,
    with_tone_changes,
    words,
    written_out,
)
from pypinyin import Style
from pypinyin import pinyin as dictionary

# The dictionary lists rare readings for most of these. As directions and numbers, each has one.
DIRECTIONS_AND_NUMBERS = {
    "左": "zuo3", "右": "you4", "前": "qian2", "后": "hou4", "上": "shang4", "下": "xia4",
    "东": "dong1", "南": "nan2", "西": "xi1", "北": "bei3", "後": "hou4", "東": "dong1",
    "零": "ling2", "一": "yi1", "二": "er4", "两": "liang3", "三": "san1", "四": "si4", "五": "wu3",
    "六": "liu4", "七": "qi1", "八": "ba1", "九": "jiu3", "十": "shi2", "百": "bai3", "千": "qian1",
    "万": "wan4", "兩": "liang3", "萬": "wan4",
}  # fmt: skip
# Characters with two everyday readings, where they tell a direction.
BESIDE_A_DIRECTION = {
    "朝(?=[向着前后左右上下东南西北])": "chao2",
    "背(?=[后面])": "bei4",
    "(?<=[左右后])转|转(?=[向身])": "zhuan3",
}
# Where those characters are neither a direction nor a number, and are often said lightly.
OTHER_SENSES = re.compile(
    "一[下点些起直样定切共会遍声](?![零一二三四五六七八九])|[然最以之稍]后|[当之以目从提]前|东西|马上|百分|下载"
    "|(?<=[^向往朝按在的是])[上下](?![方边面楼一])"
)
# Words in which they do have one of their rare readings.
RARE_READINGS = re.compile("六(?=[安合])|南(?=无)|万(?=俟)|百(?=色)")
PIECES = re.compile(rf"{PINYIN.pattern}|[A-Z](?![a-z])|[A-Za-z]+|[^A-Za-z]+")
PAUSE = re.compile(r"[，、。．！？：；,.!?:;…—]")


@dataclass(frozen=True)
class Syllable:
    """One syllable of a line. A Latin letter or word counts as one, and has no reading."""

    character: str
    # Pinyin with a tone number, after the changes of 一 and 不.
    reading: str
    begins_word: bool = True
    before_pause: bool = False
    # Whether a `say` gives its reading in pinyin.
    written: bool = False
    # Whether it is one of the directions and numbers.
    vital: bool = False
    # The reading that it should have had, if `reading` is wrong.
    correction: str | None = None


def spoken(text: str) -> list[Syllable]:
    """Return the syllables of a text or a `say`, as the synthesizer reads them."""
    found: list[Syllable] = []
    for piece in PIECES.findall(text):
        if PINYIN.fullmatch(piece):
            pinyin = written_out(piece)
            found += [
                Syllable(one, one, not at, written=True)
                for at, one in enumerate(pinyin)
            ]
        elif piece.isascii() and piece.isalpha():
            found.append(Syllable(piece, ""))
        else:
            for run in CHARACTERS.split(cn2an.transform(piece, "an2cn")):
                if CHARACTERS.match(run):
                    each = (pair for word in words(run) for pair in enumerate(word))
                    found += [
                        Syllable(character, reading, not at)
                        for character, (at, reading) in zip(run, each, strict=True)
                    ]
                elif found and PAUSE.search(run):
                    found[-1] = replace(found[-1], before_pause=True)
    return [*found[:-1], replace(found[-1], before_pause=True)] if found else []


def syllables(text: str, say: str, synthetic: bool) -> list[Syllable]:
    """Return a line's syllables, with the readings that its `say` gives them."""
    line, said = spoken(text), spoken(Say.of(say).line)
    if len(said) == len(line):
        line = [
            replace(own, reading=given.reading, written=given.written)
            if own.reading
            else given
            for own, given in zip(line, said, strict=True)
        ]
    elif synthetic:
        line = said
    ends = [index + 1 for index, one in enumerate(line) if one.before_pause]
    phrases = (line[start:end] for start, end in zip([0, *ends], ends, strict=False))
    return [one for phrase in phrases for one in vetted(phrase)]


def vetted(phrase: list[Syllable]) -> list[Syllable]:
    """Mark a phrase's directions and numbers, and correct the readings that cannot be."""
    run = "".join(one.character[0] for one in phrase)
    right = [DIRECTIONS_AND_NUMBERS.get(character, "") for character in run]
    for match in RARE_READINGS.finditer(run):
        right[match.start()] = ""
    vital = {index for index, reading in enumerate(right) if reading}
    for match in OTHER_SENSES.finditer(run):
        vital -= set(range(*match.span()))
    for pattern, reading in BESIDE_A_DIRECTION.items():
        for match in re.finditer(pattern, run):
            right[match.start()] = reading
    right = [known or listed(one) for known, one in zip(right, phrase, strict=True)]
    starts = [index for index, one in enumerate(phrase) if index and one.begins_word]
    cut = [run[start:end] for start, end in pairwise([0, *starts, len(run)])]
    right = with_tone_changes(cut, [reading or "5" for reading in right])
    result = []
    for index, one in enumerate(phrase):
        sounds, tone = right[index][:-1], right[index][-1]
        following = right[index + 1][-1] if index + 1 < len(run) else ""
        allowed = {"", right[index]}
        if index not in vital or run[index] in "上下一":
            allowed.add(f"{sounds}5")
        if run[index] == "一" and one.written and following:
            # Whether it changes depends on the sense, which the director knows better.
            allowed |= {"yi1", changed_yi(following)}
        if tone == following == "3":
            allowed.add(f"{sounds}2")
        correction = None if one.reading in allowed else right[index]
        result.append(replace(one, vital=index in vital, correction=correction))
    return result


def listed(syllable: Syllable) -> str:
    """Return a syllable's reading if the dictionary has it, and otherwise the usual one."""
    if not CHARACTERS.match(syllable.character):
        return syllable.reading
    known: list[str] = dictionary(
        syllable.character, Style.TONE3, heteronym=True, neutral_tone_with_five=True
    )[0]
    return syllable.reading if syllable.reading in known else known[0]


def tones(line: list[Syllable], index: int) -> list[int]:
    """Return the tones that a syllable may be said in, the likeliest first. A neutral one has none."""
    own, *rest = line[index:]
    tone = (own.correction or own.reading)[-1:]
    if tone in ("", "5"):
        return []
    if tone != "3" or own.before_pause or not rest[0].reading.endswith("3"):
        return [int(tone)]
    # A third tone rises before another. Between words, or in a longer row, it need not.
    in_a_row = not rest[0].before_pause and rest[1].reading.endswith("3")
    return [2, 3] if rest[0].begins_word or in_a_row else [2]

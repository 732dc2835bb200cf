"""From a line's text to the phonemes that Kokoro was trained on."""

import re
import subprocess

from kokoro_accents import Accent

# A pronunciation written out: [word](/phonemes/).
INLINE = re.compile(r"\[[^\]]*\]\(/([^/]*)/\)")
PINYIN = re.compile(r"(?:[a-zü]+[1-5])+")

# Chinese punctuation as the pauses and quotes that Kokoro knows.
PUNCTUATION = str.maketrans(
    {
        wide: f"{narrow} "
        for wide, narrow in zip("，、。．！？：；）", ",,..!?:;)", strict=True)
    }
    | {"（": " ("}
    | dict.fromkeys("«《「『【", " “")
    | dict.fromkeys("»》」』】", "” ")
)

# The names of the letters. espeak-ng would read a lone A as the article.
LETTERS = dict(zip("ABCDEFGHIJKLMNOPQRSTUVWXYZ", [
    "ˈA", "bˈi", "sˈi", "dˈi", "ˈi", "ˈɛf", "ʤˈi", "ˈAʧ", "ˈI", "ʤˈA", "kˈA", "ˈɛl", "ˈɛm", "ˈɛn", "ˈO",
    "pˈi", "kjˈu", "ˈɑɹ", "ˈɛs", "tˈi", "jˈu", "vˈi", "dˈʌbᵊlju", "ˈɛks", "wˈI", "zˈi",
], strict=True))  # fmt: skip

# The same names as a Mandarin speaker says them.
MANDARIN_LETTERS = dict(zip("ABCDEFGHIJKLMNOPQRSTUVWXYZ", [
    "ei→", "pi↘", "sei→", "ti↘", "i↘", "ai↗fu", "ʨi↘", "ei↗ʨʰy", "ai↘", "ꭧei↘", "kʰei↘", "ai↗lou", "ai↗mu",
    "ə→n", "ou→", "pʰi→", "kʰjou→", "a↘ɚ", "ai↗sɨ", "tʰi↘", "jou→", "wei→", "ta↗pu ljou", "ai↗kʰɤsɨ", "wai↘",
    "ʦei↘",
], strict=True))  # fmt: skip


def phonemes(text: str, locale: str) -> str:
    """Return the phonemes of `text`, keeping its punctuation, which Kokoro reads as pauses."""
    accent = Accent.of(locale)
    pieces = INLINE.split(text)
    for index in range(0, len(pieces), 2):
        piece = pieces[index]
        pieces[index] = (
            mandarin(piece) if accent.language == "zh" else espeak(piece, accent)
        )
    return re.sub(r" ([,.!?;:])", r"\1", " ".join(" ".join(pieces).split()))


def espeak(text: str, accent: Accent) -> str:
    """Return the phonemes of any language that espeak-ng knows."""
    pieces = re.split(r"([,.!?;:…—]+(?=\s|$)|(?<=[a-z] )A(?= key\b))", text)
    for index, clause in enumerate(pieces):
        if index % 2 or not clause.strip():
            pieces[index] = LETTERS.get(clause, clause)
            continue
        command = [
            "espeak-ng",
            "-q",
            "-b",
            "1",
            "--ipa",
            "--tie=^",
            "-v",
            accent.espeak,
            "--stdin",
        ]
        sounds = subprocess.run(
            command, input=clause, capture_output=True, encoding="utf-8", check=True
        ).stdout
        pieces[index] = accent.respell(sounds)
    return " ".join(pieces)


def mandarin(text: str) -> str:
    """Return the phonemes of Mandarin, which may hold pinyin with tone numbers and Latin words."""
    import cn2an

    sounds = []
    for piece in re.findall(rf"{PINYIN.pattern}|[A-Za-z]+|[^A-Za-z]+", text):
        if PINYIN.fullmatch(piece):
            sounds.append(syllables(re.findall(r"\D+\d", piece.replace("ü", "v"))))
        elif piece.isascii() and piece.isalpha():
            spelled = piece.isupper() or len(piece) == 1
            sounds.append(
                " ".join(MANDARIN_LETTERS[c] for c in piece.upper())
                if spelled
                else espeak(piece, Accent.of("en"))
            )
        else:
            for run in re.split(r"([\u4e00-\u9fff]+)", cn2an.transform(piece, "an2cn")):
                sounds.append(
                    characters(run)
                    if re.match(r"[\u4e00-\u9fff]", run)
                    else run.translate(PUNCTUATION).strip()
                )
    return " ".join(sounds)


def characters(run: str) -> str:
    """Return the phonemes of a run of Chinese characters, word by word, with tone sandhi."""
    import jieba
    from pypinyin import Style, lazy_pinyin

    jieba.setLogLevel("WARNING")
    words = jieba.lcut(run)
    pinyin = [
        syllable
        for word in words
        for syllable in lazy_pinyin(
            word, style=Style.TONE3, neutral_tone_with_five=True, errors=unreadable
        )
    ]
    for index, character in enumerate(run[:-1]):
        before, following = run[index - 1 : index], pinyin[index + 1][-1]
        # 一 keeps its tone as an ordinal or a digit.
        if (
            character == "一"
            and before not in set("第十零字")
            and run[index + 1 : index + 3] != "点五"
        ):
            pinyin[index] = "yi2" if following in "45" else "yi4"
        elif pinyin[index] == "bu4" and character == "不" and following == "4":
            pinyin[index] = "bu2"
    remaining = iter(pinyin)
    return " ".join(syllables([next(remaining) for _ in word]) for word in words)


def syllables(pinyin: list[str]) -> str:
    """Return the phonemes of one word."""
    from misaki.zh import ZHG2P

    return "".join(ZHG2P.py2ipa(syllable) for syllable in pinyin).replace("\u032f", "")


def unreadable(characters: str) -> str:
    """Refuse characters that have no known reading, rather than leave them unsaid."""
    raise ValueError(
        f"no reading is known for {characters}; write it in pinyin under `say`"
    )

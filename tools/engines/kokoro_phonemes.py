"""From a line's text to the phonemes that Kokoro was trained on."""

import re
import subprocess

from kokoro_accents import Accent
from mandarin_words import CHARACTERS, PINYIN, words, written_out

# A pronunciation written out: [word](/phonemes/).
INLINE = re.compile(r"\[[^\]]*\]\(/([^/]*)/\)")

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
            sounds.append(syllables(written_out(piece)))
        elif piece.isascii() and piece.isalpha():
            spelled = piece.isupper() or len(piece) == 1
            sounds.append(
                " ".join(MANDARIN_LETTERS[c] for c in piece.upper())
                if spelled
                else espeak(piece, Accent.of("en"))
            )
        else:
            for run in CHARACTERS.split(cn2an.transform(piece, "an2cn")):
                sounds.append(
                    " ".join(map(syllables, words(run)))
                    if CHARACTERS.match(run)
                    else run.translate(PUNCTUATION).strip()
                )
    return " ".join(sounds)


def syllables(pinyin: list[str]) -> str:
    """Return the phonemes of one word."""
    from misaki.zh import ZHG2P

    return "".join(ZHG2P.py2ipa(syllable) for syllable in pinyin).replace("\u032f", "")

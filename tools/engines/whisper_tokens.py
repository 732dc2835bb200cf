"""Whisper's vocabulary, whose tokens are runs of UTF-8 bytes and may hold part of a character."""

import unicodedata

# A token spells each byte as a character: the printable ones as themselves, the rest from U+0100 up.
PRINTABLE = [*range(33, 127), *range(161, 173), *range(174, 256)]
BYTES = {
    256 + index: byte
    for index, byte in enumerate(sorted(set(range(256)) - set(PRINTABLE)))
}
# Unicode's categories of decimal digits and currency signs.
FIGURES = {"Nd", "Sc"}


def spell(tokens: list[str]) -> str:
    """Return the text of some tokens, without the characters that they leave unfinished."""
    words = "".join(token for token in tokens if not token.startswith("<|"))
    return words.translate(BYTES).encode("latin-1").decode(errors="ignore").strip()


def figures(vocabulary: dict[str, int]) -> list[int]:
    """Return the tokens that write a number or an amount in signs rather than in words."""
    # By what a token decodes to: its own `£` is the byte 0xA3, which is also part of 声.
    return [
        number
        for token, number in vocabulary.items()
        if any(c == "%" or unicodedata.category(c) in FIGURES for c in spell([token]))
    ]

"""Cuts the caption font out of Noto Sans CJK. Needs fonttools.

    python subset_font.py NotoSansCJK-Bold.ttc [MORE_CHARACTERS]

It keeps GB2312 and Western European letters, so that most rewrites of the script need no new font.
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTCollection

FAMILY = "Noto Sans CJK SC"
FAMILY_NAME_ID = 1


def characters() -> str:
    pairs = (
        bytes([row, cell]) for row in range(0xA1, 0xF8) for cell in range(0xA1, 0xFF)
    )
    gb2312 = "".join(pair.decode("gb2312") for pair in pairs if is_assigned(pair))
    latin = "".join(map(chr, [*range(0x20, 0x7F), *range(0xA0, 0x100)]))
    return gb2312 + latin + "–—•−"


def is_assigned(pair: bytes) -> bool:
    return len(pair.decode("gb2312", errors="ignore")) == 1


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    fonts = TTCollection(sys.argv[1], recalcTimestamp=False).fonts
    font = next(f for f in fonts if f["name"].getDebugName(FAMILY_NAME_ID) == FAMILY)
    options = subset.Options(
        hinting=False, layout_features=[], name_IDs=["*"], notdef_outline=True
    )
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=characters() + "".join(sys.argv[2:]))
    subsetter.subset(font)
    font.recalcTimestamp = False
    font.save(Path(__file__).with_name("captions.otf"))


if __name__ == "__main__":
    main()

"""The marks in a line's `say` that direct Kokoro, and are not spoken."""

import re
from typing import NamedTuple

SPEED = re.compile(r"\[speed ([01]\.\d+)\]")
TONES, END_TONES, CUT = "[tones]", "[/tones]", "[cut]"
SLOWEST = 0.5


class Say(NamedTuple):
    """What to speak, and how."""

    line: str
    # Spoken before the line, and cut off.
    carrier: str
    speed: float
    # The characters of the line whose Mandarin tones are drawn in full.
    tones: list[range]

    @classmethod
    def of(cls, say: str) -> "Say":
        """Read a `say`, or raise a ValueError that tells how to mend it."""
        speed = 1.0
        if pace := SPEED.search(say):
            say, speed = SPEED.sub("", say), max(float(pace[1]), SLOWEST)
        carrier, cut, marked = say.rpartition(CUT)
        if TONES in carrier:
            carrier, marked = carrier.replace(TONES, ""), TONES + marked
        line, *spans = marked.split(TONES)
        tones = []
        for span in spans:
            drawn, _, rest = span.partition(END_TONES)
            tones.append(range(len(line), len(line) + len(drawn)))
            line += drawn + rest
        if END_TONES in carrier + line:
            raise ValueError(
                f"`say` has an {END_TONES} that ends no {TONES} of the line"
            )
        if CUT in carrier:
            raise ValueError(f"`say` has {CUT} twice; keep the one before the line")
        if cut and not all(re.search(r"\w", part) for part in (carrier, line)):
            raise ValueError(
                f"{CUT} needs words on both sides, as in `The number is. {CUT}Six.`"
            )
        return cls(line, carrier, speed, tones)

"""Speaking a short line at the end of a longer phrase, and cutting that carrier off again.

Kokoro learned from sentences. Given one word, it adds a vowel before or after it, or slurs it.
"""

import numpy as np
from kokoro_plan import FRAME_SAMPLES, Plan
from numpy.typing import NDArray

# Kokoro hardly stops at punctuation, so the carrier's last stop is held this long.
PAUSE_FRAMES = 40
# The cut is at the quietest of this many frames before the line.
SEARCH_FRAMES = 8
FADE_FRAMES = 2
# The most sound that may be cut through, as a part of the line's peak.
LOUDEST_CUT = 0.1


class Carried:
    """A line's phonemes after those of its carrier, if it has one."""

    def __init__(self, carrier: str, line: str) -> None:
        if carrier and carrier[-1] not in ",.!?;:…—":
            carrier += "."
        self.sounds = f"{carrier} {line}".lstrip()
        self.line = range(len(self.sounds) - len(line), len(self.sounds))
        self.holds = {len(carrier) - 1: PAUSE_FRAMES} if carrier else {}

    def cut(
        self, plan: Plan, samples: NDArray[np.float32], first_frame: int
    ) -> NDArray[np.float32]:
        """Return the line's part of the phrase's samples, which begin at `first_frame`."""
        if not self.holds:
            return samples
        earliest = plan.onset(self.line.start) - SEARCH_FRAMES
        quietest = earliest + int(plan.energy[earliest:][:SEARCH_FRAMES].argmin())
        line = samples[(quietest - FADE_FRAMES - first_frame) * FRAME_SAMPLES :].copy()
        fade = np.sin(np.linspace(0, np.pi / 2, FADE_FRAMES * FRAME_SAMPLES)) ** 2
        at_cut = np.abs(line[: len(fade)]).max(initial=0)
        if at_cut >= LOUDEST_CUT * np.abs(line).max(initial=0):
            raise ValueError(
                "Kokoro ran the carrier into the line; give `say` a longer or another one"
            )
        line[: len(fade)] *= fade
        return line

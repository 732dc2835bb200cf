"""Which tone a syllable's pitch is like."""

from typing import NamedTuple

import numpy as np
from tones_pitch import Values

# A rhyme begins at the last syllable's pitch, and ends on its way to the next one's.
SKIPPED_START, SKIPPED_END = 0.15, 0.05
FEWEST_FRAMES, LEAST_VOICED = 6, 0.5
# Semitones in 10 ms, and above a voice's middle. More is a creak, or a fault of the measurement.
LARGEST_STEP, HIGHEST = 3, 14
# A voice's range is known from this many voiced frames, and is held within these semitones.
FRAMES_FOR_A_RANGE, NARROWEST, WIDEST = 300, 4, 12
USUAL_WIDTH = 8

# Each form of a tone: its usual height, rise and sag, and how much each of them varies.
WITHIN_A_PHRASE = [
    (1, [0.22, 0.05, -0.02], [0.22, 0.15, 0.09]),
    (2, [-0.22, 0.38, 0.06], [0.30, 0.25, 0.12]),
    (3, [-0.55, -0.35, 0.06], [0.32, 0.32, 0.11]),
    (4, [0.12, -0.48, -0.04], [0.26, 0.30, 0.10]),
]
BEFORE_A_PAUSE = [
    (1, [0.10, 0.00, -0.02], [0.27, 0.14, 0.08]),
    (2, [-0.20, 0.58, 0.08], [0.30, 0.28, 0.14]),
    (3, [-0.55, -0.45, 0.05], [0.30, 0.35, 0.15]),
    (3, [-0.45, 0.25, 0.30], [0.28, 0.30, 0.15]),
    (4, [-0.05, -0.85, -0.07], [0.30, 0.30, 0.13]),
]
# Another tone must be this much likelier than the expected one, as a logarithm.
MARGIN = 2.5


class Voice(NamedTuple):
    """A speaker's middle pitch, if it is known, and the width of their range, in semitones."""

    middle: float | None
    width: float

    @classmethod
    def of(cls, pitches: list[Values]) -> "Voice":
        """Return the range of the voice in some takes."""
        pitch = np.concatenate([[], *pitches])
        if np.isfinite(pitch).sum() < FRAMES_FOR_A_RANGE:
            return cls(None, USUAL_WIDTH)
        low, middle, high = np.nanpercentile(pitch, [10, 50, 90])
        return cls(middle, float(np.clip(high - low, NARROWEST, WIDEST)))


def contour(pitch: Values, voice: Voice) -> Values | None:
    """Return the part of a rhyme's pitch that shows its tone, or None if too little is voiced."""
    size = len(pitch)
    pitch = pitch[round(size * SKIPPED_START) : size - round(size * SKIPPED_END)]
    if voice.middle is not None:
        pitch = np.where(pitch < voice.middle + HIGHEST, pitch, np.nan)
    breaks = np.flatnonzero(~(np.abs(np.diff(pitch)) < LARGEST_STEP)) + 1
    longest = max(np.split(pitch, breaks), key=len)
    enough = max(FEWEST_FRAMES, LEAST_VOICED * len(pitch))
    return longest if len(longest) >= enough else None


def shape(pitch: Values, voice: Voice) -> Values:
    """Return a contour's height, rise and sag, as parts of the voice's range."""
    time = np.linspace(-1, 1, len(pitch))
    height, slope, bend = np.polynomial.legendre.legfit(time, pitch, 2)
    above = np.nan if voice.middle is None else height - voice.middle
    return np.asarray(np.array([above, 2 * slope, 1.5 * bend]) / voice.width)


def heard(measured: Values, expected: list[int], before_pause: bool) -> int:
    """Return an expected tone, unless the measured shape is clearly that of another."""
    forms = []
    for tone, usual, spread in BEFORE_A_PAUSE if before_pause else WITHIN_A_PHRASE:
        surprise = np.nansum(((measured - usual) / spread) ** 2 / 2 + np.log(spread))
        forms.append((surprise - MARGIN * (tone in expected), tone))
    return min(forms)[1]

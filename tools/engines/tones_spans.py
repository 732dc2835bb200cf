"""Where each syllable lies in a take, from the broad kinds of sound that its pinyin promises."""

import re
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from tones_pitch import Track, Values, level
from tones_readings import Syllable

# The kind of each initial, and its usual length in frames.
INITIALS = [
    (re.compile("[csq]|x"), "hiss", 10),
    (re.compile("[zj]"), "hiss", 6),
    (re.compile("[ptkfh]"), "breath", 8),
    (re.compile("[bdg]"), "closure", 4),
    (re.compile("[mnlr]"), "murmur", 5),
    (re.compile(""), "glide", 3),
]
LONGEST_FRAMES = 90
# How firmly lengths are held to the usual ones.
INITIAL_STIFFNESS, RHYME_STIFFNESS = 3.0, 6.0
# A rhyme is this much longer before a pause, and shorter in the neutral tone.
FINAL_LENGTHENING, NEUTRAL_SHORTENING = 1.4, 0.7
# What a pause costs where the text has no stop.
HESITATION_COST = 8.0
# What a sharp change of spectrum is worth where a syllable or its rhyme begins.
EDGE_WORTH = 3.0


class Stretch(NamedTuple):
    """A part of a take that is to be found."""

    # How well each frame fits it, as a logarithm.
    fit: Values
    # Its usual length in frames, and how firmly it is held to that.
    usual: float
    stiffness: float


def soft(values: Values) -> Values:
    """Return about 1 for values well above 0, and about 0 for those well below."""
    return np.asarray(0.5 + 0.5 * np.tanh(values / 2))


def fits(track: Track) -> dict[str, Values]:
    """Return how well each frame fits each kind of sound."""
    total, low = level(track.bands), level(track.bands[:, :3])
    middle, high = level(track.bands[:, 1:6]), level(track.bands[:, 6:])
    floor = np.clip(np.percentile(total, 3) + 8, -42, -28)
    sounding = soft((total - floor) / 3)
    voiced = np.isfinite(track.pitch)
    hissing = soft((high - low + 8) / 4)

    def dip(levels: Values) -> Values:
        around = sliding_window_view(np.pad(levels, 8, "edge"), 9).max(1)
        return np.asarray(np.minimum(around[:-8], around[8:]) - levels)

    sonorous = soft((low + 28) / 3) * (1 - hissing) * np.where(voiced, 1, 0.3)
    weak = soft((dip(total) - 6) / 2)
    likelihoods = {
        "pause": 1 - sounding,
        "rhyme": sonorous * (1 - 0.7 * weak),
        "hiss": np.maximum(hissing * sounding, 0.4 * np.maximum(weak, 1 - sonorous)),
        "breath": np.maximum(weak, 0.8 * (1 - sonorous)),
        "closure": np.maximum(weak, 0.7 * (1 - sonorous)),
        "murmur": sounding * (1 - hissing) * (0.4 + 0.9 * soft((dip(middle) - 4) / 2)),
        "glide": (1 - 0.8 * hissing) * (0.6 + 0.6 * soft((dip(middle) - 3) / 2)),
    }
    return {kind: np.log(value + 0.02) for kind, value in likelihoods.items()}


def edges(track: Track) -> Values:
    """Return the worth of a boundary before each frame, and after the last."""
    bands = np.pad(np.maximum(track.bands, -50), ((2, 2), (0, 0)), "edge")
    change = np.abs(bands[3:] - bands[:-3]).mean(1)
    return np.asarray(EDGE_WORTH * np.tanh(change / 6))


def rhymes(track: Track, line: list[Syllable]) -> list[range] | None:
    """Return the frames of each syllable's rhyme, or None if the take is too short to hold them."""
    fit, worth = fits(track), edges(track)
    shares = [
        (FINAL_LENGTHENING if one.before_pause else 1)
        * (NEUTRAL_SHORTENING if one.reading.endswith("5") else 1)
        for one in line
    ]
    pace = max(np.exp(fit["rhyme"]).sum() / sum(shares), 5)
    scores = np.concatenate([[0], fit["pause"].cumsum()])
    steps = []
    for one, share in zip(line, shares, strict=True):
        kind, usual = next(
            (kind, usual) for start, kind, usual in INITIALS if start.match(one.reading)
        )
        initial = Stretch(fit[kind], usual, INITIAL_STIFFNESS)
        # A Latin letter may be several syllables.
        rhyme = Stretch(
            fit["rhyme"], pace * share, RHYME_STIFFNESS if one.reading else 1
        )
        scores, initial_starts = extend(scores + worth, initial)
        scores, rhyme_starts = extend(scores, rhyme)
        cost = 0 if one.before_pause else HESITATION_COST
        scores, rhyme_ends = pause(scores, fit["pause"], cost)
        steps.append((initial_starts, rhyme_starts, rhyme_ends))
    if not np.isfinite(scores[-1]):
        return None
    found, frame = [], len(scores) - 1
    for initial_starts, rhyme_starts, rhyme_ends in reversed(steps):
        end = rhyme_ends[frame]
        found.append(range(rhyme_starts[end], end))
        frame = initial_starts[rhyme_starts[end]]
    return found[::-1]


def extend(scores: Values, stretch: Stretch) -> tuple[Values, list[int]]:
    """Return the best score with a stretch ending at each frame, and where it then starts."""
    sums = np.concatenate([[0], stretch.fit.cumsum()])
    earlier = np.pad(scores - sums, (LONGEST_FRAMES, 0), constant_values=-np.inf)
    lengths = np.arange(LONGEST_FRAMES, 0, -1)
    choices = sliding_window_view(earlier[:-1], LONGEST_FRAMES)
    choices = choices - stretch.stiffness * np.log(lengths / stretch.usual) ** 2
    starts = np.arange(len(scores)) - lengths[choices.argmax(1)]
    return choices.max(1) + sums, starts.tolist()


def pause(scores: Values, fit: Values, cost: float) -> tuple[Values, list[int]]:
    """Return the same as `extend`, for a pause of any length or none."""
    sums, frames = np.concatenate([[0], fit.cumsum()]), np.arange(len(scores))
    best = np.maximum.accumulate(scores - sums)
    starts = np.maximum.accumulate(np.where(scores - sums == best, frames, 0))
    paused = best + sums - cost
    return np.maximum(paused, scores), np.where(
        paused > scores, starts, frames
    ).tolist()

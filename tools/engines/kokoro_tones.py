"""Giving Mandarin syllables their tones, by redrawing the pitch that Kokoro planned for them."""

import re

import numpy as np
from kokoro_phonemes import phonemes
from kokoro_plan import Plan
from kokoro_say import Say
from numpy.typing import NDArray

# A syllable without its initial. One in the neutral tone has no mark, and is left as it is.
Rhyme = re.Match[str]

# A sentence with every tone, from which a voice's range is learned.
SAMPLE = "今天天气很好，我们一起去公园散步，然后回家吃晚饭。"
# Pitch through a rhyme, from 1 at the bottom of the voice to 5 at the top.
SHAPES = {
    "→": [4.2, 4.3, 4.3, 4.3, 4.3],
    "↗": [2.5, 2.4, 2.9, 3.7, 4.4],
    "↓": [2.3, 1.7, 1.2, 1.0, 1.1],
    "↘": [4.9, 4.8, 4.1, 3.2, 2.4],
}
# Before a pause, the second and fourth tones go all the way, and the third rises again.
LAST_SHAPES = SHAPES | {
    "↗": [2.3, 2.2, 2.9, 4.0, 4.9],
    "↓": [2.2, 1.2, 0.6, 1.0, 2.2],
    "↘": [4.9, 4.7, 3.7, 2.4, 1.3],
}
VOWELS = "aeiouyɛɤəɚɔʊɨɻjwɥ"
RHYME = re.compile(rf"[{VOWELS}]+([→↗↓↘])(?:ŋ|ɻ|n(?![{VOWELS}]))?")
BEFORE_THIRD = re.compile(rf"[^{VOWELS},.!?;:]*[{VOWELS}]+↓")
BEFORE_PAUSE = re.compile(r"[ ”)]*(?:[,.!?;:]|$)")
LOWEST_HERTZ = 60
RHYME_FRAMES, LAST_RHYME_FRAMES = 8, 18
# The voice has died away this long before a phrase's planned end.
FADED_FRAMES = 4
SUSTAIN_DROP = 2
# The frames on each side of a tone, in which the pitch moves to it and away again.
GLIDE_FRAMES = 8
SMOOTHING = np.hanning(7) / 3


def compass(sample: Plan) -> tuple[float, float]:
    """Return the bottom and the top of a voice, as logarithms of hertz, from its plan of SAMPLE."""
    loud = sample.energy > np.median(sample.energy[sample.pitch > LOWEST_HERTZ])
    pitch = np.log(sample.pitch[loud & (sample.pitch > LOWEST_HERTZ)])
    bottom, top = np.percentile(pitch, [1, 97])
    return float(bottom), float(top)


def marked(say: Say, phrase: str, start: int) -> list[Rhyme]:
    """Return the rhymes whose tones `say` asks for. Its line begins at `start` of the phrase."""

    def count(characters: int) -> int:
        return len(RHYME.findall(phonemes(say.line[:characters], "zh")))

    rhymes = list(RHYME.finditer(phrase, start))
    spans = (rhymes[count(span.start) : count(span.stop)] for span in say.tones)
    return [rhyme for span in spans for rhyme in span]


def holds(rhymes: list[Rhyme]) -> dict[int, int]:
    """Return the fewest frames for the rhymes' tokens, so that each tone has time to be heard."""
    frames = {}
    for rhyme in rhymes:
        is_last = BEFORE_PAUSE.match(rhyme.string, rhyme.end())
        tokens = range(rhyme.start(), rhyme.end() - 1)
        pairs = (LAST_RHYME_FRAMES if is_last else RHYME_FRAMES) // 2
        for index, token in enumerate(tokens):
            frames[token] = 2 * ((pairs + index) // len(tokens))
    return frames


def sustain(energy: NDArray[np.float32]) -> None:
    """Keep a last rhyme from dying away before its tone is complete."""
    peak = int(energy.argmax())
    slope = np.linspace(0, 1, len(energy) - peak) ** 2
    energy[peak:] = np.maximum(energy[peak:], energy[peak] - SUSTAIN_DROP * slope)


def redraw(plan: Plan, rhymes: list[Rhyme], voice: tuple[float, float]) -> Plan:
    """Return the plan with the tones of some rhymes drawn in full."""
    voiced = plan.pitch > LOWEST_HERTZ
    curve = np.log(np.where(voiced, plan.pitch, np.nan))
    energy, spans = plan.energy.copy(), []
    for rhyme in rhymes:
        tone, is_last = rhyme[1], BEFORE_PAUSE.match(plan.sounds, rhyme.end())
        if tone == "↓" and BEFORE_THIRD.match(plan.sounds, rhyme.end()):
            tone = "↗"
        start, end = plan.onset(rhyme.start()), plan.onset(rhyme.end())
        levels = (LAST_SHAPES if is_last else SHAPES)[tone]
        audible_end = end - (FADED_FRAMES if is_last else 1)
        places = np.linspace(start, audible_end, len(levels))
        shape = np.interp(np.arange(start, end), places, levels)
        if is_last:
            sustain(energy[start:audible_end])
        spans.append((start, end, np.interp(shape, [1, 5], voice)))
    near = np.zeros_like(voiced)
    for start, end, _ in spans:
        near[max(start - GLIDE_FRAMES, 0) : end + GLIDE_FRAMES] = True
    curve[near] = np.nan
    for start, end, shape in spans:
        curve[start:end], voiced[start:end] = shape, True
    known = np.flatnonzero(np.isfinite(curve))
    curve = np.interp(np.arange(len(curve)), known, curve[known])
    smooth = np.convolve(np.pad(curve, len(SMOOTHING) // 2, "edge"), SMOOTHING, "valid")
    pitch = np.where(near & voiced, np.exp(smooth), plan.pitch)
    return plan._replace(pitch=pitch.astype(np.float32), energy=energy)

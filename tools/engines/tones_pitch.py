"""A take's pitch and spectrum, every 10 ms."""

from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from take_audio import SAMPLE_RATE, Samples

Values = NDArray[np.float64]

HOP = SAMPLE_RATE // 100
PITCH_WINDOW, SPECTRUM_WINDOW = 640, 320
LOWEST_HERTZ, HIGHEST_HERTZ = 65, 560
# Rumble below the first of these, and hiss above the second, would hide the voice.
RUMBLE_HERTZ, HISS_HERTZ = 90, 1500
CANDIDATES = 5
# The strength that a candidate must beat, and the costs of the path through the candidates.
VOICING, OCTAVE_DOWN_COST, OCTAVE_JUMP_COST, SWITCH_COST = 0.35, 0.06, 0.7, 0.25
SILENT_DB = -32
BAND_EDGES = [70, 400, 700, 1100, 1600, 2300, 3200, 4500, 8000]


class Track(NamedTuple):
    """What is known about each frame."""

    # Semitones above 1 Hz, or NaN where there is no voice.
    pitch: Values
    # Decibels in each band between BAND_EDGES, from the loudest frame's total.
    bands: Values


def track(samples: Samples) -> Track:
    """Measure a take."""
    power = spectra(samples, SPECTRUM_WINDOW)
    edges = np.array(BAND_EDGES[:-1]) * 2 * SPECTRUM_WINDOW // SAMPLE_RATE
    bands = np.add.reduceat(power, edges, axis=1) + 1e-12
    bands = 10 * np.log10(bands / bands.sum(1).max() + 1e-7)
    hertz, strength = candidates(samples)
    strength[level(bands[:, :4]) < SILENT_DB] = -1
    return Track(likeliest_path(12 * np.log2(hertz), strength), bands)


def level(bands: Values) -> Values:
    """Return the decibels of several bands together."""
    return np.asarray(10 * np.log10((10 ** (bands / 10)).sum(1)))


def spectra(samples: Samples, window: int) -> Values:
    """Return the power spectrum around each frame, padded to twice the window."""
    frames = sliding_window_view(np.pad(samples, window // 2), window)[::HOP]
    frames = frames - frames.mean(1, keepdims=True)
    return np.abs(np.fft.rfft(frames * np.hanning(window), 2 * window)) ** 2


def candidates(samples: Samples) -> tuple[Values, Values]:
    """Return each frame's likeliest pitches and their strengths: the peaks of its autocorrelation."""
    hertz = np.fft.rfftfreq(2 * PITCH_WINDOW, 1 / SAMPLE_RATE)
    band = hertz**8 / (hertz**8 + RUMBLE_HERTZ**8) / (1 + (hertz / HISS_HERTZ) ** 4)
    power = spectra(samples, PITCH_WINDOW) * band
    lags = np.arange(SAMPLE_RATE // HIGHEST_HERTZ, SAMPLE_RATE // LOWEST_HERTZ)
    own = np.fft.irfft(power)
    # The window's own taper would favour short lags.
    taper = np.fft.irfft(
        np.abs(np.fft.rfft(np.hanning(PITCH_WINDOW), 2 * PITCH_WINDOW)) ** 2
    )
    before, at, after = (
        own[:, lags + step] / (own[:, :1] + 1e-12) * taper[0] / taper[lags + step]
        for step in (-1, 0, 1)
    )
    is_peak = (at > before) & (at >= after)
    shift = (after - before) / (2 * np.where(is_peak, 2 * at - before - after, np.inf))
    favoured = np.minimum(at, 1) - OCTAVE_DOWN_COST * np.log2(lags / lags[0])
    strength = np.where(is_peak, favoured, -1)
    best = np.argsort(-strength, axis=1)[:, :CANDIDATES]
    return (
        np.take_along_axis(SAMPLE_RATE / (lags + shift), best, 1),
        np.take_along_axis(strength, best, 1),
    )


def likeliest_path(semitones: Values, strength: Values) -> Values:
    """Return one candidate or none for each frame, preferring strong ones and small steps."""
    semitones = np.pad(semitones, ((0, 0), (0, 1)), constant_values=np.nan)
    strength = np.pad(strength, ((0, 0), (0, 1)), constant_values=VOICING)
    jumps = np.abs(semitones[1:, :, None] - semitones[:-1, None, :]) / 12
    costs = np.nan_to_num(OCTAVE_JUMP_COST * jumps, nan=SWITCH_COST)
    costs[:, -1, -1] = 0
    scores, steps = strength[0], []
    for cost, gain in zip(costs, strength[1:], strict=True):
        reached = scores - cost
        steps.append(reached.argmax(1))
        scores = reached.max(1) + gain
    path = [scores.argmax()]
    for step in reversed(steps):
        path.append(step[path[-1]])
    return np.asarray(semitones[np.arange(len(path)), path[::-1]])

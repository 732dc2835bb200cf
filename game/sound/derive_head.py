"""Derives the mixer's head responses from the MIT KEMAR measurements. Needs numpy and h5py.

    python derive_head.py /usr/share/libmysofa/MIT_KEMAR_normal_pinna.sofa

That file is in Debian's libmysofa1. This writes the table, src/head/kemar.rs, and the differences
between the ears in the untouched measurements, which the tests hold the mixer to.
"""

import sys
from pathlib import Path

import h5py
import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

HERE = Path(__file__).parent
RATE = 48_000
MEASURED_RATE = 44_100
# Transforms of these lengths have the same frequencies, 10 Hz apart.
SIZE, MEASURED_SIZE = RATE // 10, MEASURED_RATE // 10
HERTZ = np.fft.rfftfreq(SIZE, 1 / RATE)
BEARINGS = range(0, 360, 10)
TAPS = 64
FULL_SCALE = 8192
# The measuring loudspeaker gave little outside this band.
LOWEST, HIGHEST = 150, 16_000
# Where the ear follows the time between the ears.
TIMED_BAND = (200, 1500)
# How far a bearing may raise or lower the two ears together, under 6 kHz.
LEVEL_LIMIT_DB = 1.25
OCTAVES = (500, 1000, 2000, 4000, 8000)
CREDIT = (
    "Measured by Bill Gardner and Keith Martin. Copyright 1994 MIT Media Laboratory."
)


def read(path: str) -> tuple[Floats, dict[int, Floats]]:
    """The power of the diffuse field, and both ears' responses at each level bearing."""
    with h5py.File(path) as sofa:
        responses, places = sofa["Data.IR"][:], sofa["SourcePosition"][:]
    # The measurements are spread evenly over the sphere.
    diffuse = power(responses).mean(axis=(0, 1))
    # SOFA counts anticlockwise.
    level = {
        round(-azimuth) % 360: ears
        for (azimuth, elevation, _), ears in zip(places, responses, strict=True)
        if elevation == 0
    }
    return diffuse, level


def spectrum(responses: Floats, size: int = MEASURED_SIZE) -> NDArray[np.complex128]:
    bins = np.fft.rfft(responses, size)
    padding = [(0, 0)] * (bins.ndim - 1) + [(0, len(HERTZ) - bins.shape[-1])]
    return np.pad(bins, padding)


def power(responses: Floats) -> Floats:
    return np.abs(spectrum(responses)) ** 2


def smooth(powers: Floats, octaves: float) -> Floats:
    """The mean of a band round each frequency, held level outside the measured band."""
    centres = HERTZ.clip(LOWEST, HIGHEST)
    low, high = (
        np.searchsorted(HERTZ, centres * 2 ** (s * octaves / 2)) for s in (-1, 1)
    )
    sums = np.concatenate([[0], powers.cumsum()])
    return np.asarray((sums[high + 1] - sums[low]) / (high + 1 - low))


def equalize(ears: Floats, diffuse: Floats) -> Floats:
    """Both ears' powers, without the loudspeaker and the ear canal."""
    powers = np.array(
        [smooth(ear, 1 / 6) / smooth(diffuse, 1 / 6) for ear in power(ears)]
    )
    # A cue must not grow faint by its bearing. Both ears get the same correction, so the
    # differences between them stay, as do the outer ear's notches further up.
    level = 10 * np.log10(smooth(powers.mean(axis=0), 1 / 3))
    excess = level - level.clip(-LEVEL_LIMIT_DB, LEVEL_LIMIT_DB)
    excess *= np.interp(HERTZ, [6000, 9000], [1, 0])
    return np.asarray(powers / 10 ** (excess / 10))


def shortest_response(powers: Floats) -> Floats:
    """The response of minimum phase, by folding the cepstrum."""
    cepstrum = np.fft.irfft(np.log(powers) / 2)
    cepstrum[1 : SIZE // 2] *= 2
    cepstrum[SIZE // 2 + 1 :] = 0
    response = np.fft.irfft(np.exp(np.fft.rfft(cepstrum)))[:TAPS]
    return response * np.interp(range(TAPS), [TAPS * 3 / 4, TAPS], [1, 0])


def left_lag(ears: NDArray[np.complex128]) -> float:
    """Seconds by which the left ear is later, from the phases of the two spectra."""
    band = (HERTZ >= TIMED_BAND[0]) & (HERTZ <= TIMED_BAND[1])
    phases = np.angle(ears[0, band] * ears[1, band].conj())
    lags = np.arange(-1000, 1001) * 1e-6
    likeness = np.cos(phases + 2 * np.pi * np.outer(lags, HERTZ[band])).sum(axis=1)
    return float(lags[likeness.argmax()])


def table_row(ears: Floats, diffuse: Floats) -> str:
    taps = np.array([shortest_response(ear) for ear in equalize(ears, diffuse)])
    # The short responses have a little delay of their own.
    delay = (left_lag(spectrum(ears)) - left_lag(spectrum(taps, SIZE))) * RATE
    numbers = ",".join(str(round(tap * FULL_SCALE)) for tap in taps[0])
    return f"    ({max(0.0, delay):.1f}, [{numbers}]),"


def measured_row(bearing: int, ears: Floats, diffuse: Floats) -> str:
    powers = power(ears) / smooth(diffuse, 1 / 6)
    bands = (
        powers[:, (HERTZ >= c / 2**0.5) & (HERTZ < c * 2**0.5)].sum(axis=1)
        for c in OCTAVES
    )
    levels = (f"{10 * np.log10(right / left):.1f}" for left, right in bands)
    return ",".join([str(bearing), f"{left_lag(spectrum(ears)) * 1e6:.0f}", *levels])


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    diffuse, level = read(sys.argv[1])
    table = [
        "//! The left ear of the KEMAR dummy head, written by `derive_head.py`. The right mirrors it.",
        "//!",
        f"//! {CREDIT}",
        "",
        f"pub const TAPS: usize = {TAPS};",
        f"pub const FULL_SCALE: f32 = {FULL_SCALE}.0;",
        "",
        "/// A delay in frames and a response, for even steps clockwise from straight ahead.",
        f"pub static LEFT_EAR: [(f32, [i16; TAPS]); {len(BEARINGS)}] = [",
        *(table_row(level[bearing], diffuse) for bearing in BEARINGS),
        "];",
    ]
    measured = [
        f"# Written by derive_head.py. {CREDIT}",
        "# A bearing, the microseconds by which the left ear is later, and the decibels by which",
        f"# it is quieter in the octaves round {', '.join(map(str, OCTAVES))} Hz.",
        # Half of these lie between the table's bearings.
        *(
            measured_row(bearing, level[bearing], diffuse)
            for bearing in range(0, 360, 5)
        ),
    ]
    (HERE / "src/head/kemar.rs").write_text("\n".join(table) + "\n")
    (HERE / "tests/sound/kemar.csv").write_text("\n".join(measured) + "\n")


if __name__ == "__main__":
    main()

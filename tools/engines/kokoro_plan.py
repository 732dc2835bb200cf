"""What Kokoro has decided about a line before it makes any sound."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

SAMPLE_RATE = 24_000
FRAME_SAMPLES = 300
# A line's first sound takes about this much of the silence before it.
FIRST_SOUND_FRAMES = 6


class Plan(NamedTuple):
    """A line's timing, melody and stress."""

    sounds: str
    # The frame at which each of `sounds` begins, and then the one at which the last ends.
    starts: NDArray[np.int64]
    # The model's own form of the sounds, with a column for each pair of frames.
    encoded: NDArray[np.float32]
    # For each frame: hertz, or about 0 where there is no voice; and a logarithm of energy.
    pitch: NDArray[np.float32]
    energy: NDArray[np.float32]
    style: NDArray[np.float32]

    def onset(self, sound: int) -> int:
        """Return the frame at which a sound is first heard, which is where the one before it is planned."""
        if sound == 0:
            return int(self.starts[0]) - FIRST_SOUND_FRAMES
        return int(self.starts[sound - 1])

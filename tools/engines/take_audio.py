"""The audio that cavern-tools sends with a job."""

import wave

import numpy as np
from numpy.typing import NDArray
from protocol import Job

Samples = NDArray[np.float32]

SAMPLE_RATE = 16_000


def read(job: Job) -> Samples:
    """Return the samples of a job's take, which is 16 kHz mono."""
    with wave.open(job["audio"]) as file:
        samples = np.frombuffer(file.readframes(file.getnframes()), "<i2")
    return np.asarray(samples / 32768, np.float32)

"""Speak a batch of lines with Kokoro-82M, for `cavern-tools voice scratch`."""

import argparse
import subprocess
import sys
import wave
from functools import cache
from pathlib import Path

from kokoro_accents import VOICES, Accent
from kokoro_phonemes import phonemes
from kokoro_say import TONES, Say
from protocol import Job, answer, needing, read_jobs

PACKAGES = 'onnx onnxruntime huggingface_hub "misaki[zh]"'

with needing(PACKAGES):
    import kokoro_tones
    import numpy as np
    from kokoro_carrier import Carried
    from kokoro_model import REPOSITORY, Kokoro
    from kokoro_plan import SAMPLE_RATE
    from numpy.typing import NDArray


@cache
def compass(kokoro: Kokoro, voice: str) -> tuple[float, float]:
    """Return the range that a voice's tones are drawn in."""
    sample = phonemes(kokoro_tones.SAMPLE, "zh")
    return kokoro_tones.compass(kokoro.plan(sample, voice, 1, {}))


def speak(kokoro: Kokoro, say: Say, locale: str, voice: str) -> NDArray[np.float32]:
    """Return the samples of a line."""
    if say.tones and Accent.of(locale).language != "zh":
        raise ValueError(f"{TONES} is for Mandarin; remove it from `say`")
    carried = Carried(phonemes(say.carrier, locale), phonemes(say.line, locale))
    rhymes = kokoro_tones.marked(say, carried.sounds, carried.line.start)
    holds = kokoro_tones.holds(rhymes)
    plan = kokoro.plan(carried.sounds, voice, say.speed, carried.holds | holds)
    if rhymes:
        plan = kokoro_tones.redraw(plan, rhymes, compass(kokoro, voice))
    return carried.cut(plan, *kokoro.render(plan))


def perform(kokoro: Kokoro, job: Job) -> str:
    """Write a job's take, and return the voice that spoke it."""
    voice = job.get("voice") or Accent.of(job["locale"]).voice(
        job["gender"], job.get("part")
    )
    if not voice:
        raise ValueError(
            f"Kokoro has no usual voice for this locale and gender (it speaks {', '.join(VOICES)}); "
            "name one under `scratch_voices`, or leave the locale out with --locale"
        )
    samples = speak(kokoro, Say.of(job["say"]), job["locale"], voice)
    samples = samples / max(1.0, float(np.abs(samples).max()) / 0.85)
    with wave.open(job["out"], "wb") as file:
        file.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
        file.writeframes(np.round(samples * 32767).astype("<i2").tobytes())
    return str(voice)


def main() -> None:
    """Answer every job on standard input."""
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument(
        "--model", type=Path, help=f"a copy of {REPOSITORY}, in place of the hub"
    )
    arguments.add_argument(
        "--voices",
        type=Path,
        help="a folder of <voice>.bin files, in place of the model's",
    )
    arguments.add_argument(
        "--threads", type=int, default=0, help="by default, one for each core"
    )
    options = arguments.parse_args()
    jobs = read_jobs()
    kokoro = Kokoro(options.model, options.voices, options.threads)
    for job in jobs:
        try:
            with needing(PACKAGES):
                answer(job, voice=perform(kokoro, job))
        except FileNotFoundError as error:
            sys.exit(
                f"{error}\nEvery language but Mandarin needs espeak-ng on the PATH."
            )
        except (ValueError, subprocess.CalledProcessError) as error:
            answer(job, error=str(error))


if __name__ == "__main__":
    main()

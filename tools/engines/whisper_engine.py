"""Transcribe with Whisper, for `cavern-tools voice listen` and `split`. It never sees the script."""

import argparse
import itertools
import json
from functools import cache

from protocol import Job, answer, needing, read_jobs
from whisper_tokens import figures, spell

with needing("ctranslate2 huggingface_hub safetensors"):
    import ctranslate2
    import numpy as np
    from take_audio import SAMPLE_RATE, Samples, read
    from whisper_model import locate

FFT_SIZE, HOP = 400, 160
FULL_WINDOW_SECONDS = 30
LEAD_SECONDS = 0.2
QUICK_PAD_SECONDS = 3
BATCH = 16
# A hearing that weighs alternatives has a longer pad, and keeps those within this log probability.
WEIGHING_PAD_SECONDS, BEAMS, NEARLY_AS_LIKELY = 6, 5, 1.0


@cache
def mel_filters(bands: int) -> Samples:
    """Return triangles on Slaney's mel scale, which is linear to 1 kHz and logarithmic above."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(8) / step, bands + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp((mels - 15) * step))
    bins = np.fft.rfftfreq(FFT_SIZE, 1 / SAMPLE_RATE)
    heights = 2 / (edges[2:] - edges[:-2])
    return np.array(
        [np.interp(bins, edges[i : i + 3], [0, heights[i], 0]) for i in range(bands)],
        np.float32,
    )


def log_mel(samples: Samples, seconds: int, bands: int) -> Samples:
    """Return Whisper's input for a take that begins just inside a window of `seconds`."""
    padded = np.pad(
        samples, (int(LEAD_SECONDS * SAMPLE_RATE), seconds * SAMPLE_RATE + FFT_SIZE)
    )
    frames = np.lib.stride_tricks.sliding_window_view(padded, FFT_SIZE)[
        : seconds * SAMPLE_RATE : HOP
    ]
    power = np.abs(np.fft.rfft(frames * np.hanning(FFT_SIZE + 1)[:-1])) ** 2
    levels = np.log10(np.maximum(mel_filters(bands) @ power.T, 1e-10))
    return np.asarray((np.maximum(levels, levels.max() - 8) + 4) / 4, np.float32)


class Whisper:
    """The model, ready to listen."""

    def __init__(self, model: str, threads: int) -> None:
        folder = locate(model)
        self.model = ctranslate2.models.Whisper(
            str(folder), compute_type="int8", intra_threads=threads
        )
        tokens = json.loads((folder / "tokenizer.json").read_bytes())
        self.special = {token["content"] for token in tokens["added_tokens"]}
        self.digits = figures(tokens["model"]["vocab"])

    def transcribe(
        self,
        takes: list[Samples],
        language: str,
        seconds: int,
        digits: bool,
        beams: int,
    ) -> list[list[str]]:
        """Return what each take may say, the likeliest first. Unless `digits`, numbers are spelled out."""
        features = np.stack(
            [log_mel(take, seconds, self.model.n_mels) for take in takes]
        )
        # Without timestamps, Whisper often repeats itself in a short window.
        prompt = ["<|startoftranscript|>", f"<|{language}|>", "<|transcribe|>"]
        longest = max(map(len, takes)) / SAMPLE_RATE
        results = self.model.generate(
            ctranslate2.StorageView.from_array(np.ascontiguousarray(features)),
            [prompt] * len(takes),
            beam_size=beams,
            num_hypotheses=beams,
            return_scores=True,
            length_penalty=0,
            max_length=min(448, 2 * int(12 + 10 * longest)),
            suppress_tokens=[-1, *([] if digits else self.digits)],
        )
        return [
            [
                spell(tokens)
                for tokens, score in zip(result.sequences, result.scores, strict=True)
                if score >= result.scores[0] - NEARLY_AS_LIKELY
            ]
            for result in results
        ]


def main() -> None:
    """Answer every job on standard input."""
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument(
        "--model", default="openai/whisper-small", help="a name on the hub, or a folder"
    )
    arguments.add_argument(
        "--threads", type=int, default=0, help="by default, up to four"
    )
    arguments.add_argument(
        "--careful",
        action="store_true",
        help="hear every take with the full window, which sizes above small need",
    )
    options = arguments.parse_args()
    jobs = []
    for job in read_jobs():
        if job["seconds"] > FULL_WINDOW_SECONDS:
            answer(
                job, error=f"Whisper hears no more than {FULL_WINDOW_SECONDS} seconds"
            )
        else:
            jobs.append(job)
    whisper = Whisper(options.model, options.threads)

    def kind(job: Job) -> tuple[str, int, bool, int]:
        seconds, weighs = FULL_WINDOW_SECONDS, job.get("alternatives", False)
        if weighs or not (options.careful or job["careful"]):
            # Whisper's work grows with its window, and a short one is nearly always enough.
            pad = WEIGHING_PAD_SECONDS if weighs else QUICK_PAD_SECONDS
            seconds = min(seconds, round(job["seconds"]) + pad)
        return (
            job["locale"].replace("_", "-").split("-")[0].lower(),
            seconds,
            job["digits"],
            BEAMS if weighs else 1,
        )

    for (language, seconds, digits, beams), alike in itertools.groupby(
        sorted(jobs, key=kind), key=kind
    ):
        while batch := list(itertools.islice(alike, BATCH)):
            if f"<|{language}|>" not in whisper.special:
                for job in batch:
                    answer(job, error=f"Whisper does not know the language {language}")
                continue
            texts = whisper.transcribe(
                [read(job) for job in batch], language, seconds, digits, beams
            )
            for job, (heard, *others) in zip(batch, texts, strict=True):
                answer(
                    job,
                    heard=heard,
                    careful=seconds == FULL_WINDOW_SECONDS,
                    alternatives=others,
                )


if __name__ == "__main__":
    main()

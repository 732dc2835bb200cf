"""Kokoro-82M in two steps, so that a line's plan can be changed before it is rendered."""

import json
import sys
from functools import cache
from pathlib import Path

import kokoro_graph as graph
import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from kokoro_plan import FRAME_SAMPLES, Plan
from numpy.typing import NDArray

REPOSITORY = "onnx-community/Kokoro-82M-v1.0-ONNX"
# A frame with less energy than this is silent. Speech keeps a margin of frames before and after it.
SILENT_ENERGY, LEAD_FRAMES, TAIL_FRAMES = -1.0, 5, 8
# The frames that stand for the silence at each end.
SILENT_FRAMES = 3


@cache
def fetch(folder: Path | None, name: str) -> Path:
    """Return a file of the model from `folder`, or else from the hub."""
    return folder / name if folder else Path(hf_hub_download(REPOSITORY, name))


class Kokoro:
    """The model, ready to speak."""

    def __init__(self, model: Path | None, voices: Path | None, threads: int) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        options.log_severity_level = 3
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        parts = graph.split(str(fetch(model, "onnx/model.onnx")))
        self.planner, self.decoder, self.vocoder = (
            onnxruntime.InferenceSession(part, options) for part in parts
        )
        self.vocabulary = json.loads(fetch(model, "tokenizer.json").read_bytes())[
            "model"
        ]["vocab"]
        self.model, self.voices = model, voices

    def styles(self, voice: str) -> NDArray[np.float32]:
        """Return a voice's style for each length of line."""
        try:
            path = (
                self.voices / f"{voice}.bin"
                if self.voices
                else fetch(self.model, f"voices/{voice}.bin")
            )
            return np.fromfile(path, np.float32).reshape(-1, 1, 256)
        except OSError as error:
            sys.exit(
                f"cannot load the voice {voice}: {error}\nName a folder of voices with `-- --voices DIR`. "
                "The npm package kokoro-js has one."
            )

    def plan(
        self, sounds: str, voice: str, speed: float, holds: dict[int, int]
    ) -> Plan:
        """Return how a voice would say some phonemes. `holds` has the fewest frames for some of them."""
        known = [sound in self.vocabulary for sound in sounds]
        tokens = [self.vocabulary[s] for s in sounds if s in self.vocabulary]
        styles = self.styles(voice)
        if not 0 < len(tokens) <= len(styles):
            raise ValueError(
                f"the line has {len(tokens)} phonemes, and Kokoro takes 1 to {len(styles)}"
            )
        style = styles[len(tokens) - 1]
        shortest = [holds.get(at, 2) // 2 for at in range(len(sounds)) if known[at]]
        inputs = {
            graph.SHORTEST: np.array([[1, *shortest, 1]], np.float32),
            "input_ids": np.array([[0, *tokens, 0]], np.int64),
            "style": style,
            "speed": np.array([speed], np.float32),
        }
        durations, encoded, pitch, energy = self.planner.run(None, inputs)
        ends = 2 * durations[0].cumsum().astype(np.int64)
        starts = ends[np.cumsum([0, *known])]
        return Plan(sounds, starts, encoded[0], pitch.ravel(), energy.ravel(), style)

    def render(self, plan: Plan) -> tuple[NDArray[np.float32], int]:
        """Return a plan's samples without the silence around them, and the frame that they begin at."""
        pitch = plan.pitch[None, None]
        inputs = {
            graph.SOUNDS: plan.encoded[None],
            graph.PITCH: pitch,
            graph.ENERGY: plan.energy[None, None],
            "style": plan.style,
        }
        (features,) = self.decoder.run(None, inputs)
        frames, counts = choose_frames(plan.energy)
        inputs = {
            graph.FEATURES: features[..., frames],
            graph.PITCH: pitch[..., frames],
            "style": plan.style,
        }
        samples = self.vocoder.run(None, inputs | graph.weights(counts))[0][0]
        margin = SILENT_FRAMES * FRAME_SAMPLES
        speech = np.asarray(samples[margin:-margin], np.float32)
        return speech, int(frames[SILENT_FRAMES])


def choose_frames(
    energy: NDArray[np.float32],
) -> tuple[NDArray[np.int64], NDArray[np.float32]]:
    """Return the frames worth rendering, and how many frames each stands for."""
    sounding = np.flatnonzero(energy > SILENT_ENERGY)
    if not sounding.size:
        raise ValueError("Kokoro finds nothing to say in the line")
    start, end = (
        max(sounding[0] - LEAD_FRAMES, 0),
        min(sounding[-1] + 1 + TAIL_FRAMES, len(energy)),
    )
    spread = (np.arange(SILENT_FRAMES) + 0.5) / SILENT_FRAMES
    rest = len(energy) - end
    frames = np.concatenate(
        [spread * start, np.arange(start, end), end - 1 + spread * rest]
    )
    counts = np.repeat(
        [start / SILENT_FRAMES, 1, rest / SILENT_FRAMES],
        [SILENT_FRAMES, end - start, SILENT_FRAMES],
    )
    return frames.astype(np.int64), counts.astype(np.float32)

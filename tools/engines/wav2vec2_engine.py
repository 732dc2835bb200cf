"""Transcribe English with wav2vec 2.0, as a second opinion for `cavern-tools voice listen`.

It spells what it hears letter by letter. With no language model, it cannot guess a word from the rest.
"""

import argparse
import itertools
import json
from pathlib import Path

from protocol import answer, needing, read_jobs

with needing("numpy huggingface_hub safetensors"):
    import numpy as np
    from huggingface_hub import snapshot_download
    from numpy.lib.stride_tricks import sliding_window_view
    from safetensors.numpy import load_file
    from take_audio import SAMPLE_RATE, Samples, read

# The model learned from recordings that begin and end in a pause.
PAD_SECONDS = 0.25


def normalized(values: Samples, axis: int = -1) -> Samples:
    """Return `values` with a mean of 0 and a variance of 1 along an axis."""
    centred = values - values.mean(axis, keepdims=True)
    variance = np.square(centred).mean(axis, keepdims=True)
    return np.asarray(centred / np.sqrt(variance + 1e-5), np.float32)


def gelu(x: Samples) -> Samples:
    """Return the activation in its tanh form, since numpy has no erf."""
    return np.asarray(0.5 * x * (1 + np.tanh(0.7978846 * x * (1 + 0.044715 * x * x))))


def convolve(frames: Samples, kernel: Samples, stride: int = 1) -> Samples:
    """Return frames by channels, filtered by a kernel of outputs by inputs by width."""
    windows = sliding_window_view(frames, kernel.shape[2], axis=0)[::stride]
    return windows.reshape(len(windows), -1) @ kernel.reshape(len(kernel), -1).T


class Wav2Vec2:
    """The base model with its head for letters, ready to listen."""

    def __init__(self, folder: Path) -> None:
        self.config = json.loads((folder / "config.json").read_bytes())
        if self.config.get("feat_extract_norm") != "group":
            raise SystemExit(f"{folder} is not a wav2vec 2.0 model of the base size")
        vocabulary = json.loads((folder / "vocab.json").read_bytes())
        self.letters = {number: letter for letter, number in vocabulary.items()}
        self.weights: dict[str, Samples] = {
            name.removeprefix("wav2vec2."): value
            for name, value in load_file(folder / "model.safetensors").items()
        }
        name = "encoder.pos_conv_embed.conv"
        direction = self.weights[f"{name}.weight_v"]
        length = np.sqrt(np.square(direction).sum((0, 1)))
        self.position_kernel = direction * self.weights[f"{name}.weight_g"] / length
        self.position_bias = self.weights[f"{name}.bias"]

    def linear(self, name: str, x: Samples) -> Samples:
        return x @ self.weights[f"{name}.weight"].T + self.weights[f"{name}.bias"]

    def norm(self, name: str, x: Samples, axis: int = -1) -> Samples:
        scale, bias = self.weights[f"{name}.weight"], self.weights[f"{name}.bias"]
        return normalized(x, axis) * scale + bias

    def features(self, samples: Samples) -> Samples:
        """Return one vector for every 20 ms."""
        x = normalized(np.pad(samples, int(PAD_SECONDS * SAMPLE_RATE)))[:, None]
        for index, stride in enumerate(self.config["conv_stride"]):
            name = f"feature_extractor.conv_layers.{index}"
            x = convolve(x, self.weights[f"{name}.conv.weight"], stride)
            x = gelu(x if index else self.norm(f"{name}.layer_norm", x, axis=0))
        x = self.norm("feature_projection.layer_norm", x)
        return self.linear("feature_projection.projection", x)

    def positions(self, x: Samples) -> Samples:
        groups = self.config["num_conv_pos_embedding_groups"]
        reach = self.position_kernel.shape[2] // 2
        inputs = np.split(np.pad(x, ((reach, reach - 1), (0, 0))), groups, axis=1)
        parts = map(convolve, inputs, np.split(self.position_kernel, groups))
        return gelu(np.concatenate(list(parts), axis=1) + self.position_bias)

    def attention(self, name: str, x: Samples) -> Samples:
        shape = len(x), self.config["num_attention_heads"], -1
        query, key, value = (
            self.linear(f"{name}.{part}_proj", x).reshape(shape).swapaxes(0, 1)
            for part in "qkv"
        )
        scores = query @ key.swapaxes(1, 2) / query.shape[2] ** 0.5
        shares = np.exp(scores - scores.max(2, keepdims=True))
        mixed = shares / shares.sum(2, keepdims=True) @ value
        return self.linear(f"{name}.out_proj", mixed.swapaxes(0, 1).reshape(x.shape))

    def transcribe(self, samples: Samples) -> str:
        """Return the likeliest letter of each frame, without repeats and blanks."""
        x = self.features(samples)
        x = self.norm("encoder.layer_norm", x + self.positions(x))
        for index in range(self.config["num_hidden_layers"]):
            name = f"encoder.layers.{index}"
            x = x + self.attention(f"{name}.attention", x)
            x = self.norm(f"{name}.layer_norm", x)
            wide = gelu(self.linear(f"{name}.feed_forward.intermediate_dense", x))
            x = x + self.linear(f"{name}.feed_forward.output_dense", wide)
            x = self.norm(f"{name}.final_layer_norm", x)
        likeliest = self.linear("lm_head", x).argmax(1)
        letters = (self.letters[number] for number, _ in itertools.groupby(likeliest))
        spelled = "".join(letter for letter in letters if len(letter) == 1)
        return " ".join(spelled.replace("|", " ").lower().split())


def main() -> None:
    """Answer every job on standard input."""
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument(
        "--model",
        default="facebook/wav2vec2-base-960h",
        help="a name on the hub, or a folder",
    )
    name = arguments.parse_args().model
    jobs = read_jobs()
    if not Path(name).is_dir():
        name = snapshot_download(name, allow_patterns=["*.json", "model.safetensors"])
    model = Wav2Vec2(Path(name))
    for job in jobs:
        if job["locale"].replace("_", "-").split("-")[0].lower() == "en":
            answer(job, heard=model.transcribe(read(job)), careful=True)
        else:
            answer(job, error="this recognizer knows only English; add `--locale en`")


if __name__ == "__main__":
    main()

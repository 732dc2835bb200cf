"""Whisper's published weights as an 8-bit CTranslate2 model, converted once and without PyTorch."""

import json
import os
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from huggingface_hub import snapshot_download
from huggingface_hub.constants import HF_HOME
from safetensors.numpy import load_file


def locate(model: str) -> Path:
    """Return the converted model for a hub name or a folder. A CTranslate2 folder is used as it is."""
    source = Path(model)
    if not source.is_dir():
        source = Path(
            snapshot_download(
                model, allow_patterns=["*.json", "model.safetensors", "model.bin"]
            )
        )
    if (source / "model.bin").exists():
        return source
    weights = (source / "model.safetensors").stat()
    converted = (
        Path(HF_HOME)
        / "cavern-tools"
        / f"whisper-{weights.st_size}-{weights.st_mtime_ns}"
    )
    if not converted.exists():
        converted.parent.mkdir(parents=True, exist_ok=True)
        draft = Path(tempfile.mkdtemp(dir=converted.parent))
        convert(source, draft)
        os.replace(draft, converted)
    return converted


def convert(source: Path, target: Path) -> None:
    """Write the model in `source`, laid out as on the hub, to `target`."""
    config = json.loads((source / "config.json").read_bytes())
    weights = {
        name.removeprefix("model."): value
        for name, value in load_file(source / "model.safetensors").items()
    }
    spec = WhisperSpec(
        *(
            config[f"{part}_{size}"]
            for part in ("encoder", "decoder")
            for size in ("layers", "attention_heads")
        )
    )

    def linear(layer: Any, *names: str) -> None:
        parts = [weights[f"{name}.weight"] for name in names]
        layer.weight = np.concatenate(parts)
        zeros = np.zeros(len(parts[0]), parts[0].dtype)
        layer.bias = np.concatenate(
            [weights.get(f"{name}.bias", zeros) for name in names]
        )

    def norm(layer: Any, name: str) -> None:
        layer.gamma, layer.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]

    def attention(layer: Any, name: str, groups: list[str]) -> None:
        for projection, group in zip(layer.linear, groups, strict=True):
            linear(projection, *(f"{name}.{part}_proj" for part in group.split()))
        norm(layer.layer_norm, f"{name}_layer_norm")

    for part, stack in ("encoder", spec.encoder), ("decoder", spec.decoder):
        stack.position_encodings.encodings = weights[f"{part}.embed_positions.weight"]
        norm(stack.layer_norm, f"{part}.layer_norm")
        for index, layer in enumerate(stack.layer):
            name = f"{part}.layers.{index}"
            attention(layer.self_attention, f"{name}.self_attn", ["q k v", "out"])
            if part == "decoder":
                attention(layer.attention, f"{name}.encoder_attn", ["q", "k v", "out"])
            linear(layer.ffn.linear_0, f"{name}.fc1")
            linear(layer.ffn.linear_1, f"{name}.fc2")
            norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")
    linear(spec.encoder.conv1, "encoder.conv1")
    linear(spec.encoder.conv2, "encoder.conv2")
    spec.decoder.embeddings.weight = spec.decoder.projection.weight = weights[
        "decoder.embed_tokens.weight"
    ]

    tokenizer = (source / "tokenizer.json").read_bytes()
    tokens = json.loads(tokenizer)
    ids = tokens["model"]["vocab"] | {
        token["content"]: token["id"] for token in tokens["added_tokens"]
    }
    vocabulary = sorted(ids, key=ids.get)
    vocabulary += [
        f"<|{step * 0.02:.2f}|>"
        for step in range(config["vocab_size"] - len(vocabulary))
    ]
    spec.register_vocabulary(vocabulary)
    generation = json.loads((source / "generation_config.json").read_bytes())
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())
    spec.config.alignment_heads = []
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(target))
    (target / "tokenizer.json").write_bytes(tokenizer)

"""Edits to Kokoro's ONNX graph, which lay its plan open and make short lines several times quicker."""

import re

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper, parser
from onnx.utils import Extractor

Matrix = NDArray[np.float64]

FEATURES = "/decoder/decoder/decode.3/Div_4_output_0"
PITCH = "/decoder/decoder/Unsqueeze_output_0"
ENERGY = "/decoder/decoder/Unsqueeze_1_output_0"
SOUNDS = "/encoder/MatMul_1_output_0"
DURATIONS = "/encoder/Clip_output_0"
SHORTEST = "shortest"
WEIGHTS = "early_weights", "late_weights"

# Samples in a block, by kernel width. Narrower kernels gain nothing from blocks.
BLOCK = {7: 24, 11: 32}

# A convolution by overlap-save: cut the signal into blocks, take each to the frequency domain,
# mix the channels there with one product for each frequency, and come back.
BLOCK_CONVOLUTION = """
<domain: "cavern", opset_import: ["": 20]>
BlockConv (x, forward, mix, back, bias, pads, hop, offsets) => (y) {
    zero = Constant<value_int = 0>()
    first = Constant<value_ints = [0]>()
    rest = Constant<value_ints = [-1]>()
    inner = Constant<value_ints = [1]>()
    flat = Constant<value_ints = [0, -1]>()
    length = Shape<start = 2>(x)
    channels = Shape<start = 1, end = 2>(x)
    plane = Squeeze(x, first)
    rows = Transpose(plane)
    padded = Pad(rows, pads)
    end = Squeeze(length)
    starts = Range(zero, end, hop)
    column = Unsqueeze(starts, inner)
    index = Add(offsets, column)
    blocks = Gather(padded, index)
    samples = Reshape(blocks, flat)
    spectra = MatMul(forward, samples)
    by_channel = Concat<axis = 0>(first, rest, channels)
    inputs = Reshape(spectra, by_channel)
    mixed = MatMul(inputs, mix)
    outputs = Reshape(mixed, flat)
    filtered = MatMul(back, outputs)
    count = Shape(starts)
    by_block = Concat<axis = 0>(first, count, rest)
    grouped = Reshape(filtered, by_block)
    ordered = Transpose<perm = [1, 0, 2]>(grouped)
    by_row = Concat<axis = 0>(rest, channels)
    long = Reshape(ordered, by_row)
    cut = Slice(long, first, length)
    biased = Add(cut, bias)
    turned = Transpose(biased)
    y = Unsqueeze(turned, first)
}
"""


def split(path: str) -> tuple[bytes, bytes, bytes]:
    """Return the model at `path` as three: the planner, the decoder and the vocoder.

    The planner gives each token's DURATIONS and the SOUNDS, both in pairs of frames, and PITCH and
    ENERGY for each frame. The decoder makes FEATURES of the last three. The vocoder takes FEATURES
    and PITCH for any choice of frames, and the WEIGHTS of those frames.
    """
    model = onnx.load(path)
    allow_longer_tokens(model.graph)
    plan = [SOUNDS, PITCH, ENERGY]
    model.graph.value_info.extend(tensor_of(name) for name in (FEATURES, *plan))
    parts = Extractor(model)
    planner = parts.extract_model(
        ["input_ids", "style", "speed", SHORTEST], [DURATIONS, *plan]
    )
    decoder = parts.extract_model([*plan, "style"], [FEATURES])
    vocoder = parts.extract_model([FEATURES, PITCH, "style"], ["waveform"])
    weigh_statistics(vocoder.graph)
    use_block_convolutions(vocoder)
    return (
        planner.SerializeToString(),
        decoder.SerializeToString(),
        vocoder.SerializeToString(),
    )


def tensor_of(name: str) -> onnx.ValueInfoProto:
    """Declare a tensor of three dimensions, of any size."""
    return helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, [None] * 3)


def allow_longer_tokens(graph: onnx.GraphProto) -> None:
    """Give each token the SHORTEST duration that it may have, in place of 1 for all."""
    graph.input.append(
        helper.make_tensor_value_info(SHORTEST, onnx.TensorProto.FLOAT, [1, None])
    )
    clip = next(node for node in graph.node if DURATIONS in node.output)
    clip.CopyFrom(helper.make_node("Max", [clip.input[0], SHORTEST], [DURATIONS]))


def weigh_statistics(graph: onnx.GraphProto) -> None:
    """Let one frame stand for several in the means that the vocoder normalizes by.

    Over half of a short line is silence. A few frames of it can then take the place of the rest.
    """
    graph.input.extend(tensor_of(name) for name in WEIGHTS)
    for node in graph.node:
        if node.op_type == "ReduceMean":
            early = re.search(r"/(noise_res\.0|resblocks\.[012])/", node.name)
            node.CopyFrom(
                helper.make_node(
                    "MatMul", [node.input[0], WEIGHTS[0 if early else 1]], node.output
                )
            )


def weights(counts: NDArray[np.float32]) -> dict[str, NDArray[np.float32]]:
    """Return the vocoder's WEIGHTS for frames that each stand for `counts` frames."""
    stages = np.repeat(counts, 10), np.append(np.repeat(counts, 60), counts[-1:])
    return {
        name: (stage / stage.sum()).reshape(1, -1, 1)
        for name, stage in zip(WEIGHTS, stages, strict=True)
    }


def use_block_convolutions(model: onnx.ModelProto) -> None:
    """Replace the vocoder's wide convolutions with ones that need a third of the arithmetic."""
    model.functions.append(parser.parse_function(BLOCK_CONVOLUTION))
    model.opset_import.append(helper.make_opsetid("cavern", 1))
    tensors = {tensor.name: tensor for tensor in model.graph.initializer}
    for node in model.graph.node:
        if node.op_type != "Conv":
            continue
        outputs, inputs, width = tensors[node.input[1]].dims
        if width not in BLOCK or inputs != outputs:
            continue
        dilation = next(
            attribute.ints[0]
            for attribute in node.attribute
            if attribute.name == "dilations"
        )
        forward, kernel, back = transforms(BLOCK[width], width)
        weights = numpy_helper.to_array(tensors[node.input[1]])
        hop, margin = len(back) * dilation, width // 2 * dilation
        constants = {
            "forward": forward.astype(np.float32),
            "mix": np.tensordot(kernel.astype(np.float32), weights.T, 1),
            "back": back.astype(np.float32),
            "bias": numpy_helper.to_array(tensors[node.input[2]]),
            "pads": np.array([margin, 0, margin + hop, 0], np.int64),
            "hop": np.array(hop, np.int64),
            "offsets": np.arange(BLOCK[width] * dilation, dtype=np.int64).reshape(
                -1, 1, dilation
            ),
        }
        added = [
            numpy_helper.from_array(value, f"{node.name}/{name}")
            for name, value in constants.items()
        ]
        model.graph.initializer.extend(added)
        names = [node.input[0], *(tensor.name for tensor in added)]
        node.CopyFrom(
            helper.make_node("BlockConv", names, node.output, domain="cavern")
        )


def transforms(block: int, width: int) -> tuple[Matrix, Matrix, Matrix]:
    """Return F, K and B such that B((Fx)(Kw)) is the correlation of a block x with a kernel w.

    They are a real Fourier transform, with each complex product made of three real ones.
    """
    products = []
    for frequency in range(block // 2 + 1):
        angle = 2 * np.pi * frequency * np.arange(block) / block
        cos, sin = np.cos(angle), np.sin(angle)
        if frequency in (0, block // 2):
            products.append((cos, cos, cos))
        else:
            products.append((cos - sin, cos, 2 * (cos - sin)))
            products.append((cos, sin - cos, -2 * sin))
            products.append((-sin, cos + sin, -2 * cos))
    forward, kernel, back = (np.array(rows) for rows in zip(*products, strict=True))
    return forward, kernel[:, :width], back.T[: block - width + 1] / block

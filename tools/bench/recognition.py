"""Measures how well recognizers that no line was tuned on hear the game's speech, at 1× and 2×.

    cargo tools build
    cargo build --release -p tools && cargo build --release -p cavern-sound --example say
    python3 tools/bench/recognition.py

Needs the packages of `voice listen`. Never reword a line or choose a take by what this prints.
"""

import argparse
import json
import random
import re
import shutil
import subprocess
import sys
import tempfile
import wave
from pathlib import Path

import corpus
import numpy as np
import yaml
from numpy.typing import NDArray

# Lines that are said one after the other.
Row = list[str]

RATE = 48_000
# What the speech queue leaves between two lines, at any speech rate.
GAP_SECONDS = 0.06
# Whisper takes as long over one word as over 30 s, and repeats a lone one. So it hears several
# utterances to a take, with a pause between them.
TOGETHER = {"zh": {"core": 7, "numbers": 12, "health": 6}}
PAUSE_SECONDS = 0.8
VOICES = "female", "male"
ENGINES = {
    "en": "wav2vec2_engine.py",
    "zh": "whisper_engine.py --model=openai/whisper-medium --careful --threads=1",
}


def pack(name: str) -> dict[str, dict[str, str]]:
    """Return the text of each line of a pack."""
    file = corpus.CHECKOUT / f"voice-manifest/lines/{name}.yaml"
    return {line["id"]: line["text"] for line in yaml.safe_load(file.read_bytes())}


def healths() -> list[Row]:
    """Return the lines of 24 numbers from 21 to 199, with each digit at least twice in each place."""
    chance = random.Random(18)
    tens = [*range(2, 10)] * 3
    units = ([*range(1, 10)] * 3)[: len(tens)]
    chance.shuffle(units)
    return [
        ["num_100"] * (index >= 16) + [f"num_{ten}0", f"num_{unit}"]
        for index, (ten, unit) in enumerate(zip(tens, units, strict=True))
    ]


def material(group: str, every: int) -> list[Row]:
    """Return a group's utterances, each as the lines that are said in a row."""
    if group == "core":
        return [[id] for id in pack("core")][::every]
    if group == "numbers":
        ids = [id for id in pack("settings") if re.fullmatch(r"num_\d+", id)]
        # In their order, each would give the next away.
        return [[id] for id in random.Random(18).sample(ids, len(ids))]
    return [["stat_health", *number] for number in healths()]


def record(
    takes: list[list[Row]], voice: list[str], options: argparse.Namespace, folder: Path
) -> None:
    """Write each take as the game says it. `voice` is a locale, a gender and a speech rate."""
    folder.mkdir(parents=True)
    ids = sorted({id for take in takes for row in take for id in row})
    with tempfile.TemporaryDirectory() as said:
        subprocess.run([options.say, options.banks, *voice, said, *ids], check=True)
        lines = {id: np.fromfile(f"{said}/{id}.f32", "<f4") for id in ids}
    for index, take in enumerate(takes):
        rows = [joined([lines[id] for id in row], GAP_SECONDS) for row in take]
        samples = joined(rows, PAUSE_SECONDS).clip(-1, 1)
        with wave.open(str(folder / f"take_{index}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes((samples * 32767).astype("<i2").tobytes())


def joined(parts: list[NDArray[np.float32]], seconds: float) -> NDArray[np.float32]:
    gap = np.zeros(int(seconds * RATE), np.float32)
    return np.concatenate([piece for part in parts for piece in (gap, part)][1:])


def measure(case: str, options: argparse.Namespace, root: Path) -> None:
    """Make a project of one case's utterances, and have `voice listen` score it."""
    locale, group, percent = case.split("/")
    rows = material(group, options.every if locale == "zh" else 1)
    # Faster speech leaves room for more.
    size = TOGETHER.get(locale, {}).get(group, 1) * (100 + int(percent)) // 200
    takes = [rows[start : start + size] for start in range(0, len(rows), size)]
    texts = pack("core") | pack("settings")
    script = [
        {
            "id": f"take_{index}",
            "category": "content",
            "text": {locale: " ".join(texts[id][locale] for row in take for id in row)},
        }
        for index, take in enumerate(takes)
    ]
    shutil.rmtree(root / "raw-audio", ignore_errors=True)
    corpus.write_project(root, locale, VOICES, json.dumps(script, ensure_ascii=False))
    for voice in VOICES:
        folder = root / "raw-audio/voice" / locale / voice
        record(takes, [locale, voice, percent], options, folder)
    command = [options.tool, "--project", root, "--json", "voice", "listen"]
    engine, *arguments = ENGINES[locale].split()
    command += ["--engine", sys.executable, "--"]
    command += [corpus.CHECKOUT / "tools/engines" / engine, *arguments]
    run = subprocess.run(command, stdout=subprocess.PIPE, check=False)
    if run.returncode:
        sys.exit(f"{run.stdout.decode()}voice listen failed on {case}")
    for voice in VOICES:
        heard = [t for t in json.loads(run.stdout)["takes"] if t["gender"] == voice]
        wrong = [take for take in heard if take["errors"]]
        errors, units = (sum(t[field] for t in heard) for field in ("errors", "units"))
        print(f"{case} {voice}: {errors} of {units}, {errors / units:.1%}", flush=True)
        for take in wrong if options.verbose else []:
            print(f"    {take['text']} -> {take['heard']}")


def main() -> None:
    built = corpus.CHECKOUT / "target/release"
    cases = [
        f"{locale}/{group}/{percent}"
        for locale in ENGINES
        for group in ("core", "numbers", "health")
        for percent in (100, 200)
    ]
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--tool", type=Path, default=built / "cavern-tools")
    parser.add_argument("--say", type=Path, default=built / "examples/say")
    parser.add_argument("--banks", type=Path, default=corpus.CHECKOUT / "build/banks")
    parser.add_argument("--every", type=int, default=4, help="nth Mandarin core line")
    parser.add_argument("--keep", type=Path, help="a folder that keeps the transcripts")
    parser.add_argument("--verbose", action="store_true", help="list what was misheard")
    parser.add_argument("cases", nargs="*", default=cases, help="such as en/core/200")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        for case in options.cases:
            measure(case, options, (options.keep or Path(folder)) / "recognition")


if __name__ == "__main__":
    main()

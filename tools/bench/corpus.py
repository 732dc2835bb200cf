"""Projects to time, made from the shipped takes."""

import random
import re
import shutil
import subprocess
import uuid
from collections.abc import Iterable
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]
TAKES = 254
SECONDS = 657
# Dither for 14 bits is noise at about -84 dBFS.
ROOM_NOISE = ["dither", "-p", "14"]
SOUNDS = """schema: 1
banks:
  voice: { lufs: -18, true_peak: -1.5, sample_rate: 24000, codec: vorbis, limiter_db: 6 }
"""


def studio_takes(folder: Path) -> list[Path]:
    """The core Mandarin takes as a studio would send them: 48 kHz, 24-bit, at uneven levels, with
    a second or so of room noise around each, which brings them to SECONDS in all."""
    script = (CHECKOUT / "voice-manifest/lines/core.yaml").read_text(encoding="utf-8")
    ids = re.findall(r"^- id: (\w+)", script, re.MULTILINE)
    voices = CHECKOUT / "raw-audio/voice/zh"
    sources = [
        next(voices.glob(f"{sex}/{id}.*")) for id in ids for sex in ("female", "male")
    ]
    sources = sources[:TAKES]
    speech = float(subprocess.check_output(["soxi", "-TD", *sources]))
    pause = max(0, SECONDS - speech) / TAKES
    print(
        f"{len(sources)} takes: {speech:.0f} s of speech, {pause * TAKES:.0f} s of room noise"
    )

    folder.mkdir()
    levels = random.Random(1)
    takes = [folder / f"take_{number}.wav" for number in range(TAKES)]
    for source, take in zip(sources, takes, strict=True):
        shape = (
            f"rate 48000 norm {levels.uniform(-18, -3)} pad {pause / 3} {pause * 2 / 3}"
        )
        sox = ["sox", "-R", "-V1", str(source), "-b", "24", str(take), *shape.split()]
        subprocess.run(sox + ROOM_NOISE, check=True)
    return takes


def copy_as_new(source: Path, copy: Path) -> None:
    """Decoders ignore bytes after the audio, and the cache does not."""
    copy.parent.mkdir(parents=True, exist_ok=True)
    copy.write_bytes(source.read_bytes() + uuid.uuid4().bytes[:7])


def project_of(takes: list[Path], root: Path, times: int = 1) -> Path:
    script = ""
    for take in takes:
        for copy in range(times):
            id = f"{take.stem}_c{copy}"
            script += f"- {{ id: {id}, category: content, text: {{ zh: {id} }} }}\n"
            copy_as_new(take, root / f"raw-audio/voice/zh/any/{id}.wav")
    write_project(root, "zh", ["any"], script)
    return root


def write_project(root: Path, locale: str, genders: Iterable[str], script: str) -> None:
    """Write all of a project but its takes."""
    for folder in ("voice-manifest/lines", "raw-audio"):
        (root / folder).mkdir(parents=True, exist_ok=True)
    (root / "voice-manifest/lines/core.yaml").write_text(script, encoding="utf-8")
    voices = f"locales: [{locale}]\ngenders: [{', '.join(genders)}]"
    manifest = f"schema: 1\n{voices}\npacks: {{ core: {{}} }}\n"
    (root / "voice-manifest/manifest.yaml").write_text(manifest)
    (root / "raw-audio/sounds.yaml").write_text(SOUNDS)


def shipped(root: Path, times: int = 1) -> Path:
    """A copy of the game's content, with every line and its takes there `times` times."""
    for folder in ("voice-manifest", "raw-audio"):
        shutil.copytree(CHECKOUT / folder, root / folder)
    sounds = root / "raw-audio/sounds.yaml"
    budgets = re.sub(
        r"(?<=budget_mb: )\d+",
        lambda budget: str(int(budget[0]) * times),
        sounds.read_text(encoding="utf-8"),
    )
    sounds.write_text(budgets, encoding="utf-8")
    scripts = [
        file.read_text(encoding="utf-8") for file in root.glob("voice-manifest/lines/*")
    ]
    takes = list(root.glob("raw-audio/voice/*/*/*"))
    manifest = root / "voice-manifest/manifest.yaml"
    for pack in (f"copy{number}" for number in range(1, times)):
        script = re.sub(r"(?m)^- id: ", f"- id: {pack}_", "\n".join(scripts))
        (root / f"voice-manifest/lines/{pack}.yaml").write_text(
            script, encoding="utf-8"
        )
        listed = manifest.read_text(encoding="utf-8").replace(
            "packs:", f"packs:\n  {pack}: {{}}"
        )
        manifest.write_text(listed, encoding="utf-8")
        for take in takes:
            copy_as_new(take, take.with_name(f"{pack}_{take.name}"))
    return root

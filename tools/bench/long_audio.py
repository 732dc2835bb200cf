"""Measures the memory that long audio takes, under a limit of 2 GB on address space.

    cargo build --release -p tools
    python3 tools/bench/long_audio.py

Needs Linux, ffmpeg, and 10 GB of temporary space.
"""

import argparse
import resource
import shutil
import subprocess
import tempfile
from pathlib import Path

import corpus
import timing

# Each is the seconds of 48 kHz stereo, the number of files, and the bank's settings.
PROJECTS = {
    "Two 20-minute files, Vorbis": (1200, 2, "codec: vorbis"),
    "Three largest files, PCM": (2796, 3, "codec: pcm"),
    "The largest file, Vorbis 10": (2796, 1, "codec: vorbis, quality: 10"),
}
COMMANDS = [
    "check",
    "build",
    "build --report",
    "explain m0",
    "measure raw-audio/music/m0.wav",
]


def make(tool: str, root: Path, seconds: int, files: int, settings: str) -> None:
    """A project whose music is white noise, which no codec can shrink. Its first file loops."""
    subprocess.run([tool, "init", root], check=True, capture_output=True)
    music = root / "raw-audio/music"
    shutil.rmtree(root / "raw-audio/sfx")
    shutil.rmtree(music)
    music.mkdir()
    noise = f"anoisesrc=d={seconds}:a=0.3"
    graph = f"{noise}:seed=1[l];{noise}:seed=2[r];[l][r]amerge"
    options = ["-v", "error", "-filter_complex", graph, "-c:a", "pcm_f32le"]
    subprocess.run(["ffmpeg", "-nostdin", *options, music / "m0.wav"], check=True)
    sounds = "  - { id: m0, loop: true }\n"
    for number in range(1, files):
        (music / f"m{number}.wav").hardlink_to(music / "m0.wav")
        sounds += f"  - {{ id: m{number}, trim_db: -{number} }}\n"
    bank = f"{{ lufs: -20, true_peak: -1.5, sample_rate: 48000, {settings} }}"
    text = f"schema: 1\nbanks:\n  music: {bank}\nmusic:\n{sounds}"
    (root / "raw-audio/sounds.yaml").write_text(text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument(
        "--tool", type=Path, default=corpus.CHECKOUT / "target/release/cavern-tools"
    )
    tool = str(parser.parse_args().tool.resolve())
    resource.setrlimit(resource.RLIMIT_AS, (2_000_000_000, 2_000_000_000))
    for name, project in PROJECTS.items():
        with tempfile.TemporaryDirectory() as folder:
            root = Path(folder) / "project"
            make(tool, root, *project)
            print(name)
            for command in COMMANDS:
                cost = timing.run([tool, *command.split()], root)
                print(f"  {command:32}{cost}", flush=True)


if __name__ == "__main__":
    main()

"""Times `cavern-tools build` beside its peers, and on the game's content.

    cargo build --release -p tools
    python3 tools/bench/build_speed.py peers scale rebuild tenfold

Needs Linux, sox, oggenc, ffmpeg and ffmpeg-normalize, and 2 GB of temporary space.
"""

import argparse
import os
import re
import shutil
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import corpus
import timing

TOOL = str(corpus.CHECKOUT / "target/release/cavern-tools")
JOBS = len(os.sched_getaffinity(0))
RUNS = 5
EACH = f"ls takes | xargs -P {JOBS} -I @"
PEERS = {
    "sox, peak-normalizing only": f"{EACH} sox takes/@ -C 5 out/@.ogg rate 24000 norm -1.5",
    "oggenc, not normalizing": f"{EACH} oggenc -Q -q 5 --resample 24000 takes/@ -o out/@.ogg",
    "ffmpeg-normalize": f"ls takes/* | xargs -P {JOBS} -n {-(-corpus.TAKES // JOBS)} "
    "ffmpeg-normalize -q -t -18 -tp -1.5 --dual-mono -ar 24000 -c:a libvorbis -e='-q:a 5' "
    "-ext ogg -of out",
}


def levels(file: Path) -> tuple[float, float]:
    """Loudness and true peak by ffmpeg's meter, with mono in both ears."""
    meter = [
        "-af",
        "ebur128=dualmono=true:peak=true:framelog=verbose",
        "-f",
        "null",
        "-",
    ]
    command = ["ffmpeg", "-nostdin", "-i", str(file), *meter]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    lufs, peak = (
        float(re.findall(rf"{name}: +(\S+)", log)[-1]) for name in (" I", "Peak")
    )
    return lufs, peak


def accuracy(folder: Path) -> str:
    with ThreadPoolExecutor(JOBS) as pool:
        found = list(pool.map(levels, folder.iterdir()))
    # The meter gives -70 for a file too short to measure.
    errors = [abs(lufs + 18) for lufs, _ in found if lufs > -70]
    return (
        f"{sum(error > 0.5 for error in errors)} of {len(errors)} over 0.5 LU off, "
        f"worst {max(errors):.1f} LU, highest peak {max(peak for _, peak in found)} dBTP"
    )


def cold_build(project: Path, runs: int) -> timing.Cost:
    def forget() -> None:
        shutil.rmtree(project / "build", ignore_errors=True)

    os.sync()
    return timing.repeat([TOOL, "build"], project, runs, forget)


def peers(work: Path, takes: list[Path]) -> None:
    out = work / "out"

    def clear() -> None:
        shutil.rmtree(out, ignore_errors=True)
        out.mkdir()

    project = corpus.project_of(takes, work / "peers")
    ours = cold_build(project, RUNS)
    bank = "build/banks/voice-zh-any.bank"
    timing.run([TOOL, "bank", "extract", bank, "--out", str(out)], project)
    print(f"{'cavern-tools build':34}{ours}  {accuracy(out)}")
    (project / "raw-audio/sounds.yaml").write_text(
        corpus.SOUNDS.replace(" }", ", trim_silence: false }")
    )
    print(f"{'  with trim_silence: false':34}{cold_build(project, RUNS)}")
    for name, loop in PEERS.items():
        cost = timing.repeat(
            ["sh", "-c", loop], work, 1 if "ffmpeg" in name else RUNS, clear
        )
        print(f"{name:34}{cost}  {accuracy(out)}")
        print(f"  {ratios(cost, ours)}")


def ratios(cost: timing.Cost, base: timing.Cost) -> str:
    wall, cpu = cost.seconds / base.seconds, cost.cpu_seconds / base.cpu_seconds
    return f"{wall:.2f}x the time, {cpu:.2f}x the CPU time"


def rebuild(project: Path) -> None:
    cold = cold_build(project, 1)
    print(f"{'  cold build':34}{cold}")
    # A file under three seconds old is hashed again each time.
    time.sleep(3)
    timing.run([TOOL, "build"], project)
    for command in ("build", "check"):
        cost = timing.repeat([TOOL, command], project, 21, lambda: None)
        print(f"{f'  {command}, nothing changed':34}{cost}")
    take = max(
        project.glob("raw-audio/voice/*/*/*"), key=lambda file: file.stat().st_size
    )
    cost = timing.repeat(
        [TOOL, "build"], project, 11, lambda: corpus.copy_as_new(take, take)
    )
    print(f"{'  build, largest take changed':34}{cost}")


def scale(work: Path, takes: list[Path]) -> None:
    once, tenfold = (
        cold_build(corpus.project_of(takes, work / f"times{times}", times), 3)
        for times in (1, 10)
    )
    print(f"{f'{len(takes)} takes':34}{once}\n{'Ten times those':34}{tenfold}")
    print(f"  {ratios(tenfold, once)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument(
        "parts", nargs="+", choices=["peers", "rebuild", "scale", "tenfold"]
    )
    parts = parser.parse_args().parts
    print(f"{JOBS} cores, load {os.getloadavg()[0]:.1f}")
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        takes = (
            corpus.studio_takes(work / "takes")
            if {"peers", "scale"} & set(parts)
            else []
        )
        if "peers" in parts:
            peers(work, takes)
        if "scale" in parts:
            scale(work, takes)
        if "rebuild" in parts:
            print("The game's content")
            rebuild(corpus.shipped(work / "shipped"))
        if "tenfold" in parts:
            print("The game's content, with ten times the lines and takes")
            rebuild(corpus.shipped(work / "tenfold", times=10))


if __name__ == "__main__":
    main()

"""Shows that a language needs text, takes and a number grammar, and no change to the code.

Adds the test locale `qaa` to a copy of the project, builds the game there, and plays it. Run it
after `cargo test --workspace`, whose builds it uses.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import wave
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
TARGET = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")).resolve()
# Outside the project, or Cargo would read its configuration twice.
COPY = Path(tempfile.mkdtemp(prefix="third-locale-"))

# The other lines of the locale get the silent placeholders that any missing take gets.
RECORDED = ["intro", "val_language"]
GRAMMAR = """
qaa:
  numbers:
    units_first: true
"""
SAVE = {"schema": 1, "meta": {"gold": 268}}


def edit(name: str, pattern: str, replacement: str) -> None:
    path = COPY / name
    text, count = re.subn(pattern, replacement, path.read_text(), flags=re.MULTILINE)
    require(count > 0, f"{name} has nothing like {pattern}")
    path.write_text(text)


def require(holds: bool, problem: str) -> None:
    if not holds:
        sys.exit(f"third locale: {problem}")


def run(*command: str | Path, script: str = "") -> str:
    environment = os.environ | {"CARGO_TARGET_DIR": str(TARGET)}
    environment["CAVERN_CACHE_DIR"] = str(ROOT / "build/cache")
    return subprocess.run(
        command,
        cwd=COPY,
        env=environment,
        input=script,
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    ).stdout


def copy_project() -> None:
    listed = subprocess.check_output(["git", "ls-files", "-z"], cwd=ROOT, text=True)
    for name in filter(None, listed.split("\0")):
        (COPY / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(ROOT / name, COPY / name)
    # The copy shares the build folder. With another version on the two crates that hold the
    # content, Cargo keeps them and all that depends on them apart from the project's own.
    for crate in ["build/cues", "game/banks"]:
        edit(f"{crate}/Cargo.toml", r"^version\b.*", 'version = "0.0.0-third-locale"')


def add_locale() -> None:
    """Its text is the English with "Qaa" in front, and its few takes are the English ones."""
    edit("voice-manifest/manifest.yaml", r"^(locales: \[.*)\]", r"\1, qaa]")
    for pack in sorted((COPY / "voice-manifest/lines").glob("*.yaml")):
        name = str(pack.relative_to(COPY))
        edit(
            name,
            r"^(  text:\n(?:    .*\n)*?)(    en: ([\"']?)(.*)\n)",
            r"\1\2    qaa: \3Qaa \4\n",
        )
    edit(
        "voice-manifest/text.yaml",
        r"\ben: (\"?)(.*) \} \}$",
        r"en: \1\2, qaa: \1Qaa \2 } }",
    )
    for voice in ["female", "male"]:
        takes = COPY / "raw-audio/voice/qaa" / voice
        takes.mkdir(parents=True)
        for line in RECORDED:
            shutil.copy(COPY / f"raw-audio/voice/en/{voice}/{line}.ogg", takes)
    with (COPY / "game/play/languages.yaml").open("a") as languages:
        languages.write(GRAMMAR)


def play(game: Path, script: list[str], *flags: str) -> list[str]:
    """The lines that a player with 268 gold hears."""
    (COPY / "data").mkdir(exist_ok=True)
    (COPY / "data/save.json").write_text(json.dumps(SAVE))
    printed = run(
        game, "headless", "--data-dir", "data", *flags, script="\n".join(script)
    )
    answers: list[dict[str, Any]] = [json.loads(line) for line in printed.splitlines()]
    sounds = [sound for answer in answers for sound in answer["sounds"]]
    return [sound["cue"] for sound in sounds if sound["kind"] == "voice"]


def check(game: Path) -> None:
    heard = play(game, ["menu", "right", "tap", "wait 9000"], "--locale", "qaa")
    gold = ["stat_gold", "num_200", "num_8", "num_60"]
    require(
        " ".join(gold) in " ".join(heard), f"268 is not said by its grammar: {heard}"
    )

    printed = run(
        game, "demo", "--locale", "qaa", "--seconds", "20", "--wav", "demo.wav"
    )
    captions = [line.split(maxsplit=1)[1] for line in printed.splitlines()]
    require({text[:4] for text in captions} == {"Qaa "}, f"captions: {captions}")

    # With the effects and the music off, whatever is in the recording is the locale's take.
    quiet = {
        "schema": 1,
        "locale": "qaa",
        "volumes": {"effects": 0, "music": 0, "ambience": 0},
    }
    (COPY / "data/settings.json").write_text(json.dumps(quiet))
    play(game, ["wait 1500"], "--wav", "intro.wav")
    with wave.open(str(COPY / "intro.wav")) as recording:
        samples = memoryview(recording.readframes(recording.getnframes())).cast("h")
    require(max(samples) > 3000, "its take of `intro` is not in the mix")

    # The menu goes through every language: from the last to the first, and on to the last again.
    to_language = ["menu", *["left"] * 8, "tap"]
    for taps, wanted in [(1, "zh"), (2, "qaa")]:
        play(game, [*to_language, *["tap"] * taps])
        chosen = json.loads((COPY / "data/settings.json").read_text())["locale"]
        require(chosen == wanted, f"the menu chose {chosen}, not {wanted}")


def main() -> None:
    copy_project()
    add_locale()
    run(TARGET / "debug/cavern-tools", "codegen")
    # As `cargo test --workspace` builds them, so that the dependencies are built already. The
    # game's unit tests include the check that the font has every letter.
    tested = run(
        "cargo",
        "test",
        "--workspace",
        "--bin",
        "echo-cavern",
        "--test",
        "layers",
        "no_caption",
    )
    require(" 1 passed" in tested, "the font was not checked")
    game = shutil.move(TARGET / "debug/echo-cavern", COPY / "echo-cavern")
    check(Path(game))
    print("third locale: the game plays in qaa")


if __name__ == "__main__":
    try:
        main()
    finally:
        shutil.rmtree(COPY)

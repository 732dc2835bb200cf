"""Measures `voice tones`: how many wrong tones it catches, and how many right ones it flags.

    cargo build --release -p tools
    python3 tools/bench/tones.py --voices DIR

Needs Kokoro's packages, espeak-ng, and Debian's gcin-voice. The check was tuned on none of these
phrases and speakers, so do not tune it on them.
"""

import argparse
import json
import random
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import corpus
from pypinyin import Style, lazy_pinyin

# Each has one direction or number, whose tone is the gap in its pinyin.
PHRASES = [
    ("往东开。", "wang3 dong{} kai1", 1),
    ("河的西岸。", "he2 de5 xi{}an4", 1),
    ("还剩三天。", "hai2 sheng4 san{} tian1", 1),
    ("答案是八。", "da2an4 shi4 ba{}", 1),
    ("南门关了。", "nan{}men2 guan1 le5", 2),
    ("请看前方。", "qing3 kan4 qian{}fang1", 2),
    ("等了十分钟。", "deng3 le5 shi{} fen1zhong1", 2),
    ("比分是零。", "bi3fen1 shi4 ling{}", 2),
    ("北风很大。", "bei{}feng1 hen3 da4", 3),
    ("车停在左侧。", "che1 ting2 zai4 zuo{}ce4", 3),
    ("他买了五张票。", "ta1 mai3 le5 wu{} zhang1 piao4", 3),
    ("号码是九。", "hao4ma3 shi4 jiu{}", 3),
    ("后门开着。", "hou{}men2 kai1 zhe5", 4),
    ("请靠右行驶。", "qing3 kao4 you{} xing2shi3", 4),
    ("我们有四条船。", "wo3men5 you3 si{} tiao2 chuan2", 4),
    ("结果是六。", "jie2guo3 shi4 liu{}", 4),
]
TONES = 1, 2, 3, 4
SYLLABLES = 200


class Case(NamedTuple):
    text: str
    # Pinyin to speak, or a recording's path.
    source: str
    is_right: bool


def phrases() -> list[Case]:
    return [
        Case(text, pinyin.format(tone) + "。", tone == right)
        for text, pinyin, right in PHRASES
        for tone in TONES
    ]


def recordings(folder: Path) -> list[Case]:
    """Return common characters as gcin-voice's actor says them, in their own tone and in another."""
    chance = random.Random(18)
    cases: list[Case] = []
    common = [bytes([a, b]) for a in range(0xB0, 0xD7) for b in range(0xA1, 0xFF)]
    for code in chance.sample(common, len(common)):
        character = code.decode("gb2312")
        sounds = lazy_pinyin(character, Style.BOPOMOFO)[0].rstrip("ˊˇˋ")
        number = lazy_pinyin(character, Style.TONE3)[0][-1]
        files = {t: folder / f"{sounds}{t if t > 1 else ''}/5.ogg" for t in TONES}
        if number.isdigit() and all(file.exists() for file in files.values()):
            right = files.pop(int(number))
            wrong = chance.choice(list(files.values()))
            if all(case.source != str(right) for case in cases if case.is_right):
                cases += [Case(character, str(right), True)]
                cases += [Case(character, str(wrong), False)]
        if len(cases) == 2 * SYLLABLES:
            break
    return cases


def speak(
    speaker: str, cases: list[Case], options: argparse.Namespace, folder: Path
) -> None:
    """Write each case as a take."""
    folder.mkdir(parents=True)
    jobs = ""
    for index, case in enumerate(cases):
        out = folder / f"case_{index}.wav"
        if speaker == "actor":
            shutil.copy(case.source, out.with_suffix(".ogg"))
        elif speaker == "espeak":
            voice = ["-v", "cmn-latn-pinyin+f3"]
            subprocess.run(["espeak-ng", *voice, "-w", out, case.source], check=True)
        else:
            job = {"key": index, "locale": "zh", "voice": speaker, "say": case.source}
            jobs += json.dumps(job | {"out": str(out)}) + "\n"
    if jobs:
        engine = corpus.CHECKOUT / "tools/engines/kokoro_engine.py"
        command = [sys.executable, str(engine), "--threads=1"]
        command += ["--voices", options.voices] if options.voices else []
        subprocess.run(command, input=jobs.encode(), stdout=subprocess.PIPE, check=True)


def measure(speaker: str, options: argparse.Namespace, root: Path) -> None:
    is_actor = speaker == "actor"
    cases = recordings(options.recordings) if is_actor else phrases()
    script = [
        {"id": f"case_{index}", "category": "content", "text": {"zh": case.text}}
        for index, case in enumerate(cases)
    ]
    corpus.write_project(root, "zh", ["any"], json.dumps(script, ensure_ascii=False))
    if not (takes := root / "raw-audio/voice/zh/any").exists():
        speak(speaker, cases, options, takes)
    command = [options.tool, "--project", root, "--json", "voice", "tones"]
    command += ["--python", sys.executable, *["--all"] * is_actor]
    report = json.loads(subprocess.check_output(command))
    counts: Counter[tuple[bool, str]] = Counter()
    for take in report["takes"]:
        (syllable,) = take["syllables"]
        verdict = "passed" if syllable["heard"] in syllable["expected"] else "flagged"
        is_right = cases[int(take["id"].removeprefix("case_"))].is_right
        counts[is_right, verdict if syllable["heard"] else "not judged"] += 1
    for is_right, name in (False, "wrong"), (True, "right"):
        verdicts = "flagged", "passed", "not judged"
        told = ", ".join(f"{counts[is_right, each]} {each}" for each in verdicts)
        print(f"{speaker}, {name} tones: {told}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    tool = corpus.CHECKOUT / "target/release/cavern-tools"
    parser.add_argument("--tool", type=Path, default=tool)
    parser.add_argument("--voices", help="Kokoro's voices, if the hub has none")
    parser.add_argument("--recordings", type=Path, default="/usr/share/gcin-voice/ogg")
    parser.add_argument("--keep", type=Path, help="a folder that keeps the takes")
    speakers = ["actor", "espeak", "zf_xiaoxiao", "zm_yunjian"]
    parser.add_argument("speakers", nargs="*", default=speakers)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        for speaker in options.speakers:
            measure(speaker, options, (options.keep or Path(folder)) / speaker)


if __name__ == "__main__":
    main()

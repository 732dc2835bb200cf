"""The whole tone check, on speech from espeak-ng."""

import json
import subprocess
import sys
import tempfile
import unittest
import wave
from pathlib import Path

import numpy as np
from tones_pitch import track

ENGINE = Path(__file__).parents[1] / "tones_engine.py"
# A text, its pinyin with a gap for one tone, and that tone.
LINES = [
    ("向左滑。", "xiang4 zuo{} hua2", 3),
    ("它在右边。", "ta1 zai4 you{} bian1", 4),
    ("朝向南边。", "chao2 xiang4 nan{} bian1", 2),
    ("快，朝西跑。", "kuai4, chao2 xi{} pao3", 1),
    ("八。", "ba{}", 1),
    ("六。", "liu{}", 4),
]


def speak(pinyin: str, file: Path) -> None:
    command = ["espeak-ng", "-v", "cmn-latn-pinyin", "-s", "150", "-w", file, pinyin]
    subprocess.run(command, check=True)
    with wave.open(str(file)) as spoken:
        rate = spoken.getframerate()
        samples = np.frombuffer(spoken.readframes(spoken.getnframes()), "<i2")
    size = len(samples) * 16_000 // rate
    write(np.fft.irfft(np.fft.rfft(samples), size) * 0.5, file)


def write(samples, file: Path) -> None:
    with wave.open(str(file), "wb") as out:
        out.setparams((1, 2, 16_000, 0, "NONE", ""))
        out.writeframes(samples.astype("<i2").tobytes())


def job(file: Path, text: str, **more):
    fields = {"key": file.stem, "audio": str(file), "text": text, "say": text}
    flags = {"synthetic": True, "sample": True, "wanted": True, "all": False}
    return fields | flags | {"voice": "one", "key_words": []} | more


def run(jobs):
    lines = "".join(json.dumps(one) + "\n" for one in jobs)
    command = [sys.executable, ENGINE]
    done = subprocess.run(
        command, input=lines, stdout=subprocess.PIPE, text=True, check=True
    )
    return {one["key"]: one for one in map(json.loads, done.stdout.splitlines())}


class Engine(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def test_right_tones_pass_and_most_wrong_ones_are_named(self) -> None:
        jobs, spoken = [], {}
        for index, (text, pinyin, right) in enumerate(LINES):
            for tone in 1, 2, 3, 4:
                file = self.folder / f"{index}-{tone}.wav"
                speak(pinyin.format(tone), file)
                jobs.append(job(file, text))
                spoken[file.stem] = right, tone
        named = 0
        for key, answer in run(jobs).items():
            (syllable,), (right, tone) = answer["syllables"], spoken[key]
            self.assertEqual(syllable["expected"], [right], key)
            if tone == right:
                self.assertEqual(syllable["heard"], right, key)
            else:
                named += syllable["heard"] == tone
        self.assertGreaterEqual(named, 14, "of 18")

    def test_what_has_no_pitch_is_not_judged_and_what_is_asked_for_is(self) -> None:
        noise = np.random.default_rng(1).normal(0, 3000, 16_000)
        takes = {"whisper": noise, "silence": noise * 0, "click": noise[:20]}
        for name, samples in takes.items():
            write(samples, self.folder / f"{name}.wav")
        jobs = [job(self.folder / f"{name}.wav", "向左滑。") for name in takes]
        file = self.folder / "spoken.wav"
        speak("xiang4 zuo3 hua2", file)
        jobs += [
            job(file, "向左滑。", key="key", key_words=["滑"]),
            job(file, "向左滑。", key="all", all=True),
            job(file, "向左滑。", key="sample", wanted=False),
            job(file, "向左滑。", key="faulty", say="[cut]向左滑。"),
        ]
        answers = run(jobs)
        heard = {
            key: [one["heard"] for one in answer["syllables"]]
            for key, answer in answers.items()
            if "syllables" in answer
        }
        judged = {"key": [3, 2], "all": [4, 3, 2]}
        self.assertEqual(heard, {name: [None] for name in takes} | judged)
        self.assertIn("[cut]", answers["faulty"]["error"])


class Pitch(unittest.TestCase):
    def test_a_glide_is_followed_over_rumble_and_without_its_fundamental(self) -> None:
        time = np.arange(8000) / 16_000
        for start, end in (90, 150), (420, 210):
            hertz = np.geomspace(start, end, len(time))
            phase = 2 * np.pi * hertz.cumsum() / 16_000
            voice = sum(np.sin(n * phase) / n for n in range(2, 9))
            rumble = 0.5 * np.sin(2 * np.pi * 50 * time)
            pitch = track((voice + rumble).astype(np.float32)).pitch[:-1]
            errors = pitch - 12 * np.log2(hertz[::160])
            self.assertLess(np.abs(errors[3:-3]).max(), 0.3)

"""The marks of a `say`, and what they do to a plan. The plans are made up, so no model is needed."""

import unittest

import kokoro_tones
import numpy as np
from kokoro_carrier import PAUSE_FRAMES, Carried
from kokoro_phonemes import phonemes
from kokoro_plan import FRAME_SAMPLES, Plan
from kokoro_say import Say

VOICE = np.log(100), np.log(200)


def plan_of(sounds: str, holds: dict[int, int]) -> Plan:
    lengths = [max(4, holds.get(index, 0)) for index in range(len(sounds))]
    starts = np.cumsum([20, *lengths])
    level = np.ones(starts[-1] + 20, np.float32)
    return Plan(sounds, starts, level, 140 * level, level.copy(), level)


def contours(text: str) -> list[list[int]]:
    """Return each rhyme's pitch, early and late, in fifths of the voice's range."""
    sounds = phonemes(text, "zh")
    rhymes = kokoro_tones.marked(Say.of(f"[tones]{text}"), sounds, 0)
    plan = plan_of(sounds, kokoro_tones.holds(rhymes))
    pitch = kokoro_tones.redraw(plan, rhymes, VOICE).pitch
    levels = np.rint(1 + 4 * np.log2(pitch / 100)).astype(int)
    return [
        [levels[plan.onset(rhyme.start()) + 2], levels[plan.onset(rhyme.end()) - 3]]
        for rhyme in rhymes
    ]


class Marks(unittest.TestCase):
    def test_marks_are_taken_out(self) -> None:
        self.assertEqual(Say.of("Six."), ("Six.", "", 1, []))
        for say in "[tones][speed 0.9]是。[cut]六。", "[speed 0.9][tones]是。[cut]六。":
            self.assertEqual(Say.of(say), ("六。", "是。", 0.9, [range(2)]))

    def test_tones_can_be_asked_for_in_parts_of_a_line(self) -> None:
        say = Say.of("我的[tones]左[/tones]边，[tones]南[/tones]门。")
        self.assertEqual(say.line, "我的左边，南门。")
        rhymes = kokoro_tones.marked(say, phonemes(say.line, "zh"), 0)
        self.assertEqual([rhyme[0] for rhyme in rhymes], ["wo↓", "a↗n"])
        with self.assertRaisesRegex(ValueError, "ends no"):
            Say.of("左[/tones]边")

    def test_a_cut_needs_one_carrier_and_one_line(self) -> None:
        for say in "[cut]Six.", "It is. [cut].", "It [cut]is [cut]six.":
            with self.assertRaisesRegex(ValueError, r"\[cut\]"):
                Say.of(say)


class Carrier(unittest.TestCase):
    def test_the_line_is_kept_whole_and_the_carrier_is_not(self) -> None:
        carried = Carried("ɪt ɪz", "sɪks.")
        self.assertEqual(carried.sounds, "ɪt ɪz. sɪks.")
        self.assertEqual(carried.holds, {5: PAUSE_FRAMES})
        plan = plan_of(carried.sounds, carried.holds)
        onset = plan.onset(carried.line.start)
        plan.energy[onset - 20 : onset - 2] = -5
        frames = np.arange(len(plan.energy))
        sound = np.where(plan.energy < 0, 0, np.where(frames < onset - 20, -1, 1))
        samples = np.repeat(sound, FRAME_SAMPLES).astype(np.float32)
        line = carried.cut(plan, samples[10 * FRAME_SAMPLES :], 10)
        self.assertEqual((line.min(), line.sum()), (0, (samples > 0).sum()))
        with self.assertRaisesRegex(ValueError, "ran the carrier into the line"):
            carried.cut(plan, np.ones_like(samples), 0)

    def test_a_line_without_one_is_left_alone(self) -> None:
        carried, samples = Carried("", "sɪks."), np.ones(9000, np.float32)
        self.assertEqual((carried.sounds, carried.holds), ("sɪks.", {}))
        self.assertIs(carried.cut(plan_of("sɪks.", {}), samples, 0), samples)


class Tones(unittest.TestCase):
    def test_each_tone_gets_its_shape(self) -> None:
        level, rising, low, falling = contours("三，零，九，四。")
        self.assertEqual(level, [4, 4])
        self.assertGreaterEqual(rising[1] - rising[0], 2)
        self.assertLessEqual(max(low), 2)
        self.assertGreaterEqual(falling[0] - falling[1], 3)

    def test_a_third_tone_rises_before_another_unless_a_pause_parts_them(self) -> None:
        self.assertGreaterEqual(contours("五百。")[0][1], 3)
        self.assertLessEqual(contours("五，百。")[0][1], 2)

    def test_the_carrier_keeps_its_own_pitch(self) -> None:
        carried = Carried(phonemes("数字是。", "zh"), phonemes("四。", "zh"))
        plan = plan_of(carried.sounds, carried.holds)
        say = Say.of("[tones]数字是。[cut]四。")
        rhymes = kokoro_tones.marked(say, carried.sounds, carried.line.start)
        changed = kokoro_tones.redraw(plan, rhymes, VOICE).pitch != plan.pitch
        self.assertGreater(np.flatnonzero(changed)[0], plan.starts[carried.line[0] - 2])

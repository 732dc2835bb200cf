"""The readings that a Mandarin line is given, and the tones that are expected of it."""

import unittest

from tones_readings import syllables, tones


def readings(text: str) -> str:
    return " ".join(one.reading for one in syllables(text, text, True))


def corrections(text: str, say: str) -> dict[str, str]:
    line = syllables(text, say, True)
    return {one.character: one.correction for one in line if one.correction}


def expected(text: str) -> list[list[int]]:
    line = syllables(text, text, True)
    return [tones(line, index) for index in range(len(line))]


class Readings(unittest.TestCase):
    def test_directions_with_several_readings(self) -> None:
        for text, pinyin in [
            ("朝向南边。", "chao2 xiang4 nan2 bian1"),
            ("它在你背后。", "ta1 zai4 ni3 bei4 hou4"),
            ("原地左转。", "yuan2 di4 zuo3 zhuan3"),
            ("向上滑，朝北走。", "xiang4 shang4 hua2 chao2 bei3 zou3"),
        ]:
            self.assertEqual(readings(text), pinyin)

    def test_yi_and_bu_follow_the_next_tone(self) -> None:
        for text, pinyin in [
            ("一步", "yi2 bu4"),
            ("一百", "yi4 bai3"),
            ("一千", "yi4 qian1"),
            ("一。十一。", "yi1 shi2 yi1"),
            ("第一层", "di4 yi1 ceng2"),
            ("1.5倍", "yi1 dian3 wu3 bei4"),
            ("一二三", "yi1 er4 san1"),
            ("唯一的路", "wei2 yi1 de5 lu4"),
            ("万一你输", "wan4 yi1 ni3 shu1"),
            ("系统一直", "xi4 tong3 yi4 zhi2"),
            ("一点一点", "yi4 dian3 yi4 dian3"),
            ("一百一十", "yi4 bai3 yi1 shi2"),
            ("差不多", "cha4 bu5 duo1"),
            ("不在", "bu2 zai4"),
            ("不行", "bu4 xing2"),
        ]:
            self.assertEqual(readings(text), pinyin)

    def test_a_wrong_reading_is_corrected(self) -> None:
        for text, say, wrong in [
            ("向南走。", "向na1走。", {"南": "nan2"}),
            ("六百。", "lu4bo2。", {"六": "liu4", "百": "bai3"}),
            ("朝前走。", "zhao1前走。", {"朝": "chao2"}),
            ("在背后。", "在杯后。", {"背": "bei4"}),
            ("左转。", "zuo2zhuan4。", {"转": "zhuan3"}),
            ("一步。", "yi4步。", {"一": "yi2"}),
            ("一场。", "一chang3。", {"一": "yi4"}),
            ("不在。", "bu4在。", {"不": "bu2"}),
            ("五十。", "wu2十。", {"五": "wu3"}),
            ("重来。", "chang2来。", {"重": "zhong4"}),
        ]:
            self.assertEqual(corrections(text, say), wrong, say)

    def test_a_right_reading_passes(self) -> None:
        for text, say in [
            ("重来。", "chong2来。"),
            ("五百。", "wu2百。"),
            ("东西。", "东xi5。"),
            ("星期一见。", "星期yi1见。"),
            ("看一看。", "看yi5看。"),
            ("总之一定要。", "总之yi2定要。"),
            ("晚上一起走。", "晚shang5一起走。"),
            ("六安。", "六安。"),
            ("按 F2 键。", "按 F 二键。"),
            ("四十。", "[speed 0.9][tones]数字是。[cut]四十。"),
        ]:
            self.assertEqual(corrections(text, say), {}, say)

    def test_an_actor_reads_the_text_where_say_has_other_words(self) -> None:
        for synthetic, said in (True, "往左边"), (False, "向左"):
            line = syllables("向左。", "往左边。", synthetic)
            self.assertEqual("".join(one.character for one in line), said)


class Tones(unittest.TestCase):
    def test_a_third_tone_rises_before_another(self) -> None:
        self.assertEqual(expected("五百。"), [[2], [3]])
        self.assertEqual(expected("五，百。"), [[3], [3]])
        self.assertEqual(expected("你，往左。")[0], [3])
        self.assertEqual(expected("老虎有牙")[1], [2, 3])

    def test_neutral_tones_and_letters_have_none(self) -> None:
        self.assertEqual(expected("我的 A"), [[3], [], []])

    def test_only_directions_and_numbers_are_vital(self) -> None:
        text = "点一下，然后向下走两步，东西在左边。"
        line = syllables(text, text, True)
        self.assertEqual("".join(one.character for one in line if one.vital), "下两左")

"""Which of Whisper's tokens are kept from a take whose script has no digits."""

import unittest

from whisper_tokens import BYTES, figures, spell


def token(data: bytes) -> str:
    """Return some bytes as the vocabulary writes them."""
    return data.decode("latin-1").translate({b: c for c, b in BYTES.items()})


def suppressed(data: bytes) -> bool:
    return figures({token(data): 7}) == [7]


class Tokens(unittest.TestCase):
    def test_numbers_and_amounts_are_suppressed(self) -> None:
        for text in ["3", " 2024", "1st", "%", " $", " £", "€", "５"]:
            self.assertTrue(suppressed(text.encode()), text)

    def test_no_chinese_character_or_part_of_one_is_suppressed(self) -> None:
        self.assertEqual(token("声".encode()), "å£°")
        characters = [chr(code).encode() for code in range(0x4E00, 0xA000)]
        pieces = {p for c in characters for p in (c, c[:1], c[:2], c[1:], c[2:])}
        self.assertEqual(figures({token(p): n for n, p in enumerate(pieces)}), [])

    def test_words_of_other_scripts_are_kept(self) -> None:
        for text in [" três", "ão", "った", "У", " three"]:
            self.assertFalse(suppressed(text.encode()), text)

    def test_a_character_is_spelled_across_tokens(self) -> None:
        data = " 回声".encode()
        tokens = ["<|0.00|>", token(data[:5]), token(data[5:]), "<|1.20|>"]
        self.assertEqual(spell(tokens), "回声")

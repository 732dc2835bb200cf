//! Numbers, said as a row of recorded lines.

use std::collections::BTreeMap;

use cues::Line::{self, *};
use serde::Deserialize;

#[rustfmt::skip]
const UNITS: [Line; 20] = [
    Num0, Num1, Num2, Num3, Num4, Num5, Num6, Num7, Num8, Num9,
    Num10, Num11, Num12, Num13, Num14, Num15, Num16, Num17, Num18, Num19,
];
const TENS: [Line; 9] = [Num10, Num20, Num30, Num40, Num50, Num60, Num70, Num80, Num90];
const HUNDREDS: [Line; 9] =
    [Num100, Num200, Num300, Num400, Num500, Num600, Num700, Num800, Num900];
const THOUSANDS: [Line; 9] =
    [Num1000, Num2000, Num3000, Num4000, Num5000, Num6000, Num7000, Num8000, Num9000];

/// How a language departs from "thousands, hundreds, tens, units".
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Numbers {
    /// Said once where a place inside the number is empty.
    gap: Lines,
    /// Said before 10 to 19 at the end of a larger number.
    before_inner_teen: Lines,
    /// Whether 21 is one and twenty.
    units_first: bool,
    /// Said between the tens and the units.
    between: Lines,
    /// Numbers that are said in another way, alone and at the end of a larger one.
    irregular: BTreeMap<u32, Lines>,
}

/// Lines that a file names by their IDs.
#[derive(Debug, Default, Deserialize)]
#[serde(try_from = "Vec<String>")]
struct Lines(Vec<Line>);

impl TryFrom<Vec<String>> for Lines {
    type Error = String;

    fn try_from(ids: Vec<String>) -> Result<Lines, String> {
        let line = |id: &String| {
            Line::from_id(id).ok_or_else(|| format!("`{id}` is not a line of the manifest"))
        };
        ids.iter().map(line).collect::<Result<_, _>>().map(Lines)
    }
}

pub(super) fn is_number(line: Line) -> bool {
    UNITS.iter().chain(&TENS).chain(&HUNDREDS).chain(&THOUSANDS).any(|own| *own == line)
}

/// A number read digit by digit, as a seed is.
pub(crate) fn digits(number: u32) -> Vec<Line> {
    number.to_string().bytes().map(|digit| UNITS[usize::from(digit - b'0')]).collect()
}

impl Numbers {
    /// From ten thousand on, a number is read digit by digit.
    pub fn say(&self, number: u32) -> Vec<Line> {
        if number >= 10_000 {
            return digits(number);
        }
        if let Some(irregular) = self.irregular.get(&number) {
            return irregular.0.clone();
        }
        let (place, names) = match number {
            ..20 => return vec![UNITS[number as usize]],
            20..100 => (10, TENS),
            100..1000 => (100, HUNDREDS),
            _ => (1000, THOUSANDS),
        };
        let (head, rest) = (vec![names[(number / place - 1) as usize]], number % place);
        if rest == 0 {
            return head;
        }
        let mut parts = [head, Vec::new(), self.say(rest)];
        if place == 10 {
            parts[1].extend(&self.between.0);
            if self.units_first {
                parts.reverse();
            }
        }
        if rest < place / 10 {
            parts[1].extend(&self.gap.0);
        }
        if (10..20).contains(&rest) {
            parts[1].extend(&self.before_inner_teen.0);
        }
        parts.concat()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lines_of_every_number_add_up_to_it() {
        let value = |line: &Line| line.id()["num_".len()..].parse::<u32>().unwrap();
        for number in 0..10_000 {
            assert_eq!(Numbers::default().say(number).iter().map(value).sum::<u32>(), number);
        }
    }

    #[test]
    fn an_irregular_number_is_irregular_inside_a_larger_one_too() {
        let french: Numbers = serde_yaml::from_str("irregular: { 71: [num_60, num_11] }").unwrap();
        assert_eq!(french.say(71), [Num60, Num11]);
        assert_eq!(french.say(271), [Num200, Num60, Num11]);
        let spanish: Numbers = serde_yaml::from_str("irregular: { 100: [val_on] }").unwrap();
        assert_eq!([1100, 101].map(|n| spanish.say(n)), [[Num1000, ValOn], [Num100, Num1]]);
    }

    #[test]
    fn units_can_come_before_tens_with_a_word_between() {
        let german: Numbers =
            serde_yaml::from_str("{ units_first: true, between: [val_on] }").unwrap();
        assert_eq!(german.say(268), [Num200, Num8, ValOn, Num60]);
        assert_eq!([208, 260].map(|n| german.say(n)), [[Num200, Num8], [Num200, Num60]]);
    }

    #[test]
    fn a_grammar_that_names_an_unknown_line_is_refused() {
        let refusal = serde_yaml::from_str::<Numbers>("gap: [zero]").unwrap_err().to_string();
        assert!(refusal.contains("`zero` is not a line"), "{refusal}");
    }
}

//! Number formats, which make `50%` of 0.5 and `007` of 7.

use ssfmt::ast::{DatePart, FormatPart, FractionDenom};
use ssfmt::{FormatOptions, NumberFormat};

use crate::sheet::grid::Appearance;

/// Excel's own limit.
const MAX_CODE_CHARS: usize = 255;
/// All that a spreadsheet keeps of a number.
const DIGITS: usize = 15;

pub(super) enum Format {
    General,
    Coded {
        format: NumberFormat,
        /// As `0;;` does. The formatter would take an empty section for General.
        hides_negative: bool,
        hides_zero: bool,
    },
    /// What a date shows depends on the reader's country, and is seldom what was typed.
    Date,
    /// `;;;`, with which people hide a cell.
    Blank,
    Unknown,
}

impl Format {
    /// A format that a file names only by its number.
    pub fn built_in(id: u32) -> Self {
        match id {
            5 | 6 | 42 => Self::parse("\"$\"#,##0;(\"$\"#,##0)"),
            7 | 8 | 44 => Self::parse("\"$\"#,##0.00;(\"$\"#,##0.00)"),
            41 => Self::built_in(37),
            43 => Self::built_in(39),
            27..=36 | 50..=58 | 71..=81 => Self::Date,
            _ => ssfmt::format_code_from_id(id).map_or(Self::Unknown, Self::parse),
        }
    }

    pub fn parse(code: &str) -> Self {
        if code.chars().nth(MAX_CODE_CHARS).is_some() {
            return Self::Unknown;
        }
        let lower = code.to_ascii_lowercase();
        if matches!(lower.as_str(), "" | "@" | "general") {
            return Self::General;
        } else if code == ";;;" {
            return Self::Blank;
        } else if code.starts_with(']') || !code.is_char_boundary(1) && lower.contains("general") {
            // The parser panics on some of these, which no spreadsheet writes.
            return Self::Unknown;
        }
        // Numerals of other scripts, and whatever the reader's system shows for a time.
        let is_local = ["[dbnum", "[natnum", "-f400]", "-x-sys", "上午/下午"]
            .iter()
            .any(|s| lower.contains(s));
        match NumberFormat::parse(code) {
            Ok(format) if parts(&format).any(is_of_calendar) => Self::Date,
            Ok(format) if !is_local && !parts(&format).any(is_too_fine) => {
                let is_empty = |section| code.split(';').nth(section) == Some("");
                Self::Coded { format, hides_negative: is_empty(1), hides_zero: is_empty(2) }
            }
            _ => Self::Unknown,
        }
    }

    pub fn show_number(&self, number: f64) -> (String, Appearance) {
        // Rounding drops the dust of binary fractions, as in 0.1 + 0.2.
        let number = format!("{number:.*e}", DIGITS - 1).parse().unwrap_or(number);
        let look = match self {
            Self::General => Appearance::Plain,
            Self::Date => Appearance::Date,
            Self::Blank => Appearance::Blanked,
            Self::Coded { hides_negative: true, .. } if number < 0.0 => Appearance::Blanked,
            Self::Coded { hides_zero: true, .. } if number == 0.0 => Appearance::Blanked,
            Self::Coded { format, .. } => match follow(format, number) {
                Some(text) if text.is_empty() => Appearance::Blanked,
                Some(text) => return (text, Appearance::Plain),
                None => Appearance::OddFormat,
            },
            Self::Unknown => Appearance::OddFormat,
        };
        (number.to_string(), look)
    }

    /// A format may put words round a text too, as `@"!"` does.
    pub fn show_text(&self, text: String) -> (String, Appearance) {
        let sections = match self {
            Self::Coded { format, .. } => format.sections(),
            Self::Blank => return (text, Appearance::Blanked),
            _ => &[],
        };
        let section =
            sections.get(3).or(sections.last().filter(|last| last.has_text_placeholder()));
        let Some(section) = section.filter(|_| !text.is_empty()) else {
            return (text, Appearance::Plain);
        };
        let pieces = section.parts.iter().map(|part| match part {
            FormatPart::TextPlaceholder | FormatPart::GeneralNumber => text.as_str(),
            FormatPart::Literal(words) | FormatPart::EscapedLiteral(words) => words,
            _ => "",
        });
        match pieces.collect::<String>() {
            shown if shown.is_empty() => (text, Appearance::Blanked),
            shown => (shown, Appearance::Plain),
        }
    }
}

fn follow(format: &NumberFormat, number: f64) -> Option<String> {
    // A time before midnight shows as ####, and the formatter counts in whole numbers.
    let least = if format.is_date_format() { 0.0 } else { -1e15 };
    if !(least..1e15).contains(&number) {
        return None;
    }
    // In binary 1.005 is a little less, but a spreadsheet rounds it up.
    let number = if number.fract() == 0.0 { number } else { number * (1.0 + f64::EPSILON) };
    let text = format.try_format(number, &FormatOptions::default()).ok()?;
    // Spaces only line the digits up in their column.
    Some(text.split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" "))
}

fn parts(format: &NumberFormat) -> impl Iterator<Item = &FormatPart> {
    format.sections().iter().flat_map(|section| &section.parts)
}

/// More digits than the formatter can count to.
fn is_too_fine(part: &FormatPart) -> bool {
    let digits = match part {
        FormatPart::DatePart(DatePart::SubSecond(digits)) => usize::from(*digits),
        FormatPart::Fraction { numerator_digits, denominator, .. } => match denominator {
            FractionDenom::UpToDigits(digits) => numerator_digits.len().max(usize::from(*digits)),
            FractionDenom::Fixed(_) => 0,
        },
        _ => 0,
    };
    digits > 7
}

fn is_of_calendar(part: &FormatPart) -> bool {
    use DatePart::{Hour, Hour2, Minute, Minute2, Second, Second2, SubSecond};
    matches!(part, FormatPart::DatePart(part)
        if !matches!(part, Hour | Hour2 | Minute | Minute2 | Second | Second2 | SubSecond(_)))
}

//! Percentages of whole numbers, which no rules file can overflow.

/// No health or damage is greater.
pub(crate) const MOST: i32 = 1_000_000;

/// Rounds to nearest, so that a parried blow of 2 costs nothing and one of 3 costs 1.
pub(crate) fn percent(amount: i32, percent: i32) -> i32 {
    ((i64::from(amount) * i64::from(percent) + 50) / 100).min(MOST.into()) as i32
}

/// Whether `part` is at most `percent` of `whole`, with no rounding.
pub(crate) fn is_at_most(part: i32, percent: i32, whole: i32) -> bool {
    i64::from(part) * 100 <= i64::from(whole) * i64::from(percent)
}

//! How much of the script is recorded, and how much remains.

mod reach;

use std::collections::BTreeMap;

use cavern_project::{Category, Project, Status, Take};
use serde::Serialize;

pub use reach::{Plays, Reach};

use crate::survey::{Survey, reading_seconds};

/// One take.
#[derive(Debug, Serialize)]
pub struct Row<'a> {
    /// The line's pack.
    pub pack: &'a str,
    /// The line.
    pub id: &'a str,
    /// The language.
    pub locale: &'a str,
    /// The voice.
    pub gender: &'a str,
    /// Where the take stands.
    pub status: Status,
    /// The line's category.
    pub category: Category,
    /// The length of its speech, if it has audio that decodes.
    pub seconds: Option<f64>,
    /// How often the game played the line, if that was recorded.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub heard: Option<Plays>,
    /// The words.
    #[serde(skip)]
    pub text: &'a str,
    #[serde(skip)]
    by_actor: bool,
}

/// The sums over some takes.
#[derive(Debug, Default, Serialize)]
pub struct Totals {
    /// How many there are.
    pub takes: usize,
    /// How many have each status.
    pub statuses: BTreeMap<Status, usize>,
    /// Actors' speech that is current and not rejected.
    pub seconds_recorded: f64,
    /// What actors have yet to record: a scratch take's length, or an estimate from the text.
    pub seconds_remaining: f64,
}

/// A row for each take.
pub fn rows<'a>(project: &Project, takes: &[Take<'a>], reach: Option<&Reach>) -> Vec<Row<'a>> {
    let survey = Survey::of(project, takes);
    let row = |take: &Take<'a>| Row {
        pack: &take.line.pack,
        id: &take.line.id,
        locale: take.locale,
        gender: take.gender,
        status: take.status(),
        category: take.line.category,
        seconds: survey.measures(take).map(|found| (found.speech_seconds * 1e3).round() / 1e3),
        heard: reach.map(|reach| reach.plays(&take.line.id)),
        text: take.text(),
        by_actor: !take.is_scratch(),
    };
    takes.iter().map(row).collect()
}

impl Totals {
    /// Adds up `rows`.
    pub fn of<'a>(rows: impl IntoIterator<Item = &'a Row<'a>>) -> Self {
        let mut totals = Self { statuses: Status::ALL.map(|s| (s, 0)).into(), ..Self::default() };
        for row in rows {
            totals.takes += 1;
            *totals.statuses.entry(row.status).or_default() += 1;
            match row.seconds.filter(|_| !row.status.needs_recording()) {
                Some(seconds) if row.by_actor => totals.seconds_recorded += seconds,
                seconds => {
                    totals.seconds_remaining += seconds.unwrap_or(reading_seconds(row.text));
                }
            }
        }
        totals
    }

    /// The percentage of the takes that have one of `statuses`, or 100 if there are no takes.
    pub fn percent(&self, statuses: &[Status]) -> f64 {
        let counted = self.statuses.iter().filter(|(status, _)| statuses.contains(status));
        let count: usize = counted.map(|(_, count)| count).sum();
        if self.takes == 0 { 100.0 } else { 100.0 * count as f64 / self.takes as f64 }
    }
}

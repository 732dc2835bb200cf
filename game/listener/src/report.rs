//! The exam's results, as Markdown tables.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;

use cavern_play::{Millis, Mode};

use crate::ear::Cue;
use crate::hearing::Hearing;
use crate::marks::{Group, Mark, Marks};

const GOAL_PERCENT: f64 = 98.0;
/// Of the wins of the bot that reads names.
const GOAL_TENTHS: usize = 9;
const CONFUSIONS_SHOWN: usize = 6;
const MODES: [Mode; 2] = [Mode::Classic, Mode::Deep];

/// One seed, played by ear and by name.
pub struct Sat {
    pub mode: Mode,
    pub seed: u32,
    pub by_ear: bool,
    pub by_name: bool,
    pub marks: Marks,
}

pub struct Tally {
    pub right: usize,
    pub all: usize,
}

impl Tally {
    fn of<'a>(marks: impl Iterator<Item = &'a Mark> + Clone) -> Tally {
        Tally { right: marks.clone().filter(|mark| mark.is_right()).count(), all: marks.count() }
    }

    pub fn percent(&self) -> f64 {
        100.0 * self.right as f64 / self.all.max(1) as f64
    }
}

pub struct Row {
    pub hearing: Hearing,
    pub runs: Vec<Sat>,
}

impl Row {
    fn marks(&self) -> impl Iterator<Item = &Mark> + Clone {
        self.runs.iter().flat_map(|run| &run.marks.all)
    }

    /// Of one group, or of all that a player must act on.
    pub fn tally(&self, group: Option<Group>) -> Tally {
        let counts = move |own: Group| group.is_none_or(|group| group == own);
        Tally::of(self.marks().filter(move |mark| mark.group().is_some_and(counts)))
    }

    /// The wins by ear, the wins by name and the runs.
    fn wins(&self, mode: Mode) -> [usize; 3] {
        let count = |counts: fn(&Sat) -> bool| {
            self.runs.iter().filter(|run| run.mode == mode && counts(run)).count()
        };
        [count(|run| run.by_ear), count(|run| run.by_name), count(|_| true)]
    }

    pub fn meets_goals(&self) -> bool {
        let is_enough = |[by_ear, by_name, _]: [usize; 3]| 10 * by_ear >= GOAL_TENTHS * by_name;
        self.tally(None).percent() >= GOAL_PERCENT
            && MODES.into_iter().all(|mode| is_enough(self.wins(mode)))
    }

    /// The commonest mistakes that matter.
    fn confusions(&self) -> String {
        let mut counts = BTreeMap::<_, usize>::new();
        for mark in self.marks().filter(|mark| matters(mark)) {
            *counts.entry((mark.played, mark.noticed)).or_default() += 1;
        }
        let mut counts = Vec::from_iter(counts);
        counts.sort_by_key(|(_, count)| Reverse(*count));
        let describe = |((played, noticed), count): ((Option<Cue>, _), usize)| {
            let all = self.marks().filter(|mark| mark.played == played).count();
            let out_of = played.map_or(String::new(), |_| format!(" of {all}"));
            format!("{}, {count}{out_of}", mistake(played, noticed))
        };
        Vec::from_iter(counts.into_iter().take(CONFUSIONS_SHOWN).map(describe)).join("; ")
    }
}

fn matters(mark: &Mark) -> bool {
    !mark.is_right() && mark.group().is_some()
}

fn mistake(played: Option<Cue>, noticed: Option<Cue>) -> String {
    match (played, noticed) {
        (Some(cue), Some(other)) => format!("`{}` as `{}`", cue.id(), other.id()),
        (Some(cue), None) => format!("`{}` missed", cue.id()),
        (None, cue) => format!("`{}` imagined", cue.map_or("", Cue::id)),
    }
}

pub struct Report {
    pub rows: Vec<Row>,
}

impl Report {
    /// A line for each mistake that matters, and for each lost run.
    pub fn list(&self) -> String {
        let mut list = String::new();
        for (row, run) in self.rows.iter().flat_map(|row| row.runs.iter().map(move |it| (row, it)))
        {
            let mut add = |t: Millis, what: String| {
                let (title, seconds) = (row.hearing.title(), t as f64 / 1000.0);
                list += &format!("{title}, {:?} {}, {seconds:.2} s: {what}\n", run.mode, run.seed);
            };
            for mark in run.marks.all.iter().filter(|mark| matters(mark)) {
                let nearby = mark.nearby.iter().map(|(cue, ms)| format!("{} {ms:+}", cue.id()));
                let nearby = Vec::from_iter(nearby).join(", ");
                add(mark.t, format!("{} ({nearby})", mistake(mark.played, mark.noticed)));
            }
            if !run.by_ear {
                add(run.marks.length, "lost".into());
            }
        }
        list
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "| Listening | Hours | Cues | Right | Classic wins | Deep wins | Goals |")?;
        writeln!(f, "|---|---|---|---|---|---|---|")?;
        for row in &self.rows {
            let wins = MODES.map(|mode| row.wins(mode));
            let wins =
                wins.map(|[by_ear, by_name, runs]| format!("{by_ear} ({by_name}) of {runs}"));
            let (title, tally, wins) = (row.hearing.title(), row.tally(None), wins.join(" | "));
            let (cues, percent) = (tally.all, tally.percent());
            let hours = row.runs.iter().map(|run| run.marks.length as f64 / 3.6e6).sum::<f64>();
            let verdict = if row.meets_goals() { "met" } else { "**missed**" };
            writeln!(f, "| {title} | {hours:.1} | {cues} | {percent:.2}% | {wins} | {verdict} |")?;
        }
        writeln!(f, "\nThe wins of the bot that reads names are in brackets.\n")?;
        write!(f, "| Listening |")?;
        Group::ALL.iter().try_for_each(|group| write!(f, " {group:?} |"))?;
        writeln!(f, " Not counted |\n|---|---|{}", "---|".repeat(Group::ALL.len()))?;
        for row in &self.rows {
            write!(f, "| {} |", row.hearing.title())?;
            let rest = Tally::of(row.marks().filter(|mark| mark.group().is_none()));
            for tally in Group::ALL.map(|group| row.tally(Some(group))).iter().chain([&rest]) {
                write!(f, " {:.1}% |", tally.percent())?;
            }
            writeln!(f)?;
        }
        writeln!(f, "\n| Listening | Its commonest mistakes |\n|---|---|")?;
        self.rows
            .iter()
            .try_for_each(|row| writeln!(f, "| {} | {} |", row.hearing.title(), row.confusions()))
    }
}

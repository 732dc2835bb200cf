//! What is said of the camp: what comes next, what it has in store, and what a run takes from it.

use cavern_rules::{Run, Stuff};
use cues::Line;

use super::help::amount;
use super::works;
use crate::career::Career;
use crate::language::Locale;

/// The next work to arrive, and how many runs away it is. Nothing once all are there.
pub(crate) fn next_arrival(career: &Career, locale: Locale) -> Vec<Line> {
    let camp = &career.meta().valley.camp;
    let Some(next) = camp.next_arrival(&career.content().works) else { return Vec::new() };
    let runs = amount(Line::ValleyRuns, next.runs - camp.runs, locale);
    [vec![Line::ValleyNext, works::guide(next.work).name], runs].concat()
}

/// Each of the camp's stores.
pub(crate) fn stock(career: &Career, locale: Locale) -> [Vec<Line>; 3] {
    let camp = &career.meta().valley.camp;
    [
        (Stuff::Threads, Line::StuffThreads),
        (Stuff::Sand, Line::StuffSand),
        (Stuff::Sigils, Line::StuffSigils),
    ]
    .map(|(stuff, name)| amount(name, camp.stock(stuff), locale))
}

/// The provisions that the next run would set out with.
pub(crate) fn ready(career: &Career) -> Vec<Line> {
    let outfit = career.meta().valley.camp.clone().set_out(&career.content().works);
    let lead_in =
        if outfit.provisions.is_empty() { Line::WorkshopNothing } else { Line::WorkshopReady };
    [lead_in].into_iter().chain(outfit.provisions.into_iter().map(works::provision)).collect()
}

/// The provisions that a run has set out with.
pub(crate) fn brought(run: &Run) -> Vec<Line> {
    let provisions = run.origin.outfit.iter().flat_map(|outfit| &outfit.provisions);
    let lines = Vec::from_iter(provisions.copied().map(works::provision));
    if lines.is_empty() { lines } else { [vec![Line::ValleyBrought], lines].concat() }
}

/// What the works have given a run and it still holds, one thing to an entry.
pub(crate) fn carried(run: &Run, locale: Locale) -> Vec<Vec<Line>> {
    let Some(held) = run.works() else { return Vec::new() };
    let counts = [
        (Line::StuffSand, held.sand),
        (Line::SigilsStability, held.harvest.stability.into()),
        (Line::SigilsBurst, held.burst.unsigned_abs()),
        (Line::ContourInk, held.ink.into()),
    ];
    let counts = counts.into_iter().filter(|(_, number)| *number > 0);
    let provisions = held.provisions.iter().map(|it| vec![works::provision(*it)]);
    counts.map(|(name, number)| amount(name, number, locale)).chain(provisions).collect()
}

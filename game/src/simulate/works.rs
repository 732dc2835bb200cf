//! `simulate --works`: how near the best of each work a bot comes, with its ears and without.

use cavern_bots::{Survey, WorkTally};
use cavern_play::Work;
use serde_json::json;

/// A table or one JSON document, for `only` that work or else for all.
pub fn report(survey: &Survey, only: Option<Work>, as_json: bool) -> String {
    let works = Work::ALL.iter().copied().filter(|work| only.is_none_or(|only| only == *work));
    let rows = works.map(|work| (work.id(), survey.tally_work(work)));
    if as_json {
        return json!({ "works": Vec::from_iter(rows.map(document)) }).to_string();
    }
    let head = format!(
        "{:<10}{:>11}{:>9}{:>9}{:>9}{:>9}  seconds: 5%, median, 95%",
        "work", "bests", "expert", "average", "random", "recipe"
    );
    Vec::from_iter([head].into_iter().chain(rows.map(text))).join("\n")
}

fn text((work, tally): (&str, WorkTally)) -> String {
    let WorkTally { bests: [least, most], expert, average, random, recipe, seconds, .. } = tally;
    let shares = [expert, average, random, recipe].map(|share| format!("{share:>8.1}%")).concat();
    let seconds = seconds.map(|time| format!("{time:>6.0}")).concat();
    format!("{work:<10}{:>11}{shares}{seconds}", format!("{least} to {most}"))
}

fn document((work, tally): (&str, WorkTally)) -> serde_json::Value {
    json!({
        "work": work,
        "bests": tally.bests,
        "expert_percent": tally.expert,
        "average_percent": tally.average,
        "random_percent": tally.random,
        "recipe_percent": tally.recipe,
        "seconds": tally.seconds,
    })
}

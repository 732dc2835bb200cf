//! `simulate`: bots play by ear, and a table says how they fared.

mod works;

use std::io::Write;
use std::sync::Arc;
use std::time::Instant;

use cavern_bots::{
    Family, Habits, Heard, Plan, Pulses, Skill, Survey, Tally, Venture, Works, play_sighted,
};
use cavern_play::{Content, Mode};
use serde_json::json;

use crate::cli::{Options, Simulate};
use crate::error::{Error, Result};
use crate::{embedded, flags, heard_file, overwrite};

const SKILLS: [(&str, Skill); 3] =
    [("novice", Skill::Novice), ("average", Skill::Average), ("expert", Skill::Expert)];
const PLANS: [(&str, Plan); 5] = [
    ("synergy", Plan::Synergy),
    ("random", Plan::Random),
    ("echo", Plan::Family(Family::Echo)),
    ("parry", Plan::Family(Family::Parry)),
    ("silence", Plan::Family(Family::Silence)),
];

struct Row {
    bot: String,
    skill: Skill,
    venture: Venture,
    habits: Habits,
}

pub fn run(options: &Options, simulate: &Simulate) -> Result<()> {
    let content = flags::content(options)?;
    let (first, runs) = (options.seed.unwrap_or(0), simulate.runs);
    let seeds = first..first.checked_add(runs).ok_or(Error::TooFewSeeds { first, runs })?;
    let mode = flags::mode(options, &content)?.unwrap_or(Mode::Classic);
    let check_heard = |path| overwrite::check(path, options.overwrite, heard_file::provenance);
    simulate.heard.as_deref().map_or(Ok(()), check_heard)?;
    let mut out = std::io::stdout().lock();
    let mut print = |text: String| writeln!(out, "{text}").map_err(Error::Streams);
    if simulate.speed {
        let rate = runs_a_second(&content, seeds, mode, options.tier.unwrap_or(1));
        return print(if simulate.json {
            json!({ "runs_per_second": rate }).to_string()
        } else {
            format!("{rate:.0} runs a second")
        });
    }

    let banks = Arc::new(embedded::banks()?);
    let survey = Survey { content: content.clone(), seeds, durations: &|| banks.durations() };
    if simulate.works || options.work.is_some() {
        return print(works::report(&survey, options.work, simulate.json));
    }
    let (mut heard, mut documents) = (Heard::default(), Vec::new());
    if !simulate.json {
        let setting = if mode == Mode::Deep { "tier" } else { "legacies" };
        print(format!(
            "{:<18}{setting:>9}{:>8}{:>6}{:>9}{:>9}{:>8}{:>8}  deaths on floors 1 to 7",
            "bot", "wins", "lost", "min/run", "min/win", "lull s", "king s"
        ))?;
    }
    for row in rows(&content, mode, options.tier) {
        let tally = survey.tally_with(row.skill, row.venture, row.habits);
        if simulate.json {
            documents.push(row.to_json(&tally))
        } else {
            print(row.to_text(&tally))?
        }
        heard.merge(tally.heard);
    }
    if let Some(path) = &simulate.heard {
        heard.merge(survey.career(mode, &SKILLS.map(|(_, skill)| [skill; 3]).concat()).0);
        // The runs take long enough for the file to have been edited meanwhile.
        check_heard(path)?;
        heard_file::write(path, &heard)?;
    }
    if simulate.json { print(json!({ "rows": documents }).to_string()) } else { Ok(()) }
}

fn rows(content: &Content, mode: Mode, tier: Option<u8>) -> Vec<Row> {
    if mode == Mode::Deep {
        let tiers = tier.map_or(1..=content.deep.tiers.len() as u8, |tier| tier..=tier);
        return tiers.flat_map(|tier| deep_rows(content, tier)).collect();
    }
    let row = |bot, skill, legacies| Row {
        bot,
        skill,
        venture: Venture::Classic(legacies),
        habits: Habits::default(),
    };
    let mut rows = Vec::new();
    for (name, skill) in SKILLS {
        rows.extend((0..=content.legacies.len()).map(|count| row(name.into(), skill, count)));
    }
    let beat = |period| row(format!("tap each {period} ms"), Skill::Beat(period), 0);
    rows.extend([100].into_iter().chain((200..=3500).step_by(300)).map(beat));
    rows
}

fn deep_rows(content: &Content, tier: u8) -> Vec<Row> {
    let row =
        |bot, skill, plan, habits| Row { bot, skill, venture: Venture::Deep(tier, plan), habits };
    let mut rows = Vec::new();
    for (who, skill) in [("expert", Skill::Expert), ("average", Skill::Average)] {
        rows.extend(
            PLANS.map(|(name, plan)| row(format!("{who}, {name}"), skill, plan, Habits::default())),
        );
    }
    let pulses = [("no pulse", Pulses::Never), ("every step", Pulses::EveryStep)];
    let pulses = pulses.map(|(name, pulses)| (name.to_owned(), Habits::pulsing(pulses)));
    let kits = content.deep.kits.iter().map(|it| (it.kit.to_string(), Habits::starting_as(it.kit)));
    let works = [("past works", Works::Passed), ("with works", Works::Used)];
    let works = works.map(|(name, works)| (name.to_owned(), Habits::with_works(works)));
    let works = works.into_iter().filter(|_| !content.works.arrivals.is_empty());
    for (name, habits) in pulses.into_iter().chain(kits).chain(works) {
        rows.push(row(format!("expert, {name}"), Skill::Expert, Plan::Synergy, habits));
    }
    rows
}

impl Row {
    fn setting(&self) -> (&'static str, usize) {
        match self.venture {
            Venture::Classic(legacies) => ("legacies", legacies),
            Venture::Deep(tier, _) => ("tier", tier.into()),
        }
    }

    fn to_text(&self, tally: &Tally) -> String {
        let [per_win, lull, king] =
            [tally.minutes_per_win(), tally.lull_seconds(95), tally.king_seconds(50)]
                .map(|figure| figure.map_or("-".into(), |figure| format!("{figure:.1}")));
        let deaths: String = tally.deaths.iter().map(|deaths| format!(" {deaths:>4}")).collect();
        let (bot, setting, wins, per_run) =
            (&self.bot, self.setting().1, tally.win_percent(), tally.minutes_per_run());
        format!(
            "{bot:<20}{setting:>7}{wins:>7.1}%{:>6}{per_run:>9.1}{per_win:>9}{lull:>8}{king:>8}{deaths}",
            tally.lost
        )
    }

    fn to_json(&self, tally: &Tally) -> serde_json::Value {
        let (setting, value) = self.setting();
        json!({
            "bot": self.bot,
            setting: value,
            "runs": tally.runs,
            "wins": tally.wins,
            "lost": tally.lost,
            "deaths_by_floor": tally.deaths,
            "minutes_per_run": tally.minutes_per_run(),
            "minutes_per_win": tally.minutes_per_win(),
            "longest_minutes": tally.longest_minutes(),
            "deaths_by_monster": tally.killers,
            "lull_seconds": tally.lull_seconds(95),
            "king_seconds": tally.king_seconds(50),
            "king_seconds_range": [tally.king_seconds(10), tally.king_seconds(90)],
            "events_per_win": tally.events_per_win(),
        })
    }
}

fn runs_a_second(content: &Content, seeds: std::ops::Range<u32>, mode: Mode, tier: u8) -> f64 {
    let (count, start) = (seeds.len(), Instant::now());
    let tier = (mode == Mode::Deep).then_some(tier);
    seeds.for_each(|seed| drop(std::hint::black_box(play_sighted(content, seed, tier))));
    count as f64 / start.elapsed().as_secs_f64()
}

//! Many runs by ear, summed up.

use std::sync::Arc;

use cavern_play::{Content, Durations, Gesture, Input, Mode, Play, Save, Settings, Setup};
use cavern_rules::Legacy;
use rayon::prelude::*;

use crate::bot::Bot;
use crate::habits::{Habits, Works};
use crate::heard::Heard;
use crate::pace::Pace;
use crate::plan::Plan;
use crate::skill::Skill;
use crate::tally::Tally;
use crate::trial::play_out;

/// What stays the same from one row of a report to the next.
pub struct Survey<'a> {
    pub content: Arc<Content>,
    pub seeds: std::ops::Range<u32>,
    pub durations: &'a (dyn Fn() -> Box<dyn Durations> + Sync),
}

/// Which game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Venture {
    /// With this many legacies.
    Classic(usize),
    /// At this tier, with everything unlocked.
    Deep(u8, Plan),
}

impl Survey<'_> {
    pub fn tally(&self, skill: Skill, venture: Venture) -> Tally {
        self.tally_with(skill, venture, Habits::default())
    }

    pub fn tally_with(&self, skill: Skill, venture: Venture, habits: Habits) -> Tally {
        let runs =
            self.seeds.clone().into_par_iter().map(|seed| self.run(skill, venture, habits, seed));
        runs.reduce(Tally::default, Tally::plus)
    }

    fn run(&self, skill: Skill, venture: Venture, habits: Habits, seed: u32) -> Tally {
        let (mut play, mut bot) = self.start(skill, venture, habits, seed, Settings::default());
        let (mut heard, mut pace) = (Heard::default(), Pace::default());
        let trial = play_out(&mut play, &mut bot, 0, |timed| {
            heard.note(timed);
            pace.note(timed);
        });
        Tally::of(&trial, &pace, heard)
    }

    /// A game at its title screen, and the bot that is to play it.
    pub fn start(
        &self,
        skill: Skill,
        venture: Venture,
        habits: Habits,
        seed: u32,
        settings: Settings,
    ) -> (Play, Bot) {
        let mut save = Save::default();
        let (mode, tier, plan) = match venture {
            Venture::Classic(legacies) => {
                save.meta.unlocks = Legacy::ALL.iter().copied().take(legacies).collect();
                save.meta.gold =
                    save.meta.unlocks.last().map_or(0, |last| self.content.legacies[last]);
                (Mode::Classic, None, Plan::Synergy)
            }
            Venture::Deep(tier, plan) => {
                save.meta.gold = self.content.deep.unlocks.last().map_or(0, |last| last.gold);
                let kit = habits.kit.and_then(|kit| self.content.deep.kit(kit));
                (save.meta.kit, save.meta.runs) = (habits.kit, kit.map_or(0, |kit| kit.runs));
                if habits.works != Works::Unmet {
                    let arrivals = &self.content.works.arrivals;
                    save.meta.valley.camp.runs = arrivals.last().map_or(0, |last| last.runs);
                    save.meta.valley.taught = arrivals.iter().map(|it| it.work).collect();
                }
                (Mode::Deep, Some(tier), plan)
            }
        };
        let content = self.content.clone();
        let setup = Setup {
            seed: Some(seed),
            skip_tutorial: true,
            mode: Some(mode),
            tier,
            settings,
            save,
            content,
            ..Setup::default()
        };
        let bot = Bot::new(skill, seed)
            .with_plan(plan, self.content.clone())
            .with_pulses(habits.pulses)
            .with_works(habits.works);
        (Play::new(setup, (self.durations)()), bot)
    }

    /// What one new player hears: the tutorial, then a run at each of these skills in turn.
    pub fn career(&self, mode: Mode, skills: &[Skill]) -> (Heard, Save) {
        let setup = Setup {
            entropy: self.seeds.start,
            mode: Some(mode),
            content: self.content.clone(),
            ..Setup::default()
        };
        let (mut play, mut heard, mut now) =
            (Play::new(setup, (self.durations)()), Heard::default(), 0);
        for (skill, seed) in skills.iter().zip(self.seeds.start..=u32::MAX) {
            let mut bot = Bot::new(*skill, seed).with_plan(Plan::Synergy, self.content.clone());
            play_out(&mut play, &mut bot, now, |timed| {
                heard.note(timed);
                now = timed.t;
            });
            play.input(now, Input::Gesture(Gesture::Tap));
        }
        (heard, play.save())
    }
}

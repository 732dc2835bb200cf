//! What is heard of any work: on coming to it, after a move, and for a hold.

use cavern_rules::Work;
use cavern_rules::content::WorkRules;
use cavern_rules::works::{Deed, Puzzle, Task};
use cues::{Line, Sfx};

use super::stage::Stage;
use super::teller::{Guide, Prompt, Teller};
use super::{conduits, contour, gates, loom, sigils, workshop};
use crate::audio::Group;
use crate::language::Locale;
use crate::narration::help::amount;
use crate::narration::script::{Direction, Script};
use crate::preferences::Preferences;
use crate::time::Millis;
use crate::view::WorkView;

const RECEIPT: Millis = 250;

pub(crate) fn guide(work: Work) -> &'static Guide {
    match work {
        Work::Sigils => &sigils::GUIDE,
        Work::Gates => &gates::GUIDE,
        Work::Contour => &contour::GUIDE,
        Work::Loom => &loom::GUIDE,
        Work::Workshop => &workshop::GUIDE,
        _ => &conduits::GUIDE,
    }
}

fn teller(task: &Task) -> &dyn Teller {
    match task {
        Task::Conduits(it) => it,
        Task::Sigils(it) => it,
        Task::Gates(it) => it,
        Task::Contour(it) => it,
        Task::Loom(it) => it,
        Task::Workshop(it) => it,
        _ => unreachable!("a test tells of every work"),
    }
}

/// All that there is to know of a work, after what it is about.
pub(crate) fn rules(work: Work, player: &Preferences) -> Vec<Line> {
    Prompt::words(&[guide(work).rules, &[guide(work).way_out]].concat(), player)
}

/// A score beside the best.
pub(crate) fn result(score: u32, best: u32, locale: Locale) -> Vec<Line> {
    let beside =
        if score < best { amount(Line::WorkBest, best, locale) } else { vec![Line::WorkPerfect] };
    [amount(Line::WorkScore, score, locale), beside].concat()
}

/// One instance, as it is told to one player.
pub(crate) struct Telling<'a> {
    pub puzzle: &'a Puzzle,
    pub rules: &'a WorkRules,
    pub player: &'a Preferences,
}

impl Telling<'_> {
    /// Whatever the work was sounding stops, and this begins after `delay`.
    fn stage(&self, delay: Millis) -> Stage<'_> {
        let script = Script { directions: vec![Direction::Silence(Group::Echo)], length: delay };
        let (rules, locale) = (self.rules, self.player.locale());
        Stage { rules, locale, score: self.puzzle.score(rules), script }
    }

    pub fn view(&self) -> WorkView {
        let (name, score, best) =
            (self.puzzle.work(), self.puzzle.score(self.rules), self.puzzle.best());
        WorkView { name, score, best, title: guide(name).name }
    }

    pub fn opening(&self, delay: Millis) -> Script {
        let mut stage = self.stage(delay);
        teller(&self.puzzle.task).opening(&mut stage);
        self.spell_out(&mut stage, false);
        stage.script
    }

    /// The sound of the whole. It costs nothing, so it may follow any help.
    pub fn whole(&self, delay: Millis) -> Script {
        let mut stage = self.stage(delay);
        teller(&self.puzzle.task).sound(&mut stage);
        stage.script
    }

    pub fn answer(&self, deed: Deed) -> Script {
        let mut stage = self.stage(0);
        match deed {
            Deed::Leaving => {
                stage.play(Sfx::Bump, RECEIPT);
                stage.say(&[Line::WorkAgain]);
            }
            Deed::NoneLeft | Deed::Refused => {
                stage.play(Sfx::Invalid, RECEIPT);
                stage.say(&[if deed == Deed::Refused {
                    Line::ContourFixed
                } else {
                    Line::WorkNoneLeft
                }]);
            }
            _ => {
                teller(&self.puzzle.task).answer(&mut stage, deed);
                self.spell_out(&mut stage, deed != Deed::Moved);
            }
        }
        stage.script
    }

    fn spell_out(&self, stage: &mut Stage, with_score: bool) {
        if self.player.settings.spoken_echoes {
            let mut lines = teller(&self.puzzle.task).here_in_words(stage);
            if with_score {
                lines.extend(stage.amount(Line::WorkScore, stage.score));
            }
            stage.say(&lines);
        }
    }

    /// The state and one useful next step. `has_hint` adds the part that does least.
    pub fn help(&self, has_hint: bool) -> Vec<Line> {
        let (stage, teller) = (self.stage(0), teller(&self.puzzle.task));
        let (guide, is_best) = (guide(self.puzzle.work()), stage.score >= self.puzzle.best());
        let mut lines = vec![guide.name];
        lines.extend(result(stage.score, self.puzzle.best(), stage.locale));
        lines.extend(teller.facts(&stage));
        lines.extend(teller.worst(&stage).filter(|_| has_hint && !is_best).unwrap_or_default());
        // At the gates, the way out gives up what has been waited for.
        let advice =
            teller.advice(&stage).filter(|_| !is_best || self.puzzle.work() == Work::Gates);
        lines.extend(Prompt::words(&[advice.unwrap_or(guide.way_out)], self.player));
        lines
    }
}

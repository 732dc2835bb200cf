//! One instance of any work, with its best score and the way to finish it.

use serde::{Deserialize, Serialize};

use super::conduits::Conduits;
use super::contour::Contour;
use super::craft::{Craft, Deed, Move};
use super::gates::Gates;
use super::loom::Loom;
use super::sigils::Sigils;
use super::workshop::Workshop;
use crate::content::{Content, WorkRules};
use crate::geometry::Side;
use crate::ids::Work;

macro_rules! tasks {
    ($($work:ident),*) => {
        /// The state of one work.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        #[non_exhaustive]
        pub enum Task { $($work($work)),* }

        impl Task {
            pub fn work(&self) -> Work {
                match self { $(Task::$work(_) => Work::$work),* }
            }

            fn craft(&self) -> &dyn Craft {
                match self { $(Task::$work(it) => it),* }
            }

            fn craft_mut(&mut self) -> &mut dyn Craft {
                match self { $(Task::$work(it) => it),* }
            }

            fn lesson(work: Work) -> Task {
                match work { $(Work::$work => Task::$work($work::lesson())),* }
            }

            fn practice(rules: &Content, work: Work, seed: u32) -> Task {
                match work { $(Work::$work => Task::$work($work::practice(rules, seed))),* }
            }
        }
    };
}

tasks!(Conduits, Sigils, Gates, Contour, Loom, Workshop);

impl Task {
    /// The moves that bring the highest score, from this task with nothing done. They do not finish
    /// it.
    pub fn solution(&self, rules: &WorkRules) -> Vec<Move> {
        let mut cleared = self.clone();
        cleared.craft_mut().clear();
        cleared.craft().solve(rules)
    }

    fn solved(&self, rules: &WorkRules) -> Task {
        let mut solved = self.clone();
        solved.craft_mut().clear();
        for made in solved.craft().solve(rules) {
            solved.craft_mut().act(rules, made);
        }
        solved
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Puzzle {
    pub task: Task,
    best: u32,
    /// The swipe that would finish it now.
    leaving: Option<Side>,
    is_begun: bool,
    is_auto: bool,
}

impl Puzzle {
    pub(crate) fn new(rules: &WorkRules, task: Task) -> Puzzle {
        let best = task.solved(rules).craft().score(rules);
        Puzzle { task, best, leaving: None, is_begun: false, is_auto: false }
    }

    /// An instance such as a run or the camp would bring. The same seed gives the same one.
    pub fn practice(content: &Content, work: Work, seed: u32) -> Puzzle {
        Puzzle::new(&content.works, Task::practice(content, work, seed))
    }

    /// The instance that teaches a work in a few moves.
    pub fn lesson(rules: &WorkRules, work: Work) -> Puzzle {
        Puzzle::new(rules, Task::lesson(work))
    }

    pub fn work(&self) -> Work {
        self.task.work()
    }

    /// What finishing now would earn.
    pub fn score(&self, rules: &WorkRules) -> u32 {
        self.earned(rules, self.task.craft().score(rules))
    }

    /// The part of `amount` that is left if the solution was the automatic one.
    pub(crate) fn earned(&self, rules: &WorkRules, amount: u32) -> u32 {
        if self.is_auto { amount.saturating_mul(rules.auto_percent) / 100 } else { amount }
    }

    /// The highest score that it allows.
    pub fn best(&self) -> u32 {
        self.best
    }

    /// Whether the player has made a move by hand.
    pub fn is_begun(&self) -> bool {
        self.is_begun
    }

    pub fn is_auto(&self) -> bool {
        self.is_auto
    }

    /// Whether the last swipe, made again, would finish it.
    pub fn is_leaving(&self) -> bool {
        self.leaving.is_some()
    }

    pub fn act(&mut self, rules: &WorkRules, made: Move) -> Deed {
        let leaving = self.leaving.take();
        if made == Move::Auto {
            (self.task, self.is_begun, self.is_auto) = (self.task.solved(rules), false, true);
            return Deed::Finished;
        }
        let mut task = self.task.clone();
        let mut deed = task.craft_mut().act(rules, made);
        // Or one touch would make the automatic solution the player's own.
        if self.is_auto && matches!(deed, Deed::Placed | Deed::Removed | Deed::Boosted) {
            (task, self.is_auto) = (self.task.clone(), false);
            task.craft_mut().clear();
            deed = task.craft_mut().act(rules, made);
        }
        (self.task, self.is_begun) = (task, true);
        match (deed, made) {
            (Deed::Leaving, Move::Swipe(side)) if leaving == Some(side) => return Deed::Finished,
            (Deed::Leaving, Move::Swipe(side)) => self.leaving = Some(side),
            _ => {}
        }
        deed
    }

    /// Whether it can be played, coming from a file that anyone may have edited.
    pub(crate) fn is_whole(&self) -> bool {
        self.task.craft().is_whole()
    }
}

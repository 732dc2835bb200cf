//! What narration returns: sounds and lines in order, for the caller to perform.

use cues::Line;

use crate::audio::{Effect, Group, Scope};
use crate::save::Mistake;
use crate::time::Millis;

#[derive(Debug, Default)]
pub(crate) struct Script {
    pub directions: Vec<Direction>,
    /// How long its sounds take to have all begun.
    pub length: Millis,
}

/// One thing to do. Each `Millis` is a delay from now.
#[derive(Debug)]
pub(crate) enum Direction {
    Play(Effect),
    /// Play a sound that repeats, a little higher or lower each time.
    PlayVaried(Effect),
    Silence(Group),
    Rumble {
        strength: f32,
        duration: Millis,
    },
    Tell(Vec<Line>, Scope, Millis),
    /// Tell a line, unless speech is terse.
    Remark(Line, Scope, Millis),
    /// Tell a line, unless the player has ever heard it.
    Explain(Line, Scope, Millis),
    /// Explain a line, and remark on it each time after that.
    ExplainOrRemark(Line, Millis),
    /// Say a line, unless this mistake has been explained in this run.
    Correct(Mistake, Line),
    /// Drop the lines that were true only within this scope.
    End(Scope),
}

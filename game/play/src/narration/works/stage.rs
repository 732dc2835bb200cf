//! The script of one moment in a work, as it is being written.

use cavern_rules::content::WorkRules;
use cues::Line;

use crate::audio::{Effect, Group, Scope, in_hundredths};
use crate::language::Locale;
use crate::narration::help::amount;
use crate::narration::script::{Direction, Script};
use crate::time::Millis;

/// A short name has this long to itself before the sounds that follow it.
const NAME: Millis = 1100;

pub(super) struct Stage<'a> {
    pub rules: &'a WorkRules,
    pub locale: Locale,
    /// What finishing now would earn.
    pub score: u32,
    /// Its `length` is when the next sound may begin.
    pub script: Script,
}

impl Stage<'_> {
    /// Plays a sound, and leaves it `room` before the next. The player's next move calls it off.
    pub fn play(&mut self, effect: impl Into<Effect>, room: Millis) {
        let effect = effect.into().later(self.script.length).in_group(Group::Echo);
        let gain = in_hundredths(effect.gain.min(1.0));
        self.script.directions.push(Direction::Play(effect.gain(gain)));
        self.wait(room);
    }

    pub fn wait(&mut self, room: Millis) {
        self.script.length += room;
    }

    pub fn say(&mut self, lines: &[Line]) {
        let at = self.script.length;
        self.script.directions.push(Direction::Tell(lines.to_vec(), Scope::Moment, at));
    }

    /// Says a short line, and holds the next sound back for it.
    pub fn name(&mut self, line: Line) {
        self.say(&[line]);
        self.wait(NAME);
    }

    /// Says a line unless the player has ever heard it.
    pub fn explain(&mut self, line: Line) {
        self.script.directions.push(Direction::Explain(line, Scope::Moment, self.script.length));
    }

    /// A line, and the number that it leads up to.
    pub fn amount(&self, name: Line, number: impl TryInto<u32>) -> Vec<Line> {
        amount(name, number, self.locale)
    }

    /// A cell of a square, whose `y` counts from the far side.
    pub fn cell(&self, x: i32, y: i32, size: i32) -> Vec<Line> {
        [self.amount(Line::WorkRow, size - y), self.amount(Line::WorkColumn, x + 1)].concat()
    }
}

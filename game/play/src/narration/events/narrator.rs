//! A script being written, and what it may read.

use cues::Line;

use crate::audio::{Effect, Scope};
use crate::narration::script::{Direction, Script};
use crate::preferences::Preferences;
use crate::save::Mistake;
use crate::session::Session;
use crate::time::Millis;

/// The gap that keeps one sound of a chain apart from the next.
pub(super) const BEAT: Millis = 160;

pub(super) struct Narrator<'a> {
    pub session: &'a Session,
    pub player: &'a Preferences,
    /// Its `length` is when the next sound may begin.
    pub script: Script,
    /// Whether the foe's pain has been heard in this command.
    pub has_foe_cried: bool,
    /// Whether a relic that is gained now was not heard at an altar first.
    pub is_relic_unheard: bool,
    /// Whether a wall that is bumped into now is a thin one.
    pub is_wall_thin: bool,
}

impl Narrator<'_> {
    pub fn at(&self) -> Millis {
        self.script.length
    }

    pub fn wait(&mut self, room: Millis) {
        self.script.length += room;
    }

    pub fn direct(&mut self, direction: Direction) {
        self.script.directions.push(direction);
    }

    /// Plays a sound, and leaves it `room` before the next.
    pub fn sound(&mut self, effect: impl Into<Effect>, room: Millis) {
        self.direct(Direction::Play(self.next(effect)));
        self.wait(room);
    }

    /// A sound as it is heard next in the chain, where the player stands.
    pub fn next(&self, effect: impl Into<Effect>) -> Effect {
        let effect = effect.into().later(self.at());
        if effect.rings() { effect.in_room(self.session.room()) } else { effect }
    }

    pub fn say(&mut self, lines: &[Line], scope: Scope) {
        self.direct(Direction::Tell(lines.to_vec(), scope, self.at()));
    }

    pub fn remark(&mut self, line: Line, scope: Scope) {
        self.direct(Direction::Remark(line, scope, self.at()));
    }

    pub fn explain(&mut self, line: Line, scope: Scope) {
        self.direct(Direction::Explain(line, scope, self.at()));
    }

    pub fn correct(&mut self, line: Line) {
        self.direct(Direction::Correct(Mistake::CorrectedBy(line), line));
    }
}

//! Who makes the moves.

use cavern_bots::Bot;
use cavern_play::{Gesture, Millis, Timed};

pub enum Performer {
    /// A person, whose moves arrive as input.
    Player,
    Bot {
        bot: Box<Bot>,
        until: Millis,
    },
    /// A replay, which the game plays by itself.
    Replay,
}

impl Performer {
    pub fn is_player(&self) -> bool {
        matches!(self, Performer::Player)
    }

    pub fn hear(&mut self, outputs: &[Timed]) {
        if let Performer::Bot { bot, .. } = self {
            outputs.iter().for_each(|timed| bot.hear(timed));
        }
    }

    /// When to call [`Performer::act`] next.
    pub fn wake(&self) -> Option<Millis> {
        let Performer::Bot { bot, until } = self else { return None };
        Some(bot.wake().min(*until))
    }

    pub fn act(&mut self, now: Millis) -> Option<Gesture> {
        let Performer::Bot { bot, .. } = self else { return None };
        (bot.wake() <= now).then(|| bot.act(now)).flatten()
    }

    pub fn is_done(&self, now: Millis) -> bool {
        matches!(self, Performer::Bot { bot, until } if bot.finished() || now >= *until)
    }
}

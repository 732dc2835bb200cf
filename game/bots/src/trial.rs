//! Lets a bot play on a virtual clock.

use cavern_play::{Input, Millis, Output, Play, Replay, Timed};

use crate::bot::Bot;

/// A bot that has not finished by then is lost.
const TIME_LIMIT: Millis = 3 * 60 * 60 * 1000;

/// How one run went.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Trial {
    pub won: bool,
    /// Whether it neither won nor died in three hours.
    pub is_lost: bool,
    pub floor: u8,
    pub length: Millis,
    pub replay: Option<Replay>,
}

/// Plays from time `start` until the bot has heard the run settled. `listen` hears every output.
pub fn play_out(
    play: &mut Play,
    bot: &mut Bot,
    start: Millis,
    mut listen: impl FnMut(&Timed),
) -> Trial {
    let (mut now, mut replay, mut ended) = (start, None, None);
    loop {
        for timed in play.drain() {
            bot.hear(&timed);
            listen(&timed);
            if let Output::Replay(recorded) = timed.output {
                (replay, ended) = (Some(*recorded), Some(timed.t));
            }
        }
        let due = play.next_deadline().unwrap_or(Millis::MAX);
        if bot.finished() || due.min(bot.wake()) > start + TIME_LIMIT {
            break;
        }
        now = now.max(due.min(bot.wake()));
        if due <= now {
            play.advance(now);
        } else if let Some(gesture) = bot.act(now) {
            play.input(now, Input::Gesture(gesture));
        }
    }
    let save = play.save();
    let past = save.meta.history.first().filter(|_| bot.finished());
    Trial {
        won: past.is_some_and(|past| past.won),
        is_lost: past.is_none(),
        floor: past.map(|past| past.floor).or(save.run.map(|run| run.floor)).unwrap_or(0),
        length: ended.unwrap_or(now) - start,
        replay,
    }
}

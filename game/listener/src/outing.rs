//! One run, in which all that passes from the game to its player is samples.

use cavern_bots::Bot;
use cavern_play::{Input, Millis, Output, Play, SoundId, Timed};

use crate::babble::Babble;
use crate::ear::{LAG, Listener, Noticed};
use crate::mix::Mix;

pub struct Outing<'a> {
    pub play: Play,
    pub mix: Mix,
    pub babble: Option<&'a Babble>,
    pub listener: Listener<'a>,
    /// The same bot that otherwise reads names. Here it has them from the listener.
    pub bot: Bot,
}

/// What was played and what was made of it, to be compared afterwards.
#[derive(Default)]
pub struct Record {
    pub played: Vec<Timed>,
    pub noticed: Vec<(Millis, Noticed)>,
    pub length: Millis,
    pub won: bool,
}

impl Outing<'_> {
    /// Plays until the bot has heard the run to its end, or the time is up.
    pub fn play_out(self, limit: Millis) -> Record {
        let Outing { mut play, mut mix, babble, mut listener, bot } = self;
        let (mut bot, mut record) = (bot.with_lag(LAG), Record::default());
        let mut due = Some(0);
        while record.length < limit && !bot.finished() {
            let now = record.length;
            let gesture = now.checked_sub(LAG).and_then(|then| bot.act(then));
            if gesture.is_some() || due.is_some_and(|due| due <= now) {
                play.advance(now);
                gesture.into_iter().for_each(|it| play.input(now, Input::Gesture(it)));
                let outputs = play.drain();
                outputs.iter().for_each(|timed| mix.apply(&timed.output));
                record.played.extend(outputs);
                due = play.next_deadline();
            }
            let mut block = mix.next_block();
            babble.inspect(|babble| babble.add_to(&mut block, now));
            for (t, noticed) in listener.hear(&block) {
                tell(&mut bot, t, noticed);
                record.noticed.push((t, noticed));
            }
            record.length += 1;
        }
        record.won = play.save().meta.history.first().is_some_and(|run| run.won);
        record
    }
}

fn tell(bot: &mut Bot, t: Millis, noticed: Noticed) {
    let output = match noticed {
        Noticed::Effect(cue) => Output::Sfx { id: SoundId(0), cue, gain: 1.0, rate: 1.0 },
        Noticed::Voice => return bot.hear_voice(),
        Noticed::Line(line) => Output::Speak(line),
        Noticed::LineEnd(line) => Output::Spoken(line),
    };
    bot.hear(&Timed { t, output });
}

//! Measures how late the player hears, from taps in time with a steady beat.

use cues::{Line, Sfx};

use crate::game::Game;
use crate::screens::{Next, Press, Screen};
use crate::sound::{Effect, Scope, Strand};
use crate::{Action, Millis, ScreenName, Settings};

const BEAT: Millis = 800;
const BEATS: Millis = 24;
const TAPS: usize = 8;
/// People tap a little ahead of a beat that they expect.
const EARLIEST: Millis = 200;
/// The middle half of the taps must agree this well.
const SPREAD: Millis = 120;

pub(super) struct Calibrate {
    first_beat: Millis,
    /// Each tap's place in the bar, counted from [`EARLIEST`] before the beat.
    offsets: Vec<Millis>,
}

impl Calibrate {
    pub fn open(game: &mut Game) -> Calibrate {
        let mut calibrate = Calibrate { first_beat: 0, offsets: Vec::new() };
        calibrate.resume(game);
        calibrate
    }

    fn latency(&mut self) -> Option<Millis> {
        self.offsets.sort_unstable();
        let middle =
            self.offsets.get(TAPS / 4..TAPS - TAPS / 4).filter(|_| self.offsets.len() == TAPS)?;
        let mean = middle.iter().sum::<Millis>() / middle.len() as Millis;
        (middle.last()? - middle.first()? <= SPREAD)
            .then(|| mean.saturating_sub(EARLIEST).min(Settings::MAX_LATENCY))
    }

    fn finish(&mut self, game: &mut Game) -> Next {
        game.audio.silence(Strand::Lesson);
        let lines = match self.latency() {
            Some(latency) => {
                game.audio.settings.latency_ms = latency;
                game.apply_settings();
                [vec![Line::SetupLatencyDone], game.audio.number(latency)].concat()
            }
            None => vec![Line::SetupLatencyFailed],
        };
        game.audio.answer(&lines);
        Next::Back
    }
}

impl Screen for Calibrate {
    fn name(&self, _: &Game) -> ScreenName {
        ScreenName::Menu
    }

    fn act(&mut self, game: &mut Game, press: Press) -> Next {
        match (press.action, (press.at + EARLIEST).checked_sub(self.first_beat)) {
            (Action::Tap, Some(since)) => {
                // Soft, so that it does not compete with the beat.
                game.audio.play(Effect::from(Sfx::Ok).gain(0.3));
                self.offsets.push(since % BEAT);
            }
            (Action::Tap, None) => game.audio.play(Sfx::Busy),
            _ => return self.menu(game),
        }
        if self.offsets.len() == TAPS { self.finish(game) } else { Next::Stay }
    }

    fn deadline(&self, _: &Game) -> Option<Millis> {
        Some(self.first_beat + BEATS * BEAT)
    }

    fn wake(&mut self, game: &mut Game) -> Next {
        self.finish(game)
    }

    fn resume(&mut self, game: &mut Game) {
        game.audio.silence(Strand::Lesson);
        game.audio.tell(&[Line::SetupLatency], Scope::Moment, 0);
        *self = Calibrate { first_beat: game.audio.quiet_at() + BEAT, offsets: Vec::new() };
        for beat in 0..BEATS {
            let delay = self.first_beat + beat * BEAT - game.now();
            game.audio.play(Effect::after(Sfx::Metronome, delay).on(Strand::Lesson));
        }
    }

    fn menu(&mut self, game: &mut Game) -> Next {
        game.audio.silence(Strand::Lesson);
        game.audio.end(Scope::Screen);
        Next::Back
    }
}

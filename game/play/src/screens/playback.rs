//! Performs a replay aloud, at an even pace of its own.

use std::collections::VecDeque;

use cavern_rules::{Command, Ending, Event, Replay};
use cues::{Line, Music, Sfx};

use super::{Next, Press, Screen};
use crate::game::Game;
use crate::sound::{Effect, Scope};
use crate::{Millis, Output, ScreenName, names};

const PACE: Millis = 500;

pub(crate) struct Playback {
    commands: VecDeque<Command>,
    /// `None` once it is over.
    next: Option<Millis>,
}

impl Playback {
    pub fn open(game: &mut Game, replay: &Replay) -> Playback {
        game.scratch = Some(replay.start(&game.content));
        game.audio.tell(&[names::floor(1)], Scope::Screen, 0);
        let mut playback = Playback { commands: replay.commands().collect(), next: None };
        playback.resume(game);
        playback
    }
}

impl Screen for Playback {
    fn name(&self, game: &Game) -> ScreenName {
        match game.run() {
            run if run.ending.is_some() => ScreenName::Settle,
            run if run.battle.is_some() => ScreenName::Battle,
            _ => ScreenName::Explore,
        }
    }

    fn act(&mut self, game: &mut Game, _: Press) -> Next {
        game.audio.play(Sfx::Busy);
        Next::Stay
    }

    fn deadline(&self, game: &Game) -> Option<Millis> {
        self.next.map(|at| at.max(game.audio.quiet_at()))
    }

    fn wake(&mut self, game: &mut Game) -> Next {
        let Some(Ok(outcome)) = self.commands.pop_front().map(|command| game.perform(command))
        else {
            game.audio.out.push(Output::Quit);
            self.next = None;
            return Next::Stay;
        };
        let mut length = outcome.length + PACE;
        for event in outcome.events {
            match (event, game.run().foe()) {
                (Event::Threatened { blow, .. }, Some(foe)) => {
                    let cry = names::windup(&game.content, foe.kind, blow);
                    game.audio.play(Effect::after(cry, length));
                    length += PACE;
                }
                (Event::Ended(ending), _) => {
                    let (cue, line) = match ending {
                        Ending::Won => (Sfx::Victory, Line::SettleWin),
                        Ending::Died { .. } => (Sfx::Death, Line::SettleDead),
                    };
                    game.audio.play(Effect::after(cue, outcome.length));
                    game.audio.tell(&[line], Scope::Screen, length + PACE);
                }
                _ => {}
            }
        }
        self.resume(game);
        self.next = Some(game.now() + length);
        Next::Stay
    }

    fn resume(&mut self, game: &mut Game) {
        game.audio.music(if game.run().battle.is_some() { Music::Battle } else { Music::Explore });
        self.next = Some(game.now());
    }

    fn can_pause(&self) -> bool {
        false
    }

    fn menu(&mut self, game: &mut Game) -> Next {
        game.audio.play(Sfx::Ok);
        game.audio.out.push(Output::Quit);
        Next::Stay
    }
}

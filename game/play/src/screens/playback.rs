//! Performs a replay aloud, at an even pace of its own.

use std::collections::VecDeque;

use cavern_rules::{Command, Phase, Replay};
use cues::Sfx;

use crate::audio::{Effect, Scope};
use crate::context::Context;
use crate::narration::ending;
use crate::narration::works::Telling;
use crate::output::{Landmark, Output};
use crate::route::Next;
use crate::screen::{Press, Screen};
use crate::session::{ComingBlow, Purpose};
use crate::time::Millis;
use crate::view::{ParryView, ScreenName, WorkView};
use crate::{flow, names};

const PACE: Millis = 500;

pub(super) struct Playback {
    commands: VecDeque<Command>,
    /// `None` once it is over.
    next: Option<Millis>,
    /// The blow that has been announced and has not fallen.
    parry: Option<ParryView>,
}

pub(super) fn open(cx: &mut Context, replay: Replay) -> Playback {
    flow::open(cx, Purpose::Replay, replay.start(cx.career().content()));
    cx.sound().tell(&[names::floor(1)], Scope::Screen, 0);
    let mut playback = Playback { commands: replay.commands().collect(), next: None, parry: None };
    playback.resume(cx);
    playback
}

impl Screen for Playback {
    fn name(&self, cx: &Context) -> ScreenName {
        match cx.run().phase() {
            Phase::Ended => ScreenName::Settle,
            Phase::Fighting => ScreenName::Battle,
            Phase::Working => ScreenName::Work,
            _ => ScreenName::Explore,
        }
    }

    fn is_in_cave(&self, cx: &Context) -> bool {
        cx.run().phase() != Phase::Ended
    }

    fn has_heartbeat(&self, cx: &Context) -> bool {
        self.is_in_cave(cx)
    }

    fn landmarks(&self, cx: &Context) -> Vec<Landmark> {
        let is_walking = cx.run().phase() == Phase::Exploring;
        if is_walking { cx.session().landmarks().to_vec() } else { Vec::new() }
    }

    fn act(&mut self, cx: &mut Context, _: Press) -> Next {
        cx.sound().play(Sfx::Busy);
        Next::Stay
    }

    fn deadline(&self, cx: &Context) -> Option<Millis> {
        self.next.map(|at| at.max(cx.quiet_at()))
    }

    fn wake(&mut self, cx: &mut Context) -> Next {
        let Some(Ok(outcome)) = self.commands.pop_front().map(|command| cx.command(command)) else {
            cx.output(Output::Quit);
            self.next = None;
            return Next::Stay;
        };
        let mut length = outcome.length + PACE;
        // Turning to face a blow leaves it on its way.
        let is_coming = cx.run().battle.as_ref().is_some_and(|battle| battle.coming.is_some());
        self.parry.take_if(|_| !is_coming);
        if let Some(ComingBlow { foe, blow, .. }) = outcome.blow {
            let cry = names::windup(cx.rules(), foe, blow);
            cx.sound().play(Effect::after(cry, length));
            self.parry =
                Some(ParryView { blow, cry, opened_at: cx.now() + length, closes_at: None });
            length += PACE;
        }
        if let Some(ended) = cx.run().ending {
            cx.perform(ending::script(ended, &[ending::headline(ended)], outcome.length, 2 * PACE));
        }
        self.resume(cx);
        self.next = Some(cx.now() + length);
        Next::Stay
    }

    fn resume(&mut self, cx: &mut Context) {
        match cx.run().foe().map(|foe| names::battle_music(cx.rules(), foe.kind)) {
            Some(music) => cx.sound().music(music),
            None => cx.play_exploring_music(),
        }
        self.next = Some(cx.now());
    }

    fn parry(&self, cx: &Context) -> Option<ParryView> {
        self.parry.filter(|parry| parry.opened_at <= cx.now())
    }

    fn work(&self, cx: &Context) -> Option<WorkView> {
        let (puzzle, rules) = (cx.run().puzzle()?, &cx.rules().works);
        Some(Telling { puzzle, rules, player: cx.player() }.view())
    }

    fn can_pause(&self) -> bool {
        false
    }

    fn menu(&mut self, cx: &mut Context) -> Next {
        cx.sound().play(Sfx::Ok);
        cx.output(Output::Quit);
        Next::Stay
    }
}

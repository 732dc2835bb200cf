//! The choice of one in three at the stairs of the Deep.

use cavern_rules::{Command, Item, Offer, Side};
use cues::{Line, Sfx};

use crate::audio::{Effect, Group, Scope};
use crate::context::Context;
use crate::input::Action;
use crate::narration::works::Prompt;
use crate::route::Next;
use crate::screen::{Press, Screen};
use crate::time::Millis;
use crate::view::{MenuView, ScreenName};
use crate::{flow, names};

const SIDES: [Side; 3] = cavern_rules::Altar::SIDES;
const BELLS: [Sfx; 3] = [Sfx::OfferL, Sfx::OfferC, Sfx::OfferR];
const BELL_GAP: Millis = 300;
const BELLS_RUNG: Millis = 3 * BELL_GAP;

pub(super) struct Altar {
    /// The place in [`SIDES`] of the offer that was last heard.
    heard: Option<usize>,
    /// Until then a down swipe is taken for one too many on the way out of the menu.
    no_decline_until: Millis,
}

pub(super) fn open(cx: &mut Context, delay: Millis) -> Altar {
    let mut altar = Altar { heard: None, no_decline_until: 0 };
    altar.ring(cx, delay);
    altar
}

impl Altar {
    fn offer(cx: &Context, place: usize) -> Offer {
        cx.run().altar().expect("this screen is open only while a choice waits").0[place]
    }

    /// An offer's name, and whether it is a gamble, suits what the player holds or is useless.
    fn introduce(cx: &Context, place: usize) -> Vec<Line> {
        let (offer, run, content) = (Altar::offer(cx, place), cx.run(), cx.rules());
        let held = run.deep.as_ref().map_or(&[][..], |deep| &deep.relics);
        let fit = match offer {
            Offer::Relic(relic) if let Some(need) = run.lacks(content, relic) => {
                Some(names::deep::need(need))
            }
            Offer::Relic(relic)
                if held.iter().any(|held| content.deep.evolution(*held, relic).is_some()) =>
            {
                Some(Line::OfferEvolves)
            }
            Offer::Relic(relic) if run.would_fit(content, relic) => Some(Line::OfferFits),
            Offer::Potion if run.terms(content).voids(Item::Potion) => Some(Line::DeepForsworn),
            _ => None,
        };
        let warning = offer.is_gamble().then_some(Line::OfferGamble);
        warning.into_iter().chain([names::deep::offer(offer).name]).chain(fit).collect()
    }

    fn ring(&mut self, cx: &mut Context, delay: Millis) {
        (self.heard, self.no_decline_until) = (None, cx.now() + BELLS_RUNG);
        cx.play_exploring_music();
        for (turn, bell) in (0..).zip(BELLS) {
            cx.sound().play(Effect::after(bell, delay + turn * BELL_GAP).in_group(Group::Sample));
        }
        cx.sound().tell(&[Line::OfferIntro], Scope::Moment, delay + BELLS_RUNG);
        cx.explain(Line::OfferHelp, Scope::Moment, 0);
        match Altar::refusal(cx)[..] {
            [line] => _ = cx.explain(line, Scope::Moment, 0),
            ref lines => cx.sound().tell(lines, Scope::Moment, 0),
        }
    }

    /// What a swipe down does, if it does anything.
    fn refusal(cx: &Context) -> Vec<Line> {
        match cx.rules().deep.offers.can_be_declined() {
            false => Vec::new(),
            true if cx.run().can_redraw() => {
                Prompt::words(&[Prompt::To(Line::ProvisionRedraw, Action::Down)], cx.player())
            }
            true => vec![Line::OfferDecline],
        }
    }

    fn sound_offer(&mut self, cx: &mut Context, place: usize) {
        self.heard = Some(place);
        cx.sound().play(BELLS[place]);
        let sound = names::deep::offer(Altar::offer(cx, place)).sound;
        cx.sound().play(Effect::after(sound, BELL_GAP).gain(0.6));
        let lines = Altar::introduce(cx, place);
        cx.sound().answer(&lines);
    }

    /// Behind, where there is no altar, declines them all.
    fn take(cx: &mut Context, side: Side) -> Next {
        cx.sound().play(Sfx::Ok);
        cx.sound().end(Scope::Screen);
        let outcome = cx.command(Command::Choose(side)).ok();
        outcome.and_then(|outcome| flow::after(cx, outcome)).unwrap_or(Next::Stay)
    }
}

impl Screen for Altar {
    fn name(&self, _: &Context) -> ScreenName {
        ScreenName::Descend
    }

    fn is_in_cave(&self, _: &Context) -> bool {
        true
    }

    fn act(&mut self, cx: &mut Context, press: Press) -> Next {
        let place = SIDES.iter().position(|side| Some(*side) == press.swipe().or(press.turn()));
        let refusal = Altar::refusal(cx);
        // Bells that wait for the narrator must not ring over a player who has not.
        if cx.audio().ends_at(Group::Sample) > cx.now() + 2 * BELLS_RUNG {
            cx.sound().cancel(Group::Sample);
        }
        match (press.action, place, self.heard) {
            (Action::Down, ..) if !refusal.is_empty() && press.at < self.no_decline_until => {
                cx.sound().play(Sfx::Busy);
            }
            (Action::Down, ..) if !refusal.is_empty() => return Altar::take(cx, Side::Behind),
            (_, Some(place), _) => self.sound_offer(cx, place),
            (Action::Hold, _, Some(place)) => {
                let offer = Altar::offer(cx, place);
                let voiced = names::deep::offer(offer);
                cx.sound().help(&[voiced.name, voiced.about]);
                for line in names::deep::notions(&cx.rules().deep, offer) {
                    cx.explain(line, Scope::Moment, 0);
                }
            }
            (Action::Hold, _, None) => {
                cx.sound().help(&[&[Line::OfferIntro, Line::OfferHelp], &refusal[..]].concat());
            }
            (Action::Tap, _, Some(place)) => return Altar::take(cx, SIDES[place]),
            _ => {
                cx.sound().play(Sfx::Invalid);
                cx.sound().answer(&[Line::OfferListen]);
            }
        }
        Next::Stay
    }

    fn resume(&mut self, cx: &mut Context) {
        self.ring(cx, 0);
    }

    fn choices(&self, cx: &Context) -> Option<MenuView> {
        let items = (0..SIDES.len()).map(|place| Altar::introduce(cx, place)).collect();
        Some(MenuView { title: Line::OfferIntro, items, selected: self.heard.unwrap_or(1) })
    }

    fn accept(&mut self, cx: &mut Context, place: usize) -> Next {
        if place < SIDES.len() { Altar::take(cx, SIDES[place]) } else { self.choose(cx, place) }
    }

    fn choose(&mut self, cx: &mut Context, place: usize) -> Next {
        if self.heard == Some(place) {
            return Altar::take(cx, SIDES[place]);
        }
        if place < SIDES.len() {
            self.sound_offer(cx, place);
        } else {
            cx.sound().play(Sfx::Invalid);
        }
        Next::Stay
    }
}

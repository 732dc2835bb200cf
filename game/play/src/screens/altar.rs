//! The choice of one in three at the stairs of the Deep.

use cavern_rules::{Command, Item, Offer, Side};
use cues::{Line, Music, Sfx};

use super::{Next, Press, Screen, after};
use crate::game::Game;
use crate::sound::{Effect, Scope};
use crate::{Action, MenuView, Millis, ScreenName, names};

const SIDES: [Side; 3] = cavern_rules::Altar::SIDES;
const BELLS: [Sfx; 3] = [Sfx::OfferL, Sfx::OfferC, Sfx::OfferR];
const BELL_GAP: Millis = 300;

pub(super) struct Altar {
    /// The place in [`SIDES`] of the offer that was last heard.
    heard: Option<usize>,
}

impl Altar {
    pub fn open(game: &mut Game) -> Altar {
        let mut altar = Altar { heard: None };
        altar.resume(game);
        altar
    }

    fn offer(game: &Game, place: usize) -> Offer {
        game.run().altar().expect("this screen is open only while a choice waits").0[place]
    }

    /// An offer's name, and whether it is a gamble, suits what the player holds or is useless.
    fn introduce(game: &Game, place: usize) -> Vec<Line> {
        let (offer, run, content) = (Altar::offer(game, place), game.run(), &game.content);
        let held = run.deep.as_ref().map_or(&[][..], |deep| &deep.relics);
        let fit = match offer {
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
}

impl Screen for Altar {
    fn name(&self, _: &Game) -> ScreenName {
        ScreenName::Descend
    }

    fn act(&mut self, game: &mut Game, press: Press) -> Next {
        let place = SIDES.iter().position(|side| Some(*side) == press.swipe().or(press.turn()));
        match (press.action, place, self.heard) {
            (_, Some(place), _) => {
                self.heard = Some(place);
                game.audio.play(BELLS[place]);
                let sound = names::deep::offer(Altar::offer(game, place)).sound;
                game.audio.play(Effect::after(sound, BELL_GAP).gain(0.6));
                game.audio.answer(&Altar::introduce(game, place));
            }
            (Action::Hold, _, Some(place)) => {
                let voiced = names::deep::offer(Altar::offer(game, place));
                game.help(&[voiced.name, voiced.about]);
            }
            (Action::Hold, _, None) => game.help(&[Line::OfferIntro, Line::OfferHelp]),
            (Action::Tap, _, Some(place)) => {
                game.audio.play(Sfx::Ok);
                game.audio.end(Scope::Screen);
                if let Ok(outcome) = game.perform(Command::Choose(SIDES[place])) {
                    return after(game, &outcome).unwrap_or(Next::Stay);
                }
            }
            _ => {
                game.audio.play(Sfx::Invalid);
                game.audio.answer(&[Line::OfferListen]);
            }
        }
        Next::Stay
    }

    fn resume(&mut self, game: &mut Game) {
        self.heard = None;
        game.audio.music(Music::Explore);
        for (turn, bell) in (0..).zip(BELLS) {
            game.audio.play(Effect::after(bell, turn * BELL_GAP));
        }
        game.audio.tell(&[Line::OfferIntro], Scope::Moment, 3 * BELL_GAP);
        game.explain(Line::OfferHelp, Scope::Moment, 0);
    }

    fn choices(&self, game: &Game) -> Option<MenuView> {
        let items = (0..SIDES.len()).map(|place| Altar::introduce(game, place)).collect();
        Some(MenuView { title: Line::OfferIntro, items, selected: self.heard.unwrap_or(1) })
    }
}

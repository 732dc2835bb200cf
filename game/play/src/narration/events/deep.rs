//! Relics, altars and cave events.

use cavern_rules::{Event, Feat, Offer};
use cues::{Line, Sfx};

use super::fighting::pain;
use super::narrator::{BEAT, Narrator};
use crate::audio::{Effect, Scope};
use crate::names;
use crate::narration::script::Direction;

pub(super) fn tell(narrator: &mut Narrator, event: Event) {
    let rules = narrator.session.rules();
    match event {
        Event::Ambushed => {
            narrator.sound(Sfx::Ambush, BEAT);
            narrator.remark(Line::DeepAmbush, Scope::Screen);
        }
        Event::RelicFired(relic) => {
            narrator.sound(Effect::from(names::deep::relic(relic).sound).gain(0.6), BEAT / 2);
        }
        Event::Did(feat) => {
            narrator.sound(names::deep::feat(feat), BEAT / 2);
            if matches!(feat, Feat::Shock | Feat::Riposte) {
                pain(narrator);
            }
            // A lesson must not talk over a coming blow.
            if narrator.session.run().battle.as_ref().is_none_or(|it| it.coming.is_none()) {
                for line in names::deep::notion(&rules.deep, feat) {
                    narrator.explain(*line, Scope::Screen);
                }
            }
        }
        Event::GainedRelic(relic) => {
            gain(narrator, Line::OfferGained, Offer::Relic(relic), narrator.is_relic_unheard);
        }
        Event::Swore(covenant) => {
            gain(narrator, Line::OfferGained, Offer::Covenant(covenant), false)
        }
        Event::GainedVigor => {
            gain(narrator, Line::OfferGained, Offer::Vigor, narrator.is_relic_unheard)
        }
        Event::Evolved(relic) => {
            narrator.sound(Sfx::Evolve, 3 * BEAT);
            gain(narrator, Line::OfferEvolved, Offer::Relic(relic), true);
        }
        Event::Declined => {
            narrator.sound(Sfx::Heal, 2 * BEAT);
            narrator.say(&[Line::OfferDeclined], Scope::Screen);
        }
        Event::Followed(event) => {
            narrator.say(&[names::deep::event(event).name, Line::EventFollows], Scope::Always);
        }
        Event::Wagered { won } => {
            narrator.sound(if won { Sfx::GambleWin } else { Sfx::GambleLose }, 4 * BEAT);
            narrator.say(&[if won { Line::OfferWon } else { Line::OfferLost }], Scope::Screen);
        }
        Event::Foretold(event) => {
            narrator.sound(Sfx::EventWarn, 2 * BEAT);
            narrator.say(&[Line::EventComing, names::deep::event(event).name], Scope::Always);
        }
        Event::Began(event) => {
            let voiced = names::deep::event(event);
            narrator.sound(voiced.sound, 3 * BEAT);
            narrator.say(&[voiced.name], Scope::Always);
            narrator.direct(Direction::ExplainOrRemark(voiced.about, narrator.at()));
        }
        Event::Passed { event, goal_met } => {
            narrator.sound(Sfx::EventEnd, 2 * BEAT);
            match (goal_met, rules.deep.events[&event].fail.is_empty()) {
                (true, _) => narrator.say(&[Line::EventMet], Scope::Screen),
                (false, true) => narrator.remark(Line::EventOver, Scope::Screen),
                (false, false) => narrator.say(&[Line::EventRepaid], Scope::Always),
            }
        }
        _ => {}
    }
}

/// `describes` adds what it does.
fn gain(narrator: &mut Narrator, lead_in: Line, offer: Offer, describes: bool) {
    let thing = names::deep::offer(offer);
    narrator.sound(thing.sound, 3 * BEAT);
    narrator.say(&[lead_in, thing.name], Scope::Screen);
    if describes {
        narrator.say(&[thing.about], Scope::Screen);
    }
    for line in names::deep::notions(&narrator.session.rules().deep, offer) {
        narrator.explain(line, Scope::Screen);
    }
}

//! What the game says when asked where the player is and how they are doing.

use cavern_rules::{Blow, Happening, Legacy, Run, Side};
use cues::Line;

use crate::career::Career;
use crate::language::Locale;
use crate::names;
use crate::session::Session;

/// The one thing to do next.
pub(crate) fn next_move(session: &Session) -> Line {
    session.run().guidance(session.rules()).map_or(Line::LpStairs, |way| names::swipe(way.side))
}

/// Floor, health, facing and one action. The Deep adds its own state, and tells only how far the
/// stairs are: free directions would make the pulse, and so its noise, needless.
pub(crate) fn exploring(session: &Session, locale: Locale) -> Vec<Line> {
    let (run, rules) = (session.run(), session.rules());
    let mut lines =
        vec![names::floor(run.floor), names::health(session.health()), names::facing(run.face)];
    let Some(deep) = &run.deep else {
        lines.push(next_move(session));
        return lines;
    };
    lines.push(match (run.is_on_stairs(), run.lock(rules)) {
        (true, Some(lock)) => names::lock(lock),
        (true, None) => Line::LpStairs,
        (false, _) => distance_to_stairs(session),
    });
    if let Happening::Foretold { event, steps } | Happening::Active { event, steps } =
        deep.happening
    {
        let voiced = names::deep::event(event);
        match deep.happening.active() {
            Some(_) => lines.extend([voiced.name, voiced.about]),
            None => lines.extend([Line::EventComing, voiced.name]),
        }
        lines.extend(amount(Line::EventSteps, steps, locale));
    }
    if let Some(left) = run.pulses_left(rules) {
        lines.extend(amount(Line::DeepPulses, left, locale));
    }
    lines
}

pub(crate) fn distance_to_stairs(session: &Session) -> Line {
    let steps = session.run().stairs_bearing().map_or(0, |way| way.steps);
    let is_near = steps <= session.rules().hearing.stairs_near;
    if is_near { Line::StairHintNear } else { Line::StairHintFar }
}

/// The one thing to do next in a battle. There is none when the parry of the `coming` blow is spent.
pub(crate) fn next_blow(run: &Run, coming: Option<Blow>) -> Option<Line> {
    match (run.foe_side(), coming) {
        (Some(side), _) if side != Side::Front => Some(names::swipe(side)),
        (_, Some(blow)) if run.is_parry_spent() => without_parry(blow),
        (_, Some(blow)) => Some(names::trick(blow).map_or(Line::LpParry, |(line, _)| line)),
        (_, None) => Some(Line::GdAttack),
    }
}

/// How to meet a blow that no parry answers.
pub(crate) fn without_parry(blow: Blow) -> Option<Line> {
    names::trick(blow).filter(|_| matches!(blow, Blow::Charge | Blow::Snare)).map(|(line, _)| line)
}

/// Health, where the foe is, and one action.
pub(crate) fn fighting(session: &Session, coming: Option<Blow>) -> Vec<Line> {
    let run = session.run();
    let side = run.foe_side().unwrap_or(Side::Front);
    let state = [names::health(session.health()), names::foe_side(side)];
    state.into_iter().chain(next_blow(run, coming)).collect()
}

/// Exact health and gold.
pub(crate) fn status(session: Option<&Session>, career: &Career, locale: Locale) -> Vec<Line> {
    let mut lines = Vec::new();
    if let Some(session) = session {
        let run = session.run();
        lines.extend(amount(Line::StatHealth, run.hp, locale));
        lines.extend(amount(Line::StatMax, run.max_hp(session.rules()), locale));
        if let Some(deep) = run.deep.as_ref().filter(|deep| deep.ward > 0) {
            lines.extend(amount(Line::DeepWard, deep.ward, locale));
        }
        if run.potions > 0 {
            lines.extend(amount(Line::StatPotions, run.potions, locale));
        }
    }
    lines.extend(amount(Line::StatGold, career.meta().gold, locale));
    lines
}

/// Lifetime gold, the legacies that it has brought, and what more will bring.
pub(crate) fn legacies(career: &Career, locale: Locale) -> Vec<Line> {
    let held = career.meta().unlocks.iter().map(|legacy| names::legacy(*legacy).0);
    let gold = amount(Line::StatGold, career.meta().gold, locale);
    [gold, held.collect(), next_reward(career, locale)].concat()
}

/// What more gold will bring: the next legacy, and after those the next unlock of the Deep.
pub(crate) fn next_reward(career: &Career, locale: Locale) -> Vec<Line> {
    let prices = &career.content().legacies;
    let missing = Legacy::ALL.iter().filter(|legacy| !career.meta().unlocks.contains(legacy));
    let Some(legacy) = missing.min_by_key(|legacy| prices[legacy]) else {
        return next_unlock(career, locale);
    };
    let (name, promise) = names::legacy(*legacy);
    if prices[legacy] == names::spoken_price(*legacy) {
        vec![promise]
    } else {
        still_needed(career, name, prices[legacy], locale)
    }
}

pub(crate) fn next_unlock(career: &Career, locale: Locale) -> Vec<Line> {
    let deep = &career.content().deep;
    match deep.unlocks.get(deep.unlocked_by(career.meta().gold)) {
        Some(next) => still_needed(career, names::deep::unlockable(next.opens), next.gold, locale),
        None => vec![Line::DeepAllOpen],
    }
}

fn still_needed(career: &Career, name: Line, price: u32, locale: Locale) -> Vec<Line> {
    let missing = price.saturating_sub(career.meta().gold);
    [vec![Line::DeepNext, name], amount(Line::DeepNeeds, missing, locale)].concat()
}

/// A line, and the number that it leads up to.
pub(crate) fn amount(name: Line, number: impl TryInto<u32>, locale: Locale) -> Vec<Line> {
    [vec![name], locale.number(number)].concat()
}

//! What the game says when asked where the player is and how they are doing.

use cavern_rules::{Blow, Happening, Legacy, Lock, Run, Side};
use cues::Line;

use crate::game::Game;
use crate::names;

pub(crate) fn lock_line(lock: Lock) -> Line {
    match lock {
        Lock::Boss => Line::EvtStairsLock,
        Lock::Oath => Line::DeepStairsSworn,
    }
}

/// The one thing to do next.
pub(crate) fn next_move(game: &Game) -> Line {
    game.run().guidance(&game.content).map_or(Line::LpStairs, |way| names::swipe(way.side))
}

/// Floor, health, facing and one action. The Deep adds its own state, and tells only how far the
/// stairs are: free directions would make the pulse, and so its noise, needless.
pub(crate) fn exploring(game: &Game) -> Vec<Line> {
    let (run, content) = (game.run(), &game.content);
    let mut lines =
        vec![names::floor(run.floor), names::health(run, content), names::facing(run.face)];
    let Some(deep) = &run.deep else {
        lines.push(next_move(game));
        return lines;
    };
    lines.push(match (run.is_on_stairs(), run.lock(content)) {
        (true, Some(lock)) => lock_line(lock),
        (true, None) => Line::LpStairs,
        (false, _) => distance_to_stairs(game),
    });
    if let Happening::Foretold { event, steps } | Happening::Active { event, steps } =
        deep.happening
    {
        let voiced = names::deep::event(event);
        match deep.happening.active() {
            Some(_) => lines.extend([voiced.name, voiced.about]),
            None => lines.extend([Line::EventComing, voiced.name]),
        }
        lines.push(Line::EventSteps);
        lines.extend(game.audio.number(steps));
    }
    lines.extend(pulses_left(game, run));
    lines
}

pub(crate) fn distance_to_stairs(game: &Game) -> Line {
    let steps = game.run().stairs_bearing().map_or(0, |way| way.steps);
    if steps <= game.content.hearing.stairs_near { Line::StairHintNear } else { Line::StairHintFar }
}

fn pulses_left(game: &Game, run: &Run) -> Vec<Line> {
    let left = run.pulses_left(&game.content);
    left.map_or_else(Vec::new, |left| [vec![Line::DeepPulses], game.audio.number(left)].concat())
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
pub(crate) fn fighting(game: &Game, coming: Option<Blow>) -> Vec<Line> {
    let run = game.run();
    let side = run.foe_side().unwrap_or(Side::Front);
    let state = [names::health(run, &game.content), names::foe_side(side)];
    state.into_iter().chain(next_blow(run, coming)).collect()
}

/// Exact health and gold.
pub(crate) fn status(game: &Game) -> Vec<Line> {
    let mut lines = Vec::new();
    let mut state =
        |name, number: i64| lines.extend([vec![name], game.audio.number(number)].concat());
    if let Some(run) = game.live_run() {
        state(Line::StatHealth, run.hp.into());
        state(Line::StatMax, run.max_hp(&game.content).into());
        let ward = run.deep.as_ref().map_or(0, |deep| deep.ward);
        for (name, amount) in
            [(Line::DeepWard, ward.into()), (Line::StatPotions, run.potions.into())]
        {
            if amount > 0 {
                state(name, amount);
            }
        }
    }
    state(Line::StatGold, game.save.meta.gold.into());
    lines
}

/// What more gold will bring: the next legacy, and after those the next unlock of the Deep.
pub(crate) fn next_reward(game: &Game) -> Vec<Line> {
    let (meta, prices) = (&game.save.meta, &game.content.legacies);
    let missing = Legacy::ALL.iter().filter(|legacy| !meta.unlocks.contains(legacy));
    let Some(legacy) = missing.min_by_key(|legacy| prices[legacy]) else {
        return next_unlock(game);
    };
    let (name, promise) = names::legacy(*legacy);
    if prices[legacy] == names::spoken_price(*legacy) {
        vec![promise]
    } else {
        still_needed(game, name, prices[legacy])
    }
}

fn still_needed(game: &Game, name: Line, price: u32) -> Vec<Line> {
    let gold = game.audio.number(price.saturating_sub(game.save.meta.gold));
    [vec![Line::DeepNext, name, Line::DeepNeeds], gold].concat()
}

pub(crate) fn next_unlock(game: &Game) -> Vec<Line> {
    let (deep, gold) = (&game.content.deep, game.save.meta.gold);
    match deep.unlocks.get(deep.unlocked_by(gold)) {
        Some(unlock) => still_needed(game, names::deep::unlockable(unlock.opens), unlock.gold),
        None => vec![Line::DeepAllOpen],
    }
}

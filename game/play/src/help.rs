//! What the game says when asked where the player is and how they are doing.

use cavern_rules::{Happening, Lock, Run, Side};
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

/// The one thing to do next in a battle.
pub(crate) fn next_blow(run: &Run) -> Line {
    let coming = run.battle.as_ref().and_then(|battle| battle.coming);
    match (run.foe_side(), coming) {
        (Some(side), _) if side != Side::Front => names::swipe(side),
        (_, Some(blow)) => names::trick(blow).map_or(Line::LpParry, |(line, _)| line),
        (_, None) => Line::GdAttack,
    }
}

/// Health, where the foe is, and one action.
pub(crate) fn fighting(game: &Game) -> Vec<Line> {
    let run = game.run();
    let side = run.foe_side().unwrap_or(Side::Front);
    vec![names::health(run, &game.content), names::foe_side(side), next_blow(run)]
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
    let meta = &game.save.meta;
    match cavern_rules::Legacy::ALL.iter().find(|legacy| !meta.unlocks.contains(legacy)) {
        Some(legacy) => vec![names::legacy(*legacy).1],
        None => next_unlock(game),
    }
}

pub(crate) fn next_unlock(game: &Game) -> Vec<Line> {
    let (deep, gold) = (&game.content.deep, game.save.meta.gold);
    match deep.unlocks.get(deep.unlocked_by(gold)) {
        Some(unlock) => {
            let name = names::deep::unlockable(unlock.opens);
            [vec![Line::DeepNext, name, Line::DeepNeeds], game.audio.number(unlock.gold - gold)]
                .concat()
        }
        None => vec![Line::DeepAllOpen],
    }
}

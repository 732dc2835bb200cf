//! The sounds of a pulse and of its answers.

use cavern_rules::Side;
use cavern_rules::content::Timing;
use cues::facts::Family;
use cues::{Line, Sfx};

use super::script::{Direction, Script};
use super::works::whistle;
use crate::audio::{EchoPart, Effect, Group, Scope};
use crate::names;
use crate::session::Pulse;
use crate::settings::Settings;
use crate::time::Millis;

/// With one ear, the right side answers this long after the left.
const MONO_GAP: Millis = 200;
/// From the sides' answer to the chime, and to the first word after an echo.
const TAIL: Millis = 300;
/// New ground breathes just after the answer of its side, or ahead and behind after both.
const BREATH: Millis = 90;
const BREATH_LASTS: Millis = 200;
const SIDES: [Side; 4] = [Side::Left, Side::Front, Side::Right, Side::Behind];

pub(crate) fn script(pulse: Pulse, timing: &Timing, settings: &Settings) -> Script {
    let Pulse { echo, chime, .. } = pulse;
    let tier = usize::from(echo.tier.clamp(1, 4) - 1);
    let (at, gain) = (timing.echo_delays[tier], timing.echo_gains[tier]);
    let (distance, material) = (names::echo(echo.tier).0, names::material(echo.material).0);
    let answer = |side, is_open, [wall, opening]: [Sfx; 2]| match is_open {
        true => opening,
        false if pulse.has_pit(side) => names::sided(Family::Pit, side),
        false => wall,
    };
    let left = answer(Side::Left, echo.left_open, [Sfx::SideWallL, Sfx::SideOpenL]);
    let right = answer(Side::Right, echo.right_open, [Sfx::SideWallR, Sfx::SideOpenR]);
    let right_at = at + timing.sides + if settings.mono { MONO_GAP } else { 0 };
    let answers = [
        (Sfx::Pulse.into(), EchoPart::Pulse),
        (Effect::after(distance, at).gain(gain), EchoPart::Steps(echo.tier)),
        (Effect::after(material, at + timing.material), EchoPart::Material(echo.material)),
        (Effect::after(left, at + timing.sides), EchoPart::LeftOpen(echo.left_open)),
        (Effect::after(right, right_at), EchoPart::RightOpen(echo.right_open)),
    ];
    let answers = answers.map(|(effect, part)| Effect { tells: Some(part), ..effect });
    let chime = chime.map(|side| Effect::after(names::sided(Family::Chime, side), right_at + TAIL));
    let breaths = SIDES.into_iter().filter(|side| pulse.has_new_ground(*side)).map(|side| {
        let at = match side {
            Side::Left => at + timing.sides + BREATH,
            Side::Right => right_at + BREATH,
            Side::Front => right_at + 2 * BREATH,
            Side::Behind => right_at + 3 * BREATH,
        };
        Effect::after(names::sided(Family::Fresh, side), at)
    });
    let length = chime.map_or(right_at, |chime| chime.delay) + TAIL;
    let length = breaths.clone().fold(length, |end, breath| end.max(breath.delay + BREATH_LASTS));

    let thin = SIDES.into_iter().filter(|side| pulse.has_thin_wall(*side));
    let whistles =
        (0..).zip(thin).map(|(turn, side)| whistle(Some(side)).later(length + turn * TAIL));
    let whistles = Vec::from_iter(whistles);
    let length = length + whistles.len() as Millis * TAIL;
    let mut directions = vec![Direction::Silence(Group::Echo)];
    let play = |effect: Effect| Direction::Play(effect.in_group(Group::Echo));
    directions.extend(answers.into_iter().chain(breaths).chain(chime).chain(whistles).map(play));
    if settings.spoken_echoes {
        directions.push(Direction::Tell(words(pulse), Scope::Moment, right_at));
    }
    Script { directions, length }
}

/// All that the sounds tell, for a player who has chosen spoken echoes.
fn words(pulse: Pulse) -> Vec<Line> {
    let echo = pulse.echo;
    let mut lines = vec![names::echo(echo.tier).1, names::material(echo.material).1];
    lines.extend(match (echo.left_open, echo.right_open) {
        (true, true) => Some(Line::SayOpenBoth),
        (true, false) => Some(Line::SayOpenLeft),
        (false, true) => Some(Line::SayOpenRight),
        (false, false) => None,
    });
    let sides = |has: fn(Pulse, Side) -> bool| SIDES.into_iter().filter(move |it| has(pulse, *it));
    let found: [(Line, Vec<Side>); 5] = [
        (Line::SayFoundPit, sides(Pulse::has_pit).filter(|side| *side != Side::Front).collect()),
        (Line::SayFoundStalker, Vec::from_iter(pulse.stalker)),
        (Line::SayFoundHollow, Vec::from_iter(pulse.hollow)),
        (Line::ContourWall, sides(Pulse::has_thin_wall).collect()),
        (Line::SayFresh, sides(Pulse::has_new_ground).collect()),
    ];
    for (thing, sides) in found.into_iter().filter(|(_, sides)| !sides.is_empty()) {
        lines.push(thing);
        lines.extend(sides.into_iter().map(names::lying));
    }
    lines
}

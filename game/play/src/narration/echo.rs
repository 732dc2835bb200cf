//! The sounds of a pulse and of its answers.

use cavern_rules::content::Timing;
use cues::facts::Family;
use cues::{Line, Sfx};

use super::script::{Direction, Script};
use crate::audio::{EchoPart, Effect, Group, Scope};
use crate::names;
use crate::session::Pulse;
use crate::settings::Settings;
use crate::time::Millis;

/// With one ear, the right side answers this long after the left.
const MONO_GAP: Millis = 200;
/// From the sides' answer to the chime, and to the first word after an echo.
const TAIL: Millis = 300;

pub(crate) fn script(Pulse { echo, chime }: Pulse, timing: &Timing, settings: &Settings) -> Script {
    let tier = usize::from(echo.tier.clamp(1, 4) - 1);
    let (at, gain) = (timing.echo_delays[tier], timing.echo_gains[tier]);
    let (distance, steps) = names::echo(echo.tier);
    let (material, thing) = names::material(echo.material);
    let left = if echo.left_open { Sfx::SideOpenL } else { Sfx::SideWallL };
    let right = if echo.right_open { Sfx::SideOpenR } else { Sfx::SideWallR };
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

    let mut directions = vec![Direction::Silence(Group::Echo)];
    let play = |effect: Effect| Direction::Play(effect.in_group(Group::Echo));
    directions.extend(answers.into_iter().chain(chime).map(play));
    if settings.spoken_echoes {
        let openings = match (echo.left_open, echo.right_open) {
            (true, true) => Some(Line::SayOpenBoth),
            (true, false) => Some(Line::SayOpenLeft),
            (false, true) => Some(Line::SayOpenRight),
            (false, false) => None,
        };
        let lines = [steps, thing].into_iter().chain(openings).collect();
        directions.push(Direction::Tell(lines, Scope::Moment, right_at));
    }
    Script { directions, length: chime.map_or(right_at, |chime| chime.delay) + TAIL }
}

//! The small language in which relics, covenants and cave events are written.

use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Trigger {
    Pulse,
    /// A step with no pulse since the step before.
    QuietStep,
    BackStep,
    Wade,
    /// Picking up gold from the trial of greed.
    Hoard,
    Encounter,
    Ambush,
    Swing,
    Parry,
    Dodge,
    Hurt,
    WardHit,
    Kill,
    Mark,
    Riposte,
    Stun,
    Lull,
    /// Finishing a work with `works.well_percent` of its best, or more.
    Work,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Condition {
    Marked,
    Ambushed,
    Warded,
    /// At `deep.wounded_percent` of full health, or less.
    Wounded,
    ByRiposte,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Effect {
    /// Marks the foe.
    Mark,
    /// Marks the monsters within this many steps.
    MarkNear(u8),
    Shock(i32),
    Riposte(i32),
    /// The foe loses its next turn.
    Stun,
    /// Takes this much damage in the player's place.
    Ward(i32),
    /// Adds to the next swing.
    Edge(i32),
    Heal(i32),
    /// Adds to full health for the rest of the run.
    Vigor(i32),
    /// Costs health, but never the last point.
    Bleed(i32),
    Gold(u32),
    /// Puts the monsters within this many steps to sleep, except bosses.
    Lull(u8),
    Wake(u8),
    /// No monster hears this pulse.
    Muffle,
    /// Draws hunters and wakes sleepers as a pulse does.
    Noise,
    Relic,
    /// Turns this many cells to stone, where that cuts nothing off.
    Collapse(usize),
    Flood(usize),
    /// Drops `deep.hoard_piles` piles of this much gold nearby.
    Scatter(u32),
    /// More strokes on this floor, if it has thin walls.
    Ink(u8),
    /// Adds to stability.
    Steady(u8),
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Rule {
    pub on: Trigger,
    #[serde(rename = "if")]
    pub condition: Option<Condition>,
    pub every: Option<u32>,
    #[serde(rename = "do")]
    pub effects: Vec<Effect>,
}

//! Health in the four grades in which it is told.

use cavern_rules::{Content, Monster, Run};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Health {
    Full,
    /// Over half.
    Scratched,
    Hurt,
    InDanger,
}

impl Health {
    pub fn of(run: &Run, content: &Content) -> Health {
        match run.max_hp(content) {
            max if run.hp >= max => Health::Full,
            max if run.hp * 2 > max => Health::Scratched,
            _ if run.is_in_danger(content) => Health::InDanger,
            _ => Health::Hurt,
        }
    }
}

/// How a foe is doing, by thirds of its health.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FoeHealth {
    Strong,
    Hurt,
    Failing,
}

impl FoeHealth {
    pub fn of(foe: &Monster) -> FoeHealth {
        if foe.hp * 3 <= foe.max_hp {
            FoeHealth::Failing
        } else if foe.hp * 3 <= foe.max_hp * 2 {
            FoeHealth::Hurt
        } else {
            FoeHealth::Strong
        }
    }
}

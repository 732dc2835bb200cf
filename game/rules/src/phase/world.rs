//! The state that the phases share: what a command only reads, and what it may change.

use crate::battle::Fight;
use crate::cave::Cave;
use crate::content::{Content, FloorPlan, Terms, Trigger};
use crate::deep::reach::{Log, Reach};
use crate::deep::state::{Deep, terms_of};
use crate::deep::triggers;
use crate::hero::Hero;
use crate::origin::Origin;

/// What holds for the whole of a floor.
#[derive(Clone, Copy)]
pub(crate) struct FloorFacts<'a> {
    /// The run's own version.
    pub rules: &'a Content,
    pub origin: &'a Origin,
    pub floor: u8,
    pub is_tutorial: bool,
}

impl<'a> FloorFacts<'a> {
    pub fn plan(&self) -> &'a FloorPlan {
        self.origin.plan_in(self.rules, self.floor)
    }

    pub fn is_last_floor(&self) -> bool {
        self.floor == self.origin.last_floor_in(self.rules)
    }
}

/// What any phase may change, since a relic may fire in any of them.
pub(crate) struct World<'a> {
    pub hero: Hero,
    pub cave: &'a mut Cave,
    pub deep: Option<&'a mut Deep>,
}

impl World<'_> {
    pub fn terms(&self, rules: &Content) -> Terms {
        terms_of(rules, self.deep.as_deref())
    }
}

/// What the Deep's rules may reach, or `None` in the classic game.
pub(super) fn deep_scope<'a>(
    cx: &FloorFacts<'a>,
    world: &'a mut World,
    fight: Option<&'a mut Fight>,
    log: &'a mut Log,
) -> Option<Reach<'a>> {
    let World { hero, cave, deep } = world;
    let deep = deep.as_deref_mut()?;
    Some(Reach { rules: cx.rules, unlocked: cx.origin.unlocked, hero, cave, deep, fight, log })
}

/// Fires the Deep's rules that wait for this trigger.
pub(super) fn set_off(
    cx: &FloorFacts,
    world: &mut World,
    fight: Option<&mut Fight>,
    log: &mut Log,
    trigger: Trigger,
) {
    if let Some(mut reach) = deep_scope(cx, world, fight, log) {
        triggers::set_off(&mut reach, trigger);
    }
}

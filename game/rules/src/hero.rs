//! The player in the cave: where they stand, their health, and what they carry.

use crate::content::{Player, Terms};
use crate::event::Event;
use crate::geometry::{Dir, Pos, Side};
use crate::grid::Grid;
use crate::ids::Legacy;
use crate::item::Item;
use crate::origin::Origin;
use crate::percent::{MOST, is_at_most, percent};

/// These are public and stored fields of a run, and cannot move. So it copies them out for a
/// command, and back after it.
#[derive(Clone, Copy)]
pub(crate) struct Hero {
    pub pos: Pos,
    pub face: Dir,
    pub came_from: Pos,
    pub hp: i32,
    /// Full health before any covenant.
    pub base_hp: i32,
    pub potions: u32,
    pub charm: bool,
    pub weapon: i32,
    pub armor: i32,
    pub gold: u32,
    pub kills: u32,
}

/// On arriving at a floor, the player faces somewhere they can go.
pub(crate) fn first_facing(map: &Grid, start: Pos) -> Dir {
    Dir::ALL.into_iter().find(|dir| map.is_walkable(start.step(*dir))).unwrap_or(Dir::N)
}

impl Hero {
    pub fn max_hp(&self, terms: &Terms) -> i32 {
        percent(self.base_hp, terms.max_hp_percent).max(1)
    }

    /// Whether health is at this share of full health, or less.
    pub fn is_down_to(&self, percent: i32, terms: &Terms) -> bool {
        is_at_most(self.hp, percent, self.max_hp(terms))
    }

    /// The damage of a plain swing.
    pub fn attack(&self, player: &Player, origin: &Origin, terms: &Terms) -> i32 {
        let level = (self.kills / player.kills_per_level) as i32;
        let weapon = if terms.no_gear { 0 } else { self.weapon };
        let legacy = if origin.has(Legacy::Weapon) { player.legacy_weapon } else { 0 };
        percent(player.attack + level + weapon + legacy, terms.damage_percent).max(1)
    }

    pub fn turn(&mut self, side: Side, events: &mut Vec<Event>) {
        self.face = self.face.toward(side);
        events.push(Event::Turned);
    }

    pub fn move_to(&mut self, pos: Pos) {
        (self.came_from, self.pos) = (self.pos, pos);
    }

    /// Returns whether there was a wound to heal. Health above the maximum falls to it.
    pub fn heal(&mut self, hp: i32, terms: &Terms) -> bool {
        let before = self.hp;
        self.hp = (before + hp).min(self.max_hp(terms));
        self.hp > before
    }

    pub fn gain_vigor(&mut self, hp: i32, terms: &Terms) {
        self.base_hp = (self.base_hp + hp).min(MOST);
        self.heal(hp, terms);
    }

    /// Costs health, but never the last point.
    pub fn bleed(&mut self, hp: i32) {
        self.hp = (self.hp - hp).max(1);
    }

    /// Costs this share of full health, but never the last point.
    pub fn bleed_percent(&mut self, share: i32, terms: &Terms) {
        self.bleed(percent(self.max_hp(terms), share));
    }

    /// Returns whether there was any gold to earn.
    pub fn earn(&mut self, gold: u32, terms: &Terms, events: &mut Vec<Event>) -> bool {
        let earned = gold > 0 && !terms.no_gold;
        if earned {
            self.gold = self.gold.saturating_add(gold);
            events.push(Event::Earned(gold));
        }
        earned
    }

    pub fn take(&mut self, item: Item, player: &Player, terms: &Terms, events: &mut Vec<Event>) {
        events.push(Event::Took(item));
        match item {
            Item::Gold(gold) | Item::Hoard(gold) => drop(self.earn(gold, terms, events)),
            Item::Potion => self.potions += 1,
            Item::Dagger => self.weapon = self.weapon.max(player.dagger),
            Item::Blade => self.weapon = self.weapon.max(player.blade),
            Item::Armor => self.armor = player.armor,
            // The Deep keeps these.
            Item::Relic => {}
        }
    }
}

//! What can be asked of a run. Nothing here changes it.

use crate::blows;
use crate::cave::{Cave, Loot, Monster, Stealth};
use crate::content::{Content, FloorPlan, Terms};
use crate::deep::fit::{self, Need};
use crate::deep::noise;
use crate::deep::state::terms_of;
use crate::event::Event;
use crate::generate::floor::generate;
use crate::geometry::{Pos, Side};
use crate::grid::{Echo, Tile};
use crate::ids::{Provision, Relic, Stance};
use crate::rng::Mulberry32;
use crate::run::Run;
use crate::senses::{self, Bearing, Listener, Lock};
use crate::works::contour::is_thin;

impl Run {
    pub fn plan<'a>(&self, content: &'a Content) -> &'a FloorPlan {
        self.origin.plan_in(self.rules(content), self.floor)
    }

    /// This floor as its seed gives it, before anything happened on it. Where [`Cave::rooms`] is
    /// empty, that is not the floor that is being played.
    pub fn floor_as_made(&self, content: &Content) -> Cave {
        generate(self.rules(content), &self.origin, self.floor)
    }

    /// The terms of the kit, the covenants and the cave event, taken together.
    pub fn terms(&self, content: &Content) -> Terms {
        terms_of(self.rules(content), self.deep.as_ref())
    }

    pub fn max_hp(&self, content: &Content) -> i32 {
        self.hero().max_hp(&self.terms(content))
    }

    pub fn is_in_danger(&self, content: &Content) -> bool {
        self.hero().is_down_to(self.rules(content).player.danger_percent, &self.terms(content))
    }

    /// The damage of a plain swing.
    pub fn attack(&self, content: &Content) -> i32 {
        self.hero().attack(&self.rules(content).player, &self.origin, &self.terms(content))
    }

    pub fn foe_side(&self) -> Option<Side> {
        self.battle.as_ref().map(|battle| self.face.side_of(battle.foe_dir))
    }

    pub fn is_parry_spent(&self) -> bool {
        self.battle.as_ref().is_some_and(|battle| battle.parry_spent)
    }

    /// The coming blow announced afresh, for a battle that is taken up again. Its pause comes from
    /// a stream of its own, so that leaving the game changes nothing in the run.
    pub fn renewed_threat(&self, content: &Content) -> Option<Event> {
        let (battle, rules) = (self.battle.as_ref()?, self.rules(content));
        let mut rng = Mulberry32::for_purpose(self.origin.seed.wrapping_add(self.blows), b"back");
        let pause = blows::draw_pause(rules, self.plan(content), battle, &mut rng);
        Some(blows::threat(&rules.timing, battle.coming?, pause, &mut rng))
    }

    pub fn foe_stance(&self, content: &Content) -> Option<Stance> {
        self.foe().map(|foe| foe.stance(self.rules(content)))
    }

    /// Whether the foe has moved in silence, so that the player cannot know [`Run::foe_side`].
    pub fn has_foe_vanished(&self) -> bool {
        self.battle.as_ref().is_some_and(|battle| battle.vanished)
    }

    /// The side of the foe that rings, once it has been sounded.
    pub fn weak_side(&self) -> Option<Side> {
        Some(self.battle.as_ref()?.weakness?.side)
    }

    /// Whether this run's mode and rules let a pulse sound a foe.
    pub fn can_sound_foes(&self, content: &Content) -> bool {
        self.deep.is_some() && self.rules(content).deep.has_sounding()
    }

    /// Whether most of the latest blows were parried or dodged.
    pub fn parries_well(&self, content: &Content) -> bool {
        let window = self.rules(content).battle.latest_blows;
        blows::were_mostly_met(&self.latest_blows, window, self.blows, self.parries)
    }

    /// [`Run::parries_well`] under the built-in rules, for outside programs.
    pub fn has_parried_well_lately(&self) -> bool {
        self.parries_well(&Content::builtin())
    }

    pub fn echo(&self) -> Echo {
        self.cave.map.echo(self.pos, self.face)
    }

    /// The first step of a shortest walk to `target`, or `None` for the player's own cell.
    pub fn bearing(&self, target: Pos) -> Option<Bearing> {
        self.listener().bearing(target)
    }

    pub fn stairs_bearing(&self) -> Option<Bearing> {
        self.listener().stairs_bearing()
    }

    /// The monsters within earshot, nearest first.
    pub fn audible_monsters(&self, content: &Content) -> Vec<(&Monster, Bearing)> {
        let range = self.rules(content).hearing.monsters;
        let mut heard = self.listener().nearby(&self.cave.monsters, |monster| monster.pos, range);
        heard.retain(|(monster, _)| !monster.is_hidden());
        heard
    }

    /// The loot that glints, nearest first.
    pub fn audible_loot(&self, content: &Content) -> Vec<(&Loot, Bearing)> {
        self.listener().nearby(&self.cave.loot, |loot| loot.pos, self.rules(content).hearing.loot)
    }

    /// A hollow wall that a pulse has found, while it is as near as a monster must be.
    pub fn audible_hollow(&self, content: &Content) -> Option<Bearing> {
        let range = self.rules(content).hearing.monsters;
        self.listener().hollow_bearing().filter(|way| way.steps <= range)
    }

    /// The way into this floor's chamber, while its work is still to do and it is in earshot.
    pub fn audible_chamber(&self, content: &Content) -> Option<Bearing> {
        let chamber = self.cave.chamber?;
        let way = self.listener().bearing_into(chamber.porch, chamber.porch.step(chamber.way))?;
        (way.steps <= self.rules(content).works.chamber_range).then_some(way)
    }

    /// Whether the wall on this side is one that the ink in hand can carve.
    pub fn has_thin_wall(&self, side: Side) -> bool {
        self.works().is_some_and(|works| works.ink > 0)
            && is_thin(&self.cave, self.listener().beside(side))
    }

    /// Whether it set out from the player's own camp, and so comes home to it.
    pub fn is_of_the_camp(&self) -> bool {
        self.origin.outfit.as_ref().is_some_and(|outfit| !outfit.is_shared)
    }

    /// Whether refusing the offers that wait would bring new ones.
    pub fn can_redraw(&self) -> bool {
        self.works().is_some_and(|it| !it.is_equipping && it.provisions.contains(&Provision::Draw))
    }

    pub fn has_open_pit(&self, side: Side) -> bool {
        self.cave.map.tile(self.listener().beside(side)) == Tile::Pit
    }

    /// The omen of a hidden pit one step away.
    pub fn is_on_loose_ground(&self) -> bool {
        self.cave.secrets.is_beside_pit(self.pos)
    }

    /// The omen of a stalker that no pulse has found.
    pub fn is_stalked(&self) -> bool {
        self.cave.monsters.iter().any(|monster| monster.stealth == Stealth::Following)
    }

    /// Whether this floor was made with pits or a hollow wall.
    pub fn has_secrets(&self, content: &Content) -> bool {
        let plan = self.plan(content);
        plan.pits > 0 || !plan.hidden.is_empty()
    }

    /// Whether the opening on this side leads to ground that has not been walked.
    pub fn leads_to_new_ground(&self, side: Side) -> bool {
        self.listener().leads_to_new_ground(side, &self.walked)
    }

    /// The way to the nearest monster, loot or found hollow wall on ground that has not been walked.
    pub fn lure(&self, content: &Content) -> Option<Bearing> {
        self.listener().lure(self.rules(content), &self.walked)
    }

    /// Whether no monster or loot is left. What only a pulse finds does not count until it has.
    pub fn is_floor_finished(&self) -> bool {
        let cave = &self.cave;
        cave.known_monsters().next().is_none()
            && cave.loot.is_empty()
            && cave.secrets.found_hollow().is_none()
    }

    /// The way on: to whatever keeps the stairs shut, else to the stairs. `None` means descend.
    pub fn guidance(&self, content: &Content) -> Option<Bearing> {
        self.listener().guidance(self.rules(content), &self.terms(content))
    }

    pub fn is_on_stairs(&self) -> bool {
        self.cave.map.tile(self.pos) == Tile::Stairs
    }

    pub fn lock(&self, content: &Content) -> Option<Lock> {
        senses::lock(self.rules(content), &self.terms(content), &self.cave)
    }

    /// `None` while no covenant counts them.
    pub fn pulses_left(&self, content: &Content) -> Option<u32> {
        self.deep.as_ref()?.pulses_left(self.rules(content))
    }

    /// Whether this monster is coming for the last noise.
    pub fn is_hunting(&self, content: &Content, monster: &Monster) -> bool {
        self.deep.is_some() && noise::is_hunting(self.rules(content), &self.terms(content), monster)
    }

    /// Whether, with `relic` taken, it would set off a held relic or be set off by one.
    pub fn would_fit(&self, content: &Content, relic: Relic) -> bool {
        let data = &self.rules(content).deep;
        self.deep.as_ref().is_some_and(|deep| fit::would_fit(data, deep, relic))
    }

    /// What `relic` would need, and the player does not hold, to do anything at all.
    pub fn lacks(&self, content: &Content, relic: Relic) -> Option<Need> {
        fit::lacks(&self.rules(content).deep, self.deep.as_ref()?, relic)
    }

    fn listener(&self) -> Listener<'_> {
        Listener { cave: &self.cave, pos: self.pos, face: self.face }
    }
}

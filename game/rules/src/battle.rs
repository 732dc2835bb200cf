//! Swings, blows, flight and death.

use serde::{Deserialize, Serialize};

use crate::content::{Content, MonsterStats, Trigger};
use crate::run::{Act, percent};
use crate::{
    Answer, Blow, Command, Defence, Dir, Ending, Event, Kind, Monster, Mulberry32, Refusal, Run,
    Side,
};

/// A fight with the monster in the player's cell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Battle {
    /// Where the foe stands, seen from the player.
    pub foe_dir: Dir,
    /// The blow that is on its way. `None` is the player's turn.
    pub coming: Option<Blow>,
    /// Turns that the foe has taken.
    pub(crate) rounds: u32,
    pub(crate) stunned: bool,
    pub(crate) ambushed: bool,
    pub(crate) has_swung: bool,
    /// Whether the last damage to the foe was a riposte.
    pub(crate) riposted: bool,
    /// Whether an early tap has used up the parry of the coming blow.
    #[serde(default)]
    pub(crate) parry_spent: bool,
}

impl Run {
    pub fn foe(&self) -> Option<&Monster> {
        self.battle
            .as_ref()
            .and(self.cave.monster_at(self.pos))
            .map(|index| &self.cave.monsters[index])
    }

    pub fn foe_side(&self) -> Option<Side> {
        self.battle.as_ref().map(|battle| self.face.side_of(battle.foe_dir))
    }

    /// Notes an early tap, so that a save keeps it. A replay has it as [`Answer::Early`].
    pub fn spend_parry(&mut self) {
        if let Some(battle) = self.battle.as_mut().filter(|battle| battle.coming.is_some()) {
            battle.parry_spent = true;
        }
    }

    pub fn is_parry_spent(&self) -> bool {
        self.battle.as_ref().is_some_and(|battle| battle.parry_spent)
    }

    /// The coming blow announced afresh, for a battle that is taken up again. Its pause comes from
    /// a stream of its own, so that leaving the game changes nothing in the run.
    pub fn renewed_threat(&self, content: &Content) -> Option<Event> {
        let blow = self.battle.as_ref()?.coming?;
        let mut rng = Mulberry32::for_purpose(self.origin.seed.wrapping_add(self.blows), b"back");
        let pause = rng.between(self.pause_range(content));
        Some(threat(content, blow, pause, &mut rng))
    }

    fn pause_range(&self, content: &Content) -> [u32; 2] {
        if self.plan(content).gentle { content.timing.gentle_pause } else { content.timing.pause }
    }
}

fn threat(content: &Content, blow: Blow, pause: u32, rng: &mut Mulberry32) -> Event {
    let feint = if blow == Blow::Feint { rng.between(content.timing.feint_gap) } else { 0 };
    Event::Threatened { blow, pause, feint }
}

impl Battle {
    fn set_coming(&mut self, blow: Option<Blow>) {
        (self.coming, self.parry_spent) = (blow, false);
    }
}

impl<'a> Act<'a> {
    fn battle(&mut self) -> &mut Battle {
        self.run.battle.as_mut().expect("only called in battle")
    }

    pub fn foe(&mut self) -> &mut Monster {
        let index = self
            .run
            .cave
            .monster_at(self.run.pos)
            .expect("a battle has its monster in the player's cell");
        &mut self.run.cave.monsters[index]
    }

    fn foe_stats(&mut self) -> &'a MonsterStats {
        self.content.monster(self.foe().kind)
    }

    /// Starts a battle with the monster that now shares the player's cell. One that has `pounced`
    /// strikes first.
    pub fn encounter(&mut self, foe_dir: Dir, pounced: bool) {
        let side = self.run.face.side_of(foe_dir);
        self.run.face = foe_dir;
        let ambushed = std::mem::take(&mut self.foe().asleep);
        self.run.battle = Some(Battle {
            foe_dir,
            coming: None,
            rounds: 0,
            stunned: false,
            ambushed,
            has_swung: false,
            riposted: false,
            parry_spent: false,
        });
        let kind = self.foe().kind;
        self.emit(Event::Encountered { kind, side });
        if ambushed {
            self.emit(Event::Ambushed);
            self.trigger(Trigger::Ambush);
        }
        self.trigger(Trigger::Encounter);
        if self.foe_stands() {
            if pounced { self.foe_acts() } else { self.pass_to_player() }
        }
    }

    pub fn fight(&mut self, command: Command) -> Result<(), Refusal> {
        match (command, self.battle().coming) {
            (Command::Turn(_), _) if !self.foe_stats().circles => return Err(Refusal::Grappled),
            (Command::Turn(side), _) => self.turn(side),
            (Command::Swing, None) => self.swing(),
            (Command::Flee, None) => self.flee()?,
            (Command::Meet(answer), Some(blow)) => self.meet(blow, answer),
            (Command::Resume, _) => self.pass_to_player(),
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    fn pass_to_player(&mut self) {
        self.battle().set_coming(None);
        self.emit(Event::PlayerTurn);
    }

    fn swing(&mut self) {
        if self.run.foe_side() != Some(Side::Front) {
            return self.emit(Event::Missed);
        }
        let mut damage = self.run.attack(self.content);
        if !std::mem::replace(&mut self.battle().has_swung, true) && self.battle().ambushed {
            damage = percent(damage, self.content.deep.ambush_percent);
        }
        damage += self.run.deep.as_mut().map_or(0, |deep| std::mem::take(&mut deep.edge));
        self.emit(Event::Struck);
        self.wound(damage, false);
        self.trigger(Trigger::Swing);
        if self.foe_stands() {
            self.foe_acts();
        }
    }

    pub fn wound(&mut self, damage: i32, riposte: bool) {
        self.battle().riposted = riposte;
        let boss = self.foe_stats().boss;
        let foe = self.foe();
        let calm = !foe.is_half_dead();
        foe.hp -= damage;
        if boss && calm && foe.is_half_dead() && foe.hp > 0 {
            self.emit(Event::Enraged);
        }
    }

    /// Ends the battle if the foe is dead. Returns whether it goes on.
    fn foe_stands(&mut self) -> bool {
        if self.foe().hp > 0 {
            return true;
        }
        let (kind, stats) = (self.foe().kind, self.foe_stats());
        let was_locked = self.run.lock(self.content).is_some();
        self.emit(Event::Killed(kind));
        self.earn(stats.gold);
        self.run.kills += 1;
        if stats.boss && self.run.is_on_last_floor(self.content) {
            self.remove_foe();
            self.end(Ending::Won);
            return false;
        }
        self.trigger(Trigger::Kill);
        self.remove_foe();
        if self.run.kills.is_multiple_of(self.content.player.kills_per_level) {
            self.emit(Event::LevelledUp);
        }
        if was_locked && self.run.lock(self.content).is_none() {
            self.emit(Event::StairsOpened);
        }
        self.pick_up();
        self.notice_stairs();
        false
    }

    fn remove_foe(&mut self) {
        let pos = self.run.pos;
        self.run.cave.monsters.retain(|monster| monster.pos != pos);
        self.run.battle = None;
    }

    fn foe_acts(&mut self) {
        if std::mem::take(&mut self.battle().stunned) {
            return self.pass_to_player();
        }
        let stats = self.foe_stats();
        let round = self.battle().rounds;
        self.battle().rounds += 1;
        // From its first turn on, since most circlers do not live to take a second.
        if stats.circles && round.is_multiple_of(2) {
            let side = Side::ALL[1 + self.run.combat_rng.below(3) as usize];
            self.battle().foe_dir = self.run.face.toward(side);
            self.emit(Event::Circled(side));
        }
        let range = self.run.pause_range(self.content);
        let pause = self.run.combat_rng.between(range);
        self.threaten(stats.blows[round as usize % stats.blows.len()], pause);
    }

    fn threaten(&mut self, blow: Blow, pause: u32) {
        let threat = threat(self.content, blow, pause, &mut self.run.combat_rng);
        self.battle().set_coming(Some(blow));
        self.emit(threat);
    }

    fn meet(&mut self, blow: Blow, answer: Answer) {
        let side = self.run.foe_side().unwrap_or(Side::Front);
        let defence = match (blow, answer) {
            (Blow::Charge, Answer::Sidestep) | (Blow::Snare, Answer::Still | Answer::Early) => {
                Defence::Dodged
            }
            (Blow::Charge | Blow::Snare, _) => Defence::Fooled(blow),
            (_, Answer::Early) => Defence::Early,
            _ if side != Side::Front => Defence::Flanked(side),
            (_, Answer::Parry) => Defence::Parried,
            (_, Answer::Still | Answer::Sidestep) => Defence::Late,
        };
        self.run.count_blow(matches!(defence, Defence::Parried | Defence::Dodged));
        if !self.suffer(defence) {
            return;
        }
        match defence {
            Defence::Parried => self.trigger(Trigger::Parry),
            Defence::Dodged => self.trigger(Trigger::Dodge),
            _ => {}
        }
        if self.foe_stands() {
            match blow {
                Blow::Double => self.threaten(Blow::Plain, self.content.timing.second_blow),
                _ => self.pass_to_player(),
            }
        }
    }

    fn damage(&mut self, defence: Defence) -> i32 {
        let (stats, terms) = (self.foe_stats(), self.terms());
        let (tier, might) =
            (self.content.tier(&self.run.origin), self.run.plan(self.content).might_percent);
        let strength = tier.map_or(100, |tier| percent(tier.attack_percent, might));
        let attack =
            percent(stats.attack, strength) + i32::from(stats.boss && self.foe().is_half_dead());
        let armor = if terms.no_gear { 0 } else { self.run.armor };
        let full = (attack - armor).max(attack.min(1));
        match defence {
            Defence::Dodged => 0,
            Defence::Parried if terms.perfect_parry => 0,
            Defence::Parried => percent(full, self.content.player.parry_percent),
            _ => full,
        }
    }

    /// Takes a blow: the ward, then health, then a potion, then the charm. Returns whether the
    /// player lives.
    fn suffer(&mut self, defence: Defence) -> bool {
        let (content, by): (_, Kind) = (self.content, self.foe().kind);
        let full = self.damage(defence);
        let warded = self.run.deep.as_mut().map_or(0, |deep| deep.absorb(full));
        let damage = full - warded;
        let gentle = self.run.plan(content).gentle;
        self.run.hp = (self.run.hp - damage).max(gentle.into());
        self.emit(Event::BlowFell { defence, damage });
        // A gentle floor cannot kill and refills health anyway, so a potion would be wasted there.
        if !gentle
            && self.run.potions > 0
            && self.run.is_in_danger(content)
            && !self.terms().no_potions
        {
            self.run.potions -= 1;
            self.heal(content.player.potion_hp);
            self.emit(Event::DrankPotion);
        }
        if self.run.hp == 0 && std::mem::take(&mut self.run.charm) {
            self.heal(content.player.charm_hp);
            self.emit(Event::CharmBroke);
        }
        if self.run.hp == 0 {
            self.end(Ending::Died { by, defence });
            return false;
        }
        if defence != Defence::Fleeing {
            for (amount, trigger) in [(warded, Trigger::WardHit), (damage, Trigger::Hurt)] {
                if amount > 0 {
                    self.trigger(trigger);
                }
            }
        }
        true
    }

    fn flee(&mut self) -> Result<(), Refusal> {
        if self.run.foe_side() != Some(Side::Front) {
            return Err(Refusal::NotFacing);
        }
        if self.foe_stats().boss {
            return Err(Refusal::BossBarsFlight);
        }
        // A hunter or a cave-in may have taken the cell that the player came from.
        let mut exits = [self.run.came_from].into_iter().chain(self.run.pos.neighbours());
        let exit =
            exits.find(|pos| self.run.cave.is_free(*pos)).filter(|_| !self.terms().no_flight);
        let exit = exit.ok_or(Refusal::NoWayOut)?;
        if self.suffer(Defence::Fleeing) {
            let run = &mut *self.run;
            // Whatever the turning in the fight, it ends with the monster straight ahead.
            run.face =
                Dir::ALL.into_iter().find(|dir| exit.step(*dir) == run.pos).unwrap_or(run.face);
            (run.battle, run.came_from, run.pos) = (None, run.pos, exit);
            self.emit(Event::Fled);
            self.pick_up();
            self.notice_stairs();
        }
        Ok(())
    }
}

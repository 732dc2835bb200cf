//! Fighting: swings, blows, flight and death.
//!
//! A function that may end the fight takes the [`Fight`] by value, so nothing can use it after.

use std::mem::{replace, take};

use super::foe::{foes_turn, players_turn, threaten};
use super::landing::{notice_stairs, pick_up};
use super::sounding;
use super::transition::Next;
use super::world::{FloorFacts, World, deep_scope, set_off};
use crate::battle::{Battle, Encounter, Fight, Harm};
use crate::blows;
use crate::cave::Stealth;
use crate::command::{Command, Refusal};
use crate::content::Trigger;
use crate::deep::reach::Log;
use crate::deep::valley::trail;
use crate::event::{Defence, Ending, Event};
use crate::geometry::{Dir, Pos, Side};
use crate::ids::{Blow, Stance};
use crate::percent::percent;
use crate::rng::Mulberry32;
use crate::senses::lock;

#[derive(Clone, Copy)]
pub(crate) enum Action {
    Turn(Side),
    Swing,
    /// A swing at one side of a sounded foe.
    Strike(Side),
    Sound,
    /// A pulse for a foe that has vanished. It does not cost the turn.
    Seek,
    /// A swing while the foe is not in front. It does not cost the turn.
    Miss,
    Flee {
        to: Pos,
    },
    Meet {
        blow: Blow,
        defence: Defence,
    },
    Resume,
}

pub(crate) fn check(
    cx: &FloorFacts,
    world: &World,
    fight: &Fight,
    command: Command,
) -> Result<Action, Refusal> {
    let foe = cx.rules.monster(fight.foe(world.cave).kind);
    let side = world.hero.face.side_of(fight.battle.foe_dir);
    let moves = matches!(fight.foe(world.cave).stance(cx.rules), Stance::Circling | Stance::Hiding);
    match (command, fight.battle.coming) {
        (Command::Turn(_), _) if !moves && side == Side::Front => Err(Refusal::Grappled),
        (Command::Turn(side), _) => Ok(Action::Turn(side)),
        (Command::Swing, None) if side != Side::Front => Ok(Action::Miss),
        (Command::Swing, None) => Ok(Action::Swing),
        (Command::Pulse, _) if fight.battle.vanished => Ok(Action::Seek),
        (Command::Pulse, None) => sounding::check(cx, world, fight).map(|()| Action::Sound),
        (Command::Strike(_), None) if fight.battle.weakness.is_none() => Err(Refusal::NotNow),
        (Command::Strike(_), None) if side != Side::Front => Err(Refusal::NotFacing),
        (Command::Strike(aim @ (Side::Left | Side::Right)), None) => Ok(Action::Strike(aim)),
        (Command::Flee, None) if side != Side::Front => Err(Refusal::NotFacing),
        (Command::Flee, None) if foe.boss => Err(Refusal::BossBarsFlight),
        (Command::Flee, None) if world.terms(cx.rules).no_flight => Err(Refusal::NoWayOut),
        (Command::Flee, None) => {
            // A hunter or a cave-in may have taken the cell that the player came from.
            let mut exits = [world.hero.came_from].into_iter().chain(world.hero.pos.neighbours());
            let cave = &*world.cave;
            let exit = exits.find(|pos| cave.is_free(*pos) && !cave.secrets.pits.contains(pos));
            exit.map(|to| Action::Flee { to }).ok_or(Refusal::NoWayOut)
        }
        (Command::Meet(answer), Some(blow)) => {
            Ok(Action::Meet { blow, defence: blows::defence(blow, answer, side) })
        }
        (Command::Resume, _) => Ok(Action::Resume),
        _ => Err(Refusal::NotNow),
    }
}

pub(crate) fn execute(
    cx: &FloorFacts,
    world: &mut World,
    mut fight: Fight,
    rng: &mut Mulberry32,
    log: &mut Log,
    action: Action,
) -> Next {
    match action {
        Action::Turn(side) => {
            world.hero.turn(side, &mut log.events);
            Next::Fight(fight.battle)
        }
        Action::Miss => {
            log.events.push(Event::Missed);
            Next::Fight(fight.battle)
        }
        Action::Swing => swing(cx, world, fight, rng, log, Harm::Plain),
        Action::Strike(aim) => {
            if sounding::strikes_home(&mut fight.battle, aim, rng) {
                return swing(cx, world, fight, rng, log, Harm::WeakSide);
            }
            log.events.push(Event::Glanced { is_wrong_side: true });
            pass_turn(cx, world, fight, rng, log)
        }
        Action::Sound => {
            sounding::sound(cx, world, &mut fight, rng, log);
            pass_turn(cx, world, fight, rng, log)
        }
        Action::Seek => {
            fight.battle.vanished = false;
            log.events.push(Event::Sought(world.hero.face.side_of(fight.battle.foe_dir)));
            Next::Fight(fight.battle)
        }
        Action::Flee { to } => flee(cx, world, fight, log, to),
        Action::Meet { blow, defence } => meet(cx, world, fight, rng, log, blow, defence),
        Action::Resume => players_turn(fight.battle, &mut log.events),
    }
}

pub(crate) fn begin(
    cx: &FloorFacts,
    world: &mut World,
    rng: &mut Mulberry32,
    log: &mut Log,
    encounter: Encounter,
) -> Next {
    let Encounter { monster, dir, strikes_first } = encounter;
    let side = replace(&mut world.hero.face, dir).side_of(dir);
    let foe = &mut world.cave.monsters[monster];
    let (kind, ambushed) = (foe.kind, take(&mut foe.asleep));
    let pounces = take(&mut foe.stealth) == Stealth::Following;
    let mut fight = Fight { battle: Battle::new(dir, ambushed), foe: monster };
    log.events.push(Event::Encountered { kind, side });
    if pounces
        && let Aftermath::Died(ending) =
            take_blow(cx, world, &fight, Defence::Unaware, &mut log.events)
    {
        return Next::End(ending);
    }
    if ambushed {
        log.events.push(Event::Ambushed);
        set_off(cx, world, Some(&mut fight), log, Trigger::Ambush);
    }
    set_off(cx, world, Some(&mut fight), log, Trigger::Encounter);
    if let Some(mut reach) = deep_scope(cx, world, Some(&mut fight), log) {
        trail::release_burst(&mut reach);
    }
    if fight.foe(world.cave).hp <= 0 || strikes_first && !pounces {
        pass_turn(cx, world, fight, rng, log)
    } else {
        players_turn(fight.battle, &mut log.events)
    }
}

/// Gives the foe its turn, if it still lives.
fn pass_turn(
    cx: &FloorFacts,
    world: &mut World,
    mut fight: Fight,
    rng: &mut Mulberry32,
    log: &mut Log,
) -> Next {
    renew_ambush(cx, world, &mut fight, log);
    let foe = fight.foe(world.cave);
    if foe.hp <= 0 {
        return kill(cx, world, fight, log);
    }
    foes_turn(cx, foe, world.hero.face, fight.battle, rng, &mut log.events)
}

/// A keeper that was caught asleep is off its guard as each phase begins.
fn renew_ambush(cx: &FloorFacts, world: &mut World, fight: &mut Fight, log: &mut Log) {
    if fight.battle.ambushed && log.events.iter().any(|event| matches!(event, Event::Rallied(_))) {
        set_off(cx, world, Some(fight), log, Trigger::Ambush);
    }
}

fn swing(
    cx: &FloorFacts,
    world: &mut World,
    mut fight: Fight,
    rng: &mut Mulberry32,
    log: &mut Log,
    harm: Harm,
) -> Next {
    let mut damage = world.hero.attack(&cx.rules.player, cx.origin, &world.terms(cx.rules));
    if !replace(&mut fight.battle.has_swung, true) && fight.battle.ambushed {
        damage = percent(damage, cx.rules.deep.ambush_percent);
    }
    let (foe, data) = (fight.foe(world.cave), &cx.rules.deep);
    if harm == Harm::WeakSide {
        damage = percent(damage, data.sounding.weak_percent);
    }
    damage += world.deep.as_mut().map_or(0, |deep| take(&mut deep.edge));
    damage += if foe.marked { data.mark_damage } else { 0 };
    log.events.push(match (harm, foe.stance(cx.rules)) {
        (Harm::WeakSide, _) => Event::StruckWeakSide,
        (_, Stance::Shelled) => Event::Glanced { is_wrong_side: false },
        _ => Event::Struck,
    });
    fight.wound(cx.rules, world.cave, damage, harm, &mut log.events);
    set_off(cx, world, Some(&mut fight), log, Trigger::Swing);
    pass_turn(cx, world, fight, rng, log)
}

fn meet(
    cx: &FloorFacts,
    world: &mut World,
    mut fight: Fight,
    rng: &mut Mulberry32,
    log: &mut Log,
    blow: Blow,
    defence: Defence,
) -> Next {
    let (warded, hurt) = match take_blow(cx, world, &fight, defence, &mut log.events) {
        Aftermath::Survived { warded, hurt } => (warded, hurt),
        Aftermath::Died(ending) => return Next::End(ending),
    };
    // Its blow gives a vanished foe away.
    if take(&mut fight.battle.vanished) {
        log.events.push(Event::Circled(world.hero.face.side_of(fight.battle.foe_dir)));
    }
    for (holds, trigger) in [
        (warded, Trigger::WardHit),
        (hurt, Trigger::Hurt),
        (defence == Defence::Parried, Trigger::Parry),
        (defence == Defence::Dodged, Trigger::Dodge),
    ] {
        if holds {
            set_off(cx, world, Some(&mut fight), log, trigger);
        }
    }
    renew_ambush(cx, world, &mut fight, log);
    if fight.foe(world.cave).hp <= 0 {
        kill(cx, world, fight, log)
    } else if blow == Blow::Double {
        threaten(cx, fight.battle, Blow::Plain, cx.rules.timing.second_blow, rng, &mut log.events)
    } else {
        players_turn(fight.battle, &mut log.events)
    }
}

/// Flight costs one blow, which sets off no rule.
fn flee(cx: &FloorFacts, world: &mut World, fight: Fight, log: &mut Log, to: Pos) -> Next {
    if let Aftermath::Died(ending) = take_blow(cx, world, &fight, Defence::Fleeing, &mut log.events)
    {
        return Next::End(ending);
    }
    let hero = &mut world.hero;
    // Whatever the turning in the fight, it ends with the monster straight ahead.
    hero.face = Dir::ALL.into_iter().find(|dir| to.step(*dir) == hero.pos).unwrap_or(hero.face);
    hero.move_to(to);
    log.events.push(Event::Fled);
    leave(cx, world, log)
}

enum Aftermath {
    /// Whether the ward took any of the blow, and whether the player did.
    Survived {
        warded: bool,
        hurt: bool,
    },
    Died(Ending),
}

/// A blow spends the ward, then health, then a potion, then the charm.
fn take_blow(
    cx: &FloorFacts,
    world: &mut World,
    fight: &Fight,
    defence: Defence,
    events: &mut Vec<Event>,
) -> Aftermath {
    let (rules, plan, terms) = (cx.rules, cx.plan(), world.terms(cx.rules));
    let (foe, hero) = (fight.foe(world.cave), &mut world.hero);
    let strength = blows::strength(rules, plan, cx.origin.tier_in(rules), foe);
    let full = blows::damage(rules, &terms, strength, hero.armor, defence);
    let warded = world.deep.as_mut().map_or(0, |deep| deep.absorb(full));
    let damage = full - warded;
    hero.hp = (hero.hp - damage).max(plan.gentle.into());
    events.push(Event::BlowFell { defence, damage });
    // A gentle floor cannot kill and refills health anyway, so a potion would be wasted there.
    let may_drink = hero.potions > 0 && !plan.gentle && !terms.no_potions;
    if may_drink && hero.is_down_to(rules.player.danger_percent, &terms) {
        hero.potions -= 1;
        hero.heal(rules.player.potion_hp, &terms);
        events.push(Event::DrankPotion);
    }
    if hero.hp == 0 && take(&mut hero.charm) {
        hero.heal(rules.player.charm_hp, &terms);
        events.push(Event::CharmBroke);
    }
    if hero.hp == 0 {
        return Aftermath::Died(Ending::Died { by: foe.kind, defence });
    }
    Aftermath::Survived { warded: warded > 0, hurt: damage > 0 }
}

fn kill(cx: &FloorFacts, world: &mut World, mut fight: Fight, log: &mut Log) -> Next {
    let (rules, kind) = (cx.rules, fight.foe(world.cave).kind);
    let (stats, terms) = (rules.monster(kind), world.terms(rules));
    let was_locked = lock(rules, &terms, world.cave).is_some();
    log.events.push(Event::Killed(kind));
    world.hero.earn(stats.gold, &terms, &mut log.events);
    world.hero.kills += 1;
    if stats.boss && cx.is_last_floor() {
        world.cave.monsters.remove(fight.foe);
        return Next::End(Ending::Won);
    }
    // Before the foe is removed, since a rule may ask whether it was marked.
    set_off(cx, world, Some(&mut fight), log, Trigger::Kill);
    world.cave.monsters.remove(fight.foe);
    if world.hero.kills.is_multiple_of(rules.player.kills_per_level) {
        log.events.push(Event::LevelledUp);
    }
    if was_locked && lock(rules, &world.terms(rules), world.cave).is_none() {
        log.events.push(Event::StairsOpened);
    }
    leave(cx, world, log)
}

fn leave(cx: &FloorFacts, world: &mut World, log: &mut Log) -> Next {
    pick_up(cx, world, log);
    notice_stairs(&world.cave.map, world.hero.pos, &mut log.events);
    Next::Explore
}

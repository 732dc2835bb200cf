//! A player of the rules alone, who sees the cave and needs no clock. It measures their speed and
//! drives tests; balance is judged by ear.

use cavern_rules::works::Move;
use cavern_rules::{Answer, Blow, Command, Content, Mulberry32, Origin, Run, Side, Stance};

use crate::plan::Plan;
use crate::skill::Skill;

/// The next command of a run that has not ended.
pub fn next_command(
    content: &Content,
    run: &Run,
    skill: Skill,
    plan: Plan,
    luck: &mut Mulberry32,
) -> Command {
    let (parries, faces) = skill.percents();
    if run.puzzle().is_some() {
        return Command::Work(Move::Auto);
    }
    if let (Some(altar), Some(deep)) = (run.altar(), &run.deep) {
        return Command::Choose(
            cavern_rules::Altar::SIDES[plan.choose(&content.deep, &deep.relics, &altar.0, luck)],
        );
    }
    if let (Some(battle), Some(side)) = (&run.battle, run.foe_side()) {
        if run.has_foe_vanished() {
            return Command::Pulse;
        }
        if side != Side::Front && (battle.coming.is_none() || luck.percent(faces)) {
            return Command::Turn(side);
        }
        return match (battle.coming, luck.percent(parries)) {
            (None, _) if let Some(weak) = run.weak_side() => Command::Strike(weak),
            (None, _) if run.foe_stance(content) == Some(Stance::Shelled) => Command::Pulse,
            (None, _) => Command::Swing,
            (Some(Blow::Charge), true) => Command::Meet(Answer::Sidestep),
            (Some(blow), is_right) if is_right == (blow == Blow::Snare) => {
                Command::Meet(Answer::Still)
            }
            _ => Command::Meet(Answer::Parry),
        };
    }
    let has_omen = run.is_on_loose_ground() || run.is_stalked();
    if run.pulses_left(content) != Some(0) && !run.is_on_stairs() && (has_omen || luck.percent(25))
    {
        return Command::Pulse;
    }
    let prey = run.cave.loot.first().map(|loot| loot.pos).or(run
        .cave
        .monsters
        .first()
        .map(|monster| monster.pos));
    let wall = run.audible_chamber(content).or_else(|| run.audible_hollow(content));
    let way = wall.or(prey.and_then(|pos| run.bearing(pos))).or_else(|| run.guidance(content));
    way.map_or(Command::Descend, |way| Command::Step(way.side))
}

/// Plays an expert's run to its end: a classic one, or one at this tier of the Deep.
pub fn play_sighted(content: &Content, seed: u32, tier: Option<u8>) -> Run {
    let deep = tier.map(|tier| Origin::deep(content, seed, tier, usize::MAX));
    let mut run = Run::new(content, deep.unwrap_or_else(|| Origin::classic(seed, &[])));
    let mut luck = Mulberry32::for_purpose(seed, b"hand");
    // Overridden rules can make a fight that neither side wins.
    for _ in 0..100_000 {
        let command = next_command(content, &run, Skill::Expert, Plan::Synergy, &mut luck);
        if run.apply(content, command).is_err() {
            break;
        }
    }
    run
}

//! A player who sees the cave, for tests that need whole runs.

use cavern_rules::{
    Altar, Answer, Blow, Command, Content, Event, Mulberry32, Origin, Phase, Run, Side,
};

/// A classic run for every third seed, and otherwise one in the Deep with everything open.
pub fn start(content: &Content, seed: u32) -> Run {
    let origin = match seed % 3 {
        0 => Origin::classic(seed, &[]),
        _ => Origin::deep(content, seed, 1, usize::MAX),
    };
    Run::new(content, origin)
}

/// Takes the loot, kills what bars the way, and answers most blows rightly.
pub fn next_command(content: &Content, run: &Run, luck: &mut Mulberry32) -> Command {
    match (run.phase(), run.foe_side(), run.battle.as_ref().and_then(|battle| battle.coming)) {
        (Phase::Choosing, ..) => Command::Choose(luck.pick(&Altar::SIDES).unwrap()),
        (_, Some(side), _) if side != Side::Front => Command::Turn(side),
        (_, Some(_), None) if luck.percent(3) => Command::Flee,
        (_, Some(_), None) => Command::Swing,
        (_, _, Some(blow)) if blow == Blow::Snare || luck.percent(4) => {
            Command::Meet(Answer::Still)
        }
        (_, _, Some(Blow::Charge)) => Command::Meet(Answer::Sidestep),
        (_, _, Some(_)) => Command::Meet(Answer::Parry),
        _ if luck.percent(20) => Command::Pulse,
        _ => {
            let loot = run.cave.loot.first().and_then(|loot| run.bearing(loot.pos));
            let way = loot.or_else(|| run.guidance(content));
            way.map_or(Command::Descend, |way| Command::Step(way.side))
        }
    }
}

/// Plays to the end, or for as long as any sane run lasts. `watch` sees the run after each command.
pub fn play_on(content: &Content, run: &mut Run, mut watch: impl FnMut(&Run)) -> Vec<Event> {
    let (mut luck, mut events) = (Mulberry32::new(run.origin.seed), Vec::new());
    for _ in 0..2000 {
        if run.phase() == Phase::Ended {
            break;
        }
        let command = next_command(content, run, &mut luck);
        events.extend(run.apply(content, command).unwrap_or_default());
        watch(run);
    }
    events
}

/// The run as plain serde gives it back, before it is checked.
pub fn read_back(run: &Run) -> Run {
    serde_json::from_str(&serde_json::to_string(run).unwrap()).unwrap()
}

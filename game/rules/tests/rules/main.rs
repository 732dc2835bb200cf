//! The rules, tested through their public items.

mod battle;
mod data;
mod deep;
mod generation;
mod manual;
mod numbers;
mod phases;
mod player;
mod rooms;
mod versions;

use cavern_rules::{Command, Content, Event, Kind, Run, Side};

fn play(content: &Content, run: &mut Run, commands: &[Command]) -> Vec<Event> {
    let apply = |command: &Command| {
        run.apply(content, *command).unwrap_or_else(|why| panic!("{command:?}: {why:?}"))
    };
    commands.iter().flat_map(apply).collect()
}

/// An unarmed player on a floor that can kill, at the start of a fight.
fn duel(content: &Content, kind: Kind) -> Run {
    let mut run = Run::practice(content, kind, 1);
    run.weapon = 0;
    play(content, &mut run, &[Command::Step(Side::Front)]);
    run
}

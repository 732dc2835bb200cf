//! The rules, tested through their public items.

mod battle;
mod camp;
mod data;
mod deep;
mod generation;
mod keepers;
mod manual;
mod numbers;
mod phases;
mod player;
mod rooms;
mod secrets;
mod valley;
mod versions;
mod works;

use cavern_rules::{Command, Content, Event, Kind, Origin, Run, Side};
use serde_json::{Value, json};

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

/// A run in the Deep on these rows, which hide `secrets` and nothing else. The player stands at `@`
/// and faces east, and each of `monsters` has 50 health.
fn staged(content: &Content, rows: &[&str], secrets: Value, monsters: &[Value]) -> Run {
    let run = Run::new(content, Origin::deep(content, 1, 1, usize::MAX));
    let y = rows.iter().position(|row| row.contains('@')).unwrap();
    let pos = json!([rows[y].find('@').unwrap(), y]);
    let mut map: Vec<String> = rows.iter().map(|row| row.replace('@', ".")).collect();
    map.resize(rows[0].len(), "#".repeat(rows[0].len()));
    let complete = |given: &Value| {
        let mut monster = json!({ "hp": 50, "maxHp": 50, "asleep": false, "marked": false });
        monster.as_object_mut().unwrap().extend(given.as_object().unwrap().clone());
        monster
    };
    let monsters: Vec<Value> = monsters.iter().map(complete).collect();
    let mut run = serde_json::to_value(run).unwrap();
    run["cave"] =
        json!({ "map": map, "start": pos, "monsters": monsters, "loot": [], "secrets": secrets });
    (run["pos"], run["face"], run["walked"]) = (pos.clone(), json!("E"), json!([pos]));
    run["deep"]["happening"] = json!({ "calm": { "steps": 999 } });
    serde_json::from_value(run).unwrap()
}

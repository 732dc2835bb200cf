use cavern_rules::Command::*;
use cavern_rules::{Answer, Content, Kind, Phase, Refusal, Side};

use crate::duel;
use crate::player::{play_on, start};

#[test]
fn each_phase_takes_only_its_commands_and_a_refusal_changes_nothing() {
    use Phase::*;
    let content = Content::builtin();
    let commands: [(_, &[Phase]); 9] = [
        (Pulse, &[Exploring, Fighting]),
        (Step(Side::Left), &[Exploring]),
        (Descend, &[Exploring]),
        (Turn(Side::Left), &[Exploring, Fighting]),
        (Swing, &[Fighting]),
        (Flee, &[Fighting]),
        (Meet(Answer::Early), &[Fighting]),
        (Resume, &[Fighting]),
        (Choose(Side::Left), &[Choosing]),
    ];
    let mut taken = Vec::new();
    for seed in 0..12 {
        play_on(&content, &mut start(&content, seed), |run| {
            for (command, phases) in commands {
                let mut tried = run.clone();
                match tried.apply(&content, command) {
                    Ok(_) => assert!(phases.contains(&run.phase()), "{command:?}"),
                    Err(_) => assert_eq!(tried, *run, "{command:?}"),
                }
                if tried != *run && !taken.contains(&(command, run.phase())) {
                    taken.push((command, run.phase()));
                }
            }
        });
    }
    assert_eq!(taken.len(), commands.iter().map(|(_, phases)| phases.len()).sum::<usize>());
}

#[test]
fn a_battle_whose_foe_was_taken_away_refuses_commands_until_it_is_checked() {
    let content = Content::builtin();
    let mut run = duel(&content, Kind::Rat);
    run.cave.monsters.clear();
    assert_eq!(run.apply(&content, Swing), Err(Refusal::NotNow));
    assert_eq!(run.checked(&content).unwrap().phase(), Phase::Exploring);
}

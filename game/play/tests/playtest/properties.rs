//! What holds whatever the player does.

use std::collections::HashMap;

use cavern_bots::{Plan, Skill, next_command};
use cavern_play::*;
use cavern_rules::{Mulberry32, Origin, Run};
use cues::Sfx;

use crate::monkey::{Monkey, Poke};
use crate::sitting::*;

fn is_just_after_an_ending(sitting: &Sitting, time: Millis) -> bool {
    let settled = sitting.log.iter().rfind(|timed| matches!(timed.output, Output::Replay(_)));
    settled.is_some_and(|timed| time < timed.t + 800)
}

fn every_input_is_answered(monkey: &mut Monkey, pokes: usize, seed: u32) {
    for _ in 0..pokes {
        let Poke { input, began, answer } = monkey.poke();
        let sitting = &monkey.sitting;
        if answer.iter().all(|name| name.starts_with('\'')) {
            assert!(
                is_just_after_an_ending(sitting, began),
                "seed {seed}: {input:?} got {answer:?} in {:?}",
                sitting.state().screen
            );
        }
    }
}

/// The sounds that a player has to tell apart: the echo, the wind-ups and the blows. This list is
/// the test's own, so that a cue which loses its layer in the content is caught.
fn needs_to_be_clear(cue: Sfx) -> bool {
    let id = cue.id();
    ["echo_", "mat_", "side_", "tel_", "atk_"].iter().any(|family| id.starts_with(family))
        || ["pulse", "parry", "hurt", "enemy_die", "dodge", "riposte", "shock"].contains(&id)
}

#[test]
fn the_foreground_is_the_echo_the_wind_ups_and_the_blows() {
    for cue in Sfx::ALL {
        assert_eq!(is_foreground(*cue), needs_to_be_clear(*cue), "{}", cue.id());
    }
}

#[test]
fn a_third_foreground_sound_fades_the_oldest() {
    let mut sitting = Sitting::exploring(corridor(">.#####", 1));
    sitting.send(Gesture::Tap);
    sitting.wait(3000);
    let mut cues = HashMap::new();
    let mut faded = Vec::new();
    for timed in &sitting.log {
        match timed.output {
            Output::Sfx { id, cue, .. } => drop(cues.insert(id, cue)),
            Output::Fade(id) => faded.push((cues[&id], timed.t)),
            _ => {}
        }
    }
    // The left wall joins the stone, and the right wall would be the third.
    assert_eq!(faded, [(Sfx::MatStone, sitting.time_of("side_wall_r"))]);
}

fn sounds_keep_their_limits(log: &[Timed], seed: u32) {
    let (mut foreground, mut voice, mut before) = (Vec::new(), None, 0);
    for Timed { t, output } in log {
        assert!(std::mem::replace(&mut before, *t) <= *t, "seed {seed}: time ran backward at {t}");
        foreground.retain(|(_, end)| end > t);
        match output {
            Output::Sfx { id, cue, rate, .. } if needs_to_be_clear(*cue) => {
                foreground.push((*id, t + (300.0 / rate) as Millis))
            }
            Output::Fade(faded) => foreground.retain(|(id, _)| id != faded),
            Output::Speak(line) => assert_eq!(voice.replace(*line), None, "seed {seed} at {t}"),
            Output::Spoken(line) => assert_eq!(voice.take(), Some(*line), "seed {seed} at {t}"),
            Output::Hush => assert!(voice.take().is_some(), "seed {seed} at {t}"),
            _ => {}
        }
        assert!(foreground.len() <= 2, "seed {seed} at {t}");
    }
}

/// Escape and plain gestures lead from anywhere to a cave in which a tap does something.
fn the_player_can_get_back_to_the_cave(sitting: &mut Sitting, seed: u32) {
    for gesture in [Gesture::Left, Gesture::Tap].repeat(20) {
        match sitting.state().screen {
            ScreenName::Explore | ScreenName::Battle | ScreenName::Drill => return,
            ScreenName::Menu => sitting.key(Key::Escape),
            ScreenName::Work => sitting.send(Gesture::Down),
            _ => sitting.send(gesture),
        };
        sitting.wait(1000);
    }
    panic!("seed {seed}: stuck in {:?}", sitting.state().screen);
}

#[test]
fn a_million_random_inputs_are_all_answered_within_the_limits_of_the_mix() {
    for seed in 0..500 {
        let mut monkey = Monkey::new(seed);
        for _ in 0..10 {
            every_input_is_answered(&mut monkey, 200, seed);
            let save = monkey.sitting.play.save();
            assert_eq!(
                Save::parse(save.to_json().as_bytes(), &Content::builtin()).map(|read| read.run),
                Ok(save.run),
                "seed {seed}"
            );
            the_player_can_get_back_to_the_cave(&mut monkey.sitting, seed);
        }
        sounds_keep_their_limits(&monkey.sitting.log, seed);
    }
}

#[test]
fn random_use_of_a_page_is_answered_within_the_limits_of_the_mix() {
    for seed in 0..60 {
        let mut monkey = Monkey::visiting(seed);
        for _ in 0..200 {
            every_input_is_answered(&mut monkey, seed as usize % 8, seed);
            let (answer, sitting) = (monkey.use_the_page(), &monkey.sitting);
            let has_effect = answer.len() > answer.words().len();
            assert!(has_effect || is_just_after_an_ending(sitting, sitting.now), "seed {seed}");
        }
        the_player_can_get_back_to_the_cave(&mut monkey.sitting, seed);
        sounds_keep_their_limits(&monkey.sitting.log, seed);
    }
}

#[test]
fn saving_and_loading_at_every_step_changes_nothing() {
    let content = Content::builtin();
    for seed in 0..8 {
        let origin = if seed < 3 {
            Origin::classic(seed, &[])
        } else {
            Origin::deep(&content, seed, 1, usize::MAX)
        };
        let (mut straight, mut luck) = (Run::new(&content, origin), Mulberry32::new(seed));
        let mut save = veteran(1);
        save.run = Some(straight.clone());
        while straight.ending.is_none() {
            save = Save::parse(save.to_json().as_bytes(), &content).unwrap();
            let (reloaded, command) = (
                save.run.as_mut().unwrap(),
                next_command(&content, &straight, Skill::Expert, Plan::Synergy, &mut luck),
            );
            assert_eq!(reloaded.apply(&content, command), straight.apply(&content, command));
            assert_eq!(*reloaded, straight);
        }
    }
}

#[test]
fn quitting_and_coming_back_finds_the_run_that_was_left() {
    for seed in 0..30 {
        let mut monkey = Monkey::new(seed);
        for _ in 0..40 {
            (0..10).for_each(|_| drop(monkey.poke()));
            let left = monkey.sitting.state();
            let is_practice = left.map.as_ref().is_some_and(|rows| rows.len() == 3);
            if is_practice
                || matches!(left.screen, ScreenName::Title | ScreenName::Menu | ScreenName::Settle)
            {
                continue;
            }
            let json = monkey.sitting.play.save().to_json();
            let mut back =
                Sitting::with_save(Save::parse(json.as_bytes(), &Content::builtin()).unwrap());
            back.send(Gesture::Tap);
            let facts = |state: State| {
                (
                    state.floor,
                    state.pos,
                    state.face,
                    state.hp,
                    state.gold,
                    state.map,
                    state.monsters,
                    state.foe,
                    state.relics,
                )
            };
            // A blow that was coming is wound up afresh, and `Wait` is also the moment after one.
            let turns: &[_] = match left.turn {
                Some(Turn::Windup) => &[Some(Turn::Wait)],
                Some(Turn::Wait) => &[Some(Turn::Wait), Some(Turn::Player)],
                turn => &[turn],
            };
            assert!(turns.contains(&back.state().turn), "seed {seed}");
            assert_eq!(back.play.save().run, monkey.sitting.play.save().run, "seed {seed}");
            assert_eq!(facts(back.state()), facts(left), "seed {seed}");
        }
    }
}

#[test]
fn every_change_to_the_run_asks_for_a_save() {
    for seed in 0..20 {
        let mut monkey = Monkey::new(seed);
        for _ in 0..300 {
            let (before, mark) = (monkey.sitting.play.save(), monkey.sitting.log.len());
            monkey.poke();
            let after = monkey.sitting.play.save();
            let is_saved =
                monkey.sitting.log[mark..].iter().any(|timed| timed.output == Output::Save);
            assert!(
                is_saved || (before.run, before.meta.gold) == (after.run, after.meta.gold),
                "seed {seed}"
            );
        }
    }
}

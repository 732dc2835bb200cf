//! Monsters' calls, which tell one from another.

use cavern_bots::{Bot, Skill};
use cavern_play::Gesture::*;
use cavern_play::*;
use cavern_rules::{Kind, Run};
use cues::Sfx;

use crate::deep::deep_run;
use crate::sitting::*;

/// Each call's time, cue, side, gain and rate.
fn calls(log: &[Timed]) -> Vec<(Millis, Sfx, Side, f32, f32)> {
    let call = |timed: &Timed| match timed.output {
        Output::SfxFrom { cue, side, gain, rate, .. } => Some((timed.t, cue, side, gain, rate)),
        _ => None,
    };
    log.iter().filter_map(call).collect()
}

/// Rats at these places in a corridor, and the player at 3.
fn among_rats(places: &[i32]) -> Run {
    let mut run = corridor(".........", 3);
    for x in places {
        let mut rat = duel(Kind::Rat).cave.monsters.remove(0);
        (rat.pos, rat.hp) = (Pos::new(*x, 0), 1);
        run.cave.monsters.push(rat);
    }
    run
}

#[test]
fn a_call_follows_each_footstep_at_its_own_pitch_with_one_ear_too() {
    for mono in [false, true] {
        let (mut run, mut settings) = (among_rats(&[4, 1, 6, 8]), Settings::default());
        (run.face, run.cave.monsters[2].asleep, settings.mono) = (Dir::N, true, mono);
        let sitting = Sitting::resuming(run, settings);
        let first_round = [
            (470, Sfx::CallRat, Side::Right, 1.0, 1.0),
            (820, Sfx::CallRat, Side::Left, 0.88, 1.19),
            (1170, Sfx::CallRat, Side::Right, 0.76, 0.84),
        ];
        let heard = calls(&sitting.log);
        // The third is asleep. The round is no longer for the calls.
        assert_eq!(heard[..3], first_round);
        assert_eq!(heard[3].0, 4 * 350 + 1200 + 120);
    }
}

#[test]
fn a_monster_keeps_its_pitch_in_its_fight_and_when_another_has_died() {
    let mut sitting = Sitting::exploring(among_rats(&[1, 4, 6]));
    sitting.log.clear();
    sitting.ask(Up);
    let met = sitting.time_of("state_battle");
    assert_eq!(calls(&sitting.log), [(met + 120, Sfx::CallRat, Side::Front, 1.0, 1.19)]);
    assert_eq!(sitting.time_of("'btl_start_rat'"), met + 320);
    sitting.send(Tap);
    sitting.log.clear();
    sitting.wait(2000);
    let heard = Vec::from_iter(calls(&sitting.log).iter().map(|call| (call.2, call.4)));
    assert_eq!(heard, [(Side::Front, 0.84), (Side::Behind, 1.0)]);
}

#[test]
fn a_foe_calls_from_where_it_has_circled_to() {
    let mut sitting = Sitting::fighting(Kind::Circler);
    sitting.send(Tap);
    sitting.until_turn(Turn::Windup);
    let (_, cue, side, ..) = calls(&sitting.log).pop().unwrap();
    assert!(cue == Sfx::CallCircler && Some(side) == sitting.state().foe && side != Side::Front);
}

/// The pitch of each call in the round that follows closing the menu.
fn round_after_a_pause(mut sitting: Sitting) -> Vec<(Sfx, Side, f32)> {
    sitting.key(Key::Escape);
    sitting.key(Key::Escape);
    let from = sitting.now;
    sitting.wait(1190);
    let round = calls(&sitting.log).into_iter().filter(|call| call.0 > from + 100);
    round.map(|(_, cue, side, _, rate)| (cue, side, rate)).collect()
}

#[test]
fn hunters_keep_their_pitch_after_a_resume() {
    let mut survivors = 0;
    for (seed, kills) in (0..40).flat_map(|seed| [(seed, 1), (seed, 2), (seed, 5)]) {
        let mut save = veteran(1);
        save.run = Some(deep_run(seed));
        let (mut sitting, mut bot) = (Sitting::with_save(save), Bot::new(Skill::Expert, seed));
        let mut told = 0;
        while !bot.finished() && sitting.count("enemy_die") < kills {
            sitting.log[told..].iter().for_each(|timed| bot.hear(timed));
            told = sitting.log.len();
            drop(match bot.act(sitting.now) {
                Some(gesture) => sitting.send(gesture),
                None => sitting.wait(200),
            });
        }
        if sitting.state().screen != ScreenName::Explore {
            continue;
        }
        sitting.wait(3000);
        let save = Save::parse(sitting.play.save().to_json().as_bytes(), &Content::builtin());
        let mut resumed = Sitting::with_save(save.unwrap());
        resumed.send(Tap);
        resumed.wait(3000);
        let round = round_after_a_pause(sitting);
        assert_eq!(round_after_a_pause(resumed), round, "seed {seed}");
        survivors += round.iter().filter(|call| call.0 == Sfx::CallHound && call.2 != 1.0).count();
    }
    assert!(survivors > 0);
}

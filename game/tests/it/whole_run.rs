//! A whole run through `headless`: its outcome, its mix and its replay.

use cavern_bots::{Bot, Skill};
use cavern_play::{Millis, Output, SoundId, Timed};
use cues::{Line, Sfx};
use ebur128::{EbuR128, Mode};
use serde_json::Value;

use crate::support::{Home, Script, assert_has};

const SEED: u32 = 42;
const LONGEST: Millis = 60 * 60 * 1000;

/// Plays to the last word. The bot is told only the sounds, and when speech stops.
fn play_by_ear(game: &mut Script) {
    let mut bot = Bot::new(Skill::Expert, SEED);
    let (mut now, mut told, mut speaking) = (0, 0, None);
    while !bot.finished() {
        assert!(now < LONGEST, "the bot is lost: {}", game.state());
        let command = match bot.act(now) {
            Some(gesture) => format!("{gesture:?}"),
            None => format!("wait {}", bot.wake().saturating_sub(now).clamp(1, 100)),
        };
        now = game.send(&command)["t"].as_u64().unwrap();
        for timed in game.sounds[told..].iter().filter_map(heard) {
            if let Output::Speak(line) = timed.output {
                speaking = Some(line);
            }
            bot.hear(&timed);
        }
        told = game.sounds.len();
        if let Some(line) = speaking.take_if(|_| game.state()["speaking"] == false) {
            bot.hear(&Timed { t: now, output: Output::Spoken(line) });
        }
    }
}

fn heard(sound: &Value) -> Option<Timed> {
    let (cue, gain) = (sound["cue"].as_str()?, sound["gain"].as_f64()? as f32);
    let output = match sound["kind"].as_str()? {
        "sfx" => Output::Sfx { id: SoundId(0), cue: Sfx::from_id(cue)?, gain, rate: 1.0 },
        "voice" => Output::Speak(Line::from_id(cue)?),
        _ => return None,
    };
    Some(Timed { t: sound["t"].as_u64()?, output })
}

/// Integrated loudness and true peak, read a piece at a time.
fn measure(home: &Home, name: &str) -> (f64, f64) {
    let mut meter = EbuR128::new(2, 48_000, Mode::I | Mode::TRUE_PEAK).unwrap();
    let mut samples = hound::WavReader::open(home.path(name)).unwrap().into_samples::<i16>();
    while samples.len() > 0 {
        let piece: Vec<i16> = samples.by_ref().take(96_000).map(Result::unwrap).collect();
        meter.add_frames_i16(&piece).unwrap();
    }
    let peak = meter.true_peak(0).unwrap().max(meter.true_peak(1).unwrap());
    (meter.loudness_global().unwrap(), cavern_audio::gain_to_db(peak))
}

#[test]
fn a_bot_wins_and_the_mix_keeps_its_level_and_never_clips() {
    let home = Home::new();
    let mut game = home.headless(&["--seed", &SEED.to_string(), "--wav", "run.wav"]);
    play_by_ear(&mut game);
    assert_eq!(game.times("settle_win").len(), 1);
    assert_eq!(game.quit(), "");
    assert_eq!(home.json("data/save.json")["meta"]["wins"], 1);
    let (lufs, true_peak) = measure(&home, "run.wav");
    println!("{lufs:.1} LUFS, {true_peak:.2} dBTP");
    assert!((lufs + 21.0).abs() <= 3.0 && true_peak < -1.0);
    let checked = home.run(&["replay", "--check", "data/replays/0001-seed-42.json"]);
    assert_has(&checked, "classic run, seed 42: won");
}

#[test]
fn a_run_in_the_deep_is_stored_and_plays_back_alike_in_any_voice() {
    const REPLAY: &str = "data/replays/0001-seed-42.json";
    let home = Home::new();
    // A frail player keeps the run short.
    home.write("frail.yaml", "player: { max_hp: 2, parry_percent: 100 }");
    let flags = ["--seed", "42", "--skip-tutorial", "--tier", "10", "--rules", "frail.yaml"];
    let mut game = home.headless(&flags);
    play_by_ear(&mut game);
    game.quit();

    let replay = ["replay", REPLAY, "--rules", "frail.yaml"];
    assert_has(&home.run(&[&replay[..], &["--check"]].concat()), "deep run, seed 42: killed by");
    let lines = |voice| {
        let flags = ["--wav", "replay.wav", "--locale", "en", "--voice", voice];
        let said = home.run(&[&replay[..], &flags].concat());
        said.lines().map(|line| line[12..].to_owned()).collect::<Vec<_>>()
    };
    let (female, male) = (lines("female"), lines("male"));
    assert!(female.len() > 2 && female == male, "{female:?}\n{male:?}");
    assert!(home.wav("replay.wav").sample_peak() > 0.1);

    assert_has(&home.refusal(&["replay", REPLAY]), "another `--rules` file");
    home.write("cut.json", &home.read(REPLAY)[..40]);
    assert_has(&home.refusal(&["replay", "cut.json"]), "cut.json: it is not a whole replay");
}

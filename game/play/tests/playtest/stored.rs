//! Saves, settings and replays. The files in `tests/stored` were written by a release, and must
//! open in every later one: never regenerate them.

use cavern_play::*;
use cavern_rules::{Legacy, Mulberry32};

use crate::sitting::*;

const CLASSIC: &str = include_str!("../stored/save-1-classic.json");
const DEEP: &str = include_str!("../stored/save-1-deep.json");
const TUTORIAL: &str = include_str!("../stored/save-1-tutorial.json");
/// Its run has only a seed, a floor, a place, a facing and health.
const BRIEF: &str = include_str!("../stored/save-1-brief.json");

fn open(json: &str) -> Result<Save, StoredError> {
    Save::parse(json.as_bytes(), &Content::builtin())
}

/// Whether everything in `old` is still in `new`.
fn keeps(old: &serde_json::Value, new: &serde_json::Value) -> bool {
    match old.as_object() {
        Some(fields) => {
            fields.iter().all(|(key, value)| key == "checksum" || keeps(value, &new[key]))
        }
        None => old == new,
    }
}

fn is_whole(old: &str, new: &str) -> bool {
    keeps(&serde_json::from_str(old).unwrap(), &serde_json::from_str(new).unwrap())
}

#[test]
fn version_1_saves_open_whole_and_play_on() {
    for (json, screen) in
        [(CLASSIC, ScreenName::Battle), (DEEP, ScreenName::Descend), (TUTORIAL, ScreenName::Drill)]
    {
        let mut sitting = Sitting::with_save(open(json).unwrap());
        assert!(is_whole(json, &sitting.play.save().to_json()));
        sitting.send(Gesture::Tap);
        assert_eq!(sitting.state().screen, screen);
    }
}

#[test]
fn a_save_and_a_replay_of_version_2_of_the_rules_open_whole() {
    let json = include_str!("../stored/save-2-deep.json");
    let save = open(json).unwrap();
    assert!(is_whole(json, &save.to_json()));
    assert!(save.run.unwrap().weak_side().is_some());
    let replay = Replay::parse(include_bytes!("../stored/replay-2-deep.json")).unwrap();
    let run = replay.verify(Content::builtin()).unwrap().run;
    assert_eq!((run.rules_version(), run.ending), (2, Some(cavern_rules::Ending::Won)));
}

#[test]
fn a_save_and_a_replay_of_version_3_of_the_rules_open_whole() {
    let json = include_str!("../stored/save-3-deep.json");
    let save = open(json).unwrap();
    assert!(is_whole(json, &save.to_json()));
    assert!(
        [Work::Loom, Work::Workshop].iter().all(|it| save.meta.valley.camp.puzzle(*it).is_some())
    );
    let mut sitting = Sitting::with_save(save);
    sitting.send(Gesture::Tap);
    assert!(sitting.work().name == Work::Contour && sitting.work().score > 0);
    let replay = Replay::parse(include_bytes!("../stored/replay-3-deep.json")).unwrap();
    let run = replay.verify(Content::builtin()).unwrap().run;
    assert_eq!((run.rules_version(), run.ending), (3, Some(cavern_rules::Ending::Won)));

    let mut performance = Sitting::new(Setup { replay: Some(replay), ..Setup::default() });
    performance.wait(3_600_000);
    for sound in ["stone_plain", "sigil_chime", "gate_hum", "ink_carve", "victory"] {
        assert!(performance.count(sound) > 0, "{sound}");
    }
}

#[test]
fn a_tutorial_left_under_version_1_can_be_finished() {
    let mut sitting = Sitting::with_save(open(TUTORIAL).unwrap());
    assert!(!sitting.hand_to_bot(cavern_bots::Skill::Expert, 1).is_lost);
    assert_eq!(sitting.count("'tut_done'"), 1);
}

#[test]
fn version_1_settings_open_whole() {
    let json = include_str!("../stored/settings-1.json");
    let settings = Settings::parse(json.as_bytes()).unwrap();
    assert!(is_whole(json, &settings.to_json()));
    assert_eq!((settings.speech_rate, settings.keys.action(Key::J)), (150, Some(Action::Hold)));
}

#[test]
fn version_1_replays_play_out_as_recorded() {
    for json in [
        include_str!("../stored/replay-1-classic.json"),
        include_str!("../stored/replay-1-deep.json"),
    ] {
        let summary = Replay::parse(json.as_bytes()).unwrap().verify(Content::builtin()).unwrap();
        assert_eq!(summary.run.ending, Some(cavern_rules::Ending::Won));
    }
}

#[test]
fn a_version_1_replay_in_which_resuming_called_a_blow_off_still_plays() {
    let replay = Replay::parse(include_bytes!("../stored/replay-1-resumed.json")).unwrap();
    let run = replay.verify(Content::builtin()).unwrap().run;
    assert_eq!((run.kills, run.blows), (1, 0));
}

#[test]
fn a_version_1_save_made_before_a_blow_gets_that_blow() {
    let mut sitting = Sitting::with_save(open(CLASSIC).unwrap());
    let before = sitting.run().blows;
    sitting.send(Gesture::Tap);
    sitting.until_turn(Turn::Player);
    assert_eq!(sitting.run().blows, before + 1);
    assert!(sitting.run().replay().unwrap().verify(Content::builtin()).is_ok());
}

#[test]
fn a_brief_save_loads_with_its_summary() {
    let sitting = Sitting::with_save(open(BRIEF).unwrap());
    let (state, json) = (sitting.state(), sitting.play.save().to_json());
    assert_eq!(
        (state.floor, state.hp, state.face, state.gold),
        (Some(3), Some(11), Some(Dir::E), 268)
    );
    assert_eq!(state.unlocks, [Legacy::Potion, Legacy::Vigor]);
    assert!(json.contains("第3层 · 伤势不轻 · 金币268 · 遗产2/5"));
    let in_the_rock = open(&BRIEF.replace("[5, 2]", "[-9, 99]")).unwrap().run.unwrap();
    assert!(in_the_rock.cave.is_free(in_the_rock.pos));
}

#[test]
fn a_save_as_notepad_writes_it_still_opens() {
    let windows = format!("\u{feff}{}", CLASSIC.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(open(&windows), Ok(open(CLASSIC).unwrap()));
    assert_eq!(Save::parse(&utf16, &Content::builtin()), open(CLASSIC));
}

#[test]
fn a_damaged_save_is_refused_and_a_newer_one_is_known_for_what_it_is() {
    let (whole, mut luck) = (open(DEEP).unwrap(), Mulberry32::new(1));
    for _ in 0..1000 {
        let mut bytes = DEEP.as_bytes().to_vec();
        let place = luck.below(bytes.len() as u32 - 2) as usize;
        assert!(Save::parse(&bytes[..place], &Content::builtin()).is_err());
        bytes[place] ^= 1 << luck.below(8);
        // A flip in the checksum's own name leaves the data whole.
        assert!(
            Save::parse(&bytes, &Content::builtin()).ok().is_none_or(|save| save == whole),
            "byte {place}"
        );
    }
    assert_eq!(open(&CLASSIC.replace("\"schema\": 1", "\"schema\": 2")), Err(StoredError::Newer));
}

#[test]
fn mistakes_keep_their_names_in_the_save() {
    use Gesture::*;
    let corrected = |sitting: &Sitting| {
        serde_json::from_str::<serde_json::Value>(&sitting.play.save().to_json()).unwrap()["corrected"]
            .to_string()
    };
    let mut pupil = Sitting::new(Setup::default());
    pupil.listen();
    pupil.ask(Up);
    assert_eq!(corrected(&pupil), r#"["title_swipe"]"#);
    for gesture in [Tap, Down, Tap] {
        pupil.ask(gesture);
    }
    pupil.input(Input::Pad(Action::TurnLeft));
    assert_eq!(corrected(&pupil), r#"["pulse_down","pulseagain_turnleft"]"#);

    let mut walker = Sitting::exploring(corridor(".######", 0));
    for gesture in [Up, Hold, Down, Left, Right] {
        walker.ask(gesture);
    }
    assert_eq!(corrected(&walker), r#"["wall_behind","wall_front","wall_left","wall_right"]"#);
}

#[test]
fn a_save_that_names_its_rules_opens_only_under_them() {
    let next = Content::with_overrides("{ version: 4, player: { max_hp: 33 } }").unwrap();
    let json = include_str!("../stored/save-2-trial-rules.json");
    let save = open(json).unwrap();
    assert!(is_whole(json, &save.to_json()));
    assert_eq!(save.run.map(|run| (run.rules_version(), run.hp)), Some((2, 33)));
    let mut later = veteran(1);
    later.run = Some(cavern_rules::Run::new(&next, cavern_rules::Origin::classic(1, &[])));
    assert_eq!(Save::parse(later.to_json().as_bytes(), &next).as_ref(), Ok(&later));
    assert_eq!(open(&later.to_json()), Err(StoredError::Newer));
    let brief = BRIEF.replace("\"seed\"", "\"rules\": 2, \"seed\"");
    assert!(matches!(Save::parse(brief.as_bytes(), &next), Err(StoredError::Damaged(_))));
}

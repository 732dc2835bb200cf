use std::collections::BTreeSet;

use cavern_bots::Skill;
use cavern_play::Gesture::*;
use cavern_play::*;
use cavern_rules::{CaveEvent, Covenant, Event, Happening, Item, Kind, Loot, Origin, Run};
use cues::Line;

use crate::sitting::*;

pub fn deep_run(seed: u32) -> Run {
    let content = Content::builtin();
    Run::new(&content, Origin::deep(&content, seed, 1, usize::MAX))
}

#[test]
fn a_first_run_opens_the_deep() {
    let mut run = duel(Kind::King);
    run.cave.monsters[0].hp = 1;
    let mut sitting = Sitting::exploring(run);
    let heard = sitting.ask(Tap);
    assert!(heard.words()[0] == "settle_win" && heard.has("'deep_open'"));
    sitting.send(Down);
    assert_eq!(sitting.choose(&[Line::DeepMode]).words(), ["deep_title"]);
    sitting.send(Down);
    assert_eq!(
        sitting.ask(Tap).words()[1..],
        [
            "deep_title",
            "deep_tier",
            "num_1",
            "sys_start",
            "deep_next_run",
            "valley_next",
            "work_conduits",
            "valley_runs",
            "num_1",
            "menu_touch"
        ]
    );
    sitting.send(Tap);
    assert_eq!(sitting.state().mode, Some(Mode::Deep));
}

#[test]
fn at_the_altars_a_swipe_names_a_hold_describes_and_a_tap_takes() {
    let mut run = deep_run(3);
    run.cave.monsters.clear();
    run.pos = run.cave.map.stairs().unwrap();
    let mut sitting = Sitting::exploring(run);
    assert_eq!(sitting.ask(Tap).words(), ["offer_intro", "offer_help", "offer_decline"]);
    assert_eq!(sitting.ask(Tap), ["invalid", "'offer_listen'"]);
    let names = [Left, Up, Right].map(|gesture| sitting.ask(gesture).words().join(" "));
    assert_eq!(names.iter().filter(|name| name.starts_with("offer_gamble")).count(), 1);
    let safe = names.iter().position(|name| name.starts_with("relic_")).unwrap();
    let relic = &names[safe]["relic_".len()..];
    sitting.send([Left, Up, Right][safe]);
    assert_eq!(
        sitting.ask(Hold).words()[..2],
        [format!("relic_{relic}"), format!("about_{relic}")]
    );
    sitting.send(Tap);
    assert_eq!(
        (sitting.state().relics, sitting.state().floor),
        (Some(vec![relic.to_owned()]), Some(2))
    );
}

#[test]
fn one_down_swipe_too_many_on_leaving_the_menu_declines_nothing() {
    let mut sitting = crate::advice::altar("potion".into(), &[], &[]);
    sitting.ask(TwoFingers);
    sitting.send(Down);
    sitting.wait(300);
    assert_eq!((sitting.send(Down), sitting.state().floor), (vec!["busy".to_owned()], Some(1)));
}

#[test]
fn a_down_swipe_declines_all_three_altars() {
    let mut sitting = crate::advice::altar("potion".into(), &[], &[]);
    assert_eq!(sitting.ask(Down).words()[0], "offer_declined");
    assert_eq!((sitting.state().floor, sitting.state().gold), (Some(2), 15));
}

/// A player who is killed at once, `runs` times, and what each death opened.
pub fn dying_again_and_again(runs: usize) -> (Save, Vec<Vec<String>>) {
    let mut save = veteran(0);
    let die = |_| {
        save.run = Some(duel(Kind::Spider));
        save.run.as_mut().unwrap().hp = 1;
        let mut sitting = Sitting::with_save(save.clone());
        sitting.ask(Tap);
        let heard = sitting.ask(Down);
        save = sitting.play.save();
        heard
    };
    let heard = (0..runs).map(die).collect();
    (save, heard)
}

#[test]
fn each_of_the_first_twelve_runs_opens_something_however_it_goes() {
    let (save, deaths) = dying_again_and_again(13);
    let news = |heard: &Vec<String>| {
        ["deep_open", "kit_open", "deep_unlocked"]
            .into_iter()
            .find(|line| heard.words().contains(line))
    };
    let (deep, kit, more) = (Some("deep_open"), Some("kit_open"), Some("deep_unlocked"));
    assert_eq!(
        Vec::from_iter(deaths.iter().map(news)),
        [deep, kit, more, more, kit, more, more, kit, more, more, more, more, None]
    );
    let mut sitting = Sitting::new(Setup { save, mode: Some(Mode::Deep), ..Setup::default() });
    sitting.send(Down);
    sitting.choose(&[Line::KitTitle, Line::KitFencer]);
    assert!(sitting.ask(Down).has("'kit_fencer'"));
    sitting.send(Tap);
    let origin = sitting.run().origin;
    assert_eq!((origin.unlocked, origin.kit), (8, Some(cavern_rules::Kit::Fencer)));
}

#[test]
fn loot_that_a_covenant_voids_is_not_called_a_gain_and_is_explained_once() {
    for (covenant, item, words) in [
        (Covenant::Thirst, Item::Potion, "deep_forsworn"),
        (Covenant::Poverty, Item::Gold(5), "deep_forsworn"),
        (Covenant::BareHands, Item::Blade, "deep_forsworn"),
        (Covenant::Thirst, Item::Blade, "get_blade"),
    ] {
        let (mut run, hall) = (deep_run(3), corridor("......>", 0));
        (run.cave, run.pos, run.face) = (hall.cave, hall.pos, hall.face);
        run.cave.loot = [1, 2, 5].map(|x| Loot { item, pos: Pos::new(x, 0) }).into();
        run.deep.as_mut().unwrap().covenants = vec![covenant];
        let mut sitting = Sitting::exploring(run);
        assert_eq!(sitting.ask(Up).words(), [words], "{covenant:?}");
        let again = [sitting.send(Up), sitting.wait(1000)].concat();
        let is_void = words == "deep_forsworn";
        assert_eq!((again.has("invalid"), again.words().is_empty()), (is_void, is_void));
    }
}

#[test]
fn no_event_promises_gold_under_the_covenant_of_poverty() {
    let content = Content::builtin();
    let foretold = |covenants: &[Covenant]| -> BTreeSet<CaveEvent> {
        let first = |seed| {
            let mut run = deep_run(seed);
            let deep = run.deep.as_mut().unwrap();
            (deep.covenants, deep.happening) = (covenants.into(), Happening::Calm { steps: 1 });
            let step = cavern_rules::Command::Step(run.guidance(&content)?.side);
            run.apply(&content, step).ok()?.into_iter().find_map(|event| match event {
                Event::Foretold(event) => Some(event),
                _ => None,
            })
        };
        (0..200).filter_map(first).collect()
    };
    let withheld = &foretold(&[]) - &foretold(&[Covenant::Poverty]);
    assert_eq!(withheld, [CaveEvent::Bounty, CaveEvent::Greed, CaveEvent::Hunt].into());
}

#[test]
fn help_tells_the_state_of_an_event() {
    let mut run = deep_run(3);
    run.deep.as_mut().unwrap().happening = Happening::Active { event: CaveEvent::Bounty, steps: 7 };
    assert!(Sitting::exploring(run).ask(Hold).words().ends_with(&[
        "event_bounty",
        "about_bounty",
        "event_steps",
        "num_7"
    ]));
}

fn deep_menu(today: u32, gold: u32) -> Sitting {
    let mut save = veteran(4);
    (save.meta.wins, save.meta.gold) = (1, gold);
    let mut sitting = Sitting::new(Setup { save, today, entropy: gold, ..Setup::default() });
    sitting.send(Down);
    sitting
}

#[test]
fn the_daily_run_is_the_same_for_everyone_and_changes_each_day() {
    let daily = |today, gold| {
        let mut sitting = deep_menu(today, gold);
        sitting.choose(&[Line::DeepDaily]);
        sitting.run()
    };
    assert_eq!(daily(20_000, 0), daily(20_000, 5000));
    assert_ne!(daily(20_000, 0).origin.seed, daily(20_001, 0).origin.seed);
}

pub fn entering_a_seed() -> Sitting {
    let mut sitting = deep_menu(0, 0);
    sitting.choose(&[Line::DeepSeedEnter, Line::Num4, Line::Num9, Line::DeepSeedErase]);
    sitting.key(Key::Digit2);
    sitting.choose(&[Line::DeepSeedStart]);
    sitting
}

#[test]
fn a_seed_can_be_picked_typed_and_spoken() {
    let mut sitting = entering_a_seed();
    assert_eq!(sitting.state().seed, Some(42));
    sitting.key(Key::Escape);
    assert_eq!(sitting.choose(&[Line::DeepSeed]).words(), ["deep_seed", "num_4", "num_2"]);
}

#[test]
fn a_run_plays_back_exactly_at_any_speech_rate() {
    for (seed, mode) in [(1, Mode::Classic), (2, Mode::Deep), (3, Mode::Deep)] {
        let mut sitting = Sitting::new(Setup {
            seed: Some(seed),
            mode: Some(mode),
            skip_tutorial: true,
            ..Setup::default()
        });
        let trial = sitting.hand_to_bot(Skill::Average, seed);
        let replay = Replay::parse(trial.replay.unwrap().to_json().as_bytes()).unwrap();
        let ended = replay.verify(Content::builtin()).unwrap().run;
        assert_eq!((ended.floor, ended.gold), (trial.floor, sitting.state().gold));

        let mut settings = Settings::default();
        settings.speech_rate = 250;
        let mut audience =
            Sitting::new(Setup { replay: Some(replay), settings, ..Setup::default() });
        audience.wait(10_000_000);
        assert_eq!((audience.state().pos, audience.state().hp), (Some(ended.pos), Some(ended.hp)));
        assert_eq!(audience.count("enemy_die"), sitting.count("enemy_die"));
        assert!(audience.log.iter().any(|timed| timed.output == Output::Quit));
        assert!(audience.log.iter().all(|timed| timed.output != Output::Save));
    }
}

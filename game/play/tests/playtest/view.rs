//! The view tells what has been heard, when it is heard, and nothing more.

use cavern_play::Gesture::*;
use cavern_play::*;
use cavern_rules::{Answer, Blow, Command, Kind, Origin, Run};
use cues::Sfx;

use crate::sitting::*;

fn run_view(sitting: &Sitting) -> RunView {
    sitting.play.view().run.unwrap()
}

#[test]
fn the_map_shows_only_what_has_been_heard() {
    let mut sitting = Sitting::exploring(corridor("......>", 0));
    sitting.send(Tap);
    let heard = sitting.play.view().run.unwrap().heard;
    let cells = [
        ([0, -1], Tile::Stone),
        ([0, 0], Tile::Floor),
        ([0, 1], Tile::Stone),
        ([1, 0], Tile::Floor),
        ([2, 0], Tile::Floor),
        ([3, 0], Tile::Floor),
    ];
    assert_eq!(heard, cells.map(|(pos, tile)| (pos.into(), tile)));
}

#[test]
fn the_view_shows_the_window_open_for_as_long_as_it_is() {
    let mut settings = Settings::default();
    settings.parry_time = ParryTime::Long;
    let mut sitting = Sitting::resuming(duel(Kind::Spider), settings);
    sitting.send(Tap);
    sitting.until_turn(Turn::Windup);
    let turns = [2399, 1].map(|span| {
        sitting.wait(span);
        sitting.play.view().run.unwrap().turn
    });
    assert_eq!(turns, [Some(Turn::Windup), Some(Turn::Wait)]);
}

#[test]
fn each_part_of_an_echo_shows_when_it_sounds_and_goes_with_the_next_step() {
    let mut sitting = Sitting::exploring(corridor(">..+...", 1));
    assert_eq!(run_view(&sitting).echo, None);
    sitting.send(Tap);
    assert_eq!(run_view(&sitting).echo.unwrap().sent_at, sitting.now);
    let shown = [499, 1, 119, 1, 229, 1].map(|span| {
        sitting.wait(span);
        let echo = run_view(&sitting).echo.unwrap();
        (echo.steps, echo.material, echo.left_open.zip(echo.right_open))
    });
    let (steps, door) = (Some(2), Some(Tile::Door));
    assert_eq!(
        shown,
        [
            (None, None, None),
            (steps, None, None),
            (steps, None, None),
            (steps, door, None),
            (steps, door, None),
            (steps, door, Some((false, false))),
        ]
    );
    sitting.send(Up);
    assert_eq!(run_view(&sitting).echo, None);
}

#[test]
fn the_part_of_an_echo_that_was_cut_off_never_shows() {
    let mut sitting = Sitting::exploring(corridor("......>", 1));
    sitting.send(Tap);
    sitting.input(Input::Pad(Action::Status));
    sitting.wait(5000);
    assert_eq!(run_view(&sitting).echo.unwrap().steps, None);
}

#[test]
fn the_parry_shows_its_cry_and_the_time_that_the_blow_and_the_settings_allow() {
    for (kind, parry_time, blow, cry, allowed) in [
        (Kind::Spider, ParryTime::Normal, Blow::Plain, Sfx::TelBug, Some(1200)),
        (Kind::Viper, ParryTime::Long, Blow::Quick, Sfx::TelQuick, Some(1400)),
        (Kind::Mantis, ParryTime::Untimed, Blow::Plain, Sfx::TelBug, None),
    ] {
        let mut settings = Settings::default();
        settings.parry_time = parry_time;
        let mut sitting = Sitting::resuming(duel(kind), settings);
        sitting.send(Tap);
        assert_eq!(run_view(&sitting).parry, None);
        sitting.until_turn(Turn::Windup);
        let (parry, now) = (run_view(&sitting).parry.unwrap(), sitting.now);
        assert_eq!(
            (parry.blow, parry.cry, parry.opened_at, parry.closes_at),
            (blow, cry, now, allowed.map(|span| now + span))
        );
        sitting.key(Key::Escape);
        assert_eq!(run_view(&sitting).parry, None, "paused");
    }
}

#[test]
fn in_a_replay_the_parry_shows_from_the_cry_until_the_blow_falls() {
    let content = Content::builtin();
    let mut run = Run::new(&content, Origin::classic(1, &[]));
    while run.battle.is_none() {
        let way = run.bearing(run.cave.monsters[0].pos).unwrap();
        run.apply(&content, Command::Step(way.side)).unwrap();
    }
    for command in [Command::Swing, Command::Meet(Answer::Parry)] {
        run.apply(&content, command).unwrap();
    }
    let mut audience = Sitting::new(Setup { replay: run.replay(), ..Setup::default() });
    let is_shown = |_| {
        audience.wait(10);
        run_view(&audience).parry.map(|_| audience.now)
    };
    let shown: Vec<Millis> = (0..3000).filter_map(is_shown).collect();
    let (cry, fall) = (audience.time_of("tel_small"), audience.time_of("parry"));
    assert_eq!(shown, (cry..fall).step_by(10).collect::<Vec<_>>());
}

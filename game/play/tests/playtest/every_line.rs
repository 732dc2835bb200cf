//! A line that nobody can hear to its end, or an effect that never plays, is a fault.

use std::sync::LazyLock;

use cavern_bots::{Habits, Heard, Plan, Skill, Survey, Venture, Works};
use cavern_play::Gesture::*;
use cavern_play::*;
use cavern_rules::{Covenant, Kind, Relic};
use cues::{Line, Sfx};

use crate::monkey::Monkey;
use crate::sitting::*;
use crate::{advice, deep, keys, links, listening, menu, touch, tutorial, valley, works};

fn record(sittings: impl IntoIterator<Item = Sitting>) -> Heard {
    let mut heard = Heard::default();
    for mut sitting in sittings {
        sitting.listen();
        sitting.log.iter().for_each(|timed| heard.note(timed));
    }
    heard
}

/// Bots, random players and rare moments. The lessons in the menu, which play every effect, are
/// left out.
static IN_PLAY: LazyLock<Heard> = LazyLock::new(|| {
    let survey = Survey {
        content: Content::builtin(),
        seeds: 0..80,
        durations: &|| Box::new(FixedDurations),
    };
    let monkeys = (0..150).map(|seed| {
        let mut monkey = Monkey::new(seed);
        for _ in 0..500 {
            monkey.poke();
            if monkey.sitting.play.view().menu.is_some_and(|menu| menu.title == Line::SetLearn) {
                break;
            }
            if seed % 3 == 0 {
                monkey.sitting.listen();
            }
        }
        monkey.sitting
    });
    let mut heard = record(
        monkeys
            .chain(rare_moments())
            .chain(moments_at_a_keyboard())
            .chain(visits())
            .chain(asking_for_more())
            .chain(listening::spoken_secrets())
            .chain([tutorial::missing_the_last_turn(), listening::pounced_on()])
            .chain(waiting_pupils())
            .chain(Key::ALL.iter().copied().map(keys::walking_with))
            .chain(counting_gold())
            .chain(works::pupils())
            .chain(works::dabblers())
            .chain(valley::rare_moments()),
    );
    heard.merge(
        survey
            .career(Mode::Classic, &[Skill::Beat(100), Skill::Novice, Skill::Novice, Skill::Expert])
            .0,
    );
    heard.merge(survey.career(Mode::Deep, &[Skill::Expert; 20]).0);
    heard.merge(survey.tally(Skill::Novice, Venture::Classic(0)).heard);
    let (venture, habits) = (Venture::Deep(1, Plan::Random), Habits::with_works(Works::Used));
    heard.merge(survey.tally_with(Skill::Expert, venture, habits).heard);
    for plan in [Plan::Random, Plan::Synergy] {
        heard.merge(survey.tally(Skill::Expert, Venture::Deep(1, plan)).heard);
    }
    heard
});

fn rare_moments() -> Vec<Sitting> {
    let deaths = [Kind::Shroom, Kind::Crab, Kind::Circler]
        .map(|kind| Sitting::dying(|run| run.cave.monsters[0].kind = kind));
    let mut sittings: Vec<Sitting> = deaths.into();
    let mut add = |mut sitting: Sitting, gestures: &[Gesture]| {
        gestures.iter().for_each(|gesture| drop([sitting.ask(*gesture), sitting.wait(1300)]));
        sittings.push(sitting);
    };
    let mut wounded = duel(Kind::Spider);
    wounded.hp = 1;
    add(Sitting::exploring(wounded), &[Down]);
    let mut sworn = deep::deep_run(1);
    sworn.deep.as_mut().unwrap().covenants = vec![Covenant::FewEchoes, Covenant::NoRetreat];
    sworn.pos = sworn.cave.map.stairs().unwrap();
    add(Sitting::exploring(sworn.clone()), &[Tap; 11]);
    let fight = duel(Kind::Spider);
    (sworn.cave, sworn.battle, sworn.pos, sworn.face) =
        (fight.cave, fight.battle, fight.pos, fight.face);
    add(Sitting::exploring(sworn), &[Down]);
    let mut blocked = corridor("......>", 0);
    blocked.cave.monsters = duel(Kind::Bat).cave.monsters;
    add(Sitting::exploring(blocked), &[Down; 9]);
    let mut waiting = veteran(0);
    waiting.run = Some(corridor("......>", 0));
    add(Sitting::with_save(waiting.clone()), &[Hold, Right]);
    let mut returning = Sitting::with_save(waiting);
    returning.key(Key::H);
    returning.listen();
    returning.key(Key::Right);
    add(returning, &[]);
    let mut settings = Settings::default();
    (settings.worn_steps, settings.spoken_echoes) = (true, true);
    let mut assisted =
        Sitting::new(Setup { settings, seed: Some(1), skip_tutorial: true, ..Setup::default() });
    assisted.hand_to_bot(Skill::Expert, 1);
    add(assisted, &[]);
    add(deep::entering_a_seed(), &[]);
    add(menu::calibrating([100; 8]), &[]);
    add(menu::calibrating([0, 80, 160, 240, 320, 400, 480, 560]), &[]);
    let mut checking = menu::paused();
    checking.choose(&[Line::SetHearing, Line::SetHeadphones]);
    checking.wait(1000);
    add(checking, &[]);
    let mut switching = menu::paused();
    switching.choose(&[Line::SetSpeech, Line::SetReader]);
    switching.input(Input::RecordedVoice);
    add(switching, &[]);
    use Notice::*;
    let notices = vec![
        SaveRestored,
        SaveLost,
        SaveNewer,
        SaveFailed,
        SecondInstance,
        KeptApart,
        SettingsReset,
        SettingsUnread,
        NoAudio,
        PadLost,
        StorageRefused,
        DownloadFailed,
        VoiceUnavailable,
        LinkCopied,
        LinkShown,
        BadLink,
        SaveImported,
        ReaderLost,
        OneChannel,
    ];
    add(Sitting::new(Setup { notices, ..Setup::default() }), &[]);
    sittings
}

fn moments_at_a_keyboard() -> Vec<Sitting> {
    let typing = |mut sitting: Sitting, keys: &[Key]| {
        keys.iter().for_each(|key| drop([sitting.key(*key), sitting.listen()]));
        sitting
    };
    let mut laden = deep::deep_run(1);
    laden.deep.as_mut().unwrap().relics = Relic::ALL[..6].to_vec();
    laden.deep.as_mut().unwrap().ward = 2;
    (laden.cave, laden.pos, laden.face) = (corridor(".>.....", 0).cave, Pos::new(0, 0), Dir::E);
    let mut third_run = veteran(2);
    third_run.run = Some(duel(Kind::Spider));
    third_run.run.as_mut().unwrap().hp = 1;
    let mut remapping = menu::paused();
    remapping.choose(&[Line::SetKeys, Line::ActHold]);
    remapping.input(Input::Key { position: None, label: None });
    remapping.listen();
    use Key::*;
    vec![
        typing(Sitting::exploring(laden), &[I, Up, Space, Left, H, Up, H, Right, H]),
        typing(Sitting::with_save(third_run), &[Space, Down, H]),
        typing(remapping, &[Space]),
    ]
}

/// Players who hold for the rest of a verdict or of an offer, or have their echoes spoken.
fn asking_for_more() -> Vec<Sitting> {
    let mut sittings = Vec::from([50, 200].map(|gold| Sitting::dying(|run| run.gold = gold)));
    sittings.push(links::just_killed());
    for (runs, gold) in [(2, 0), (20, 90), (20, 150), (20, 220), (20, 450)] {
        let mut save = veteran(runs);
        (save.meta.gold, save.run) = (gold, Some(duel(Kind::Spider)));
        save.run.as_mut().unwrap().hp = 1;
        let mut sitting = Sitting::with_save(save);
        drop([sitting.ask(Tap), sitting.ask(Down)]);
        sittings.push(sitting);
    }
    let altars = advice::offers_that_lack().map(|(sitting, _)| sitting);
    for mut sitting in altars.chain([advice::altar("potion".into(), &[], &[])]) {
        sitting.ask(Left);
        sittings.push(sitting);
    }
    sittings.iter_mut().for_each(|sitting| drop(sitting.verdict()));
    for row in ["......>", ".~....>"] {
        let mut settings = Settings::default();
        settings.spoken_echoes = true;
        let mut sitting = Sitting::resuming(corridor(row, 0), settings);
        sitting.ask(Tap);
        sittings.push(sitting);
    }
    sittings
}

/// Players who come by a link, and players who are offered one.
fn visits() -> Vec<Sitting> {
    let arriving = |device, link| {
        let save = links::with_waiting(corridor("......>", 0));
        Sitting::visiting(Setup { save, device, ..Setup::default() }, Some(link))
    };
    let mut typist = links::just_killed();
    typist.key(Key::H);
    vec![
        arriving(Device::Touch, links::seeded(7)),
        arriving(Device::Keyboard, links::daily()),
        links::just_killed(),
        typist,
    ]
}

/// Players who ask how much gold they have.
fn counting_gold() -> impl Iterator<Item = Sitting> {
    (0..20).chain((1..10).map(|digit| digit * 1111)).map(|gold| {
        let mut save = veteran(1);
        save.meta.gold = gold;
        let mut sitting = Sitting::with_save(save);
        sitting.key(Key::I);
        sitting
    })
}

/// The tutorial on each device, by someone who waits out every prompt.
fn waiting_pupils() -> Vec<Sitting> {
    let steps = [
        (Tap, Action::Tap),
        (Tap, Action::Tap),
        (Tap, Action::Tap),
        (Up, Action::Up),
        (Left, Action::Left),
        (Tap, Action::Tap),
        (Hold, Action::Hold),
        (Up, Action::Up),
        (Up, Action::Up),
    ];
    let pupil = |device| {
        let mut sitting = Sitting::new(Setup { device, ..Setup::default() });
        for (gesture, action) in steps {
            sitting.wait(25_000);
            sitting.input(if device == Device::Touch {
                Input::Gesture(gesture)
            } else {
                Input::Pad(action)
            });
        }
        sitting.wait(60_000);
        sitting
    };
    [Device::Touch, Device::Gamepad].map(pupil).into()
}

/// Hears every item of the open page and of the pages under it.
fn browse(sitting: &mut Sitting) {
    let page = sitting.play.view().menu.unwrap();
    for _ in 0..page.items.len() {
        sitting.ask(Right);
        sitting.wait(5000);
        let menu = sitting.play.view().menu.unwrap();
        let item = menu.items[menu.selected][0];
        if [Line::MenuBack, Line::MenuTutorial, Line::DeepSeedStart].contains(&item)
            || item.id().starts_with("val_")
            || item.id().starts_with("num_")
            || [Line::SetPractice, Line::ValleyPractice, Line::KitTitle].contains(&page.title)
        {
            continue;
        }
        sitting.ask(Tap);
        match sitting.play.view().menu {
            Some(inner) if inner.title != page.title => browse(sitting),
            Some(_) => continue,
            None => {}
        }
        sitting.ask(Down);
    }
}

static IN_MENUS: LazyLock<Heard> = LazyLock::new(|| {
    let mut save = veteran(9);
    (save.meta.wins, save.run) = (1, Some(deep::deep_run(1)));
    let mut won = Survey {
        content: Content::builtin(),
        seeds: 0..1,
        durations: &|| Box::new(FixedDurations),
    }
    .career(Mode::Classic, &[Skill::Expert])
    .1;
    won.run = save.run.clone();
    let mut laden = touch::laden(&[Covenant::FewEchoes, Covenant::Haste]);
    browse(&mut laden);
    let menus = [(save.clone(), None), (won, None), (save, Some(Tap))].map(|(save, first)| {
        let mut sitting = Sitting::with_save(save);
        first.map(|gesture| sitting.send(gesture));
        sitting.key(Key::Escape);
        browse(&mut sitting);
        sitting
    });
    record(menus.into_iter().chain([laden]))
});

#[test]
fn every_line_is_heard_to_its_end() {
    let is_unheard = |line: &&Line| !IN_PLAY.has_finished(**line) && !IN_MENUS.has_finished(**line);
    let unheard: Vec<&str> = Line::ALL.iter().filter(is_unheard).map(|line| line.id()).collect();
    assert_eq!(unheard, [""; 0]);
}

fn unplayed(heard: &Heard) -> Vec<&'static str> {
    Sfx::ALL.iter().filter(|cue| !heard.has_played(**cue)).map(|cue| cue.id()).collect()
}

#[test]
fn every_effect_is_played_in_the_game() {
    assert_eq!(unplayed(&IN_PLAY), [""; 0]);
}

#[test]
fn every_effect_can_be_learned_in_the_menu() {
    assert_eq!(unplayed(&IN_MENUS), [""; 0]);
}

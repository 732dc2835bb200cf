//! The crates, used as a program written against the first release uses them. This file compiles
//! against that release too. If a change breaks it, leave a forwarding item: do not edit it.

use std::collections::BTreeMap;

use cavern_bank::Bank;
use cavern_bots::{Bot, Plan, Skill, Survey, Venture, next_command, play_out};
use cavern_play::{
    Device, Durations, Gesture, Input, Locale, Millis, Output, Play, Save, ScreenName, Settings,
    Setup, StoredError, Timed, Turn, Voice, Volumes, is_foreground, side_of,
};
use cavern_rules::content::{DeepContent, FloorPlan, Terms, Timing};
use cavern_rules::{
    Answer, Bearing, Command, Content, Dir, Echo, Ending, Event, Happening, Kind, Loot, Mode,
    Mulberry32, Origin, Pos, Replay, Run, Side,
};
use cues::{Line, Sfx};

/// Lengths from the embedded banks, as another front end would read them.
struct Lengths(BTreeMap<&'static str, Bank>);

impl Lengths {
    fn boxed() -> Box<dyn Durations> {
        let open = |(name, bytes): &(&'static str, &'static [u8])| {
            (*name, Bank::from_static(name, bytes).unwrap())
        };
        Box::new(Lengths(cavern_banks::BANKS.iter().map(open).collect()))
    }

    fn of(&self, bank: &str, id: &str) -> Millis {
        self.0[bank].get(id).unwrap().duration().as_millis() as Millis
    }
}

impl Durations for Lengths {
    fn line(&self, locale: Locale, voice: Voice, line: Line) -> Millis {
        self.of(&format!("voice-{}-{}.bank", locale.id(), voice.id()), line.id())
    }

    fn sfx(&self, cue: Sfx) -> Millis {
        self.of("sfx.bank", cue.id())
    }
}

#[test]
fn another_front_end_plays_a_run_and_stores_it() {
    let mut settings = Settings::default();
    settings.volumes = Volumes { speech: 10, effects: 9, ambience: 8, music: 7 };
    // Every field is named, so this stops compiling if one is added.
    let setup = Setup {
        seed: Some(7),
        entropy: 0,
        today: 0,
        skip_tutorial: true,
        mode: Some(Mode::Classic),
        tier: None,
        system_locale: Locale::En,
        device: Device::Touch,
        settings,
        save: Save::default(),
        notices: Vec::new(),
        content: Content::builtin(),
        replay: None,
    };
    let mut play = Play::new(setup.clone(), Lengths::boxed());
    play.input(0, Input::Gesture(Gesture::Tap));
    play.input(20_000, Input::Gesture(Gesture::Tap));
    let is_pulse = |Timed { t, output }: Timed| matches!(output, Output::Sfx { id: _, cue: Sfx::Pulse, gain: _, rate: _ } if t == 20_000);
    assert!(play.drain().into_iter().any(is_pulse));
    assert!(is_foreground(Sfx::Pulse) && side_of(Sfx::GlintB) == Some(Side::Behind));
    assert_eq!((play.view().screen, play.state().floor), (ScreenName::Explore, Some(1)));
    let stored = Save::parse(play.save().to_json().as_bytes(), &Content::builtin());
    assert_eq!(stored, Ok(play.save()));
    assert_eq!(Settings::parse(play.settings().to_json().as_bytes()), Ok(setup.settings.clone()));

    let mut play = Play::new(setup, Lengths::boxed());
    let trial = play_out(&mut play, &mut Bot::new(Skill::Expert, 7), 0, |_| {});
    let replay = Replay::parse(trial.replay.unwrap().to_json().as_bytes()).unwrap();
    assert_eq!(replay.verify(Content::builtin()).unwrap().run.ending, Some(Ending::Won));
}

#[test]
fn a_balancer_plays_the_rules_with_numbers_of_their_own() {
    let content = Content::with_overrides("{ player: { max_hp: 500 }, timing: { window: 900 } }");
    let content = std::sync::Arc::new(content.unwrap());
    let (timing, deep): (&Timing, &DeepContent) = (&content.timing, &content.deep);
    assert_eq!((timing.window, content.player.max_hp), (900, 500));

    let mut run = Run::new(&content, Origin::deep(&content, 3, 1, deep.unlocked_by(0)));
    let (plan, terms): (&FloorPlan, Terms) = (run.plan(&content), run.terms(&content));
    assert_eq!((run.cave.map.size(), terms), (plan.size, Terms::default()));
    let (mut luck, mut killed) = (Mulberry32::new(3), Vec::new());
    while run.ending.is_none() {
        let command = next_command(&content, &run, Skill::Expert, Plan::Synergy, &mut luck);
        for event in run.apply(&content, command).unwrap() {
            killed.extend(if let Event::Killed(kind) = event { Some(kind) } else { None });
        }
    }
    assert_eq!((killed.len() as u32, killed.last()), (run.kills, Some(&Kind::King)));

    let mut duel = Run::practice(&content, Kind::Spider, 1);
    for command in [Command::Step(Side::Front), Command::Swing, Command::Meet(Answer::Parry)] {
        duel.apply(&content, command).unwrap();
    }
    assert!(duel.battle.is_some_and(|battle| battle.coming.is_none()) && duel.parries == 1);

    let survey = Survey { content, seeds: 0..2, durations: &Lengths::boxed };
    assert_eq!(survey.tally(Skill::Expert, Venture::Classic(0)).wins, 2);
}

/// Stops compiling if one of these gains a variant or a field.
#[expect(dead_code)]
fn these_never_grow(
    (dir, side, turn): (Dir, Side, Turn),
    (ending, happening, error): (Ending, Happening, StoredError),
    (pos, bearing, echo, loot): (Pos, Bearing, Echo, Loot),
) {
    let (Dir::N | Dir::E | Dir::S | Dir::W) = dir;
    let (Side::Front | Side::Right | Side::Behind | Side::Left) = side;
    let (Turn::Player | Turn::Windup | Turn::Wait) = turn;
    let (Ending::Won | Ending::Died { by: _, defence: _ }) = ending;
    let (Happening::Calm { steps: _ }
    | Happening::Foretold { event: _, steps: _ }
    | Happening::Active { event: _, steps: _ }) = happening;
    let (StoredError::Damaged(_) | StoredError::Newer) = error;
    let Pos { x: _, y: _ } = pos;
    let Bearing { side: _, steps: _ } = bearing;
    let Echo { tier: _, material: _, left_open: _, right_open: _ } = echo;
    let Loot { item: _, pos: _ } = loot;
}

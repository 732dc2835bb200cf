//! What is on each page of the menu, and how each item is spoken.

use cavern_rules::{Covenant, Kind, Mode, Relic};
use cues::Line;

use super::options::{Dial, Switch};
use super::sounds::{self, Sample};
use crate::game::Game;
use crate::{Action, PastRun, names, wording};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Page {
    /// Opened during a run.
    Paused,
    /// Opened at Title or Settle.
    Main,
    Speech,
    Volumes,
    Hearing,
    Assists,
    Keys,
    Sounds,
    DeepSounds,
    Practice,
    Seed,
    History,
    Build,
    /// Each value is tried as it is reached. Leaving without a tap goes back to `before`.
    Values {
        dial: Dial,
        before: u8,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Item {
    Close,
    Open(Page),
    Switch(Switch),
    Dial(Dial),
    Value(Dial, u8),
    Status,
    Legacies,
    Tutorial,
    SkipTutorial,
    Save,
    Quit,
    Headphones,
    Calibrate,
    Bind(Action, Line),
    ResetKeys,
    Sample(Sample),
    Spar(Kind),
    Daily,
    Digit(u8),
    Erase,
    StartSeed,
    /// Only there to be heard.
    Fact(Vec<Line>),
}

const ACTIONS: [(Action, Line); 11] = [
    (Action::Tap, Line::ActTap),
    (Action::Hold, Line::ActHold),
    (Action::Up, Line::ActUp),
    (Action::Down, Line::ActDown),
    (Action::Left, Line::ActLeft),
    (Action::Right, Line::ActRight),
    (Action::TurnLeft, Line::ActTurnLeft),
    (Action::TurnRight, Line::ActTurnRight),
    (Action::Repeat, Line::ActRepeat),
    (Action::Earlier, Line::ActEarlier),
    (Action::Status, Line::SetStatus),
];

impl Page {
    pub fn title(self) -> Line {
        match self {
            Page::Paused => Line::SetPaused,
            Page::Main => Line::MenuOpen,
            Page::Speech => Line::SetSpeech,
            Page::Volumes => Line::SetVolumes,
            Page::Hearing => Line::SetHearing,
            Page::Assists => Line::SetAssists,
            Page::Keys => Line::SetKeys,
            Page::Sounds => Line::SetLearn,
            Page::DeepSounds => Line::DeepTitle,
            Page::Practice => Line::SetPractice,
            Page::Seed => Line::DeepSeedEnter,
            Page::History => Line::DeepHistory,
            Page::Build => Line::DeepBuild,
            Page::Values { dial, .. } => dial.name(),
        }
    }

    /// Never empty.
    pub fn items(self, game: &Game) -> Vec<Item> {
        let switches =
            |switches: &[Switch]| switches.iter().map(|s| Item::Switch(*s)).collect::<Vec<_>>();
        let samples =
            |samples: Vec<Sample>| samples.into_iter().map(Item::Sample).collect::<Vec<_>>();
        let or_else = |items: Vec<Item>, line| {
            if items.is_empty() { vec![Item::Fact(vec![line])] } else { items }
        };
        match self {
            Page::Paused | Page::Main => root(game, self == Page::Main),
            Page::Speech => [
                switches(&[Switch::Language, Switch::Voice]),
                vec![Item::Dial(Dial::Rate)],
                switches(&[Switch::Terse, Switch::Reader]),
            ]
            .concat(),
            Page::Volumes => {
                [Dial::Speech, Dial::Effects, Dial::Ambience, Dial::Music].map(Item::Dial).into()
            }
            Page::Hearing => {
                [vec![Item::Headphones], switches(&[Switch::Swap, Switch::Mono, Switch::Map])]
                    .concat()
            }
            Page::Assists => [
                vec![Item::Dial(Dial::Parry), Item::Calibrate],
                switches(&[
                    Switch::SpokenEchoes,
                    Switch::WornSteps,
                    Switch::Beacon,
                    Switch::Guidance,
                ]),
            ]
            .concat(),
            Page::Keys => ACTIONS
                .map(|(action, name)| Item::Bind(action, name))
                .into_iter()
                .chain([Item::ResetKeys])
                .collect(),
            Page::Sounds => {
                [samples(sounds::classic()), vec![Item::Open(Page::DeepSounds)]].concat()
            }
            Page::DeepSounds => samples(
                [sounds::deep(), sounds::events(), sounds::relics(Relic::ALL, Covenant::ALL)]
                    .concat(),
            ),
            Page::Practice => {
                let is_known = |kind: &&Kind| {
                    names::monster(**kind).1.is_none() || game.launch.offers_deep(&game.save.meta)
                };
                Kind::ALL.iter().filter(is_known).map(|kind| Item::Spar(*kind)).collect()
            }
            Page::Seed => (0..10).map(Item::Digit).chain([Item::Erase, Item::StartSeed]).collect(),
            Page::History => {
                let runs = game.save.meta.history.iter().map(|run| Item::Fact(past_run(game, run)));
                or_else(runs.collect(), Line::DeepHistoryNone)
            }
            Page::Build => {
                let deep = game.live_run().and_then(|run| run.deep.as_ref());
                let held = deep.map(|deep| sounds::relics(&deep.relics, &deep.covenants));
                or_else(samples(held.unwrap_or_default()), Line::DeepBuildNone)
            }
            Page::Values { dial, .. } => {
                dial.range(game).map(|value| Item::Value(dial, value)).collect()
            }
        }
    }
}

fn root(game: &Game, is_between_runs: bool) -> Vec<Item> {
    let mut items = vec![Item::Close];
    if is_between_runs {
        if game.launch.offers_deep(&game.save.meta) {
            items.extend([
                Item::Switch(Switch::Mode),
                Item::Dial(Dial::Tier),
                Item::Daily,
                Item::Open(Page::Seed),
            ]);
        }
        items.extend([Item::Legacies, Item::Tutorial, Item::Save, Item::Open(Page::History)]);
    } else if game.is_teaching() {
        items.push(Item::SkipTutorial);
    } else {
        items.push(Item::Status);
        if let Some(run) = game.live_run().filter(|run| run.deep.is_some()) {
            items.extend([Item::Open(Page::Build), Item::Fact(seed(run.origin.seed))]);
        }
    }
    let pages = [
        Page::Speech,
        Page::Volumes,
        Page::Hearing,
        Page::Assists,
        Page::Keys,
        Page::Sounds,
        Page::Practice,
    ];
    items.extend(pages.map(Item::Open));
    items.push(Item::Quit);
    items
}

pub(super) fn seed(seed: u32) -> Vec<Line> {
    [vec![Line::DeepSeed], wording::digits(seed)].concat()
}

fn past_run(game: &Game, run: &PastRun) -> Vec<Line> {
    let result = if run.won { Line::DeepHistoryWon } else { names::floor(run.floor) };
    match run.mode {
        Mode::Classic => vec![Line::DeepClassic, result],
        Mode::Deep => [
            vec![Line::DeepTitle, Line::DeepTier],
            game.audio.number(run.tier),
            vec![result],
            seed(run.seed),
        ]
        .concat(),
    }
}

impl Item {
    /// Its name, then its value if it has one.
    pub fn label(&self, game: &Game) -> Vec<Line> {
        vec![match self {
            Item::Switch(switch) => return switch.label(game).into(),
            Item::Dial(dial) => {
                return [vec![dial.name()], dial.say(game, dial.get(game))].concat();
            }
            Item::Value(dial, value) => return dial.say(game, *value),
            Item::Bind(action, name) => {
                return vec![*name, game.audio.settings.keys.label(*action).line()];
            }
            Item::Sample(Sample { lines, .. }) | Item::Fact(lines) => return lines.clone(),
            Item::Digit(digit) => return wording::digits((*digit).into()),
            Item::Open(page) => page.title(),
            Item::Spar(kind) => names::monster(*kind).0,
            Item::Close => Line::MenuBack,
            Item::Status => Line::SetStatus,
            Item::Legacies => Line::MenuLegacy,
            Item::Tutorial => Line::MenuTutorial,
            Item::SkipTutorial => Line::SetSkipTutorial,
            Item::Save => Line::MenuSave,
            Item::Quit => Line::SetQuit,
            Item::Headphones => Line::SetHeadphones,
            Item::Calibrate => Line::SetLatency,
            Item::ResetKeys => Line::SetKeysReset,
            Item::Daily => Line::DeepDaily,
            Item::Erase => Line::DeepSeedErase,
            Item::StartSeed => Line::DeepSeedStart,
        }]
    }
}

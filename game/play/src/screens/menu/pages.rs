//! What is on each page of the menu, and how each item is spoken.

use cavern_rules::{Covenant, Kind, Mode, Relic, Work};
use cues::{Line, Music};

use super::options::{Dial, Switch};
use super::samples::{self, Sample};
use crate::audio::Effect;
use crate::context::Context;
use crate::input::Action;
use crate::language::digits;
use crate::names;
use crate::narration::{carried, valley, works};
use crate::route::MenuRoot;
use crate::save::PastRun;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Page {
    Root(MenuRoot),
    Speech,
    Volumes,
    Hearing,
    Assists,
    Keys,
    Sounds,
    Calls,
    DeepSounds,
    WorkSounds,
    Practice,
    Works,
    Seed,
    History,
    Carried,
    /// Each value is tried as it is reached. Leaving without a tap goes back to `before`.
    Values {
        dial: Dial,
        before: u8,
    },
}

#[derive(Clone, Debug, PartialEq)]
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
    /// Its loop and its name.
    Landmark(Music, Line),
    Practice(Kind),
    PractiseWork(Work),
    /// The loom or the workshop of the camp.
    Visit(Work),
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
            Page::Root(MenuRoot::Paused) => Line::SetPaused,
            Page::Root(MenuRoot::BetweenRuns) => Line::MenuOpen,
            Page::Speech => Line::SetSpeech,
            Page::Volumes => Line::SetVolumes,
            Page::Hearing | Page::Root(MenuRoot::OneEar) => Line::SetHearing,
            Page::Assists => Line::SetAssists,
            Page::Keys => Line::SetKeys,
            Page::Sounds => Line::SetLearn,
            Page::Calls => Line::LearnCalls,
            Page::DeepSounds => Line::DeepTitle,
            Page::Root(MenuRoot::Valley) | Page::WorkSounds => Line::ValleyTitle,
            Page::Practice => Line::SetPractice,
            Page::Works => Line::ValleyPractice,
            Page::Seed => Line::DeepSeedEnter,
            Page::History => Line::DeepHistory,
            Page::Carried => Line::CarryTitle,
            Page::Values { dial, .. } => dial.name(),
        }
    }

    /// Never empty.
    pub fn items(self, cx: &Context) -> Vec<Item> {
        let switches =
            |switches: &[Switch]| switches.iter().map(|s| Item::Switch(*s)).collect::<Vec<_>>();
        let samples =
            |samples: Vec<Sample>| samples.into_iter().map(Item::Sample).collect::<Vec<_>>();
        let or_else = |items: Vec<Item>, line| {
            if items.is_empty() { vec![Item::Fact(vec![line])] } else { items }
        };
        match self {
            Page::Root(MenuRoot::OneEar) => vec![Item::Switch(Switch::Mono), Item::Close],
            Page::Root(MenuRoot::Valley) => camp(cx),
            Page::Root(which) => root(cx, which),
            Page::Speech => [
                switches(&[Switch::Language, Switch::Voice]),
                vec![Item::Dial(Dial::Rate)],
                switches(&[Switch::Terse, Switch::Reader]),
            ]
            .concat(),
            Page::Volumes => {
                [Dial::Speech, Dial::Effects, Dial::Ambience, Dial::Music].map(Item::Dial).into()
            }
            Page::Hearing => [
                vec![Item::Headphones],
                switches(&[Switch::Swap, Switch::Mono, Switch::Binaural, Switch::Map]),
            ]
            .concat(),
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
                let landmarks =
                    names::LANDMARKS.map(|(sound, name, _)| Item::Landmark(sound, name));
                let pages = [Page::Calls, Page::DeepSounds, Page::WorkSounds].map(Item::Open);
                [samples(samples::classic()), landmarks.into(), pages.into()].concat()
            }
            Page::Calls => samples(samples::calls()),
            Page::DeepSounds => samples(
                [samples::deep(), samples::events(), samples::relics(Relic::ALL, Covenant::ALL)]
                    .concat(),
            ),
            Page::Practice => {
                let floors = &cx.career().content().floors;
                let is_known = |kind: &&Kind| {
                    floors.iter().any(|plan| plan.monsters.contains(kind))
                        || cx.career().offers_deep()
                };
                Kind::ALL.iter().filter(is_known).map(|kind| Item::Practice(*kind)).collect()
            }
            Page::WorkSounds => samples(samples::works()),
            Page::Works => Work::ALL.iter().copied().map(Item::PractiseWork).collect(),
            Page::Seed => (0..10).map(Item::Digit).chain([Item::Erase, Item::StartSeed]).collect(),
            Page::History => {
                let runs =
                    cx.career().meta().history.iter().map(|run| Item::Fact(past_run(cx, run)));
                or_else(runs.collect(), Line::DeepHistoryNone)
            }
            Page::Carried => {
                let entries = carried::entries(cx.session(), cx.locale()).into_iter();
                samples(
                    entries
                        .map(|(lines, sound)| Sample {
                            lines,
                            sounds: Vec::from_iter(sound.map(Effect::from)),
                        })
                        .collect(),
                )
            }
            Page::Values { dial, .. } => {
                dial.range(cx).map(|value| Item::Value(dial, value)).collect()
            }
        }
    }
}

fn root(cx: &Context, which: MenuRoot) -> Vec<Item> {
    let mut items = vec![Item::Close];
    if which == MenuRoot::BetweenRuns {
        if cx.career().offers_deep() {
            items.extend([Item::Switch(Switch::Mode), Item::Dial(Dial::Tier)]);
            items.extend((!cx.career().open_kits().is_empty()).then_some(Item::Dial(Dial::Kit)));
            items.extend([Item::Daily, Item::Open(Page::Seed)]);
        }
        items.extend([Item::Legacies, Item::Tutorial, Item::Save, Item::Open(Page::History)]);
    } else if cx.is_teaching() {
        items.push(Item::SkipTutorial);
    } else {
        items.extend([Item::Status, Item::Open(Page::Carried)]);
        if cx.run().deep.is_some() {
            items.push(Item::Fact(seed(cx.run().origin.seed)));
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
    if cx.career().offers_deep() {
        items.push(Item::Open(Page::Works));
        let has_valley =
            which == MenuRoot::BetweenRuns && !cx.career().content().works.arrivals.is_empty();
        items.extend(has_valley.then_some(Item::Open(Page::Root(MenuRoot::Valley))));
    }
    items.push(Item::Quit);
    items
}

/// The works that stand in the camp, what comes next, and what is in store.
fn camp(cx: &Context) -> Vec<Item> {
    let camp = &cx.career().meta().valley.camp;
    let visits =
        camp.open(&cx.career().content().works).into_iter().filter_map(|work| match work {
            Work::Workshop if camp.is_away() => {
                Some(Item::Fact(vec![Line::WorkWorkshop, Line::WorkshopWaits]))
            }
            Work::Loom | Work::Workshop => Some(Item::Visit(work)),
            _ => None,
        });
    let next = valley::next_arrival(cx.career(), cx.locale());
    let facts = [next].into_iter().chain(valley::stock(cx.career(), cx.locale()));
    visits.chain(facts.filter(|it| !it.is_empty()).map(Item::Fact)).collect()
}

fn seed(seed: u32) -> Vec<Line> {
    [vec![Line::DeepSeed], digits(seed)].concat()
}

fn past_run(cx: &Context, run: &PastRun) -> Vec<Line> {
    let result = if run.won { Line::DeepHistoryWon } else { names::floor(run.floor) };
    match run.mode {
        Mode::Classic => vec![Line::DeepClassic, result],
        Mode::Deep => [
            vec![Line::DeepTitle, Line::DeepTier],
            cx.locale().number(run.tier),
            vec![result],
            seed(run.seed),
        ]
        .concat(),
    }
}

impl Item {
    /// Its name, then its value if it has one.
    pub fn label(&self, cx: &Context) -> Vec<Line> {
        vec![match self {
            Item::Switch(switch) => return switch.label(cx).into(),
            Item::Dial(Dial::Kit) => {
                return vec![Line::KitTitle, names::deep::kit(cx.career().kit())[0]];
            }
            Item::Dial(dial) => {
                return [vec![dial.name()], dial.say(cx, dial.get(cx))].concat();
            }
            Item::Value(dial, value) => return dial.say(cx, *value),
            Item::Bind(action, name) => {
                return vec![*name, cx.settings().keys.label(*action).line()];
            }
            Item::Sample(Sample { lines, .. }) | Item::Fact(lines) => return lines.clone(),
            Item::Landmark(_, name) => return vec![*name, Line::HearLandmark],
            Item::Digit(digit) => return digits((*digit).into()),
            Item::Open(page) => page.title(),
            Item::Practice(kind) => names::monster(*kind).0,
            Item::PractiseWork(work) | Item::Visit(work) => works::guide(*work).name,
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

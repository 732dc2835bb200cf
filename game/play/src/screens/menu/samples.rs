//! The lessons of "learn the sounds": between them they name and play every effect.

use cavern_rules::{Blow, CaveEvent, Covenant, Kind, Relic, Work};
use cues::facts::Family;
use cues::{Line, Sfx};

use crate::audio::Effect;
use crate::names::{self, sweep};
use crate::narration::calls;
use crate::narration::works::guide;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Sample {
    pub lines: Vec<Line>,
    pub sounds: Vec<Effect>,
}

fn sample(line: Line, sounds: &[Sfx]) -> Sample {
    Sample { lines: vec![line], sounds: sounds.iter().copied().map(Effect::from).collect() }
}

pub(super) fn classic() -> Vec<Sample> {
    use Line as L;
    use Sfx::*;
    vec![
        sample(L::LearnPulse, &[Pulse]),
        sample(L::LearnEchoes, &[Echo1, Echo2, Echo3, Echo4]),
        sample(L::LearnStone, &[MatStone]),
        sample(L::LearnDoor, &[MatDoor]),
        sample(L::LearnStairs, &[MatStair]),
        sample(L::LearnWater, &[MatWater]),
        sample(L::LearnSideWall, &[SideWallL, SideWallR]),
        sample(L::LearnSideOpen, &[SideOpenL, SideOpenR]),
        sample(L::HearFresh, &sweep(Family::Fresh)),
        sample(L::LearnSteps, &[StepOwn, StepDoor, StepWater, StepWorn]),
        Sample {
            lines: vec![L::HearHall],
            sounds: [0.0, 0.5, 1.0].map(|room| Effect::from(StepOwn).in_room(room)).into(),
        },
        sample(L::LearnTurn, &[StepTurn]),
        sample(L::LearnBump, &[Bump]),
        sample(L::LearnDescend, &[StairsDown]),
        sample(L::LearnLoot, &[Coin, Potion, Gear]),
        sample(L::LearnGlint, &sweep(Family::Glint)),
        sample(L::LearnChime, &sweep(Family::Chime)),
        sample(L::FloorDone, &[FloorDone]),
        sample(L::LearnSmall, &sweep(Family::SmallSteps)),
        sample(L::LearnBug, &sweep(Family::BugSteps)),
        sample(L::LearnHeavy, &sweep(Family::HeavySteps)),
        sample(L::LearnGrowl, &[GrowlSmall, GrowlBug, GrowlHeavy]),
        sample(L::LearnWindup, &[TelSmall, TelBug, TelHeavy, TelBoss]),
        sample(L::LearnTurnTick, &[TurnTick, TurnWait]),
        sample(L::LearnSwing, &[AtkSwing, AtkHit]),
        sample(L::FoeHurt, &[FoeHurt]),
        sample(L::FoeFailing, &[FoeFailing]),
        sample(L::LearnParry, &[Parry]),
        sample(L::LearnHurt, &[Hurt]),
        sample(L::LearnKill, &[EnemyDie, Levelup]),
        sample(L::LearnRescue, &[Drink, Revive]),
        sample(L::LearnFlee, &[Flee]),
        sample(L::LearnDanger, &[Danger, Heartbeat]),
        sample(L::LearnEnding, &[Death, Victory]),
        sample(L::LearnReceipts, &[Ok, Invalid, Busy]),
        sample(L::LearnReward, &[Reward, Unlock]),
        sample(L::LearnStates, &[StateMenu, StateExplore, StateBattle, StateSettle]),
        sample(L::LearnSetup, &[Metronome, HeadphoneL, HeadphoneR]),
    ]
}

/// Three of one kind, and then one of each.
pub(super) fn calls() -> Vec<Sample> {
    let sounds = (0..3).map(|voice| calls::of_kind(Kind::Rat, voice)).collect();
    let kinds = Kind::ALL.iter().map(|kind| sample(names::monster(*kind).0, &[names::call(*kind)]));
    [Sample { lines: vec![Line::LearnCallPitch], sounds }].into_iter().chain(kinds).collect()
}

pub(super) fn deep() -> Vec<Sample> {
    use Line as L;
    use Sfx::*;
    let mut samples = vec![
        sample(L::LearnHunter, &sweep(Family::HunterSteps)),
        sample(L::LearnSleeper, &[&sweep(Family::Snore)[..], &[Wake, Ambush]].concat()),
        sample(L::HearLoose, &[LooseGround]),
        sample(L::HearPit, &[&sweep(Family::Pit)[..], &[MatPit]].concat()),
        sample(L::DeepFell, &[Fall]),
        sample(L::HearHollow, &[&sweep(Family::Hollow)[..], &[WallBreak]].concat()),
        sample(L::HearHush, &[Hush]),
        sample(L::HearStalker, &sweep(Family::Stalker)),
        sample(L::HearRoof, &[RoofCreak, Rockfall]),
        sample(L::HearWeak, &[WeakL, WeakR, AtkWeak]),
        sample(L::PhaseShell, &[AtkGlance]),
        sample(L::PhaseHide, &[Vanish]),
        sample(L::LearnDodge, &[Dodge]),
        sample(L::LearnMark, &[Mark]),
        sample(L::LearnShock, &[Shock]),
        sample(L::LearnRiposte, &[Riposte]),
        sample(L::LearnStun, &[Stun]),
        sample(L::LearnWard, &[Ward]),
        sample(L::LearnEdge, &[Edge]),
        sample(L::LearnHeal, &[Heal]),
        sample(L::LearnLull, &[Lull]),
        sample(L::LearnEvent, &[EventWarn, EventEnd]),
        sample(L::DeepNoPulses, &[PulseDry]),
        sample(L::DeepRest, &[Rest]),
        sample(L::OfferIntro, &[OfferL, OfferC, OfferR]),
        sample(L::OfferWon, &[GambleWin]),
        sample(L::OfferLost, &[GambleLose]),
        sample(L::OfferEvolves, &[Evolve]),
    ];
    let tricks = Blow::ALL.iter().filter_map(|blow| names::trick(*blow));
    let cries = Kind::ALL.iter().map(|kind| names::monster(*kind));
    let cries = cries.filter_map(|(name, cry)| Some((name, cry?)));
    samples.extend(tricks.chain(cries).map(|(line, sound)| sample(line, &[sound])));
    samples
}

pub(super) fn works() -> Vec<Sample> {
    let of_work = |work: &Work| {
        let guide = guide(*work);
        guide.samples.iter().map(|(line, sounds)| Sample {
            lines: vec![guide.name, *line],
            ..sample(*line, sounds)
        })
    };
    let chamber = sample(Line::WorkChamber, &[Sfx::Chamber, Sfx::WorkOpen]);
    [chamber].into_iter().chain(Work::ALL.iter().flat_map(of_work)).collect()
}

fn voiced(things: impl Iterator<Item = names::deep::Voiced>) -> Vec<Sample> {
    things
        .map(|thing| Sample {
            lines: vec![thing.name, thing.about],
            sounds: vec![thing.sound.into()],
        })
        .collect()
}

pub(super) fn relics(relics: &[Relic], covenants: &[Covenant]) -> Vec<Sample> {
    let relics = relics.iter().map(|relic| names::deep::relic(*relic));
    voiced(relics.chain(covenants.iter().map(|covenant| names::deep::covenant(*covenant))))
}

pub(super) fn events() -> Vec<Sample> {
    voiced(CaveEvent::ALL.iter().map(|event| names::deep::event(*event)))
}

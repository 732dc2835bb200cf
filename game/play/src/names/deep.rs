//! The name, description and sound of each thing in the Deep.

use cavern_rules::content::{DeepContent, Effect, Unlockable};
use cavern_rules::{CaveEvent, Covenant, Feat, Kit, Need, Offer, Relic, Side, Stance};
use cues::{Line, Sfx};

#[derive(Clone, Copy)]
pub(crate) struct Voiced {
    pub name: Line,
    pub about: Line,
    pub sound: Sfx,
}

/// A thing's sound has the same ID as its name.
macro_rules! named {
    ($value:ident: $kind:ident $($variant:ident => $name:ident $about:ident,)*) => {
        match $value {
            $($kind::$variant => Voiced { name: Line::$name, about: Line::$about, sound: Sfx::$name },)*
        }
    };
}

pub(crate) fn relic(relic: Relic) -> Voiced {
    named! { relic: Relic
        TuningFork => RelicTuningFork AboutTuningFork,
        ShatterNote => RelicShatterNote AboutShatterNote,
        RingingShell => RelicRingingShell AboutRingingShell,
        WarDrum => RelicWarDrum AboutWarDrum,
        BellClapper => RelicBellClapper AboutBellClapper,
        DowsingRod => RelicDowsingRod AboutDowsingRod,
        ThunderStone => RelicThunderStone AboutThunderStone,
        HealingHum => RelicHealingHum AboutHealingHum,
        Resonator => RelicResonator AboutResonator,
        GreatGong => RelicGreatGong AboutGreatGong,
        StormBell => RelicStormBell AboutStormBell,
        AnswerBlade => RelicAnswerBlade AboutAnswerBlade,
        IronBracer => RelicIronBracer AboutIronBracer,
        Whetstone => RelicWhetstone AboutWhetstone,
        RedThread => RelicRedThread AboutRedThread,
        ShieldSpike => RelicShieldSpike AboutShieldSpike,
        LightBoots => RelicLightBoots AboutLightBoots,
        HammerGuard => RelicHammerGuard AboutHammerGuard,
        DuelistRing => RelicDuelistRing AboutDuelistRing,
        MirrorShield => RelicMirrorShield AboutMirrorShield,
        LastWord => RelicLastWord AboutLastWord,
        BladeDance => RelicBladeDance AboutBladeDance,
        FeltSoles => RelicFeltSoles AboutFeltSoles,
        NightKnife => RelicNightKnife AboutNightKnife,
        HeldBreath => RelicHeldBreath AboutHeldBreath,
        Lullaby => RelicLullaby AboutLullaby,
        MossCloak => RelicMossCloak AboutMossCloak,
        Sandbag => RelicSandbag AboutSandbag,
        StillWater => RelicStillWater AboutStillWater,
        DreamThief => RelicDreamThief AboutDreamThief,
        ShadowStep => RelicShadowStep AboutShadowStep,
        BlackVeil => RelicBlackVeil AboutBlackVeil,
        DeepNight => RelicDeepNight AboutDeepNight,
        SandGlass => RelicSandGlass AboutSandGlass,
        PlumbLine => RelicPlumbLine AboutPlumbLine,
    }
}

pub(crate) fn covenant(covenant: Covenant) -> Voiced {
    named! { covenant: Covenant
        FewEchoes => CovenantFewEchoes AboutFewEchoes,
        Glass => CovenantGlass AboutGlass,
        NoRetreat => CovenantNoRetreat AboutNoRetreat,
        Thirst => CovenantThirst AboutThirst,
        Hunted => CovenantHunted AboutHunted,
        Poverty => CovenantPoverty AboutPoverty,
        Haste => CovenantHaste AboutHaste,
        BareHands => CovenantBareHands AboutBareHands,
        Toil => CovenantToil AboutToil,
    }
}

pub(crate) fn event(event: CaveEvent) -> Voiced {
    named! { event: CaveEvent
        CaveIn => EventCaveIn AboutCaveIn,
        Flood => EventFlood AboutFlood,
        Wind => EventWind AboutWind,
        Bounty => EventBounty AboutBounty,
        Greed => EventGreed AboutGreed,
        Debt => EventDebt AboutDebt,
        Trade => EventTrade AboutTrade,
        Hunt => EventHunt AboutHunt,
        Slumber => EventSlumber AboutSlumber,
        Spring => EventSpring AboutSpring,
        StillAir => EventStillAir AboutStillAir,
    }
}

pub(crate) fn offer(offer: Offer) -> Voiced {
    let (name, about, sound) = match offer {
        Offer::Relic(offered) => return relic(offered),
        Offer::Covenant(offered) => return covenant(offered),
        Offer::Potion => (Line::OfferPotion, Line::AboutPotion, Sfx::Potion),
        Offer::Vigor => (Line::OfferVigor, Line::AboutVigor, Sfx::Heal),
        Offer::Wager => (Line::OfferWager, Line::AboutWager, Sfx::Gear),
    };
    Voiced { name, about, sound }
}

pub(crate) fn unlockable(thing: Unlockable) -> Line {
    match thing {
        Unlockable::Relic(opened) => relic(opened).name,
        Unlockable::Covenant(opened) => covenant(opened).name,
        Unlockable::Event(opened) => event(opened).name,
    }
}

pub(crate) fn feat(feat: Feat) -> Sfx {
    match feat {
        Feat::Mark => Sfx::Mark,
        Feat::Shock => Sfx::Shock,
        Feat::Riposte => Sfx::Riposte,
        Feat::Stun => Sfx::Stun,
        Feat::Ward => Sfx::Ward,
        Feat::Edge => Sfx::Edge,
        Feat::Heal => Sfx::Heal,
        Feat::Lull => Sfx::Lull,
        Feat::Wake => Sfx::Wake,
        Feat::Bleed => Sfx::Hurt,
    }
}

/// A kit's name and what it does. `None` is the plain start.
pub(crate) fn kit(kit: Option<Kit>) -> Vec<Line> {
    match kit {
        Some(Kit::Ringer) => vec![Line::KitRinger, Line::AboutRinger],
        Some(Kit::Fencer) => vec![Line::KitFencer, Line::AboutFencer],
        Some(Kit::Prowler) => vec![Line::KitProwler, Line::AboutProwler],
        _ => vec![Line::KitNone],
    }
}

pub(crate) fn need(need: Need) -> Line {
    match need {
        Need::Mark => Line::OfferNeedsMark,
        Need::MarkBeforehand => Line::OfferNeedsEarlyMark,
        Need::Riposte => Line::OfferNeedsRiposte,
        Need::Stun => Line::OfferNeedsStun,
        Need::Ward => Line::OfferNeedsWard,
        _ => Line::OfferNeedsSleep,
    }
}

pub(crate) fn phase(stance: Stance) -> Line {
    match stance {
        Stance::Shelled => Line::PhaseShell,
        Stance::Hiding => Line::PhaseHide,
        _ => Line::BtlEnraged,
    }
}

pub(crate) fn weak_side(side: Side) -> Sfx {
    if side == Side::Left { Sfx::WeakL } else { Sfx::WeakR }
}

/// What explains a mark, a ward or an edge to someone who has not met one.
pub(crate) fn notion(data: &DeepContent, feat: Feat) -> &'static [Line] {
    match feat {
        Feat::Mark if data.mark_damage > 0 => &[Line::HearMark, Line::HearMarkHarder],
        Feat::Mark => &[Line::HearMark],
        Feat::Ward => &[Line::HearWard],
        Feat::Edge => &[Line::HearEdge],
        _ => &[],
    }
}

/// The [`notion`]s behind what an offer does.
pub(crate) fn notions(data: &DeepContent, offer: Offer) -> Vec<Line> {
    let rules = match offer {
        Offer::Relic(relic) => &data.relics[&relic].rules[..],
        Offer::Covenant(covenant) => &data.covenants[&covenant].rules,
        _ => &[],
    };
    let feats = rules.iter().flat_map(|rule| &rule.effects).filter_map(|effect| match effect {
        Effect::Mark | Effect::MarkNear(_) => Some(Feat::Mark),
        Effect::Ward(_) => Some(Feat::Ward),
        Effect::Edge(_) => Some(Feat::Edge),
        _ => None,
    });
    feats.flat_map(|feat| notion(data, feat)).copied().collect()
}

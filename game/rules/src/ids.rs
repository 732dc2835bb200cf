//! The names of things. Each has sounds and lines of its own, so the sets are fixed here, while
//! what each thing does is data in `rules.yaml`.

use serde::{Deserialize, Serialize};

macro_rules! ids {
    ($(#[$doc:meta])* $name:ident { $($(#[$variant_doc:meta])* $variant:ident),* $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum $name { $($(#[$variant_doc])* $variant),* }

        impl $name {
            pub const ALL: &[$name] = &[$($name::$variant),*];
        }

        /// The name as data files and saves spell it.
        impl std::fmt::Display for $name {
            fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                self.serialize(formatter)
            }
        }
    };
}

ids! { Mode { Classic, Deep } }

ids! {
    /// A kind of monster.
    Kind {
        Bat, Rat, Shroom, Crab, Circler, Spider, Python, Guard, King,
        Hound, Viper, Dozer, Mantis, Twinfang, Ram, Angler, Stalker,
    }
}

ids! {
    /// What a monster sounds like.
    Body { Small, Bug, Heavy }
}

ids! {
    Blow {
        /// Parry it.
        Plain,
        /// A false start comes first; parry the real one.
        Feint,
        /// A plain blow follows at once.
        Double,
        /// Cannot be parried; step aside.
        Charge,
        /// Has a short window.
        Quick,
        /// Bites only a player who tries to parry.
        Snare,
    }
}

ids! {
    /// What lifetime gold has earned, in the order it is earned.
    Legacy { Potion, Vigor, Charm, Echo, Weapon }
}

ids! { Family { Echo, Parry, Silence } }

ids! { Rarity { Common, Uncommon, Rare, Legendary } }

ids! {
    Relic {
        TuningFork, ShatterNote, RingingShell, WarDrum, BellClapper, DowsingRod, ThunderStone,
        HealingHum, Resonator, GreatGong, StormBell,
        AnswerBlade, IronBracer, Whetstone, RedThread, ShieldSpike, LightBoots, HammerGuard,
        DuelistRing, MirrorShield, LastWord, BladeDance,
        FeltSoles, NightKnife, HeldBreath, Lullaby, MossCloak, Sandbag, StillWater, DreamThief,
        ShadowStep, BlackVeil, DeepNight,
        SandGlass, PlumbLine,
    }
}

ids! { Covenant { FewEchoes, Glass, NoRetreat, Thirst, Hunted, Poverty, Haste, BareHands, Toil } }

ids! {
    CaveEvent { CaveIn, Flood, Wind, Bounty, Greed, Debt, Trade, Hunt, Slumber, Spring, StillAir }
}

ids! {
    /// A way to start a run in the Deep.
    #[non_exhaustive]
    Kit { Ringer, Fencer, Prowler }
}

ids! {
    /// How a monster carries itself in a fight.
    #[non_exhaustive]
    Stance {
        /// Holds the player, who cannot turn.
        Grappling,
        /// Moves round the player, with footsteps.
        Circling,
        /// Moves round the player in silence, until a pulse finds it.
        Hiding,
        /// Little but a strike at its weak side harms it.
        Shelled,
    }
}

ids! {
    /// What only a pulse finds.
    #[non_exhaustive]
    Secret { Pit, Hollow, Stalker }
}

ids! {
    /// One of the Valley's six optimization problems.
    #[non_exhaustive]
    Work { Conduits, Sigils, Gates, Contour, Loom, Workshop }
}

impl Work {
    /// Its name in data files and on the command line.
    pub fn id(self) -> &'static str {
        ["conduits", "sigils", "gates", "contour", "loom", "workshop"][self as usize]
    }
}

ids! {
    /// The kind of floor behind a gate.
    #[non_exhaustive]
    Passage { Quiet, Rich, Guarded }
}

ids! {
    /// What flows through the workshop's pipes.
    #[non_exhaustive]
    Stuff { Threads, Sand, Sigils }
}

ids! {
    /// What a station of the workshop makes for the next run.
    #[non_exhaustive]
    Provision {
        /// One more stroke on each floor.
        Ink,
        /// Cancels the debt of one gate.
        Key,
        /// New offers at one altar.
        Draw,
        /// An altar of three relics before the first step.
        Relic,
    }
}

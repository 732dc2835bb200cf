//! Which pack each cue is in under a profile, and the order in which the packs are needed.

use std::collections::{HashMap, HashSet};

use crate::profile::ListedPack;
use crate::selector::{Selector, is_pattern};
use crate::{Line, Profile, Project, SoundKind, words};

/// The packs of one profile.
#[derive(Debug)]
#[non_exhaustive]
pub struct Packing<'a> {
    order: Vec<&'a str>,
    /// `None` where the profile is not split.
    claims: Option<(Claims<'a>, [Claims<'a>; 2])>,
}

impl<'a> Packing<'a> {
    /// The pack of a sound that no pack claims, and of every cue in a profile that is not split.
    pub const MAIN: &'static str = "main";

    /// The packs of `profile`, which is one of the project's.
    pub fn of(project: &'a Project, profile: &'a Profile) -> Self {
        if !profile.split {
            return Self { order: vec![Self::MAIN], claims: None };
        }
        let listed = profile.packs.iter().map(|pack| pack.name.value.as_str());
        let of_manifest = project.manifest.packs.iter().map(|pack| pack.name.as_str());
        let mut seen = HashSet::new();
        let order = listed.chain(of_manifest).chain([Self::MAIN]).filter(|name| seen.insert(*name));
        let lines = Claims::new(&profile.packs, |pack| &pack.voice);
        let sounds = SoundKind::ALL.map(|kind| Claims::new(&profile.packs, |p| p.sounds(kind)));
        Self { order: order.collect(), claims: Some((lines, sounds)) }
    }

    /// Every pack, the empty ones too: the listed packs, the manifest's others, and then `main`.
    pub fn order(&self) -> &[&'a str] {
        &self.order
    }

    /// The pack that holds a line's takes.
    pub fn of_line(&self, line: &'a Line) -> &'a str {
        match &self.claims {
            Some((lines, _)) => lines.claimant(&line.id).unwrap_or(&line.pack),
            None => Self::MAIN,
        }
    }

    /// The pack that holds an effect or a piece of music.
    pub fn of_sound(&self, kind: SoundKind, id: &str) -> &'a str {
        let claims = self.claims.as_ref();
        claims.and_then(|(_, sounds)| sounds[kind as usize].claimant(id)).unwrap_or(Self::MAIN)
    }
}

/// What the listed packs claim of one kind of cue, each with the name of its pack.
#[derive(Debug, Default)]
struct Claims<'a> {
    ids: HashMap<&'a str, &'a str>,
    patterns: Vec<(&'a str, &'a str)>,
}

impl<'a> Claims<'a> {
    fn new(packs: &'a [ListedPack], list: impl Fn(&'a ListedPack) -> &'a [Selector]) -> Self {
        let mut claims = Self::default();
        for pack in packs {
            for selector in list(pack) {
                if is_pattern(selector) {
                    claims.patterns.push((&selector.value, &pack.name.value));
                } else {
                    claims.ids.entry(&selector.value).or_insert(&pack.name.value);
                }
            }
        }
        claims
    }

    /// A whole ID wins over a pattern. Otherwise the pack that is needed first wins.
    fn claimant(&self, id: &str) -> Option<&'a str> {
        let by_pattern = || {
            let fits = |(pattern, _): &&(&str, &str)| words::matches_pattern(pattern, id);
            self.patterns.iter().find(fits).map(|(_, pack)| *pack)
        };
        self.ids.get(id).copied().or_else(by_pattern)
    }
}

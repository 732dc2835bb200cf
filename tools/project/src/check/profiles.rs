//! Rules on the profiles of `sounds.yaml`: their names, and what their packs claim.

use std::collections::{BTreeSet, HashMap};

use super::ids::is_device_name;
use super::problems::Problems;
use crate::layout::SOUNDS;
use crate::manifest::{NAME_RULE, is_plain_name};
use crate::profile::ListedPack;
use crate::selector::{Selector, is_pattern};
use crate::yaml::FileProblems;
use crate::{Diagnostic, Packing, Profile, Project, SoundKind, words};

/// These names become paths, so those that cannot are dropped as the project loads.
pub(crate) fn drop_bad_profile_names(project: &mut Project) {
    let Project { profiles, manifest, problems, .. } = project;
    let mut found = FileProblems::default();
    let mut seen = Names::new("profile", []);
    profiles.retain(|profile| seen.admit(&profile.name, profile.line, &mut found));
    for profile in profiles {
        let implied = manifest.packs.iter().map(|pack| pack.name.as_str());
        let mut seen = Names::new("pack", [Packing::MAIN].into_iter().chain(implied));
        profile.packs.retain(|pack| seen.admit(&pack.name.value, pack.name.line, &mut found));
    }
    problems.extend(found.into_list());
}

/// Names by their lower case, since some file systems ignore case.
struct Names<'a> {
    what: &'static str,
    /// The spelling of names that exist without being listed.
    implied: HashMap<String, &'a str>,
    lines: HashMap<String, u32>,
}

impl<'a> Names<'a> {
    fn new(what: &'static str, implied: impl IntoIterator<Item = &'a str>) -> Self {
        let implied = implied.into_iter().map(|name| (name.to_lowercase(), name)).collect();
        Self { what, implied, lines: HashMap::new() }
    }

    fn admit(&mut self, name: &str, line: u32, found: &mut FileProblems) -> bool {
        let (what, folded) = (self.what, name.to_lowercase());
        let (rule, message, fix) = if !is_plain_name(name) {
            ("bad-value", format!("the {what} `{name:.80}` cannot name a file"), NAME_RULE.into())
        } else if is_device_name(&folded) {
            let message = format!("`{name}` is a name that Windows allows no file");
            ("bad-value", message, "choose another name".into())
        } else if let Some(other) = self.implied.get(&folded).filter(|other| **other != name) {
            let message = format!("the {what} `{name}` differs from `{other}` only in case");
            ("duplicate-name", message, format!("write `{other}`, or choose another name"))
        } else if let Some(first) = self.lines.get(&folded) {
            let message = format!("the {what} `{name}` is also on line {first}");
            ("duplicate-name", message, "join the two, or rename one".into())
        } else {
            self.lines.insert(folded, line);
            return true;
        };
        found.push(Diagnostic::error(rule, message).with_fix(fix).at(SOUNDS, line));
        false
    }
}

pub(super) fn check(project: &Project, problems: &mut Problems) {
    let mut found = FileProblems::default();
    for profile in project.profiles() {
        unused_packs(profile).into_iter().for_each(|problem| found.push(problem));
    }
    let packs = || project.profiles().iter().flat_map(|profile| &profile.packs);
    if packs().next().is_some() && project.script_is_whole() {
        let lines = project.lines.iter().map(|line| line.id.as_str()).collect();
        let selectors = packs().flat_map(|pack| &pack.voice);
        find_unmatched(selectors, &lines, ("unknown-line", "line"), &mut found);
        packs().filter_map(|pack| idle_pack(project, pack)).for_each(|idle| found.push(idle));
    }
    let kinds = [("unknown-sfx", "effect"), ("unknown-music", "music")];
    for (kind, names) in SoundKind::ALL.into_iter().zip(kinds) {
        let sounds = project.sounds.of(kind).iter().map(|sound| sound.id.as_str()).collect();
        find_unmatched(packs().flat_map(|pack| pack.sounds(kind)), &sounds, names, &mut found);
    }
    problems.extend(found.into_list());
}

fn unused_packs(profile: &Profile) -> Option<Diagnostic> {
    (!profile.split && !profile.packs.is_empty()).then(|| {
        let message = format!("the profile `{}` lists packs, but is not split", profile.name);
        let problem = Diagnostic::warning("unused-packs", message).at(SOUNDS, profile.line);
        problem.with_fix("add `split: true`, or remove `packs`")
    })
}

/// A pack that claims nothing only gives a place to one that exists, so any other name is a slip.
fn idle_pack(project: &Project, pack: &ListedPack) -> Option<Diagnostic> {
    let name = pack.name.value.as_str();
    let known = || project.manifest.packs.iter().map(|pack| &*pack.name).chain([Packing::MAIN]);
    (pack.selectors().next().is_none() && known().all(|known| known != name)).then(|| {
        let message = format!("the pack `{name}` is not in the manifest, and claims no cue");
        let fix = words::suggest(name, known(), "give it `voice`, `sfx` or `music`, or remove it");
        Diagnostic::error("unknown-pack", message).with_fix(fix).at(SOUNDS, pack.name.line)
    })
}

fn find_unmatched<'a>(
    selectors: impl Iterator<Item = &'a Selector>,
    ids: &BTreeSet<&str>,
    (rule, what): (&'static str, &str),
    found: &mut FileProblems,
) {
    for selector in selectors {
        let text = selector.value.as_str();
        let matches = match is_pattern(selector) {
            true => ids.iter().any(|id| words::matches_pattern(text, id)),
            false => ids.contains(text),
        };
        if !matches && !found.overflowed() {
            let fix = words::suggest(text, ids.iter().copied(), "correct it or remove it");
            let problem = Diagnostic::error(rule, format!("`{text:.80}` matches no {what}"));
            found.push(problem.with_fix(fix).at(SOUNDS, selector.line));
        }
    }
}

//! Deciding, from paths alone, which file is which take.

use std::collections::{BTreeMap, BTreeSet};

use cavern_project::{Diagnostic, Hash, Project, TakeKey};

use super::name::{Reader, Voice};
use super::scan::{Found, Kind};
use super::{Action, Options, Placement};

/// A placement for each file, in order. Those marked as filed are yet to be opened.
pub(super) fn plan(
    project: &Project,
    files: &[Found],
    own_name: &str,
    options: &Options,
) -> Vec<Placement> {
    let reader = Reader::new(project);
    let mut outer = Voice::default();
    reader.read_folder(own_name, &mut outer);
    let placer = Placer { project, reader, outer, options };
    let mut placements: Vec<_> = files.iter().map(|file| placer.place(file)).collect();
    let mut rivals: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (index, placement) in placements.iter().enumerate() {
        if let Some(key) = &placement.take {
            rivals.entry(key.clone()).or_default().push(index);
        }
    }
    for indices in rivals.values().filter(|indices| indices.len() > 1) {
        choose(indices, files, &mut placements);
    }
    placements
}

struct Placer<'a> {
    project: &'a Project,
    reader: Reader<'a>,
    /// What the name of the delivery's own folder says.
    outer: Voice,
    options: &'a Options,
}

impl Placer<'_> {
    fn place(&self, file: &Found) -> Placement {
        let mut placement = Placement::ignored(&file.name);
        let result = match file.kind {
            Kind::Other => return placement,
            Kind::Link => Err(Diagnostic::error("unreadable-audio", "this is a link, not a file")
                .with_fix("copy what it points to into the delivery")),
            Kind::Audio => self.identify(&file.name, &mut placement),
        };
        match result {
            Ok(()) => placement.action = Action::Filed,
            Err(problem) => placement.refuse(problem),
        }
        placement
    }

    fn identify(&self, path: &str, placement: &mut Placement) -> Result<(), Diagnostic> {
        let (folders, file) = path.rsplit_once('/').unwrap_or(("", path));
        let mut name = self.reader.read_name(file.rsplit_once('.').map_or(file, |file| file.0))?;
        folders.split('/').for_each(|folder| self.reader.read_folder(folder, &mut name.voice));
        let (manifest, Options { locale, gender, .. }) = (&self.project.manifest, self.options);
        let Voice { locales, genders } = &name.voice;
        let locale = pick("locale", locales, locale, &self.outer.locales, &manifest.locales)?;
        let gender = pick("gender", genders, gender, &self.outer.genders, &manifest.genders)?;
        let only = manifest.genders.first().filter(|_| manifest.genders.len() == 1);
        let gender = gender.or(only).ok_or_else(|| {
            let folders = manifest.genders.join(" or ");
            Diagnostic::error("unknown-voice", "there is no gender in its path")
                .with_id(&name.id)
                .with_fix(format!("pass --gender, or put it in a folder named {folders}"))
        })?;
        placement.assumed_locale = locale.is_none();
        let locale = locale.map_or(manifest.source_locale(), String::as_str);
        placement.take = Some(TakeKey::new(locale, gender, &name.id));
        placement.number = name.take;
        Ok(())
    }
}

/// The path's word, or else the flag's, or else that of the delivery's own name.
fn pick<'a>(
    kind: &str,
    in_path: &'a BTreeSet<String>,
    flag: &'a Option<String>,
    outer: &'a BTreeSet<String>,
    known: &[String],
) -> Result<Option<&'a String>, Diagnostic> {
    let refusal = |message, fix| Err(Diagnostic::error("unknown-voice", message).with_fix(fix));
    if let (Some(first), Some(last), 2..) = (in_path.first(), in_path.last(), in_path.len()) {
        return refusal(format!("its path says both {first} and {last}"), "rename it or move it");
    }
    match in_path.first().or(flag.as_ref()).or(outer.first()) {
        Some(name) if !known.contains(name) => refusal(
            format!("its path says {name}, and the project's {kind}s are {}", known.join(", ")),
            "rename its folder, or add that to the manifest",
        ),
        name => Ok(name),
    }
}

/// Keeps the highest take number. Two different files with that number are both refused.
fn choose(rivals: &[usize], files: &[Found], placements: &mut [Placement]) {
    let number = |index: usize| placements[index].number.unwrap_or(1);
    let highest = rivals.iter().map(|&index| number(index)).max();
    let latest: Vec<_> = rivals.iter().copied().filter(|&i| Some(number(i)) == highest).collect();
    let hash = |index: usize| Hash::of_file(&files[index].path).ok();
    let other = latest[1..].iter().copied().find(|&index| hash(index) != hash(latest[0]));
    for &index in rivals {
        let (placement, is_latest) = (&mut placements[index], latest.binary_search(&index).is_ok());
        match other {
            Some(other) if is_latest => {
                let rival = &files[if index == latest[0] { other } else { latest[0] }].name;
                let message = format!("{rival} is the same line and voice, and neither is later");
                let problem = Diagnostic::error("ambiguous-audio", message);
                placement.refuse(problem.with_fix("remove one, or number them _take1 and _take2"));
            }
            _ if index == latest[0] => {}
            _ => {
                let why = if is_latest { "it is a copy of" } else { "a later take exists:" };
                placement.action = Action::PassedOver;
                placement.note = Some(format!("{why} {}", files[latest[0]].name));
            }
        }
    }
}

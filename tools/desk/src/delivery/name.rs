//! Reading a delivered file's path: which line, whose voice, and which take.

use std::collections::{BTreeSet, HashMap, HashSet};

use cavern_project::{Diagnostic, Project, words};

use crate::names;
use crate::selection::no_such_line;

/// A locale such as `zh-Hans-CN` is this many words.
const MAX_NAME_WORDS: usize = 3;
const MAX_WORDS: usize = 24;
const TAKE_WORDS: [&str; 6] = ["take", "tk", "t", "version", "ver", "v"];

/// What a path says of the voice. More than one of either is a contradiction.
#[derive(Debug, Default)]
pub(super) struct Voice {
    pub locales: BTreeSet<String>,
    pub genders: BTreeSet<String>,
}

/// What a file's own name says.
#[derive(Debug)]
pub(super) struct Name {
    pub id: String,
    pub voice: Voice,
    pub take: Option<u32>,
}

pub(super) struct Reader<'a> {
    project: &'a Project,
    /// Live and retired IDs without their underscores. Nothing, where two come out alike.
    squashed: HashMap<String, Option<&'a str>>,
    /// The IDs that end in a number, less that number.
    numbered: HashSet<&'a str>,
}

/// Lower-case words, parted by punctuation and where Chinese meets other letters.
fn split(text: &str) -> Vec<String> {
    let chars: Vec<_> = text.chars().map(words::narrow).flat_map(char::to_lowercase).collect();
    let kind = |c: char| (c.is_alphanumeric(), words::is_unspaced(c));
    let runs = chars.chunk_by(|&a, &b| kind(a) == kind(b));
    runs.filter(|run| run[0].is_alphanumeric()).map(String::from_iter).collect()
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

impl<'a> Reader<'a> {
    pub fn new(project: &'a Project) -> Self {
        let retired = project.retired.iter().map(|line| line.id.as_str());
        let ids = project.lines.iter().map(|line| line.id.as_str()).chain(retired);
        let (mut squashed, mut numbered) = (HashMap::new(), HashSet::new());
        for id in ids {
            squashed.entry(id.replace('_', "")).and_modify(|two| *two = None).or_insert(Some(id));
            numbered.extend(id.rsplit_once('_').filter(|(_, end)| is_number(end)).map(|id| id.0));
        }
        Self { project, squashed, numbered }
    }

    /// Adds what a folder's name says. Its other words are the studio's business.
    pub fn read_folder(&self, folder: &str, voice: &mut Voice) {
        let words = split(folder);
        let mut own = Voice::default();
        let mut at = 0;
        while at < words.len() {
            // Among other words, `m` or `it` may mean anything.
            let chance =
                words.len() > 2 && words[at].len() == 1 || words.len() > 1 && words[at] == "it";
            at += if chance { 1 } else { self.read_voice(&words[at..], &mut own).max(1) };
        }
        for word in words.iter().filter(|word| !word.is_ascii()) {
            let chars: Vec<_> = word.chars().collect();
            for piece in (2..=4).flat_map(|length| chars.windows(length)) {
                self.read_voice(&[String::from_iter(piece)], &mut own);
            }
        }
        // A folder that names two voices holds both, and decides nothing.
        let one = |names: BTreeSet<String>| if names.len() == 1 { names } else { BTreeSet::new() };
        voice.locales.extend(one(own.locales));
        voice.genders.extend(one(own.genders));
    }

    /// Notes the locale or gender that `words` begin with, and returns how many words name it.
    fn read_voice(&self, words: &[String], voice: &mut Voice) -> usize {
        let manifest = &self.project.manifest;
        for count in (1..=words.len().min(MAX_NAME_WORDS)).rev() {
            let word = words[..count].concat();
            let locale = manifest.locales.iter().find(|name| names::is_locale(name, &word));
            let gender = manifest.genders.iter().find(|name| names::is_gender(name, &word));
            if locale.is_some() || gender.is_some() {
                voice.locales.extend(locale.cloned());
                voice.genders.extend(gender.cloned());
                return count;
            }
        }
        // One that the project lacks is noted too, so that it is refused and not misfiled.
        let language = names::language(&words[0]).map(|code| {
            let of = |name: &&String| name.split(['-', '_']).next() == Some(code);
            match manifest.locales.iter().filter(of).collect::<Vec<_>>()[..] {
                [only] => only.clone(),
                _ => code.into(),
            }
        });
        let gender = names::gender(&words[0]).map(String::from);
        let count = usize::from(language.is_some() || gender.is_some());
        voice.locales.extend(language);
        voice.genders.extend(gender);
        count
    }

    /// Finds the longest ID that leaves no word of the name unexplained.
    pub fn read_name(&self, stem: &str) -> Result<Name, Diagnostic> {
        let words = split(stem);
        let count = if words.len() > MAX_WORDS { 0 } else { words.len() };
        let mut within = None;
        for length in (1..=count).rev() {
            for start in 0..=count - length {
                let (before, rest) = words.split_at(start);
                let (id, after) = rest.split_at(length);
                let Some(id) = self.id(id) else { continue };
                if let Some(name) = self.explain(before, id, after) {
                    return self.live(name);
                }
                within = within.or(Some(id));
            }
        }
        Err(self.unknown(&words, within))
    }

    fn id(&self, words: &[String]) -> Option<&'a str> {
        let id = words.join("_");
        let live = self.project.line(&id).map(|line| line.id.as_str());
        let known = live.or_else(|| Some(&self.project.retired_line(&id)?.id));
        // `a_1_2` is take 2 of `a_1`, and never `a_12`.
        let joins_digits = words
            .windows(2)
            .any(|pair| pair[0].ends_with(|c: char| c.is_ascii_digit()) && is_number(&pair[1]));
        known.or_else(|| self.squashed.get(&words.concat()).copied()?.filter(|_| !joins_digits))
    }

    fn explain(&self, before: &[String], id: &str, after: &[String]) -> Option<Name> {
        let mut name = Name { id: id.into(), voice: Voice::default(), take: None };
        for (mut words, trails) in [(before, false), (after, true)] {
            while let [word, rest @ ..] = words {
                let mut used = self.read_voice(words, &mut name.voice);
                let label = word.trim_end_matches(|c: char| c.is_ascii_digit());
                let digits = match &word[label.len()..] {
                    _ if used > 0 => None,
                    // A number in front is the row of the sheet.
                    _ if label.is_empty() && !trails => None,
                    // `floor_8` may be a line that does not exist, as well as take 8 of `floor`.
                    _ if label.is_empty() && self.numbered.contains(id) => return None,
                    _ if !label.is_empty() && !TAKE_WORDS.contains(&label) => return None,
                    "" => {
                        used = 2;
                        Some(rest.first()?.as_str())
                    }
                    digits => Some(digits),
                };
                if let Some(digits) = digits
                    && name.take.replace(digits.parse().ok()?).is_some()
                {
                    return None;
                }
                words = &words[used.max(1)..];
            }
        }
        Some(name)
    }

    fn live(&self, name: Name) -> Result<Name, Diagnostic> {
        let Some(retired) = self.project.retired_line(&name.id) else { return Ok(name) };
        Err(Diagnostic::error("deprecated-take", self.project.retirement(retired))
            .with_id(name.id)
            .with_fix("send the actor a current script"))
    }

    fn unknown(&self, words: &[String], within: Option<&str>) -> Diagnostic {
        let is_part_of_id = |word: &&String| {
            let label = word.trim_end_matches(|c: char| c.is_ascii_digit());
            let voice = self.read_voice(std::slice::from_ref(word), &mut Voice::default());
            voice == 0 && !(label.len() < word.len() && TAKE_WORDS.contains(&label))
        };
        let id = words.iter().skip_while(|word| is_number(word)).filter(is_part_of_id);
        let mut message = no_such_line(self.project, &id.cloned().collect::<Vec<_>>().join("_"));
        if let Some(id) = within.filter(|_| !message.ends_with('?')) {
            message += &format!("; did you mean `{id}`?");
        }
        Diagnostic::error("unknown-id", message)
            .with_fix("name the file <id>.wav, or <id>_take2.wav for a later take")
    }
}

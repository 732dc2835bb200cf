//! What is already known of a delivered recording: from its earlier filings, or else from the
//! sheet that asked for it.

use cavern_audio::Performance;
use cavern_project::{Diagnostic, Hash, LockEntry, Origin, Project, Sent, Take, Verdict, words};

use super::replaced::{Filed, Replaced};

/// What a delivered file can be recognized by.
pub(super) struct Delivered {
    pub hash: Hash,
    /// The hash of its samples.
    pub samples: Option<Hash>,
    pub performance: Performance,
}

/// The entry that a recording is filed with.
pub(super) struct Known {
    pub entry: LockEntry,
    pub warning: Option<Diagnostic>,
    /// Whether it is a new performance of the line's present words, so that nothing is still owed.
    pub answers_sheet: bool,
}

pub(super) struct History<'a> {
    project: &'a Project,
    replaced: Replaced,
    sent: &'a Sent,
}

impl<'a> History<'a> {
    pub fn new(project: &'a Project, sent: &'a Sent) -> Self {
        Self { project, replaced: Replaced::list(project), sent }
    }

    pub fn of(&self, take: &Take, new: &Delivered) -> Known {
        let Some((entry, warning)) = self.filed_before(take, new) else {
            return self.asked_for(take, new.hash);
        };
        Known { entry: LockEntry { audio: new.hash, ..entry }, warning, answers_sheet: false }
    }

    fn filed_before(
        &self,
        take: &Take,
        new: &Delivered,
    ) -> Option<(LockEntry, Option<Diagnostic>)> {
        let current = take.settled_entry().zip(take.audio);
        let current = current.map(|(entry, audio)| Filed { entry, path: audio.path.clone() });
        let has_same_samples = |old: &&Filed| {
            old.entry.audio == new.hash
                || new.samples.is_some()
                    && new.samples == self.project.samples_of(old.entry.audio, &old.path)
        };
        if let Some(same) = current.iter().find(has_same_samples) {
            return Some((same.entry.clone(), still_wanted(take, &same.entry)));
        }
        let is_same_performance = |old: &&Filed| {
            has_same_samples(old)
                || cavern_audio::with_decoded(&old.path, |old| Performance::of(&old.audio))
                    .is_ok_and(|old| old.is_same_as(&new.performance))
        };
        if let Some(same) = current.iter().find(is_same_performance) {
            return Some((unapproved(&same.entry), still_wanted(take, &same.entry)));
        }
        let earlier = self.replaced.of(&take.key());
        let old = earlier.iter().find(is_same_performance)?;
        let message = "this recording was filed before, and a later one replaced it";
        let warning = Diagnostic::warning("old-take", message)
            .with_fix("check that this is the right delivery");
        Some((unapproved(&old.entry), Some(warning)))
    }

    /// A new performance has the words of the last sheet that asked for it.
    fn asked_for(&self, take: &Take, audio: Hash) -> Known {
        let entry = LockEntry::new(Origin::Recorded, take.line, take.locale, audio);
        let (now, id) = (take.text(), &take.line.id);
        let Some((latest, earlier)) = self.sent.wordings(&take.key()).split_last() else {
            return Known { entry, warning: None, answers_sheet: true };
        };
        if !words::sound_alike(latest, now) {
            let message =
                format!("the sheet asked for \"{latest}\", and the line is now \"{now}\"");
            let fix = format!(
                "send `voice pickups`, or if it has the new words, `voice approve {id} --accept-stale`"
            );
            let warning = Some(Diagnostic::warning("stale-take", message).with_fix(fix));
            let entry = LockEntry { wording: latest.clone(), text: words::hash(latest), ..entry };
            return Known { entry, warning, answers_sheet: false };
        }
        let recorded = take.entry().filter(|entry| entry.origin == Origin::Recorded);
        let came_back =
            |sent: &str| recorded.is_some_and(|entry| words::sound_alike(&entry.wording, sent));
        let warning = earlier.iter().rfind(|sent| !came_back(sent)).map(|old| {
            let message = format!("one sheet asked for \"{old}\", and a later one for \"{now}\"");
            Diagnostic::warning("two-wordings", message)
                .with_fix("listen, and reject the take if it has the earlier words")
        });
        Known { entry, warning, answers_sheet: true }
    }
}

/// An approval is for the very audio that was heard, while it was the take.
fn unapproved(entry: &LockEntry) -> LockEntry {
    let review = entry.review.clone().filter(|review| review.verdict == Verdict::Rejected);
    LockEntry { review, ..entry.clone() }
}

/// Says why a take that was sent again does not count as a new one.
fn still_wanted(take: &Take, entry: &LockEntry) -> Option<Diagnostic> {
    let status = take.status();
    let why = match (entry.fits(take.line, take.locale), &entry.review) {
        (false, _) => format!("it says \"{}\"", entry.wording),
        (true, Some(review)) if review.verdict == Verdict::Rejected => review.note.clone(),
        _ => return None,
    };
    let message = format!("this is the {} performance again: {why}", status.name());
    let fix = "ask for a new reading, or approve it if the fault has been mended";
    Some(Diagnostic::warning("same-performance", message).with_fix(fix))
}

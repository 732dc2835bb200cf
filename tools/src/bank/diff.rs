use cavern_bank::{Bank, Cue};
use serde::Serialize;

use super::Row;
use crate::context::Context;
use crate::output::{self, level_text, size};

#[derive(Serialize)]
struct Diff<'a> {
    added: Vec<Row<'a>>,
    removed: Vec<Row<'a>>,
    changed: Vec<Change<'a>>,
    unchanged: usize,
    old_bytes: usize,
    new_bytes: usize,
}

#[derive(Serialize)]
struct Change<'a> {
    id: &'a str,
    audio_changed: bool,
    old: Row<'a>,
    new: Row<'a>,
}

pub fn run(old: &Bank, new: &Bank, context: &Context) -> anyhow::Result<()> {
    let diff = compare(old, new);
    if context.json {
        return output::json(&diff);
    }
    for (sign, rows) in [('+', &diff.added), ('-', &diff.removed)] {
        for row in rows {
            let (lufs, size) = (level_text(row.lufs), size(row.bytes));
            say!("{sign} {}: {lufs} LUFS, {:.3} s, {size}", row.id, row.seconds);
        }
    }
    for change in &diff.changed {
        say!("~ {}: {}", change.id, describe(change));
    }
    let [added, removed, changed] = [diff.added.len(), diff.removed.len(), diff.changed.len()];
    let sizes = format!("{} -> {}", size(old.size()), size(new.size()));
    say!(
        "{added} added, {removed} removed, {changed} changed, {} unchanged; {sizes}",
        diff.unchanged
    );
    Ok(())
}

fn compare<'a>(old: &'a Bank, new: &'a Bank) -> Diff<'a> {
    let only_in = |bank: &'a Bank, other: &Bank| -> Vec<Row<'a>> {
        bank.cues().iter().filter(|cue| other.get(&cue.id).is_none()).map(Row::new).collect()
    };
    let change = |before: &'a Cue| {
        let after = new.get(&before.id).filter(|after| *after != before)?;
        let audio_changed = before.sound != after.sound;
        Some(Change { id: &before.id, audio_changed, old: Row::new(before), new: Row::new(after) })
    };
    let (added, removed) = (only_in(new, old), only_in(old, new));
    let changed: Vec<_> = old.cues().iter().filter_map(change).collect();
    let unchanged = old.cues().len() - removed.len() - changed.len();
    Diff { added, removed, changed, unchanged, old_bytes: old.size(), new_bytes: new.size() }
}

fn describe(Change { old, new, audio_changed, .. }: &Change) -> String {
    let mut parts = Vec::new();
    if *audio_changed {
        parts.push(format!("{} -> {} LUFS", level_text(old.lufs), level_text(new.lufs)));
        parts.push(format!("{:.3} -> {:.3} s", old.seconds, new.seconds));
        parts.push(format!("{} -> {}", size(old.bytes), size(new.bytes)));
    }
    if old.format() != new.format() {
        parts.push(format!("{} -> {}", old.format(), new.format()));
    }
    if old.caption != new.caption {
        parts.push(format!("caption \"{}\" -> \"{}\"", old.plain_caption(), new.plain_caption()));
    }
    parts.join(", ")
}

//! Finding the ID that a name is a slip for, without comparing it with every ID.

use std::cmp::Reverse;
use std::collections::HashMap;

use cavern_project::words;

/// How many entries of the index one name may read.
const MAX_ENTRIES_READ: usize = 800;
/// How many of the IDs that share most with a name are compared with it.
const MAX_COMPARED: usize = 12;

pub(super) struct Suggestions<'a> {
    ids: Vec<&'a str>,
    /// A hash of each ID, whole and less any one letter, in order. Names one slip apart share one.
    shortened: Vec<(u64, usize)>,
    /// The IDs that hold each run of three letters.
    by_trigram: HashMap<&'a [u8], Vec<usize>>,
}

fn shortenings(name: &str) -> impl Iterator<Item = u64> {
    let mix = |hash: u64, &byte: &u8| hash.wrapping_mul(257).wrapping_add(byte.into());
    let name = name.as_bytes();
    (0..=name.len()).map(move |gap| {
        let before = name[..gap].iter().fold(0, mix);
        name.get(gap + 1..).unwrap_or_default().iter().fold(before, mix)
    })
}

impl<'a> Suggestions<'a> {
    pub fn new(ids: Vec<&'a str>) -> Self {
        let (mut shortened, mut by_trigram) = (Vec::new(), HashMap::<_, Vec<_>>::new());
        for (index, id) in ids.iter().enumerate() {
            shortened.extend(shortenings(id).map(|hash| (hash, index)));
            id.as_bytes().windows(3).for_each(|run| by_trigram.entry(run).or_default().push(index));
        }
        shortened.sort_unstable();
        Self { ids, shortened, by_trigram }
    }

    pub fn closest(&self, typed: &str) -> Option<&'a str> {
        let mut candidates = self.sharing_most(typed);
        for hash in shortenings(typed) {
            let from = &self.shortened[self.shortened.partition_point(|entry| entry.0 < hash)..];
            candidates.extend(from.iter().take_while(|entry| entry.0 == hash).map(|entry| entry.1));
        }
        // Of two that are as close, the script's first is suggested.
        candidates.sort_unstable();
        candidates.dedup();
        words::closest(typed, candidates.into_iter().map(|index| self.ids[index]))
    }

    /// The IDs that share most of the name's rarer trigrams.
    fn sharing_most(&self, typed: &str) -> Vec<usize> {
        let runs = typed.as_bytes().windows(3);
        let mut lists: Vec<_> = runs.filter_map(|run| self.by_trigram.get(run)).collect();
        lists.sort_by_key(|list| list.len());
        let mut hits: Vec<_> =
            lists.into_iter().flatten().copied().take(MAX_ENTRIES_READ).collect();
        hits.sort_unstable();
        let mut by_id: Vec<_> = hits.chunk_by(|a, b| a == b).collect();
        by_id.sort_by_key(|hits| Reverse(hits.len()));
        by_id.iter().take(MAX_COMPARED).map(|hits| hits[0]).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slips_are_found_among_twenty_thousand_alike_ids() {
        let speakers = ["guard", "keeper", "miner", "trader", "witch"];
        let topics = ["greeting", "farewell", "warning", "rumour"];
        let id = |n: usize| format!("{}_{}_{:03}", speakers[n % 5], topics[n / 5 % 4], n / 20);
        let ids: Vec<_> = (0..20_000).map(id).collect();
        let suggestions = Suggestions::new(ids.iter().map(String::as_str).collect());
        for id in ids.iter().step_by(97) {
            let swapped = format!("{}{}{}", &id[1..2], &id[..1], &id[2..]);
            let two_slips = format!("x{}{}", &id[..7], &id[8..]);
            for typed in [&id[1..], &format!("{id}x"), &swapped, &two_slips] {
                assert_eq!(suggestions.closest(typed), Some(id.as_str()), "{typed}");
            }
        }
        assert_eq!(suggestions.closest("room_tone"), None);
    }
}

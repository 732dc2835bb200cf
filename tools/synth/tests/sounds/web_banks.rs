//! The `web` banks as files: small enough, and timed as the default banks are.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use cavern_bank::Bank;
use cavern_pipeline::Pipeline;
use cavern_project::{CheckOptions, layout};
use serde_json::Value;

use crate::project;

const MOST_IN_ONE_VOICE: u64 = 10_750_000;
const MOST_BEFORE_THE_FIRST_WORD: u64 = 650_000;
const MOST_IN_A_FILE: u64 = 1_500_000;

/// By the name of the whole bank, and the ID.
type Millis = BTreeMap<(String, String), u64>;

fn whole_name(file: &str) -> String {
    file.split('.').next().unwrap().into()
}

/// Builds the banks, and reads the length of each cue from them.
fn build(mut pipeline: Pipeline, out: &Path) -> Millis {
    let build =
        pipeline.build(CheckOptions { allow_missing: true, ..Default::default() }, out, &());
    assert!(!build.failed(), "{:?}", build.diagnostics);
    let mut millis = Millis::new();
    for bank in &build.banks {
        for cue in Bank::open(&out.join(&bank.name)).unwrap().cues() {
            let length = cue.duration().as_micros().div_ceil(1000) as u64;
            millis.insert((whole_name(&bank.name), cue.id.clone()), length);
        }
    }
    millis
}

fn catalogued(banks: &[Value]) -> Millis {
    let mut millis = Millis::new();
    for bank in banks {
        for cue in bank["cues"].as_array().unwrap() {
            let (file, id) = (bank["file"].as_str().unwrap(), cue["id"].as_str().unwrap());
            millis.insert((whole_name(file), id.into()), cue["ms"].as_u64().unwrap());
        }
    }
    millis
}

/// What a player of the largest voice downloads of these banks.
fn in_one_voice<'a>(banks: impl Iterator<Item = &'a Value>) -> u64 {
    let mut bytes = BTreeMap::new();
    for bank in banks {
        let voice = bank["locale"].as_str().zip(bank["gender"].as_str());
        *bytes.entry(voice).or_default() += bank["bytes"].as_u64().unwrap();
    }
    let shared: u64 = bytes.remove(&None).unwrap();
    shared + bytes.values().max().unwrap()
}

#[test]
fn the_web_banks_are_small_and_every_cue_lasts_as_long_as_in_the_default_banks() {
    let (project, folder) = (project::open(), tempfile::tempdir().unwrap());
    let [cache, default, web] = ["cache", "default", "web"].map(|name| folder.path().join(name));
    let expected = build(project::default_pipeline(&project, &cache), &default);
    let stored = build(project::web_pipeline(&project, &cache), &web);
    let catalog: Value =
        serde_json::from_slice(&fs::read(web.join(layout::CATALOG)).unwrap()).unwrap();
    let banks = catalog["banks"].as_array().unwrap();

    for found in [stored, catalogued(banks)] {
        assert_eq!(found.len(), expected.len());
        expected.iter().for_each(|(cue, millis)| assert_eq!(found[cue], *millis, "{cue:?}"));
    }

    assert_eq!(banks[0]["pack"], "first");
    let whole = in_one_voice(banks.iter());
    let first = in_one_voice(banks.iter().filter(|bank| bank["pack"] == "first"));
    let largest = banks.iter().filter_map(|bank| bank["bytes"].as_u64()).max().unwrap();
    println!("bytes in one voice: {whole}; in its first pack: {first}; in a file: {largest}");
    assert!(whole <= MOST_IN_ONE_VOICE, "one voice needs {whole} bytes");
    assert!(first <= MOST_BEFORE_THE_FIRST_WORD, "the first pack has {first} bytes");
    assert!(largest <= MOST_IN_A_FILE, "a file has {largest} bytes");
}

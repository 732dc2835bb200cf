//! The sample game, as the manual goes through it.

use super::*;
use crate::support::rules;

const TABLES: [&str; 3] = ["tables/en.csv --add", "tables/zh.csv", "tables/de.csv"];

fn lighthouse(folders: &[&str]) -> Sandbox {
    copy_of(Path::new("../examples/lighthouse"), folders)
}

#[test]
fn its_tables_make_its_script_and_change_nothing_when_they_come_again() {
    let fresh = lighthouse(&["tables"]);
    fresh.run(&words("init . --empty --locales en,zh,de --text-only de")).exits(0);
    let sample = lighthouse(&["tables", "voice-manifest", "raw-audio"]);
    let before = tree(&sample.path("voice-manifest"));
    for table in TABLES {
        let command = format!("voice import-script {table}");
        fresh.run(&words(&command)).exits(0);
        sample.run(&words(&command)).exits(0).says("nothing to change");
    }
    assert_eq!(tree(&sample.path("voice-manifest")), before);
    assert!(statuses(&fresh).keys().eq(statuses(&sample).keys()));
    assert_eq!(having(&sample, "scratch").len(), 20);
    assert!(rules(&sample.json(&words("check --release --allow-scratch"), 0)).is_empty());

    let manual = std::fs::read_to_string("../docs/your-game.md").unwrap();
    let coverage = sample.run(&["coverage"]).exits(0).stdout;
    assert!(manual.contains(coverage.split_once("By actor\n").unwrap().1), "{coverage}");
}

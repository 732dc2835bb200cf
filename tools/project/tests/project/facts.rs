//! The rules on facts, captions and labels.

use cavern_project::{CheckOptions, Side, codegen};

use crate::support::*;

const EFFECTS: &str = "\
schema: 1
banks:
sfx:
  - { id: step_l, side: left }
  - { id: step_b }
  - { id: coin }
";
const FACTS: &str = "\
facts:
  tone:
    required: true
    values:
      plain: [step_*]
      good: [coin]
";
const WORDS: &str = "\
schema: 1
labels:
  - { id: floor, text: { zh: '第 {} 层' } }
require_captions: true
captions:
  - { sfx: [step_*], text: { zh: 脚步 } }
  - { sfx: [coin], text: { zh: 金币 } }
";

fn described() -> Folder {
    let folder = Folder::new();
    folder.write(SOUNDS, [EFFECTS, FACTS].concat());
    folder.write(TEXT, WORDS);
    for id in ["step_l", "step_b", "coin"] {
        folder.write(&format!("raw-audio/sfx/{id}.wav"), id);
    }
    folder
}

#[test]
fn each_mistake_is_named_with_its_place_and_fix() {
    assert_eq!(described().check(), []);
    let before_tone = |fact: &str| format!("  {fact}\n  tone:");
    let (constant, function) = (
        before_tone("side_l: {values: {a_b: []}}\n  side_l_a: {values: {b: []}}"),
        before_tone("tone_id: {values: {a: []}}"),
    );
    let facts: String = (0..33).map(|n| format!("  f{n}:\n    values:\n")).collect();
    let (patterns, long) = ("c*,".repeat(1001), "长".repeat(1001));
    #[rustfmt::skip]
    let cases: &[(&str, &str, &str, &[&str])] = &[
        (SOUNDS, "side: left", "side: behnid", &[":4: error[bad-value]", "mean `behind`"]),
        (SOUNDS, "[coin]", "[cion]", &["sounds.yaml:12: error[unknown-sfx]", "mean `coin`"]),
        (SOUNDS, "[step_*]", "[stpe_*]", &[":11: error[unknown-sfx]"]),
        (SOUNDS, "[coin]", "[coin, '*_b']", &[":12: error[ambiguous-sfx]", "`step_b`", "line 11"]),
        (SOUNDS, "[step_*]", "[step_*, coin]", &[":12: error[ambiguous-sfx]", "`tone`"]),
        (SOUNDS, "[coin]", "[]", &[":6: error[missing-fact]", "`coin` has no `tone`"]),
        (SOUNDS, "required", "requierd", &[":9: error[unknown-field]"]),
        (SOUNDS, "tone", "type", &[":8: error[bad-id]"]),
        (SOUNDS, "tone", "side_", &[":8: error[bad-id]"]),
        (SOUNDS, "tone", "option", &[":8: error[bad-id]"]),
        (SOUNDS, "tone", "a__b", &[":8: error[bad-id]"]),
        (SOUNDS, "tone", "side_id", &[":8: error[duplicate-id]", "in C"]),
        (SOUNDS, "good", "a b", &[":12: error[bad-id]"]),
        (SOUNDS, "good", "a_l_l", &[":12: error[bad-id]", "`ALL`"]),
        (SOUNDS, "good", "plain_", &[":12: error[duplicate-id]", "`plain` in Rust"]),
        (SOUNDS, "  tone:", &constant, &[":9: error[duplicate-id]", "`a_b` of `side_l` in C"]),
        (SOUNDS, "  tone:", &function, &[":9: error[duplicate-id]", "`tone_id` in C"]),
        (SOUNDS, "  tone:", "  mood: {values: {}}\n  tone:", &[":8: error[bad-value]", "no values"]),
        (SOUNDS, "  tone:", &(facts + "  tone:"), &["error[over-limit]", "32 facts"]),
        (TEXT, "[coin]", "[cion]", &["text.yaml:7: error[unknown-sfx]"]),
        (TEXT, "[coin]", "[coin, s*]", &[":7: error[ambiguous-sfx]", "a caption"]),
        (TEXT, "[coin]", "[]", &["sounds.yaml:6: error[missing-caption]", "text.yaml"]),
        (TEXT, "coin", &patterns, &[":7: error[over-limit]", "1000 patterns"]),
        (TEXT, "zh: 脚步", "hz: 脚步", &[":6: error[unknown-locale]", "mean `zh`"]),
        (TEXT, "金币", "' '", &[":7: error[missing-text]", "the caption of `coin`"]),
        (TEXT, "金币", r#""a\0b""#, &[":7: error[bad-value]", "control character"]),
        (TEXT, "金币", &long, &[":7: error[over-limit]", "1000 characters"]),
        (TEXT, "floor", "self", &[":3: error[bad-id]"]),
        (TEXT, "labels:", "labels:\n  - {id: floor, text: {zh: 层}}", &[":4: error[duplicate-id]"]),
    ];
    for (file, old, new, expected) in cases {
        let folder = described();
        folder.edit(file, old, new);
        folder.reports(expected);
    }
}

#[test]
fn a_new_locale_is_told_what_it_lacks() {
    let folder = described();
    folder.edit(MANIFEST, "[zh]", "[zh, fr]");
    let found = folder.load().check(CheckOptions { allow_missing: true, ..Default::default() });
    let lacking: Vec<_> =
        found.iter().filter(|found| found.file.as_deref() == Some(TEXT)).collect();
    assert_eq!(lacking.len(), 3);
    assert!(lacking.iter().all(|found| found.rule == "missing-text" && !found.is_error()));
    folder.reports(&["text.yaml:3: error[missing-text]", "the label `floor` has no fr text"]);
    folder.edit(TEXT, "层'", "层', fr: Étage");
    folder.reports(&[":3: error[bad-placeholder]", "0 `{}` in fr, and 1 in zh"]);
}

#[test]
fn an_unreadable_list_of_sounds_is_not_blamed_on_the_captions() {
    let folder = described();
    folder.write(SOUNDS, "[");
    assert_eq!(folder.check().len(), 1);
}

#[test]
fn only_a_project_that_describes_its_effects_gets_more_than_ids() {
    let generated = |sounds: &str| {
        let folder = Folder::new();
        folder.write(SOUNDS, sounds);
        let project = folder.load();
        let code = [codegen::rust, codegen::c_header, codegen::json].map(|make| make(&project));
        (project, code)
    };
    let (plain, ids) = generated(EFFECTS);
    assert_eq!(ids, generated(&EFFECTS.replace(", side: left", "")).1);
    assert!(!ids.concat().contains("fact"));

    let (placed, more) = generated(&EFFECTS.replace("step_b", "step_b, side: behind"));
    assert!(more.iter().all(|code| code.contains("fact")));
    assert_eq!(codegen::id_hash(&placed), codegen::id_hash(&plain));
    let channels: Vec<_> = placed.sounds.sfx.iter().map(|effect| effect.side).collect();
    assert_eq!(channels, [Some(Side::Left), None, None]);
}

//! The director's commands.

mod booth;
mod cast;
mod coverage;
mod delivery;
mod dubbing;
#[cfg(unix)]
mod engines;
mod faults;
mod importing;
mod leftovers;
mod merging;
mod paths;
mod reads;
mod rename;
mod resent;
mod review;
mod sample;
mod served;
mod sheets;
mod split;
mod stored;
mod suspects;
#[cfg(unix)]
mod tones;
mod week;
mod workbooks;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::signals::speech;
use crate::support::{MANIFEST, SCRIPT, Sandbox};

const LOCK: &str = "voice-manifest/takes.lock";
const LINES: &str = "\
# Walking
- id: tut_move
  category: content
  text:
    zh: 朝前，滑一下。  # keep it short
    en: Swipe forward.
  direction: Calm and close.

# Battle
- id: tut_parry_tap
  category: hint
  text:
    zh: 点一下，格挡。
    en: Tap to parry.
- id: st_floor_3
  category: content
  text: { zh: 第三层。, en: Floor three. }
";

/// Three lines in two locales and two genders, one retired line, and no takes.
fn studio() -> Sandbox {
    let studio = Sandbox::empty();
    let manifest = "schema: 1\nlocales: [zh, en]\ngenders: [female, male]\npacks:\n  core: {}\n";
    studio.write(MANIFEST, manifest);
    studio.write(SCRIPT, LINES);
    studio.write(
        "voice-manifest/deprecated.yaml",
        "- id: tut_parry\n  reason: One tap.\n  replaced_by: tut_parry_tap\n  phrases:\n    zh: [双击格挡]\n",
    );
    studio
}

/// A cast of three in two voiced locales and one of text, with no takes. One actor has two parts.
fn theatre() -> Sandbox {
    let theatre = Sandbox::empty();
    theatre.write(
        MANIFEST,
        "\
schema: 1
locales: [en, de, es]
text_only: [es]
categories: [bark]
cast:
  guard: { name: Gate guard, actors: { en: Actor A, de: Actor B } }
  dutch: { name: Dutch, actors: { en: Actor A, de: 演员|丙 } }
  old_man: { name: Old man }
packs:
  core: {}
",
    );
    theatre.write(
        SCRIPT,
        "\
- id: halt
  key: line:0a1b2c
  speaker: guard
  scene: Old man
  category: bark
  text: { en: Halt! Who goes there?, de: Halt! Wer da?, es: ¡Alto! }
- id: answer
  key: act1/Gate/Answer
  speaker: dutch
  scene: Old man
  text: { en: A well-known friend., de: Ein Freund., es: Un amigo. }
- id: wait
  key: Wait.Here
  speaker: old_man
  text: { en: Ask Ysolde., de: Frag Ysolde., es: Pregunta a Ysolde. }
- id: stay
  key: wait-here
  speaker: old_man
  text: { en: Stay., de: Bleib., es: Quédate. }
",
    );
    theatre
}

/// The studio, with every take put in place by hand.
fn recorded() -> Sandbox {
    let studio = studio();
    record_all(&studio, "raw-audio/voice", 0);
    studio
}

/// Each `round` is another performance.
fn record_all(studio: &Sandbox, folder: &str, round: u32) {
    for (key, voice) in statuses(studio).keys().zip(round * 12..) {
        studio.write_wav(&format!("{folder}/{key}.wav"), &speech(voice * 2, 0.3));
    }
}

/// By `<locale>/<gender>/<id>`.
fn statuses(project: &Sandbox) -> BTreeMap<String, String> {
    let entry = |take: &serde_json::Value| {
        let field = |name: &str| take[name].as_str().unwrap().to_owned();
        (["locale", "gender", "id"].map(field).join("/"), field("status"))
    };
    project.json(&["coverage"], 0)["takes"].as_array().unwrap().iter().map(entry).collect()
}

/// The takes with this status.
fn having(project: &Sandbox, status: &str) -> Vec<String> {
    statuses(project).into_iter().filter(|take| take.1 == status).map(|take| take.0).collect()
}

/// Every file below a folder, with its bytes.
fn tree(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut files = BTreeMap::new();
    for path in folder.read_dir().into_iter().flatten().map(|entry| entry.unwrap().path()) {
        match std::fs::read(&path) {
            Ok(bytes) => _ = files.insert(path, bytes),
            Err(_) => files.extend(tree(&path)),
        }
    }
    files
}

/// A sandbox with these folders of `source`, at the same paths.
fn copy_of(source: &Path, folders: &[&str]) -> Sandbox {
    let copy = Sandbox::empty();
    for (path, bytes) in folders.iter().flat_map(|folder| tree(&source.join(folder))) {
        copy.write(path.strip_prefix(source).unwrap().to_str().unwrap(), bytes);
    }
    copy
}

/// A command line in which no argument has a space.
fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

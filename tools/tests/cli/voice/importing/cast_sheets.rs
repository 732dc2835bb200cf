//! The sheets of a project with a cast, out and back.

use super::*;

const LINES: &str = "\
- id: halt
  key: \"line:1\"
  speaker: guard
  scene: Gate
  category: Bark
  tags: [loud, far]
  text: { en: \"Halt, [i]Ysolde[/i]!\", de: \"Halt, [i]Ysolde[/i]!\", zh: \"[i]站住[/i]！\" }
- { id: aboard, speaker: guard, scene: Pier, text: { en: All aboard. } }
- { id: why, speaker: mia, scene: Gate, text: { en: Why?, de: \"<b>Warum</b>?\" } }
- { id: orders, speaker: guard, scene: Gate, text: { en: Orders., de: Befehl. } }
";

fn cast_game() -> Sandbox {
    let game = game();
    let more = "categories: [Bark]\nglossary: [{ word: Ysolde, pronounce: ee-ZOL-duh }]\ncast:\n  \
        guard: { name: Gate guard, actors: { en: Actor A, de: Actor B/C } }\n  mia: { name: Mia, actors: { en: Actor A } }\n";
    game.write(MANIFEST, game.text(MANIFEST) + more);
    game.write(SCRIPT, LINES);
    game
}

/// Some columns of a CSV sheet, a row at a time.
fn columns(game: &Sandbox, file: &str, names: &[&str]) -> Vec<String> {
    let mut reader = csv::Reader::from_path(game.path(file)).unwrap();
    let rows = reader.deserialize::<BTreeMap<String, String>>().map(Result::unwrap);
    rows.map(|row| Vec::from_iter(names.iter().map(|name| row[*name].clone())).join(" / "))
        .collect()
}

fn sheet(game: &Sandbox, flags: &str) -> String {
    game.run(&words(&format!("voice script --out out.csv --overwrite {flags}"))).exits(0);
    game.text("out.csv")
}

#[test]
fn an_actor_gets_their_own_lines_in_scene_order() {
    let game = cast_game();
    let header =
        "file,text,direction,source (en),id,locale,gender,pack,category,status,revision,key,";
    assert!(sheet(&game, "--locale de --speaker guard").starts_with(&format!("\u{feff}{header}")));
    assert_eq!(
        columns(&game, "out.csv", &["id", "text", "scene", "line before"]),
        [
            "halt / Halt, Ysolde! / Gate / ",
            "orders / Befehl. / Gate / Mia: Warum?",
            "aboard /  / Pier / "
        ]
    );
    let names = ["key", "speaker", "character", "actor", "category", "tags", "pronunciation"];
    let first = "line:1 / guard / Gate guard / Actor B/C / Bark / loud, far / Ysolde: ee-ZOL-duh";
    assert_eq!(columns(&game, "out.csv", &names)[0], first);
    assert!(!game.text("out.csv").contains(['[', '<']));

    game.run(&words("voice pickups --out sheets/{locale}-{actor}.csv")).exits(0);
    let files = Vec::from_iter(tree(&game.path("sheets")).into_keys());
    assert_eq!(
        files,
        ["de-Actor B_C", "de-mia", "en-Actor A"]
            .map(|name| game.path(&format!("sheets/{name}.csv")))
    );
    assert_eq!(
        columns(&game, "sheets/en-Actor A.csv", &["id"]),
        ["halt", "orders", "aboard", "why"]
    );
}

#[test]
fn an_untouched_sheet_changes_nothing_and_may_be_replaced() {
    let game = cast_game();
    for (flags, file) in
        [("script", "a.csv"), ("pickups --locale en,zh", "b.xlsx"), ("script --markup", "c.xlsx")]
    {
        let send = || game.run(&words(&format!("voice {flags} --out {file}"))).exits(0);
        send();
        let report = game.json(&["voice", "import-script", file], 0);
        assert_eq!((&report["changes"], rules(&report)), (&json!([]), vec![]));
        send();
    }
    game.edit("a.csv", "Mia: Warum?", "Wait for her");
    game.run(&words("voice script --out a.csv")).exits(1).says("would-overwrite");
}

#[test]
fn an_edit_in_an_actors_sheet_keeps_the_markup() {
    let game = cast_game();
    let edited = sheet(&game, "--locale en")
        .replace(".wav,\"Halt,", ".wav,\"Stop there,")
        .replace("loud, far", "near");
    game.edit(SCRIPT, "[/i]!\", de", "[/i]![pause=9/]\", de");
    game.write("out.csv", &edited);
    game.run(&words("voice import-script out.csv")).exits(0).says("Made 2 changes");
    let line = &load(&game).lines[0];
    assert_eq!(
        (line.text_in("en"), line.tags.concat()),
        ("Stop there, [i]Ysolde[/i]![pause=9/]", "near".into())
    );
    game.run(&words("voice import-script out.csv")).exits(0).says("nothing to change");
    game.run(&words("voice script --out out.csv")).exits(0);
}

#[test]
fn a_sheet_from_version_1_still_imports() {
    let studio = studio();
    // Its director has added a column that newer sheets have too.
    let old = "file,text,direction,source (zh),id,locale,gender,pack,category,status,revision,scene\n\
        en/male/tut_move.wav,Go on.,Calm and close.,朝前，滑一下。,tut_move,en,male,core,content,missing,r74a7b469f1fd070c9e5d904330fa815e,Cave\n";
    import(&studio, "old.csv", old, "")
        .exits(0)
        .says("(`scene`) is not read")
        .says("Made 1 change");
    assert_eq!(studio.text(SCRIPT), crate::voice::LINES.replace("Swipe forward.", "Go on."));
}

#[test]
fn a_translator_sees_the_markup_and_may_change_it() {
    let game = cast_game();
    let edited = sheet(&game, "--locale de --markup").replace("<b>Warum</b>?", "Warum?");
    import(&game, "back.csv", edited, "").exits(0).says("Made 1 change");
    assert_eq!(load(&game).lines[2].text_in("de"), "Warum?");
}

#[test]
fn a_text_only_locale_is_sent_for_its_words_alone() {
    let game = cast_game();
    let run = game.run(&words("voice script --locale zh --out out.csv")).exits(0);
    assert!(!run.stdout.contains("0 takes"));
    run.says("4 lines for translation only");
    let names = ["file", "text", "source (en)", "character", "status"];
    assert_eq!(
        columns(&game, "out.csv", &names)[0],
        " / [i]站住[/i]！ / Halt, [i]Ysolde[/i]! / Gate guard / "
    );
    assert!(!game.path("voice-manifest/sent.lock").exists());
    game.edit("out.csv", ",,,Why?", ",为什么？,,Why?");
    game.run(&words("voice import-script out.csv")).exits(0).says("+ 为什么？");
    import(&game, "new.csv", "id,en\nwhy,What for?\n", "").exits(0);
    game.run(&words("voice pickups --locale zh --out left.csv")).exits(0);
    assert_eq!(columns(&game, "left.csv", &["id"]), ["why", "orders", "aboard"]);
    assert!(!sheet(&game, "--pack core").contains("站住"));
}

#[test]
fn a_new_row_names_its_speaker_or_goes_to_the_narrator() {
    let game = cast_game();
    let rows = ",Run!,,run,en,,,,,,,Mia\r\n,Dusk.,,dusk,en\r\n";
    import(&game, "back.csv", sheet(&game, "--locale en") + rows, "--add").exits(0);
    assert_eq!(script(&game, "en")[4..], ["run / mia / - / Run!", "dusk / narrator / - / Dusk."]);
    assert_eq!(cast(&game), ["guard Gate guard", "mia Mia", "narrator Narrator"]);
}

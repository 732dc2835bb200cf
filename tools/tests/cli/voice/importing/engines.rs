//! The tables of Godot, Unity, Ren'Py and Dink.

use super::*;

#[test]
fn godots_keys_are_kept_exactly() {
    let keys = [
        "GREET",
        "Greet",
        "greet",
        "gate.halt",
        "gate/halt",
        "a_1",
        "a1",
        "7",
        "CON",
        "你好",
        "../up",
        "!!",
    ];
    let ids = |keys: &mut dyn Iterator<Item = &&str>| {
        let game = game();
        let table =
            format!("keys,en\n{}", String::from_iter(keys.map(|key| format!("{key},Say {key}\n"))));
        add(&game, "text.csv", &table, "");
        assert_eq!(add(&game, "text.csv", &table, "")["changes"], json!([]));
        let project = load(&game);
        assert!(
            project.lines.iter().all(|line| line.text_in("en") == format!("Say {}", line.key()))
        );
        BTreeMap::from_iter(
            project.lines.iter().map(|line| (line.key().to_owned(), line.id.clone())),
        )
    };
    let found = ids(&mut keys.iter());
    assert_eq!(found.len(), keys.len());
    assert_eq!(
        ["greet", "7", "你好", "../up"].map(|key| &found[key]),
        ["greet", "line_7", "ni_hao", "up"]
    );
    assert_eq!(found, ids(&mut keys.iter().rev()));
}

#[test]
fn godots_columns_find_their_locales() {
    for first in ["keys", "", "id", "Dialogue lines"] {
        let game = game();
        let table = format!(
            "{first};en_US;fr;de;zh_CN;_comment\nHALT;Note: halt.;Halte.;Halt.;站住。;Loud\n"
        );
        import(&game, "text.csv", table, "--add")
            .exits(0)
            .says("warning[unknown-locale]")
            .says("C (`fr`)");
        let line = &load(&game).lines[0];
        assert_eq!(
            Vec::from_iter(line.text.values()),
            ["Halt.", "Note: halt.", "站住。"],
            "{first}"
        );
        assert_eq!((line.key(), line.direction.as_deref()), ("HALT", Some("Loud")));
    }
}

#[test]
fn godots_source_text_can_be_the_key() {
    let game = game();
    let table = "en,?context,?plural,de,de_AT,id\n?pluralrule,,,x,,\n\
        Bow,Ship,,Bug,Bug!,Haluan\nBow,Arms,,\"Ein\\nBogen\",,Busur\n,,,Bögen,,\n";
    assert_eq!(rules(&add(&game, "text.csv", table, "")), ["unknown-locale", "bad-sheet"]);
    assert_eq!(
        script(&game, "en"),
        ["Ship|Bow / narrator / - / Bow", "Arms|Bow / narrator / - / Bow"]
    );
    assert_eq!(load(&game).lines[1].text_in("de"), "Ein\nBogen");
}

#[test]
fn unitys_table_is_read_by_its_keys() {
    let game = game();
    let table = "\
        Key,Id,Shared Comments,English(en),English(en) Comments,German (Germany)(de-DE),German (Germany)(de-DE) Comments,Chinese (Simplified)(zh-Hans),Chinese (Traditional)(zh-Hant)\n\
        Gate/Halt,1204,Loud,<b>Halt</b>: now!,From afar,Halt!,Geprüft,站住！,站住啊！\n\
        line:0a,1205,,Guard: Go.,,Wache: Geh.,,,\n";
    assert_eq!(rules(&add(&game, "Dialogue.csv", table, "")), ["unknown-locale"]);
    for header in ["KEY,ID,ENGLISH(EN)", "Key,Id,English（en）"] {
        let report =
            add(&game, "one.csv", format!("{header}\nline:0a,1205,Guard: Go.\n"), "--dry-run");
        assert_eq!((&report["rows"], &report["changes"]), (&json!(1), &json!([])));
    }
    assert_eq!(
        script(&game, "en"),
        ["Gate/Halt / narrator / - / <b>Halt</b>: now!", "line:0a / guard / - / Go."]
    );
    assert_eq!(script(&game, "de")[1], "line:0a / guard / - / Geh.");
    let line = &load(&game).lines[0];
    assert_eq!(
        (line.text_in("zh"), line.direction.as_deref()),
        ("站住！", Some("Loud\nFrom afar"))
    );
}

#[test]
fn renpys_quotes_are_part_of_its_text() {
    let written = "Identifier\tCharacter\tDialogue\tFilename\tLine Number\tRen'Py Script\n\
        on_deck_0a1b2c3d\tm\t\"Ahoy, {i}she{/i} said.\tgame/script.rpy\t4\tm \"[what]\"\n\
        on_deck_0a1b2c3d_1\textend\t \\\"Twice.\\\"\tgame/script.rpy\t5\textend \"[what]\"\n\
        \t\tGo below\tgame/script.rpy\t7\n\
        hold_99887766\t\tNote: it is dark.\tgame/script.rpy\t9\t\"[what]\"\n\
        hold_55443322\t\"Ship's cat\"\t\"Mew.\"\tgame/script.rpy\t10\t\"Ship's cat\" \"[what]\"\n";
    let quoted = |cell: &str| {
        if cell.contains('"') { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell.into() }
    };
    let resaved =
        written.lines().map(|row| Vec::from_iter(row.split('\t').map(quoted)).join("\t") + "\r\n");
    for table in [written.into(), String::from_iter(resaved)] {
        let game = game();
        import(&game, "dialogue.tab", table, "--add")
            .exits(0)
            .says("no key are passed over: row 4");
        assert_eq!(
            script(&game, "en"),
            [
                "on_deck_0a1b2c3d / m / on_deck / \"Ahoy, {i}she{/i} said.",
                "on_deck_0a1b2c3d_1 / m / on_deck / \"Twice.\"",
                "hold_99887766 / narrator / hold / Note: it is dark.",
                "hold_55443322 / ships_cat / hold / \"Mew.\"",
            ]
        );
    }
}

#[test]
fn dinks_sheet_brings_its_actors() {
    let sheet = |actor: &str| {
        let rows = [
            "ID|BlockID|Character|Line|Direction|Comments|Actor|SnippetID|Tags|AudioStatus",
            "main_Pier_Xq7R|Pier|MIA|Cast off.|calm|At the wheel|Actor A|s1|vo:radio, vo:soft|Missing",
            &format!("main_Hold_xQ7r||COOK|Soup!|||{actor}|s2||Scratch"),
        ];
        let mut book = rust_xlsxwriter::Workbook::new();
        book.add_worksheet().write_row_matrix(0, 0, rows.map(|row| row.split('|'))).unwrap();
        book.save_to_buffer().unwrap()
    };
    let game = game();
    assert_eq!(rules(&add(&game, "main-recording.xlsx", sheet(""), "")), NONE);
    assert_eq!(
        script(&game, "en"),
        ["main_Pier_Xq7R / mia / Pier / Cast off.", "main_Hold_xQ7r / cook / main_Hold / Soup!"]
    );
    let line = &load(&game).lines[0];
    assert_eq!(
        (line.direction.as_deref(), line.tags.join("+")),
        (Some("calm\nAt the wheel"), "vo:radio+vo:soft".into())
    );
    import(&game, "main-recording.xlsx", sheet("Actor B"), "").exits(0).says("Made 1 change");
    let cast = "  mia: { name: MIA, actors: { en: Actor A } }\n  cook: { name: COOK, actors: { en: Actor B } }\n";
    assert!(game.text(MANIFEST).ends_with(cast), "{}", game.text(MANIFEST));
}

#[test]
fn a_written_line_break_is_one_under_any_headings() {
    for headings in ["id,en", "keys,en,Notes", "Key,SourceString,Comment"] {
        let game = game();
        add(&game, "text.csv", format!("{headings}\nBYE,Bye.\\nFor now.\nHI,Hi \\n[1].\n"), "");
        let texts = Vec::from_iter(load(&game).lines.iter().map(|it| it.text_in("en").to_owned()));
        assert_eq!(texts, ["Bye.\nFor now.", "Hi \\n[1]."], "{headings}");
    }
}

#[test]
fn a_table_that_cannot_be_read_is_told_what_it_has() {
    let game = game();
    import(&game, "act.csv", "Ref,Who,Said\na,Guard,Halt.\n", "--add")
        .exits(1)
        .says("`Ref`, `Who`, `Said`");
    import(&game, "act.csv", "keys,en\na,Ha\0lt.\nb,Go.\n", "--add").exits(1).says("whole UTF-8");
}

#[test]
fn too_many_rows_are_refused_before_any_becomes_a_line() {
    let table = format!("keys,en\n{}", "k\n".repeat(400_000));
    import(&game(), "text.csv", table, "--add").exits(1).says("400000 rows");
}

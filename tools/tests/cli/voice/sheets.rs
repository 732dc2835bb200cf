//! Sheets out, and sheets back as people save them.

use encoding_rs::{BIG5, GB18030, WINDOWS_1252};
use rust_xlsxwriter::Workbook;

use super::*;
use crate::support::{Run, line, rules};

const EDIT: &str = "id,locale,text\ntut_move,zh,往前走，别停。\nst_floor_3,zh,第三层。\n";

pub(super) fn import(studio: &Sandbox, sheet: impl AsRef<[u8]>, flags: &[&str]) -> Run {
    studio.write("sheet.csv", sheet);
    studio.run(&[&["voice", "import-script", "sheet.csv"], flags].concat())
}

fn workbook(cells: &[(u32, u16, &str)]) -> Vec<u8> {
    let mut book = Workbook::new();
    book.add_worksheet().write(0, 0, "A cover sheet").unwrap();
    let sheet = book.add_worksheet();
    for &(row, column, text) in cells {
        sheet.write(row, column, text).unwrap();
    }
    book.save_to_buffer().unwrap()
}

#[test]
fn a_sheet_is_read_however_it_was_saved() {
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let far = (1_048_575, 16_383, "a note in the last cell");
    let sheets: [Vec<u8>; 11] = [
        EDIT.into(),
        format!("\u{feff}{}", EDIT.replace('\n', "\r\n")).into(),
        utf16(&format!("\u{feff}{}", EDIT.replace(',', "\t"))),
        utf16(EDIT),
        GB18030.encode(EDIT).0.into(),
        format!("sep=;\n{}", EDIT.replace(',', ";")).into(),
        format!("Pickups, March\n\n,,\n{}", EDIT.replace('\n', "\n,,\n\n")).into(),
        " Text , ID ,Locale\n \"往前走，别停。\" , TUT_MOVE ,ZH\n".into(),
        "File Name,台词,Notes\nzh/male/tut_move.wav,往前走，别停。,mine\n".into(),
        "id|Chinese|en\ntut_move|往前走，别停。|\n".into(),
        workbook(&[(2, 1, "ID"), (2, 3, "zh"), (4, 1, "tut_move"), (4, 3, "往前走，别停。"), far]),
    ];
    for sheet in sheets {
        let studio = studio();
        import(&studio, &sheet, &[]).exits(0).says("Made 1 change");
        assert_eq!(studio.text(SCRIPT), LINES.replace("朝前，滑一下。", "往前走，别停。"));
    }
}

#[test]
fn other_legacy_encodings_are_not_taken_for_gb18030() {
    let western = WINDOWS_1252.encode("id,en\ntut_move,It’s a café — go.\n").0;
    import(&studio(), western, &[]).exits(0).says("+ It’s a café — go.");
    let big5 = BIG5.encode("id,zh\ntut_move,朝前滑一下，滑一下。\n").0;
    import(&studio(), big5, &[]).exits(0).says("+ 朝前滑一下，滑一下。");
    let named = BIG5.encode("id,zh\ntut_move,請繼續\n").0;
    import(&studio(), named, &["--encoding", "big5"]).exits(0).says("+ 請繼續");
}

#[test]
fn what_is_unclear_is_named_and_nothing_changes() {
    let long = format!("id,zh\ntut_move,{}", "走".repeat(32_768));
    let studio = studio();
    for (sheet, cause) in [
        ("tut_move,走。\n", "no header row"),
        ("id,text\ntut_move,走。\n", "pass --locale"),
        ("id,zh,中文\ntut_move,走。,跑。\n", "hold the same thing"),
        ("id,zh\nst_floor_3,三层。\n\ntut_mvoe,走。\n", "sheet.csv:4: error[unknown-id]"),
        ("id,zh\ntut_parry,走。\n", "replaced by `tut_parry_tap`"),
        ("id,zh\n,走。\n", "text and no ID"),
        ("id,zh\ntut_move,走。\ntut_move,跑。\n", "\"走。\" in cell B2"),
        ("id,en\ntut_move,Go, now.\n", "more cells than the header"),
        (
            "id,en\ntut_move,\"Go.\nst_floor_3,Three.\n",
            "sheet.csv:2: error[bad-sheet]: a `\"` opens",
        ),
        ("id,zh\ntut_move,???????\n", "lost its characters"),
        ("id,en\ntut_move,Swipe forward.\nst_floor_3,#SPILL!\n", "in cell B3"),
        ("id,en\ntut_move,\nSwipe on.\n", "no row is understood"),
        ("id,text,English (new)\ntut_move,,Swipe on.\n", "no row is understood"),
        ("id,en\ntut_move,\x1b[32mGo.\n", "control character"),
        ("id,en\ntut_move,#NAME?\n", "format the cell as text"),
        ("id,zh\ntut_move,双击，格挡。\n", "deprecated-text"),
        ("id,zh,category\ntut_move,走。,urgent\n", "`urgent` is no category"),
        ("PK\x03\x04 and no more", "no whole .xlsx workbook"),
        (&"\r\n,, \n".repeat(100_000), "no header row"),
        (&long, "limit of 32767 characters"),
        (&format!("id,zh\n{}", ",".repeat(20_000)), "limit of 16384 columns"),
    ] {
        import(&studio, sheet, &[]).exits(1).says("sheet.csv").says(cause);
        assert_eq!(studio.text(SCRIPT), LINES);
    }
}

#[test]
fn formulas_stay_text_there_and_back() {
    let studio = studio();
    studio.edit(SCRIPT, "Swipe forward.", "\"=1+1\"");
    studio.edit(SCRIPT, "Tap to parry.", "\"'-2, \\\"he\\\" said\\ntwice\"");
    studio.edit(SCRIPT, "Calm and close.", "\"@home\"");
    for file in ["out.csv", "out.xlsx"] {
        studio.run(&["voice", "script", "--out", file]).exits(0);
        let read = studio.run(&["voice", "import-script", file]).exits(0);
        read.says("Read 12 rows").says("nothing to change");
    }
    let csv = studio.text("out.csv");
    assert!(csv.starts_with("\u{feff}file,text,") && csv.contains(".wav,'=1+1,'@home,"));
    import(&studio, csv.replace("=1+1", "+3"), &[]).exits(0).says("  + +3\n");
}

#[test]
fn an_old_sheet_undoes_nothing() {
    let studio = studio();
    studio.run(&words("voice script --out {locale}-{gender}.csv")).exits(0);
    let sheet = studio.text("en-male.csv");
    studio.edit(SCRIPT, "Swipe forward.", "Swipe on.");
    import(&studio, sheet.replace("Calm and close.", ""), &[]).exits(0).says("Made 1 change");
    let kept = LINES.replace("forward.\n  direction: Calm and close.", "on.");
    assert_eq!(studio.text(SCRIPT), kept);
    let edited = sheet.replace("Swipe forward.", "Go.");
    import(&studio, &edited, &[]).exits(1).says("sheet-conflict");
    import(&studio, &edited, &["--overwrite", "--dry-run"]).exits(0).says("Would make 1 change");
    assert_eq!(studio.text(SCRIPT), kept);
}

#[test]
fn a_rewrite_outdates_takes_that_were_never_imported() {
    let studio = recorded();
    import(&studio, EDIT, &[]).exits(0);
    assert_eq!(having(&studio, "stale"), ["zh/female/tut_move", "zh/male/tut_move"]);
}

#[test]
fn new_lines_are_added_on_request() {
    let studio = studio();
    import(&studio, "id,zh\n../up,走。\n", &["--add"]).exits(1).says("bad-id");
    import(&studio, "id,en,zh,category\nwall,A wall.,墙。,Hint\n", &["--add"]).exits(0);
    let added = "- id: wall\n  category: hint\n  text:\n    zh: 墙。\n    en: A wall.\n";
    assert_eq!(studio.text(SCRIPT), format!("{LINES}{added}"));
}

#[test]
fn our_own_sheets_come_back_without_a_warning() {
    let studio = studio();
    studio.edit(SCRIPT, "    en: Tap to parry.\n", "");
    for command in ["script", "pickups", "pickups --status rejected"] {
        for extension in ["csv", "xlsx"] {
            let file = format!("{}.{extension}", command.len());
            studio.run(&words(&format!("voice {command} --out {file}"))).exits(0);
            let report = studio.json(&["voice", "import-script", &file], 0);
            assert_eq!(rules(&report), [""; 0]);
            assert_eq!(report["changes"], serde_json::json!([]));
        }
    }
}

#[test]
fn columns_that_are_not_read_are_named() {
    let sheet = "id,en,English (new),status,,Notes\ntut_move,Swipe forward.,Go on.,done,x,\n";
    let run = import(&studio(), sheet, &[]).exits(0).says("warning[ignored-column]");
    run.says("the columns C (`English (new)`), E (no heading) are not read");
}

#[test]
fn rows_are_numbered_by_their_lines_whatever_ends_them() {
    for end in ["\n", "\r\n", "\r"] {
        let sheet =
            "id,en\n\ntut_move,\"Go\n\"\"on\"\".\"\nst_floor_3,\"Run,\" she said.\nwall,A wall.";
        let run = import(&studio(), sheet.replace('\n', end), &[]).exits(1);
        run.says("sheet.csv:6: error[unknown-id]").says("\"on\".").says("+ \"Run,\" she said.");
    }
}

/// The rules that an edit of a line that now says `old` breaks, and what is said of the first.
fn doubts(locale: &str, old: &str, new: &str) -> (Vec<String>, String) {
    let project = Sandbox::project();
    project.edit(MANIFEST, "[en]", &format!("[{locale}]"));
    project.write(SCRIPT, line("hello", old).replace("en:", &format!("{locale}:")));
    let run = import(&project, format!("id,text\nhello,\"{new}\"\n"), &["--json"]);
    let report: serde_json::Value = serde_json::from_str(&run.stdout).unwrap();
    assert_eq!(project.text(SCRIPT).contains(old), run.status == Some(1), "{new}");
    (rules(&report).into_iter().map(String::from).collect(), report["diagnostics"][0].to_string())
}

#[test]
fn text_that_was_opened_in_the_wrong_encoding_is_noticed() {
    use encoding_rs::{MACINTOSH, SHIFT_JIS, UTF_8, WINDOWS_1250, WINDOWS_1251};
    for (locale, meant, written, read) in [
        ("en", "It’s here.", UTF_8, WINDOWS_1252),
        ("en", "It’s here.", UTF_8, MACINTOSH),
        ("en", "It’s here.", UTF_8, WINDOWS_1251),
        ("en", "It’s here.", UTF_8, GB18030),
        ("fr", "Un café.", UTF_8, WINDOWS_1252),
        ("fr", "Un café.", UTF_8, GB18030),
        ("pl", "Może.", UTF_8, WINDOWS_1250),
        ("ru", "Привет.", UTF_8, WINDOWS_1251),
        ("ru", "Привет.", WINDOWS_1251, WINDOWS_1252),
        ("zh", "你好", UTF_8, WINDOWS_1252),
        ("zh", "你好", UTF_8, GB18030),
        ("zh", "往前走。", GB18030, WINDOWS_1252),
        ("ja", "テスト", SHIFT_JIS, WINDOWS_1252),
    ] {
        let bytes = written.encode(meant).0;
        let garbled = read.decode_without_bom_handling(&bytes).0;
        let (found, first) = doubts(locale, "Once upon a time.", &garbled);
        assert_eq!(found, ["garbled-text"], "{garbled}");
        assert!(first.contains(&meant[..meant.floor_char_boundary(5)]), "{first}");
        // Where the cell is only the script's own text misread, there is no doubt.
        let (_, first) = doubts(locale, meant, &garbled);
        assert!(first.contains("garbled-text") && first.contains("\"error\""), "{first}");
    }
    for (old, new) in [("It’s here.", "It?s here."), ("Un café", "Un caf?")] {
        assert!(doubts("fr", old, new).1.contains("lost its characters"));
    }
}

#[test]
fn text_in_another_script_than_its_locale_has_is_noticed() {
    for (locale, old, new) in [
        ("zh", "走。", "Swipe on."),
        ("zh-Hant", "走。", "前に進んでください。"),
        ("en", "Go.", "往前走。"),
        ("pt_BR", "Vá.", "Вперёд."),
        ("ru", "Иди.", "Go on."),
        ("sr-Latn", "Idi.", "Напред."),
        ("ko", "가.", "Go on."),
    ] {
        assert_eq!(doubts(locale, old, new).0, ["wrong-script"], "{new}");
    }
}

#[test]
fn real_text_raises_no_doubt() {
    for (locale, old, new) in [
        ("fr", "Allez.", "«\u{a0}Un café\u{a0}» ou “un thé…” À\u{a0}toi, CAFÉ…"),
        ("de", "Los.", "„Groß“ und süß…"),
        ("pt", "Vá.", "NÃO, irmã… É você?"),
        ("it", "Vai!", "È lì… però “sì”"),
        ("ru", "Иди.", "Её нет. В… Я уверен, нажми Enter."),
        ("uk", "Іди.", "Ні, її нема."),
        ("zh", "走。", "按 Ctrl 或 Alt 通 路 茅"),
        ("zh", "Boss", "OK"),
        ("zh", "走。", "50%"),
        ("ja", "行け。", "前に進んで、ﾃｽﾄ。"),
        ("en", "Go…", "Go?"),
        ("narrator", "Go.", "往前走。"),
    ] {
        assert_eq!(doubts(locale, old, new).0, [""; 0], "{new}");
    }
}

#[test]
fn only_so_many_problems_are_listed_and_warnings_stop_nothing() {
    let studio = studio();
    let notes = format!("id,en\n{}tut_move,Go.\n", "a note\n".repeat(300));
    import(&studio, notes, &[]).exits(0).says("100 more warnings").says("Made 1 change");
    let strangers = format!("id,en\n{}", "wall,A wall.\n".repeat(300));
    import(&studio, strangers, &[]).exits(1).says("stopped after 200").says("201 errors");
}

#[test]
fn a_sheet_adds_no_more_lines_than_a_project_may_have() {
    let project = Sandbox::project();
    let names = |count| (1..count).map(|n| format!(", n{n}")).collect::<String>();
    project.edit(MANIFEST, "[en", &format!("[en{}", names(64)));
    project.edit(MANIFEST, "[female", &format!("[female{}", names(16)));
    let rows: String = (0..975).map(|n| format!("l{n},Go.\n")).collect();
    let run = import(&project, format!("id,en\n{rows}"), &["--add"]).exits(1);
    run.says("sheet.csv:976: error[over-limit]").says("976 lines");
}

#[test]
fn a_regional_column_goes_to_its_own_locale_before_the_plain_one() {
    let studio = studio();
    studio.edit(MANIFEST, "[zh, en]", "[zh, en, en-GB]");
    studio.write("edit.csv", "id,en-GB\ntut_move,Do swipe forward.\n");
    let report = studio.json(&words("voice import-script edit.csv"), 0);
    assert_eq!(report["changes"][0]["field"], "en-GB");
}

//! Sheets out, and sheets back as people save them.

use encoding_rs::{BIG5, GB18030, WINDOWS_1252};
use rust_xlsxwriter::Workbook;

use super::*;
use crate::support::Run;

const EDIT: &str = "id,locale,text\ntut_move,zh,往前走，别停。\nst_floor_3,zh,第三层。\n";

fn import(studio: &Sandbox, sheet: impl AsRef<[u8]>, flags: &[&str]) -> Run {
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
        ("id,zh\ntut_move,走。\ntut_move,跑。\n", "\"走。\" in row 2"),
        ("id,en\ntut_move,Go, now.\n", "more cells than the header"),
        (
            "id,en\ntut_move,\"Go.\nst_floor_3,Three.\n",
            "sheet.csv:2: error[bad-sheet]: a `\"` opens",
        ),
        ("id,zh\ntut_move,???????\n", "lost its characters"),
        ("id,en\ntut_move,\x1b[32mGo.\n", "control character"),
        ("id,en\ntut_move,#NAME?\n", "format the cell as text"),
        ("id,zh\ntut_move,双击，格挡。\n", "deprecated-text"),
        ("id,zh,category\ntut_move,走。,urgent\n", "`urgent` is no category"),
        ("PK\x03\x04 and no more", "no whole .xlsx workbook"),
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

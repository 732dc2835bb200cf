//! Workbooks are read as a spreadsheet shows them.

use std::io::{Cursor, Write};

use rust_xlsxwriter::{ConditionalFormatFormula, Format, Workbook, Worksheet, XlsxError};
use zip::write::SimpleFileOptions;

use super::*;
use crate::support::{Run, rules};

const EDITS: &[&[&str]] = &[&["id", "en"], &["tut_move", "Go."], &["st_floor_3", "Three."]];

/// A workbook whose first worksheet has these rows, and whatever `finish` does to it.
fn book(
    rows: &[&[&str]],
    finish: impl FnOnce(&mut Worksheet) -> Result<&mut Worksheet, XlsxError>,
) -> Workbook {
    let mut book = Workbook::new();
    finish(fill(book.add_worksheet(), rows)).unwrap();
    book
}

fn fill<'a>(sheet: &'a mut Worksheet, rows: &[&[&str]]) -> &'a mut Worksheet {
    sheet.write_row_matrix(0, 0, rows.iter().map(|row| row.iter().copied())).unwrap()
}

/// A workbook with a hand-written worksheet, for what the library will not write.
fn written_by_hand(edited_cell: &str, after: &str) -> Vec<u8> {
    let cell = |text| format!("<x:c t='inlineStr'><x:is><x:t>{text}</x:t></x:is></x:c>");
    let [id, en, line] = ["id", "en", "tut_move"].map(cell);
    let rows = format!("<x:row>{id}{en}</x:row><x:row>{line}{edited_cell}</x:row>");
    let sheet =
        format!("<x:worksheet xmlns:x='x'><x:sheetData>{rows}</x:sheetData>{after}</x:worksheet>");
    let link = "<Relationship Id='a' Type='x/worksheet' Target='/xl/One.xml'/>";
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, xml) in [
        ("xl/workbook.xml", "<workbook><sheets><sheet name='S' r:id='a'/></sheets></workbook>"),
        ("xl/_rels/workbook.xml.rels", &format!("<Relationships>{link}</Relationships>")),
        ("xl/styles.xml", "<s><cellXfs><xf/><xf numFmtId='5'/><xf numFmtId='31'/></cellXfs></s>"),
        ("xl\\one.xml", &sheet),
    ] {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(xml.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn import(bytes: Vec<u8>, flags: &[&str]) -> Run {
    let studio = studio();
    let run = sheets::import(&studio, bytes, flags);
    assert!(run.status == Some(0) || studio.text(SCRIPT) == LINES);
    run
}

fn run(mut book: Workbook) -> Run {
    import(book.save_to_buffer().unwrap(), &[])
}

/// Expects these new values and these warnings, and gives the printed report.
#[track_caller]
fn expect(mut book: Workbook, values: &[&str], warnings: &[&str]) -> Run {
    let json = import(book.save_to_buffer().unwrap(), &["--json"]).exits(0);
    let report: serde_json::Value = serde_json::from_str(&json.stdout).unwrap();
    let changes = report["changes"].as_array().unwrap().iter();
    assert_eq!(changes.map(|change| change["new"].as_str().unwrap()).collect::<Vec<_>>(), values);
    assert_eq!(rules(&report), warnings);
    run(book)
}

fn number(value: f64, code: &str) -> Workbook {
    let format = Format::new().set_num_format(code);
    book(&EDITS[..2], |sheet| sheet.write_with_format(1, 1, value, &format))
}

fn struck() -> Format {
    Format::new().set_font_strikethrough()
}

#[test]
fn a_number_is_read_as_its_format_shows_it() {
    for (value, code, shown) in [
        (0.5, "0%", "50%"),
        (0.125, "0.0%", "12.5%"),
        (5.0, "\"$\"#,##0_);[Red]\\(\"$\"#,##0\\)", "$5"),
        (5.5, "#,##0.00\\ [$€-407]", "5.50 €"),
        (5.0, "[$¥-804]#,##0", "¥5"),
        (7.0, "000", "007"),
        (1_234_567.0, "#,##0", "1,234,567"),
        (-3.0, "0;(0)", "(3)"),
        (1.5, "0.00", "1.50"),
        (1.005, "0.00", "1.01"),
        (0.75, "# ?/?", "3/4"),
        (1.5, "# ??/??", "1 1/2"),
        (0.125, "h:mm", "3:00"),
        (0.625, "h:mm AM/PM", "3:00 PM"),
        (3.0, "0\" steps\"", "3 steps"),
        (3.0, "General\" steps\"", "3 steps"),
        (0.1 + 0.2, "General", "0.3"),
        (123_456_789_012.0, "@", "123456789012"),
    ] {
        expect(number(value, code), &[shown], &[]);
    }
    expect(book(&EDITS[..2], |sheet| sheet.write(1, 1, true)), &["TRUE"], &[]);
    let shout = Format::new().set_num_format("@\"!\"");
    expect(book(&EDITS[..2], |sheet| sheet.write_with_format(1, 1, "Go", &shout)), &["Go!"], &[]);
}

#[test]
fn a_cell_whose_words_cannot_be_known_is_refused() {
    let by_hand = |cell| import(written_by_hand(cell, ""), &[]);
    for (run, cause) in [
        (run(number(46_024.0, "d-mmm")), "into a date"),
        (run(number(46_024.5, "yyyy-mm-dd hh:mm")), "into a date"),
        (run(number(0.5, "ss.000000000000")), "format that cannot be followed"),
        (run(number(0.5, "]General")), "format that cannot be followed"),
        (run(number(3.0, "[DBNum1][$-804]General")), "format that cannot be followed"),
        (run(book(EDITS, |sheet| sheet.write_formula(1, 1, "=A2"))), "no stored value"),
        (by_hand("<x:c><x:f>A2</x:f></x:c>"), "no stored value"),
        (by_hand("<x:c><x:f>A2</x:f><x:v/></x:c>"), "no stored value"),
        (by_hand("<x:c t='e'><x:v>#BUSY!</x:v></x:c>"), "into #BUSY!"),
        (by_hand("<x:c t='d'><x:v>2026-01-02</x:v></x:c>"), "into a date"),
        (by_hand("<x:c s='2'><x:v>46024</x:v></x:c>"), "into a date"),
    ] {
        run.exits(1).says("in cell B2 of worksheet").says(cause);
    }
    let beside = book(EDITS, |sheet| sheet.write_formula(1, 2, "=LEN(B2)"));
    expect(beside, &["Three.", "Go."], &["ignored-column"]);
}

#[test]
fn other_programs_ways_of_storing_a_cell_are_read() {
    let guided = "<x:t>Go</x:t><x:rPh><x:t>ゴー</x:t></x:rPh>";
    for (cell, shown) in [
        ("<x:c s='1'><x:v>5</x:v></x:c>", "$5"),
        ("<x:c><x:f>1-1</x:f><x:v>0</x:v></x:c>", "0"),
        ("<x:c t='str'><x:f>A1</x:f><x:v>Up &amp; on&#33;</x:v></x:c>", "Up & on!"),
        ("<x:c t='str'><x:v>a_x0020_b_x005F_x0020_</x:v></x:c>", "a b_x0020_"),
        (&format!("<x:c t='inlineStr'><x:is>{guided}</x:is></x:c>"), "Go"),
    ] {
        import(written_by_hand(cell, ""), &[]).exits(0).says(&format!("  + {shown}\n"));
    }
    for broken in ["<x:c t='s'><x:v>3</x:v></x:c>", "<x:c r='7'/>", "<x:c>"] {
        import(written_by_hand(broken, ""), &[]).exits(1).says("no whole .xlsx workbook");
    }
}

#[test]
fn struck_out_words_are_left_out() {
    let (plain, struck) = (Format::new(), struck());
    let runs = |[before, gone, after]: [&str; 3]| {
        let runs = [(&plain, before), (&struck, gone), (&plain, after)];
        book(&EDITS[..2], |sheet| sheet.write_rich_string(1, 1, &runs))
    };
    expect(runs(["Turn ", "left ", "right."]), &["Turn right."], &[]);
    expect(runs(["Turn ", "left", " right."]), &["Turn right."], &[]);
    expect(runs(["Turn ", "left", "."]), &["Turn."], &[]);
    // The first run has the cell's own font.
    let first = [(&plain, "Left "), (&Format::new().set_bold(), "Right.")];
    let cell =
        book(&EDITS[..2], |sheet| sheet.write_rich_string_with_format(1, 1, &first, &struck));
    expect(cell, &["Right."], &[]);
}

#[test]
fn a_struck_out_cell_row_or_column_changes_nothing() {
    let strike = |row, column| book(EDITS, |sheet| sheet.set_cell_format(row, column, &struck()));
    expect(strike(1, 1), &["Three."], &["struck-out"]).says("cell B2");
    expect(strike(1, 0), &["Three."], &["struck-out"]).says("the row is struck out");
    let rows: &[&[&str]] = &[&["id", "en", "en"], &["tut_move", "Old.", "New."]];
    let heading = book(rows, |sheet| sheet.set_cell_format(0, 1, &struck()));
    expect(heading, &["New."], &["ignored-column"]).says("B (`en`, struck out)");
    let rule = ConditionalFormatFormula::new().set_rule("=$C2").set_format(struck());
    let by_rule = book(EDITS, |sheet| sheet.add_conditional_format(1, 0, 2, 1, &rule));
    expect(by_rule, &["Three.", "Go."], &["struck-out"]).says("conditional format");
}

#[test]
fn a_hidden_worksheet_changes_nothing() {
    for hide in [Worksheet::set_hidden, Worksheet::set_very_hidden] {
        let with_hidden = |shown, hidden| {
            let mut book = book(shown, |sheet| Ok(sheet));
            hide(fill(book.add_worksheet(), hidden), true);
            book
        };
        let draft: &[&[&str]] = &[&["id", "en"], &["tut_move", "Draft."], &["wall", "A wall."]];
        let run_with_draft = expect(with_hidden(&EDITS[..2], draft), &["Go."], &["hidden-edit"]);
        run_with_draft.says("`Sheet2`").says("rows 2, 3");
        expect(with_hidden(&EDITS[..2], &[&["a list of choices"]]), &["Go."], &[]);
        run(with_hidden(&[&["A cover"]], draft)).exits(1).says("`Sheet2` is hidden");
    }
}

#[test]
fn edits_in_hidden_rows_and_columns_are_named_and_not_made() {
    let filtered = book(EDITS, |sheet| sheet.autofilter(0, 0, 2, 1)?.set_row_hidden(1));
    expect(filtered, &["Three."], &["hidden-edit"]).says("row 2").says("clear the filter");
    let unedited = book(EDITS, |sheet| sheet.write(1, 1, "Swipe forward.")?.set_row_hidden(1));
    expect(unedited, &["Three."], &[]);
    let rows: &[&[&str]] = &[&["id", "en", "English"], &["tut_move", "Old.", "New."]];
    let columns = book(rows, |sheet| sheet.set_column_range_hidden(0, 1));
    expect(columns, &["New."], &["hidden-edit"]).says("hidden column B (`en`)");
    let zero = Format::new().set_num_format("0;-0;;@");
    let nothing = book(EDITS, |sheet| sheet.write_with_format(1, 1, 0, &zero));
    expect(nothing, &["Three."], &["hidden-edit"]);
    let blank = Format::new().set_num_format(";;;");
    let blanked = book(EDITS, |sheet| sheet.set_cell_format(1, 1, &blank));
    expect(blanked, &["Three."], &["hidden-edit"]);
    run(book(EDITS, |sheet| sheet.set_column_hidden(1))).exits(1).says("no row is understood");
}

#[test]
fn a_merged_cell_stands_in_each_of_its_rows() {
    let merge = |rows, [top, left, bottom, right]: [u16; 4], text| {
        book(rows, |s| s.merge_range(top.into(), left, bottom.into(), right, text, &Format::new()))
    };
    let directed: &[&[&str]] = &[&["id", "direction"], &["tut_move"], &["st_floor_3"]];
    expect(merge(directed, [1, 1, 2, 1], "Soft."), &["Soft.", "Soft."], &["bad-sheet"]);
    let by_locale: &[&[&str]] =
        &[&["id", "locale", "text"], &["", "en", "Go."], &["", "zh", "走。"]];
    expect(merge(by_locale, [1, 0, 2, 0], "tut_move"), &["Go.", "走。"], &[]);
    let both: &[&[&str]] = &[&["id", "en", "zh"], &["tut_move"]];
    expect(merge(both, [1, 1, 1, 2], "Go."), &["Go."], &["merged-cell"]).says("cell C2");
    expect(merge(EDITS, [1, 0, 1, 1], "Act one"), &["Three."], &["bad-sheet"]).says("no line");
    // A value may lie unseen beneath a merged cell.
    let beneath = book(EDITS, |sheet| {
        sheet.merge_range(1, 1, 2, 1, "Go.", &Format::new())?.write(2, 1, "Unseen.")
    });
    expect(beneath, &["Go.", "Go."], &[]);
}

#[test]
fn a_merge_of_the_whole_worksheet_is_not_written_out() {
    let merge = "<x:mergeCells><x:mergeCell ref='B2:XFD1048576'/></x:mergeCells>";
    let bytes = written_by_hand("<x:c t='str'><x:v>Go.</x:v></x:c>", merge);
    import(bytes, &[]).exits(0).says("Read 1 row").says("+ Go.");
}

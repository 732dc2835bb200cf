//! Changing lines without disturbing the rest of their file.

use cavern_project::files::WriteGuard;
use cavern_project::{Diagnostic, Line};

use crate::support::*;

fn rewritten(source: impl AsRef<[u8]>, change: impl Fn(&mut Line)) -> Result<Vec<u8>, Diagnostic> {
    let folder = Folder::new();
    folder.write(SCRIPT, source);
    let project = folder.load();
    let mut line = project.lines.first().cloned().unwrap_or_default();
    change(&mut line);
    for rewrite in project.rewrite(&[line])? {
        rewrite.write(&WriteGuard::acquire(&project.root)?)?;
    }
    Ok(folder.read(SCRIPT))
}

fn text(source: &str, change: impl Fn(&mut Line)) -> String {
    String::from_utf8(rewritten(source, change).unwrap()).unwrap()
}

fn reword(line: &mut Line) {
    line.text.insert("zh".into(), "走, 快".into());
}

#[test]
fn only_the_value_changes_however_it_is_written() {
    for (old, new) in [
        ("\n    zh: 旧的。  # 注释", "\n    zh: 走, 快  # 注释"),
        ("\n    zh: '旧的 # 不是注释'   # why", "\n    zh: 走, 快   # why"),
        ("\n    \"zh\": \"旧\\n的\"", "\n    \"zh\": 走, 快"),
        ("\n    zh: 旧的\n      两行", "\n    zh: 走, 快"),
        ("\n    zh: |  # why\n      旧的\n      两行\n", "\n    zh: 走, 快  # why\n"),
        ("\n    zh: >-\n      旧的", "\n    zh: 走, 快"),
        ("\n    zh: >\n      旧的\n    # why", "\n    zh: 走, 快\n    # why"),
        ("\n    zh: 旧的\n      # why", "\n    zh: 走, 快\n      # why"),
        ("\n    zh: 'it''s'  # it's", "\n    zh: 走, 快  # it's"),
        (" { en: Old, zh: 旧 }", " { en: Old, zh: \"走, 快\" }"),
        (" { en: Old }", " { en: Old, zh: \"走, 快\" }"),
        ("\n    en: Old.  # why", "\n    en: Old.  # why\n    zh: 走, 快"),
    ] {
        let file =
            |text| format!("# 教学\n- id: a\n  text:{text}\n  category: hint\n\n# End\n{LINES}");
        assert_eq!(text(&file(old), reword), file(new));
    }
}

#[test]
fn a_direction_is_added_filled_in_and_removed() {
    let direct = |line: &mut Line| line.direction = Some("Calm.".into());
    for last in ["text:\n    zh: 走  # why", "text: { zh: 走 }", "text:\n    zh: |\n      走"] {
        let file = |more| format!("- id: a\n  category: hint\n  {last}{more}\n\n# Next\n{LINES}");
        let directed = file("\n  direction: Calm.");
        assert_eq!(text(&file(""), direct), directed);
        assert_eq!(text(&file("\n  direction:"), direct), directed);
        assert_eq!(text(&directed, |line| line.direction = None), file(""));
    }
}

#[test]
fn any_text_reads_back_as_it_was_given() {
    let odd = [
        "a: b",
        "a #1",
        "null",
        "no",
        "1.50",
        "- a",
        "*a",
        "a\nb",
        "\"a\" \\",
        "a\u{85}\u{2028}b\t:",
    ];
    for words in odd {
        let folder = Folder::new();
        folder.write(SCRIPT, text(LINES, |line| _ = line.text.insert("zh".into(), words.into())));
        assert_eq!(folder.load().lines[0].text_in("zh"), words);
    }
}

#[test]
fn the_encoding_and_line_endings_stay() {
    let windows = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let (old, new) = (windows(LINES), windows(&text(LINES, reword)));
    assert_eq!(text(&old, reword), new);
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(rewritten(utf16(&old, order), reword).unwrap(), utf16(&new, order));
    }
}

#[test]
fn a_new_line_goes_at_the_end() {
    let add = |line: &mut Line| {
        *line = Line::new("run", "core").unwrap();
        reword(line);
    };
    let new = "- id: run\n  category: content\n  text:\n    zh: 走, 快\n";
    assert_eq!(text(LINES.trim_end(), add), format!("{LINES}{new}"));
    assert_eq!(text("# None yet\n[]\n", add), format!("# None yet\n\n{new}"));
    assert_eq!(text("", add), new);
}

#[test]
fn text_that_an_alias_shares_is_left_alone() {
    let shared =
        "- {id: a, category: hint, text: &same {zh: 旧}}\n- {id: b, category: hint, text: *same}\n";
    assert_eq!(rewritten(shared, reword).unwrap_err().rule, "cannot-edit");
}

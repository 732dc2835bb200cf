//! Headings, tables and lists, for a terminal or as Markdown.

pub struct Page {
    pub markdown: bool,
}

impl Page {
    pub fn heading(&self, text: &str) {
        if self.markdown { say!("\n## {text}\n") } else { say!("\n{text}") }
    }

    /// The first row is the header. All cells are ASCII, and all but the first of a row are numbers.
    pub fn table(&self, rows: &[Vec<String>]) {
        let width = |column: usize| rows.iter().map(|row| row[column].len()).max().unwrap_or(0);
        let widths: Vec<_> = (0..rows[0].len()).map(width).collect();
        for (index, row) in rows.iter().enumerate() {
            let mut cells = vec![format!("{:1$}", row[0], widths[0])];
            cells.extend(row.iter().zip(&widths).skip(1).map(|(cell, w)| format!("{cell:>w$}")));
            if !self.markdown {
                say!("{}", cells.join("  "));
                continue;
            }
            say!("| {} |", cells.join(" | "));
            if index == 0 {
                say!("|---|{}", "--:|".repeat(row.len() - 1));
            }
        }
    }

    /// A line's ID, and something about it.
    pub fn item(&self, id: &str, about: &str) {
        if self.markdown { say!("- `{id}`: {about}") } else { say!("  {id}: {about}") }
    }
}

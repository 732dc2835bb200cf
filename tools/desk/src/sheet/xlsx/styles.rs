//! What a cell's style does to its words: the number format, and striking out.

use std::collections::HashMap;

use super::formats::Format;
use super::package::{Item, Package};
use crate::sheet::problems::{Checked, over_limit};

/// Excel has room for about 250.
const MAX_FORMATS: usize = 5_000;
/// Excel has room for about 65,000.
const MAX_STYLES: usize = 4_000_000;

#[derive(Default)]
pub(super) struct Styles {
    formats: HashMap<u32, Format>,
    /// Whether each font, and each conditional format, strikes out.
    fonts: Vec<bool>,
    conditional: Vec<bool>,
    /// The number format and the font of each style.
    cells: Vec<(u32, u32)>,
}

impl Styles {
    pub fn read(package: &mut Package, part: &str) -> Checked<Self> {
        let mut styles = Self::default();
        if package.has(part) {
            package.walk(part, |path, item| styles.add(path, item))?;
        }
        Ok(styles)
    }

    fn add(&mut self, path: &str, item: Item) -> Checked {
        let Item::Open(tag) = item else { return Ok(()) };
        let strike = |list: &mut [bool]| list.last_mut().map(|last| *last = tag.is_set());
        let format = || tag.number("numFmtId").unwrap_or(0);
        match path {
            "numFmts/numFmt" => {
                let code = tag.get("formatCode").unwrap_or_default();
                self.formats.insert(format(), Format::parse(&code));
            }
            "fonts/font" => self.fonts.push(false),
            "fonts/font/strike" => _ = strike(&mut self.fonts),
            "dxfs/dxf" => self.conditional.push(false),
            "dxfs/dxf/font/strike" => _ = strike(&mut self.conditional),
            "cellXfs/xf" => {
                let format = format();
                self.formats.entry(format).or_insert_with(|| Format::built_in(format));
                self.cells.push((format, tag.number("fontId").unwrap_or(0)));
            }
            _ => {}
        }
        if self.formats.len() > MAX_FORMATS || self.cells.len() > MAX_STYLES {
            return Err(over_limit(format!("{MAX_FORMATS} number formats or {MAX_STYLES} styles")));
        }
        Ok(())
    }

    pub fn format(&self, style: usize) -> &Format {
        let format = self.cells.get(style).and_then(|(format, _)| self.formats.get(format));
        format.unwrap_or(&Format::General)
    }

    pub fn strikes(&self, style: usize) -> bool {
        self.cells.get(style).is_some_and(|(_, font)| self.fonts.get(*font as usize) == Some(&true))
    }

    pub fn conditional_strikes(&self, format: usize) -> bool {
        self.conditional.get(format) == Some(&true)
    }
}

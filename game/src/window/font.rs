//! The embedded font: measuring, wrapping and the shapes of letters.

use std::collections::HashMap;

use ab_glyph::{Font as _, FontRef};
use unicode_linebreak::linebreaks;

/// Glyphs kept before the cache starts afresh: several screens' worth.
const CACHED_GLYPHS: usize = 1024;

/// A letter's ink, placed relative to its origin on the baseline.
#[derive(Default)]
pub struct Ink {
    pub left: i32,
    pub top: i32,
    pub width: usize,
    pub coverage: Vec<u8>,
}

pub struct Font {
    face: FontRef<'static>,
    inks: HashMap<(char, u32), Ink>,
}

impl Font {
    pub fn new() -> Font {
        let face = FontRef::try_from_slice(include_bytes!("../../assets/captions.otf"))
            .expect("the font is whole");
        Font { face, inks: HashMap::new() }
    }

    /// How far a letter moves the pen, at a size of `em`.
    pub fn advance(&self, letter: char, em: f32) -> f32 {
        self.face.h_advance_unscaled(self.face.glyph_id(letter)) * em / self.units_per_em()
    }

    pub fn width(&self, text: &str, em: f32) -> f32 {
        text.chars().map(|letter| self.advance(letter, em)).sum()
    }

    /// Breaks text into rows no wider than `width`: between clauses if they fit, and otherwise
    /// wherever the rules of either script allow.
    pub fn wrap<'a>(&self, text: &'a str, em: f32, width: f32) -> Vec<&'a str> {
        let breaks = || linebreaks(text).map(|(at, _)| at);
        let ends_clause = |at: &usize| {
            *at == text.len() || !text[..*at].trim_end().ends_with(char::is_alphanumeric)
        };
        let clauses = self.rows(text, breaks().filter(ends_clause), em, width);
        if clauses.iter().all(|row| self.width(row, em) <= width) {
            return clauses;
        }
        self.rows(text, breaks(), em, width)
    }

    fn rows<'a>(
        &self,
        text: &'a str,
        breaks: impl Iterator<Item = usize>,
        em: f32,
        width: f32,
    ) -> Vec<&'a str> {
        let mut rows = Vec::new();
        let (mut start, mut end) = (0, 0);
        for next in breaks {
            if end > start && self.width(text[start..next].trim_end(), em) > width {
                rows.push(text[start..end].trim_end());
                start = end;
            }
            end = next;
        }
        rows.push(text[start..].trim_end());
        rows
    }

    pub fn ink(&mut self, letter: char, em: u32) -> &Ink {
        if self.inks.len() > CACHED_GLYPHS {
            self.inks.clear();
        }
        let height = em as f32 * self.face.height_unscaled() / self.units_per_em();
        self.inks.entry((letter, em)).or_insert_with(|| {
            let Some(outline) =
                self.face.outline_glyph(self.face.glyph_id(letter).with_scale(height))
            else {
                return Ink::default();
            };
            let bounds = outline.px_bounds();
            let width = bounds.width() as usize;
            let mut coverage = vec![0; width * bounds.height() as usize];
            outline.draw(|x, y, cover| {
                coverage[y as usize * width + x as usize] = (cover * 255.0) as u8
            });
            Ink { left: bounds.min.x as i32, top: bounds.min.y as i32, width, coverage }
        })
    }

    fn units_per_em(&self) -> f32 {
        self.face.units_per_em().unwrap_or(1000.0)
    }
}

#[cfg(test)]
mod tests {
    use cavern_play::Locale;
    use cues::{Label, Line, Sfx};

    use super::*;
    use crate::embedded;

    #[test]
    fn no_caption_lacks_a_glyph() {
        let (font, banks) = (Font::new(), embedded::banks().unwrap());
        let in_locale = |locale: &Locale| {
            let lines = Line::ALL.iter().map(|line| banks.caption(*locale, *line));
            let labels = Label::ALL.iter().map(|label| locale.label(*label));
            let sounds = Sfx::ALL.iter().map(|cue| locale.sound_caption(*cue));
            lines.chain(labels).map(String::from).chain(sounds).collect::<String>()
        };
        let texts: String = Locale::ALL.iter().map(in_locale).collect();
        let lacking: String = (texts + include_str!("../../front/src/words.rs"))
            .chars()
            .filter(|c| !c.is_control() && font.face.glyph_id(*c).0 == 0)
            .collect();
        assert_eq!(lacking, "", "give these to game/assets/subset_font.py");
    }

    #[test]
    fn rows_break_between_words_and_never_before_a_full_stop() {
        let font = Font::new();
        assert_eq!(font.wrap("那边是墙。转身。", 10.0, 40.0), ["那边是", "墙。转", "身。"]);
        assert_eq!(font.wrap("That is a wall.", 10.0, 50.0), ["That is a", "wall."]);
    }

    #[test]
    fn a_clause_that_fits_is_kept_whole() {
        assert_eq!(Font::new().wrap("南边。往右边，", 10.0, 50.0), ["南边。", "往右边，"]);
    }
}

//! The `revision` column: short hashes of what a row held when it was written.
//!
//! They tell a cell that someone edited from one that the script has since left behind, so that
//! an old sheet, or the other actor's copy of a line, undoes nothing.

use cavern_project::{Category, Hash, Line, words};

const DIGITS: usize = 8;

/// What a sheet can change in a line.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Field {
    Text(String),
    Direction,
    Category,
}

impl Field {
    pub fn name(&self) -> &str {
        match self {
            Self::Text(locale) => locale,
            Self::Direction => "direction",
            Self::Category => "category",
        }
    }

    pub fn of<'a>(&self, line: &'a Line) -> &'a str {
        match self {
            Self::Text(locale) => line.text_in(locale),
            Self::Direction => line.direction.as_deref().unwrap_or_default().trim(),
            Self::Category => line.category.name(),
        }
    }

    /// Gives `None` if `value` is a category that does not exist.
    pub fn set(&self, line: &mut Line, value: &str) -> Option<()> {
        match self {
            Self::Text(locale) => {
                line.text.insert(locale.clone(), value.into());
                // The pronunciation in `say` was for the old words.
                line.say.remove(locale);
            }
            Self::Direction => line.direction = (!value.is_empty()).then(|| value.into()),
            Self::Category => {
                line.category = Category::ALL.into_iter().find(|known| known.name() == value)?;
            }
        }
        Some(())
    }

    fn stamp(&self, value: &str) -> String {
        Hash::of(format!("{}={value}", self.name())).to_string()[..DIGITS].into()
    }

    /// Whether a row of this revision was written with `value` in this field.
    pub fn was(&self, value: &str, revision: &str) -> bool {
        let revision = revision.to_ascii_lowercase();
        // Some programs save `é` as two characters.
        revision.contains(&self.stamp(value))
            || revision.contains(&self.stamp(&words::composed(value)))
    }
}

/// The letter keeps a spreadsheet from taking the digits for a number.
pub(super) fn revision(line: &Line, fields: &[Field]) -> String {
    fields.iter().fold("r".into(), |revision, field| revision + &field.stamp(field.of(line)))
}

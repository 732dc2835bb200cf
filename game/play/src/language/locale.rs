//! The locales of the manifest, and what the game does differently in each.

use cavern_rules::Side;
use cues::{Label, Line, Sfx};
use serde::{Deserialize, Serialize};

use super::grammar::Grammar;
use super::numbers::is_number;
use crate::input::is_control;
use crate::names::{self, side_of};
use crate::output::Landmark;

macro_rules! define_locale {
    ($first:ident $first_id:literal, $($other:ident $other_id:literal,)*) => {
        /// A locale of the manifest. The list may grow.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub enum Locale {
            #[default]
            #[serde(rename = $first_id)]
            $first,
            $(#[serde(rename = $other_id)] $other,)*
        }

        impl Locale {
            pub const ALL: &[Locale] = &[Locale::$first, $(Locale::$other,)*];

            /// The locale's name in the manifest.
            pub fn id(self) -> &'static str {
                match self {
                    Locale::$first => $first_id,
                    $(Locale::$other => $other_id,)*
                }
            }
        }
    };
}

cues::locales!(define_locale);

impl Locale {
    /// The locale for a system whose language is `tag`, such as `zh-Hans-CN` or `de_AT.UTF-8`.
    /// English stands in where the game lacks that language.
    pub fn for_system(tag: &str) -> Locale {
        let subtags = |tag: &str| -> Vec<String> {
            tag.split(['-', '_', '.', '@']).map(str::to_ascii_lowercase).collect()
        };
        let wanted = subtags(tag);
        let likeness = |locale: &Locale| {
            let tags = locale.grammar().system_tags.iter().map(String::as_str);
            let shared = |own| subtags(own).iter().zip(&wanted).take_while(|(a, b)| a == b).count();
            tags.chain([locale.id()]).map(shared).max().unwrap_or(0)
        };
        // Reversed, so that of two that are as good the first in the manifest wins.
        let best = Locale::ALL.iter().copied().rev().max_by_key(likeness);
        best.filter(|locale| likeness(locale) > 0).unwrap_or(Locale::En)
    }

    /// Words that are shown and never spoken. A `{}` in them is for the caller to fill in.
    pub fn label(self, label: Label) -> &'static str {
        self.or_english(|locale| label.text(locale)).unwrap_or(label.id())
    }

    /// An effect in words, with the side that it comes from, for a player who cannot hear it.
    pub fn sound_caption(self, cue: Sfx) -> String {
        self.sound_caption_from(cue, None)
    }

    /// The same for an effect that may have been given a side, as [`crate::Output::SfxFrom`] does.
    pub fn sound_caption_from(self, cue: Sfx, side: Option<Side>) -> String {
        let caption = self.or_english(|locale| cue.caption(locale)).unwrap_or(cue.id());
        self.with_side(caption, side.or(side_of(cue)))
    }

    /// A landmark in words, with the side that it is nearest to.
    pub fn landmark_caption(self, landmark: Landmark) -> String {
        let name = names::landmark(landmark.sound).map(|(_, label)| self.label(label));
        self.with_side(name.unwrap_or(landmark.sound.id()), Some(landmark.side()))
    }

    fn with_side(self, caption: &str, side: Option<Side>) -> String {
        let template = match side {
            None => return caption.into(),
            Some(Side::Front) => Label::SoundFront,
            Some(Side::Left) => Label::SoundLeft,
            Some(Side::Right) => Label::SoundRight,
            Some(Side::Behind) => Label::SoundBehind,
        };
        self.label(template).replace("{}", caption)
    }

    /// The captions of lines that are spoken one after another, as one text.
    pub fn sentence<'a>(self, captions: impl IntoIterator<Item = (Line, &'a str)>) -> String {
        let (mut text, mut follows_number) = (String::new(), false);
        for (line, caption) in captions {
            // A number is made of several lines, each of which is written to stand alone.
            if follows_number && (is_number(line) || caption.starts_with(char::is_lowercase)) {
                text.truncate(self.without_stop(&text).len());
            }
            follows_number = is_number(line);
            // So is the name of a control, which therefore has a capital.
            let goes_on = match text.chars().last() {
                Some(',') => is_control(line) || is_number(line),
                last => last.is_some_and(char::is_alphanumeric) && is_number(line),
            };
            let mut letters = caption.chars();
            let first =
                (goes_on && self.grammar().lowers_controls).then(|| letters.next()).flatten();
            if !text.is_empty() && self.grammar().spaces {
                text.push(' ');
            }
            text.extend(first.into_iter().flat_map(char::to_lowercase).chain(letters));
        }
        text
    }

    /// A text without the punctuation at its end, which only paces it in speech.
    pub fn without_stop(self, text: &str) -> &str {
        text.trim_end_matches(|sign| self.grammar().stops.contains(sign))
    }

    /// A number as it is said. One that is negative is said as zero.
    pub(crate) fn number(self, number: impl TryInto<u32>) -> Vec<Line> {
        self.grammar().numbers.say(number.try_into().unwrap_or(0))
    }

    /// A locale that is still being translated may lack a text.
    fn or_english(self, text: impl Fn(&str) -> Option<&'static str>) -> Option<&'static str> {
        text(self.id()).or_else(|| text(Locale::En.id()))
    }

    fn grammar(self) -> &'static Grammar {
        Grammar::of(self.id())
    }
}

#[cfg(test)]
mod tests {
    use super::super::grammar::GRAMMARS;
    use super::*;

    #[test]
    fn every_locale_of_the_manifest_has_a_grammar_and_no_other_does() {
        let mut ids: Vec<_> = Locale::ALL.iter().map(|locale| locale.id()).collect();
        ids.sort_unstable();
        assert_eq!(GRAMMARS.keys().collect::<Vec<_>>(), ids, "mend game/play/languages.yaml");
    }

    #[test]
    fn numbers_follow_each_language() {
        let said = |n: u32, locale: Locale| {
            locale.number(n).iter().map(|line| &line.id()[4..]).collect::<Vec<_>>().join(" ")
        };
        for (n, en, zh) in [
            (0, "0", "0"),
            (15, "15", "15"),
            (40, "40", "40"),
            (268, "200 60 8", "200 60 8"),
            (105, "100 5", "100 0 5"),
            (115, "100 15", "100 1 15"),
            (1005, "1000 5", "1000 0 5"),
            (1015, "1000 15", "1000 0 1 15"),
            (1050, "1000 50", "1000 0 50"),
            (3000, "3000", "3000"),
            (10_203, "1 0 2 0 3", "1 0 2 0 3"),
        ] {
            assert_eq!((said(n, Locale::En).as_str(), said(n, Locale::Zh).as_str()), (en, zh));
        }
    }

    #[test]
    fn a_system_gets_its_language_or_else_english() {
        for tag in ["zh", "zh-Hant-TW", "zh_CN.UTF-8", "yue-HK", "cmn"] {
            assert_eq!(Locale::for_system(tag), Locale::Zh, "{tag}");
        }
        for tag in ["en-GB", "C", "", "zha", "tlh-ZH"] {
            assert_eq!(Locale::for_system(tag), Locale::En, "{tag}");
        }
    }

    #[test]
    fn a_caption_names_the_side_in_the_order_of_its_language() {
        let captions = |cue| [Locale::Zh, Locale::En].map(|locale| locale.sound_caption(cue));
        assert_eq!(captions(Sfx::GlintB), ["身后：宝物", "Loot behind"]);
        assert_eq!(captions(Sfx::Bump), ["撞墙", "Bump"]);
    }

    #[test]
    fn a_control_goes_on_from_its_lead_in() {
        let prompt = |lead_in, control| [(Line::CtlStart, lead_in), (Line::PressA, control)];
        assert_eq!(Locale::En.sentence(prompt("To start,", "Press A.")), "To start, press A.");
        assert_eq!(Locale::En.sentence(prompt("Start.", "Press A.")), "Start. Press A.");
        assert_eq!(Locale::Zh.sentence(prompt("要开始，", "按 A。")), "要开始，按 A。");
    }

    #[test]
    fn a_number_is_written_as_part_of_its_sentence() {
        use Line::*;
        let health = [StatHealth, Num20, Num5, StatMax, Num30];
        let written =
            |locale: Locale, captions: [&str; 5]| locale.sentence(health.into_iter().zip(captions));
        assert_eq!(
            written(Locale::En, ["Your health is", "Twenty.", "Five.", "out of", "Thirty."]),
            "Your health is twenty five out of thirty."
        );
        assert_eq!(
            written(Locale::Zh, ["当前生命，", "二十。", "五。", "生命上限，", "三十。"]),
            "当前生命，二十五。生命上限，三十。"
        );
    }
}

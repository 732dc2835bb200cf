//! The page's address: the run and the language that a link asks for.

use cavern_play::{Content, Link, Locale, Mode};

/// How much of a part that cannot be read is shown back.
const SHOWN_CHARS: usize = 40;

#[derive(Debug, Default, PartialEq)]
pub struct Address {
    pub link: Option<Link>,
    pub locale: Option<Locale>,
    /// The parts that could not be read, as they were written.
    pub ignored: Vec<String>,
}

impl Address {
    /// Reads the names and values after the `?`. Other names, as trackers add, are left alone.
    pub fn read(query: &[(String, String)], content: &Content) -> Address {
        let (mut address, mut link) = (Address::default(), Link::default());
        for (name, written) in query {
            // A link in a message takes in the punctuation after it, and some programs escape `&`.
            let is_stray = |c: char| !c.is_alphanumeric() && c != '-';
            // It may also take in the words that follow it. More digits are a number in groups.
            let ends = |c: char| c.is_whitespace() || !c.is_ascii() && is_stray(c);
            let value = written.trim_start_matches(is_stray);
            let is_grouped =
                |(_, rest): &(&str, &str)| rest.starts_with(|c: char| c.is_ascii_digit());
            let value =
                value.split_once(ends).filter(|it| !is_grouped(it)).map_or(value, |it| it.0);
            let value = value.trim_end_matches(is_stray).to_lowercase();
            let name = name.to_lowercase();
            let name = name.trim_start_matches("amp;").trim_end_matches(is_stray);
            let is_read = match (name, &*value) {
                ("daily", "" | "1" | "true") | ("seed" | "mode", "daily") => {
                    link.is_daily = true;
                    true
                }
                ("daily", other) => matches!(other, "0" | "false"),
                ("seed", seed) => set(&mut link.seed, seed.parse().ok()),
                ("mode", "classic") => set(&mut link.mode, Some(Mode::Classic)),
                ("mode", "deep") => set(&mut link.mode, Some(Mode::Deep)),
                ("mode", _) => false,
                ("tier", tier) => {
                    let exists =
                        |tier: &u8| (1..=content.deep.tiers.len()).contains(&(*tier).into());
                    set(&mut link.tier, tier.parse().ok().filter(exists))
                }
                ("locale", tag) => set(&mut address.locale, locale(tag)),
                _ => true,
            };
            if !is_read {
                let part = format!("{name}={written}");
                let shown = part.chars().filter(|c| c.is_alphanumeric() || matches!(c, ' '..='~'));
                address.ignored.push(shown.take(SHOWN_CHARS).collect());
            }
        }
        if let Some(tier) = link.tier.take_if(|_| link.mode == Some(Mode::Classic)) {
            address.ignored.push(format!("tier={tier}"));
        }
        Address { link: (link != Link::default()).then_some(link), ..address }
    }
}

fn set<T>(field: &mut Option<T>, value: Option<T>) -> bool {
    value.map(|value| *field = Some(value)).is_some()
}

/// A system's language falls back to English, but a link that names one must mean it.
fn locale(tag: &str) -> Option<Locale> {
    let found = Locale::for_system(tag);
    (found != Locale::En || tag.split(['-', '_']).next() == Some(Locale::En.id())).then_some(found)
}

/// What follows the `?` in a link to this run.
pub fn query_of(link: Link) -> String {
    let mode = link.mode.map(|mode| if mode == Mode::Deep { "deep" } else { "classic" });
    let parts = [
        link.is_daily.then(|| "daily".to_owned()),
        link.seed.map(|seed| format!("seed={seed}")),
        mode.map(|mode| format!("mode={mode}")),
        link.tier.map(|tier| format!("tier={tier}")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join("&")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(query: &str) -> Address {
        let pair = |part: &str| {
            let (name, value) = part.split_once('=').unwrap_or((part, ""));
            (name.to_owned(), value.to_owned())
        };
        Address::read(&query.split('&').map(pair).collect::<Vec<_>>(), &Content::builtin())
    }

    #[test]
    fn a_link_reads_as_it_was_written() {
        for query in ["seed=4294967295&mode=classic", "seed=7&mode=deep&tier=3", "daily", "tier=2"]
        {
            let address = read(query);
            assert_eq!((query_of(address.link.unwrap()), address.ignored), (query.into(), vec![]));
        }
    }

    #[test]
    fn a_link_survives_what_messages_do_to_it() {
        let meant = read("seed=7&mode=deep&locale=zh");
        assert_eq!(meant.locale, Some(Locale::Zh));
        for query in [
            "Seed=007&MODE=Deep&locale=zh-CN",
            "seed=7&amp;mode=deep&amp;locale=zh",
            "locale=zh_Hans&mode=deep&seed=7).",
            "seed= 7&mode=deep&locale=zh。",
            "locale=zh&seed=7&mode=deep，快来玩",
            "locale=zh&seed=7&mode=deep try it",
            "utm_source=chat&seed=7&mode=deep&locale=zh&fbclid=x",
        ] {
            assert_eq!(read(query), meant, "{query}");
        }
    }

    #[test]
    fn what_cannot_be_read_is_named_and_the_rest_holds() {
        for bad in ["seed=-1", "seed=4294967296", "seed=", "mode=easy", "tier=0", "locale=de"] {
            let address = read(&format!("{bad}&tier=2"));
            assert_eq!(address.ignored, [bad]);
            assert_eq!((address.link, address.locale), (read("tier=2").link, None));
        }
        assert_eq!(read("mode=classic&tier=2").ignored, ["tier=2"]);
        assert_eq!(read(&format!("seed={}", "九".repeat(9000))).ignored[0].chars().count(), 40);
        assert_eq!(read("mode=a\0\u{202e}b&seed=4 711").ignored, ["mode=ab", "seed=4 711"]);
        assert_eq!(read("from=home"), Address::default());
    }
}

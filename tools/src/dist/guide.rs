//! A Markdown guide as a page, where a screen reader can move by heading and read a table.

use std::collections::BTreeMap;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

const STYLE: &str = ":root { color-scheme: light dark } \
    body { font: 1.25rem/1.6 system-ui, sans-serif; max-width: 50rem; margin: auto; padding: 1rem; \
    overflow-wrap: break-word } table, pre { display: block; overflow-x: auto } \
    table { border-collapse: collapse } th, td { border: 1px solid; padding: .2rem .6rem }";

/// The page called `name`, whose language is English unless the name says, as `playing.zh.html`
/// does. `shipped` holds the archive's names: a link to anything else in the project becomes text.
pub fn html(name: &str, markdown: &str, shipped: &BTreeMap<String, String>) -> String {
    let mut dropping = Vec::new();
    let mut events = Vec::from_iter(Parser::new_ext(markdown, Options::ENABLE_TABLES));
    name_headings(&mut events);
    let events = events.into_iter().filter_map(|mut event| {
        let dropped = match &mut event {
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                let address = shipped_address(dest_url, shipped);
                dropping.push(address.is_none());
                address.map(|address| *dest_url = address.into()).is_none()
            }
            Event::End(TagEnd::Link | TagEnd::Image) => dropping.pop() == Some(true),
            _ => false,
        };
        (!dropped).then_some(event)
    });
    let language = name.split('.').rev().nth(1).filter(|_| name.matches('.').count() > 1);
    let title = markdown.lines().find_map(|line| line.strip_prefix("# ")).unwrap_or(name);
    let mut page = format!(
        "<!doctype html>\n<html lang=\"{}\">\n<meta charset=\"utf-8\">\n<title>{}</title>\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <style>{STYLE}</style>\n",
        language.unwrap_or("en"),
        crate::report::escape(title),
    );
    pulldown_cmark::html::push_html(&mut page, events);
    page
}

/// Gives each heading the anchor that links to it in Markdown use.
fn name_headings(events: &mut [Event]) {
    let mut rest = events;
    while let Some((event, after)) = rest.split_first_mut() {
        if let Event::Start(Tag::Heading { id, .. }) = event {
            let inside =
                after.iter().take_while(|it| !matches!(it, Event::End(TagEnd::Heading(_))));
            let words = inside.filter_map(|event| match event {
                Event::Text(text) | Event::Code(text) => Some(text.to_lowercase()),
                _ => None,
            });
            let mut anchor = String::from_iter(words).replace(' ', "-");
            anchor.retain(|c| c.is_alphanumeric() || matches!(c, '-' | '_'));
            *id = Some(anchor.into());
        }
        rest = after;
    }
}

fn shipped_address(address: &str, shipped: &BTreeMap<String, String>) -> Option<String> {
    if address.contains("://") || address.starts_with('#') {
        return Some(address.into());
    }
    let (file, anchor) = address.split_at(address.find('#').unwrap_or(address.len()));
    let page = file.strip_suffix(".md").map(|stem| format!("{stem}.html"));
    let name = page.into_iter().chain([file.into()]).find(|name| shipped.contains_key(name))?;
    Some(name + anchor)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_fits_a_phone_and_its_links_reach_their_headings() {
        let shipped = BTreeMap::from([("b.html".into(), "b.md".into())]);
        let page =
            html("a.html", "## The `web` page's links\n[x](#a) [y](b.md#c) [z](c.md#d)", &shipped);
        assert!(page.contains("width=device-width"));
        assert!(page.contains("<h2 id=\"the-web-pages-links\">"), "{page}");
        assert!(page.contains("<a href=\"#a\">x</a> <a href=\"b.html#c\">y</a> z"), "{page}");
    }
}

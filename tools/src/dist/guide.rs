//! A Markdown guide as a page, where a screen reader can move by heading and read a table.

use std::collections::BTreeMap;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

const STYLE: &str = ":root { color-scheme: light dark } \
    body { font: 1.25rem/1.6 system-ui, sans-serif; max-width: 50rem; margin: auto; padding: 1rem } \
    table { border-collapse: collapse } th, td { border: 1px solid; padding: .2rem .6rem }";

/// The page called `name`, whose language is English unless the name says, as `playing.zh.html`
/// does. `shipped` holds the archive's names: a link to anything else in the project becomes text.
pub fn html(name: &str, markdown: &str, shipped: &BTreeMap<String, String>) -> String {
    let mut dropping = Vec::new();
    let events = Parser::new_ext(markdown, Options::ENABLE_TABLES).filter_map(|mut event| {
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
         <style>{STYLE}</style>\n",
        language.unwrap_or("en"),
        crate::report::escape(title),
    );
    pulldown_cmark::html::push_html(&mut page, events);
    page
}

fn shipped_address(address: &str, shipped: &BTreeMap<String, String>) -> Option<String> {
    if address.contains("://") {
        return Some(address.into());
    }
    let file = address.split('#').next().unwrap_or(address);
    let page = file.strip_suffix(".md").map(|stem| format!("{stem}.html"));
    page.into_iter().chain([file.into()]).find(|name| shipped.contains_key(name))
}

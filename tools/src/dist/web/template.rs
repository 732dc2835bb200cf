//! Filling in `index.html` and `sw.js`.

use serde_json::Value;

/// With its quotes, which make the template valid JavaScript.
pub const SITE_LITERAL: &str = "\"{{site}}\"";

pub fn index(template: &str, app: &str, modules: &[String], site: &Value) -> String {
    let link = |url| format!("<link rel=\"modulepreload\" href=\"{url}\">");
    let preload = modules.iter().map(link).collect::<Vec<_>>().join("\n");
    // With no `<`, no label can end the script element or open a comment.
    let site = site.to_string().replace('<', "\\u003c");
    fill(template, &[("{{app}}", app), ("{{preload}}", &preload), ("{{site}}", &site)])
}

pub fn service_worker(template: &str, site: &Value) -> String {
    template.replace(SITE_LITERAL, &site.to_string())
}

/// In one pass, so that a marker inside a value stays text.
fn fill(mut template: &str, values: &[(&str, &str)]) -> String {
    let mut filled = String::new();
    loop {
        let found = values.iter().filter_map(|&(marker, value)| {
            let (before, after) = template.split_once(marker)?;
            Some((before, value, after))
        });
        let Some((before, value, after)) = found.min_by_key(|(before, ..)| before.len()) else {
            return filled + template;
        };
        filled.extend([before, value]);
        template = after;
    }
}

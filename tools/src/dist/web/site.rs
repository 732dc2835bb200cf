//! Laying out the site's files, under names that keep versions apart.

use std::collections::BTreeMap;
use std::io::Write;

use anyhow::ensure;
use base64::prelude::{BASE64_STANDARD, Engine};
use cavern_project::Hash;
use flate2::Compression;
use flate2::write::GzEncoder;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::content::{Bank, Content};
use super::page::{INDEX, Page, SERVICE_WORKER};
use super::template;

/// Both are gzipped. Under a `.gz` name, some hosts would have the browser unpack them.
const PROGRAM: &str = "program.bin";
const CATALOG: &str = "catalog.bin";
/// The page cannot preload these, since they run in scopes of their own.
const THREADS: [&str; 2] = ["threads/worklet.js", "threads/worker.js"];
const HASH_DIGITS: usize = 12;

pub struct Sources {
    pub page: Page,
    pub program: Vec<u8>,
    pub content: Content,
    pub documents: Vec<(String, Vec<u8>)>,
}

struct Gzipped {
    program: Vec<u8>,
    catalog: Vec<u8>,
}

pub struct Site {
    pub version: String,
    /// By their paths in the site's folder.
    pub files: BTreeMap<String, Vec<u8>>,
}

impl Site {
    /// The version is the hash of the whole site as it would be without one, so it misses no input.
    pub fn assemble(sources: &Sources) -> anyhow::Result<Self> {
        let gzipped =
            Gzipped { program: gzip(&sources.program)?, catalog: gzip(&sources.content.catalog)? };
        let unversioned = Self::lay_out(sources, &gzipped, String::new())?.files;
        let listing: String = unversioned
            .iter()
            .map(|(name, bytes)| format!("{} {name}\n", Hash::of(bytes)))
            .collect();
        Self::lay_out(sources, &gzipped, short_hash(listing.as_bytes()))
    }

    fn lay_out(
        Sources { page, content, documents, .. }: &Sources,
        gzipped: &Gzipped,
        version: String,
    ) -> anyhow::Result<Self> {
        let app = format!("app-{version}/");
        let mut site = Self { version, files: BTreeMap::new() };
        let (mut shell, mut modules) = (Vec::new(), Vec::new());
        for (name, bytes) in &page.files {
            let in_app = name.strip_prefix("app/");
            let path = in_app.map_or_else(|| name.clone(), |name| format!("{app}{name}"));
            if in_app.is_some_and(|name| name.ends_with(".js") && !THREADS.contains(&name)) {
                modules.push(url(&path));
            }
            shell.push(site.add(&path, bytes)?);
        }
        let program = site.add(&format!("{app}{PROGRAM}"), &gzipped.program)?;
        let catalog = site.add(&format!("{app}{CATALOG}"), &gzipped.catalog)?;
        shell.extend([program.clone(), catalog.clone()]);
        for (name, bytes) in documents {
            let document = site.add(name, bytes)?;
            shell.extend(name.ends_with(".html").then_some(document));
        }
        let banks = content.banks.iter().map(|bank| site.add_bank(bank));
        let banks = banks.collect::<anyhow::Result<Vec<_>>>()?;

        let mut description = json!({
            "version": site.version, "app": app, "locales": content.locales,
            "program": program, "catalog": catalog, "shell": shell, "banks": banks,
        });
        if let Some(script) = &page.service_worker {
            site.add(SERVICE_WORKER, template::service_worker(script, &description).as_bytes())?;
        }
        description["labels"] = json!(content.labels);
        site.add(INDEX, template::index(&page.index, &app, &modules, &description).as_bytes())?;
        Ok(site)
    }

    /// Gives what the page needs to fetch the file and to check it.
    fn add(&mut self, path: &str, bytes: &[u8]) -> anyhow::Result<Value> {
        ensure!(
            self.files.insert(path.into(), bytes.into()).is_none(),
            "the site would have two files named {path}; rename the one in the page's folder, or \
             the one under `files` in Cargo.toml"
        );
        let integrity = format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)));
        Ok(json!({ "url": url(path), "bytes": bytes.len(), "integrity": integrity }))
    }

    /// A bank is named by its contents alone, so that an update keeps those that have not changed.
    fn add_bank(
        &mut self,
        Bank { file, locale, gender, contents }: &Bank,
    ) -> anyhow::Result<Value> {
        let stem = file.strip_suffix(".bank").unwrap_or(file);
        let mut bank =
            self.add(&format!("banks/{stem}-{}.bank", short_hash(contents)), contents)?;
        bank["name"] = json!(file);
        for (key, value) in [("locale", locale), ("gender", gender)] {
            if let Some(value) = value {
                bank[key] = json!(value);
            }
        }
        Ok(bank)
    }
}

/// It needs no further escaping in an HTML attribute.
fn url(path: &str) -> String {
    const ESCAPED: &AsciiSet =
        &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_');
    utf8_percent_encode(path, ESCAPED).to_string()
}

fn short_hash(bytes: &[u8]) -> String {
    Hash::of(bytes).to_string()[..HASH_DIGITS].into()
}

fn gzip(bytes: &[u8]) -> std::io::Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    encoder.finish()
}

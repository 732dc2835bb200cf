//! What the site takes from the manifest: a profile's built banks, and the labels.

use std::collections::BTreeMap;
use std::fs;

use anyhow::Context;
use cavern_project::{Project, codegen, layout};
use serde::Deserialize;

/// Words by locale, and then by the label's ID.
pub type Labels = BTreeMap<String, BTreeMap<String, String>>;

pub struct Content {
    pub locales: Vec<String>,
    pub labels: Labels,
    pub catalog: Vec<u8>,
    /// In the catalog's order.
    pub banks: Vec<Bank>,
}

#[derive(Deserialize)]
pub struct Bank {
    pub file: String,
    pub locale: Option<String>,
    pub gender: Option<String>,
    #[serde(skip)]
    pub contents: Vec<u8>,
}

impl Content {
    pub fn read(project: &Project, profile: &str) -> anyhow::Result<Self> {
        #[derive(Deserialize)]
        struct Catalog {
            banks: Vec<Bank>,
        }
        let folder = layout::profile_banks(profile);
        let unreadable = |file: &str| format!("cannot read {folder}/{file}; run `dist` again");
        let read = |file: &str| {
            fs::read(project.root.join(&folder).join(file)).with_context(|| unreadable(file))
        };
        let catalog = read(layout::CATALOG)?;
        let Catalog { mut banks } =
            serde_json::from_slice(&catalog).with_context(|| unreadable(layout::CATALOG))?;
        for bank in &mut banks {
            bank.contents = read(&bank.file)?;
        }
        let locales = project.manifest.locales.clone();
        Ok(Self { locales, labels: labels(project)?, catalog, banks })
    }
}

/// They come from the generated JSON, so that the page has the same words as the generated code.
fn labels(project: &Project) -> serde_json::Result<Labels> {
    #[derive(Deserialize)]
    struct Generated {
        #[serde(default)]
        labels: Vec<Label>,
    }
    #[derive(Deserialize)]
    struct Label {
        id: String,
        texts: Vec<Translation>,
    }
    #[derive(Deserialize)]
    struct Translation {
        locale: String,
        text: String,
    }
    let generated: Generated = serde_json::from_str(&codegen::json(project))?;
    let locales = project.manifest.locales.iter();
    let mut labels: Labels = locales.map(|locale| (locale.clone(), BTreeMap::new())).collect();
    for Label { id, texts } in generated.labels {
        for Translation { locale, text } in texts {
            labels.entry(locale).or_default().insert(id.clone(), text);
        }
    }
    Ok(labels)
}

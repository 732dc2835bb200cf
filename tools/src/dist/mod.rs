//! `dist`: the project's game for players, as an archive or as a site.

mod archive;
mod args;
mod cargo;
mod desktop;
mod documents;
mod guide;
mod licences;
mod recipe;
mod web;

use anyhow::ensure;

use crate::context::{Context, Outcome, Usage};
pub use args::Args;

pub fn run(args: &Args, context: &Context) -> anyhow::Result<Outcome> {
    let root = context.root()?;
    let no_recipe = if args.is_web() { recipe::NO_WEB } else { recipe::NO_PROGRAM };
    ensure!(root.join("Cargo.toml").is_file(), Usage(no_recipe.into()));
    if args.is_web() { web::run(&root, args, context) } else { desktop::run(&root, args, context) }
}

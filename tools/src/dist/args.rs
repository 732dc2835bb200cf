//! The flags of `dist`.

use crate::overwrite::Overwrite;
use crate::{build, check};

#[derive(clap::Args)]
pub struct Args {
    /// The platform, such as x86_64-pc-windows-gnu [default: this one]
    #[arg(long, value_name = "TRIPLE", conflicts_with_all = ["web", "serve", "port"])]
    pub(super) target: Option<String>,
    /// Pack another program of the recipe in place of the game, such as cavern-tools
    #[arg(long, value_name = "NAME")]
    #[arg(conflicts_with_all = ["web", "serve", "release", "allow_scratch"])]
    pub(super) program: Option<String>,
    /// Write the game as a static site, in build/dist/web
    #[arg(long)]
    web: bool,
    /// Write the site, then serve it on this machine until Ctrl+C
    #[arg(long)]
    pub(super) serve: bool,
    /// The port on 127.0.0.1, or 0 for any [default: 8080, or the next free one]
    #[arg(long, value_name = "N", requires = "serve")]
    pub(super) port: Option<u16>,
    /// Require every take to be current, approved and an actor's
    #[arg(long)]
    release: bool,
    /// With --release, let current scratch takes pass without approval
    #[arg(long)]
    allow_scratch: bool,
    #[command(flatten)]
    pub(super) overwrite: Overwrite,
}

impl Args {
    pub(super) fn is_web(&self) -> bool {
        self.web || self.serve
    }

    /// How to build banks that ship.
    pub(super) fn for_banks(&self) -> build::Args {
        let Self { release, allow_scratch, overwrite, .. } = *self;
        let strictness = check::Args { release, allow_scratch, allow_missing: false };
        build::Args { strictness, report: false, profile: None, overwrite }
    }
}

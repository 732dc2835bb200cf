//! `voice review`: listen and decide in a browser.

use std::io::IsTerminal;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use cavern_desk::review::{self, Server};
use serde_json::json;

use super::Filter;
use crate::context::{Context, Outcome};
use crate::diagnostics;
use crate::output::count;
use crate::overwrite::Overwrite;

#[derive(clap::Args)]
pub struct Args {
    /// The port on 127.0.0.1 [default: any free one]
    #[arg(long)]
    port: Option<u16>,
    /// Only print the address, and open no browser
    #[arg(long)]
    no_open: bool,
    /// Write a read-only copy of the page to send to someone
    #[arg(long, value_name = "DIR", conflicts_with_all = ["port", "no_open"])]
    export: Option<PathBuf>,
    #[command(flatten)]
    overwrite: Overwrite,
    #[command(flatten)]
    filter: Filter,
}

pub fn run(args: &Args, context: &Context) -> anyhow::Result<Outcome> {
    let selection = args.filter.selection(&[]);
    if let Some(out) = &args.export {
        let project = super::open(context)?;
        let export =
            if args.overwrite.overwrite { review::export_overwriting } else { review::export };
        let takes = export(&project, &selection.takes(&project)?, out)?;
        let page = out.join("index.html");
        let summary = format!("Wrote {}, with {}.", page.display(), count(takes, "take"));
        return diagnostics::conclude(
            &json!({ "page": page, "takes": takes }),
            &[],
            &summary,
            context,
        );
    }
    let server = Server::bind(&context.root()?, selection, args.port.unwrap_or(0))?;
    let url = server.url();
    let summary = format!("Review at {url} (Ctrl+C stops; every decision is saved at once)");
    diagnostics::conclude(&json!({ "url": url }), &[], &summary, context)?;
    if !args.no_open && std::io::stdout().is_terminal() {
        std::thread::spawn(move || open_browser(&url));
    }
    server.serve()
}

/// Where this fails, the address is on the screen.
fn open_browser(url: &str) {
    let opener = match std::env::consts::OS {
        "windows" => "explorer",
        "macos" => "open",
        _ => "xdg-open",
    };
    let mut command = Command::new(opener);
    _ = command.arg(url).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).status();
}

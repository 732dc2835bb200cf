//! `schemas`: the YAML files' form, for editors.

use std::path::{Path, PathBuf};

use cavern_project::outputs::{self, BLANK_SEAL};
use cavern_project::{Diagnostic, files};
use serde_json::{Value, json};

use crate::context::{Context, Outcome};
use crate::diagnostics;
use crate::overwrite::Overwrite;

#[derive(clap::Args)]
pub struct Args {
    /// The folder to write them in
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    #[command(flatten)]
    overwrite: Overwrite,
}

pub fn run(Args { out, overwrite }: &Args, context: &Context) -> anyhow::Result<Outcome> {
    let schemas: Vec<_> = (cavern_project::all_json_schemas().into_iter())
        .map(|(name, schema)| (out.join(format!("{name}.schema.json")), schema))
        .collect();
    let refusal = |(path, schema): &(PathBuf, Value)| {
        let is_same =
            |old: &[u8]| serde_json::from_slice(old).is_ok_and(|old: Value| old == *schema);
        overwrite.or_check(|| outputs::may_replace_sealed(path, is_same)).err()
    };
    let mut problems: Vec<_> = schemas.iter().filter_map(refusal).collect();
    if problems.is_empty() {
        problems.extend(schemas.iter().try_for_each(|(path, schema)| write(path, schema)).err());
    }
    if !problems.is_empty() {
        return diagnostics::report(&problems, context);
    }
    let written: Vec<_> = schemas.iter().map(|(path, _)| path.display().to_string()).collect();
    let summary = format!("Wrote {}.", written.join(", "));
    diagnostics::conclude(&json!({ "written": written }), &[], &summary, context)
}

fn write(path: &Path, schema: &Value) -> Result<(), Diagnostic> {
    let mut schema = schema.clone();
    schema["$comment"] = BLANK_SEAL.into();
    outputs::write_sealed(path, |out| writeln!(out, "{schema:#}"))
        .map_err(|error| files::write_error(path.display().to_string(), &error))
}

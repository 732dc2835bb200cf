//! The flag of every command that writes where someone's work may be.

use cavern_project::Diagnostic;

#[derive(clap::Args, Clone, Copy)]
#[group(skip)]
pub struct Overwrite {
    /// Replace files that this command did not make, or that have been edited since
    #[arg(long, visible_alias = "force")]
    pub overwrite: bool,
}

impl Overwrite {
    /// Runs the check that nothing would be lost, unless the user has said that it may be.
    pub fn or_check(
        self,
        check: impl FnOnce() -> Result<(), Diagnostic>,
    ) -> Result<(), Diagnostic> {
        if self.overwrite { Ok(()) } else { check() }
    }
}

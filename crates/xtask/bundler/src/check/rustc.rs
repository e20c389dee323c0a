//! Has rustc check a file, without building it.

use anyhow::{Context, Result};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel};
use cargo_metadata::Edition;
use std::path::Path;
use std::process::Command;

#[derive(Clone, Copy)]
pub struct Rustc<'a> {
    /// The crates that the file may name, each as `name=path`.
    pub externs: &'a [String],
}

impl Rustc<'_> {
    /// Its errors, and the findings of `lints` even where those are allowed.
    pub fn diagnose(
        self,
        source: &str,
        edition: Edition,
        lints: &[&str],
    ) -> Result<Vec<Diagnostic>> {
        let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
        std::fs::write(folder.path().join("Main.rs"), source)
            .context("cannot write a temporary file")?;
        let output = Command::new("rustc")
            .current_dir(folder.path())
            .args(["--edition", edition.as_str(), "-O", "--cfg=ONLINE_JUDGE", "--emit=metadata"])
            .args(["--error-format=json", "--cap-lints=warn", "Main.rs"])
            .args(lints.iter().map(|lint| format!("--force-warn={lint}")))
            .args(self.externs.iter().flat_map(|pair| {
                let path = Path::new(pair.split_once('=').map_or("", |(_, path)| path));
                [
                    format!("--extern={pair}"),
                    format!("-Ldependency={}", path.with_file_name("").display()),
                ]
            }))
            .output()
            .context("cannot run rustc")?;
        let lines = output.stderr.split(|&byte| byte == b'\n');
        Ok(lines.filter_map(|line| serde_json::from_slice(line).ok()).collect())
    }

    /// The first line of each error, with its notes.
    pub fn errors(self, source: &str, edition: Edition) -> Result<Vec<String>> {
        Ok(self
            .diagnose(source, edition, &[])?
            .into_iter()
            .filter(is_error)
            .map(|error| {
                let notes =
                    error.children.iter().filter(|child| child.level == DiagnosticLevel::Note);
                notes.fold(error.message.clone(), |text, note| text + "\n" + &note.message)
            })
            .collect())
    }
}

pub fn is_error(diagnostic: &Diagnostic) -> bool {
    diagnostic.level == DiagnosticLevel::Error
}

//! Has rustc check a file, without building it.

use anyhow::{ensure, Context, Result};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel};
use cargo_metadata::Edition;
use std::process::{Command, Output};

#[derive(Clone, Copy)]
pub struct Rustc<'a> {
    /// What the judge adds to the command.
    pub flags: &'a [String],
}

impl Rustc<'_> {
    /// Its errors, and the findings of `lints` even where those are allowed.
    pub fn diagnose(
        self,
        source: &str,
        edition: Edition,
        lints: &[&str],
    ) -> Result<Vec<Diagnostic>> {
        self.diagnose_with(Command::new("rustc"), source, edition, lints)
    }

    /// The same by a `driver` that takes rustc's arguments.
    pub fn diagnose_with(
        self,
        mut driver: Command,
        source: &str,
        edition: Edition,
        lints: &[&str],
    ) -> Result<Vec<Diagnostic>> {
        driver.args(["-O", "--emit=metadata", "--error-format=json"]);
        driver.args(lints.iter().map(|lint| format!("--force-warn={lint}")));
        let output = self.run(driver, source, edition)?;
        let lines = output.stderr.split(|&byte| byte == b'\n');
        let found: Vec<_> = lines.filter_map(|line| serde_json::from_slice(line).ok()).collect();
        let has_run = output.status.success() || found.iter().any(is_error);
        ensure!(has_run, "{}", String::from_utf8_lossy(&output.stderr));
        Ok(found)
    }

    /// The program as LLVM's IR with line numbers, or `None` if it does not compile. Nothing is
    /// inlined, and no branch is left that a constant rules out.
    pub fn llvm_ir(self, source: &str, edition: Edition) -> Result<Option<String>> {
        let mut rustc = Command::new("rustc");
        rustc.args(["--emit=llvm-ir=-", "-Cdebuginfo=line-tables-only", "-Ccodegen-units=1"]);
        rustc.args(["-Cdebug-assertions=off", "-Cpanic=abort", "-Csymbol-mangling-version=v0"]);
        rustc.args([
            "-Cno-prepopulate-passes",
            "-Cpasses=function(sroa),ipsccp,function(jump-threading,simplifycfg)",
        ]);
        let Output { status, stdout, .. } = self.run(rustc, source, edition)?;
        Ok(status.success().then(|| String::from_utf8_lossy(&stdout).into_owned()))
    }

    fn run(self, mut driver: Command, source: &str, edition: Edition) -> Result<Output> {
        let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
        std::fs::write(folder.path().join("Main.rs"), source)
            .with_context(|| format!("cannot write in {}", std::env::temp_dir().display()))?;
        driver.current_dir(folder.path()).args(self.flags);
        driver.args(["--edition", edition.as_str(), "--cap-lints=warn", "Main.rs"]);
        driver.output().with_context(|| format!("cannot run {}", driver.get_program().display()))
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

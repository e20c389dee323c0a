//! Builds the programs that are timed.

use anyhow::{ensure, Context, Result};
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::Command;

const HERE: &str = env!("CARGO_MANIFEST_DIR");

pub struct Builder {
    pub folder: PathBuf,
}

fn stdout(command: &mut Command) -> Result<Vec<u8>> {
    let output = command.output()?;
    ensure!(
        output.status.success(),
        "{command:?} failed:\n{}",
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(output.stdout)
}

fn cargo(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO"));
    command.args(arguments).current_dir(Path::new(HERE).join("../../.."));
    command
}

impl Builder {
    /// As a judge builds it: no LTO, and no `target-cpu`.
    pub fn submission(&self, problem: &str) -> Result<PathBuf> {
        let program = self.folder.join(problem);
        let source = program.with_extension("rs");
        fs::write(&source, stdout(&mut cargo(&["xtask", "bundle", problem]))?)?;
        let mut rustc = Command::new("rustc");
        stdout(rustc.args(["--edition", "2021", "-O", "-o"]).arg(&program).arg(source))?;
        Ok(program)
    }

    /// `None` where there is no compiler. `scale` enlarges the peer's arrays.
    pub fn cpp(&self, name: &str, scale: u32) -> Result<Option<PathBuf>> {
        let program = self.folder.join(format!("{name}-{scale}"));
        let mut command = Command::new("g++");
        command.args(["-O2", &format!("-DSCALE={scale}"), "-o"]).arg(&program);
        match stdout(command.arg(Path::new(HERE).join(format!("peers/{name}.cpp")))) {
            Err(error)
                if error.downcast_ref().map(std::io::Error::kind) == Some(ErrorKind::NotFound) =>
            {
                println!("note: {name}.cpp is skipped, since there is no g++");
                Ok(None)
            }
            built => built.map(|_| Some(program)),
        }
    }

    /// Cargo builds it beside this program.
    pub fn sibling(&self, name: &str) -> Result<PathBuf> {
        let path = std::env::current_exe()?.with_file_name(name);
        path.exists().then_some(path).context("run the benchmark with `just bench`")
    }
}

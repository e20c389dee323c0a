//! The programs that help with a problem, in Rust, Python or C++.

use super::fresh::listed;
use crate::files;
use crate::run::Program;
use anyhow::{bail, ensure, Context, Result};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const PYTHONS: [&str; 3] = ["python3", "python", "py"];
/// The extensions of helpers that cargo does not build. All but the first are C++.
pub const EXTENSIONS: [&str; 5] = ["py", "cpp", "cc", "cxx", "c++"];

/// A program that helps with a problem. Each lies in `examples/`, so it stays out of `cargo run`,
/// `cargo install` and submissions.
#[derive(Clone, Copy, PartialEq)]
pub enum Helper {
    Checker,
    Interactor,
    Generator,
    Brute,
    Validator,
}

impl Helper {
    const ALL: [Self; 5] =
        [Self::Checker, Self::Interactor, Self::Generator, Self::Brute, Self::Validator];

    /// The helper that the name of a file suggests, in any of the usual spellings.
    pub(super) fn suggested_by(stem: &str) -> Option<Self> {
        let fits = |helper: &Self, word: &str| match helper {
            Self::Brute if ["naive", "slow"].contains(&word) => true,
            helper => {
                word.starts_with(helper.role())
                    || (word.len() > 2 && helper.role().starts_with(word))
            }
        };
        let stem = stem.to_lowercase();
        let mut words = stem.rsplit(|c: char| !c.is_alphabetic());
        words.find_map(|word| Self::ALL.into_iter().find(|helper| fits(helper, word)))
    }

    pub fn role(self) -> &'static str {
        match self {
            Self::Checker => "checker",
            Self::Interactor => "interactor",
            Self::Generator => "generator",
            Self::Brute => "brute",
            Self::Validator => "validator",
        }
    }
}

pub enum Source {
    /// An example target, which cargo builds.
    Rust,
    Python(PathBuf),
    Cpp(PathBuf),
}

impl Source {
    /// The one source beside `rust_path` that is not `ignored`, if there is any.
    pub(super) fn find(
        rust_path: &Path,
        has_target: bool,
        ignored: &[PathBuf],
    ) -> Result<Option<Self>> {
        let beside = EXTENSIONS.map(|extension| rust_path.with_extension(extension));
        let beside = beside.into_iter().filter(|path| path.is_file());
        let all = has_target.then(|| rust_path.to_owned()).into_iter().chain(beside);
        let paths: Vec<PathBuf> = all.filter(|path| !ignored.contains(path)).collect();
        Ok(match &paths[..] {
            [] => None,
            [path] if path == rust_path => Some(Self::Rust),
            [path] if path.extension() == Some("py".as_ref()) => Some(Self::Python(path.clone())),
            [path] => Some(Self::Cpp(path.clone())),
            _ => {
                let names: Vec<String> =
                    paths.iter().map(|path| path.display().to_string()).collect();
                bail!("{} have one role; keep one of them", names.join(" and "))
            }
        })
    }
}

pub(super) fn python(script: &Path) -> Result<Program> {
    let path = PYTHONS.into_iter().find_map(interpreter).with_context(|| {
        let names = PYTHONS.join(", ");
        format!("{} needs Python 3, and none of {names} on the path is one", script.display())
    })?;
    // `-B` keeps compiled modules out of `examples/`. Text is UTF-8, whatever the system's locale.
    Ok(Program::new(path).with(["-B", "-Xutf8"]).with([script]))
}

/// The path of the Python 3 that `name` starts. A version manager's shim takes longer to start than
/// Python does, and a name may also be Python 2, or Windows' pointer to its store.
fn interpreter(name: &str) -> Option<String> {
    const ASK: &str = "import sys; sys.stdout.buffer.write(sys.executable.encode())";
    let asked = Command::new(name).args(["-c", ASK]).output().ok()?;
    String::from_utf8(asked.stdout).ok().filter(|path| asked.status.success() && !path.is_empty())
}

/// Builds `source` into `folder`, unless neither it nor a file that it includes has changed.
pub(super) fn cpp(source: &Path, folder: &Path) -> Result<Program> {
    let compiler = std::env::var_os("CXX").unwrap_or_else(|| OsString::from("c++"));
    let program = folder
        .join(source.file_stem().unwrap_or_default())
        .with_extension(std::env::consts::EXE_EXTENSION);
    let (record, listing) = (program.with_extension("sources"), program.with_extension("d"));
    let present = || {
        let paths = listed(&listing).into_iter().chain([source.to_owned()]);
        let digests: Vec<Option<u64>> = paths.map(|path| compare::file_digest(&path)).collect();
        format!("{compiler:?} {source:?} {digests:?}")
    };
    if !program.is_file() || fs::read_to_string(&record).ok() != Some(present()) {
        fs::create_dir_all(folder)?;
        fs::remove_file(&record).ok();
        eprintln!("compiling {}", source.display());
        let mut command = Command::new(&compiler);
        let status = command
            .args(["-O2", "-std=gnu++2a", "-MMD", "-MF"])
            .arg(&listing)
            .arg("-o")
            .args([&program, source])
            .stdin(Stdio::null())
            .status();
        let status = status.with_context(|| {
            format!(
                "{} needs the C++ compiler {}, which cannot be run; CXX names another",
                source.display(),
                compiler.display()
            )
        })?;
        ensure!(status.success(), "{} does not compile", source.display());
        files::replace(&record, present())?;
    }
    Ok(Program::new(program))
}

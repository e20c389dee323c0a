//! Compiles a submission as its online judge does.

use anstream::{eprint, eprintln};
use anyhow::{bail, ensure, Context, Result};
use cargo_metadata::Artifact;
use console::report;
use judge::files;
use judge::verdict::ensure_room;
use judge::workspace::build::{Builder, Profile};
use judge::workspace::{cargo, is_compatible, Namesake, Problem, Terms, Workspace};
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::{Command, Output};
use std::thread;

/// Links with a stack of 256 MB where the judge cannot set one at run time, as `.cargo/` has cargo do.
const STACK: &[&str] = match (cfg!(windows), cfg!(target_env = "msvc"), cfg!(target_os = "macos")) {
    (true, true, _) => &["-Clink-arg=/STACK:268435456"],
    (true, false, _) => &["-Clink-arg=-Wl,--stack,268435456"],
    (_, _, true) => &["-Clink-arg=-Wl,-stack_size,0x10000000"],
    _ => &[],
};

pub struct Compiler {
    /// The name that rustup has for it, unless it is the usual one.
    toolchain: Option<String>,
    /// The judge's `cfg` names, and those of its crates that the solution uses.
    pub flags: Vec<String>,
}

/// The toolchain of the judge's version, if rustup has it. Nothing is downloaded.
pub fn toolchain_of_the_judge(problem: &Problem) -> Option<String> {
    let release = problem.terms.rust_release?.to_string();
    let listed = Command::new("rustup").args(["toolchain", "list"]).output().ok()?;
    let is_it = |name: &&str| name.split(['.', '-']).take(2).eq(["1", &release]);
    String::from_utf8(listed.stdout).ok()?.split_whitespace().find(is_it).map(str::to_owned)
}

impl Compiler {
    pub fn new(
        workspace: &Workspace,
        problem: &Problem,
        toolchain: Option<String>,
    ) -> Result<Self> {
        let flags = problem.terms.cfg.iter().map(|name| format!("--cfg={name}")).collect();
        let mut compiler = Self { toolchain, flags };
        compiler.build_crates(workspace, problem)?;
        Ok(compiler)
    }

    fn tool(&self, name: &str, usual: Command) -> Command {
        let Some(toolchain) = &self.toolchain else { return usual };
        let mut rustup = Command::new("rustup");
        rustup.args(["run", toolchain, name]);
        rustup
    }

    /// Builds the judge's own versions, which the workspace's lock file may not have.
    fn build_crates(&mut self, workspace: &Workspace, problem: &Problem) -> Result<()> {
        let mut wanted = problem.terms.namesakes(&problem.package);
        wanted.retain(|it| is_compatible(&it.ours.req, it.theirs));
        if wanted.is_empty() {
            return Ok(());
        }
        let mut manifest = include_str!("judge-crates.toml").to_owned();
        for Namesake { ours, theirs, features } in &wanted {
            let name = &ours.name;
            manifest += &format!("{name} = {{ version = '{theirs}', features = {features:?} }}\n");
        }
        let builder = Builder::open(workspace, Profile::Release)?;
        let folder = builder.folder.join("crates").join(&problem.name);
        if !folder.exists() {
            // Cargo needs no network for the versions that the workspace has too.
            let versions = fs::read(workspace.root.join("Cargo.lock")).unwrap_or_default();
            files::create(&folder.join("Cargo.lock"), versions)?;
            files::create(&folder.join("src/lib.rs"), "")?;
        }
        files::replace(&folder.join("Cargo.toml"), manifest)?;
        let mut build = builder.command(self.tool("cargo", cargo::command()), "build");
        build.current_dir(folder).env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "3");
        build.env("CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS", "fallback");
        let built = cargo::artifacts(build.env_remove("CARGO_BUILD_TARGET"))?;

        let files = built.iter().flat_map(|artifact| &artifact.filenames);
        let folders: BTreeSet<_> = files.filter_map(|file| file.parent()).collect();
        self.flags.extend(folders.iter().map(|folder| format!("-Ldependency={folder}")));
        for Namesake { ours, theirs, .. } in wanted {
            let is_it = |it: &&Artifact| {
                let (name, version) = cargo::package_of(it);
                // What a procedural macro needs is built once more, with no optimisation.
                let is_linked = it.target.is_proc_macro() || it.profile.opt_level != "0";
                (name == ours.name && is_linked && !it.target.is_custom_build())
                    && version.parse().is_ok_and(|version| theirs.matches(&version))
            };
            let Artifact { target, filenames, .. } = (built.iter().find(is_it))
                .with_context(|| format!("cannot build the judge's {} {theirs}", ours.name))?;
            // A library and its metadata may be two files, and rustc needs both.
            let kinds = ["rlib", "rmeta", std::env::consts::DLL_EXTENSION];
            let files = filenames.iter().filter(|it| kinds.map(Some).contains(&it.extension()));
            let name = target.name.replace('-', "_");
            self.flags.extend(files.map(|file| format!("--extern={name}={file}")));
        }
        Ok(())
    }

    /// Builds `Main.rs` in `folder`. Says what it was compiled for and by, or why that failed.
    pub fn build(&self, terms: &Terms, folder: &Path) -> Result<()> {
        let (judge, edition) = (terms.judge.as_deref().unwrap_or("no known judge"), &terms.edition);
        let rust =
            self.toolchain.as_ref().map_or("your own Rust".into(), |it| format!("toolchain {it}"));
        let target = format!("{judge} (edition {edition}, {rust})");
        let is_valid =
            |it: &str| self.compile(folder, it, "metadata").is_ok_and(|it| it.status.success());
        let (compiled, invalid) = thread::scope(|scope| {
            let invalid = scope.spawn(|| other_likely_editions(terms).find(|it| !is_valid(it)));
            (self.compile(folder, edition, "link"), invalid.join().unwrap_or_default())
        });
        let compiled = compiled?;
        eprint!("{}", String::from_utf8_lossy(&compiled.stderr));
        if !compiled.status.success() {
            ensure_room(&folder.join("Main.rs"))?;
            ensure!(
                !is_valid(edition),
                "the submission is valid Rust, but it could not be built here"
            );
            let other = terms.editions.iter().find(|it| *it != edition && is_valid(it));
            let advice = other.map(|other| {
                format!(", but {other} works: {} and choose it on the judge", choose(other))
            });
            bail!("the submission does not compile for {target}{}", advice.unwrap_or_default())
        }
        eprintln!("compiled for {target}");
        if let (None, Some(release)) = (&self.toolchain, terms.rust_release) {
            report::note(&format!(
                "the judge's Rust 1.{release} was not used, and may reject the file; \
                 after `rustup toolchain install 1.{release}` it is used"
            ));
        }
        if let Some(other) = invalid {
            let doubt = format!(
                "the judge's edition is not known, and the file does not compile in {other}; \
                 if the judge has {edition}, {}",
                choose(edition)
            );
            ensure!(terms.judge.is_none(), doubt);
            report::warn(&doubt);
        }
        Ok(())
    }

    /// Compiles `Main.rs` in `folder`, with none of the variables that cargo sets for a crate.
    fn compile(&self, folder: &Path, edition: &str, emit: &str) -> Result<Output> {
        let mut rustc = self.tool("rustc", Command::new("rustc"));
        rustc.current_dir(folder).args(["--edition", edition, "-O", "--emit", emit, "Main.rs"]);
        for (name, _) in std::env::vars_os() {
            if name.as_encoded_bytes().starts_with(b"CARGO_") && name != "CARGO_HOME" {
                rustc.env_remove(name);
            }
        }
        rustc.args(STACK).args(&self.flags).output().context("cannot run rustc")
    }
}

fn choose(edition: &str) -> String {
    format!("set `edition = \"{edition}\"` under [package.metadata.problem]")
}

/// The editions that the judge may have in place of the submission's. 2024 came with Rust 1.85.
fn other_likely_editions(terms: &Terms) -> impl Iterator<Item = &'static str> + '_ {
    let has_2024 = terms.rust_release.is_none_or(|release| release >= 85);
    let likely = ["2021"].into_iter().chain(has_2024.then_some("2024"));
    likely.filter(|edition| !terms.is_edition_known && *edition != terms.edition)
}

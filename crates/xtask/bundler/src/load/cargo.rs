//! The crates of a program, with the names and features that cargo gives them.

use super::flatten::flatten;
use super::krate::Crate;
use crate::syntax::CrateId;
use anyhow::{ensure, Context, Result};
use cargo_metadata::{
    DependencyKind, Message, Metadata, MetadataCommand, Package, PackageId, Target,
};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::process::Command;

/// The features of each package, by its name and version.
type Features = BTreeMap<String, BTreeSet<String>>;

/// The solution first, then each library that it may use, less those of its own that are `provided`.
pub fn load_all(manifest: &Path, binary: &str, provided: &[&str]) -> Result<Vec<Crate>> {
    let (metadata, features) = std::thread::scope(|scope| {
        let features = scope.spawn(|| features(manifest));
        (
            metadata(manifest),
            features.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
        )
    });
    let metadata = &metadata?;
    let package = metadata.root_package().context("the manifest has no package")?;
    let mut loader = Loader {
        metadata,
        manifest,
        features: features?,
        scripts: None,
        crates: Vec::new(),
        provided: Vec::new(),
    };
    let target = package.targets.iter().find(|target| target.is_bin() && target.name == binary);
    let target = target.context("the binary is missing")?;
    let mut own = loader.dependencies(package, target);
    own.retain(|name, _| provided.contains(&name.as_str()));
    loader.provided = own.into_iter().map(|(name, (package, _))| (name, &package.id)).collect();
    loader.add(package, target)?;
    Ok(loader.crates)
}

fn cargo() -> Command {
    Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()))
}

fn stdout(command: &mut Command) -> Result<String> {
    let output =
        command.output().with_context(|| format!("cannot run {:?}", command.get_program()))?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}

fn metadata(manifest: &Path) -> Result<Metadata> {
    // Without the filter, cargo would download the dependencies of every other platform.
    let filter = vec!["--filter-platform=host-tuple".to_owned()];
    Ok(MetadataCommand::new().manifest_path(manifest).other_options(filter).exec()?)
}

/// `cargo metadata` merges the features that all members ask for. `cargo tree` gives those of
/// building this package alone.
fn features(manifest: &Path) -> Result<Features> {
    let tree = stdout(
        cargo()
            .args(["tree", "--edges=normal,no-proc-macro", "--prefix=none", "--format={f} {p}"])
            .args(["--color=never", "--manifest-path"])
            .arg(manifest),
    )?;
    let entry = |line: &str| {
        let mut words = line.split(' ');
        let features = words.next()?.split_terminator(',').map(str::to_owned).collect();
        Some((format!("{} {}", words.next()?, words.next()?), features))
    };
    Ok(tree.lines().filter_map(entry).collect())
}

/// The conditions that the build script of each package sets.
type Scripts = BTreeMap<PackageId, BTreeSet<String>>;

/// A script's output is known only by running it. The solution's own errors do not matter here.
fn run_scripts(manifest: &Path) -> Result<Scripts> {
    let mut command = cargo();
    command.args([
        "check",
        "--release",
        "--keep-going",
        "--message-format=json",
        "--manifest-path",
    ]);
    let output = command.arg(manifest).output().context("cannot run cargo")?;
    let mut scripts = Scripts::new();
    for message in Message::parse_stream(&output.stdout[..]) {
        if let Message::BuildScriptExecuted(script) = message? {
            let conditions = script.cfgs.iter().map(|condition| condition.replacen(" = ", "=", 1));
            scripts.entry(script.package_id).or_default().extend(conditions);
        }
    }
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(!complaint.contains("failed to run custom build command"), "{complaint}");
    Ok(scripts)
}

fn library(package: &Package) -> Option<&Target> {
    package
        .targets
        .iter()
        .find(|target| target.is_lib() || target.is_rlib() || target.is_proc_macro())
}

struct Loader<'a> {
    metadata: &'a Metadata,
    manifest: &'a Path,
    features: Features,
    /// Known once a crate with a build script has been met.
    scripts: Option<Scripts>,
    crates: Vec<Crate>,
    /// The packages that the judge has, by the names that they have there.
    provided: Vec<(String, &'a PackageId)>,
}

impl<'a> Loader<'a> {
    fn add(&mut self, package: &'a Package, target: &'a Target) -> Result<CrateId> {
        if let Some(known) = self.crates.iter().find(|known| known.target == *target) {
            return Ok(known.id);
        }
        let id = self.crates.len();
        let key = format!("{} v{}", package.name, package.version);
        let mut new = Crate {
            id,
            package: package.clone(),
            target: target.clone(),
            features: self.features.get(&key).cloned().unwrap_or_default(),
            script_conditions: BTreeSet::new(),
            dependencies: BTreeMap::new(),
            third_party: !self.metadata.workspace_members.contains(&package.id),
            text: String::new(),
            files: Vec::new(),
        };
        if new.has_build_script() && !target.is_proc_macro() {
            let scripts = self.scripts.take().map_or_else(|| run_scripts(self.manifest), Ok)?;
            new.script_conditions = scripts.get(&package.id).cloned().unwrap_or_default();
            self.scripts = Some(scripts);
        }
        let dependencies = self.dependencies(package, target);
        (new.text, new.files) = flatten(&new, &dependencies.keys().cloned().collect())
            .with_context(|| format!("cannot read the crate {}", package.name))?;
        self.crates.push(new);
        for (name, (package, target)) in dependencies {
            // As in rustc, a library that is never named is not loaded.
            let is_provided = self.provided.contains(&(name.clone(), &package.id));
            if self.crates[id].text.contains(&name) && !is_provided {
                let dependency = self.add(package, target)?;
                self.crates[id].dependencies.insert(name, dependency);
            }
        }
        Ok(id)
    }

    fn dependencies(
        &self,
        package: &'a Package,
        target: &Target,
    ) -> BTreeMap<String, (&'a Package, &'a Target)> {
        let nodes = self.metadata.resolve.iter().flat_map(|resolve| &resolve.nodes);
        let declared = (nodes.filter(|node| node.id == package.id && !target.is_proc_macro()))
            .flat_map(|node| &node.deps)
            .filter(|edge| edge.dep_kinds.iter().any(|kind| kind.kind == DependencyKind::Normal))
            .map(|edge| (edge.name.clone(), &self.metadata[&edge.pkg]));
        let own = library(package).filter(|_| target.is_bin());
        (declared.chain(own.map(|own| (own.name.replace('-', "_"), package))))
            .filter_map(|(name, package)| Some((name, (package, library(package)?))))
            .collect()
    }
}

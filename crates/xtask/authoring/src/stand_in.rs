//! A manifest that builds a problem's own sources against a crate of the tooling, in place of `shared`.

use anyhow::Result;
use cargo_metadata::{DependencyKind, Package};
use judge::files;
use judge::workspace::Workspace;
use std::fs;
use std::path::{Path, PathBuf};
use toml_edit::{value, Array, ArrayOfTables, DocumentMut, InlineTable, Item, Table};

/// A crate that offers all that `shared` does, and with this feature answers the hook.
pub struct Engine {
    pub name: &'static str,
    pub folder: PathBuf,
    pub feature: &'static str,
}

/// Writes it as a workspace of its own, with the versions of the real one, and gives its folder. The
/// user's libraries get stand-ins too, since a solution may reach `shared` through them alone.
pub fn write(workspace: &Workspace, package: &Package, engine: &Engine) -> Result<PathBuf> {
    let mut manifest = load(package.manifest_path.as_ref())?;
    let mut root = load(&workspace.root.join("Cargo.toml"))?;
    for inherited in ["package", "dependencies", "lints"] {
        manifest["workspace"][inherited] = std::mem::take(&mut root["workspace"][inherited]);
    }
    manifest["patch"] = std::mem::take(&mut root["patch"]);

    let is_problem = workspace.libraries().all(|library| library.id != package.id);
    for dependency in package.dependencies.iter().filter(|it| it.path.is_some()) {
        let section = match dependency.kind {
            DependencyKind::Normal if dependency.target.is_none() => "dependencies",
            DependencyKind::Development if is_problem => "dev-dependencies",
            _ => continue,
        };
        let (name, mut features) = (&*dependency.name, Array::from_iter(&dependency.features));
        let (real, folder) = match workspace.libraries().find(|library| *library.name == *name) {
            _ if name == "shared" => {
                features.push(engine.feature);
                (engine.name, engine.folder.clone())
            }
            Some(library) => (name, write(workspace, library, engine)?),
            None => continue,
        };
        let mut entry =
            InlineTable::from_iter([("package", real), ("path", &*folder.to_string_lossy())]);
        entry.insert("optional", dependency.optional.into());
        entry.insert("default-features", dependency.uses_default_features.into());
        entry.insert("features", features.into());
        manifest[section][dependency.rename.as_deref().unwrap_or(name)] = value(entry);
    }

    for kind in ["bin", "example", "test", "bench"] {
        manifest[kind] = ArrayOfTables::new().into();
    }
    for target in &package.targets {
        let table = Table::from_iter([("name", &*target.name), ("path", target.src_path.as_str())]);
        let kind = if target.is_bin() { "bin" } else { "example" };
        if target.is_custom_build() {
            manifest["package"]["build"] = value(target.src_path.as_str());
        } else if target.is_bin() || target.is_example() {
            manifest[kind].as_array_of_tables_mut().expect("it was just made").push(table);
        } else if !target.is_test() && !target.is_bench() {
            manifest["lib"]["path"] = value(target.src_path.as_str());
        }
    }

    let folder = workspace.target_dir.join("judge").join(engine.name).join(&*package.name);
    if let Ok(versions) = fs::read(workspace.root.join("Cargo.lock")) {
        files::replace(&folder.join("Cargo.lock"), versions)?;
    }
    files::replace(&folder.join("Cargo.toml"), manifest.to_string())?;
    Ok(folder)
}

/// A manifest in which all paths are absolute.
fn load(path: &Path) -> Result<DocumentMut> {
    fn anchor(item: &mut Item, folder: &Path) {
        for (key, inner) in item.as_table_like_mut().into_iter().flat_map(|it| it.iter_mut()) {
            match inner.as_str().filter(|_| key == "path") {
                Some(path) => *inner = value(folder.join(path).display().to_string()),
                None => anchor(inner, folder),
            }
        }
    }
    let mut manifest: DocumentMut = fs::read_to_string(path)?.parse()?;
    anchor(manifest.as_item_mut(), path.parent().unwrap_or(path));
    Ok(manifest)
}

//! What a new file starts as: the user's own template, or else the one that comes with the tooling.

use anyhow::{bail, Context, Result};
use judge::files;
use judge::workspace::{Helper, Problem, Workspace, EXTENSIONS};
use std::path::{Path, PathBuf};

/// The folder of the user's templates, at the root of the workspace.
const OWN: &str = ".templates";
/// The helpers that a problem can do without. One that nobody has filled in counts as missing.
pub const OPTIONAL: [Helper; 3] = [Helper::Brute, Helper::Generator, Helper::Validator];

const BUILT_IN: [(&str, &str); 8] = [
    ("manifest.toml", include_str!("../../templates/manifest.toml")),
    ("main.rs", include_str!("../../templates/main.rs")),
    ("function.rs", include_str!("../../templates/function.rs")),
    ("interactive.rs", include_str!("../../templates/interactive.rs")),
    ("interactor.rs", include_str!("../../templates/interactor.rs")),
    ("checker.rs", include_str!("../../templates/checker.rs")),
    ("generator.rs", include_str!("../../templates/generator.rs")),
    ("brute.rs", include_str!("../../templates/brute.rs")),
];

/// The template with this file name.
pub fn text(workspace: &Workspace, name: &str) -> Result<String> {
    let own = workspace.root.join(OWN).join(name);
    match BUILT_IN.iter().find(|(known, _)| *known == name) {
        Some((_, text)) if !own.exists() => Ok((*text).to_owned()),
        _ => files::read_text(&own),
    }
}

/// A warning for each of the user's templates that nothing is made from.
pub fn misnamed(workspace: &Workspace) -> Vec<String> {
    let helpers = OPTIONAL.into_iter().chain([Helper::Checker, Helper::Interactor]);
    let mut known: Vec<String> = helpers.flat_map(helper_names).collect();
    known.extend(BUILT_IN.map(|(name, _)| name.to_owned()));
    let files = workspace.root.join(OWN).read_dir().into_iter().flatten().flatten();
    let mut names: Vec<String> = files.map(|it| it.file_name().to_string_lossy().into()).collect();
    // Editors keep their backups beside a file.
    let is_litter = |name: &str| name.starts_with(['.', '#']) || name.ends_with('~');
    names.retain(|name| !known.contains(name) && !is_litter(name));
    names.sort();
    let warning = |name: String| {
        format!("{name:?} in {OWN} is not used: name it as in crates/xtask/templates, or by a helper's role")
    };
    names.into_iter().map(warning).collect()
}

fn helper_names(helper: Helper) -> impl Iterator<Item = String> {
    ["rs"].iter().chain(&EXTENSIONS).map(move |ending| format!("{}.{ending}", helper.role()))
}

/// The file name of the user's template for a helper, in whichever language it is.
pub fn own_helper(workspace: &Workspace, helper: Helper) -> Result<Option<String>> {
    let mut names =
        helper_names(helper).filter(|name| workspace.root.join(OWN).join(name).exists());
    match (names.next(), names.next()) {
        (Some(one), Some(other)) => bail!("{OWN} has {one} and {other}; keep one of them"),
        (only, _) => Ok(only),
    }
}

/// The path and the template of a helper of the problem `name`, whose crate is `folder`.
pub fn helper(
    workspace: &Workspace,
    folder: &Path,
    name: &str,
    helper: Helper,
) -> Result<(PathBuf, String)> {
    let file = own_helper(workspace, helper)?.unwrap_or(format!("{}.rs", helper.role()));
    Ok((folder.join("examples").join(format!("{name}-{file}")), text(workspace, &file)?))
}

/// Creates a helper from its template, unless that file is there, and gives its path.
pub fn offer(workspace: &Workspace, problem: &Problem, role: Helper) -> Result<String> {
    let folder = problem.package.manifest_path.parent().context("a manifest is in a folder")?;
    let (path, text) = helper(workspace, folder.as_ref(), &problem.name, role)?;
    if !path.exists() {
        files::create(&path, text)?;
        anstream::println!("created {}", workspace.shown(&path));
    }
    Ok(workspace.shown(&path))
}

/// Has `problem` pass over the helpers that are still their templates, but for white space.
pub fn ignore_untouched(workspace: &Workspace, problem: &mut Problem) -> Result<()> {
    for helper in OPTIONAL {
        let own = own_helper(workspace, helper)?.map(|name| text(workspace, &name)).transpose()?;
        let templates = BUILT_IN.iter().map(|(_, text)| *text).chain(own.as_deref());
        for ending in ["rs"].iter().chain(&EXTENSIONS) {
            let path = problem.helper_path(helper).with_extension(ending);
            let Ok(source) = files::read_text(&path) else { continue };
            if templates.clone().any(|it| it.split_whitespace().eq(source.split_whitespace())) {
                problem.ignored.push(path);
            }
        }
    }
    Ok(())
}

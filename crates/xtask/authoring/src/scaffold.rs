//! Creates problems from the templates, and edits their settings.

use super::templates;
use anyhow::{bail, ensure, Context, Result};
use judge::files;
use judge::workspace::{Helper, Problem, Workspace, INPUT_FILE, OUTPUT_FILE};
use std::fs;
use tempfile::TempDir;
use toml_edit::{DocumentMut, Item, Table, Value};

/// Cargo only warns about these, but they hide the crates that come with the compiler.
const STANDARD_CRATES: [&str; 4] = ["std", "core", "alloc", "proc_macro"];
const LONGEST_NAME: usize = 100;

/// Keys under `[package.metadata.problem]`, and their values.
pub type Settings = Vec<(&'static str, Value)>;

/// How a problem takes its input and gives its answer.
#[derive(Clone, Copy, PartialEq)]
pub enum Template {
    /// Standard input and output.
    Streams,
    /// The arguments and the result of a function.
    Function,
    /// A dialogue with an interactor.
    Interactive,
    /// Standard input and output, which a checker judges.
    Checked,
}

/// Makes `crates/<name>` and `testdata/<name>`, or changes nothing.
pub fn create(
    workspace: &Workspace,
    name: &str,
    template: Template,
    mut settings: Settings,
) -> Result<()> {
    check_name(workspace, name)?;
    let about = settings.iter().filter(|(key, _)| ["title", "link"].contains(key));
    let header: String = about
        .filter_map(|(_, value)| value.as_str())
        .map(|text| format!("// {}\n", one_line(text)))
        .collect();
    let header = if header.is_empty() { header } else { header + "\n" };
    let (source, compare, referee) = match template {
        Template::Streams => ("main.rs", None, None),
        Template::Function => ("function.rs", Some("values"), None),
        Template::Interactive => ("interactive.rs", Some("interactor"), Some(Helper::Interactor)),
        Template::Checked => ("main.rs", Some("checker"), Some(Helper::Checker)),
    };
    settings.extend(compare.map(|compare| ("compare", compare.into())));
    let manifest = templates::text(workspace, "manifest.toml")?;
    let mut manifest: DocumentMut = manifest.parse().context("in the template manifest.toml")?;
    manifest["package"]["name"] = name.into();
    let text = |key| settings.iter().find(|it| it.0 == key).and_then(|(_, text)| text.as_str());
    let entry = match [INPUT_FILE, OUTPUT_FILE].map(|key| text(key).unwrap_or_default()) {
        ["", ""] => "shared::run(".to_owned(),
        [input, output] => format!("shared::run_on_files({input:?}, {output:?}, "),
    };
    if let Some(edition) = text("link").and_then(|link| workspace.only_edition(link)) {
        manifest["package"]["edition"] = edition.into();
        // The workspace's Rust version is older than some editions.
        manifest["package"].as_table_like_mut().map(|package| package.remove("rust-version"));
    }
    apply(&mut manifest, settings);

    // Cargo must never see half a crate, so it is made beside `crates/` and moved in.
    let staging = TempDir::with_prefix_in(".new-", &workspace.root)?;
    let staged = staging.path().join(name);
    files::create(&staged.join("Cargo.toml"), manifest.to_string())?;
    let source = templates::text(workspace, source)?.replace("shared::run(", &entry);
    files::create(&staged.join("src/main.rs"), header + &source)?;
    for helper in templates::OPTIONAL.into_iter().chain(referee) {
        let is_useful = (template, helper) != (Template::Interactive, Helper::Brute);
        if Some(helper) == referee
            || is_useful && templates::own_helper(workspace, helper)?.is_some()
        {
            let (path, text) = templates::helper(workspace, &staged, name, helper)?;
            files::create(&path, text)?;
        }
    }
    let cases = workspace.cases_dir(name);
    let had_cases = cases.exists();
    fs::create_dir_all(&cases)
        .with_context(|| format!("cannot create {}", workspace.shown(&cases)))?;
    fs::rename(staged, workspace.crate_dir(name)).or_else(|error| {
        if !had_cases {
            fs::remove_dir(&cases)?;
        }
        bail!("cannot create crates/{name}: {error}")
    })
}

/// Gives a problem a checker or an interactor, unless it has one, and has that judge it. Returns the
/// helper's path.
pub fn add_referee(workspace: &Workspace, problem: &Problem, referee: Helper) -> Result<String> {
    let (settings, role) = (&problem.package.metadata["problem"], referee.role());
    let files = [INPUT_FILE, OUTPUT_FILE].into_iter().filter(|_| referee == Helper::Interactor);
    let is_set = |key: &&str| !settings[key].is_null() && settings[key] != false;
    if let Some(key) = ["tolerance", "ignore-case"].into_iter().chain(files).find(is_set) {
        let manifest = workspace.shown(problem.package.manifest_path.as_ref());
        bail!("`{key}` does not go with the {role}; remove it from {manifest} first");
    }
    let path = match problem.has_helper(referee) {
        true => workspace.shown(problem.helper_path(referee).parent().unwrap_or(&workspace.root)),
        false => templates::offer(workspace, problem, referee)?,
    };
    // A checker judges what an interactor writes down, and does not take its place.
    if !problem.is_interactive() {
        configure(problem, vec![("compare", role.into())])?;
    }
    Ok(path)
}

/// Text that is safe in a line comment or on a terminal. rustc refuses the characters that change
/// the direction of text, even in a comment.
pub fn one_line(text: &str) -> String {
    let unsafe_char =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(unsafe_char, " ").trim().to_owned()
}

fn check_name(workspace: &Workspace, name: &str) -> Result<()> {
    ensure!(
        !name.contains(['/', '\\', '.']),
        "{name:?} holds a path; give only a name, such as boj1697"
    );
    ensure!((1..=LONGEST_NAME).contains(&name.len()), "a name has 1 to {LONGEST_NAME} bytes");
    // Names that differ only like this share a crate name, or a folder on some systems.
    let clashes = |other: &str| {
        other.to_lowercase().replace('-', "_") == name.to_lowercase().replace('-', "_")
    };
    if let Some(member) = workspace.members.iter().find(|member| clashes(&member.name)) {
        bail!("the crate {} already exists", member.name);
    }
    ensure!(workspace.crate_dir(name).symlink_metadata().is_err(), "crates/{name} already exists");
    if let Some(other) = dependency_names(workspace)?.into_iter().find(|other| clashes(other)) {
        bail!("the name {name} clashes with the dependency {other}");
    }

    // Cargo adds a new crate to the nearest workspace above it, which must not be the user's.
    let trial = TempDir::new()?;
    fs::write(trial.path().join("Cargo.toml"), "[workspace]")?;
    let output =
        (workspace.cargo().args(["new", "--quiet", "--vcs=none", &format!("--name={name}")]))
            .arg(trial.path().join("trial"))
            .output()
            .context("cannot run cargo")?;
    let said = String::from_utf8_lossy(&output.stderr);
    let reason = said.lines().next().unwrap_or_default().trim_start_matches("error: ");
    ensure!(output.status.success(), "cargo rejects the name: {reason}");
    Ok(())
}

/// Every dependency that is in use, direct or not.
fn dependency_names(workspace: &Workspace) -> Result<Vec<String>> {
    let lock = fs::read_to_string(workspace.root.join("Cargo.lock")).unwrap_or_default();
    let lock: DocumentMut = lock.parse()?;
    let declared = workspace.members.iter().flat_map(|member| &member.dependencies);
    let declared = declared.map(|dependency| dependency.name.as_str());
    // A package with no source is the workspace's own, and may since have been deleted.
    let locked = (lock.get("package").and_then(Item::as_array_of_tables).into_iter().flatten())
        .filter(|package| package.contains_key("source"))
        .filter_map(|package| package.get("name")?.as_str());
    Ok(declared.chain(locked).chain(STANDARD_CRATES).map(str::to_owned).collect())
}

/// Changes settings in a problem's manifest, and keeps the rest of it as it is.
pub fn configure(problem: &Problem, settings: Settings) -> Result<()> {
    let path = fs::canonicalize(&problem.package.manifest_path)?;
    let mut manifest: DocumentMut = fs::read_to_string(&path)?.parse()?;
    apply(&mut manifest, settings);
    files::replace(&path, manifest.to_string())
}

fn apply(manifest: &mut DocumentMut, settings: Settings) {
    let mut table = &mut manifest["package"];
    for name in ["metadata", "problem"] {
        let inline = table.is_inline_table();
        table = &mut table[name];
        if table.is_none() && !inline {
            let mut new = Table::new();
            new.set_implicit(true);
            *table = new.into();
        }
    }
    for (key, value) in settings {
        table[key] = value.into();
    }
}

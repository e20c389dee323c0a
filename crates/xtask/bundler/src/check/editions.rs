//! Finds code that means one thing in its crate's edition and another in the file's.
//!
//! rustc's migration lints find it. They run under the older of two editions.

use super::rustc::{is_error, Rustc};
use crate::emit::File;
use crate::load::{Crate, SOLUTION};
use crate::syntax::CrateId;
use anyhow::Result;
use cargo_metadata::diagnostic::Diagnostic;
use cargo_metadata::Edition;

/// Two editions in a row, and the lints for what changes between them with no error.
struct Boundary {
    older: Edition,
    lints: &'static [&'static str],
    /// Whether code is refused that cannot be checked, since the older edition rejects it.
    is_strict: bool,
}

const BOUNDARIES: [Boundary; 2] = [
    Boundary {
        older: Edition::E2018,
        // Many published crates are of 2018, and depend on newer ones.
        is_strict: false,
        lints: &[
            "array_into_iter",
            "non_fmt_panics",
            "rust_2021_incompatible_closure_captures",
            "rust_2021_incompatible_or_patterns",
            "rust_2021_prelude_collisions",
        ],
    },
    Boundary {
        older: Edition::E2021,
        is_strict: true,
        lints: &[
            "boxed_slice_into_iter",
            "dependency_on_unit_never_type_fallback",
            "if_let_rescope",
            "rust_2024_prelude_collisions",
            "tail_expr_drop_order",
        ],
    },
];

/// Why `file` may behave unlike its sources under the first of the judge's `editions`, if it may.
pub fn editions(
    rustc: Rustc,
    file: &File,
    crates: &[Crate],
    editions: &[Edition],
) -> Result<Option<String>> {
    let Some(objection) = objection(rustc, file, crates, editions)? else { return Ok(None) };
    // A file that fails under its own edition gets that error instead.
    Ok((!rustc.diagnose(&file.text, editions[0], &[])?.iter().any(is_error)).then_some(objection))
}

fn objection(
    rustc: Rustc,
    file: &File,
    crates: &[Crate],
    editions: &[Edition],
) -> Result<Option<String>> {
    let edition = editions[0];
    for Boundary { older, lints, is_strict } in BOUNDARIES {
        let crosses =
            |krate: CrateId| (crates[krate].target.edition <= older) != (edition <= older);
        let present = file.libraries.iter().map(|(krate, _)| *krate).chain([SOLUTION]);
        let crossing: Vec<CrateId> = present.filter(|&krate| crosses(krate)).collect();
        if crossing.is_empty() {
            continue;
        }
        // Newer code may not compile under the older edition, and a library's own part can do without.
        let part = file.only(|krate| {
            crossing.iter().any(|&user| user != SOLUTION && uses(crates, user, krate))
        });
        let mut is_checked = false;
        for probe in
            [file, &part].into_iter().take(if crossing.contains(&SOLUTION) { 1 } else { 2 })
        {
            let diagnostics = rustc.diagnose(&probe.text, older, lints)?;
            let is_finding = |found: &&Diagnostic| {
                found.code.as_ref().is_some_and(|code| lints.contains(&code.code.as_str()))
            };
            for finding in diagnostics.iter().filter(is_finding) {
                let mut places = finding
                    .spans
                    .iter()
                    .filter(|span| span.is_primary)
                    .map(|span| span.byte_start as usize);
                if let Some(at) = places.find(|&at| crosses(probe.crate_at(at))) {
                    return Ok(Some(describe(
                        probe,
                        at,
                        &crates[probe.crate_at(at)],
                        editions,
                        &finding.message,
                    )));
                }
            }
            is_checked = !diagnostics.iter().any(is_error);
            if is_checked {
                break;
            }
        }
        if !is_checked && is_strict {
            let krate = &crates[crossing[0]];
            let (name, own) = (&krate.package.name, krate.target.edition);
            return Ok(Some(format!(
                "the crate {name} is of edition {own}, and rustc cannot tell whether it means the same in the submission's {edition}; {}",
                remedy(krate, editions)
            )));
        }
    }
    Ok(None)
}

fn uses(crates: &[Crate], user: CrateId, krate: CrateId) -> bool {
    user == krate || crates[user].dependencies.values().any(|&next| uses(crates, next, krate))
}

fn describe(file: &File, at: usize, krate: &Crate, editions: &[Edition], finding: &str) -> String {
    let (name, own, edition) = (&krate.package.name, krate.target.edition, editions[0]);
    let (before, after) = file.text.split_at(at);
    let start = [" fn ", "\nfn ", "macro_rules! "]
        .iter()
        .filter_map(|word| Some(before.rfind(word)? + word.len()))
        .max();
    let item = before[start.unwrap_or(at)..]
        .split(|c: char| !c.is_alphanumeric() && c != '_')
        .next()
        .unwrap_or_default();
    let line = before.rsplit('\n').next().unwrap_or_default().to_owned()
        + after.lines().next().unwrap_or_default();
    format!(
        "`{item}` of the crate {name} is written for edition {own}, and may behave differently in the submission's {edition}:\n    {}\n    {finding}\n{}",
        line.trim(),
        remedy(krate, editions)
    )
}

fn remedy(krate: &Crate, editions: &[Edition]) -> String {
    let edition = editions[0];
    let nearest = if edition > Edition::E2021 { Edition::E2021 } else { Edition::E2018 };
    let other = krate.target.edition.max(nearest);
    let setting = format!(
        "set `edition = \"{other}\"` under [package.metadata.problem] and choose it on the judge"
    );
    let moving = format!("move {} to edition {edition}", krate.package.name);
    match (editions.contains(&other), krate.third_party) {
        (true, true) => setting,
        (true, false) => format!("{setting}, or {moving}"),
        (false, false) => moving,
        (false, true) => {
            format!("the judge has no edition {other}, so see whether it matters here")
        }
    }
}

//! Errors for mistyped names.

use anyhow::{anyhow, Error};

/// Says that there is no `kind` called `typed`, and offers the nearest of `known`.
pub fn unknown<'a>(kind: &str, typed: &str, known: impl IntoIterator<Item = &'a str>) -> Error {
    let lower = typed.to_lowercase();
    let distance = |name: &&str| {
        let name = name.to_lowercase();
        (!name.contains(&lower), strsim::damerau_levenshtein(&name, &lower))
    };
    match known.into_iter().min_by_key(distance) {
        Some(nearest) => anyhow!("there is no {kind} {typed:?}; did you mean {nearest:?}?"),
        None => anyhow!("there is no {kind} {typed:?}, nor any other"),
    }
}

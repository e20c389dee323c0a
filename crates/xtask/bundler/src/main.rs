//! Prints the single-file form of a binary. Its arguments are a file in which to list the sources, as
//! JSON, and the fields of an [`Order`].
//!
//! The exit status is 1 if there is no file, and 2 if there is one that should not be
//! submitted. Stderr has the reason, or on success a note for the user.

use anyhow::{bail, Result};
use bundler::{Bundle, Order};
use std::io::Write;
use std::process::ExitCode;

fn run() -> Result<ExitCode> {
    let [_, listing, manifest, binary, editions, limit, release, flags @ ..] =
        &std::env::args().collect::<Vec<_>>()[..]
    else {
        bail!("usage: xtask-bundler <listing> <manifest> <binary> <editions> <limit> <release> <flag>...")
    };
    let editions = &serde_json::from_value::<Vec<_>>(editions.split(',').collect())?;
    let (limit, release) = (limit.parse()?, release.parse().ok());
    let order = Order { manifest: manifest.as_ref(), binary, editions, limit, release, flags };
    let Bundle { source, readable_size, objection, sources } = bundler::bundle(&order)?;
    std::fs::write(listing, serde_json::to_vec(&sources)?)?;
    std::io::stdout().write_all(source.as_bytes())?;
    if let Some(objection) = objection {
        eprintln!("{objection}");
        return Ok(ExitCode::from(2));
    }
    if let Some(size) = readable_size {
        eprintln!(
            "the readable file takes {:.1} KB, so its libraries are written compactly",
            size as f64 / 1024.0
        );
    }
    Ok(ExitCode::SUCCESS)
}

fn main() -> ExitCode {
    run().unwrap_or_else(|error| {
        eprintln!("{error:#}");
        ExitCode::FAILURE
    })
}

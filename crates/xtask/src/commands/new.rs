//! `new`: a problem from the template.

use crate::links;
use crate::scaffold::{self, Settings};
use anstream::println;
use anyhow::Result;
use judge::workspace::Workspace;

#[derive(clap::Args)]
pub struct Options {
    /// Such as boj1697, cf4a, abc300_c or programmers132266, which also fill in the link
    name: String,
}

pub fn run(workspace: &Workspace, Options { name }: &Options) -> Result<()> {
    let mut settings = Settings::new();
    if let Some(link) = links::link_of(name) {
        settings.extend(link.contains("programmers").then(|| ("compare", "values".into())));
        settings.push(("link", link.into()));
    }
    scaffold::create(workspace, name, settings)?;
    println!("created crates/{name} and testdata/{name}");
    println!("next: store a sample with `just add {name}`,");
    println!("      solve it in crates/{name}/src/main.rs, and run `just test {name}`");
    Ok(())
}

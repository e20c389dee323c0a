//! `new`: a problem from the template.

use crate::authoring::links;
use crate::authoring::scaffold::{self, Template};
use anstream::println;
use anyhow::Result;
use judge::workspace::Workspace;

#[derive(clap::Args)]
pub struct Options {
    /// Such as boj1697, cf4a, abc300_c or programmers132266, which also fill in the link
    name: String,
}

pub fn run(workspace: &Workspace, Options { name }: &Options) -> Result<()> {
    let link = links::link_of(name);
    let is_function = link.as_deref().is_some_and(links::is_programmers);
    let template = if is_function { Template::Function } else { Template::Streams };
    let settings = link.map(|link| ("link", link.into())).into_iter().collect();
    scaffold::create(workspace, name, template, settings)?;
    println!("created crates/{name} and testdata/{name}");
    println!("next: store a sample with `just add {name}`,");
    println!("      solve it in crates/{name}/src/main.rs, and run `just test {name}`");
    Ok(())
}

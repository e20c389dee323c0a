//! `new`: a problem from the template.

use anstream::println;
use anyhow::{Context, Result};
use authoring::scaffold::{self, Template};
use authoring::{links, templates};
use console::choice::or_current;
use console::report;
use judge::workspace::{Helper, Workspace};

#[derive(clap::Args)]
pub struct Options {
    /// Such as boj1697, cf4a, abc300_c or programmers132266, which also fill in the link, and
    /// the edition if the judge has only one.
    /// A problem that exists only gains the helper and its setting
    name: Option<String>,
    /// The solution talks to an interactor, whose template is created too
    #[arg(long)]
    interactive: bool,
    /// Many outputs are right, so a checker's template is created too
    #[arg(long, conflicts_with = "interactive")]
    checker: bool,
}

pub fn run(workspace: &Workspace, Options { name, interactive, checker }: &Options) -> Result<()> {
    let referee = checker.then_some(Helper::Checker).or(interactive.then_some(Helper::Interactor));
    let name = match referee {
        Some(_) => or_current(workspace, name.as_deref())?,
        None => name.as_deref().context("name the new problem, such as boj1697")?,
    };
    if let Some(referee) = referee.filter(|_| workspace.named(name).is_some()) {
        let path = scaffold::add_referee(workspace, &workspace.problem(name)?, referee)?;
        println!("{name} is now judged by its {}: write that in {path}", referee.role());
        if *interactive {
            println!("in the solution, call `shared::interact` in place of `shared::run`");
        }
        return Ok(());
    }
    let link = links::link_of(name);
    let template = match link.as_deref() {
        _ if *interactive => Template::Interactive,
        _ if *checker => Template::Checked,
        Some(link) if links::is_programmers(link) => Template::Function,
        _ => Template::Streams,
    };
    let settings = link.map(|link| ("link", link.into())).into_iter().collect();
    scaffold::create(workspace, name, template, settings)?;
    templates::misnamed(workspace).iter().for_each(|warning| report::warn(warning));
    println!("created crates/{name} and testdata/{name}");
    if *interactive || *checker {
        println!("write the judge's side in crates/{name}/examples");
    }
    println!("next: store a sample with `just add {name}`,");
    println!("      solve it in crates/{name}/src/main.rs, and run `just test {name}`");
    Ok(())
}

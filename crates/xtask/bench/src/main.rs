//! Times the submissions and `shared` against their peers. `README.md` has the method.

mod inputs;
mod programs;
mod race;
mod works;

use anyhow::{Context, Result};
use clap::{Parser, ValueEnum};
use judge::run::Runner;
use programs::Builder;
use works::Planner;

#[derive(Parser)]
#[command(bin_name = "just bench")]
struct Options {
    /// Run only these groups
    groups: Vec<Group>,
    /// Use tiny inputs, and only check that the answers agree
    #[arg(long)]
    check: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Group {
    Strike,
    Boj,
    Library,
    Family,
}

fn main() -> Result<()> {
    judge::run::serve_if_asked();
    let options = Options::parse();
    let mut runner = Runner::start()?;
    let builder = Builder { folder: runner.scratch().to_owned() };
    let planner = Planner { builder, shrink: if options.check { 100 } else { 1 } };

    let mut works = Vec::new();
    for group in if options.groups.is_empty() { Group::value_variants() } else { &options.groups } {
        works.extend(match group {
            Group::Strike => planner.strike()?,
            Group::Boj => planner.boj()?,
            Group::Library => planner.library()?,
            Group::Family => planner.family()?,
        });
    }
    if !options.check {
        println!(
            "| {:40} | {:13} | {:>9} | {:>7} | {:>7} |",
            "Work", "Program", "Median ms", "Peak MB", "Ratio"
        );
        println!("|{:-<42}|{:-<15}|{:->11}|{:->9}|{:->9}|", "", "", ":", ":", ":");
    }
    for work in works {
        race::check(&mut runner, &work.entries).with_context(|| work.name.clone())?;
        if options.check {
            println!("the answers agree: {}", work.name);
            continue;
        }
        let figures = race::measure(&mut runner, &work.entries, work.rounds)?;
        for (at, (entry, own)) in work.entries.iter().zip(&figures).enumerate() {
            let ratio = format!("{:.2}×", own.seconds / figures[0].seconds);
            let (title, ratio) =
                if at == 0 { (work.name.as_str(), "") } else { ("", ratio.as_str()) };
            let (time, memory) = (own.seconds * 1e3, own.bytes as f64 / f64::from(1 << 20));
            println!("| {title:40} | {:13} | {time:9.2} | {memory:7.1} | {ratio:>7} |", entry.name);
        }
    }
    Ok(())
}

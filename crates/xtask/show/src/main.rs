//! Draws a trace: `xtask-show <trace> <workspace> <folder for pictures> [<input>]`.
//!
//! `record` gathers the trace's facts by search, and `reads` the grids and graphs of the input. `scene`
//! works out what a picture shows. `grid` draws one in the terminal, and `graph` as an SVG file. None of
//! them knows a question. Each module imports only from the groups before it.

mod text;

mod reads;
mod record;

mod distances;

mod scene;

mod graph;
mod grid;

mod files;

use anstream::{print, println};
use anstyle::Style;
use anyhow::{bail, Result};
use files::Files;
use reads::Input;
use record::Search;
use scene::Scene;
use std::fs;
use std::path::PathBuf;
use std::process::ExitCode;
use text::{count, printable};

const BOLD: Style = Style::new().bold();
/// How many grids are drawn of those that were read, and how many graphs.
const MOST_READS: usize = 6;

fn main() -> ExitCode {
    run().map_or_else(
        |error| {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn run() -> Result<()> {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [trace, root, folder, input @ ..] = &arguments[..] else {
        bail!("usage: xtask-show <trace> <workspace> <folder> [<input>]")
    };
    // A solution that does not use `shared` leaves no trace.
    let record = record::read(&fs::read(trace).unwrap_or_default());
    let text = input.first().map(fs::read).transpose()?.unwrap_or_default();
    let input = Input::parse(&text, &record.reads);
    let mut files = Files::new(root, folder);

    for search in &record.searches {
        let heading = files.heading(&search.line);
        let (scene, maps) = (Scene::of(search), input.maps_before(search.reads_before));
        println!("{BOLD}{heading}{BOLD:#}");
        match grid::draw(&scene, maps) {
            Some(picture) => println!("{picture}"),
            None => files.save(&scene, &heading)?,
        }
    }
    for ((file, line), &times) in &record.left_out {
        println!(
            "left out: {} at {}:{line}",
            count(times as usize, "more search"),
            files.shown(file.as_ref())
        );
    }
    if record.searches.is_empty() {
        draw_input(&mut files, &input)?;
    }
    Ok(())
}

fn draw_input(files: &mut Files, Input { maps, graphs }: &Input) -> Result<()> {
    if maps.is_empty() && graphs.is_empty() {
        println!("the solution made no search, and read no grid or graph through `shared`");
        return Ok(());
    }
    println!("the solution made no search, so this is what it read");
    for map in maps.iter().take(MOST_READS) {
        print!(
            "{BOLD}a grid of {} by {}{BOLD:#}\n{}\n",
            map.rows.len(),
            map.columns,
            grid::draw_map(map)
        );
    }
    for graph in graphs.iter().take(MOST_READS) {
        let heading = format!("the edges of \"{}\"", printable(&graph.name));
        println!("{BOLD}{heading}{BOLD:#}");
        files.save(&Scene::of(&Search::of_edges(&graph.edges, graph.is_one_way)), &heading)?;
    }
    match maps.len().saturating_sub(MOST_READS) + graphs.len().saturating_sub(MOST_READS) {
        0 => {}
        more => println!("left out: {more} more"),
    }
    Ok(())
}

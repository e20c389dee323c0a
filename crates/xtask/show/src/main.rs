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

use anstream::{print, println};
use anstyle::Style;
use anyhow::{bail, Context, Result};
use reads::Input;
use record::Search;
use scene::Scene;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use text::{count, printable};
use tracer::trace::Line;

const BOLD: Style = Style::new().bold();
/// How many lines of a statement head its picture, and how many of the things that were read are drawn.
const MOST_LINES: usize = 4;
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
    fs::remove_dir_all(folder).ok();
    let mut easel = Easel { root, folder, files: 0 };

    for search in &record.searches {
        let heading = easel.heading(&search.line);
        let (scene, maps) = (Scene::of(search), input.maps_before(search.reads_before));
        println!("{BOLD}{heading}{BOLD:#}");
        match grid::draw(&scene, maps) {
            Some(picture) => println!("{picture}"),
            None => easel.save(&scene, &heading)?,
        }
    }
    for ((file, line), &times) in &record.left_out {
        println!(
            "left out: {} at {}:{line}",
            count(times as usize, "more search"),
            easel.shown(file.as_ref())
        );
    }
    if record.searches.is_empty() {
        draw_input(&mut easel, &input)?;
    }
    Ok(())
}

fn draw_input(easel: &mut Easel, Input { maps, graphs }: &Input) -> Result<()> {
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
        easel.save(&Scene::of(&Search::of_edges(&graph.edges, graph.is_one_way)), &heading)?;
    }
    match maps.len().saturating_sub(MOST_READS) + graphs.len().saturating_sub(MOST_READS) {
        0 => {}
        more => println!("left out: {more} more"),
    }
    Ok(())
}

struct Easel<'a> {
    root: &'a Path,
    folder: &'a Path,
    files: usize,
}

impl Easel<'_> {
    fn save(&mut self, scene: &Scene, heading: &str) -> Result<()> {
        self.files += 1;
        let (path, picture) =
            (self.folder.join(format!("{}.svg", self.files)), graph::draw(scene, heading));
        let written = fs::create_dir_all(self.folder).and_then(|()| fs::write(&path, picture.svg));
        written.with_context(|| format!("cannot write {}", path.display()))?;
        println!("{}: {}\n", self.shown(&path), picture.summary);
        Ok(())
    }

    /// The place, and the statement that starts there.
    fn heading(&self, (file, line): &Line) -> String {
        let source = fs::read_to_string(self.root.join(file)).unwrap_or_default();
        let mut statement = String::new();
        for part in source.lines().skip(*line as usize - 1).take(MOST_LINES).map(str::trim) {
            if !statement.is_empty() && (statement.ends_with([';', '{']) || !part.starts_with('.'))
            {
                break;
            }
            statement += part;
        }
        format!("{}:{line}: {:.160}", self.shown(file.as_ref()), printable(&statement))
    }

    fn shown(&self, path: &Path) -> String {
        printable(&path.strip_prefix(self.root).unwrap_or(path).to_string_lossy())
    }
}

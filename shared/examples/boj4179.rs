//! BOJ 4179, Fire! (불!): the minutes until J leaves a burning maze.
//!
//! One BFS says when each cell burns. In a second, the moves depend on the minute.

use shared::prelude::*;

pub fn solve(input: &mut Reader, output: &mut Writer) -> Result {
    let rows = input.int("R", 1..=1000)?;
    let columns = input.int("C", 1..=1000)?;
    let (maze, [start]) = input.marked_grid("the maze", rows, columns, b"#.F", b"J")?;
    input.finish()?;

    let spread = maze.graph(FOUR, |&value| value != b'#');
    let fire = search(&spread, maze.cells_where(|&value| value == b'F')).distances();
    let is_safe = |cell, minute| maze[cell] != b'#' && fire.to(cell).map_or(true, |t| minute < t);
    let runs = graph::unit_timed(maze.cells(), |cell, minute| {
        maze.around(cell, FOUR).map(|(next, _)| next).filter(move |&next| is_safe(next, minute + 1))
    });
    let is_edge = |&(r, c): &Cell| r == 0 || c == 0 || r == rows - 1 || c == columns - 1;
    let exit = search(&runs, [start]).nearest(is_edge);
    output.println(exit.map(|(_, minute)| minute + 1).or_print("IMPOSSIBLE"))
}

fn main() {
    shared::run(solve);
}

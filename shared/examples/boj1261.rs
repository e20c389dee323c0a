//! BOJ 1261, Algospot (알고스팟): the fewest walls to break from corner to corner.
//!
//! 0-1 BFS, in which a move costs the digit of the cell that it enters.

use shared::grid::FOUR;
use shared::{graph, search, Reader, Result, Writer};

pub fn solve(input: &mut Reader, output: &mut Writer) -> Result {
    let columns = input.int("M", 1..=100)?;
    let rows = input.int("N", 1..=100)?;
    let maze = input.byte_grid("the maze", rows, columns, b"01")?;
    input.finish()?;

    let ways = graph::zero_one(maze.cells(), |cell| {
        maze.around(cell, FOUR).map(|(next, &digit)| (next, u64::from(digit - b'0')))
    });
    let walls = search(&ways, [(0, 0)]).distance_to((rows - 1, columns - 1));
    output.println(walls.expect("any wall can be broken"))
}

fn main() {
    shared::run(solve);
}

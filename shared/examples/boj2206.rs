//! BOJ 2206, Moving by Breaking a Wall (벽 부수고 이동하기): the shortest way with one break.
//!
//! BFS over pairs of a cell and the walls broken so far. A second break leaves the space.

use shared::grid::FOUR;
use shared::{graph, pairs, search, Reader, Result, Writer};

pub fn solve(input: &mut Reader, output: &mut Writer) -> Result {
    let rows = input.int("N", 1..=1000)?;
    let columns = input.int("M", 1..=1000)?;
    let map = input.byte_grid("the map", rows, columns, b"01")?;
    input.finish()?;

    let states = graph::unit(pairs(map.cells(), 0..=1), |(cell, broken)| {
        map.around(cell, FOUR).map(move |(next, &digit)| (next, broken + (digit - b'0')))
    });
    match search(&states, [((0, 0), 0)]).nearest(|&(cell, _)| cell == (rows - 1, columns - 1)) {
        Some((_, moves)) => output.println(moves + 1),
        None => output.println(-1),
    }
}

fn main() {
    shared::run(solve);
}

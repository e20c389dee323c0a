//! The searches of `peers/by_hand.rs`, as the manual teaches them.

use crate::by_hand::{register_moves, slides};
use ac_library::{Max, Segtree};
use shared::prelude::*;

const WALL: u8 = b'#';

fn grid(rows: Vec<Vec<u8>>) -> Grid<u8> {
    Grid::from_rows(rows).expect("the rows are equally long")
}

fn last_cell(grid: &Grid<u8>) -> Cell {
    (grid.shape().0 - 1, grid.shape().1 - 1)
}

pub fn maze(rows: Vec<Vec<u8>>) -> u64 {
    let maze = grid(rows);
    let distances = search(&maze.graph(FOUR, |&value| value != WALL), [(0, 0)]).distances();
    distances.iter().map(|(_, distance)| distance).sum()
}

pub fn islands(rows: Vec<Vec<u8>>) -> u64 {
    search_all(&grid(rows).graph(FOUR, |&value| value != WALL)).component_sizes().len() as u64
}

pub fn islands_by_components(rows: Vec<Vec<u8>>) -> u64 {
    search_all(&grid(rows).graph(FOUR, |&value| value != WALL)).components().len() as u64
}

pub fn fewest_walls_by_closure(rows: Vec<Vec<u8>>) -> u64 {
    let maze = grid(rows);
    let ways = graph::zero_one(maze.cells(), |cell| {
        maze.around(cell, FOUR).map(|(next, &value)| (next, u64::from(value == WALL)))
    });
    search(&ways, [(0, 0)]).distance_to(last_cell(&maze)).unwrap_or(0)
}

pub fn fewest_walls(rows: Vec<Vec<u8>>) -> u64 {
    let maze = grid(rows);
    let ways = maze.zero_one_graph(FOUR, |&value| Some(u64::from(value == WALL)));
    search(&ways, [(0, 0)]).distance_to(last_cell(&maze)).unwrap_or(0)
}

pub fn breaking(rows: Vec<Vec<u8>>, limit: usize) -> u64 {
    let maze = grid(rows);
    let states = graph::unit((maze.cells(), 0..=limit), |(cell, broken)| {
        maze.around(cell, FOUR)
            .map(move |(next, &value)| (next, broken + usize::from(value == WALL)))
    });
    let goal = last_cell(&maze);
    search(&states, [((0, 0), 0)]).nearest(|&(cell, _)| cell == goal).map_or(0, |(_, moves)| moves)
}

pub fn nearby(rows: Vec<Vec<u8>>, starts: &[Cell]) -> u64 {
    let map = grid(rows);
    let ways = map.graph(FOUR, |&value| value != WALL);
    let nearest = |&start: &Cell| search(&ways, [start]).nearest(|&cell| map[cell] == b'x');
    starts.iter().filter_map(nearest).map(|(_, distance)| distance).sum()
}

pub fn register(queries: &[(u32, u32)]) -> u64 {
    let moves = graph::unit(0..10_000, register_moves);
    let path = |&(from, to): &(u32, u32)| search(&moves, [from]).path_to(to);
    queries.iter().filter_map(path).map(|path| path.nodes.len() as u64 - 1).sum()
}

pub fn weighted(nodes: usize, edges: Vec<(u32, u32, u64)>) -> u64 {
    let distances = search(&graph::directed_weighted(0..nodes as u32, edges), [0]).distances();
    (0..nodes as u32).filter_map(|node| distances.to(node)).sum()
}

pub fn all_pairs(nodes: usize, edges: Vec<(u32, u32)>) -> u64 {
    let roads = graph::undirected(0..nodes as u32, edges);
    let from_each = search_all(&roads).distances_from_each();
    from_each.map(|from| from.iter().map(|(_, distance)| distance).sum::<u64>()).sum()
}

pub fn puzzle(from: [u8; 9], to: [u8; 9]) -> u64 {
    let boards = graph::unit(Hashed::new(), slides);
    search(&boards, [from]).distance_from_both_ends(&boards, to).unwrap_or(0)
}

pub fn strong_components(nodes: usize, edges: Vec<(u32, u32)>) -> u64 {
    let groups = search_all(&graph::directed(0..nodes as u32, edges)).strong_components();
    groups.iter().map(|group| (group.len() as u64).pow(2)).sum()
}

pub fn spanning_forest(nodes: usize, edges: Vec<(u32, u32, i64)>) -> u64 {
    graph::spanning_forest(0..nodes as u32, edges).map_or(0, |forest| forest.weight as u64)
}

pub fn ancestors(nodes: usize, edges: Vec<(u32, u32)>, queries: &[(u32, u32)]) -> u64 {
    let tree = search(&graph::undirected(0..nodes as u32, edges), [0]).rooted_tree();
    queries.iter().filter_map(|&(a, b)| tree.common_ancestor(a, b)).map(u64::from).sum()
}

pub fn disjoint_sets(nodes: usize, pairs: Vec<(u32, u32)>) -> u64 {
    let (mut sets, mut same) = (DisjointSets::new(0..nodes as u32), 0);
    for two in pairs.chunks_exact(2) {
        sets.join(two[0].0, two[0].1);
        same += u64::from(sets.same(two[1].0, two[1].1));
    }
    same
}

pub fn bridges(nodes: usize, edges: Vec<(u32, u32)>) -> u64 {
    let bridges = search_all(&graph::undirected(0..nodes as u32, edges)).bridges();
    bridges.iter().map(|&(a, b)| u64::from(a ^ b)).sum()
}

pub fn path_queries(nodes: usize, edges: Vec<(u32, u32)>, queries: &[(u32, u32)]) -> u64 {
    let tree = search(&graph::undirected(0..nodes as u32, edges), [0]).one_tree();
    let (mut greatest, mut sum): (Segtree<Max<u32>>, _) = (tree.by_position().collect(), 0);
    for two in queries.chunks_exact(2) {
        greatest.set(tree.position(two[0].0), two[0].1);
        let ranges = tree.path_ranges(two[1].0, two[1].1).into_iter();
        sum += u64::from(ranges.map(|(range, _)| greatest.prod(range)).fold(0, u32::max));
    }
    sum
}

pub fn successors(next: Vec<u32>, queries: &[(u32, u64)]) -> u64 {
    let moves = graph::unit(0..next.len() as u32, |node| [next[node as usize]]);
    let walks = search_all(&moves).successors();
    queries.iter().map(|&(from, k)| u64::from(walks.after(from, k))).sum()
}

pub fn matching(side: usize, edges: Vec<(u32, u32)>) -> u64 {
    let edges = edges.into_iter().map(|(left, right)| (left, side as u32 + right));
    search_all(&graph::directed(0..2 * side as u32, edges)).largest_matching().pairs.len() as u64
}

//! BOJ 1525, Puzzle (퍼즐): the fewest moves that solve a 3×3 sliding puzzle.
//!
//! BFS over whole boards, which are hashed. Half of all boards cannot be solved.

use shared::{graph, search, Hashed, Reader, Result, Writer};

const SOLVED: [u8; 9] = [1, 2, 3, 4, 5, 6, 7, 8, 0];

fn slides(board: [u8; 9]) -> impl Iterator<Item = [u8; 9]> {
    let gap = board.iter().position(|&tile| tile == 0).expect("a board has a gap");
    let touches_gap =
        move |&at: &usize| (at / 3).abs_diff(gap / 3) + (at % 3).abs_diff(gap % 3) == 1;
    (0..9).filter(touches_gap).map(move |at| {
        let mut next = board;
        next.swap(gap, at);
        next
    })
}

pub fn solve(input: &mut Reader, output: &mut Writer) -> Result {
    let mut board = [0; 9];
    for tile in &mut board {
        *tile = input.int("a tile", 0..=8)?;
    }
    input.finish()?;
    if let Some(tile) = SOLVED.iter().find(|tile| !board.contains(tile)) {
        return Err(format!("the board has no {tile}").into());
    }

    match search(&graph::unit(Hashed::new(), slides), [board]).distance_to(SOLVED) {
        Some(moves) => output.println(moves),
        None => output.println(-1),
    }
}

fn main() {
    shared::run(solve);
}

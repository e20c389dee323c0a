//! BOJ 16236, Baby Shark (아기 상어): the seconds until a growing shark finds no more fish to eat.
//!
//! One BFS for each meal. The trap: of the nearest fish it takes the topmost and then the leftmost,
//! which no order of the moves gives.

use shared::prelude::*;

pub fn solve(input: &mut Reader, output: &mut Writer) -> Result {
    let n = input.int("N", 2..=20)?;
    let (mut sea, [mut shark]) = input.marked_int_grid("the sea", n, n, 0..=6, &[9])?;
    input.finish()?;

    let (mut size, mut eaten, mut seconds) = (2, 0, 0);
    loop {
        sea[shark] = 0;
        let water = sea.graph(FOUR, |&fish| fish <= size);
        let meals = search(&water, [shark]).all_nearest(|&cell| (1..size).contains(&sea[cell]));
        let Some((cells, distance)) = meals else { return output.println(seconds) };
        shark = cells.into_iter().min().expect("there is a nearest fish");
        seconds += distance;
        eaten += 1;
        if eaten == size {
            (size, eaten) = (size + 1, 0);
        }
    }
}

fn main() {
    shared::run(solve);
}

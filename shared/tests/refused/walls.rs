use shared::prelude::*;

fn main() {
    let level = std::cell::Cell::new(0);
    Grid::new(1, 1, 0).graph(FOUR, |&height| height <= level.get());
}

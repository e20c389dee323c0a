use shared::prelude::*;

fn some(x: u8) -> Vec<u8> {
    [x / 2, x / 3].into_iter().filter(|&next| next > 0).collect()
}

fn main() {
    search_all(&graph::unit(Hashed::new(), some));
    search(&graph::unit(0..9, some), [8]).moves_to(1);
    graph::weighted(0..9u8, |x| [(x, x)]);
}

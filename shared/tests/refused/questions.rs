use shared::prelude::*;

fn main() {
    let roads = graph::undirected(0..2, [(0, 1)]);
    search_all(&roads).distance_to(1);
    search_all(&roads).signed_distances().unwrap().to(1);
    search_all(&roads).topological_order();
    search(&roads, [0]).within(1).components();
    search(&graph::directed_signed(0..2, [(0, 1, -1)]), [0]).distance_to(1);

    let timed = graph::unit_timed(0..2u64, |x: u64, time: u64| [x + time]);
    search_all(&timed).cycle();
    search(&timed, [0]).count_to(1);
    search(&timed, [0]).distance_from_both_ends(&timed, 1);
}

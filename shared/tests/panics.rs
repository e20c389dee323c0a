//! Each documented panic, on its own.

use shared::prelude::*;
use shared::Random;

macro_rules! panics {
    ($($name:ident: $message:literal => $code:expr;)*) => {$(
        #[test]
        #[should_panic(expected = $message)]
        fn $name() {
            let _ = $code;
        }
    )*};
}

fn line() -> impl graph::Graph<Space = std::ops::Range<i32>, Cost = graph::Unit> {
    graph::unit(0..3, |x| [x + 1])
}

fn timed() -> impl graph::Graph<Space = std::ops::Range<i32>, Cost = graph::Unit> {
    graph::unit_timed(0..3, |x, _| [x + 1])
}

fn signed() -> graph::SignedList<std::ops::Range<i32>> {
    graph::undirected_signed(0..2, [(0, 1, -1)])
}

panics! {
    a_start_outside: "a start is outside" => search(&line(), [3]).order();
    a_huge_range: "too many nodes" => search(&graph::unit(0..1u64 << 32, |x| [x]), []).order();
    a_whole_type: "too many nodes" => search(&graph::unit(0..=u128::MAX, |x| [x]), []).order();
    a_huge_product: "too many nodes" => search(&graph::unit((0..1 << 16, 0..1 << 16), |x| [x]), []).order();
    an_end_outside: "outside the space" => graph::undirected(0..3, [(0, 3)]);
    a_weighted_end_outside: "outside the space" => graph::directed_weighted(0..3, [(3, 0, 1)]);
    a_negative_weight: "weight is negative" => graph::undirected_weighted(0..3, [[0, 1, -1]]);
    a_move_above_one: "needs a weighted graph" => search(&graph::zero_one(0..3, |x| [(x + 1, 2)]), [0]).order();
    a_weight_above_one: "needs a weighted graph" => search(&graph::directed_weighted(0..3, [(0, 1, 2)]).into_zero_one(), [0]).order();
    a_distance_too_far: "does not fit in 64 bits" => search(&graph::weighted(0..9, |x| [(x + 1, 1 << 63)]), [0]).distance_to(2);
    both_ends_too_far: "does not fit in 64 bits" => {
        let far = graph::undirected_weighted(0..3, [(0, 1, 1u64 << 63), (1, 2, 1 << 63)]);
        search(&far, [0]).distance_from_both_ends(&far, 2)
    };
    a_signed_distance: "ask `signed_distances`" => search(&signed(), [0]).distance_to(1);
    a_signed_count: "ask `signed_distances`" => search(&signed(), [0]).count_to(1);
    signed_from_both_ends: "ask `signed_distances`" => search(&signed(), [0]).distance_from_both_ends(&signed(), 1);
    signed_path_edges: "ask `signed_distances`" => search(&signed(), [0]).shortest_path_edges(1);
    an_unbounded_distance: "negative cycle" => search(&signed(), [0]).signed_distances().unwrap().to(1);
    a_signed_weight_too_large: "does not fit an i64" => graph::directed_signed(0..2, [(0, 1, u64::MAX)]);
    a_tree_too_high: "does not fit in 64 bits" => search(&graph::weighted(0..3, |x| [(x + 1, 1 << 63)]), [0]).rooted_tree().distance(0, 2);
    a_tree_with_a_limit: "ignores distances" => search(&line(), [0]).within(1).rooted_tree();
    a_cycle_of_timed_moves: "ignores distances" => search_all(&timed()).cycle();
    a_modulus_of_zero: "modulus is 0" => search(&line(), [0]).count_modulo_to(1, 0);
    all_of_an_open_space: "name the starts" => search_all(&graph::unit(Hashed::new(), |x: u8| [x])).order();
    components_with_a_limit: "ignores distances" => search(&line(), [0]).within(1).components();
    labels_of_timed_moves: "ignores distances" => search_all(&timed()).label_components();
    an_order_of_timed_moves: "ignores distances" => search_all(&timed()).topological_order();
    colours_with_a_limit: "ignores distances" => search_all(&line()).within(1).two_colours();
    timed_moves_from_both_ends: "both ends" => search(&timed(), [0]).distance_from_both_ends(&line(), 1);
    a_cell_outside: "outside the grid" => Grid::new(2, 2, 0)[(0, 2)];
    a_cell_to_change_outside: "outside the grid" => Grid::new3(2, 2, 2, 0)[(2, 0, 0)] = 1;
    an_argument_without_a_name: "more arguments than names" => Arguments::new(&mut Reader::new(&b"1"[..]), &[]).take(1..=1);
    an_empty_draw: "empty range" => Random::new(0).int(1..1);
    an_open_draw: "both ends" => Random::new(0).int(1..);
    a_huge_draw: "2^127" => Random::new(0).int(0..=u128::MAX);
    a_panic_on_a_large_stack: "on purpose" => shared::with_stack(8, || -> u8 { panic!("on purpose") });
}

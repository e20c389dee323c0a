//! Each documented panic, which must name the values at fault and come at the caller's line.

use shared::prelude::*;
use shared::Random;
use std::cell::Cell;
use std::panic::{catch_unwind, AssertUnwindSafe};

thread_local!(static IS_HERE: Cell<bool> = const { Cell::new(false) });

/// The message of the panic in `work`, and whether it came at a line of this file.
pub fn caught<T>(work: impl FnOnce() -> T) -> std::result::Result<T, (String, bool)> {
    static HOOK: std::sync::Once = std::sync::Once::new();
    HOOK.call_once(|| {
        let usual = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            IS_HERE.with(|is_here| is_here.set(panic.location().unwrap().file() == file!()));
            usual(panic)
        }));
    });
    catch_unwind(AssertUnwindSafe(work)).map_err(|panic| {
        let text = panic.downcast_ref::<&str>().map(|text| text.to_string());
        (text.or(panic.downcast_ref::<String>().cloned()).unwrap(), IS_HERE.with(Cell::get))
    })
}

macro_rules! panics {
    ($is_here:literal; $($name:ident: $message:literal => $code:expr;)*) => {$(
        #[test]
        fn $name() {
            let (message, is_here) = caught(|| {
                let _unused = $code;
            }).unwrap_err();
            assert!(message.contains($message) && (is_here || !$is_here), "{message}");
        }
    )*};
}

fn line() -> graph::EdgeList<std::ops::Range<i32>, graph::Unit, graph::TwoWay> {
    graph::undirected(0..3, [(0, 1), (1, 2)])
}

fn row() -> Grid<i32> {
    Grid::from_rows(vec![vec![1, 0, -5, 0]]).unwrap()
}

panics! { true;
    a_start_outside: "3 is outside the space 0..3" => search(&line(), [3]).order();
    a_value_outside: "3 is outside the space 0..3" => PerNode::new(0..3, 0)[3];
    too_few_values: "0..3 has 3 nodes, and there are 2 values" => PerNode::from_values(0..3, vec![0, 0]);
    a_forest_as_one_tree: "not one tree" => search_all(&graph::undirected(0..3, [(0, 1)])).one_tree();
    a_tree_whose_edges_lead_up: "does not reach 1, which has an edge" => search(&graph::directed(0..3, [(1, 0), (2, 0)]), [0]).one_tree();
    a_node_beyond_the_tree: "do not reach 2" => search(&graph::undirected(0..3, [(0, 1)]), [0]).one_tree().depth(2);
    a_path_between_trees: "0 and 2 are in different trees" => search_all(&graph::undirected(0..3, [(0, 1)])).rooted_tree().path(0, 2);
    the_position_of_no_edge: "no edge between 0 and 2" => search(&line(), [0]).one_tree().edge_position(0, 2);
    a_diameter_too_long: "does not fit in 64 bits" => search(&graph::signed(0..3, |x| [(x + 1, i64::MAX)]), [0]).one_tree().diameter();
    no_successor: "but 2 has 0" => search_all(&graph::unit(0..3, |x| [x + 1])).successors();
    a_walk_from_beyond_the_starts: "do not reach 1" => search(&graph::unit(0..3, |x| [x]), [0]).successors().after(1, 0);
    a_trail_of_one_way_moves: "from 0 to 1 has none" => search_all(&graph::unit(0..2, |x| [x + 1]).two_way()).euler_trail();
    a_matching_of_a_triangle: "not bipartite" => search_all(&graph::unit(0..3, |x| [(x + 1) % 3])).largest_matching();
    a_member_outside: "3 is outside" => DisjointSets::new(0..3).same(0, 3);
    a_weight_that_is_nan: "from 0 to 1 costs NaN" => graph::directed_real(0..2, [(0, 1, f64::NAN)]);
    a_move_that_costs_nan: "costs NaN" => search_all(&graph::real(0..2, |x| [(x, f64::NAN)])).real_spanning_forest();
    a_negative_real: "costs -0.5" => search(&graph::real(0..2, |x| [(x + 1, -0.5)]), [0]).real_distances();
    a_negative_real_beyond_the_goal: "costs -5" => search(&graph::directed_real(0..3, [(0, 1, 1.0), (0, 2, 2.0), (2, 1, -5.0)]), [0]).real_distance_to(1);
    a_real_path_too_long: "does not fit in 64 bits" => search(&graph::directed_real(0..3, [(0, 1, 1e308), (1, 2, 1e308)]), [0]).real_distance_to(2);
    a_real_forest_too_heavy: "does not fit in 64 bits" => search_all(&graph::directed_real(0..3, [(0, 1, 1e308), (1, 2, 1e308)])).real_spanning_forest();
    bridges_of_one_way_moves: "from 0 to 1 has none" => search_all(&graph::unit(0..2, |x| [x + 1]).two_way()).bridges();
    indices_of_another_list: "not the edges" => line().edge_indices([(1, 2), (0, 1)]);
    the_index_of_no_edge: "no edge from 0 to 2" => line().edge_indices([(0, 1), (1, 2)]).of_path(&[0, 2]);
    a_goal_outside: "-1 is outside" => search(&line(), [0]).distance_to(-1);
    a_cell_as_goal_outside: "(1, 4) is outside the space Cells { shape: (1, 4) }" => search(&row().graph(FOUR, |_| true), [(0, 0)]).path_to((1, 4));
    a_tuple_outside: "(0, 2, 0) is outside the space (0..1, 0..=1, 0..1)" => search(&graph::unit((0..1, 0..=1, 0..1), |x| [x]), [(0, 2, 0)]);
    moves_to_outside: "3 is outside" => search(&line(), [0]).moves_to(3);
    a_count_outside: "3 is outside" => search(&line(), [0]).count_to(3);
    edges_to_outside: "3 is outside" => search(&line(), [0]).shortest_path_edges(3);
    both_ends_outside: "3 is outside" => search(&line(), [0]).distance_from_both_ends(&line(), 3);
    a_distance_outside: "3 is outside" => search(&line(), [0]).distances().to(3);
    a_signed_distance_outside: "3 is outside" => search(&line(), [0]).signed_distances().unwrap().to(3);
    a_parent_outside: "3 is outside" => search(&line(), [0]).paths().parent(3);
    a_component_outside: "3 is outside" => search_all(&line()).label_components().size_of(3);
    an_ancestor_outside: "3 is outside" => search(&line(), [0]).rooted_tree().common_ancestor(0, 3);
    neighbours_outside: "3 is outside" => line().neighbours(3).count();
    an_end_outside: "the edge from 0 to 3 ends outside the space 0..3" => graph::undirected(0..3, [(0, 3)]);
    a_forest_outside: "the edge from 3 to 0 ends outside" => graph::spanning_forest(0..3, [(3, 0, 1)]);
    a_cell_outside: "(0, 2) is outside the grid, whose shape is (2, 2)" => Grid::new(2, 2, 0)[(0, 2)];
    a_cell_to_change_outside: "outside the grid" => Grid::new3(2, 2, 2, 0)[(2, 0, 0)] = 1;
    ragged_rows: "row 2 does not have 1 values" => Grid::from(vec![vec![0], vec![]]);
    a_huge_range: "too many nodes" => search(&graph::unit(0..1u64 << 32, |x| [x]), []).order();
    a_whole_type: "too many nodes" => search(&graph::unit(0..=u64::MAX, |x| [x]), []).order();
    a_huge_product: "too many nodes" => search(&graph::unit((0..1 << 16, 0..1 << 16), |x| [x]), []).order();

    a_negative_weight: "from 0 to 1 costs -1" => graph::undirected_weighted(0..3, [[0, 1, -1]]);
    a_cost_that_was_cast: "`graph::signed`" => search(&graph::weighted(0..3, |x| [(x + 1, -5i64 as u64)]), [0]).distance_to(2);
    a_weight_that_was_cast: "`directed_signed`" => graph::directed_weighted(0..3, [(0, 1, -5i64 as usize)]);
    a_negative_cell: "from (0, 1) to (0, 2) costs -5" => search(&row().weighted_graph(FOUR, |&cost| Some(cost)), [(0, 0)]).count_to((0, 3));
    a_cell_that_is_not_0_or_1: "the cell (0, 2) costs -5" => search(&row().zero_one_graph(FOUR, |&cost| Some(cost)), [(0, 0)]).order();
    a_move_above_one: "costs 2: for other costs than 0 and 1" => search(&graph::zero_one(0..3, |x| [(x + 1, 2)]), [0]).order();
    a_weight_above_one: "from 0 to 1 costs 2" => graph::directed_weighted(0..3, [(0, 1, 2)]).into_zero_one();
    a_signed_weight_too_large: "must fit an `i64`" => graph::directed_signed(0..2, [(0, 1, u64::MAX)]);
    a_distance_too_far: "does not fit in 64 bits" => search(&graph::weighted(0..9, |x| [(x + 1, i64::MAX as u64)]), [0]).distance_to(3);
    both_ends_too_far: "does not fit in 64 bits" => {
        let far = graph::undirected_weighted(0..4, (0..3).map(|x| (x, x + 1, i64::MAX)));
        search(&far, [0]).distance_from_both_ends(&far, 3)
    };
    a_tree_too_high: "does not fit in 64 bits" => search(&graph::weighted(0..4, |x| [(x + 1, i64::MAX as u64)]), [0]).rooted_tree().distance(0, 3);
    an_unbounded_distance: "a negative cycle leads to 1" => search(&graph::undirected_signed(0..2, [(0, 1, -1)]), [0]).signed_distances().unwrap().to(1);
    a_modulus_of_zero: "modulus is 0" => search(&line(), [0]).count_modulo_to(1, 0);

    a_triangle_as_a_tree: "no tree: the edge from 2 to 3" => search(&graph::undirected_weighted(1..=3, [(1, 2, 1), (2, 3, 1), (1, 3, 100)]), [1]).rooted_tree();
    parallel_edges_as_a_tree: "no tree" => search(&graph::undirected(1..=2, [(1, 2), (2, 1)]), [1]).rooted_tree();
    edges_to_parents_as_a_tree: "no tree" => search_all(&graph::directed(1..=3, [(1, 3), (2, 3)])).rooted_tree();
    some_walls_as_starts: "the start (0, 2) is a wall" => search(&row().graph(FOUR, |&value| value >= 0), [(0, 0), (0, 2)]).components();
    a_move_that_waits: "waits at 0 at time 0" => search(&graph::unit_timed(0..3, |x, time| [x, x + time as i32]), [0]).distance_to(2);
    a_paid_move_that_waits: "put the time into the node" => search(&graph::weighted_timed(0..3, |x, _| [(x, 4)]), [0]).order();
    moves_that_are_not_two_way: "from 0 to 1 has none that leads back" => search_all(&graph::unit(0..3, |x| [x + 1]).two_way()).cycle();
    a_wrong_reverse: "the edge from 1 to 2, at cost 1, is only in the graph" => {
        let line = graph::unit(0..9, |x| [x + 1]);
        search(&line, [0]).distance_from_both_ends(&line, 8)
    };
    a_reverse_at_other_costs: "the reverse does not match" => {
        let line = graph::weighted(Hashed::new(), |x: i32| [(x + 1, 1), (x - 1, 2)]);
        search(&line, [0]).path_from_both_ends(&line, 800)
    };
}

panics! { false;
    an_argument_without_a_name: "more arguments than names" => Arguments::new(&mut Reader::new(&b"1"[..]), &[]).take(1..=1);
    an_empty_draw: "empty range" => Random::new(0).int(1..1);
    an_open_draw: "both ends" => Random::new(0).int(1..);
    a_huge_draw: "2^127" => Random::new(0).int(0..=u128::MAX);
    a_panic_on_a_large_stack: "on purpose" => shared::with_stack(8, || -> u8 { panic!("on purpose") });
}

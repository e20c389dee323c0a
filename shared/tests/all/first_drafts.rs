//! What people write first must compile.

use shared::prelude::*;

fn map() -> Grid<u8> {
    Grid::from(vec![vec![0, 1, 2]])
}

#[test]
fn a_grids_graph_in_a_last_expression() {
    let distance = {
        let map = map();
        search(&map.graph(FOUR, |&height| height < 3), [(0, 0)]).distance_to((0, 2))
    };
    assert_eq!(distance, Some(2));
}

#[test]
fn a_loop_changes_what_a_graph_captured_or_borrowed() {
    let (mut map, mut level, mut sizes) = (map(), 0, Vec::new());
    while level < 3 {
        let ways = map.graph(FOUR, |&height| height <= level);
        let parts = search_all(&ways).label_components();
        level += 1;
        map[(0, 0)] = 0;
        sizes.push(parts.size_of((0, 0)));
    }
    assert_eq!(sizes, [1, 2, 3]);
}

#[test]
fn edges_in_every_form() {
    fn length(
        graph: &impl graph::Graph<Space = std::ops::Range<usize>, Cost = impl shared::Unsigned>,
    ) -> Option<u64> {
        search(graph, [0]).distance_to(1)
    }
    let (tuples, arrays) = (vec![(0, 1)], vec![[0, 1]]);
    assert_eq!(length(&graph::directed(0..2, &tuples)), Some(1));
    assert_eq!(length(&graph::undirected(0..2, &arrays)), Some(1));
    let (arrays, signed, small) = (vec![[0, 1, 7]], vec![(0, 1, 7i64)], [(0, 1, 7u8)]);
    assert_eq!(length(&graph::directed_weighted(0..2, &arrays)), Some(7));
    assert_eq!(length(&graph::directed_weighted(0..2, &signed)), Some(7));
    assert_eq!(length(&graph::undirected_weighted(0..2, small)), Some(7));
}

#[test]
fn loops_over_spaces() {
    let mut visited = Vec::new();
    for cell in map().cells() {
        visited.push(cell);
    }
    for (_, row, column) in Grid::new3(1, 2, 1, 0).cells() {
        visited.push((row, column));
    }
    for pair in (7..8, 8..=8).nodes() {
        visited.push(pair);
    }
    assert_eq!(visited, [(0, 0), (0, 1), (0, 2), (0, 0), (1, 0), (7, 8)]);
}

#[test]
fn moves_borrow_only_as_long_as_they_are_used() {
    let mut step = 1;
    let line = graph::weighted(0..9, |x| [(x + step, step)]);
    let distances = search(&line, [0]).distances();
    step += 1;
    assert_eq!((distances.to(8), step), (Some(8), 2));
}

#[test]
fn moves_that_are_an_iterator_over_a_captured_value() {
    let monsters = Vec::from([3, 4]);
    let monsters = &monsters;
    let line = graph::unit(0..9, |x| {
        (1..=3).map(move |step| x + step).filter(move |next| !monsters.contains(next))
    });
    assert_eq!(search(&line, [0]).distance_to(6), Some(3));
}

#[test]
fn moves_empty_a_group_of_teleports() {
    let mut groups = [vec![0, 5, 8], vec![1, 2]];
    let line = graph::unit(0..9, |x: usize| {
        std::mem::take(&mut groups[x % 5 % 2]).into_iter().chain([x + 1])
    });
    assert_eq!(search(&line, [0]).distance_to(6), Some(2));
    assert!(groups.concat().is_empty());
}

#[test]
fn costs_of_any_integer_type_or_of_64_bits() {
    let costs = [3u8, 0, 4];
    assert_eq!(
        search(&graph::weighted(0..3, |x: usize| [(x + 1, costs[x].into())]), [0]).distance_to(2),
        Some(3)
    );
    assert_eq!(
        search(&graph::zero_one(0..3, |x: usize| [(x + 1, x)]), [0]).distance_to(2),
        Some(1)
    );
    assert_eq!(
        search(&map().weighted_graph(FOUR, |&cost| Some(cost)), [(0, 0)]).distance_to((0, 2)),
        Some(3)
    );
    let down = search(&graph::signed(0..3, |x| [(x + 1, -1)]), [0]).signed_distances();
    assert_eq!(down.unwrap().to(2), Some(-2));
}

#[test]
fn a_cost_with_no_written_type_has_64_bits() {
    let product = 65536 * 65537;
    let mut input = Reader::new(&b"65536 65537 65536 65537 65536 65537"[..]);
    let (a, b) = (input.int("A", 1..=99_999).unwrap(), input.int("B", 1..=99_999).unwrap());
    let line = graph::weighted(0..=1, |x| [(x + 1, a * b)]);
    assert_eq!(search(&line, [0]).distance_to(1), Some(product));
    let (a, b) = (input.int("A", 1..=99_999).unwrap(), input.int("B", 1..=99_999).unwrap());
    let line = graph::weighted_timed(0..=1, |x, _| [(x + 1, a * b)]);
    assert_eq!(search(&line, [0]).distance_to(1), Some(product));
    let (a, b) = (input.int("A", 1..=99_999).unwrap(), input.int("B", 1..=99_999).unwrap());
    let line = graph::signed(0..=1, |x| [(x + 1, a * b)]);
    assert_eq!(search(&line, [0]).signed_distances().unwrap().to(1), Some(product as i64));
}

#[test]
fn a_state_needs_no_debug_and_a_list_crosses_threads() {
    #[derive(Clone, Hash, PartialEq, Eq)]
    struct State(u8);
    let states = graph::unit(Hashed::new(), |State(x)| [State(x.wrapping_add(1))]);
    assert_eq!(search(&states, [State(250)]).distance_to(State(1)), Some(7));
    let roads = graph::undirected(0..2, [(0, 1)]);
    assert_eq!(shared::with_stack(1, || search(&roads, [0]).distance_to(1)), Some(1));
}

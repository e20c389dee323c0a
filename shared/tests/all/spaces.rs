//! Searches on each kind of space: ranges, their products, and grids.

use itertools::{iproduct, Itertools};
use shared::grid::{Grid, EIGHT, FOUR, SIX};
use shared::{graph, search, search_all, Hashed, Random};

#[test]
fn large_spaces_number_their_nodes_apart() {
    let steps = |(x, y): (i32, i32)| [(x + 1, y), (x, y + 1)];
    let dense = graph::unit((-100..100, -70..=70), steps);
    let hashed = graph::unit(Hashed::new(), |node| {
        steps(node).into_iter().filter(|&(x, y)| x < 100 && y <= 70)
    });
    let order = search(&dense, [(-100, -70)]).order();
    assert!(order.len() == 200 * 141 && order.iter().all(|&((x, y), d)| d == (x + y + 170) as u64));
    assert_eq!(search(&hashed, [(-100, -70)]).order(), order);
}

/// Lists and closures are checked in `search.rs`, so a grid need only agree with its list of edges.
#[test]
fn grids_agree_with_their_edges() {
    let mut random = Random::new(7);
    let odd: &[(isize, isize)] = &[(0, 1), (2, -1), (-1, 0), (0, 1), (isize::MIN, 0)];
    for (side, moves) in
        iproduct!((1..=7).cycle().take(150).chain([40, 300]), [FOUR, EIGHT, odd, &odd[..4]])
    {
        let (rows, columns) = (random.int(side / 2..=side) + 1, random.int(side / 2..=side) + 1);
        let grid = Grid::new(rows, columns, 0).map(|_| random.int(0..=2u64));
        let cost = |&value: &u64| (value < 2).then_some(value);
        let mut edges = Vec::new();
        for ((row, column), &(down, right)) in iproduct!(grid.cells(), moves) {
            let to = (row as i128 + down as i128, column as i128 + right as i128);
            if (0..rows as i128).contains(&to.0) && (0..columns as i128).contains(&to.1) {
                let to = (to.0 as usize, to.1 as usize);
                edges.extend(cost(&grid[to]).map(|cost| ((row, column), to, cost)));
            }
        }
        let (start, goal) = [(); 2]
            .map(|()| (random.int(0..rows), random.int(0..columns)))
            .into_iter()
            .collect_tuple()
            .unwrap();
        let (steps, listed) = (
            grid.graph(moves, |&value| value < 2),
            graph::directed(grid.cells(), edges.iter().map(|edge| (edge.0, edge.1))),
        );
        assert_eq!(search(&steps, [start]).order(), search(&listed, [start]).order());
        assert_eq!(search(&steps, [start]).path_to(goal), search(&listed, [start]).path_to(goal));
        assert_eq!(
            search(&steps, [start]).count_to(goal).ok(),
            search(&listed, [start]).count_to(goal).ok()
        );
        let closure = graph::unit(grid.cells(), |cell| {
            grid.around(cell, moves).filter(|next| *next.1 < 2).map(|next| next.0)
        });
        assert_eq!(search(&closure, [start]).order(), search(&listed, [start]).order());

        let sorted = |groups: Vec<Vec<_>>| {
            groups.into_iter().map(|group| group.into_iter().sorted().collect_vec()).collect_vec()
        };
        let groups = sorted(search(&listed, grid.cells_where(|&value| value < 2)).components());
        assert_eq!(sorted(search_all(&steps).components()), groups);
        assert_eq!(search_all(&steps).component_sizes(), groups.iter().map(Vec::len).collect_vec());
        let labels = search_all(&steps).label_components();
        assert!(grid.cells().into_iter().all(|cell| labels.of(cell).is_some() == (grid[cell] < 2)));
        // Several searches on one graph, small and large, each as if it were the first.
        for limit in [1, 0, 2, 1000, 3, 1] {
            assert_eq!(
                search(&steps, [goal, start]).within(limit).order(),
                search(&listed, [goal, start]).within(limit).order()
            );
        }
        assert_eq!(
            search(&steps, [start]).distance_from_both_ends(&steps, goal),
            search(&listed, [start]).distance_to(goal)
        );

        let expected = search(&graph::directed_weighted(grid.cells(), &edges), [start]).distances();
        let costs = grid.weighted_graph(moves, cost);
        assert_eq!(
            search(&costs, [start]).distance_from_both_ends(&costs, goal),
            expected.to(goal)
        );
        if grid[start] < 2 {
            let back = grid.zero_one_graph(moves, cost).reversed();
            assert_eq!(search(&back, [goal]).distance_to(start), expected.to(goal));
            let there = grid.zero_one_graph(moves, cost);
            assert_eq!(
                search(&there, [start]).distance_from_both_ends(&back, goal),
                expected.to(goal)
            );
            let path = search(&there, [start]).path_to(goal);
            let paid = path.map(|path| path.nodes[1..].iter().map(|&cell| grid[cell]).sum());
            assert_eq!(paid, expected.to(goal));
        }
        assert!(search(&grid.zero_one_graph(moves, cost), [start])
            .distances()
            .iter()
            .eq(expected.iter()));
        assert!(search(&grid.weighted_graph(moves, cost), [start])
            .distances()
            .iter()
            .eq(expected.iter()));
    }
}

#[test]
fn tuples_of_ranges_and_boxes_of_cells() {
    let cube = Grid::new3(4, 5, 6, ());
    let from_corner = search(&cube.graph(SIX, |()| true), [(0, 0, 0)]).distances();
    assert!(from_corner
        .iter()
        .eq(iproduct!(0..4, 0..5, 0..6).map(|(a, b, c)| ((a, b, c), (a + b + c) as u64))));
    let steps = graph::unit((0..2u8, -1..=1, 5..8u64, 0..2), |(a, b, c, d)| {
        [(a + 1, b, c, d), (a, b + 1, c, d), (a, b, c + 1, d), (a, b, c, d + 1)]
    });
    let distances = search(&steps, [(0, -1, 5, 0)]).distances();
    assert!(distances.iter().map(|visit| visit.0).eq(iproduct!(0..2, -1..=1, 5..8, 0..2)));
    assert_eq!(distances.farthest(), Some(((1, 1, 7, 1), 1 + 2 + 2 + 1)));
}

#[test]
fn a_range_may_lie_anywhere_in_its_type() {
    let middle = 1u64 << 63;
    let line = graph::unit(middle - 2..=middle + 2, |x| [x + 1]);
    assert_eq!(search(&line, [middle - 2]).distance_to(middle + 2), Some(4));
    let wide = graph::unit(0..4u128, |x| [x.wrapping_sub(1), x + (1 << 64)]);
    assert_eq!(search(&wide, [2]).order().len(), 3);
    let whole = graph::unit(i8::MIN..=i8::MAX, |x| [x.wrapping_add(1)]);
    assert_eq!(search(&whole, [0]).distance_to(-1), Some(255));
}

//! Matchings and covers, against trying every set of edges.

use itertools::Itertools;
use shared::prelude::*;
use shared::Random;

#[test]
fn a_matching_is_largest_and_its_cover_touches_each_edge() {
    let mut random = Random::new(36);
    for round in 0..500 {
        // The sides are the even and the odd nodes, and an edge may lead either way.
        let mut edge = |_| match (2 * random.int(0..4), 2 * random.int(0..4) + 1, random.int(0..2))
        {
            (a, b, 0) => (a, b),
            (a, b, _) => (b, a),
        };
        let edges = (0..round % 10).map(&mut edge).collect_vec();
        let is_matching =
            |some: &Vec<(i32, i32)>| some.iter().flat_map(|&(a, b)| [a, b]).all_unique();
        let most =
            edges.iter().copied().powerset().filter(is_matching).map(|some| some.len()).max();

        let one_way = search_all(&graph::directed(0..8, &edges)).largest_matching();
        assert!(one_way.pairs.iter().all(|pair| edges.contains(pair)));
        let two_way = search_all(&graph::undirected(0..8, &edges)).largest_matching();
        assert!(two_way
            .pairs
            .iter()
            .all(|&(a, b)| a < b && (edges.contains(&(a, b)) || edges.contains(&(b, a)))));
        for found in [one_way, two_way] {
            assert!(is_matching(&found.pairs));
            assert_eq!((Some(found.pairs.len()), Some(found.cover.len())), (most, most));
            assert!(edges.iter().all(|(a, b)| found.cover.contains(a) || found.cover.contains(b)));
        }
    }
}

#[test]
fn dominoes_on_a_grid() {
    let board =
        Grid::from(vec![b"#...".to_vec(), b"....".to_vec(), b"....".to_vec(), b"...#".to_vec()]);
    // The two corners have one colour, so two squares of the other stay bare.
    assert_eq!(
        search_all(&board.graph(FOUR, |&square| square == b'.')).largest_matching().pairs.len(),
        6
    );
}

#[test]
fn a_path_of_a_million_nodes_on_which_each_first_choice_is_wrong() {
    let half = 500_000;
    let choices =
        graph::unit(0..2 * half, |x| if x < half { vec![half + x + 1, half + x] } else { vec![] });
    assert!(search_all(&choices)
        .largest_matching()
        .pairs
        .into_iter()
        .eq((0..half).map(|x| (x, half + x))));
}

//! Lists whose edges have an identity, against the list that they were made of.

use itertools::Itertools;
use shared::prelude::*;
use shared::Random;

#[test]
fn each_neighbour_comes_with_the_index_of_its_edge() {
    let mut random = Random::new(34);
    for _ in 0..500 {
        let count = random.int(0..10);
        let edges = (0..count)
            .map(|_| (random.int(0..4), random.int(0..4), random.int(0..2)))
            .collect_vec();
        let one_way = graph::directed_weighted(0..4, graph::indexed(&edges));
        let two_way = graph::undirected_weighted(0..4, graph::indexed(&edges)).into_zero_one();
        for node in 0..4 {
            let listed = || edges.iter().enumerate();
            let out = listed().filter(|(_, edge)| edge.0 == node).map(|(at, edge)| (edge.1, at));
            let into = listed().filter(|(_, edge)| edge.1 == node).map(|(at, edge)| (edge.0, at));
            assert!(one_way.indexed_neighbours(node).eq(out.clone()));
            assert!(one_way.reversed().indexed_neighbours(node).eq(into.clone().sorted()));
            let both = out.chain(into).sorted_by_key(|&(_, at)| at).collect_vec();
            assert_eq!(two_way.indexed_neighbours(node).collect_vec(), both);
            assert!(two_way.neighbours(node).eq(both.iter().map(|&(to, at)| (to, edges[at].2))));
            let plain = graph::undirected_weighted(0..4, &edges);
            assert_eq!(
                search(&two_way, [0]).distance_to(node),
                search(&plain, [0]).distance_to(node)
            );
        }
    }
}

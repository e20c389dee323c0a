//! The reads that state promises, against their definitions.

use itertools::{iproduct, Itertools};
use shared::graph::{ACYCLIC, CONNECTED, FOREST, SIMPLE, SIMPLE_ONE_WAY};
use shared::{Random, Reader};

/// Whether a walk of at least one edge leads from `from` to `to`.
fn leads(edges: &[(usize, usize)], from: usize, to: usize) -> bool {
    let mut reached = vec![from];
    (0..edges.len()).any(|_| {
        reached =
            edges.iter().filter(|edge| reached.contains(&edge.0)).map(|edge| edge.1).collect();
        reached.contains(&to)
    })
}

fn two_way(edges: &[(usize, usize)]) -> Vec<(usize, usize)> {
    edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]).collect()
}

#[test]
fn each_property_of_edges() {
    let mut random = Random::new(22);
    for (n, m, _) in iproduct!(1..=5, 0..=6, 0..60) {
        let edges = (0..m).map(|_| (random.int(1..=n), random.int(1..=n))).collect_vec();
        let text = edges.iter().map(|(a, b)| format!("{a} {b} 7")).join("\n");
        let has_loop = edges.iter().any(|(a, b)| a == b);
        let has_detour = |at: usize| {
            leads(&two_way(&[&edges[..at], &edges[at + 1..]].concat()), edges[at].0, edges[at].1)
        };
        for (property, holds) in [
            (SIMPLE, two_way(&edges).iter().all_unique()),
            (SIMPLE_ONE_WAY, !has_loop && edges.iter().all_unique()),
            (CONNECTED, (2..=n).all(|node| leads(&two_way(&edges), 1, node))),
            (ACYCLIC, (1..=n).all(|node| !leads(&edges, node, node))),
            (FOREST, !has_loop && !(0..m).any(has_detour)),
        ] {
            let read =
                Reader::new(text.as_bytes()).weighted_edges_with("E", m, 1..=n, 7..=7, &[property]);
            let expected = holds.then(|| edges.iter().map(|&(a, b)| (a, b, 7)).collect_vec());
            assert_eq!(read.ok(), expected, "{text}");
        }
    }
}

#[test]
fn an_error_names_the_promise() {
    let input = |text: &'static str| Reader::new(text.as_bytes());
    let marked = |text| input(text).marked_grid("the map", 1, 3, b".", b"AB").unwrap_err();
    let sea = |text| input(text).marked_int_grid("the sea", 1, 2, 0..=6, &[9]).unwrap_err();
    for (error, words) in [
        (marked("AAB"), "line 1: the input breaks a promise: the map has one 'A'"),
        (marked("A.."), "the map has one 'B'"),
        (marked("AB#"), "column 3"),
        (sea("9 9"), "the sea has one 9"),
        (sea("9 7"), "not 7"),
        (input("1\n1").distinct("A", 2, 0..9).unwrap_err(), "line 2"),
        (input("1").distinct("A", usize::MAX, 0..9).unwrap_err(), "the end of the input"),
        (input("1 3 3").increasing("A", 3, 0..9).unwrap_err(), "A increases, but 3 follows 3"),
        (input("3 3 2").non_decreasing("A", 3, 0..9).unwrap_err(), "but 2 follows 3"),
        (input("4 3 3").decreasing("A", 3, 0..9).unwrap_err(), "A decreases, but 3 follows 3"),
        (input("3 3 4").non_increasing("A", 3, 0..9).unwrap_err(), "but 4 follows 3"),
        (input("po").one_of("C", &["pop"]).unwrap_err(), r#"C (one of ["pop"]), found "po""#),
        (
            input("1 2").edges_with("a road", 1, 1..=2_000_000_000, &[CONNECTED]).unwrap_err(),
            "cut off",
        ),
    ] {
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn the_read_that_exceeds_a_sum_over_all_tests_is_refused() {
    let read = |text: &str| {
        shared::run_on(text, |input, output| {
            for test in input.tests("t", 1..=9, &[("n * m", 12), ("s + k", 9), ("k·k", 10)])? {
                input.list(2, |input| input.int("a", 0..=999))?;
                let _ = (input.int("m", 1..=9)?, input.int("n", 1..=9)?, input.int("k", 0..=9)?);
                input.string("s", 1..=9, b"x")?;
                output.print(test)?;
            }
            Ok(())
        })
        .map_err(|error| error.to_string())
    };
    let broken = |sum: &str| Err(format!("line 3: the input breaks a promise: the sum of {sum}"));
    assert_eq!(read("2\n999 999 2 3 1 xx\n0 0 3 2 3 xxx"), Ok("12".to_owned()));
    assert_eq!(read("2\n0 0 2 3 1 xx\n0 0 7 1\n3 xxx"), broken("n * m is at most 12"));
    assert_eq!(read("2\n0 0 2 3 1 xx\n0 0 3 2 3 xxxx"), broken("s + k is at most 9"));
    assert_eq!(read("2\n0 0 2 3 2 x\n0 0 3 2 3\nx"), broken("k·k is at most 10"));
}

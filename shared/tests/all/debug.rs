//! What `dbg!` shows: nodes by their names, and not by their numbers.

use shared::prelude::*;
use std::fmt::Debug;

#[track_caller]
fn shows(value: impl Debug, text: &str) {
    assert_eq!(format!("{value:?}"), text);
}

#[test]
fn graphs_and_answers_name_their_nodes() {
    let edges = [("a", "b", 2), ("b", "c", 3)];
    let roads = graph::directed_weighted(Hashed::new(), edges);
    let from = || search(&roads, ["a"]);
    shows(&roads, r#"{"a": [("b", 2)], "b": [("c", 3)]}"#);
    shows(graph::undirected(5..=7, [(5, 7)]), "{5: [7], 7: [5]}");
    shows(roads.edge_indices(edges), r#"{("a", "b"): 0, ("b", "c"): 1}"#);
    shows(from().within(4), r#"Search { starts: ["a"], within: Some(4) }"#);
    shows(search_all(&roads), "Search { starts: AllNodes, within: None }");
    shows(from().distances(), r#"{"a": 0, "b": 2, "c": 5}"#);
    shows(from().paths(), r#"{"a": 0, "b": 2 from "a", "c": 5 from "b"}"#);
    shows(from().k_shortest_distances(2), r#"{"a": [0], "b": [2], "c": [5]}"#);
    shows(from().rooted_tree(), r#"{"a": ["b"], "b": ["c"], "c": []}"#);
    shows(from().label_components(), r#"{0: ["a", "b", "c"]}"#);
    shows(from().fold_in_order(|_, before| before.len()).unwrap(), r#"{"a": 0, "b": 1, "c": 1}"#);
    let groups = r#"Condensation { groups: [["a"], ["b"], ["c"]], graph: {0: [1], 1: [2]} }"#;
    shows(from().condensation(), groups);

    let reals = graph::real(5..=6, |x| [(x + 1, 0.5)]);
    shows(&reals, "Moves { space: 5..=6, .. }");
    shows(search(&reals, [5]).real_distances(), "{5: 0.0, 6: 0.5}");
    let signed = graph::directed_signed(5..=8, [(5, 6, -1), (6, 7, 1), (7, 7, -1)]);
    shows(search(&signed, [5]).signed_distances().unwrap(), "{5: 0, 6: -1, 7: unbounded}");
    let mut teams = DisjointSets::new(5..=7);
    teams.join(7, 5);
    shows(teams, "[[5, 7], [6]]");
    shows((5..7).nodes(), "[5, 6]");
    shows(PerNode::new(5..7, 'x'), "{5: 'x', 6: 'x'}");
    shows(from().one_tree(), r#"{"a": ["b"], "b": ["c"], "c": []}"#);
    shows(search(&graph::unit(5..7, |_| [6]), [5]).successors(), "{6: 6, 5: 6}");
    let mut heights = DifferenceSets::new(5..=7);
    heights.relate(7, 5, 3);
    shows(heights, "[[(5, 0), (7, 3)], [(6, 0)]]");
}

#[test]
fn a_grid_shows_its_rows() {
    let map = Grid::from(vec![b"..*".to_vec(), b"# .".to_vec()]);
    assert_eq!(format!("{map:#?}"), "[\n    b\"..*\",\n    b\"# .\",\n]");
    assert_eq!(format!("{:#?}", Grid::new(2, 2, 46)), "[\n    [46, 46],\n    [46, 46],\n]");
    shows(Grid::new3(2, 1, 2, 0u8), "[layer 0: [0, 0], layer 1: [0, 0]]");
    shows(map.graph(FOUR, |&value| value == b'.'), "[[true, true, false], [false, false, true]]");
}

#[test]
fn input_and_output_show_how_far_they_are() {
    let mut input = Reader::new(&b"\n7, 8"[..]);
    let mut arguments = Arguments::new(&mut input, &["n", "k"]);
    arguments.take(0..=9).unwrap();
    shows(arguments, r#"Arguments { taken: ["n"], left: ["k"] }"#);
    shows(input, "Reader { line: 2, column: 2 }");
    let mut output = Writer::new(std::io::sink());
    output.print(1).unwrap();
    shows(output, r#"Writer { held: "1" }"#);
    shows(List(Text(3), 5), "List(Text(3), 5)");
}

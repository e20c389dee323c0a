//! Every question against every kind of graph: it is refused exactly where the table says, and
//! elsewhere agrees with answers worked out from all pairs' distances.

use itertools::{iproduct, Itertools};
use shared::prelude::*;
use shared::{AllNodes, Space, Unsigned};
use shared::{Components, Distances, Path, Paths, Random, RootedTree, Shortest, SignedDistances};
use std::fmt::Debug;
use std::panic::{catch_unwind, AssertUnwindSafe};

type Arc = (Cell, Cell, i64);
const START: Cell = (0, 0);
const GOAL: Cell = (1, 1);

const FROM_STARTS: &str =
    "distance_to nearest all_nearest order distances path_to path_to_nearest \
    paths count_to count_modulo_to shortest_path_edges k_shortest_distances";
const BOTH_ENDS: &str = "distance_from_both_ends path_from_both_ends";
const STRUCTURE: &str = "signed_distances components component_sizes label_components two_colours \
    strong_components label_strong_components cycle topological_order preorder postorder \
    rooted_tree spanning_forest condensation one_tree largest_matching";
const TRAILS: &str = "euler_trail euler_circuit";
const BY_DISTANCE: &str = "distances_from_each";
const BY_INTEGERS: &str = "signed_distances negative_cycle spanning_forest";
const BY_REALS: &str = "real_distances real_distance_to real_spanning_forest";
const ORDERS: &str =
    "topological_order topological_order_by_key fold_in_order fold_in_reverse negative_cycle successors";
const ALL_WAYS: &str = "count_to count_modulo_to shortest_path_edges k_shortest_distances";
const CUTS: &str = "bridges cut_vertices label_bridge_components biconnected_components";

// What each kind of graph refuses.
const GRID: &[&str] = &[BY_REALS];
const ONE_WAY: &[&str] = &[BY_REALS, CUTS];
const UNLISTED: &[&str] = &[BY_REALS, CUTS, TRAILS];
const TWO_WAY: &[&str] = &[BY_REALS, ORDERS];
const SIGNED_GRID: &[&str] = &[BY_REALS, FROM_STARTS, BOTH_ENDS, BY_DISTANCE];
const SIGNED: &[&str] = &[BY_REALS, FROM_STARTS, BOTH_ENDS, BY_DISTANCE, CUTS];
const SIGNED_TWO_WAY: &[&str] = &[BY_REALS, FROM_STARTS, BOTH_ENDS, BY_DISTANCE, ORDERS];
const REAL: &[&str] = &[BY_INTEGERS, FROM_STARTS, BOTH_ENDS, BY_DISTANCE, CUTS];
const REAL_TWO_WAY: &[&str] = &[BY_INTEGERS, FROM_STARTS, BOTH_ENDS, BY_DISTANCE, ORDERS];
const TIMED: &[&str] = &[BY_REALS, STRUCTURE, BOTH_ENDS, ORDERS, CUTS, ALL_WAYS, TRAILS];

/// What a search gives for a question that it does not offer: the compiler falls back on `Absent`.
struct Refused;

impl Refused {
    fn last(self) -> Self {
        self
    }
}

/// What is unique about an answer, as text.
trait Plain {
    fn plain(self) -> Option<String>;
}

impl Plain for Refused {
    fn plain(self) -> Option<String> {
        None
    }
}

macro_rules! plain {
    ($([$($generics:tt)*] $answer:ident: $type:ty => $plain:expr;)*) => {$(
        impl<$($generics)*> Plain for $type {
            fn plain(self) -> Option<String> {
                let $answer = self;
                Some(text($plain))
            }
        }
    )*};
}

plain! {
    [] distance: Option<u64> => distance;
    [] nearest: Option<(Cell, u64)> => nearest.map(|found| found.1);
    [] nearest: Option<(Vec<Cell>, u64)> => nearest.map(|found| sorted(found.0));
    [] order: Vec<(Cell, u64)> => sorted(order);
    [S: Space<Node = Cell>, C: Unsigned] all: Distances<S, C> => sorted(all.iter());
    [S: Space<Node = Cell>, C: Unsigned] last: Option<Distances<S, C>> => last.map(|all| sorted(all.iter())).unwrap();
    [S: Space<Node = Cell>, C: Unsigned] paths: Paths<S, C> => paths.to(GOAL).map(|path| path.length);
    [] path: Option<Path<Cell>> => path.map(|path| path.length);
    [] count: Result<Option<Shortest>> => count.ok().map(|count| count.map_or(0, |count| count.ways));
    [] edges: Option<Vec<(Cell, Cell, u64)>> => sorted(edges.unwrap_or_default());
    [S: Space<Node = Cell>] all: Result<SignedDistances<S>> => all.map(|all| (!all.has_negative_cycle()).then(|| all.to(GOAL))).unwrap();
    [S: Space] all: Result<SignedDistances<S, AllNodes>> => all.unwrap().has_negative_cycle();
    [] groups: Vec<Vec<Cell>> => sorted(groups.into_iter().map(sorted));
    [] sizes: Vec<usize> => sizes;
    [S: Space<Node = Cell>] parts: Components<S> => parts.size_of(GOAL);
    [] colours: Option<[Vec<Cell>; 2]> => colours.is_some();
    [] nodes: Option<Vec<Cell>> => nodes.is_some();
    [] nodes: Vec<Cell> => sorted(nodes);
    [S: Space<Node = Cell>, C: graph::Cost] tree: RootedTree<S, C> => tree.subtree_size(START);
    [S: Space<Node = Cell>, C: graph::Cost] tree: shared::Tree<S, C> => tree.subtree_range(START).len();
    [S: Space<Node = Cell>] walks: shared::Successors<S> => walks.after(START, 7);
    [] matching: shared::Matching<Cell> => matching.pairs.len();
    [] forest: Result<graph::Forest<Cell>> => forest.unwrap().weight;
    [] forest: shared::RealForest<Cell> => forest.weight as i64;
    [] distance: Option<f64> => distance.map(|distance| distance as i64);
    [S: Space<Node = Cell>] all: shared::RealDistances<S> => all.to(GOAL).map(|distance| distance as i64);
    [S: Space<Node = Cell>] walks: shared::KShortest<S> => walks.to(GOAL).first();
    [S: Space<Node = Cell>] parts: shared::Condensation<S> => sorted(parts.groups.into_iter().map(sorted));
    [S: Space] folded: Option<shared::Folded<S, ()>> => folded.is_some();
    [] bridges: Vec<(Cell, Cell)> => bridges.len();
}

fn text(value: impl Debug) -> String {
    format!("{value:?}")
}

fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    items.into_iter().sorted().collect()
}

fn is_far(&(_, column): &Cell) -> bool {
    column > 0
}

fn nothing<C>(_: Cell, _: &[(Cell, &(), C)]) {}

macro_rules! questions {
    ($reverse:ident, $alias:ident; $($question:ident($($name:ident = $argument:expr),*) $(.$then:ident())?,)*) => {
        // Not every question is ever refused.
        #[allow(dead_code)]
        trait Absent: Sized {$(
            fn $question(self, $($name: impl Sized),*) -> Refused {
                Refused
            }
        )*}

        impl<T> Absent for T {}

        /// Each question's name, and its answer unless it is refused.
        macro_rules! answers {
            ($search:expr, $back:expr, $amount:ty) => {{
                type $alias = $amount;
                let $reverse = $back;
                [$((stringify!($question), caught(|| $search.$question($($argument),*)$(.$then())?.plain()))),*]
            }};
        }
    };
}

questions! { reverse, Amount;
    distance_to(_goal = GOAL), nearest(_is_goal = is_far), all_nearest(_is_goal = is_far), order(),
    distances(), path_to(_goal = GOAL), path_to_nearest(_is_goal = is_far), paths(),
    count_to(_goal = GOAL), count_modulo_to(_goal = GOAL, _modulus = 1000),
    shortest_path_edges(_goal = GOAL), distances_from_each().last(), reach_of_each(),
    distance_from_both_ends(_reverse = reverse, _goal = GOAL),
    path_from_both_ends(_reverse = reverse, _goal = GOAL),
    signed_distances(), components(), component_sizes(), label_components(), two_colours(),
    strong_components(), label_strong_components(), cycle(), topological_order(), preorder(),
    postorder(), rooted_tree(), spanning_forest(), condensation(), negative_cycle(),
    topological_order_by_key(_key = is_far), fold_in_order(_value = nothing::<Amount>),
    fold_in_reverse(_value = nothing::<Amount>), k_shortest_distances(_k = 2),
    bridges(), cut_vertices(), label_bridge_components(), biconnected_components(),
    real_distances(), real_distance_to(_goal = GOAL), real_spanning_forest(),
    one_tree(), successors(), euler_trail(), euler_circuit(), largest_matching(),
}

/// The least cost of a walk from `from` to each node that it reaches in up to `most` steps.
fn walks(arcs: &[Arc], from: Cell, most: usize) -> Vec<(Cell, i64)> {
    (0..most).fold(vec![(from, 0)], |known, _| {
        let onward = iproduct!(&known, arcs).filter(|(at, arc)| at.0 == arc.0);
        let all = onward.map(|(at, arc)| (arc.1, at.1 + arc.2)).chain(known.clone());
        all.sorted().dedup_by(|a, b| a.0 == b.0).collect()
    })
}

/// How many walks of up to `most` steps lead from `from` to the goal, at a cost of `left`.
fn ways(arcs: &[Arc], from: Cell, left: i64, most: usize) -> usize {
    let onward = arcs.iter().filter(|arc| most > 0 && arc.0 == from && arc.2 <= left);
    let later: usize = onward.map(|arc| ways(arcs, arc.1, left - arc.2, most - 1)).sum();
    later + usize::from(from == GOAL && left == 0)
}

/// Where a walk from `from` can end that takes each edge once. A two-way edge is two of the `arcs`.
fn trail_ends(arcs: &[Arc], from: Cell, is_two_way: bool) -> Vec<Cell> {
    let without = |mut left: Vec<(Cell, Cell)>, arc| {
        left.remove(left.iter().position(|&other| other == arc)?);
        Some(left)
    };
    let mut states = vec![(from, ends(arcs))];
    for _ in 0..arcs.len() / if is_two_way { 2 } else { 1 } {
        let onward = iproduct!(&states, CELLS.nodes()).filter_map(|((at, left), to)| {
            let left = without(left.clone(), (*at, to))?;
            Some((to, if is_two_way { without(left, (to, *at))? } else { left }))
        });
        states = onward.unique().collect();
    }
    states.into_iter().map(|(at, _)| at).collect()
}

/// The answer to a question after `search(.., [START])`.
fn expected(question: &str, all: &[Arc], is_two_way: bool) -> String {
    let between = |a, b| walks(all, a, 6).into_iter().find(|end| end.0 == b).map(|end| end.1);
    let (reached, length) = (walks(all, START, 6), between(START, GOAL));
    let nodes = reached.iter().map(|end| end.0).collect_vec();
    let arcs = all.iter().copied().filter(|arc| nodes.contains(&arc.0)).collect_vec();
    let nearest = reached.iter().filter(|end| is_far(&end.0)).min_set_by_key(|end| end.1);
    let strong = |a| sorted(nodes.iter().filter(|&&b| between(a, b).and(between(b, a)).is_some()));
    let pairs = arcs.iter().map(|&(a, b, _)| (a.min(b), a.max(b))).unique().count();
    let is_tree = pairs + 1 == nodes.len() && arcs.iter().map(|arc| (arc.0, arc.1)).all_unique();
    let has_cycle = arcs.iter().any(|&(a, b, _)| between(b, a).is_some());
    let is_bridge = |&&(a, b, _): &&Arc| {
        let others = arcs.iter().copied().filter(|arc| (arc.0, arc.1) != (a, b)).collect_vec();
        others.len() + 1 == arcs.len() && walks(&others, a, 6).iter().all(|end| end.0 != b)
    };
    let bridges = arcs.iter().filter(is_bridge).collect_vec();
    let splits = |lost: Cell, some: &[Cell]| {
        let left = some.iter().filter(|&&node| node != lost).collect_vec();
        let inside = arcs.iter().copied().filter(|arc| left.contains(&&arc.1)).collect_vec();
        left.first().is_some_and(|&&first| walks(&inside, first, 6).len() < left.len())
    };
    let is_bipartite = nodes
        .iter()
        .powerset()
        .any(|red| arcs.iter().all(|arc| red.contains(&&arc.0) != red.contains(&&arc.1)));
    match question {
        "nearest" | "path_to_nearest" => text(nearest.first().map(|end| end.1)),
        "all_nearest" => text(nearest.first().map(|_| sorted(nearest.iter().map(|end| end.0)))),
        "order" | "distances" | "distances_from_each" => text(reached),
        "count_to" | "count_modulo_to" => {
            let [few, many] = [5, 10].map(|most| ways(all, START, length.unwrap_or(-1), most));
            text((few == many).then_some(few))
        }
        "shortest_path_edges" => {
            let through = |&(a, b, cost): &Arc| Some(between(START, a)? + cost + between(b, GOAL)?);
            text(sorted(arcs.iter().filter(|arc| length.is_some() && through(arc) == length)))
        }
        "signed_distances" => text((walks(all, START, 12) == reached).then_some(length)),
        "reach_of_each" | "component_sizes" => text([nodes.len()]),
        "components" => text([nodes]),
        "label_components" => text(length.map_or(0, |_| nodes.len())),
        "strong_components" | "condensation" => {
            text(sorted(nodes.iter().map(|&node| strong(node)).unique()))
        }
        "label_strong_components" => text(strong(GOAL).len()),
        "two_colours" => text(is_bipartite),
        "largest_matching" if is_bipartite => {
            let touch_all = |some: &Vec<&Cell>| {
                arcs.iter().all(|arc| some.contains(&&arc.0) || some.contains(&&arc.1))
            };
            text(nodes.iter().powerset().find(touch_all).unwrap().len())
        }
        "largest_matching" => "a cycle has odd length".into(),
        "successors" if nodes.iter().all(|&node| targets(all, node).len() == 1) => {
            text((0..7).fold(START, |node, _| targets(all, node)[0]))
        }
        "successors" => "each node needs one successor".into(),
        "euler_trail" => text(!trail_ends(all, START, is_two_way).is_empty()),
        "euler_circuit" => text(trail_ends(all, START, is_two_way).contains(&START)),
        "cycle" => text(if is_two_way { !is_tree } else { has_cycle }),
        "negative_cycle" => text(walks(all, START, 12) != reached),
        _ if ORDERS.split(' ').contains(&question) => text(!has_cycle),
        _ if CUTS.split(' ').contains(&question) && !is_two_way => "a move cannot be undone".into(),
        "bridges" => text(bridges.len() / 2),
        "label_bridge_components" => {
            let firm = arcs.iter().filter(|arc| !bridges.contains(arc)).copied().collect_vec();
            text(length.map_or(0, |_| walks(&firm, GOAL, 6).len()))
        }
        "cut_vertices" => text(sorted(nodes.iter().filter(|&&node| splits(node, &nodes)))),
        "biconnected_components" => {
            let is_firm =
                |some: &Vec<Cell>| !some.iter().chain(&[(9, 9)]).any(|&node| splits(node, some));
            let firm = nodes.iter().copied().powerset().filter(is_firm).collect_vec();
            let holders =
                |a: &Vec<Cell>| firm.iter().filter(|b| a.iter().all(|x| b.contains(x))).count();
            text(sorted(firm.iter().filter(|some| holders(some) == 1)))
        }
        "preorder" | "postorder" => text(nodes),
        "rooted_tree" | "one_tree" if is_tree => text(nodes.len()),
        "rooted_tree" | "one_tree" => "this is no tree".into(),
        "spanning_forest" | "real_spanning_forest" => {
            let (mut joined, mut weight) = (vec![START], 0);
            let crosses =
                |joined: &[Cell], arc: &Arc| joined.contains(&arc.0) != joined.contains(&arc.1);
            while let Some(arc) =
                arcs.iter().filter(|arc| crosses(&joined, arc)).min_by_key(|arc| arc.2)
            {
                joined.extend([arc.0, arc.1]);
                weight += arc.2;
            }
            text(weight)
        }
        _ => text(length),
    }
}

/// Checks one row of the table. Without `arcs`, only what is refused.
fn check(answers: &[(&str, Answer)], refused: &[&str], model: Option<(&[Arc], bool)>) {
    for (question, answer) in answers {
        let is_refused = refused.iter().flat_map(|names| names.split(' ')).contains(question);
        assert_eq!(matches!(answer, Ok(None)), is_refused, "{question}");
        let (Some((arcs, is_two_way)), false) = (model, is_refused) else { continue };
        let right = expected(question, arcs, is_two_way);
        match answer {
            Ok(answer) => assert_eq!(answer, &Some(right), "{question} of {arcs:?}"),
            Err(panic) if panic.starts_with("this is not one tree") => {
                assert!(arcs
                    .iter()
                    .any(|arc| walks(arcs, START, 6).iter().all(|end| end.0 != arc.0)))
            }
            Err(panic) => {
                assert!(panic.starts_with(&right), "{question} of {arcs:?}: {panic}")
            }
        }
    }
}

/// An answer, a refusal, or the message of a panic.
type Answer = std::result::Result<Option<String>, String>;

fn caught(ask: impl FnOnce() -> Option<String>) -> Answer {
    catch_unwind(AssertUnwindSafe(ask)).map_err(|panic| match panic.downcast::<&str>() {
        Ok(text) => text.to_string(),
        Err(panic) => *panic.downcast().unwrap(),
    })
}

macro_rules! row {
    ($graph:expr, $reverse:expr, $arcs:expr, $is_two_way:expr, $refused:expr) => {
        row!($graph, $reverse, $arcs, $is_two_way, $refused, u64)
    };
    ($graph:expr, $reverse:expr, $arcs:expr, $is_two_way:expr, $refused:expr, $amount:ty) => {{
        let graph = $graph;
        check(
            &answers!(search(&graph, [START]), &$reverse, $amount),
            $refused,
            Some((&$arcs, $is_two_way)),
        );
    }};
}

/// Random one-way arcs with these costs, and the same in both directions.
fn samples(costs: std::ops::RangeInclusive<i64>) -> impl Iterator<Item = (Vec<Arc>, Vec<Arc>)> {
    let mut random = Random::new(26);
    (0..60).map(move |round| {
        let mut cell = || (random.int(0..2), random.int(0..3));
        let ends = (0..round % 9).map(|_| (cell(), cell())).collect_vec();
        let arcs = ends.into_iter().map(|(a, b)| (a, b, random.int(costs.clone()))).collect_vec();
        let both = arcs.iter().flat_map(|&(a, b, cost)| [(a, b, cost), (b, a, cost)]).collect();
        (arcs, both)
    })
}

fn moves(arcs: &[Arc], from: Cell) -> Vec<(Cell, i64)> {
    arcs.iter().filter(|arc| arc.0 == from).map(|arc| (arc.1, arc.2)).collect()
}

fn unsigned(arcs: &[Arc], from: Cell) -> Vec<(Cell, u64)> {
    moves(arcs, from).into_iter().map(|(to, cost)| (to, cost as u64)).collect()
}

fn targets(arcs: &[Arc], from: Cell) -> Vec<Cell> {
    moves(arcs, from).into_iter().map(|(to, _)| to).collect()
}

fn ends(arcs: &[Arc]) -> Vec<(Cell, Cell)> {
    arcs.iter().map(|&(a, b, _)| (a, b)).collect()
}

fn without_loops(arcs: &[Arc]) -> Vec<Arc> {
    arcs.iter().copied().filter(|arc| arc.0 != arc.1).collect()
}

const CELLS: (std::ops::Range<usize>, std::ops::Range<usize>) = (0..2, 0..3);

#[test]
fn lists_and_closures_with_unit_costs() {
    for (arcs, both) in samples(1..=1) {
        let (back, timed) = (graph::directed(CELLS, ends(&arcs)).reversed(), without_loops(&arcs));
        let two_way = graph::undirected(Hashed::new(), ends(&arcs));
        row!(graph::directed(CELLS, ends(&arcs)), back, arcs, false, ONE_WAY);
        row!(graph::undirected(Hashed::new(), ends(&arcs)), two_way, both, true, TWO_WAY);
        row!(graph::unit(Hashed::new(), |at| targets(&arcs, at)), back, arcs, false, UNLISTED);
        row!(graph::unit(CELLS, |at| targets(&both, at)).two_way(), two_way, both, true, TWO_WAY);
        row!(graph::unit_timed(CELLS, |at, _| targets(&timed, at)), back, timed, false, TIMED);

        let list = graph::directed(CELLS, ends(&arcs));
        check(
            &answers!(search_all(&list), &back, u64),
            &[FROM_STARTS, BOTH_ENDS, BY_REALS, CUTS],
            None,
        );
        check(
            &answers!(search(&list, [START]).within(2), &back, u64),
            &[STRUCTURE, BY_REALS, CUTS, ORDERS, TRAILS],
            None,
        );
        check(
            &answers!(search_all(&list).within(2), &back, u64),
            &[FROM_STARTS, BOTH_ENDS, STRUCTURE, BY_REALS, CUTS, ORDERS, TRAILS],
            None,
        );
    }
}

#[test]
fn lists_and_closures_with_other_costs() {
    for (arcs, _) in samples(0..=1) {
        let list = || graph::directed_weighted(CELLS, &arcs).into_zero_one();
        let (back, timed) = (list().reversed(), without_loops(&arcs));
        row!(list(), back, arcs, false, ONE_WAY);
        row!(graph::zero_one(CELLS, |at| moves(&arcs, at)), back, arcs, false, ONE_WAY);
        row!(graph::zero_one_timed(CELLS, |at, _| moves(&timed, at)), back, timed, false, TIMED);
    }
    for (arcs, both) in samples(1..=3) {
        let (back, timed) =
            (graph::directed_weighted(CELLS, &arcs).reversed(), without_loops(&arcs));
        row!(graph::directed_weighted(CELLS, &arcs), back, arcs, false, ONE_WAY);
        row!(graph::undirected_weighted(CELLS, &arcs), back, both, true, TWO_WAY);
        row!(graph::weighted(CELLS, |at| unsigned(&arcs, at)), back, arcs, false, ONE_WAY);
        row!(graph::weighted_timed(CELLS, |at, _| unsigned(&timed, at)), back, timed, false, TIMED);
        let real = arcs.iter().map(|&(a, b, cost)| (a, b, cost as f64)).collect_vec();
        let list = graph::directed_real(CELLS, &real);
        row!(graph::real(CELLS, |at| list.neighbours(at)), (), arcs, false, REAL, f64);
        row!(graph::undirected_real(CELLS, &real), (), both, true, REAL_TWO_WAY, f64);
    }
    for (arcs, both) in samples(-1..=3) {
        row!(graph::directed_signed(CELLS, &arcs), (), arcs, false, SIGNED, i64);
        row!(graph::undirected_signed(CELLS, &arcs), (), both, true, SIGNED_TWO_WAY, i64);
        row!(graph::signed(CELLS, |at| moves(&arcs, at)), (), arcs, false, SIGNED, i64);
    }
}

#[test]
fn grids() {
    let mut random = Random::new(26);
    for (_, moves) in iproduct!(0..20, [FOUR, EIGHT, &[(0, 1), (1, 0), (-1, -1)]]) {
        let map = Grid::new(2, 3, 0).map_cells(|cell, _| random.int(i64::from(cell == START)..=3));
        let arcs = |cost: fn(&i64) -> Option<i64>| {
            let steps =
                map.cells().into_iter().filter(|&from| cost(&map[from]).is_some()).flat_map(
                    |from| map.around(from, moves).map(move |(to, value)| (from, to, value)),
                );
            steps.filter_map(|(from, to, value)| Some((from, to, cost(value)?))).collect_vec()
        };
        let (is_two_way, open) = (moves.len() > 3, || map.graph(moves, |&value| value > 0));
        row!(open(), open(), arcs(|&value| (value > 0).then_some(1)), is_two_way, GRID);
        let cost = |&value: &i64| (value > 0).then_some(value % 2);
        row!(
            map.zero_one_graph(moves, cost),
            map.zero_one_graph(moves, cost),
            arcs(cost),
            is_two_way,
            GRID
        );
        let cost = |&value: &i64| (value > 0).then_some(value);
        row!(
            map.weighted_graph(moves, cost),
            map.weighted_graph(moves, cost),
            arcs(cost),
            is_two_way,
            GRID
        );
        let cost = |&value: &i64| (value > 0).then_some(2 - value);
        row!(map.signed_graph(moves, cost), (), arcs(cost), is_two_way, SIGNED_GRID, i64);
    }
}

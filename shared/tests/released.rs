//! A use of every released public item. Add to this file; never edit it to fit a change.

use shared::arguments::{Arguments, AtLeast, Boolean, List, Literal, Real, Shape, Text};
use shared::graph::{self, Edge, EdgeList, Graph, Node, Unit, Weighted, WeightedList, ZeroOne};
use shared::grid::{Cell, Cell3, Cells3, Coordinates, Grid, Steps, EIGHT, FOUR, SIX};
use shared::{graph::WeightedEdge, search_all, Bounded, Components, Nodes, Or, OrPrint, Paths};
use shared::{pairs, run_on, search, Distances, Hashed, Pairs, Path, Search, Shortest, Space};
use shared::{Error, Integer, Print, Random, Readable, Reader, Result, Writer};
use std::ops::{Range, RangeInclusive};

fn is_shareable<T: Send + Sync>(_: &T) {}

#[test]
fn programs() {
    type Solve = fn(&mut Reader, &mut Writer) -> Result;
    let _: [fn(Solve); 2] = [shared::run, shared::interact];
    type Generator = fn(&mut Random, usize, &mut Writer) -> Result;
    let _: fn(Generator) = shared::generate;
    type Judge = fn(&mut Reader, &mut Reader, &mut Reader) -> Result;
    let _: fn(Judge) = shared::check;
    type Play = fn(&mut Reader, &mut Reader, &mut Writer) -> Result;
    let _: fn(Play) = shared::interactor;
    assert_eq!(shared::with_stack::<u8>(1, || 7), 7);
    let error: Error = run_on("", |_, _| Err("no".into())).unwrap_err();
    assert_eq!(error.to_string(), "no");
}

#[test]
fn reading() -> Result {
    fn any<T: Integer>(input: &mut Reader) -> Result<T> {
        input.int("any", ..)
    }
    fn typed<T: Readable>(input: &mut Reader) -> Result<(T,)> {
        input.value("typed")
    }
    let input = &mut Reader::new(&b"1 2 3 0.5 a b c\nd e\n1 2 3 4 .# 5 6"[..]);
    assert_eq!((input.int::<u8>("a", 1..2)?, any::<i128>(input)?, input.index("c", 3)?), (1, 2, 2));
    assert_eq!((input.float("x", ..)?, input.word("a")?), (0.5, "a".to_owned()));
    assert_eq!((input.bytes("b")?, input.byte("c", b"c")?), (b"b".to_vec(), b'c'));
    assert_eq!((input.line("d")?, input.list(1, typed::<u8>)?), ("d e".to_owned(), vec![(1,)]));
    assert_eq!(input.matrix(1, 1, any::<u8>)?, [[2]]);
    let numbers: Grid<u8> = input.grid(1, 2, any)?;
    let bytes: Grid<u8> = input.byte_grid("G", 1, 2, b".#")?;
    assert_eq!((numbers[(0, 1)], bytes[(0, 1)], input.has_more()?), (4, b'#', true));
    assert_eq!((input.until_end(any::<u8>)?, input.lines("L")?), (vec![5, 6], vec![]));
    input.finish()
}

#[test]
fn writing_and_arguments() {
    fn show<T: Print + Literal>(output: &mut Writer, value: T) -> Result {
        output.print(&value)?;
        output.println_result([&value])
    }
    fn take<S: Shape>(arguments: &mut Arguments<'_, '_>, shape: S) -> Result<S::Value> {
        arguments.take(shape)
    }
    let printed = run_on("1, [[2, 3]], true, 'a'", |input, output| {
        let mut arguments = Arguments::new(input, &["n", "pairs", "flag", "text"]);
        show(output, take(&mut arguments, 1..=9)?)?;
        output.println_all(arguments.take(List([1..=9, 1..=9], 9))?[0], " ")?;
        writeln!(output, "{}", arguments.take(Boolean)?)?;
        output.println(arguments.take(Text(9))?)?;
        output.flush()
    });
    assert_eq!(printed.unwrap(), "1[1]\n2 3\ntrue\na\n");
    Writer::new(Vec::new()).write_fmt(format_args!("")).unwrap();
}

#[test]
fn graphs_and_questions() {
    fn ask<G: Graph>(graph: &G, start: Node<G>, goal: impl Fn() -> Node<G>) -> u64
    where
        Node<G>: Clone + PartialEq,
    {
        let from = || -> Search<'_, G> { search(graph, [start.clone()]) };
        let distances: Distances<G> = from().distances();
        let Path { length, nodes } = from().path_to(goal()).unwrap();
        assert!(from().path_to_nearest(|node| *node == goal()) == Some(Path { length, nodes }));
        assert_eq!([distances.to(goal()), from().distance_to(goal())], [Some(length); 2]);
        assert!(from().nearest(|node| *node == goal()) == Some((goal(), length)));
        assert_eq!(from().count_to(goal()).unwrap(), Some(Shortest { length, ways: 1 }));
        assert_eq!(from().count_modulo_to(goal(), 2).unwrap(), Some(Shortest { length, ways: 1 }));
        assert_eq!(from().order().len(), from().components()[0].len());
        length
    }
    fn listed<S: Space>(space: S, edge: impl Edge<S::Node>) -> EdgeList<S> {
        graph::undirected::<S>(space, [edge])
    }
    fn costing<C>(_: &impl Graph<Cost = C>, _: C) {}

    let unit = graph::unit::<Range<u8>, [u8; 1]>(0..2, |x| [x + 1]);
    let zero_one = graph::zero_one(Hashed::<u8>::new(), |x| [(x | 1, 1)]);
    let weighted = graph::weighted(0..=1, |x| [(x + 1, 1 << 40)]);
    costing(&unit, Unit);
    costing(&zero_one, ZeroOne);
    costing(&weighted, Weighted);
    assert_eq!(
        [ask(&unit, 0, || 1), ask(&zero_one, 0, || 1), ask(&weighted, 0, || 1)],
        [1, 1, 1 << 40]
    );

    let space: Pairs<Range<u8>, RangeInclusive<i8>> = pairs(0..1, -1..=0);
    assert_eq!(ask(&listed(space.clone(), [(0, 0), (0, -1)]), (0, -1), || (0, 0)), 1);
    assert_eq!(ask(&graph::directed(Hashed::new(), [("a", "b")]), "a", || "b"), 1);
    let one_way: WeightedList<_> = graph::directed_weighted(0..2, [(0, 1, 9u64)]);
    let two_way: WeightedList<_, ZeroOne> =
        graph::undirected_weighted(0..2, [(0, 1, 1)]).into_zero_one();
    assert_eq!([ask(&one_way, 0, || 1), ask(&two_way, 1, || 0)], [9, 1]);
    is_shareable(&(&one_way, &unit, search(&zero_one, [0]), search(&weighted, [0]).distances()));

    let mut grid: Grid<char> = Grid::from_rows(vec![vec!['.', '#']]).unwrap();
    grid[(0, 1)] = '.';
    let (cells, shape): (Pairs<Range<usize>, Range<usize>>, Cell) = (grid.cells(), grid.shape());
    assert_eq!(
        ask(
            &graph::unit(cells, |cell| grid.around(cell, EIGHT).map(|next| next.0)),
            (0, 0),
            || (0, 1)
        ),
        1
    );
    assert_eq!(ask(&grid.graph(FOUR, |&value| value == '.'), (0, 0), || (0, 1)), 1);
    assert_eq!(
        (shape, grid.cells_where(|_| true).count(), grid.clone() == grid),
        ((1, 2), 2, true)
    );
}

#[test]
fn randomness() {
    let mut random = Random::new(0).clone();
    // The first output of SplitMix64 from seed 0, as its authors' code gives it.
    assert_eq!(random.int(0..=u64::MAX), 0xe220_a839_7b1d_cdaf);
    let mut items: Vec<u8> = (0..50).collect();
    random.shuffle(&mut items);
    assert!(items.windows(2).any(|pair| pair[0] > pair[1]));
    items.sort();
    assert!(items.into_iter().eq(0..50));
    let [tree, graph]: [Vec<(usize, usize)>; 2] = [random.tree(1..=3), random.graph(1..=3, 3)];
    assert_eq!((tree.len(), graph.len()), (2, 3));
}

#[test]
fn reading_structures() -> Result {
    let input = &mut Reader::new(&b"1 2  1 2 -7  2 1  2 1 5  2 0 1  4 5  . #"[..]);
    assert_eq!(input.edges::<u8>("e", 1, 1..3)?, [(1, 2)]);
    assert_eq!(input.weighted_edges::<u8, i64>("e", 1, 1..=2, ..)?, [(1, 2, -7)]);
    assert_eq!(input.tree::<usize>("e", 1..=2)?, [(2, 1)]);
    assert_eq!(input.weighted_tree::<i32, u8>("e", 1..=2, 0..9)?, [(2, 1, 5)]);
    assert_eq!(input.permutation::<u8>("p", 0..3)?, [2, 0, 1]);
    let numbers: Grid<u8, Cell3> = input.grid3(2, 1, 1, |input| input.int("a", ..))?;
    let bytes: Grid<u8, Cell3> = input.byte_grid3("G", 2, 1, 1, b".#")?;
    assert_eq!((numbers[(1, 0, 0)], bytes[(1, 0, 0)], bytes.shape()), (5, b'#', (2, 1, 1)));
    input.promise(true, "it holds")?;
    let broken = input.promise(false, "it holds").unwrap_err();
    assert_eq!(broken.to_string(), "line 1: the input breaks a promise: it holds");
    Ok(())
}

#[test]
fn fallbacks_grids_and_lengths_in_print() {
    let printed = run_on("0.5, [1], [2, 3]", |input, output| {
        let mut arguments = Arguments::new(input, &["x", "some", "two"]);
        output.println_result(arguments.take(Real(0.0..1.0))?)?;
        let some: AtLeast<RangeInclusive<u8>> = List(1..=9, 9).at_least(1);
        output
            .println_result([arguments.take(some)?, arguments.take(List(1..=9, 2).exactly())?])?;
        let none: Or<u8, &str> = OrPrint::or_print(None, "no");
        output.println((none, Some(1).or_print(-1), format!("{none}")))?;
        output.print_grid(&Grid::new(1, 2, 3).map(|value| value + 1), ",")?;
        output.print_byte_grid(&Grid::new3(2, 1, 1, b'a').map_cells(|at, value| value + at.0 as u8))
    });
    assert_eq!(printed.unwrap(), "0.5\n[[1], [2, 3]]\nno 1 no\n4,4\na\nb\n");
}

#[test]
fn spaces() {
    fn count<S: Bounded>(space: S) -> usize {
        let nodes: Nodes<S> = space.nodes();
        assert_eq!(nodes.size_hint().0, nodes.count());
        space.nodes().count()
    }
    fn cells<C: Coordinates>(grid: &Grid<u8, C>, moves: &[C::Move]) -> (usize, usize) {
        let space: C::Space = grid.cells();
        (space.into_iter().count(), search_all(&grid.graph(moves, |_| true)).order().len())
    }
    assert_eq!([count(0..2), count((0..2, 0..=2)), count(pairs(0..2, (0..2, 0..2)))], [2, 6, 8]);
    assert_eq!([count((0..2, 0..2, 0..3)), count((0..2, 0..2, 0..2, 0..3))], [12, 24]);
    assert_eq!(pairs(0..1, 5..7).into_iter().clone().collect::<Vec<_>>(), [(0, 5), (0, 6)]);
    let cube: Cells3 = Grid::new3(2, 2, 2, 0).cells();
    assert_eq!((count(cube.clone()), cube.into_iter().last()), (8, Some((1, 1, 1))));
    assert_eq!(cells(&Grid::new(2, 3, 0), FOUR), (6, 6));
    assert_eq!(cells(&Grid::new3(2, 3, 2, 0), SIX), (12, 12));
    let words = graph::directed(Hashed::default().clone(), [("a", "b")]);
    assert_eq!((words.neighbours("a").len(), words.neighbours("a").next()), (1, Some("b")));
}

#[test]
fn timed_moves_and_costs_on_grids() {
    fn far<G: Graph<Space = Range<u64>>>(graph: G, _: G::Cost) -> Option<(u64, u64)> {
        search(&graph, [0]).distances().farthest()
    }
    let unit = graph::unit_timed::<Range<u64>, [u64; 1]>(0..9, |x, time| [x + time + 1]);
    let zero_one = graph::zero_one_timed::<_, [_; 1]>(0..3, |x, time| [(x + 1, 1 - time)]);
    let weighted = graph::weighted_timed::<_, [_; 1]>(0..4, |x, time| [(x + 1, time + 1)]);
    assert_eq!(far(unit, Unit), Some((6, 3)));
    assert_eq!(far(zero_one, ZeroOne), Some((1, 1)));
    assert_eq!(far(weighted, Weighted), Some((3, 7)));

    let grid = Grid::from_rows(vec![vec![0u64, 1, 0, 9]]).unwrap();
    let open: Steps<'_, u64, _, Unit> = grid.graph(FOUR, |&value| value < 9);
    let cheap: Steps<'_, u64, _, ZeroOne, Cell> =
        grid.zero_one_graph(FOUR, |&value| (value < 9).then_some(value));
    let any: Steps<'_, u64, _, Weighted> = grid.weighted_graph(FOUR, |&value| Some(value));
    assert_eq!(search(&open, [(0, 0)]).distances().farthest(), Some(((0, 2), 2)));
    assert_eq!(search(&cheap, [(0, 0)]).distances().farthest(), Some(((0, 1), 1)));
    assert_eq!(search(&any, [(0, 0)]).distances().farthest(), Some(((0, 3), 10)));
}

#[test]
fn questions_about_many_nodes() {
    /// The graph must be 0 -> 1 -> 2 beside 3, at a cost of 1 each.
    fn ask<G: Graph<Space = Range<u8>>>(graph: &G, reverse: &G) {
        let (from, all) = (|| search::<G>(graph, [0]), || search_all::<G>(graph));
        let whole = Path { length: 2, nodes: vec![0, 1, 2] };
        assert_eq!(from().within(1).order(), [(0, 0), (1, 1)]);
        assert_eq!(from().moves_to(2), Some(vec![0, 0]));
        assert_eq!(from().distance_from_both_ends(reverse, 2), Some(2));
        assert_eq!(from().path_from_both_ends(reverse, 2), Some(whole.clone()));

        let paths: Paths<G> = from().paths();
        assert_eq!((paths.parent(2), paths.to(2), paths.to(3)), (Some(1), Some(whole), None));
        let distances: &Distances<G> = paths.distances();
        assert_eq!(distances.iter().collect::<Vec<_>>(), [(0, 0), (1, 1), (2, 2)]);
        assert_eq!(distances.farthest(), Some((2, 2)));

        let parts: Components<<G as Graph>::Space> = all().label_components();
        assert_eq!((parts.count(), parts.of(3), parts.size_of(1)), (2, Some(1), 3));
        assert_eq!((parts.sizes(), all().component_sizes()), (&[3, 1][..], vec![3, 1]));
        assert_eq!(all().components(), [vec![0, 1, 2], vec![3]]);
        assert_eq!(search(graph, [3, 0, 2]).components(), [vec![3], vec![0, 2, 1]]);
        assert_eq!(all().topological_order(), Some(vec![0, 1, 2, 3]));
        assert_eq!(all().two_colours(), Some([vec![0, 2, 3], vec![1]]));
        assert_eq!(all().reach_of_each(), [3, 2, 1, 1]);
        let to_last: Vec<_> = all().distances_from_each().map(|from| from.to(2)).collect();
        assert_eq!(to_last, [Some(2), Some(1), Some(0), None]);
        is_shareable(&parts);
    }
    fn weigh<W: TryInto<u64>>(edges: [(u8, u8, W); 2]) -> WeightedList<Range<u8>> {
        fn any(edges: [impl WeightedEdge<u8>; 2]) -> WeightedList<Range<u8>> {
            graph::directed_weighted::<Range<u8>>(0..4, edges)
        }
        any(edges)
    }
    let (there, back) = ([(0, 1), (1, 2)], [[1, 0], [2, 1]]);
    ask(&graph::directed(0..4, there.iter()), &graph::directed(0..4, back));
    let (there, back) = (weigh([(0, 1, 1i8), (1, 2, 1)]), weigh([(1, 0, 1u128), (2, 1, 1)]));
    assert_eq!((there.neighbours(1).len(), there.neighbours(1).next()), (1, Some((2, 1))));
    ask(&there, &back);
    is_shareable(&search(&there, [0]).paths());
    ask(&there.into_zero_one(), &back.into_zero_one());
}

#[test]
fn the_prelude() {
    use shared::prelude as all;
    let solve = |input: &mut all::Reader, output: &mut all::Writer| -> all::Result {
        let mut arguments = all::Arguments::new(input, &["a", "b", "c"]);
        let flags = arguments.take(all::List(all::Boolean, 1))?;
        let (real, text) = (arguments.take(all::Real(..))?, arguments.take(all::Text(1))?);
        let cell: all::Cell = all::Bounded::nodes(&all::pairs(1..2, 2..3)).next().unwrap();
        let grid = all::Grid::new(1, 1, [all::FOUR.len(), all::EIGHT.len(), all::SIX.len()]);
        let edge = all::graph::directed(all::Hashed::new(), [(1, 2)]);
        let far = all::OrPrint::or_print(all::search(&edge, [2]).distance_to(1), -1);
        let reach = all::search_all(&edge).reach_of_each();
        write!(output, "{flags:?} {real} {text} {cell:?} {:?} {far} {reach:?}", grid[(0, 0)])
    };
    assert_eq!(
        run_on("[true], 1.5, 'x'", solve).unwrap(),
        "[true] 1.5 x (1, 2) [4, 8, 6] -1 [2, 1]"
    );
}

#[test]
fn questions_of_structure() {
    let roads = graph::directed(1..=4, [(1, 2), (2, 1), (2, 3), (1, 4)]);
    let from = || search(&roads, [1]);
    assert_eq!((from().preorder(), from().postorder()), (vec![1, 2, 3, 4], vec![3, 2, 4, 1]));
    assert_eq!((from().cycle(), from().strong_components().len()), (Some(vec![1, 2]), 3));
    let parts: Components<RangeInclusive<i32>> = from().label_strong_components();
    assert_eq!((parts.of(2), parts.size_of(2)), (Some(0), 2));
    assert_eq!(from().all_nearest(|&x| x > 2), Some((vec![4], 1)));
    assert_eq!(from().shortest_path_edges(4), Some(vec![(1, 4, 1)]));
    assert!(roads.reversed().neighbours(3).eq([2]));

    let tree: shared::RootedTree<RangeInclusive<i32>> = from().rooted_tree();
    assert_eq!((tree.parent(3), tree.depth(3), tree.subtree_size(2)), (Some(2), Some(2), 2));
    assert_eq!((tree.common_ancestor(3, 4), tree.distance(3, 4)), (Some(1), Some(3)));
    assert!(tree.children(2).eq([3]) && tree.bottom_up().next_back() == Some(1));
}

#[test]
fn negative_weights() {
    fn last(graph: &impl Graph<Space = Range<u8>, Cost = graph::Signed>) -> Option<i64> {
        let all: shared::SignedDistances<_> = search(graph, [0]).signed_distances().unwrap();
        assert!(!all.has_negative_cycle() && !all.is_unbounded(2));
        all.to(2)
    }
    fn list(edges: [impl graph::SignedEdge<u8>; 2]) -> graph::SignedList<Range<u8>> {
        graph::directed_signed(0..3, edges)
    }
    let edges = [(0, 1, 2), (1, 2, -5)];
    assert_eq!(last(&list(edges)), Some(-3));
    assert_eq!(last(&graph::signed(0..3, |x| [(x + 1, -1)])), Some(-2));
    assert!(list(edges).reversed().neighbours(2).eq([(1, -5)]));
    assert!(graph::directed_weighted(0..2, [(0, 1, 7)]).reversed().neighbours(1).eq([(0, 7)]));
    let forest = graph::Forest { weight: -3, edges: vec![(1, 2, -5), (0, 1, 2)] };
    assert_eq!(graph::spanning_forest(0..3, edges).unwrap(), forest);
    let both_ways = graph::undirected_signed(0..3, edges);
    assert_eq!(search_all(&both_ways).spanning_forest().unwrap().weight, -3);
    let slope = Grid::new(1, 3, -4);
    let down = slope.signed_graph(&[(0, 1)], |&cost| Some(cost));
    assert_eq!(search(&down, [(0, 0)]).signed_distances().unwrap().to((0, 2)), Some(-8));
}

#[test]
fn reads_that_state_promises() {
    use graph::{ACYCLIC, CONNECTED, FOREST, SIMPLE, SIMPLE_ONE_WAY};
    let all: [graph::Property; 5] = [ACYCLIC, CONNECTED, FOREST, SIMPLE, SIMPLE_ONE_WAY];
    let mut input = Reader::new(&b"1 2  2 1 5  .A  9 0  3 1  pop"[..]);
    assert_eq!(input.edges_with("E", 1, 1..=2, &all).unwrap(), [(1, 2)]);
    assert_eq!(input.weighted_edges_with("E", 1, 1..=2, 0..9, &all).unwrap(), [(2, 1, 5)]);
    assert_eq!(input.marked_grid("G", 1, 2, b".", b"A").unwrap().1, [(0, 1)]);
    assert_eq!(input.marked_int_grid("G", 1, 2, 0..=1, &[9]).unwrap().1, [(0, 0)]);
    assert_eq!(input.distinct("A", 2, 0..9).unwrap(), [3, 1]);
    assert_eq!(input.one_of("C", &["push", "pop"]).unwrap(), "pop");
}

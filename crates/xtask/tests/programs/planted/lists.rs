//! Problems on lists of edges. Each comment names the planted bug.

use shared::prelude::*;
use std::collections::HashSet;

/// Only one shortest path is removed.
pub fn almost_shortest(input: &mut Reader, output: &mut Writer, bug: bool) -> Result {
    loop {
        let (n, m) = (input.int("N", 0..=500)?, input.int("M", 0..=10_000)?);
        if (n, m) == (0, 0) {
            return Ok(());
        }
        input.promise(n >= 2 && m >= 1, "a test is not empty")?;
        let (start, goal) = (input.int("S", 0..n)?, input.int("D", 0..n)?);
        input.promise(start != goal, "S and D differ")?;
        let mut roads = input.weighted_edges("a road", m, 0..n, 1..=1000u64)?;
        let mut seen = HashSet::new();
        input.promise(roads.iter().all(|&(a, b, _)| a != b && seen.insert((a, b))), "roads differ")?;
        let map = graph::directed_weighted(0..n, &roads);
        let one = search(&map, [start]).path_to(goal).map_or(Vec::new(), |path| path.nodes);
        let all = search(&map, [start]).shortest_path_edges(goal).unwrap_or_default();
        roads.retain(|road| if bug { !one.windows(2).any(|ends| ends == [road.0, road.1]) } else { !all.contains(road) });
        let rest = graph::directed_weighted(0..n, roads);
        output.println(search(&rest, [start]).distance_to(goal).or_print(-1))?;
    }
}

/// The nodes of a weighted tree with the least sum of distances. One node of a tie is kept.
pub fn centres(input: &mut Reader, output: &mut Writer, bug: bool) -> Result {
    let n = input.int("N", 3..=50_000)?;
    let tree = graph::undirected_weighted(1..=n, input.weighted_tree("an edge", 1..=n, 1..=300)?);
    let sums: Vec<u64> = search_all(&tree).distances_from_each().map(|from| from.iter().map(|(_, far)| far).sum()).collect();
    let best = (1..=n).filter(|node| sums.iter().min() == Some(&sums[node - 1]));
    output.println_all(best.take(if bug { 1 } else { n }), " ")
}

/// The jumps are tried from the shortest up.
pub fn ancestors(input: &mut Reader, output: &mut Writer, bug: bool) -> Result {
    let n = input.int("N", 2..=100_000)?;
    let tree = search(&graph::undirected(1..=n, input.tree("an edge", 1..=n)?), [1]).rooted_tree();
    let up = |node, steps: u64| (0..steps).fold(node, |node, _| tree.parent(node).unwrap_or(1));
    for _ in 0..input.int("M", 1..=100_000)? {
        let (a, b) = (input.int("a", 1..=n)?, input.int("b", 1..=n)?);
        let [of_a, of_b] = [a, b].map(|node| tree.depth(node).unwrap());
        let (mut a, mut b) = (up(a, of_a.saturating_sub(of_b)), up(b, of_b.saturating_sub(of_a)));
        for level in 0..7 {
            let jump = if bug { 1 << level } else { 64 >> level };
            if up(a, jump) != up(b, jump) {
                (a, b) = (up(a, jump), up(b, jump));
            }
        }
        output.println(if a == b { a } else { up(a, 1) })?;
    }
    Ok(())
}

/// Kosaraju's second pass goes by the order of entering.
pub fn strong_components(input: &mut Reader, output: &mut Writer, bug: bool) -> Result {
    let (n, m) = (input.int("V", 1..=10_000)?, input.int("E", 1..=100_000)?);
    let roads = graph::directed(1..=n, input.edges("an edge", m, 1..=n)?);
    let mut order = if bug { search_all(&roads).preorder() } else { search_all(&roads).postorder() };
    let (back, mut seen, mut count) = (roads.reversed(), HashSet::new(), 0);
    while let Some(node) = order.pop() {
        count += usize::from(!seen.contains(&node));
        seen.extend(search(&back, [node]).preorder());
    }
    output.println(count)
}

/// A negative cycle counts even if city 1 does not reach it.
pub fn time_machine(input: &mut Reader, output: &mut Writer, bug: bool) -> Result {
    let (n, m) = (input.int("N", 1..=500)?, input.int("M", 1..=6000)?);
    let buses = input.weighted_edges("a bus", m, 1..=n, -10_000..=10_000)?;
    input.promise(buses.iter().all(|&(a, b, _)| a != b), "a bus leaves its city")?;
    let times = search(&graph::directed_signed(1..=n, buses), 1..=if bug { n } else { 1 }).signed_distances()?;
    output.println(u8::from(times.has_negative_cycle()))
}

/// Only triangles count as odd cycles.
pub fn two_colours(input: &mut Reader, output: &mut Writer, bug: bool) -> Result {
    for _ in 0..input.int("K", 2..=5)? {
        let (n, m) = (input.int("V", 1..=20_000)?, input.int("E", 1..=200_000)?);
        let edges = input.edges("an edge", m, 1..=n)?;
        input.promise(edges.iter().all(|(a, b)| a != b), "there is no loop")?;
        let graph = graph::undirected(1..=n, &edges);
        let has_triangle = edges.iter().any(|&(a, b)| graph.neighbours(a).any(|c| graph.neighbours(b).any(|d| c == d)));
        output.println(u8::from(if bug { !has_triangle } else { search_all(&graph).two_colours().is_some() }))?;
    }
    Ok(())
}

/// Buildings are taken in the order of their numbers.
pub fn build_times(input: &mut Reader, output: &mut Writer, bug: bool) -> Result {
    let (n, m) = (input.int("N", 2..=1000)?, input.int("K", 1..=100_000)?);
    let times = input.list(n, |input| input.int("D", 0..=100_000))?;
    let rules = graph::directed(1..=n, input.edges("a rule", m, 1..=n)?);
    let order = search_all(&rules).topological_order();
    input.promise(order.is_some(), "all can be built")?;
    let mut starts = vec![0; n + 1];
    for node in if bug { (1..=n).collect() } else { order.unwrap() } {
        rules.neighbours(node).for_each(|next| starts[next] = starts[next].max(starts[node] + times[node - 1]));
    }
    let last = input.int("W", 1..=n)?;
    output.println(starts[last] + times[last - 1])
}

/// The first end is the deepest node by edges, and not by weight.
pub fn diameter(input: &mut Reader, output: &mut Writer, bug: bool) -> Result {
    let n = input.int("n", 1..=10_000)?;
    let roads = graph::undirected_weighted(1..=n, input.weighted_tree("an edge", 1..=n, 1..=100)?);
    let tree = search(&roads, [1]).rooted_tree();
    let end = (1..=n).max_by_key(|&node| (tree.depth(node).filter(|_| bug), tree.distance(1, node)));
    output.println(search(&roads, end).distances().farthest().unwrap().1)
}

/// The nearer stop is always taken first.
pub fn two_stops(input: &mut Reader, output: &mut Writer, bug: bool) -> Result {
    let (n, m) = (input.int("N", 2..=800)?, input.int("E", 0..=200_000)?);
    let roads = graph::undirected_weighted(1..=n, input.weighted_edges("a road", m, 1..=n, 1..=1000)?);
    let (a, b) = (input.int("v1", 1..n)?, input.int("v2", 2..=n)?);
    input.promise(a != b, "the stops differ")?;
    let far = |from, to| search(&roads, [from]).distance_to(to);
    let orders = [(a, b), (b, a)].into_iter().filter(|&(a, b)| !bug || far(1, a) <= far(1, b));
    output.println(orders.filter_map(|(a, b)| Some(far(1, a)? + far(a, b)? + far(b, n)?)).min().or_print(-1))
}

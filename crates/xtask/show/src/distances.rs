//! The distances that a search has found, from the steps that it has taken.

use crate::record::Search;
use shared::{graph, search};
use std::collections::HashSet;
use std::str::FromStr;
use tracer::trace::Node;

#[derive(Clone)]
pub struct Distance {
    pub text: String,
    /// For its colour.
    pub value: f64,
}

#[derive(Default)]
pub struct Found {
    /// For each node. It is empty for a search that has no distances.
    pub distances: Vec<Option<Distance>>,
    /// One of the shortest to the goal.
    pub path: Option<Vec<Node>>,
}

pub fn find(it: &Search, goal: Option<Node>) -> Found {
    let (space, starts) = (0..it.nodes.len() as Node, it.starts.iter().copied());
    let taken = it.steps().filter(|step| it.nodes[step.0 as usize].is_left);
    let (is_unit, limit) =
        (taken.clone().all(|step| step.2.is_none()), it.limit.unwrap_or(u64::MAX));
    let number = |value: f64, text: String| Distance { text, value };
    let of_paths = |to: &dyn Fn(Node) -> Option<u64>, path: Option<shared::Path<Node>>| Found {
        distances: space
            .clone()
            .map(|node| to(node).map(|it| number(it as f64, it.to_string())))
            .collect(),
        path: path.map(|path| path.nodes),
    };
    let mut found = if is_unit {
        let steps = graph::directed(space.clone(), taken.map(|(from, to, _)| (from, to)));
        let paths = search(&steps, starts).within(limit).paths();
        return of_paths(&|node| paths.distances().to(node), goal.and_then(|goal| paths.to(goal)));
    } else if let Some(edges) = parsed::<i64>(taken.clone()) {
        // Dijkstra's algorithm panics where a distance overflows.
        let sum = edges
            .iter()
            .try_fold(0i64, |sum, edge| sum.checked_add(edge.2).filter(|_| edge.2 >= 0));
        if sum.is_some() {
            let paths = search(&graph::directed_weighted(space.clone(), edges), starts)
                .within(limit)
                .paths();
            of_paths(&|node| paths.distances().to(node), goal.and_then(|goal| paths.to(goal)))
        } else {
            let steps = graph::directed_signed(space.clone(), &edges);
            let Ok(signed) = search(&steps, starts).signed_distances() else {
                return Found::default();
            };
            let distance = |node| match signed.is_unbounded(node) {
                true => Some(number(0.0, "-∞".into())),
                false => signed.to(node).map(|it| number(it as f64, it.to_string())),
            };
            Found { distances: space.clone().map(distance).collect(), path: None }
        }
    } else {
        let Some(edges) =
            parsed::<f64>(taken).filter(|all| all.iter().all(|it| (0.0..1e300).contains(&it.2)))
        else {
            return Found::default();
        };
        let reals = search(&graph::directed_real(space.clone(), edges), starts).real_distances();
        let distance = |node| reals.to(node).map(|it| number(it, rounded(it)));
        Found {
            distances: space.clone().map(distance).collect(),
            path: goal.and_then(|it| reals.nodes_to(it)),
        }
    };
    let starts: HashSet<Node> = it.starts.iter().copied().collect();
    // A node that it has only met may still have a shorter way.
    for (node, distance) in (0..).zip(&mut found.distances) {
        let is_final =
            it.nodes[node as usize].is_left || goal == Some(node) || starts.contains(&node);
        distance.take_if(|_| !is_final);
    }
    found
}

fn parsed<'a, W: FromStr>(
    steps: impl Iterator<Item = (Node, Node, Option<&'a str>)>,
) -> Option<Vec<(Node, Node, W)>> {
    steps.map(|(from, to, weight)| Some((from, to, weight.unwrap_or("1").parse().ok()?))).collect()
}

/// With at most three decimals, or four digits if it is below 1.
pub fn rounded(real: f64) -> String {
    let text = if real.abs() < 1.0 { format!("{real:.3e}") } else { format!("{real:.3}") };
    format!("{:?}", text.parse().unwrap_or(real))
}

//! Each search of the family, by `shared` and by hand: `family <work> <shared|hand> <shrink>`.
//!
//! It reports its own time on stderr, from its rows or edges to its answer.

#[rustfmt::skip]
#[path = "../../../peers/by_hand.rs"]
mod by_hand;
mod by_shared;

use anyhow::{bail, Result};
use shared::Random;
use std::hint::black_box;
use std::time::Instant;

/// The work gets its input to keep, as a solution does that has just read it.
fn timed<I>(input: I, work: impl FnOnce(I) -> u64) {
    let input = black_box(input);
    let start = Instant::now();
    let answer = black_box(work(input));
    eprintln!("{}", start.elapsed().as_nanos());
    println!("{answer}");
}

/// A square with these percentages of walls and marks. The corners and their neighbours are open.
fn rows(side: usize, walls: u32, marks: u32) -> Vec<Vec<u8>> {
    let mut random = Random::new(1);
    let mut cell = |row: usize, column: usize| match random.int(0..100) {
        _ if row + column <= 2 || row + column >= 2 * side - 4 => b'.',
        draw if draw < walls => b'#',
        draw if draw < walls + marks => b'x',
        _ => b'.',
    };
    (0..side).map(|row| (0..side).map(|column| cell(row, column)).collect()).collect()
}

fn pairs(count: usize, below: usize) -> impl Iterator<Item = (u32, u32)> {
    let mut random = Random::new(2);
    (0..count).map(move |_| (random.int(0..below as u32), random.int(0..below as u32)))
}

/// Each node hangs from any earlier one. Nodes and edges are then shuffled.
fn tree(nodes: usize) -> Vec<(u32, u32)> {
    let (mut random, mut names) = (Random::new(4), Vec::from_iter(0..nodes as u32));
    random.shuffle(&mut names);
    let mut edges: Vec<_> = (1..nodes).map(|at| (names[at], names[random.int(0..at)])).collect();
    random.shuffle(&mut edges);
    edges
}

fn main() -> Result<()> {
    let [_, work, side, shrink] = &std::env::args().collect::<Vec<_>>()[..] else {
        bail!("usage: <work> <shared|hand> <shrink>")
    };
    let (is_ours, shrink): (bool, usize) = (side == "shared", shrink.parse()?);
    let side = 1000 / shrink.isqrt();
    let large = 500_000 / shrink;
    macro_rules! pick {
        ($both:ident) => {
            pick!($both, $both)
        };
        ($ours:ident, $theirs:ident) => {
            if is_ours {
                by_shared::$ours
            } else {
                by_hand::$theirs
            }
        };
    }
    let mut random = Random::new(3);
    match work.as_str() {
        "open grid" => timed(rows(side, 0, 0), pick!(maze)),
        "maze" => timed(rows(side, 25, 0), pick!(maze)),
        "islands" => timed(rows(side, 45, 0), pick!(islands)),
        "islands by components()" => {
            timed(rows(side, 45, 0), pick!(islands_by_components, islands))
        }
        "fewest walls" => timed(rows(side, 45, 0), pick!(fewest_walls)),
        "fewest walls by graph::zero_one" => {
            timed(rows(side, 45, 0), pick!(fewest_walls_by_closure, fewest_walls))
        }
        "breaking walls" => timed(rows(side, 25, 0), |rows| pick!(breaking)(rows, black_box(10))),
        "nearby" => {
            let cells = pairs(20_000 / shrink, side).map(|(a, b)| (a as usize, b as usize));
            let starts: Vec<_> = cells.collect();
            timed(rows(side, 20, 5), |rows| pick!(nearby)(rows, &starts));
        }
        "register" => timed(&Vec::from_iter(pairs(2000 / shrink, 10_000))[..], pick!(register)),
        "weighted" => {
            let nodes = 200_000 / shrink;
            let edges = pairs(5 * nodes, nodes).map(|(a, b)| (a, b, random.int(0..1_000_000_000)));
            timed(edges.collect(), |edges| pick!(weighted)(nodes, edges));
        }
        "all pairs" => {
            let nodes = 3000 / shrink;
            timed(pairs(5 * nodes, nodes).collect(), |edges| pick!(all_pairs)(nodes, edges));
        }
        "puzzle" => {
            let ends = ([8, 6, 7, 2, 5, 4, 3, 0, 1], [1, 2, 3, 4, 5, 6, 7, 8, 0]);
            timed(ends, |(from, to)| pick!(puzzle)(from, to));
        }
        "strong components" => {
            timed(pairs(large, large).collect(), |edges| pick!(strong_components)(large, edges))
        }
        "spanning forest" => {
            let edges =
                pairs(large, large).map(|(a, b)| (a, b, random.int(-1_000_000..=1_000_000)));
            timed(edges.collect(), |edges| pick!(spanning_forest)(large, edges));
        }
        "ancestors" => {
            let queries: Vec<_> = pairs(large, large).collect();
            timed(tree(large), |edges| pick!(ancestors)(large, edges, &queries));
        }
        "disjoint sets" => {
            let nodes = 2 * large;
            timed(pairs(2 * nodes, nodes).collect(), |pairs| pick!(disjoint_sets)(nodes, pairs));
        }
        "bridges" => timed(pairs(large, large).collect(), |edges| pick!(bridges)(large, edges)),
        "path queries" => {
            let queries: Vec<_> = pairs(large, large).collect();
            timed(tree(large), |edges| pick!(path_queries)(large, edges, &queries));
        }
        "successors" => {
            let queries: Vec<_> = pairs(large, large)
                .map(|(from, _)| (from, random.int(0..=10u64.pow(18)) >> random.int(0..60)))
                .collect();
            let next = pairs(large, large).map(|(_, to)| to).collect();
            timed(next, |next| pick!(successors)(next, &queries));
        }
        "matching" => {
            let side = 100_000 / shrink;
            timed(pairs(3 * side, side).collect(), |edges| pick!(matching)(side, edges));
        }
        _ => bail!("there is no work {work}"),
    }
    Ok(())
}

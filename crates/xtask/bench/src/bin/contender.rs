//! Each work of the library, done by `shared` and by its peers: `contender <name> <size>`.
//!
//! A search reports its own time on stderr, since starting a process would drown it.

use pathfinding::prelude::{bfs, bfs_reach};
use petgraph::csr::Csr;
use petgraph::visit::Bfs;
use shared::{graph, search, Hashed, Random, Space};
use std::fmt::Debug;
use std::hint::black_box;
use std::io::{self, BufWriter, Write};
use std::time::Instant;

type Board = [u8; 9];

fn timed<T: Debug>(work: impl FnOnce() -> T) {
    let start = Instant::now();
    let answer = black_box(work());
    eprintln!("{}", start.elapsed().as_nanos());
    println!("{answer:?}");
}

/// Integers of up to ten digits and either sign, made too cheaply to count.
fn integers(count: usize) -> impl Iterator<Item = i64> {
    (0..count as u32).map(|i| i64::from(i.wrapping_mul(0x9e37_79b9) as i32 / 2))
}

fn read_with_proconio() {
    let mut source = proconio::source::once::OnceSource::new(io::stdin().lock());
    proconio::input!(from &mut source, count: usize);
    let mut sum = 0;
    for _ in 0..count {
        proconio::input!(from &mut source, value: i64);
        sum += value;
    }
    println!("{sum}");
}

fn read_with_std() -> anyhow::Result<()> {
    let text = io::read_to_string(io::stdin())?;
    let values = text.split_ascii_whitespace().skip(1).map(str::parse::<i64>);
    println!("{}", values.sum::<Result<i64, _>>()?);
    Ok(())
}

fn write_with_std(count: usize) -> io::Result<()> {
    let mut output = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    integers(count).try_for_each(|value| writeln!(output, "{value}"))?;
    output.flush()
}

fn edges(count: usize) -> (u32, Vec<(u32, u32)>) {
    let n = count / 5;
    let edges = Random::new(1).graph(0..=n - 1, count);
    (n as u32, edges.into_iter().map(|(a, b)| (a as u32, b as u32)).collect())
}

/// The sum of all distances from node 0. petgraph's `Bfs` gives no distances, but it visits by
/// level, so a level ends when all that was queued at its start has been visited.
fn distances_with_petgraph(edges: &[(u32, u32)]) -> u64 {
    let mut arcs: Vec<_> = edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]).collect();
    arcs.sort_unstable();
    let graph = Csr::<(), ()>::from_sorted_edges(&arcs).expect("the edges are distinct");
    let (mut walk, mut level, mut sum) = (Bfs::new(&graph, 0), 0, 0);
    while !walk.stack.is_empty() {
        for _ in 0..walk.stack.len() {
            walk.next(&graph);
            sum += level;
        }
        level += 1;
    }
    sum
}

fn slides(board: Board) -> impl Iterator<Item = Board> {
    const BESIDE: [&[usize]; 9] = [
        &[1, 3],
        &[0, 2, 4],
        &[1, 5],
        &[0, 4, 6],
        &[1, 3, 5, 7],
        &[2, 4, 8],
        &[3, 7],
        &[4, 6, 8],
        &[5, 7],
    ];
    let gap = board.iter().position(|&tile| tile == 0).unwrap_or(0);
    BESIDE[gap].iter().map(move |&at| {
        let mut next = board;
        next.swap(gap, at);
        next
    })
}

/// It reaches `nodes` nodes, spread evenly over a space of 10^9.
fn far_search(space: impl Space<Node = usize>, nodes: usize) -> Option<u64> {
    let step = 1_000_000_000 / nodes;
    search(&graph::unit(space, |x| [x + step]), [0]).distance_to(nodes * step)
}

fn far_dijkstra(space: impl Space<Node = usize>, nodes: usize) -> Option<u64> {
    let step = 1_000_000_000 / nodes;
    search(&graph::weighted(space, |x| [(x + step, 3)]), [0]).distance_to(nodes * step)
}

fn main() -> anyhow::Result<()> {
    let [_, name, size] = &std::env::args().collect::<Vec<_>>()[..] else {
        anyhow::bail!("usage: <name> <size>")
    };
    let size: usize = size.parse()?;
    let (goal, solved): (i32, Board) = (size as i32, black_box([1, 2, 3, 4, 5, 6, 7, 8, 0]));
    let moves = |x: i32| [x - 1, x + 1, 2 * x];
    match name.as_str() {
        "read-shared" => shared::run(|input, output| {
            let mut sum = 0;
            for _ in 0..input.int("N", 0..=size)? {
                sum += input.int("A", -2_000_000_000..=2_000_000_000i64)?;
            }
            output.println(sum)
        }),
        "read-proconio" => read_with_proconio(),
        "read-std" => read_with_std()?,
        "write-shared" => {
            shared::run(|_, output| integers(size).try_for_each(|value| output.println(value)))
        }
        "write-std" => write_with_std(size)?,
        "graph-shared" => {
            let (n, edges) = edges(size);
            timed(|| {
                let distances = search(&graph::undirected(0..n, edges), [0]).distances();
                (0..n).filter_map(|node| distances.to(node)).sum::<u64>()
            });
        }
        "graph-petgraph" => {
            let (_, edges) = edges(size);
            timed(|| distances_with_petgraph(&edges));
        }
        "dense-shared" => timed(|| search(&graph::unit(0..=goal, moves), [0]).distance_to(goal)),
        "dense-pathfinding" => timed(|| {
            let successors =
                |&x: &i32| moves(x).into_iter().filter(|next| (0..=goal).contains(next));
            bfs(&0, successors, |&x| x == goal).map(|path| path.len() - 1)
        }),
        "hashed-shared" => {
            timed(|| search(&graph::unit(Hashed::new(), slides), [solved]).order().len())
        }
        "hashed-pathfinding" => {
            timed(|| bfs_reach(solved, |&board| slides(board)).collect::<Vec<_>>().len())
        }
        "sparse-shared" => timed(|| far_search(0..=1_000_000_000, size)),
        "sparse-Hashed" => timed(|| far_search(Hashed::new(), size)),
        "sparse Dijkstra-shared" => timed(|| far_dijkstra(0..=1_000_000_000, size)),
        "sparse Dijkstra-Hashed" => timed(|| far_dijkstra(Hashed::new(), size)),
        _ => anyhow::bail!("there is no contender {name}"),
    }
    Ok(())
}

//! Solutions of the three problems, with the mistake that the variable `MISTAKE` names.

use shared::prelude::*;
use std::collections::VecDeque;

fn count_ways(n: usize, k: usize) {
    let max = if makes("nothing-above-the-ends") { n.max(k) } else { 100_000 };
    let (mut time, mut ways) = (vec![0; max + 1], vec![0u64; max + 1]);
    (time[n], ways[n]) = (1, 1);
    let mut queue = VecDeque::from([n]);
    while let Some(x) = queue.pop_front().filter(|&x| x != k) {
        let mut moves = vec![x.wrapping_sub(1), x + 1, 2 * x];
        if makes("merged-moves") {
            moves.dedup();
        }
        for y in moves.into_iter().filter(|&y| y <= max) {
            if time[y] == 0 {
                (time[y], ways[y]) = (time[x] + 1, ways[x]);
                queue.push_back(y);
            } else if time[y] == time[x] + 1 && !makes("first-arrival") {
                ways[y] += ways[x];
            }
        }
    }
    println!("{}\n{}", time[k] - 1, ways[k]);
}

fn visited_on_first_sight(n: usize, k: usize) {
    let mut seen = vec![false; 100_001];
    seen[n] = true;
    let mut queue = VecDeque::from([(n, 0)]);
    while let Some((x, time)) = queue.pop_front() {
        if x == k {
            return println!("{time}");
        }
        for (y, cost) in [(2 * x, 0), (x + 1, 1), (x.wrapping_sub(1), 1)] {
            if y < seen.len() && !std::mem::replace(&mut seen[y], true) {
                if cost == 0 { queue.push_front((y, time)) } else { queue.push_back((y, time + 1)) }
            }
        }
    }
}

fn return_times(input: &mut Reader) -> Result {
    let mut arguments = Arguments::new(input, &["n", "roads", "sources", "destination"]);
    let n = arguments.take(1..=1000)?;
    let roads = arguments.take(List([1..=n, 1..=n], 5000))?;
    let mut sources = arguments.take(List(1..=n, 500))?;
    let mut times = vec![-1; n + 1];
    times[arguments.take(1..=n)?] = 0;
    for time in 0..n as i32 {
        for road in &roads {
            let both = [(road[0], road[1]), (road[1], road[0])];
            for &(a, b) in &both[..if makes("one-way-roads") { 1 } else { 2 }] {
                if times[a] == time && times[b] < 0 {
                    times[b] = time + 1;
                }
            }
        }
    }
    if makes("sorted-sources") {
        sources.sort();
    }
    println!("{:?}", sources.iter().map(|&source| times[source]).collect::<Vec<_>>());
    Ok(())
}

fn main() {
    shared::run(|input, _| {
        if env!("CARGO_PKG_NAME") == "strike-unit-return" {
            return return_times(input);
        }
        let (n, k) = (input.int("N", 0..=100_000)?, input.int("K", 0..=100_000)?);
        if env!("CARGO_PKG_NAME") == "boj13549" { visited_on_first_sight(n, k) } else { count_ways(n, k) }
        Ok(())
    });
}

fn makes(mistake: &str) -> bool {
    static MISTAKE: std::sync::OnceLock<String> = std::sync::OnceLock::new();
    MISTAKE.get_or_init(|| std::env::var("MISTAKE").unwrap_or_default()) == mistake
}

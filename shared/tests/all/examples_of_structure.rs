//! The examples of strong components, trees and signed weights, against naive references.

use itertools::{iproduct, Itertools};
use shared::{run_on, Random};

examples! {
    boj2150: "../../examples/boj2150.rs",
    cses1691: "../../examples/cses1691.rs",
    cses1678: "../../examples/cses1678.rs",
    boj11438: "../../examples/boj11438.rs",
    cf1528a: "../../examples/cf1528a.rs",
    boj11657: "../../examples/boj11657.rs",
    boj1197: "../../examples/boj1197.rs",
    boj5719: "../../examples/boj5719.rs",
    boj16236: "../../examples/boj16236.rs",
}

const FAR: i64 = 1 << 40;
type Edge = (usize, usize, i64);

/// Graphs on `1..=n` with at least one edge, with weights from `least` to 3.
fn graphs(least: i64) -> impl Iterator<Item = (usize, Vec<Edge>)> {
    let mut random = Random::new(1);
    (0..500).map(move |_| {
        let (n, m) = (random.int(2..=6), random.int(1..=9));
        (n, (0..m).map(|_| (random.int(1..=n), random.int(1..=n), random.int(least..=3))).collect())
    })
}

fn ends(edges: &[Edge]) -> String {
    edges.iter().map(|(a, b, _)| format!("{a} {b}\n")).join("")
}

fn whole(edges: &[Edge]) -> String {
    edges.iter().map(|(a, b, weight)| format!("{a} {b} {weight}\n")).join("")
}

/// Floyd-Warshall, on the nodes `0..=n`.
fn all_pairs(n: usize, edges: &[Edge]) -> Vec<Vec<i64>> {
    let mut best =
        (0..=n).map(|a| (0..=n).map(|b| if a == b { 0 } else { FAR }).collect_vec()).collect_vec();
    edges.iter().for_each(|&(a, b, weight)| best[a][b] = best[a][b].min(weight));
    for (via, a, b) in iproduct!(0..=n, 0..=n, 0..=n) {
        if best[a][via] < FAR && best[via][b] < FAR {
            best[a][b] = best[a][b].min(best[a][via] + best[via][b]);
        }
    }
    best
}

fn line(distance: i64) -> String {
    format!("{}\n", if distance < FAR { distance } else { -1 })
}

#[test]
fn groups_that_reach_each_other_and_round_trips() {
    for (n, edges) in graphs(1) {
        let (best, input) =
            (all_pairs(n, &edges), format!("{n} {}\n{}", edges.len(), ends(&edges)));
        let group =
            |a: usize| (1..=n).filter(|&b| best[a][b].max(best[b][a]) < FAR).join(" ") + " -1\n";
        let groups = (1..=n).map(group).unique().collect_vec();
        assert_eq!(
            run_on(&input, boj2150::solve).unwrap(),
            format!("{}\n{}", groups.len(), groups.concat())
        );

        let printed = run_on(&input, cses1678::solve).unwrap();
        assert_eq!(printed == "IMPOSSIBLE\n", edges.iter().all(|&(a, b, _)| best[b][a] == FAR));
        let numbers: Vec<usize> = printed.split_whitespace().flat_map(str::parse).collect();
        if let [count, trip @ ..] = &numbers[..] {
            assert_eq!((*count, trip[0]), (trip.len(), trip[count - 1]));
            assert!(trip.windows(2).all(|pair| edges.iter().any(|&(a, b, _)| [a, b] == pair)));
        }
    }
}

#[test]
fn ancestors_and_the_most_beautiful_tree() {
    let mut random = Random::new(2);
    for n in (2..=6).cycle().take(200) {
        let edges = random.tree(1..=n).into_iter().map(|(a, b)| (a, b, 1)).collect_vec();
        let best =
            all_pairs(n, &edges.iter().flat_map(|&(a, b, _)| [(a, b, 1), (b, a, 1)]).collect_vec());
        let pairs = iproduct!(1..=n, 1..=n).map(|(a, b)| (a, b, 0)).collect_vec();
        let fork = |&(a, b, _): &Edge| {
            (1..=n).min_by_key(|&x| best[x][1] + best[x][a] + best[x][b]).unwrap()
        };
        let input = format!("{n}\n{}{}\n{}", ends(&edges), pairs.len(), ends(&pairs));
        assert_eq!(
            run_on(&input, boj11438::solve).unwrap(),
            pairs.iter().map(fork).join("\n") + "\n"
        );

        let ranges = (0..n)
            .map(|_| random.int(1..=5i64))
            .collect_vec()
            .into_iter()
            .map(|low| low..=low + random.int(0..=2))
            .collect_vec();
        let beauty = |values: Vec<i64>| {
            edges.iter().map(|&(a, b, _)| (values[a - 1] - values[b - 1]).abs()).sum::<i64>()
        };
        let most = ranges.iter().cloned().multi_cartesian_product().map(beauty).max().unwrap();
        let test = format!(
            "{n}\n{}\n{}",
            ranges.iter().map(|range| format!("{} {}", range.start(), range.end())).join("\n"),
            ends(&edges)
        );
        assert_eq!(
            run_on(&format!("2\n{test}{test}"), cf1528a::solve).unwrap(),
            line(most).repeat(2)
        );
    }
}

#[test]
fn the_time_machine() {
    for (n, edges) in graphs(-2) {
        let best = all_pairs(n, &edges);
        let goes_back = (1..=n).any(|city| best[1][city] < FAR && best[city][city] < 0);
        let expected = if goes_back {
            line(FAR)
        } else {
            best[1][2..].iter().map(|&time| line(time)).join("")
        };
        assert_eq!(
            run_on(&format!("{n} {}\n{}", edges.len(), whole(&edges)), boj11657::solve).unwrap(),
            expected
        );
    }
}

#[test]
fn the_lightest_tree() {
    for (n, edges) in graphs(-3) {
        let is_tree = |some: &Vec<Edge>| {
            let both = some.iter().flat_map(|&(a, b, _)| [(a, b, 1), (b, a, 1)]).collect_vec();
            all_pairs(n, &both)[1][1..].iter().all(|&distance| distance < FAR)
        };
        let trees = edges.iter().copied().combinations(n - 1).filter(is_tree);
        if let Some(least) = trees.map(|tree| tree.iter().map(|edge| edge.2).sum()).min() {
            assert_eq!(
                run_on(&format!("{n} {}\n{}", edges.len(), whole(&edges)), boj1197::solve).unwrap(),
                line(least)
            );
        }
    }
}

#[test]
fn almost_shortest_paths() {
    for (n, edges) in graphs(1) {
        let best = all_pairs(n, &edges);
        let rest = edges
            .iter()
            .copied()
            .filter(|&(a, b, weight)| best[1][a] + weight + best[b][2] != best[1][2])
            .collect_vec();
        let input = format!("{} {}\n1 2\n{}0 0", n + 1, edges.len(), whole(&edges));
        assert_eq!(
            run_on(&input, boj5719::solve).unwrap(),
            line(all_pairs(n, &rest)[1][2]),
            "{input}"
        );
    }
}

#[test]
fn the_baby_shark() {
    let mut random = Random::new(3);
    for n in (2..=4).cycle().take(200) {
        let mut sea = (0..n * n).map(|_| [0, 0, 1, 1, 2, 3][random.int(0..6)]).collect_vec();
        let (mut shark, mut size, mut eaten, mut seconds) = (random.int(0..n * n), 2, 0, 0);
        sea[shark] = 9;
        let input = format!("{n}\n{}", sea.chunks(n).map(|row| row.iter().join(" ")).join("\n"));
        loop {
            sea[shark] = 0;
            let touch = |&(a, b): &(usize, usize)| {
                (a / n).abs_diff(b / n) + (a % n).abs_diff(b % n) == 1 && sea[b] <= size
            };
            let best = all_pairs(
                n * n,
                &iproduct!(0..n * n, 0..n * n).filter(touch).map(|(a, b)| (a, b, 1)).collect_vec(),
            );
            let meals = (0..n * n)
                .filter(|&cell| (1..size).contains(&sea[cell]))
                .map(|cell| (best[shark][cell], cell));
            let Some((distance, cell)) = meals.min().filter(|meal| meal.0 < FAR) else { break };
            (shark, seconds) = (cell, seconds + distance);
            (size, eaten) = if eaten + 1 == size { (size + 1, 0) } else { (size, eaten + 1) };
        }
        assert_eq!(run_on(&input, boj16236::solve).unwrap(), line(seconds), "{input}");
    }
}

#[test]
fn the_mail_goes_round_a_triangle_in_either_direction() {
    let round = run_on("4 3\n1 2\n2 4\n1 4", cses1691::solve).unwrap();
    assert!(["1 2 4 1\n", "1 4 2 1\n"].contains(&round.as_str()), "{round}");
}

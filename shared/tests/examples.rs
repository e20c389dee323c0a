//! Each example, on its sample and against a naive reference.

use itertools::{iproduct, Itertools};
use shared::{run_on, Random};
use std::collections::HashMap;

macro_rules! examples {
    ($($name:ident: $path:literal,)*) => {$(
        #[allow(dead_code)]
        #[path = $path]
        mod $name;
    )*};
}

examples! {
    boj1261: "../examples/boj1261.rs",
    boj13913: "../examples/boj13913.rs",
    boj1525: "../examples/boj1525.rs",
    boj1753: "../examples/boj1753.rs",
    boj2206: "../examples/boj2206.rs",
    boj7576: "../examples/boj7576.rs",
}

const FAR: i64 = 1 << 40;

/// Bellman-Ford: relaxes every edge, as many times as there are nodes.
fn relaxed(n: usize, starts: &[usize], edges: &[(usize, usize, i64)]) -> Vec<i64> {
    let mut distances =
        (0..n).map(|node| if starts.contains(&node) { 0 } else { FAR }).collect_vec();
    for (_, &(from, to, cost)) in iproduct!(0..n, edges) {
        distances[to] = distances[to].min(distances[from] + cost);
    }
    distances
}

fn or_minus_one(value: i64) -> String {
    format!("{}\n", if value < FAR { value } else { -1 })
}

struct Board {
    rows: usize,
    columns: usize,
    values: Vec<i64>,
}

impl Board {
    fn all(choices: &[i64]) -> impl Iterator<Item = Self> + '_ {
        let mut random = Random::new(choices.len() as u64);
        (0..1000).map(move |_| {
            let (rows, columns) = (random.int(1..=5), random.int(1..=5));
            let values = (0..rows * columns).map(|_| choices[random.int(0..=choices.len() - 1)]);
            Self { rows, columns, values: values.collect() }
        })
    }

    fn text(&self, separator: &str) -> String {
        self.values.chunks(self.columns).map(|row| row.iter().join(separator)).join("\n")
    }

    fn distances(&self, starts: &[usize], cost_to_enter: impl Fn(usize) -> i64) -> Vec<i64> {
        let (n, width) = (self.values.len(), self.columns);
        let touch = |&(a, b): &(usize, usize)| {
            (a / width).abs_diff(b / width) + (a % width).abs_diff(b % width) == 1
        };
        relaxed(
            n,
            starts,
            &iproduct!(0..n, 0..n)
                .filter(touch)
                .map(|(a, b)| (a, b, cost_to_enter(b)))
                .collect_vec(),
        )
    }
}

#[test]
fn tomatoes() {
    let sample = "6 4\n0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 1";
    assert_eq!(run_on(sample, boj7576::solve).unwrap(), "8\n");
    for tray in Board::all(&[-1, 0, 0, 0, 1]) {
        let ripe = tray.values.iter().positions(|&value| value == 1).collect_vec();
        let days = tray.distances(&ripe, |cell| if tray.values[cell] < 0 { FAR } else { 1 });
        let last = tray.values.iter().positions(|&value| value >= 0).map(|cell| days[cell]).max();
        let input = format!("{} {}\n{}", tray.columns, tray.rows, tray.text(" "));
        assert_eq!(
            run_on(&input, boj7576::solve).unwrap(),
            or_minus_one(last.unwrap_or(0)),
            "{input}"
        );
    }
}

#[test]
fn fewest_walls() {
    assert_eq!(run_on("3 3\n011\n111\n110", boj1261::solve).unwrap(), "3\n");
    for maze in Board::all(&[0, 1]) {
        let walls = maze.distances(&[0], |cell| maze.values[cell]).pop().unwrap();
        let input = format!("{} {}\n{}", maze.columns, maze.rows, maze.text(""));
        assert_eq!(run_on(&input, boj1261::solve).unwrap(), or_minus_one(walls), "{input}");
    }
}

#[test]
fn one_broken_wall() {
    assert_eq!(run_on("2 3\n011\n110", boj2206::solve).unwrap(), "-1\n");
    assert_eq!(run_on("1 3\n010", boj2206::solve).unwrap(), "3\n");
    for map in Board::all(&[0, 0, 1]) {
        let without = |gone| {
            map.distances(&[0], |cell| if map.values[cell] == 1 && cell != gone { FAR } else { 1 })
        };
        let moves = (0..map.values.len()).flat_map(|gone| without(gone).pop()).min().unwrap();
        let input = format!("{} {}\n{}", map.rows, map.columns, map.text(""));
        assert_eq!(run_on(&input, boj2206::solve).unwrap(), or_minus_one(moves + 1), "{input}");
    }
}

#[test]
fn one_shortest_path() {
    assert!(run_on("5 17", boj13913::solve).unwrap().starts_with("4\n5 "));
    let is_move = |(a, b): (usize, usize)| a.abs_diff(b) == 1 || b == 2 * a;
    let edges =
        iproduct!(0..99, 0..99).filter(|&edge| is_move(edge)).map(|(a, b)| (a, b, 1)).collect_vec();
    for (from, to) in iproduct!(0..30, 0..30) {
        let output = run_on(&format!("{from} {to}"), boj13913::solve).unwrap();
        let numbers =
            output.split_whitespace().map(|word| word.parse::<usize>().unwrap()).collect_vec();
        let (time, path) = (numbers[0], &numbers[1..]);
        assert_eq!((time as i64, path.len()), (relaxed(99, &[from], &edges)[to], time + 1));
        assert!(
            path[0] == from
                && path[time] == to
                && path.iter().copied().tuple_windows().all(is_move)
        );
    }
}

#[test]
fn sliding_puzzle() {
    assert_eq!(run_on("1 0 3\n4 2 5\n7 8 6", boj1525::solve).unwrap(), "3\n");
    assert!(run_on("1 1 3\n4 2 5\n7 8 6", boj1525::solve).is_err());
    // Every solvable board as text, by levels backwards from the solved one.
    let solved = "123/456/780".to_owned();
    let (mut moves, mut level) = (HashMap::from([(solved.clone(), 0)]), vec![solved]);
    while !level.is_empty() {
        for (board, step) in iproduct!(std::mem::take(&mut level), [-4, -1, 1, 4]) {
            let at = board.find('0').unwrap().wrapping_add_signed(step);
            let Some(tile) = board.chars().nth(at).filter(|&tile| tile != '/') else { continue };
            let next = board.replace('0', "_").replace(tile, "0").replace('_', &tile.to_string());
            if !moves.contains_key(&next) {
                moves.insert(next.clone(), moves[&board] + 1);
                level.push(next);
            }
        }
    }
    let (mut random, mut tiles) = (Random::new(1525), (0..9).collect_vec());
    for _ in 0..12 {
        random.shuffle(&mut tiles);
        let expected = moves.get(&tiles.chunks(3).map(|row| row.iter().join("")).join("/"));
        let output = run_on(&tiles.iter().join(" "), boj1525::solve).unwrap();
        assert_eq!(output, or_minus_one(expected.copied().unwrap_or(FAR)));
    }
}

#[test]
fn weighted_distances() {
    assert_eq!(run_on("3 1\n1\n1 2 5", boj1753::solve).unwrap(), "0\n5\nINF\n");
    let mut random = Random::new(1753);
    for (n, m, _) in iproduct!(1..=9, 0..20, 0..5) {
        let edges = (0..m)
            .map(|_| (random.int(1..=n), random.int(1..=n), random.int(1..=10)))
            .collect_vec();
        let start = random.int(1..=n);
        let lines = edges.iter().map(|(u, v, w)| format!("{u} {v} {w}")).join("\n");
        let shown = |&distance: &i64| or_minus_one(distance).replace("-1", "INF");
        let expected = relaxed(n + 1, &[start], &edges)[1..].iter().map(shown).join("");
        assert_eq!(
            run_on(&format!("{n} {m}\n{start}\n{lines}"), boj1753::solve).unwrap(),
            expected
        );
    }
}

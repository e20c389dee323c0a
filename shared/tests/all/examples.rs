//! Each example, on its sample and against a naive reference.

use itertools::{iproduct, Itertools};
use shared::{run_on, Random};
use std::collections::HashMap;

examples! {
    boj1261: "../../examples/boj1261.rs",
    boj13913: "../../examples/boj13913.rs",
    boj1525: "../../examples/boj1525.rs",
    boj1753: "../../examples/boj1753.rs",
    boj2206: "../../examples/boj2206.rs",
    boj7576: "../../examples/boj7576.rs",
    boj7569: "../../examples/boj7569.rs",
    boj4179: "../../examples/boj4179.rs",
    boj16946: "../../examples/boj16946.rs",
    boj9019: "../../examples/boj9019.rs",
    boj11725: "../../examples/boj11725.rs",
    boj2252: "../../examples/boj2252.rs",
    boj1707: "../../examples/boj1707.rs",
    boj1325: "../../examples/boj1325.rs",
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

#[test]
fn stacked_tomatoes_ripen_day_by_day() {
    let mut random = Random::new(7569);
    for (m, n, h, _) in iproduct!(1..=3i32, 1..=3i32, 1..=3i32, 0..20) {
        let cells = iproduct!(0..h, 0..n, 0..m).collect_vec();
        let mut values = cells.iter().map(|_| [-1, 0, 0, 0, 1][random.int(0..5)]).collect_vec();
        let (input, mut days) = (format!("{m} {n} {h}\n{}", values.iter().join(" ")), 0);
        loop {
            let ripens = |&a: &usize| {
                values[a] == 0
                    && (0..cells.len()).any(|b| {
                        let (p, q) = (cells[a], cells[b]);
                        values[b] == 1
                            && (p.0 - q.0).abs() + (p.1 - q.1).abs() + (p.2 - q.2).abs() == 1
                    })
            };
            let today = (0..cells.len()).filter(ripens).collect_vec();
            if today.is_empty() {
                break;
            }
            today.into_iter().for_each(|cell| values[cell] = 1);
            days += 1;
        }
        assert_eq!(
            run_on(&input, boj7569::solve).unwrap(),
            or_minus_one(if values.contains(&0) { FAR } else { days }),
            "{input}"
        );
    }
}

#[test]
fn fire_spreads_minute_by_minute() {
    assert_eq!(run_on("4 4\n####\n#JF#\n#..#\n#..#", boj4179::solve).unwrap(), "3\n");
    let mut random = Random::new(4179);
    for (rows, columns, _) in iproduct!(1..=7usize, 1..=7usize, 0..30) {
        let mut maze =
            (0..rows * columns).map(|_| b"#####F.............."[random.int(0..20)]).collect_vec();
        maze[rows / 2 * columns + columns / 2] = b'J';
        let text = maze.chunks(columns).map(String::from_utf8_lossy).join("\n");
        let escaped = (1..50).find(|_| {
            let is_edge = |at: usize| {
                [0, rows - 1].contains(&(at / columns))
                    || [0, columns - 1].contains(&(at % columns))
            };
            let before = maze.clone();
            let beside = |a: usize, who| {
                before.iter().positions(|&value| value == who).any(|b| {
                    (a / columns).abs_diff(b / columns) + (a % columns).abs_diff(b % columns) == 1
                })
            };
            for (who, at) in iproduct!([b'J', b'F'], 0..before.len()) {
                if !b"#F".contains(&before[at]) && beside(at, who) {
                    maze[at] = who;
                }
            }
            before.iter().positions(|&value| value == b'J').any(is_edge)
        });
        let expected = escaped.map_or("IMPOSSIBLE\n".to_owned(), or_minus_one);
        assert_eq!(
            run_on(&format!("{rows} {columns}\n{text}"), boj4179::solve).unwrap(),
            expected,
            "{text}"
        );
    }
}

#[test]
fn rooms_behind_walls() {
    for map in Board::all(&[0, 0, 1]).take(300) {
        let opened = |wall: usize| {
            let distances = map.distances(&[wall], |cell| map.values[cell] * FAR);
            map.values[wall]
                * (distances.iter().filter(|&&distance| distance < FAR).count() % 10) as i64
        };
        let expected = Board { values: (0..map.values.len()).map(opened).collect(), ..map };
        let input = format!("{} {}\n{}", map.rows, map.columns, map.text(""));
        assert_eq!(run_on(&input, boj16946::solve).unwrap(), expected.text("") + "\n");
    }
}

#[test]
fn register_commands() {
    let apply = |x: u32, command: char| match (command, format!("{x:04}")) {
        ('D', _) => 2 * x % 10_000,
        ('S', _) => x.checked_sub(1).unwrap_or(9999),
        ('L', digits) => format!("{}{}", &digits[1..], &digits[..1]).parse().unwrap(),
        (_, digits) => format!("{}{}", &digits[3..], &digits[..3]).parse().unwrap(),
    };
    assert_eq!(run_on("2\n1000 1\n0 9999", boj9019::solve).unwrap(), "L\nS\n");
    let mut random = Random::new(9019);
    for _ in 0..10 {
        let (from, to) = (random.int(0..10_000), random.int(0..10_000));
        let commands = run_on(&format!("1\n{from} {to}"), boj9019::solve).unwrap();
        assert_eq!(commands.trim().chars().fold(from, apply), to);
        let mut sooner = vec![from];
        for _ in commands.trim().chars() {
            assert!(!sooner.contains(&to));
            sooner = iproduct!(sooner, "DSLR".chars())
                .map(|(x, command)| apply(x, command))
                .unique()
                .collect();
        }
    }
}

#[test]
fn parents_are_those_that_made_the_tree() {
    let mut random = Random::new(11725);
    for (n, _) in iproduct!(2..=12, 0..30) {
        let mut names = (1..=n).collect_vec();
        random.shuffle(&mut names[1..]);
        let mut edges = (1..n).map(|at| [names[at], names[random.int(0..at)]]).collect_vec();
        let expected = edges.iter().sorted().map(|[_, parent]| format!("{parent}\n")).join("");
        random.shuffle(&mut edges);
        edges.iter_mut().for_each(|edge| random.shuffle(edge));
        assert_eq!(
            run_on(&format!("{n}\n{}", edges.concat().iter().join(" ")), boj11725::solve).unwrap(),
            expected
        );
    }
}

/// The number of nodes, the edges, and both as input.
fn small_graphs() -> impl Iterator<Item = (usize, Vec<(usize, usize)>, String)> {
    let mut random = Random::new(4);
    iproduct!(1..=6, 0..9, 0..10).map(move |(n, m, _)| {
        let edges = random.graph(1..=n, m);
        let lines = edges.iter().map(|(a, b)| format!("{a} {b}")).join("\n");
        let input = format!("{n} {}\n{lines}", edges.len());
        (n, edges, input)
    })
}

#[test]
fn students_line_up() {
    for (n, pairs, input) in small_graphs() {
        let fits = |order: &Vec<usize>| {
            pairs
                .iter()
                .all(|(a, b)| order.iter().position(|x| x == a) < order.iter().position(|x| x == b))
        };
        let orders = (1..=n)
            .permutations(n)
            .filter(fits)
            .map(|order| order.iter().join(" ") + "\n")
            .collect_vec();
        assert!(
            run_on(&input, boj2252::solve)
                .map_or(orders.is_empty(), |order| orders.contains(&order)),
            "{input}"
        );
    }
}

#[test]
fn bipartite_graphs() {
    for (n, edges, input) in small_graphs() {
        let splits = (1..=n)
            .powerset()
            .any(|side| edges.iter().all(|(a, b)| side.contains(a) != side.contains(b)));
        assert_eq!(
            run_on(&format!("2\n{input}\n{input}"), boj1707::solve).unwrap(),
            if splits { "YES\n" } else { "NO\n" }.repeat(2)
        );
    }
}

#[test]
fn the_best_computers_to_hack() {
    for (n, trusts, input) in small_graphs() {
        let edges = trusts.iter().map(|&(a, b)| (b, a, 0)).collect_vec();
        let reach = |start| {
            relaxed(n + 1, &[start], &edges).iter().filter(|&&distance| distance == 0).count()
        };
        let most = (1..=n).map(reach).max().unwrap();
        assert_eq!(
            run_on(&input, boj1325::solve).unwrap(),
            (1..=n).filter(|&start| reach(start) == most).join(" ") + "\n"
        );
    }
}

//! `show`, whose pictures are read back.

use crate::common::{Ran, Sandbox};

fn solve(sandbox: &Sandbox, body: &str) {
    let main = format!(
        "#![allow(unused)] use shared::prelude::*;\nfn main() {{ shared::run(|input, output| {{\n{body};\nOk(()) }}) }}"
    );
    sandbox.problem("p", "time-limit-ms = 20000\n[dependencies]\nshared.workspace = true", &main);
}

fn show(sandbox: &Sandbox, body: &str, input: &str) -> Ran {
    solve(sandbox, body);
    sandbox.paste(&["show", "p"], input)
}

/// The rows of the grids in the terminal, without their numbers' padding.
fn rows(ran: &Ran) -> Vec<String> {
    let lines = ran.stdout.lines().filter(|line| line.starts_with(|c: char| c.is_ascii_digit()));
    lines.map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect()
}

/// A file that is valid XML.
struct Picture {
    caption: String,
    /// The texts in each node and on each edge, top down, with a space between them.
    labels: Vec<String>,
    /// The top of each of those, and its colour.
    boxes: Vec<(f64, String)>,
    red_lines: usize,
    heads: usize,
}

impl Picture {
    fn of(sandbox: &Sandbox, number: usize) -> Self {
        let svg = sandbox.read(&format!("target/show/p/{number}.svg"));
        let document = roxmltree::Document::parse(&svg).unwrap();
        let outer = document.root_element().children();
        let caption = outer.clone().filter(|it| it.has_tag_name("text")).filter_map(|it| it.text());
        let shapes = outer.clone().find(|it| it.has_tag_name("g")).unwrap().children();
        let (mut labels, mut boxes, mut corners) = (Vec::<String>::new(), Vec::new(), Vec::new());
        for shape in shapes.clone().filter(|it| it.is_element()) {
            let number = |key| shape.attribute(key).unwrap().parse::<f64>().unwrap();
            if shape.has_tag_name("rect") {
                labels.push(String::new());
                boxes.push((number("y"), shape.attribute("fill").unwrap().to_owned()));
                corners.push([number("x"), number("y"), number("width"), number("height")]);
            } else if let (true, Some(label)) = (shape.has_tag_name("text"), labels.last_mut()) {
                *label = format!("{label} {}", shape.text().unwrap_or_default()).trim().to_owned();
            }
        }
        for (at, a) in corners.iter().enumerate() {
            let meets = |b: &[f64; 4]| {
                [0, 1].iter().all(|&i| a[i] < b[i] + b[i + 2] && b[i] < a[i] + a[i + 2])
            };
            assert!(!corners[..at].iter().any(meets), "a label is covered");
        }
        let is_red = |it: &roxmltree::Node| {
            it.has_tag_name("path") && it.attribute("stroke") != Some("#888")
        };
        Self {
            caption: caption.collect::<Vec<_>>().join(" "),
            red_lines: shapes.clone().filter(is_red).count(),
            heads: shapes.filter(|it| it.has_tag_name("polygon")).count(),
            labels,
            boxes,
        }
    }

    fn sorted(&self) -> Vec<&str> {
        let mut labels: Vec<&str> = self.labels.iter().map(String::as_str).collect();
        labels.sort_unstable();
        labels
    }

    fn find(&self, name: &str) -> &(f64, String) {
        &self.boxes[self.labels.iter().position(|it| it.split(' ').next() == Some(name)).unwrap()]
    }
}

#[test]
#[ignore = "slow"]
fn a_grid_has_its_walls_distances_and_path_and_its_layers_side_by_side() {
    let sandbox = Sandbox::new();
    let map = r#"let map = input.byte_grid("the map", 3, 3, b".#")?;"#;
    let walk = "let walk = map.graph(FOUR, |&it| it == b'.');\nsearch(&walk, [(0, 0)]).distance_to((0, 2));";
    let groups = "search_all(&map.graph(FOUR, |&it| it == b'#')).components();";
    let costs = "search(&map.zero_one_graph(FOUR, |&it| Some(u8::from(it == b'#'))), [(1, 0)]).within(0).distances()";
    let ran =
        show(&sandbox, &format!("{map}\n{walk}\n{groups}\n{costs}"), ".#.\n.#.\n...\n").passes();
    let by_walking = ["0 S0 ## G6", "1 *1 ## *5", "2 *2 *3 *4"];
    let (of_walls, for_free) =
        (["0 # 1 #", "1 # 1 #", "2 # # #"], ["0 0 . 0", "1 S0 . 0", "2 0 0 0"]);
    assert_eq!(rows(&ran), [by_walking, of_walls, for_free].concat());
    ran.says("main.rs:5: search(&walk, [(0, 0)]).distance_to((0, 2));").says("RAN ");

    // One wall may be broken.
    let states = r#"let (map, broken) = (&input.byte_grid("the map", 1, 3, b".#")?, 0..=1);
        let moves = |(cell, broken): ((usize, usize), u8)| {
            map.around(cell, FOUR).map(move |(next, &it)| (next, broken + u8::from(it == b'#')))
        };
        search(&graph::unit((map.cells(), broken), moves), [((0, 0), 0)]).path_to(((0, 2), 1))"#;
    let ran = show(&sandbox, states, ".#.\n").passes().says("(r, c, 0)").says("(r, c, 1)");
    assert_eq!(rows(&ran), ["0 S0 # . 0 2 *1 G2"]);
    let mut coloured = sandbox.xtask_command(&["show", "p"]);
    Ran::of(coloured.env("CLICOLOR_FORCE", "1").env_remove("NO_COLOR"), ".#.\n").says("\x1b[48;5;");
}

#[test]
#[ignore = "slow"]
fn a_graph_has_its_names_weights_distances_and_answer() {
    let sandbox = Sandbox::new();
    let body = r#"let flights = [("a<b>", "&", 7), ("&", "\x1b[2J", 2), ("a<b>", "\x1b[2J", 10)];
        search(&graph::directed_weighted(Hashed::new(), flights), ["a<b>"]).distance_to("\x1b[2J"); // \u{202e}
        let roads = graph::undirected(1..=6, [(1, 2), (2, 3), (3, 1), (3, 4), (5, 6)]);
        search_all(&roads).bridges();
        search_all(&roads).label_components();
        search_all(&roads).cycle();
        search(&graph::undirected(1..=4, [(1, 2), (2, 3), (2, 4)]), [3]).one_tree();
        graph::spanning_forest(1..=3, [(1, 2, 5), (2, 3, 6), (1, 3, 9)])?;
        search_all(&graph::directed(1..=4, [(1, 3), (1, 4), (2, 3)])).largest_matching();
        search(&graph::signed(0..3, |x| [(x + 1, -5)]), [0]).signed_distances()?;
        search(&graph::unit(Hashed::new(), |(x, _): (i32, [u8; 2])| [(x - 1, [1, 2])]), [(0, [0, 0])]).within(1).order()"#;
    let ran = show(&sandbox, body, "\n").passes().says("1.svg");
    assert!(!ran.stdout.contains('\x1b'));
    let picture = |number| Picture::of(&sandbox, number);

    let flights = picture(1);
    assert_eq!(flights.sorted(), ["& 7", "10", "2", "7", "\\u{1b}[2J goal 9", "a<b> start 0"]);
    // A line with a weight is drawn in two halves.
    assert_eq!((flights.red_lines, flights.heads), (4, 3));
    assert!(flights.caption.contains("main.rs:4: search(&graph::directed_weighted("));
    assert_eq!((picture(2).red_lines, picture(2).heads), (2, 0));
    let (groups, colour) = (picture(3), |it: &Picture, name| it.find(name).1.clone());
    assert!(
        colour(&groups, "1") == colour(&groups, "4")
            && colour(&groups, "4") != colour(&groups, "5")
    );
    assert_eq!(picture(4).red_lines, 3);
    let heights = ["3", "2", "1", "4"].map(|name| picture(5).find(name).0);
    assert!(heights[0] < heights[1] && heights[1] < heights[2] && heights[2] == heights[3]);
    assert_eq!((picture(6).red_lines, picture(7).red_lines), (4, 2));
    assert_eq!(picture(8).sorted(), ["-5", "-5", "0 start 0", "1 -5", "2 -10"]);
    assert_eq!(picture(9).sorted(), ["(-1, [1, 2]) 1", "(0, [0, 0]) start 0"]);

    for (derive, names) in [("Debug,", ["Off 1", "On start 0"]), ("", ["#0 start 0", "#1 1"])] {
        let lamp =
            format!("#[derive({derive} Clone, PartialEq, Eq, Hash)] enum Lamp {{ On, Off }}");
        let search = "search(&graph::unit(Hashed::new(), |_| [Lamp::Off]), [Lamp::On]).order()";
        show(&sandbox, &format!("{lamp} {search}"), "\n").passes();
        assert_eq!(picture(1).sorted(), names);
    }
}

#[test]
#[ignore = "slow"]
fn no_closure_is_called_for_a_picture() {
    let sandbox = Sandbox::new();
    let body = r#"use std::sync::atomic::{AtomicU32, Ordering::SeqCst};
        let (calls, map) = (AtomicU32::new(0), Grid::new(40, 40, 1));
        let count = || calls.fetch_add(1, SeqCst);
        let open = map.graph(FOUR, |_| count() < u32::MAX);
        for goal in [(0, 1), (0, 2)] { search(&open, [(0, 0)]).path_to(goal); }
        search(&map.weighted_graph(FOUR, |&it| Some(it + count() * 0)), [(0, 0)]).distance_to((2, 2));
        search(&graph::unit(0..9, |x| [x + 1 + count() * 0]), [0]).nearest(|&x| count() > 0 && x == 5);
        output.println(("calls", count()))?"#;
    let shown = show(&sandbox, body, "\n").passes();
    let plain = Ran::of(&mut sandbox.command("cargo", &["run", "-q", "-p", "p"]), "").passes();
    shown.says(&plain.stdout);
}

#[test]
#[ignore = "slow"]
fn what_is_left_out_is_said_and_a_panic_keeps_what_came_before() {
    let sandbox = Sandbox::new();
    let body = r#"let line = graph::unit(0..5000, |x| [x + 1]);
        for goal in 3000..5000 { search(&line, [if goal < 3003 { 0 } else { goal }]).distance_to(goal); }
        search(&Grid::new(200, 200, 0).graph(FOUR, |_| true), [(0, 0)]).path_to((199, 199));
        search(&graph::unit(0..9, |x| [if x < 2 { x + 1 } else { panic!("on purpose") }]), [0]).distances()"#;
    let ran = show(&sandbox, body, "\n").fails().says("1997 more searches at").says("on purpose");
    ran.says("of the 200 by 200 cells is left out").says("S0").says("G398").says("RE ");
    let long = Picture::of(&sandbox, 1);
    assert!(long.labels.len() <= 30 && long.caption.contains("left out"));
    assert!(["0 start 0", "3000 goal 3000"].iter().all(|it| long.sorted().contains(it)));
    assert_eq!(Picture::of(&sandbox, 4).sorted(), ["0 start 0", "1 1", "2 2"]);

    let beyond = r#"let cube = input.byte_grid3("a cube", 1, 1, 2, b".")?;
        search(&graph::unit(cube.cells(), |cell| [cell]), [(0, 0, 0)]).distance_to((1, 0, 0))"#;
    show(&sandbox, beyond, "..\n").fails().says("S0").says("(1, 0, 0) is outside the space");
}

#[test]
#[ignore = "slow"]
fn with_no_search_it_draws_what_was_read_and_gives_the_verdict() {
    let sandbox = Sandbox::new();
    let body = r#"input.grid(2, 2, |input| input.int("a height", 0..=99))?;
        input.byte_grid("the map", 1, 3, b"ab")?;
        output.println(input.weighted_edges("a road", 2, 1..=9, 1..=99)?.len())?"#;
    solve(&sandbox, body);
    sandbox.case("p/1", "\u{feff}1 22\r\n3 4\r\naba\r\n1 2 50\r\n2 9 60\r\n", "3");
    let ran = sandbox.xtask(&["show", "p", "1"]).fails().says("made no search").says("WA ");
    assert_eq!(rows(&ran), ["0 1 22", "1 3 4", "0 a b a"]);
    assert_eq!(Picture::of(&sandbox, 1).sorted(), ["1", "2", "50", "60", "9"]);

    sandbox.problem("p", "", "fn main() { println!(\"3\") }");
    sandbox.xtask(&["show", "p"]).passes().says("read no grid or graph").says("AC ");
    assert!(!sandbox.path("target/show/p/1.svg").exists());
}

//! What is compared with what. The first entry of each work is this project's.

use crate::inputs;
use crate::programs::Builder;
use crate::race::Entry;
use anyhow::Result;
use std::fs;
use std::path::PathBuf;

const FAMILY: [&str; 20] = [
    "open grid",
    "maze",
    "islands",
    "islands by components()",
    "fewest walls",
    "fewest walls by graph::zero_one",
    "breaking walls",
    "nearby",
    "register",
    "weighted",
    "all pairs",
    "puzzle",
    "strong components",
    "spanning forest",
    "ancestors",
    "disjoint sets",
    "bridges",
    "path queries",
    "successors",
    "matching",
];

pub struct Work {
    pub name: String,
    pub entries: Vec<Entry>,
    pub rounds: usize,
}

pub struct Planner {
    pub builder: Builder,
    /// Each size is divided by this.
    pub shrink: usize,
}

impl Planner {
    fn input(&self, name: &str, text: String) -> Result<PathBuf> {
        let path = self.builder.folder.join(format!("{name}.in"));
        fs::write(&path, text)?;
        Ok(path)
    }

    pub fn strike(&self) -> Result<Vec<Work>> {
        let ours = self.builder.submission("strike-unit-return")?;
        let peers = [self.builder.cpp("strike_tuned", 1)?, self.builder.cpp("strike_tuned", 10)?];
        let n = 100_000 / self.shrink;
        let mut works = Vec::new();
        let usual = inputs::SHAPES.map(|shape| (shape.to_owned(), shape, n, &peers[0], 41));
        for (name, shape, n, peer, rounds) in
            usual.into_iter().chain([("random ×10".into(), "random", 10 * n, &peers[1], 11)])
        {
            let input = self.input(&name, inputs::regions(shape, n))?;
            let mut entries = vec![Entry::new("submission", &ours, Some(&input))];
            entries.extend(peer.iter().map(|peer| Entry::new("tuned C++", peer, Some(&input))));
            works.push(Work { name: format!("strike-unit-return, {name}"), entries, rounds });
        }

        let text = inputs::regions("random", n);
        let spacings = [
            ("usual", text.clone()),
            ("no spaces", text.replace(' ', "")),
            ("a road a line", text.replace("], [", "],\n  [")),
        ];
        let entries = spacings
            .into_iter()
            .map(|(name, text)| Ok(Entry::new(name, &ours, Some(&self.input(name, text)?))));
        works.push(Work {
            name: "strike-unit-return, spacings".into(),
            entries: entries.collect::<Result<_>>()?,
            rounds: 41,
        });
        Ok(works)
    }

    pub fn boj(&self) -> Result<Vec<Work>> {
        let less = Some(self.input("5 17", "5 17\n".into())?);
        let mut works = Vec::new();
        for problem in ["boj12851", "boj13549"] {
            let ours = Some(("submission", self.builder.submission(problem)?));
            let peer =
                self.builder.cpp(&format!("{problem}_tuned"), 1)?.map(|peer| ("tuned C++", peer));
            for pair in ["0 100000", "15964 89498"] {
                let input = self.input(pair, format!("{pair}\n"))?;
                let entry = |(name, program): &(&str, PathBuf)| Entry {
                    less: less.clone(),
                    ..Entry::new(name, program, Some(&input))
                };
                let entries = ours.iter().chain(&peer).map(entry).collect();
                works.push(Work {
                    name: format!("{problem}, `{pair}` less `5 17`"),
                    entries,
                    rounds: 401,
                });
            }
        }
        Ok(works)
    }

    pub fn family(&self) -> Result<Vec<Work>> {
        let program = self.builder.sibling("family")?;
        let work = |name: &str| {
            let entry = |(title, side): (&str, &str)| Entry {
                arguments: vec![name.into(), side.into(), self.shrink.to_string()],
                ..Entry::new(title, &program, None)
            };
            let entries = [("shared", "shared"), ("by hand", "hand")].map(entry).into();
            Work { name: name.into(), entries, rounds: 21 }
        };
        Ok(FAMILY.map(work).into())
    }

    pub fn library(&self) -> Result<Vec<Work>> {
        let program = self.builder.sibling("contender")?;
        let entries = |work: &str, size: usize, peers: &[&str]| -> Vec<Entry> {
            let entry = |name: &&str| Entry {
                arguments: vec![format!("{work}-{name}"), (size / self.shrink).to_string()],
                ..Entry::new(name, &program, None)
            };
            ["shared"].iter().chain(peers).map(entry).collect()
        };
        let input = Some(self.input("integers", inputs::integers(5_000_000 / self.shrink))?);
        let readers = entries("read", 5_000_000, &["proconio", "std"]).into_iter();
        let readers: Vec<Entry> =
            readers.map(|entry| Entry { input: input.clone(), ..entry }).collect();
        let works = [
            ("reading 5,000,000 integers, file", readers.clone(), 15),
            (
                "reading 5,000,000 integers, pipe",
                readers.into_iter().map(Entry::piped).collect(),
                15,
            ),
            ("writing 5,000,000 integers, file", entries("write", 5_000_000, &["std"]), 15),
            ("graph of 500,000 edges, all distances", entries("graph", 500_000, &["petgraph"]), 21),
            ("dense search, 0 to 100000", entries("dense", 100_000, &["pathfinding"]), 101),
            ("hashed search, whole 3×3 puzzle", entries("hashed", 0, &["pathfinding"]), 21),
            ("BFS of 2,000,000 nodes among 10^9", entries("sparse", 2_000_000, &["Hashed"]), 11),
            ("Dijkstra on as many", entries("sparse Dijkstra", 2_000_000, &["Hashed"]), 11),
        ];
        Ok(works
            .into_iter()
            .map(|(name, entries, rounds)| Work { name: name.into(), entries, rounds })
            .collect())
    }
}

//! The files of the workspace: the sources that head the pictures, and the pictures that are saved.

use crate::graph;
use crate::scene::Scene;
use crate::text::printable;
use anstream::println;
use anyhow::{Context, Result};
use std::fs;
use std::path::Path;
use tracer::trace::Line;

/// How many lines of a statement head its picture.
const MOST_LINES: usize = 4;

pub struct Files<'a> {
    root: &'a Path,
    folder: &'a Path,
    saved: usize,
}

impl<'a> Files<'a> {
    /// Removes the pictures of an earlier run from `folder`.
    pub fn new(root: &'a Path, folder: &'a Path) -> Self {
        fs::remove_dir_all(folder).ok();
        Self { root, folder, saved: 0 }
    }

    pub fn save(&mut self, scene: &Scene, heading: &str) -> Result<()> {
        self.saved += 1;
        let (path, picture) =
            (self.folder.join(format!("{}.svg", self.saved)), graph::draw(scene, heading));
        let written = fs::create_dir_all(self.folder).and_then(|()| fs::write(&path, picture.svg));
        written.with_context(|| format!("cannot write {}", path.display()))?;
        println!("{}: {}\n", self.shown(&path), picture.summary);
        Ok(())
    }

    /// The place, and the statement that starts there.
    pub fn heading(&self, (file, line): &Line) -> String {
        let source = fs::read_to_string(self.root.join(file)).unwrap_or_default();
        let mut statement = String::new();
        for part in source.lines().skip(*line as usize - 1).take(MOST_LINES).map(str::trim) {
            if !statement.is_empty() && (statement.ends_with([';', '{']) || !part.starts_with('.'))
            {
                break;
            }
            statement += part;
        }
        format!("{}:{line}: {:.160}", self.shown(file.as_ref()), printable(&statement))
    }

    pub fn shown(&self, path: &Path) -> String {
        printable(&path.strip_prefix(self.root).unwrap_or(path).to_string_lossy())
    }
}

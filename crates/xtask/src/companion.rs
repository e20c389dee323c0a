//! A problem as the Competitive Companion browser extension sends it, and storing it.

use crate::scaffold::{self, one_line, Settings};
use crate::store::{as_file, Store};
use crate::{links, report};
use anstream::println;
use anyhow::Result;
use judge::problem::{MAX_MEMORY_MB, MAX_TIME_MS};
use judge::workspace::Workspace;
use serde::Deserialize;
use std::path::Path;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Task {
    name: String,
    url: String,
    time_limit: Option<f64>,
    memory_limit: Option<f64>,
    tests: Vec<Sample>,
    interactive: Option<bool>,
    input: Option<Channel>,
    output: Option<Channel>,
}

#[derive(Deserialize)]
struct Sample {
    input: String,
    output: String,
}

#[derive(Deserialize)]
struct Channel {
    r#type: String,
}

impl Task {
    /// Creates the problem unless it exists, and adds the samples that it lacks.
    pub fn store(&self, root: &Path) -> Result<()> {
        let mut workspace = Workspace::around(root)?;
        let (name, exists) = self.crate_name(&workspace);
        if !exists {
            scaffold::create(&workspace, &name, self.settings())?;
            workspace = Workspace::around(root)?;
        }
        let state =
            if exists { "exists".to_owned() } else { format!("created crates/{name}/src/main.rs") };
        println!("{name}: {}: {state}", one_line(&self.name));
        let mut store = Store::open(&workspace.problem(&name)?)?;
        for sample in &self.tests {
            println!(
                "  {}",
                store.add("sample", &as_file(&sample.input), &as_file(&sample.output))?
            );
        }

        let in_file = |channel: &Channel| !channel.r#type.starts_with("std");
        let unsupported = [
            (self.interactive == Some(true), "is interactive"),
            (
                self.input.iter().chain(&self.output).any(in_file),
                "uses files for its input or output",
            ),
        ];
        for (_, what) in unsupported.iter().filter(|(applies, _)| *applies) {
            report::warn(&format!(
                "{name} {what}, which the judge does not support; bundle it with --force"
            ));
        }
        Ok(())
    }

    /// The name, and whether the problem exists. One with this link counts under any name.
    fn crate_name(&self, workspace: &Workspace) -> (String, bool) {
        let link_of = |name: &str| {
            workspace
                .problem_packages()
                .find(|package| package.name == name)
                .map(|package| package.metadata["problem"]["link"].as_str())
        };
        let same = |name: &&str| {
            !self.url.is_empty()
                && link_of(name).flatten().is_some_and(|link| links::same_problem(link, &self.url))
        };
        let mut name = links::name_of(&self.url);
        let problems = workspace.problem_packages().map(|package| package.name.as_str());
        if let Some(found) = [name.as_str()].into_iter().chain(problems).find(same) {
            return (found.to_owned(), true);
        }
        if link_of(&name) == Some(None) && links::known_name(&self.url).is_some() {
            return (name, true);
        }
        let (stem, mut number) = (name.clone(), 1);
        while link_of(&name).is_some() {
            number += 1;
            name = format!("{stem}-{number}");
        }
        (name, false)
    }

    fn settings(&self) -> Settings {
        let mut settings: Settings =
            vec![("title", (&self.name).into()), ("link", (&self.url).into())];
        let limits = [
            ("time-limit-ms", self.time_limit, MAX_TIME_MS),
            ("memory-limit-mb", self.memory_limit, MAX_MEMORY_MB),
        ];
        for (key, limit, max) in limits {
            match limit.filter(|limit| (1.0..=max as f64).contains(limit)) {
                Some(limit) => settings.push((key, (limit.round() as i64).into())),
                None => report::warn(&format!("no usable {key} was sent, so it has its default")),
            }
        }
        settings
    }
}

//! Problems as the Competitive Companion browser extension sends them, and storing them.

use super::links;
use super::scaffold::{self, one_line, Settings, Template};
use super::store::{as_file, Store};
use anyhow::Result;
use judge::workspace::{Workspace, MAX_MEMORY_MB, MAX_TIME_MS};
use serde::Deserialize;
use std::collections::HashMap;
use std::path::PathBuf;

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
    batch: Option<Batch>,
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

/// The tasks of one click.
#[derive(Deserialize)]
struct Batch {
    id: String,
    size: u64,
}

/// What to tell the user about a task that was stored.
#[derive(Default)]
pub struct Receipt {
    pub lines: Vec<String>,
    pub warnings: Vec<String>,
}

/// Stores tasks in the workspace at a root.
pub struct Inbox {
    root: PathBuf,
    /// For each batch, the problem that each title went to.
    batches: HashMap<String, Vec<(String, String)>>,
}

impl Inbox {
    pub fn new(root: PathBuf) -> Self {
        Self { root, batches: HashMap::new() }
    }

    /// Creates the problem unless it exists, and adds the samples that it lacks.
    pub fn store(&mut self, task: &Task) -> Result<Receipt> {
        let (mut workspace, mut receipt) = (Workspace::around(&self.root)?, Receipt::default());
        let batch = task.batch.as_ref().filter(|batch| batch.size > 1);
        let mut alone = Vec::new();
        let siblings =
            batch.map_or(&mut alone, |batch| self.batches.entry(batch.id.clone()).or_default());
        let link = links::task_link(&task.url, &task.name);
        let template =
            if task.interactive == Some(true) { Template::Interactive } else { Template::Streams };
        let (name, state) = match task.existing(&workspace, &link, siblings) {
            Some(name) => (name, "exists".to_owned()),
            None => {
                let name = free_name(&workspace, links::name_of(&link));
                scaffold::create(&workspace, &name, template, task.settings(&link, &mut receipt))?;
                workspace = Workspace::around(&self.root)?;
                (name.clone(), format!("created crates/{name}/src/main.rs"))
            }
        };
        siblings.push((task.name.clone(), name.clone()));
        receipt.lines.push(format!("{name}: {}: {state}", one_line(&task.name)));
        if template == Template::Interactive {
            // Its samples show a dialogue, and not what the interactor reads.
            receipt.lines.push(format!(
                "  it is interactive: write crates/{name}/examples/{name}-interactor.rs, and put what that reads into testdata/{name}/1.in"
            ));
            return Ok(receipt);
        }
        let mut store = Store::open(&workspace.problem(&name)?)?;
        for sample in &task.tests {
            let stored = store.add("sample", &as_file(&sample.input), &as_file(&sample.output))?;
            receipt.lines.push(format!("  {stored}"));
        }

        let in_file = |channel: &Channel| !channel.r#type.starts_with("std");
        if task.input.iter().chain(&task.output).any(in_file) {
            receipt.warnings.push(format!("{name} uses files for its input or output, which the judge does not support; bundle it with --force"));
        }
        Ok(receipt)
    }
}

impl Task {
    /// The problem that this task is, under any name. `siblings` are the earlier ones of its batch.
    fn existing(
        &self,
        workspace: &Workspace,
        link: &str,
        siblings: &[(String, String)],
    ) -> Option<String> {
        let known = links::known_name(link);
        let is_taken =
            |name: &str| siblings.iter().any(|(title, other)| other == name && *title != self.name);
        let likenesses = workspace.problem_packages().filter_map(|package| {
            let (name, settings) = (package.name.as_str(), &package.metadata["problem"]);
            let likeness = match (&known, settings["link"].as_str()) {
                (Some(known), None) => (name == known).then_some(Likeness::Link),
                (Some(_), Some(other)) => {
                    (links::known_name(other) == known).then_some(Likeness::Link)
                }
                (None, Some(other)) if !is_taken(name) && links::same_page(link, other) => self
                    .likeness(
                        workspace,
                        name,
                        settings["title"].as_str(),
                        links::same_fragment(link, other),
                    ),
                (None, _) => None,
            };
            Some((likeness?, known.as_deref() != Some(name), name))
        });
        likenesses.min().map(|(.., name)| name.to_owned())
    }

    /// How this task resembles a problem from the same page, which may hold many.
    fn likeness(
        &self,
        workspace: &Workspace,
        name: &str,
        title: Option<&str>,
        same_fragment: bool,
    ) -> Option<Likeness> {
        let store = Store::open(&workspace.problem(name).ok()?).ok()?;
        let shares_sample = (self.tests.iter())
            .any(|sample| store.holds(&as_file(&sample.input), &as_file(&sample.output)));
        let labels = title.and_then(links::label).zip(links::label(&self.name));
        let is_alone = self.batch.as_ref().is_none_or(|batch| batch.size <= 1);
        match title == Some(&self.name) {
            true if same_fragment || shares_sample => Some(Likeness::Title),
            _ if !same_fragment || labels.as_ref().is_some_and(|(old, new)| old != new) => None,
            _ if shares_sample || labels.is_some() => Some(Likeness::Translation),
            _ => (is_alone && (self.tests.is_empty() || store.is_empty() || title.is_none()))
                .then_some(Likeness::Link),
        }
    }

    fn settings(&self, link: &str, receipt: &mut Receipt) -> Settings {
        let mut settings: Settings = vec![("title", (&self.name).into()), ("link", link.into())];
        let limits = [
            ("time-limit-ms", self.time_limit, MAX_TIME_MS),
            ("memory-limit-mb", self.memory_limit, MAX_MEMORY_MB),
        ];
        for (key, limit, max) in limits {
            match limit.filter(|limit| (1.0..=max as f64).contains(limit)) {
                Some(limit) => settings.push((key, (limit.round() as i64).into())),
                None => receipt
                    .warnings
                    .push(format!("no usable {key} was sent, so it has its default")),
            }
        }
        settings
    }
}

/// Why a task is taken for a problem, from the best reason to the weakest.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    Title,
    /// The title differs, but a sample or the label in the contest is the same.
    Translation,
    /// The link is the same, and nothing speaks against it.
    Link,
}

fn free_name(workspace: &Workspace, stem: String) -> String {
    let (mut name, mut number) = (stem.clone(), 1);
    while workspace.problem_packages().any(|package| package.name == name) {
        number += 1;
        name = format!("{stem}-{number}");
    }
    name
}

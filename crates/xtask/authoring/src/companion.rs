//! Problems as the Competitive Companion browser extension sends them, and storing them.

use super::scaffold::{self, one_line, Settings, Template};
use super::store::{as_file, Store};
use super::{links, templates};
use anyhow::Result;
use judge::workspace::{is_file_name, Problem, Workspace};
use judge::workspace::{INPUT_FILE, MEMORY_LIMIT, OUTPUT_FILE, TIME_LIMIT};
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
#[serde(rename_all = "camelCase")]
struct Channel {
    r#type: String,
    file_name: Option<String>,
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
            Some(name) => {
                let set = task.fill_in_limits(&workspace.problem(&name)?)?;
                (name, format!("exists{set}"))
            }
            None => {
                let name = free_name(&workspace, links::name_of(&link));
                scaffold::create(&workspace, &name, template, task.settings(&link, &mut receipt))?;
                receipt.warnings.extend(templates::misnamed(&workspace));
                workspace = Workspace::around(&self.root)?;
                (name.clone(), format!("created crates/{name}/src/main.rs"))
            }
        };
        siblings.push((task.name.clone(), name.clone()));
        receipt.lines.push(format!("{name}: {}: {state}", one_line(&task.name)));
        if template == Template::Interactive {
            // Its samples show a dialogue, and not what the interactor reads.
            receipt.lines.push(format!(
                "  it is interactive: write crates/{name}/examples/{name}-interactor.rs, and store what that reads with `just add {name}`"
            ));
            return Ok(receipt);
        }
        let mut store = Store::open(&workspace.problem(&name)?)?;
        for sample in &task.tests {
            let stored =
                store.add("sample", &as_file(&sample.input), Some(&as_file(&sample.output)))?;
            receipt.lines.push(format!("  {stored}"));
        }

        let channels = task.input.iter().chain(&task.output);
        if channels.filter(|it| !it.r#type.starts_with("std")).count() > task.files().len() {
            receipt.warnings.push(format!(
                "{name} uses a file whose name was not sent; set `{INPUT_FILE}` or `{OUTPUT_FILE}`"
            ));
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

    /// The key of each limit, its default, and the task's own if that is usable.
    fn limits(&self) -> [(&'static str, u64, Option<i64>); 2] {
        let sent = [(TIME_LIMIT, self.time_limit), (MEMORY_LIMIT, self.memory_limit)];
        sent.map(|((key, default, most), limit)| {
            let limit = limit.filter(|limit| (1.0..=most as f64).contains(limit));
            (key, default, limit.map(|limit| limit.round() as i64))
        })
    }

    /// The settings for the files that it has in place of the streams.
    fn files(&self) -> Settings {
        let named = |(key, channel): (_, &Option<Channel>)| {
            let channel = channel.as_ref().filter(|it| it.r#type == "file")?;
            Some((key, channel.file_name.as_deref().filter(|it| is_file_name(it))?.into()))
        };
        let channels = [(INPUT_FILE, &self.input), (OUTPUT_FILE, &self.output)].into_iter();
        channels.filter_map(named).filter(|_| self.interactive != Some(true)).collect()
    }

    fn settings(&self, link: &str, receipt: &mut Receipt) -> Settings {
        let mut settings: Settings = vec![("title", (&self.name).into()), ("link", link.into())];
        for (key, _, limit) in self.limits() {
            settings.extend(limit.map(|limit| (key, limit.into())));
            let warning = format!("no usable {key} was sent, so it has its default");
            receipt.warnings.extend(limit.is_none().then_some(warning));
        }
        settings.extend(self.files());
        settings
    }

    /// Replaces the limits and files that are still the defaults, and says which. Others are the user's choice.
    fn fill_in_limits(&self, problem: &Problem) -> Result<String> {
        let mut said = String::new();
        for (key, default, limit) in self.limits() {
            let present = problem.package.metadata["problem"][key].as_u64().unwrap_or(default);
            if let Some(limit) = limit.filter(|&it| present == default && it as u64 != default) {
                scaffold::configure(problem, vec![(key, limit.into())])?;
                said += &format!("; set {key} = {limit}");
            }
        }
        for (key, name) in self.files() {
            if problem.package.metadata["problem"][key].is_null() && !problem.is_interactive() {
                said += &format!("; set {key} = {name}");
                scaffold::configure(problem, vec![(key, name)])?;
            }
        }
        Ok(said)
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

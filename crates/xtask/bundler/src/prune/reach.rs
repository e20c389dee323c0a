//! Finds all that the solution can reach.

use super::conditions::{Conditions, Use, Uses};
use super::refusal;
use crate::load::SOLUTION;
use crate::resolve::{Found, Space, Step, SPACES};
use crate::resolve::{Kind, NodeId, Program};
use crate::syntax::mentions::{self, Mention, Path, VARIABLE};
use crate::syntax::tokens::{trees, words};
use crate::syntax::{is_standard_macro, CrateId};
use anyhow::Result;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::rc::Rc;

#[derive(Default)]
pub struct Kept {
    /// For each node.
    pub nodes: Vec<bool>,
    /// The crates and macros that modules name without an import.
    pub implicit: BTreeSet<Step>,
    /// For each macro, the crates in which it is expanded.
    pub callers: BTreeMap<NodeId, BTreeSet<CrateId>>,
}

/// Keeps the solution, then all that kept code mentions, and all whose conditions come to hold.
/// It stops at the first node that no single file can hold.
pub fn reach(program: &Program, doubted: &BTreeSet<NodeId>, is_cautious: bool) -> Result<Kept> {
    let mut pruner = Pruner {
        program,
        conditions: Conditions::new(program, is_cautious),
        kept: Kept { nodes: vec![false; program.nodes.len()], ..Kept::default() },
        unread: Vec::new(),
        due: Vec::new(),
        watchers: vec![Vec::new(); program.nodes.len()],
        members: HashMap::new(),
        uses: Uses::new(),
        seen: BTreeSet::new(),
        calls: BTreeMap::new(),
        unread_calls: BTreeMap::new(),
        rules: HashMap::new(),
        traits: BTreeMap::new(),
    };
    for (id, node) in program.nodes.iter().enumerate() {
        pruner
            .conditions
            .triggers(id)
            .into_iter()
            .for_each(|trigger| pruner.watchers[trigger].push(id));
        if matches!(node.kind, Kind::Member(_)) {
            pruner.members.entry(&node.name).or_default().push(id);
        }
    }
    program.ids().filter(|&id| program.nodes[id].krate == SOLUTION).for_each(|id| pruner.keep(id));
    loop {
        if let Some(id) = pruner.unread.pop() {
            refusal::check(program, &pruner.kept.nodes, id)?;
            pruner.read(id);
        } else if let Some(((site, definition), words)) = pruner.unread_calls.pop_first() {
            pruner.read_call(&site, definition, &words);
        } else if let Some(id) = pruner.due.pop() {
            let Pruner { conditions, kept, uses, .. } = &mut pruner;
            if !kept.nodes[id] && !doubted.contains(&id) && conditions.holds(id, &kept.nodes, uses)
            {
                pruner.keep(id);
            }
        } else {
            return Ok(pruner.kept);
        }
    }
}

/// The words that a macro's variables may stand for.
type Words = BTreeSet<String>;

/// Where a mention stands. The body of a macro is read at the site of each call.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Site {
    module: NodeId,
    /// The modules that the blocks here import with a glob.
    globs: Vec<Path>,
}

type Providers<'a> = HashMap<&'a str, Vec<Rc<[Step]>>>;

struct Pruner<'a> {
    program: &'a Program<'a>,
    conditions: Conditions<'a>,
    kept: Kept,
    /// Kept nodes whose code is yet to be read.
    unread: Vec<NodeId>,
    /// Nodes whose conditions may have come to hold.
    due: Vec<NodeId>,
    /// For each node, those that become due when it is kept.
    watchers: Vec<Vec<NodeId>>,
    /// The members of each name, which become due when that is used.
    members: HashMap<&'a str, Vec<NodeId>>,
    uses: Uses,
    seen: BTreeSet<(Site, Mention)>,
    /// All the words that each macro was called with at each site.
    calls: BTreeMap<(Site, NodeId), Words>,
    /// Calls whose bodies are yet to be read, with the words that are new.
    unread_calls: BTreeMap<(Site, NodeId), Words>,
    /// What the body of each macro mentions.
    rules: HashMap<NodeId, Rc<mentions::Scan>>,
    /// For each module, the imports of the bundle's traits there, by the names of their members.
    traits: BTreeMap<NodeId, Providers<'a>>,
}

impl<'a> Pruner<'a> {
    fn keep(&mut self, id: NodeId) {
        if !std::mem::replace(&mut self.kept.nodes[id], true) {
            self.unread.push(id);
            self.due.append(&mut self.watchers[id]);
        }
    }

    fn keep_steps(&mut self, steps: &[Step]) {
        for step in steps {
            match step {
                Step::Node(id) => self.keep(*id),
                implicit => _ = self.kept.implicit.insert(implicit.clone()),
            }
        }
    }

    fn read(&mut self, id: NodeId) {
        let program = self.program;
        let node = &program.nodes[id];
        let hoisted = matches!(node.kind, Kind::Macro { exported: true, .. })
            && node.range.is_some()
            && !program.is_contested(id);
        self.keep(node.parent.filter(|_| !hoisted).unwrap_or(program.roots[node.krate].module));
        let by_macro = node.range.is_none() && node.parent.is_some();
        if by_macro || matches!(node.kind, Kind::Call { .. }) {
            // A call is kept or dropped whole, so all that it defines must compile.
            node.children.iter().for_each(|&child| self.keep(child));
        }
        match &node.kind {
            // Any other import is kept for one of its meanings, which comes with it.
            Kind::Import(_)
                if node.krate == SOLUTION
                    || node.parent.is_some_and(|p| program.nodes[p].range.is_none()) =>
            {
                self.import(SPACES.iter().flat_map(|&space| program.meanings(id, space)).collect());
            }
            Kind::ExternCrate(_) => self.import(program.meanings(id, Space::Type)),
            Kind::Call { path, expanded: true, .. } => {
                let found = program.resolve(node.module, path, Space::Macro);
                for found in found {
                    self.keep_steps(&found.steps);
                    found.node.into_iter().for_each(|node| {
                        _ = self
                            .kept
                            .callers
                            .entry(node)
                            .or_default()
                            .insert(self.program.nodes[id].krate)
                    });
                }
            }
            Kind::Import(_) | Kind::Use(_) | Kind::Macro { .. } => {}
            _ => {
                self.conditions
                    .declarations(id)
                    .collect::<Vec<_>>()
                    .into_iter()
                    .for_each(|id| self.keep(id));
                let scan = mentions::scan(&node.tokens, node.krate);
                let site = Site { module: node.module, globs: scan.globs };
                // The variables of a macro that it defines may stand for any of its words.
                let has_variables = scan.mentions.iter().any(Mention::has_variable);
                let words = if has_variables { words(&node.tokens) } else { Words::new() };
                scan.mentions
                    .iter()
                    .for_each(|mention| self.instances(&site, mention, &words, &words));
            }
        }
    }

    /// Keeps what an import needs in order to compile. A trait's derive macro is not needed.
    fn import(&mut self, found: Vec<Found>) {
        let is_proc_macro = |found: &Found| {
            found.node.is_some_and(|node| matches!(self.program.nodes[node].kind, Kind::ProcMacro))
        };
        let (procedural, others): (Vec<_>, Vec<_>) = found.into_iter().partition(is_proc_macro);
        for found in if others.is_empty() { procedural } else { others } {
            self.keep_steps(&found.steps);
        }
    }

    fn mention(&mut self, site: &Site, mention: Mention) {
        if !self.seen.insert((site.clone(), mention.clone())) {
            return;
        }
        let program = self.program;
        match mention {
            Mention::Item(path) => self.item(site, &path),
            Mention::Import(path) => {
                self.import(
                    SPACES
                        .iter()
                        .flat_map(|&space| program.resolve(site.module, &path, space))
                        .collect(),
                );
            }
            Mention::Macro(path, words) => self.call(site, &path, &words),
            Mention::Method(name) => self.member(site, &name, Use::Method),
            Mention::Member(name) => self.member(site, &name, Use::OfAny),
            Mention::Declared(name) => self.member(site, &name, Use::OfForeign),
        }
    }

    fn item(&mut self, site: &Site, path: &[String]) {
        let program = self.program;
        let mut owners = Vec::new();
        for found in
            [Space::Type, Space::Value].iter().flat_map(|&s| program.resolve(site.module, path, s))
        {
            match found.node.map(|node| (node, &program.nodes[node].kind)) {
                // A lone word that matches a module is a variable.
                Some((_, Kind::Module)) => continue,
                _ if found.rest.is_empty() => {}
                Some((_, Kind::Alias)) => owners.push(Use::OfAny),
                Some((node, _)) => owners.push(Use::Of(node)),
                None if program.scopes[&site.module].incomplete => owners.push(Use::OfAny),
                None => owners.push(Use::OfForeign),
            }
            self.keep_steps(&found.steps);
        }
        let [first, .., last] = path else { return };
        if first == "Self" {
            owners.push(Use::OfAny);
        } else if program.resolve(site.module, &path[..1], Space::Type).is_empty() {
            // `T::Assoc::name` and `T::name` alike can reach only the members of traits.
            owners.push(Use::OfForeign);
        }
        owners.into_iter().for_each(|how| self.member(site, last, how));
        path[1..path.len() - 1].iter().for_each(|name| self.member(site, name, Use::OfForeign));
    }

    fn call(&mut self, site: &Site, path: &[String], words: &Words) {
        let (program, name) = (self.program, path.last().map_or("", String::as_str));
        let mut is_standard = is_standard_macro(name);
        let mut may_write = name.starts_with("write");
        for found in program.resolve(site.module, path, Space::Macro) {
            self.keep_steps(&found.steps);
            may_write |= found.steps.iter().any(|step| {
                let Step::Node(id) = step else { return false };
                matches!(&program.nodes[*id].kind, Kind::Import(leaf) if leaf.text.starts_with("write"))
            });
            let Some(definition) = found.node else { continue };
            is_standard = false;
            self.kept
                .callers
                .entry(definition)
                .or_default()
                .insert(program.nodes[site.module].krate);
            let is_first = !self.calls.contains_key(&(site.clone(), definition));
            let known = self.calls.entry((site.clone(), definition)).or_default();
            let new: Words = words.difference(known).cloned().collect();
            if is_first || !new.is_empty() {
                known.extend(new.iter().cloned());
                self.unread_calls.entry((site.clone(), definition)).or_default().extend(new);
            }
        }
        // std's `write!` calls a method, under whichever name it is imported.
        if may_write {
            self.member(site, "write_fmt", Use::Method);
        }
        // Any other macro may put a dot or a type before any word that it is handed.
        if !is_standard {
            for word in words {
                self.mention(site, Mention::Method(word.clone()));
                self.mention(site, Mention::Member(word.clone()));
            }
        }
    }

    /// Reads the body of a macro as it stands at `site`, for the `new` words of its calls there.
    fn read_call(&mut self, site: &Site, definition: NodeId, new: &Words) {
        let node = &self.program.nodes[definition];
        let Kind::Macro { rules, .. } = &node.kind else { return };
        let scan = self.rules.entry(definition);
        let scan =
            Rc::clone(scan.or_insert_with(|| {
                Rc::new(mentions::scan_rules(&trees(rules.clone()), node.krate))
            }));
        let all = self.calls[&(site.clone(), definition)].clone();
        let mut site = site.clone();
        site.globs.extend(scan.globs.iter().cloned());
        site.globs.sort();
        site.globs.dedup();
        scan.mentions.iter().for_each(|mention| self.instances(&site, mention, new, &all));
    }

    /// Notes all that a mention can become, where its variables stand for the `new` words. One with
    /// several variables may pair those with `all` that were seen.
    fn instances(&mut self, site: &Site, mention: &Mention, new: &Words, all: &Words) {
        let names = |name: &String| {
            if name == VARIABLE {
                new.iter().cloned().collect()
            } else {
                vec![name.clone()]
            }
        };
        let instances: Vec<Mention> = match mention {
            // A lone variable is the caller's own code, and was read there.
            Mention::Item(path) if path == &[VARIABLE] => Vec::new(),
            Mention::Item(path) | Mention::Import(path) => {
                let words = if path.iter().filter(|segment| *segment == VARIABLE).count() > 1 {
                    all
                } else {
                    new
                };
                self.paths(site, path, words)
                    .into_iter()
                    .map(|path| mention.with_path(path))
                    .collect()
            }
            Mention::Macro(path, own) => {
                // std's macros hand nothing on, and a variable may name a macro not called before.
                let handed = if mention.has_variable() { own | all } else { own | new };
                self.paths(site, path, all).iter().for_each(|path| {
                    self.call_if_known(site, path, &handed, mention.has_variable())
                });
                Vec::new()
            }
            Mention::Method(name) => names(name).into_iter().map(Mention::Method).collect(),
            Mention::Member(name) => names(name).into_iter().map(Mention::Member).collect(),
            Mention::Declared(name) => names(name).into_iter().map(Mention::Declared).collect(),
        };
        instances.into_iter().for_each(|instance| self.mention(site, instance));
    }

    /// Most words that a variable may stand for name no macro.
    fn call_if_known(&mut self, site: &Site, path: &[String], words: &Words, is_guess: bool) {
        let is_known = || {
            path.last().is_some_and(|name| is_standard_macro(name))
                || !self.program.nodes_at(site.module, path, Space::Macro).is_empty()
        };
        if !is_guess || is_known() {
            self.call(site, path, words);
        }
    }

    /// The paths that `path` can become. A later variable is tried only after a module: the words
    /// of a call count as members of any type already.
    fn paths(&self, site: &Site, path: &[String], words: &Words) -> Vec<Path> {
        let program = self.program;
        let (mut starts, mut ended) = (vec![Path::new()], Vec::new());
        for segment in path {
            if segment != VARIABLE {
                starts.iter_mut().for_each(|start| start.push(segment.clone()));
                continue;
            }
            let is_module = |start: &Path| {
                let mut nodes = program.nodes_at(site.module, start, Space::Type).into_iter();
                start.is_empty()
                    || start == &[mentions::GLOBAL]
                    || nodes.any(|node| matches!(program.nodes[node].kind, Kind::Module))
            };
            let (modules, others): (Vec<Path>, Vec<Path>) = starts.into_iter().partition(is_module);
            ended.extend(others);
            starts = modules
                .iter()
                .flat_map(|start| {
                    words.iter().map(move |word| [&start[..], std::slice::from_ref(word)].concat())
                })
                .collect();
        }
        starts.extend(ended);
        starts
    }

    /// Notes the use of a member, and keeps the imports of the traits that may provide it.
    fn member(&mut self, site: &Site, name: &str, how: Use) {
        let program = self.program;
        if self
            .uses
            .entry(name.to_owned())
            .or_default()
            .insert((program.nodes[site.module].krate, how))
        {
            self.due.extend(self.members.get(name).into_iter().flatten());
        }
        let globs =
            site.globs.iter().flat_map(|glob| program.nodes_at(site.module, glob, Space::Type));
        for module in globs.chain([site.module]) {
            if !self.traits.contains_key(&module) {
                let providers = self.traits_in_scope(module);
                self.traits.insert(module, providers);
            }
            // A macro among a trait's members has no name, and may define any.
            for name in [name, ""] {
                let providers = self.traits.get_mut(&module).and_then(|traits| traits.remove(name));
                providers.iter().flatten().for_each(|steps| self.keep_steps(steps));
            }
        }
    }

    /// The methods of a foreign trait are unknown, so an import that may be one is kept here.
    fn traits_in_scope(&mut self, module: NodeId) -> Providers<'a> {
        let (program, mut providers) = (self.program, Providers::new());
        for route in program.routes(module).all.iter() {
            let Some(scope) = route.scope.and_then(|scope| program.scopes.get(&scope)) else {
                self.keep_steps(&route.steps);
                continue;
            };
            for (name, bindings) in &scope.names {
                let camel_case =
                    name.starts_with(char::is_uppercase) && name.contains(char::is_lowercase);
                let maybe_trait = (camel_case || name == "_") && !scope.types.contains(name);
                let bindings =
                    bindings.iter().filter(|&&binding| program.is_visible(binding, route.sight));
                for found in bindings.flat_map(|&binding| program.meanings(binding, Space::Type)) {
                    let steps =
                        || -> Rc<[Step]> { [&found.steps[..], &route.steps].concat().into() };
                    match found.node.map(|node| &program.nodes[node]) {
                        Some(node) if matches!(node.kind, Kind::Trait) => {
                            let steps = steps();
                            for &member in &node.children {
                                providers
                                    .entry(&program.nodes[member].name)
                                    .or_default()
                                    .push(Rc::clone(&steps));
                            }
                        }
                        None if maybe_trait => self.keep_steps(&steps()),
                        _ => {}
                    }
                }
            }
        }
        providers
    }
}

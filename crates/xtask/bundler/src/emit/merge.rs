//! Decides which modules of a library dissolve into the one around them.
//!
//! A module dissolves unless a path that cannot be rewritten names it, or sharing a scope could
//! change what a name means. As in pruning, names decide and types do not, so in doubt it stays.

use super::sharing::Member;
use crate::load::SOLUTION;
use crate::prune::Kept;
use crate::resolve::{Extern, Kind, Node, NodeId, Program, Space, Step, SPACES};
use crate::syntax::is_standard_macro;
use crate::syntax::mentions::{self, Leaf, Mention};
use crate::syntax::tokens::{self, Tokens};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Default)]
pub struct Merges {
    dissolved: BTreeSet<NodeId>,
    /// The imports that are written anew, each with the module that it takes a name from. `None`
    /// is one of std.
    pub sources: BTreeMap<NodeId, Option<NodeId>>,
}

impl Merges {
    pub fn new(program: &Program, kept: &Kept) -> Self {
        let mut survey = Survey { program, fixed: BTreeSet::new(), closed: BTreeSet::new() };
        let mut merges = Self::default();
        let nodes = || program.ids().filter(|&id| kept.nodes[id]);
        for id in nodes() {
            survey.read(id, &kept.nodes, &mut merges.sources);
        }
        for step in &kept.implicit {
            match step {
                Step::Crate { name, .. } if name == "std" || name == "core" => {}
                Step::Crate { module, .. } | Step::Macro { module, .. } => survey.close(*module),
                Step::Node(_) => {}
            }
        }
        let modules = nodes().filter(|&id| matches!(program.nodes[id].kind, Kind::Module));
        let members: BTreeMap<NodeId, Member> = modules
            .filter(|&id| program.nodes[id].krate != SOLUTION)
            .map(|id| (id, Member::new(program, &kept.nodes, id)))
            .collect();
        merges.dissolved = members.keys().copied().filter(|&id| survey.is_loose(id)).collect();
        while let Some(module) = merges.first_misfit(program, &members) {
            merges.dissolved.remove(&module);
        }
        let changed: BTreeSet<_> =
            merges.dissolved.iter().map(|&id| program.nodes[id].krate).collect();
        merges.sources.retain(|&id, _| changed.contains(&program.nodes[id].krate));
        merges
    }

    pub fn is_dissolved(&self, module: NodeId) -> bool {
        self.dissolved.contains(&module)
    }

    /// The modules that `module` lies in once others have dissolved, from the inside out.
    pub fn homes<'p>(
        &'p self,
        program: &'p Program,
        module: NodeId,
    ) -> impl Iterator<Item = NodeId> + 'p {
        program.enclosing(module).filter(|&outer| !self.is_dissolved(outer))
    }

    /// A dissolved module that cannot share its new scope with another.
    fn first_misfit(
        &self,
        program: &Program,
        members: &BTreeMap<NodeId, Member>,
    ) -> Option<NodeId> {
        let mut groups = BTreeMap::<Option<NodeId>, Vec<&Member>>::new();
        for (&id, member) in members {
            let group = groups.entry(self.homes(program, id).next()).or_default();
            let disturbs = |a: &Member, b: &Member| a.disturbs(b, program, &self.dissolved);
            // A home comes before all that dissolve into it, so it is never the one that gives way.
            if group.iter().any(|earlier| disturbs(earlier, member) || disturbs(member, earlier)) {
                return Some(id);
            }
            group.push(member);
        }
        let mut pairs = members.values().flat_map(|a| members.values().map(move |b| (a, b)));
        pairs.find_map(|(a, b)| a.uncovering(b, program, &self.dissolved))
    }
}

/// What the kept code demands of modules.
struct Survey<'a> {
    program: &'a Program<'a>,
    /// Those that must stay.
    fixed: BTreeSet<NodeId>,
    /// Those that must gain no names either.
    closed: BTreeSet<NodeId>,
}

impl Survey<'_> {
    fn close(&mut self, module: NodeId) {
        self.fixed.insert(module);
        self.closed.insert(module);
    }

    fn is_loose(&self, module: NodeId) -> bool {
        let node = &self.program.nodes[module];
        let (Some(range), Some(outer)) = (&node.range, node.parent) else { return false };
        let first = node.children.iter().find_map(|&id| self.program.nodes[id].range.as_ref());
        let opening = range.start..first.map_or(range.end, |first| first.start);
        let has_attribute = ["#[", "#!["]
            .iter()
            .any(|start| self.program.crates[node.krate].text[opening.clone()].contains(start));
        !has_attribute && !self.fixed.contains(&module) && !self.closed.contains(&outer)
    }

    fn read(&mut self, id: NodeId, kept: &[bool], sources: &mut BTreeMap<NodeId, Option<NodeId>>) {
        let (program, node) = (self.program, &self.program.nodes[id]);
        match &node.kind {
            Kind::Use(_) => {
                let imports = node.children.iter().copied().filter(|&import| kept[import]);
                let found: Option<Vec<_>> =
                    imports.clone().map(|import| Some((import, self.source(import)?))).collect();
                match found.filter(|_| {
                    node.krate != SOLUTION && node.range.is_some() && !node.has_condition
                }) {
                    Some(found) => sources.extend(found),
                    None => imports.for_each(|import| self.fix_import(import)),
                }
            }
            Kind::Import(leaf) => self.fix(program.nodes_at(node.module, &leaf.path, Space::Type)),
            Kind::Module => {}
            Kind::ExternCrate(_) | Kind::Call { expanded: false, .. } => self.close(node.module),
            Kind::Macro { exported, .. } => {
                // Its scope would no longer end with its module.
                let is_alone = program.roots[node.krate].macros[&node.name].len() == 1
                    && !program.homes.contains_key(&node.name)
                    && !is_standard_macro(&node.name);
                if *exported || !is_alone {
                    self.close(node.module);
                }
                let mut words = tokens::words(&node.tokens);
                if !words.contains("use") {
                    words.clear();
                    tokens::walk(&node.tokens, &mut |list, at| {
                        words.extend(list.ident(at).filter(|_| list.is_separator(at + 1)));
                    });
                }
                self.fix_by_name(&words);
            }
            // Through `Deref`, a field that is no longer private could hide another.
            Kind::Impl { trait_path: Some(path), .. }
                if path.last().is_some_and(|name| name == "Deref" || name == "RangeBounds") =>
            {
                self.fixed
                    .extend(program.ids().filter(|&id| program.nodes[id].krate == node.krate));
            }
            _ => {}
        }
        if !matches!(node.kind, Kind::Use(_)) {
            self.read_code(node);
        }
    }

    /// The module that an import takes its name from, if it can be written anew.
    fn source(&self, import: NodeId) -> Option<Option<NodeId>> {
        let (program, node) = (self.program, &self.program.nodes[import]);
        let Kind::Import(Leaf { path, name: Some(_), .. }) = &node.kind else { return None };
        let (last, prefix) = path.split_last()?;
        let externs = &program.roots[node.krate].externs;
        if prefix.first().is_some_and(|first| {
            externs.get(first) == Some(&Extern::Standard("std".into()))
                && !program.scopes[&node.module].names.contains_key(first)
        }) {
            return Some(None);
        }
        let targets = SPACES.iter().flat_map(|&space| program.meanings(import, space));
        let is_plain = |target: NodeId| {
            program.nodes[target].parent.is_some()
                && !matches!(program.nodes[target].kind, Kind::Macro { .. })
        };
        match program.nodes_at(node.module, prefix, Space::Type)[..] {
            [module]
                if matches!(program.nodes[module].kind, Kind::Module)
                    && program.nodes[module].krate == node.krate
                    && !["self", "super"].contains(&last.as_str())
                    && targets.filter_map(|found| found.node).all(is_plain) =>
            {
                Some(Some(module))
            }
            _ => None,
        }
    }

    /// An import that stays as it is.
    fn fix_import(&mut self, import: NodeId) {
        let node = &self.program.nodes[import];
        let Kind::Import(leaf) = &node.kind else { return };
        self.close(node.module);
        self.fix_path(node.module, &leaf.path, leaf.name.is_none());
    }

    fn read_code(&mut self, node: &Node) {
        let scan = mentions::scan(&node.tokens, node.krate);
        for mention in &scan.mentions {
            match mention {
                // A lone word that matches a module is a variable.
                Mention::Item(path) if path.len() > 1 => self.fix_path(node.module, path, false),
                Mention::Import(path) => {
                    self.fix_path(node.module, path, scan.globs.contains(path))
                }
                Mention::Macro(path, words) => {
                    self.fix_path(node.module, &path[..path.len() - 1], false);
                    if !path.last().is_some_and(|name| is_standard_macro(name)) {
                        self.fix_by_name(words);
                    }
                }
                _ => {}
            }
        }
        tokens::walk(&node.tokens, &mut |list, at| {
            if list.is_word(at, "pub") && list.inside(at + 1).is_word(0, "in") {
                self.fixed.extend(self.program.enclosing(node.module));
            }
        });
    }

    fn fix_path(&mut self, module: NodeId, path: &[String], is_glob: bool) {
        if path.iter().any(|segment| segment == "super") {
            self.fixed.extend(self.program.enclosing(module));
        }
        for length in 1..=path.len() {
            let named = self.program.nodes_at(module, &path[..length], Space::Type);
            self.closed.extend(named.iter().filter(|_| is_glob && length == path.len()));
            self.fix(named);
        }
    }

    /// A macro may make a path of any of its words, wherever it is called.
    fn fix_by_name(&mut self, words: &BTreeSet<String>) {
        let is_named = |&id: &NodeId| {
            let node = &self.program.nodes[id];
            words.contains(&node.name) || words.contains("super")
        };
        self.fixed.extend(self.program.scopes.keys().copied().filter(is_named));
    }

    fn fix(&mut self, nodes: Vec<NodeId>) {
        self.fixed.extend(nodes);
    }
}

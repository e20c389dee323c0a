//! Writes what was kept of one crate.

use super::imports;
use super::relocate::Layout;
use crate::load::{decide_for, Crate, SOLUTION};
use crate::prune::Kept;
use crate::resolve::{Extern, Kind, Node, NodeId, Program, Visibility};
use crate::resolve::{Space, Step};
use crate::syntax::edits::Edits;
use crate::syntax::mentions::{Leaf, GLOBAL};
use crate::syntax::tokens::{self, Tokens};
use crate::syntax::CrateId;
use anyhow::{bail, Result};
use proc_macro2::TokenTree;
use std::collections::{BTreeMap, BTreeSet};

/// The module of a library's exported macros. `#[macro_export]` would put those of all crates
/// into the root of the file, among the solution's own names.
const EXPORTS: &str = "exported_macros";

/// What was kept of a crate, with its paths mended.
pub fn text(layout: &Layout, kept: &Kept, krate: CrateId) -> Result<String> {
    let (program, krate) = (layout.program, &layout.program.crates[krate]);
    Emitter {
        program,
        kept,
        layout,
        krate,
        edits: Edits::new(&krate.text),
        exports: String::new(),
        contested: BTreeSet::new(),
    }
    .text()
}

struct Emitter<'a> {
    program: &'a Program<'a>,
    kept: &'a Kept,
    layout: &'a Layout<'a>,
    krate: &'a Crate,
    edits: Edits<'a>,
    /// The body of the module of exported macros.
    exports: String,
    /// The names among those that another macro has too.
    contested: BTreeSet<String>,
}

impl Emitter<'_> {
    fn text(&mut self) -> Result<String> {
        let own = self.program.ids().filter(|&id| self.program.nodes[id].krate == self.krate.id);
        for id in own {
            let node = &self.program.nodes[id];
            if self.kept.nodes[id] && node.range.is_some() {
                self.layout.relocate(node, &mut self.edits);
                self.decide_conditions(id, node)?;
            }
            self.node(id, node);
        }
        self.import_implicit_names();
        for (module, imports) in imports::gathered(self.layout, self.krate.id) {
            self.edits.insert(self.top_of(module), format!("\n{imports}\n"));
        }
        if !self.exports.is_empty() {
            let start = self.top_of(self.program.roots[self.krate.id].module);
            let exports = &self.exports;
            // A glob would lose against a macro of std.
            let names: String = self
                .contested
                .iter()
                .map(|name| format!("pub(crate) use self::{EXPORTS}::{name};\n"))
                .collect();
            let module = format!("\n#[macro_use]\npub(crate) mod {EXPORTS} {{\n{exports}}}\npub(crate) use self::{EXPORTS}::*;\n{names}");
            self.edits.insert(start, module);
        }
        Ok(self.edits.apply())
    }

    /// Before the first item of a module, and so after any inner attributes.
    fn top_of(&self, module: NodeId) -> usize {
        let nodes = &self.program.nodes;
        let first = nodes[module].children.iter().find_map(|&child| nodes[child].range.clone());
        self.krate.text[..first.map_or(0, |range| range.start)].trim_end().len()
    }

    /// The file has one copy of an exported macro, so all its callers must agree on its conditions.
    fn decide_conditions(&mut self, id: NodeId, node: &Node) -> Result<()> {
        if !matches!(node.kind, Kind::Macro { exported: true, .. }) || node.krate == SOLUTION {
            return Ok(());
        }
        let callers = self.kept.callers.get(&id).cloned().unwrap_or_else(|| [node.krate].into());
        let rules = &node.tokens[node.tokens.len() - 2..];
        let mut versions = callers
            .iter()
            .map(|&caller| &self.program.crates[caller])
            .map(|caller| (caller, decide_for(caller, &self.krate.text, rules)));
        let Some((first, replacements)) = versions.next() else { return Ok(()) };
        if let Some((other, _)) = versions.find(|(_, other)| *other != replacements) {
            bail!(
                "the macro `{}` of the crate {} tests features or variables of the crate that calls it, and {} and {} differ in those; \
                 give both the same, or move the test into a function or a constant",
                node.name, self.krate.package.name, first.package.name, other.package.name
            );
        }
        replacements.into_iter().for_each(|(range, text)| self.edits.replace(range, text));
        Ok(())
    }

    fn node(&mut self, id: NodeId, node: &Node) {
        let Some(range) = node.range.clone() else { return };
        let replacement = match &node.kind {
            _ if !self.kept.nodes[id] => String::new(),
            Kind::Macro { exported: true, .. } if node.krate != SOLUTION => self.export(id, node),
            Kind::Module if self.layout.merges.is_dissolved(id) => {
                let brace = self.krate.text[range.clone()].find('{').unwrap_or(0);
                self.edits.replace(range.start..range.start + brace + 1, "\n");
                return self.edits.replace(range.end - 1..range.end, "\n");
            }
            Kind::Use(_)
                if node.children.iter().any(|id| self.layout.merges.sources.contains_key(id)) =>
            {
                String::new()
            }
            Kind::Use(keyword) => match self.use_item(node, *keyword) {
                Some(text) => text,
                None => return,
            },
            Kind::ExternCrate(Extern::Standard(_)) if node.krate == SOLUTION => return,
            Kind::ExternCrate(target) => self.extern_crate(node, target),
            _ => return,
        };
        if replacement.is_empty() {
            self.edits.remove(range);
        } else {
            self.edits.replace(range, replacement);
        }
    }

    fn edited(&self, part: &[TokenTree]) -> String {
        self.edits.apply_within(tokens::range(part))
    }

    /// The `cfg` attributes of a node, and the rest of it without any attributes.
    fn split<'n>(&self, node: &'n Node) -> (String, &'n [TokenTree]) {
        let attributes: Vec<_> = tokens::attributes(&node.tokens).collect();
        let conditions =
            attributes.iter().filter(|attribute| tokens::has_attribute(attribute, "cfg"));
        (conditions.map(|a| self.edited(a) + "\n").collect(), &node.tokens[2 * attributes.len()..])
    }

    /// Moves a macro to the module of exports, from where it is in scope in all of its crate. If that
    /// could hide another, it goes under a new name, and what is returned stands in at its old place.
    fn export(&mut self, id: NodeId, node: &Node) -> String {
        let (conditions, definition) = self.split(node);
        let (name, rules) = (&definition[2], self.edited(&definition[3..]));
        if !self.program.is_contested(id) {
            self.exports += &format!(
                "{conditions}macro_rules! {name} {rules}\n{conditions}pub(crate) use {name};\n"
            );
            return String::new();
        }
        let unique = format!("exported_{}", node.name);
        self.exports += &format!("{conditions}macro_rules! {unique} {rules}\n{conditions}pub(crate) use {unique} as {name};\n");
        self.contested.extend(conditions.is_empty().then(|| name.to_string()));
        let own = self.layout.path(&Extern::Bundled(node.krate));
        format!("{conditions}macro_rules! {name} {{ ($($all:tt)*) => {{ {own}::{EXPORTS}::{name}! {{ $($all)* }} }} }}")
    }

    fn extern_crate(&self, node: &Node, target: &Extern) -> String {
        let (conditions, rest) = self.split(node);
        let keyword = (0..rest.len()).find(|&at| rest.is_word(at, "extern")).unwrap_or(0);
        match self.crate_import(node.module, &node.name, target) {
            None => String::new(),
            Some(import) if keyword == 0 => format!("{conditions}{}{import}", self.quiet()),
            // A crate's module is private to the file, so it cannot be exported any further.
            Some(import) if node.visibility == Visibility::Public => {
                format!("{conditions}pub(crate) {import}")
            }
            Some(import) => format!("{conditions}{} {import}", self.edited(&rest[..keyword])),
        }
    }

    /// What an import that the bundler adds needs in front, in case it goes unused.
    fn quiet(&self) -> &'static str {
        if self.krate.id == SOLUTION {
            "#[allow(unused_imports)]\n"
        } else {
            ""
        }
    }

    /// The item that makes `name` mean the crate `target` in `module`, if it does not already.
    fn crate_import(&self, module: NodeId, name: &str, target: &Extern) -> Option<String> {
        let path = self.layout.path(target);
        let renamed = |item: String, own: &str| {
            if own == name {
                item + ";"
            } else {
                format!("{item} as {name};")
            }
        };
        match target {
            Extern::Standard(real) => Some(renamed(format!("extern crate {real}"), real)),
            Extern::Bundled(krate) => {
                let own = &self.layout.modules[*krate];
                (own != name || module != self.program.roots[SOLUTION].module)
                    .then(|| renamed(format!("use {path}"), own))
            }
        }
    }

    /// A `use` written anew, if it loses imports or if relocating its tokens is not enough.
    fn use_item(&self, node: &Node, keyword: usize) -> Option<String> {
        let (program, externs) = (self.program, &self.program.roots[node.krate].externs);
        let kept: Vec<NodeId> =
            node.children.iter().copied().filter(|&id| self.kept.nodes[id]).collect();
        let leaves = kept.iter().filter_map(|&id| match &program.nodes[id].kind {
            Kind::Import(leaf) => Some((id, leaf)),
            _ => None,
        });
        // An exported macro and a crate's module are visible in this file and no further.
        let file_private = |id: NodeId| {
            let found = [Space::Macro, Space::Type]
                .into_iter()
                .flat_map(|space| program.meanings(id, space));
            found.filter_map(|found| found.node).any(|target| {
                matches!(program.nodes[target].kind, Kind::Macro { .. })
                    || program.nodes[target].parent.is_none()
            })
        };
        let narrow = node.krate != SOLUTION
            && node.visibility == Visibility::Public
            && kept.iter().any(|&id| file_private(id));

        let mut changed = narrow || kept.len() < node.children.len();
        let mut groups = BTreeMap::<String, Vec<String>>::new();
        for (id, leaf) in leaves {
            let name = &program.nodes[id].name;
            let (prefix, text) = match &leaf.path[..] {
                [.., last]
                    if leaf.name.is_some()
                        && self.imports_crate(id, leaf)
                        && externs.contains_key(last) =>
                {
                    changed = true;
                    (String::new(), format!("{} as {name}", self.layout.path(&externs[last])))
                }
                _ => (self.prefix(node, leaf), leaf.text.clone()),
            };
            groups.entry(prefix).or_default().push(text);
        }
        let trees: Vec<String> = (groups.into_iter())
            .map(|(prefix, texts)| match &texts[..] {
                [only] if !only.starts_with("self") => prefix + only,
                _ => format!("{prefix}{{{}}}", texts.join(", ")),
            })
            .collect();
        changed.then(|| {
            let head = if narrow {
                self.split(node).0 + "pub(crate) use"
            } else {
                self.edited(&node.tokens[..=keyword])
            };
            trees.iter().map(|tree| format!("{head} {tree};")).collect::<Vec<_>>().join("\n")
        })
    }

    /// Whether an import is of a whole crate, as in `use name;` or `use name::{self}`.
    fn imports_crate(&self, id: NodeId, leaf: &Leaf) -> bool {
        let mut steps =
            self.program.meanings(id, Space::Type).into_iter().flat_map(|found| found.steps);
        match &leaf.path[..] {
            [_] => steps.any(|step| matches!(step, Step::Crate { .. })),
            [first, _] => first == GLOBAL,
            _ => false,
        }
    }

    /// The relocated segments before the last of an import, each with its `::`.
    fn prefix(&self, node: &Node, leaf: &Leaf) -> String {
        let (krate, depth) = (node.krate, self.layout.depth(node.module));
        let (start, rest) = match &leaf.prefix[..] {
            [first, name, rest @ ..] if first == GLOBAL => {
                (self.layout.extern_path(krate, name).or(Some(format!("::{name}"))), rest)
            }
            [first, rest @ ..] if first == "crate" => {
                (Some(self.layout.root(krate, Some(depth))), rest)
            }
            all => (None, all),
        };
        start.iter().chain(rest).map(|segment| format!("{segment}::")).collect()
    }

    /// Cargo lets any module name a dependency, or a macro under `#[macro_use]`. In one file they
    /// take an import, which goes at the end of the module so that the author's lines stay put.
    fn import_implicit_names(&mut self) {
        let program = self.program;
        for step in &self.kept.implicit {
            let (module, import) = match step {
                Step::Crate { module, name } if program.nodes[*module].krate == self.krate.id => {
                    let target = &program.roots[self.krate.id].externs[name];
                    let built_in = matches!(name.as_str(), "std" | "core")
                        && *target == Extern::Standard(name.clone());
                    let mut bindings = program.scopes[module].names.get(name).into_iter().flatten();
                    if built_in
                        || bindings.any(|&id| {
                            self.kept.nodes[id] && !program.meanings(id, Space::Type).is_empty()
                        })
                    {
                        continue;
                    }
                    (*module, self.crate_import(*module, name, target))
                }
                Step::Macro { module, krate, name }
                    if program.nodes[*module].krate == self.krate.id =>
                {
                    let own = program.roots[*krate].macros.contains_key(name);
                    let inner = if own { format!("{EXPORTS}::") } else { String::new() };
                    (
                        *module,
                        Some(format!(
                            "use {}::{inner}{name};",
                            self.layout.path(&Extern::Bundled(*krate))
                        )),
                    )
                }
                _ => continue,
            };
            if let (Some(import), Some(end)) = (import, program.scopes[&module].end) {
                self.edits.insert(end, format!("\n{}{import}\n", self.quiet()));
            }
        }
    }
}

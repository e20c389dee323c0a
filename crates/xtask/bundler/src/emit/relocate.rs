//! Gives each crate a module of the file, and mends the paths that this moves.

use super::merge::Merges;
use crate::load::SOLUTION;
use crate::resolve::{Extern, Kind, Node, NodeId, Program};
use crate::resolve::{Space, Step};
use crate::syntax::edits::Edits;
use crate::syntax::tokens::{self, trees, Tokens};
use crate::syntax::CrateId;
use proc_macro2::TokenTree;

pub struct Layout<'a> {
    pub program: &'a Program<'a>,
    /// The name of each crate's module. The solution is the root, and has none.
    pub modules: Vec<String>,
    pub merges: Merges,
}

impl<'a> Layout<'a> {
    /// A library's module has the library's name, unless the solution's root has a use for that.
    pub fn new(program: &'a Program<'a>, merges: Merges) -> Self {
        let root = &program.roots[SOLUTION];
        let mut modules = vec![String::new()];
        for krate in &program.crates[1..] {
            let own = Extern::Bundled(krate.id);
            let in_use = |name: &String| {
                let steps =
                    program.bound(root.module, name, Space::Type).into_iter().flat_map(|f| f.steps);
                let mut nodes = steps.filter_map(|step| match step {
                    Step::Node(id) => Some(&program.nodes[id]),
                    _ => None,
                });
                nodes.any(|node| {
                    node.name == *name && !matches!(&node.kind, Kind::ExternCrate(e) if *e == own)
                }) || root.externs.get(name).is_some_and(|other| *other != own)
                    || modules.contains(name)
            };
            let mut name = krate.name();
            while in_use(&name) {
                name += "_lib";
            }
            modules.push(name);
        }
        Self { program, modules, merges }
    }

    /// The path of a crate in the file.
    pub fn path(&self, target: &Extern) -> String {
        match target {
            Extern::Bundled(SOLUTION) => "crate".to_owned(),
            Extern::Bundled(krate) => format!("crate::{}", self.modules[*krate]),
            // A module cannot declare `alloc` for the whole file, and std has all of it.
            Extern::Standard(name) if name == "alloc" => "::std".to_owned(),
            Extern::Standard(name) => format!("::{name}"),
        }
    }

    /// A short path to a crate's own root, from one of its modules at this depth.
    pub fn root(&self, krate: CrateId, depth: Depth) -> String {
        match depth {
            Some(0) if krate != SOLUTION => "self".to_owned(),
            Some(1) if krate != SOLUTION => "super".to_owned(),
            _ => self.path(&Extern::Bundled(krate)),
        }
    }

    /// The path in the file for what `krate` calls `::name`.
    pub fn extern_path(&self, krate: CrateId, name: &str) -> Option<String> {
        // An exported macro may name its own crate as its callers do.
        let own = (name == self.program.crates[krate].name()).then_some(Extern::Bundled(krate));
        self.program.roots[krate].externs.get(name).or(own.as_ref()).map(|target| self.path(target))
    }

    pub fn relocate(&self, node: &Node, edits: &mut Edits) {
        let dissolved_depth =
            self.merges.is_dissolved(node.module).then(|| self.depth(node.module));
        let mut relocation = Relocation { layout: self, krate: node.krate, edits, dissolved_depth };
        relocation.list(&node.tokens, Some(self.depth(node.module)));
    }

    /// How many modules of its library lie around what is in `module`.
    pub fn depth(&self, module: NodeId) -> usize {
        self.merges.homes(self.program, module).count() - 1
    }

    /// A path from one module of a library to another.
    pub fn way(&self, from: NodeId, to: NodeId) -> String {
        let [from, to] =
            [from, to].map(|module| self.merges.homes(self.program, module).collect::<Vec<_>>());
        let ups = from.iter().take_while(|module| !to.contains(module)).map(|_| "super");
        let downs = to.iter().rev().filter(|module| !from.contains(module));
        let names = downs.filter_map(|&module| {
            self.program.nodes[module].tokens.last().map(ToString::to_string)
        });
        let start = (from.first().is_some_and(|own| to.contains(own))).then_some("self");
        start.into_iter().chain(ups).map(str::to_owned).chain(names).collect::<Vec<_>>().join("::")
    }

    /// What stands for `pub(crate) `, which must not open an item to the solution, where it could
    /// hide a trait's method.
    pub fn within_crate(&self, krate: CrateId, depth: Depth) -> String {
        match depth {
            Some(0) => String::new(),
            Some(1) => "pub(super) ".to_owned(),
            _ => format!("pub(in {}) ", self.path(&Extern::Bundled(krate))),
        }
    }
}

/// How many modules deep some tokens are. In a macro, that depends on the call.
type Depth = Option<usize>;

struct Relocation<'a, 'e> {
    layout: &'a Layout<'a>,
    krate: CrateId,
    edits: &'a mut Edits<'e>,
    /// The depth of the tokens' module, if that has dissolved.
    dissolved_depth: Depth,
}

impl Relocation<'_, '_> {
    fn list(&mut self, list: &[TokenTree], depth: Depth) {
        let library = self.krate != SOLUTION;
        let own = self.layout.path(&Extern::Bundled(self.krate));
        for (at, token) in list.iter().enumerate() {
            let before = |count: usize| at.wrapping_sub(count);
            match token {
                TokenTree::Group(group) => {
                    let inner = trees(group.stream());
                    let is_pub = |to| {
                        list.is_word(before(1), "pub") && inner.len() == 1 && inner.is_word(0, to)
                    };
                    if is_pub("crate") {
                        if library {
                            self.replace_visibility(
                                &list[at - 1..],
                                self.layout.within_crate(self.krate, depth),
                            );
                        }
                    } else if is_pub("super") && depth.is_some() && depth == self.dissolved_depth {
                        self.replace_visibility(&list[at - 1..], String::new());
                    } else if !(list.is_punct(before(1), '!')
                        && list.is_word(before(2), "stringify"))
                    {
                        self.list(&inner, depth_inside(list, at, depth));
                    }
                }
                TokenTree::Ident(word)
                    if word == "crate" && library && !list.is_word(before(1), "extern") =>
                {
                    let root = if list.is_word(before(1), "use") && list.is_separator(at + 1) {
                        self.layout.root(self.krate, depth)
                    } else {
                        own.clone()
                    };
                    self.edits.replace(token.span().byte_range(), root);
                }
                _ if list.is_leading_separator(at) => {
                    let path = list
                        .ident(at + 2)
                        .and_then(|name| self.layout.extern_path(self.krate, &name));
                    if let Some(path) = path {
                        self.edits.replace(tokens::range(&list[at..at + 3]), path);
                    }
                }
                _ => {}
            }
        }
    }

    /// Replaces the `pub(..)` that `list` starts with, and the space after it.
    fn replace_visibility(&mut self, list: &[TokenTree], with: String) {
        let range = tokens::range(&list[..2]);
        let end = range.end + usize::from(self.edits.text[range.end..].starts_with(' '));
        self.edits.replace(range.start..end, with);
    }
}

/// The depth inside the group at `at`.
fn depth_inside(list: &[TokenTree], at: usize, depth: Depth) -> Depth {
    let before = |count: usize| at.wrapping_sub(count);
    let in_macro = list.is_word(before(3), "macro_rules") || list.is_punct(before(1), '!');
    depth.filter(|_| !in_macro).map(|depth| depth + list.is_word(before(2), "mod") as usize)
}

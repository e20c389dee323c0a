//! Whether two modules can share one scope with no name changing its meaning.

use crate::resolve::{self, Kind, NodeId, Program, Space, Visibility, SPACES};
use crate::syntax::mentions::{self, Mention, Scan};
use crate::syntax::tokens::{self, Tokens};
use cargo_metadata::Edition;
use std::collections::{BTreeMap, BTreeSet};

/// The names that code has without an import.
const PRELUDE: &str = "AsMut AsRef Box Clone Copy Default DoubleEndedIterator Drop Eq Err \
    ExactSizeIterator Extend Fn FnMut FnOnce From FromIterator Future Into IntoFuture IntoIterator \
    Iterator None Ok Option Ord PartialEq PartialOrd Result Send Sized Some String Sync ToOwned \
    ToString TryFrom TryInto Unpin Vec align_of align_of_val drop size_of size_of_val bool char f32 \
    f64 i8 i16 i32 i64 i128 isize str u8 u16 u32 u64 u128 usize";

/// Imports from std, by a word of their paths, and the methods that they bring into scope. Any other
/// may bring any. The `contains` of std's ranges is the same with and without `RangeBounds`.
const METHODS: [(&str, &str); 8] = [
    ("collections cell rc sync cmp marker TypeId ErrorKind Bound Range RangeInclusive", ""),
    ("RangeBounds", "start_bound end_bound"),
    ("Debug Display", "fmt"),
    ("FromStr", "from_str"),
    ("TryFrom", "try_from"),
    ("TryInto", "try_into"),
    ("Index", "index"),
    ("IndexMut", "index_mut"),
];

/// What a name stands for: an item of the bundle, or else the path of an import.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Meaning {
    Item(NodeId),
    Foreign(Vec<String>),
}

/// A module, as far as it is kept.
pub struct Member {
    id: NodeId,
    names: BTreeMap<String, BTreeSet<Meaning>>,
    /// The first segments of its paths.
    mentioned: BTreeSet<String>,
    /// The names that it uses as methods or after a type.
    called: BTreeSet<String>,
    /// Its members that are not public, each with the module in which it is seen.
    hidden: Vec<(String, NodeId)>,
}

impl Member {
    pub fn new(program: &Program, kept: &[bool], id: NodeId) -> Self {
        let (names, mentioned, called, hidden) = Default::default();
        let mut member = Self { id, names, mentioned, called, hidden };
        for (name, bindings) in &program.scopes[&id].names {
            for &binding in bindings.iter().filter(|&&binding| kept[binding]) {
                member.names.entry(name.clone()).or_default().extend(meanings(program, binding));
            }
        }
        let own = program.nodes.iter().zip(kept).filter(|&(node, &kept)| kept && node.module == id);
        for (node, _) in own.filter(|(node, _)| !matches!(node.kind, Kind::Use(_) | Kind::Module)) {
            if !matches!(node.kind, Kind::Macro { .. }) {
                member.read(
                    program,
                    mentions::scan(&node.tokens, node.krate),
                    &mut BTreeSet::new(),
                );
            }
            let is_inherent = |parent: NodeId| {
                matches!(program.nodes[parent].kind, Kind::Impl { trait_path: None, .. })
            };
            if node.parent.is_some_and(is_inherent) {
                let start = 2 * tokens::attributes(&node.tokens).count();
                let sight = match node.visibility {
                    Visibility::Private => id,
                    _ if node.tokens.inside(start + 1).is_word(0, "super") => {
                        program.nodes[id].module
                    }
                    _ => continue,
                };
                member.hidden.push((node.name.clone(), sight));
            }
        }
        member
    }

    /// The body of a macro is read where it is called, unless it is among those `seen`.
    fn read(&mut self, program: &Program, scan: Scan, seen: &mut BTreeSet<NodeId>) {
        for mention in scan.mentions {
            match mention {
                Mention::Item(path) | Mention::Import(path) => {
                    self.mentioned.extend(path.first().cloned());
                    self.called.extend(path.last().filter(|_| path.len() > 1).cloned());
                }
                Mention::Macro(path, words) => {
                    self.mentioned.extend(path.first().filter(|_| path.len() > 1).cloned());
                    for id in program.nodes_at(self.id, &path, Space::Macro) {
                        self.called.extend(words.iter().cloned());
                        if seen.insert(id) {
                            let node = &program.nodes[id];
                            self.read(program, mentions::scan(&node.tokens, node.krate), seen);
                        }
                    }
                }
                Mention::Method(name) | Mention::Member(name) => _ = self.called.insert(name),
                Mention::Declared(_) => {}
            }
        }
    }

    /// Whether `other` could mean something else with this module's names around it.
    pub fn disturbs(&self, other: &Self, program: &Program, dissolved: &BTreeSet<NodeId>) -> bool {
        let is_intruder = |name: &String| {
            let (theirs, own) = (self.meanings(name, dissolved), other.meanings(name, dissolved));
            match own.is_empty() {
                true => theirs.iter().any(|meaning| other.is_captured(program, name, meaning)),
                false => !theirs.is_empty() && own != theirs,
            }
        };
        self.names.keys().any(is_intruder)
    }

    /// A dissolved module that hid one of this one's members from `other`, which uses that name.
    pub fn uncovering(
        &self,
        other: &Self,
        program: &Program,
        dissolved: &BTreeSet<NodeId>,
    ) -> Option<NodeId> {
        let is_around = |module: NodeId| program.enclosing(other.id).any(|outer| outer == module);
        let is_uncovered = |(name, sight): &&(String, NodeId)| {
            let new_sight = program.enclosing(*sight).find(|outer| !dissolved.contains(outer));
            other.called.contains(name) && !is_around(*sight) && new_sight.is_some_and(is_around)
        };
        self.hidden.iter().find(is_uncovered).map(|&(_, sight)| sight)
    }

    /// What it binds to `name`, less the modules that are gone.
    fn meanings(&self, name: &str, dissolved: &BTreeSet<NodeId>) -> Vec<&Meaning> {
        let is_gone =
            |meaning: &Meaning| matches!(meaning, Meaning::Item(id) if dissolved.contains(id));
        self.names.get(name).into_iter().flatten().filter(|meaning| !is_gone(meaning)).collect()
    }

    /// Whether a `name` that is new to this module could take over one of its words.
    fn is_captured(&self, program: &Program, name: &str, meaning: &Meaning) -> bool {
        let calls = |method: &str| self.called.contains(method);
        let item = match meaning {
            Meaning::Item(id) => &program.nodes[*id],
            Meaning::Foreign(path) => {
                let known = METHODS.iter().find(|(words, _)| {
                    words.split(' ').any(|word| path.iter().any(|own| own == word))
                });
                let may_be_trait =
                    path.last().is_some_and(|last| last.starts_with(char::is_uppercase));
                // From 2021 on, the prelude has these anyway.
                let is_new =
                    program.crates[program.nodes[self.id].krate].target.edition >= Edition::E2021;
                if is_new
                    && path
                        .last()
                        .is_some_and(|last| ["TryFrom", "TryInto"].contains(&last.as_str()))
                {
                    return false;
                }
                let methods = known.map(|(_, methods)| methods.split_whitespace());
                return self.mentioned.contains(name)
                    || (may_be_trait
                        && methods.map_or(!self.called.is_empty(), |mut all| all.any(calls)));
            }
        };
        // Any other word that a module has no name for is a local one, which stays nearer.
        let is_global = PRELUDE.split(' ').any(|word| word == name)
            || program.roots[program.nodes[self.id].krate].externs.contains_key(name);
        let may_be_pattern = match item.kind {
            Kind::Value => !(0..item.tokens.len()).any(|at| item.tokens.is_word(at, "fn")),
            Kind::Module | Kind::Trait | Kind::Alias => false,
            _ => true,
        };
        let is_method = |&child: &NodeId| {
            let child = &program.nodes[child];
            let is_type = child.name.starts_with(char::is_uppercase)
                && child.name.contains(char::is_lowercase);
            matches!(child.kind, Kind::Member(resolve::Member::Unknown))
                || (!is_type && calls(&child.name))
        };
        (self.mentioned.contains(name) && (is_global || may_be_pattern))
            || (matches!(item.kind, Kind::Trait) && item.children.iter().any(is_method))
    }
}

fn meanings(program: &Program, binding: NodeId) -> Vec<Meaning> {
    let found = SPACES.iter().flat_map(|&space| program.meanings(binding, space));
    let items: Vec<Meaning> = found.filter_map(|found| found.node).map(Meaning::Item).collect();
    match &program.nodes[binding].kind {
        Kind::Import(leaf) if items.is_empty() => vec![Meaning::Foreign(leaf.path.clone())],
        _ => items,
    }
}

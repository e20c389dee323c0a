//! A program as a list of nodes, each of which is kept or dropped as a whole.

use crate::load::Crate;
use crate::syntax::mentions::{Leaf, Path};
use crate::syntax::CrateId;
use proc_macro2::{TokenStream, TokenTree};
use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::Range;
use std::rc::Rc;

pub type NodeId = usize;

pub struct Program<'a> {
    pub crates: &'a [Crate],
    /// In the order of the source, with each parent before its children.
    pub nodes: Vec<Node>,
    /// The names inside each module, and the variants of each enum.
    pub scopes: BTreeMap<NodeId, Scope>,
    /// The scopes that have each name.
    pub homes: HashMap<String, Vec<NodeId>>,
    /// For each crate.
    pub roots: Vec<Root>,
    /// The scopes that each glob import reads.
    pub glob_sources: BTreeMap<NodeId, Vec<Found>>,
    pub memory: RefCell<Memory>,
}

/// What was worked out from the scopes as they are.
#[derive(Default)]
pub struct Memory {
    pub routes: HashMap<NodeId, Rc<Routes>>,
    pub imports: HashMap<(NodeId, Space), Vec<Found>>,
}

/// A module itself, and then each scope that its globs read, nearest first.
pub struct Routes {
    pub all: Vec<Route>,
    /// The positions in `all` of each scope.
    pub by_scope: HashMap<NodeId, Vec<usize>>,
    /// What a name that none of them has may mean, if not all of their names are known.
    pub guess: Option<Found>,
}

/// A scope that a module reads. `None` is one outside the bundle.
pub struct Route {
    pub scope: Option<NodeId>,
    /// The globs that lead there.
    pub steps: Vec<Step>,
    pub sight: Sight,
}

/// What comes through a chain of globs: what every module on it can see.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Sight {
    All,
    /// The innermost module around them all.
    From(NodeId),
    /// They lie in several crates.
    Outside,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Space {
    /// Modules, types and traits.
    Type,
    Value,
    Macro,
}

pub const SPACES: [Space; 3] = [Space::Type, Space::Value, Space::Macro];

/// Something that a path relies on.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Step {
    Node(NodeId),
    /// A module names a crate without importing it.
    Crate {
        module: NodeId,
        name: String,
    },
    /// A module names a macro of another crate through `#[macro_use]`.
    Macro {
        module: NodeId,
        krate: CrateId,
        name: String,
    },
}

/// One meaning of a path.
#[derive(Clone, PartialEq)]
pub struct Found {
    /// `None` is something outside the bundle, such as an item of std.
    pub node: Option<NodeId>,
    pub steps: Vec<Step>,
    /// The rest of the path, where that names a member of a type or trait.
    pub rest: Vec<String>,
}

#[derive(Default)]
pub struct Root {
    pub module: NodeId,
    /// The crates that any module can name.
    pub externs: BTreeMap<String, Extern>,
    /// The crates under `#[macro_use]`.
    pub macro_sources: Vec<CrateId>,
    /// Every `macro_rules!`, since these are in scope by position rather than by module.
    pub macros: BTreeMap<String, Vec<NodeId>>,
    /// The names of the macros that it calls with no path.
    pub bare_calls: BTreeSet<String>,
    /// The names that its imports give by `as`.
    pub renamed: BTreeSet<String>,
}

#[derive(Clone, PartialEq)]
pub enum Extern {
    Bundled(CrateId),
    /// One that comes with the compiler, by its real name.
    Standard(String),
}

#[derive(Default)]
pub struct Scope {
    /// A name has several nodes in different namespaces, or under different conditions.
    pub names: BTreeMap<String, Vec<NodeId>>,
    pub globs: Vec<NodeId>,
    /// Whether a macro that could not be expanded may define more.
    pub incomplete: bool,
    /// Where an item can be added in the crate's text.
    pub end: Option<usize>,
    /// Names that stand where only a type can.
    pub types: BTreeSet<String>,
}

pub struct Node {
    pub kind: Kind,
    pub name: String,
    pub krate: CrateId,
    /// The module in which its paths are resolved. A crate's root is its own.
    pub module: NodeId,
    /// What must be kept around it.
    pub parent: Option<NodeId>,
    pub children: Vec<NodeId>,
    pub visibility: Visibility,
    /// Whether a `cfg` stands on it.
    pub has_condition: bool,
    /// Its code, less that of its children.
    pub tokens: Vec<TokenTree>,
    /// Its place in the crate's text. What a macro defines has none.
    pub range: Option<Range<usize>>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Visibility {
    Private,
    Crate,
    Public,
}

pub enum Kind {
    Module,
    /// A function, constant or static.
    Value,
    /// A struct, enum or union.
    Type,
    Alias,
    Trait,
    Impl {
        /// Its trait and its type, without their arguments.
        header: Header,
        arguments: Header,
        trait_path: Option<Path>,
        self_path: Option<Path>,
    },
    /// An item of a trait or an impl.
    Member(Member),
    /// A `use`, whose children are its imports. The index is that of the keyword in its tokens.
    Use(usize),
    Import(Leaf),
    ExternCrate(Extern),
    Macro {
        rules: TokenStream,
        exported: bool,
    },
    ProcMacro,
    /// A macro call among items. Once it is expanded, its children are what it defines.
    Call {
        path: Path,
        arguments: TokenStream,
        expanded: bool,
    },
    /// Code that takes effect without being named, such as a global allocator.
    Effect,
}

/// Types and traits that an impl is about, or the type that an alias stands for.
pub type Header = Vec<Path>;

#[derive(Clone, Copy, PartialEq)]
pub enum Member {
    Method,
    /// A constant, a type, or a function without `self`.
    Associated,
    /// A macro call, which may define any member.
    Unknown,
}

impl Program<'_> {
    pub fn ids(&self) -> Range<NodeId> {
        0..self.nodes.len()
    }

    /// Whether the judge's compiler may leave a node out of its module.
    pub fn is_conditional(&self, id: NodeId) -> bool {
        let module = self.nodes[id].module;
        let around = std::iter::successors(Some(id), |&id| self.nodes[id].parent);
        around.take_while(|&outer| outer != module).any(|id| self.nodes[id].has_condition)
    }

    /// How a message names a node: by its own name, or that of the nearest item around it.
    pub fn title(&self, node: &Node) -> String {
        let mut around =
            std::iter::successors(Some(node), |node| node.parent.map(|id| &self.nodes[id]));
        around
            .find(|node| !node.name.is_empty())
            .map_or("its root".to_owned(), |node| format!("`{}`", node.name))
    }

    /// A module, then the modules around it.
    pub fn enclosing(&self, module: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        std::iter::successors(Some(module), |&inner| {
            Some(self.nodes[inner].module).filter(|&outer| outer != inner)
        })
    }
}

//! When to keep the code that no path leads to: impls, members, and items with an effect.

use crate::resolve::Space;
use crate::resolve::{Kind, Member, NodeId, Program};
use crate::syntax::mentions::Path;
use crate::syntax::CrateId;
use std::collections::{BTreeMap, BTreeSet};

/// How kept code uses the name of a member.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Use {
    /// `value.name()`
    Method,
    /// `Type::name`, of this type or trait.
    Of(NodeId),
    /// `T::name`, of a generic or foreign type, whose members in the bundle all come from traits.
    OfForeign,
    /// `<...>::name`, of any type.
    OfAny,
}

/// For each name of a member: which crates use it, and how.
pub type Uses = BTreeMap<String, BTreeSet<(CrateId, Use)>>;

/// What the header of an impl resolves to.
struct Subject {
    /// The impl can apply only if one node of each group is kept.
    needs: Vec<Vec<NodeId>>,
    inherent: bool,
    /// Empty for a trait from outside the bundle.
    traits: Vec<NodeId>,
    /// Empty unless `Self` is plainly one of the bundle's types.
    types: Vec<NodeId>,
}

pub struct Conditions<'a> {
    program: &'a Program<'a>,
    impls: BTreeMap<NodeId, Subject>,
    /// For each crate, itself and all that it depends on. It can use no other's members.
    reach: Vec<BTreeSet<CrateId>>,
}

impl<'a> Conditions<'a> {
    pub fn new(program: &'a Program<'a>, is_cautious: bool) -> Self {
        let mut impls = BTreeMap::new();
        for (id, node) in program.nodes.iter().enumerate() {
            let Kind::Impl { header, arguments, trait_path, self_path } = &node.kind else {
                continue;
            };
            let nodes = |path: &Option<Path>| {
                program.nodes_at(node.module, path.as_deref().unwrap_or(&[]), Space::Type)
            };
            let mut subject = Subject {
                needs: needs(program, node.module, header),
                inherent: trait_path.is_none(),
                traits: nodes(trait_path),
                types: nodes(self_path),
            };
            if !subject.types.iter().all(|&id| matches!(program.nodes[id].kind, Kind::Type)) {
                subject.types.clear();
            }
            // The compiler infers a type argument that no code names, as in `Net::ring(3)` for
            // `impl Net<Link>`. Only an impl of a foreign trait for a foreign type is left to its
            // arguments, at first, since nothing else would ever leave it out. So is one of a trait
            // with no members, whose absence can only be an error.
            let is_marker = |&id: &NodeId| program.nodes[id].children.is_empty();
            if (subject.needs.is_empty() || subject.traits.iter().any(is_marker)) && !is_cautious {
                subject.needs.extend(needs(program, node.module, arguments));
            }
            impls.insert(id, subject);
        }
        let reach = program.crates.iter().map(|krate| {
            let (mut reach, mut open) = (BTreeSet::new(), vec![krate.id]);
            while let Some(next) = open.pop() {
                if reach.insert(next) {
                    open.extend(program.crates[next].dependencies.values());
                }
            }
            reach
        });
        Self { program, impls, reach: reach.collect() }
    }

    /// The members of the implemented trait that a member of an impl stands for.
    pub fn declarations(&self, id: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        let nodes = &self.program.nodes;
        let subject = nodes[id].parent.and_then(|parent| self.impls.get(&parent));
        let members = subject.into_iter().flat_map(|s| &s.traits).flat_map(|&t| &nodes[t].children);
        let unknown = matches!(nodes[id].kind, Kind::Member(Member::Unknown));
        members.copied().filter(move |&member| unknown || nodes[member].name == nodes[id].name)
    }

    /// The nodes on whose being kept [`holds`](Self::holds) depends for this one. For a member it
    /// also depends on the uses of its name.
    pub fn triggers(&self, id: NodeId) -> Vec<NodeId> {
        let node = &self.program.nodes[id];
        let owner = match node.kind {
            Kind::Member(_) => node.parent,
            Kind::Impl { .. } | Kind::Effect | Kind::Call { expanded: false, .. } => Some(id),
            _ => None,
        };
        let Some(owner) = owner else { return Vec::new() };
        let needs = self
            .impls
            .get(&owner)
            .into_iter()
            .flat_map(|subject| subject.needs.iter().flatten().copied());
        needs
            .chain(self.declarations(id))
            .chain([owner, node.module, self.program.roots[node.krate].module])
            .collect()
    }

    /// Whether the node must be kept, given what is kept and used so far.
    pub fn holds(&self, id: NodeId, kept: &[bool], uses: &Uses) -> bool {
        let node = &self.program.nodes[id];
        let crate_is_used = kept[self.program.roots[node.krate].module];
        let applies = |subject: &Subject| {
            crate_is_used && subject.needs.iter().all(|group| group.iter().any(|&need| kept[need]))
        };
        let (member, parent) = match (&node.kind, node.parent) {
            (Kind::Impl { .. }, _) => {
                return !self.impls[&id].inherent && applies(&self.impls[&id])
            }
            // What a build script wrote stays unexpanded, and counts only if its module is used.
            (Kind::Call { path, expanded: false, .. }, _) if path == &["include"] => {
                return kept[node.module]
            }
            (Kind::Effect | Kind::Call { expanded: false, .. }, _) => return crate_is_used,
            (Kind::Member(member), Some(parent)) => (*member, parent),
            _ => return false,
        };
        let used = |by_path: &dyn Fn(Use) -> bool| {
            member == Member::Unknown
                || uses.get(&node.name).into_iter().flatten().any(|&(user, how)| {
                    self.reach[user].contains(&node.krate)
                        && if how == Use::Method { member == Member::Method } else { by_path(how) }
                })
        };
        match self.impls.get(&parent) {
            None => kept[parent] && used(&|_| true),
            Some(subject) if subject.inherent => {
                applies(subject)
                    && used(&|how| match how {
                        Use::Of(owner) => {
                            subject.types.is_empty() || subject.types.contains(&owner)
                        }
                        how => how == Use::OfAny,
                    })
            }
            // Any member of a foreign trait may be called from outside the bundle.
            Some(_) => {
                let mut declarations = self.declarations(id).peekable();
                kept[parent]
                    && (member == Member::Unknown
                        || declarations.peek().is_none()
                        || declarations.any(|declaration| kept[declaration]))
            }
        }
    }
}

/// The types and traits of the bundle that `paths` surely name, each as the nodes that it may be.
fn needs(program: &Program, module: NodeId, paths: &[Path]) -> Vec<Vec<NodeId>> {
    let is_concrete = |&id: &NodeId| matches!(program.nodes[id].kind, Kind::Type | Kind::Trait);
    let groups = paths.iter().filter_map(|path| {
        let found = program.resolve(module, path, Space::Type).into_iter();
        found
            .map(|found| found.node.filter(|id| found.rest.is_empty() && is_concrete(id)))
            .collect()
    });
    groups.filter(|group: &Vec<NodeId>| !group.is_empty()).collect()
}

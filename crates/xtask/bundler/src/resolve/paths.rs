//! Follows a path through modules, imports and globs.

use super::model::{Extern, Found, Kind, NodeId, Program, Space, Step};
use crate::syntax::mentions::{as_crate, GLOBAL};

impl Found {
    fn new(node: Option<NodeId>) -> Self {
        Self { node, steps: node.map(Step::Node).into_iter().collect(), rest: Vec::new() }
    }

    fn after(mut self, steps: &[Step]) -> Self {
        self.steps.extend_from_slice(steps);
        self
    }
}

/// One entry for each meaning, with all that any way to it relies on.
fn merged(mut found: Vec<Found>) -> Vec<Found> {
    found.sort_by(|a, b| (a.node, &a.rest).cmp(&(b.node, &b.rest)));
    found.dedup_by(|next, kept| {
        let is_same = (next.node, &next.rest) == (kept.node, &kept.rest);
        if is_same {
            kept.steps.append(&mut next.steps);
        }
        is_same
    });
    for Found { steps, .. } in &mut found {
        steps.sort();
        steps.dedup();
    }
    found
}

/// The imports being followed, none of which can lead to itself.
#[derive(Default)]
struct Trail {
    imports: Vec<NodeId>,
    /// The first of them that was met again. What was found since is incomplete without it.
    cut: Option<usize>,
}

impl Program<'_> {
    /// Every meaning that `path` may have in `module`.
    pub fn resolve(&self, module: NodeId, path: &[String], space: Space) -> Vec<Found> {
        self.follow(module, path, space, &mut Trail::default())
    }

    /// The nodes that the whole of `path` names.
    pub fn nodes_at(&self, module: NodeId, path: &[String], space: Space) -> Vec<NodeId> {
        let found = self.resolve(module, path, space).into_iter();
        let mut nodes: Vec<_> =
            found.filter(|f| f.rest.is_empty()).filter_map(|f| f.node).collect();
        nodes.sort_unstable();
        nodes.dedup();
        nodes
    }

    /// What an item or an import stands for.
    pub fn meanings(&self, binding: NodeId, space: Space) -> Vec<Found> {
        self.binding(binding, space, &mut Trail::default())
    }

    /// What `name` means in `module`, leaving aside the names that all modules share.
    pub fn bound(&self, module: NodeId, name: &str, space: Space) -> Vec<Found> {
        self.inside(module, name, space, &mut Trail::default())
    }

    /// One glob can bring in the module that another reads, so this repeats until nothing changes.
    pub fn resolve_globs(&mut self) {
        let globs: Vec<NodeId> = self.scopes.values().flat_map(|s| s.globs.clone()).collect();
        for _ in 0..=globs.len() {
            let mut changed = false;
            self.memory.take();
            for &glob in &globs {
                let sources = self.meanings(glob, Space::Type);
                let scopes =
                    |sources: &[Found]| sources.iter().map(|found| found.node).collect::<Vec<_>>();
                let new = scopes(&sources);
                changed |=
                    self.glob_sources.insert(glob, sources).map(|old| scopes(&old)) != Some(new);
            }
            if !changed {
                break;
            }
        }
        self.memory.take();
    }

    fn root(&self, target: &Extern) -> Found {
        Found::new(match target {
            Extern::Bundled(krate) => Some(self.roots[*krate].module),
            Extern::Standard(_) => None,
        })
    }

    fn follow(
        &self,
        module: NodeId,
        path: &[String],
        space: Space,
        trail: &mut Trail,
    ) -> Vec<Found> {
        let space_at = |at: usize| if at + 1 == path.len() { space } else { Space::Type };
        let krate = self.nodes[module].krate;
        let (mut found, start) = match path {
            [] => return Vec::new(),
            [first, name, ..] if first == GLOBAL => {
                (self.roots[krate].externs.get(name).map(|t| self.root(t)).into_iter().collect(), 2)
            }
            [first, ..] => (self.first(module, first, space_at(0), trail), 1),
        };
        for (at, name) in path.iter().enumerate().skip(start) {
            let mut next = Vec::new();
            for mut outer in found {
                match outer.node.filter(|&node| matches!(self.nodes[node].kind, Kind::Module)) {
                    Some(scope) => {
                        let inner = self.inside(scope, name, space_at(at), trail);
                        next.extend(inner.into_iter().map(|inner| inner.after(&outer.steps)));
                    }
                    None => {
                        outer.rest.push(name.clone());
                        next.push(outer);
                    }
                }
            }
            found = merged(next);
        }
        found
    }

    fn first(&self, module: NodeId, name: &str, space: Space, trail: &mut Trail) -> Vec<Found> {
        let krate = self.nodes[module].krate;
        if let Some(krate) = as_crate(name).or((name == "crate").then_some(krate)) {
            return vec![self.root(&Extern::Bundled(krate))];
        }
        let root = &self.roots[krate];
        let mut found = self.inside(module, name, space, trail);
        if space == Space::Macro {
            let own = root.macros.get(name).map_or(&[][..], Vec::as_slice);
            let is_hidden = found.iter().any(|found| found.node.is_some())
                || own.iter().any(|&id| self.covers(id, module));
            found.extend(own.iter().map(|&id| Found::new(Some(id))));
            if !is_hidden {
                for &krate in &root.macro_sources {
                    let step = [Step::Macro { module, krate, name: name.to_owned() }];
                    let exported = self.inside(self.roots[krate].module, name, space, trail);
                    found.extend(
                        exported.into_iter().filter(|f| f.node.is_some()).map(|f| f.after(&step)),
                    );
                }
            }
        } else if let (Some(target), Space::Type) = (root.externs.get(name), space) {
            // A guess that an unknown item has this name must not hide the crate.
            let named =
                |step: &Step| matches!(step, Step::Node(id) if self.nodes[*id].name == name);
            if !found.iter().any(|found| found.steps.iter().any(named)) {
                found =
                    vec![self.root(target).after(&[Step::Crate { module, name: name.to_owned() }])];
            }
        }
        if found.is_empty() && !trail.imports.is_empty() {
            // An import can also start at a name of the prelude, as in `use Option::Some as Yes`.
            found.push(Found::new(None));
        }
        found
    }

    fn inside(&self, module: NodeId, name: &str, space: Space, trail: &mut Trail) -> Vec<Found> {
        match name {
            "self" | "super" if space != Space::Type => return Vec::new(),
            "self" => return vec![Found::new(Some(module))],
            "super" => return vec![Found::new(Some(self.nodes[module].module))],
            _ => {}
        }
        let (routes, mut found) = (self.routes(module), Vec::new());
        let homes = self.homes.get(name).map_or(&[][..], Vec::as_slice);
        // Of the scopes with this name and those that the module reads, the fewer are gone through.
        let mut places: Vec<usize> = match homes.len() < routes.all.len() {
            true => homes
                .iter()
                .filter_map(|home| routes.by_scope.get(home))
                .flatten()
                .copied()
                .collect(),
            false => (0..routes.all.len()).collect(),
        };
        places.sort_unstable();
        for (at, route) in places.into_iter().map(|at| (at, &routes.all[at])) {
            let scope = route.scope.and_then(|scope| self.scopes.get(&scope));
            let bindings = scope.and_then(|scope| scope.names.get(name)).into_iter().flatten();
            let mut hides_globs = false;
            for &binding in bindings.filter(|&&binding| self.is_visible(binding, route.sight)) {
                let meanings = self.binding(binding, space, trail);
                // Of a foreign item it is not known in which of the three spaces it lies.
                let is_certain =
                    |found: &Found| found.node.is_some_and(|node| !self.is_conditional(node));
                hides_globs |=
                    at == 0 && !self.is_conditional(binding) && meanings.iter().any(is_certain);
                found.extend(meanings.into_iter().map(|found| found.after(&route.steps)));
            }
            if hides_globs {
                break;
            }
        }
        if found.is_empty() {
            routes.guess.iter().cloned().collect()
        } else {
            merged(found)
        }
    }

    /// What an import leads to. It is worked out once, unless it lies on a circle of imports.
    fn import(&self, id: NodeId, path: &[String], space: Space, trail: &mut Trail) -> Vec<Found> {
        if let Some(known) = self.memory.borrow().imports.get(&(id, space)) {
            return known.clone();
        }
        if let Some(at) = trail.imports.iter().position(|&other| other == id) {
            trail.cut = Some(trail.cut.map_or(at, |cut| cut.min(at)));
            return Vec::new();
        }
        let (depth, outer_cut) = (trail.imports.len(), trail.cut.take());
        trail.imports.push(id);
        let mut found = self.follow(self.nodes[id].module, path, space, trail);
        trail.imports.pop();
        // An import's path ends at an item or a variant, never at a member.
        found.iter_mut().for_each(|found| found.rest.clear());
        let (found, cut) = (merged(found), trail.cut.filter(|&cut| cut < depth));
        if cut.is_none() {
            self.memory.borrow_mut().imports.insert((id, space), found.clone());
        }
        trail.cut = cut.into_iter().chain(outer_cut).min();
        found
    }

    fn binding(&self, id: NodeId, space: Space, trail: &mut Trail) -> Vec<Found> {
        let node = &self.nodes[id];
        let found = match (&node.kind, space) {
            (Kind::Import(leaf), _) if space == Space::Type || !leaf.by_self => {
                self.import(id, &leaf.path, space, trail)
            }
            (Kind::ExternCrate(target), Space::Type) => vec![self.root(target)],
            (Kind::Module | Kind::Trait | Kind::Alias, Space::Type)
            | (Kind::Type, Space::Type | Space::Value)
            | (Kind::Value | Kind::Effect, Space::Value)
            | (Kind::Macro { .. } | Kind::ProcMacro, Space::Macro) => {
                return vec![Found::new(Some(id))]
            }
            _ => Vec::new(),
        };
        found.into_iter().map(|found| found.after(&[Step::Node(id)])).collect()
    }
}

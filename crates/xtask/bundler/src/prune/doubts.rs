//! Code that is left out on trial, and comes back if the compiler misses it.
//!
//! An impl of a library's trait for a tuple or a type of std is reachable by name whenever the
//! trait is. Leaving one out is safe only where its absence cannot select another: the trait has no
//! impl for references or for all types, and no other trait shares a method's name. A named type
//! other than a range may dereference to another, so for those the trait must have no methods, and
//! then references do no harm either. Integers stay,
//! since the set of impls decides what a literal is.
//!
//! A `Debug` that a library of the workspace writes out for its own type is on trial too.

use crate::load::SOLUTION;
use crate::resolve::{Kind, Member, NodeId, Program, Space};
use crate::syntax::tokens::{comma_separated, words, Tokens};
use proc_macro2::Delimiter;
use std::collections::{BTreeMap, BTreeSet};

/// The types of std whose impls bring code of their own along.
const NAMED: [&str; 3] = ["f64", "String", "Vec"];
/// After so many compilations, all doubts are dropped.
const MAX_ROUNDS: usize = 8;

struct Doubt {
    node: NodeId,
    /// The trait's name, and what an error says of the type.
    of: String,
    sign: String,
}

/// The sign of an error about a tuple with so many parts.
fn tuple_sign(length: usize) -> String {
    format!("a tuple of {length}.")
}

/// `error`, followed by the sign of each tuple that it names.
fn with_tuple_signs(error: &str) -> String {
    let (mut text, mut open) = (error.to_owned(), Vec::new());
    for symbol in error.replace("->", "").replace(",)", ")").chars() {
        match symbol {
            '(' | '<' | '[' => open.push(1),
            ',' => open.last_mut().into_iter().for_each(|parts| *parts += 1),
            ')' => text.extend(open.pop().map(tuple_sign)),
            '>' | ']' => _ = open.pop(),
            _ => {}
        }
    }
    text
}

pub struct Doubts {
    list: Vec<Doubt>,
    rounds: usize,
    is_cautious: bool,
}

impl Doubts {
    pub fn of(program: &Program) -> Self {
        let mut impls = BTreeMap::<NodeId, Vec<NodeId>>::new();
        let mut owners = BTreeMap::<&str, usize>::new();
        for (id, node) in program.nodes.iter().enumerate() {
            match (&node.kind, node.parent.map(|parent| &program.nodes[parent].kind)) {
                (Kind::Impl { trait_path: Some(path), .. }, _) => {
                    for found in program.nodes_at(node.module, path, Space::Type) {
                        impls.entry(found).or_default().push(id);
                    }
                }
                (Kind::Member(Member::Method), Some(Kind::Trait)) => {
                    *owners.entry(&node.name).or_default() += 1
                }
                _ => {}
            }
        }
        let solution = program.nodes.iter().filter(|node| node.krate == SOLUTION);
        let named: BTreeSet<String> = solution.flat_map(|node| words(&node.tokens)).collect();

        let text = &program.crates[SOLUTION].text;
        let ranges: BTreeSet<&str> = text
            .split("..")
            .skip(1)
            .map(|rest| if rest.starts_with('=') { "..=" } else { ".." })
            .collect();

        let mut list = debug_impls(program, &impls);
        for (&of, impls) in impls.iter().filter(|(&of, _)| program.nodes[of].krate != SOLUTION) {
            let members = program.nodes[of].children.iter().map(|&member| &program.nodes[member]);
            let mut methods =
                members.filter(|member| !matches!(member.kind, Kind::Member(Member::Associated)));
            let has_methods = methods.clone().next().is_some();
            let subjects: Vec<Subject> = impls.iter().map(|&id| subject(program, id)).collect();
            let is_distinct = methods.all(|method| owners.get(method.name.as_str()) == Some(&1));
            if !is_distinct
                || (has_methods
                    && subjects
                        .iter()
                        .any(|subject| matches!(subject, Subject::Wide | Subject::Reference)))
            {
                continue;
            }
            for (&node, subject) in impls.iter().zip(subjects) {
                let sign = match subject {
                    Subject::Tuple(length) => tuple_sign(length),
                    Subject::Named(name)
                        if !has_methods && (name == "Vec" || !named.contains(name)) =>
                    {
                        name.to_owned()
                    }
                    Subject::Reference if !has_methods => "&".to_owned(),
                    Subject::Slice if !has_methods => "[".to_owned(),
                    Subject::Range(name, operator) if !ranges.contains(operator) => {
                        format!("{name}<")
                    }
                    _ => continue,
                };
                if program.nodes[node].krate != SOLUTION {
                    list.push(Doubt { node, of: program.nodes[of].name.clone(), sign });
                }
            }
        }
        Self { list, rounds: 0, is_cautious: false }
    }

    pub fn nodes(&self) -> BTreeSet<NodeId> {
        self.list.iter().map(|doubt| doubt.node).collect()
    }

    /// Whether all trials have failed, so that nothing but certain savings is left.
    pub fn is_cautious(&self) -> bool {
        self.is_cautious
    }

    /// Takes back what the compiler's `errors` may be about. False if nothing is left to try.
    pub fn reconsider(&mut self, errors: &[String]) -> bool {
        let before = self.list.len();
        if errors.is_empty() || self.is_cautious {
            return false;
        }
        let errors: Vec<String> = errors.iter().map(|error| with_tuple_signs(error)).collect();
        // An error may name the type that lacks an impl, and not the trait.
        for needs_trait in [true, false] {
            let is_about = |error: &String, doubt: &Doubt| {
                error.contains(&doubt.sign) && (error.contains(&doubt.of) || !needs_trait)
            };
            if self.list.len() == before {
                self.list.retain(|doubt| !errors.iter().any(|error| is_about(error, doubt)));
            }
        }
        self.rounds += 1;
        if self.list.len() == before || self.rounds == MAX_ROUNDS {
            (self.list, self.is_cautious) = (Vec::new(), true);
        }
        true
    }
}

/// `impls` has those of each trait. A type with a trait that demands `Debug` is sure to need it.
fn debug_impls(program: &Program, impls: &BTreeMap<NodeId, Vec<NodeId>>) -> Vec<Doubt> {
    let types = |id: NodeId| match &program.nodes[id].kind {
        Kind::Impl { self_path: Some(path), .. } => {
            program.nodes_at(program.nodes[id].module, path, Space::Type)
        }
        _ => Vec::new(),
    };
    let demands = |of: NodeId| {
        let tokens = &program.nodes[of].tokens;
        (0..tokens.len()).any(|at| tokens.is_word(at, "Debug"))
    };
    let demanding = impls.iter().filter(|(&of, _)| demands(of)).flat_map(|(_, impls)| impls);
    let needed: BTreeSet<NodeId> = demanding.flat_map(|&id| types(id)).collect();
    let doubt = |node: NodeId| {
        let (Kind::Impl { trait_path: Some(path), .. }, krate) =
            (&program.nodes[node].kind, program.nodes[node].krate)
        else {
            return None;
        };
        let of = path.last().filter(|&name| name == "Debug")?.clone();
        let is_own = krate != SOLUTION && program.crates[krate].is_local();
        let subject = types(node).pop().filter(|subject| is_own && !needed.contains(subject))?;
        Some(Doubt { node, of, sign: program.nodes[subject].name.clone() })
    };
    program.ids().filter_map(doubt).collect()
}

/// What an impl is for.
#[derive(PartialEq)]
enum Subject {
    Tuple(usize),
    Named(&'static str),
    /// The type of a range, and its operator.
    Range(&'static str, &'static str),
    /// A slice or an array.
    Slice,
    Reference,
    /// A type parameter.
    Wide,
    Other,
}

fn subject(program: &Program, id: NodeId) -> Subject {
    let node = &program.nodes[id];
    let Kind::Impl { self_path, header, .. } = &node.kind else { return Subject::Other };
    let after = (0..node.tokens.len())
        .find(|&at| node.tokens.is_word(at, "for") && !node.tokens.is_punct(at + 1, '<'))
        .map_or(0, |at| at + 1);
    let mut tokens = node.tokens[after..].to_vec();
    while let Some(group) = tokens.delimited(0, Delimiter::None) {
        tokens = group.stream().into_iter().collect();
    }
    match self_path {
        // The header leaves out type parameters.
        Some(path) if !header.contains(path) => Subject::Wide,
        Some(path) if path == &["Range"] => Subject::Range("Range", ".."),
        Some(path) if path == &["RangeInclusive"] => Subject::Range("RangeInclusive", "..="),
        Some(path) => {
            NAMED.into_iter().find(|name| path == &[*name]).map_or(Subject::Other, Subject::Named)
        }
        None if tokens.is_punct(0, '&') => Subject::Reference,
        None if tokens.delimited(0, Delimiter::Bracket).is_some() => Subject::Slice,
        None => match comma_separated(&tokens.inside(0)).count() {
            length @ 1.. if tokens.delimited(0, Delimiter::Parenthesis).is_some() => {
                Subject::Tuple(length)
            }
            _ => Subject::Other,
        },
    }
}

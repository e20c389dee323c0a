//! What becomes of each attribute.

use super::cfg::{self, Condition};
use super::krate::{Crate, SOLUTION};
use crate::syntax::tokens::{self, comma_separated, Tokens};
use proc_macro2::TokenTree;

/// Attributes that matter only to readers, lints, or a crate's root.
const INERT: [&str; 17] = [
    "crate_name",
    "crate_type",
    "debugger_visualizer",
    "deny",
    "deprecated",
    "diagnostic",
    "doc",
    "expect",
    "forbid",
    "must_use",
    "no_std",
    "non_exhaustive",
    "recursion_limit",
    "rustfmt",
    "clippy",
    "type_length_limit",
    "warn",
];

/// The meaning of one or more attributes.
#[derive(Default)]
pub struct Effect {
    /// What is written in their place, each without its `#[]`.
    pub kept: Vec<String>,
    /// Whether what they stand on is never compiled.
    pub disabled: bool,
    /// Where a module's file is, and under which condition.
    pub paths: Vec<(Condition, String)>,
}

pub struct Attributes<'a> {
    pub krate: &'a Crate,
    pub source: &'a str,
}

impl Attributes<'_> {
    pub fn condition(&self, predicate: &[TokenTree]) -> Condition {
        cfg::simplify(predicate, self.source, self.krate)
    }

    /// Adds the effect of the attribute whose brackets hold `meta`.
    pub fn read(&self, meta: &[TokenTree], effect: &mut Effect) {
        let arguments = meta.inside(1);
        let library = self.krate.id != SOLUTION;
        match meta.ident(0).unwrap_or_default().as_str() {
            "cfg" => match self.condition(&arguments) {
                Condition::Known(true) => {}
                condition => {
                    effect.disabled |= condition == Condition::Known(false);
                    effect.kept.push(format!("cfg({})", condition.text()));
                }
            },
            "cfg_attr" => self.read_conditional(&arguments, effect),
            "test" if meta.len() == 1 => {
                effect.disabled = true;
                effect.kept.push("test".to_owned());
            }
            "path" if meta.is_punct(1, '=') && tokens::string(&meta[2..]).is_some() => {
                effect
                    .paths
                    .extend(tokens::string(&meta[2..]).map(|p| (Condition::Known(true), p)));
            }
            // The solution's root is the libraries' too, and some of them need `unsafe`.
            "forbid" | "deny" if arguments.len() == 1 && arguments.is_word(0, "unsafe_code") => {}
            // All warnings are allowed in a library, so only the lints that deny need naming.
            "allow" if library && comma_separated(&arguments).all(only_warns) => {}
            // No judge shows the line of a panic.
            "track_caller" if library && self.krate.is_local() => {}
            name if library && INERT.contains(&name) => {}
            _ => effect.kept.push(self.source[tokens::range(meta)].to_owned()),
        }
    }

    fn read_conditional(&self, arguments: &[TokenTree], effect: &mut Effect) {
        let mut parts = comma_separated(arguments);
        match self.condition(parts.next().unwrap_or_default()) {
            Condition::Known(false) => {}
            Condition::Known(true) => parts.for_each(|meta| self.read(meta, effect)),
            Condition::Open(open) => {
                let mut inner = Effect::default();
                parts.for_each(|meta| self.read(meta, &mut inner));
                if !inner.kept.is_empty() {
                    effect.kept.push(format!("cfg_attr({open}, {})", inner.kept.join(", ")));
                }
                for (condition, path) in inner.paths {
                    let both = match condition {
                        Condition::Open(also) => format!("all({open}, {also})"),
                        Condition::Known(_) => open.clone(),
                    };
                    effect.paths.push((Condition::Open(both), path));
                }
            }
        }
    }
}

fn only_warns(lint: &[TokenTree]) -> bool {
    let name = lint.ident(0).unwrap_or_default();
    lint.is_separator(1)
        || ["unused", "non_", "dead_code", "deprecated"].iter().any(|s| name.starts_with(s))
}

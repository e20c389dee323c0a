//! Finds what a file uses that the judge's Rust does not have yet.
//!
//! Clippy knows when each item of std came. New syntax is listed here.

use super::rustc::Rustc;
use cargo_metadata::diagnostic::Diagnostic;
use cargo_metadata::Edition;
use std::collections::BTreeSet;
use std::process::Command;
use syn::parse::ParseStream;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Expr, Pat, RangeLimits, Token, UseTree};

const LINT: &str = "clippy::incompatible_msrv";
/// The functions of `std::mem` that joined the prelude in 1.80.
const LAYOUT: [&str; 4] = ["size_of", "size_of_val", "align_of", "align_of_val"];

struct Novelties {
    /// Each one's line, what it is, and the 84 of the Rust 1.84 that it came with.
    found: BTreeSet<(usize, String, u32)>,
    names: Names,
}

/// Why `source` does not compile on Rust 1.`release`, if that can be seen.
pub fn novelties(rustc: Rustc, source: &str, edition: Edition, release: u32) -> Option<String> {
    let mut clippy = Command::new("clippy-driver");
    // Clippy takes the version from cargo's variable, and a `clippy.toml` would override that.
    clippy.env("CARGO_PKG_RUST_VERSION", format!("1.{release}")).env_remove("CARGO_MANIFEST_DIR");
    let found = match rustc.diagnose_with(clippy, source, edition, &[LINT]) {
        Ok(findings) => findings.iter().filter_map(|it| item(it, source)).collect(),
        Err(error) => return Some(format!("it takes clippy to check the file for Rust 1.{release}; run `rustup component add clippy`\n{error:#}")),
    };
    let mut novelties = Novelties { found, names: Names::default() };
    if let Ok(file) = syn::parse_file(source) {
        novelties.names.visit_file(&file);
        novelties.visit_file(&file);
    }
    let describe = |(line, what, since): &(usize, String, u32)| {
        let line = source.lines().nth(line - 1).unwrap_or_default().trim();
        format!(
            "the judge has Rust 1.{release}, but {what} came with 1.{since}:\n    {line:.100}\n"
        )
    };
    let too_new = novelties.found.iter().filter(|(.., since)| *since > release);
    let text =
        Some(too_new.take(5).map(describe).collect::<String>()).filter(|it| !it.is_empty())?;
    Some(text + "Write that by hand, under a name that a newer std does not have")
}

/// Clippy's message ends in the version, as `1.84.0`.
fn item(finding: &Diagnostic, source: &str) -> Option<(usize, String, u32)> {
    finding.code.as_ref().filter(|code| code.code == LINT)?;
    let span = finding.spans.iter().find(|span| span.is_primary)?;
    let text = source.get(span.byte_start as usize..span.byte_end as usize)?;
    let since = finding.message.rsplit_once("`1.")?.1.split('.').next()?.parse().ok()?;
    Some((span.line_start, format!("`{}`", text.split('(').next()?), since))
}

impl Novelties {
    fn add(&mut self, node: &impl Spanned, what: &str, since: u32) {
        self.found.insert((node.span().start().line, what.to_owned(), since));
    }
}

impl Visit<'_> for Novelties {
    fn visit_expr(&mut self, expr: &Expr) {
        let is_let = |side: &Expr| matches!(side, Expr::Let(_));
        match expr {
            Expr::Const(_) => self.add(expr, "an inline `const` block", 79),
            Expr::Path(name) if self.names.leave_to_prelude(&name.path) => {
                self.add(expr, &format!("`{}` with no import", name.path.segments[0].ident), 80)
            }
            Expr::RawAddr(_) => self.add(expr, "`&raw`", 82),
            Expr::Binary(both) if is_let(&both.left) || is_let(&both.right) => {
                self.add(expr, "a `let` chain", 88)
            }
            Expr::Repeat(array) if matches!(*array.len, Expr::Infer(_)) => {
                self.add(expr, "`_` as a length", 89)
            }
            _ => {}
        }
        visit::visit_expr(self, expr);
    }

    fn visit_pat(&mut self, pattern: &Pat) {
        match pattern {
            Pat::Range(syn::PatRange {
                limits: RangeLimits::HalfOpen(_), end: Some(_), ..
            }) => self.add(pattern, "a pattern `a..b`", 80),
            Pat::Guard(guarded) if has_let(&guarded.guard) => {
                self.add(pattern, "an `if let` guard", 95)
            }
            _ => {}
        }
        // Only this visit looks into macros.
        self.names.visit_pat(pattern);
        visit::visit_pat(self, pattern);
    }

    fn visit_type_array(&mut self, array: &syn::TypeArray) {
        if matches!(array.len, Expr::Infer(_)) {
            self.add(array, "`_` as a length", 89);
        }
        visit::visit_type_array(self, array);
    }

    fn visit_constraint(&mut self, bound: &syn::Constraint) {
        self.add(bound, "a bound on an associated type", 79);
    }

    fn visit_precise_capture(&mut self, bound: &syn::PreciseCapture) {
        self.add(bound, "`use<..>`", 82);
    }

    fn visit_lit_cstr(&mut self, literal: &syn::LitCStr) {
        self.add(literal, "a C string", 77);
    }

    fn visit_attribute(&mut self, attribute: &syn::Attribute) {
        if attribute.path().is_ident("expect") {
            self.add(attribute, "`#[expect]`", 81);
        } else if attribute.path().is_ident("unsafe") {
            self.add(attribute, "`#[unsafe(..)]`", 82);
        }
    }

    fn visit_item_foreign_mod(&mut self, block: &syn::ItemForeignMod) {
        block.unsafety.iter().for_each(|word| self.add(word, "`unsafe extern`", 82));
    }

    /// Most macros take expressions, and `matches!` then a pattern. Others are read as far as they fit.
    fn visit_macro(&mut self, call: &syn::Macro) {
        _ = call.parse_body_with(|input: ParseStream| loop {
            self.visit_expr(&input.parse()?);
            input
                .parse::<Token![,]>()
                .map(drop)
                .or_else(|_| input.parse::<Token![;]>().map(drop))?;
            if call.path.is_ident("matches") {
                return Pat::parse_multi(input).map(|pattern| self.visit_pat(&pattern));
            }
        });
    }
}

fn has_let(condition: &Expr) -> bool {
    match condition {
        Expr::Binary(both) => has_let(&both.left) || has_let(&both.right),
        _ => matches!(condition, Expr::Let(_)),
    }
}

/// The names that a file gives to something, anywhere.
#[derive(Default)]
struct Names {
    items: BTreeSet<String>,
    variables: BTreeSet<String>,
}

impl Names {
    /// Whether `path` can only mean a function of [`LAYOUT`] in the prelude.
    fn leave_to_prelude(&self, path: &syn::Path) -> bool {
        let (first, name) = (&path.segments[0], path.segments[0].ident.to_string());
        let is_variable = first.arguments.is_none() && self.variables.contains(&name);
        path.segments.len() == 1
            && LAYOUT.contains(&name.as_str())
            && !(is_variable || self.items.contains(&name))
    }
}

impl Visit<'_> for Names {
    fn visit_use_tree(&mut self, tree: &UseTree) {
        match tree {
            UseTree::Name(name) => _ = self.items.insert(name.ident.to_string()),
            UseTree::Rename(name) => _ = self.items.insert(name.rename.to_string()),
            UseTree::Path(path)
                if path.ident == "mem" && matches!(*path.tree, UseTree::Glob(_)) =>
            {
                self.items.extend(LAYOUT.map(str::to_owned))
            }
            _ => visit::visit_use_tree(self, tree),
        }
    }

    fn visit_item_fn(&mut self, function: &syn::ItemFn) {
        self.items.insert(function.sig.ident.to_string());
        visit::visit_item_fn(self, function);
    }

    fn visit_pat_ident(&mut self, variable: &syn::PatIdent) {
        self.variables.insert(variable.ident.to_string());
    }
}

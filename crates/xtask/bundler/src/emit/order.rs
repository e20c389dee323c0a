//! Orders a library so that it reads downwards: what the solution calls first, and each caller
//! before what it calls. Names decide, so the order is only as good as they are.

use crate::syntax::is_standard_macro;
use crate::syntax::tokens::{self, trees, Tokens};
use quote::ToTokens;
use std::collections::BTreeSet;
use syn::spanned::Spanned;
use syn::{ImplItem, Item};

/// An item, or a type or trait with its impls.
#[derive(Default)]
struct Part {
    text: String,
    /// The words that lead to it. A method's begins with a dot.
    names: BTreeSet<String>,
    mentions: Vec<String>,
}

/// `module` in that order, or as it is where the order might matter.
pub fn downwards(module: String, solution: &str) -> String {
    let (Ok(item), Ok(solution)) =
        (syn::parse_str::<Item>(&module), solution.parse::<proc_macro2::TokenStream>())
    else {
        return module;
    };
    // Macros move to the top. Where one hides another, its place decides what a call means.
    let (mut macros, mut is_safe) = (BTreeSet::new(), true);
    tokens::walk(&trees(item.to_token_stream()), &mut |list, at| {
        if list.is_word(at, "macro_rules") {
            let name = list.ident(at + 2);
            is_safe &= name.is_some_and(|name| !is_standard_macro(&name) && macros.insert(name));
            is_safe &= !tokens::words(&list.inside(at + 3)).contains("macro_rules");
        }
    });
    if !is_safe {
        return module;
    }
    Sorter { source: &module }.part(&item, &mentions(&solution)).text
}

struct Sorter<'a> {
    source: &'a str,
}

impl Sorter<'_> {
    fn part(&self, item: &Item, wanted: &[String]) -> Part {
        let mut part = Part {
            text: self.text(item),
            names: name(item).into_iter().collect(),
            mentions: mentions(item),
        };
        let (braces, head, inner) = match item {
            Item::Mod(syn::ItemMod { content: Some((braces, items)), .. }) => {
                let (head, parts) = self.module(items, wanted);
                (braces, head, parts)
            }
            Item::Impl(block) if block.trait_.is_none() => (
                &block.brace_token,
                Vec::new(),
                block.items.iter().map(|member| self.member(member)).collect(),
            ),
            _ => return part,
        };
        let is_module = matches!(item, Item::Mod(_));
        let names = inner.iter().flat_map(|member| &member.names);
        part.names.extend(names.filter(|name| is_module || name.starts_with('.')).cloned());
        let open = braces.span.open().byte_range().end;
        let body = &self.source[open..braces.span.close().byte_range().start];
        if !body.trim_start().starts_with("#![") {
            let description =
                body.trim_start().lines().next().filter(|line| line.starts_with("//!"));
            let top = description.map(str::to_owned).into_iter().chain(head).collect::<Vec<_>>();
            let start = self.line_start(item.span().byte_range().start);
            let indentation = &part.text[..part.text.len() - part.text.trim_start().len()];
            part.text = format!(
                "{}\n{}\n\n{}\n{indentation}}}",
                &self.source[start..open],
                top.join("\n"),
                sorted(inner, wanted)
            );
        }
        part
    }

    /// The imports and macros of a module, which stay at its top, and its other parts.
    fn module(&self, items: &[Item], wanted: &[String]) -> (Vec<String>, Vec<Part>) {
        let (mut head, mut parts) = (Vec::new(), Vec::<Part>::new());
        let (impls, others): (Vec<&Item>, _) =
            items.iter().partition(|item| matches!(item, Item::Impl(_)));
        for item in others {
            match item {
                Item::Macro(syn::ItemMacro { ident: Some(_), .. }) => {
                    head.push(format!("\n{}", self.text(item)))
                }
                Item::Mod(_) if mentions(item).iter().any(|word| word == "macro_use") => {
                    head.push(self.text(item))
                }
                Item::Use(_) | Item::ExternCrate(_) => head.push(self.text(item)),
                _ => parts.push(self.part(item, wanted)),
            }
        }
        let mut owned: Vec<Vec<Part>> = parts.iter().map(|_| Vec::new()).collect();
        for item in impls {
            let (Item::Impl(block), own) = (item, self.part(item, wanted)) else { continue };
            let of = block.trait_.iter().flat_map(|of| mentions(&of.0));
            let mut owners = mentions(&block.self_ty).into_iter().take(1).chain(of.take(1));
            match owners.find_map(|word| {
                parts.iter().take(owned.len()).position(|part| part.names.contains(&word))
            }) {
                Some(at) => owned[at].push(own),
                None => parts.push(own),
            }
        }
        for (part, blocks) in parts.iter_mut().zip(owned).filter(|(_, blocks)| !blocks.is_empty()) {
            part.names.extend(blocks.iter().flat_map(|block| block.names.clone()));
            part.mentions.extend(blocks.iter().flat_map(|block| block.mentions.clone()));
            part.text += &format!("\n\n{}", sorted(blocks, wanted));
        }
        (head, parts)
    }

    fn member(&self, member: &ImplItem) -> Part {
        let names = match member {
            ImplItem::Fn(function) if function.sig.receiver().is_some() => {
                [format!(".{}", function.sig.ident)].into()
            }
            ImplItem::Fn(function) => [function.sig.ident.to_string()].into(),
            _ => BTreeSet::new(),
        };
        Part { text: self.text(member), names, mentions: mentions(member) }
    }

    /// The text of a node, with its indentation.
    fn text(&self, node: &impl Spanned) -> String {
        let range = node.span().byte_range();
        self.source[self.line_start(range.start)..range.end].to_owned()
    }

    fn line_start(&self, at: usize) -> usize {
        self.source[..at].trim_end_matches([' ', '\t']).len()
    }
}

/// The texts of `parts`, each after those that lead to it: a depth-first search, last exit first.
fn sorted(parts: Vec<Part>, wanted: &[String]) -> String {
    fn visit(parts: &[Part], words: &[String], entered: &mut [bool], left: &mut Vec<usize>) {
        let mut named: Vec<usize> = Vec::new();
        for word in words {
            let found = (0..parts.len())
                .filter(|&at| parts[at].names.contains(word) && !named.contains(&at));
            named.extend(found.collect::<Vec<_>>());
        }
        for &at in named.iter().rev() {
            if !std::mem::replace(&mut entered[at], true) {
                visit(parts, &parts[at].mentions, entered, left);
                left.push(at);
            }
        }
    }
    let mut is_wanted = vec![false; parts.len()];
    visit(&parts, wanted, &mut is_wanted, &mut Vec::new());
    // What only code outside leads to comes as late as it can.
    let others = parts.iter().zip(is_wanted).filter(|(_, is_wanted)| !is_wanted);
    let words = wanted.iter().chain(others.flat_map(|(part, _)| &part.names));
    let (mut entered, mut left) = (vec![false; parts.len()], Vec::new());
    visit(&parts, &words.cloned().collect::<Vec<_>>(), &mut entered, &mut left);
    let order = left.into_iter().rev().chain((0..parts.len()).filter(|&at| !entered[at]));
    order.map(|at| parts[at].text.as_str()).collect::<Vec<_>>().join("\n\n")
}

fn name(item: &Item) -> Option<String> {
    let ident = match item {
        Item::Fn(item) => &item.sig.ident,
        Item::Struct(item) => &item.ident,
        Item::Enum(item) => &item.ident,
        Item::Trait(item) => &item.ident,
        Item::Type(item) => &item.ident,
        Item::Const(item) => &item.ident,
        Item::Mod(item) => &item.ident,
        _ => return None,
    };
    Some(ident.to_string())
}

/// The words of some code in their order, each method's with its dot.
fn mentions(code: &impl ToTokens) -> Vec<String> {
    let mut words = Vec::new();
    tokens::walk(&trees(code.to_token_stream()), &mut |list, at| {
        let dot = if list.is_punct(at.wrapping_sub(1), '.') { "." } else { "" };
        words.extend(list.ident(at).map(|word| format!("{dot}{word}")));
    });
    words
}

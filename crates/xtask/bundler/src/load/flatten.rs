//! Reads a crate into one text: modules and included files inline, and cargo's conditions decided.

use super::attributes::{Attributes, Effect};
use super::builtins;
use super::cfg::Condition;
use super::comments;
use super::empty_macros::drop_empty_calls;
use super::keywords;
use super::krate::{source_at, Crate, Source, SOLUTION};
use crate::syntax::edits::Edits;
use crate::syntax::tokens::{self, plain, trees, Tokens};
use anyhow::{anyhow, ensure, Context, Result};
use cargo_metadata::Edition;
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use quote::ToTokens;
use std::cell::RefCell;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use syn::visit::{self, Visit};

const MAX_DEPTH: usize = 64;

/// `libraries` are the names of the crate's dependencies. Gives the text, and the files that it is from.
pub fn flatten(krate: &Crate, libraries: &BTreeSet<String>) -> Result<(String, Vec<Source>)> {
    let (path, read) = (krate.target.src_path.as_std_path(), RefCell::default());
    let file = File { krate, libraries, read: &read, path, depth: 0 };
    let text = file.load(&folder(path))?.unwrap_or_default();
    let text = if krate.id != SOLUTION && krate.is_local() { drop_empty_calls(text) } else { text };
    Ok((text, read.into_inner()))
}

fn folder(file: &Path) -> PathBuf {
    file.parent().unwrap_or(file).to_owned()
}

#[derive(Clone, Copy)]
struct File<'a> {
    krate: &'a Crate,
    libraries: &'a BTreeSet<String>,
    read: &'a RefCell<Vec<Source>>,
    path: &'a Path,
    depth: usize,
}

/// Where a token stands. A macro may match on anything in its arguments, so less is touched there.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    Code,
    Rules,
    Arguments,
}

impl File<'_> {
    /// The flat text, or `None` if the file switches itself off. Its modules lie in `modules`.
    fn load(self, modules: &Path) -> Result<Option<String>> {
        let name = self.path.display();
        ensure!(self.depth < MAX_DEPTH, "{name} includes itself");
        let raw =
            std::fs::read_to_string(self.path).with_context(|| format!("cannot read {name}"))?;
        self.read.borrow_mut().push((self.path.to_owned(), Some(compare::digest(raw.as_bytes()))));
        // rustc makes the same changes before it reads a file, inside literals too.
        let source = raw.strip_prefix('\u{feff}').unwrap_or(&raw).replace("\r\n", "\n");
        let shebang = if source.starts_with("#!/") { source.find('\n').unwrap_or(0) } else { 0 };
        let source = &*keywords::escape(&source[shebang..], self.krate.target.edition);
        let located = |error: syn::Error| anyhow!("{name}:{}: {error}", error.span().start().line);
        let stream: TokenStream = source.parse().map_err(|e| located(syn::Error::from(e)))?;

        let mut pass = Pass {
            file: self,
            attributes: Attributes { krate: self.krate, source },
            edits: Edits::new(source),
            folders: (folder(self.path), modules.to_owned()),
            disabled: false,
            in_exported_macro: false,
            // A mistake in the user's own file is best reported with its line.
            needs_syntax: !self.krate.third_party,
            error: None,
        };
        pass.tokens(&trees(stream.clone()), Place::Code)?;
        pass.describe();
        if !pass.needs_syntax {
            return Ok(Some(pass.edits.apply()));
        }
        match syn::parse2::<syn::File>(stream.clone()) {
            Ok(parsed) if pass.effect(&parsed.attrs).disabled => return Ok(None),
            Ok(parsed) => pass.visit_file(&parsed),
            // What `include!` reads may be an expression.
            Err(error) => pass.visit_expr(&syn::parse2(stream).map_err(|_| located(error))?),
        }
        pass.error.map_or_else(|| Ok(Some(pass.edits.apply())), Err)
    }

    fn other(self, path: &Path, modules: &Path) -> Result<Option<String>> {
        File { path, depth: self.depth + 1, ..self }.load(modules)
    }
}

struct Pass<'a> {
    file: File<'a>,
    attributes: Attributes<'a>,
    edits: Edits<'a>,
    /// What a `#[path]` is relative to, and where a module without one lies.
    folders: (PathBuf, PathBuf),
    /// Whether a false condition was seen in the node being visited.
    disabled: bool,
    /// There, conditions and cargo's variables are those of the caller, and are decided later.
    in_exported_macro: bool,
    /// Whether the file has a module or a false condition. Most have neither, and go unparsed.
    needs_syntax: bool,
    error: Option<anyhow::Error>,
}

/// The edits that need only tokens, and so reach into macros too.
impl Pass<'_> {
    fn tokens(&mut self, list: &[TokenTree], place: Place) -> Result<()> {
        let (mut at, mut exports, mut local_inner_macros) = (0, false, false);
        while at < list.len() {
            self.needs_syntax |= list.is_word(at, "mod");
            let brackets = at + 1 + list.is_punct(at + 1, '!') as usize;
            let attribute = list.delimited(brackets, Delimiter::Bracket);
            if let Some(meta) = attribute.filter(|_| list.is_punct(at, '#')) {
                let meta = trees(meta.stream());
                self.attribute(&list[at..=brackets], &meta, place)?;
                exports |= meta.is_word(0, "macro_export");
                local_inner_macros |= meta.is_word(0, "macro_export") && meta.len() > 1;
                at = brackets;
            } else if let Some(arguments) = list.macro_arguments(at) {
                self.call(list, at, &trees(arguments.stream()))?;
                at += 2;
            } else if let (Some(rules), Place::Code) = (list.macro_rules(at), place) {
                let rules = trees(rules.stream());
                if std::mem::take(&mut local_inner_macros) {
                    self.qualify_calls(&rules);
                }
                self.in_exported_macro =
                    std::mem::take(&mut exports) && self.file.krate.id != SOLUTION;
                self.tokens(&rules, Place::Rules)?;
                self.in_exported_macro = false;
                at += 3;
            } else if let Some(group) = list.group(at) {
                self.tokens(&trees(group.stream()), place)?;
            } else if place != Place::Code
                && !self.in_exported_macro
                && self.is_feature_test(list, at)
            {
                let condition = self.attributes.condition(&list[at..at + 3]);
                self.edits.replace(tokens::range(&list[at..at + 3]), condition.text());
            } else if self.file.krate.target.edition == Edition::E2015 {
                self.anchor_old_path(list, at);
            }
            at += 1;
        }
        Ok(())
    }

    /// A library opens with its package's description.
    fn describe(&mut self) {
        let File { krate, depth, .. } = self.file;
        let text =
            krate.package.description.as_deref().filter(|_| depth == 0 && krate.id != SOLUTION);
        if let Some(sentence) = text.and_then(|text| comments::first_sentence(text.lines())) {
            self.edits.insert(0, format!("//! {sentence}\n"));
        }
    }

    fn attribute(&mut self, whole: &[TokenTree], meta: &[TokenTree], place: Place) -> Result<()> {
        let (range, source) = (tokens::range(whole), self.edits.text);
        let opening = if whole.is_punct(1, '!') { "#![" } else { "#[" };
        if source[range.clone()].starts_with('/') {
            if self.file.krate.id != SOLUTION && place == Place::Arguments {
                self.edits.replace(range, format!("{opening}doc = {}]", meta[2]));
            } else if self.file.krate.id != SOLUTION {
                match comments::summary(source, range.start).filter(|_| place == Place::Code) {
                    Some(sentence) => self.edits.replace(range, format!("/// {sentence}")),
                    None => self.edits.remove(range),
                }
            }
        } else if place == Place::Code {
            let mut effect = Effect::default();
            self.attributes.read(meta, &mut effect);
            self.needs_syntax |= effect.disabled;
            let kept: Vec<String> = effect.kept.iter().map(|m| format!("{opening}{m}]")).collect();
            if kept.is_empty() {
                self.edits.remove(range);
            } else if effect.kept != [&source[tokens::range(meta)]] {
                self.edits.replace(range, kept.join(" "));
            }
            self.tokens(meta, place)?;
        } else if !self.in_exported_macro && (meta.is_word(0, "cfg") || meta.is_word(0, "cfg_attr"))
        {
            let arguments = meta.inside(1);
            let predicate = tokens::comma_separated(&arguments).next();
            if let Some(predicate) = predicate {
                let condition = self.attributes.condition(predicate);
                self.edits.replace(tokens::range(predicate), condition.text());
            }
        }
        Ok(())
    }

    /// The macro call whose name is at `at`.
    fn call(&mut self, list: &[TokenTree], at: usize, arguments: &[TokenTree]) -> Result<()> {
        let File { krate, path, .. } = self.file;
        let mut start = at;
        if list.is_separator(at.wrapping_sub(2)) {
            if !["std", "core"].iter().any(|name| list.is_word(at.wrapping_sub(3), name)) {
                return self.tokens(arguments, Place::Arguments);
            }
            start -= if list.is_leading_separator(at.wrapping_sub(5)) { 5 } else { 3 };
        }
        let mut end = at + 3;
        let value = match list[at].to_string().as_str() {
            _ if list.is_punct(at.wrapping_sub(1), '$') => None,
            "stringify" => return Ok(()),
            "cfg" | "env" | "option_env" if self.in_exported_macro => return Ok(()),
            "cfg" => Some(match self.attributes.condition(arguments) {
                Condition::Known(value) => value.to_string(),
                Condition::Open(text) => format!("cfg!({text})"),
            }),
            "include" => match builtins::included(krate, path, arguments).filter(|p| p.is_file()) {
                None => None,
                Some(path) => {
                    let text = self.file.other(&path, &folder(&path))?.unwrap_or_default();
                    let items = syn::parse_str::<syn::File>(&text).is_ok();
                    end += (items && list.is_punct(end, ';')) as usize;
                    Some(if items { text + "\n" } else { format!("({text}\n)") })
                }
            },
            name => {
                let is_file = name.starts_with("include_");
                let file = builtins::included(krate, path, arguments).filter(|_| is_file);
                self.file.read.borrow_mut().extend(file.map(source_at));
                builtins::evaluate(krate, path, name, arguments)
            }
        };
        match value {
            Some(value) => self.edits.replace(tokens::range(&list[start..end]), value),
            None => self.tokens(arguments, Place::Arguments)?,
        }
        Ok(())
    }

    /// A macro may take `feature = "name"` as an argument, and make a condition of it.
    fn is_feature_test(&self, list: &[TokenTree], at: usize) -> bool {
        let name = list
            .get(at + 2..at + 3)
            .filter(|_| list.is_word(at, "feature") && list.is_punct(at + 1, '='));
        name.and_then(tokens::string)
            .is_some_and(|name| self.file.krate.package.features.contains_key(&name))
    }

    /// Spells out what `local_inner_macros` means.
    fn qualify_calls(&mut self, rules: &[TokenTree]) {
        tokens::walk(rules, &mut |list, at| {
            if list.is_bare_call(at) {
                self.edits.insert(list[at].span().byte_range().start, "$crate::");
            }
        });
    }

    /// In edition 2015, imports and paths that begin with `::` start from the crate's root.
    fn anchor_old_path(&mut self, list: &[TokenTree], at: usize) {
        let local = |at| {
            list.ident(at).is_some_and(|name| {
                !["std", "core", "alloc", "self", "super", "crate"].contains(&name.as_str())
                    && !self.file.libraries.contains(&name)
            })
        };
        if list.is_word(at, "use") && local(at + 1) {
            self.edits.insert(list[at + 1].span().byte_range().start, "crate::");
        } else if list.is_leading_separator(at) && local(at + 2) {
            self.edits.insert(list[at].span().byte_range().start, "crate");
        }
    }
}

/// The edits that need syntax: removing what is switched off, and reading modules.
impl Pass<'_> {
    fn effect(&self, attributes: &[syn::Attribute]) -> Effect {
        let mut effect = Effect::default();
        for attribute in attributes.iter().filter(|attribute| !attribute.path().is_ident("doc")) {
            self.attributes.read(&trees(attribute.meta.to_token_stream()), &mut effect);
        }
        effect
    }

    /// Visits a node, and removes it if one of its own attributes switches it off.
    fn removable(&mut self, node: &impl ToTokens, visit: impl FnOnce(&mut Self)) {
        let outer = std::mem::take(&mut self.disabled);
        visit(self);
        if self.disabled {
            let list = trees(node.to_token_stream());
            let mut effect = Effect::default();
            for pair in tokens::attributes(&list) {
                let meta = pair.inside(1);
                self.attributes.read(&meta, &mut effect);
            }
            if effect.disabled {
                let range = tokens::range(&list);
                let comma = self.edits.text[range.end..].trim_start().strip_prefix(',');
                let end = comma.map_or(range.end, |rest| self.edits.text.len() - rest.len());
                self.edits.remove(range.start..end);
            }
        }
        self.disabled = outer;
    }

    /// Writes the files of `mod name;` in its place: one for each `#[path]` that may apply.
    fn inline_module(&mut self, module: &syn::ItemMod, effect: Effect) -> Result<()> {
        let name = module.ident.to_string();
        let own = self.folders.1.join(plain(&name));
        let usual = [self.folders.1.join(format!("{}.rs", plain(&name))), own.join("mod.rs")];
        let usual = usual.into_iter().find(|path| path.is_file());
        let paths = effect.paths.into_iter().map(|(condition, path)| {
            let path = self.folders.0.join(path);
            (condition, folder(&path), path)
        });
        let choices = paths.chain(usual.map(|path| (Condition::Known(true), own, path)));

        let range = tokens::range(&trees(module.to_token_stream()));
        let header = self.edits.apply_within(range.start..range.end - 1);
        let (mut earlier, mut copies) = (Vec::new(), Vec::new());
        for (condition, modules, path) in choices.filter(|choice| choice.2.is_file()) {
            let guard = match (&earlier[..], &condition) {
                ([], Condition::Known(_)) => String::new(),
                _ => {
                    format!("#[cfg(all({}, not(any({}))))]\n", condition.text(), earlier.join(", "))
                }
            };
            let text = self.file.other(&path, &modules)?;
            copies.push(text.map(|text| format!("{guard}{header} {{\n{}\n}}", text.trim_end())));
            let Condition::Open(open) = condition else { break };
            earlier.push(open);
        }
        // A missing file may be for another platform. If it is not, the compiler will say so.
        if !copies.is_empty() {
            self.edits.replace(range, copies.into_iter().flatten().collect::<Vec<_>>().join("\n"));
        }
        Ok(())
    }
}

macro_rules! visit_removable {
    ($($method:ident: $node:ident,)*) => {$(
        fn $method(&mut self, node: &'ast syn::$node) {
            self.removable(node, |pass| visit::$method(pass, node));
        }
    )*};
}

impl<'ast> Visit<'ast> for Pass<'_> {
    visit_removable! {
        visit_arm: Arm,
        visit_field: Field,
        visit_field_value: FieldValue,
        visit_foreign_item: ForeignItem,
        visit_impl_item: ImplItem,
        visit_item: Item,
        visit_stmt: Stmt,
        visit_trait_item: TraitItem,
        visit_variant: Variant,
    }

    fn visit_attribute(&mut self, attribute: &'ast syn::Attribute) {
        self.disabled |= self.effect(std::slice::from_ref(attribute)).disabled;
    }

    /// Macros such as `cfg_if!` take `mod name;` among their arguments.
    fn visit_macro(&mut self, call: &'ast syn::Macro) {
        tokens::walk(&trees(call.tokens.clone()), &mut |list, at| {
            if list.is_word(at, "mod") && list.is_punct(at + 2, ';') {
                // The longest run that parses has all of the module's attributes.
                let parse = |start| syn::parse2(list[start..at + 3].iter().cloned().collect()).ok();
                if let Some(module) = (at.saturating_sub(16)..=at).find_map(parse) {
                    self.visit_item_mod(&module);
                }
            }
        });
    }

    fn visit_item_mod(&mut self, module: &'ast syn::ItemMod) {
        let effect = self.effect(&module.attrs);
        if effect.disabled {
            self.edits.remove(tokens::range(&trees(module.to_token_stream())));
        } else if module.content.is_some() {
            let inner = match effect.paths.first() {
                Some((_, path)) => self.folders.0.join(path),
                None => self.folders.1.join(plain(&module.ident.to_string())),
            };
            let outer = std::mem::replace(&mut self.folders, (inner.clone(), inner));
            visit::visit_item_mod(self, module);
            self.folders = outer;
        } else if let Err(error) = self.inline_module(module, effect) {
            self.error.get_or_insert(error);
        }
    }
}

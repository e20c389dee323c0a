//! Lists the items of each crate.

use super::model::{Extern, Header, Kind, Member, Node, NodeId, Program, Root, Scope, Visibility};
use crate::load::Crate;
use crate::syntax::mentions::{self, Mention, Path, GLOBAL};
use crate::syntax::tokens::{self, plain, trees, Tokens};
use crate::syntax::CrateId;
use anyhow::{anyhow, Result};
use proc_macro2::{Ident, TokenStream, TokenTree};
use quote::ToTokens;
use syn::visit::{self, Visit};
use syn::{Attribute, Item};

pub fn index(crates: &[Crate]) -> Result<Program<'_>> {
    let (scopes, homes, glob_sources, memory) = Default::default();
    let mut program =
        Program { crates, nodes: vec![], scopes, homes, roots: vec![], glob_sources, memory };
    for krate in crates {
        let unparsable =
            |error: syn::Error| anyhow!("cannot parse the crate {}: {error}", krate.package.name);
        let stream: TokenStream = syn::parse_str(&krate.text).map_err(unparsable)?;
        let bare_calls = tokens::bare_calls(&trees(stream.clone()));
        let file: syn::File = syn::parse2(stream).map_err(unparsable)?;
        let module = program.nodes.len();
        let bundled =
            krate.dependencies.iter().map(|(name, &id)| (name.clone(), Extern::Bundled(id)));
        let standard =
            ["std", "core"].map(|name| (name.to_owned(), Extern::Standard(name.to_owned())));
        let externs = standard.into_iter().chain(bundled).collect();
        program.roots.push(Root { module, externs, bare_calls, ..Root::default() });
        let place = Place { krate: krate.id, module, parent: None, in_text: true };
        program.add(place, Kind::Module, String::new(), Vec::new());
        program.scopes.insert(module, Scope { end: Some(krate.text.len()), ..Scope::default() });
        program.items(Place { parent: Some(module), ..place }, &file.items);
    }
    Ok(program)
}

#[derive(Clone, Copy)]
pub struct Place {
    pub krate: CrateId,
    pub module: NodeId,
    pub parent: Option<NodeId>,
    /// False inside the expansion of a macro.
    pub in_text: bool,
}

impl Place {
    fn under(self, parent: NodeId) -> Self {
        Self { parent: Some(parent), ..self }
    }
}

fn name(ident: &Ident) -> String {
    plain(&ident.to_string()).to_owned()
}

fn segments(path: &syn::Path) -> Path {
    let names = path.segments.iter().map(|segment| name(&segment.ident));
    path.leading_colon.iter().map(|_| GLOBAL.to_owned()).chain(names).collect()
}

fn has(attributes: &[Attribute], name: &str) -> bool {
    attributes.iter().any(|attribute| attribute.path().is_ident(name))
}

/// Whether the linker, not a name, is what uses an item.
fn is_linked(attributes: &[Attribute]) -> bool {
    let names = ["global_allocator", "no_mangle", "export_name", "used", "link_section", "unsafe"];
    names.iter().any(|name| has(attributes, name))
}

/// The tokens of an item. Those inside a module are left out, since its items have their own.
fn outline(item: &Item) -> Vec<TokenTree> {
    let Item::Mod(module @ syn::ItemMod { content: Some((brace, _)), .. }) = item else {
        return trees(item.to_token_stream());
    };
    let syn::ItemMod { attrs, vis, mod_token, ident, .. } = module;
    let outer = attrs.iter().filter(|attribute| matches!(attribute.style, syn::AttrStyle::Outer));
    let mut stream = quote::quote!(#(#outer)* #vis #mod_token #ident);
    brace.surround(&mut stream, |_| {});
    trees(stream)
}

fn member(signature: &syn::Signature) -> (Member, String) {
    let kind = if signature.receiver().is_some() { Member::Method } else { Member::Associated };
    (kind, name(&signature.ident))
}

impl Program<'_> {
    fn add(&mut self, place: Place, kind: Kind, name: String, tokens: Vec<TokenTree>) -> NodeId {
        let id = self.nodes.len();
        let start = tokens::attributes(&tokens).count() * 2;
        let visibility = match tokens.group(start + 1) {
            _ if !tokens.is_word(start, "pub") => Visibility::Private,
            Some(_) => Visibility::Crate,
            None => Visibility::Public,
        };
        let Place { krate, module, parent, in_text } = place;
        let range = (in_text && !tokens.is_empty()).then(|| tokens::range(&tokens));
        let children = Vec::new();
        self.nodes.push(Node {
            kind,
            name,
            krate,
            module,
            parent,
            children,
            visibility,
            has_condition: tokens::has_attribute(&tokens, "cfg"),
            tokens,
            range,
        });
        if let Some(parent) = parent {
            self.nodes[parent].children.push(id);
        }
        id
    }

    fn bind(&mut self, scope: NodeId, name: String, node: NodeId) {
        let bindings = self.scopes.entry(scope).or_default().names.entry(name.clone()).or_default();
        bindings.push(node);
        if bindings.len() == 1 {
            self.homes.entry(name).or_default().push(scope);
        }
    }

    fn define(
        &mut self,
        place: Place,
        kind: Kind,
        ident: &Ident,
        tokens: Vec<TokenTree>,
    ) -> NodeId {
        let id = self.add(place, kind, name(ident), tokens);
        self.bind(place.module, name(ident), id);
        id
    }

    pub fn items(&mut self, place: Place, items: &[Item]) {
        for item in items {
            let tokens = outline(item);
            if self.crates[place.krate].target.is_proc_macro() {
                self.proc_macro(place, item);
            } else if !tokens::attributes(&tokens).any(|pair| {
                // Inside a macro, loading could only mark what is switched off.
                pair[1].to_string().replace(' ', "") == "[cfg(any())]"
            }) {
                self.item(place, item, tokens);
            }
        }
    }

    fn item(&mut self, place: Place, item: &Item, tokens: Vec<TokenTree>) {
        if !matches!(item, Item::Mod(_)) {
            TypeNames(self.scopes.entry(place.module).or_default()).visit_item(item);
        }
        let (kind, ident) = match item {
            Item::Fn(item) if is_linked(&item.attrs) => (Kind::Effect, &item.sig.ident),
            Item::Static(item) if is_linked(&item.attrs) => (Kind::Effect, &item.ident),
            Item::Const(item) if item.ident == "_" => {
                let has_impl = tokens::words(&tokens).contains("impl");
                (if has_impl { Kind::Effect } else { Kind::Value }, &item.ident)
            }
            Item::Fn(item) => (Kind::Value, &item.sig.ident),
            Item::Const(item) => (Kind::Value, &item.ident),
            Item::Static(item) => (Kind::Value, &item.ident),
            Item::Struct(item) => (Kind::Type, &item.ident),
            Item::Union(item) => (Kind::Type, &item.ident),
            Item::Type(item) => (Kind::Alias, &item.ident),
            Item::Enum(item) => {
                let id = self.define(place, Kind::Type, &item.ident, tokens);
                return item
                    .variants
                    .iter()
                    .for_each(|variant| self.bind(id, name(&variant.ident), id));
            }
            Item::Mod(item) => {
                let id = self.define(place, Kind::Module, &item.ident, tokens);
                // A module that a macro defines has a place too, if it was written in this crate.
                let body = self.nodes[id].tokens.pop().map(|body| body.span());
                let text = &self.crates[place.krate].text;
                let written = body
                    .filter(|body| text.get(body.byte_range()) == body.source_text().as_deref());
                let end = written.and_then(|body| body.byte_range().end.checked_sub(1));
                self.scopes.insert(
                    id,
                    Scope { incomplete: item.content.is_none(), end, ..Scope::default() },
                );
                let items = item.content.as_ref().map_or(&[][..], |content| &content.1);
                return self.items(Place { module: id, ..place.under(id) }, items);
            }
            Item::Trait(item) => return self.trait_item(place, item, tokens),
            Item::Impl(item) => return self.impl_item(place, item, tokens),
            Item::Use(_) => return self.use_item(place, tokens),
            Item::ExternCrate(item) => return self.extern_crate(place, item, tokens),
            Item::Macro(item) => return self.macro_item(place, item, tokens),
            Item::ForeignMod(block) => {
                let id = self.add(place, Kind::Value, String::new(), tokens);
                self.nodes[id].visibility = Visibility::Public;
                for item in &block.items {
                    match item {
                        syn::ForeignItem::Fn(item) => {
                            self.bind(place.module, name(&item.sig.ident), id)
                        }
                        syn::ForeignItem::Static(item) => {
                            self.bind(place.module, name(&item.ident), id)
                        }
                        _ => self.nodes[id].kind = Kind::Effect,
                    }
                }
                return;
            }
            _ => {
                self.add(place, Kind::Effect, String::new(), tokens);
                return;
            }
        };
        self.define(place, kind, ident, tokens);
    }

    fn trait_item(&mut self, place: Place, item: &syn::ItemTrait, tokens: Vec<TokenTree>) {
        let id = self.define(place, Kind::Trait, &item.ident, tokens);
        self.nodes[id].tokens.pop();
        for item in &item.items {
            let (kind, name) = match item {
                syn::TraitItem::Fn(item) => member(&item.sig),
                syn::TraitItem::Const(item) => (Member::Associated, name(&item.ident)),
                syn::TraitItem::Type(item) => (Member::Associated, name(&item.ident)),
                _ => (Member::Unknown, String::new()),
            };
            self.add(place.under(id), Kind::Member(kind), name, trees(item.to_token_stream()));
        }
    }

    fn impl_item(&mut self, place: Place, item: &syn::ItemImpl, tokens: Vec<TokenTree>) {
        let trait_path = item.trait_.as_ref().map(|(path, _)| path);
        let mut self_type = &*item.self_ty;
        while let syn::Type::Group(group) = self_type {
            self_type = &group.elem;
        }
        let (header, arguments) = header(place, &item.generics, self_type, trait_path);
        let kind = Kind::Impl {
            header,
            arguments,
            trait_path: trait_path.map(segments),
            self_path: match self_type {
                syn::Type::Path(path) if path.qself.is_none() => Some(segments(&path.path)),
                _ => None,
            },
        };
        let id = self.add(place, kind, String::new(), tokens);
        self.nodes[id].tokens.pop();
        for item in &item.items {
            let (kind, name) = match item {
                syn::ImplItem::Fn(item) => member(&item.sig),
                syn::ImplItem::Const(item) => (Member::Associated, name(&item.ident)),
                syn::ImplItem::Type(item) => (Member::Associated, name(&item.ident)),
                _ => (Member::Unknown, String::new()),
            };
            self.add(place.under(id), Kind::Member(kind), name, trees(item.to_token_stream()));
        }
    }

    fn use_item(&mut self, place: Place, tokens: Vec<TokenTree>) {
        let keyword = (0..tokens.len()).find(|&at| tokens.is_word(at, "use")).unwrap_or(0);
        let leaves = mentions::leaves(&tokens[keyword + 1..tokens.len() - 1], place.krate);
        let statement = self.add(place, Kind::Use(keyword), String::new(), tokens);
        for leaf in leaves {
            let name = leaf.name.clone();
            self.roots[place.krate]
                .renamed
                .extend(name.clone().filter(|name| leaf.path.last() != Some(name)));
            let id = self.add(
                place.under(statement),
                Kind::Import(leaf),
                name.clone().unwrap_or_default(),
                vec![],
            );
            self.nodes[id].visibility = self.nodes[statement].visibility;
            match name {
                Some(name) => self.bind(place.module, name, id),
                None => self.scopes.entry(place.module).or_default().globs.push(id),
            }
        }
    }

    fn extern_crate(&mut self, place: Place, item: &syn::ItemExternCrate, tokens: Vec<TokenTree>) {
        let real = name(&item.ident);
        let target = match self.crates[place.krate].dependencies.get(&real) {
            Some(&krate) => Extern::Bundled(krate),
            None if real == "self" => Extern::Bundled(place.krate),
            None => Extern::Standard(real),
        };
        let ident = item.rename.as_ref().map_or(&item.ident, |(_, rename)| rename);
        let root = &mut self.roots[place.krate];
        if place.module == root.module {
            root.externs.insert(name(ident), target.clone());
        }
        if let (Extern::Bundled(krate), true) = (&target, has(&item.attrs, "macro_use")) {
            root.macro_sources.push(*krate);
        }
        self.define(place, Kind::ExternCrate(target), ident, tokens);
    }

    fn macro_item(&mut self, place: Place, item: &syn::ItemMacro, tokens: Vec<TokenTree>) {
        let inner = item.mac.tokens.clone();
        let Some(ident) = &item.ident else {
            let kind =
                Kind::Call { path: segments(&item.mac.path), arguments: inner, expanded: false };
            self.add(place, kind, String::new(), tokens);
            return;
        };
        let exported = has(&item.attrs, "macro_export");
        let id = self.add(place, Kind::Macro { rules: inner, exported }, name(ident), tokens);
        self.roots[place.krate].macros.entry(name(ident)).or_default().push(id);
        if exported {
            self.export(id);
        }
    }

    /// Of a procedural macro's crate, only the names that it exports matter.
    fn proc_macro(&mut self, place: Place, item: &Item) {
        let Item::Fn(function) = item else { return };
        for attribute in &function.attrs {
            let meta = trees(attribute.meta.to_token_stream());
            if meta.ident(0).is_some_and(|name| name.starts_with("proc_macro")) {
                let derived = meta.group(1).and_then(|list| trees(list.stream()).ident(0));
                let name = derived.unwrap_or_else(|| name(&function.sig.ident));
                let id = self.add(place, Kind::ProcMacro, name, Vec::new());
                self.export(id);
            }
        }
    }

    fn export(&mut self, id: NodeId) {
        self.nodes[id].visibility = Visibility::Public;
        self.bind(self.roots[self.nodes[id].krate].module, self.nodes[id].name.clone(), id);
    }
}

/// The trait and the type itself, and then all else that they name.
fn header(
    place: Place,
    generics: &syn::Generics,
    subject: &syn::Type,
    trait_path: Option<&syn::Path>,
) -> (Header, Header) {
    let mut head = subject;
    while let syn::Type::Reference(syn::TypeReference { elem, .. })
    | syn::Type::Group(syn::TypeGroup { elem, .. }) = head
    {
        head = elem;
    }
    let head = match head {
        syn::Type::Path(path) if path.qself.is_none() => Some(&path.path),
        _ => None,
    };
    let heads: Header = trait_path.into_iter().chain(head).map(segments).collect();
    let mut stream = trait_path.to_token_stream();
    // `<A as B>::C` may be any type, whether or not A is used.
    if !matches!(subject, syn::Type::Path(path) if path.qself.is_some()) {
        stream.extend(quote::quote!(, #subject));
    }
    let is_parameter = |path: &Path| generics.type_params().any(|param| param.ident == path[0]);
    let paths = mentions::scan(&trees(stream), place.krate).mentions.into_iter();
    paths
        .filter_map(|mention| match mention {
            Mention::Item(path) if !is_parameter(&path) => Some(path),
            _ => None,
        })
        .partition(|path| heads.contains(path))
}

struct TypeNames<'a>(&'a mut Scope);

impl Visit<'_> for TypeNames<'_> {
    fn visit_type_path(&mut self, path: &syn::TypePath) {
        if path.qself.is_none() && path.path.segments.len() == 1 {
            self.0.types.insert(name(&path.path.segments[0].ident));
        }
        visit::visit_type_path(self, path);
    }
}

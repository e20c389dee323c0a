//! Bundles the examples in itertools' own documentation, for each method and macro.

use crate::common::Sandbox;
use syn::{Attribute, Expr, ExprLit, Item, Lit, TraitItem};

/// The examples are dealt among so many programs.
const PROGRAMS: usize = 12;

/// Calls for the methods whose documentation has none.
const OWN_EXAMPLES: [(&str, &str); 9] = [
    ("zip_eq", "(0..3).zip_eq(1..4).count()"),
    ("group_by", "(0..3).group_by(|x| x / 2).into_iter().count()"),
    ("peeking_take_while", "(0..3).peekable().peeking_take_while(|&x| x < 2).count()"),
    ("collect_vec", "(0..3).collect_vec()"),
    ("tree_fold1", "(0..3).tree_fold1(|a, b| a + b)"),
    ("into_grouping_map", "(0..3).map(|x| (x % 2, x)).into_grouping_map().sum()"),
    ("into_grouping_map_by", "(0..3).into_grouping_map_by(|x| x % 2).max()"),
    ("minmax_by_key", "(0..3).minmax_by_key(|x| x % 2)"),
    ("minmax_by", "(0..3).minmax_by(|a, b| b.cmp(a))"),
];

/// The code blocks among doc comments, as the body of a function.
fn examples(attributes: &[Attribute]) -> String {
    let lines = attributes.iter().filter_map(|attribute| {
        match &attribute.meta.require_name_value().ok()?.value {
            Expr::Lit(ExprLit { lit: Lit::Str(line), .. }) => {
                Some(line.value().trim().trim_start_matches("# ").to_owned() + "\n")
            }
            _ => None,
        }
    });
    let text: String = lines.filter(|line| line != "#\n").collect();
    let blocks = text.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'));
    let runnable = blocks.filter(|(kind, _)| ["", "rust"].contains(kind));
    runnable.map(|(_, code)| format!("{{\n{code}}}\n")).collect()
}

/// The name and the examples of each method and macro.
fn documented(sandbox: &Sandbox) -> Vec<(String, String)> {
    let metadata =
        cargo_metadata::MetadataCommand::new().current_dir(sandbox.path("")).exec().unwrap();
    let package = metadata.packages.iter().find(|package| package.name == "itertools").unwrap();
    let source =
        std::fs::read_to_string(package.manifest_path.with_file_name("src/lib.rs")).unwrap();
    let method = |item: TraitItem| match item {
        TraitItem::Fn(method) => Some((method.sig.ident.to_string(), examples(&method.attrs))),
        _ => None,
    };
    let items = syn::parse_file(&source).unwrap().items.into_iter().flat_map(|item| match item {
        Item::Trait(item) if item.ident == "Itertools" => {
            item.items.into_iter().filter_map(method).collect()
        }
        Item::Macro(item) => {
            item.ident.map(|name| (name.to_string(), examples(&item.attrs))).into_iter().collect()
        }
        _ => Vec::new(),
    });
    items.collect()
}

#[test]
#[ignore = "slow"]
fn each_method_and_macro_compiles() {
    let dependencies = "source-limit-kb = 512\n[dependencies]\nitertools.workspace = true";
    let sandbox = Sandbox::new();
    sandbox.problem("p", dependencies, "");
    let mut items = documented(&sandbox);
    for (name, example) in OWN_EXAMPLES {
        items.iter_mut().find(|item| item.0 == name).unwrap().1 =
            format!("use itertools::Itertools; {example};");
    }
    let uncalled: Vec<&String> =
        items.iter().filter(|(name, code)| !code.contains(name)).map(|item| &item.0).collect();
    assert!(items.len() > 100 && uncalled.is_empty(), "{uncalled:?}");

    // Items that are named alike share code, so each program takes items that lie far apart.
    for first in 0..PROGRAMS {
        let examples = items.iter().skip(first).step_by(PROGRAMS);
        // Nothing is generated for a function that is never called, but all of it is checked.
        let functions =
            examples.map(|(name, code)| format!("fn example_of_{name}() {{\n{code}}}\n"));
        let source =
            format!("#![allow(warnings)]\nfn main() {{}}\n{}", functions.collect::<String>());
        sandbox.problem("p", dependencies, &source);
        sandbox.compiled();
    }
}

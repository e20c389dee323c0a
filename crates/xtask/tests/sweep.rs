//! Keeps each method and macro of itertools in turn, and compiles the result.

mod common;

use common::Sandbox;

fn itertools_methods(sandbox: &Sandbox) -> Vec<String> {
    let metadata =
        cargo_metadata::MetadataCommand::new().current_dir(sandbox.path("")).exec().unwrap();
    let package = metadata.packages.iter().find(|package| package.name == "itertools").unwrap();
    let source =
        std::fs::read_to_string(package.manifest_path.with_file_name("src/lib.rs")).unwrap();
    let items = syn::parse_file(&source).unwrap().items.into_iter().flat_map(|item| match item {
        syn::Item::Trait(item) if item.ident == "Itertools" => item.items,
        _ => Vec::new(),
    });
    let name = |item| match item {
        syn::TraitItem::Fn(method) => Some(method.sig.ident.to_string()),
        _ => None,
    };
    items.filter_map(name).collect()
}

#[test]
#[ignore = "takes minutes"]
fn each_method_and_macro_compiles_alone_in_24_kb() {
    let sandbox = Sandbox::new();
    let dependencies = "[dependencies]\nitertools.workspace = true";
    sandbox.problem("p", dependencies, "");
    let methods = itertools_methods(&sandbox);
    assert!(methods.len() > 100);

    // The bundler must keep a call that the judge's compiler may enable, so no types are needed.
    let methods =
        methods.iter().map(|name| (format!("fn {name}"), format!("#[cfg(miri)] (0..1).{name}();")));
    let macros = ["iproduct", "izip", "chain"].map(|name| {
        (format!("macro_rules! {name}"), format!("itertools::{name}!(0..1, 0..2, 0..3).count();"))
    });
    let mut sizes = Vec::new();
    for (definition, call) in methods.chain(macros) {
        let source =
            format!("#![allow(unused)]\nuse itertools::Itertools;\nfn main() {{ {call} }}\n");
        sandbox.problem("p", dependencies, &source);
        let ran = sandbox.xtask(&["bundle", "p"]).passes();
        assert!(
            ran.stdout.contains(&definition) && !ran.stderr.contains("Main.rs"),
            "{call}\n{}",
            ran.stderr
        );
        sizes.push((ran.stdout.len() - source.len(), definition));
    }
    sizes.sort();
    println!("median {:?}, largest {:?}", sizes[sizes.len() / 2], &sizes[sizes.len() - 12..]);
    assert!(sizes[sizes.len() - 1].0 <= 24 << 10);
}

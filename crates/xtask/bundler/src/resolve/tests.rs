use super::{resolve, Kind, NodeId, Program, Space, Step};
use crate::load::Crate;
use serde_json::json;

/// A solution and, if there is a second text, the library `kit` that it depends on.
fn crates(texts: &[&str]) -> Vec<Crate> {
    let krate = |(id, text): (usize, &&str)| {
        let name = ["p", "kit"][id];
        let target = json!({"name": name, "kind": ["lib"], "src_path": ""});
        let package = json!({
            "name": name, "version": "0.1.0", "id": name, "dependencies": [], "targets": [],
            "features": {}, "manifest_path": "",
        });
        Crate {
            files: Vec::new(),
            id,
            package: serde_json::from_value(package).unwrap(),
            target: serde_json::from_value(target).unwrap(),
            features: Default::default(),
            script_conditions: Default::default(),
            dependencies: (id + 1 < texts.len())
                .then(|| ("kit".to_owned(), 1))
                .into_iter()
                .collect(),
            third_party: false,
            text: (*text).to_owned(),
        }
    };
    texts.iter().enumerate().map(krate).collect()
}

fn named(program: &Program, name: &str) -> NodeId {
    program.ids().find(|&id| program.nodes[id].name == name).unwrap()
}

/// The name of the module of each item that `path` may mean in the solution's root.
fn homes(texts: &[&str], path: &str, space: Space) -> Vec<String> {
    let crates = crates(texts);
    let program = resolve(&crates).unwrap();
    let path: Vec<String> = path.split("::").map(str::to_owned).collect();
    let home = |id: NodeId| program.nodes[program.nodes[id].module].name.clone();
    program.nodes_at(0, &path, space).into_iter().map(home).collect()
}

#[test]
fn paths_go_through_imports_globs_and_expansions() {
    let kit = "pub mod a { pub fn f() {} pub struct T; fn hidden() {} }
        pub mod b { pub use crate::a::{f as g, *}; pub use super::c::*; }
        pub mod c { pub use super::b::*; macro_rules! make { ($n:ident) => { pub fn $n() {} } } make!(made); }";
    let homes = |path, space| homes(&["use kit::c::*; use kit::b as other;", kit], path, space);
    assert_eq!([homes("g", Space::Value), homes("other::T", Space::Type)], [["a"], ["a"]]);
    assert_eq!(homes("kit::b::made", Space::Value), ["c"]);
    assert!(homes("hidden", Space::Value).is_empty() && homes("f", Space::Type).is_empty());
}

#[test]
fn an_item_hides_a_glob_unless_a_condition_may_remove_it() {
    let kit = |attribute| {
        format!("mod a {{ pub fn f() {{}} }} pub mod b {{ pub use super::a::*; {attribute} pub fn f() {{}} }}")
    };
    assert_eq!(homes(&["", &kit("")], "kit::b::f", Space::Value), ["b"]);
    assert_eq!(homes(&["", &kit("#[cfg(unix)]")], "kit::b::f", Space::Value), ["a", "b"]);
}

#[test]
fn each_scope_is_visited_once() {
    let module = |n| {
        format!(
            "pub mod m{n} {{ pub fn f{n}() {{}} {} }}",
            (0..n).map(|k| format!("pub use crate::m{k}::*;")).collect::<String>()
        )
    };
    let kit: String = (0..60).map(module).collect();
    let crates = crates(&["", &kit]);
    let program = resolve(&crates).unwrap();
    assert_eq!(program.routes(named(&program, "m59")).all.len(), 60);
    assert_eq!(homes(&["use kit::m59::*;", &kit], "f0", Space::Value), ["m0"]);
}

#[test]
fn a_macro_covers_what_follows_it_in_its_scope() {
    let crates = crates(&["mod before {} #[macro_use] mod open { macro_rules! wide { () => {} } }
        mod closed { macro_rules! narrow { () => {} } mod inner {} } mod after {}"]);
    let program = resolve(&crates).unwrap();
    let covered = |name| {
        ["before", "inner", "after"]
            .map(|module| program.covers(named(&program, name), named(&program, module)))
    };
    assert_eq!([covered("wide"), covered("narrow")], [[false, true, true], [false, true, false]]);
}

#[test]
fn macro_use_applies_wherever_no_own_macro_covers() {
    let solution =
        "#[macro_use] extern crate kit; mod before {} macro_rules! m { () => {} } mod after {}";
    let crates = crates(&[solution, "#[macro_export] macro_rules! m { () => {} }"]);
    let program = resolve(&crates).unwrap();
    let imports = |module| {
        let found = program.resolve(named(&program, module), &["m".to_owned()], Space::Macro);
        found.iter().flat_map(|found| &found.steps).any(|step| matches!(step, Step::Macro { .. }))
    };
    assert_eq!([imports("before"), imports("after")], [true, false]);
}

#[test]
fn a_name_is_contested_or_captured_only_where_it_is_called() {
    let kit = "fn f() { println!(); own!(); }
        #[macro_export] macro_rules! println { () => {} }
        #[macro_export] macro_rules! print { () => {} }
        #[macro_export] macro_rules! own { () => {} }";
    for (solution, captures) in [
        ("macro_rules! println { () => {} }", true),
        ("mod m { macro_rules! println { () => {} } }", false),
        ("macro_rules! other { () => {} }", false),
    ] {
        let crates = crates(&[solution, kit]);
        let program = resolve(&crates).unwrap();
        assert_eq!(program.solution_captures(&vec![true; program.nodes.len()]), captures);
        let exported = program
            .ids()
            .filter(|&id| matches!(program.nodes[id].kind, Kind::Macro { exported: true, .. }));
        assert_eq!(
            exported.map(|id| program.is_contested(id)).collect::<Vec<_>>(),
            [true, false, false]
        );
    }
}

//! Writes the imports of a library whose modules have merged, at the top of each that is left.

use super::relocate::Layout;
use crate::resolve::{Kind, NodeId, Visibility};
use crate::syntax::CrateId;
use std::collections::{BTreeMap, BTreeSet};

/// The `use` items of each module of `krate` that has any.
pub fn gathered(layout: &Layout, krate: CrateId) -> BTreeMap<NodeId, String> {
    let program = layout.program;
    let home = |module: NodeId| layout.merges.homes(program, module).next().unwrap_or(module);
    // For each home and name: the widest visibility, the path before the name, and its own text.
    let mut imports = BTreeMap::<(NodeId, &str, String), (Visibility, String)>::new();
    for (&id, &source) in
        layout.merges.sources.iter().filter(|(&id, _)| program.nodes[id].krate == krate)
    {
        let (node, here) = (&program.nodes[id], home(program.nodes[id].module));
        let Kind::Import(leaf) = &node.kind else { continue };
        let Some((last, prefix)) = leaf.path.split_last() else { continue };
        let prefix = match source.map(home) {
            Some(there) if there == here && *last == node.name => continue,
            Some(there) => layout.way(here, there),
            None => prefix.join("::"),
        };
        let text =
            if leaf.by_self { leaf.text.replacen("self", last, 1) } else { leaf.text.clone() };
        let entry =
            imports.entry((here, &node.name, text)).or_insert((node.visibility, prefix.clone()));
        if node.visibility > entry.0 {
            *entry = (node.visibility, prefix);
        }
    }
    let mut groups = BTreeMap::<(NodeId, Visibility, String), BTreeSet<String>>::new();
    for ((here, _, text), (visibility, prefix)) in imports {
        groups.entry((here, visibility, prefix)).or_default().insert(text);
    }
    let mut texts = BTreeMap::<NodeId, String>::new();
    for ((here, visibility, prefix), names) in groups {
        let visibility = match visibility {
            Visibility::Public => "pub ".to_owned(),
            Visibility::Crate => layout.within_crate(krate, Some(layout.depth(here))),
            Visibility::Private => String::new(),
        };
        let list = names.iter().map(String::as_str).collect::<Vec<_>>().join(", ");
        let list = if names.len() > 1 { format!("{{{list}}}") } else { list };
        *texts.entry(here).or_default() += &format!("{visibility}use {prefix}::{list};\n");
    }
    texts
}

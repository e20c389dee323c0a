//! The crates that contestants use: each is bundled and prints what cargo's build does, or is refused.

use crate::common::Sandbox;

const INPUT: &str = "3\n1 2 3\n";

/// A dependency, the body of `main`, and the largest file in KB.
const BUNDLED: [(&str, &str, u32); 17] = [
    ("ac-library-rs = '0.2'", "use ac_library::ModInt998244353 as M; show(M::new(3).pow(100) / 7)", 64),
    (
        "ac-library-rs = '0.2'",
        "use ac_library::{LazySegtree, MapMonoid, Max};
        struct Add;
        impl MapMonoid for Add {
            type M = Max<i64>; type F = i64;
            fn identity_map() -> i64 { 0 }
            fn mapping(f: &i64, x: &i64) -> i64 { f + x }
            fn composition(f: &i64, g: &i64) -> i64 { f + g }
        }
        let mut tree: LazySegtree<Add> = vec![1, 5, 2].into();
        tree.apply_range(2.., 7); show(tree.prod(..))",
        64,
    ),
    ("ac-library-rs = '0.2'", "show(ac_library::convolution_i64(&[1, 2], &[3, 4]))", 64),
    ("proconio = '0.5'", "proconio::input! { n: usize, a: [proconio::marker::Usize1; n] } show(a)", 64),
    ("rustc-hash = '2'", "let mut m = rustc_hash::FxHashMap::default(); m.insert(\"a\", 1); show(m)", 64),
    ("superslice = '1'", "use superslice::Ext; show([1, 3, 5].lower_bound(&3))", 64),
    ("smallvec = '1'", "let mut v: smallvec::SmallVec<[u8; 2]> = smallvec::smallvec![1, 2]; v.push(3); show(v)", 64),
    ("fixedbitset = '0.5'", "let mut b = fixedbitset::FixedBitSet::with_capacity(99); b.insert(7); show(b.count_ones(..))", 64),
    (
        "rand = { version = '0.8', default-features = false, features = ['small_rng'] }",
        "use rand::{Rng, SeedableRng}; show(rand::rngs::SmallRng::seed_from_u64(1).gen_range(0..99))",
        64,
    ),
    (
        "rand_xoshiro = '0.7'",
        "use rand_xoshiro::rand_core::{RngCore, SeedableRng}; show(rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(1).next_u64())",
        64,
    ),
    ("fastrand = '2'", "show(fastrand::Rng::with_seed(1).u32(..99))", 64),
    ("num-traits = '0.2'", "show(num_traits::pow(3u64, 5))", 64),
    ("num-integer = '0.1'", "show((num_integer::gcd(12, 18), num_integer::lcm(4u64, 6), num_integer::sqrt(99u32)))", 64),
    ("num-bigint = '0.4'", "show((num_bigint::BigInt::from(7).pow(99) - 1u8).to_string())", 256),
    ("ordered-float = '5'", "let mut v = [2.0, 1.0].map(ordered_float::OrderedFloat); v.sort(); show(v)", 128),
    ("indexmap = '2'", "let mut m = indexmap::IndexMap::new(); m.insert(2, 'a'); m.insert(1, 'b'); show(m)", 128),
    (
        "petgraph = '0.8'",
        "let g = petgraph::graph::UnGraph::<(), u32>::from_edges([(0, 1, 4), (1, 2, 5)]);
        show(petgraph::algo::dijkstra(&g, 0.into(), None, |e| *e.weight())[&petgraph::graph::NodeIndex::new(2)])",
        256,
    ),
];

/// A dependency, the body of `main`, and what the refusal says.
const REFUSED: [(&str, &str, &[&str]); 5] = [
    (
        "rand = '0.8'",
        "show(rand::random::<bool>() | true)",
        &["p -> rand -> ", "default-features = false", "std of rand"],
    ),
    (
        "rand = '0.9'",
        "show(rand::random::<bool>() | true)",
        &["p -> rand -> ", "default-features = false", "thread_rng"],
    ),
    (
        "pathfinding = '4'",
        "show(pathfinding::prelude::bfs(&1, |&x| [x + 1, 2 * x], |&x| x == 9))",
        &["is written for edition 2024"],
    ),
    ("libc = '0.2'", "show(libc::EXIT_FAILURE)", &["p -> libc"]),
    ("bitvec = '1'", "use bitvec::prelude::*; show(bitvec![0; 100].len())", &["p -> bitvec"]),
];

fn install(sandbox: &Sandbox, dependency: &str, body: &str, kilobytes: u32) {
    let source = format!("fn show(value: impl std::fmt::Debug) {{ println!(\"{{value:?}}\") }}\nfn main() {{ {body} }}\n");
    sandbox.problem(
        "p",
        &format!("source-limit-kb = {kilobytes}\n[dependencies]\n{dependency}"),
        &source,
    );
}

#[test]
#[ignore = "downloads crates, and takes minutes"]
fn these_print_what_cargo_does() {
    let sandbox = Sandbox::new();
    for (dependency, body, kilobytes) in BUNDLED {
        install(&sandbox, dependency, body, kilobytes);
        let mut run = sandbox.command(env!("CARGO"), &["run", "-q", "-p", "p"]);
        sandbox.case("p/1", INPUT, crate::common::Ran::of(&mut run, INPUT).passes().stdout);
        let ran = sandbox.xtask(&["bundle", "p"]).passes().says("AC ");
        println!(
            "{dependency}: {} KB{}",
            ran.stdout.len() >> 10,
            if ran.stderr.contains("compactly") { ", compact" } else { "" }
        );
    }
}

#[test]
#[ignore = "downloads crates, and takes minutes"]
fn these_are_refused_with_the_way_out() {
    let sandbox = Sandbox::new();
    for (dependency, body, words) in REFUSED {
        install(&sandbox, dependency, body, 64);
        words.iter().fold(sandbox.xtask(&["bundle", "p"]).fails(), |ran, word| ran.says(word));
    }
}

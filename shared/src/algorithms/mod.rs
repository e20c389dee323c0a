//! The algorithms, each once and in a file of its own. They know nodes by their numbers, and not
//! what was asked.
//!
//! | Files | What they hold |
//! |---|---|
//! | `walk`, `source`, `explored` | What they work on: a graph, anything with edges, or a copy |
//! | `unsigned` | Which search by distance each kind of cost gets |
//! | `queue`, `radix_heap`, `seen` | Containers, each with one trick |
//! | the rest | The algorithm of that name |
//!
//! A special form of an algorithm stays only where it gains a fifth on a row of the benchmark, and
//! its comment names that row.
//!
//! The closures of the innermost loops are `inline(always)`: a grid calls one at several places,
//! and left as a call it takes twice as long.

pub mod bellman_ford;
pub mod bidirectional;
pub mod breadth_first;
pub mod bridges;
pub mod centroids;
pub mod components;
pub mod cycle;
pub mod depth_first;
pub mod diameter;
pub mod dijkstra;
pub mod euler;
pub mod explored;
pub mod functional;
pub mod heavy_chains;
pub mod heavy_order;
pub mod hopcroft_karp;
pub mod k_shortest;
pub mod kruskal;
pub mod many_starts;
pub mod path_counts;
pub mod queue;
pub mod radix_heap;
pub mod rerooting;
pub mod reverse;
pub mod rooting;
pub mod seen;
pub mod segment_tree;
pub mod source;
pub mod strong_components;
pub mod topological_sort;
pub mod two_colouring;
pub mod two_way;
pub mod union_find;
pub mod unsigned;
pub mod walk;
pub mod zero_one_bfs;
pub mod zero_one_cells;

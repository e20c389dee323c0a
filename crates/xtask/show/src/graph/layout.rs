//! Has `layout-rs` place boxes in rows, and route the lines between them.

use layout::core::base::Orientation;
use layout::core::format::{ClipHandle, RenderBackend};
use layout::core::geometry::Position;
use layout::core::style::StyleAttr;
use layout::std_shapes::shapes::{Arrow, Element, ShapeKind};
use layout::topo::layout::VisualGraph;

pub use layout::core::geometry::Point;

pub struct Block {
    pub size: Point,
    /// The free room round it, on both sides together.
    pub halo: Point,
}

/// The first point of a Bézier spline and its control point, and then the control point before each
/// further point, and that point.
pub type Spline = Vec<(Point, Point)>;

/// The centre of each block, and the course of each link. A link leads down, from its first block to its
/// second, and they must form no cycle.
pub fn arrange(blocks: &[Block], links: &[(usize, usize)]) -> (Vec<Point>, Vec<Spline>) {
    let mut graph = VisualGraph::new(Orientation::TopToBottom);
    let add = |&Block { size, halo }: &Block| {
        // An element's own orientation is that of its parts, across the graph's.
        let (shape, across) = (ShapeKind::new_box(""), Orientation::LeftToRight);
        let element = Element::create(shape, StyleAttr::simple(), across, size);
        graph.add_node(Element {
            pos: Position::new(Point::zero(), size, Point::zero(), halo),
            ..element
        })
    };
    let handles: Vec<_> = blocks.iter().map(add).collect();
    for &(above, below) in links {
        graph.add_edge(Arrow::simple(""), handles[above], handles[below]);
    }
    let mut splines = Splines::default();
    if !blocks.is_empty() {
        graph.do_it(false, false, false, &mut splines);
    }
    (handles.iter().map(|&handle| graph.pos(handle).center()).collect(), splines.0)
}

/// Keeps the lines that the library would draw, in the order of their links.
#[derive(Default)]
struct Splines(Vec<Spline>);

impl RenderBackend for Splines {
    fn draw_arrow(
        &mut self,
        path: &[(Point, Point)],
        _: bool,
        _: (bool, bool),
        _: &StyleAttr,
        _: Option<String>,
        _: &str,
    ) {
        self.0.push(path.to_vec());
    }

    fn draw_rect(
        &mut self,
        _: Point,
        _: Point,
        _: &StyleAttr,
        _: Option<String>,
        _: Option<ClipHandle>,
    ) {
    }
    fn draw_line(&mut self, _: Point, _: Point, _: &StyleAttr, _: Option<String>) {}
    fn draw_circle(&mut self, _: Point, _: Point, _: &StyleAttr, _: Option<String>) {}
    fn draw_text(&mut self, _: Point, _: &str, _: &StyleAttr) {}

    fn create_clip(&mut self, _: Point, _: Point, _: usize) -> ClipHandle {
        0
    }
}

//! The shapes of a picture, as SVG.

use super::layout::{Point, Spline};
use crate::scene::Rgb;
use quick_xml::escape::escape;
use std::fmt::Write;
use unicode_width::UnicodeWidthStr;

pub const INK: &str = "#222";
pub const FAINT: &str = "#888";
pub const MARK: &str = "#d62020";
/// A letter of a monospaced font is about this many times as wide as the font is high.
const LETTER: f64 = 0.61;
const MARGIN: f64 = 16.0;
const CAPTION: f64 = 13.0;
const CAPTION_LINE: f64 = 19.0;

pub fn width_of(text: &str, size: f64) -> f64 {
    text.width() as f64 * size * LETTER
}

#[derive(Default)]
pub struct Canvas {
    shapes: String,
    /// The least and the greatest corner of all that is drawn.
    bounds: Option<(Point, Point)>,
}

impl Canvas {
    fn cover(&mut self, Point { x, y }: Point) {
        let (least, most) = self.bounds.unwrap_or((Point::new(x, y), Point::new(x, y)));
        self.bounds = Some((
            Point::new(least.x.min(x), least.y.min(y)),
            Point::new(most.x.max(x), most.y.max(y)),
        ));
    }

    pub fn frame(
        &mut self,
        centre: Point,
        size: Point,
        fill: Option<Rgb>,
        (colour, width): (&str, f64),
    ) {
        let (corner, [red, green, blue]) = (centre.sub(size.scale(0.5)), fill.unwrap_or([255; 3]));
        [corner, corner.add(size)].into_iter().for_each(|point| self.cover(point));
        writeln!(
            self.shapes,
            r#"<rect x="{:.1}" y="{:.1}" width="{:.1}" height="{:.1}" rx="9" fill="rgb({red},{green},{blue})" stroke="{colour}" stroke-width="{width}"/>"#,
            corner.x, corner.y, size.x, size.y
        ).ok();
    }

    /// One line, round `centre`.
    pub fn text(&mut self, centre: Point, text: &str, size: f64, colour: &str, is_bold: bool) {
        let half = Point::new(width_of(text, size), size).scale(0.5);
        [centre.sub(half), centre.add(half)].into_iter().for_each(|point| self.cover(point));
        let (baseline, weight) = (centre.y + 0.35 * size, if is_bold { "bold" } else { "normal" });
        writeln!(
            self.shapes,
            r#"<text x="{:.1}" y="{baseline:.1}" font-size="{size}" font-weight="{weight}" fill="{colour}" text-anchor="middle">{}</text>"#,
            centre.x, escape(text)
        ).ok();
    }

    /// `heads` says whether it has an arrow's head at its start, and at its end.
    pub fn line(&mut self, spline: &Spline, is_marked: bool, heads: (bool, bool)) {
        let Some(&(start, control)) = spline.first() else { return };
        let mut course =
            format!("M{:.1} {:.1} C{:.1} {:.1}", start.x, start.y, control.x, control.y);
        for (place, &(control, point)) in spline.iter().enumerate().skip(1) {
            let kind = if place == 1 { "" } else { "S" };
            write!(
                course,
                " {kind}{:.1} {:.1} {:.1} {:.1}",
                control.x, control.y, point.x, point.y
            )
            .ok();
            self.cover(point);
        }
        let (colour, width) = if is_marked { (MARK, 3.5) } else { (FAINT, 1.5) };
        writeln!(
            self.shapes,
            r#"<path d="{course}" fill="none" stroke="{colour}" stroke-width="{width}"/>"#
        )
        .ok();
        let ends = [
            (heads.0, start, control),
            (heads.1, spline[spline.len() - 1].1, spline[spline.len() - 1].0),
        ];
        for (_, tip, behind) in ends.into_iter().filter(|end| end.0) {
            let back =
                behind.sub(tip).scale((8.0 + 1.5 * width) / behind.distance_to(tip).max(0.01));
            let [left, right] = [0.45, -0.45]
                .map(|side| tip.add(back).add(Point::new(-back.y, back.x).scale(side)));
            let corners = [tip, left, right].map(|it| format!("{:.1},{:.1}", it.x, it.y)).join(" ");
            writeln!(self.shapes, r#"<polygon points="{corners}" fill="{colour}"/>"#).ok();
        }
    }

    /// The whole file, with the lines of a `caption` above the shapes.
    pub fn finish(self, caption: &[String]) -> String {
        let (least, most) = self.bounds.unwrap_or((Point::zero(), Point::zero()));
        let (size, top) = (most.sub(least), MARGIN + CAPTION_LINE * (caption.len() as f64 + 0.5));
        let width =
            caption.iter().map(|it| width_of(it, CAPTION)).fold(size.x, f64::max) + 2.0 * MARGIN;
        let height = top + size.y + MARGIN;
        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width:.0}\" height=\"{height:.0}\" \
             viewBox=\"0 0 {width:.0} {height:.0}\" font-family=\"monospace\">\n\
             <rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n"
        );
        for (place, line) in caption.iter().enumerate() {
            let baseline = MARGIN + CAPTION + CAPTION_LINE * place as f64;
            writeln!(
                svg,
                r#"<text x="{MARGIN}" y="{baseline}" font-size="{CAPTION}" fill="{INK}">{}</text>"#,
                escape(line)
            )
            .ok();
        }
        let (x, y) = ((width - size.x) / 2.0 - least.x, top - least.y);
        svg + &format!("<g transform=\"translate({x:.1} {y:.1})\">\n{}</g>\n</svg>\n", self.shapes)
    }
}

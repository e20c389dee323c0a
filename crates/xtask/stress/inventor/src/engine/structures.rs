//! The values of permutations, ordered lists, graphs and marked grids, in the order of their reads.
//!
//! They are only suggested. The tooling edits them like any others, and where that breaks the
//! structure, the reader refuses it and the input is skipped.

use super::chooser::{distinct_values, Chooser};
use super::edges;
use super::values::{printable, span_of};
use crate::protocol::{Kind, Label, Mode, Order, Pattern};
use crate::span::Span;
use shared::hook::PropertyKind::{Connected, Forest};
use shared::hook::{Structure, Value};
use std::cmp::Ordering;

/// Rows and columns.
type Shape = (usize, usize);

pub fn values(it: &mut Chooser, label: Label, structure: Structure) -> Vec<i128> {
    match structure {
        Structure::Distinct(count, range) => distinct(it, label, count, span_of(&range)),
        Structure::Ordered(count, range, allows) => {
            let order = Order { rises: allows(Ordering::Less), has_ties: allows(Ordering::Equal) };
            ordered(it, label, count, span_of(&range), order)
        }
        Structure::Edges(count, nodes, asked) => {
            edges::ends(it, label, count, span_of(&nodes), &asked)
        }
        Structure::Tree(nodes) => {
            let (nodes, asked) = (span_of(&nodes), [Connected, Forest]);
            edges::ends(it, label, nodes.count().saturating_sub(1), nodes, &asked)
        }
        Structure::MarkedInts(shape, plain, marks) => {
            marked(it, (label, Kind::Value), shape, span_of(&plain), &marks)
        }
        Structure::MarkedBytes(shape, plain, marks) => {
            let plain = Span::below(printable(plain).len());
            let marks: Vec<i128> = (plain.high + 1..).take(marks).collect();
            marked(it, (label, Kind::Letter), shape, plain, &marks)
        }
    }
}

/// Starts an ordered list for the read of `value`, if the plan has learnt that it is one.
pub fn keep_order(it: &mut Chooser, label: Label, value: &Value) {
    if let (Some(&order), Value::Int(range)) = (it.plan.orders.get(&label), value) {
        if !it.has_suggestion(label) {
            let values = ordered(it, label, it.tape.row_length, span_of(range), order);
            it.suggest(label, values);
        }
    }
}

fn ordered(it: &mut Chooser, label: Label, count: usize, span: Span, order: Order) -> Vec<i128> {
    it.need_room(count as u64);
    let mut values: Vec<i128> = match order.has_ties {
        true => (0..count).map(|_| it.fresh(label, Kind::Value, span)).collect(),
        false => distinct(it, label, count, span),
    };
    values.sort_by(|a, b| if order.rises { a.cmp(b) } else { b.cmp(a) });
    values
}

fn distinct(it: &mut Chooser, label: Label, count: usize, span: Span) -> Vec<i128> {
    it.need_fit(count, Span::new(0, span.count() as i128), "too few values are distinct");
    if count == 0 {
        return Vec::new();
    }
    let (habit, least) = (it.habit(label, span), count as i128 - 1);
    let (mut random, is_dense, mode) = (habit.random(), habit.is_keen(), habit.mode);
    let mut drawn = |reach: i128| distinct_values(&mut random, count, span.near(reach.max(least)));
    match mode {
        Mode::Largest(Pattern::Random) => drawn(i128::MAX),
        Mode::Largest(Pattern::Least | Pattern::Ascending) => (span.low..).take(count).collect(),
        Mode::Largest(_) => (span.high - least..=span.high).rev().collect(),
        Mode::Large(reach) => drawn(reach),
        _ => drawn(if is_dense { 0 } else { it.plan.size.into() }),
    }
}

/// Values of `plain`, among which each of `marks` stands once.
fn marked(
    it: &mut Chooser,
    read: (Label, Kind),
    shape: Shape,
    plain: Span,
    marks: &[i128],
) -> Vec<i128> {
    let ((label, kind), (rows, columns)) = (read, shape);
    let (fewest, cells) = (marks.len().div_ceil(rows.max(1)), rows.saturating_mul(columns));
    let fitting = Span::new(fewest as i128, if rows == 0 { 0 } else { i128::MAX });
    it.need_fit(columns, fitting, "the grid is too small for its marks");
    it.need_room(cells as u64);
    // A mark that is among the plain values gives way to one that is not.
    let other = (plain.low..=plain.high).find(|it| !marks.contains(it)).unwrap_or(plain.low);
    let values = (0..cells).map(|_| it.fresh(label, kind, plain));
    let mut values: Vec<_> =
        values.map(|it| if marks.contains(&it) { other } else { it }).collect();
    let places =
        distinct_values(&mut it.habit(label, plain).random(), marks.len(), Span::below(cells));
    places.into_iter().zip(marks).for_each(|(place, &mark)| values[place as usize] = mark);
    values
}

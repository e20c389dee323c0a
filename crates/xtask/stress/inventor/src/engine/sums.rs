//! Keeps the lengths of many tests within their sum, by giving each an equal share.

use super::tape::label_of;
use crate::protocol::{Label, Mode, Notes, Pattern, Plan};
use crate::span::Span;

/// Where no sum is stated, a length may always be this long.
const SHORT: i128 = 10;

/// One product of a stated sum, and its part of that sum's bound.
struct Product {
    factors: Vec<Label>,
    most: i128,
}

#[derive(Default)]
pub struct Sums(Vec<Product>);

impl Sums {
    /// Takes note of what `Reader::tests` states.
    pub fn state(&mut self, notes: &mut Notes, tests: Label, sums: &[(Vec<Vec<&str>>, u64)]) {
        notes.tests = Some(tests);
        for (products, most) in sums {
            for names in products {
                let factors: Vec<Label> = names.iter().map(|name| label_of(0, name)).collect();
                notes
                    .summed
                    .extend(factors.iter().zip(names).map(|(&it, &name)| (it, name.into())));
                self.0.push(Product { factors, most: i128::from(*most) / products.len() as i128 });
            }
        }
    }

    /// The most that the length `label` may be, or `None` if there are too many tests for any.
    /// `history` gives how often a read was made, and its latest value.
    pub fn share(
        &self,
        plan: &Plan,
        notes: &mut Notes,
        label: Label,
        span: Span,
        history: impl Fn(Label) -> (usize, i128),
    ) -> Option<i128> {
        let Some(counters) = plan.counters.get(&label) else { return Some(span.high) };
        let value = |&label: &Label| history(label).1.max(1);
        let times = counters.iter().map(value).fold(1, i128::saturating_mul);
        let stated = self.0.iter().filter(|product| product.factors.contains(&label));
        let shares = stated.map(|Product { factors, most }| {
            let (known, open): (Vec<Label>, Vec<Label>) =
                factors.iter().partition(|&&other| history(other).0 > history(label).0);
            let left = known.iter().map(value).fold(most / times, |left, value| left / value);
            // A product of two is square, or else as thin as can be in one way or the other.
            match plan.mode {
                Mode::Largest(Pattern::Ascending) if open.len() > 1 => span.low.min(left),
                Mode::Largest(Pattern::Descending) if open.first() != open.last() => {
                    left / span.low.max(1)
                }
                _ => (left as f64).powf(1.0 / open.len() as f64) as i128,
            }
        });
        let Some(share) = shares.min() else {
            let share = (span.high / times).max(SHORT).clamp(span.low, span.high);
            notes
                .assumed
                .extend((share < span.high).then_some((label, share.saturating_mul(times))));
            return Some(share);
        };
        match notes.tests.filter(|tests| share < span.low && value(tests) > 1) {
            Some(tests) => {
                notes.misfit = Some((tests, 0, value(&tests) * share.max(1) / span.low.max(2)));
                None
            }
            None => Some(share.clamp(span.low, span.high)),
        }
    }
}

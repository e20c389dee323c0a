//! How far the brute force can go, as found by trying.
//!
//! Each input that it cannot answer is a strike against all that are as long and have values as
//! large. So one that is slow on large values still gets long lists of small ones.

use inventor::protocol::Extent;

/// So many strikes rule an input out. Each time that the offers have doubled, it takes one more,
/// since a strike may be due to a busy machine.
const STRIKES: usize = 2;
const FIRST_DOUBLING: u64 = 256;
/// Lengths count as alike until they have grown by this factor, and values until they gain a digit.
const LENGTH_STEP: f64 = 1.25;

#[derive(Default)]
pub struct Reach {
    strikes: Vec<Extent>,
    /// The least length for which even more time was not enough.
    beyond: Option<u128>,
    offers: u64,
    pub has_answered: bool,
}

impl Reach {
    pub fn is_worth_asking(&mut self, extent: Extent) -> bool {
        self.offers += 1;
        let strikes = self.strikes.iter().filter(|&&strike| is_within(strike, extent)).count();
        strikes < STRIKES + (1 + self.offers / FIRST_DOUBLING).ilog2() as usize
    }

    pub fn strike(&mut self, extent: Extent) {
        self.strikes.push(extent);
    }

    pub fn is_hopeless(&self, extent: Extent) -> bool {
        self.beyond.is_some_and(|length| length < extent.length)
    }

    pub fn give_up(&mut self, extent: Extent) {
        self.beyond = Some(extent.length.min(self.beyond.unwrap_or(u128::MAX)));
    }

    /// An answer makes up for one strike that counts against it.
    pub fn answer(&mut self, extent: Extent) {
        self.has_answered = true;
        if let Some(at) = self.strikes.iter().position(|&strike| is_within(strike, extent)) {
            self.strikes.swap_remove(at);
        }
    }
}

fn is_within(inner: Extent, outer: Extent) -> bool {
    let steps = |extent: Extent| (extent.length as f64).log(LENGTH_STEP) as u32;
    steps(inner) <= steps(outer) && inner.value.checked_ilog10() <= outer.value.checked_ilog10()
}

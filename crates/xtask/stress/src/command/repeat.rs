//! The code of a `repeat:` line. It holds all that a failure depends on, since the way to it may
//! have depended on the clock.

use super::Setting;
use crate::search::long::ROOM;
use anyhow::{ensure, Context, Result};
use base64::prelude::{Engine, BASE64_URL_SAFE_NO_PAD};
use inventor::protocol::{encode, Hints, Label, Mode, Order, Pattern, Plan, Shape};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Those parts of a plan that the survey does not give, and the tries that shrinking gets.
#[derive(Clone, Serialize, Deserialize)]
pub struct Repeat {
    /// The mode, the seed, the size and the longest length.
    basis: (Mode, u64, u64, u64),
    hints: Hints,
    orders: BTreeMap<Label, Order>,
    long: Option<Long>,
    pub tries: u32,
}

/// The shape, the pinned reads and the patterns of a long input.
type Long = (Option<Shape>, BTreeMap<Label, i128>, BTreeMap<Label, Pattern>);

impl Repeat {
    pub fn command(setting: &Setting, plan: &Plan, tries: u32) -> String {
        let Plan { mode, seed, size, longest, hints, orders, shape, pinned, patterns, .. } =
            plan.clone();
        let long = plan.is_long.then_some((shape, pinned, patterns));
        let repeat = Self { basis: (mode, seed, size, longest), hints, orders, long, tries };
        let debug = if setting.options.debug { " --debug" } else { "" };
        let code = BASE64_URL_SAFE_NO_PAD.encode(encode(&repeat));
        format!("just stress {} --repeat {code}{debug}", setting.problem.name)
    }

    pub fn parse(code: &str) -> Result<Self> {
        let bytes = BASE64_URL_SAFE_NO_PAD.decode(code).unwrap_or_default();
        let repeat =
            postcard::from_bytes(&bytes).ok().filter(|it: &Self| it.basis.2 > 0 && it.basis.3 > 0);
        repeat.context("copy the whole code from a `repeat:` line")
    }

    pub fn restore(&self, plan: &mut Plan) -> Result<()> {
        let is_alike = (self.basis.0 == Mode::Generator) == (plan.mode == Mode::Generator);
        ensure!(is_alike, "the problem has gained or lost its generator since that line");
        (plan.mode, plan.seed, plan.size, plan.longest) = self.basis;
        (plan.hints, plan.orders) = (self.hints.clone(), self.orders.clone());
        if let Some(parts) = self.long.clone() {
            (plan.shape, plan.pinned, plan.patterns) = parts;
            (plan.is_long, plan.is_small, plan.room, plan.expected) = (true, false, ROOM, ROOM);
        }
        Ok(())
    }
}

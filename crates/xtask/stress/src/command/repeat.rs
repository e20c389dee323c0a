//! The code of a `repeat:` line. It holds all that a failure depends on, since the way to it may
//! have depended on the clock.

use super::Setting;
use anyhow::{ensure, Context, Result};
use base64::prelude::{Engine, BASE64_URL_SAFE_NO_PAD};
use inventor::protocol::{encode, Hints, Mode, Plan};

/// A plan's mode, seed, size, longest length and hints, and the tries that shrinking gets.
#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub struct Repeat(Mode, u64, u64, u64, Hints, pub u32);

impl Repeat {
    pub fn command(setting: &Setting, plan: &Plan, tries: u32) -> String {
        let repeat = Self(plan.mode, plan.seed, plan.size, plan.longest, plan.hints.clone(), tries);
        let debug = if setting.options.debug { " --debug" } else { "" };
        let code = BASE64_URL_SAFE_NO_PAD.encode(encode(&repeat));
        format!("just stress {} --repeat {code}{debug}", setting.problem.name)
    }

    pub fn parse(code: &str) -> Result<Self> {
        let bytes = BASE64_URL_SAFE_NO_PAD.decode(code).unwrap_or_default();
        let repeat =
            postcard::from_bytes(&bytes).ok().filter(|repeat: &Self| repeat.2 > 0 && repeat.3 > 0);
        repeat.context("copy the whole code from a `repeat:` line")
    }

    pub fn restore(&self, plan: &mut Plan) -> Result<()> {
        let is_alike = (self.0 == Mode::Generator) == (plan.mode == Mode::Generator);
        ensure!(is_alike, "the problem has gained or lost its generator since that line");
        Self(plan.mode, plan.seed, plan.size, plan.longest, plan.hints, _) = self.clone();
        Ok(())
    }
}

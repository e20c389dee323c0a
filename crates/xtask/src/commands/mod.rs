//! One module for each command.

pub mod add;
pub mod bench;
pub mod bundle;
pub mod listen;
pub mod new;
pub mod stress;
pub mod test;

use anyhow::Result;
use judge::supervisor::Runner;

/// The one runner of this process. From here on, Ctrl-C waits for its programs to be gone.
fn start_runner() -> Result<Runner> {
    let runner = Runner::start()?;
    ctrlc::set_handler(runner.interrupter())?;
    Ok(runner)
}

//! The system clipboard.
//!
//! On X11 and Wayland, copied text lives in the program that copied it. So a copy of this program
//! stays behind to hold it, until something else is copied.

use anyhow::{ensure, Context, Result};
use std::io::{self, BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::Duration;

const FLAG: &str = "--hold-clipboard";

pub fn copy(text: &str) -> Result<()> {
    let mut command = Command::new(std::env::current_exe()?);
    // It must not keep the terminal or a pipe open.
    command.arg(FLAG).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    judge::process::detach(&mut command);
    let mut holder = command.spawn()?;
    holder.stdin.take().context("stdin is not piped")?.write_all(text.as_bytes())?;
    let mut reply = String::new();
    BufReader::new(holder.stdout.take().context("stdout is not piped")?).read_line(&mut reply)?;
    ensure!(reply == "\n", "{}", reply.trim_end());
    Ok(())
}

/// If this process was started to hold the clipboard, does that and exits.
pub fn serve_if_asked() {
    if std::env::args_os().nth(1).is_some_and(|first| first == FLAG) {
        if let Err(error) = hold() {
            writeln!(io::stdout(), "{error}").ok();
        }
        std::process::exit(0);
    }
}

/// Answers with an empty line once the text is on the clipboard.
fn hold() -> Result<()> {
    let text = io::read_to_string(io::stdin())?;
    let mut clipboard = arboard::Clipboard::new()?;
    clipboard.set_text(&text)?;
    writeln!(io::stdout())?;
    // Asking, rather than waiting to be told, also notices when the display has gone.
    while cfg!(target_os = "linux") && clipboard.get_text()? == text {
        std::thread::sleep(Duration::from_secs(1));
    }
    Ok(())
}

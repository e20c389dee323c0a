//! Puts its input on the system clipboard. It answers with an empty line once it has.
//!
//! On X11 and Wayland, copied text lives in the program that copied it. So this one stays, until
//! something else is copied.

use std::io::{self, Write};
use std::time::Duration;

fn main() -> Result<(), Box<dyn std::error::Error>> {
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

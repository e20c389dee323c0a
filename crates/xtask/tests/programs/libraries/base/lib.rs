#![no_std]

pub fn seven() -> i32 {
    if cfg!(feature = "asked-for-by-another-problem") { 0 } else { 7 }
}

#[cfg(feature = "on")]
pub fn feature() -> &'static str {
    "on"
}

#[cfg(not(feature = "on"))]
pub fn feature() -> &'static str {
    "unused"
}

#[cfg(test)]
pub const MODE: &str = "unused";
#[cfg(not(test))]
pub const MODE: &str = "not a test";

#[cfg_attr(feature = "on", derive(Debug, Default))]
#[cfg_attr(feature = "off", derive(Unused))]
pub struct Derived {
    pub kept: u8,
    #[cfg(feature = "off")]
    pub unused: u8,
}

#[cfg_attr(unix, path = "elsewhere/unix.rs")]
#[cfg_attr(not(unix), path = "elsewhere/other.rs")]
pub mod system;

macro_rules! when {
    ($condition:meta, $item:item) => { #[$condition] $item };
}
when!(cfg(feature = "on"), pub const BY_MACRO: u8 = 1;);

pub fn flags() -> [bool; 3] {
    #[cfg(feature = "off")]
    unused();
    [cfg!(feature = "on"), cfg!(any(feature = "off", test)), cfg!(all(feature = "on", debug_assertions))]
}

#[cfg(all(feature = "on", debug_assertions))]
pub const BUILD: &str = "debug";
#[cfg(not(debug_assertions))]
pub const BUILD: &str = "release";

//! A library with one of everything. Whatever is named `unused` must not reach a submission.
#![deny(missing_debug_implementations)]

extern crate alloc;
#[macro_use]
extern crate old;

#[macro_use]
mod macros;
pub mod conditions;
mod deep;
mod impls;
items! { pub mod wrapped; }
#[path = "elsewhere/renamed.rs"]
pub mod moved;
pub mod shapes;
pub mod text;
mod unused_module {
    pub fn unused() {}
}

pub use base as foundation;
pub use deep::inner::{self as nested, depth as how_deep};

pub mod prelude {
    pub use crate::shapes::{Area as _, Kind::*, *};
    pub use crate::twice;
    pub use std::fmt::Write;
}

/// Named like the macro, which lives in another namespace.
pub fn twice(x: i32) -> i32 {
    x + x
}

pub fn boxed() -> alloc::boxed::Box<i32> {
    ::alloc::boxed::Box::new(base::seven() + old_macro!() + ::old::both())
}

pub fn shout() {
    println!("the println of std");
}

pub(crate) fn hidden() -> &'static str {
    "the library's"
}

#[cfg(test)]
mod tests {
    #[test]
    fn unused() {}
}

use std::cell::Cell;

const SIDES: usize = 4;
const WIDTH: usize = 6;

#[derive(Clone, Copy, Debug, Default)]
pub struct Square(pub i32);

pub type Tile = Square;

#[derive(Debug)]
pub struct Noisy(pub &'static str);

#[derive(Debug)]
pub struct Countdown(pub u32);

#[derive(Debug)]
pub struct UnusedType;

#[derive(Debug)]
pub enum Kind {
    Round,
    Angular,
    #[cfg(feature = "off")]
    Unused(unused_crate::Type),
}

pub trait Area {
    fn area(&self) -> i32;
    fn required_but_never_called(&self);
    fn describe(&self) -> String {
        format!("some shape of {}", self.area())
    }
    fn unused_provided(&self) {}
}

pub trait Source {
    type Item;
    type UnusedAssociated;
    const BONUS: u8 = 1;
    fn produce() -> Self::Item;
}

impl Square {
    pub fn new(side: i32) -> Self {
        Self(side)
    }
    pub fn sides(&self) -> String {
        format!("{SIDES:>WIDTH$}")
    }
    pub fn by_macro(&self) -> i32 {
        self.0
    }
    pub(crate) fn secret(&self) -> &'static str {
        "the library's"
    }
    pub fn unused_method(&self) {}
}

impl Noisy {
    pub fn new() -> Self {
        Self("unused constructor")
    }
}

newtypes! {
    /// In a macro's arguments.
    Metres: u32 = 1 + 2,
    Names: Vec<&'static str> = vec![Square(0).secret()],
}
newtypes!(UnusedNewtype: u8 = 0);

thread_local!(pub static COUNTER: Cell<u32> = Cell::new(5));
thread_local!(static UNUSED: u8 = 0);

extern crate alloc;

mod helper;
mod base {
    pub fn seven() -> &'static str {
        "a module named like a crate"
    }
}

use kit::prelude::*;
use kit::{
    self,
    moved::{self, place as spot},
    nested::*,
};
use {base::seven, renamed::both as four};

fn hidden() -> &'static str {
    "the solution's"
}

trait Secret {
    fn secret(&self) -> &'static str {
        "the solution's"
    }
}
impl Secret for Square {}

fn main() {
    let kit = 1;
    let mut text = alloc::string::String::new();
    write!(text, "{:?} {:?} {}", Round, Angular, Tile::new(3).area()).unwrap();
    println!("{text} {kit} {} {} {} {}", spot(), moved::place(), depth(), kit::how_deep());
    println!("{} {} {} {}", seven(), ::base::seven(), kit::foundation::seven(), four());
    println!("{} {} {:?}", crate::hidden(), Square(1).secret(), Names::make());
    println!("{} {}", helper::run(), helper::more::run());
    {
        use kit::shapes::{self as figures, Source};
        type Local = figures::Metres;
        println!("{:?} {}", Local::make(), <figures::Square as Source>::produce());
    }
}

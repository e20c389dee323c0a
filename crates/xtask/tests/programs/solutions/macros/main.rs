#[macro_use]
extern crate kit;

use kit::shapes::{Area, Square};

macro_rules! println {
    ($($argument:tt)*) => { std::println!("> {}", format!($($argument)*)) };
}

macro_rules! from_anywhere {
    () => {
        kit::moved::place()
    };
}

square_type!(Seven);

mod inner {
    pub fn run() -> i32 {
        four_times!(1) + from_anywhere!()
    }
}

fn once() -> i32 {
    1
}

fn main() {
    kit::shout();
    println!("{} {} {}", twice!(once()), kit::twice!(2), kit::twice(3));
    println!("{} {}", inner::run(), call!(Square(1), by_macro, by_macro_only));
    println!("{} {}", Seven.describe(), kit::wrapped::seven());
    println!("{}", kit::shapes::COUNTER.with(|counter| counter.get()));
}

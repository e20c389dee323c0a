pub mod more;

use kit::shapes::Area as _;

pub fn run() -> String {
    let list = alloc::vec![kit::boxed(), Box::new(renamed::both())];
    format!("{list:?} {} {}", kit::shapes::Square(2).area(), stringify!(kit::shapes))
}

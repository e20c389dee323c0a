use renamed;

pub fn run() -> i32 {
    use kit::prelude::*;
    renamed::both() + Square(4).area() + twice!(1)
}

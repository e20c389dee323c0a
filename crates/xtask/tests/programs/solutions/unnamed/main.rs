use kit::shapes::{Area, Countdown, Noisy, Source, Square};

fn produce<S: Source<Item = u8>>() -> u8 {
    S::produce()
}

fn main() {
    let _guard = Noisy("last");
    let sum = Square::new(1) + Square::default();
    let wide: i64 = sum.into();
    let shape: &dyn Area = &sum;
    println!("{sum} {wide} {} {} {}", sum[0], sum.sides(), shape.describe());
    println!("{:?} {}", Countdown(5).skip(1).next(), produce::<Square>());
}

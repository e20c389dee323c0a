//! Edition 2015.

mod a {
    use b::two;

    pub fn both() -> i32 {
        two() + ::b::two()
    }
}

mod b {
    pub fn two() -> i32 {
        2
    }
}

pub use a::both;

#[macro_export]
macro_rules! old_macro {
    () => {
        $crate::both()
    };
}

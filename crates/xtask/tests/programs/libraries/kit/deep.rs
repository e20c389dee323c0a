pub mod inner;

pub(crate) const LEVELS: i32 = 2;

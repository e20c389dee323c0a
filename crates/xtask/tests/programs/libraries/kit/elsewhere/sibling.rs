pub const PLACE: i32 = include!("number.in");

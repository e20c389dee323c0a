mod sibling;

pub fn place() -> i32 {
    sibling::PLACE
}

pub fn by_macro_only() -> i32 {
    100
}

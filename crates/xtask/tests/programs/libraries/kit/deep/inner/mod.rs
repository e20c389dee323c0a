use super::*;

pub fn depth() -> i32 {
    LEVELS + helper()
}

pub(in crate::deep) fn helper() -> i32 {
    (crate::hidden().len() == 0) as i32
}

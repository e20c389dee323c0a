use crate::shapes::*;
use std::fmt::{self, Display};
use std::ops::{Add, Index};

impl Area for Square {
    fn area(&self) -> i32 {
        self.0 * self.0
    }
    fn required_but_never_called(&self) {}
    fn describe(&self) -> String {
        "overridden".to_owned()
    }
}

impl Source for Square {
    type Item = u8;
    type UnusedAssociated = ();
    fn produce() -> u8 {
        8 + Self::BONUS
    }
}

impl Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "[{}]", self.0)
    }
}

impl Display for UnusedType {
    fn fmt(&self, _: &mut fmt::Formatter) -> fmt::Result {
        Ok(())
    }
}

impl Drop for Noisy {
    fn drop(&mut self) {
        println!("dropped {}", self.0);
    }
}

impl From<Square> for i64 {
    fn from(square: Square) -> i64 {
        square.0.into()
    }
}

impl Add for Square {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Index<usize> for Square {
    type Output = i32;
    fn index(&self, _: usize) -> &i32 {
        &self.0
    }
}

impl Iterator for Countdown {
    type Item = u32;
    fn next(&mut self) -> Option<u32> {
        self.0 = self.0.checked_sub(1)?;
        Some(self.0)
    }
    fn nth(&mut self, _: usize) -> Option<u32> {
        Some(999)
    }
}

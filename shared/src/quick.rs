//! The quick paths of the reader, over bytes that are already buffered.
//!
//! Each takes the common form of something at `at` and moves `at` past it, or returns `None`.
//! That is no verdict: the caller starts again on its slow path.

use crate::Integer;

/// The value 1 in every byte.
const ONES: u64 = u64::MAX / 255;
const POWERS: [u64; 9] = [1, 10, 100, 1000, 10000, 100000, 1000000, 10000000, 100000000];

/// An integer after any white space. The caller must check what follows it.
#[inline(always)]
pub fn int<T: Integer>(bytes: &[u8], at: &mut usize) -> Option<T> {
    let negative = peek(bytes, at)? == b'-' && T::try_from(-1).is_ok();
    *at += negative as usize;
    let (mut value, mut count) = eight(bytes, at).filter(|part| part.1 > 0)?;
    while count == 8 && value > 0 {
        let part = eight(bytes, at)?;
        count = part.1;
        value = value.checked_mul(POWERS[count as usize])?.checked_add(part.0)?;
    }
    T::try_from(if negative { -(value as i128) } else { value as i128 }).ok()
}

/// The byte after any ASCII white space, which is all that this takes.
#[inline(always)]
pub fn peek(bytes: &[u8], at: &mut usize) -> Option<u8> {
    while matches!(bytes.get(*at)?, b' ' | b'\t'..=b'\r') {
        *at += 1;
    }
    Some(bytes[*at])
}

/// Takes up to eight digits at `at`, and returns their value and their count. It needs eight bytes.
#[inline(always)]
fn eight(bytes: &[u8], at: &mut usize) -> Option<(u64, u32)> {
    let word = u64::from_le_bytes(bytes.get(*at..*at + 8)?.try_into().ok()?) ^ (ONES * 48);
    // A digit is now below 10, so adding 6 leaves its high half clear.
    let count = ((word.wrapping_add(ONES * 6) | word) & (ONES * 240)).trailing_zeros() / 8;
    *at += count as usize;
    // Shift the rest out, then merge neighbours into groups of two, four and eight digits.
    let word = word.checked_shl(64 - 8 * count).unwrap_or(0);
    let word = (word.wrapping_mul(10 << 8 | 1) >> 8) & 0xff00ff00ff00ff;
    let word = (word.wrapping_mul(100 << 16 | 1) >> 16) & 0xffff0000ffff;
    Some((word.wrapping_mul(10000 << 32 | 1) >> 32, count))
}

//! The quick paths of the reader, over bytes that are already buffered.
//!
//! Each takes the common form of something at `at` and moves `at` past it, or returns `None`.
//! That is no verdict: the caller starts again on its slow path.

use crate::Integer;

/// Input followed by a zero byte, which stops every quick path. Any `u16` leaves room for a whole
/// word after it, so reads need no bounds check.
pub type Buffer = [u8; 65544];

/// The value 1 in every byte.
const ONES: u64 = u64::MAX / 255;
const POWERS: [u64; 9] = [1, 10, 100, 1000, 10000, 100000, 1000000, 10000000, 100000000];

/// An integer after any white space. The caller must check what follows it.
#[inline(always)]
pub fn int<T: Integer>(bytes: &Buffer, at: &mut u16) -> Option<T> {
    if peek(bytes, at) != b'-' {
        return T::try_from(natural(bytes, at)? as _).ok();
    }
    *at += 1;
    T::try_from(-(natural(bytes, at).filter(|&value| value > 0)? as i128)).ok()
}

#[inline(always)]
fn natural(bytes: &Buffer, at: &mut u16) -> Option<u64> {
    let (mut value, mut count) = eight(bytes, *at)?;
    // Advancing by a constant lets the next load start before this count is known.
    while count == 8 {
        *at += 8;
        let next = eight(bytes, *at).unwrap_or((0, 0));
        // Leading zeros are left to the slow path, which limits their number.
        value = value.checked_mul(POWERS[next.1]).filter(|&x| x > 0)?.checked_add(next.0)?;
        count = next.1;
    }
    *at += count as u16;
    Some(value)
}

/// The byte after any ASCII white space, which is all that this takes.
#[inline]
pub fn peek(bytes: &Buffer, at: &mut u16) -> u8 {
    while bytes[*at as usize].is_ascii_whitespace() {
        *at += 1;
    }
    bytes[*at as usize]
}

/// From one to eight digits, as their value and their count.
#[inline(always)]
fn eight(bytes: &Buffer, at: u16) -> Option<(u64, usize)> {
    let x = u64::from_le_bytes(bytes[at as _..][..8].try_into().ok()?) ^ (ONES * 48);
    // A digit is now below 10, so adding 6 leaves its high half clear.
    let count = ((x.wrapping_add(ONES * 6) | x) & (ONES * 240)).trailing_zeros() / 8;
    // Shift the rest out, then merge neighbours into groups of two, four and eight digits.
    let x = (x.checked_shl(64 - 8 * count)?.wrapping_mul(10 << 8 | 1) >> 8) & 0xff00ff00ff00ff;
    let x = (x.wrapping_mul(100 << 16 | 1) >> 16) & 0xffff0000ffff;
    Some((x.wrapping_mul(10000 << 32 | 1) >> 32, count as _))
}

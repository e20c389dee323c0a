//! Decimal digits, eight at a time in a `u64`.

use crate::Integer;

/// The value 1 in every byte.
const ONES: u64 = u64::MAX / 255;
const POWERS: [u64; 9] = [1, 10, 100, 1000, 10000, 100000, 1000000, 10000000, 100000000];

/// Parses the common form of an integer at `at`, and moves `at` past it.
///
/// `None` is no verdict: a `+`, over 64 bits, or too few bytes left are for the caller's slow
/// path to settle. It stops after 24 digits, so the caller must check what follows.
#[inline(always)]
pub fn scan<T: Integer>(bytes: &[u8], at: &mut usize) -> Option<T> {
    let negative = T::SIGNED && *bytes.get(*at)? == b'-';
    *at += negative as usize;
    let (mut value, mut count) = eight(bytes, at).filter(|part| part.1 > 0)?;
    for _ in 0..2 {
        if count < 8 {
            break;
        }
        let part;
        (part, count) = eight(bytes, at)?;
        value = value.checked_mul(POWERS[count])?.checked_add(part)?;
    }
    T::try_from(if negative { -(value as i128) } else { value as i128 }).ok()
}

/// Takes up to eight digits, and returns their value and their count.
#[inline(always)]
fn eight(bytes: &[u8], at: &mut usize) -> Option<(u64, usize)> {
    let word = u64::from_le_bytes(bytes.get(*at..*at + 8)?.try_into().ok()?) ^ (ONES * 48);
    // A digit is now below 10, so adding 6 leaves its high half clear.
    let count = ((word.wrapping_add(ONES * 6) | word) & (ONES * 240)).trailing_zeros() / 8;
    *at += count as usize;
    // Shift the rest out, then merge neighbours into groups of two, four and eight digits.
    let mut part = word.checked_shl(64 - 8 * count).unwrap_or(0);
    part = (part.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff00ff00ff00ff;
    part = (part.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000ffff0000ffff;
    Some((part.wrapping_mul(10000 << 32 | 1) >> 32, count as usize))
}

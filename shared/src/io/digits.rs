//! From digits to an integer. Eight are taken at a time, in one `u64`.

use crate::integer::Integer;
use std::convert::TryInto;

/// The integer that `text` starts with after any blank bytes, and the rest, whose start the
/// caller must check. It takes the common forms only, so `None` is no verdict on the text.
#[inline(always)]
pub fn leading_integer<T: Integer>(mut text: &[u8]) -> Option<(T, &[u8])> {
    const POWERS: [u64; 9] =
        [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000];
    let mut is_negative = false;
    while !text.first()?.is_ascii_digit() {
        if is_negative || !(text[0] == b'-' || text[0] <= b' ') {
            return None;
        }
        (is_negative, text) = (text[0] == b'-', &text[1..]);
    }
    let (mut value, mut count) = leading_digits(text)?;
    // Only the slow path limits the length of a run of zeros, and knows what `-0` is to a type.
    while count == 8 && value > 0 {
        text = &text[8..];
        let (more, added) = leading_digits(text)?;
        (value, count) = (value.checked_mul(POWERS[added])?.checked_add(more)?, added);
    }
    let signed = if is_negative { -i128::from(value) } else { i128::from(value) };
    T::try_from(signed).ok().filter(|_| value > 0 || !is_negative).zip(Some(&text[count..]))
}

/// The value of the digits that the first eight bytes of `text` start with, and how many they are.
///
/// The first character is the word's lowest byte. For `"90210, 7"`, lowest byte first:
///
/// ```text
/// xor with '0'     9  0  2  1  0 28 16  7    28 is the first that is no digit, so there are 5
/// shifted by 3     0  0  0  9  0  2  1  0    the rest drops out, and leading zeros come in
/// pairs              00    09    02    10    10 × a byte + the next
/// fours                  0009        0210    100 × a pair + the next
/// all eight                      00090210    10000 × a four + the next
/// ```
///
/// Each of the last three rows is one multiplication: by `10 << 8 | 1`, for instance, every byte
/// gains ten times the one before it, and a mask keeps every other sum.
#[inline]
fn leading_digits(text: &[u8]) -> Option<(u64, usize)> {
    const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
    let bytes = u64::from_le_bytes(text.get(..8)?.try_into().ok()?) ^ (EACH_BYTE * b'0' as u64);
    // Only a byte below 10 has a clear high half both before and after 6 is added.
    let others = (bytes | bytes.wrapping_add(EACH_BYTE * 6)) & (EACH_BYTE * 0xf0);
    let count = others.trailing_zeros() / 8;
    let digits = bytes.checked_shl(64 - 8 * count).unwrap_or(0);
    let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    Some((fours.wrapping_mul(10_000 << 32 | 1) >> 32, count as usize))
}

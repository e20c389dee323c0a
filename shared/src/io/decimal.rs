//! From an integer to its digits, eight at a time in one `u64`.

/// The eight digits of a value below 10^8, the first in the lowest byte.
///
/// Eight digits split into fours, pairs and single digits. All
/// groups are divided at once, by a multiplication and a shift: 10486 / 2^20 stands for 1 / 100,
/// and 103 / 2^10 for 1 / 10.
#[inline]
fn format_word(value: u64) -> u64 {
    let fours = (value / 10_000) | (value % 10_000) << 32;
    let hundreds = ((fours * 10_486) >> 20) & 0x0000_007f_0000_007f;
    let pairs = hundreds | (fours - hundreds * 100) << 16;
    let tens = ((pairs * 103) >> 10) & 0x000f_000f_000f_000f;
    tens | (pairs - tens * 10) << 8 | u64::from_le_bytes([b'0'; 8])
}

/// Appends an integer in decimal.
#[inline]
pub fn append_decimal(text: &mut Vec<u8>, value: u64) {
    const GROUP: u64 = 100_000_000;
    if value >= GROUP {
        append_decimal(text, value / GROUP);
        return text.extend_from_slice(&format_word(value % GROUP).to_le_bytes());
    }
    // Writing a whole word and taking some of it back needs no branch and no `memcpy`.
    let zeros = 7 - (value as u32 | 1).ilog10() as usize;
    text.extend_from_slice(&(format_word(value) >> (8 * zeros)).to_le_bytes());
    text.truncate(text.len() - zeros);
}

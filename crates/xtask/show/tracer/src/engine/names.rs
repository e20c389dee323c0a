//! The name of a node, also of one that can only be hashed.
//!
//! std feeds a hasher each integer as its bytes, a string as its bytes and then 0xff, and a list as its
//! length and then its items, all in one part if they are integers.

use shared::sight::Name;

pub fn spell(name: Name) -> String {
    let (type_name, parts) = match name {
        Name::Shown(name) => return name,
        Name::Hashed(type_name, parts) => (type_name, parts),
    };
    // The name of a type of the solution's own does not say what it holds.
    let is_own = type_name.split(['<', '(', '[', ' ', '&']).any(|word| {
        word.contains("::") && !["alloc::", "core::", "std::"].iter().any(|it| word.starts_with(it))
    });
    let may_hold = |words: &[&str]| is_own || words.iter().any(|word| type_name.contains(word));
    let (mut values, mut rest) = (Vec::new(), &parts[..]);
    while let [first, after @ ..] = rest {
        let list = after.first().and_then(|items| list(first, items, type_name));
        let (value, taken) = match (std::str::from_utf8(first), after, list) {
            (Ok(text), [end, ..], _) if end[..] == [0xff] && may_hold(&["str"]) => {
                (text.to_owned(), 2)
            }
            (.., Some(list)) if may_hold(&["[", "Vec"]) && (!is_own || first[0] > 2) => (list, 2),
            _ => (integer(first, type_name), 1),
        };
        values.push(value);
        rest = &rest[taken..];
    }
    match &values[..] {
        [only] => only.clone(),
        _ => format!("({})", values.join(", ")),
    }
}

/// The list of integers that `items` holds, if `length` fits that.
fn list(length: &[u8], items: &[u8], type_name: &str) -> Option<String> {
    let length = usize::from_ne_bytes(length.try_into().ok()?);
    let width = items.len().checked_div(length).unwrap_or(1);
    if !width.is_power_of_two() || width * length != items.len() {
        return None;
    }
    if width == 1 && length > 0 && items.iter().all(|byte| (b' '..=b'~').contains(byte)) {
        return Some(String::from_utf8_lossy(items).into_owned());
    }
    let items: Vec<String> = items.chunks(width).map(|it| integer(it, type_name)).collect();
    Some(format!("[{}]", items.join(", ")))
}

fn integer(bytes: &[u8], type_name: &str) -> String {
    let has = |word: &str| type_name.split(|c: char| !c.is_alphanumeric()).any(|it| it == word);
    let (bits, mut wide) = (8 * bytes.len().clamp(1, 16), [0; 16]);
    wide.iter_mut().zip(bytes).for_each(|(place, &byte)| *place = byte);
    let value = u128::from_le_bytes(wide);
    let is_signed = has(&format!("i{bits}")) || (bits > 8 && !has(&format!("u{bits}")));
    match char::from_u32(value as u32) {
        Some(letter) if bits == 32 && has("char") && !has("i32") && !has("u32") => {
            letter.to_string()
        }
        _ if bits == 8 && has("bool") && !has("u8") && !has("i8") => (value > 0).to_string(),
        _ if is_signed => ((value as i128) << (128 - bits) >> (128 - bits)).to_string(),
        _ => value.to_string(),
    }
}

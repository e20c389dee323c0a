//! The header, 그대로.

/// A doc comment.
fn main() {
    // A comment   with odd   spacing.
    let own = "first
    second\r";
    println!("{own:?} {:?} {:?}", kit::text::LINES, kit::text::RAW);
    println!("{:?} {:?} {:?}", kit::text::FILE, kit::text::BYTES, kit::text::이름());
    println!("{:?} {} {}", include_str!("own.txt"), line!(), env!("CARGO_PKG_NAME"));
    let Some(r#type) = [const { 1 + 1 }].first().copied() else { return };
    let pointer = &raw const r#type;
    println!("{:?} {}", c"c string", 'label: { break 'label pointer.is_null() });
}

//! What a submission keeps of a library's comments.

/// The words that may stand before `fn`, `struct`, `enum` or `trait`.
const QUALIFIERS: [&str; 4] = ["pub", "const", "unsafe", "async"];

/// The first sentence of the doc comment that begins at the byte `start`, if that is the comment of
/// a function, a type or a trait.
pub fn summary(source: &str, start: usize) -> Option<String> {
    let (before, after) = source.split_at(start);
    let is_first = !before.trim_end().rsplit('\n').next()?.trim_start().starts_with("///");
    let lines = after.lines().map(str::trim);
    let item = lines.clone().find(|line| !line.starts_with("//") && !line.starts_with("#["))?;
    let keyword =
        item.split(' ').find(|word| !QUALIFIERS.contains(word) && !word.starts_with("pub("))?;
    let is_wanted = is_first && ["fn", "struct", "enum", "trait"].contains(&keyword);
    first_sentence(lines.map_while(|line| line.strip_prefix("///").filter(|_| is_wanted)))
}

/// The first sentence of a text in Markdown, on one line, and with its links as plain code.
pub fn first_sentence<'a>(lines: impl Iterator<Item = &'a str>) -> Option<String> {
    let lines = lines.skip_while(|line| line.trim().is_empty());
    let is_prose = |line: &&str| {
        !line.trim().is_empty()
            && !line.trim().starts_with(['#', '~'])
            && !line.trim().starts_with("```")
    };
    let words: Vec<&str> = lines.take_while(is_prose).flat_map(str::split_whitespace).collect();
    let text = words.split_inclusive(|word| ends_a_sentence(word)).next()?.join(" ");
    let mut parts = text.split("[`");
    let mut sentence = parts.next()?.to_owned();
    for part in parts {
        let (code, rest) = part.split_once("`]").unwrap_or((part, ""));
        let end = rest.rfind(')').filter(|_| rest.starts_with('('));
        let target = rest.find(") ").or(rest.find("),")).or(end).filter(|_| end.is_some());
        sentence += &format!("`{code}`{}", &rest[target.map_or(0, |at| at + 1)..]);
    }
    Some(sentence)
}

/// Whether a word ends in a full stop, and is no abbreviation or initial.
fn ends_a_sentence(word: &str) -> bool {
    let is_initial = |stem: &str| stem.len() == 1 && stem.starts_with(char::is_uppercase);
    let stem = word.trim_start_matches('(').strip_suffix('.');
    stem.is_some_and(|stem| !is_initial(stem) && !["e.g", "i.e", "vs", "cf"].contains(&stem))
}

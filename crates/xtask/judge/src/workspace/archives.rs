//! The names that judges' archives give to the files of a case, other than `x.in` and `x.out`.

/// The words for an input, and for an answer.
const INPUTS: [&str; 3] = ["in", "inp", "input"];
const ANSWERS: [&str; 6] = ["out", "output", "ans", "answer", "exp", "expected"];

/// What a file has in common with its partner, and whether it is the input. `path` has `/`.
///
/// AtCoder has `in/01.txt`, HackerRank `input/input01.txt`, COCI `x.in.1a`, and Polygon `01` and `01.a`.
pub fn role(path: &str) -> Option<(String, bool)> {
    let path = path.to_lowercase();
    let file = path.rsplit('/').next()?;
    if is_number(file.strip_suffix(".a").unwrap_or(file)) && !words(&path).any(is_role) {
        return Some((path.trim_end_matches(".a").to_owned(), is_number(file)));
    }
    let last = file.rsplit_once('.').map_or("txt", |(_, extension)| extension);
    if !(last == "txt" || is_role(last) || last.starts_with(|c: char| c.is_ascii_digit())) {
        return None;
    }
    // The first word decides, since a case may well be called `out/max-input.txt`.
    let is_input = INPUTS.contains(&words(&path).find(|word| is_role(word))?);
    let parts = path.split_inclusive(|c: char| !c.is_alphabetic());
    let shared = parts.map(|part| match part.trim_end_matches(|c: char| !c.is_alphabetic()) {
        word if is_role(word) => part.replacen(word, "*", 1),
        _ => part.to_owned(),
    });
    Some((shared.collect(), is_input))
}

/// Whether a file may be a part of a case: it is not hidden, and no text about cases or program.
pub fn looks_like_a_case(path: &str) -> bool {
    const STEMS: [&str; 5] = ["readme", "notes", "license", "licence", "makefile"];
    const ENDINGS: &str =
        "desc hint interaction download statement md pdf html tex yaml toml json png jpg svg zip \
         rs py c cc cpp h java sh";
    let file = path.rsplit('/').next().unwrap_or(path).to_lowercase();
    let (stem, ending) = file.rsplit_once('.').unwrap_or((&file, ""));
    !(file.starts_with('.') || STEMS.contains(&stem) || ENDINGS.split(' ').any(|it| it == ending))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic())
}

fn is_role(word: &str) -> bool {
    INPUTS.contains(&word) || ANSWERS.contains(&word)
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

//! Refuses a solution that would lose or reorder the output that its writer holds. Names decide.

mod words;

use anyhow::{bail, Result};
use judge::workspace::{Problem, Workspace};
use std::collections::BTreeSet;
use words::Word;

const EXIT: &str = "`exit` drops the output that the writer holds; write `return Ok(())`, \
                    or call `.flush()?` on the writer first";
const PRINT: &str = "this prints ahead of the output that the writer holds; write \
                     `writeln!(output, ..)?` or `output.println(..)?`, or `eprintln!` to debug";
/// Functions that run although no code names them.
const UNNAMED: [&str; 5] = ["", "main", "fmt", "drop", "next"];

/// Fails at the first line that exits or prints by itself, if the solution also uses its writer.
pub fn check(workspace: &Workspace, problem: &Problem) -> Result<()> {
    let program = running_code(workspace, problem);
    let words: Vec<&str> = program.iter().map(|word| word.text.as_str()).collect();
    let has = |row: &[&str]| words.windows(row.len()).any(|part| part == row);
    let uses = writer_uses(&words);
    // An interactive solution's writer holds nothing.
    if uses.is_empty() || has(&["interact", "("]) && !has(&["fn", "interact"]) {
        return Ok(());
    }
    let is_import = |line: &[&str]| {
        line.contains(&"process") && line.iter().any(|word| ["exit", "*"].contains(word))
    };
    let imports_exit =
        words.split(|&word| word == ";").any(|line| line.contains(&"use") && is_import(line));
    for (at, word) in program.iter().enumerate() {
        let fault = match (&words[..at], &words[at..]) {
            ([.., "."], _) => continue,
            // A failure loses no answer.
            (_, ["exit", "(", status, ")", ..])
                if status.parse().is_ok_and(|status: u8| status > 0) =>
            {
                continue
            }
            (before, ["exit", "(", ..])
                if imports_exit || before.ends_with(&["process", ":", ":"]) =>
            {
                if is_flushed(before, &uses) {
                    continue;
                }
                EXIT
            }
            (_, [name @ ("print" | "println"), "!", ..]) if !has(&["macro_rules", "!", name]) => {
                PRINT
            }
            (_, ["stdout", "(", ")", ..]) if !has(&["Writer", ":", ":", "new"]) => PRINT,
            _ => continue,
        };
        bail!("{}:{}: {fault}", workspace.shown(&word.file), word.line);
    }
    Ok(())
}

/// The functions that `main` can reach, in the solution and in the libraries that it names. The
/// library that defines the writer knows what it does.
fn running_code(workspace: &Workspace, problem: &Problem) -> Vec<Word> {
    let own = problem
        .package
        .targets
        .iter()
        .filter(|target| target.name == problem.binary && target.is_bin());
    let mut words: Vec<Word> =
        own.flat_map(|target| words::of_crate(target.src_path.as_ref())).collect();
    for target in
        workspace.libraries().flat_map(|library| &library.targets).filter(|target| target.is_lib())
    {
        if words.iter().any(|word| word.text == target.name) {
            let library = words::of_crate(target.src_path.as_ref());
            if !library.windows(2).any(|pair| pair[0].text == "struct" && pair[1].text == "Writer")
            {
                words.extend(library);
            }
        }
    }
    let mut reached: BTreeSet<String> = UNNAMED.map(str::to_owned).into();
    loop {
        let named = words
            .iter()
            .filter(|word| reached.contains(&word.owner) && !reached.contains(&word.text));
        let new: Vec<String> = named.map(|word| word.text.clone()).collect();
        if new.is_empty() {
            words.retain(|word| reached.contains(&word.owner));
            return words;
        }
        reached.extend(new);
    }
}

/// Where the writer is used: by one of its methods, or by a parameter's name that no `let` hides.
fn writer_uses(words: &[&str]) -> BTreeSet<usize> {
    let is_method = |word: &str| {
        word.starts_with("println") || word.starts_with("print_") && word.ends_with("grid")
    };
    let mut uses: BTreeSet<usize> =
        (1..words.len()).filter(|&at| words[at - 1] == "." && is_method(words[at])).collect();
    for at in (0..words.len()).filter(|&at| words[at] != "_" && is_writer_parameter(words, at)) {
        let (name, mut depth, mut hidden_from) = (words[at], 0, None);
        for later in at + 1..words.len() {
            match words[later] {
                "{" => depth += 1,
                "}" if depth <= 1 => break,
                "}" => {
                    hidden_from = hidden_from.filter(|&from| from < depth);
                    depth -= 1;
                }
                word if word != name || hidden_from.is_some() => {}
                _ if matches!(words[..later], [.., "let"] | [.., "let", "mut"]) => {
                    hidden_from = Some(depth)
                }
                _ => _ = uses.insert(later),
            }
        }
    }
    uses
}

/// Whether the word `at` is a parameter of the type `Writer`, or the second of `run`'s closure.
fn is_writer_parameter(words: &[&str], at: usize) -> bool {
    let (before, after) = (&words[..at], &words[at + 1..]);
    let mut its_type = after.iter().take_while(|word| ![",", ")", "|", ";"].contains(word));
    let opening =
        before.iter().rposition(|&word| word == "|").map_or(&[][..], |bar| &before[..bar]);
    let is_second = matches!(before, [.., ","] | [.., ",", "mut"]) && after.starts_with(&["|"]);
    after.starts_with(&[":", "&"]) && its_type.any(|&word| word == "Writer")
        || is_second && matches!(opening, [.., "run", "("] | [.., "run", "(", "move"])
}

/// Whether the last thing that the present block has done with the writer is to flush it.
fn is_flushed(before: &[&str], uses: &BTreeSet<usize>) -> bool {
    let block = before.iter().rposition(|word| ["{", "}"].contains(word)).unwrap_or(0);
    uses.range(block..before.len())
        .next_back()
        .is_some_and(|&last| before[last..].starts_with(&[before[last], ".", "flush"]))
}

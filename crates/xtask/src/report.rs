//! What the user sees of verdicts, warnings and errors. `anstream` drops the colour where it is
//! not wanted.

use anstyle::{AnsiColor, Style};
use anyhow::Result;
use judge::cases::Case;
use judge::excerpt::printable;
use judge::supervisor::Runner;
use judge::verdict::{Trial, Verdict};
use std::io::Write;

pub const BOLD: Style = Style::new().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
const WARNING: Style = AnsiColor::Yellow.on_default().bold();

pub fn error(error: &anyhow::Error) {
    anstream::eprintln!("{BAD}error:{BAD:#} {}", format!("{error:#}").trim_end());
}

pub fn warn(message: &str) {
    anstream::eprintln!("{WARNING}warning:{WARNING:#} {message}");
}

/// A count with its noun, such as `1 case` or `2 cases`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub fn indented(text: &str) -> String {
    text.lines().map(|line| format!("       {line}\n")).collect()
}

/// A row for a failure that is no verdict on a run.
pub fn failure_row(out: &mut impl Write, error: &anyhow::Error) -> Result<()> {
    Ok(writeln!(out, "  {BAD}ERR{BAD:#}  {}", format!("{error:#}").trim_end())?)
}

/// Judges each case, writes its row as it finishes, and returns the names of those that failed.
pub fn judge_cases<'a>(
    out: &mut impl Write,
    runner: &mut Runner,
    trial: &Trial,
    cases: &'a [Case],
) -> Result<Vec<&'a str>> {
    let mut failed = Vec::new();
    for case in cases {
        let name = printable(case.name.as_bytes());
        let judged = case.files().and_then(|(input, answer)| {
            let judgement = trial.judge(runner, input, answer)?;
            Ok((judgement.explained(input)?, judgement))
        });
        match judged {
            Ok((explanation, judgement)) => {
                let (verdict, time) = (judgement.verdict, judgement.time.as_millis());
                let memory = judgement.memory as f64 / f64::from(1 << 20);
                let style = if verdict == Verdict::Accepted { GOOD } else { BAD };
                let row = format!("{style}{verdict:<3}{style:#} {time:>5} ms {memory:>6.1} MB");
                out.write_all(format!("  {row}  {name}\n{}", indented(&explanation)).as_bytes())?;
                if verdict == Verdict::Accepted {
                    continue;
                }
            }
            Err(error) => failure_row(out, &error.context(name))?,
        }
        failed.push(case.name.as_str());
    }
    Ok(failed)
}

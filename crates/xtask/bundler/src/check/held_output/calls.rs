//! What each function calls, and in which order, as the text of LLVM's IR has it.

use std::collections::HashMap;

/// The functions, and the constants that point to functions, by their symbols.
pub type Program<'a> = HashMap<&'a str, Function<'a>>;

#[derive(Default)]
pub struct Function<'a> {
    /// Its path in Rust, such as `<Main::shared::Writer>::flush`.
    pub name: &'a str,
    /// Where it starts, if it is written in the submission.
    pub line: Option<usize>,
    /// The first is its entry. A function that is compiled elsewhere has none.
    pub blocks: Vec<Block<'a>>,
}

/// Instructions that run one after the other.
#[derive(Default)]
pub struct Block<'a> {
    pub label: &'a str,
    pub uses: Vec<Use<'a>>,
    /// The labels of the blocks that may follow.
    pub next: Vec<&'a str>,
    pub returns: bool,
}

/// A call, or the mention of something that may be called through a pointer.
pub struct Use<'a> {
    pub symbol: &'a str,
    /// The first argument of a call, such as `%writer` or `1`. It is `None` for a mention.
    pub argument: Option<&'a str>,
    /// Its line, if it is written in the submission.
    pub line: Option<usize>,
}

pub fn read(ir: &str) -> Program<'_> {
    let records = ir.lines().filter(|line| line.starts_with('!'));
    let metadata = Metadata(records.filter_map(|line| line.split_once(" = ")).collect());
    let (mut program, mut name, mut lines) = (Program::new(), "", ir.lines());
    while let Some(line) = lines.next() {
        if let Some(comment) = line.strip_prefix("; ") {
            // rustc puts a function's name above it.
            name = if comment.starts_with("Function Attrs") { name } else { comment };
        } else if let Some((symbol, _)) = symbols(line).next().filter(|_| !line.starts_with('!')) {
            let mut function = Function { name: std::mem::take(&mut name), ..Function::default() };
            if line.starts_with("define") {
                function.line = metadata.line_of_function(line);
                let body = lines.by_ref().take_while(|line| *line != "}");
                function.blocks = blocks(body, function.line.map(|_| &metadata));
            } else if line.starts_with('@') {
                let uses = uses(line, None).skip(1).collect();
                function.blocks = vec![Block { uses, returns: true, ..Block::default() }];
            }
            program.insert(symbol, function);
        }
    }
    program
}

fn blocks<'a>(body: impl Iterator<Item = &'a str>, metadata: Option<&Metadata>) -> Vec<Block<'a>> {
    let mut blocks: Vec<Block> = Vec::new();
    for line in body.filter(|line| !line.is_empty() && !line.starts_with(';')) {
        match (line.strip_prefix("  "), blocks.last_mut()) {
            (Some(instruction), Some(block)) => {
                block.uses.extend(uses(instruction, metadata));
                block.next.extend(instruction.split("label %").skip(1).map(word));
                block.returns |= instruction.starts_with("ret ");
            }
            _ => blocks.push(Block { label: word(line), ..Block::default() }),
        }
    }
    blocks
}

fn uses<'a, 'm>(
    line: &'a str,
    metadata: Option<&'m Metadata<'m>>,
) -> impl Iterator<Item = Use<'a>> + use<'a, 'm> {
    symbols(line).map(move |(symbol, rest)| {
        // A result that is too large for registers is an argument too: `ptr sret([8 x i8]) %result`.
        let first = rest.strip_prefix('(').and_then(|list| list.split([',', '#']).next());
        let argument = first.and_then(|it| it.trim_end_matches([')', ' ']).rsplit(' ').next());
        Use { symbol, argument, line: metadata.and_then(|it| it.line_of_instruction(line)) }
    })
}

/// Each `@symbol` of a line, with the text after it.
fn symbols(line: &str) -> impl Iterator<Item = (&str, &str)> {
    line.split('@').skip(1).map(|text| text.split_at(word(text).len()))
}

fn word(text: &str) -> &str {
    text.split([' ', ',', ':', '(', ')', ']']).next().unwrap_or(text)
}

/// Records such as `!DILocation(line: 7, scope: !12)`, by their names, such as `!13`.
struct Metadata<'a>(HashMap<&'a str, &'a str>);

impl<'a> Metadata<'a> {
    /// The record that `text` names after `key`.
    fn follow(&self, text: &str, key: &str) -> Option<&'a str> {
        self.0.get(word(text.split_once(key)?.1)).copied()
    }

    fn line_of_function(&self, header: &str) -> Option<usize> {
        let function = self.follow(header, "!dbg ")?;
        let is_ours = self.follow(function, " file: ")?.contains("filename: \"Main.rs\"");
        word(function.split_once(" line: ")?.1).parse().ok().filter(|&line| is_ours && line > 0)
    }

    fn line_of_instruction(&self, instruction: &str) -> Option<usize> {
        let mut location = self.follow(instruction, "!dbg ")?;
        while let Some(outer) = self.follow(location, "inlinedAt: ") {
            location = outer;
        }
        word(location.split_once("(line: ")?.1).parse().ok().filter(|&line| line > 0)
    }
}

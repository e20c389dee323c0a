//! A stored case, from which choices are read off. The reader has accepted it, so this is lax.

pub struct Sample {
    pub text: Vec<u8>,
    /// How far choices have been read off.
    pub at: usize,
}

impl Sample {
    pub fn has_more(&self) -> bool {
        self.text[self.at..].iter().any(u8::is_ascii_graphic)
    }

    /// The next run of bytes that are `inside`.
    pub fn run(&mut self, inside: impl Fn(&u8) -> bool) -> &[u8] {
        let start = self.at + self.text[self.at..].iter().take_while(|byte| !inside(byte)).count();
        self.at = start + self.text[start..].iter().take_while(|byte| inside(byte)).count();
        &self.text[start..self.at]
    }

    /// The next number or truth value, times `scale`.
    pub fn number(&mut self, scale: f64) -> Option<i128> {
        while self.at < self.text.len() {
            let token = self.run(|byte| byte.is_ascii_alphanumeric() || b"+-.".contains(byte));
            let token = String::from_utf8_lossy(token).to_lowercase();
            let real = token.parse().ok().filter(|real: &f64| real.is_finite());
            let truth = token.parse().ok().map(|truth: bool| f64::from(u8::from(truth)));
            if let Some(number) = real.or(truth) {
                let exact = token.parse().ok().filter(|_| scale == 1.0);
                return exact.or(Some((number * scale).round() as i128));
            }
        }
        None
    }

    /// The place in `alphabet` of the next byte that is in it.
    pub fn letter(&mut self, alphabet: &[u8]) -> Option<usize> {
        self.at += self.text[self.at..].iter().position(|byte| alphabet.contains(byte))? + 1;
        alphabet.iter().position(|&letter| letter == self.text[self.at - 1])
    }

    /// What stands between the next two quotes.
    pub fn quoted(&mut self) -> Option<Vec<u8>> {
        self.letter(b"\"'")?;
        let (start, quote) = (self.at, self.text[self.at - 1]);
        self.letter(&[quote])?;
        Some(self.text[start..self.at - 1].to_vec())
    }

    /// Enters the next list in brackets, and counts its items.
    pub fn items(&mut self) -> Option<usize> {
        self.letter(b"[{")?;
        let (mut count, mut depth, mut is_quoted, mut previous) = (0, 0, false, b',');
        for &byte in self.text[self.at..].iter().filter(|byte| byte.is_ascii_graphic()) {
            let is_outermost = depth == 0 && !is_quoted;
            match byte {
                b']' | b'}' if is_outermost => break,
                b'"' => is_quoted = !is_quoted,
                b'[' | b'{' if !is_quoted => depth += 1,
                b']' | b'}' if !is_quoted => depth -= 1,
                _ => {}
            }
            count += usize::from(is_outermost && previous == b',');
            previous = byte;
        }
        Some(count)
    }
}

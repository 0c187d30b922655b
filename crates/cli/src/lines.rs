//! Reads and writes the lines of a protocol that runs over pipes.

use std::io::{self, BufRead, Read, Write};

use anyhow::{Result, ensure};

/// The longest line that is accepted. It is enough for the history of a game of 8,000 plies.
const MOST_BYTES: u64 = 64 << 10;

/// Reads the next line and trims it. Returns `None` at the end of the input.
pub fn read_line(input: &mut impl BufRead) -> Result<Option<String>> {
    let mut line = Vec::new();
    let length = input.take(MOST_BYTES + 1).read_until(b'\n', &mut line)?;
    ensure!(length as u64 <= MOST_BYTES, "a line is longer than the limit of {MOST_BYTES} bytes");
    Ok((length > 0).then(|| String::from_utf8_lossy(&line).trim().to_owned()))
}

/// Sends a line in a single write, because OpenTafl does not join the parts of a line.
pub fn send_line(line: &str, out: &mut impl Write) -> io::Result<()> {
    out.write_all(format!("{line}\n").as_bytes())?;
    out.flush()
}

/// Splits a text into its first word and the rest.
pub fn split_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}

/// Makes another program's text safe to print: short, ASCII and on one line.
pub fn printable(text: &str) -> String {
    let plain = |c: char| match c {
        _ if c.is_whitespace() => ' ',
        _ if c.is_ascii_graphic() => c,
        _ => '?',
    };
    text.trim().chars().take(300).map(plain).collect()
}

//! JSON as people paste it: in a Markdown code fence, or with comments.

use std::ops::RangeInclusive;

use super::aside::{self, Stated};
use super::source::{Line, lines};
use super::verdict::Verdict;
use crate::{DataCause, ReadError, ReadOptions, json};

/// A file's JSON, and what it says beside that.
pub(super) struct Wrapped<'a> {
    /// Each part is on the line that it had in the file.
    json: String,
    numbers: RangeInclusive<usize>,
    asides: Vec<Line<'a>>,
    /// The line on which more JSON begins, in a fence of its own.
    second: Option<usize>,
}

impl<'a> Wrapped<'a> {
    /// `None` if there is no JSON, or nothing else.
    pub fn find(text: &'a str) -> Option<Self> {
        let has_asides = || ["```", "//", "/*", "#"].iter().any(|it| text.contains(it));
        if !(text.contains('{') || text.contains('[')) || !has_asides() {
            return None;
        }
        let lines = lines(text);
        let is_fence = |line: &Line| line.text.trim_start().starts_with("```");
        let parts = Vec::from_iter(lines.split(is_fence));
        let blocks = parts.iter().skip(usize::from(parts.len() > 1)).step_by(2);
        let mut found = blocks.filter_map(|block| Self::in_block(block));
        let mut first = found.next()?;
        first.second = found.next().map(|it| *it.numbers.start());
        first.json.insert_str(0, &"\n".repeat(first.numbers.start() - 1));
        first.asides.extend(lines.iter().filter(|it| !first.numbers.contains(&it.number)));
        first.asides.sort_by_key(|it| it.number);
        Some(first).filter(|it| !it.asides.is_empty())
    }

    fn in_block(block: &[Line<'a>]) -> Option<Self> {
        let numbers = block.first()?.number..=block.last()?.number;
        let (mut json, mut asides, mut is_in_comment) = (String::new(), Vec::new(), false);
        for &Line { number, text: mut rest } in block {
            while !rest.is_empty() {
                let comment;
                if is_in_comment {
                    is_in_comment = !rest.contains("*/");
                    (comment, rest) = rest.split_once("*/").unwrap_or((rest, ""));
                } else {
                    let (data, after) = rest.split_at(data_length(rest));
                    json.extend([data, " "]);
                    is_in_comment = after.starts_with("/*");
                    (comment, rest) = if is_in_comment { ("", &after[2..]) } else { (after, "") };
                }
                if !comment.is_empty() || is_in_comment {
                    asides.push(Line { number, text: comment.trim_start_matches(['/', '#']) });
                }
            }
            json.push('\n');
        }
        json::is_json(&json).then_some(Self { json, numbers, asides, second: None })
    }

    /// `read` is given the bare JSON, and any ends that are stated beside it.
    pub fn read(self, options: &ReadOptions, read: impl Fn(&str, Stated) -> Verdict) -> Verdict {
        if let Some(line) = self.second {
            return Err(ReadError::unclear(DataCause::SecondMaze).at_line(line));
        }
        aside::check_unchanged(&self.asides, None)?;
        let (stated, with_ends) = aside::assigned(&self.asides, None, options)?;
        let reading = read(&self.json, stated)?;
        aside::set_aside(reading, self.asides.iter(), self.numbers.clone(), &with_ends)
    }
}

/// How much of a line comes before any comment.
fn data_length(line: &str) -> usize {
    let (mut is_in_string, mut is_escaped) = (false, false);
    let begins_comment = |&(at, symbol): &(usize, char)| {
        is_in_string ^= symbol == '"' && !is_escaped;
        is_escaped = symbol == '\\' && !is_escaped;
        !is_in_string && ["//", "/*", "#"].iter().any(|it| line[at..].starts_with(it))
    };
    line.char_indices().find(begins_comment).map_or(line.len(), |(at, _)| at)
}

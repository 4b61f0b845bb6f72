//! Lines of numbers round a block maze, which give its size and perhaps its start and goal.

use super::cause::TextCause;
use crate::ReadError;
use crate::read::aside::{Place, Stated};
use crate::read::bitmap::checked_size;
use crate::read::source::Line;

#[derive(Default)]
pub(super) struct Header {
    line: usize,
    numbers: Vec<u64>,
    is_above: bool,
}

/// The header, the rows of the maze, and those with whichever lines of numbers say anything.
pub(super) fn split<'a>(
    lines: &'a [Line<'a>],
) -> Result<(Header, &'a [Line<'a>], &'a [Line<'a>]), ReadError> {
    // The commonest length among the first lines is a row's, though a header has pairs.
    let early: Vec<&str> =
        lines.iter().filter(|it| !it.is_blank()).take(24).map(|it| it.text).collect();
    let like = |text: &str| early.iter().filter(|it| it.len() == text.len()).count();
    let is_short = |text: &str| {
        text.len() < 12
            && numbers_unlike(text, "")
                .is_some_and(|it| it.len() <= 2 && it.iter().all(|&n| n < 100))
    };
    let sample = early.iter().max_by_key(|it| (!is_short(it), like(it), it.len())).unwrap_or(&"");
    let numbers_on = |line: &Line| numbers_unlike(line.text, sample);
    let mut above: Vec<Vec<u64>> = lines.iter().take(8).map_while(numbers_on).collect();
    // No maze is one tile wide, so a line that starts with 0 or 1 is a row.
    if let Some([0 | 1, _, ..]) = above.first().map(Vec::as_slice) {
        above.clear();
    }
    let (first, mut numbers) = (above.len(), above.concat());
    let may_be_rows = sample.contains(['0', '1']) && !(1..=2).contains(&numbers.len());
    let is_pair = |line: &Line| {
        fields(line.text).count() == 2 && sample.contains('0') && sample.contains('1')
    };
    let after = lines[first..].iter().rev().take(4);
    let after = after
        .take_while(|line| line.is_numbers() || line.is_blank() || !may_be_rows || is_pair(line));
    let below: Vec<Vec<u64>> = after.map_while(numbers_on).collect();
    let end = lines.len() - below.len();
    if let Some(line) =
        lines[first..end].iter().find(|it| it.is_numbers() && numbers_on(it).is_some())
    {
        return Err(ReadError::unclear(TextCause::NumbersBetween).at_line(line.number));
    }
    // Contests end their input with zeros, and begin it with the number of mazes.
    let footer: Vec<u64> = below.iter().rev().flatten().copied().collect();
    let has_footer = footer.len() > 2 || footer.len() == 2 && footer != [0, 0];
    if above.len() > 1 && above[0] == [1] {
        numbers.remove(0);
    }
    numbers.extend(footer.iter().filter(|_| has_footer));
    let line = if first > 0 || !has_footer { lines[0].number } else { lines[end].number };
    let used =
        if numbers.len() > 1 { 0 } else { first }..if has_footer { lines.len() } else { end };
    Ok((Header { line, numbers, is_above: first > 0 }, &lines[first..end], &lines[used]))
}

fn fields(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || ",;\"()x×".contains(c)).filter(|it| !it.is_empty())
}

/// The few numbers on a line, unless it could be a row of digits like `sample`.
fn numbers_unlike(text: &str, sample: &str) -> Option<Vec<u64>> {
    let (words, text, sample) = (Vec::from_iter(fields(text).take(7)), text.trim(), sample.trim());
    let numbers: Vec<u64> = words.iter().map(|word| word.parse().ok()).collect::<Option<_>>()?;
    let is_packed = |word: &&str| word.len() > 4 && word.bytes().all(|digit| digit <= b'1');
    let like_a_row = match words[..] {
        [] => text.contains('x'),
        [only] => only.len() == sample.chars().count(),
        [_, _, _, ..] if words.len() == fields(sample).count() && words.contains(&"0") => true,
        _ if words.iter().any(|word| word.len() > 1) => {
            text.len() == sample.len() && words.concat().chars().all(|c| sample.starts_with(c))
        }
        [_, _] => false,
        [first, ..] if words.iter().all(|word| *word == first) => true,
        _ => words.len() == fields(sample).count() && sample.contains(['0', '1']),
    };
    (!like_a_row && numbers.len() <= 6 && !words.iter().any(is_packed)).then_some(numbers)
}

impl Header {
    /// The ends that it gives a maze of this size, if every number is accounted for. A maze that
    /// `has_blanks` may have lost a blank corridor at each side.
    pub fn ends(&self, width: usize, height: usize, has_blanks: bool) -> Result<Stated, ReadError> {
        let (size, ends) = match self.numbers[..] {
            [] | [_] => return Ok(Stated::default()),
            [a, b, ref ends @ ..] if matches!(ends.len(), 0 | 4) => (Some((a, b)), ends),
            [side, ref ends @ ..] if ends.len() == 4 => (Some((side, side)), ends),
            ref ends @ [_, _, _, _] => (None, ends),
            _ => return Err(ReadError::unclear(TextCause::StrayNumbers).at_line(self.line)),
        };
        let found = (width as u64, height as u64);
        if let Some(claimed @ (a, b)) = size {
            checked_size(a, b).map_err(|error| error.at_line(self.line))?;
            let fits = |(across, down): (u64, u64)| {
                // Below a maze, such a pair is as likely to be the place at its middle.
                let is_in_cells = self.is_above && (2 * across + 1, 2 * down + 1) == found;
                let lacks_margin =
                    has_blanks && down == found.1 && (found.0..=found.0 + 2).contains(&across);
                (across, down) == found || ends.is_empty() && (is_in_cells || lacks_margin)
            };
            if !fits((a, b)) && !fits((b, a)) {
                let cause = TextCause::WrongSize { claimed, width, height };
                return Err(ReadError::damaged(cause).at_line(self.line));
            }
        }
        // The size shows which of column and row comes first, unless it is square.
        let place = |pair: &[u64]| {
            let [a, b] = [pair[0], pair[1]].map(|it| it.try_into().unwrap_or(u32::MAX));
            match size.filter(|size| size.0 != size.1) {
                Some(size) => Place::Known(if size == found { (a, b) } else { (b, a) }),
                None => Place::Pair(a, b),
            }
        };
        Ok(Stated([0, 2].map(|at| ends.get(at..at + 2).map(place))))
    }
}

//! Lines of numbers round a block maze, which give its size and perhaps its start and goal.

use std::ops::RangeInclusive;

use crate::read::bitmap::{Bitmap, Spot, checked_size};
use crate::read::source::Line;
use crate::{Advice, ReadError};

#[derive(Default)]
pub(crate) struct Header {
    line: usize,
    last_line: usize,
    size: Option<(u64, u64)>,
    ends: Option<[Spot; 2]>,
}

/// Parts the lines of numbers from the rows of the maze.
pub(super) fn split<'a, 'b>(lines: &'a [Line<'b>]) -> Result<(Header, &'a [Line<'b>]), ReadError> {
    let filled: Vec<usize> = (0..lines.len()).filter(|&i| !lines[i].is_blank()).collect();
    let middle = (filled.len() / 2).max(3).min(filled.len().saturating_sub(1));
    let Some(&sample) = filled[middle..].iter().take(3).rev().max_by_key(|&&i| lines[i].text.len())
    else {
        return Ok((Header::default(), lines));
    };
    let numbers_on = |i: &usize| Some((*i, numbers_unlike(lines[*i].text, lines[sample].text)?));
    let mut above: Vec<_> = filled.iter().take(6).map_while(numbers_on).collect();
    // No maze is one tile wide, so a line that starts with 0 or 1 is a row.
    if above.first().is_some_and(|(_, numbers)| numbers[0] < 2 && numbers.len() > 1) {
        above.clear();
    }
    let first = above.last().map_or(0, |(i, _)| i + 1);
    let mut below: Vec<_> = filled.iter().rev().take(2).map_while(numbers_on).collect();
    below.retain(|(i, _)| {
        lines[*i].is_numbers() || !lines[sample].text.contains(['0', '1']) || above.len() == 1
    });
    below.reverse();
    let last = below.first().map_or(lines.len(), |(i, _)| *i).max(first);
    let inner = filled.iter().filter(|&&i| (first..last).contains(&i) && lines[i].is_numbers());
    if let Some((i, _)) = inner.filter_map(numbers_on).next() {
        let message = "the size of a second maze seems to be here; keep one maze to a file";
        return Err(ReadError::unclear(message).at_line(lines[i].number));
    }
    let count = |lines: &[(usize, Vec<u64>)]| lines.iter().map(|line| line.1.len()).sum::<usize>();
    if count(&above) != 2 || count(&below) != 4 {
        below.clear();
    }
    let last_line = below.last().map_or(0, |(i, _)| lines[*i].number);

    let numbers: Vec<u64> = above.into_iter().chain(below).flat_map(|line| line.1).collect();
    let spot =
        |x: u64, y: u64| (x.try_into().unwrap_or(u32::MAX), y.try_into().unwrap_or(u32::MAX));
    let (size, ends) = match numbers[..] {
        [width, height] => (Some((width, height)), None),
        [width, height, a, b, c, d] => (Some((width, height)), Some([spot(a, b), spot(c, d)])),
        _ => (None, None),
    };
    let line = lines[filled[0]].number;
    if let Some((width, height)) = size {
        checked_size(width, height).map_err(|error| error.at_line(line))?;
    }
    Ok((Header { line, last_line, size, ends }, &lines[first..last]))
}

fn fields(text: &str) -> impl Iterator<Item = &str> {
    let separator = |c: char| c.is_whitespace() || ",;\"()".contains(c);
    text.split(separator).filter(|field| !field.is_empty())
}

/// The few numbers on a line, unless it could be a row of digits like `sample`.
fn numbers_unlike(text: &str, sample: &str) -> Option<Vec<u64>> {
    if text.trim_end_matches([',', ';', '\t', ' ', '"']).len() > 100 {
        return None;
    }
    let words: Vec<&str> = fields(text)
        .flat_map(|field| field.split(['x', '×']))
        .filter(|word| !word.is_empty())
        .collect();
    let numbers: Vec<u64> = words.iter().map(|word| word.parse().ok()).collect::<Option<_>>()?;
    let like_a_row = match words[..] {
        [only] => only.len() == sample.trim().chars().count(),
        _ if words.iter().any(|word| word.len() > 1) => {
            let sample = sample.trim();
            text.trim().len() == sample.len()
                && words.concat().chars().all(|c| sample.starts_with(c))
        }
        [first, _, _, ..] if words.iter().all(|word| *word == first) => true,
        _ => {
            words.len() > 2 && words.len() == fields(sample).count() && sample.contains(['0', '1'])
        }
    };
    let packed_digits = |word: &&str| word.len() > 4 && word.bytes().all(|digit| digit <= b'1');
    let is_header =
        !like_a_row && (1..=6).contains(&numbers.len()) && !words.iter().any(packed_digits);
    is_header.then_some(numbers)
}

impl Header {
    pub fn has_ends(&self) -> bool {
        self.ends.is_some()
    }

    /// The lines of the maze's rows, and of whatever numbers were understood.
    pub fn widen(&self, rows: RangeInclusive<usize>) -> RangeInclusive<usize> {
        self.size.map_or(*rows.start(), |_| self.line)..=self.last_line.max(*rows.end())
    }

    /// Refuses a maze that has lost rows, or whose ends cannot be trusted.
    pub fn check_size(&self, width: usize, height: usize) -> Result<(), ReadError> {
        let Some((a, b)) = self.size else { return Ok(()) };
        let cut_short = |across: u64, down: u64| across == width as u64 && down > height as u64;
        let fits = [(a, b), (b, a)].contains(&(width as u64, height as u64));
        if fits || !(self.has_ends() || cut_short(a, b) || cut_short(b, a)) {
            return Ok(());
        }
        let message = format!(
            "the header gives the size as {a} by {b}, but the maze has {width} columns and {height} rows"
        );
        Err(ReadError::damaged(message).at_line(self.line))
    }

    /// The start and goal, and a word on how they were read. The size shows which of column and row
    /// comes first; in a square maze the walls must, unless `columns_first` is the format's custom.
    pub fn ends(
        &self,
        tiles: &Bitmap,
        columns_first: bool,
    ) -> Option<Result<([Spot; 2], &'static str), ReadError>> {
        let as_written = self.ends?;
        let swapped = as_written.map(|(row, column)| (column, row));
        let on_floor = |ends: [Spot; 2]| {
            ends.iter().all(|&(x, y)| x < tiles.width && y < tiles.height && !tiles.is_wall(x, y))
        };
        let sized_by_rows = self.size?.0 != u64::from(tiles.width);
        let (plain, turned) = (on_floor(as_written), on_floor(swapped));
        let square = tiles.width == tiles.height;
        if square && plain && turned && !columns_first && as_written != swapped {
            let message = "the header's start and goal could be column,row or row,column";
            return Some(Err(ReadError::unclear(message)
                .advising(Advice::StartAndGoal)
                .at_line(self.line)));
        }
        Some(Ok(if sized_by_rows || square && turned && !plain {
            (swapped, "the header gives rows before columns")
        } else {
            (as_written, "the header gives columns before rows")
        }))
    }
}

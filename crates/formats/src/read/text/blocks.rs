//! Block text, in which each symbol is a whole tile of wall or floor.

use super::cause::TextCause;
use super::census::Census;
use super::header::Header;
use super::marks::is_mark;
use super::meaning::{self, DOTS};
use super::sheet::{self, Glyph, Row, glyphs};
use super::walls::{self, Backing, Candidate, Posts};
use crate::read::aside::Clues;
use crate::read::bitmap::{Bitmap, Spot};
use crate::read::draft::Draft;
use crate::read::ends::Origin;
use crate::read::openings::share_reached;
use crate::read::symbol;
use crate::read::verdict::{Proposal, Verdict, judge};
use crate::{Advice, Cause, EndCause, ReadError, Reading};

/// With less of a lead over its negative, a wall can pass for one piece of floor by chance.
const LEAST_LEAD: usize = 8;

/// A block maze cut into tiles, before it is known which of them are walls.
struct Blocks {
    rows: Vec<Row>,
    width: usize,
    census: Census,
    /// The blank columns that were typed at the left and at the right, if no editor stripped them.
    margins: (usize, Option<usize>),
    remark: Option<&'static str>,
}

pub(super) fn read(
    header: &Header,
    rows: Vec<Row>,
    remark: Option<&'static str>,
    clues: Clues,
) -> Verdict {
    let mut blocks = Blocks::trimmed(rows, remark)?;
    if clues.options.legend.names(' ') {
        blocks = Blocks { remark, ..blocks.widened([0; 4]) };
    }
    let stated = header.ends(blocks.width, blocks.rows.len(), blocks.census.count(' ') > 0)?;
    let named = walls::named(&blocks.census, clues.options)?;
    // With a legend, a level of ice or an open room may have no wall but its edge.
    let is_told = |&it: &char| clues.options.legend.names(it) || it == ' ' || is_mark(it);
    let is_open = !clues.options.legend.is_empty() && blocks.census.symbols().iter().all(is_told);
    stated.or_else(clues, |clues| {
        let candidates = match named.clone().or(is_open.then(Vec::new)) {
            Some(walls) => vec![Candidate { walls, backing: Backing::Proof }],
            None => {
                walls::candidates(&blocks.rows, &blocks.census, clues, |it| blocks.tiles(it, false))
            }
        };
        blocks.judge(&candidates, clues)
    })
}

/// A blank line is a row of floor only in a maze whose sides are open to blank floor.
fn drop_blank_rows(rows: &mut Vec<Row>, width: usize) -> Result<(), ReadError> {
    let filled: Vec<&Row> = rows.iter().filter(|row| row.end() > 0).collect();
    let gaps = |x: usize| filled.iter().filter(|row| row.at(x) == ' ').count();
    let is_open = |gaps: usize, length: usize| gaps > 1 && gaps * 4 > length;
    let has_open_top = is_open(width - rows[0].filled().count(), width);
    if filled.len() == rows.len()
        || has_open_top
        || is_open(gaps(0).max(gaps(width - 1)), filled.len())
    {
        return Ok(());
    }
    let is_border = |row: &Row| {
        let same = row.symbols.iter().filter(|&&symbol| symbol == row.at(0)).count();
        row.at(0) != ' ' && same + 2 >= row.symbols.len() && same * 3 > row.symbols.len() * 2
    };
    // Only side walls can show that the rows on either side of a blank line belong together.
    let sides = filled.iter().filter(|row| [row.at(0), row.at(width - 1)] == [rows[0].at(0); 2]);
    let is_walled = sides.count() + 2 >= filled.len() && is_border(&rows[0]);
    let parts_mazes = |pair: &&[&Row]| {
        pair[1].line > pair[0].line + 1 && (!is_walled || pair.iter().all(|row| is_border(row)))
    };
    if let Some(pair) = filled.windows(2).find(parts_mazes) {
        return Err(sheet::second_maze(pair[1].line));
    }
    rows.retain(|row| row.end() > 0);
    Ok(())
}

impl Blocks {
    fn trimmed(mut rows: Vec<Row>, remark: Option<&'static str>) -> Result<Self, ReadError> {
        rows.truncate(sheet::stretch(&rows, |row| row.end() > 0).end);
        rows.drain(..sheet::stretch(&rows, |row| row.end() > 0).start);
        sheet::width(&rows)?;
        let (indent, end) = (sheet::indent(&rows), rows.iter().map(Row::end).max().unwrap_or(0));
        let shortest = rows.iter().map(|row| row.symbols.len()).min().unwrap_or(0);
        for row in &mut rows {
            row.symbols.truncate(end);
            row.symbols.drain(..indent.min(row.symbols.len()));
        }
        let (width, margins) = (end - indent, (indent, shortest.checked_sub(end)));
        drop_blank_rows(&mut rows, width)?;
        Ok(Self { census: Census::of(&rows), rows, width, margins, remark })
    }

    fn judge(&self, candidates: &[Candidate], clues: Clues) -> Verdict {
        let mut proposals: Vec<(Proposal, Backing)> = candidates
            .iter()
            .map(|it| (self.with_or_without_margin(it, clues), it.backing))
            .collect();
        if let [(first, a @ Backing::Nothing), (second, b @ Backing::Nothing)] = &mut proposals[..]
            && let (Some(first), Some(second)) = (first.reading(), second.reading())
        {
            *a = if explains_floor(first, second) { Backing::Reach } else { *a };
            *b = if explains_floor(second, first) { Backing::Reach } else { *b };
        }
        // What a well-backed reading cannot explain is no reason to turn the maze inside out.
        let best = proposals.iter().map(|it| it.1).max().ok_or_else(|| self.no_wall())?;
        let is_doubtful = |it: &&Candidate| it.backing == best || best == Backing::Reach;
        let choices: Vec<String> =
            candidates.iter().filter(is_doubtful).map(|it| names(&it.walls)).collect();
        let either = || {
            let cause =
                TextCause::EitherWall(choices[0].clone(), choices[choices.len() - 1].clone());
            ReadError::unclear(cause).advising(Advice::WallSymbols(choices.clone()))
        };
        let rivals = proposals.into_iter().filter(|it| it.1 == best).map(|it| it.0);
        match judge(rivals, |_, _| either()).expect("one is the best") {
            Err(error)
                if choices.len() > 1
                    && matches!(
                        error.reason(),
                        Cause::End(EndCause::Unmarked { end: None, .. })
                    ) =>
            {
                Err(either())
            }
            verdict => verdict,
        }
    }

    fn no_wall(&self) -> ReadError {
        let symbols = self.census.symbols();
        if self.rows.len() < 2 || symbols.len() > 12 {
            return sheet::not_a_maze();
        }
        let names = symbols.into_iter().take(6).map(symbol::name).collect();
        ReadError::unclear(TextCause::NoWall).advising(Advice::Legend(names))
    }

    /// Where the floor is blank and a side has gaps, the blank beyond it may be a corridor.
    fn with_or_without_margin(&self, candidate: &Candidate, clues: Clues) -> Proposal {
        let trimmed = self.propose(candidate, clues);
        let is_marked = |it: &Reading| matches!(it.origin, Origin::Lone | Origin::Mark);
        if walls::floor(&self.census, &candidate.walls, clues.options) != ' '
            || self.census.count(' ') == 0
            || !trimmed.reading().is_some_and(is_marked)
            || clues.places() != [None; 2]
        {
            return trimmed;
        }
        let tiles = self.tiles(&candidate.walls, false);
        let (right, bottom) = (tiles.width - 1, tiles.height - 1);
        let posts = Posts::of(&tiles);
        // A corridor runs along posts, and never along another corridor.
        let [first, last] =
            [(0, 0), (right, bottom)].map(|it| posts.as_ref().map(|posts| posts.holds(it)));
        let column_has_gap = |x| (0..=bottom).any(|y| !tiles.is_wall(x, y));
        let row_has_gap = |y| (0..=right).any(|x| !tiles.is_wall(x, y));
        let sides = [
            self.margins.0 > 0 && first.is_none_or(|it| it.0) && column_has_gap(0),
            last.map_or(self.margins.1 > Some(0), |it| it.0 && self.margins.1 != Some(0))
                && column_has_gap(right),
            first.is_some_and(|it| it.1) && row_has_gap(0),
            last.is_some_and(|it| it.1) && row_has_gap(bottom),
        ];
        let is_boxed = tiles.wall_bounds().is_some_and(|(a, b)| tiles.cropped(a, b).has_border());
        if is_boxed || !sides.contains(&true) {
            return trimmed;
        }
        let is_typed = [self.margins.0 == 1, self.margins.1 == Some(1), false, false];
        let is_shown = posts.is_some() && (0..4).all(|side| !sides[side] || is_typed[side]);
        let widened =
            self.widened(sides.map(usize::from)).propose(candidate, clues).backed(is_shown.into());
        let doubt = |_: &_, _: &_| ReadError::unclear(TextCause::CorridorOrMargin);
        judge([trimmed, widened], doubt).expect("there are two").into()
    }

    fn widened(&self, [left, right, top, bottom]: [usize; 4]) -> Self {
        let width = left + self.width + right;
        let row = |row: &Row| {
            let symbols = (0..width).map(|x| row.at(x.wrapping_sub(left))).collect();
            Row { line: row.line, symbols }
        };
        let blank = |count| vec![Row { line: 0, symbols: vec![' '; width] }; count];
        let rows = [blank(top), self.rows.iter().map(row).collect(), blank(bottom)].concat();
        let remark = Some("the blank at its side is floor");
        Self { census: Census::of(&rows), rows, width, remark, ..*self }
    }

    fn tiles(&self, walls: &[char], is_walled_short: bool) -> Bitmap {
        Bitmap::from_fn(self.width as u32, self.rows.len() as u32, |x, y| {
            let symbol = self.rows[y as usize].symbols.get(x as usize);
            symbol.map_or(is_walled_short || walls == [' '], |symbol| walls.contains(symbol))
        })
    }

    fn propose(&self, candidate: &Candidate, clues: Clues) -> Proposal {
        let (walls, legend) = (&candidate.walls[..], &clues.options.legend);
        let [dots, blanks, pacmen, starts] = ['.', ' ', 'P', 'S'].map(|it| self.census.count(it));
        let is_pacman = walls == ['%']
            && (pacmen, starts) == (1, 0)
            && dots.min(blanks) > 0
            && legend.is_empty();
        let floor = match walls::floor(&self.census, walls, clues.options) {
            _ if is_pacman => ' ',
            // Then the dots are something on the floor.
            dot if DOTS.contains(dot) && !legend.names(' ') && self.blank_among(dot).is_some() => {
                ' '
            }
            floor => floor,
        };
        let is_told =
            |&it: &char| legend.names(it) && !walls.contains(&it) && self.census.count(it) > 2;
        let is_typed_floor = floor != ' ' || self.census.symbols().iter().any(is_told);
        let draft = match self.draft(candidate, is_typed_floor && blanks == 0) {
            Ok(draft) => draft,
            Err(error) => return Err(error).into(),
        };
        let is_plain =
            |it: char| (it == floor || it == ' ') && !legend.names(it) || walls.contains(&it);
        let hole = self.blank_among(floor).filter(|_| !legend.names(' ') && !walls.contains(&' '));
        let glyphs = glyphs(&self.rows).filter(|it| !is_plain(it.symbol)).chain(hole);
        meaning::read(draft, glyphs, is_pacman, clues)
    }

    /// A blank within the maze and beside this `floor`, which therefore is no margin.
    fn blank_among(&self, floor: char) -> Option<Glyph> {
        let is_among = |&(x, y): &(usize, usize)| {
            let (row, above, below) = (&self.rows[y], &self.rows[y - 1], &self.rows[y + 1]);
            let beside = [row.at(x - 1), row.at(x + 1), above.at(x), below.at(x)];
            row.at(x) == ' ' && beside.contains(&floor)
        };
        let inner = (1..self.rows.len() - 1).filter(|_| floor != ' ' && self.census.count(' ') > 0);
        let (x, y) =
            inner.flat_map(|y| (1..self.rows[y].end()).map(move |x| (x, y))).find(is_among)?;
        Some(Glyph { symbol: ' ', spot: (x as u32, y as u32), line: self.rows[y].line })
    }

    /// Editors strip trailing spaces, so the end of a short row is floor unless `is_walled_short`.
    fn draft(&self, candidate: &Candidate, is_walled_short: bool) -> Result<Draft, ReadError> {
        let mut tiles = self.tiles(&candidate.walls, is_walled_short);
        self.fill_in_padding(&mut tiles)?;
        self.fence_off_outside(&mut tiles);
        let mut draft = Draft::new(tiles.to_grid()?, "block maze");
        // Without a border, either number may happen to leave two gaps.
        if candidate.backing > Backing::Reach {
            draft.openings = tiles.openings();
            draft.drop_false_openings();
        }
        // A gap that takes in a corner is the outside of an outline, which has no one way in.
        let is_corner = |&(x, y): &Spot| {
            x % (tiles.width - 1).max(1) == 0 && y % (tiles.height - 1).max(1) == 0
        };
        if draft.openings.iter().any(|gap| gap.len() > 1 && gap.iter().any(is_corner)) {
            draft.openings.clear();
        }
        draft.remarks.extend(self.remark.map(String::from));
        draft.remarks.extend(
            candidate.walls.first().map(|_| format!("{} is wall", names(&candidate.walls))),
        );
        Ok(draft)
    }

    /// The blank beside a short row is floor only if something that was typed leads to it.
    fn fill_in_padding(&self, tiles: &mut Bitmap) -> Result<(), ReadError> {
        let (ends, width) = (Vec::from_iter(self.rows.iter().map(Row::end)), self.width);
        let short: Vec<usize> = (0..ends.len()).filter(|&y| ends[y] < width).collect();
        for pocket in short.chunk_by(|above, below| above + 1 == *below) {
            let is_floor = |x: usize, y: usize| !tiles.is_wall(x as u32, y as u32);
            let ends_in_floor = |y: usize| ends[y] > 0 && is_floor(ends[y] - 1, y);
            if let Some(&y) = pocket.iter().find(|&&y| ends_in_floor(y) && !is_floor(ends[y], y)) {
                let cause = TextCause::ShortRow { tiles: ends[y], width };
                return Err(ReadError::damaged(cause).at_line(self.rows[y].line));
            }
            let is_reached = |&y: &usize| {
                let overhangs = |near: usize| (ends[y]..ends[near]).any(|x| is_floor(x, near));
                let mut beside = y.saturating_sub(1)..ends.len().min(y + 2);
                ends[y] == 0 || ends_in_floor(y) || beside.any(overhangs)
            };
            if !pocket.iter().any(is_reached) {
                let padding = pocket.iter().flat_map(|&y| (ends[y]..width).map(move |x| (x, y)));
                padding.for_each(|(x, y)| tiles.add(x as u32, y as u32, true));
            }
        }
        Ok(())
    }

    /// A mark outside the border brings a blank margin with it, which must not become a way round.
    fn fence_off_outside(&self, tiles: &mut Bitmap) {
        let Some((first, last)) = tiles.wall_bounds() else { return };
        let nearest = |(x, y): Spot| (x.clamp(first.0, last.0), y.clamp(first.1, last.1));
        let outside =
            glyphs(&self.rows).filter(|it| nearest(it.spot) != it.spot && it.symbol != ' ');
        let doors: Vec<Spot> = outside.map(|mark| nearest(mark.spot)).take(9).collect();
        let are_open = doors.iter().all(|&(x, y)| !tiles.is_wall(x, y));
        if doors.len() <= 8 && are_open && tiles.cropped(first, last).has_border() {
            let is_shut = |spot: Spot| nearest(spot) != spot && !doors.contains(&nearest(spot));
            *tiles = Bitmap::from_fn(tiles.width, tiles.height, |x, y| {
                tiles.is_wall(x, y) || is_shut((x, y))
            });
        }
    }
}

fn names(symbols: &[char]) -> String {
    symbols.iter().map(|&it| symbol::name(it)).collect()
}

/// Whether `reading` has more floor than its negative, with nearly all of it in reach of an end,
/// while most of the negative's is in scraps.
fn explains_floor(reading: &Reading, negative: &Reading) -> bool {
    let [(floor, reached), (other_floor, other_reached)] = [reading, negative].map(|it| {
        let (grid, ends) = (it.maze.grid(), [it.maze.start(), it.maze.goals()[0]]);
        (grid.cells().count(), share_reached(grid, ends))
    });
    floor >= other_floor + LEAST_LEAD && reached >= 0.9 && other_reached <= 0.5
}

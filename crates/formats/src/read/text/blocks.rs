//! Block text, in which each symbol is a whole tile of wall or floor.

use super::header::Header;
use super::keys::Keys;
use super::legend::{self, Census, Walls};
use super::marks::{self, Letter};
use super::sheet::{self, Row};

use crate::read::bitmap::Bitmap;
use crate::read::draft::{Draft, End, Mark};
use crate::{Advice, ReadError, ReadOptions, Reading};

/// A block maze cut into tiles, before it is known which of them are walls.
struct Blocks {
    rows: Vec<Row>,
    width: usize,
    census: Census,
    header: Header,
    keys: Keys,
    remark: Option<&'static str>,
}

pub(crate) fn read(
    header: Header,
    mut rows: Vec<Row>,
    remark: Option<&'static str>,
    options: &ReadOptions,
) -> Result<Reading, ReadError> {
    sheet::width(&rows)?;
    let first = rows.iter().position(|row| !row.is_blank()).ok_or_else(sheet::not_a_maze)?;
    let last = rows.iter().rposition(|row| !row.is_blank()).unwrap_or(first);
    rows.truncate(last + 1);
    rows.drain(..first);
    let margins = trim_margins(&mut rows);
    drop_blank_rows(&mut rows)?;
    let width = sheet::width(&rows)?;
    let keys = Keys::take(&mut rows, options)?;
    let mut blocks = Blocks { keys, census: Census::of(&rows), rows, width, header, remark };

    let walls = match options.wall_symbols()? {
        Some(walls) => blocks.named_walls(walls)?,
        None => match legend::walls(&blocks.rows, width, &blocks.census)? {
            Walls::Known(walls) => {
                legend::check_all_known(&blocks.rows, &blocks.census, &walls)?;
                walls
            }
            Walls::ZeroOrOne => return blocks.read_zero_or_one(options),
        },
    };
    if margins == (0, 0) || blocks.census.floor(&walls) != ' ' || blocks.tiles(&walls).has_border()
    {
        return blocks.read(&walls, options);
    }
    // With no border, one blank column at the side may be a corridor or padding. It is a corridor
    // if it gives the odd size that mazes tend to have, or if the maze needs it.
    let trimmed = blocks.read(&walls, options);
    let (left, right) = (usize::from(margins.0 == 1), usize::from(margins.1 == 1));
    let makes_odd = (width + left + right) % 2 == 1 && blocks.rows.len() % 2 == 1;
    if left + right == 0
        || trimmed.as_ref().is_ok_and(|it| !it.things.is_empty())
        || !makes_odd && trimmed.as_ref().is_ok_and(has_way)
    {
        return trimmed;
    }
    for row in &mut blocks.rows {
        row.symbols.splice(..0, std::iter::repeat_n(' ', left));
    }
    blocks.width += left + right;
    blocks.remark = Some("the blank column at its side is floor");
    blocks.read(&walls, options).ok().filter(has_way).map_or(trimmed, Ok)
}

fn has_way(reading: &Reading) -> bool {
    reading.maze.shortest_moves().is_some()
}

/// Removes the blank columns on the left and right, and says how many each row had.
fn trim_margins(rows: &mut [Row]) -> (usize, usize) {
    let left = rows.iter().filter_map(|row| row.filled().next()).map(|(x, _)| x).min().unwrap_or(0);
    let end = rows
        .iter()
        .filter_map(|row| row.filled().next_back())
        .map(|(x, _)| x + 1)
        .max()
        .unwrap_or(0);
    let right = rows.iter().map(|row| row.symbols.len().saturating_sub(end)).min().unwrap_or(0);
    for row in rows {
        row.symbols.truncate(end);
        row.symbols.drain(..left.min(row.symbols.len()));
    }
    (left, right)
}

/// A blank line is a row of floor only in a maze whose sides are open to blank floor.
fn drop_blank_rows(rows: &mut Vec<Row>) -> Result<(), ReadError> {
    let filled: Vec<&Row> = rows.iter().filter(|row| !row.is_blank()).collect();
    let width = filled.iter().map(|row| row.symbols.len()).max().unwrap_or(1);
    let gaps = |x: usize| filled.iter().filter(|row| row.at(x) == ' ').count();
    let top_gaps = (0..width).filter(|&x| rows[0].at(x) == ' ').count();
    let is_open = |gaps: usize, length: usize| gaps > 1 && gaps * 4 > length;
    let open_sided =
        is_open(gaps(0).max(gaps(width - 1)), filled.len()) || is_open(top_gaps, width);
    if filled.len() == rows.len() || open_sided {
        return Ok(());
    }
    let is_border = |row: &Row| {
        let same = row.symbols.iter().filter(|&&symbol| symbol == row.at(0)).count();
        row.at(0) != ' ' && same + 2 >= row.symbols.len() && same * 3 > row.symbols.len() * 2
    };
    // Only side walls can show that the rows on either side of a blank line belong together.
    let sides =
        filled.iter().filter(|row| row.at(0) == rows[0].at(0) && row.at(width - 1) == row.at(0));
    let is_walled = sides.count() + 2 >= filled.len() && is_border(&rows[0]);
    let parts_mazes = |pair: &&[&Row]| {
        pair[1].line > pair[0].line + 1 && (!is_walled || pair.iter().all(|row| is_border(row)))
    };
    if let Some(pair) = filled.windows(2).find(parts_mazes) {
        let message = "a second maze or another floor seems to start here; keep one maze to a file";
        return Err(ReadError::unclear(message).at_line(pair[1].line));
    }
    rows.retain(|row| !row.is_blank());
    Ok(())
}

impl Blocks {
    fn named_walls(&self, walls: &str) -> Result<Vec<char>, ReadError> {
        if walls.chars().all(|symbol| self.census.count(symbol) == 0) {
            return Err(ReadError::unclear(format!("no tile is {walls:?}"))
                .advising(Advice::WallSymbols(Vec::new())));
        }
        Ok(walls.chars().collect())
    }

    /// Both customs are common. Where only one gives a way through, it is the one that was meant.
    fn read_zero_or_one(&self, options: &ReadOptions) -> Result<Reading, ReadError> {
        legend::check_all_known(&self.rows, &self.census, &['0', '1'])?;
        let unclear = |also: &str| {
            ReadError::unclear(format!("either 0 or 1 could be the wall, as no border tells{also}"))
                .advising(Advice::WallSymbols(vec!["1".into(), "0".into()]))
        };
        match (self.read(&['1'], options), self.read(&['0'], options)) {
            (Ok(one), Ok(zero)) => match (has_way(&one), has_way(&zero)) {
                (true, true) => Err(unclear("")),
                (false, true) => Ok(zero),
                (_, false) => Ok(one),
            },
            // Openings alone prove nothing, since either reading may happen to have two.
            (Ok(only), Err(_)) | (Err(_), Ok(only))
                if self.header.has_ends() || options.start.is_some() =>
            {
                Ok(only)
            }
            (Err(error), _) if self.header.has_ends() || options.start.is_some() => Err(error),
            _ => Err(unclear(", and the ends may need to be given too")),
        }
    }

    fn tiles(&self, walls: &[char]) -> Bitmap {
        // Editors strip trailing spaces, so the end of a short row is floor only if floor is blank.
        let blank_is_wall = self.census.floor(walls) != ' ' && self.census.count(' ') == 0;
        Bitmap::from_fn(self.width as u32, self.rows.len() as u32, |x, y| {
            self.rows[y as usize]
                .symbols
                .get(x as usize)
                .map_or(blank_is_wall, |c| walls.contains(c))
        })
    }

    fn read(&self, walls: &[char], options: &ReadOptions) -> Result<Reading, ReadError> {
        self.header.check_size(self.width, self.rows.len())?;
        let mut tiles = self.tiles(walls);
        self.fill_in_padding(&mut tiles)?;
        let openings = self.fence_off_outside(&mut tiles);
        let mut draft = Draft::new(tiles.to_grid()?, "block maze");
        draft.openings = openings;
        draft.remarks.extend(self.remark.map(String::from));
        draft.remarks.push(format!("{} is wall", walls.iter().collect::<String>()));
        (draft.start, draft.goal) = self.marks(walls);

        let is_end = |it: &Letter| {
            [&draft.start, &draft.goal]
                .iter()
                .flat_map(|end| end.iter().flatten())
                .any(|end| end.spots.contains(&it.spot))
        };
        let letters =
            self.letters(|c| marks::is_mark(c) && self.census.count(c) <= 4 && !walls.contains(&c));
        let idle: String = letters.iter().filter(|it| !is_end(it)).map(|it| it.symbol).collect();
        draft.remarks.extend((!idle.is_empty()).then(|| format!("{idle} is taken for floor")));

        let has_stray_blank =
            (1..=2).contains(&self.census.count(' ')) && self.census.floor(walls) != ' ';
        draft.remarks.extend(has_stray_blank.then(|| "a blank is taken for floor".to_owned()));

        let is_matrix = walls.iter().all(char::is_ascii_digit);
        match self.header.ends(&tiles, is_matrix) {
            Some(Ok(([start, goal], remark))) => {
                draft.remarks.push(remark.into());
                draft.start = Ok(Some(End::at("its start", vec![start])));
                draft.goal = Ok(Some(End::at("its goal", vec![goal])));
            }
            Some(Err(error)) => (draft.start, draft.goal) = (Err(error.clone()), Err(error)),
            None => {}
        }
        Ok(self.keys.put_in(draft.settle(options)?))
    }

    /// The blank beside a short row is floor only if something that was typed leads to it.
    fn fill_in_padding(&self, tiles: &mut Bitmap) -> Result<(), ReadError> {
        let end = |y: usize| self.rows[y].filled().next_back().map_or(0, |(x, _)| x + 1);
        let short: Vec<usize> = (0..self.rows.len()).filter(|&y| end(y) < self.width).collect();
        let is_floor = |x: usize, y: usize| !tiles.is_wall(x as u32, y as u32);
        if let Some(&y) = short.iter().find(|&&y| {
            self.census.count(' ') == 0
                && end(y) > 0
                && is_floor(end(y) - 1, y)
                && !is_floor(end(y), y)
        }) {
            let message =
                format!("this row has {} tiles, and the longest has {}", end(y), self.width);
            return Err(ReadError::damaged(message).at_line(self.rows[y].line));
        }
        let is_reached = |&y: &usize| {
            let beside =
                [y.wrapping_sub(1), y + 1].into_iter().filter(|&near| near < self.rows.len());
            end(y) == 0
                || is_floor(end(y) - 1, y)
                || beside.into_iter().any(|near| (end(y)..end(near)).any(|x| is_floor(x, near)))
        };
        let sealed: Vec<&[usize]> = short
            .chunk_by(|a, b| a + 1 == *b)
            .filter(|pocket| !pocket.iter().any(is_reached))
            .collect();
        for &y in sealed.iter().copied().flatten() {
            (end(y)..self.width).for_each(|x| tiles.add(x as u32, y as u32, true));
        }
        Ok(())
    }

    /// A mark outside the border brings a blank margin with it, which must not become a way round.
    /// Returns the openings, which such a mark has already taken.
    fn fence_off_outside(&self, tiles: &mut Bitmap) -> Vec<Vec<(u32, u32)>> {
        let whole = ((0, 0), (tiles.width - 1, tiles.height - 1));
        let Some((first, last)) = tiles.wall_bounds().filter(|&bounds| bounds != whole) else {
            return tiles.openings();
        };
        let (columns, rows) = (first.0..=last.0, first.1..=last.1);
        let outside = (0..tiles.height)
            .flat_map(|y| (0..whole.1.0 + 1).map(move |x| (x, y)))
            .filter(|(x, y)| !columns.contains(x) || !rows.contains(y));
        let drawn = |&(x, y): &(u32, u32)| self.rows[y as usize].at(x as usize) != ' ';
        let marks: Vec<_> = outside.clone().filter(drawn).take(9).collect();
        let faces_wall = |&(x, y): &(u32, u32)| {
            tiles.is_wall(x.clamp(first.0, last.0), y.clamp(first.1, last.1))
        };
        if marks.len() > 8
            || marks.iter().any(faces_wall)
            || !tiles.cropped(first, last).has_border()
        {
            return tiles.openings();
        }
        for (x, y) in outside {
            let leads_in = |mark: &(u32, u32)| {
                mark.0 == x && columns.contains(&x) || mark.1 == y && rows.contains(&y)
            };
            tiles.add(x, y, !marks.iter().any(leads_in));
        }
        tiles.openings()
    }

    fn letters(&self, wanted: impl Fn(char) -> bool) -> Vec<Letter> {
        let mut letters = Vec::new();
        for (row, y) in self.rows.iter().zip(0..) {
            for (&symbol, x) in row.symbols.iter().zip(0..).filter(|(symbol, _)| wanted(**symbol)) {
                letters.push(Letter { symbol, spot: (x, y), line: row.line });
            }
        }
        letters
    }

    fn marks(&self, walls: &[char]) -> (Mark, Mark) {
        let floor = self.census.floor(walls);
        let is_floor = |symbol: char| symbol == floor && self.census.count(floor) > 4;
        let letters = self.letters(|c| marks::is_mark(c) && !is_floor(c) && !walls.contains(&c));
        let (mut start, mut goal) = marks::ends(&letters);

        // In Pacman's mazes the goals are the dots, and a G is a ghost.
        let dots = self.census.count('.');
        let is_pacman = self.census.count('P') == 1 && self.census.count('S') == 0;
        if is_pacman && dots > 0 && (walls == ['%'] || matches!(goal, Ok(None))) {
            if dots == 1 || dots * 4 <= self.census.count(' ') {
                goal = marks::goals(&self.letters(|symbol| symbol == '.'));
            } else if walls == ['%'] && self.census.count(' ') > 0 {
                let message = format!("Pacman has {dots} dots to eat and no one goal");
                goal = Err(ReadError::unclear(message).advising(Advice::Goal));
            }
        }
        let lone = legend::lone_marks(&self.census, walls);
        let find = |symbol: char| self.letters(|other| other == symbol);
        match (&lone[..], &start, &goal) {
            (&[first, second], Ok(None), Ok(None)) => {
                let (first, second) = if second == '@' { (second, first) } else { (first, second) };
                (start, goal) = (marks::start(&find(first)), marks::goals(&find(second)));
            }
            (&[only], Ok(None), Ok(Some(_))) | (&[only @ '@'], Ok(None), _) => {
                start = marks::start(&find(only))
            }
            (&[only], _, Ok(None)) => goal = marks::goals(&find(only)),
            _ => {}
        }
        (start, goal)
    }
}

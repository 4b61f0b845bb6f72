//! Which symbols of a block maze could be its walls, and what shows that they are.

use super::cause::TextCause;
use super::census::Census;
use super::marks::is_mark;
use super::meaning::DOTS;
use super::sheet::Row;
use crate::read::aside::Clues;
use crate::read::bitmap::{Bitmap, Spot};
use crate::read::openings::share_reached;
use crate::read::symbol;
use crate::{Advice, ReadError, ReadOptions};

/// Walls by custom, all of them at once.
const SOLID: &str = "#%█▓■⬛";
/// Walls by custom where nothing is solid, in order of trust.
const LIKELY: &str = "Xx@*Ww▒+=";
const FLOORS: &str = " .-_0Oo·•∙░□⬜1";

/// What shows that some symbols are the walls, the weakest first. Neither a border nor custom
/// outweighs the other.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Backing {
    Nothing,
    /// The ends can reach nearly all of the floor, as they cannot the other way round.
    Reach,
    BorderOrCustom,
    /// Both of those, or posts and cells in rows with an end on a cell or at each of two openings, or the caller's word.
    Proof,
}

pub(super) struct Candidate {
    pub walls: Vec<char>,
    pub backing: Backing,
}

/// The symbols that the options name as walls, if they name any that could be here.
pub(super) fn named(
    census: &Census,
    options: &ReadOptions,
) -> Result<Option<Vec<char>>, ReadError> {
    let is_here = |symbol: &char| census.count(*symbol) > 0;
    let mut walls: Vec<char> = options.legend.walls().filter(is_here).collect();
    if let Some(text) = options.wall_symbols()? {
        let whole = symbol::of(text).filter(is_here);
        // As in a picture, where what is not 0 is 255.
        let wide = || census.symbols().into_iter().take(2).find(|&it| is_wide(it) && text == "1");
        let each: Vec<char> = text.chars().filter(is_here).collect();
        let found = whole.or_else(wide).map_or(each, |only| vec![only]);
        if found.is_empty() {
            let cause = TextCause::NoSuchWall(text.to_owned());
            return Err(ReadError::unclear(cause).advising(Advice::WallSymbols(Vec::new())));
        }
        walls.extend(found);
    }
    Ok(Some(walls).filter(|it| !it.is_empty()))
}

fn is_wide(symbol: char) -> bool {
    !symbol.is_ascii() && symbol::number(symbol).is_some()
}

/// Each set of symbols that has any claim to be the walls. `tiles` lays a set out.
pub(super) fn candidates(
    rows: &[Row],
    census: &Census,
    clues: Clues,
    tiles: impl Fn(&[char]) -> Bitmap,
) -> Vec<Candidate> {
    let mut free = census.symbols();
    free.retain(|&it| !clues.options.legend.names(it) && (!is_mark(it) || census.count(it) > 4));
    let custom = by_custom(rows, census, &free);
    let is_numbers = free.len() > 1 && free[..2].iter().all(|&it| symbol::number(it).is_some());
    let edge = Census::of(&rows[..1]).symbols().into_iter().take(1).filter(|it| free.contains(it));
    let mut sets = Vec::from_iter(custom.clone());
    for symbol in edge.chain(free.iter().copied().take(2)) {
        if !sets.iter().any(|set| set.contains(&symbol)) {
            sets.push(vec![symbol]);
        }
    }
    // Of two numbers with equal claims, the one that is not 0 is named first.
    sets.sort_by_key(|set| set[..] == ['0']);
    let is_rare = |(x, y): Spot| {
        let symbol = rows[y as usize].at(x as usize);
        symbol != ' ' && census.count(symbol) <= 2 && !DOTS.contains(symbol)
    };
    let places = clues.places();
    let weigh = |walls: Vec<char>| {
        let (tiles, is_custom) = (tiles(&walls), custom.as_ref() == Some(&walls));
        let is_end = |spot: Spot| places.contains(&Some(spot)) || is_rare(spot);
        let has_marked_cell = || Posts::of(&tiles).is_some_and(|it| it.cells().any(is_end));
        let is_plain_maze = || {
            tiles.has_border()
                && tiles.openings().len() == 2
                && tiles.thick_count() == 0
                && Posts::of(&tiles).is_some()
        };
        let backing = match walls[0] {
            // These are floor by custom, so only their form can put that in doubt.
            ' ' | '.' | '-' | '_' => has_marked_cell().then_some(Backing::BorderOrCustom)?,
            _ if is_custom && tiles.has_border() || has_marked_cell() || is_plain_maze() => {
                Backing::Proof
            }
            _ if is_custom || is_enclosed(&tiles, is_rare) => Backing::BorderOrCustom,
            only => (is_numbers && free[..2].contains(&only)).then_some(Backing::Nothing)?,
        };
        Some(Candidate { walls, backing })
    };
    sets.into_iter().filter_map(weigh).collect()
}

fn by_custom(rows: &[Row], census: &Census, free: &[char]) -> Option<Vec<char>> {
    let count = |symbol: char| if free.contains(&symbol) { census.count(symbol) } else { 0 };
    let mut solid: Vec<char> = SOLID.chars().filter(|&it| count(it) > 0).collect();
    let likely = LIKELY.chars().find(|&it| count(it) > 1);
    // Of `X` and `x`, or of `█` and `#`, one may be a drawn solution, which stays off the border.
    let edges = [Census::of(&rows[..1]), Census::of(&rows[rows.len() - 1..])];
    let is_on_edge = |symbol: char| edges.iter().any(|edge| edge.count(symbol) > 2);
    if solid.iter().any(|&it| is_on_edge(it)) {
        solid.retain(|&it| is_on_edge(it));
    }
    let is_field = |obstacle| count(obstacle) > 0 && count('.') > 0 && free.len() == 2;
    // A lone `#` or `%` among the walls of another symbol is a mark of some kind.
    if solid.iter().map(|&it| count(it)).sum::<usize>() > usize::from(likely.is_some()) {
        Some(solid)
    } else if is_on_edge('X') && is_on_edge('x') {
        Some(vec!['X', 'x'])
    } else {
        likely.or(['X', '1'].into_iter().find(|&it| is_field(it))).map(|it| vec![it])
    }
}

/// The symbol of the plain floor: the commonest that could be, or else a blank.
pub(super) fn floor(census: &Census, walls: &[char], options: &ReadOptions) -> char {
    let mut others = census.symbols();
    others.retain(|&it| !walls.contains(&it) && !options.legend.names(it));
    // In a small maze, a drawn way can cover more than it leaves.
    let is_drawn = |it: &char| "·•∙o".contains(*it);
    if others.iter().any(|it| !is_drawn(it) && *it != ' ' && census.count(*it) > 2) {
        others.retain(|it| !is_drawn(it));
    }
    let plain = others.iter().copied().find(|&it| FLOORS.contains(it));
    // A few blanks may be padding, but beside other plain floor a strange symbol is something else.
    let is_usual = |&it: &char| {
        let has_rival =
            plain.is_some_and(|plain| plain != ' ' || census.count(' ') * 8 > census.count(it));
        let least = if is_mark(it) { 5 } else { 3 };
        !has_rival && census.count(it) >= least && !LIKELY.contains(it) && !"~IiM".contains(it)
    };
    others.first().copied().filter(is_usual).or(plain).unwrap_or(' ')
}

/// Whether a border runs round a maze. The floor of an open field can run round it too, but is
/// broad, and leaves obstacles in pieces.
fn is_enclosed(tiles: &Bitmap, is_mark: impl Fn(Spot) -> bool) -> bool {
    let Some((first, last)) = tiles.wall_bounds() else { return false };
    let inner = tiles.cropped(first, last);
    let (right, bottom) = (inner.width - 1, inner.height - 1);
    let has_corners = [0, right].iter().all(|&x| inner.is_wall(x, 0) && inner.is_wall(x, bottom));
    if !has_corners || !inner.has_border() {
        return false;
    }
    let gaps = inner.openings();
    let area = u64::from(inner.width) * u64::from(inner.height);
    let (floor, thick) = (inner.floor_count(), inner.thick_count());
    let is_one_piece = || {
        let grid = inner.to_grid();
        grid.is_ok_and(|it| share_reached(&it, it.cells().take(1)) == 1.0)
    };
    let has_mark_in_border =
        gaps.iter().flatten().any(|&(x, y)| is_mark((first.0 + x, first.1 + y)));
    let mut spots = (first.1..=last.1).flat_map(|y| (first.0..=last.0).map(move |x| (x, y)));
    let is_roomy = floor * 4 >= area || !spots.any(&is_mark);
    match gaps.len() {
        _ if thick == 0 => true,
        3.. => false,
        _ => thick * 3 <= area - floor || is_roomy && !has_mark_in_border && is_one_piece(),
    }
}

/// A maze that has a post at every other tile of every other row, and a cell between each four.
pub(super) struct Posts {
    first_cell: Spot,
    last: Spot,
}

impl Posts {
    pub fn of(tiles: &Bitmap) -> Option<Self> {
        let ((left, top), last) =
            tiles.wall_bounds().filter(|_| tiles.width.min(tiles.height) >= 5)?;
        [(1, 1), (0, 0), (0, 1), (1, 0)].into_iter().find_map(|(x, y)| {
            let posts = Self { first_cell: (left + 1 - x, top + 1 - y), last };
            let cells = Self { first_cell: (left + x, top + y), last };
            let fits = posts.cells().all(|(x, y)| tiles.is_wall(x, y))
                && cells.cells().all(|(x, y)| !tiles.is_wall(x, y));
            (fits && posts.cells().nth(3).is_some()).then_some(cells)
        })
    }

    fn cells(&self) -> impl Iterator<Item = Spot> + use<> {
        let (columns, rows) = (self.first_cell.0..=self.last.0, self.first_cell.1..=self.last.1);
        rows.step_by(2).flat_map(move |y| columns.clone().step_by(2).map(move |x| (x, y)))
    }

    /// Whether the column, and whether the row, of a tile is one of posts.
    pub fn holds(&self, (x, y): Spot) -> (bool, bool) {
        (x % 2 != self.first_cell.0 % 2, y % 2 != self.first_cell.1 % 2)
    }
}

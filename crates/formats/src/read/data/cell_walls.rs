//! Mazes that give the four walls of each cell as four bits.

use super::cause::DataCause;
use crate::ReadError;
use crate::read::aside::Clues;
use crate::read::bitmap::Spot;
use crate::read::draft::Draft;
use crate::read::fences::Fences;
use crate::read::verdict::{Proposal, Verdict, judge};

/// The bits for north, east, south and west.
pub(super) type Order = [u8; 4];

pub(super) const USUAL: Order = [1, 2, 4, 8];

/// Rows of one length, which is not 0.
pub(super) struct CellWalls(Vec<Vec<u8>>);

impl CellWalls {
    pub fn new(rows: Vec<Vec<u8>>) -> Option<Self> {
        let width = rows.first()?.len();
        (width > 0 && rows.iter().all(|row| row.len() == width)).then_some(Self(rows))
    }

    /// From cells that say where they are, in any order and counted from anywhere.
    pub fn placed(mut cells: Vec<(Spot, u8)>) -> Result<Self, ReadError> {
        cells.sort_by_key(|&((x, y), _)| (y, x));
        let rows = cells.chunk_by(|((_, a), _), ((_, b), _)| a == b);
        let is_in_place = |(row, y): (&[(Spot, u8)], u64)| {
            let (left, top) = cells[0].0;
            let place = |x: u64| (u64::from(left) + x, u64::from(top) + y);
            row.iter().zip(0..).all(|(&((a, b), _), x)| (a.into(), b.into()) == place(x))
        };
        let walls = rows.clone().map(|row| row.iter().map(|&(_, walls)| walls).collect());
        let whole = Self::new(walls.collect()).filter(|_| rows.zip(0..).all(is_in_place));
        whole.ok_or_else(|| ReadError::damaged(DataCause::NoRectangle))
    }

    fn size(&self) -> (usize, usize) {
        (self.0[0].len(), self.0.len())
    }

    fn has(&self, x: usize, y: usize, bit: u8) -> bool {
        self.0[y][x] & bit != 0
    }

    /// The cells that differ with the one to their right or below over the wall between them.
    fn quarrels(&self, [north, east, south, west]: Order) -> impl Iterator<Item = Spot> {
        let (width, height) = self.size();
        let cells = (0..height).flat_map(move |y| (0..width).map(move |x| (x, y)));
        let differ = move |&(x, y): &(usize, usize)| {
            x + 1 < width && self.has(x, y, east) != self.has(x + 1, y, west)
                || y + 1 < height && self.has(x, y, south) != self.has(x, y + 1, north)
        };
        cells.filter(differ).map(|(x, y)| (x as u32, y as u32))
    }

    /// Whether a bit means a wall or a passage, if the border is nearly all one or the other.
    fn bits_are_walls(&self, [north, east, south, west]: Order) -> Option<bool> {
        let (width, height) = self.size();
        let level =
            (0..width).flat_map(|x| [self.has(x, 0, north), self.has(x, height - 1, south)]);
        let upright =
            (0..height).flat_map(|y| [self.has(0, y, west), self.has(width - 1, y, east)]);
        let (set, all) = (level.chain(upright).filter(|&it| it).count(), 2 * (width + height));
        (set.min(all - set) <= (all / 8).max(2)).then_some(set * 2 >= all)
    }

    /// Programs differ on which bit is which wall, but seldom do neighbours agree in two orders.
    /// `None` if the numbers are not walls in any order.
    pub fn in_any_order(&self, clues: Clues) -> Option<Verdict> {
        let (width, height) = self.size();
        let mut is_used = [false; 256];
        self.0.iter().flatten().for_each(|&cell| is_used[usize::from(cell)] = true);
        // A wall, a floor and two marks are tiles, unless there is no room for more.
        let kinds = is_used.iter().filter(|&&it| it).count();
        if width * height < 2
            || !is_used[4..].contains(&true)
            || kinds <= 4 && is_used[0] && width * height > 4
        {
            return None;
        }
        let most = width * height / 12;
        let orders =
            (0..=u8::MAX).map(|choice| [0, 2, 4, 6].map(|shift| 1_u8 << (choice >> shift & 3)));
        let orders = orders.filter(|&it| it.iter().sum::<u8>() == 15 && it != USUAL);
        let orders =
            [USUAL].into_iter().chain(orders).filter(|&it| self.bits_are_walls(it).is_some());
        // Those who weave mazes keep a fifth bit for the passage that goes under. Their border still shows.
        let is_woven = is_used[16..32].contains(&true) && !is_used[32..].contains(&true);
        if is_woven && kinds > 6 && orders.clone().next().is_some() {
            return Some(Err(ReadError::unclear(DataCause::Bridges)));
        }
        if is_used[16..].contains(&true) {
            return None;
        }
        let propose = |order: Order| {
            let quarrels =
                Some(self.quarrels(order).take(most + 1).count()).filter(|&it| it <= most)?;
            let [north, east, south, west] = order;
            let verdict = self.draft(order).and_then(|mut draft| {
                draft
                    .remarks
                    .push(format!("north is {north}, east {east}, south {south} and west {west}"));
                draft.heed(clues.stated);
                draft.settle(clues.options)
            });
            Some(Proposal::from(verdict).backed((most - quarrels) as u32))
        };
        judge(orders.filter_map(propose), |_, _| ReadError::unclear(DataCause::EitherOrder))
    }

    pub fn draft(&self, order: Order) -> Result<Draft, ReadError> {
        if let Some((x, y)) = self.quarrels(order).next() {
            return Err(ReadError::damaged(DataCause::Quarrel(x, y)));
        }
        let are_walls = self
            .bits_are_walls(order)
            .ok_or_else(|| ReadError::unclear(DataCause::WallsOrPassages))?;
        let ((width, height), [north, east, south, west]) = (self.size(), order);
        let is_wall = |x: usize, y: usize, bit| self.has(x, y, bit) == are_walls;
        let fences = Fences::from_fn(
            width,
            height,
            |x, y| {
                if y == 0 {
                    is_wall(x as usize, 0, north)
                } else {
                    is_wall(x as usize, y as usize - 1, south)
                }
            },
            |x, y| {
                if x == 0 {
                    is_wall(0, y as usize, west)
                } else {
                    is_wall(x as usize - 1, y as usize, east)
                }
            },
        )?;
        let mut draft = Draft::new(fences.to_grid()?, "maze of four walls a cell");
        draft.remarks.extend((!are_walls).then(|| "a flag is a passage".to_owned()));
        draft.openings = fences.openings();
        Ok(draft)
    }
}

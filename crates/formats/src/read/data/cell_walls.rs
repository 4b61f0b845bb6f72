//! Mazes that give the four walls of each cell as four bits.

use crate::ReadError;
use crate::read::bitmap::Spot;
use crate::read::draft::Draft;
use crate::read::fences::Fences;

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

    /// Programs differ on which bit is which wall, but in only one order do neighbours agree.
    /// `None` if the numbers are not walls in any order.
    pub fn in_any_order(&self) -> Option<Result<Draft, ReadError>> {
        let (width, height) = self.size();
        if width * height < 2 || self.0.iter().flatten().all(|&cell| cell < 4) {
            return None;
        }
        let most = width * height / 12;
        let orders =
            (0..=u8::MAX).map(|choice| [0, 2, 4, 6].map(|shift| 1_u8 << (choice >> shift & 3)));
        let orders = [USUAL].into_iter().chain(orders.filter(|it| it.iter().sum::<u8>() == 15));
        let orders = orders.filter(|&order| self.bits_are_walls(order).is_some());
        let counted = orders.map(|order| (order, self.quarrels(order).take(most + 1).count()));
        let (order, count) = counted.min_by_key(|&(_, count)| count)?;
        (count <= most).then(|| {
            let mut draft = self.draft(order)?;
            let [north, east, south, west] = order;
            draft
                .remarks
                .push(format!("north is {north}, east {east}, south {south} and west {west}"));
            Ok(draft)
        })
    }

    pub fn draft(&self, order: Order) -> Result<Draft, ReadError> {
        if let Some((x, y)) = self.quarrels(order).next() {
            let message =
                format!("the cell at {x},{y} and its neighbour disagree on the wall between them");
            return Err(ReadError::damaged(message));
        }
        let are_walls = self.bits_are_walls(order).ok_or_else(|| {
            ReadError::unclear(
                "no border shows whether a cell's flags are its walls or its passages",
            )
        })?;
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

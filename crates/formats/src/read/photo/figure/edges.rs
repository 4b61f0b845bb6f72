//! Whether the edge of the picture cuts through the maze.

use super::Figure;
use crate::read::plane::{Pixel, Plane, middle};

impl Figure {
    /// Whether several corridors run off one side of the picture.
    pub fn is_cut_off(&self) -> bool {
        const LEAST_CORRIDORS: usize = 3;
        // A zigzag border that touches the side leaves only shallow pockets there.
        let leads_in = |gap: &&[Pixel]| {
            let mouth = gap[gap.len() / 2];
            let depth = |pixel| middle(pixel).distance(middle(mouth)) / self.corridor;
            let near = self.walls.flood(mouth, |from, to| !self.walls[to] && depth(from) < 2.0);
            near.around(mouth, 3 * self.corridor as usize).any(|it| near[it] && depth(it) >= 2.0)
        };
        self.sides().any(|side| {
            let runs = Vec::from_iter(side.chunk_by(|&a, &b| self.walls[a] == self.walls[b]));
            let between = runs.iter().take(runs.len() - 1).skip(1).copied();
            let gaps = between.filter(|run| !self.walls[run[0]]).take(24);
            gaps.filter(leads_in).nth(LEAST_CORRIDORS - 1).is_some()
        })
    }

    /// Whether several walls end at one side of the picture. The cut may have parted them from the
    /// rest, so any line there counts.
    pub fn has_cut_walls(&self) -> bool {
        let (longest, ink) = ((3.0 * self.thickness()) as usize + 1, &self.ink);
        self.sides().filter(|side| side.iter().any(|&it| self.walls[it])).any(|side| {
            let runs = side.chunk_by(|&a, &b| ink[a] == ink[b]).filter(|run| ink[run[0]]);
            let (ends, borders): (Vec<_>, Vec<_>) = runs.partition(|run| run.len() <= longest);
            // Two may be on each hand of an opening.
            match ends[..] {
                [a, b] => {
                    borders.is_empty() && middle(a[0]).distance(middle(b[0])) > 2.2 * self.corridor
                }
                _ => ends.len() > 2,
            }
        })
    }

    fn sides(&self) -> impl Iterator<Item = Vec<Pixel>> {
        let Plane { width, height, .. } = self.walls;
        let rows = [0, height - 1].map(|y| Vec::from_iter((0..width).map(|x| (x, y))));
        let columns = [0, width - 1].map(|x| Vec::from_iter((0..height).map(|y| (x, y))));
        rows.into_iter().chain(columns)
    }
}

//! A maze of square cells, drawn in one of the usual ways and then spoiled.

use fastrand::Rng;
use hedgerow_formats::Reading;
use hedgerow_maze::{Point, Shape};

use super::plan::{Ends, Plan, Tile};
use super::sketch::{Colour, Sketch};

const BLACK: Colour = [0; 3];
const WHITE: Colour = [255; 3];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    Pixels,
    Blocks,
    ThinLines,
    ThickLines,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spoil {
    Nothing,
    Stubs,
    DrawnWay,
    MarkAgainstWall,
    BorderCropped,
    Cropped,
    Symbol,
    Ice,
    Bridge,
}

#[derive(Debug)]
pub struct Design {
    pub look: Look,
    pub spoil: Spoil,
    pub ends: Ends,
    pub is_solvable: bool,
    pitch: f64,
    wall: f64,
    /// Left, top, right and bottom. One that is less than nothing crops the maze.
    margins: [f64; 4],
    ink: Colour,
    paper: Colour,
    dots: [Colour; 2],
}

impl Design {
    pub fn random(random: &mut Rng, is_photographed: bool) -> Self {
        use Spoil::*;

        let looks =
            [Look::Pixels, Look::Blocks, Look::ThinLines, Look::ThinLines, Look::ThickLines];
        let look = *random.choice(&looks[usize::from(is_photographed)..]).unwrap();
        let pitch = if is_photographed { 22.0 } else { 12.0 } + random.f64() * 10.0;
        let pitch = if random.bool() { pitch } else { 2.0 * (pitch / 2.0).round() };
        let (pitch, wall) = match look {
            Look::Pixels => (2.0, 1.0),
            Look::Blocks => (pitch, pitch / 2.0),
            Look::ThinLines => (pitch, (pitch * 0.1).round().max(1.0) + f64::from(random.u8(..2))),
            Look::ThickLines => (pitch, (pitch * 0.3).round()),
        };
        let spoils =
            [Stubs, DrawnWay, MarkAgainstWall, BorderCropped, Cropped, Symbol, Ice, Bridge];
        let spoil = match (random.choice(spoils).filter(|_| random.bool()), look) {
            (Some(Symbol | MarkAgainstWall | Bridge), Look::Pixels) | (None, _) => Nothing,
            (Some(Bridge), _) if wall < 6.0 => Nothing,
            (Some(spoil), _) => spoil,
        };
        let ends = [Ends::Openings, Ends::Openings, Ends::Dots, Ends::OpeningAndDot, Ends::Given];
        let ends = match random.choice(ends).unwrap() {
            Ends::Openings | Ends::Given if spoil == MarkAgainstWall => Ends::Dots,
            ends => ends,
        };
        let uneven = [(); 4].map(|()| (random.f64() * 2.0 * pitch).round());
        let mut margins = random.choice([[0.0; 4], [wall; 4], [pitch.round(); 4], uneven]).unwrap();
        if spoil == Stubs {
            margins = margins.map(|margin| margin.max(wall));
        }
        margins[random.usize(..4)] = match spoil {
            BorderCropped => -wall,
            // A cut along a wall would leave another maze, with nothing to show that it had been cut.
            Cropped => (-wall - (pitch - wall) * 0.4 - pitch * f64::from(random.u8(..2))).ceil(),
            _ => margins[0],
        };
        let inks =
            [(BLACK, WHITE), (BLACK, WHITE), (WHITE, BLACK), ([20, 40, 130], [250, 245, 230])];
        // The camera puts a white edge round the page, which would be one more white wall.
        let inks = inks
            .into_iter()
            .filter(|it| !is_photographed || it.0 != WHITE || !margins.iter().any(|&it| it <= 0.0));
        let (ink, paper) = random.choice(Vec::from_iter(inks)).unwrap();
        let is_black = look != Look::Pixels && random.u8(..4) == 0;
        let dots = if is_black { [ink; 2] } else { [[30, 170, 60], [225, 30, 30]] };
        let is_solvable = random.u8(..4) > 0
            // To the pixel, this would be a dark maze with a way between the stubs.
            || spoil == Stubs && ink == WHITE && margins == [wall; 4];
        Self { look, spoil, ends, is_solvable, pitch, wall, margins, ink, paper, dots }
    }

    /// Whether the picture shows rules that its walls alone do not.
    pub fn must_be_refused(&self) -> bool {
        matches!(self.spoil, Spoil::Symbol | Spoil::Ice | Spoil::Bridge)
    }

    pub fn centre(&self, (x, y): Tile) -> Point {
        let place = |tile, margin| margin + self.wall / 2.0 + tile as f64 * self.pitch / 2.0;
        Point::new(place(x, self.margins[0]), place(y, self.margins[1]))
    }

    fn bounds(&self, tile: Tile) -> [f64; 4] {
        let half =
            |at: usize| if at.is_multiple_of(2) { self.wall } else { self.pitch - self.wall } / 2.0;
        let Point { x, y } = self.centre(tile);
        [x - half(tile.0), y - half(tile.1), x + half(tile.0), y + half(tile.1)]
    }

    /// `None` if the maze has no room for the spoil.
    pub fn draw(&self, plan: &Plan, random: &mut Rng) -> Option<Sketch> {
        let (width, height) = plan.size();
        let [.., right, bottom] = self.bounds((width - 1, height - 1));
        let mut sketch = Sketch::new(right + self.margins[2], bottom + self.margins[3], self.paper);
        self.shows_any_cut(plan, &sketch).then_some(())?;
        let tiles = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        sketch.boxes(tiles.filter(|&it| !plan.is_floor(it)).map(|it| self.bounds(it)), self.ink);
        self.add_spoil(&mut sketch, plan, random)?;

        let room = self.pitch - self.wall;
        let marked = match self.ends {
            Ends::Dots => 0..2,
            Ends::OpeningAndDot => 1..2,
            Ends::Openings | Ends::Given => 0..0,
        };
        let is_square =
            self.look == Look::Pixels || self.dots[0] != self.ink && random.u8(..4) == 0;
        for (tile, colour) in marked.map(|end| (plan.cells[end], self.dots[end])) {
            let Point { x, y } = self.centre(tile);
            if self.spoil == Spoil::MarkAgainstWall {
                let mut shift = || random.choice([-0.27, 0.0, 0.27]).unwrap() * room;
                sketch.disc(Point::new(x + shift(), y + shift()), 0.25 * room, colour);
            } else if is_square {
                sketch.boxes([self.bounds(tile)], colour);
            } else {
                sketch.disc(Point::new(x, y), 0.3 * room, colour);
            }
        }
        Some(sketch)
    }

    /// A cut that meets one wall at most, or the two sides of a corridor, leaves what looks like a
    /// whole maze, with a stub or an opening there.
    fn shows_any_cut(&self, plan: &Plan, sketch: &Sketch) -> bool {
        let Some(side) = self.margins.iter().position(|&it| it < 0.0) else { return true };
        let cut = [0.25, 0.25, sketch.width - 0.25, sketch.height - 0.25][side];
        let (width, height) = plan.size();
        let tiles = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        let is_met = |&tile: &Tile| {
            let bounds = self.bounds(tile);
            !plan.is_floor(tile) && (bounds[side % 2]..bounds[side % 2 + 2]).contains(&cut)
        };
        match Vec::from_iter(tiles.filter(is_met))[..] {
            [a, b] => a.0.abs_diff(b.0) + a.1.abs_diff(b.1) > 2,
            ref met => met.len() > 2,
        }
    }

    fn add_spoil(&self, sketch: &mut Sketch, plan: &Plan, random: &mut Rng) -> Option<()> {
        let room = self.pitch - self.wall;
        match self.spoil {
            Spoil::Stubs => {
                let mut post = |size: usize| self.bounds([2 * random.usize(1..size / 2); 2].into());
                let ([left, _, right, _], [_, top, _, bottom]) =
                    (post(plan.size().0), post(plan.size().1));
                let [x, y, ..] = self.bounds((0, 0));
                sketch.boxes([[left, 0.0, right, y], [0.0, top, x, bottom]], self.ink);
            }
            Spoil::DrawnWay => {
                let reach = if self.look == Look::Pixels { 0.5 } else { 0.15 * room };
                let step = |pair: &[Tile]| {
                    let [a, b] =
                        [pair[0].min(pair[1]), pair[0].max(pair[1])].map(|it| self.centre(it));
                    [a.x - reach, a.y - reach, b.x + reach, b.y + reach]
                };
                sketch.boxes(plan.way(plan.cells)?.windows(2).map(step), [40, 120, 235]);
            }
            Spoil::Symbol => {
                let centre = self.centre(plan.spare_cell(random)?);
                let colour = random.choice([self.ink, [200, 150, 0]]).unwrap();
                sketch.disc(centre, 0.36 * room, colour);
                sketch.disc(centre, 0.18 * room, self.paper);
            }
            Spoil::Ice => {
                let cells: Option<Vec<Tile>> = (0..5).map(|_| plan.spare_cell(random)).collect();
                let colour = if self.paper == BLACK { [20, 45, 70] } else { [207, 230, 245] };
                let mut cells = cells?;
                cells.sort_unstable();
                cells.dedup();
                sketch.boxes(cells.into_iter().map(|it| self.bounds(it)), colour);
            }
            Spoil::Bridge => {
                let (x, y) = random.choice(plan.level_cells())?;
                let ([left, top, right, bottom], rail) = (self.bounds((x, y)), 2.0);
                let under = [
                    [left, top - self.wall, right, top - rail],
                    [left, bottom + rail, right, bottom + self.wall],
                ];
                sketch.boxes(under, self.paper);
            }
            _ => {}
        }
        Some(())
    }

    /// The maze that is left once the picture has been cropped.
    pub fn in_view(&self, plan: &Plan, sketch: &Sketch) -> Plan {
        let mut plan = plan.clone();
        for (y, row) in plan.walls.iter_mut().enumerate() {
            for (x, is_wall) in row.iter_mut().enumerate() {
                let [left, top, right, bottom] = self.bounds((x, y));
                *is_wall |=
                    right.min(bottom) <= 0.0 || left >= sketch.width || top >= sketch.height;
            }
        }
        plan
    }

    /// `on_page` takes a point of the picture that was read back to the drawing.
    pub fn is_answered_by(
        &self,
        plan: &Plan,
        reading: &Reading,
        on_page: impl Fn(Point) -> Point,
    ) -> bool {
        let (Some(way), Some(true_way)) = (reading.maze().solve(), plan.way(plan.cells)) else {
            return reading.maze().solve().is_none() && !self.is_solvable;
        };
        let line = Vec::from_iter(reading.way_in_picture(&way).unwrap().into_iter().map(on_page));
        let [first, last] = [line[0], line[line.len() - 1]];
        let [start, goal] = plan.cells.map(|it| self.centre(it));
        let off = |a: Point, b: Point| a.distance(start).max(b.distance(goal)) / self.pitch;
        let (moves, off) = (way.cells().len() - 1, off(first, last).min(off(last, first)));
        let (grid, is_tiles) =
            (reading.maze().grid(), reading.maze().grid().shape() == Shape::Tiles);
        // Where no grid is made out, far finer tiles follow the corridors.
        let step = reading.point_in_picture(Point::default()).unwrap();
        let step = step.distance(reading.point_in_picture(Point::new(1.0, 0.0)).unwrap());
        if grid.shape() == Shape::Square || step > 0.6 * (self.pitch - self.wall) {
            let tile_moves = plan.way(plan.tiles).map_or(0, |it| it.len() - 1);
            return off < 0.8 && moves == if is_tiles { tile_moves } else { true_way.len() / 2 };
        }
        let length: f64 = line.windows(2).map(|it| it[0].distance(it[1])).sum();
        let is_on_wall = |point: Point| {
            let (width, height) = plan.size();
            let mut tiles = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
            tiles.any(|tile| {
                let [left, top, right, bottom] = self.bounds(tile);
                !plan.is_floor(tile)
                    && (left..right).contains(&point.x)
                    && (top..bottom).contains(&point.y)
            })
        };
        let crosses = |pair: &[Point]| {
            let steps = pair[0].distance(pair[1]) as u32 + 1;
            (0..steps)
                .any(|it| is_on_wall(pair[0].towards(pair[1], f64::from(it) / f64::from(steps))))
        };
        let share = length / self.pitch / (true_way.len() / 2 + 1) as f64;
        off < 1.2 && (0.5..1.3).contains(&share) && !line.windows(2).any(crosses)
    }
}

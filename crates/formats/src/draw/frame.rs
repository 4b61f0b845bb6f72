//! The room that a drawing takes.

use hedgerow_maze::{Maze, Point};

use super::marks;
use super::subject::wrap;

/// The most characters in a line of a caption, and the width of each, in ems, at a generous guess.
const CAPTION_COLUMNS: usize = 56;
const EMS_A_CHARACTER: f64 = 0.66;

/// A line of a caption.
pub(crate) struct Line {
    pub text: String,
    pub size: f64,
    /// The middle of its baseline.
    pub baseline: Point,
}

/// The box round a drawing, with room for its arrows.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
    /// A share of a cell for walls that is neither clumsy in a small maze nor faint in a large one.
    pub usual_wall: f64,
    pub(super) arrow_length: f64,
}

impl Frame {
    pub fn of(maze: &Maze) -> Self {
        let grid = maze.grid();
        let (mut low, mut high) = (Point::default(), grid.extent());
        if let Some(cube) = grid.cube() {
            let margin = 1.1 * super::net::tab_depth(cube);
            let (width, height) = (high.x + 2.0 * margin, high.y + 2.4 * margin);
            let frame = Self::round_box(high.x, high.y);
            return Self { left: -margin, top: -margin, width, height, ..frame };
        }
        if grid.is_outlined() {
            (low, high) = (high, low);
            let corners =
                grid.cells().flat_map(|cell| grid.sides(cell)).map(|it| it.stroke.at(0.0));
            for Point { x, y } in corners {
                low = Point::new(low.x.min(x), low.y.min(y));
                high = Point::new(high.x.max(x), high.y.max(y));
            }
        }
        let frame = Self::round_box(high.x - low.x, high.y - low.y);
        // An outline's bold edge must leave its corridors open.
        let usual_wall = frame.usual_wall.min(if grid.is_outlined() { 0.14 } else { 1.0 });
        Self { left: frame.left + low.x, top: frame.top + low.y, usual_wall, ..frame }
    }

    /// The frame for a maze that fills a box of this size at the origin.
    pub fn round_box(width: f64, height: f64) -> Self {
        // Arrows grow with the maze, so that they are found at a glance on a full page.
        let arrow_length = ((width * height).sqrt() / 24.0).clamp(0.6, 4.0);
        let margin = arrow_length + 2.0 * marks::ARROW_GAP;
        Self {
            left: -margin,
            top: -margin,
            width: width + 2.0 * margin,
            height: height + 2.0 * margin,
            usual_wall: (0.08 + width.max(height) / 400.0).min(0.2),
            arrow_length,
        }
    }

    /// Makes room below for a caption, and sets it in lines.
    pub fn add_caption(&mut self, caption: Option<String>) -> Vec<Line> {
        let size = 0.94 * self.width / (EMS_A_CHARACTER * CAPTION_COLUMNS as f64);
        let lines = caption.iter().flat_map(|caption| wrap(caption, CAPTION_COLUMNS));
        let place = |text| {
            self.height += 1.4 * size;
            let baseline =
                Point::new(self.left + self.width / 2.0, self.top + self.height - 1.2 * size);
            Line { text, size, baseline }
        };
        lines.map(place).collect()
    }

    /// Makes room above for a title that is `ems` wide, and returns its size and where the middle
    /// of its baseline goes.
    pub fn add_title(&mut self, ems: f64) -> (f64, Point) {
        let size = (self.width.max(self.height) / 18.0).min(0.9 * self.width / ems);
        self.top -= 1.6 * size;
        self.height += 1.6 * size;
        (size, Point::new(self.left + self.width / 2.0, self.top + 1.3 * size))
    }
}

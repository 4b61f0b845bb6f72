//! What the user should know about a maze as it was written.

use hedgerow_formats::{Book, Format};
use hedgerow_maze::{Cell, Maze, Shape};

use super::Renderer;

impl Renderer {
    pub fn remarks(&self, maze: &Maze) -> impl Iterator<Item = String> {
        self.lost_ends(maze).into_iter().chain(self.narrow_cells(maze))
    }

    /// A format with no marks shows an end only as an opening in the border.
    fn lost_ends(&self, maze: &Maze) -> Option<String> {
        let grid = maze.grid();
        let reads_back = match self.format {
            // The upper of two openings is taken for the entrance.
            Format::Csv => {
                let middles = maze.openings().into_iter().map(|side| side.stroke.at(0.5));
                matches!(Vec::from_iter(middles.map(|at| (at.y, at.x)))[..], [start, goal] if start < goal)
            }
            // The first and the last tile are taken for the ends.
            Format::Map => {
                (grid.cells().next(), grid.cells().last())
                    == (Some(maze.start()), Some(maze.goals()[0]))
            }
            Format::Maz | Format::Num if !maze.has_contest_ends() => {
                let fate = "so it will be read from the bottom left to the centre";
                return Some(format!("{} has no marks, {fate}", self.format));
            }
            _ => return None,
        };
        if reads_back && !grid.is_outlined() {
            return None;
        }
        let tile = |cell: Cell| match (grid.shape(), grid.position(cell)) {
            (Shape::Tiles, (x, y)) => format!("{x},{y}"),
            (_, (x, y)) => format!("{},{}", 2 * x + 1, 2 * y + 1),
        };
        let (start, goal) = (tile(maze.start()), tile(maze.goals()[0]));
        Some(format!("{} has no marks; the ends are --start {start} --goal {goal}", self.format))
    }

    fn narrow_cells(&self, maze: &Maze) -> Option<String> {
        if self.format != Format::Pdf || self.style.cell_size.is_some() {
            return None;
        }
        // A single sheet has at least the room of a book's page.
        let mut page = Book::default();
        page.page_size = self.style.paper.into();
        let extent = maze.grid().extent();
        let (width, height) = page.room(extent.x / extent.y);
        let cell = (width / extent.x).min(height / extent.y);
        (cell < 0.9 * Book::PENCIL).then(|| {
            let fitting = |cells: u32| ((f64::from(cells) * cell / Book::PENCIL) as u32).max(1);
            let (columns, rows) = (fitting(maze.grid().width()), fitting(maze.grid().height()));
            format!(
                "warning: cells of about {cell:.1} mm are too narrow for a pencil; \
                 a --size of {columns}x{rows} or less would suit the page"
            )
        })
    }
}

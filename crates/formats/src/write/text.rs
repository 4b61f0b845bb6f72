//! Mazes as lines of text.

use std::io::{self, Write};

use super::tile_view::{Tile, TileView};

/// What to print for a wall, a floor, the way, the start and a goal.
struct Symbols([&'static str; 5]);

impl Symbols {
    fn of(&self, tile: Tile) -> &'static str {
        self.0[tile as usize]
    }
}

/// The characters of a drawing with thin walls.
struct Pen {
    /// Indexed by the walls that meet there: 1 up, 2 right, 4 down and 8 left.
    posts: [&'static str; 16],
    /// For cells, and for the walls above and below them.
    wide: Symbols,
    /// For the walls beside cells.
    narrow: Symbols,
}

const BOX: Pen = Pen {
    posts: [" ", "╵", "╶", "└", "╷", "│", "┌", "├", "╴", "┘", "─", "┴", "┐", "┤", "┬", "┼"],
    wide: Symbols(["───", "   ", " • ", " S ", " E "]),
    narrow: Symbols(["│", " ", "•", "", ""]),
};
const ASCII: Pen = Pen {
    posts: ["+"; 16],
    wide: Symbols(["--", "  ", "..", "S ", "E "]),
    narrow: Symbols(["|", " ", ".", "", ""]),
};

pub(super) fn boxes(view: &TileView, out: &mut impl Write) -> io::Result<()> {
    match view.is_thin() {
        true => lines(view, &BOX, out),
        false => tiles(view, &Symbols(["██", "  ", "••", "S ", "E "]), out),
    }
}

pub(super) fn ascii(view: &TileView, out: &mut impl Write) -> io::Result<()> {
    match view.is_thin() {
        true => lines(view, &ASCII, out),
        false => tiles(view, &Symbols(["##", "  ", "..", "S ", "E "]), out),
    }
}

pub(super) fn blocks(view: &TileView, out: &mut impl Write) -> io::Result<()> {
    tiles(view, &Symbols(["#", " ", ".", "S", "E"]), out)
}

pub(super) fn mouse(view: &TileView, out: &mut impl Write) -> io::Result<()> {
    // Simulators expect every post and a whole border, so an outline is not left blank here.
    view.print(out, |x, y| match (x % 2, y % 2, view.tile(x, y)) {
        (0, 0, _) => "o",
        (0, _, Tile::Wall) => "|",
        (0, _, _) => " ",
        (_, 0, Tile::Wall) => "---",
        (_, _, Tile::Start) => " S ",
        (_, _, Tile::Goal) => " G ",
        _ => "   ",
    })
}

pub(super) fn csv(view: &TileView, out: &mut impl Write) -> io::Result<()> {
    view.print(out, |x, y| {
        let field = if view.is_wall(x, y) { ",1" } else { ",0" };
        if x == 0 { &field[1..] } else { field }
    })
}

pub(super) fn moving_ai(view: &TileView, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "type octile\nheight {}\nwidth {}\nmap", view.height, view.width)?;
    view.print(out, |x, y| if view.is_wall(x, y) { "@" } else { "." })
}

fn tiles(view: &TileView, symbols: &Symbols, out: &mut impl Write) -> io::Result<()> {
    view.print(out, |x, y| symbols.of(view.tile(x, y)))
}

fn lines(view: &TileView, pen: &Pen, out: &mut impl Write) -> io::Result<()> {
    let grid = view.maze.grid();
    let is_outlined = grid.is_outlined();
    let touches_cell = |x: u32, y: u32| {
        grid.cell_at(x / 2, y / 2).is_some()
            || grid.cell_at(x.wrapping_sub(1) / 2, y.wrapping_sub(1) / 2).is_some()
    };
    let is_blank = |x, y| is_outlined && !touches_cell(x, y);
    let has_arm = |x, y| x < view.width && y < view.height && view.is_wall(x, y) && !is_blank(x, y);
    view.print(out, |x, y| {
        if x % 2 == 0 && y % 2 == 0 {
            let around = [(x, y.wrapping_sub(1)), (x + 1, y), (x, y + 1), (x.wrapping_sub(1), y)];
            let arms =
                around.iter().rfold(0, |arms, &(x, y)| arms << 1 | usize::from(has_arm(x, y)));
            return if arms == 0 && is_outlined { " " } else { pen.posts[arms] };
        }
        let symbols = if x % 2 == 0 { &pen.narrow } else { &pen.wide };
        symbols.of(if is_blank(x, y) { Tile::Floor } else { view.tile(x, y) })
    })
}

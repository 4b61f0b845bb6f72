//! The maze, with the mouse and what its bot has drawn.

use hedgerow_bot::{Arena, Spot};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};

use super::playback::Playback;
use crate::look::{Colours, Look};
use crate::scene::ARROWS;

/// A wall, and room for three letters.
const COLUMNS_A_CELL: i32 = 4;

const BLACK: u8 = 0;
const GREY: u8 = 8;
const RED: u8 = 9;
const YELLOW: u8 = 11;
const WHITE: u8 = 15;

/// One of the protocol's colours, as a terminal numbers it.
struct Tint {
    of_256: u8,
    of_16: u8,
    /// For text that stands on it.
    ink: u8,
}

fn tint(letter: char) -> Tint {
    let [of_256, of_16, ink] = match letter {
        'b' => [26, 12, WHITE],
        'a' => [248, 7, BLACK],
        'c' => [44, 14, BLACK],
        'g' => [34, 10, BLACK],
        'o' => [208, 3, BLACK],
        'r' => [160, 9, WHITE],
        'w' => [231, 15, BLACK],
        'y' => [184, 11, BLACK],
        'B' => [18, 4, WHITE],
        'C' => [23, 6, WHITE],
        'A' => [238, 8, WHITE],
        'G' => [22, 2, WHITE],
        'O' => [130, 3, WHITE],
        'R' => [88, 1, WHITE],
        'V' => [54, 5, WHITE],
        'Y' => [58, 3, WHITE],
        _ => [16, 0, WHITE],
    };
    Tint { of_256, of_16, ink }
}

/// With one row a cell, the wall below a cell is drawn as underscores within it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Zoom {
    OneRow = 1,
    TwoRows = 2,
}

impl Zoom {
    /// The columns and rows that the whole maze takes.
    pub fn size(self, arena: &Arena) -> (i32, i32) {
        (COLUMNS_A_CELL * arena.width() as i32 + 1, self as i32 * arena.height() as i32 + 1)
    }
}

pub(super) struct Board<'a> {
    pub playback: &'a Playback,
    pub look: Look,
    pub zoom: Zoom,
}

impl Board<'_> {
    /// A maze larger than `area` is shown around the mouse, half a window at a time.
    pub fn draw(&self, area: Rect, frame: &mut Buffer) {
        let (width, height) = self.zoom.size(self.arena());
        let mouse = self.playback.spot();
        let (mouse_column, mouse_row) = (2 * mouse.x, height - 1 - mouse.y * self.zoom as i32 / 2);
        let first = |wanted: i32, length: i32, room: u16| {
            let (room, stride) = (i32::from(room), (i32::from(room) / 2).max(1));
            (wanted / stride * stride - stride / 2).clamp(0, (length - room).max(0))
        };
        let (left, top) =
            (first(mouse_column, width, area.width), first(mouse_row, height, area.height));
        for place in area.positions() {
            let (column, row) =
                (left + i32::from(place.x - area.x), top + i32::from(place.y - area.y));
            if column < width && row < height {
                let (symbol, style) = match (column, row) == (mouse_column, mouse_row) {
                    true => self.mouse(),
                    false => self.at(column, height - 1 - row),
                };
                frame[place].set_char(symbol).set_style(style);
            }
        }
    }

    fn arena(&self) -> &Arena {
        self.playback.simulator.arena()
    }

    fn mouse(&self) -> (char, Style) {
        let arrow = ARROWS[self.playback.simulator.heading().eighths()];
        (arrow, self.pen(YELLOW).add_modifier(Modifier::BOLD | Modifier::REVERSED))
    }

    /// What stands in a column, and a row counted from the bottom.
    fn at(&self, column: i32, row: i32) -> (char, Style) {
        let (x, letter) = (column / COLUMNS_A_CELL * 2, column % COLUMNS_A_CELL - 1);
        let (x, blank) = (x + i32::from(letter >= 0), (' ', Style::new()));
        let upright = ['│', ':'];
        if self.zoom == Zoom::TwoRows {
            let spot = Spot { x, y: row };
            return match (letter >= 0, row % 2 == 1) {
                (false, false) => ('·', self.pen(GREY)),
                (false, true) => self.wall(spot, upright).unwrap_or(blank),
                (true, false) => self.wall(spot, ['─', '.']).unwrap_or(blank),
                (true, true) => self.floor(spot, letter),
            };
        }
        let spot = Spot { x, y: 2 * row + 1 };
        if letter < 0 {
            return self.wall(spot, upright).unwrap_or(blank);
        }
        match (self.floor(spot, letter), self.wall(Spot { y: 2 * row, ..spot }, ['_', '.'])) {
            ((' ', floor), Some((symbol, wall))) => (symbol, floor.patch(wall)),
            (floor, _) => floor,
        }
    }

    /// A wall that the bot has marked is bold, and red if it is not really there. One that it has
    /// not is faint.
    fn wall(&self, edge: Spot, [solid, faint]: [char; 2]) -> Option<(char, Style)> {
        let is_real = edge.y <= 2 * self.arena().height() as i32 && self.arena().is_blocked(edge);
        let has_colour = self.look.colours != Colours::None;
        match (self.playback.marks.has_wall(edge), is_real) {
            (true, true) => Some((solid, Style::new().add_modifier(Modifier::BOLD))),
            (true, false) => Some((if has_colour { solid } else { 'x' }, self.pen(RED))),
            (false, true) => Some((if has_colour { solid } else { faint }, self.pen(GREY))),
            (false, false) => None,
        }
    }

    fn floor(&self, cell: Spot, letter: i32) -> (char, Style) {
        let (marks, colours) = (&self.playback.marks, self.look.colours);
        let text = match (marks.text(cell), marks.colour(cell)) {
            ("", _) if self.arena().is_goal(cell) => " *".to_owned(),
            ("", Some(colour)) if colours == Colours::None => format!(" {colour}"),
            (text, _) => format!("{text:>2}"),
        };
        let style = match marks.colour(cell).filter(|_| colours != Colours::None).map(tint) {
            None => Style::new(),
            Some(Tint { of_256, of_16, ink }) => self
                .pen(ink)
                .bg(Color::Indexed(if colours == Colours::Ansi16 { of_16 } else { of_256 })),
        };
        (text.chars().nth(letter as usize).unwrap_or(' '), style)
    }

    fn pen(&self, colour: u8) -> Style {
        match self.look.colours {
            Colours::None => Style::new(),
            _ => Style::new().fg(Color::Indexed(colour)),
        }
    }
}

//! A line of the protocol, parsed.

use crate::arena::{Heading, Spot};
use crate::stats::Statistic;

/// The letters that name colours. A capital is the darker one.
const COLOURS: &str = "kbacgorwyBCAGORVY";

/// Turns are in eighths, clockwise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command<'a> {
    MazeWidth,
    MazeHeight,
    Wall { turn: i8, half_steps: u64 },
    Move { half_steps: u64 },
    Turn(i8),
    WasReset,
    AckReset,
    GetStat(Statistic),
    Mark(Mark<'a>),
}

/// A change to what the bot has drawn. It gets no reply.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark<'a> {
    Wall {
        cell: Spot,
        side: Heading,
        is_set: bool,
    },
    Colour {
        cell: Spot,
        letter: Option<char>,
    },
    Text {
        cell: Spot,
        text: &'a str,
    },
    NoColours,
    NoTexts,
    /// A mark outside any maze, as bots often make beside the border.
    Nowhere,
}

impl<'a> Command<'a> {
    /// `None` for a line that is no command, which the protocol passes over.
    pub fn parse(line: &'a str) -> Option<Self> {
        if let Some(rest) = line.strip_prefix("setText ") {
            let mut parts = rest.splitn(3, ' ');
            let (x, y, text) = (parts.next()?, parts.next()?, parts.next().unwrap_or_default());
            return mark(x, y, |cell| Some(Mark::Text { cell, text }));
        }
        let mut words = line.split(' ').filter(|word| !word.is_empty());
        let (name, words) = (words.next()?, [(); 4].map(|()| words.next()));
        match (name, words) {
            (_, [None, ..]) => Self::alone(name).or_else(|| Self::counted(name, 1)),
            ("getStat", [Some(name), None, ..]) => Statistic::named(name).map(Self::GetStat),
            // As in mms, what is not a number counts as 0.
            (_, [Some(count), None, ..]) => {
                Self::counted(name, count.parse::<i32>().unwrap_or(0).max(0) as u64)
            }
            (_, [Some(x), Some(y), last, None]) => mark(x, y, |cell| match (name, last) {
                ("setWall" | "clearWall", Some(side)) => {
                    let quarters = ["n", "e", "s", "w"].iter().position(|&it| it == side)?;
                    let side = Heading::NORTH.turned(2 * quarters as i8);
                    Some(Mark::Wall { cell, side, is_set: name == "setWall" })
                }
                ("setColor", Some(colour)) => {
                    let letter = colour.parse().ok().filter(|&it: &char| COLOURS.contains(it))?;
                    Some(Mark::Colour { cell, letter: Some(letter) })
                }
                ("clearColor", None) => Some(Mark::Colour { cell, letter: None }),
                ("clearText", None) => Some(Mark::Text { cell, text: "" }),
                _ => None,
            }),
            _ => None,
        }
    }

    fn alone(name: &str) -> Option<Self> {
        Some(match name {
            "mazeWidth" => Self::MazeWidth,
            "mazeHeight" => Self::MazeHeight,
            "turnLeft" | "turnLeft90" => Self::Turn(-2),
            "turnRight" | "turnRight90" => Self::Turn(2),
            "turnLeft45" => Self::Turn(-1),
            "turnRight45" => Self::Turn(1),
            "wasReset" => Self::WasReset,
            "ackReset" => Self::AckReset,
            "clearAllColor" => Self::Mark(Mark::NoColours),
            "clearAllText" => Self::Mark(Mark::NoTexts),
            _ => return None,
        })
    }

    fn counted(name: &str, count: u64) -> Option<Self> {
        const SIDES: [&str; 8] =
            ["Front", "FrontRight", "Right", "BackRight", "Back", "BackLeft", "Left", "FrontLeft"];
        Some(match name {
            "moveForward" => Self::Move { half_steps: 2 * count },
            "moveForwardHalf" => Self::Move { half_steps: count },
            _ => {
                let side = name.strip_prefix("wall")?;
                let turn = SIDES.iter().position(|&it| it == side)? as i8;
                Self::Wall { turn, half_steps: count.max(1) }
            }
        })
    }

    /// Whether it asks the mouse to move, turn or go back to the start.
    pub fn is_motion(self) -> bool {
        matches!(self, Self::Move { .. } | Self::Turn(_) | Self::AckReset)
    }
}

fn mark<'a>(x: &str, y: &str, at: impl Fn(Spot) -> Option<Mark<'a>>) -> Option<Command<'a>> {
    let mark = match [x.parse::<i32>().ok()?, y.parse().ok()?].map(u16::try_from) {
        [Ok(x), Ok(y)] => at(Spot::of_cell(x, y))?,
        _ => at(Spot::of_cell(0, 0)).and(Some(Mark::Nowhere))?,
    };
    Some(Command::Mark(mark))
}

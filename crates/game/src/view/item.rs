//! One entry of a panel.

use hedgerow_maze::puzzle::Mix;

use super::illustration::Illustration;
use super::layout::Place;
use super::screen::Screen;
use crate::content::custom::Field;
use crate::input::keys::Action;
use crate::party::plan::RoundKind;
use crate::rules::log::Seat;
use crate::rules::terms::{Mode, Rival};

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub id: ItemId,
    pub label: String,
    pub kind: ItemKind,
    pub value: Option<String>,
    /// A line about it, to show at least while it is selected.
    pub hint: String,
    /// For an item whose id does not say what it is.
    pub illustration: Option<Illustration>,
    pub stars: Option<u8>,
    pub enabled: bool,
    pub place: Place,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ItemKind {
    Button,
    /// Left and right change its value.
    Stepper,
    Text,
}

/// What an item is, whatever it is called. No two in a panel have the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ItemId {
    Open(Screen),
    Back,
    Menu,
    Quit,
    /// Whatever the player last put effort into.
    Continue,
    /// The game on the table.
    Resume,
    /// The maze that the screen is about.
    Play,
    Retry,
    /// The maze, level, stage or round that follows.
    Next,
    Harder,
    Solution,
    Edit,
    /// A link to the maze, with any run.
    Share,
    ShareResult,
    SharePuzzleResult,
    Mode(Mode),
    Rival(Rival),
    Puzzle(Mix),
    /// A game that makes its own mazes, by its place in the roster.
    Venture(usize),
    Level(u32),
    Endless,
    Stage(u32),
    DailyMaze,
    DailyPuzzle,
    Day(u32),
    Earlier,
    Later,
    /// One of a list that changes, such as the unfinished games or a camp's offers, from 0.
    Entry(usize),
    Setting(Setting),
    Key(Action),
    Reset,
    Field(Field),
    Word,
    Shuffle,
    Blank,
    Generated,
    /// These five arrange a garden.
    Name,
    AddDraft,
    AddMaze,
    Board,
    Order,
    Party(PartyItem),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Reset,
    Language,
    Sound,
    Music,
    Effects,
    View,
    Look,
    Body,
    Tilt,
    Step,
    Memory,
    Omens,
    Spoken,
    Export,
    Import,
    /// Brings back the settings that an import replaced.
    Restore,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PartyItem {
    Open,
    Code,
    Name,
    /// The host's way to the next stage.
    Advance,
    HostPlays,
    HowMany,
    Difficulty,
    Kind(RoundKind),
    Lock,
    TypedNames,
    Remove(Seat),
    Results,
    Leave,
    Close,
    TryAgain,
}

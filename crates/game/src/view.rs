//! What there is to draw.

use hedgerow_maze::{Cell, Distances, Grid, Maze, Point};

use crate::{Action, Body, CellSet, Garden, Mode, Torch};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Title,
    Modes,
    Rivals,
    Journey,
    Daily,
    /// A panel beside a live preview.
    Custom,
    Watch,
    Keys,
    Settings,
    About,
    Playing,
    Paused,
    /// The maze lit, with the way drawn in, before the defeat screen.
    Solution,
    Victory,
    Defeat,
    Review,
    Share,
    /// A maze or a link could not be opened.
    Problem,
}

pub struct View<'a> {
    pub screen: Screen,
    pub garden: &'static Garden,
    /// A game, a preview or a show. Behind menus it is a backdrop, and in a pause there is none.
    pub scene: Option<Scene<'a>>,
    /// Present on every screen but Playing, Solution, Review and Watch, which have a `hud`.
    pub panel: Option<Panel>,
    pub hud: Option<Hud>,
    /// The keys that work here, most important first.
    pub keys: Vec<KeyHint>,
    /// Something that the player must be told, such as that saving failed. It may hold text from
    /// a file, so it is never markup.
    pub notice: Option<&'a str>,
    pub muted: bool,
}

/// A menu or a dialog.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Panel {
    pub title: String,
    /// Stars won, out of three.
    pub stars: Option<u8>,
    /// Paragraphs, to be wrapped.
    pub lines: Vec<String>,
    /// Labelled figures, such as time and moves.
    pub facts: Vec<(&'static str, String)>,
    /// Text to be shown whole, in a form that can be selected and copied.
    pub copyable: Option<String>,
    pub items: Vec<Item>,
    pub selected: usize,
    /// If not empty, the items are a map with one row for each of these, [`Panel::MAP_COLUMNS`] wide.
    pub rows: Vec<&'static Garden>,
}

impl Panel {
    pub const MAP_COLUMNS: usize = 8;
}

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub label: String,
    pub kind: ItemKind,
    pub value: Option<String>,
    /// A line about it, to show at least while it is selected.
    pub hint: String,
    pub stars: Option<u8>,
    pub enabled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ItemKind {
    Button,
    /// Left and right change its value.
    Stepper,
    Text,
}

#[derive(Clone, Debug, PartialEq)]
pub struct KeyHint {
    /// Such as `Enter`, `E` or `Arrows`.
    pub key: String,
    pub label: &'static str,
    /// What a button in its place should do.
    pub action: Option<Action>,
}

/// The lines round a maze.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Hud {
    pub title: String,
    /// Labelled figures, most important first.
    pub facts: Vec<(&'static str, String)>,
    pub countdown: Option<Countdown>,
    pub bearing: Option<Bearing>,
    /// A tip, a question or a verdict.
    pub banner: Option<String>,
    /// Whether the banner needs the player's attention now.
    pub urgent: bool,
    /// 3, 2 or 1 before a race, and then briefly 0 for "Go".
    pub count: Option<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Countdown {
    pub clock: String,
    /// The share of the time that is left.
    pub share: f32,
    pub urgency: Urgency,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Urgency {
    Calm,
    Amber,
    Red,
}

/// Where the exit lies, as the crow flies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bearing {
    /// A unit vector, with y running down.
    pub direction: Point,
    pub distance: f64,
}

impl Bearing {
    /// The nearest compass point: 0 is north, 1 north-east, and so on to 7.
    pub fn octant(&self) -> usize {
        let eighths = self.direction.x.atan2(-self.direction.y) / std::f64::consts::FRAC_PI_4;
        eighths.round().rem_euclid(8.0) as usize
    }
}

/// A maze and whatever is in it. Every look-up is by cell, so drawing costs only what is in view.
#[derive(Clone)]
pub struct Scene<'a> {
    /// Changes whenever `grid` does, so that what was worked out from it can be kept until then.
    pub id: u64,
    /// For the start, the goals and `is_wall_tile`.
    pub maze: &'a Maze,
    /// The walls to draw. It differs from the maze's own only while `carving`.
    pub grid: &'a Grid,
    /// The ends are not placed yet, and cells with no passage are still solid.
    pub carving: bool,
    /// Whether this is only decoration behind a menu.
    pub backdrop: bool,
    pub mode: Mode,
    /// Who moves the player. A ball is drawn where the physics has it; `None` is a replay or a show.
    pub body: Option<Body>,
    /// The player; in a show, the carver or the solver.
    pub player: Option<Figure>,
    pub rival: Option<Figure>,
    pub ghost: Option<Figure>,
    /// Where the player has been; in a show, where the solver has looked.
    pub trail: &'a CellSet,
    /// The shortest way, when it is to be shown.
    pub way: &'a CellSet,
    /// In a review, the fork that cost most.
    pub blunder: Option<Cell>,
    /// If present, nothing may be drawn but what it lights or remembers.
    pub torch: Option<&'a Torch>,
    /// How far the exit's door is open, from 1 to 0.
    pub door: Option<f32>,
    pub heat: Option<&'a Distances>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    pub cell: Cell,
    /// Where it is on its way into that cell.
    pub at: Point,
}

impl<'a> Scene<'a> {
    /// The maze, with nothing in it.
    pub(crate) fn of(id: u64, maze: &'a Maze) -> Self {
        Self {
            id,
            maze,
            grid: maze.grid(),
            carving: false,
            backdrop: false,
            mode: Mode::Easy,
            body: None,
            player: None,
            rival: None,
            ghost: None,
            trail: CellSet::NONE,
            way: CellSet::NONE,
            blunder: None,
            torch: None,
            door: None,
            heat: None,
        }
    }
}

impl Figure {
    pub(crate) fn between(grid: &Grid, from: Cell, to: Cell, share: f64) -> Self {
        Self { cell: to, at: grid.centre(from).towards(grid.centre(to), share.clamp(0.0, 1.0)) }
    }

    pub(crate) fn on(grid: &Grid, cell: Cell) -> Self {
        Self { cell, at: grid.centre(cell) }
    }
}

/// Ticks as `M:SS`.
pub(crate) fn clock(ticks: u32) -> String {
    let seconds = ticks / crate::TICKS_A_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Ticks as `M:SS.T`.
pub(crate) fn stopwatch(ticks: u32) -> String {
    format!("{}.{}", clock(ticks), ticks % crate::TICKS_A_SECOND * 10 / crate::TICKS_A_SECOND)
}

/// Such as `1 move` or `2 moves`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

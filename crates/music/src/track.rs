//! The pieces of music, by name.

use crate::score::Score;

/// A piece of music.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Track {
    /// A music-box waltz. Loops.
    Menu,
    /// Pastoral. Loops.
    Easy,
    /// Sparse and uneasy. Loops.
    Blind,
    /// Driving, and tighter as the tension rises. Loops.
    Timed,
    /// Bright and quick. Loops.
    Race,
    /// Plays once, while the way through is shown.
    Solution,
    /// Plays once, for a win.
    Victory,
    /// Plays once, for a loss.
    Defeat,
    /// Unhurried, for thinking to. Loops.
    Puzzle,
    /// Scampering, and tighter as a fox nears. Loops.
    Chase,
    /// The adventure's first garden, at a trot, and quicker as a door closes. Loops.
    Meadow,
    /// A minuet for its second. Loops.
    Walled,
    /// A glassy waltz for its third. Loops.
    Pond,
    /// A lumbering march for its fourth. Loops.
    Ruins,
    /// A dance in seven for its fifth, and tighter as a fox nears. Loops.
    Wood,
    /// A slow procession for its last, with a pulse in danger. Loops.
    Yews,
    /// The first garden's tune, with the lamp lit. Loops.
    Ending,
}

impl Track {
    /// Every track, in the order of declaration.
    pub const ALL: [Track; 17] = [
        Track::Menu,
        Track::Easy,
        Track::Blind,
        Track::Timed,
        Track::Race,
        Track::Solution,
        Track::Victory,
        Track::Defeat,
        Track::Puzzle,
        Track::Chase,
        Track::Meadow,
        Track::Walled,
        Track::Pond,
        Track::Ruins,
        Track::Wood,
        Track::Yews,
        Track::Ending,
    ];

    /// The name on the command line, and of the score's file.
    pub fn name(self) -> &'static str {
        match self {
            Track::Menu => "menu",
            Track::Easy => "easy",
            Track::Blind => "blind",
            Track::Timed => "timed",
            Track::Race => "race",
            Track::Solution => "solution",
            Track::Victory => "victory",
            Track::Defeat => "defeat",
            Track::Puzzle => "puzzle",
            Track::Chase => "chase",
            Track::Meadow => "meadow",
            Track::Walled => "walled",
            Track::Pond => "pond",
            Track::Ruins => "ruins",
            Track::Wood => "wood",
            Track::Yews => "yews",
            Track::Ending => "ending",
        }
    }

    /// Scores are compiled in and the tests read them all, so only an editor meets this panic.
    pub(crate) fn score(self) -> Score {
        let text = match self {
            Track::Menu => include_str!("../scores/menu.score"),
            Track::Easy => include_str!("../scores/easy.score"),
            Track::Blind => include_str!("../scores/blind.score"),
            Track::Timed => include_str!("../scores/timed.score"),
            Track::Race => include_str!("../scores/race.score"),
            Track::Solution => include_str!("../scores/solution.score"),
            Track::Victory => include_str!("../scores/victory.score"),
            Track::Defeat => include_str!("../scores/defeat.score"),
            Track::Puzzle => include_str!("../scores/puzzle.score"),
            Track::Chase => include_str!("../scores/chase.score"),
            Track::Meadow => include_str!("../scores/meadow.score"),
            Track::Walled => include_str!("../scores/walled.score"),
            Track::Pond => include_str!("../scores/pond.score"),
            Track::Ruins => include_str!("../scores/ruins.score"),
            Track::Wood => include_str!("../scores/wood.score"),
            Track::Yews => include_str!("../scores/yews.score"),
            Track::Ending => include_str!("../scores/ending.score"),
        };
        Score::parse(text).unwrap_or_else(|error| {
            panic!("scores/{}.score, line {}: {}", self.name(), error.line, error.problem)
        })
    }
}

//! Where a window is, as its history keeps that.

use super::screen::Screen;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bookmark<'a> {
    /// The link that opens the game again: its maze, its terms and any friend's run.
    pub address: Option<&'a str>,
    /// The open screens that can be come back to, from the bottom up. Every stage of a game counts
    /// as [`Screen::Playing`].
    pub places: Vec<Screen>,
    /// If the game is over, what shows its result again. In a room, what gets the seat back.
    pub result: Option<&'a str>,
}

//! The names of the screens.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Title,
    /// What a first visit opens on.
    Welcome,
    Modes,
    /// The ways to play that lie further in.
    More,
    Rivals,
    /// The ways to play with other people.
    Together,
    Puzzles,
    /// A puzzle is being made.
    Making,
    Editor,
    /// What the editor can start over from.
    Beginnings,
    /// The gardens that the player has made or been given.
    Gardens,
    /// One of them, to arrange.
    Garden,
    GardenMap,
    Adventure,
    /// A page of the story, after a garden's last stage.
    Farewell,
    /// What follows the adventure's last stage.
    Ending,
    Journey,
    Daily,
    /// A month of daily puzzles.
    Calendar,
    /// The games that are waiting to be finished.
    Unfinished,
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
    /// Asks before quitting a game.
    Leaving,
    /// A maze or a link could not be opened.
    Problem,
    /// Typing a room's code. It and the rest are a room's, where a player's own run is `Playing`.
    Joining,
    Lobby,
    Rounds,
    Guests,
    Spectating,
    Guiding,
    Standings,
    Podium,
    /// The menu inside a room.
    Aside,
    /// Why the player is not in it.
    Parted,
}

impl Screen {
    /// Those that a history can come back to, as they need nothing but their name and the game.
    pub const PLACES: &[Self] = &[
        Self::Title,
        Self::Modes,
        Self::More,
        Self::Rivals,
        Self::Together,
        Self::Puzzles,
        Self::Editor,
        Self::Gardens,
        Self::Garden,
        Self::GardenMap,
        Self::Adventure,
        Self::Journey,
        Self::Daily,
        Self::Calendar,
        Self::Unfinished,
        Self::Custom,
        Self::Watch,
        Self::Keys,
        Self::Settings,
        Self::About,
        Self::Playing,
        Self::Review,
    ];
}

//! What a creature is doing.

/// There are few enough that a front end can keep a picture of each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pose {
    pub mood: Mood,
    /// Across and down, each from -1 to 1.
    pub gaze: [i8; 2],
    /// Which foot is lifted: -1 or 1, or 0 for neither.
    pub step: i8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mood {
    #[default]
    Calm,
    Blinking,
    Cheering,
    Asleep,
    Afraid,
    /// On the hunt. The Minotaur snorts.
    Fierce,
    Sulking,
    /// Just after a bump.
    Dazed,
}

impl Mood {
    pub const ALL: [Self; 8] = [
        Self::Calm,
        Self::Blinking,
        Self::Cheering,
        Self::Asleep,
        Self::Afraid,
        Self::Fierce,
        Self::Sulking,
        Self::Dazed,
    ];
}

impl From<Mood> for Pose {
    fn from(mood: Mood) -> Self {
        Self { mood, ..Self::default() }
    }
}

//! The editor's tools.

use hedgerow_maze::puzzle::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tool {
    Hedge,
    Start,
    Exit,
    Key,
    Lever,
    Gate,
    Ice,
    Berry,
    Minotaur,
}

impl Tool {
    pub(crate) const ALL: [Self; 9] = [
        Self::Hedge,
        Self::Start,
        Self::Exit,
        Self::Key,
        Self::Lever,
        Self::Gate,
        Self::Ice,
        Self::Berry,
        Self::Minotaur,
    ];

    /// The one that puts this kind of thing down.
    pub(crate) fn of(kind: Kind) -> Self {
        match kind {
            Kind::Key { .. } => Self::Key,
            Kind::Lever { .. } => Self::Lever,
            Kind::Gate { .. } => Self::Gate,
            Kind::Ice => Self::Ice,
            Kind::Berry => Self::Berry,
            Kind::Minotaur => Self::Minotaur,
        }
    }

    pub(crate) fn label(self) -> &'static str {
        ["hedge", "start", "exit", "key", "lever", "gate", "ice", "berry", "minotaur"]
            [self as usize]
    }
}

//! The editor's tools.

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

    pub(crate) fn label(self) -> &'static str {
        ["hedge", "start", "exit", "key", "lever", "gate", "ice", "berry", "minotaur"]
            [self as usize]
    }
}

//! What the words speak of, for a front end that can draw it.

use crate::games::Gear;
use crate::party::names::Animal;
use crate::rules::terms::Rival;

/// A garden is known by its place in the adventure, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illustration {
    /// The game's name, the hero, and the lamp in the Oldest Yew.
    Title {
        is_lit: bool,
    },
    /// Leaving a garden.
    Farewell(usize),
    /// What the lamp's light finds in a garden.
    Sight(usize),
    Morning,
    Resting,
    Outcome {
        is_won: bool,
        opponent: Option<Opponent>,
    },
    Camp,
    Gear(Gear),
    Flasks(usize),
    Animal(Animal),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Rival(Rival),
    Foxes,
    Minotaur,
    Door,
    SecondPlayer,
}

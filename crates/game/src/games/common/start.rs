//! All that a game begins from.

use crate::content::challenge::Challenge;
use crate::rules::body::Gait;
use crate::rules::occasion::Rules;
use crate::rules::standing::Standing;

#[derive(Clone, Debug)]
pub(crate) struct Start {
    pub challenge: Challenge,
    pub rules: Rules,
    pub standing: Standing,
}

impl Start {
    pub fn new(challenge: Challenge, rules: impl Into<Rules>) -> Self {
        Self { challenge, rules: rules.into(), standing: Standing::default() }
    }
}

/// How the player moves and sees, which a par depends on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Approach {
    pub gait: Gait,
    pub is_inside: bool,
}

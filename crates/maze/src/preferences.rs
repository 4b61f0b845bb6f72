//! What a person has fixed of a maze.

use crate::error::Requirement;
use crate::{Algorithm, Ends, Error, Outline, Policy, Recipe, Shape, Wish};

/// A size as a person gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    /// Both sides, or the longer side of an outline.
    Side(u32),
    /// Both sides, or the height of an outline.
    Height(u32),
    /// The width and the height.
    Both(u32, u32),
}

/// The choices that were made for a maze. The rest are left to what is usual, or to a search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "they are those of a recipe")]
pub struct Preferences {
    pub size: Option<Size>,
    pub algorithm: Option<Algorithm>,
    pub loops: Option<u8>,
    pub bridges: Option<u8>,
    pub straightness: Option<(u32, u32)>,
    pub policy: Option<Policy>,
    pub ends: Option<Ends>,
}

impl Size {
    /// The width and the height of a maze of this shape, in this outline if it has one.
    pub fn on(self, shape: Shape, outline: Option<&Outline>) -> Result<(u32, u32), Error> {
        let (width, height) = outline.map_or((1, 1), |it| it.natural_size(shape));
        let (side, measured) = match self {
            Self::Side(side) => (side, width.max(height)),
            Self::Height(side) => (side, height),
            Self::Both(width, height) if shape.has_one_measure() && width != height => {
                let is_cube = shape == Shape::Cube;
                let broken = if is_cube { Requirement::CubeSize } else { Requirement::CircleSize };
                return Err(Error::BadOption { broken });
            }
            Self::Both(width, height) => return Ok((width, height)),
        };
        let scaled = |length| (f64::from(length) * f64::from(side) / f64::from(measured)).ceil();
        Ok((scaled(width) as u32, scaled(height) as u32))
    }
}

impl Preferences {
    /// A wish that keeps these choices, and is otherwise like `usual`. An outline has its natural
    /// size, unless another was chosen.
    pub fn wish(&self, usual: Recipe) -> Result<Wish, Error> {
        let (shape, outline) = (usual.shape, usual.outline.as_ref());
        let (width, height) = match self.size {
            Some(size) => size.on(shape, outline)?,
            None => outline.map_or((usual.width, usual.height), |it| it.natural_size(shape)),
        };
        let recipe = Recipe {
            width,
            height: if shape.has_one_measure() { width } else { height },
            algorithm: self.algorithm.unwrap_or(usual.algorithm),
            loops: self.loops.unwrap_or(usual.loops),
            bridges: self.bridges.unwrap_or(usual.bridges),
            straightness: self.straightness.unwrap_or(usual.straightness),
            policy: self.policy.unwrap_or(usual.policy),
            ends: self.ends.unwrap_or(usual.ends),
            ..usual
        };
        recipe.check()?;
        Ok(Wish {
            keep_size: self.size.is_some(),
            keep_algorithm: self.algorithm.is_some(),
            keep_loops: self.loops.is_some(),
            ..Wish::new(recipe, 1.0)
        })
    }
}

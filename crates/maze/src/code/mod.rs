//! Codes: short text that names a maze for good. docs/compatibility.md gives the layout.

mod outline;
mod stream;

use crate::{Algorithm, CodeError, Ends, Error, Grid, Maze, Policy, Recipe, Shape};
use stream::{MOST_BITS, Reader, Writer};

const VERSION: u32 = 1;

/// What every code starts with, after its version.
struct Header {
    is_literal: bool,
    shape: Shape,
    width: u32,
    height: u32,
}

impl Header {
    fn write(&self) -> Writer {
        let mut code = Writer::default();
        code.number(VERSION - 1, 0);
        code.flag(self.is_literal);
        code.fixed(self.shape as u64, 3);
        code.number(self.width, 6);
        if self.shape != Shape::Circle {
            code.number(self.height, 6);
        }
        code
    }

    fn read(code: &mut Reader) -> Result<Self, CodeError> {
        if code.number(0)? != VERSION - 1 {
            return Err(CodeError::Newer);
        }
        let is_literal = code.flag()?;
        let shape = tagged(Shape::ALL, code.fixed(3)?, |shape| shape as u64)?;
        let width = code.number(6)?;
        let height = if shape == Shape::Circle { width } else { code.number(6)? };
        Ok(Self { is_literal, shape, width, height })
    }
}

/// A tag that passes the checksum but is unknown here was added by a later release.
fn tagged<T: Copy>(all: &[T], tag: u64, tag_of: fn(T) -> u64) -> Result<T, CodeError> {
    all.iter().copied().find(|&item| tag_of(item) == tag).ok_or(CodeError::Newer)
}

impl Recipe {
    /// The code for this recipe: 24 characters or fewer for an ordinary maze, safe in a URL, and
    /// the same in either letter case.
    pub fn code(&self) -> Result<String, Error> {
        self.check()?;
        let Self { shape, width, height, .. } = *self;
        let mut code = Header { is_literal: false, shape, width, height }.write();
        code.fixed(self.algorithm as u64, 4);
        match (self.algorithm, self.policy) {
            (Algorithm::Backtracker, _) => {
                code.number(self.straightness.0 - 1, 0);
                code.number(self.straightness.1 - self.straightness.0, 0);
            }
            (Algorithm::GrowingTree, Policy::Newest) => code.number(0, 0),
            (Algorithm::GrowingTree, Policy::Random) => code.number(1, 0),
            (Algorithm::GrowingTree, Policy::Oldest) => code.number(2, 0),
            (Algorithm::GrowingTree, Policy::Mix(percent)) => {
                code.number(3, 0);
                code.fixed(percent.into(), 7);
            }
            _ => {}
        }
        code.number(self.loops.into(), 4);
        code.number(self.ends as u32, 0);
        outline::write(&mut code, self.outline.as_ref());
        code.rest(&[self.seed], 64 - self.seed.leading_zeros() as usize);
        Ok(code.finish()?)
    }

    /// The recipe in a code, so that its size can be seen before the maze is made.
    ///
    /// The code of an imported maze holds walls and no recipe, and gives `None`.
    pub fn from_code(code: &str) -> Result<Option<Self>, Error> {
        let mut code = Reader::new(code)?;
        let header = Header::read(&mut code)?;
        (!header.is_literal).then(|| read_recipe(&header, code)).transpose()
    }
}

fn read_recipe(header: &Header, mut code: Reader) -> Result<Recipe, Error> {
    let mut recipe = Recipe::new(header.shape, header.width, header.height);
    recipe.algorithm = tagged(Algorithm::ALL, code.fixed(4)?, |algorithm| algorithm as u64)?;
    match recipe.algorithm {
        Algorithm::Backtracker => {
            let fewest = code.number(0)?.saturating_add(1);
            recipe.straightness = (fewest, code.number(0)?.saturating_add(fewest));
        }
        Algorithm::GrowingTree => {
            recipe.policy = match code.number(0)? {
                0 => Policy::Newest,
                1 => Policy::Random,
                2 => Policy::Oldest,
                3 => Policy::Mix(code.fixed(7)? as u8),
                _ => return Err(CodeError::Newer.into()),
            }
        }
        _ => {}
    }
    recipe.loops = code.number(4)?.try_into().map_err(|_| CodeError::Malformed)?;
    recipe.ends = tagged(Ends::ALL, code.number(0)?.into(), |ends| ends as u64)?;
    recipe.outline = outline::read(&mut code)?;
    recipe.seed = match code.rest()[..] {
        [] => 0,
        [seed] | [seed, 0] => seed,
        _ => return Err(CodeError::Malformed.into()),
    };
    recipe.check()?;
    Ok(recipe)
}

impl Maze {
    /// The code that names this maze: its recipe's if it has one, and otherwise a longer one that
    /// holds the walls themselves. That fails past 64 KiB, at about 400 x 400 squares.
    pub fn code(&self) -> Result<String, Error> {
        if let Some(recipe) = self.recipe() {
            return recipe.code();
        }
        let grid = self.grid();
        if grid.slots() > MOST_BITS {
            return Err(CodeError::TooLong.into());
        }
        let (shape, width, height) = (grid.shape(), grid.width(), grid.height());
        let mut code = Header { is_literal: true, shape, width, height }.write();
        code.flag(grid.is_outlined());
        code.number(self.start(), 8);
        code.number(self.goals().len() as u32 - 1, 0);
        self.goals().iter().for_each(|&goal| code.number(goal, 8));
        code.rest(&grid.to_bits(), grid.bit_count());
        Ok(code.finish()?)
    }

    /// The maze that a code names.
    ///
    /// A short code can name a maze of a billion cells. If it comes from a stranger, look at its
    /// size with [`Recipe::from_code`] first.
    pub fn from_code(code: &str) -> Result<Self, Error> {
        let mut code = Reader::new(code)?;
        let header = Header::read(&mut code)?;
        if !header.is_literal {
            return read_recipe(&header, code)?.build();
        }
        let (outlined, start) = (code.flag()?, code.number(8)?);
        let goals = (0..=code.number(0)?).map(|_| code.number(8)).collect::<Result<Vec<_>, _>>()?;
        let grid =
            Grid::from_bits(header.shape, header.width, header.height, outlined, code.rest())?;
        Self::new(grid, start, goals)
    }
}

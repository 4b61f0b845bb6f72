//! Codes: short text that names a maze for good. docs/compatibility.md gives the layout.

mod bridges;
mod outline;
mod sections;
mod stream;
mod things;

use crate::puzzle::Board;
use crate::{Algorithm, CodeError, Ends, Error, Grid, Maze, Policy, Recipe, Shape};
use sections::Sections;
use stream::{Longest, Reader, Writer};

/// A code, read as far as it takes to know what it holds.
enum Content {
    Recipe(Recipe),
    Walls(Reader),
    Sections(Sections<Reader>),
}

impl Content {
    fn of(code: &str, longest: Longest) -> Result<Self, Error> {
        let mut code = Reader::new(code, longest)?;
        Ok(match code.number(0)?.saturating_add(1) {
            1 if code.flag()? => Self::Walls(code),
            1 => Self::Recipe(read_recipe(code)?),
            2 => Self::Sections(Sections::read(code)?),
            _ => return Err(CodeError::Newer.into()),
        })
    }
}

fn begin(version: u32) -> Writer {
    let mut code = Writer::default();
    code.number(version - 1, 0);
    code
}

fn begin_version_1(is_literal: bool) -> Writer {
    let mut code = begin(1);
    code.flag(is_literal);
    code
}

/// What both a recipe and walls start with.
struct Size {
    shape: Shape,
    width: u32,
    height: u32,
    has_bridges: bool,
}

impl Size {
    /// In place of the shape's tag. Squares that are tagged so have their bridges next.
    const BRIDGED: u64 = 6;

    fn write(&self, code: &mut Writer) {
        code.fixed(if self.has_bridges { Self::BRIDGED } else { self.shape as u64 }, 3);
        code.number(self.width, 6);
        if !self.shape.has_one_measure() {
            code.number(self.height, 6);
        }
    }

    fn read(code: &mut Reader) -> Result<Self, CodeError> {
        let (shape, has_bridges) = match code.fixed(3)? {
            Self::BRIDGED => (Shape::Square, true),
            tag => (tagged(Shape::ALL, tag, |shape| shape as u64)?, false),
        };
        let width = code.number(6)?;
        let height = if shape.has_one_measure() { width } else { code.number(6)? };
        Ok(Self { shape, width, height, has_bridges })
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
        let mut code = begin_version_1(false);
        Size { shape, width, height, has_bridges: self.bridges > 0 }.write(&mut code);
        if self.bridges > 0 {
            code.fixed(self.bridges.into(), 7);
        }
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
        Ok(code.finish(Longest::CODE)?)
    }

    /// The recipe in a code, so that its size can be seen before the maze is made.
    ///
    /// The code of an imported maze, or of one with things, holds walls and no recipe, and gives
    /// `None`.
    pub fn from_code(code: &str) -> Result<Option<Self>, Error> {
        Ok(match Content::of(code, Longest::CODE)? {
            Content::Recipe(recipe) => Some(recipe),
            Content::Walls(mut code) | Content::Sections(Sections { walls: mut code, .. }) => {
                Size::read(&mut code)?;
                None
            }
        })
    }
}

fn read_recipe(mut code: Reader) -> Result<Recipe, Error> {
    let Size { shape, width, height, has_bridges } = Size::read(&mut code)?;
    let mut recipe = Recipe::new(shape, width, height);
    if has_bridges {
        recipe.bridges = code.fixed(7)? as u8;
    }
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
        self.text(Longest::CODE)
    }

    fn text(&self, longest: Longest) -> Result<String, Error> {
        if let Some(recipe) = self.recipe() {
            return recipe.code();
        }
        Ok(write_walls(begin_version_1(true), self, longest)?.finish(longest)?)
    }

    /// The maze that a code names. One with things is refused with [`CodeError::HasThings`], and
    /// [`Board::from_code`] opens it.
    ///
    /// A short code can name a maze of a billion cells. If it comes from a stranger, look at its
    /// size with [`Recipe::from_code`] first.
    pub fn from_code(code: &str) -> Result<Self, Error> {
        let board = Board::from_code(code)?;
        if board.things().is_empty() {
            Ok(board.into_maze())
        } else {
            Err(CodeError::HasThings.into())
        }
    }
}

impl Board {
    /// The code that names this board. Without things it is the [maze's](Maze::code). With them it
    /// holds every wall and thing, and fails past 64 KiB.
    pub fn code(&self) -> Result<String, Error> {
        self.text(Longest::CODE)
    }

    /// A code that may run to 8 MiB, for handing a board from one part of a program to another.
    pub fn parcel(&self) -> Result<String, Error> {
        self.text(Longest::PARCEL)
    }

    fn text(&self, longest: Longest) -> Result<String, Error> {
        if self.things().is_empty() {
            return self.maze().text(longest);
        }
        let walls = write_walls(Writer::default(), self.maze(), longest)?;
        let mut code = begin(2);
        Sections { walls, things: things::write(self.things()) }.write(&mut code);
        Ok(code.finish(longest)?)
    }

    /// The board that any code names, with or without things. [`Maze::from_code`] has a warning
    /// about size.
    pub fn from_code(code: &str) -> Result<Self, Error> {
        Self::from_text(code, Longest::CODE)
    }

    /// The board in a [parcel](Self::parcel).
    pub fn from_parcel(parcel: &str) -> Result<Self, Error> {
        Self::from_text(parcel, Longest::PARCEL)
    }

    fn from_text(text: &str, longest: Longest) -> Result<Self, Error> {
        match Content::of(text, longest)? {
            Content::Recipe(recipe) => recipe.build().map(Self::from),
            Content::Walls(walls) => read_walls(walls).map(Self::from),
            Content::Sections(sections) => {
                let maze = read_walls(sections.walls)?;
                let things = things::read(sections.things, maze.grid().slots())?;
                Self::new(maze, things)
            }
        }
    }
}

fn write_walls(mut code: Writer, maze: &Maze, longest: Longest) -> Result<Writer, CodeError> {
    let grid = maze.grid();
    if grid.slots() > longest.bits() {
        return Err(CodeError::TooLong);
    }
    let has_bridges = grid.has_bridges();
    Size { shape: grid.shape(), width: grid.width(), height: grid.height(), has_bridges }
        .write(&mut code);
    if has_bridges {
        bridges::write(&mut code, grid);
    }
    code.flag(grid.is_outlined());
    code.number(maze.start(), 8);
    code.number(maze.goals().len() as u32 - 1, 0);
    maze.goals().iter().for_each(|&goal| code.number(goal, 8));
    code.rest(&grid.to_bits(), grid.bit_count());
    Ok(code)
}

fn read_walls(mut code: Reader) -> Result<Maze, Error> {
    let Size { shape, width, height, has_bridges } = Size::read(&mut code)?;
    let decks = if has_bridges { bridges::read(&mut code)? } else { Vec::new() };
    let (outlined, start) = (code.flag()?, code.number(8)?);
    let goals = (0..=code.number(0)?).map(|_| code.number(8)).collect::<Result<Vec<_>, _>>()?;
    let flat = Grid::from_bits(shape, width, height, outlined, code.rest())?;
    Maze::new(flat.with_bridges(decks)?, start, goals)
}

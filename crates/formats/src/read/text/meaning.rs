//! Accounts for each symbol that stands on a typed maze's floor: it is an end, a thing or part of a
//! drawn way, or else the reading does not explain it.

use std::collections::{BTreeMap, BTreeSet};

use hedgerow_maze::puzzle::{Kind, Letter, Thing};
use hedgerow_maze::{Cell, Shape};

use super::cause::TextCause;
use super::marks;
use super::sheet::Glyph;
use crate::legend::SPARE_GOAL;
use crate::read::aside::Clues;
use crate::read::bitmap::Spot;
use crate::read::draft::Draft;
use crate::read::end_cause::EndCause;
use crate::read::ends::Mark;
use crate::read::ends::Origin;
use crate::read::legend::Meaning;
use crate::read::symbol;
use crate::read::verdict::Proposal;
use crate::{Advice, ReadError, Reading};

pub(super) const DOTS: &str = ".·•∙";
pub(super) const ARROWS: &str = "<>^vV←↑→↓⇒⇨➡▶►⇐⇦⬅◀◄⇓⇩⬇▼⇑⇧⬆▲";
/// What people draw a way with, besides dots and arrows.
const TRAILS: &str = "*+oOx-_░□⬜";
/// Our own signs for ice and the Minotaur, which are not floor merely by being no wall.
const SIGNS: &str = "~M";
const CROSSINGS: &str = "=|+-H≡═║╫╪╬┼─│";

pub(super) fn could_draw_a_way(symbol: char) -> bool {
    [DOTS, ARROWS, TRAILS].iter().any(|set| set.contains(symbol))
}

/// The symbols that are not yet accounted for, and the maze as far as the others have made it.
struct Account<'a> {
    draft: Draft,
    left: BTreeMap<char, Vec<Glyph>>,
    things: Vec<(Spot, Kind)>,
    clues: Clues<'a>,
}

/// `glyphs` are all but the walls and the plain floor. With `is_pacman`, they follow his customs.
pub(super) fn read(
    mut draft: Draft,
    glyphs: impl Iterator<Item = Glyph>,
    is_pacman: bool,
    clues: Clues,
) -> Proposal {
    draft.drop_false_openings();
    let mut left: BTreeMap<char, Vec<Glyph>> = BTreeMap::new();
    glyphs.for_each(|glyph| left.entry(glyph.symbol).or_default().push(glyph));
    let mut account = Account { draft, left, things: Vec::new(), clues };
    account.by_legend();
    account.by_keys();
    if is_pacman {
        account.by_pacman();
    }
    account.by_marks();
    account.by_places();
    account.by_lone_symbols();
    account.close()
}

fn is_unmarked(mark: &Mark) -> bool {
    matches!(mark, Ok(None))
}

impl Account<'_> {
    fn count(&self, symbol: char) -> usize {
        self.left.get(&symbol).map_or(0, Vec::len)
    }

    fn take(&mut self, symbols: impl IntoIterator<Item = char>) -> Vec<Glyph> {
        let mut taken: Vec<Glyph> =
            symbols.into_iter().filter_map(|it| self.left.remove(&it)).flatten().collect();
        taken.sort_by_key(|it| (it.spot.1, it.spot.0));
        taken
    }

    fn by_legend(&mut self) {
        let legend = &self.clues.options.legend;
        let named: Vec<char> = self.left.keys().copied().filter(|&it| legend.names(it)).collect();
        let (mut starts, mut goals) = (Vec::new(), Vec::new());
        for glyph in self.take(named) {
            for meaning in legend.meanings(glyph.symbol) {
                match meaning {
                    Meaning::Start => starts.push(glyph),
                    Meaning::Goal => goals.push(glyph),
                    Meaning::Thing(kind) => self.things.push((glyph.spot, kind)),
                    Meaning::Floor => {}
                    // Between lines, there is no tile for it to fill.
                    Meaning::Wall => self.left.entry(glyph.symbol).or_default().push(glyph),
                }
            }
        }
        (self.draft.start, self.draft.goal) = (marks::start(&starts), marks::nearest(&goals));
    }

    /// A small letter is the key to its capital. E, F and G are goals, unless another mark is.
    fn by_keys(&mut self) {
        let letters = match (self.count(SPARE_GOAL), self.count('E')) {
            _ if !is_unmarked(&self.draft.goal) => "abcdefgh",
            (1, _) => "abcdefgh",
            (_, 1..) => "abcdfgh",
            _ => "abcdh",
        };
        for key in letters.chars() {
            let gate = key.to_ascii_uppercase();
            if let (Ok(letter), 1..=2, 1..) =
                (Letter::try_from(key), self.count(key), self.count(gate))
            {
                for Glyph { symbol, spot, .. } in self.take([key, gate]) {
                    let shut = Kind::Gate { letter, open: false };
                    self.things
                        .push((spot, if symbol == key { Kind::Key { letter } } else { shut }));
                }
            }
        }
    }

    /// His goal is the dot, and a G is a ghost, which a search for the way leaves out.
    fn by_pacman(&mut self) {
        self.take(['G']);
        self.draft.goal = match &self.take(['.'])[..] {
            dot @ [_] => marks::nearest(dot),
            dots => Err(ReadError::unclear(EndCause::Dots(dots.len())).advising(Advice::Goal)),
        };
    }

    fn by_marks(&mut self) {
        let cases =
            |letters: &'static str| letters.chars().flat_map(|it| [it, it.to_ascii_lowercase()]);
        let has = |letters| cases(letters).any(|it| self.count(it) > 0);
        let (starts, goals) = match ["S", "A", "P", "@"].into_iter().find(|it| has(it)) {
            _ if !is_unmarked(&self.draft.start) => ("", if has("EGF") { "EGF" } else { "B" }),
            Some("A") => ("A", "BEGF"),
            first if !has("EGF") => (first.unwrap_or(""), "B"),
            // With no other start, a B stands for "begin".
            first => (first.unwrap_or("B"), "EGF"),
        };
        // Many of any other letter are as likely to be pits, fires or bridges.
        let could_mark = |it: &char| "SEGseg".contains(*it) || self.count(*it) == 1;
        let [starts, goals]: [Vec<char>; 2] =
            [starts, goals].map(|it| cases(it).filter(could_mark).collect());
        if is_unmarked(&self.draft.start) {
            self.draft.start = marks::start(&self.take(starts));
        }
        if is_unmarked(&self.draft.goal) {
            self.draft.goal = marks::goals(&self.take(goals));
        }
    }

    /// An end may be stated or given as a place, and a lone symbol there is its mark.
    fn by_places(&mut self) {
        let marks = [&mut self.draft.start, &mut self.draft.goal];
        for (mark, place) in marks.into_iter().zip(self.clues.places()) {
            let is_there = |it: &&Vec<Glyph>| it.len() == 1 && Some(it[0].spot) == place;
            if let Some(symbol) = self.left.values().find(is_there).map(|it| it[0].symbol)
                && is_unmarked(mark)
            {
                *mark = marks::nearest(&self.left.remove(&symbol).unwrap_or_default());
            }
        }
        self.draft.heed(self.clues.stated);
    }

    /// Symbols that come once are the ends that are lacking, if there are just enough of them and
    /// they leave no opening to be an end instead.
    fn by_lone_symbols(&mut self) {
        let is_lone = |it: &&Vec<Glyph>| it.len() == 1 && !"~|= ".contains(it[0].symbol);
        let mut lone: Vec<Glyph> = self.left.values().filter(is_lone).map(|it| it[0]).collect();
        let lacks = [&self.draft.start, &self.draft.goal].map(is_unmarked);
        let is_bold = |it: &Glyph| !DOTS.contains(it.symbol) && !ARROWS.contains(it.symbol);
        let lacking = lacks.iter().filter(|&&it| it).count();
        if lone.len() != lacking || !self.draft.openings.is_empty() {
            lone.retain(is_bold);
        }
        if lone.len() > lacking {
            lone.retain(|it| !could_draw_a_way(it.symbol));
        }
        let is_treasure = |it: &Glyph| "Xx$🏁🧀".contains(it.symbol);
        lone.sort_by_key(|it| (is_treasure(it), symbol::number(it.symbol), it.spot.1, it.spot.0));
        let end = |glyph: &Glyph| Ok(Some(marks::lone(glyph)));
        let (draft, openings) = (&self.draft, &self.draft.openings);
        let is_at =
            |mark: &Mark, gap: &[Spot]| mark.iter().flatten().any(|end| draft.is_at(end, gap));
        let (start, goal) = match (&lone[..], lacks) {
            // Which is which matters once there are things.
            ([start, goal], [true, true]) if self.things.is_empty() => (end(start), end(goal)),
            ([start], [true, false]) => (end(start), draft.goal.clone()),
            ([goal], [false, true]) => (draft.start.clone(), end(goal)),
            ([only], [true, true]) if openings.len() > 1 && is_at(&end(only), &openings[0]) => {
                (end(only), Ok(None))
            }
            ([only], [true, true]) if !openings.is_empty() || is_treasure(only) => {
                (Ok(None), end(only))
            }
            _ => return,
        };
        let spare = openings.iter().filter(|gap| !is_at(&start, gap) && !is_at(&goal, gap));
        if spare.count() <= lacking - lone.len() {
            (self.draft.start, self.draft.goal) = (start, goal);
            self.take(lone.iter().map(|it| it.symbol));
        }
    }

    fn close(mut self) -> Proposal {
        let options = self.clues.options;
        self.left.retain(|&it, _| {
            options.wall.is_none() || SIGNS.contains(it) || symbol::is_stand_in(it)
        });
        let (drawn, unknown): (Vec<Glyph>, Vec<Glyph>) =
            self.left.into_values().flatten().partition(|it| could_draw_a_way(it.symbol));
        let openings = self.draft.openings.clone();
        let outcome = self.draft.settle(options).map(|it| by_best_tile(it, &openings));
        let outcome = outcome.and_then(|it| with_things(it, &self.things));
        let unexplained = match &outcome {
            _ if !unknown.is_empty() => Some(ask_about(&unknown)),
            Ok(reading) if !is_a_way(reading, &drawn) => Some(ask_about(&drawn)),
            _ => None,
        };
        Proposal::from(outcome).leaving(unexplained)
    }
}

/// An entrance of a few tiles is entered by whichever gives the fewest moves.
fn by_best_tile(mut reading: Reading, openings: &[Vec<Spot>]) -> Reading {
    let maze = &reading.maze;
    let start = maze.grid().position(maze.start());
    let is_entrance = |gap: &&Vec<Spot>| gap[0] == start && (2..=8).contains(&gap.len());
    if let Some(gap) =
        openings.iter().find(is_entrance).filter(|_| reading.origin == Origin::Opening)
    {
        let tiles = gap.iter().filter_map(|&(x, y)| maze.grid().cell_at(x, y));
        let mazes = tiles.filter_map(|it| maze.clone().with_ends(it, maze.goals().to_vec()).ok());
        let best = mazes.min_by_key(|it| it.shortest_moves().unwrap_or(usize::MAX));
        reading.maze = best.unwrap_or(reading.maze);
    }
    reading
}

fn with_things(mut reading: Reading, things: &[(Spot, Kind)]) -> Result<Reading, ReadError> {
    let maze = &reading.maze;
    let placed = things.iter().filter_map(|&((x, y), kind)| {
        // Any slide ends on the goal.
        let cell =
            maze.grid().cell_at(x, y).filter(|&it| kind != Kind::Ice || !maze.is_goal(it))?;
        Some(Thing::new(cell, kind))
    });
    reading.things = placed.collect();
    if reading.things.is_empty() {
        return Ok(reading);
    }
    reading.things = reading.clone().into_board()?.things().to_vec();
    let kinds = BTreeSet::from_iter(things.iter().map(|(_, kind)| kind.name()));
    Ok(reading.remarking(&format!("its things are {}", Vec::from_iter(kinds).join(", "))))
}

/// Whether these are a drawn way or arrows at its ends, and so neither obstacles nor things.
fn is_a_way(reading: &Reading, drawn: &[Glyph]) -> bool {
    let (maze, grid) = (&reading.maze, reading.maze.grid());
    let cells = |set: &dyn Fn(char) -> bool| -> BTreeSet<Cell> {
        let wanted = drawn.iter().filter(|it| set(it.symbol));
        wanted.filter_map(|it| grid.cell_at(it.spot.0, it.spot.1)).collect()
    };
    let is_end = |cell: Cell| cell == maze.start() || maze.is_goal(cell);
    let is_by_an_end = |cell: &Cell| {
        is_end(*cell) || grid.shape() == Shape::Tiles && grid.passages(*cell).any(is_end)
    };
    let arrows = cells(&|it| ARROWS.contains(it));
    let all = cells(&|_| true);
    let mut bold = all.clone();
    bold.retain(|cell| !(is_end(*cell) || arrows.contains(cell) && is_by_an_end(cell)));
    if bold.is_empty() {
        return true;
    }
    // A way is one tile wide, and a sheet of ice is not.
    let is_broad = |&cell: &Cell| {
        let (x, y) = grid.position(cell);
        [(x + 1, y), (x, y + 1), (x + 1, y + 1)]
            .iter()
            .all(|&(x, y)| grid.cell_at(x, y).is_some_and(|it| all.contains(&it)))
    };
    if grid.shape() == Shape::Tiles && all.iter().any(is_broad) {
        return false;
    }
    let (mut joined, mut waiting) = (BTreeSet::from([maze.start()]), vec![maze.start()]);
    while let Some(cell) = waiting.pop() {
        let onward = grid.passages(cell).filter(|it| all.contains(it) || maze.is_goal(*it));
        waiting.extend(onward.filter(|&it| joined.insert(it)));
    }
    let is_unbroken = bold.is_subset(&joined) && joined.iter().any(|&it| maze.is_goal(it));
    // Some draw only on every other tile.
    is_unbroken
        || maze.solve().is_some_and(|way| {
            let on_way = way.cells().iter().filter(|it| bold.contains(it)).count();
            on_way == bold.len() && on_way >= 2 && on_way * 3 >= way.moves()
        })
}

/// Asks what these symbols are. It never suggests calling them wall or floor, as a thing is neither.
pub(super) fn ask_about(glyphs: &[Glyph]) -> ReadError {
    let symbols = BTreeSet::from_iter(glyphs.iter().map(|it| it.symbol));
    let names: Vec<String> = symbols.iter().take(6).map(|&it| symbol::name(it)).collect();
    let line = glyphs.iter().map(|it| it.line).min().unwrap_or(0);
    let cause = match symbols.iter().find(|&&it| CROSSINGS.contains(it)) {
        Some(crossing) => TextCause::Bridge(crossing.to_string()),
        None => TextCause::Unknown(names.clone()),
    };
    ReadError::unclear(cause).advising(Advice::Legend(names)).at_line(line)
}

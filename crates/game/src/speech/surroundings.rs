//! What is round the player, as far as a sighted player in their place would know it.

use std::collections::BTreeSet;

use hedgerow_maze::Cell;
use hedgerow_maze::puzzle::{Kind, Move};
use hedgerow_music::Effect;

use super::compass::{Way, bearing, has_rows, offset, ways};
use crate::games::play::Game;
use crate::rules::course::only_way_on;
use crate::rules::gear::Gear;
use crate::view::{FindKind, Role, Scene};
use crate::words::{capitalised, counted, sentence};

/// A look follows a corridor for this many cells.
const LONGEST_LOOK: usize = 200;
/// Of more things than this, only the nearest are listed.
const MOST_THINGS: usize = 24;

#[derive(Clone, Copy)]
pub(crate) struct Surroundings<'a> {
    pub game: &'a Game,
    pub scene: &'a Scene<'a>,
}

/// Such as `key A` or `gate B shut`.
pub(super) fn name_of(kind: Kind) -> String {
    let letter = kind.letter().map(|letter| format!(" {}", capitalised(&letter.to_string())));
    let state = match kind {
        Kind::Gate { open: true, .. } => " open",
        Kind::Gate { open: false, .. } => " shut",
        _ => "",
    };
    format!("{}{}{state}", kind.name(), letter.unwrap_or_default())
}

impl Surroundings<'_> {
    /// The ways on, the exit and any danger: `Fork: north, walked; east. Exit south-east, 9.`
    pub fn place(self) -> String {
        let ways: Vec<String> = self.ways().into_iter().map(|way| self.signpost(way)).collect();
        let kind = ["Shut in", "Dead end", "Path", "Fork"][ways.len().min(3)];
        let mut parts = vec![format!("{kind}: {}.", ways.join("; "))];
        parts.extend(self.dangers());
        let here = self.scene.grid.centre(self.here());
        parts.extend(self.scene.bearing.map(|exit| format!("Exit {}.", bearing(here, exit.goal))));
        parts.join(" ")
    }

    /// Where the player is, and what each way comes to.
    pub fn look(self) -> String {
        let grid = self.scene.grid;
        let (x, y) = grid.position(self.here());
        let position = has_rows(grid.shape()).then(|| format!("Column {}, row {}.", x + 1, y + 1));
        let way = |way: Way| sentence(&format!("{}: {}", way.point, self.prospect(way.leads_to)));
        position.into_iter().chain(self.ways().into_iter().map(way)).collect::<Vec<_>>().join(" ")
    }

    /// Everything that is known to be in the maze, the nearest first. Ice is for the chart to give.
    pub fn things(self) -> String {
        let (grid, here) = (self.scene.grid, self.here());
        let mut things: Vec<_> =
            self.known_things().filter(|(_, name)| name != Kind::Ice.name()).collect();
        let distance = |cell| grid.centre(here).distance(grid.centre(cell));
        things.sort_by_cached_key(|&(cell, _)| distance(cell).to_bits());
        let listed = |(cell, name): &(Cell, String)| {
            sentence(&format!("{name}, {}", offset(grid, here, *cell)))
        };
        let mut parts: Vec<String> = things.iter().take(MOST_THINGS).map(listed).collect();
        if things.len() > MOST_THINGS {
            parts.push(format!("{} farther off.", things.len() - MOST_THINGS));
        }
        parts.extend(self.dangers());
        let exit = self.scene.bearing.and_then(|exit| grid.locate(exit.goal));
        parts.extend(exit.map(|exit| format!("Exit {}.", offset(grid, here, exit))));
        let kit = self.game.contest().lantern().map(|lantern| lantern.kit).unwrap_or_default();
        let held = Gear::ALL.into_iter().zip(kit).filter(|&(_, uses)| uses > 0);
        parts.extend(held.map(|(gear, uses)| format!("{} in hand, {uses}.", gear.name())));
        parts.join(" ")
    }

    /// A note for each way that is open, in the order that they are spoken.
    pub fn openings(self) -> Vec<Effect> {
        let open = self.ways().into_iter().filter(|way| !self.is_shut(way.leads_to));
        let note = |(order, way): (u8, Way)| Effect::Opening { point: way.point.number(), order };
        (0..).zip(open).map(note).collect()
    }

    /// What stands on a cell, if that is known.
    pub fn thing_on(self, cell: Cell) -> Option<String> {
        self.known_things().filter(|&(at, _)| at == cell).map(|(_, name)| name).last()
    }

    pub fn is_shut(self, cell: Cell) -> bool {
        self.game.course().board().is_shut(self.game.contest().state(), cell)
    }

    fn here(self) -> Cell {
        self.game.contest().cell()
    }

    fn ways(self) -> Vec<Way> {
        ways(self.scene.grid, self.here())
    }

    fn is_known(self, cell: Cell) -> bool {
        self.scene.torch.is_none_or(|torch| torch.light(cell) > 0.0 || torch.remembers(cell))
    }

    /// Finds glow through the hedges, so the dark does not hide them.
    fn known_things(self) -> impl Iterator<Item = (Cell, String)> {
        let props = self.scene.things.into_iter().flat_map(|things| things.props());
        let props = props.filter(move |prop| self.is_known(prop.cell));
        let finds = self.scene.finds.iter().map(|find| match find.kind {
            FindKind::Bramble => (find.cell, "bramble".to_owned()),
            FindKind::Flask => (find.cell, "flask".to_owned()),
        });
        props.map(|prop| (prop.cell, name_of(prop.kind))).chain(finds)
    }

    /// Whoever else is in sight, but for ghosts, which cannot matter.
    fn dangers(self) -> impl Iterator<Item = String> {
        let is_lit = move |cell| self.scene.torch.is_none_or(|torch| torch.light(cell) > 0.0);
        self.scene.actors.iter().filter(move |actor| is_lit(actor.cell)).filter_map(move |actor| {
            let name = match actor.role {
                Role::Player | Role::Friend | Role::Ghost => return None,
                Role::Fox(breed, _) => breed.name(),
                Role::Rival => self.game.rules.terms.rival?.name(),
                Role::Minotaur => "Minotaur",
            };
            Some(format!("{name} {}.", offset(self.scene.grid, self.here(), actor.cell)))
        })
    }

    /// Counting the walks lets a player do without a map, as Trémaux's chalk marks do.
    fn signpost(self, Way { point, leads_to }: Way) -> String {
        let (here, run) = (self.here(), self.game.contest().player().run());
        let steps = run.cells().zip(run.cells().skip(1));
        let walks = steps.filter(|&step| step == (here, leads_to) || step == (leads_to, here));
        let is_walked = self.scene.trail.neighbours(self.scene.grid, here).any(|it| it == leads_to);
        let walked = is_walked.then(|| match walks.count() {
            0 | 1 => "walked".to_owned(),
            2 => "walked twice".to_owned(),
            times => format!("walked {times} times"),
        });
        let is_marked =
            self.scene.way.cells().array_windows().any(|&step| step == [here, leads_to]);
        let marked = is_marked.then(|| "marked".to_owned());
        let notes = [Some(point.to_string()), walked, marked, self.thing_on(leads_to)];
        notes.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }

    fn prospect(self, first: Cell) -> String {
        let step = self.game.course().step(self.game.contest().state(), Move::To(first));
        let Some(step) = step else { return self.thing_on(first).unwrap_or_default() };
        let (end, slid) = (step.state.cell(), step.crossed.len());
        let way = match slid {
            1 => self.corridor(first) + self.mapped_beyond(first),
            _ if self.is_known(end) => format!("a slide of {slid}"),
            _ => "a slide into the dark".to_owned(),
        };
        let is_fatal = self.scene.omens.iter().any(|omen| omen.player == end && omen.is_fatal);
        if is_fatal { format!("{way}, but the Minotaur would catch you") } else { way }
    }

    /// On an expedition, what a glance at the map would tell of all that lies one way.
    fn mapped_beyond(self, first: Cell) -> &'static str {
        if self.game.contest().lantern().is_none() {
            return "";
        }
        let (mut met, mut waiting) = (BTreeSet::from([self.here(), first]), vec![first]);
        let mut may_be_of_use = false;
        while let Some(cell) = waiting.pop() {
            may_be_of_use |= !self.is_known(cell) || self.thing_on(cell).is_some();
            if self.is_known(cell) && !self.is_shut(cell) {
                if self.scene.maze.is_goal(cell) {
                    return ", mapped to the exit";
                }
                waiting.extend(self.scene.grid.passages(cell).filter(|&next| met.insert(next)));
            }
        }
        if may_be_of_use { "" } else { ", and nothing beyond" }
    }

    fn corridor(self, first: Cell) -> String {
        let (grid, mut behind, mut cell) = (self.scene.grid, self.here(), first);
        for length in 1..=LONGEST_LOOK {
            let end = match only_way_on(grid, behind, cell) {
                _ if !self.is_known(cell) => return format!("dark after {}", length - 1),
                _ if self.scene.maze.is_goal(cell) => "the exit".to_owned(),
                _ if let Some(thing) = self.thing_on(cell) => thing,
                _ if cell == self.here() => "here again".to_owned(),
                None if grid.passages(cell).count() == 1 => "a dead end".to_owned(),
                None => "a fork".to_owned(),
                Some(next) => {
                    behind = std::mem::replace(&mut cell, next);
                    continue;
                }
            };
            return format!("{length} to {end}");
        }
        format!("more than {}", counted(LONGEST_LOOK, "cell"))
    }
}

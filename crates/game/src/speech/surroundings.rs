//! What is round the player, as far as a sighted player in their place would know it.

use std::collections::BTreeSet;

use hedgerow_maze::Cell;
use hedgerow_maze::puzzle::{Kind, Letter, Move};
use hedgerow_music::Effect;
use hedgerow_words::Words;

use super::compass::{Way, bearing, has_rows, offset, ways};
use super::travel::crossing;
use crate::games::play::Play;
use crate::rules::course::only_way_on;
use crate::view::{Find, FindKind, Role, Scene};
use crate::words::sentence;

/// A look follows a corridor for this many cells.
const LONGEST_LOOK: usize = 200;
/// Of more things than this, only the nearest are listed.
const MOST_THINGS: usize = 24;

#[derive(Clone, Copy)]
pub(crate) struct Surroundings<'a> {
    pub game: &'a Play,
    pub scene: &'a Scene<'a>,
    pub words: Words,
}

/// Such as `key A` or `gate B shut`.
pub(super) fn name_of(kind: Kind, words: Words) -> String {
    match kind {
        Kind::Key { letter } => words.ear_key(&capital(letter)),
        Kind::Lever { letter } => words.ear_lever(&capital(letter)),
        Kind::Gate { letter, open: true } => words.ear_open_gate(&capital(letter)),
        Kind::Gate { letter, open: false } => words.ear_shut_gate(&capital(letter)),
        Kind::Ice => words.ear_ice().to_owned(),
        Kind::Berry => words.ear_berry().to_owned(),
        Kind::Seed => words.ear_seed().to_owned(),
        Kind::Shears => words.ear_shears().to_owned(),
        Kind::Shoot => words.ear_shoot().to_owned(),
        Kind::Bush => words.ear_bush().to_owned(),
        Kind::Minotaur => words.ear_minotaur().to_owned(),
    }
}

pub(super) fn capital(letter: Letter) -> String {
    letter.to_string().to_uppercase()
}

impl Surroundings<'_> {
    /// The ways on, the exit and any danger: `Fork: north, walked; east. Exit south-east, 9.`
    pub fn place(self) -> String {
        let (words, grid) = (self.words, self.scene.grid);
        let ways: Vec<String> = self.ways().into_iter().map(|way| self.signpost(way)).collect();
        let on_a_shoot =
            self.known_things(|kind| kind == Kind::Shoot).any(|it| it.0 == self.here());
        let mut parts = Vec::from_iter(on_a_shoot.then(|| words.ear_on_a_shoot().to_owned()));
        parts.extend(grid.bridge_at(self.here()).map(|bridge| {
            if bridge.deck == self.here() {
                words.ear_on_a_bridge()
            } else {
                words.ear_under_a_bridge()
            }
            .to_owned()
        }));
        parts.push(words.ear_place(ways.len(), &ways.join("; ")));
        parts.extend(self.dangers());
        parts.extend(self.scene.bearing.map(|it| words.ear_exit_at(&bearing(it, words))));
        parts.join(" ")
    }

    /// Where the player is, and what each way comes to.
    pub fn look(self) -> String {
        let (grid, words) = (self.scene.grid, self.words);
        let (x, y) = grid.position(self.here());
        let position = match grid.cube() {
            Some(_) => Some(words.ear_on_face(self.game.outlook().face as u32)),
            None => has_rows(grid.shape()).then(|| words.ear_position(x + 1, y + 1)),
        };
        let way = |way: Way| {
            sentence(&words.ear_look(way.point.name(words), &self.prospect(way.leads_to)))
        };
        position.into_iter().chain(self.ways().into_iter().map(way)).collect::<Vec<_>>().join(" ")
    }

    /// Everything that is known to be in the maze, the nearest first. Ice is for the chart to give.
    pub fn things(self) -> String {
        let (grid, here, words) = (self.scene.grid, self.here(), self.words);
        let mut things: Vec<_> = self.known_things(|kind| kind != Kind::Ice).collect();
        let distance = |cell| grid.centre(here).distance(grid.centre_from(here, cell));
        things.sort_by_cached_key(|&(cell, _)| distance(cell).to_bits());
        let listed = |(cell, name): &(Cell, String)| {
            sentence(&words.ear_thing_at(name, &self.offset(*cell)))
        };
        let mut parts: Vec<String> = things.iter().take(MOST_THINGS).map(listed).collect();
        if things.len() > MOST_THINGS {
            parts.push(words.ear_farther(things.len() - MOST_THINGS));
        }
        parts.extend(self.dangers());
        let exit = self.scene.bearing.and_then(|exit| grid.locate(exit.goal));
        parts.extend(exit.map(|exit| words.ear_exit_at(&self.offset(exit))));
        let state = self.game.contest.state();
        parts.extend((state.seeds() > 0).then(|| words.ear_seeds_held(state.seeds())));
        parts.extend((state.shears() > 0).then(|| words.ear_shears_held(state.shears())));
        parts.extend(self.game.game.belongings(self.words));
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
        self.known_things(|_| true).filter(|&(at, _)| at == cell).map(|(_, name)| name).last()
    }

    /// Whether a neighbour can be neither entered nor cut.
    pub fn is_barred(self, next: Cell) -> bool {
        self.game.course().exits(self.game.contest.state()).all(|open| open != next)
            && self.is_shut(next)
    }

    /// A clue is only a sign, and no reason to go there.
    fn has_a_thing(self, cell: Cell) -> bool {
        let is_a_clue = |it: &Find| it.cell == cell && !it.is_a_prize();
        self.thing_on(cell).is_some() && !self.scene.finds.iter().any(is_a_clue)
    }

    fn is_shut(self, cell: Cell) -> bool {
        self.game.course().board().is_shut(self.game.contest.state(), cell)
    }

    fn here(self) -> Cell {
        self.game.contest.cell()
    }

    fn ways(self) -> Vec<Way> {
        ways(self.scene.grid, self.here(), self.game.outlook())
    }

    fn offset(self, cell: Cell) -> String {
        offset(self.scene.grid, self.here(), cell, self.game.outlook(), self.words)
    }

    fn is_known(self, cell: Cell) -> bool {
        self.scene.torch.is_none_or(|torch| torch.light(cell) > 0.0 || torch.remembers(cell))
    }

    /// Finds glow through the hedges, so the dark does not hide them.
    fn known_things(self, is_wanted: fn(Kind) -> bool) -> impl Iterator<Item = (Cell, String)> {
        let props = self.scene.props();
        let props = props.filter(move |prop| self.is_known(prop.cell) && is_wanted(prop.kind));
        let finds = self.scene.finds.iter().map(move |find| match find.kind {
            FindKind::Bramble => (find.cell, self.words.ear_bramble().to_owned()),
            FindKind::Flask => (find.cell, self.words.ear_flask().to_owned()),
            FindKind::Clue(clue) => (find.cell, clue.name(self.words).to_owned()),
        });
        props.map(move |prop| (prop.cell, name_of(prop.kind, self.words))).chain(finds)
    }

    /// Whoever else is in sight, but for ghosts, which cannot matter.
    fn dangers(self) -> impl Iterator<Item = String> {
        let is_lit = move |cell| self.scene.torch.is_none_or(|torch| torch.light(cell) > 0.0);
        self.scene.actors.iter().filter(move |actor| is_lit(actor.cell)).filter_map(move |actor| {
            let name = match actor.role {
                Role::Player(_) | Role::Ghost | Role::Guest(_) => return None,
                Role::Fox(breed, _) => breed.name(self.words),
                Role::Rival(rival) => rival.name(self.words),
                Role::Minotaur => self.words.ear_minotaur(),
            };
            Some(self.words.ear_danger_at(name, &self.offset(actor.cell)))
        })
    }

    /// Counting the walks lets a player do without a map, as Trémaux's chalk marks do.
    fn signpost(self, Way { point, leads_to }: Way) -> String {
        let (here, run) = (self.here(), self.game.contest.player().track());
        let steps = run.cells().zip(run.cells().skip(1));
        let walks = steps.filter(|&step| step == (here, leads_to) || step == (leads_to, here));
        let is_walked = self.scene.trail.neighbours(self.scene.grid, here).any(|it| it == leads_to);
        let walked = is_walked.then(|| self.words.ear_walked(walks.count().max(1)));
        let is_marked =
            self.scene.way.cells().array_windows().any(|&step| step == [here, leads_to]);
        let marked = is_marked.then(|| self.words.ear_marked().to_owned());
        let bridge = crossing(self.scene.grid, leads_to, self.words).map(str::to_owned);
        let notes = [
            Some(point.name(self.words).to_owned()),
            bridge,
            walked,
            marked,
            self.thing_on(leads_to),
        ];
        notes.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }

    fn prospect(self, first: Cell) -> String {
        let step = self.game.course().step(self.game.contest.state(), Move::To(first));
        let Some(step) = step else { return self.thing_on(first).unwrap_or_default() };
        let (end, slid) = (step.crossed.last().copied().unwrap_or(first), step.crossed.len());
        let way = match slid {
            0 => self.words.ear_bush_to_cut().to_owned(),
            1 => self.with_beyond(self.corridor(first), first),
            _ if self.is_known(end) => self.words.ear_slide(slid),
            _ => self.words.ear_dark_slide().to_owned(),
        };
        let is_fatal = self.scene.omens.iter().any(|omen| omen.player == end && omen.is_fatal);
        if is_fatal { self.words.ear_fatal(&way) } else { way }
    }

    /// On an expedition, adds what a glance at it would tell of all that lies one way.
    fn with_beyond(self, way: String, first: Cell) -> String {
        if !self.game.manner.keeps_a_map {
            return way;
        }
        let (mut met, mut waiting) = (BTreeSet::new(), vec![first]);
        met.extend([self.here(), first]);
        let mut may_be_of_use = false;
        while let Some(cell) = waiting.pop() {
            may_be_of_use |= !self.is_known(cell) || self.has_a_thing(cell);
            if self.is_known(cell) && !self.is_shut(cell) {
                if self.scene.maze.is_goal(cell) {
                    return self.words.ear_mapped(&way);
                }
                waiting.extend(self.scene.grid.passages(cell).filter(|&next| met.insert(next)));
            }
        }
        if may_be_of_use { way } else { self.words.ear_nothing_beyond(&way) }
    }

    fn corridor(self, first: Cell) -> String {
        let (grid, words, mut behind, mut cell) = (self.scene.grid, self.words, self.here(), first);
        for length in 1..=LONGEST_LOOK {
            return match only_way_on(grid, behind, cell) {
                _ if !self.is_known(cell) => words.ear_to_dark(length - 1),
                _ if self.scene.maze.is_goal(cell) => words.ear_to_exit(length),
                _ if let Some(thing) = self.thing_on(cell).filter(|_| self.has_a_thing(cell)) => {
                    words.ear_to_thing(length, &thing)
                }
                _ if cell == self.here() => words.ear_to_here(length),
                None if grid.passages(cell).count() == 1 => words.ear_to_dead_end(length),
                None => words.ear_to_fork(length),
                Some(next) => {
                    behind = std::mem::replace(&mut cell, next);
                    continue;
                }
            };
        }
        words.ear_far(LONGEST_LOOK)
    }
}

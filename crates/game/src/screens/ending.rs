//! The adventure's ending: the player's own way through each set piece, and then the last words.

use hedgerow_maze::puzzle::Board;
use hedgerow_maze::{Outline, Recipe, Shape, Solver};

use super::adventure::add_stars;
use super::go::Go;
use super::hints::Hints;
use super::menu::Menu;
use super::page::{Exhibit, Page, Reply};
use crate::content::adventure::{FINALE, STAGES, Stage};
use crate::content::garden::{ADVENTURE_GARDENS, Garden, LEVELS_A_GARDEN};
use crate::content::show::{Act, Show};
use crate::games::table::Table;
use crate::input::keys::Action;
use crate::profile::Records;
use crate::rules::course::{Course, Move};
use crate::rules::run::Run;
use crate::rules::terms::Terms;
use crate::rules::ticks::TICKS_A_SECOND;
use crate::rules::track::Track;
use crate::view::motion::Replay;
use crate::view::{Framing, Hud, Illustration, Scene, Screen};
use crate::world::World;

/// A way is hurried through to fit this time, and then left to be looked at.
const WAY_TICKS: u32 = 5 * TICKS_A_SECOND;
const MEMORY_TICKS: u32 = 7 * TICKS_A_SECOND;

struct Memory {
    stage: Stage,
    board: Board,
    replay: Replay,
    /// The replay's ticks to each of the clock's.
    pace: u32,
    scene: u64,
}

pub(super) struct Epilogue {
    /// Those that are still to come, the present one last.
    memories: Vec<Memory>,
    ticks: u32,
    last_words: Show,
    is_over: bool,
}

impl Epilogue {
    /// `None` until the finale has been won.
    pub fn new(world: &mut World) -> Option<Self> {
        world.profile.records().stages.get(&FINALE)?;
        // One that has not been won would be given away.
        let is_won = |stage: &Stage| world.profile.records().reach().has_won(stage.number);
        let others = Stage::all().filter(|it| it.is_set_piece() && !it.is_finale()).filter(is_won);
        let set_pieces = Vec::from_iter(others.chain(Stage::new(FINALE)));
        let memories =
            set_pieces.into_iter().rev().filter_map(|it| Memory::of(it, world)).collect();
        let outline = Outline::text(world.words.ending_last_words()).ok()?;
        let (width, height) = outline.natural_size(Shape::Square);
        let recipe = Recipe::new(Shape::Square, width, height).with_outline(outline);
        let act = Act::new(recipe.with_seed(world.fresh_seed()).build().ok()?, Solver::Bfs).ok()?;
        let last_words = Show::new(act, world.fresh_scene_id(), true);
        Some(Self { memories, ticks: 0, last_words, is_over: false })
    }

    fn go_on(&mut self) {
        self.ticks = 0;
        self.is_over = self.memories.pop().is_none();
    }
}

impl Memory {
    fn of(stage: Stage, world: &mut World) -> Option<Self> {
        let course = Course::new(stage.board()).ok()?;
        let moves = own_way(&course, world.profile.records()).or(course.way_from(course.start()))?;
        let (board, mut replay) = (course.board().clone(), Replay::new(course.start(), moves));
        let mut length = 0_u32;
        while !replay.is_over() {
            replay.tick(&board);
            length += 1;
        }
        replay.restart();
        let (pace, scene) = (length.div_ceil(WAY_TICKS), world.fresh_scene_id());
        Some(Self { stage, board, replay, pace, scene })
    }
}

/// A win with hints leaves no run.
fn own_way(course: &Course, records: &Records) -> Option<Vec<Move>> {
    let runs = records.best_runs_in(course.fingerprint());
    let run = runs
        .filter_map(|best| Run::decode(&best.run, course).ok())
        .min_by_key(|run| run.log.len())?;
    Some(Track::of(course, &run.log)?.made().to_vec())
}

impl Page for Epilogue {
    fn screen(&self) -> Screen {
        Screen::Ending
    }

    fn garden(&self) -> Option<&'static Garden> {
        Some(self.memories.last().map_or(&ADVENTURE_GARDENS[0], |memory| memory.stage.garden))
    }

    fn hud(&self, table: &Table) -> Option<Hud> {
        let words = table.world.words;
        let Some(Memory { stage, .. }) = self.memories.last() else {
            let banner = Some(words.ending_home().to_owned());
            let title = words.ending_morning().to_owned();
            let illustration = Some(Illustration::Morning);
            return (!self.is_over).then(|| Hud { title, banner, illustration, ..Hud::default() });
        };
        let stages = (1..=stage.number).rev().take(LEVELS_A_GARDEN);
        let stars: u8 = stages.map(|it| table.world.profile.records().stage_stars(it)).sum();
        let facts = [(words.menu_stars(), words.menu_stars_of(stars, 3 * LEVELS_A_GARDEN))];
        let banner = Some(match stage.number {
            ..=FINALE => words.ending_sight(stage.chapter() + 1),
            _ => words.ending_later_sight(stage.chapter() + 1),
        });
        let illustration = Some(Illustration::Sight(stage.chapter()));
        Some(Hud { banner, illustration, ..Hud::new(stage.garden.name(words), facts) })
    }

    fn menu(&self, table: &Table) -> Option<Menu> {
        let (records, words) = (table.world.profile.records(), table.world.words);
        let mut menu = Menu::new(words.ending_title());
        menu.panel.illustration = Some(Illustration::Title { is_lit: true });
        menu.line(match (1..=STAGES).all(|stage| records.stage_stars(stage) == 3) {
            true => words.ending_every_star(),
            false => words.ending_thanks(),
        });
        if !records.reach().has_won(STAGES) {
            menu.line(words.ending_second_summit());
        }
        add_stars(&mut menu, records, words);
        menu.link(Go::Title, words.play_menu(), words.ending_menu_hint());
        menu.link(Go::Exhibit, words.ending_last_maze(), words.ending_last_maze_hint());
        self.is_over.then_some(menu)
    }

    fn hints(&self, hints: &mut Hints, table: &Table) {
        let words = table.world.words;
        if self.is_over {
            hints.menu()
        } else {
            hints.bound(Action::Confirm, words.ending_key_next())
        }
        .back();
    }

    fn is_hushed(&self, _: &Table) -> bool {
        !self.is_over
    }

    fn is_overlay(&self) -> bool {
        false
    }

    fn scene<'a>(&'a self, _: &'a Table) -> Option<Scene<'a>> {
        Some(match self.memories.last() {
            Some(Memory { board, replay, scene, .. }) => {
                replay.dress(Scene::of(*scene, board.maze(), Framing::Whole), board)
            }
            None => Scene { framing: Framing::Whole, ..self.last_words.scene() },
        })
    }

    fn exhibit(&self, _: &Table) -> Option<Exhibit<'_>> {
        Some(Exhibit { board: self.last_words.board(), terms: Terms::default() })
    }

    fn act(&mut self, action: Action, _: &mut Table) -> Reply {
        if action == Action::Confirm && !self.is_over {
            self.go_on();
            return Reply::Done;
        }
        Reply::Unused
    }

    fn tick(&mut self, _: &mut Table) -> Option<Go> {
        self.ticks = self.ticks.saturating_add(1);
        let is_due = match self.memories.last_mut() {
            Some(Memory { board, replay, pace, .. }) => {
                (0..*pace).for_each(|_| drop(replay.tick(board)));
                self.ticks >= MEMORY_TICKS
            }
            None => {
                (0..2).for_each(|_| self.last_words.tick());
                self.last_words.is_over()
            }
        };
        if is_due {
            self.go_on();
        }
        None
    }

    fn is_animating(&self, _: &Table) -> bool {
        !self.last_words.is_over()
    }
}

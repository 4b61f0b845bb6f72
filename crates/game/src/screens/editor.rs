//! Drawing a maze or a puzzle of one's own.

use hedgerow_maze::puzzle::{Board, Letter, Workshop};
use hedgerow_maze::{Cell, Point, Shape};

use super::go::Go;
use super::hints::Hints;
use super::page::{Exhibit, Page, Reply};
use crate::content::challenge::Challenge;
use crate::content::draft::{self, Gap, Snag};
use crate::content::puzzles::order_like;
use crate::games::table::Table;
use crate::input::keys::{Action, Key, Tool};
use crate::input::message::Command;
use crate::rules::terms::Terms;
use crate::view::motion::dress;
use crate::view::{Cursor, Framing, Hud, Scene, Screen, agreement, unit};
use crate::world::World;

/// A drag changes only the hedges whose middles it passes this near, so that it can turn corners.
const DRAG_REACH: f64 = 0.3;

pub(super) struct Editor {
    board: Board,
    verdict: Result<usize, Snag>,
    scene: u64,
    tool: Tool,
    letter: Letter,
    /// Where the keys work. On tiles it may be a hedge.
    cursor: Cell,
    /// Whether the next arrow picks a side of the cursor's cell for a hedge.
    is_aiming: bool,
    /// Whether the drag in progress plants hedges or ice, rather than taking them up.
    is_adding: bool,
    workshop: Option<Workshop>,
}

impl Editor {
    pub fn new(board: Board, world: &mut World) -> Self {
        Self {
            verdict: draft::verdict(&board),
            scene: world.fresh_scene_id(),
            tool: Tool::Hedge,
            letter: Letter::try_from('a').expect("it is the first letter"),
            cursor: board.maze().start(),
            is_aiming: false,
            is_adding: true,
            workshop: None,
            board,
        }
    }

    fn change(&mut self, changed: Result<Board, Snag>, world: &mut World) {
        let coded = changed.and_then(|board| {
            let code = |board: &Board| board.code().map_err(Snag::Invalid);
            Ok((code(&self.board)?, code(&board)?, board))
        });
        match coded {
            Ok((before, after, board)) => {
                let mut was_behind = false;
                world.profile.change_progress(|it| was_behind = it.change_draft(before, after));
                if was_behind {
                    world.notify(world.words.editor_other_window());
                }
                self.show(board, world);
            }
            Err(snag) => world.notify(snag.worded(world.words)),
        }
    }

    fn undo(&mut self, world: &mut World) {
        let shown = self.board.code().unwrap_or_default();
        world.profile.change_progress(|progress| progress.undo_draft(&shown));
        if let Some(board) = world.profile.draft_board() {
            self.show(board, world);
        }
    }

    fn show(&mut self, board: Board, world: &mut World) {
        let is_same_size = board.maze().grid().slots() == self.board.maze().grid().slots();
        let cursor = if is_same_size { self.cursor } else { board.maze().start() };
        *self = Self {
            tool: self.tool,
            letter: self.letter,
            is_adding: self.is_adding,
            cursor,
            ..Self::new(board, world)
        };
    }

    fn is_tiled(&self) -> bool {
        self.board.maze().grid().shape() == Shape::Tiles
    }

    fn place(&mut self, world: &mut World) {
        self.change(draft::place(&self.board, self.tool, self.letter, self.cursor), world);
    }

    fn apply(&mut self, world: &mut World) {
        match self.tool {
            Tool::Hedge if !self.is_tiled() => self.is_aiming = !self.is_aiming,
            _ => self.place(world),
        }
    }

    /// The cell or the tile at a point.
    fn locate(&self, at: Point) -> Option<Cell> {
        let (grid, extent) = (self.board.maze().grid(), self.board.maze().grid().extent());
        let is_inside = (0.0..extent.x).contains(&at.x) && (0.0..extent.y).contains(&at.y);
        let tile = (self.is_tiled() && is_inside).then(|| at.y as u32 * grid.width() + at.x as u32);
        tile.or(grid.locate(at))
    }

    fn arrow(&mut self, way: Point, world: &mut World) {
        let grid = self.board.maze().grid();
        let here = grid.centre(self.cursor);
        let fit = |&cell: &Cell| {
            let toward =
                unit(Point::new(grid.centre(cell).x - here.x, grid.centre(cell).y - here.y));
            (100.0 * agreement(toward, way)) as i32
        };
        let next = match self.is_tiled() {
            true => self.locate(Point::new(here.x + way.x, here.y + way.y)),
            false => grid
                .sides(self.cursor)
                .filter_map(|side| side.beyond)
                .filter(|it| fit(it) > 0)
                .max_by_key(fit),
        };
        match (next, std::mem::take(&mut self.is_aiming)) {
            (Some(next), true) => {
                self.change(draft::toggle(&self.board, Gap::Between(self.cursor, next)), world)
            }
            (Some(next), false) => self.cursor = next,
            (None, _) => {}
        }
    }

    fn point(&mut self, at: Point, is_drag: bool, world: &mut World) {
        let Some(cell) = self.locate(at) else { return };
        let grid = self.board.maze().grid();
        let distance = |side: &hedgerow_maze::Side| side.stroke.at(0.5).distance(at);
        let side = grid.sides(cell).min_by(|a, b| distance(a).total_cmp(&distance(b)));
        let gap = match side.filter(|side| !is_drag || distance(side) < DRAG_REACH) {
            _ if self.is_tiled() => Some(Gap::Tile(cell)),
            side => side.and_then(|side| Some(Gap::Between(cell, side.beyond?))),
        };
        let is_there = match (self.tool, gap) {
            (Tool::Hedge, Some(gap)) => gap.has_hedge(grid),
            (Tool::Hedge, None) => return,
            (Tool::Ice, _) => self
                .board
                .things()
                .iter()
                .any(|it| it.cell == cell && Tool::of(it.kind) == self.tool),
            _ if is_drag => return,
            _ => false,
        };
        self.cursor = cell;
        self.is_aiming = false;
        if !is_drag {
            self.is_adding = !is_there;
        }
        match gap.filter(|_| self.tool == Tool::Hedge) {
            _ if self.is_adding == is_there => {}
            Some(gap) => self.change(draft::toggle(&self.board, gap), world),
            None => self.place(world),
        }
    }

    fn improve(&mut self, world: &mut World) {
        let order = order_like(&self.board, 1).with_seed(world.fresh_seed());
        self.workshop = Workshop::improving(&self.board, &order).ok();
        if self.workshop.is_none() {
            world.notify(world.words.editor_too_large_to_improve());
        }
    }
}

impl Page for Editor {
    fn screen(&self) -> Screen {
        Screen::Editor
    }

    fn hud(&self, table: &Table) -> Option<Hud> {
        let words = table.world.words;
        let banner = match &self.verdict {
            _ if self.workshop.is_some() => words.editor_improving().to_owned(),
            _ if self.is_aiming => words.editor_which_side().to_owned(),
            Ok(moves) => words.editor_fewest(*moves),
            Err(snag) => snag.worded(words),
        };
        let facts = vec![(words.editor_letter().into(), self.letter.to_string().to_uppercase())];
        let (title, urgent) = (words.editor_title().to_owned(), self.verdict.is_err());
        Some(Hud { title, facts, banner: Some(banner), urgent, ..Hud::default() })
    }

    fn hints(&self, hints: &mut Hints, table: &Table) {
        let words = table.world.words;
        for (key, tool) in Tool::KEYED {
            hints
                .fixed(&key.to_uppercase().to_string(), tool.label(words), Some(Action::Tool(tool)))
                .light(tool == self.tool);
        }
        hints
            .fixed("0", words.editor_next_letter(), Some(Action::NextLetter))
            .bound(Action::Undo, words.editor_undo())
            .bound(Action::Hint, words.editor_improve())
            .bound(Action::New, words.editor_start_over())
            .bound(Action::Overview, words.editor_garden())
            .bound(Action::Retry, words.editor_play())
            .fixed(words.editor_drawing_keys(), words.editor_draw(), None)
            .back();
    }

    fn is_overlay(&self) -> bool {
        false
    }

    fn scene<'a>(&'a self, table: &'a Table) -> Option<Scene<'a>> {
        let mut scene = Scene::of(self.scene, self.board.maze(), Framing::Overview);
        dress(&mut scene, &self.board, self.board.start());
        let cursor = Cursor { at: scene.grid.centre(self.cursor), is_aiming: self.is_aiming };
        scene.cursor = (!table.world.circumstances.has_only_fingers).then_some(cursor);
        Some(scene)
    }

    fn exhibit(&self, _: &Table) -> Option<Exhibit<'_>> {
        Some(Exhibit { board: &self.board, terms: Terms::default() })
    }

    fn meaning(&self, key: Key) -> Option<Action> {
        let tool = Tool::KEYED.into_iter().find(|&(its, _)| key == Key::Character(its));
        let letter = (key == Key::Character('0')).then_some(Action::NextLetter);
        tool.map(|(_, tool)| Action::Tool(tool)).or(letter)
    }

    fn act(&mut self, action: Action, Table { world, .. }: &mut Table) -> Reply {
        // Anything that the player does calls an improvement off.
        let was_busy = self.workshop.take().is_some() || self.is_aiming;
        match (action, action.direction()) {
            (_, Some(way)) => self.arrow(way, world),
            (Action::Back, _) if was_busy => self.is_aiming = false,
            (Action::Confirm | Action::Pause, _) => self.apply(world),
            (Action::Tool(tool), _) => {
                self.tool = tool;
                self.is_aiming = false;
            }
            (Action::NextLetter, _) => {
                let next = char::from(b'a' + (self.letter.index() as u8 + 1) % 8);
                self.letter = next.try_into().unwrap_or(self.letter);
            }
            (Action::Undo, _) => self.undo(world),
            (Action::Hint, _) => self.improve(world),
            (Action::New, _) => return Reply::Go(Go::Open(Screen::Beginnings)),
            (Action::Overview, _) => return Reply::Go(Go::Open(Screen::Garden)),
            (Action::Retry, _) => match Challenge::new(self.board.clone()) {
                Ok(challenge) => return Reply::Go(Go::Challenge(challenge)),
                Err(_) => world.notify(world.words.editor_needs_a_way()),
            },
            _ => return Reply::Unused,
        }
        Reply::Done
    }

    fn command(&mut self, command: &Command, table: &mut Table) {
        if let &Command::Point { at, is_drag } = command {
            self.workshop = None;
            self.point(at, is_drag, &mut table.world);
        }
    }

    fn is_working(&self) -> bool {
        self.workshop.is_some()
    }

    fn work(&mut self, table: &mut Table) -> Option<Go> {
        let improved = self.workshop.as_mut()?.work().transpose()?;
        self.workshop = None;
        match improved {
            Ok(board) => self.change(Ok(board), &mut table.world),
            Err(_) => table.world.notify(table.world.words.editor_nothing_better()),
        }
        None
    }
}

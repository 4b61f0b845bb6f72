//! A maze of the player's own choosing, beside a live preview.

use hedgerow_maze::puzzle::{Board, Workshop};
use hedgerow_words::Words;

use super::go::Go;
use super::hints::Hints;
use super::menu::Menu;
use super::page::{Exhibit, Page, Reply, Turn};
use super::typing::typed;
use crate::content::custom::{self, LONGEST_WORD, spelling};
use crate::content::room::Room;
use crate::error::Error;
use crate::games::table::Table;
use crate::input::keys::{Action, Key};
use crate::input::message::Command;
use crate::view::motion::dress;
use crate::view::{Framing, ItemId, ItemKind, Scene, Screen};
use crate::world::World;

pub(super) struct Custom {
    preview: Preview,
    /// That for which the preview was made.
    room: Room,
    is_typing: bool,
}

enum Preview {
    Making(Box<Workshop>),
    Ready {
        board: Box<Board>,
        rating: String,
        scene: u64,
    },
    /// What is wrong with the choices.
    Refused(String),
}

impl Custom {
    pub fn new(world: &mut World) -> Self {
        // The seed is stored too, so a reload shows the same maze even if nothing is changed.
        world.change_custom(|_| ());
        Self { preview: preview(world), room: world.room, is_typing: false }
    }

    fn change(&mut self, world: &mut World, change: impl FnOnce(&mut custom::Custom)) {
        world.change_custom(change);
        self.preview = preview(world);
    }

    fn set_word(&mut self, word: &str, world: &mut World) {
        self.change(world, |custom| custom.word = spelling(word));
    }

    fn shuffle(&mut self, world: &mut World) {
        let seed = world.fresh_seed();
        self.change(world, |custom| custom.seed = seed);
    }
}

fn preview(world: &mut World) -> Preview {
    if let Some(order) = world.custom.order() {
        return Workshop::new(&order)
            .map_or_else(refused(world.words), |it| Preview::Making(Box::new(it)));
    }
    if world.custom.word.trim().chars().count() > LONGEST_WORD {
        return Preview::Refused(world.words.custom_word_too_long(LONGEST_WORD));
    }
    let maze = world.custom.recipe(room_for_a_maze(world)).and_then(|recipe| recipe.build());
    maze.map_or_else(refused(world.words), |maze| {
        let words = world.words;
        let rating =
            maze.rating().map(|rating| words.decimal(&format!("{:.1}", rating.difficulty)));
        Preview::Ready {
            board: Box::new(maze.into()),
            rating: rating.unwrap_or_default(),
            scene: world.fresh_scene_id(),
        }
    })
}

fn room_for_a_maze(world: &World) -> Room {
    if world.wants_small_mazes() { Room::INSIDE } else { world.room }
}

fn refused(words: Words) -> impl Fn(hedgerow_maze::Error) -> Preview {
    move |error| Preview::Refused(Error::from(error).explained(words))
}

impl Page for Custom {
    fn screen(&self) -> Screen {
        Screen::Custom
    }

    fn menu(&self, Table { world, .. }: &Table) -> Option<Menu> {
        let words = world.words;
        let mut menu = Menu::new(words.custom_title());
        match &self.preview {
            Preview::Making(_) => menu.fact(words.custom_fewest(), "..."),
            Preview::Ready { board, rating, .. } if board.things().is_empty() => {
                menu.fact(words.custom_difficulty(), rating)
            }
            Preview::Ready { rating, .. } => menu.fact(words.custom_fewest(), rating),
            Preview::Refused(explanation) => menu.line(explanation),
        }
        let is_ready = matches!(self.preview, Preview::Ready { .. });
        // Play and the word come first, so that on a phone they stay in sight with the word's error.
        menu.link(Go::Exhibit, words.custom_play(), words.custom_play_hint()).enabled = is_ready;
        let hint = match self.is_typing {
            true => words.custom_word_typing(LONGEST_WORD),
            false => words.custom_word_hint(LONGEST_WORD),
        };
        let word = menu.control(ItemId::Word, ItemKind::Text, words.custom_word(), hint);
        word.value = Some(world.custom.word.clone());
        word.enabled = world.custom.takes_a_word();
        for &field in world.custom.fields() {
            let (label, value, hint) = world.custom.describe(field, room_for_a_maze(world), words);
            menu.control(ItemId::Field(field), ItemKind::Stepper, label, hint).value = Some(value);
        }
        menu.control(
            ItemId::Shuffle,
            ItemKind::Button,
            words.custom_shuffle(),
            words.custom_shuffle_hint(),
        );
        Some(menu)
    }

    fn hints(&self, hints: &mut Hints, table: &Table) {
        match self.is_typing {
            true => hints.bound(Action::Confirm, table.world.words.custom_word_done()),
            false => hints.menu().back(),
        };
    }

    fn is_overlay(&self) -> bool {
        false
    }

    fn scene<'a>(&'a self, _: &'a Table) -> Option<Scene<'a>> {
        let Preview::Ready { board, scene, .. } = &self.preview else { return None };
        let mut scene = Scene::of(*scene, board.maze(), Framing::Whole);
        dress(&mut scene, board, board.start());
        Some(scene)
    }

    fn exhibit(&self, Table { world, .. }: &Table) -> Option<Exhibit<'_>> {
        let Preview::Ready { board, .. } = &self.preview else { return None };
        let terms = if board.things().is_empty() { world.custom.terms } else { Default::default() };
        Some(Exhibit { board, terms })
    }

    fn is_working(&self) -> bool {
        matches!(self.preview, Preview::Making(_))
    }

    fn work(&mut self, table: &mut Table) -> Option<Go> {
        let Preview::Making(workshop) = &mut self.preview else { return None };
        self.preview =
            workshop.work().transpose()?.map_or_else(refused(table.world.words), |board| {
                let fewest =
                    board.solve().ok().flatten().map_or(0, |solution| solution.moves.len());
                Preview::Ready {
                    board: Box::new(board),
                    rating: fewest.to_string(),
                    scene: table.world.fresh_scene_id(),
                }
            });
        None
    }

    fn is_capturing(&self) -> bool {
        self.is_typing
    }

    fn capture(&mut self, key: Option<Key>, Table { world, .. }: &mut Table) {
        let Some(word) = typed(&world.custom.word, key) else { return self.is_typing = false };
        self.set_word(&word, world);
    }

    fn act(&mut self, action: Action, table: &mut Table) -> Reply {
        if action != Action::New {
            return Reply::Unused;
        }
        self.shuffle(&mut table.world);
        Reply::Done
    }

    fn turn(&mut self, item: ItemId, turn: Turn, Table { world, .. }: &mut Table) {
        match item {
            ItemId::Word => self.is_typing = true,
            ItemId::Field(field) => self.change(world, |it| it.adjust(field, turn != Turn::Back)),
            _ => self.shuffle(world),
        }
    }

    fn command(&mut self, command: &Command, Table { world, .. }: &mut Table) {
        if let Command::Type(word) = command {
            self.set_word(word, world);
        } else if std::mem::replace(&mut self.room, world.room) != world.room
            && world.custom.order().is_none()
        {
            self.preview = preview(world);
        }
    }
}

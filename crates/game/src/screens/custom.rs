//! A maze of the player's own choosing, beside a live preview.

use hedgerow_maze::puzzle::{Board, Workshop};
use hedgerow_words::Words;

use super::go::Go;
use super::hints::Hints;
use super::menu::Menu;
use super::page::{Exhibit, Page, Reply, Turn};
use crate::content::room::Room;
use crate::error::Error;
use crate::games::table::Table;
use crate::input::keys::{Action, Key};
use crate::input::message::Command;
use crate::view::motion::dress;
use crate::view::{Framing, ItemId, ItemKind, Panel, Scene, Screen};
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
        Self { preview: preview(world), room: world.room, is_typing: false }
    }

    fn set_word(&mut self, word: &str, world: &mut World) {
        let printable = word.chars().filter(|letter| !letter.is_control());
        // One letter too many is kept, to be told of.
        let word = printable.take(Panel::LONGEST_TEXT + 1).flat_map(char::to_uppercase);
        world.custom.word = word.collect();
        self.preview = preview(world);
    }

    fn shuffle(&mut self, world: &mut World) {
        world.custom.seed = world.fresh_seed();
        self.preview = preview(world);
    }
}

fn preview(world: &mut World) -> Preview {
    if let Some(order) = world.custom.order() {
        return Workshop::new(&order)
            .map_or_else(refused(world.words), |it| Preview::Making(Box::new(it)));
    }
    if world.custom.word.trim().chars().count() > Panel::LONGEST_TEXT {
        return Preview::Refused(format!(
            "A word can have {} letters. Shorten it.",
            Panel::LONGEST_TEXT
        ));
    }
    let maze = world.custom.recipe(room_for_a_maze(world)).and_then(|recipe| recipe.build());
    maze.map_or_else(refused(world.words), |maze| {
        let rating = maze.rating().map(|rating| format!("{:.1}", rating.difficulty));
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
        let mut menu = Menu::new("Custom");
        match &self.preview {
            Preview::Making(_) => menu.fact("Fewest moves", "..."),
            Preview::Ready { board, rating, .. } if board.things().is_empty() => {
                menu.fact("Difficulty", rating)
            }
            Preview::Ready { rating, .. } => menu.fact("Fewest moves", rating),
            Preview::Refused(explanation) => menu.line(explanation),
        }
        let is_ready = matches!(self.preview, Preview::Ready { .. });
        // Play and the word come first, so that on a phone they stay in sight with the word's error.
        menu.link(Go::Exhibit, "Play", "Play the maze in the preview.").enabled = is_ready;
        let hint = match self.is_typing {
            true => format!("Type up to {} letters, and then Enter.", Panel::LONGEST_TEXT),
            false => format!("A maze that spells a name of up to {} letters.", Panel::LONGEST_TEXT),
        };
        let word = menu.control(ItemId::Word, ItemKind::Text, "Word", hint);
        word.value = Some(world.custom.word.clone());
        word.enabled = world.custom.order().is_none();
        for &field in world.custom.fields() {
            let (label, value, hint) =
                world.custom.describe(field, room_for_a_maze(world), world.words);
            menu.control(ItemId::Field(field), ItemKind::Stepper, label, hint).value = Some(value);
        }
        menu.control(
            ItemId::Shuffle,
            ItemKind::Button,
            "Shuffle",
            "Another maze with the same choices.",
        );
        Some(menu)
    }

    fn hints(&self, hints: &mut Hints, _: &Table) {
        match self.is_typing {
            true => hints.fixed("Enter", "done", None),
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
        let mut word = world.custom.word.clone();
        match key {
            Some(Key::Backspace) => drop(word.pop()),
            Some(Key::Space) => word.push(' '),
            Some(Key::Character(letter)) => word.push(letter),
            _ => return self.is_typing = false,
        }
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
            ItemId::Field(field) => {
                world.custom.adjust(field, turn != Turn::Back);
                self.preview = preview(world);
            }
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

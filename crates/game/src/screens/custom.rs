//! A maze of the player's own choosing, beside a live preview.

use hedgerow_maze::Maze;

use super::go::Go;
use super::hints::Hints;
use super::menu::Menu;
use super::page::{Exhibit, Page, Reply, Turn};
use crate::custom::Custom as Choices;
use crate::error::Error;
use crate::keys::{Action, Key};
use crate::message::Command;
use crate::room::Room;
use crate::table::Table;
use crate::view::{Framing, ItemKind, Panel, Scene, Screen};
use crate::world::World;

/// Play and the word come first, so that on a phone they stay in sight with the word's error.
const WORD: usize = 1;
const FIRST_FIELD: usize = 2;

pub(super) struct Custom {
    /// Or what is wrong with the choices.
    preview: Result<Preview, String>,
    /// That for which the preview was made.
    room: Room,
    is_typing: bool,
}

struct Preview {
    maze: Maze,
    difficulty: f64,
    scene: u64,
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

fn preview(world: &mut World) -> Result<Preview, String> {
    if world.custom.word.trim().chars().count() > Panel::LONGEST_TEXT {
        return Err(format!("A word can have {} letters. Shorten it.", Panel::LONGEST_TEXT));
    }
    let maze = world.custom.recipe(world.room).and_then(|recipe| recipe.build());
    let maze = maze.map_err(|error| Error::from(error).explained())?;
    let rating = maze.rating().ok_or_else(|| Error::NoWay.explained())?;
    Ok(Preview { maze, difficulty: rating.difficulty, scene: world.fresh_scene_id() })
}

impl Page for Custom {
    fn screen(&self) -> Screen {
        Screen::Custom
    }

    fn menu(&self, Table { world, .. }: &Table) -> Option<Menu> {
        let mut menu = Menu::new("Custom");
        match &self.preview {
            Ok(preview) => menu.fact("Difficulty", format!("{:.1}", preview.difficulty)),
            Err(explanation) => menu.line(explanation),
        }
        let hint = "Play the maze in the preview.";
        match self.preview.as_ref().ok().and_then(|preview| preview.maze.recipe()) {
            Some(recipe) => menu.link(Go::Recipe(recipe.clone(), world.custom.terms), "Play", hint),
            None => menu.control(ItemKind::Button, "Play", hint),
        }
        .enabled = self.preview.is_ok();
        let hint = match self.is_typing {
            true => format!("Type up to {} letters, and then Enter.", Panel::LONGEST_TEXT),
            false => format!("A maze that spells a name of up to {} letters.", Panel::LONGEST_TEXT),
        };
        menu.control(ItemKind::Text, "Word", hint).value = Some(world.custom.word.clone());
        for field in Choices::FIELDS {
            let (label, value, hint) = world.custom.describe(field, world.room);
            menu.control(ItemKind::Stepper, label, hint).value = Some(value);
        }
        menu.control(ItemKind::Button, "Shuffle", "Another maze with the same choices.");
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
        let preview = self.preview.as_ref().ok()?;
        Some(Scene::of(preview.scene, &preview.maze, Framing::Whole))
    }

    fn exhibit(&self, table: &Table) -> Option<Exhibit<'_>> {
        Some(Exhibit { maze: &self.preview.as_ref().ok()?.maze, terms: table.world.custom.terms })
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

    fn turn(&mut self, item: usize, turn: Turn, Table { world, .. }: &mut Table) {
        match item.checked_sub(FIRST_FIELD).map(|field| Choices::FIELDS.get(field)) {
            None => self.is_typing = item == WORD,
            Some(Some(&field)) => {
                world.custom.adjust(field, turn != Turn::Back);
                self.preview = preview(world);
            }
            Some(None) => self.shuffle(world),
        }
    }

    fn command(&mut self, command: &Command, Table { world, .. }: &mut Table) {
        if let Command::Type(word) = command {
            self.set_word(word, world);
        } else if std::mem::replace(&mut self.room, world.room) != world.room {
            self.preview = preview(world);
        }
    }
}

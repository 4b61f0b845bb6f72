//! The whole game as a state machine, and all that a front end can tell it.

mod by_ear;
mod in_a_room;
mod output;

pub use in_a_room::Turn;

use hedgerow_music::Effect;

use crate::content::challenge::Challenge;
use crate::content::link::Link;
use crate::content::own_garden::OwnGarden;
use crate::content::show::Programme;
use crate::error::Error;
use crate::games::table::Table;
use crate::input::keys::Press;
use crate::input::message::{Command, Event};
use crate::party::code::RoomCode;
use crate::profile::Languages;
use crate::rules::contest::Ending;
use crate::rules::occasion::Rules;
use crate::rules::terms::Terms;
use crate::screens::{self, Go, Shared, Stack};
use crate::sound::Director;
use crate::speech::Narrator;
use crate::view::{Bookmark, Screen};
use crate::world::{Setup, World};

pub struct App {
    table: Table,
    stack: Stack,
    director: Director,
    narrator: Narrator,
}

/// Ways in.
impl App {
    /// Opens on the title screen, in English unless the settings say otherwise.
    pub fn new(setup: Setup) -> Self {
        Self::speaking(setup, Languages::default())
    }

    pub fn speaking(setup: Setup, languages: Languages) -> Self {
        let mut table = Table { world: World::new(setup, languages), game: None };
        table.world.tell_troubles();
        let stack = screens::first_stack(&mut table);
        Self { table, stack, director: Director::default(), narrator: Narrator::default() }
    }

    /// Starts a new game.
    pub fn take_on(&mut self, challenge: Challenge, rules: Rules) {
        self.go(Go::Begin(challenge, rules));
    }

    /// The terms that come with a challenge. A level that is open to the player, or today's maze,
    /// counts as that.
    pub fn rules_for(&self, challenge: &Challenge) -> Rules {
        self.table.rules_for(challenge)
    }

    /// Plays what a link names, from where it was left if it was. If it cannot, it says why.
    pub fn open_link(&mut self, link: &str) {
        if let Some(code) = room_in(link) {
            return self.join_room(code, "", None);
        }
        if OwnGarden::is_meant(link) {
            return self.open_garden(link);
        }
        let device = self.table.world.device;
        let opened =
            Link::parse(link).and_then(|it| Ok((Challenge::from_code(&it.code, device)?, it)));
        self.go(match opened {
            Ok((maze, link)) => maze.clone().with_link(&link).map_or_else(
                |error| Go::Problem {
                    explanation: error.explained(self.words()),
                    maze: Some(maze),
                },
                Go::Challenge,
            ),
            Err(error) => Go::problem(&error, self.words()),
        });
    }

    /// Keeps the garden of a link or a file, and shows its map. If it cannot, it says why.
    pub fn open_garden(&mut self, text: &str) {
        match OwnGarden::read(text) {
            Ok(garden) => [Go::Title, Go::Garden(garden)].into_iter().for_each(|it| self.go(it)),
            Err(error) => self.go(Go::problem(&error, self.words())),
        }
    }

    pub fn watch(&mut self, programme: Programme) -> Result<(), Error> {
        screens::go(Go::Watch(Box::new(programme)), &mut self.stack, &mut self.table)
    }

    /// Opens a window as it was before a reload. With no address, that is the game that the player
    /// was in the middle of, or their adventure, or else a new one. A newcomer is welcomed instead.
    pub fn reopen(&mut self, bookmark: &Bookmark) {
        if bookmark.address.is_none() {
            let shelf = self.table.world.profile.shelf();
            let left = shelf.games.first().filter(|_| shelf.is_mid_game).cloned();
            let records = self.table.world.profile.records();
            let stage = records.stage_to_continue().map(Go::Stage);
            let welcome = records.has_no_stars().then_some(Go::Open(Screen::Welcome));
            self.go(left
                .map(Go::Resume)
                .or(stage)
                .or(welcome)
                .unwrap_or(Go::Usual(Terms::default())));
        }
        // It stays where something is being made. Anywhere else it comes back to the game.
        let stays = bookmark.places.iter().any(|it| {
            matches!(it, Screen::Editor | Screen::Custom | Screen::Garden | Screen::GardenMap)
        });
        let places = if stays { bookmark.places.clone() } else { Vec::new() };
        self.revisit(&Bookmark { places, ..*bookmark });
    }

    /// Goes back, or forwards, to what [`bookmark`](Self::bookmark) once gave.
    pub fn revisit(&mut self, &Bookmark { address, ref places, result }: &Bookmark) {
        // A slip of the Back button must not cost a seat, so it only asks.
        match (address.and_then(room_in), self.visit()) {
            (Some(code), _) => return self.join_room(code, "", result),
            (None, Some(_)) => return self.go(Go::Title),
            (None, None) => {}
        }
        // A garden's link stays in the address until a board is played, and its screens need no more.
        let is_news = |&link: &&str| {
            address != self.bookmark().address && (places.is_empty() || !OwnGarden::is_meant(link))
        };
        if let Some(link) = address.filter(is_news) {
            match result.map(|result| self.table.recall(result)) {
                Some(Ok(())) => self.go(Go::Game),
                _ => self.open_link(link),
            }
        }
        if self.screen() == Screen::Problem && address != self.bookmark().address {
            return;
        }
        for &place in places {
            self.go(match place {
                Screen::Title => Go::Title,
                Screen::Playing => Go::Game,
                _ => Go::Open(place),
            });
        }
    }
}

/// Input.
impl App {
    /// Handles a key, and tells whether it meant anything here.
    pub fn key(&mut self, press: impl Into<Press>) -> bool {
        let press = press.into();
        match self.meaning(press) {
            _ if self.stack.top().is_capturing() => {
                self.stack.top_mut().capture(Some(press.key), &mut self.table)
            }
            Some((_, action)) if self.heed(&Command::Act(action)) => {}
            Some((seat @ 1.., action)) if let Some(way) = action.direction() => {
                self.command(Command::Steer(seat, way))
            }
            Some((_, action)) => {
                let target = screens::act(action, &mut self.stack, &mut self.table);
                self.follow(target);
            }
            None => return false,
        }
        self.settle();
        true
    }

    pub fn command(&mut self, command: Command) {
        if !self.heed(&command) {
            self.obey(&command);
        }
    }

    fn obey(&mut self, command: &Command) {
        let target = match command {
            Command::ShowLink => self.link().map(|link| Go::Share(Shared::Maze(link))),
            _ => screens::command(command, &mut self.stack, &mut self.table),
        };
        self.follow(target);
    }

    pub fn tick(&mut self) {
        self.table.world.visit.iter_mut().for_each(|visit| visit.tick());
        if !self.is_clock_held() {
            return self.pass_tick();
        }
        self.table.world.tick();
        self.table.game.iter_mut().for_each(|game| game.tick_thought());
    }

    fn pass_tick(&mut self) {
        if !self.stack.top().is_hushed(&self.table) {
            self.table.world.tick();
        }
        let target = self.stack.tick(&mut self.table);
        self.follow(target);
    }

    /// Works for a millisecond or two at whatever is being made, and tells whether there is more to
    /// do. A front end calls it for as much of each frame as it can spare.
    pub fn work(&mut self) -> bool {
        if self.stack.top().is_working() {
            let target = self.stack.top_mut().work(&mut self.table);
            self.follow(target);
        }
        self.stack.top().is_working()
    }

    fn go(&mut self, target: Go) {
        self.follow(Some(target));
    }

    fn follow(&mut self, target: Option<Go>) {
        if let Some(Err(error)) = target.map(|it| screens::go(it, &mut self.stack, &mut self.table))
        {
            return self.go(Go::problem(&error, self.words()));
        }
        self.settle();
    }

    /// Deals with whatever the last input or tick brought about.
    fn settle(&mut self) {
        screens::follow_the_room(&mut self.stack, &mut self.table);
        let Table { world, game } = &mut self.table;
        world.follow_language();
        let ending = game.as_mut().and_then(|game| {
            game.follow_settings(world);
            game.settle(world)
        });
        world.tell_troubles();
        let Some(ending) = ending else { return };
        world.events.push(Event::Ended(ending));
        match ending {
            Ending::Won
                if world.device.has_physics
                    && game.as_ref().is_some_and(|it| it.eye().is_none()) =>
            {
                world.sound(Effect::Burst)
            }
            Ending::DoorClosed => world.sound(Effect::Door),
            _ => {}
        }
        if ending != Ending::GaveUp {
            self.go(Go::Game);
        }
    }
}

fn room_in(link: &str) -> Option<RoomCode> {
    RoomCode::in_link(&Link::parse(link).ok()?.code)
}

//! The page: it runs the game at a fixed tick, rolls the ball, and shows the view.

mod address;
mod controls;
mod dom;
mod draw;
mod files;
mod hud;
mod listeners;
mod panel;
mod sound;
mod storage;

use std::cell::RefCell;

use hedgerow_game::{
    App, Body, Command, Date, Ending, Event, Front, Room, Rules, Screen, Setup, TICKS_A_SECOND,
};
use hedgerow_maze::Maze;
use wasm_bindgen::prelude::*;

use crate::world::ball::Ball;
use crate::world::{Vector, point};
use controls::Controls;
use draw::{Moment, Picture};

const TICK_SECONDS: f64 = 1.0 / TICKS_A_SECOND as f64;
/// After a longer stall the game slows down, rather than leaping ahead unseen.
const LONGEST_FRAME_SECONDS: f64 = 0.2;
/// The size of a tile in a maze that is made to fill the screen, in CSS pixels.
const TILE_PIXELS: f32 = 20.0;
/// A drag steers the walker again once it has turned by about 35 degrees.
const SAME_HEADING: f32 = 0.82;

thread_local! {
    static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) };
    static ON_FRAME: Closure<dyn Fn(f64)> = Closure::new(|milliseconds: f64| {
        with_page(|page| page.frame(milliseconds / 1000.0));
        request_frame();
    });
}

struct Page {
    app: App,
    /// There is none while the player is a walker.
    ball: Option<Ball>,
    controls: Controls,
    /// Where a drag last sent the walker.
    steered: Vector,
    picture: Picture,
    panel: panel::PanelView,
    hud: hud::HudView,
    sound: sound::Sound,
    /// The text that the Share screen offers, as a whole link if it is one.
    shared: String,
    last_frame: f64,
    /// Seconds that have passed and are not yet a tick.
    owed: f64,
}

/// Starts the game in index.html.
#[wasm_bindgen]
pub fn start() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        dom::set_text(&dom::element("notice"), "Hedgerow hit a bug. Reload the page to go on.");
    }));
    let mut app = App::new(Setup {
        front: Front::Browser,
        store: Box::new(storage::LocalStore),
        seed: (js_sys::Math::random() * 2f64.powi(53)) as u64,
        today: today(),
        room: room(),
        single_steps: false,
    });
    let coarse_pointer = dom::window().match_media("(pointer: coarse)").ok().flatten();
    app.command(Command::Fingers(coarse_pointer.is_some_and(|query| query.matches())));
    if !address::follow(&mut app) && !app.resume_saved() {
        app.play_new(Rules::default());
    }
    PAGE.set(Some(Page {
        app,
        ball: None,
        controls: Controls::default(),
        steered: Vector::ZERO,
        picture: Picture::new(),
        panel: panel::PanelView::default(),
        hud: hud::HudView::default(),
        sound: sound::Sound::default(),
        shared: String::new(),
        last_frame: 0.0,
        owed: 0.0,
    }));
    with_page(Page::present);
    listeners::listen();
    request_frame();
}

/// The hash of the maze that a code names, for checking the catalogue of codes in a browser.
#[wasm_bindgen]
pub fn fingerprint(code: &str) -> Result<String, JsError> {
    Ok(format!("{:08x}", hedgerow_game::fingerprint(&Maze::from_code(code)?)))
}

/// Where the player was last drawn: x and y in the maze, and then on the screen. Tests steer by it.
#[wasm_bindgen]
pub fn whereabouts() -> Vec<f32> {
    let places = with_page(|page| [page.picture.player(), page.picture.player_on_screen()]);
    places.into_iter().flatten().flat_map(|place| place.to_array()).collect()
}

/// Does nothing for an event that the page itself set off, such as by moving the focus.
fn with_page<T>(act: impl FnOnce(&mut Page) -> T) -> Option<T> {
    PAGE.with(|page| page.try_borrow_mut().ok()?.as_mut().map(act))
}

fn request_frame() {
    let _ = ON_FRAME.with(|it| dom::window().request_animation_frame(it.as_ref().unchecked_ref()));
}

fn today() -> Date {
    let now = js_sys::Date::new_0();
    let date = Date::new(now.get_full_year(), now.get_month() + 1, now.get_date());
    date.or(Date::new(2000, 1, 1)).expect("the first of January is a date")
}

fn room() -> Room {
    let tiles = dom::area_of(&dom::element("canvas")).size() / TILE_PIXELS;
    Room { columns: tiles.x as u32, rows: (tiles.y as u32).saturating_sub(6) }
}

impl Page {
    fn is_playing(&self) -> bool {
        self.app.screen() == Screen::Playing
    }

    fn frame(&mut self, now: f64) {
        let seconds = (now - self.last_frame).clamp(0.0, LONGEST_FRAME_SECONDS);
        self.last_frame = now;
        for action in self.controls.poll_pads() {
            self.sound.wake();
            if action.direction().is_none() || !self.picture.is_bursting() {
                self.app.command(Command::Act(action));
            }
        }
        self.owed += seconds;
        while self.owed >= TICK_SECONDS {
            self.owed -= TICK_SECONDS;
            self.tick();
        }
        self.present();

        let share = if self.app.is_live() { (self.owed / TICK_SECONDS) as f32 } else { 1.0 };
        let ball = self.ball.as_ref().filter(|_| self.is_playing());
        let moment = Moment {
            now,
            seconds: seconds as f32,
            ball: ball.map(|ball| ball.place_between_ticks(share)),
            drag: self.controls.drag.filter(|_| self.is_playing()),
        };
        self.picture.draw(&self.app.view(), &moment);
    }

    fn tick(&mut self) {
        self.take_events();
        let buttons = self.controls.take_button_push();
        let pointer =
            self.controls.pointer_push(self.picture.player_on_screen(), self.picture.scale());
        if buttons + pointer != Vector::ZERO {
            dom::element("drag-tip").set_hidden(true);
        }
        if self.app.is_live() {
            self.roll(buttons + pointer);
            self.steer_walker(pointer);
        }
        self.app.tick();
        self.picture.tick();
    }

    fn roll(&mut self, push: Vector) {
        let Some((ball, maze)) = self.ball.as_mut().zip(self.app.maze()) else { return };
        let roll = ball.roll(maze.grid(), push);
        let pushed = (push != Vector::ZERO).then_some(Command::Pushed);
        let entered = roll.entered.map(Command::Entered);
        for command in pushed.into_iter().chain(entered).chain(roll.impact.map(Command::Bumped)) {
            self.app.command(command);
        }
    }

    fn steer_walker(&mut self, push: Vector) {
        let heading = if push.length() > 0.5 { push.normalize() } else { Vector::ZERO };
        if self.ball.is_none() && heading.dot(self.steered) < SAME_HEADING {
            self.steered = heading;
            if heading != Vector::ZERO {
                self.app.command(Command::Steer(point(heading)));
            }
        }
    }

    /// Brings everything but the canvas up to date.
    fn present(&mut self) {
        self.take_events();
        let mut view = self.app.view();
        self.hud.show(&view);
        dom::set_attribute(&dom::element("body"), "data-scene", self.picture.kind_of(&view));
        if let Some(text) = view.panel.as_mut().and_then(|panel| panel.copyable.as_mut()) {
            text.clone_from(&self.shared);
        }
        self.panel.show(view.panel);
    }

    fn take_events(&mut self) {
        for event in self.app.take_events() {
            match event {
                Event::Sound(cue) => self.sound.send(cue),
                Event::Place(cell) => {
                    let maze = self.app.maze().filter(|_| self.app.body() == Body::Ball);
                    let grid = maze.map(Maze::grid).filter(|grid| grid.contains(cell));
                    self.ball = grid.map(|grid| Ball::new(grid, cell));
                    address::show(self.app.code());
                }
                Event::Ended(Ending::Won) => self.picture.burst(&self.app.view()),
                Event::Share { text, is_link } => {
                    self.shared = if is_link { address::link(&text) } else { text };
                    address::copy(&self.shared, "select the text and copy it");
                }
                Event::Export(save) => files::attempt(files::export_save(save)),
                Event::AskForImport => dom::element("save-picker").click(),
                Event::Ended(_) | Event::Quit => {}
            }
        }
    }
}

//! All that the page holds, and what it does in a frame.

use std::cell::RefCell;

use hedgerow_game::{
    Action, App, Command, Date, Device, Ending, Event, Languages, MOST_TICKS_AT_ONCE, Room, Setup,
    TICKS_A_SECOND, View,
};
use hedgerow_maze::Grid;
use hedgerow_music::{Cue, Effect};
use web_sys::MediaQueryList;

use super::draw::{Layout, Moment, Picture};
use super::history::{self, History};
use super::hud::HudView;
use super::keyboard::HeldKeys;
use super::landscape::{self, Landscape};
use super::pads::Pads;
use super::panel::PanelView;
use super::poster::PosterView;
use super::sound::Sound;
use super::taps::Taps;
use super::voice::Voice;
use super::{clipboard, dom, files, inbox, language, line, sensor, storage, voice};
use crate::world::ball::Ball;
use crate::world::pointers::Pointers;
use crate::world::stroke::Stroke;
use crate::world::tilt::Tilt;
use crate::world::{Area, Vector, point, vector};

const TICK_SECONDS: f64 = 1.0 / TICKS_A_SECOND as f64;
const LONGEST_FRAME_SECONDS: f64 = TICK_SECONDS * MOST_TICKS_AT_ONCE as f64;
/// The size of a tile in a maze that is made to fill the screen, in CSS pixels.
const TILE_PIXELS: f32 = 20.0;
/// A drag steers the walker again once it has turned by about 35 degrees.
const SAME_HEADING: f32 = 0.82;
/// A mouse button that is down for longer than this is being held, not clicked.
const CLICK_TICKS: u32 = 18;
/// The part of a frame that goes to making a puzzle, while one is being made.
const WORK_MILLISECONDS: f64 = 10.0;
/// From inside, the fastest turn, in radians.
const TURN_A_TICK: f64 = 0.055;
/// For this long after an ending, the player may still be steering.
const AFTERGLOW_SECONDS: f64 = 0.5;
/// A new font or window can move the controls unannounced.
const REMEASURING_SECONDS: f64 = 0.15;
const WANTS_CONTRAST: &str = "(prefers-contrast: more), (forced-colors: active)";

thread_local! {
    static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) };
}

pub struct Page {
    pub app: App,
    /// By seat.
    pub keys: [HeldKeys; 2],
    pub pointers: Pointers,
    pub taps: Taps,
    pub stroke: Option<Stroke>,
    pub tilt: Tilt,
    pub picture: Picture,
    pub panel: PanelView,
    pub hud: HudView,
    pub sound: Sound,
    pub history: History,
    /// By seat. There are none while the players are walkers.
    balls: Vec<Ball>,
    ground: Option<Grid>,
    pads: Pads,
    /// Where a drag last sent the walker.
    steered: Vector,
    /// For how long that drag has lasted, and whether the walker has since come to rest.
    drag_ticks: u32,
    has_arrived: bool,
    landscape: Landscape,
    poster: PosterView,
    voice: Voice,
    contrast: Option<MediaQueryList>,
    /// Where the controls over the maze are, and when that was last measured.
    floats: Vec<Area>,
    measured: f64,
    last_frame: f64,
    last_ending: f64,
    /// Seconds that have passed and are not yet a tick.
    owed: f64,
}

/// Does nothing for an event that the page itself set off, such as by moving the focus.
pub fn with_page<T>(act: impl FnOnce(&mut Page) -> T) -> Option<T> {
    PAGE.with(|page| page.try_borrow_mut().ok()?.as_mut().map(act))
}

pub fn room() -> Room {
    let tiles = dom::area_of(&dom::element("canvas")).size() / TILE_PIXELS;
    Room { columns: tiles.x as u32, rows: (tiles.y as u32).saturating_sub(6) }
}

fn today() -> Date {
    let now = js_sys::Date::new_0();
    let date = Date::new(now.get_full_year(), now.get_month() + 1, now.get_date());
    date.or(Date::new(2000, 1, 1)).expect("the first of January is a date")
}

impl Page {
    pub fn open(languages: Languages) {
        let setup = Setup {
            device: Device::BROWSER,
            address: Some(history::address_of("")),
            store: Box::new(storage::LocalStore),
            seed: (js_sys::Math::random() * 2f64.powi(53)) as u64,
            today: today(),
            room: room(),
            single_steps: false,
        };
        let mut app = App::speaking(setup, languages);
        app.command(Command::Fingers(dom::matches("(pointer: coarse)")));
        app.command(Command::NoTilt(sensor::obstacle()));
        storage::report_fragility();
        PAGE.set(Some(Self {
            history: History::start(&mut app),
            app,
            keys: Default::default(),
            pointers: Pointers::default(),
            taps: Taps::default(),
            stroke: None,
            tilt: Tilt::default(),
            picture: Picture::new(),
            panel: PanelView::default(),
            hud: HudView::default(),
            sound: Sound::default(),
            balls: Vec::new(),
            ground: None,
            pads: Pads::default(),
            steered: Vector::ZERO,
            drag_ticks: 0,
            has_arrived: false,
            landscape: Landscape::default(),
            poster: PosterView::default(),
            voice: Voice::default(),
            contrast: dom::window().match_media(WANTS_CONTRAST).ok().flatten(),
            floats: Vec::new(),
            measured: f64::NEG_INFINITY,
            last_frame: 0.0,
            last_ending: f64::NEG_INFINITY,
            owed: 0.0,
        }));
        with_page(Self::present);
    }

    pub fn frame(&mut self, now: f64) {
        // Measuring after the document has been changed would make the browser lay it out twice.
        let layout = Layout::measure();
        if std::mem::take(&mut self.hud.has_changed) || now - self.measured > REMEASURING_SECONDS {
            (self.floats, self.measured) = (dom::areas_of_class("floats"), now);
        }
        let seconds = (now - self.last_frame).clamp(0.0, LONGEST_FRAME_SECONDS);
        self.last_frame = now;
        inbox::deliver(&mut self.app);
        self.app.command(Command::Today(today()));
        self.app.command(Command::Contrast(self.contrast.as_ref().is_some_and(|it| it.matches())));
        let began = js_sys::Date::now();
        while self.app.work() && js_sys::Date::now() - began < WORK_MILLISECONDS {}
        for (seat, action) in self.pads.poll(self.app.controls().seats.unwrap_or(1)) {
            self.sound.wake();
            match action.direction() {
                Some(way) if seat > 0 => self.app.command(Command::Steer(seat, way)),
                _ if self.intercept(action) => {}
                _ => self.app.command(Command::Act(action)),
            }
        }
        self.app.command(Command::Gamepads(self.pads.count));
        // The maze that Files is about must stay the one on screen.
        self.owed += if files::dialog().open() { 0.0 } else { seconds };
        while self.owed >= TICK_SECONDS {
            self.owed -= TICK_SECONDS;
            self.tick();
        }
        self.present();

        let share =
            if self.app.controls().is_live { (self.owed / TICK_SECONDS) as f32 } else { 1.0 };
        let is_steered = self.app.controls().is_steered();
        let place = |ball: &Ball| is_steered.then(|| ball.place_between_ticks(share));
        let moment = Moment {
            now,
            seconds: seconds as f32,
            layout,
            controls: self.floats.clone(),
            is_plain: self.app.is_plain(),
            balls: self.balls.iter().filter_map(place).collect(),
            contact: self.pointers.steering().filter(|_| is_steered),
        };
        let view = self.app.view();
        let view = if landscape::is_due(&view) { View { scene: None, ..view } } else { view };
        self.picture.draw(&view, &moment);
        self.panel.pass(moment.seconds);
    }

    /// Whether held keys push a ball just now.
    pub fn is_rolling(&self) -> bool {
        !self.balls.is_empty() && self.app.controls().is_steered() && !self.app.controls().is_aiming
    }

    /// Deals with an action whose meaning depends on how the panel looks, and tells whether it was one.
    pub fn intercept(&mut self, action: Action) -> bool {
        let direction = action.direction().map(vector);
        if self.picture.is_bursting() {
            // The panel cannot be seen yet.
            return direction.is_some() || matches!(action, Action::Confirm | Action::Pause);
        }
        let direction =
            direction.filter(|_| self.last_frame - self.last_ending > AFTERGLOW_SECONDS);
        let neighbour = direction.and_then(|direction| self.panel.neighbour(direction));
        neighbour.map(|item| self.app.command(Command::Select(item))).is_some()
    }

    pub fn release_everything(&mut self) {
        self.keys = Default::default();
        self.pointers = Pointers::default();
        self.stroke = None;
    }

    fn tick(&mut self) {
        self.take_events();
        let mut pushes: Vec<Vector> = self.keys.iter_mut().map(HeldKeys::take_push).collect();
        pushes.iter_mut().zip(&self.pads.push).for_each(|(keys, &pad)| *keys += pad);
        let buttons = pushes[0] + self.tilt_push();
        let pointer =
            self.pointers.take_push(self.picture.player_on_screen(), self.picture.scale());
        if self.app.controls().is_live {
            pushes[0] = self.as_seen(buttons + pointer);
            self.roll(&pushes);
            self.steer_walker(pointer);
        } else if self.app.controls().is_aiming && pointer.length() > 0.5 {
            self.steered = pointer.normalize();
            self.app.command(Command::Steer(0, point(self.steered)));
        }
        let was_moving = !self.app.controls().is_at_rest;
        self.app.tick();
        self.picture.tick();
        self.has_arrived |= was_moving && self.app.controls().is_at_rest;
    }

    /// Each game, and each return to one, takes the way that the phone is then held for level.
    fn tilt_push(&mut self) -> Vector {
        if self.app.settings().tilt && self.app.controls().is_live && !self.balls.is_empty() {
            return self.tilt.push();
        }
        self.tilt.forget_level();
        Vector::ZERO
    }

    /// From inside, a push to the side turns the ball, and a push up sends it on.
    fn as_seen(&mut self, push: Vector) -> Vector {
        let Some(facing) = self.app.controls().facing.filter(|_| !self.balls.is_empty()) else {
            return vector(self.app.controls().to_the_ground.way(point(push)));
        };
        let Vector { x, y } = push.clamp_length_max(1.0);
        self.app.command(Command::Swivel(f64::from(x) * TURN_A_TICK));
        Vector::from_angle(facing as f32) * -y
    }

    fn roll(&mut self, pushes: &[Vector]) {
        let Some(grid) = &self.ground else { return };
        let (speed, mut commands) = (self.app.controls().ball_speed, Vec::new());
        for (seat, &push) in pushes.iter().enumerate().take(self.balls.len()) {
            let (rolled, rest) = self.balls.split_at_mut(seat);
            let roll = rest[0].roll(grid, push.clamp_length_max(1.0) * speed);
            let knocks = rolled.iter_mut().filter_map(|it| it.collide(&mut rest[0], grid.shape()));
            commands.extend((push != Vector::ZERO).then_some(Command::Pushed));
            commands.extend(roll.entered.map(|cell| Command::Entered(seat, cell)));
            commands.extend(knocks.reduce(f32::max).or(roll.impact).map(Command::Bumped));
        }
        commands.into_iter().for_each(|command| self.app.command(command));
    }

    /// A swipe is one decision, and another if it turns. A held mouse goes on leading at each fork.
    /// Where every move counts, nothing but a new touch makes another.
    fn steer_walker(&mut self, push: Vector) {
        let contact = self.pointers.steering();
        self.drag_ticks = if contact.is_some() { self.drag_ticks.saturating_add(1) } else { 0 };
        let is_leading =
            self.drag_ticks > CLICK_TICKS && contact.is_some_and(|it| it.base.is_none());
        let heading = if push.length() > 0.5 { push.normalize() } else { Vector::ZERO };
        let is_new = match self.app.controls().is_turn_based {
            true => self.steered == Vector::ZERO,
            false => heading.dot(self.steered) < SAME_HEADING || is_leading && self.has_arrived,
        };
        if self.balls.is_empty() && is_new {
            self.steered = heading;
            self.has_arrived = false;
            if heading != Vector::ZERO {
                self.app.command(Command::Steer(0, point(heading)));
            }
        }
    }

    pub fn begin_drag(&mut self) {
        self.steered = Vector::ZERO;
    }

    /// Brings everything but the canvas up to date.
    pub fn present(&mut self) {
        let words = language::words();
        language::follow(&self.app);
        if language::words() != words {
            self.app.command(Command::NoTilt(sensor::obstacle()));
        }
        self.take_events();
        self.history.record(&self.app);
        let mut view = self.app.view();
        self.landscape.show(&view);
        self.hud.show(&view);
        self.voice.show(self.app.controls().is_spoken);
        dom::set_attribute(&dom::element("body"), "data-scene", self.picture.kind_of(&view));
        if let Some(root) = dom::document().document_element() {
            let look = if self.app.is_plain() { "plain" } else { "garden" };
            dom::set_attribute(&root, "data-look", look);
        }
        let is_in_the_landscape = landscape::is_due(&view) && view.poster.is_none();
        if let Some(panel) = view.panel.as_mut().filter(|_| is_in_the_landscape) {
            panel.illustration = None;
        }
        self.poster.show(view.poster);
        self.panel.show(view.panel);
    }

    pub fn take_events(&mut self) {
        self.app.take_calls().into_iter().for_each(line::obey);
        let mut lines = Vec::new();
        for event in self.app.take_events() {
            match event {
                Event::Say(line) => lines.push(line),
                Event::Sound(cue) => {
                    if let Cue::Effect(Effect::Bump(impact)) = cue {
                        self.picture.bump(impact);
                    }
                    self.sound.send(cue);
                }
                Event::Place => {
                    let ground = self.app.ground();
                    let cells =
                        ground.iter().flat_map(|it| it.balls.iter().map(|&cell| (&it.grid, cell)));
                    self.balls = cells.map(|(grid, cell)| Ball::new(grid, cell)).collect();
                    self.ground = ground.map(|ground| ground.grid);
                }
                Event::Gates => {
                    self.ground = self.app.ground().map(|ground| ground.grid);
                    if let Some(ground) = &self.ground {
                        self.balls.iter_mut().for_each(|ball| ball.build_walls(ground));
                    }
                }
                Event::Glance(glance) => self.picture.glance(glance),
                Event::Ended(ending) => {
                    self.last_ending = self.last_frame;
                    if ending == Ending::Won && self.app.turn().is_none() {
                        self.picture.burst(&self.app.view());
                    }
                    // A browser may put the question to the player.
                    if ending == Ending::Won
                        && !self.app.view().is_hushed
                        && self.app.turn().is_none()
                    {
                        storage::ask_to_keep();
                    }
                }
                Event::Share(text) => {
                    let advice = self.app.words().browser_cannot_copy();
                    clipboard::copy(&text, Command::Notify(advice.to_owned()));
                }
                Event::Export(save) => files::attempt(files::export_save(save)),
                Event::Results(table) => files::attempt(files::download_results(table)),
                Event::Offer { name, text } => files::attempt(files::offer(name, text)),
                Event::AskForImport => dom::element("save-picker").click(),
                Event::Quit => {}
            }
        }
        voice::say(&lines);
    }
}

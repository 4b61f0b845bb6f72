mod driver;
pub mod moves;

pub use driver::*;
pub use hedgerow_game::ItemId as Id;
use hedgerow_game::*;
use hedgerow_maze::{Cell, Grid, Maze, Recipe, Search, Shape};

pub const FRIDAY: &str = "2026-12-25";

pub const SITE: &str = "https://example.org/#";

pub fn open(device: Device, store: impl Store + 'static) -> App {
    open_on(FRIDAY.parse().unwrap(), 7, device, store)
}

pub fn open_on(today: Date, seed: u64, device: Device, store: impl Store + 'static) -> App {
    let (room, store) = (Room { columns: 40, rows: 21 }, Box::new(store));
    let address = device.has_buttons.then(|| SITE.to_owned());
    App::new(Setup { device, address, store, seed, today, room, single_steps: false })
}

pub fn terminal() -> App {
    open(Device::TERMINAL, MemoryStore::default())
}

pub fn browser() -> App {
    open(Device::BROWSER, MemoryStore::default())
}

pub fn playing(maze: Maze, rules: impl Into<Rules>) -> App {
    let mut app = terminal();
    app.play(maze, rules).unwrap();
    app
}

pub fn door_in(seconds: u32) -> Terms {
    Terms { door: Some(Door::Seconds(seconds)), ..Terms::default() }
}

pub fn square(seed: u64) -> Maze {
    Recipe::new(Shape::Square, 17, 17).with_seed(seed).build().unwrap()
}

/// A tile maze from a picture in which `#` is wall.
pub fn drawn(rows: &[&str]) -> Maze {
    let tiles = rows.concat();
    let is_floor = |x: u32, y: u32| rows[y as usize].as_bytes()[x as usize] != b'#';
    let grid =
        Grid::from_fn(Shape::Tiles, rows[0].len() as u32, rows.len() as u32, is_floor).unwrap();
    Maze::new(grid, tiles.find('S').unwrap() as Cell, [tiles.find('E').unwrap() as Cell]).unwrap()
}

pub fn press(app: &mut App, keys: &str) {
    for name in keys.split(' ') {
        app.key(key(name));
    }
}

pub fn key(name: &str) -> Key {
    name.parse().unwrap()
}

pub fn wait(app: &mut App, ticks: u32) {
    (0..ticks).for_each(|_| app.tick());
}

pub fn here(app: &App) -> Cell {
    app.view().scene.unwrap().actor(Role::YOU).unwrap().cell
}

pub fn position(app: &App) -> (u32, u32) {
    app.maze().unwrap().grid().position(here(app))
}

pub fn panel(app: &App) -> Panel {
    app.view().panel.unwrap()
}

pub fn labels(app: &App) -> Vec<String> {
    panel(app).items.into_iter().map(|item| item.label).collect()
}

pub fn banner(app: &App) -> String {
    app.view().hud.unwrap().banner.unwrap_or_default()
}

pub fn fact(app: &App, label: &str) -> String {
    let view = app.view();
    let facts = view.panel.map(|panel| panel.facts).or(view.hud.map(|hud| hud.facts)).unwrap();
    facts.into_iter().find(|fact| fact.0 == label).unwrap_or_else(|| panic!("no {label}")).1
}

pub fn ids(app: &App) -> Vec<Id> {
    panel(app).items.into_iter().map(|item| item.id).collect()
}

pub fn choose(app: &mut App, items: &[Id]) {
    for &id in items {
        let item = panel(app).find(id).unwrap_or_else(|| panic!("no {id:?} in {:?}", ids(app)));
        app.command(Command::Choose(item));
    }
}

/// From the title to Custom, or to one of the screens under More games.
pub fn go_to(app: &mut App, screen: Screen) {
    choose(app, &[Id::Open(Screen::Modes)]);
    if screen != Screen::Custom {
        choose(app, &[Id::Open(Screen::More)]);
    }
    choose(app, &[Id::Open(screen)]);
}

pub fn to_title(app: &mut App) {
    match app.screen() {
        Screen::Playing => press(app, "p"),
        Screen::Solution => press(app, "enter"),
        _ => {}
    }
    choose(app, &[Id::Menu]);
}

pub fn steer(app: &mut App, next: Cell) {
    let way = Outlook::default().offset(app.maze().unwrap().grid(), here(app), next);
    app.command(Command::Steer(0, app.controls().to_the_ground.reversed().way(way)));
}

/// Ticks until the walker stands still, or the game is over.
pub fn glide(app: &mut App) {
    let mut before = None;
    while app.screen() == Screen::Playing && before.replace(here(app)) != Some(here(app)) {
        wait(app, if app.maze().unwrap().grid().shape() == Shape::Tiles { 3 } else { 5 });
    }
}

/// Plays to the end, asking `pick` for the next cell at each stop and thinking for some ticks first.
pub fn play_by(app: &mut App, thinking: u32, mut pick: impl FnMut(&Maze, Cell) -> Option<Cell>) {
    for stop in 0.. {
        if app.screen() != Screen::Playing {
            return;
        }
        assert!(stop < 1_000_000, "the game never ends");
        wait(app, thinking.max(1));
        if app.controls().is_live {
            let Some(next) = pick(app.maze().unwrap(), here(app)) else { return };
            steer(app, next);
            glide(app);
        }
    }
}

/// Takes no wrong turn.
pub fn play_carefully(app: &mut App, thinking: u32) {
    let maze = app.maze().unwrap();
    let distances = maze.grid().distances(maze.goals());
    play_by(app, thinking, |maze, cell| {
        maze.grid().passages(cell).min_by_key(|&next| distances.get(next))
    });
}

/// Makes so many moves of the shortest way, ten ticks apart, as a ball or a single-stepping walker.
pub fn advance(app: &mut App, moves: usize) {
    while !app.controls().is_live {
        app.tick();
    }
    let way = Search::new(app.maze().unwrap()).with_start(here(app)).run().unwrap().way().unwrap();
    for &cell in way.cells().iter().skip(1).take(moves) {
        match app.body() {
            Body::Ball => app.command(Command::Entered(0, cell)),
            Body::Walker => steer(app, cell),
        }
        wait(app, 10);
    }
}

/// Rolls the ball along the shortest way, to arrive at this tick.
pub fn roll_home(app: &mut App, ticks: u32) {
    let way = Search::new(app.maze().unwrap()).with_start(here(app)).run().unwrap().way().unwrap();
    while !app.controls().is_live {
        app.tick();
    }
    app.command(Command::Pushed);
    wait(app, ticks);
    way.cells().iter().for_each(|&cell| app.command(Command::Entered(0, cell)));
}

pub fn shared(app: &mut App) -> String {
    let text = |event| if let Event::Share(text) = event { Some(text) } else { None };
    app.take_events().into_iter().find_map(text).unwrap()
}

/// How many seeds a bot plays: `SEEDS`, or else few enough to be quick.
#[allow(clippy::disallowed_methods, reason = "only the game itself is pure")]
pub fn seeds(usual: u64) -> u64 {
    std::env::var("SEEDS").map_or(usual, |seeds| seeds.parse().unwrap())
}

pub fn rival_in(scene: &Scene) -> Option<Actor> {
    scene.actors.iter().copied().find(|actor| matches!(actor.role, Role::Rival(_)))
}

//! Whatever is pressed, in whatever window, the game draws and can be left.

use fastrand::Rng;
use hedgerow_game::{
    Action, App, Command, Date, Device, Field, ItemId, Key, MemoryStore, Role, Room, STAGES,
    Screen, Setup, Words,
};
use hedgerow_maze::Point;
use hedgerow_tui::{Colours, Console, Look};

use crate::tour::{PATHS, Player, arrive};

const INPUTS_A_LOOK: usize = 12_500;
const INPUTS_A_SCREEN: usize = 500;
const KEYS: &str = "up down down left right right enter enter enter escape space backspace tab home \
                    end pageup pagedown w a s d h j k l e e o u i x p r n m q ? . + - 1 3 7 9 é 迷";

fn keys() -> Vec<Key> {
    KEYS.split(' ').map(|it| it.parse().unwrap()).collect()
}

fn console(seed: u64, look: Look, store: &MemoryStore) -> Console {
    let app = App::new(Setup {
        device: Device::TERMINAL,
        address: None,
        store: Box::new(store.clone()),
        seed,
        today: Date::new(2024, 1, 1 + seed as u32).unwrap(),
        room: Room { columns: 40, rows: 21 },
        single_steps: false,
    });
    Console::new(app, look, 80, 24)
}

fn assert_shows_keys(console: &mut Console, look: Look) {
    let is_english = console.app.words().menu_key_quit() == "quit";
    let frame = console.draw();
    let text: String = frame.content.iter().map(|cell| cell.symbol()).collect();
    assert!(!text.contains(char::is_control) && (text.is_ascii() || !look.ascii));
    if is_english && frame.area.width >= 40 && frame.area.height >= 14 {
        assert!(["quit", "cancel", "done"].iter().any(|key| text.contains(key)), "{text}");
    }
}

/// Esc, again and again, comes to the title or to the pause menu.
fn assert_not_stuck(console: &mut Console) {
    console.resize(80, 24);
    let is_out = (0..12).any(|_| {
        console.key(Key::Escape);
        matches!(console.app.screen(), Screen::Title | Screen::Paused)
    });
    assert!(is_out, "stuck on {:?}", console.app.screen());
}

/// As far as the menus offer each in turn.
fn open(app: &mut App, screens: &[Screen]) {
    for &screen in screens {
        let item = app.view().panel.and_then(|panel| panel.find(ItemId::Open(screen)));
        item.into_iter().for_each(|item| app.command(Command::Choose(item)));
    }
}

fn assert_custom_outlasts_a_restart(app: &App, look: Look, store: &MemoryStore) {
    let items = |app: &App| app.view().panel.unwrap().items;
    let mut later = console(0, look, store).app;
    open(&mut later, &[Screen::Modes, Screen::Custom]);
    // The size follows the window's.
    let choices = |app| {
        let chosen = items(app).into_iter().filter(|item| item.id != ItemId::Field(Field::Size));
        Vec::from_iter(chosen.map(|item| item.value))
    };
    assert_eq!(choices(&later), choices(app));
}

/// Heads straight for the exit, since mashing would never come to what lies beyond a long maze.
fn run_home(app: &mut App) {
    for _ in 0..200 {
        let Some(scene) = app.view().scene.filter(|_| app.controls().is_steered()) else { return };
        let (grid, here) = (scene.grid, scene.actor(Role::YOU).unwrap().cell);
        let to_go = grid.distances(scene.maze.goals());
        let Some(next) = grid.passages(here).min_by_key(|&next| to_go.get(next)) else { return };
        let (from, to) = (grid.centre(here), grid.centre(next));
        app.command(Command::Steer(0, Point::new(to.x - from.x, to.y - from.y)));
        (0..5).for_each(|_| app.tick());
    }
}

/// Gives the screens that were seen.
fn mash(seed: u64, look: Look) -> Vec<Screen> {
    let store = MemoryStore::default();
    let (mut random, mut console) = (Rng::with_seed(seed), console(seed, look, &store));
    let (keys, mut seen) = (keys(), Vec::new());
    // Half of the players have come to the end of the adventure.
    if seed % 2 == 1 {
        let stages: Vec<String> = (1..=STAGES).map(|stage| format!(r#""{stage}": 1"#)).collect();
        let save =
            format!(r#"{{"version": 2, "progress": {{"stages": {{{}}}}}}}"#, stages.join(","));
        console.app.command(Command::Import(save));
    }
    for input in 0..INPUTS_A_LOOK {
        let before = console.app.screen();
        match random.u32(..200) {
            0 => console.resize(random.u16(..50), random.u16(..16)),
            1..5 => console.resize(random.u16(40..110), random.u16(14..36)),
            5..45 => (0..random.u32(..30)).for_each(|_| console.app.tick()),
            // Keys alone would seldom leave a game for the title, or go far down a menu.
            45 | 46 => console.app.command(Command::Menu),
            73 if random.u32(..3) == 0 => {
                console.app.command(Command::Menu);
                open(&mut console.app, &[Screen::Modes, Screen::More]);
            }
            47..54 => console.app.command(Command::Select(random.usize(..12))),
            54..70 if before == Screen::Adventure => {
                console.app.command(Command::Choose(STAGES.min(random.u32(..STAGES + 12)) as usize))
            }
            54..70 => console.app.command(Command::Choose(random.usize(..12))),
            // Nor would they often finish a game, once the bindings have been shuffled.
            70 | 71 => [Action::Solution, Action::Confirm, Action::Confirm]
                .into_iter()
                .for_each(|action| console.app.command(Command::Act(action))),
            72 if random.u32(..8) == 0 => run_home(&mut console.app),
            _ => console.key(keys[random.usize(..keys.len())]),
        }
        // Enough to finish an easy puzzle now and then, and to leave others half made.
        (0..random.u32(..4)).for_each(|_| _ = console.app.work());
        console.take_events();
        let screen = console.app.screen();
        if screen != before || random.u32(..12) == 0 {
            assert_shows_keys(&mut console, look);
        }
        if screen == Screen::Custom && input % 8 == 0 {
            assert_custom_outlasts_a_restart(&console.app, look, &store);
        }
        if !seen.contains(&screen) {
            seen.push(screen);
        }
        if input % 1000 == 999 {
            assert_not_stuck(&mut console);
        }
    }
    seen
}

#[test]
fn a_hundred_thousand_random_inputs_break_nothing() {
    use Screen::*;
    let colours = [Colours::True, Colours::Ansi256, Colours::Ansi16, Colours::None];
    let looks =
        colours.into_iter().flat_map(|colours| [false, true].map(|ascii| Look { colours, ascii }));
    let seen: Vec<Screen> = (0..).zip(looks).flat_map(|(seed, look)| mash(seed, look)).collect();
    let menus = [
        Title, Modes, Journey, Daily, Custom, Watch, Keys, Settings, About, Unfinished, Leaving,
        Puzzles, Making, Adventure, Calendar, Ending, More, Together,
    ];
    for screen in menus.into_iter().chain([Playing, Paused, Solution, Victory, Defeat, Review]) {
        assert!(seen.contains(&screen), "the inputs never reached {screen:?}");
    }
}

/// Chance alone would seldom come to a room or to the story, and never stay there.
#[test]
fn each_screen_of_the_tour_takes_random_inputs_of_its_own() {
    let (mut random, keys, mut done) = (Rng::with_seed(1), keys(), Vec::new());
    for path in &*PATHS {
        let screen = arrive(path, Words::ENGLISH).app.screen();
        if done.contains(&screen) {
            continue;
        }
        done.push(screen);
        let mut left = INPUTS_A_SCREEN;
        while left > 0 {
            let Player { app, mut room } = arrive(path, *random.choice(Words::ALL).unwrap());
            let look = Look { ascii: random.bool(), ..Look::default() };
            let mut console = Console::new(app, look, 80, 24);
            // It goes on a little way past the screen, to meet what that has left behind.
            for _ in 0..INPUTS_A_SCREEN / 10 {
                left -= usize::from(left > 0 && console.app.screen() == screen);
                match random.u32(..20) {
                    0 => console.resize(random.u16(30..110), random.u16(10..36)),
                    1 => console.app.command(Command::Select(random.usize(..12))),
                    2..5 => (0..random.u32(..30)).for_each(|_| console.app.tick()),
                    _ => console.key(*random.choice(&keys).unwrap()),
                }
                room.iter_mut().for_each(|room| room.exchange(&mut console.app));
                console.take_events();
                assert_shows_keys(&mut console, look);
            }
        }
    }
}

//! Two windows on one store, used at random, against a model of what the player must still have.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use hedgerow_game::*;
use hedgerow_maze::puzzle::Board;
use hedgerow_maze::{Recipe, Shape};
use serde_json::Value;

use crate::common::*;

/// So many of the latest games are kept, however short.
const RECENT: usize = 4;

#[derive(Default)]
struct Model {
    stars: BTreeMap<u32, u8>,
    daily_stars: BTreeMap<String, u8>,
    /// The codes of the mazes that must have a best run.
    wins: BTreeSet<String>,
    /// Each maze with its moves so far, the latest first.
    games: Vec<(String, usize)>,
    links: Vec<String>,
    exports: Vec<String>,
}

struct Window {
    app: App,
    device: Device,
    /// Every place that it has been, as its history has them.
    history: Vec<(Option<String>, Vec<Screen>, Option<String>)>,
}

/// What can be seen of a game's terms.
fn terms_shown(app: &App) -> Option<(bool, bool, bool)> {
    let scene = app.view().scene.filter(|_| app.screen() == Screen::Playing)?;
    Some((scene.torch.is_some(), scene.door.is_some(), rival_in(&scene).is_some()))
}

/// The outcome, the moves and the maze's code.
fn summary(app: &App) -> Option<(String, usize, String)> {
    let summary = app.summary()?.to_string();
    let words: Vec<&str> = summary.split_whitespace().collect();
    Some((words[0].to_owned(), words[1].parse().unwrap(), words[4].to_owned()))
}

fn stored(store: &MemoryStore) -> Value {
    let export = Profile::open(Box::new(store.clone())).export();
    serde_json::from_str::<Value>(&export).unwrap()["progress"].take()
}

fn stored_games(progress: &Value) -> Vec<(String, usize)> {
    let games = progress["games"].as_array().into_iter().flatten();
    let game = |game: &Value| {
        let code = game["code"].as_str()?;
        let of_a_maze = || Challenge::new(Board::from_code(code).unwrap());
        let challenge = Challenge::of_a_game(code).unwrap_or_else(of_a_maze).unwrap();
        let course = challenge.course_on(game["rules"]["terms"].as_str()?.parse().unwrap());
        let log = Run::decode(game["run"].as_str()?, &course.unwrap()).unwrap().log;
        let is_a_move = |it: &&Entry| it.seat == 0 && !matches!(it.act, Act::Own(_));
        Some((code.to_owned(), log.iter().filter(is_a_move).count()))
    };
    games.filter_map(game).collect()
}

impl Model {
    fn note_moves(&mut self, app: &App, before: (String, usize)) {
        let (outcome, moves, code) = summary(app).unwrap();
        if outcome == "Quit" && moves == before.1 {
            return;
        }
        self.games.retain(|game| *game != before && (outcome != "Won" || game.0 != code));
        if outcome == "Quit" {
            self.games.insert(0, (code, moves));
            self.games.truncate(RECENT);
        }
    }

    fn note_win(&mut self, app: &App, title: &str) {
        let panel = panel(app);
        // A round of a chase or a match earns none.
        let Some(stars) = panel.stars else { return };
        if let Some(level) = title.split_once(". ").and_then(|(number, _)| number.parse().ok()) {
            let best = self.stars.entry(level).or_default();
            *best = stars.max(*best);
        } else if panel.facts.iter().any(|fact| fact.0 == "Streak") {
            let best = self.daily_stars.entry(title.replace("Daily ", "")).or_default();
            *best = stars.max(*best);
        }
        if !panel.lines.iter().any(|line| line.contains("one star") || line.contains("no best")) {
            self.wins.insert(summary(app).unwrap().2);
        }
    }

    fn assert_nothing_is_lost(&mut self, store: &MemoryStore) {
        let progress = stored(store);
        for (level, &stars) in &self.stars {
            assert_eq!(progress["stars"][level.to_string()], stars, "level {level}");
        }
        for (date, &stars) in &self.daily_stars {
            assert!(progress["daily"][date]["stars"].as_u64() >= Some(stars.into()), "{date}");
        }
        let best = progress["best"].to_string();
        assert_eq!(self.wins.iter().find(|&code| !best.contains(code)), None);
        let games = stored_games(&progress);
        for game in &self.games {
            assert!(games.contains(game), "{game:?} is not in {games:?}");
        }
        // Past its first round a series has one save, which follows it into a retry or a new maze.
        for game in progress["games"].as_array().into_iter().flatten() {
            self.games.retain(|it| game["standing"]["rounds"] == 0 || game["code"] != it.0);
        }
    }
}

impl Window {
    /// Plays for a while, and then looks away, as one does before using another window.
    fn play(&mut self, random: &mut Rng, model: &mut Model, today: Date) {
        let app = &mut self.app;
        // The model player steers by the compass.
        app.command(Command::View { inside: false });
        if app.screen() == Screen::Paused {
            choose(app, &[Id::Resume]);
        }
        let (Some(terms), Some((_, moves, code))) = (terms_shown(app), summary(app)) else {
            return;
        };
        // Nor can it solve a puzzle.
        if !app.controls().is_steered() || !app.board().unwrap().things().is_empty() {
            return;
        }
        let (title, address) = (app.view().hud.unwrap().title, app.address().unwrap().to_owned());
        match random.u8(..8) {
            0 => press(app, "e enter"),
            1..3 if app.body() == Body::Ball => roll_home(app, random.u32(..900)),
            1..3 => play_carefully(app, random.u32(..40)),
            _ if app.body() == Body::Ball => advance(app, random.usize(..9)),
            _ => (0..random.u8(..9)).for_each(|_| {
                if app.screen() == Screen::Playing {
                    press(app, ["w", "a", "s", "d"][random.usize(..4)]);
                    wait(app, random.u32(..30));
                }
            }),
        }
        assert!(terms_shown(app).is_none_or(|now| now == terms));
        app.command(Command::Suspend);
        model.note_moves(app, (code, moves));
        if app.screen() == Screen::Victory {
            model.note_win(app, &title);
        }

        // Whoever opens the address, whenever, meets the same terms.
        let mut stranger = open_on(today, 0, Device::BROWSER, MemoryStore::default());
        stranger.open_link(&address);
        assert_eq!((terms_shown(&stranger), app.address()), (Some(terms), Some(&*address)));
        model.links.push(address);
    }

    fn reload(&mut self, store: &MemoryStore, today: Date, seed: u64) {
        let (address, before) = (self.app.address().map(str::to_owned), summary(&self.app));
        self.app = reloaded(&mut self.app, open_on(today, seed, self.device, store.clone()));
        if let Some(result) = before.filter(|(outcome, ..)| outcome != "Quit") {
            assert_eq!(summary(&self.app), Some(result));
        }
        let terms = |address: &str| Link::parse(address).map(|link| (link.code, link.terms));
        assert!(address.is_none_or(|it| terms(&it) == terms(self.app.address().unwrap())));
    }

    fn assert_has_a_way_back(&mut self) {
        let is_mid_game = summary(&self.app).is_some_and(|(outcome, ..)| outcome == "Quit");
        let home = if is_mid_game { Screen::Playing } else { Screen::Title };
        let from = self.app.screen();
        // An expedition that is in camp has no maze to go back to.
        let may_be_in_camp = summary(&self.app).is_some_and(|it| it.2.starts_with("expedition"));
        let is_home = |screen| screen == home || may_be_in_camp && screen == Screen::Title;
        let _ = (0..8).any(|_| is_home(self.app.screen()) || !self.app.key(Key::Escape));
        assert!(is_home(self.app.screen()), "no way back from {from:?}");
    }
}

fn use_at_random(seed: u64) -> (Model, Vec<Screen>) {
    let (mut random, mut model, mut seen) = (Rng::with_seed(seed), Model::default(), Vec::new());
    let (store, mut today) = (MemoryStore::default(), "2026-12-21".parse::<Date>().unwrap());
    let mut windows = [Device::BROWSER, [Device::BROWSER, Device::TERMINAL][seed as usize % 2]]
        .map(|device| Window {
            app: open_on(today, random.u64(..), device, store.clone()),
            device,
            history: Vec::new(),
        });
    for _ in 0..400 {
        let window = &mut windows[random.usize(..2)];
        let app = &mut window.app;
        app.command(Command::Today(today));
        match random.u8(..40) {
            0..12 => window.play(&mut random, &mut model, today),
            12..22 => {
                let panel = app.view().panel.unwrap_or_default();
                let item = random.usize(..panel.items.len().clamp(1, 12));
                // The model player knows only the usual keys, and only English.
                let language = panel.find(Id::Setting(Setting::Language));
                if app.screen() != Screen::Keys && Some(item) != language {
                    app.command(Command::Choose(item));
                }
            }
            22 if seed.is_multiple_of(4) => {
                app.command(Command::Menu);
                go_to(app, Screen::Gardens);
                seen.push(app.screen());
                choose(app, &[Id::Blank]);
                seen.push(app.screen());
                app.open_link(include_str!("../fixtures/garden-link-1.txt"));
            }
            22 => app.command(Command::Menu),
            23 => {
                app.command(Command::Menu);
                choose(app, &[Id::Open(Screen::Modes)]);
                if random.bool() {
                    choose(app, &[Id::Open(Screen::More)]);
                }
            }
            24 => {
                app.command(Command::Menu);
                choose(app, &[Id::Open(Screen::Daily), Id::DailyMaze]);
                window.play(&mut random, &mut model, today);
            }
            25 => app.command(Command::Act([Action::Retry, Action::New][random.usize(..2)])),
            26 if random.bool() => {
                app.open_link(&hedgerow_game::Stage::new(1).unwrap().board().code().unwrap())
            }
            26 => {
                app.command(Command::Menu);
                go_to(app, Screen::Journey);
                seen.push(app.screen());
                choose(app, &[Id::Level(1)]);
            }
            27..30 => window.reload(&store, today, random.u64(..)),
            30 | 31 => model
                .links
                .get(random.usize(..=model.links.len()))
                .into_iter()
                .for_each(|it| app.open_link(it)),
            32 => {
                let maze = Recipe::new(Shape::Square, 6, 5).with_seed(random.u64(..3));
                let terms = ["easy", "blind", "timed-20", "race-mouse", "AAAA"][random.usize(..5)];
                app.open_link(&format!("{}.{terms}", maze.code().unwrap()));
            }
            33 => model.exports.push(Profile::open(Box::new(store.clone())).export()),
            34 => random
                .choice(&model.exports)
                .into_iter()
                .for_each(|it| app.command(Command::Import(it.clone()))),
            35 => today = today.after(random.u32(..2)).unwrap(),
            36 | 37 => {
                if let Some((address, places, result)) = random.choice(&window.history) {
                    let (address, result) = (address.as_deref(), result.as_deref());
                    app.revisit(&Bookmark { address, places: places.clone(), result });
                    assert_eq!(app.bookmark().places[0], places[0]);
                }
            }
            _ => window.assert_has_a_way_back(),
        }
        let app = &mut window.app;
        app.take_events();
        let Bookmark { address, places, result } = app.bookmark();
        window.history.push((address.map(str::to_owned), places, result.map(str::to_owned)));
        seen.push(app.screen());
        model.assert_nothing_is_lost(&store);
    }
    (model, seen)
}

#[test]
fn no_star_record_or_recent_game_is_lost_terms_never_change_and_every_screen_has_a_way_back() {
    let (models, seen): (Vec<Model>, Vec<Vec<Screen>>) = (0..seeds(12)).map(use_at_random).unzip();
    assert!(models.iter().any(|model| model.stars.len() > 1));
    assert!(models.iter().any(|model| !model.daily_stars.is_empty()));
    assert!(models.iter().any(|model| model.games.len() == RECENT));
    let rare = [Screen::Victory, Screen::Defeat, Screen::Solution, Screen::Share, Screen::Problem];
    for screen in Screen::PLACES.iter().copied().chain(rare) {
        assert!(seen.concat().contains(&screen), "the inputs never reached {screen:?}");
    }
}

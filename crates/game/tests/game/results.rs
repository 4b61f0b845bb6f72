//! Matches, chases and stages, with reloads and slips on every screen, against a model of the score.

use fastrand::Rng;
use hedgerow_game::*;
use hedgerow_maze::puzzle::Kind;
use hedgerow_maze::{Cell, Recipe, Search, Shape};

use crate::common::*;

struct Tab {
    app: App,
    store: MemoryStore,
}

impl Tab {
    fn new() -> Self {
        let store = MemoryStore::default();
        Self { app: open(Device::BROWSER, store.clone()), store }
    }

    fn reload(&mut self, seed: u64) {
        let fresh = open_on(FRIDAY.parse().unwrap(), seed, Device::BROWSER, self.store.clone());
        self.app = reloaded(&mut self.app, fresh);
    }

    fn is_at_a_result(&self) -> bool {
        matches!(self.app.screen(), Screen::Victory | Screen::Defeat)
    }

    /// From wherever it is, by way of Continue if that is the title.
    fn go_on_playing(&mut self) {
        let app = &mut self.app;
        while !app.controls().is_live {
            match app.screen() {
                Screen::Playing => app.tick(),
                Screen::Title => app.command(Command::Choose(0)),
                Screen::Paused => choose(app, &[Id::Resume]),
                Screen::Victory | Screen::Defeat => choose(app, &[Id::Next]),
                _ => app.command(Command::Act(Action::Back)),
            }
        }
    }

    /// So many moves at most, all in one tick, which no fox is awake for.
    fn roll(&mut self, seat: Seat, target: Cell, moves: usize) {
        let maze = self.app.maze().unwrap().clone();
        let maze = maze.with_ends(self.app.cell_of(seat), [target]).unwrap();
        let way = Search::new(&maze).run().unwrap().way().unwrap();
        for &cell in way.cells().iter().skip(1).take(moves) {
            self.app.command(Command::Entered(seat, cell));
        }
    }

    fn win(&mut self, seat: Seat) {
        while self.app.screen() == Screen::Playing {
            let scene = self.app.view().scene.unwrap();
            let mut props = scene.things.into_iter().flat_map(|things| things.props());
            let berry = props.find(|prop| prop.kind == Kind::Berry).map(|prop| prop.cell);
            let target = berry.unwrap_or(scene.maze.goals()[0]);
            drop(props);
            self.roll(seat, target, usize::MAX);
        }
    }

    /// Whatever a hand might do that must cost nothing.
    fn slip(&mut self, random: &mut Rng) {
        let result = self.is_at_a_result().then(|| panel(&self.app));
        let is_a_series = result.as_ref().is_some_and(|panel| panel.stars.is_none());
        match random.u8(..5) {
            0 if is_a_series => press(&mut self.app, "r"),
            1 if is_a_series => {
                choose(&mut self.app, &[Id::Open(Screen::Review)]);
                press(&mut self.app, "r escape");
            }
            2 if result.is_some() => {
                choose(&mut self.app, &[Id::Open(Screen::Review)]);
                self.reload(random.u64(..));
            }
            _ => self.reload(random.u64(..)),
        }
        let unselected = |panel: Panel| Panel { selected: 0, ..panel };
        let now = self.is_at_a_result().then(|| panel(&self.app));
        assert_eq!(now.map(unselected), result.map(unselected));
    }

    /// Plays a round, with slips before it, in it and after it.
    fn play_a_round(&mut self, seat: Seat, random: &mut Rng, check: impl Fn(&App)) {
        for moves in [0, 1] {
            self.go_on_playing();
            let goal = self.app.maze().unwrap().goals()[0];
            self.roll(seat, goal, moves);
            self.slip(random);
            self.go_on_playing();
            check(&self.app);
        }
        self.win(seat);
        (0..3).for_each(|_| self.slip(random));
    }
}

fn tally(app: &App) -> [u32; 2] {
    let wins = |seat| fact(app, seat).split(' ').next().unwrap().parse().unwrap();
    ["Player 1", "Player 2"].map(wins)
}

fn garden(seed: u64) -> hedgerow_maze::Maze {
    Recipe::new(Shape::Square, 9, 7).with_seed(seed).build().unwrap()
}

#[test]
fn no_reload_or_slip_takes_a_win_from_a_match() {
    for seed in 0..12 {
        let (mut tab, mut random, mut wins) = (Tab::new(), Rng::with_seed(seed), [0, 0]);
        tab.app.play(garden(seed), "two".parse::<Terms>().unwrap()).unwrap();
        while !wins.contains(&3) {
            if random.bool() {
                tab.go_on_playing();
                press(&mut tab.app, "p");
                choose(&mut tab.app, &[[Id::Next, Id::Retry][random.usize(..2)]]);
            }
            let seat = random.usize(..2);
            tab.play_a_round(seat, &mut random, |app| assert_eq!(tally(app), wins));
            wins[seat] += 1;
            assert_eq!(tally(&tab.app), wins);
            if random.bool() && !wins.contains(&3) {
                tab.app.command(Command::Menu);
            }
        }
        assert!(panel(&tab.app).title.ends_with("wins the match!"));
    }
}

#[test]
fn no_reload_or_slip_takes_a_round_or_a_point_from_a_chase() {
    for seed in 0..8 {
        let (mut tab, mut random, mut score) = (Tab::new(), Rng::with_seed(seed), 0);
        let terms: Terms = ["chase", "chase.two"][seed as usize % 2].parse().unwrap();
        tab.app.play(garden(seed), terms).unwrap();
        for round in 1..=4 {
            tab.play_a_round(terms.seats - 1, &mut random, |app| {
                assert_eq!(app.view().hud.unwrap().title, format!("Chase, round {round}"));
                assert!(fact(app, "Score").parse::<u32>().unwrap() >= score);
            });
            assert_eq!(panel(&tab.app).title, format!("Round {round} cleared!"));
            let before = std::mem::replace(&mut score, fact(&tab.app, "Score").parse().unwrap());
            assert!(score > before);
            if random.bool() {
                tab.app.command(Command::Menu);
            }
        }
    }
}

#[test]
fn a_reload_shows_a_stage_s_result_and_leads_on_to_the_next() {
    let (mut tab, mut random) = (Tab::new(), Rng::with_seed(1));
    choose(&mut tab.app, &[Id::Open(Screen::Adventure), Id::Stage(1)]);
    for stage in 1..=3 {
        let title = format!("Stage {stage}:");
        let check = |app: &App| assert!(app.view().hud.unwrap().title.starts_with(&title));
        tab.play_a_round(0, &mut random, check);
        assert_eq!(panel(&tab.app).stars, Some(3));
    }
}

#[test]
fn a_reload_shows_a_loss_as_it_was() {
    for terms in ["timed-2", "race-oracle", "chase-150-333-1"] {
        let mut tab = Tab::new();
        tab.app.play(garden(1), terms.parse::<Terms>().unwrap()).unwrap();
        while tab.app.screen() == Screen::Playing {
            tab.app.command(Command::Pushed);
            tab.app.tick();
        }
        let loss = (Screen::Defeat, panel(&tab.app));
        tab.reload(0);
        assert_eq!((tab.app.screen(), panel(&tab.app)), loss, "{terms}");
    }
}

/// Which of two takes a berry, or meets a fox, within one tick depends on the order of their acts.
#[test]
fn two_who_move_in_the_same_tick_are_replayed_in_the_order_that_they_moved() {
    for seed in 0..10 {
        let (store, mut random) = (MemoryStore::default(), Rng::with_seed(seed));
        let mut app = open(Device::TERMINAL, store.clone());
        app.play(garden(seed), "chase-90-111-9.two".parse::<Terms>().unwrap()).unwrap();
        for _ in 0..60 {
            if app.screen() == Screen::Playing {
                let keys = ["w up", "a left", "s down", "d right", "w down", "a right"];
                press(&mut app, keys[random.usize(..keys.len())]);
                wait(&mut app, 24);
            }
        }
        let picture = |app: &App| {
            let actors = app.view().scene.unwrap().actors.into_iter();
            (actors.map(|actor| (actor.role, actor.cell)).collect::<Vec<_>>(), fact(app, "Score"))
        };
        let live = picture(&app);
        let mut later = reloaded(&mut app, open(Device::TERMINAL, store));
        if later.screen() == Screen::Paused {
            press(&mut later, "p");
        }
        assert_eq!(picture(&later), live);
    }
}

#[test]
fn a_daily_maze_that_is_won_just_after_midnight_can_be_shared() {
    let mut app = browser();
    choose(&mut app, &[Id::Open(Screen::Daily), Id::DailyMaze]);
    advance(&mut app, 3);
    app.command(Command::Today(FRIDAY.parse::<Date>().unwrap().after(1).unwrap()));
    roll_home(&mut app, 60);
    choose(&mut app, &[Id::ShareResult]);
    let line = shared(&mut app);
    assert!(line.contains(FRIDAY) && line.contains("streak 1\n"), "{line}");
}

//! Finds the screens by trying all that each offers, so that a new one needs no line here.

use std::collections::{BTreeSet, VecDeque};
use std::sync::LazyLock;

use hedgerow_game::{
    Action, App, Command, Date, Device, ItemId, ItemKind, Languages, MemoryStore, Role, RoundKind,
    STAGES, Screen, Setup, Stage, TICKS_A_SECOND, View, Words,
};
use hedgerow_maze::puzzle::Move;
use hedgerow_maze::{Cell, Point};

use crate::room::{Part, Room};

/// A path to each view that says anything new.
pub static PATHS: LazyLock<Vec<Vec<Step>>> = LazyLock::new(explore);

#[derive(Clone, Copy, Debug)]
pub enum Step {
    WinEveryStage,
    OpenLink(&'static str),
    /// Only where one press is one move.
    WinStage(u32),
    Enter(Part),
    Advance,
    CloseRoom,
    Open(Screen),
    Choose(usize),
    Act(Action),
    Wait,
    Menu,
    RunHome,
}

pub struct Player {
    pub app: App,
    pub room: Option<Room>,
}

pub fn arrive(path: &[Step], words: Words) -> Player {
    let setup = Setup {
        device: Device::TERMINAL,
        address: None,
        store: Box::new(MemoryStore::default()),
        seed: 1,
        today: Date::new(2026, 9, 2).unwrap(),
        // Small mazes are quick to make.
        room: hedgerow_game::Room { columns: 15, rows: 11 },
        single_steps: false,
    };
    let app = App::speaking(setup, Languages { of_the_system: words, forced: None });
    let mut player = Player { app, room: None };
    path.iter().for_each(|&step| player.take(step));
    player
}

impl Player {
    fn take(&mut self, step: Step) {
        let app = &mut self.app;
        while app.work() {}
        match step {
            Step::WinEveryStage => {
                let stages =
                    Vec::from_iter((1..=STAGES).map(|it| format!(r#""{it}": 1"#))).join(",");
                let save = format!(r#"{{"version": 2, "progress": {{"stages": {{{stages}}}}}}}"#);
                app.command(Command::Import(save));
                self.wait(12 * TICKS_A_SECOND);
            }
            Step::OpenLink(link) => app.open_link(link),
            Step::WinStage(number) => self.win(Stage::new(number).unwrap()),
            Step::Enter(part) => self.room = Some(Room::enter(app, part)),
            Step::CloseRoom => self.room.iter_mut().for_each(Room::close),
            Step::Open(screen) => {
                let item = app.view().panel.and_then(|panel| panel.find(ItemId::Open(screen)));
                app.command(Command::Choose(item.unwrap()));
            }
            Step::Advance => {
                self.room.iter_mut().for_each(Room::advance);
                self.wait(5 * TICKS_A_SECOND);
            }
            Step::Choose(item) => app.command(Command::Choose(item)),
            Step::Act(action) => app.command(Command::Act(action)),
            Step::Wait => self.wait(TICKS_A_SECOND),
            Step::Menu => app.command(Command::Menu),
            Step::RunHome => self.run_home(),
        }
        // Just after an ending, keys are taken to be meant for the game.
        if self.room.is_some() || matches!(self.app.screen(), Screen::Victory | Screen::Defeat) {
            self.wait(TICKS_A_SECOND);
        }
    }

    fn wait(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.app.tick();
            self.room.iter_mut().for_each(|room| room.exchange(&mut self.app));
        }
    }

    /// As if there were nothing in the way but hedges.
    fn run_home(&mut self) {
        for _ in 0..200 {
            let app = &self.app;
            let Some(scene) = app.view().scene.filter(|_| app.controls().is_steered()) else {
                return;
            };
            let Some(you) = scene.actor(Role::YOU) else { return };
            let (grid, to_go) = (scene.grid, scene.grid.distances(scene.maze.goals()));
            let Some(next) = grid.passages(you.cell).min_by_key(|&it| to_go.get(it)) else {
                return;
            };
            self.steer(next);
            self.wait(5);
        }
    }

    fn win(&mut self, stage: Stage) {
        self.app.open_link(&stage.board().code().unwrap());
        for next in stage.board().solve().unwrap().unwrap().moves {
            match next {
                Move::To(cell) => self.steer(cell),
                Move::Plant => self.app.command(Command::Act(Action::Plant)),
                _ => self.app.command(Command::Act(Action::Wait)),
            }
            self.wait(2 * TICKS_A_SECOND);
        }
    }

    fn steer(&mut self, next: Cell) {
        let scene = self.app.view().scene.unwrap();
        let [from, to] =
            [scene.actor(Role::YOU).unwrap().cell, next].map(|it| scene.grid.centre(it));
        self.app.command(Command::Steer(0, Point::new(to.x - from.x, to.y - from.y)));
    }
}

/// What no menu leads to.
fn beginnings() -> VecDeque<Vec<Step>> {
    use Step::*;
    let mut paths = VecDeque::from([
        vec![],
        vec![WinEveryStage],
        vec![WinEveryStage, Open(Screen::Adventure), Open(Screen::Ending)],
        vec![OpenLink("X")],
        vec![OpenLink(include_str!("../../../game/tests/fixtures/garden-link-1.txt"))],
        vec![Enter(Part::Runner), CloseRoom],
    ]);
    let left_a_game =
        [OpenLink("PHCAY0W7H0K"), Act(Action::Right), Wait, Act(Action::Down), Wait, Menu];
    paths.push_back(
        [&left_a_game[..], &[Screen::Modes, Screen::More, Screen::Unfinished].map(Open)].concat(),
    );
    paths.extend([32, STAGES].map(|it| vec![WinEveryStage, WinStage(it), Choose(0)]));
    for part in [Part::Host, Part::Runner, Part::Guide] {
        for advances in 0..=2 * RoundKind::ALL.len() + 1 {
            paths.push_back([vec![Enter(part)], vec![Advance; advances]].concat());
        }
    }
    paths
}

fn ways_on(view: &View) -> Vec<Vec<Step>> {
    use Step::*;
    let Some(panel) = &view.panel else {
        let keys = view.keys.iter().filter_map(|hint| hint.action).chain([Action::About]);
        let others = [
            vec![RunHome],
            vec![Act(Action::Solution), Act(Action::Confirm)],
            vec![Act(Action::Right), Act(Action::Down), Menu],
        ];
        return keys.map(|action| vec![Act(action)]).chain(others).collect();
    };
    // Levels and days differ only in their numbers, and a stepper is turned where it stands.
    let leads_on = |id| !matches!(id, ItemId::Level(3..) | ItemId::Day(3..) | ItemId::Back);
    let items = panel.items.iter().enumerate();
    let items =
        items.filter(|(_, it)| it.enabled && it.kind == ItemKind::Button && leads_on(it.id));
    items.map(|(index, _)| vec![Choose(index)]).chain([vec![Act(Action::Quit)]]).collect()
}

/// It goes on from each view that offers anything new.
fn explore() -> Vec<Vec<Step>> {
    let mut waiting = beginnings();
    let (mut paths, mut said, mut offered) = (Vec::new(), BTreeSet::new(), BTreeSet::new());
    let shape = |text: &str| text.replace(|it: char| it.is_ascii_digit() || it.is_uppercase(), "");
    while let Some(path) = waiting.pop_front() {
        let app = arrive(&path, Words::ENGLISH).app;
        let view = app.view();
        let items = view.panel.iter().flat_map(|panel| &panel.items).filter(|it| it.enabled);
        let offers = (items.clone().map(|it| shape(&it.label)))
            .chain(view.keys.iter().map(|it| it.label.to_owned()))
            .chain(view.hud.iter().flat_map(|hud| &hud.facts).map(|fact| shape(&fact.0)));
        // With a game left unfinished, the same menus lead to other screens.
        let has_gone_on = path.iter().any(|step| matches!(step, Step::Menu))
            && matches!(view.screen, Screen::Title | Screen::Modes | Screen::More);
        let count = offered.len();
        offered.extend(offers.map(|offer| format!("{:?} {has_gone_on} {offer}", view.screen)));
        if offered.len() > count {
            waiting.extend(ways_on(&view).into_iter().map(|steps| [&path[..], &steps].concat()));
        }
        let (news, count) =
            (texts(&view).into_iter().chain(items.map(|it| it.hint.clone())), said.len());
        said.extend(news.map(|text| format!("{:?} {}", view.screen, shape(&text))));
        paths.extend((said.len() > count).then_some(path));
    }
    paths
}

/// All that must be read whole. Keys and a game's figures are shown only as far as they fit.
pub fn texts(view: &View) -> Vec<String> {
    let mut texts = Vec::from_iter(view.notice.map(String::from));
    if let Some(hud) = view.hud.as_ref().filter(|_| view.panel.is_none()) {
        texts.push(hud.title.clone());
        texts.extend(hud.banner.clone().filter(|_| view.notice.is_none()));
    }
    if let Some(panel) = &view.panel {
        texts.extend((view.screen != Screen::Title).then(|| panel.title.clone()));
        texts.extend(panel.lines.clone());
        texts.extend(panel.facts.iter().flat_map(|it| [it.0.clone(), it.1.clone()]));
        if let Some(item) = panel.items.get(panel.selected) {
            texts.extend([item.label.clone(), item.hint.clone()]);
            texts.extend(item.value.clone());
        }
    }
    texts
}

#[test]
fn the_tour_comes_to_every_screen_that_a_terminal_has() {
    let source = include_str!("../../../game/src/view/screen.rs");
    let variants = source.split(['{', '}']).nth(1).unwrap().lines();
    let mut missed = BTreeSet::from_iter(variants.filter_map(|it| it.trim().strip_suffix(',')));
    for path in &*PATHS {
        missed.remove(&*format!("{:?}", arrive(path, Words::ENGLISH).app.screen()));
    }
    // A terminal joins a room by its address, on the command line.
    assert_eq!(Vec::from_iter(missed), ["Beginnings", "Editor", "Joining", "Welcome"]);
}

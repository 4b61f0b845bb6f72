use hedgerow_game::*;
use hedgerow_maze::puzzle::{Board, Move};
use hedgerow_maze::{Cell, Maze};

use crate::common::moves::{fewest, make, win};
use crate::common::*;

fn on_stage(mut app: App, stage: Stage) -> App {
    app.play(stage.board(), stage.rules()).unwrap();
    app
}

fn stage(number: u32) -> Stage {
    Stage::new(number).unwrap()
}

fn stars_for(stages: impl IntoIterator<Item = u32>) -> String {
    let stars: Vec<String> = stages.into_iter().map(|it| format!(r#""{it}": 1"#)).collect();
    format!(r#"{{"version": 2, "progress": {{"stages": {{{}}}}}}}"#, stars.join(","))
}

fn having_won(stages: impl IntoIterator<Item = u32>) -> App {
    let mut app = terminal();
    app.command(Command::Import(stars_for(stages)));
    app
}

fn title(app: &App) -> String {
    app.view().hud.unwrap().title
}

fn stars(app: &App) -> Option<u8> {
    app.view().panel?.stars
}

fn waiting(app: &App) -> Vec<String> {
    let items = panel(app).items.into_iter();
    items.filter(|item| item.stars == Some(0)).filter_map(|item| item.value).collect()
}

#[test]
fn both_bodies_earn_three_stars_on_every_stage_and_come_to_the_ending() {
    for mut app in [terminal(), browser()] {
        choose(&mut app, &[Id::Open(Screen::Adventure)]);
        for stage in Stage::all() {
            if app.screen() == Screen::Adventure {
                assert_eq!((stage.number % 8, app.view().garden), (1, stage.garden));
                press(&mut app, "enter");
            }
            assert_eq!(
                title(&app),
                format!("Stage {}: {}", stage.number, stage.name(Words::ENGLISH))
            );
            let is_first_glide = stage.number == 1 && app.body() == Body::Walker;
            let tip = if is_first_glide {
                "One press takes you"
            } else {
                &stage.tip(Words::ENGLISH, false)
            };
            assert!(banner(&app).contains(tip) && app.view().garden == stage.garden);
            win(&mut app);
            assert_eq!(stars(&app), Some(3), "{} with {:?}", stage.number, app.body());
            press(&mut app, "enter");
            assert_eq!(app.screen() == Screen::Farewell, stage.number % 8 == 0);
            if app.screen() == Screen::Farewell {
                let garden = stage.number as usize / 8 - 1;
                assert_eq!(panel(&app).illustration, Some(Illustration::Farewell(garden)));
                press(&mut app, "enter");
            }
        }
        for garden in &ADVENTURE_GARDENS {
            assert_eq!(
                (title(&app).as_str(), fact(&app, "Stars").as_str()),
                (garden.name(Words::ENGLISH), "24 of 24")
            );
            let start = here(&app);
            wait(&mut app, 6 * TICKS_A_SECOND);
            assert_ne!(here(&app), start);
            wait(&mut app, TICKS_A_SECOND);
        }
        wait(&mut app, 20 * TICKS_A_SECOND);
        assert_eq!(fact(&app, "Stars"), "144 of 144");
        choose(&mut app, &[Id::Play]);
        assert_eq!(app.screen(), Screen::Playing);
    }
}

#[test]
fn a_listener_hears_each_part_of_the_ending() {
    let (store, finale) = (MemoryStore::default(), stage(48));
    let mut app = open(Device::TERMINAL, store.clone());
    app.play(finale.board(), finale.rules()).unwrap();
    win(&mut app);
    let mut app = open(Device::LINES, store);
    ["adventure", "the lamp"].into_iter().for_each(|line| app.tell(line));
    (0..7).for_each(|_| app.tell("next"));
    let said = |event| if let Event::Say(line) = event { Some(line) } else { None };
    let heard = Vec::from_iter(app.take_events().into_iter().filter_map(said)).join(" ");
    for words in
        ["stop racing", "swings open", "The pond", "decides to stay", "The foxes", "lantern home"]
    {
        assert!(heard.contains(words), "{words}: {heard}");
    }
}

#[test]
fn three_stages_wait_at_a_time_and_continue_passes_one_that_was_left() {
    let mut app = terminal();
    choose(&mut app, &[Id::Open(Screen::Adventure), Id::Stage(4), Id::Open(Screen::Ending)]);
    assert_eq!(waiting(&app), ["1", "2", "3"]);
    assert_eq!(panel(&app).items[4].hint, "Win 2 more stages to come this far.");

    let mut app = having_won((1..=20).filter(|&it| it != 12));
    assert_eq!(panel(&app).items[0].hint, format!("Stage 21: {}.", stage(21).name(Words::ENGLISH)));
    choose(&mut app, &[Id::Open(Screen::Adventure)]);
    assert_eq!(waiting(&app), ["12", "21", "22"]);
    assert_eq!(panel(&app).selected, 20);
}

#[test]
fn continue_follows_whichever_of_the_adventure_and_the_journey_was_played_last() {
    let store = MemoryStore::default();
    let next_after = |way_in: &[Id]| {
        let mut app = open(Device::TERMINAL, store.clone());
        choose(&mut app, way_in);
        win(&mut app);
        panel(&open(Device::TERMINAL, store.clone())).items[0].hint.clone()
    };
    assert!(next_after(&[Id::Open(Screen::Adventure), Id::Stage(1)]).starts_with("Stage 2"));
    assert!(
        next_after(&[
            Id::Open(Screen::Modes),
            Id::Open(Screen::More),
            Id::Open(Screen::Journey),
            Id::Level(1)
        ])
        .starts_with("Level 2")
    );
    assert!(next_after(&[Id::Open(Screen::Adventure), Id::Stage(2)]).starts_with("Stage 3"));
}

#[test]
fn after_a_replay_the_map_opens_there_with_its_own_help() {
    let mut app = on_stage(having_won(1..=24), stage(2));
    win(&mut app);
    choose(&mut app, &[Id::Open(Screen::Adventure)]);
    assert_eq!(panel(&app).selected, 1);
    press(&mut app, "?");
    assert_eq!(panel(&app).title, "About Hedgerow");
}

#[test]
fn a_locked_gate_names_its_key_and_two_spare_moves_cost_no_star() {
    let mut app = on_stage(browser(), stage(9));
    let board = app.board().unwrap().clone();
    let gate = board.things().iter().find(|it| board.is_shut(board.start(), it.cell)).unwrap().cell;
    let to_gate = board.maze().clone().with_ends(here(&app), [gate]).unwrap().solve().unwrap();
    let beside = to_gate.cells()[1..].iter().take_while(|&&cell| cell != gate);
    beside.for_each(|&cell| make(&mut app, Move::To(cell)));
    assert_eq!(banner(&app), "That gate is locked. Fetch key A.");

    for (slips, earned) in [(1, 3), (2, 2)] {
        let mut app = on_stage(browser(), stage(9));
        let (start, first) = (Move::To(here(&app)), fewest(&app)[0]);
        [first, start].repeat(slips).into_iter().for_each(|made| make(&mut app, made));
        win(&mut app);
        assert_eq!(stars(&app), Some(earned));
        assert_eq!(panel(&app).lines.concat().contains("Three stars within 13"), earned == 2);
    }
}

#[test]
fn the_map_is_one_path_that_the_arrows_follow() {
    let mut app = terminal();
    choose(&mut app, &[Id::Open(Screen::Adventure)]);
    let places: Vec<Place> = panel(&app).items.iter().map(|item| item.place).collect();
    for (index, &[from, to]) in places.array_windows().enumerate() {
        assert!(!places[..=index].contains(&to) && (0..Layout::TRAIL_ROWS).contains(&to.row));
        assert_eq!(
            to.garden,
            ADVENTURE_GARDENS.get((to.column / Layout::COLUMNS_A_GARDEN) as usize)
        );
        let key = match (to.column - from.column, to.row - from.row) {
            (1, 0) => "right",
            (0, 1) => "down",
            (0, -1) => "up",
            step => panic!("the path jumps by {step:?}"),
        };
        press(&mut app, key);
        assert_eq!(panel(&app).selected, index + 1);
    }
}

#[test]
fn a_stage_s_code_counts_once_the_player_has_come_that_far() {
    let code = stage(14).board().code().unwrap();
    for (mut app, expected) in
        [(terminal(), "Keys"), (having_won(1..=11), "Stage 14: The Potting Shed")]
    {
        app.open_link(&code);
        assert_eq!(title(&app), expected);
        assert!(app.view().scene.unwrap().torch.is_some());
    }
}

#[test]
fn a_puzzle_that_was_begun_from_its_code_counts_when_its_stage_is_chosen() {
    let (mut app, stage) = (terminal(), stage(14));
    app.open_link(&stage.board().code().unwrap());
    let first = fewest(&app)[0];
    make(&mut app, first);
    app.command(Command::Menu);
    app.command(Command::Import(stars_for(1..=13)));
    choose(&mut app, &[Id::Open(Screen::Adventure)]);
    press(&mut app, "enter enter");
    assert_eq!(
        (title(&app), fact(&app, "Moves")),
        ("Stage 14: The Potting Shed".into(), "1".into())
    );
}

#[test]
fn a_stage_is_resumed_as_that_stage() {
    for number in [2, 16, 43] {
        let store = MemoryStore::default();
        let mut app = on_stage(open(Device::BROWSER, store.clone()), stage(number));
        let moves = fewest(&app);
        moves[..4].iter().for_each(|&next| make(&mut app, next));
        app.command(Command::Suspend);

        let mut app = open(Device::BROWSER, store);
        choose(&mut app, &[Id::Continue, Id::Resume]);
        moves[4..].iter().for_each(|&next| make(&mut app, next));
        choose(&mut app, &[Id::Open(Screen::Adventure)]);
        assert_eq!(fact(&app, "Stars"), "3 of 144");
    }
}

#[test]
fn the_yews_cannot_be_looked_over_until_the_finale_s_key_is_found() {
    let mut app = on_stage(terminal(), stage(STAGES));
    press(&mut app, "v o");
    let mut moves = fewest(&app).into_iter();
    while app.controls().facing.is_some() {
        make(&mut app, moves.next().unwrap());
    }
    assert!(banner(&app).starts_with("From up here") && moves.len() > 30);
    press(&mut app, "u");
    assert!(app.controls().facing.is_some() && !app.settings().inside);
}

#[test]
fn every_stage_fits_80x24_and_none_is_large() {
    for stage in Stage::all() {
        let grid = stage.board().into_maze().into_grid();
        let (width, height) = Room { columns: 40, rows: 21 }.fit(grid.shape());
        assert!(grid.width() <= width && grid.height() <= height, "{}", stage.number);
        assert!(
            grid.cell_count() <= 80 && stage.tip(Words::ENGLISH, false).len() <= 76,
            "{}",
            stage.number
        );
    }
    assert!(stage(1).board().maze().shortest_moves() < Some(8));
    assert!(Stage::new(0).is_none() && Stage::new(STAGES + 1).is_none());
}

#[test]
fn after_the_first_garden_heading_for_the_exit_seldom_earns_three_stars() {
    let is_enough = |stage: &Stage| {
        let (board, mut app) = (stage.board(), on_stage(browser(), *stage));
        let to_goal = board.maze().grid().distances(board.maze().goals());
        for _ in 0..board.maze().grid().cell_count() {
            wait(&mut app, if board.things().is_empty() { 0 } else { 90 });
            if app.screen() == Screen::Playing {
                let onward = board.maze().grid().passages(here(&app));
                make(&mut app, Move::To(onward.min_by_key(|&it| to_goal.get(it)).unwrap()));
            }
        }
        stars(&app) == Some(3)
    };
    let simple: Vec<u32> = Stage::all().skip(8).filter(is_enough).map(|it| it.number).collect();
    assert_eq!(simple, [41, 42], "only the plain mazes that teach the view from inside");
}

/// Always towards the exit as the crow flies, right to the end of each blind alley and back.
fn childish_walk(maze: &Maze) -> Vec<Cell> {
    let (grid, goal) = (maze.grid(), maze.grid().centre(maze.goals()[0]));
    let (mut walk, mut thread) = (vec![maze.start()], vec![maze.start()]);
    while let Some(&cell) = thread.last().filter(|&&cell| !maze.is_goal(cell)) {
        let untried = grid.passages(cell).filter(|next| !walk.contains(next));
        match untried.min_by_key(|&next| (grid.centre(next).distance(goal) * 100.0) as u32) {
            Some(next) => thread.push(next),
            None => drop(thread.pop()),
        }
        walk.extend(thread.last());
    }
    walk
}

#[test]
fn a_child_who_is_slow_and_goes_wrong_earns_three_stars_in_the_first_garden() {
    for stage in Stage::all().take(8) {
        let board: Board = stage.board();
        for mut app in [terminal(), browser()].map(|app| on_stage(app, stage)) {
            for cell in childish_walk(board.maze()).into_iter().skip(1) {
                make(&mut app, Move::To(cell));
                let is_fork = board.maze().grid().passages(cell).count() != 2;
                // A second at each fork or dead end, and three cells a second with the ball.
                let dawdling = if app.body() == Body::Ball { 8 } else { 0 };
                wait(&mut app, if is_fork { TICKS_A_SECOND } else { dawdling });
            }
            assert_eq!(stars(&app), Some(3), "{} {:?}", stage.number, panel(&app).facts);
        }
    }
}

#[test]
fn each_garden_has_a_tune_of_its_own_in_every_stage() {
    use hedgerow_music::{Cue, Track};
    let tune = |stage| {
        let played = |event| if let Event::Sound(Cue::Play(it)) = event { Some(it) } else { None };
        on_stage(terminal(), stage).take_events().into_iter().filter_map(played).next_back()
    };
    let tunes = [Track::Meadow, Track::Walled, Track::Pond, Track::Ruins, Track::Wood, Track::Yews];
    let expected: Vec<_> = tunes.into_iter().flat_map(|tune| [Some(tune); 8]).collect();
    assert_eq!(Stage::all().map(tune).collect::<Vec<_>>(), expected);
}

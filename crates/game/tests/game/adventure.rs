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

fn heard(app: &mut App) -> String {
    let said = |event| if let Event::Say(line) = event { Some(line) } else { None };
    Vec::from_iter(app.take_events().into_iter().filter_map(said)).join(" ")
}

/// Wins each in turn, and gets from one to the next by Enter alone. Gives the story's pictures.
fn win_in_turn(app: &mut App, stages: impl IntoIterator<Item = u32>) -> Vec<usize> {
    let mut pictures = Vec::new();
    for stage in stages.into_iter().map(stage) {
        if app.screen() == Screen::Adventure {
            assert_eq!(app.view().garden, stage.garden);
            press(app, "enter");
        }
        assert_eq!(title(app), format!("Stage {}: {}", stage.number, stage.name(Words::ENGLISH)));
        let is_first_glide = stage.number == 1 && app.body() == Body::Walker;
        let tip =
            if is_first_glide { "One press takes you" } else { &stage.tip(Words::ENGLISH, false) };
        assert!(banner(app).contains(tip) && app.view().garden == stage.garden, "{stage:?}");
        assert_eq!(app.controls().facing.is_some(), (41..=47).contains(&stage.number));
        win(app);
        assert_eq!(stars(app), Some(3), "{} with {:?}", stage.number, app.body());
        press(app, "enter");
        if app.screen() == Screen::Farewell {
            let Some(Illustration::Farewell(garden)) = panel(app).illustration else { panic!() };
            pictures.push(garden);
            press(app, "enter");
        }
    }
    pictures
}

#[test]
fn both_bodies_earn_three_stars_on_every_stage_and_come_to_both_summits() {
    for mut app in [terminal(), browser()] {
        choose(&mut app, &[Id::Open(Screen::Adventure)]);
        assert!(panel(&app).items[0].hint.starts_with("The lamp in the Oldest Yew has gone out"));
        // The Minotaur comes fourth, and the way to the lamp has no fox and no view from inside.
        let to_the_lamp = [1..=3, 25..=27, 4..=24, 28..=32, 49..=72, 48..=48];
        let gardens = win_in_turn(&mut app, to_the_lamp.into_iter().flatten());
        assert_eq!(gardens, [0, 1, 2, 3, 6, 7, 8, 5]);
        for garden in gardens {
            let stars = if garden == 5 { "3 of 24" } else { "24 of 24" };
            assert_eq!(
                (title(&app).as_str(), fact(&app, "Stars").as_str()),
                (ADVENTURE_GARDENS[garden].name(Words::ENGLISH), stars)
            );
            let start = here(&app);
            wait(&mut app, 6 * TICKS_A_SECOND);
            assert_ne!(here(&app), start);
            wait(&mut app, TICKS_A_SECOND);
        }
        wait(&mut app, 20 * TICKS_A_SECOND);
        assert!(panel(&app).lines.concat().contains("second summit"));
        choose(&mut app, &[Id::Play]);
        assert_eq!(app.screen(), Screen::Playing);

        app.command(Command::Menu);
        choose(&mut app, &[Id::Open(Screen::Adventure)]);
        assert_eq!(win_in_turn(&mut app, (33..=47).chain(73..=STAGES)), [4, 9]);
        assert_eq!(fact(&app, "Stars"), "273 of 273");
    }
}

#[test]
fn a_listener_hears_each_part_of_the_ending() {
    let mut app = open(Device::LINES, MemoryStore::default());
    app.command(Command::Import(stars_for(1..=72)));
    ["adventure", "the lamp"].into_iter().for_each(|line| app.tell(line));
    (0..10).for_each(|_| app.tell("next"));
    let heard = heard(&mut app);
    let parts = "stop racing|swings open|The pond|decides to stay|The foxes|Every seed|The peacock|round the cube|lantern home";
    parts.split('|').for_each(|words| assert!(heard.contains(words), "{words}: {heard}"));
}

#[test]
fn a_listener_hears_the_premise_the_branches_and_what_stars_are_for() {
    let mut app = open(Device::LINES, MemoryStore::default());
    app.tell("adventure");
    let heard = heard(&mut app);
    for words in ["has gone out", "Old Labyrinth: 25: Two Steps to One", "At 15 stars a side stage"]
    {
        assert!(heard.contains(words), "{words}: {heard}");
    }
    app.tell("25");
    assert_eq!(title(&app), "Stage 25: Two Steps to One");
}

fn map_having_won(stages: impl IntoIterator<Item = u32>) -> App {
    let mut app = having_won(stages);
    choose(&mut app, &[Id::Open(Screen::Adventure)]);
    app
}

#[test]
fn three_stages_wait_on_each_path_and_continue_passes_one_that_was_left() {
    let mut app = terminal();
    choose(&mut app, &[Id::Open(Screen::Adventure), Id::Stage(4), Id::Open(Screen::Ending)]);
    assert_eq!(waiting(&app), ["1", "2", "3", "25"]);
    assert_eq!(panel(&app).items[4].hint, "Win 2 more stages to come this far.");

    let mut app = having_won((1..=20).filter(|&it| it != 12));
    assert_eq!(panel(&app).items[0].hint, format!("Stage 21: {}.", stage(21).name(Words::ENGLISH)));
    choose(&mut app, &[Id::Open(Screen::Adventure)]);
    assert_eq!(waiting(&app), ["12", "21", "22", "23", "25", "26", "27", "33", "34", "73"]);
    assert_eq!(panel(&app).selected, 20);
}

/// The first three that had not been won were open when there was only one path.
#[test]
fn whatever_was_open_on_one_path_is_open_on_the_map() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..4 {
        let (mut unwon, mut won) = (Vec::from_iter(1..=48_u32), Vec::new());
        while !unwon.is_empty() {
            let items = panel(&map_having_won(won.clone())).items;
            let was_open = unwon.iter().take(3).chain(&won);
            was_open.for_each(|&it| assert!(items[it as usize - 1].enabled, "{it} after {won:?}"));
            won.push(unwon.remove(random.usize(..unwon.len().min(3))));
        }
    }
}

#[test]
fn stars_open_the_side_stages_and_only_everything_opens_the_summit() {
    let mut app = having_won(1..=14);
    choose(&mut app, &[Id::Open(Screen::Adventure)]);
    assert_eq!(
        panel(&app).items[72].hint,
        "A hard side stage, which 15 stars open. You need 1 more."
    );
    choose(&mut app, &[Id::Stage(73), Id::Stage(15)]);
    win(&mut app);
    assert!(panel(&app).lines.concat().contains("opened side stage 73, Changing Places"));
    choose(&mut app, &[Id::Open(Screen::Adventure), Id::Stage(73)]);
    assert_eq!(title(&app), "Stage 73: Changing Places");

    let summit = |app: App| panel(&app).items.swap_remove(90);
    assert!(summit(map_having_won((1..=90).filter(|&it| it != 35))).hint.ends_with("1 is left."));
    assert!(summit(map_having_won(1..=90)).enabled);
}

#[test]
fn a_win_names_its_stage_and_explains_a_leap_in_the_numbers() {
    for (number, leap) in [(2, None), (3, Some(25_u32)), (27, Some(4))] {
        let before = [1, 2, 3, 25, 26].into_iter().take_while(|&it| it != number);
        let mut app = on_stage(having_won(before), stage(number));
        let name = stage(number).name(Words::ENGLISH);
        press(&mut app, "p");
        assert_eq!(panel(&app).facts.iter().filter(|it| it.1.contains(&*name)).count(), 1);
        press(&mut app, "p");
        win(&mut app);
        assert_eq!(fact(&app, &format!("Stage {number}")), name);
        let line = panel(&app).lines.into_iter().find(|line| line.contains("path forks"));
        assert_eq!(line, leap.map(|it| Words::ENGLISH.adventure_path_turns(it)));
    }
}

#[test]
fn the_help_repeats_a_stage_s_tip_and_the_rule_of_bridges() {
    let mut app = on_stage(terminal(), stage(67));
    press(&mut app, "?");
    let help = panel(&app).lines.join(" ");
    assert!(
        help.contains(&stage(67).tip(Words::ENGLISH, false)) && help.contains("go straight on")
    );
}

#[test]
fn a_puzzle_on_the_cube_offers_its_map() {
    for (number, has_a_map) in [(64, false), (72, true)] {
        let app = on_stage(browser(), stage(number));
        let offered = app.view().keys.iter().any(|key| key.action == Some(Action::Overview));
        assert_eq!(offered, has_a_map);
    }
}

#[test]
fn the_new_stages_are_short_and_the_side_stages_mislead() {
    let mut ratios = Vec::new();
    for stage in Stage::all().skip(48) {
        let board = stage.board();
        assert!(board.solve().unwrap().unwrap().moves.len() <= 40, "{stage:?}");
        ratios.extend(
            (73..=90)
                .contains(&stage.number)
                .then(|| board.misdirection().unwrap().unwrap().search_ratio()),
        );
    }
    ratios.sort_by(f64::total_cmp);
    assert!(ratios.len() == 18 && ratios[8] >= 20.0, "{ratios:?}");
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
fn every_path_of_the_map_is_straight_and_an_arrow_follows_it_either_way() {
    let mut app = map_having_won([]);
    let Panel { items, paths, .. } = panel(&app);
    assert!((1..items.len()).all(|stop| paths.iter().any(|path| path.to == stop)));
    for (from, to) in paths.iter().flat_map(|it| [(it.from, it.to), (it.to, it.from)]) {
        let (here, there) = (items[from].place, items[to].place);
        assert!(here.block() != there.block() || here.garden == there.garden);
        let key = match ((there.column - here.column).signum(), (there.row - here.row).signum()) {
            (1, 0) => "right",
            (-1, 0) => "left",
            (0, 1) => "down",
            (0, -1) => "up",
            step => panic!("the path from {from} to {to} goes by {step:?}"),
        };
        app.command(Command::Select(from));
        press(&mut app, key);
        assert_eq!(panel(&app).selected, to);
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
        assert_eq!(fact(&app, "Stars"), "3 of 273");
    }
}

#[test]
fn the_yews_cannot_be_looked_over_until_the_finale_s_key_is_found() {
    let mut app = on_stage(terminal(), stage(FINALE));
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
    assert_eq!(simple, [41, 42, 66], "only the plain mazes that teach the inside and the bridges");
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
fn each_garden_has_its_tune_in_every_stage() {
    use hedgerow_music::{Cue, Track};
    let tune = |stage| {
        let played = |event| if let Event::Sound(Cue::Play(it)) = event { Some(it) } else { None };
        on_stage(terminal(), stage).take_events().into_iter().filter_map(played).next_back()
    };
    let tunes = [Track::Meadow, Track::Walled, Track::Pond, Track::Ruins, Track::Wood, Track::Yews];
    let tunes = [&tunes[..], &[Track::Easy, Track::Puzzle, Track::Meadow]].concat();
    let each = |times| tunes.iter().flat_map(move |&tune| vec![Some(tune); times]);
    let expected: Vec<_> = each(8).chain(each(2)).chain([Some(Track::Yews)]).collect();
    assert_eq!(Stage::all().map(tune).collect::<Vec<_>>(), expected);
}

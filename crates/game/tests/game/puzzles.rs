//! Playing puzzles, and making them by hand.

use hedgerow_game::*;
use hedgerow_maze::puzzle::{Board, Genre, Kind, Letter, Mix, Move, Order, Thing};
use hedgerow_maze::{Point, Shape};
use hedgerow_music::{Cue, Effect, Track};

use crate::common::*;

/// Tiles as for `drawn`, with a key or lever `a`, its gate `A`, ice `~`, berries `%`, seeds `*`,
/// shoots `v`, bushes `@` and shears `x`.
fn board(rows: &[&str], opener: fn(Letter) -> Kind) -> Board {
    let letter = Letter::try_from('a').unwrap();
    let things = (0..)
        .zip(rows.concat().chars())
        .filter_map(|(cell, symbol)| {
            Some(Thing::new(
                cell,
                match symbol {
                    'a' => opener(letter),
                    'A' => Kind::Gate { letter, open: false },
                    'O' => Kind::Gate { letter, open: true },
                    '~' => Kind::Ice,
                    '%' => Kind::Berry,
                    '*' => Kind::Seed,
                    'v' => Kind::Shoot,
                    '@' => Kind::Bush,
                    'x' => Kind::Shears,
                    _ => return None,
                },
            ))
        })
        .collect::<Vec<_>>();
    Board::new(drawn(rows), things).unwrap()
}

fn with_key(rows: &[&str]) -> Board {
    board(rows, |letter| Kind::Key { letter })
}

fn started(mut app: App, board: Board) -> App {
    app.play(board, Rules::default()).unwrap();
    app
}

fn made(genre: Genre, seed: u64) -> Board {
    Order::new(genre).with_difficulty(3).with_seed(seed).make().unwrap()
}

fn make_move(app: &mut App, next: Move) {
    match next {
        Move::To(cell) if app.body() == Body::Ball => app.command(Command::Entered(0, cell)),
        Move::To(cell) => steer(app, cell),
        Move::Plant => press(app, "b"),
        _ => press(app, "."),
    }
    wait(app, 120);
}

fn win(app: &mut App) {
    for next in app.board().unwrap().solve().unwrap().unwrap().moves {
        make_move(app, next);
    }
}

#[test]
fn each_kind_is_made_from_the_menu_won_shared_resumed_and_reviewed() {
    let names = [
        ("keys", "Keys"),
        ("levers", "Levers"),
        ("ice", "Ice"),
        ("minotaur", "The Minotaur"),
        ("ice+growth", "Ice and growth"),
        ("minotaur+growth", "The Minotaur and growth"),
        ("levers+ice", "Levers and ice"),
        ("minotaur+keys", "Keys and the Minotaur"),
    ];
    for (mix, name) in names.map(|(mix, name)| (mix.parse::<Mix>().unwrap(), name)) {
        let store = MemoryStore::default();
        let mut app = open(Device::BROWSER, store.clone());
        choose(
            &mut app,
            &[
                Id::Open(Screen::Modes),
                Id::Open(Screen::Puzzles),
                Id::Field(Field::Difficulty),
                Id::Puzzle(mix),
            ],
        );
        while app.work() {}
        assert!(app.take_events().contains(&Event::Sound(Cue::Play(Track::Puzzle))));
        let moves = app.board().unwrap().solve().unwrap().unwrap().moves;
        moves[..4].iter().for_each(|&next| make_move(&mut app, next));
        app.command(Command::Suspend);

        let mut app = open(Device::BROWSER, store);
        choose(&mut app, &[Id::Continue, Id::Resume]);
        assert_eq!(
            (app.view().hud.unwrap().title.as_str(), fact(&app, "Moves").as_str()),
            (name, "4")
        );
        wait(&mut app, 100_000);
        moves[4..].iter().for_each(|&next| make_move(&mut app, next));
        assert_eq!(panel(&app).stars, Some(3), "time plays no part");
        choose(&mut app, &[Id::Share]);
        let mut friend = terminal();
        friend.open_link(&shared(&mut app));
        assert_eq!(
            (friend.board(), fact(&friend, "Ghost")),
            (app.board(), moves.len().to_string())
        );

        choose(&mut app, &[Id::Back, Id::Open(Screen::Review)]);
        while app.controls().pace != Pace::Still {
            app.tick();
        }
        assert!(banner(&app).contains("Not one") && app.maze().unwrap().is_goal(here(&app)));
    }
}

#[test]
fn a_glide_stops_at_every_thing_and_undo_takes_back_one_decision() {
    let mut app = started(terminal(), with_key(&["a  S  A  E"]));
    for (keys, column) in
        [("d", 5), ("a", 0), ("d", 6), ("u", 0), ("u", 5), ("u", 3), ("u", 3), ("d", 5)]
    {
        press(&mut app, keys);
        wait(&mut app, 60);
        assert_eq!(position(&app).0, column, "after {keys}");
    }
}

#[test]
fn a_slide_is_one_move_that_is_seen_to_glide_and_the_ball_gives_way_to_the_walker() {
    let mut app = started(browser(), with_key(&["S~~~% E"]));
    assert!(app.body() == Body::Walker && app.controls().is_turn_based);
    press(&mut app, "d");
    wait(&mut app, 6);
    let scene = app.view().scene.unwrap();
    assert_eq!(scene.actor(Role::YOU).unwrap().at, Point::new(2.0, 0.5));
    assert!(scene.things.unwrap().props().any(|prop| prop.kind == Kind::Berry));
    wait(&mut app, 60);
    assert_eq!((position(&app).0, fact(&app, "Moves").as_str()), (4, "1"));
    let heard = app.take_events();
    assert!(
        [Effect::Slide, Effect::Berry]
            .iter()
            .all(|&it| heard.contains(&Event::Sound(Cue::Effect(it))))
    );
}

#[test]
fn a_gate_is_a_wall_to_the_ball_and_never_shuts_on_it() {
    let mut app = started(browser(), board(&["SOaAE"], |letter| Kind::Lever { letter }));
    let floor = |app: &App| app.ground().unwrap().grid.cells().collect::<Vec<_>>();
    assert_eq!(floor(&app), [0, 1, 2, 4]);
    app.command(Command::Entered(0, 1));
    app.take_events();
    app.command(Command::Entered(0, 2));
    assert!(app.take_events().contains(&Event::Place) && app.ground().unwrap().balls == [2]);
    assert_eq!(floor(&app), [0, 2, 3, 4]);
}

#[test]
fn being_caught_is_one_undo_from_playing_on_and_a_setting_foretells_it() {
    let maze =
        hedgerow_maze::Recipe::new(Shape::Square, 7, 1).build().unwrap().with_ends(1, [0]).unwrap();
    let mut app = terminal();
    choose(&mut app, &[Id::Open(Screen::Settings), Id::Setting(Setting::Omens)]);
    let mut app = started(app, Board::new(maze, [Thing::new(4, Kind::Minotaur)]).unwrap());
    let omens = app.view().scene.unwrap().omens;
    assert!(omens.contains(&Omen { player: 2, minotaur: 2, is_fatal: true }));
    assert!(omens.contains(&Omen { player: 1, minotaur: 2, is_fatal: false }));
    press(&mut app, "d a");
    assert!(banner(&app).contains("caught") && fact(&app, "Moves") == "1");
    press(&mut app, "u a");
    assert_eq!(panel(&app).stars, Some(3));
}

#[test]
fn a_hint_is_the_next_good_move_and_costs_a_star_even_across_a_retry_and_a_reload() {
    let store = MemoryStore::default();
    let mut app = started(open(Device::BROWSER, store.clone()), made(Genre::Minotaur, 1));
    let first = app.board().unwrap().solve().unwrap().unwrap();
    press(&mut app, "i i");
    assert_eq!(
        (app.view().scene.unwrap().hint, fact(&app, "Hints").as_str()),
        (Some(first.path[1]), "1")
    );
    press(&mut app, "r");
    make_move(&mut app, first.moves[0]);
    app.command(Command::Suspend);
    let mut app = open(Device::BROWSER, store);
    choose(&mut app, &[Id::Continue, Id::Resume]);
    press(&mut app, "u");
    win(&mut app);
    assert_eq!(panel(&app).stars, Some(2));
}

#[test]
fn a_hint_costs_its_star_however_the_puzzle_is_begun_again() {
    let store = MemoryStore::default();
    let begin = || started(open(Device::BROWSER, store.clone()), made(Genre::Minotaur, 1));
    let mut begun_before = begin();
    press(&mut begin(), "i");
    let mut reloaded = begin();
    for app in [&mut begun_before, &mut reloaded] {
        win(app);
        assert_eq!(panel(app).stars, Some(2));
    }
    press(&mut reloaded, "r");
    assert_eq!(fact(&reloaded, "Hints"), "1");
}

fn changes(app: &App) -> Vec<(u32, Kind, Change)> {
    let props = app.view().scene.unwrap().things.unwrap().props();
    props.filter(|it| it.change != Change::None).map(|it| (it.cell, it.kind, it.change)).collect()
}

#[test]
fn planting_growing_and_cutting_are_each_seen_to_their_end_and_heard() {
    let mut app = started(browser(), with_key(&["S*x  E"]));
    assert!(app.body() == Body::Walker && app.controls().is_turn_based);
    let mut heard = Vec::new();
    for (key, seen) in [
        ("d", None),
        ("b", Some((1, Kind::Shoot, Change::Planted))),
        ("d", Some((1, Kind::Bush, Change::Growing))),
        ("a", Some((1, Kind::Bush, Change::Cut))),
        ("d", Some((1, Kind::Bush, Change::Cut))),
    ] {
        press(&mut app, key);
        wait(&mut app, 6);
        assert_eq!(changes(&app), Vec::from_iter(seen), "after {key}");
        heard.extend(app.take_events());
    }
    wait(&mut app, 60);
    assert_eq!(app.view().scene.unwrap().things.unwrap().props().count(), 0);
    for effect in [Effect::Gather, Effect::Plant, Effect::Grow, Effect::Cut] {
        assert!(heard.contains(&Event::Sound(Cue::Effect(effect))), "{effect:?}");
    }
}

#[test]
fn a_planting_that_cannot_be_made_says_why_and_costs_no_move() {
    let mut app = started(terminal(), with_key(&["S*v E"]));
    press(&mut app, "b");
    assert_eq!(app.view().notice, Some("You have no seed to plant."));
    press(&mut app, "d");
    assert_eq!(app.view().notice, None);
    press(&mut app, "d b");
    assert!(app.view().notice.unwrap().starts_with("Nothing can be planted"));
    assert_eq!((fact(&app, "Moves"), fact(&app, "Seeds")), ("2".into(), "1".into()));
}

#[test]
fn on_a_spoilt_board_a_free_hint_counts_down_the_moves_to_undo() {
    let mut app = started(terminal(), with_key(&["   v S E"]));
    press(&mut app, "a a a a a i");
    for left in ["3 moves", "2 moves", "1 move "] {
        assert!(banner(&app).contains(&format!("Take back {left}")), "{}", banner(&app));
        assert_eq!(app.view().scene.unwrap().blunder, Some(3));
        press(&mut app, "u");
    }
    assert!(!banner(&app).contains("no way out") && position(&app).0 == 3);
    assert!(app.view().hud.unwrap().facts.iter().all(|(name, _)| name != "Hints"));
}

#[test]
fn planting_is_urged_only_with_a_seed_and_a_second_press_says_that_it_is_done() {
    let mut app = started(browser(), with_key(&["S*  E"]));
    let is_urged = |app: &App| app.view().keys.iter().any(|hint| hint.is_urged);
    assert!(!is_urged(&app));
    press(&mut app, "d");
    assert!(is_urged(&app));
    press(&mut app, "b b");
    assert!(!is_urged(&app) && app.view().notice.unwrap().starts_with("It is planted"));
}

#[test]
fn a_player_with_no_move_left_is_told_to_undo() {
    let mut app = started(terminal(), with_key(&["%SvE"]));
    press(&mut app, "d d");
    assert!(banner(&app).starts_with("You are shut in"), "{}", banner(&app));
    press(&mut app, "u");
    assert!(!banner(&app).starts_with("You are shut in"));
}

#[test]
fn hints_alone_lead_through_a_planting_and_a_cut() {
    let mut app = started(terminal(), with_key(&["Sx@E"]));
    press(&mut app, "d i");
    assert_eq!(banner(&app), "Hint: cut the marked bush.");
    let mut app = started(terminal(), made(Genre::Growth, 0));
    for next in moves::fewest(&app) {
        press(&mut app, "i");
        assert_eq!(banner(&app).contains("plant your seed"), next == Move::Plant);
        make_move(&mut app, next);
    }
    assert_eq!(app.screen(), Screen::Victory);
}

#[test]
fn the_editor_lays_growth_on_ice_and_blames_a_bush() {
    let mut app = open(Device::BROWSER, MemoryStore::default());
    go_to(&mut app, Screen::Editor);
    let mut lay = |key, x, y| {
        press(&mut app, key);
        touch(&mut app, x + 0.5, y + 0.5);
        banner(&app)
    };
    lay("@", 7.0, 4.0);
    assert!(lay("@", 6.0, 5.0).contains("a bush is in the way"));
    assert!(lay("x", 1.0, 0.0).contains("13 moves"));
    for (key, x) in [("7", 2.0), ("*", 2.0), ("v", 3.0), ("7", 3.0)] {
        lay(key, x, 2.0);
    }
    let kinds = Vec::from_iter(app.board().unwrap().things().iter().map(|it| it.kind.name()));
    assert_eq!(kinds, ["shears", "ice", "seed", "ice", "shoot", "bush", "bush"]);
}

#[test]
fn stars_go_by_moves_and_the_review_marks_the_first_that_was_wasted() {
    for (keys, stars, mark) in
        [("d d d d d", 3, None), ("d d a d d d d", 2, Some(3)), ("d d a a d d d d d", 1, Some(3))]
    {
        let mut app = started(terminal(), with_key(&["S~    E"]));
        press(&mut app, keys);
        wait(&mut app, 60);
        assert_eq!(panel(&app).stars, Some(stars));
        choose(&mut app, &[Id::Open(Screen::Review)]);
        assert_eq!(app.view().scene.unwrap().blunder, mark);
    }
}

#[test]
fn the_solution_and_the_show_play_a_puzzle_through() {
    let mut app = started(terminal(), made(Genre::Ice, 2));
    press(&mut app, "e enter");
    let mut show = terminal();
    show.watch(Programme { first: Some(made(Genre::Ice, 2)), ..Programme::default() }).unwrap();
    for app in [&mut app, &mut show] {
        let is_home = (0..2000).any(|_| {
            app.tick();
            app.maze().unwrap().is_goal(here(app))
        });
        assert!(is_home && app.board() == Some(&made(Genre::Ice, 2)));
    }
}

#[test]
fn custom_previews_a_puzzle_and_new_maze_makes_another_of_its_kind() {
    let mut app = terminal();
    choose(
        &mut app,
        &[
            Id::Open(Screen::Modes),
            Id::Open(Screen::Custom),
            Id::Field(Field::Puzzle),
            Id::Field(Field::Puzzle),
        ],
    );
    while app.work() {}
    let previewed = app.board().unwrap().clone();
    choose(&mut app, &[Id::Play]);
    assert_eq!((app.screen(), app.board()), (Screen::Playing, Some(&previewed)));
    press(&mut app, "n");
    while app.work() {}
    let next = app.board().unwrap();
    assert!(*next != previewed && next.genre() == Some(Genre::Levers));
    assert_eq!(next.maze().grid().shape(), Shape::Hex);
}

fn touch(app: &mut App, x: f64, y: f64) {
    app.command(Command::Point { at: Point::new(x, y), is_drag: false });
}

#[test]
fn the_editor_tells_the_fewest_moves_or_why_there_is_no_way_and_keeps_its_draft() {
    let store = MemoryStore::default();
    let mut app = open(Device::BROWSER, store.clone());
    go_to(&mut app, Screen::Editor);
    assert!(banner(&app).contains("12 moves"));
    press(&mut app, "enter right");
    touch(&mut app, 0.5, 0.9);
    assert!(banner(&app).contains("hedges cut the exit off"));
    press(&mut app, "r u 6");
    assert_eq!(app.screen(), Screen::Editor);
    touch(&mut app, 0.5, 1.5);
    assert!(banner(&app).contains("a gate stays shut"));
    press(&mut app, "enter");
    assert!(banner(&app).contains("12 moves"), "a second use opens the gate");
    press(&mut app, "9 down enter");
    assert!(banner(&app).contains("Minotaur always catches"));

    let mut reloaded = open(Device::BROWSER, store);
    go_to(&mut reloaded, Screen::Editor);
    assert_eq!(reloaded.board(), app.board());
}

#[test]
fn no_drawing_is_lost_to_a_second_window_or_in_silence_to_an_import() {
    let store = MemoryStore::default();
    let [mut first, mut second] = [(); 2].map(|()| open(Device::BROWSER, store.clone()));
    for app in [&mut first, &mut second] {
        go_to(app, Screen::Editor);
    }
    touch(&mut second, 3.5, 3.0);
    let export = Profile::open(Box::new(store)).export();
    touch(&mut first, 5.5, 3.0);
    first.command(Command::Import(export));
    assert!(first.view().notice.unwrap().contains("all but its drawing"));
    press(&mut first, "u");
    assert_eq!(first.board(), second.board());
}

#[test]
fn the_editor_gives_up_on_a_draft_with_too_many_berries() {
    let mut app = browser();
    go_to(&mut app, Screen::Editor);
    // Shut in, so that the drafts on the way cost nothing to search.
    app.command(Command::Act(Action::Tool(Tool::Hedge)));
    touch(&mut app, 0.5, 1.0);
    touch(&mut app, 1.0, 0.5);
    app.command(Command::Act(Action::Tool(Tool::Berry)));
    (8..40).for_each(|cell| touch(&mut app, f64::from(cell % 8) + 0.5, f64::from(cell / 8) + 0.5));
    assert!(banner(&app).contains("hedges cut the exit off"));
    app.command(Command::Act(Action::Tool(Tool::Hedge)));
    touch(&mut app, 0.5, 1.0);
    assert!(banner(&app).contains("too many things"));
}

#[test]
fn a_drag_plants_a_row_of_hedges_and_starting_over_can_be_undone() {
    let mut app = browser();
    go_to(&mut app, Screen::Editor);
    touch(&mut app, 0.5, 1.0);
    for tenth in 6..=36 {
        app.command(Command::Point {
            at: Point::new(f64::from(tenth) / 10.0, 1.04),
            is_drag: true,
        });
    }
    let drawn = app.maze().unwrap().clone();
    let inner_walls = drawn.grid().walls().filter(|wall| wall.beyond.is_some());
    assert_eq!(inner_walls.map(|wall| wall.cell).collect::<Vec<_>>(), [0, 1, 2, 3]);
    press(&mut app, "n");
    choose(&mut app, &[Id::Generated]);
    assert_ne!(app.maze(), Some(&drawn));
    press(&mut app, "u");
    assert_eq!(app.maze(), Some(&drawn));
}

#[test]
fn improve_makes_a_puzzle_of_a_blank_and_winning_it_gives_a_link_with_the_run_to_beat() {
    let mut app = browser();
    go_to(&mut app, Screen::Editor);
    press(&mut app, "i");
    while app.work() {}
    let draft = app.board().unwrap().clone();
    assert_eq!(draft.genre(), Some(Genre::Keys));
    press(&mut app, "r");
    win(&mut app);
    choose(&mut app, &[Id::Share]);
    let mut friend = terminal();
    friend.open_link(&shared(&mut app));
    assert_eq!((friend.board(), fact(&friend, "Ghost")), (Some(&draft), fact(&friend, "Fewest")));
    choose(&mut app, &[Id::Back, Id::Edit]);
    assert_eq!((app.screen(), app.board()), (Screen::Editor, Some(&draft)));
}

fn hint(app: &mut App) -> (Option<u32>, u32) {
    press(app, "i");
    let facts = app.view().hud.unwrap().facts;
    let hints = facts.iter().find(|fact| fact.0 == "Hints").map_or(0, |it| it.1.parse().unwrap());
    (app.view().scene.unwrap().hint, hints)
}

#[test]
fn a_hint_shows_past_the_next_real_choice_and_is_paid_for_once() {
    let (store, rows) = (MemoryStore::default(), ["S   %  E", "### ####", "### ####"]);
    let start = || started(open(Device::BROWSER, store.clone()), board(&rows, |_| Kind::Berry));
    let mut app = start();
    assert_eq!(hint(&mut app), (Some(1), 1));
    assert_eq!(app.view().scene.unwrap().way.cells(), [0, 1, 2, 3, 4]);
    app.command(Command::Entered(0, 1));
    assert_eq!(app.view().scene.unwrap().hint, Some(2), "it lasts while it is followed");
    press(&mut app, "u");
    assert_eq!(hint(&mut app), (Some(1), 1));

    let mut app = start();
    (1..=3).for_each(|cell| app.command(Command::Entered(0, cell)));
    assert_eq!(hint(&mut app), (Some(4), 1));
    app.command(Command::Entered(0, 4));
    assert_eq!(hint(&mut app), (Some(5), 1), "no choice is left, so that is free");
}

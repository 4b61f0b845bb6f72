use hedgerow_game::*;
use hedgerow_maze::puzzle::Move;
use hedgerow_maze::{Maze, Recipe, Shape};
use hedgerow_music::{Cue, Track};

use crate::common::*;

fn cues(app: &mut App) -> Vec<Cue> {
    app.take_events()
        .into_iter()
        .filter_map(|it| if let Event::Sound(cue) = it { Some(cue) } else { None })
        .collect()
}

#[test]
fn enter_enter_starts_the_adventure_and_easy_is_a_tile_maze_with_loops_that_fills_the_room() {
    let mut app = terminal();
    press(&mut app, "enter enter");
    assert_eq!(app.view().hud.unwrap().title, "Stage 1: First Steps");
    let mut app = terminal();
    choose(&mut app, &[Id::Open(Screen::Modes), Id::Mode(Mode::Easy)]);
    let recipe = app.maze().unwrap().recipe().unwrap();
    assert_eq!(
        (recipe.shape, recipe.width, recipe.height, recipe.loops),
        (Shape::Tiles, 40, 21, 10)
    );
    assert!(app.controls().is_live && app.controls().pace == Pace::Still);
}

#[test]
fn the_solution_is_offered_first_and_then_loses_the_game() {
    let mut app = playing(square(1), Mode::Blind);
    press(&mut app, "e");
    assert!(app.view().hud.unwrap().banner.unwrap().contains("lose"));
    press(&mut app, "right down");
    glide(&mut app);
    press(&mut app, "e");
    assert_eq!(app.screen(), Screen::Playing, "a move withdraws the offer");
    wait(&mut app, TICKS_A_SECOND);
    press(&mut app, "e");
    let scene = app.view().scene.unwrap();
    assert!(app.screen() == Screen::Solution && scene.torch.is_none());
    assert_eq!((scene.way.cells()[0], scene.way.cells().last()), (here(&app), Some(&288)));
    press(&mut app, "enter");
    assert!(
        app.screen() == Screen::Defeat && app.summary().unwrap().to_string().starts_with("Lost")
    );
}

#[test]
fn the_door_starts_at_the_first_move_waits_in_a_pause_and_closes_without_giving_the_way_away() {
    let mut app = playing(drawn(&["S    E", "## ###"]), door_in(10));
    let countdown = |app: &App| app.view().hud.unwrap().countdown.unwrap();
    wait(&mut app, 5000);
    assert_eq!((countdown(&app).clock.as_str(), countdown(&app).urgency), ("0:10", Urgency::Calm));
    press(&mut app, "right");
    wait(&mut app, 360);
    press(&mut app, "p");
    assert!(app.view().scene.is_none());
    wait(&mut app, 5000);
    press(&mut app, "p");
    assert_eq!((countdown(&app).clock.as_str(), countdown(&app).urgency), ("0:04", Urgency::Amber));
    wait(&mut app, 239);
    assert_eq!(countdown(&app).urgency, Urgency::Red);
    app.tick();
    assert!(app.take_events().contains(&Event::Ended(Ending::DoorClosed)));
    assert!(app.view().scene.unwrap().way.cells().is_empty());
    choose(&mut app, &[Id::Open(Screen::Review)]);
    assert!(app.view().scene.unwrap().way.cells().is_empty());
    press(&mut app, "escape");
    choose(&mut app, &[Id::Solution]);
    assert_eq!(app.view().scene.unwrap().way.cells(), [2, 3, 4, 5]);
}

#[test]
fn the_time_allowed_comes_from_the_maze() {
    let allowed = |side| {
        let app = playing(Recipe::new(Shape::Square, side, side).build().unwrap(), Mode::Timed);
        app.view().hud.unwrap().countdown.unwrap().clock
    };
    assert!(allowed(5) < allowed(15) && allowed(15) < allowed(30));
}

#[test]
fn the_music_follows_the_game() {
    let mut app = terminal();
    assert_eq!(
        cues(&mut app)[..2],
        [Cue::Volume { music: 0.5, effects: 0.5 }, Cue::Play(Track::Menu)]
    );
    app.play(square(1), Mode::Blind).unwrap();
    let heard = cues(&mut app);
    assert!(heard.contains(&Cue::Play(Track::Blind)));
    assert!(heard.iter().any(|cue| matches!(cue, Cue::Beacon { pan, .. } if *pan > 0.5)));
    press(&mut app, "m");
    assert_eq!(cues(&mut app), [Cue::Volume { music: 0.0, effects: 0.0 }]);
    app.play(drawn(&["S    E", "## ###"]), door_in(10)).unwrap();
    press(&mut app, "right");
    wait(&mut app, 300);
    assert!(cues(&mut app).ends_with(&[
        Cue::Play(Track::Timed),
        Cue::Tension(0.5),
        Cue::BeaconOff
    ]));
}

#[test]
fn a_player_at_par_wins_about_half_of_the_races_against_each_fair_rival() {
    for rival in Rival::ALL {
        let wins = (0..100).filter(|&seed| {
            let maze =
                Recipe::new(Shape::Square, 10, 8).with_loops(10).with_seed(seed).build().unwrap();
            let par = Demands::of(&maze).unwrap().par(Sight::Daylight, Gait::Rolling);
            let mut app = open(Device::BROWSER, MemoryStore::default());
            app.play(maze, Terms::race(rival)).unwrap();
            roll_home(&mut app, par.ticks);
            app.screen() == Screen::Victory
        });
        let expected = if rival == Rival::Oracle { 0..=0 } else { 35..=65 };
        let wins = wins.count();
        assert!(expected.contains(&wins), "{wins} against {rival:?}");
    }
}

#[test]
fn every_rival_is_seen_to_get_there_even_if_it_first_goes_in_circles() {
    let island = drawn(&["S    ", " # # ", "  E  ", " # # ", "     "]);
    let shapes =
        Shape::ALL.iter().map(|&shape| Recipe::new(shape, 9, 9).with_loops(30).build().unwrap());
    for (maze, rival) in
        shapes.chain([island]).flat_map(|maze| Rival::ALL.map(|rival| (maze.clone(), rival)))
    {
        let mut app = playing(maze.clone(), Terms::race(rival));
        while app.screen() == Screen::Playing {
            app.tick();
        }
        let winner = rival_in(&app.view().scene.unwrap()).unwrap();
        assert!(
            maze.is_goal(winner.cell) && winner.at.distance(maze.grid().centre(winner.cell)) < 1e-9
        );
    }
}

#[test]
fn a_race_counts_in_and_is_lost_by_standing_still() {
    let mut app = playing(square(2), Mode::Race);
    let mut counts = Vec::new();
    while app.screen() == Screen::Playing {
        counts.push(app.view().hud.unwrap().count);
        app.tick();
    }
    counts.dedup();
    assert_eq!(counts, [Some(3), Some(2), Some(1), Some(0), None]);
    assert_eq!(panel(&app).lines, ["The Badger got there first."]);
}

#[test]
fn the_review_marks_the_fork_that_cost_most() {
    let maze = drawn(&["S     E", "# ## ##", "#### ##", "#### ##"]);
    let mut app = playing(maze, Mode::Easy);
    for key in ["right", "down", "up", "right", "down", "up", "right"] {
        press(&mut app, key);
        glide(&mut app);
    }
    assert_eq!(fact(&app, "Moves"), "14 (shortest 6)");
    choose(&mut app, &[Id::Open(Screen::Review)]);
    assert_eq!((app.view().scene.unwrap().blunder, here(&app)), (Some(4), 1));
    assert!(app.view().hud.unwrap().banner.unwrap().contains("6 moves"));
    wait(&mut app, 200);
    assert_eq!(here(&app), 6);
}

#[test]
fn a_retry_races_the_best_run_and_a_shared_run_plays_in_the_other_front_end() {
    let mut app = playing(square(3), Mode::Blind);
    play_carefully(&mut app, 10);
    let time = fact(&app, "Time");
    choose(&mut app, &[Id::Share]);
    let link = shared(&mut app);
    press(&mut app, "r");
    assert!(time.starts_with(&fact(&app, "Ghost")));

    let mut browser = open(Device::BROWSER, MemoryStore::default());
    browser.open_link(&format!("https://example.org/maze/#{}", link.to_lowercase()));
    browser.command(Command::Pushed);
    wait(&mut browser, 6000);
    let scene = browser.view().scene.unwrap();
    assert!(scene.torch.is_some() && scene.actor(Role::Ghost).unwrap().cell == 288);
}

#[test]
fn a_wandering_ball_s_run_fits_a_short_link() {
    let (course, mut random) = (Course::new(square(4)).unwrap(), fastrand::Rng::with_seed(1));
    let (mut run, mut state, mut tick) = (Run::default(), course.start(), 0);
    for _ in 0..700 {
        let next = Move::To(random.choice(course.exits(state).collect::<Vec<_>>()).unwrap());
        tick += if random.u8(..10) == 0 { random.u32(30..20_000) } else { random.u32(8..25) };
        run.log.push(Entry {
            tick,
            seat: 0,
            act: Act::of(next, course.grid(), state.cell()).unwrap(),
        });
        state = course.step(state, next).unwrap().state;
    }
    let code = run.encode(&course);
    assert!(code.len() < 1900, "{}", code.len());
    assert_eq!(Run::decode(&code, &course), Ok(run));
}

#[test]
fn a_run_that_cheats_or_belongs_elsewhere_is_refused() {
    let course = Course::new(square(5)).unwrap();
    let mut app = playing(square(5), Mode::Easy);
    play_carefully(&mut app, 1);
    choose(&mut app, &[Id::Share]);
    let honest = Link::parse(&shared(&mut app)).unwrap().run.unwrap();
    let refusal = |maze: Maze, run: &str| {
        let link = Link { run: Some(run.to_owned()), ..Link::default() };
        Challenge::new(maze).unwrap().with_link(&link).unwrap_err()
    };
    let sealed = |header: &[u8], rest: &[u8]| {
        let mut bytes = [header, &course.fingerprint().to_le_bytes(), rest].concat();
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        data_encoding::BASE32_NOPAD.encode(&bytes)
    };
    let due_east = [1 << 5 | 1; 16];
    assert!(matches!(refusal(square(5), &sealed(&[1, 0], &due_east)), Error::RunThroughWall(_)));
    assert_eq!(refusal(square(5), &sealed(&[1, 0], &[])), Error::UnfinishedRun);
    assert_eq!(refusal(square(5), &sealed(&[2, 1, 4], &[99, 0])), Error::NewerRun);
    assert_eq!(refusal(square(5), &sealed(&[2, 1, 4], &[4, 9, 0])), Error::DamagedRun);
    assert_eq!(refusal(square(6), &honest), Error::RunOfAnotherMaze);
    assert_eq!(refusal(square(5), &honest[..honest.len() - 8]), Error::DamagedRun);
}

#[test]
fn a_maze_that_is_too_large_or_sealed_does_not_start() {
    let mut app = browser();
    app.open_link(&Recipe::new(Shape::Square, 30_000, 30_000).code().unwrap());
    assert!(panel(&app).lines[0].contains("1000x1000"));
    assert_eq!(app.play(drawn(&["S#E"]), Rules::default()), Err(Error::NoWay));
}

#[test]
fn a_bot_is_raced_along_its_own_route_and_pays_for_its_wrong_turns() {
    let ticks_to_lose = |route: &[u32]| {
        let challenge =
            Challenge::new(drawn(&["S  E", " ###"])).unwrap().against_bot(route).unwrap();
        let mut app = terminal();
        app.take_on(challenge.clone(), app.rules_for(&challenge));
        let ticks = (0..).find(|_| {
            app.tick();
            app.screen() == Screen::Defeat
        });
        assert_eq!(panel(&app).lines, ["The Bot got there first."]);
        ticks.unwrap() - 3 * TICKS_A_SECOND
    };
    let (straight, astray) = (ticks_to_lose(&[0, 1, 2, 3, 2]), ticks_to_lose(&[0, 4, 0, 1, 2, 3]));
    assert!(astray.abs_diff(straight * 5 / 3) <= 1, "{straight} {astray}");
}

#[test]
fn the_show_carves_solves_and_goes_on_by_itself() {
    let mut app = terminal();
    go_to(&mut app, Screen::Watch);
    press(&mut app, "p");
    let paused = app.view().scene.unwrap().id;
    wait(&mut app, 100);
    assert_eq!(app.view().scene.unwrap().id, paused);
    press(&mut app, ".");
    assert_eq!(app.view().scene.unwrap().grid.cell_count(), 2);
    press(&mut app, "p + + +");
    let mut titles = Vec::new();
    for _ in 0..800 {
        titles.push(app.view().hud.unwrap().title);
        app.tick();
    }
    titles.dedup();
    assert_eq!(
        titles[..4],
        ["Carving: backtracker", "Solving: bfs", "Carving: hunt-and-kill", "Solving: astar"]
    );
}

#[test]
fn custom_plays_the_maze_in_its_preview() {
    let mut app = terminal();
    choose(
        &mut app,
        &[
            Id::Open(Screen::Modes),
            Id::Open(Screen::Custom),
            Id::Field(Field::Shape),
            Id::Field(Field::Loops),
            Id::Word,
        ],
    );
    press(&mut app, "z o ë q backspace enter");
    let preview = app.view().scene.unwrap().maze.clone();
    assert_eq!(preview.recipe().unwrap().outline, hedgerow_maze::Outline::text("ZOË").ok());
    choose(&mut app, &[Id::Play]);
    assert_eq!(app.maze(), Some(&preview));
}

#[test]
fn random_input_never_panics_and_back_always_leads_out() {
    let keys = "up down left right up down left right enter enter enter escape e p r n m q h o . + ? 7 backspace é";
    let keys: Vec<&str> = keys.split(' ').collect();
    for front in [Device::TERMINAL, Device::BROWSER] {
        let mut screens = Vec::new();
        for seed in 0..8 {
            let (mut app, mut random) =
                (open(front, MemoryStore::default()), fastrand::Rng::with_seed(seed));
            for _ in 0..3_000 {
                match random.u8(..40) {
                    0 => app.command(Command::Resize(Room {
                        columns: random.u32(..50),
                        rows: random.u32(..30),
                    })),
                    1 => app.command(Command::Suspend),
                    2 | 3 => app.command(Command::Choose(random.usize(..12))),
                    4 => app.command(Command::Entered(0, random.u32(..40))),
                    5..15 => wait(&mut app, random.u32(..20)),
                    15 if random.u8(..3) == 0 => app.command(Command::Menu),
                    _ => press(&mut app, keys[random.usize(..keys.len())]),
                }
                app.take_events();
                let view = app.view();
                assert!(
                    view.panel.is_some() != view.hud.is_some() && !view.keys.is_empty(),
                    "{:?}",
                    view.screen
                );
                if !screens.contains(&view.screen) {
                    screens.push(view.screen);
                }
            }
            let way_out = (0..8).any(|_| {
                app.key(Key::Escape) && matches!(app.screen(), Screen::Title | Screen::Paused)
            });
            assert!(way_out, "seed {seed}");
        }
        assert!(screens.len() >= 14, "{screens:?}");
    }
}

#[test]
fn a_late_move_does_not_spill_into_the_victory_menu() {
    let mut app = playing(drawn(&["SE"]), Mode::Easy);
    press(&mut app, "right down space");
    assert_eq!((app.screen(), panel(&app).selected), (Screen::Victory, 0));
    wait(&mut app, TICKS_A_SECOND);
    press(&mut app, "down");
    assert_eq!(panel(&app).selected, 1);
}

#[test]
fn a_run_of_a_game_that_its_course_cannot_hold_is_refused() {
    let refusal = |challenge: Challenge, terms: &str| {
        let course = challenge.course_on(Terms::default()).unwrap();
        let mut run = Run { terms: terms.parse().unwrap(), ..Run::default() };
        let mut state = course.start();
        for next in course.board().solve().unwrap().unwrap().moves {
            let act = Act::of(next, course.grid(), state.cell()).unwrap();
            run.log.push(Entry { tick: 0, seat: 0, act });
            state = course.step(state, next).unwrap().state;
        }
        challenge
            .with_link(&Link { run: Some(run.encode(&course)), ..Link::default() })
            .unwrap_err()
    };
    let large = Challenge::new(Recipe::new(Shape::Square, 200, 200).build().unwrap()).unwrap();
    assert_eq!(refusal(large, "chase"), Error::Unsuited(Unsuited::TooLarge));
    let expedition = Challenge::of_a_game("expedition-1").unwrap().unwrap();
    assert_eq!(refusal(expedition, "easy"), Error::UnfinishedRun);
}

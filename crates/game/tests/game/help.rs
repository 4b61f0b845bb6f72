//! Help tells the truth about the game on screen.

use hedgerow_game::*;

use crate::common::*;

fn help(app: &mut App) -> String {
    press(app, "?");
    let text = panel(app).lines.join(" ");
    press(app, "escape");
    text
}

/// The ticks in the `M:SS` that follows some words.
fn time_after(words: &str, text: &str) -> u32 {
    let time = text.split_once(words).unwrap().1.split([',', ' ']).next().unwrap();
    let (minutes, seconds) = time.split_once(':').unwrap();
    (minutes.parse::<u32>().unwrap() * 60 + seconds.parse::<u32>().unwrap()) * TICKS_A_SECOND
}

#[test]
fn the_times_that_it_gives_earn_those_stars_and_a_second_more_does_not() {
    for (words, stars) in [("Par is ", 3), ("Within ", 2)] {
        for late in [0, 1] {
            let mut app = browser();
            app.play(square(1), Mode::Easy).unwrap();
            let limit = time_after(words, &help(&mut app));
            roll_home(&mut app, limit + late * TICKS_A_SECOND);
            assert_eq!(panel(&app).stars, Some(stars - late as u8));
        }
    }
}

#[test]
fn the_catalogue_describes_every_algorithm_solver_stage_and_level() {
    let (words, mut summaries) = (Words::ENGLISH, std::collections::BTreeSet::new());
    for algorithm in hedgerow_maze::Algorithm::ALL {
        assert!(summaries.insert(words.algorithm_summary(algorithm.name())), "{algorithm}");
    }
    for solver in hedgerow_maze::Solver::ALL {
        assert!(summaries.insert(words.solver_summary(solver.name())), "{solver}");
    }
    for stage in Stage::all() {
        assert!(!stage.name(words).is_empty() && !stage.tip(words, false).is_empty(), "{stage:?}");
    }
    let is_named = |number| Level::new(number).name(words) != words.journey_wilds();
    assert!((1..=LEVELS).all(is_named) && !is_named(LEVELS + 1));
}

#[test]
fn it_names_the_mode_s_rules_and_the_player_s_own_keys() {
    let mut app = terminal();
    for (action, key) in [(Action::Up, "y"), (Action::Retry, "z")] {
        choose(&mut app, &[Id::Open(Screen::Settings), Id::Open(Screen::Keys), Id::Key(action)]);
        press(&mut app, &format!("{key} escape escape"));
    }
    app.play(square(1), Terms { sight: Sight::Torch, ..door_in(45) }).unwrap();
    let text = help(&mut app);
    for part in ["torch", "shuts 0:45 after", "YASD", "Z starts again"] {
        assert!(text.contains(part), "{part}: {text}");
    }
    assert!(!text.contains("whole maze"), "there is no map in the dark: {text}");
}

#[test]
fn it_offers_no_view_or_arrow_that_the_game_lacks() {
    let mut app = terminal();
    for (number, has_views) in [(40, true), (43, false)] {
        let stage = Stage::new(number).unwrap();
        app.play(stage.board(), stage.rules()).unwrap();
        assert_eq!(help(&mut app).contains("changes the view"), has_views, "{number}");
    }
    app.play(square(1), Mode::Blind).unwrap();
    assert!(help(&mut app).contains("The arrow points"));
    press(&mut app, "v");
    assert!(!help(&mut app).contains("The arrow points"));
}

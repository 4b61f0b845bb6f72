use hedgerow_game::*;
use hedgerow_maze::Recipe;

use crate::common::*;

fn difficulty(recipe: Recipe) -> f64 {
    recipe.build().unwrap().rating().unwrap().difficulty
}

#[test]
fn a_careful_player_earns_three_stars_on_every_level_and_goes_on_past_the_last() {
    let mut app = terminal();
    choose(
        &mut app,
        &[Id::Open(Screen::Modes), Id::Open(Screen::More), Id::Open(Screen::Journey), Id::Level(2)],
    );
    assert_eq!(app.screen(), Screen::Journey, "level 2 is locked");
    choose(&mut app, &[Id::Level(1)]);
    for number in 1..=LEVELS + 7 {
        assert!(app.view().hud.unwrap().title.starts_with(&format!("{number}. ")));
        play_carefully(&mut app, TICKS_A_SECOND / 4);
        assert_eq!(panel(&app).stars, Some(3), "level {number}");
        press(&mut app, "n");
    }
    to_title(&mut app);
    assert_eq!(panel(&app).items[0].hint, "Level 48: The Wilds.");
    go_to(&mut app, Screen::Journey);
    assert_eq!(fact(&app, "Stars"), "120 of 120");
}

#[test]
fn a_random_walker_earns_three_stars_only_by_a_rare_fluke() {
    let mut random = fastrand::Rng::with_seed(5);
    let lucky = (1..=LEVELS).filter(|&number| {
        let level = Level::new(number);
        let maze = level.recipe().build().unwrap();
        let par = Demands::of(&maze).unwrap().par(level.rules().terms.sight, Gait::Gliding);
        let mut app = playing(maze, level.rules());
        // By this many stops, its thinking alone has taken longer than par.
        let mut stops = 0..=par.ticks / (TICKS_A_SECOND / 4) + 1;
        play_by(&mut app, TICKS_A_SECOND / 4, |maze, cell| {
            stops.next().and_then(|_| random.choice(maze.grid().passages(cell).collect::<Vec<_>>()))
        });
        app.view().panel.and_then(|panel| panel.stars) == Some(3)
    });
    let lucky: Vec<u32> = lucky.collect();
    assert!(lucky.len() <= 3, "{lucky:?}");
}

#[test]
fn the_ratings_rise_garden_by_garden_with_breathers() {
    let ratings: Vec<f64> =
        (1..=LEVELS).map(|number| difficulty(Level::new(number).recipe())).collect();
    assert!(ratings[0] < 1.3 && (7.5..8.5).contains(&ratings[39]));
    let means: Vec<f64> =
        ratings.chunks(8).map(|garden| garden.iter().sum::<f64>() / 8.0).collect();
    assert!(means.windows(2).all(|pair| pair[1] > pair[0] + 0.7), "{means:?}");
    assert!(ratings.windows(2).filter(|pair| pair[1] < pair[0] - 0.5).count() >= 4);
}

#[test]
fn daily_mazes_are_easiest_on_monday_and_hardest_on_sunday() {
    let monday: Date = "2026-12-21".parse().unwrap();
    for week in 0..12 {
        let days: Vec<f64> = (0..7)
            .map(|day| difficulty(daily_recipe(monday.after(7 * week + day).unwrap())))
            .collect();
        assert!(
            days[1..].iter().all(|&day| day > days[0])
                && days[..6].iter().all(|&day| day < days[6]),
            "{days:.1?}"
        );
    }
}

#[test]
fn a_streak_grows_day_by_day_and_breaks_when_a_day_is_missed() {
    let mut app = terminal();
    let mut streak_after_playing_on = |date: &str| {
        app.command(Command::Today(date.parse().unwrap()));
        choose(&mut app, &[Id::Open(Screen::Daily), Id::DailyMaze]);
        play_carefully(&mut app, 1);
        choose(&mut app, &[Id::ShareResult]);
        let line = shared(&mut app);
        assert!(line.starts_with(&format!("Hedgerow maze {date} ")));
        press(&mut app, "escape");
        to_title(&mut app);
        line.lines().nth(2).unwrap().rsplit(' ').next().unwrap().to_owned()
    };
    assert_eq!(
        ["2028-02-28", "2028-02-29", "2028-03-01", "2028-03-03"].map(&mut streak_after_playing_on),
        ["1", "2", "3", "1"]
    );
}

#[test]
fn only_real_dates_are_dates() {
    for text in ["2026-02-29", "2026-13-01", "26-12-25", "2026-12", "tomorrow", "0000-01-01"] {
        assert_eq!(text.parse::<Date>(), Err(Error::BadDate(text.to_owned())));
    }
    assert_eq!("2023-12-31".parse::<Date>().unwrap().after(366).unwrap().to_string(), "2024-12-31");
}

//! What a player is offered, and told, on each kind of device.

use hedgerow_game::*;

use crate::common::moves::win;
use crate::common::*;

fn phone() -> App {
    let mut app = browser();
    app.command(Command::Fingers(true));
    app
}

fn buttons(app: &App) -> Vec<Action> {
    app.view().keys.iter().filter(|it| !it.is_spare).filter_map(|it| it.action).collect()
}

#[test]
fn what_has_no_button_beside_the_maze_is_in_the_pause_menu() {
    let mut app = phone();
    app.play(square(1), Terms::default()).unwrap();
    assert_eq!(buttons(&app), [Action::Pause, Action::About, Action::New]);
    app.command(Command::Act(Action::Pause));
    choose(&mut app, &[Id::Setting(Setting::View)]);
    assert!(app.controls().facing.is_some());

    app.command(Command::Act(Action::Pause));
    choose(&mut app, &[Id::Solution]);
    assert_eq!(app.screen(), Screen::Playing, "it asks first");
    assert!(buttons(&app).contains(&Action::Solution));
}

#[test]
fn a_notice_waits_while_the_lamp_is_lit() {
    let (mut app, finale) = (browser(), Stage::new(FINALE).unwrap());
    app.command(Command::Fragile(true));
    app.play(finale.board(), finale.rules()).unwrap();
    win(&mut app);
    app.command(Command::Notify("Later".into()));
    for screen in [Screen::Victory, Screen::Farewell] {
        wait(&mut app, 60 * TICKS_A_SECOND);
        assert_eq!((app.screen(), app.view().notice), (screen, None));
        assert!(!panel(&app).lines.contains(&Words::ENGLISH.result_fragile_store().to_owned()));
        choose(&mut app, &[Id::Next]);
    }
    while app.view().panel.is_none() {
        assert_eq!((app.screen(), app.view().notice), (Screen::Ending, None));
        app.tick();
    }
    assert_eq!(app.view().notice, Some("Later"));
}

#[test]
fn by_ear_the_first_words_name_the_keys_or_the_buttons() {
    for (mut app, named) in [(browser(), "The arrow keys move"), (phone(), "a button for each")] {
        app.play(square(1), Terms::default()).unwrap();
        app.take_events();
        app.command(Command::Act(Action::Speak));
        let said = |event| if let Event::Say(line) = event { Some(line) } else { None };
        let first = app.take_events().into_iter().find_map(said).unwrap();
        assert!(first.contains(named), "{first}");
    }
}

//! Games that a released Hedgerow saved open as they did in that release.

use std::fmt::Write;

use hedgerow_game::*;

use crate::common::*;

const SAVE: &str = include_str!("../fixtures/export-2-every-game.json");
/// What [`portrait`] gave for each game of [`SAVE`], in the release that wrote it.
const PORTRAITS: &str = include_str!("../fixtures/export-2-every-game.txt");

/// All that the player sees of a game, at once and two seconds on.
fn portrait(app: &mut App) -> String {
    let mut text = format!("{:?}\n", app.screen());
    if app.screen() == Screen::Paused {
        press(app, "p");
    }
    for ticks in [0, 2 * TICKS_A_SECOND] {
        wait(app, ticks);
        let view = app.view();
        let scene = view.scene.unwrap();
        let cells: Vec<_> = scene.actors.iter().map(|actor| actor.cell).collect();
        let props: Vec<_> = scene.things.into_iter().flat_map(|it| it.props()).collect();
        let finds: Vec<_> =
            scene.finds.iter().filter(|it| it.is_a_prize()).map(|find| find.cell).collect();
        let seen = |&cell: &u32| scene.torch.is_some_and(|torch| torch.remembers(cell));
        let heading = match (view.hud, view.panel) {
            (Some(hud), _) => (hud.title, hud.facts, hud.countdown.map(|it| it.clock)),
            (_, panel) => panel.map(|panel| (panel.title, panel.facts, None)).unwrap(),
        };
        let walls = fingerprint(scene.maze);
        let (seen, marked) = (scene.grid.cells().filter(seen).count(), scene.way.cells().len());
        writeln!(text, "  {heading:?}\n  walls {walls:08x}, seen {seen}, marked {marked}").unwrap();
        writeln!(text, "  actors {cells:?}, {} things, finds {finds:?}", props.len()).unwrap();
    }
    text
}

fn unfinished(app: &mut App) -> usize {
    app.command(Command::Menu);
    go_to(app, Screen::Unfinished);
    panel(app).items.len() - 1
}

fn portraits(save: &str, is_saved_anew: bool) -> String {
    let imported = |store: &MemoryStore| {
        let mut app = open(Device::TERMINAL, store.clone());
        app.command(Command::Import(save.to_owned()));
        app
    };
    let game = |place| {
        let store = MemoryStore::default();
        let mut app = imported(&store);
        unfinished(&mut app);
        choose(&mut app, &[Id::Entry(place)]);
        if is_saved_anew {
            app.command(Command::Menu);
            app = reloaded(&mut app, open(Device::TERMINAL, store));
        }
        portrait(&mut app)
    };
    (0..unfinished(&mut imported(&MemoryStore::default()))).map(game).collect()
}

#[test]
fn every_kind_of_game_in_a_version_2_save_opens_as_it_did() {
    assert_eq!(portraits(SAVE, false), PORTRAITS);
}

#[test]
fn each_is_still_the_same_once_it_has_been_saved_with_one_log() {
    assert_eq!(portraits(SAVE, true), PORTRAITS);
}

#[test]
fn its_draft_is_still_in_the_editor() {
    let mut app = browser();
    app.command(Command::Import(SAVE.to_owned()));
    go_to(&mut app, Screen::Editor);
    assert!(SAVE.contains(&format!(r#""draft": "{}""#, app.link().unwrap())));
}

//! Gardens that players make. Their fixtures are what players have stored: add to them, change none.

use hedgerow_game::*;
use hedgerow_maze::{Recipe, Shape};

use crate::common::moves::win;
use crate::common::*;

const LINK: &str = include_str!("../fixtures/garden-link-1.txt");
const FILE: &str = include_str!("../fixtures/garden-1.garden");
const NAME: &str = r#"<b>Zoë</b> & "Co." #1"#;

fn fault(text: &str) -> BadGarden {
    match OwnGarden::read(text) {
        Err(Error::Garden(cause)) => cause,
        other => panic!("{text}: {other:?}"),
    }
}

fn file_of(codes: impl IntoIterator<Item = String>) -> String {
    let boards = String::from_iter(codes.into_iter().map(|code| format!("board {code}\n")));
    format!("Hedgerow garden 1\n{boards}end\n")
}

fn to_the_gardens(app: &mut App) {
    app.command(Command::Menu);
    choose(app, &[Id::Open(Screen::Modes), Id::Open(Screen::More), Id::Open(Screen::Gardens)]);
}

fn adjust(app: &mut App, id: Id, forwards: bool) {
    app.command(Command::Adjust { item: panel(app).find(id).unwrap(), forwards });
}

fn shared_garden(app: &mut App) -> OwnGarden {
    choose(app, &[Id::Share]);
    let garden = OwnGarden::read(&panel(app).copyable.unwrap()).unwrap();
    choose(app, &[Id::Back]);
    garden
}

#[test]
fn version_1_of_the_link_and_of_the_file_are_read_and_written_alike() {
    let garden = OwnGarden::read(LINK).unwrap();
    assert_eq!(
        (garden.name(), garden.look(), garden.codes().len()),
        (NAME, &ADVENTURE_GARDENS[7], 4)
    );
    assert_eq!((garden.link().as_str(), garden.file().as_str()), (LINK.trim(), FILE));
    let in_a_message = format!("(https://example.org/#{}).", LINK.to_lowercase());
    let [windows, old_mac] = ["\r\n\r\n", "\r"].map(|end| FILE.replace('\n', end));
    for text in [FILE, &in_a_message, &format!("\u{feff}{windows}"), &old_mac] {
        assert!(OwnGarden::is_meant(text));
        assert_eq!(OwnGarden::read(text).as_ref(), Ok(&garden));
    }
}

#[test]
fn a_garden_that_is_cut_short_or_mistyped_is_never_taken_for_another() {
    let (link, file) = (LINK.trim(), FILE.trim());
    for text in [link, file] {
        let cuts = text.char_indices().map(|(at, _)| &text[..at]);
        cuts.for_each(|cut| assert!(OwnGarden::read(cut).is_err(), "{cut}"));
    }
    for at in "garden-".len()..link.len() {
        let other = if &link[at..=at] == "7" { "6" } else { "7" };
        assert_eq!(fault(&[&link[..at], other, &link[at + 1..]].concat()), BadGarden::Damaged);
    }
    assert_eq!(fault(&FILE.replace("garden 1", "garden 2")), BadGarden::Newer);
    assert_eq!(fault(&FILE.replace("topiary", "moon")), BadGarden::Line(3));
    assert_eq!(fault(&FILE.repeat(2)), BadGarden::Line(9));
    assert_eq!(fault(&FILE.replacen("board ", "board 1", 1)), BadGarden::BadBoard(1));
}

#[test]
fn what_is_past_a_limit_is_refused() {
    let code = |side, seed| Recipe::new(Shape::Square, side, side).with_seed(seed).code().unwrap();
    assert!(OwnGarden::read(&file_of((0..12).map(|seed| code(50, seed)))).is_ok());
    assert_eq!(fault(&file_of((0..13).map(|seed| code(5, seed)))), BadGarden::TooManyBoards);
    for side in [51, 8000] {
        assert_eq!(fault(&file_of([code(5, 1), code(side, 1)])), BadGarden::LargeBoard(2));
    }
    assert_eq!(fault(&file_of([code(5, 1), code(5, 1)])), BadGarden::Twice(1));
    assert_eq!(fault(&file_of([])), BadGarden::Empty);
    assert_eq!(fault(&(FILE.to_owned() + &"\n".repeat(64 * 1024))), BadGarden::TooLong);
    assert!(OwnGarden::read(&FILE.replace(NAME, &"é".repeat(30))).is_ok());
    for name in [&"é".repeat(31), "\u{1b}[2J", "a\u{202e}b", "a\tb"] {
        assert_eq!(fault(&FILE.replace(NAME, name)), BadGarden::Name);
    }
}

#[test]
fn a_friend_plays_it_on_its_map_and_finds_it_and_its_stars_again() {
    for device in [Device::TERMINAL, Device::BROWSER] {
        let store = MemoryStore::default();
        let mut app = open(device, store.clone());
        app.open_link(LINK);
        let open_boards = Vec::from_iter(panel(&app).items.iter().map(|it| it.enabled));
        assert_eq!(
            (panel(&app).title.as_str(), &open_boards[..]),
            (NAME, &[true, true, true, false][..])
        );
        for board in 1..=4 {
            press(&mut app, "enter");
            assert_eq!(app.view().hud.unwrap().title, format!("{NAME}, board {board}"));
            assert_eq!(app.view().garden, &ADVENTURE_GARDENS[7]);
            win(&mut app);
        }
        choose(&mut app, &[Id::Open(Screen::GardenMap)]);
        assert_eq!(fact(&app, "Stars"), "12 of 12");

        let mut elsewhere = terminal();
        elsewhere.command(Command::Import(Profile::open(Box::new(store)).export()));
        to_the_gardens(&mut elsewhere);
        choose(&mut elsewhere, &[Id::Entry(0), Id::Play]);
        assert_eq!(fact(&elsewhere, "Stars"), "12 of 12");
    }
}

#[test]
fn it_is_arranged_and_played_by_ear() {
    let mut app = open(Device::LINES, MemoryStore::default());
    app.play(square(1), Terms::default()).unwrap();
    to_the_gardens(&mut app);
    ["new garden", "Name  The Lawn", "add the open maze", "play", "1"]
        .iter()
        .for_each(|it| app.tell(it));
    assert_eq!(app.view().hud.unwrap().title, "The Lawn, board 1");
}

#[test]
fn boards_are_added_moved_and_removed_only_when_asked_twice() {
    let mut app = terminal();
    for seed in 1..=3 {
        app.play(square(seed), Terms::default()).unwrap();
        to_the_gardens(&mut app);
        choose(&mut app, &[if seed == 1 { Id::Blank } else { Id::Entry(0) }, Id::AddMaze]);
    }
    choose(&mut app, &[Id::AddMaze]);
    assert_eq!(app.view().notice, Some("The garden has that one already, as board 3."));
    choose(&mut app, &[Id::Name]);
    press(&mut app, "m y space q enter");
    (0..5).for_each(|_| adjust(&mut app, Id::Order, false));
    let codes = |seeds: &[u64]| Vec::from_iter(seeds.iter().map(|&it| square(it).code().unwrap()));
    let garden = shared_garden(&mut app);
    assert_eq!((garden.name(), garden.codes()), ("My Q", &codes(&[3, 1, 2])[..]));

    adjust(&mut app, Id::Board, true);
    choose(&mut app, &[Id::Reset]);
    press(&mut app, "up");
    choose(&mut app, &[Id::Reset, Id::Reset]);
    assert_eq!(shared_garden(&mut app).codes(), codes(&[3, 2]));
}

#[test]
fn two_windows_that_change_one_garden_both_keep_theirs() {
    let store = MemoryStore::default();
    let mut windows = [(); 2].map(|()| open(Device::BROWSER, store.clone()));
    for app in &mut windows {
        app.open_link(LINK);
        to_the_gardens(app);
        choose(app, &[Id::Entry(0)]);
    }
    windows[0].command(Command::Type("One".into()));
    windows[1].command(Command::Type("Two".into()));
    to_the_gardens(&mut windows[0]);
    assert_eq!(labels(&windows[0])[..2], ["Two", "One"]);
}

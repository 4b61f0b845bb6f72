//! A party as its players see it.

use hedgerow_game::hosting::Stage;
use hedgerow_game::*;
use hedgerow_maze::puzzle::{Board, Move};
use hedgerow_maze::{Cell, Point};

use super::network::{Network, code};
use crate::common::*;

fn board(network: &Network) -> Board {
    Board::from_code(&network.state().round.unwrap().code).unwrap()
}

fn towards(board: &Board, from: Cell, to: Cell) -> Point {
    Outlook::default().offset(board.maze().grid(), from, to)
}

/// One decision on the shortest way, if the player is free to make one.
fn play(app: &mut App, board: &Board) {
    let controls = app.controls();
    if !controls.is_live || !controls.is_at_rest && app.body() == Body::Walker {
        return;
    }
    let (way, made) = (board.solve().unwrap().unwrap().moves, app.summary().unwrap().moves);
    let state = way[..made].iter().fold(board.start(), |at, &it| board.step(at, it).unwrap().state);
    match (way[made], app.body(), controls.facing) {
        (Move::To(next), Body::Ball, _) => app.command(Command::Entered(0, next)),
        (Move::To(next), _, Some(facing)) => {
            let way = towards(board, state.cell(), next);
            press(
                app,
                if way.x * facing.cos() + way.y * facing.sin() > 0.9 { "up" } else { "right" },
            )
        }
        (Move::To(next), ..) => app.command(Command::Steer(0, towards(board, state.cell(), next))),
        _ => app.command(Command::Act(Action::Wait)),
    }
}

/// These play, each once they have looked for so many ticks, until the round is over or `ticks` are up.
fn race(network: &mut Network, runners: &[(usize, u32)], ticks: u32) {
    let (board, mut looked) = (board(network), vec![0; runners.len()]);
    for _ in 0..ticks {
        for (&(player, thought), looked) in runners.iter().zip(&mut looked) {
            *looked += u32::from(network.app(player).controls().is_live);
            if *looked > thought {
                play(network.app(player), &board);
            }
        }
        network.pass(1);
        if network.state().stage != Stage::Round {
            return network.pass(40);
        }
    }
}

fn times(network: &Network) -> Vec<Option<u32>> {
    network.state().members.iter().map(|it| it.score(0).map(|score| score.ticks)).collect()
}

fn own_name(app: &App) -> String {
    app.view().poster.unwrap().crowd.into_iter().find(|badge| badge.is_you).unwrap().name
}

#[test]
fn lag_changes_neither_a_time_nor_who_won() {
    let times_with = |lags: [u32; 2]| {
        let mut network = Network::new(&[RoundKind::Race], browser());
        let [quick, slow] = lags.map(|lag| network.join(terminal(), "", lag));
        network.advance();
        race(&mut network, &[(quick, 30), (slow, 33)], 9000);
        times(&network)
    };
    let fair = times_with([1, 1]);
    assert_eq!(fair[0].unwrap() + 3, fair[1].unwrap());
    assert_eq!((times_with([12, 1]), times_with([1, 24])), (fair.clone(), fair));
}

#[test]
fn a_walker_a_ball_and_a_shower_of_keys_keep_one_pace() {
    let mut network = Network::new(&[RoundKind::Race], browser());
    let store = Box::new(MemoryStore::default());
    let (device, today, room) = (Device::TERMINAL, FRIDAY.parse().unwrap(), Room::INSIDE);
    let stepper =
        App::new(Setup { device, address: None, store, seed: 1, today, room, single_steps: true });
    let [walker, ball, stepper] =
        [terminal(), browser(), stepper].map(|it| network.join(it, "", 0));
    network.advance();
    let board = board(&network);
    let way = board.maze().solve().unwrap();
    for &[from, to] in way.cells().array_windows() {
        network.app(stepper).command(Command::Steer(0, towards(&board, from, to)));
    }
    network.pass(1);
    assert_ne!(here(network.app(stepper)), board.maze().start(), "own moves wait for nothing");
    race(&mut network, &[(walker, 0), (ball, 0)], 9000);
    let even = 12 * (way.moves() as u32 - 1);
    for ticks in times(&network) {
        assert!(ticks.unwrap().abs_diff(even) <= 14, "{:?} against {even}", times(&network));
    }
}

#[test]
fn a_whole_party_leaves_each_player_s_own_game_as_it_was() {
    let store = MemoryStore::default();
    let mut app = open(Device::TERMINAL, store.clone());
    app.play(square(1), Mode::Easy).unwrap();
    advance(&mut app, 3);
    app.command(Command::Suspend);
    let saved = store.clone().read("save.json").unwrap().unwrap();

    let kinds = [RoundKind::Race, RoundKind::Torch, RoundKind::Puzzle, RoundKind::Inside];
    let mut network = Network::new(&kinds, browser());
    let [first, second] = [app, browser()].map(|it| network.join(it, "", 3));
    for kind in kinds {
        network.advance();
        network.pass(5);
        let scene = network.app(first).view().scene.unwrap();
        let sees_another = scene.actors.iter().any(|it| matches!(it.role, Role::Guest(_)));
        let expected =
            (kind == RoundKind::Torch, kind == RoundKind::Inside, kind != RoundKind::Puzzle);
        assert_eq!((scene.torch.is_some(), scene.eye.is_some(), sees_another), expected);
        let is_hidden = network.app(0).view().scene.unwrap().torch.is_some();
        assert_eq!(is_hidden, expected.0 || expected.1, "the projector in {kind:?}");
        for help in [Action::Solution, Action::Confirm, Action::Hint, Action::View, Action::New] {
            network.app(first).command(Command::Act(help));
        }
        assert!(
            network
                .app(first)
                .view()
                .scene
                .is_some_and(|it| it.way.cells().is_empty() && it.eye.is_some() == expected.1)
        );
        assert!(network.app(first).handout().is_err() && network.app(first).link().is_none());
        race(&mut network, &[(first, 0), (second, 900)], 9000);
        assert_eq!(network.app(first).screen(), Screen::Standings, "{kind:?}");
    }
    network.advance();
    network.pass(10);
    let points = Vec::from_iter(network.state().members.iter().map(|it| it.points()));
    assert_eq!((points, &*panel(network.app(first)).title), (vec![400, 325], "You win!"));
    choose(network.app(first), &[Id::Menu, Id::Party(PartyItem::Leave)]);
    assert_eq!(network.app(first).screen(), Screen::Title);
    assert_eq!(store.clone().read("save.json").unwrap().unwrap(), saved);
}

#[test]
fn a_reload_a_dropped_link_and_a_sleep_each_get_the_seat_and_the_run_back() {
    let mut network = Network::new(&[RoundKind::Race], browser());
    let [reloads, drops, sleeps] = [0; 3].map(|_| network.join(terminal(), "", 2));
    network.advance();
    race(&mut network, &[(reloads, 0), (drops, 0), (sleeps, 0)], 60);
    network.pass(200);
    let cell = here(network.app(reloads));
    for (player, fresh) in [(0, browser()), (reloads, terminal())] {
        *network.app(player) = reloaded(network.app(player), fresh);
    }
    (network.players[drops].is_cut_off, network.players[sleeps].is_asleep) = (true, true);
    network.pass(20);
    assert_eq!((here(network.app(reloads)), network.app(0).screen()), (cell, Screen::Spectating));
    assert_ne!(cell, board(&network).maze().start());

    race(&mut network, &[(drops, 0)], 600);
    assert!(network.app(drops).view().notice.unwrap().contains("dropped"));
    (network.players[drops].is_cut_off, network.players[sleeps].is_asleep) = (false, false);
    race(&mut network, &[(reloads, 0), (drops, 0), (sleeps, 0)], 9000);
    let times = times(&network);
    assert!(times.len() == 3 && times.iter().all(|it| it > &Some(860)), "{times:?}");
}

#[test]
fn when_the_server_goes_everyone_is_told_and_the_host_keeps_the_results() {
    let mut network = Network::new(&[RoundKind::Race; 2], browser());
    let player = network.join(browser(), "", 1);
    network.advance();
    race(&mut network, &[(player, 0)], 9000);
    network.advance();
    network.players.iter_mut().for_each(|it| it.is_cut_off = true);
    network.pass(30 * 60);
    for app in [0, player] {
        assert!(panel(network.app(app)).lines[0].contains("cannot be reached"));
    }
    assert_eq!(ids(network.app(0))[0], Id::Party(PartyItem::Results));
    network.players[player].is_cut_off = false;
    choose(network.app(player), &[Id::Party(PartyItem::TryAgain)]);
    network.pass(10);
    assert_eq!(network.app(player).screen(), Screen::Playing);
}

#[test]
fn nobody_is_shown_to_be_last_and_names_stay_text_in_the_results() {
    let mut network = Network::new(&[RoundKind::Race], browser());
    let names = ["=1+1", "Ann \"A\", Jr", "Cy", "Slow"];
    let players = names.map(|name| network.join(terminal(), name, 0));
    choose(network.app(0), &[Id::Open(Screen::Guests), Id::Party(PartyItem::TypedNames), Id::Back]);
    network.advance();
    race(&mut network, &Vec::from_iter(players.map(|it| (it, 200 * it as u32))), 9000);
    let shown = Vec::from_iter(panel(network.app(0)).facts.into_iter().map(|fact| fact.0));
    assert_eq!(shown, ["1. =1+1", "2. Ann \"A\", Jr"]);
    assert_eq!(panel(network.app(4)).lines[1], "You scored 62, and have 62 in all.");
    network.advance();
    let poster = network.app(0).view().poster.unwrap();
    assert!(poster.podium.len() == 2 && poster.crowd.iter().all(|badge| badge.note.is_empty()));

    choose(network.app(0), &[Id::Party(PartyItem::Results)]);
    let table = |event| if let Event::Results(table) = event { Some(table) } else { None };
    let table = network.app(0).take_events().into_iter().find_map(table).unwrap();
    let rows = Vec::from_iter(table.lines());
    assert_eq!(
        rows[0],
        "\u{feff}\"Name\",\"Points\",\"Round 1 points\",\"Round 1 seconds\",\"Round 1 moves\""
    );
    assert!(
        rows[1].starts_with("\"'=1+1\",100,100,")
            && rows[2].starts_with("\"Ann \"\"A\"\", Jr\",87,87,")
    );
}

#[test]
fn a_guide_has_the_map_the_runner_its_signals_and_then_they_change_places() {
    let mut network = Network::new(&[RoundKind::Guide; 2], browser());
    let pair = [0; 2].map(|_| network.join(terminal(), "", 2));
    for [runner, guide] in [pair, [pair[1], pair[0]]] {
        network.advance();
        network.pass(10);
        assert_eq!(network.app(guide).screen(), Screen::Guiding);
        let quarters = network.app(runner).controls().facing.unwrap() / std::f64::consts::FRAC_PI_2;
        for (turn, call) in
            ["Straight on!", "Turn right!", "Turn round!", "Turn left!"].iter().enumerate()
        {
            let arrow = ["right", "down", "left", "up"][(quarters.round() as usize + turn) % 4];
            press(network.app(guide), arrow);
            network.pass(8);
            assert_eq!(banner(network.app(runner)), *call);
        }
        race(&mut network, &[(runner, 0)], 9000);
    }
    assert!(network.state().members.iter().all(|member| member.points() == 200));
}

#[test]
fn the_host_can_play_and_a_slip_removes_nobody_and_skips_nothing() {
    let mut network = Network::new(&[RoundKind::Race], browser());
    let [stays, goes] = [0; 2].map(|_| network.join(browser(), "", 1));
    let name = own_name(network.app(stays));
    let remove = Id::Party(PartyItem::Remove(1));
    choose(
        network.app(0),
        &[Id::Party(PartyItem::HostPlays), Id::Open(Screen::Guests), remove, remove],
    );
    network.pass(60);
    assert_eq!(network.state().members.len(), 3);
    choose(network.app(0), &[remove, Id::Back]);
    network.pass(10);
    assert_eq!(panel(network.app(goes)).lines, ["The host has removed you from the room."]);

    network.app(stays).revisit(&Bookmark { places: vec![Screen::Title], ..Bookmark::default() });
    choose(network.app(stays), &[Id::Back]);
    network.app(stays).open_link(&code().link());
    assert_eq!(own_name(network.app(stays)), name);

    choose(network.app(0), &[Id::Party(PartyItem::Advance); 2]);
    network.pass(200);
    race(&mut network, &[(0, 0), (stays, 100)], 9000);
    assert_eq!(Vec::from_iter(network.state().members.iter().map(|it| it.points())), [75, 100]);
}

#[test]
fn a_host_who_closes_the_room_is_out_of_it_before_the_server_can_answer() {
    let mut network = Network::new(&[RoundKind::Race], browser());
    let guest = network.join(terminal(), "", 0);
    let close = Id::Party(PartyItem::Close);
    press(network.app(0), "escape");
    choose(network.app(0), &[close, close]);
    network.pass(60);
    assert!(!network.party.is_closed(), "a double tap");

    choose(network.app(0), &[close]);
    assert_eq!(network.app(0).screen(), Screen::Title);
    network.pass(5);
    assert_eq!([0, guest].map(|it| network.app(it).screen()), [Screen::Title, Screen::Parted]);
}

#[test]
fn a_code_is_typed_in_any_case_and_a_page_with_no_server_says_what_rooms_need() {
    let mut app = browser();
    choose(&mut app, &[Id::Open(Screen::Together), Id::Open(Screen::Joining)]);
    app.command(Command::Type("hello".into()));
    app.tick();
    assert!(panel(&app).lines[0].contains("no vowels") && app.take_calls().is_empty());
    app.command(Command::Type("bcd fg".into()));
    app.tick();
    assert!(matches!(&app.take_calls()[..], [Call::Dial(room, _)] if *room == code()));
    app.command(Command::LineLost);
    assert!(panel(&app).lines[0].contains("hedgerow serve"));
}

#[test]
fn no_press_on_any_screen_of_a_room_breaks_it() {
    const KEYS: &str =
        "up down left right up down left right enter escape space p r u x h e m ? a backspace";
    let (keys, mut seen) = (Vec::from_iter(KEYS.split(' ')), Vec::new());
    for seed in 0..6 {
        let random = &mut fastrand::Rng::with_seed(seed);
        let mut network = Network::new(&RoundKind::ALL, browser());
        for device in [Device::TERMINAL, Device::BROWSER, Device::LINES] {
            network.join(open(device, MemoryStore::default()), "", random.u32(..9));
        }
        for step in 0..2500 {
            let serial = network.state().serial;
            if step % 170 == 169 {
                network.party.hear(
                    hosting::Caller::Host,
                    hosting::Request::Advance(serial),
                    network.now,
                );
            }
            let app = network.app(random.usize(..4));
            let chosen = app.view().panel.and_then(|it| Some(it.items.get(it.selected)?.id));
            let ends_it = [PartyItem::Close, PartyItem::Leave]
                .map(|it| Some(Id::Party(it)))
                .contains(&chosen);
            press(app, if ends_it { "up" } else { keys[random.usize(..keys.len())] });
            seen.extend(Some(app.view().screen).filter(|screen| !seen.contains(screen)));
            app.take_events();
            network.pass(random.u32(..6));
        }
    }
    use Screen::*;
    for screen in [Lobby, Rounds, Guests, Playing, Spectating, Guiding, Standings, Podium, Aside] {
        assert!(seen.contains(&screen), "{screen:?} is not among {seen:?}");
    }
}

#[test]
fn turning_to_play_by_ear_does_not_show_the_maze() {
    let mut network = Network::new(&[RoundKind::Inside], browser());
    let player = network.join(browser(), "", 0);
    network.advance();
    for is_spoken in [true, false] {
        network.app(player).command(Command::Act(Action::Speak));
        let scene = network.app(player).view().scene.unwrap();
        assert_eq!((scene.torch.is_some(), scene.eye.is_some()), (is_spoken, !is_spoken));
    }
}

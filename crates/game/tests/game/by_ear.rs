//! Whatever is typed, on whatever screen, the game answers in plain lines.

use fastrand::Rng;
use hedgerow_game::*;

use crate::common::*;

const WORDS: &str = "n,s,e,w,n,s,e,w,n,s,e,w,ne,nw,se,sw,look,things,map,repeat,,undo,wait,hint,help,\
    back,yes,yes,retry,new,pause,solution,solution,mute,shears,flare,rod,1,1,2,2,3,4,5,0,99,custom,2 more,5 less,word é迷,迷 \x1b";

fn said(app: &mut App) -> Vec<String> {
    let line = |event| if let Event::Say(line) = event { Some(line) } else { None };
    app.take_events().into_iter().filter_map(line).collect()
}

#[test]
fn every_line_gets_an_answer() {
    let (words, mut seen): (Vec<&str>, _) = (WORDS.split(',').collect(), Vec::new());
    for seed in 0..8 {
        let mut random = Rng::with_seed(seed);
        let mut app = open_on(FRIDAY.parse().unwrap(), seed, Device::LINES, MemoryStore::default());
        said(&mut app);
        for _ in 0..1500 {
            let word =
                if random.u8(..60) == 0 { "menu" } else { words[random.usize(..words.len())] };
            app.tell(word);
            let lines = said(&mut app);
            let is_plain = |line: &String| !line.is_empty() && !line.contains(char::is_control);
            assert!(!lines.is_empty() && lines.iter().all(is_plain), "{word:?}: {lines:?}");
            seen.push(app.screen());
            if let Some(panel) = app.view().panel {
                let is_unique = |(index, item): (usize, &Item)| panel.find(item.id) == Some(index);
                assert!(panel.items.iter().enumerate().all(is_unique), "{:?}", ids(&app));
            }
        }
    }
    for screen in
        [Screen::Adventure, Screen::Custom, Screen::Playing, Screen::Victory, Screen::Defeat]
    {
        assert!(seen.contains(&screen), "{screen:?}");
    }
}

#[test]
fn the_door_of_a_level_waits_for_a_listener_but_one_that_was_asked_for_does_not() {
    let level = Level::new(7);
    for (rules, waits) in [(level.rules(), true), (level.rules().terms.into(), false)] {
        let mut app = open(Device::LINES, MemoryStore::default());
        app.play(level.recipe().build().unwrap(), rules).unwrap();
        ["e", "s"].into_iter().for_each(|word| app.tell(word));
        wait(&mut app, 600 * TICKS_A_SECOND);
        assert_eq!(app.screen() == Screen::Playing, waits);
    }
}

fn hear(app: &mut App, line: &str) -> String {
    app.tell(line);
    said(app).join("\n")
}

/// Of the open ways in an answer, one that has not been walked, or else that has been walked least.
fn least_walked(heard: &str) -> String {
    let kinds = ["Fork: ", "Path: ", "Dead end: "];
    let list = kinds.iter().find_map(|kind| heard.split_once(kind)).expect(heard).1;
    let ways = list.split('.').next().unwrap().split("; ").filter(|way| !way.contains("shut"));
    let walks = |way: &&str| ["walked", "twice", "times"].iter().rposition(|it| way.contains(it));
    ways.min_by_key(walks).unwrap().split(',').next().unwrap().to_owned()
}

#[test]
fn a_listener_goes_down_an_expedition_and_uses_each_tool() {
    let mut unused = vec!["Shears", "Flare", "Thread", "Rod"];
    for seed in 1..=30 {
        let mut app = open(Device::LINES, MemoryStore::default());
        app.open_link(&format!("expedition-{seed}"));
        assert!(hear(&mut app, "things").contains("Oil "));
        let mut heard = hear(&mut app, "repeat");
        // Without a win, the oil runs out.
        while !heard.contains("\n1: ") {
            heard = hear(&mut app, &least_walked(&heard));
        }
        let offered = unused.iter().copied().find(|tool| heard.contains(&format!(": {tool}.")));
        let Some(tool) = offered else { continue };
        assert_eq!(app.summary().unwrap().is_won, None);
        hear(&mut app, tool);
        let way = least_walked(&hear(&mut app, "1"));
        hear(&mut app, &way);
        let things = hear(&mut app, "things");
        assert!(things.contains(&format!("{tool} in hand")), "{things}");
        let used = format!("Used the {}.", tool.to_lowercase());
        let answer = ["n", "e", "s", "w"].into_iter().find_map(|way| {
            let answer = hear(&mut app, tool);
            let answer = if tool == "Shears" { hear(&mut app, way) } else { answer };
            // A thread needs a fork behind it.
            hear(&mut app, way);
            answer.contains(&used).then_some(answer)
        });
        let Some(answer) = answer else { continue };
        assert_eq!(answer.contains("marked"), tool == "Rod", "{answer}");
        unused.retain(|&other| other != tool);
    }
    assert!(unused.is_empty(), "never used {unused:?}");
}

#[test]
fn nothing_is_said_of_an_arrow_that_cannot_be_seen() {
    let (mut app, stage) = (open(Device::LINES, MemoryStore::default()), Stage::new(3).unwrap());
    app.play(stage.board(), stage.rules()).unwrap();
    let heard = hear(&mut app, "look");
    assert!(heard.contains("your torch") && !heard.contains("arrow"), "{heard}");
}

#[test]
fn every_move_is_saved_before_the_player_listens_to_it() {
    let store = MemoryStore::default();
    let mut app = open(Device::LINES, store.clone());
    app.play(square(1), Mode::Easy).unwrap();
    for word in ["e", "s", "e", "s", "w", "s"] {
        app.tell(word);
        let mut after_a_crash = open(Device::LINES, store.clone());
        after_a_crash.open_link(app.address().unwrap());
        assert_eq!(after_a_crash.summary(), app.summary());
    }
    assert!(app.summary().unwrap().moves > 0);
}

#[test]
fn a_listener_is_told_of_the_clues_at_a_fork_and_of_none_that_is_unseen() {
    let mut unheard = vec![", draught", ", moths", ", cobweb"];
    for seed in 1..=12 {
        let mut app = open(Device::LINES, MemoryStore::default());
        app.open_link(&format!("expedition-{seed}"));
        let mut heard = hear(&mut app, "repeat");
        while app.screen() == Screen::Playing {
            let scene = app.view().scene.unwrap();
            let mut clues = scene.finds.iter().filter(|find| !find.is_a_prize());
            assert!(clues.all(|clue| scene.torch.unwrap().remembers(clue.cell)));
            unheard.retain(|clue| !heard.contains(clue));
            heard = hear(&mut app, &least_walked(&heard));
        }
    }
    assert!(unheard.is_empty(), "never heard {unheard:?}");
}

//! The adventure's map, and how one stage leads to another.

use hedgerow_words::Words;

use super::garden_map;
use super::go::{Go, Onward};
use super::menu::Menu;
use super::page::Page;
use crate::content::adventure::{FINALE, FIRST_SIDE_STAGE, STAGES, SUMMIT, Stage, name_of};
use crate::content::atlas::{self, Lack};
use crate::games::table::Table;
use crate::profile::Records;
use crate::rules::contest::Ending;
use crate::view::{ItemId, Layout, Path, Place, Screen};

pub(super) struct Adventure;

impl Adventure {
    /// The stage that is being played, or after a win the next, unless that is far off.
    pub fn first_selection(table: &Table) -> usize {
        let number = match stage_at_hand(table) {
            Some(stage) if won_stage(table).is_none() => stage.number,
            Some(stage) => {
                following(stage, table).filter(|&next| is_near(stage, next)).unwrap_or(stage).number
            }
            None => table.world.profile.records().reach().next_stage().unwrap_or(1),
        };
        number as usize - 1
    }
}

impl Page for Adventure {
    fn screen(&self) -> Screen {
        Screen::Adventure
    }

    fn menu(&self, table: &Table) -> Option<Menu> {
        let (words, records) = (table.world.words, table.world.profile.records());
        let mut menu = Menu::new(words.adventure_title());
        add_stars(&mut menu, records, words);
        menu.panel.layout = Layout::Trail;
        let reach = records.reach();
        let place = |stage: Stage| {
            let [column, row] = atlas::plot(stage.number);
            Place { garden: Some(stage.garden), ..Place::at(column, row) }
        };
        for stage @ Stage { number, .. } in Stage::all() {
            let lack = reach.lack(number);
            let hint = match lack {
                None if records.stages.is_empty() && number == 1 => words.welcome_story().into(),
                None => stage.tip(words, table.world.is_spoken()),
                Some(Lack::Wins(more)) => words.adventure_closed(more),
                Some(Lack::Stars(more, toll)) => words.adventure_needs_stars(more, toll),
                Some(Lack::Everything(more)) => words.adventure_needs_everything(more),
            };
            let item = menu.link(Go::Stage(number), stage.name(words), hint);
            item.value = Some(number.to_string());
            item.enabled = lack.is_none();
            item.stars = lack.is_none().then(|| records.stage_stars(number));
            item.place = place(stage);
            let (to, toll) = (number as usize - 1, atlas::toll(number));
            let path = |from| Path { from: from as usize - 1, to, toll };
            menu.panel.paths.extend(atlas::ways_into(number).map(path));
        }
        let (is_lit, yew) = (reach.has_won(FINALE), place(Stage::new(FINALE)?));
        let hint = if is_lit { words.adventure_lamp_lit() } else { words.adventure_lamp_dark() };
        let item = menu.link(Go::Open(Screen::Ending), words.adventure_lamp(), hint);
        item.enabled = is_lit;
        item.place = Place { column: yew.column + 1, ..yew };
        menu.panel.paths.push(Path { from: FINALE as usize - 1, to: STAGES as usize, toll: None });
        // What is closed is not read out, so a listener would not learn what stars are for.
        let toll = |number| match reach.lack(number) {
            Some(Lack::Stars(more, toll)) => Some(words.adventure_next_toll(more, toll)),
            _ => None,
        };
        if table.world.is_spoken() {
            menu.panel.lines.extend((FIRST_SIDE_STAGE..SUMMIT).find_map(toll));
        }
        Some(menu)
    }

    fn is_overlay(&self) -> bool {
        false
    }
}

pub(super) fn add_stars(menu: &mut Menu, records: &Records, words: Words) {
    menu.fact(words.menu_stars(), words.menu_stars_of(records.reach().stars(), 3 * STAGES));
}

/// Tells of a side stage that a win's stars may have opened, of the summit, or of a leap in the numbers.
pub(super) fn add_news(menu: &mut Menu, table: &Table) {
    let (reach, words) = (table.world.profile.records().reach(), table.world.words);
    let Some((won, earned)) = won_stage(table).zip(menu.panel.stars) else { return };
    let next = following(won, table).map(|it| it.number);
    let leap =
        next.filter(|&it| atlas::next_on_tour(won.number) == Some(it) && it != won.number + 1);
    menu.panel
        .lines
        .extend(leap.filter(|_| !won.is_finale()).map(|it| words.adventure_path_turns(it)));
    let is_just_paid = |toll| reach.stars() < toll + u32::from(earned);
    let is_news = |&it: &u32| reach.is_waiting(it) && atlas::toll(it).is_none_or(is_just_paid);
    menu.panel.lines.extend((FIRST_SIDE_STAGE..=SUMMIT).find(is_news).map(|stage| match stage {
        SUMMIT => words.adventure_summit_open().to_owned(),
        _ => words.adventure_side_stage_open(stage, &name_of(stage, words)),
    }));
}

fn stage_at_hand(table: &Table) -> Option<Stage> {
    Stage::of(table.game.as_ref()?.rules())
}

pub(super) fn won_stage(table: &Table) -> Option<Stage> {
    stage_at_hand(table).filter(|_| table.game.iter().all(|it| it.ending() == Some(Ending::Won)))
}

pub(super) fn has_lit_the_lamp(table: &Table) -> bool {
    won_stage(table).is_some_and(Stage::is_finale)
}

/// Once all are won, simply the next.
fn following(stage: Stage, table: &Table) -> Option<Stage> {
    let waiting = table.world.profile.records().reach().stage_after(stage.number);
    Stage::new(waiting.or(atlas::next_on_tour(stage.number))?)
}

/// Whether going on from the one to the other is a step on the map, and no leap across it.
fn is_near(stage: Stage, next: Stage) -> bool {
    let is_next = atlas::next_on_tour(stage.number) == Some(next.number);
    stage.garden == next.garden || stage.is_set_piece() || is_next
}

/// Where a stage, or a board of a garden, that has just been won leads.
pub(super) fn onward(table: &Table) -> Option<Onward> {
    let Some(won) = won_stage(table) else { return garden_map::onward(table) };
    let words = table.world.words;
    let has_a_farewell = won.farewell(words).is_some();
    let (go, label, hint) = match following(won, table) {
        _ if won.is_finale() => (
            Go::Open(Screen::Farewell),
            words.adventure_light_lamp(),
            words.adventure_light_lamp_hint().to_owned(),
        ),
        Some(next) if won.is_set_piece() => (
            Go::Open(Screen::Farewell),
            words.adventure_next_garden(),
            next.garden.name(words).into(),
        ),
        Some(next) if !has_a_farewell && next.garden != won.garden && is_near(won, next) => (
            Go::Open(Screen::Adventure),
            words.adventure_next_garden(),
            next.garden.name(words).into(),
        ),
        Some(next) if !has_a_farewell => {
            (Go::Stage(next.number), words.adventure_next_stage(), next.name(words))
        }
        _ => (Go::Open(Screen::Farewell), words.adventure_look_round(), String::new()),
    };
    Some(Onward { go, label, hint })
}

/// Adds the ways out of a game if it is on a map, and tells whether it is.
pub(super) fn add_ways_on(menu: &mut Menu, table: &Table) -> bool {
    if stage_at_hand(table).is_none() {
        return garden_map::add_ways_on(menu, table);
    }
    let words = table.world.words;
    if let Some(Onward { go, label, hint }) = onward(table) {
        menu.link(go, label, hint).id = ItemId::Next;
    }
    menu.link(Go::Open(Screen::Adventure), words.adventure_map(), words.adventure_map_hint());
    true
}

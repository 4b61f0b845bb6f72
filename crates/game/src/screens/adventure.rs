//! The adventure's map, and how one stage leads to another.

use hedgerow_words::Words;

use super::go::Go;
use super::menu::Menu;
use super::page::Page;
use crate::content::adventure::{STAGES, Stage};
use crate::content::garden::LEVELS_A_GARDEN;
use crate::games::table::Table;
use crate::profile::Records;
use crate::rules::contest::Ending;
use crate::rules::occasion::Occasion;
use crate::view::{ItemId, Layout, Place, Screen};

/// For each garden, a step east, north or south from each stage to the next, and on out of it.
const PATHS: [&str; 6] = ["ESESENNE", "SSENEENE", "ESSENESE", "NNESESEE", "NENESSEE", "NNESSEEN"];

pub(super) struct Adventure;

impl Adventure {
    /// The stage that is being played, or after a win the next, unless that is far off.
    pub fn first_selection(table: &Table) -> usize {
        let stage = match stage_at_hand(table) {
            Some(stage) if won_stage(table).is_none() => stage,
            Some(stage) => following(stage, table)
                .filter(|next| next.number.abs_diff(stage.number) < LEVELS_A_GARDEN as u32)
                .unwrap_or(stage),
            None => return table.world.profile.records().next_stage().unwrap_or(1) as usize - 1,
        };
        stage.number as usize - 1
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
        let mut places = places();
        for (stage, place) in Stage::all().zip(&mut places) {
            let is_open = records.is_open(Occasion::Stage(stage.number));
            let hint =
                if is_open { stage.tip(words, false) } else { how_to_open(stage, records, words) };
            let item = menu.link(Go::Stage(stage.number), stage.name(words), hint);
            item.value = Some(stage.number.to_string());
            item.enabled = is_open;
            item.stars = is_open.then(|| records.stage_stars(stage.number));
            item.place = Place { garden: Some(stage.garden), ..place };
        }
        let garden = menu.panel.items.last()?.place.garden;
        let is_lit = records.stages.contains_key(&STAGES);
        let hint = if is_lit { words.adventure_lamp_lit() } else { words.adventure_lamp_dark() };
        let item = menu.link(Go::Open(Screen::Ending), words.adventure_lamp(), hint);
        item.enabled = is_lit;
        item.place = Place { garden, ..places.next()? };
        Some(menu)
    }

    fn is_overlay(&self) -> bool {
        false
    }
}

fn places() -> impl Iterator<Item = Place> {
    let steps = PATHS.into_iter().flat_map(str::chars);
    let onward = steps.scan(Place::default(), |place, step| {
        match step {
            'N' => place.row -= 1,
            'S' => place.row += 1,
            _ => place.column += 1,
        }
        Some(*place)
    });
    [Place::default()].into_iter().chain(onward)
}

fn how_to_open(stage: Stage, records: &Records, words: Words) -> String {
    let closed = (1..=stage.number).filter(|&it| !records.is_open(Occasion::Stage(it))).count();
    words.adventure_closed(closed)
}

pub(super) fn add_stars(menu: &mut Menu, records: &Records, words: Words) {
    let stars: u32 = (1..=STAGES).map(|stage| u32::from(records.stage_stars(stage))).sum();
    menu.fact(words.menu_stars(), words.menu_stars_of(stars, 3 * STAGES));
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
    Stage::new(table.world.profile.records().stage_after(stage.number).unwrap_or(stage.number + 1))
}

/// Where a stage that has just been won leads.
pub(super) struct Onward {
    pub go: Go,
    pub label: &'static str,
    pub hint: String,
}

pub(super) fn onward(table: &Table) -> Option<Onward> {
    let (won, words) = (won_stage(table)?, table.world.words);
    let is_a_first = |stage: Stage| stage.number as usize % LEVELS_A_GARDEN == 1;
    let has_a_farewell = won.farewell(words).is_some();
    let (go, label, hint) = match following(won, table).filter(|_| !won.is_finale()) {
        None => (
            Go::Open(Screen::Farewell),
            words.adventure_light_lamp(),
            words.adventure_light_lamp_hint().to_owned(),
        ),
        Some(next) if is_a_first(next) || has_a_farewell => (
            Go::Open(if has_a_farewell { Screen::Farewell } else { Screen::Adventure }),
            words.adventure_next_garden(),
            next.garden.name(words).to_owned(),
        ),
        Some(next) => (Go::Stage(next.number), words.adventure_next_stage(), next.name(words)),
    };
    Some(Onward { go, label, hint })
}

/// Adds the ways out of a game if it is a stage, and tells whether it is.
pub(super) fn add_ways_on(menu: &mut Menu, table: &Table) -> bool {
    if stage_at_hand(table).is_none() {
        return false;
    }
    let words = table.world.words;
    if let Some(Onward { go, label, hint }) = onward(table) {
        menu.link(go, label, hint).id = ItemId::Next;
    }
    menu.link(Go::Open(Screen::Adventure), words.adventure_map(), words.adventure_map_hint());
    true
}

//! The map of a garden of the player's own, and how one of its boards leads to the next.

use hedgerow_maze::puzzle::Board;
use hedgerow_words::Words;

use super::go::{Go, Onward};
use super::menu::Menu;
use super::page::Page;
use crate::content::atlas::MOST_PASSED_BY;
use crate::content::own_garden::OwnGarden;
use crate::content::puzzles;
use crate::games::table::Table;
use crate::profile::Records;
use crate::rules::contest::Ending;
use crate::rules::occasion::Rules;
use crate::view::{ItemId, Layout, Path, Place, Screen};
use crate::world::World;

pub(super) struct GardenMap {
    garden: OwnGarden,
    labels: Vec<String>,
}

impl GardenMap {
    /// That of the latest garden, and the board to select on it.
    pub fn new(table: &Table) -> Option<(Self, usize)> {
        let World { profile, words, .. } = &table.world;
        let garden = profile.gardens().next().filter(|it| !it.codes().is_empty())?;
        let boards =
            (0..garden.codes().len()).map(|place| Some(label(&garden.board(place)?, *words)));
        let labels = boards.collect::<Option<_>>()?;
        let unwon = garden.codes().iter().position(|code| profile.records().board_stars(code) == 0);
        let selected = table.unfinished_game().and(board_at_hand(table)).map(|(_, place)| place);
        Some((Self { garden, labels }, selected.or(unwon).unwrap_or(0)))
    }
}

/// A board has no name, so it goes by what is in it.
pub(super) fn label(board: &Board, words: Words) -> String {
    board
        .mix()
        .map_or_else(|| words.own_plain_maze().into(), |mix| puzzles::title(Some(mix), words))
}

/// How many more must be won before a board is open.
fn lack(garden: &OwnGarden, place: usize, records: &Records) -> usize {
    let is_unwon = |code: &&String| records.board_stars(code) == 0;
    let passed_by = garden.codes()[..place].iter().filter(is_unwon).count();
    if is_unwon(&&garden.codes()[place]) { passed_by.saturating_sub(MOST_PASSED_BY) } else { 0 }
}

/// A column and a row. A short garden wanders and leaves plots for its sights, and a long one fills them.
fn plot(place: usize, boards: usize) -> (usize, usize) {
    const WANDERING: [(usize, usize); 8] =
        [(0, 1), (1, 1), (1, 2), (2, 2), (2, 1), (2, 0), (3, 0), (3, 1)];
    let (column, down) = (place / 3, place % 3);
    if boards <= WANDERING.len() {
        WANDERING[place]
    } else {
        (column, [down, 2 - down][column % 2])
    }
}

impl Page for GardenMap {
    fn screen(&self) -> Screen {
        Screen::GardenMap
    }

    fn menu(&self, Table { world, .. }: &Table) -> Option<Menu> {
        let (words, records, codes) = (world.words, world.profile.records(), self.garden.codes());
        let mut menu = Menu::new(self.garden.title(words));
        let stars: usize = codes.iter().map(|it| usize::from(records.board_stars(it))).sum();
        menu.fact(words.menu_stars(), words.menu_stars_of(stars, 3 * codes.len()));
        menu.panel.layout = Layout::Trail;
        let is_done = codes.iter().all(|code| records.board_stars(code) > 0);
        for (place, (code, label)) in codes.iter().zip(&self.labels).enumerate() {
            let lack = lack(&self.garden, place, records);
            let hint = match lack {
                0 if is_done => words.own_all_won().into(),
                0 => words.own_board_of(place + 1, codes.len()),
                _ => words.adventure_closed(lack),
            };
            let item = menu.link(Go::Board(code.clone()), label, hint);
            let (column, row) = plot(place, codes.len());
            item.place = Place { garden: Some(self.garden.look()), ..Place::at(column, row) };
            item.value = Some((place + 1).to_string());
            item.enabled = lack == 0;
            item.stars = (lack == 0).then(|| records.board_stars(code));
        }
        menu.panel.paths.extend((1..codes.len()).map(|to| Path { from: to - 1, to, toll: None }));
        Some(menu)
    }

    fn is_overlay(&self) -> bool {
        false
    }
}

/// The latest garden and a place in it, if the game on the table is that board.
pub(super) fn board_at_hand(Table { world, game }: &Table) -> Option<(OwnGarden, usize)> {
    let code = game.as_ref().filter(|it| it.rules() == Rules::default())?.code()?;
    let garden = world.profile.gardens().next()?;
    garden.codes().iter().position(|it| it == code).map(|place| (garden, place))
}

/// Where a board that has just been won leads: to the next that waits, or else to the map.
pub(super) fn onward(table: &Table) -> Option<Onward> {
    let (words, records) = (table.world.words, table.world.profile.records());
    table.game.as_ref().filter(|it| it.ending() == Some(Ending::Won))?;
    let (garden, won) = board_at_hand(table)?;
    let codes = garden.codes();
    let waits =
        |&it: &usize| records.board_stars(&codes[it]) == 0 && lack(&garden, it, records) == 0;
    Some(match (won + 1..codes.len()).chain(0..won).find(waits) {
        Some(next) => Onward {
            go: Go::Board(codes[next].clone()),
            label: words.own_next_board(),
            hint: words.own_board_of(next + 1, codes.len()),
        },
        None => Onward {
            go: Go::Open(Screen::GardenMap),
            label: words.adventure_map(),
            hint: words.own_all_won().into(),
        },
    })
}

/// Adds the ways out of a game if it is a garden's board, and tells whether it is.
pub(super) fn add_ways_on(menu: &mut Menu, table: &Table) -> bool {
    let Some((garden, _)) = board_at_hand(table) else { return false };
    let (words, onward) = (table.world.words, onward(table));
    if let Some(Onward { go: go @ Go::Board(_), label, hint }) = onward {
        menu.link(go, label, hint).id = ItemId::Next;
    }
    menu.link(Go::Open(Screen::GardenMap), words.adventure_map(), garden.title(words));
    true
}

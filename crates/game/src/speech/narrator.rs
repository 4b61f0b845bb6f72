//! Says what has changed since it last spoke.

use hedgerow_maze::puzzle::{Kind, State};
use hedgerow_maze::{Cell, Shape};
use hedgerow_words::Words;

use super::compass::offset;
use super::menus::{self, closed};
use super::surroundings::{Surroundings, capital};
use super::travel::legs;
use crate::games::play::Play;
use crate::input::keys::Action;
use crate::input::message::Event;
use crate::rules::outlook::Outlook;
use crate::view::{Hud, Panel, Screen, Urgency, View};
use crate::words::sentence;
use crate::world::World;

/// A move's line names this many straight stretches, and a solution this many.
const LEGS_OF_A_MOVE: usize = 8;
const LEGS_OF_A_SOLUTION: usize = 400;

/// What the player has been told.
#[derive(Default)]
pub(crate) struct Narrator {
    has_begun: bool,
    screen: Option<Screen>,
    panel: Option<Panel>,
    stand: Option<Stand>,
    banner: Option<String>,
    urgency: Option<Urgency>,
    notice: Option<String>,
    /// The line about the last move.
    last_move: String,
}

#[derive(Clone, Copy, PartialEq)]
struct Stand {
    game: u64,
    moves: usize,
    state: State,
    acts: usize,
    outlook: Outlook,
}

impl Stand {
    fn of(game: &Play) -> Self {
        Self {
            // The lower half of a scene's id counts changes to its walls.
            game: game.sitting.scene >> 32,
            moves: game.moves(),
            state: game.contest.state(),
            outlook: game.outlook(),
            acts: game.contest.log().len(),
        }
    }
}

impl Narrator {
    /// `game` is the one on screen.
    pub fn narrate(&mut self, view: &View, game: Option<&Play>, world: &World) -> Vec<Event> {
        let is_first = !std::mem::replace(&mut self.has_begun, true);
        let is_new_screen = self.screen.replace(view.screen) != Some(view.screen);
        let (mut lines, mut sounds) = (Vec::new(), Vec::new());
        let words = world.words;
        let has_buttons = !world.is_typed();
        lines.extend((is_first && has_buttons).then(|| first_words(world)));
        // Where there are buttons, a screen reader finds notices and menus for itself.
        let notice = view.notice.map(str::to_owned);
        lines.extend(news(&mut self.notice, notice).filter(|_| !has_buttons));

        let around =
            game.zip(view.scene.as_ref()).map(|(game, scene)| Surroundings { game, scene, words });
        match (&view.panel, &view.hud, around) {
            (Some(panel), ..) => {
                let last_move = game.and_then(|game| self.progress(game, words));
                let has_ended =
                    last_move.is_some() || view.screen == Screen::Defeat && is_new_screen;
                lines.extend(last_move.filter(|line| !line.is_empty()));
                lines.extend(match self.panel.as_ref().filter(|_| !is_new_screen) {
                    _ if has_buttons && has_ended => vec![closed(&panel.title)],
                    _ if has_buttons || view.screen == Screen::Making => Vec::new(),
                    _ if view.screen == Screen::About => menus::heading(panel, words),
                    Some(before) if before.title == panel.title => {
                        menus::changes(before, panel, words)
                    }
                    _ => menus::recital(panel, words),
                });
            }
            (_, Some(hud), Some(around)) if view.screen == Screen::Playing => {
                let is_new_game =
                    self.stand.is_none_or(|it| it.game != Stand::of(around.game).game);
                if is_new_game {
                    (self.banner, self.urgency) = (None, None);
                    lines.push(introduction(hud, around.game, words));
                    lines.extend(news(&mut self.banner, hud.banner.clone()));
                }
                let progress = self.progress(around.game, words);
                let urgency = news(&mut self.urgency, hud.countdown.as_ref().map(|it| it.urgency));
                let door = hud.countdown.as_ref().map(|it| format!("{} {}.", it.of, it.clock));
                if is_new_screen || is_new_game || progress.is_some() {
                    let parts = [progress.filter(|it| !it.is_empty()), Some(around.place()), door];
                    self.last_move = parts.into_iter().flatten().collect::<Vec<_>>().join(" ");
                    lines.push(self.last_move.clone());
                    sounds = around.openings();
                } else if urgency.is_some() {
                    lines.extend(door);
                }
                lines.extend(news(&mut self.banner, hud.banner.clone()));
            }
            (_, Some(hud), _) if view.screen == Screen::Ending => {
                self.banner.take_if(|_| is_new_screen);
                lines.extend(news(&mut self.banner, hud.banner.clone()));
                lines.extend(is_new_screen.then(|| words.ear_next_goes_on().to_owned()));
            }
            (_, Some(hud), _) if matches!(view.screen, Screen::Spectating | Screen::Guiding) => {
                self.banner.take_if(|_| is_new_screen);
                let last_move = game.and_then(|game| self.progress(game, words));
                lines.extend(last_move.or_else(|| is_new_screen.then(|| closed(&hud.title))));
                lines.extend(news(&mut self.banner, hud.banner.clone()));
            }
            (_, Some(hud), _) if is_new_screen => {
                lines.push(hud.banner.clone().unwrap_or_else(|| closed(&hud.title)));
                lines.extend(game.and_then(|game| solution(game, words)));
                lines.push(words.ear_back_goes_on().to_owned());
            }
            _ => {}
        }
        self.panel.clone_from(&view.panel);
        let sounds = sounds.into_iter().map(|it| Event::Sound(hedgerow_music::Cue::Effect(it)));
        lines.into_iter().map(Event::Say).chain(sounds).collect()
    }

    /// In a game, the line about the last move. Anywhere else, the screen will be read again.
    pub fn repeat(&mut self) -> Option<String> {
        self.screen.take_if(|screen| *screen != Screen::Playing);
        self.screen.map(|_| self.last_move.clone())
    }

    /// As it was last said.
    pub fn banner(&self) -> Option<&str> {
        self.banner.as_deref()
    }

    /// What the player has done in this game since the last line, if anything.
    fn progress(&mut self, game: &Play, words: Words) -> Option<String> {
        let now = Stand::of(game);
        let before = self.stand.replace(now).filter(|it| it.game == now.game && *it != now)?;
        if now.moves < before.moves {
            return Some(words.ear_undone().to_owned());
        }
        let mut parts = Vec::new();
        if now.moves > before.moves {
            let (grid, track) = (game.course().grid(), game.contest.player().track());
            let stops: Vec<Cell> = track.cells().skip(before.moves).collect();
            let made = &track.made()[before.moves..];
            parts.push(sentence(&legs(grid, before.outlook, &stops, made, LEGS_OF_A_MOVE, words)));
            let face = Some(now.outlook.face).filter(|&face| face != before.outlook.face);
            parts.extend(face.map(|face| words.ear_on_face(face as u32)));
            parts.extend(deeds(game, before.state, words));
        }
        game.game.recount(&mut parts, before.acts.min(now.acts), &game.contest, words);
        Some(parts.join(" "))
    }
}

/// Notes what there is to say, and gives it if it has not just been said.
fn news<T: Clone + PartialEq>(said: &mut Option<T>, now: Option<T>) -> Option<T> {
    let before = std::mem::replace(said, now.clone());
    now.filter(|now| before.as_ref() != Some(now))
}

fn first_words(world: &World) -> String {
    let words = world.words;
    let [look, things, repeat] =
        [Action::Look, Action::Things, Action::Repeat].map(|it| world.keys().caption(it, words));
    match world.has_keys() {
        true => words.ear_first_keys(&look, &things, &repeat),
        false => words.ear_first_buttons().to_owned(),
    }
}

fn introduction(hud: &Hud, game: &Play, words: Words) -> String {
    let grid = game.course().grid();
    let (width, height) = (grid.width(), grid.height());
    let size = match grid.shape() {
        Shape::Circle => words.ear_rings(width),
        Shape::Hex => words.ear_hexagons(width, height),
        Shape::Triangle => words.ear_triangles(width, height),
        Shape::Cube => words.ear_cube(width),
        _ if grid.has_bridges() => words.ear_bridged_squares(width, height),
        _ => words.ear_squares(width, height),
    };
    let parts = [closed(&hud.title), size].into_iter().chain(game.game.briefing(game, words));
    parts.collect::<Vec<_>>().join(" ")
}

/// What has been taken or pulled, or has grown, since an earlier state.
fn deeds(game: &Play, before: State, words: Words) -> Vec<String> {
    let (board, now) = (game.course().board(), game.contest.state());
    let is_gone = |thing| board.things_in(now).all(|other| other != thing);
    let deed = |thing: hedgerow_maze::puzzle::Thing| match thing.kind {
        Kind::Key { letter } if is_gone(thing) => Some(words.ear_took_key(&capital(letter))),
        Kind::Seed if is_gone(thing) => Some(words.ear_took_seed().to_owned()),
        Kind::Shears if is_gone(thing) => Some(words.ear_took_shears().to_owned()),
        Kind::Shoot if board.is_shut(now, thing.cell) => Some(words.ear_grew(&offset(
            board.maze().grid(),
            now.cell(),
            thing.cell,
            game.outlook(),
            words,
        ))),
        Kind::Lever { letter } if thing.cell == now.cell() && before.cell() != now.cell() => {
            Some(words.ear_pulled(&capital(letter)))
        }
        _ => None,
    };
    let mut deeds: Vec<String> = board.things_in(before).filter_map(deed).collect();
    let left = board.berries_left(now);
    let taken = board.berries_left(before).saturating_sub(left);
    deeds.extend((taken > 0).then(|| words.ear_took_berries(taken, left)));
    deeds
}

fn solution(game: &Play, words: Words) -> Option<String> {
    let (solution, grid) = (game.solution.as_ref()?, game.course().grid());
    // From the start, a cube is the way up that it was then.
    let is_from_here = solution.from == game.contest.state();
    let outlook =
        if is_from_here { game.outlook() } else { Outlook::at(grid, solution.from.cell()) };
    Some(sentence(&legs(
        grid,
        outlook,
        &solution.stops,
        &solution.moves,
        LEGS_OF_A_SOLUTION,
        words,
    )))
}

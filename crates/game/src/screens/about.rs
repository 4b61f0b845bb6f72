//! Help: the game that is on screen, in the terms of whatever the player is holding.

use hedgerow_words::Words;

use super::commentary::seating;
use super::go::Go;
use super::hints::Hints;
use super::menu::Menu;
use super::page::{Page, Reply};
use super::playing::{has_map, has_two_views, is_all_in_view, is_free, restarts_by_key};
use crate::content::adventure::Stage;
use crate::content::custom::size_of;
use crate::content::puzzles;
use crate::games::common::{Control, Help};
use crate::games::play::Play;
use crate::games::table::Table;
use crate::input::keys::Action;
use crate::rules::body::{Body, Gait};
use crate::rules::terms::{Mode, Sight};
use crate::rules::ticks::clock;
use crate::view::Screen;
use crate::words::uncapitalised;
use crate::world::World;

pub(super) struct About {
    is_in_game: bool,
    leaf: i32,
}

impl About {
    pub fn new(is_in_game: bool) -> Self {
        Self { is_in_game, leaf: 0 }
    }
}

impl Page for About {
    fn screen(&self) -> Screen {
        Screen::About
    }

    /// What matters most comes first, since a small window shows a part at a time.
    fn menu(&self, Table { world, game }: &Table) -> Option<Menu> {
        let (game, words) = (game.as_ref().filter(|_| self.is_in_game), world.words);
        let Help { rules, score, controls } =
            game.map(|play| play.game.help(play, words)).unwrap_or_default();
        let mut menu =
            Menu::new(if game.is_some() { words.help_game() } else { words.help_hedgerow() });
        menu.line(aim(game, rules, world));
        menu.panel.lines.extend(game.map(|game| match game.is_helped {
            true => words.help_helped().to_owned(),
            false => score,
        }));
        menu.line(how_to_move(game, world));
        menu.line(other_controls(game, controls, world));
        let codes = words.help_codes();
        menu.line(game.and_then(|game| origin(game, words)).unwrap_or_else(|| codes.to_owned()));
        menu.fact(words.help_version(), words.help_licence(env!("CARGO_PKG_VERSION")));
        menu.back(words);
        menu.panel.leaf = Some(self.leaf);
        Some(menu)
    }

    fn hints(&self, hints: &mut Hints, _: &Table) {
        hints.back();
    }

    fn act(&mut self, action: Action, _: &mut Table) -> Reply {
        match (action, action.direction()) {
            (Action::About, _) => return Reply::Go(Go::Back),
            (_, Some(way)) if way.y > 0.0 => self.leaf = self.leaf.wrapping_add(1),
            (_, Some(way)) if way.y < 0.0 => self.leaf = self.leaf.wrapping_sub(1),
            _ => return Reply::Unused,
        }
        Reply::Done
    }
}

/// A stage may have a view of its own.
fn is_inside(game: Option<&Play>, world: &World) -> bool {
    game.filter(|it| it.ending().is_none()).map_or(world.is_inside(), |game| game.eye().is_some())
}

fn aim(game: Option<&Play>, own_rules: Option<String>, world: &World) -> String {
    let (is_seen_from_above, words) = (!world.is_spoken() && !is_inside(game, world), world.words);
    let find =
        if is_seen_from_above { (world.device.find_exit)(words) } else { words.help_find_exit() };
    let Some(game) = game else {
        return words.help_aim_outside(find);
    };
    let dark = if is_seen_from_above { Mode::Blind.summary(words) } else { words.help_dark() };
    let (terms, board) = (game.terms(), game.course().board());
    let title = game.title(words);
    let stop = if title.ends_with(['!', '?']) { "" } else { "." };
    let tip = Stage::of(game.rules()).map(|stage| stage.tip(words, world.is_spoken()));
    let rules = [
        Some(format!("{title}{stop} {find}")),
        tip.filter(|it| !it.is_empty()),
        puzzles::rules_of(board, words),
        board.maze().grid().has_bridges().then(|| words.play_tip_bridges().to_owned()),
        game.is_on_a_cube().then(|| words.play_tip_cube().to_owned()),
        own_rules,
        (terms.sight == Sight::Torch).then(|| dark.to_owned()),
        game.contest.limit().map(|limit| words.help_door(&clock(limit))),
        terms.rival.map(|it| words.help_rival(it.name(words), it.summary(words))),
    ];
    rules.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn how_to_move(game: Option<&Play>, world: &World) -> String {
    let (gait, words) = (game.map_or(world.gait(), |game| game.gait), world.words);
    let stride = match gait {
        Gait::Running => words.help_stride_running(),
        Gait::Stepping => words.help_stride_stepping(),
        Gait::Gliding | Gait::Rolling => words.help_stride_gliding(),
    };
    let own_keys = &world.keys().cluster(words);
    let [arrow, arrows] = &match own_keys.is_empty() {
        true => [words.help_an_arrow(), words.help_arrows()].map(str::to_owned),
        false => [words.help_an_arrow_or(own_keys), words.help_arrows_or(own_keys)],
    };
    match (gait.body(), world.circumstances.has_only_fingers) {
        _ if game.is_some_and(|game| !game.is_alone()) => seating(world),
        _ if world.is_typed() => words.help_move_typed(stride),
        (_, true) if world.is_spoken() => words.help_move_buttons(stride),
        (_, true) if is_inside(game, world) => words.help_move_inside_by_touch().to_owned(),
        (_, false) if is_inside(game, world) => words.help_move_inside(arrows),
        (Body::Ball, true) => words.help_roll_by_touch().to_owned(),
        (Body::Ball, false) => words.help_roll(arrows),
        (Body::Walker, true) => words.help_walk_by_touch(stride),
        (Body::Walker, false) => words.help_walk(arrow, stride),
    }
}

fn other_controls(game: Option<&Play>, own: Vec<Control>, world: &World) -> String {
    let (is_spoken, is_on_keys, words) = (world.is_spoken(), world.has_keys(), world.words);
    let has_map = game
        .is_none_or(|game| has_map(game) && (is_spoken || !game.course().has_things()))
        && !is_inside(game, world);
    let has_views = game.map_or(!is_spoken, |game| has_two_views(game, world));
    // A finger finds the rest behind the menu button.
    let is_by_touch = world.circumstances.has_only_fingers;
    let has_map =
        has_map && (!is_by_touch || is_spoken || game.is_none_or(|it| !is_all_in_view(it, world)));
    let (restarts, has_a_solution) =
        (game.is_none_or(restarts_by_key), game.is_none_or(|game| game.manner.has_a_solution));
    let new_maze = if is_by_touch { words.help_generate() } else { words.help_new() };
    let by_ear: [Control; 3] = [
        (Action::Repeat, words.help_repeat(), |words, key| words.help_repeat_does(key)),
        (Action::Look, words.help_look(), |words, key| words.help_look_does(key)),
        (Action::Things, words.help_things(), |words, key| words.help_things_does(key)),
    ];
    let usual: [(bool, Control); 7] = [
        (has_map, (Action::Overview, words.help_map(), |words, key| words.help_map_does(key))),
        (is_on_keys && has_views, (Action::View, "", |words, key| words.help_view_does(key))),
        (is_on_keys, (Action::Pause, "", |words, key| words.help_pause_does(key))),
        (
            restarts && !is_by_touch,
            (Action::Retry, words.play_retry(), |words, key| words.help_retry_does(key)),
        ),
        (
            if is_by_touch { game.is_none_or(is_free) } else { restarts },
            (Action::New, new_maze, |words, key| words.help_new_does(key)),
        ),
        (is_on_keys, (Action::Mute, "", |words, key| words.help_mute_does(key))),
        (
            has_a_solution && !is_by_touch,
            (Action::Solution, words.help_solution(), |words, key| words.help_solution_does(key)),
        ),
    ];
    let usual = usual.into_iter().filter_map(|(is_of_use, control)| is_of_use.then_some(control));
    let offered = by_ear.into_iter().filter(|_| is_spoken).chain(own).chain(usual);
    let mut sentences: Vec<String> = offered
        .map(|(action, word, sentence)| match &world.keys().caption(action, words) {
            _ if !is_on_keys => sentence(words, word),
            key if key.contains(char::is_alphanumeric) => sentence(words, key),
            key => sentence(words, &words.help_symbol_key(key)),
        })
        .collect();
    sentences.extend(is_by_touch.then(|| words.help_menu_button().to_owned()));
    sentences.extend(world.is_typed().then(|| words.help_kept().to_owned()));
    sentences.join(" ")
}

fn origin(game: &Play, words: Words) -> Option<String> {
    let recipe = game.course().maze().recipe()?;
    let (shape, algorithm) = (words.shape_name(recipe.shape.name()), recipe.algorithm.name());
    let (name, summary) = (words.algorithm_name(algorithm), words.algorithm_summary(algorithm));
    Some(words.help_origin(&shape, &size_of(recipe, words), &name, &uncapitalised(&summary)))
}

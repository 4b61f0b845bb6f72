//! Help: the game that is on screen, in the terms of whatever the player is holding.

use super::commentary::seating;
use super::go::Go;
use super::hints::Hints;
use super::menu::Menu;
use super::page::{Page, Reply};
use super::playing::has_its_own_view;
use crate::content::custom::size_of;
use crate::content::puzzles;
use crate::games::play::Game;
use crate::games::table::Table;
use crate::input::keys::Action;
use crate::rules::body::{Body, Gait};
use crate::rules::occasion::Occasion;
use crate::rules::terms::{Mode, Sight};
use crate::rules::ticks::{TICKS_A_SECOND, clock};
use crate::view::Screen;
use crate::words::counted;
use crate::world::World;

const DARK: &str = "All is dark but for your torch.";
const LANTERN: &str = "Each step burns oil, which must last for twelve floors. Each floor brings \
    some, and a flask 18 more. What you have seen stays mapped.";
const FOXES: &str = "Red foxes follow you, silver ones head for your next fork, and sandy ones \
    guard the berries. None turns back, unless you eat the purple bramble. The exit \
    opens at the last berry.";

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
        let game = game.as_ref().filter(|_| self.is_in_game);
        let mut menu = Menu::new(if game.is_some() { "About this game" } else { "About Hedgerow" });
        menu.line(aim(game, world));
        menu.panel.lines.extend(game.map(stars));
        menu.line(how_to_move(game, world));
        menu.line(other_controls(game, world));
        menu.line(game.and_then(origin).unwrap_or_else(|| {
            "Every maze has a code, which opens it in the terminal and in the browser.".to_owned()
        }));
        menu.fact("Version", concat!(env!("CARGO_PKG_VERSION"), ", MIT licence"));
        menu.back(world.words);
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
fn is_inside(game: Option<&Game>, world: &World) -> bool {
    game.filter(|it| it.ending().is_none()).map_or(world.is_inside(), |game| game.eye().is_some())
}

fn aim(game: Option<&Game>, world: &World) -> String {
    let is_seen_from_above = !world.is_spoken() && !is_inside(game, world);
    let exit = if is_seen_from_above { world.device.exit } else { "the exit" };
    let Some(game) = game else {
        return format!("Find {exit}. In a game, Help gives that game's rules and stars.");
    };
    let (terms, course) = (game.rules.terms, game.course());
    let door = game
        .contest()
        .limit()
        .map(|limit| format!("The door shuts {} after your first move.", clock(limit)));
    let rules = [
        Some(format!("{}. Find {exit}.", game.title(world.words))),
        game.expedition().map(|_| LANTERN.to_owned()),
        puzzles::rules_of(course.board(), world.words),
        terms.pack.map(|_| FOXES.to_owned()),
        (terms.sight == Sight::Torch && game.expedition().is_none())
            .then(|| if is_seen_from_above { Mode::Blind.summary() } else { DARK }.to_owned()),
        door,
        terms.rival.map(|rival| format!("Be out before the {}. {}", rival.name(), rival.summary())),
    ];
    rules.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// The limits are found by asking the rule that awards the stars.
pub(super) fn stars(game: &Game) -> String {
    let course = game.course();
    if game.is_helped() {
        return "You have seen the solution, so today this earns one star.".to_owned();
    }
    match game.rules.occasion {
        Occasion::Chase { .. } => return "Your lives must last through every round.".to_owned(),
        Occasion::Expedition => return "Nothing carries over but your record.".to_owned(),
        Occasion::Match { .. } => return "The first to win three races wins the match.".to_owned(),
        _ if game.rules.terms.pack.is_some() => return "Each capture costs a star.".to_owned(),
        _ => {}
    }
    if course.is_puzzle() {
        let earned = |moves| puzzles::stars(moves, course.fewest(), course.is_turn_based(), 0);
        let most = |stars| (course.fewest()..).take_while(|&it| earned(it) >= stars).last();
        let [three, two] = [3, 2].map(|stars| counted(most(stars).unwrap_or_default(), "move"));
        return format!("Three stars within {three}, and two within {two}. A hint costs a star.");
    }
    let par = game.par();
    let seconds = (par.ticks..).step_by(TICKS_A_SECOND as usize);
    let two = seconds.take_while(|&ticks| par.stars(ticks) >= 2).last().unwrap_or(par.ticks);
    format!("Par is {}, for three stars. Within {} earns two.", clock(par.ticks), clock(two))
}

fn how_to_move(game: Option<&Game>, world: &World) -> String {
    let is_turn_based = game.is_some_and(|game| game.course().is_turn_based());
    let stride = match is_turn_based || world.gait() == Gait::Stepping {
        _ if game.is_some_and(|game| game.gait() == Gait::Running) => "on until another turns you",
        true => "one move",
        false => "along the corridor to the next fork",
    };
    if game.is_some_and(|game| game.rules.terms.is_for_two) {
        return seating(world);
    }
    if world.is_typed() {
        return format!(
            "In a maze, type north, east, south or west, or n, e, s or w, to go {stride}. Where \
             hedges slant, ne, se, sw and nw work too. In a menu, type an item's number or name."
        );
    }
    let body = game.map_or(world.gait().body(), Game::body);
    let (keys, has_only_fingers) = (own_move_keys(world), world.circumstances.has_only_fingers);
    match (body, has_only_fingers) {
        (_, true) if world.is_spoken() => format!("A direction's button takes you {stride}."),
        (_, true) if is_inside(game, world) => "Drag up to go on, and sideways to turn.".to_owned(),
        (_, false) if is_inside(game, world) => {
            format!("With the arrows{keys}, up goes on, down goes back, and left and right turn.")
        }
        (Body::Ball, true) => "Put a finger anywhere, and drag it the way to roll.".to_owned(),
        (Body::Ball, false) => {
            format!("Roll the ball with the arrows{keys}, by dragging, or with a gamepad.")
        }
        (Body::Walker, true) => format!("A swipe takes you {stride}."),
        (Body::Walker, false) => format!("An arrow{keys} takes you {stride}."),
    }
}

/// Such as ` or WASD`, as the player has bound them.
fn own_move_keys(world: &World) -> String {
    let keys = world.keys().cluster(world.words);
    if keys.is_empty() { String::new() } else { format!(" or {keys}") }
}

fn other_controls(game: Option<&Game>, world: &World) -> String {
    let (is_spoken, has_only_fingers) = (world.is_spoken(), world.circumstances.has_only_fingers);
    let is_puzzle = game.is_some_and(|game| game.course().is_puzzle());
    let has_minotaur = game.is_some_and(|game| game.contest().state().minotaur().is_some());
    let has_a_solution = game.is_none_or(|game| game.rules.has_a_solution());
    let is_delving = game.is_some_and(|game| game.expedition().is_some());
    let is_alone = game.is_none_or(|game| !game.rules.terms.is_for_two);
    let has_map = game.is_none_or(|game| game.rules.terms.sight == Sight::Daylight)
        && has_a_solution
        && !is_inside(game, world)
        && (is_spoken || !is_puzzle);
    let has_views = !is_spoken && !game.is_some_and(has_its_own_view);
    let is_on_keys = world.has_keys();
    let new_maze = if has_only_fingers { "Generate" } else { "New" };
    let controls = [
        (is_spoken, Action::Repeat, "Repeat", "says the last line again"),
        (is_spoken, Action::Look, "Look", "tells what each way leads to"),
        (is_spoken, Action::Things, "Things", "tells where everything is"),
        (is_puzzle, Action::Undo, "Undo", "takes a move back"),
        (has_minotaur, Action::Wait, "Wait", "lets the Minotaur move"),
        (is_puzzle, Action::Hint, "Hint", "gives the next move"),
        (is_delving, Action::Cut, "Shears", "and a direction cuts a hedge"),
        (is_delving, Action::Overview, "Flare", "maps what is round you"),
        (is_delving, Action::Undo, "Thread", "leads back to a fork"),
        (is_delving, Action::Hint, "Rod", "marks the way"),
        (has_map, Action::Overview, "Map", "gives the whole maze"),
        (is_on_keys && is_alone && has_views, Action::View, "View", "changes the view"),
        (is_on_keys, Action::Pause, "Pause", "pauses"),
        (is_alone && !is_delving, Action::Retry, "Retry", "starts again"),
        (is_alone && !is_delving, Action::New, new_maze, "makes a new maze"),
        (is_on_keys, Action::Mute, "Mute", "mutes"),
        (has_a_solution, Action::Solution, "Solution", "offers the way out, which loses the game"),
    ];
    let offered = controls.into_iter().filter(|&(is_of_use, ..)| is_of_use);
    let mut sentences: Vec<String> = offered
        .map(|(_, action, word, effect)| match world.keys().caption(action, world.words) {
            _ if !is_on_keys => format!("{word} {effect}."),
            key if key.contains(char::is_alphanumeric) => format!("{key} {effect}."),
            key => format!("The {key} key {effect}."),
        })
        .collect();
    sentences.extend(world.is_typed().then(|| "Menu and Quit keep your game.".to_owned()));
    sentences.join(" ")
}

fn origin(game: &Game) -> Option<String> {
    let recipe = game.course().maze().recipe()?;
    let (shape, size, algorithm) = (recipe.shape, size_of(recipe), recipe.algorithm);
    let summary = algorithm.summary().to_lowercase();
    Some(format!(
        "This maze ({shape}, {size}) was carved by the {algorithm} algorithm, which {summary}"
    ))
}

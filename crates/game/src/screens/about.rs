//! How to play, in the terms of whatever the player is holding.

use super::go::Go;
use super::hints::Hints;
use super::menu::Menu;
use super::page::{Page, Reply};
use crate::body::Body;
use crate::custom::size_of;
use crate::keys::Action;
use crate::table::Table;
use crate::view::Screen;
use crate::world::World;

pub(super) struct About {
    pub is_in_game: bool,
}

impl Page for About {
    fn screen(&self) -> Screen {
        Screen::About
    }

    fn menu(&self, table: &Table) -> Option<Menu> {
        let mut menu = Menu::new("About Hedgerow");
        menu.line(how_to_move(&table.world));
        menu.line(other_controls(&table.world));
        let game = table.game.as_ref().filter(|_| self.is_in_game);
        if let Some(recipe) = game.and_then(|game| game.course().maze().recipe()) {
            let (size, algorithm) = (size_of(recipe), recipe.algorithm);
            let summary = algorithm.summary().to_lowercase();
            menu.line(format!(
                "This maze ({}, {size}) was carved by the {algorithm} algorithm, which {summary}",
                recipe.shape
            ));
        }
        menu.line(
            "Every maze has a code, which opens the same maze in the terminal and in the browser.",
        );
        menu.fact("Version", concat!(env!("CARGO_PKG_VERSION"), ", MIT licence"));
        menu.back();
        Some(menu)
    }

    fn hints(&self, hints: &mut Hints, _: &Table) {
        hints.back();
    }

    fn act(&mut self, action: Action, _: &mut Table) -> Reply {
        if action == Action::About { Reply::Go(Go::Back) } else { Reply::Unused }
    }
}

fn how_to_move(world: &World) -> String {
    let exit = world.device.exit;
    match (world.gait().body(), world.circumstances.has_only_fingers) {
        (Body::Ball, true) => {
            format!("Roll the ball to {exit}. Put a finger anywhere, and drag it the way to go.")
        }
        (Body::Ball, false) => format!(
            "Roll the ball to {exit} with the arrows or WASD, by dragging, or with a gamepad."
        ),
        (Body::Walker, true) => {
            format!("Find {exit}. A swipe sends you along the corridor to the next fork.")
        }
        (Body::Walker, false) => format!(
            "Find {exit}. An arrow, WASD or HJKL sends you along the corridor to the next fork. \
             Press a turn early and it is remembered; the opposite key stops you."
        ),
    }
}

fn other_controls(world: &World) -> String {
    if world.circumstances.has_only_fingers {
        return "Map shows the whole maze, and two fingers zoom. Generate makes a new maze. \
                Solution shows the way, and loses the game."
            .to_owned();
    }
    let [map, pause, retry, new, mute, solution] = [
        Action::Overview,
        Action::Pause,
        Action::Retry,
        Action::New,
        Action::Mute,
        Action::Solution,
    ]
    .map(|action| world.keys().caption(action));
    format!(
        "{map} shows the whole maze, and + and - zoom. {pause} pauses, {retry} retries, {new} makes \
         a new maze and {mute} mutes. {solution} offers the solution, which loses the game."
    )
}

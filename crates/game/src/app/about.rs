//! How to play, in the terms of whatever the player is holding.

use super::choices::{Choice, Menu};
use super::{App, Front};
use crate::custom::size_of;
use crate::{Action, Body};

impl App {
    pub(super) fn about_menu(&self) -> Menu {
        let mut menu = Menu::new("About Hedgerow");
        menu.line(self.how_to_move());
        menu.line(self.other_controls());
        if let Some(recipe) =
            self.maze().and_then(|maze| maze.recipe()).filter(|_| self.shows_game())
        {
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
        menu.item(Choice::Back, "Back", "");
        menu
    }

    fn how_to_move(&self) -> String {
        let exit = if self.front == Front::Browser { "the star" } else { "the exit, marked []" };
        match (self.body(), self.has_only_fingers) {
            (Body::Ball, true) => format!(
                "Roll the ball to {exit}. Put a finger anywhere, and drag it the way to go."
            ),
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

    fn other_controls(&self) -> String {
        if self.has_only_fingers {
            return "Generate makes a new maze. Two taps on Solution show the way, and lose the game.".to_owned();
        }
        let [pause, retry, new, mute, solution] =
            [Action::Pause, Action::Retry, Action::New, Action::Mute, Action::Solution]
                .map(|action| self.settings().keys.caption(action));
        format!(
            "{pause} pauses, {retry} retries, {new} makes a new maze and {mute} mutes. \
             {solution} twice shows the solution, and loses the game."
        )
    }
}

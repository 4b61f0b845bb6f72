//! The end of a round of a chase, or of a race of two.

use super::facts::add_code;
use super::go::{Go, Shared};
use super::hints::Hints;
use super::menu::Menu;
use super::page::Page;
use crate::content::link::Link;
use crate::games::contest::{Ending, Seat};
use crate::games::play::{self, Game};
use crate::games::series;
use crate::games::table::Table;
use crate::input::keys::Action;
use crate::rules::occasion::Occasion;
use crate::rules::pack::Pack;
use crate::rules::ticks::stopwatch;
use crate::view::{Framing, Scene, Screen};
use crate::words::counted;

pub(super) struct Round {
    is_won: bool,
    /// A lone player's winning run.
    link: Option<Link>,
}

impl Round {
    pub fn new(game: &Game) -> Self {
        let is_won = game.ending() == Some(Ending::Won);
        let link = game
            .run_link()
            .filter(|it| is_won && !game.rules.terms.is_for_two && it.is_within_limit());
        Self { is_won, link }
    }

    fn chase(&self, game: &Game, round: u32) -> Option<Menu> {
        let (score, hunt) = (series::score(game.rules, game.contest())?, game.contest().hunt()?);
        let mut menu = Menu::new(match game.ending()? {
            Ending::Won => format!("Round {round} cleared!"),
            Ending::DoorClosed => "The door closed".to_owned(),
            _ => "The foxes caught you".to_owned(),
        });
        menu.fact("Score", score.to_string());
        match game.earnings().earlier_best {
            Some(best) if best >= score => menu.fact("Best", best.to_string()),
            Some(0) | None => {}
            Some(_) => menu.line("That is your best score."),
        }
        if let Some(next) = series::following(game.rules, game.contest()) {
            let foxes = |pack: Option<Pack>| pack.map(|it| it.breeds().count());
            let is_joined = foxes(next.terms.pack) > foxes(game.rules.terms.pack);
            menu.fact("Lives", hunt.lives().to_string());
            let hint = if is_joined { "Another fox joins the hunt." } else { "They are quicker." };
            menu.link(Go::NewMaze, "Next round", hint);
        } else {
            let left = hunt.berries().len();
            menu.line(match left {
                0 => format!("Round {round}, with only the exit to go."),
                1 => format!("Round {round}, with one berry to go."),
                _ => format!("Round {round}, with {left} berries to go."),
            });
            menu.link(Go::NewMaze, "New chase", "From the first round, in a new maze.");
            let hint =
                if round == 1 { "The same maze." } else { "For practice: it sets no score." };
            menu.link(Go::Retry, "Retry", hint);
        }
        Some(menu)
    }

    fn race(game: &Game) -> Option<Menu> {
        let [first, second] = series::wins(game.rules, game.contest())?;
        let winner = match game.contest().winner()? {
            Seat::First => "Player 1",
            Seat::Second => "Player 2",
        };
        let goes_on = series::following(game.rules, game.contest()).is_some();
        let mut menu =
            Menu::new(format!("{winner} wins the {}!", if goes_on { "race" } else { "match" }));
        menu.fact("Player 1", counted(first.into(), "win"));
        menu.fact("Player 2", counted(second.into(), "win"));
        menu.fact("Time", stopwatch(game.contest().ticks()));
        match goes_on {
            true => menu.link(Go::NewMaze, "Next race", "Three wins take the match."),
            false => menu.link(Go::NewMaze, "New match", "Best of five."),
        };
        Some(menu)
    }
}

impl Page for Round {
    fn screen(&self) -> Screen {
        if self.is_won { Screen::Victory } else { Screen::Defeat }
    }

    fn menu(&self, table: &Table) -> Option<Menu> {
        let game = table.game.as_ref()?;
        let mut menu = match game.rules.occasion {
            Occasion::Chase { round, .. } => self.chase(game, round)?,
            _ => Self::race(game)?,
        };
        add_code(&mut menu, game);
        menu.link(Go::Open(Screen::Review), "Review", "It is played again.");
        if let Some(link) = &self.link {
            menu.link(
                Go::Share(Shared::Run(link.to_string())),
                "Share run",
                "Friends race your ghost.",
            );
        }
        let goes_on = series::following(game.rules, game.contest()).is_some();
        menu.link(
            Go::Title,
            "Menu",
            if goes_on { "The next round will wait for you." } else { "" },
        );
        Some(menu)
    }

    fn hints(&self, hints: &mut Hints, _: &Table) {
        hints.bound(Action::Confirm, "choose").bound(Action::Back, "menu");
    }

    fn is_overlay(&self) -> bool {
        false
    }

    fn scene<'a>(&'a self, table: &'a Table) -> Option<Scene<'a>> {
        Some(play::scene(table.game.as_ref()?, Framing::Whole))
    }
}

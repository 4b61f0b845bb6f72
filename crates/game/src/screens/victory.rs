//! What a win earned.

use hedgerow_maze::puzzle::Order;

use super::facts::{add_code, add_moves, add_streak, add_way_to_editor, daily_result};
use super::go::{Go, Shared};
use super::hints::Hints;
use super::menu::Menu;
use super::page::Page;
use super::{about, adventure, calendar};
use crate::content::garden::LEVELS_A_GARDEN;
use crate::content::link::Link;
use crate::content::puzzles::order_like;
use crate::games::play::{self, Game};
use crate::games::table::Table;
use crate::input::keys::Action;
use crate::rules::occasion::Occasion;
use crate::rules::run::Run;
use crate::rules::ticks::{clock, stopwatch};
use crate::view::{Framing, Scene, Screen};
use crate::words::counted;

const RISE_TICKS: u32 = 100;

pub(super) struct Victory {
    /// The next puzzle up.
    harder: Option<Order>,
    /// After a win from inside, for how long the view has been rising.
    rising: Option<u32>,
    /// The maze with this run, if it has a code.
    link: Option<Link>,
}

impl Victory {
    pub fn new(game: &Game) -> Self {
        let board = game.course().board();
        Self {
            harder: (board.genre().filter(|_| game.rules.occasion == Occasion::Puzzle))
                .map(|_| order_like(board, 1)),
            rising: game.eye().map(|_| 0),
            link: game.run_link(),
        }
    }
}

impl Page for Victory {
    fn screen(&self) -> Screen {
        Screen::Victory
    }

    fn menu(&self, table: &Table) -> Option<Menu> {
        let (world, game) = (&table.world, table.game.as_ref()?);
        let mut menu = Menu::new("You found the way out!");
        menu.panel.stars = Some(game.earnings().stars);
        menu.panel.lines = remarks(game);
        let ticks = game.contest().ticks();
        if game.contest().hunt().is_some() {
            menu.fact("Time", stopwatch(ticks));
        } else if !game.course().is_puzzle() {
            menu.fact("Time", format!("{} (par {})", stopwatch(ticks), clock(game.par().ticks)));
        }
        add_moves(&mut menu, game);
        let is_daily = game.rules.occasion == Occasion::Daily(world.today);
        if let Some(result) = daily_result(world).filter(|_| is_daily) {
            add_streak(&mut menu, world);
            menu.link(Go::Share(result), "Share result", "One line to paste to friends.");
        }
        add_code(&mut menu, game);
        add_way_to_editor(&mut menu, table);
        calendar::add_result(&mut menu, table);
        if !adventure::add_ways_on(&mut menu, table) {
            match table.following_level() {
                Some(level) => menu.link(Go::NewMaze, "Next level", level.name(world.words)),
                None => menu.link(Go::NewMaze, "New maze", "Another like this one."),
            };
        }
        let ends_a_garden = matches!(game.rules.occasion,
            Occasion::Level(number) | Occasion::Stage(number) if (number as usize).is_multiple_of(LEVELS_A_GARDEN));
        if ends_a_garden && world.circumstances.has_fragile_store {
            menu.line("This browser may forget your stars. Export save, in Settings, keeps them.");
        }
        if let Some(order) = self.harder.clone() {
            let hint = format!("Difficulty {}.", order.difficulty);
            menu.link(Go::Make(order), "A harder one", hint);
        }
        menu.link(Go::Retry, "Retry", "Race the ghost of your best run.");
        menu.link(Go::Open(Screen::Review), "Review", "Your route, over the shortest one.");
        if let Some(link) = &self.link {
            let fits = link.is_within_limit();
            let hint = if fits { "Friends race your ghost." } else { "It is too long for a link." };
            menu.link(Go::Share(Shared::Run(link.to_string())), "Share run", hint).enabled = fits;
        }
        menu.link(Go::Title, "Menu", "");
        Some(menu)
    }

    fn hints(&self, hints: &mut Hints, table: &Table) {
        let onward = match table.following_level() {
            _ if adventure::onward(table).is_some() => "go on",
            Some(_) => "next level",
            None => "new maze",
        };
        hints.bound(Action::Confirm, "choose").bound(Action::Retry, "retry");
        hints.bound(Action::New, onward).bound(Action::Back, "menu");
    }

    fn is_overlay(&self) -> bool {
        false
    }

    fn scene<'a>(&'a self, table: &'a Table) -> Option<Scene<'a>> {
        let rise = self.rising.map(|ticks| ticks as f32 / RISE_TICKS as f32);
        Some(Scene { rise, ..play::scene(table.game.as_ref()?, Framing::Whole) })
    }

    /// The slide that won goes on to its end.
    fn tick(&mut self, Table { world, game }: &mut Table) -> Option<Go> {
        self.rising = self.rising.map(|ticks| RISE_TICKS.min(ticks + 1));
        game.as_mut().filter(|game| game.is_in_motion())?.tick(world);
        None
    }

    fn is_animating(&self, table: &Table) -> bool {
        self.rising.is_some_and(|ticks| ticks < RISE_TICKS)
            || table.game.as_ref().is_some_and(Game::is_in_motion)
    }
}

fn remarks(game: &Game) -> Vec<String> {
    // A puzzle is measured in moves, and a maze in ticks.
    let (is_puzzle, earnings) = (game.course().is_puzzle(), game.earnings());
    let measure = |run: &Run| if is_puzzle { run.moves() as u32 } else { run.ticks() };
    let worded = |it: u32| if is_puzzle { counted(it as usize, "move") } else { stopwatch(it) };
    let (run, best) = (game.contest().player().run(), earnings.earlier_best);

    let rival = game.rules.terms.rival.map(|rival| format!("You beat the {}.", rival.name()));
    let friend = game.friend().map(|ghost| {
        let help = match ghost.hints {
            _ if ghost.is_helped => ", after seeing the solution".to_owned(),
            0 => String::new(),
            hints => format!(", with {}", counted(hints.into(), "hint")),
        };
        match measure(run) < measure(ghost) {
            true => "You beat the ghost.".to_owned(),
            false => format!("The ghost took {}{help}.", worded(measure(ghost))),
        }
    });
    let record = match best {
        _ if game.is_helped() => Some("You had seen the solution, so this earns one star.".into()),
        _ if game.hints() > 0 => {
            Some(format!("You took {}, at a star each.", counted(game.hints().into(), "hint")))
        }
        _ if run.body.is_none() => {
            Some("The walker and the ball shared this run, so it sets no best time.".into())
        }
        _ if friend.is_some() => None,
        Some(best) if measure(run) < best => Some(format!("A new best! It was {}.", worded(best))),
        best => best.map(|best| format!("Your best is {}.", worded(best))),
    };
    let is_short_of_moves =
        is_puzzle && earnings.stars < 3 && game.hints() == 0 && !game.is_helped();
    [rival, friend, record, is_short_of_moves.then(|| about::stars(game))]
        .into_iter()
        .flatten()
        .collect()
}

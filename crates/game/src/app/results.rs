//! The panels that follow a game: pause, victory, defeat and sharing.

use super::choices::{Choice, Menu};
use super::{App, Front};
use crate::play::Play;
use crate::view::{clock, counted, stopwatch};
use crate::{Ending, Link, Mode, Occasion, Screen};

/// Longer codes are an imported maze's, and would swamp a panel.
const LONGEST_SHOWN_CODE: usize = 40;

impl App {
    pub(super) fn pause_menu(&self, play: &Play) -> Menu {
        let mut menu = Menu::new("Paused");
        menu.fact("Game", play.title());
        menu.fact("Time", clock(play.ticks));
        add_code(&mut menu, play);
        menu.item(Choice::Resume, "Resume", "");
        menu.item(Choice::Retry, "Retry", "The same maze, from the start.");
        menu.item(Choice::NewMaze, "New maze", "Another like this one.");
        menu.item(Choice::Open(Screen::Settings), "Settings", "");
        if !self.has_only_fingers {
            menu.item(Choice::Open(Screen::Keys), "Keys", "");
        }
        menu.item(
            Choice::Title,
            "Menu",
            if play.is_saved { "Continue will bring you back here." } else { "" },
        );
        menu
    }

    pub(super) fn victory_menu(&self, play: &Play) -> Menu {
        let mut menu = Menu::new("You found the way out!");
        let earnings = self.earnings.unwrap_or_default();
        menu.panel.stars = Some(earnings.stars);
        if play.rules.mode == Mode::Race {
            menu.line(format!("You beat the {}.", play.rules.rival.name()));
        }
        match (play.ghost.as_ref().filter(|_| play.ghost_is_shared), earnings.earlier_best) {
            (Some(ghost), _) if play.ticks < ghost.ticks() => menu.line("You beat the ghost."),
            (Some(ghost), _) => menu.line(format!("The ghost took {}.", stopwatch(ghost.ticks()))),
            (None, Some(best)) if play.ticks < best => {
                menu.line(format!("A new best! It was {}.", stopwatch(best)))
            }
            (None, Some(best)) => menu.line(format!("Your best is {}.", stopwatch(best))),
            (None, None) => {}
        }
        menu.fact("Time", format!("{} (par {})", stopwatch(play.ticks), clock(play.par.ticks)));
        add_moves(&mut menu, play);
        let is_daily = play.rules.occasion == Occasion::Daily(self.today);
        if is_daily {
            menu.fact("Streak", counted(self.profile.progress.streak(self.today), "day"));
            menu.item(Choice::ShareDaily, "Share result", "One line to paste to friends.");
        }
        add_code(&mut menu, play);
        match self.following_level() {
            Some(number) => {
                menu.item(Choice::Level(number), "Next level", crate::Level::new(number).name)
            }
            None => menu.item(Choice::NewMaze, "New maze", "Another like this one."),
        };
        menu.item(Choice::Retry, "Retry", "Race the ghost of your best run.");
        menu.item(Choice::Review, "Review", "Your route, over the shortest one.");
        if play.course.code.is_some() {
            menu.item(Choice::ShareRun, "Share run", "Friends race your ghost.");
        }
        menu.item(Choice::Title, "Menu", "");
        menu
    }

    pub(super) fn defeat_menu(&self, play: &Play) -> Menu {
        let mut menu = Menu::new("You lost this one");
        menu.line(match play.ending {
            Some(Ending::DoorClosed) => "The door closed before you got there.".to_owned(),
            Some(Ending::RivalFirst) => format!("The {} got there first.", play.rules.rival.name()),
            _ => "The solution was shown, so this game earns nothing.".to_owned(),
        });
        menu.fact("Time", stopwatch(play.ticks));
        add_moves(&mut menu, play);
        add_code(&mut menu, play);
        menu.item(Choice::Retry, "Retry", "The same maze, from the start.");
        menu.item(Choice::NewMaze, "New maze", "Another like this one.");
        menu.item(Choice::Review, "Review", "Your route, over the shortest one.");
        menu.item(Choice::Title, "Menu", "");
        menu
    }

    pub(super) fn share_menu(&self) -> Menu {
        let mut menu = Menu::new("Share");
        let is_run = !self.message.contains(' ');
        menu.line(match self.front {
            Front::Terminal if is_run => "Friends race your ghost by giving this code to hedgerow play, or by putting it after the # of the browser game's address.",
            Front::Browser if is_run => "Friends who open this link race your ghost, in the browser or in a terminal.",
            _ => "Paste this to your friends.",
        });
        menu.panel.copyable = Some(self.message.clone());
        menu.item(Choice::Back, "Back", "");
        menu
    }

    /// The code of the maze and of the run just made, if that is not past the limit for a link.
    pub(super) fn run_link(&self) -> Option<String> {
        let play = self.play.as_ref()?;
        let link = format!("{}.{}", play.course.code.as_ref()?, play.course.encode(&play.run));
        Link::parse(&link).is_ok().then_some(link)
    }

    pub(super) fn daily_result(&self) -> Option<String> {
        let progress = &self.profile.progress;
        let score = progress.daily.get(&self.today)?;
        Some(format!(
            "Hedgerow daily {}: {} in {}, {} of 3 stars, streak {}",
            self.today,
            counted(score.moves, "move"),
            stopwatch(score.ticks),
            score.stars,
            progress.streak(self.today),
        ))
    }
}

fn add_moves(menu: &mut Menu, play: &Play) {
    menu.fact("Moves", format!("{} (shortest {})", play.run.moves(), play.course.demands.shortest));
}

fn add_code(menu: &mut Menu, play: &Play) {
    match play.course.code.as_deref() {
        Some(code) if code.len() <= LONGEST_SHOWN_CODE => menu.fact("Code", code),
        Some(code) => menu.fact("Code", format!("{}... ({} characters)", &code[..12], code.len())),
        None => {}
    }
}

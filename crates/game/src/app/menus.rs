//! What the menus say.

use super::choices::{Choice, Menu, Setting};
use super::{App, Capture, Front};
use crate::custom::Custom;
use crate::keys::{BINDABLE, caption};
use crate::save::LOUDEST;
use crate::view::{clock, counted, stopwatch};
use crate::{Action, Body, GARDENS, LEVELS, Level, Mode, Occasion, Rival, Rules, Screen};

impl App {
    /// The menu on this screen, if it has one.
    pub(super) fn menu(&self) -> Option<Menu> {
        let mut menu = match self.screen() {
            Screen::Title => self.title_menu(),
            Screen::Modes => modes_menu(),
            Screen::Rivals => rivals_menu(),
            Screen::Journey => self.journey_menu(),
            Screen::Daily => self.daily_menu(),
            Screen::Custom => self.custom_menu(),
            Screen::Keys => self.keys_menu(),
            Screen::Settings => self.settings_menu(),
            Screen::About => self.about_menu(),
            Screen::Problem => self.problem_menu(),
            Screen::Share => self.share_menu(),
            Screen::Paused => self.pause_menu(self.play.as_ref()?),
            Screen::Victory => self.victory_menu(self.play.as_ref()?),
            Screen::Defeat => self.defeat_menu(self.play.as_ref()?),
            Screen::Playing | Screen::Solution | Screen::Review | Screen::Watch => return None,
        };
        menu.panel.selected = self.page.selected.min(menu.choices.len().saturating_sub(1));
        Some(menu)
    }

    fn title_menu(&self) -> Menu {
        let mut menu = Menu::new("Hedgerow");
        let progress = &self.profile.progress;
        if let Some(game) = &progress.game {
            let name = match game.rules.occasion {
                Occasion::Level(number) => format!("level {number}"),
                Occasion::Daily(_) | Occasion::OtherDay(_) => "daily maze".to_owned(),
                Occasion::Free => format!("{} game", game.rules.mode.name()),
            };
            menu.item(
                Choice::Continue,
                "Continue",
                format!("Back to your {name}, at {}.", clock(game.ticks)),
            );
        } else if progress.next_level() > 1 {
            let level = Level::new(progress.next_level());
            menu.item(
                Choice::Level(level.number),
                "Continue",
                format!("Level {}: {}.", level.number, level.name),
            );
        }
        let is_waiting =
            self.play.as_ref().is_some_and(|play| !play.started && play.ending.is_none());
        if is_waiting && self.front == Front::Browser && menu.choices.is_empty() {
            menu.item(Choice::Resume, "Continue", "Back to the maze.");
        }
        menu.item(Choice::Open(Screen::Modes), "Play", "A new maze: Easy, Blind, Timed or a race.");
        menu.item(Choice::Open(Screen::Journey), "Journey", "Forty levels through five gardens.");
        menu.item(Choice::Open(Screen::Daily), "Daily maze", "One a day, the same for everyone.");
        menu.item(Choice::Open(Screen::Custom), "Custom", "Any shape, size and outline.");
        menu.item(Choice::Watch, "Watch", "See mazes carved and solved.");
        menu.item(Choice::Open(Screen::Settings), "Settings", "Sound, steering and the torch.");
        if !self.has_only_fingers {
            menu.item(Choice::Open(Screen::Keys), "Keys", "See them, and change them.");
        }
        menu.item(Choice::Open(Screen::About), "About", "How to play.");
        if self.front == Front::Terminal {
            menu.item(Choice::Quit, "Quit", "A game in progress is kept.");
        }
        menu
    }

    fn journey_menu(&self) -> Menu {
        let mut menu = Menu::new("Journey");
        let progress = &self.profile.progress;
        let stars: u32 =
            progress.stars.range(..=LEVELS).map(|(_, &stars)| u32::from(stars.min(3))).sum();
        menu.fact("Stars", format!("{stars} of {}", 3 * LEVELS));
        menu.panel.rows = GARDENS.iter().collect();
        let reached = progress.next_level();
        for level in (1..=LEVELS).map(Level::new) {
            let stars = progress.stars.get(&level.number).map(|&stars| stars.min(3));
            let is_open = level.number <= reached || stars.is_some();
            let hint = match is_open {
                true => format!("{} ({})", level.name, level.rules().mode.name()),
                false => format!("Finish level {} first.", level.number - 1),
            };
            let item = menu.item(Choice::Level(level.number), level.number.to_string(), hint);
            (item.enabled, item.stars) = (is_open, is_open.then_some(stars.unwrap_or(0)));
        }
        let endless = reached.max(LEVELS + 1);
        let hint = if reached > LEVELS {
            format!("Level {endless}, and no end to them.")
        } else {
            "Endless levels, beyond the last garden.".to_owned()
        };
        menu.item(Choice::Level(endless), "The Wilds", hint).enabled = reached > LEVELS;
        menu
    }

    fn daily_menu(&self) -> Menu {
        let mut menu = Menu::new("Daily maze");
        let progress = &self.profile.progress;
        menu.line("The same for everyone: easy on Monday, and hardest on Sunday.");
        menu.fact("Today", format!("{} {}", self.today.weekday_name(), self.today));
        menu.fact("Streak", counted(progress.streak(self.today), "day"));
        match progress.daily.get(&self.today) {
            Some(score) => {
                menu.panel.stars = Some(score.stars.min(3));
                menu.fact("Your best", stopwatch(score.ticks));
                menu.item(Choice::Daily, "Play again", "Race your best run.");
                menu.item(Choice::ShareDaily, "Share result", "One line to paste to friends.");
            }
            None => drop(menu.item(Choice::Daily, "Play", "Finish it today to keep your streak.")),
        }
        menu.item(Choice::Back, "Back", "");
        menu
    }

    fn custom_menu(&self) -> Menu {
        let mut menu = Menu::new("Custom");
        match &self.preview {
            Some(Ok((_, difficulty))) => menu.fact("Difficulty", format!("{difficulty:.1}")),
            Some(Err(error)) => menu.line(crate::keys::capitalised(&error.to_string())),
            None => {}
        }
        menu.item(Choice::PlayCustom, "Play", "Play the maze in the preview.").enabled =
            matches!(self.preview, Some(Ok(_)));
        for field in Custom::FIELDS {
            let (label, value, hint) = self.custom.describe(field, self.room);
            menu.item(Choice::Custom(field), label, hint).value = Some(value);
        }
        let hint = if self.capture.is_some() {
            "Type a word, and then Enter."
        } else {
            "A maze that spells a name."
        };
        menu.item(Choice::Word, "Word", hint).value = Some(self.custom.word.clone());
        menu.item(Choice::Shuffle, "Shuffle", "Another maze with the same choices.");
        menu
    }

    fn keys_menu(&self) -> Menu {
        let mut menu = Menu::new("Keys");
        menu.line("The arrows, Enter and Esc always work.");
        for (action, label, _) in BINDABLE {
            if action == Action::Quit && self.front == Front::Browser {
                continue;
            }
            let keys: Vec<String> =
                self.settings().keys.keys(action).into_iter().map(caption).collect();
            let (value, hint) = match self.capture == Some(Capture::Binding(action)) {
                true => ("...".to_owned(), "Press the new key, or Esc to keep the old."),
                false => (keys.join(" "), "Choose it to change its key."),
            };
            menu.item(Choice::Bind(action), label, hint).value = Some(value);
        }
        menu.item(Choice::ResetKeys, "Reset all keys", "");
        menu
    }

    fn settings_menu(&self) -> Menu {
        let mut menu = Menu::new("Settings");
        if let Some(reason) = &self.silence {
            menu.line(format!("No sound: {reason}."));
        }
        let settings = self.settings();
        let either = |is_on: bool, on: &str, off: &str| if is_on { on } else { off }.to_owned();
        let volume = |volume: u8| format!("{volume}/{LOUDEST}");
        let mut add = |setting, label, value, hint| {
            menu.item(Choice::Setting(setting), label, hint).value = Some(value)
        };
        add(
            Setting::Sound,
            "Sound",
            either(settings.muted, "Muted", "On"),
            "Music and effects together.",
        );
        add(Setting::Music, "Music", volume(settings.music), "The volume of the music.");
        add(
            Setting::Effects,
            "Effects",
            volume(settings.effects),
            "The volume of bumps, chimes and doors.",
        );
        if self.front == Front::Browser {
            let hint = "The walker goes from fork to fork, and needs no steering.";
            add(Setting::Walker, "You are", either(settings.walker, "A walker", "A ball"), hint);
        }
        if self.body() == Body::Walker {
            let value = either(self.single_steps(), "One cell", "To a fork");
            add(
                Setting::Step,
                "A press goes",
                value,
                "Glide to the next fork, or take single steps.",
            );
        }
        let hint = "In Blind mode, keep a faint picture of what you saw.";
        add(Setting::Memory, "Torch memory", either(settings.memory, "On", "Off"), hint);
        if self.front == Front::Browser {
            menu.item(
                Choice::Export,
                "Export save",
                "A file for another browser, or for the terminal game.",
            );
            menu.item(Choice::Import, "Import save", "Keeps the better of each record.");
        }
        menu.item(Choice::Back, "Back", "");
        menu
    }

    fn problem_menu(&self) -> Menu {
        let mut menu = Menu::new("That could not be opened");
        menu.line(&self.message);
        menu.item(Choice::Play(Rules::default()), "New maze", "");
        menu.item(Choice::Title, "Menu", "");
        menu
    }
}

fn modes_menu() -> Menu {
    let mut menu = Menu::new("Choose a mode");
    for mode in Mode::ALL {
        let choice = if mode == Mode::Race {
            Choice::Open(Screen::Rivals)
        } else {
            Choice::Play(mode.into())
        };
        menu.item(choice, mode.name(), mode.summary());
    }
    menu
}

fn rivals_menu() -> Menu {
    let mut menu = Menu::new("Choose a rival");
    for rival in Rival::ALL {
        menu.item(
            Choice::Play(Rules { rival, ..Mode::Race.into() }),
            rival.name(),
            rival.summary(),
        );
    }
    menu
}

//! What each menu item does.

use hedgerow_music::Effect;

use super::{App, Capture};
use crate::custom::Field;
use crate::play::{Review, effect};
use crate::save::LOUDEST;
use crate::{Action, Event, Item, ItemKind, Panel, Programme, Rules, Screen, daily_recipe};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Choice {
    Open(Screen),
    Back,
    Title,
    Quit,
    Continue,
    Play(Rules),
    Level(u32),
    Daily,
    Watch,
    Resume,
    Retry,
    NewMaze,
    Review,
    ShareRun,
    ShareDaily,
    Custom(Field),
    Word,
    Shuffle,
    PlayCustom,
    Setting(Setting),
    Bind(Action),
    ResetKeys,
    Export,
    Import,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Setting {
    Sound,
    Music,
    Effects,
    Step,
    Memory,
    Walker,
}

/// A panel, and what each of its items does.
#[derive(Default)]
pub(super) struct Menu {
    pub panel: Panel,
    pub choices: Vec<Choice>,
}

impl Menu {
    pub fn new(title: impl Into<String>) -> Self {
        Self { panel: Panel { title: title.into(), ..Panel::default() }, choices: Vec::new() }
    }

    pub fn line(&mut self, line: impl Into<String>) {
        self.panel.lines.push(line.into());
    }

    pub fn fact(&mut self, label: &'static str, value: impl Into<String>) {
        self.panel.facts.push((label, value.into()));
    }

    pub fn item(
        &mut self,
        choice: Choice,
        label: impl Into<String>,
        hint: impl Into<String>,
    ) -> &mut Item {
        let kind = match choice {
            Choice::Custom(_) | Choice::Setting(_) => ItemKind::Stepper,
            Choice::Word => ItemKind::Text,
            _ => ItemKind::Button,
        };
        self.choices.push(choice);
        let (label, hint) = (label.into(), hint.into());
        self.panel.items.push_mut(Item {
            label,
            kind,
            value: None,
            hint,
            stars: None,
            enabled: true,
        })
    }
}

impl App {
    pub(super) fn choose(&mut self, item: usize) {
        let Some(choice) = self.enabled_choice(item) else { return };
        self.events.push(effect(Effect::MenuSelect));
        match choice {
            Choice::Open(Screen::Journey) => {
                self.open(Screen::Journey);
                self.page.selected =
                    self.profile.progress.next_level().min(crate::LEVELS + 1) as usize - 1;
            }
            Choice::Open(screen) => self.open(screen),
            Choice::Back => self.go_back(),
            Choice::Title => self.replace(Screen::Title),
            Choice::Quit => self.quit(),
            Choice::Continue => {
                if let Err(error) = self.resume() {
                    self.report(&format!("the saved game cannot be opened: {error}"));
                }
            }
            Choice::Play(rules) => self.play_new(rules),
            Choice::Level(number) => self.play_level(number),
            Choice::Daily => self.play_recipe(&daily_recipe(self.today), Rules::daily(self.today)),
            Choice::Watch => {
                if let Err(error) = self.watch(Programme::default()) {
                    self.report(&error.to_string());
                }
            }
            Choice::Resume => self.replace(Screen::Playing),
            Choice::Retry => self.retry(),
            Choice::NewMaze => self.new_maze(),
            Choice::Review => {
                self.review =
                    self.play.as_ref().map(|play| Review::new(&play.course.maze, &play.run));
                self.open(Screen::Review);
            }
            Choice::ShareRun => self.share(self.run_link(), true),
            Choice::ShareDaily => self.share(self.daily_result(), false),
            Choice::Custom(_) | Choice::Setting(_) => self.turn(choice, None),
            Choice::Word => self.capture = Some(Capture::Word),
            Choice::Shuffle => self.shuffle(),
            Choice::PlayCustom => {
                if let Ok(recipe) = self.custom.recipe(self.room) {
                    self.play_recipe(&recipe, self.custom.rules());
                }
            }
            Choice::Bind(action) => self.capture = Some(Capture::Binding(action)),
            Choice::ResetKeys => {
                self.change_settings(|settings| settings.keys = Default::default())
            }
            Choice::Export => self.events.push(Event::Export(self.profile.export())),
            Choice::Import => self.events.push(Event::AskForImport),
        }
    }

    pub(super) fn adjust(&mut self, item: usize, forwards: bool) {
        if let Some(choice) = self.enabled_choice(item) {
            self.events.push(effect(Effect::MenuMove));
            self.turn(choice, Some(forwards));
        }
    }

    pub(super) fn shuffle(&mut self) {
        (self.custom.seed, self.preview) = (self.fresh_seed(), None);
    }

    /// Selects an item, and gives what it does if it can be used.
    fn enabled_choice(&mut self, item: usize) -> Option<Choice> {
        let menu = self.menu()?;
        let choice = *menu.choices.get(item)?;
        (self.page.selected, self.capture) = (item, None);
        menu.panel.items[item].enabled.then_some(choice)
    }

    /// Turns a stepper. With no direction it was pressed, and goes forwards and round.
    fn turn(&mut self, choice: Choice, forwards: Option<bool>) {
        let turned = |volume: u8| match forwards {
            Some(true) => (volume + 1).min(LOUDEST),
            Some(false) => volume.saturating_sub(1),
            None => (volume + 1) % (LOUDEST + 1),
        };
        match choice {
            Choice::Custom(field) => {
                self.custom.adjust(field, forwards.unwrap_or(true));
                self.preview = None;
            }
            Choice::Setting(Setting::Step) => {
                let step = !self.single_steps();
                self.forced_single_steps = false;
                self.change_settings(|settings| settings.step = step);
            }
            Choice::Setting(Setting::Sound) => self.change_settings(|it| it.muted = !it.muted),
            Choice::Setting(Setting::Music) => {
                self.change_settings(|it| it.music = turned(it.music))
            }
            Choice::Setting(Setting::Effects) => {
                self.change_settings(|it| it.effects = turned(it.effects))
            }
            Choice::Setting(Setting::Memory) => self.change_settings(|it| it.memory = !it.memory),
            Choice::Setting(Setting::Walker) => self.change_settings(|it| it.walker = !it.walker),
            _ => {}
        }
    }

    fn share(&mut self, text: Option<String>, is_link: bool) {
        let Some(text) = text else {
            return self.notify("This run is too long for a link.".to_owned());
        };
        self.message.clone_from(&text);
        self.events.push(Event::Share { text, is_link });
        self.open(Screen::Share);
    }
}

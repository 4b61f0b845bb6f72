//! Keys and commands.

use hedgerow_music::Effect;

use super::{App, Capture, Front};
use crate::custom::LONGEST_WORD;
use crate::keys::Key;
use crate::play::{Push, effect};
use crate::{Action, Body, Command, Event, ItemKind, Panel, Screen};

impl App {
    /// Handles a key, and tells whether it meant anything here. A key is named by its character in
    /// lower case, or is `up`, `down`, `left`, `right`, `enter`, `escape`, `space`, `backspace`,
    /// `tab`, `home`, `end`, `pageup` or `pagedown`.
    pub fn key(&mut self, key: &str) -> bool {
        match (self.capture, self.action(key)) {
            (Some(Capture::Binding(action)), _) => self.bind(action, key),
            (Some(Capture::Word), _) => self.type_key(key),
            (None, Some(action)) => self.act(action),
            (None, None) => return false,
        }
        self.settle();
        true
    }

    /// What a key means on this screen. The ball's front end uses it to follow held keys.
    pub fn action(&self, key: &str) -> Option<Action> {
        match (self.screen(), key) {
            (Screen::Watch, "h") => Some(Action::Heat),
            (Screen::Watch, ".") => Some(Action::Step),
            (Screen::Watch, "+" | "=") => Some(Action::Faster),
            (Screen::Watch, "-") => Some(Action::Slower),
            _ => self.settings().keys.action(key).or((key == "?").then_some(Action::About)),
        }
    }

    /// Whether the next key will be taken as text or as a new binding, whatever it is.
    pub fn is_capturing(&self) -> bool {
        self.capture.is_some()
    }

    pub fn command(&mut self, command: Command) {
        let is_playing = self.screen() == Screen::Playing;
        match (command, self.play.as_mut().filter(|_| is_playing)) {
            (Command::Act(action), _) => {
                self.capture = None;
                self.act(action);
            }
            (Command::Select(item), _) => self.select(item),
            (Command::Choose(item), _) => self.choose(item),
            (Command::Adjust { item, forwards }, _) => self.adjust(item, forwards),
            (Command::Type(word), _) => self.set_word(&word),
            (Command::Steer(towards), Some(play)) => {
                play.push(Push::Towards(towards), &mut self.events)
            }
            (Command::Pushed, Some(play)) => {
                play.started |= play.is_live() && play.run.body == Body::Ball
            }
            (Command::Entered(cell), Some(play)) => play.roll_into(cell, &mut self.events),
            (Command::Bumped(impact), Some(_)) => self.events.push(effect(Effect::Bump(impact))),
            (
                Command::Steer(_) | Command::Pushed | Command::Entered(_) | Command::Bumped(_),
                None,
            ) => {}
            (Command::Suspend, _) => self.suspend(),
            (Command::Menu, _) => {
                self.suspend();
                self.replace(Screen::Title);
            }
            (Command::Resize(room), _) if room != self.room => {
                (self.room, self.backdrop, self.preview) = (room, None, None);
            }
            (Command::Resize(_), _) => {}
            (Command::Today(date), _) => self.today = date,
            (Command::Silence(reason), _) => self.silence = reason,
            (Command::Fingers(only), _) => self.has_only_fingers = only,
            (Command::Notify(text), _) => self.notify(text),
            (Command::Import(text), _) => {
                let outcome = self.profile.import(&text);
                self.notify(outcome.map_or_else(
                    |cause| format!("Nothing was imported: {cause}."),
                    |()| "Imported.".to_owned(),
                ));
                self.apply_settings();
            }
        }
        self.settle();
    }

    fn act(&mut self, action: Action) {
        match (self.screen(), action) {
            (_, Action::Mute) => self.change_settings(|settings| settings.muted = !settings.muted),
            (_, Action::Quit) if self.front == Front::Terminal => self.quit(),
            (Screen::About, Action::About) => self.go_back(),
            (_, Action::About) => self.open(Screen::About),
            (_, Action::FirstLevel) => {
                self.set_game_aside();
                self.play_level(1);
            }
            (Screen::Watch, Action::Back) => self.go_back(),
            (Screen::Watch, Action::New) => self.next_act(),
            (Screen::Watch, _) => self.show.iter_mut().for_each(|(show, ..)| show.control(action)),
            (Screen::Custom, Action::New) => self.shuffle(),
            (_, Action::New) if self.shows_game() || self.front == Front::Browser => {
                self.new_maze()
            }
            (_, Action::Retry) if self.shows_game() => self.retry(),
            (Screen::Playing, _) => self.act_in_game(action),
            (Screen::Paused, Action::Pause | Action::Back) => self.replace(Screen::Playing),
            (Screen::Solution, Action::Confirm | Action::Back | Action::Pause) => {
                self.replace(Screen::Defeat)
            }
            (Screen::Review, Action::Confirm | Action::Pause) => {
                self.review.iter_mut().for_each(|it| it.restart())
            }
            (_, Action::Back) => self.go_back(),
            _ if self.afterglow > 0 && action.direction().is_some() => {}
            _ => self.act_in_menu(action),
        }
    }

    fn act_in_game(&mut self, action: Action) {
        let Some(play) = &mut self.play else { return };
        match action {
            Action::Solution => play.ask_for_solution(),
            Action::Back if play.solution_offered => play.solution_offered = false,
            Action::Pause | Action::Back => self.pause(),
            _ if action.direction().is_some() => play.push(Push::Key(action), &mut self.events),
            _ => {}
        }
    }

    fn act_in_menu(&mut self, action: Action) {
        let Some(panel) =
            self.menu().map(|menu| menu.panel).filter(|panel| !panel.items.is_empty())
        else {
            return;
        };
        let (selected, count, is_map) = (panel.selected, panel.items.len(), !panel.rows.is_empty());
        let is_stepper = panel.items[selected].kind == ItemKind::Stepper;
        let target = match action {
            Action::Confirm | Action::Pause => return self.choose(selected),
            Action::Left | Action::Right if is_stepper => {
                return self.adjust(selected, action == Action::Right);
            }
            Action::Up if is_map => selected.checked_sub(Panel::MAP_COLUMNS).unwrap_or(selected),
            Action::Down if is_map => (selected + Panel::MAP_COLUMNS).min(count - 1),
            Action::Left if is_map => selected.saturating_sub(1),
            Action::Right if is_map => (selected + 1).min(count - 1),
            Action::Up => (selected + count - 1) % count,
            Action::Down => (selected + 1) % count,
            _ => return,
        };
        self.select(target);
    }

    fn select(&mut self, item: usize) {
        if item != self.page.selected && self.menu().is_some_and(|menu| item < menu.choices.len()) {
            (self.page.selected, self.capture) = (item, None);
            self.events.push(effect(Effect::MenuMove));
        }
    }

    fn bind(&mut self, action: Action, key: &str) {
        self.capture = None;
        match Key::try_from(key.to_owned()) {
            Ok(key) => self.change_settings(|settings| settings.keys.bind(action, &key)),
            Err(_) if key == "escape" => {}
            Err(_) => {
                self.notify("The arrows, Enter and Esc always keep their meaning.".to_owned())
            }
        }
    }

    fn type_key(&mut self, key: &str) {
        let mut word = self.custom.word.clone();
        match key {
            "backspace" => drop(word.pop()),
            "space" => word.push(' '),
            _ if key.chars().count() == 1 => word.push_str(key),
            _ => self.capture = None,
        }
        self.set_word(&word);
    }

    fn set_word(&mut self, word: &str) {
        let printable = word.chars().filter(|letter| !letter.is_control());
        self.custom.word = printable.flat_map(char::to_uppercase).take(LONGEST_WORD).collect();
        self.preview = None;
    }

    pub(super) fn quit(&mut self) {
        self.suspend();
        self.events.push(Event::Quit);
    }
}

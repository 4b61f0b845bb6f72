//! The row of keys at the foot of a screen.

use crate::input::keys::Action;
use crate::view::KeyHint;
use crate::world::World;

pub(crate) struct Hints<'a> {
    world: &'a World,
    /// Whether Left and Right change the selected item.
    is_on_stepper: bool,
    pub list: Vec<KeyHint>,
}

impl<'a> Hints<'a> {
    pub fn new(world: &'a World, is_on_stepper: bool) -> Self {
        Self { world, is_on_stepper, list: Vec::new() }
    }

    pub fn bound(&mut self, action: Action, label: &'static str) -> &mut Self {
        self.fixed(&self.world.keys().caption(action, self.world.words), label, Some(action))
    }

    pub fn fixed(&mut self, key: &str, label: &'static str, action: Option<Action>) -> &mut Self {
        self.list.push(KeyHint::new(key.to_owned(), label, action));
        self
    }

    /// Marks the last hint as one of several choices.
    pub fn light(&mut self, is_lit: bool) {
        if let Some(hint) = self.list.last_mut() {
            hint.is_lit = Some(is_lit);
        }
    }

    /// Says whether the last hint's button should catch the eye.
    pub fn urge(&mut self, is_urged: bool) {
        self.list.last_mut().into_iter().for_each(|hint| hint.is_urged = is_urged);
    }

    /// Says whether the last hint can do without a button.
    pub fn spare(&mut self, is_spare: bool) -> &mut Self {
        self.list.last_mut().into_iter().for_each(|hint| hint.is_spare = is_spare);
        self
    }

    /// How to get about a menu.
    pub fn menu(&mut self) -> &mut Self {
        let words = self.world.words;
        match self.is_on_stepper {
            true => self.fixed(words.play_up_down(), words.play_key_move(), None).fixed(
                words.play_left_right(),
                words.play_key_change(),
                None,
            ),
            false => self
                .fixed(words.play_arrows(), words.play_key_move(), None)
                .bound(Action::Confirm, words.play_key_choose()),
        }
    }

    /// How to get about a maze that is only looked at.
    pub fn looking(&mut self) -> &mut Self {
        let words = self.world.words;
        self.fixed(words.play_arrows(), words.play_key_pan(), None);
        self.bound(Action::ZoomIn, words.play_key_zoom_in())
            .bound(Action::ZoomOut, words.play_key_zoom_out())
    }

    /// `onward` says where the key for a new maze leads.
    pub fn after_an_ending(&mut self, onward: &'static str) {
        let words = self.world.words;
        self.bound(Action::Confirm, words.play_key_choose())
            .bound(Action::Retry, words.play_key_retry());
        self.bound(Action::New, onward).bound(Action::Back, words.play_key_menu()).spare(true);
    }

    pub fn back(&mut self) -> &mut Self {
        let words = self.world.words;
        self.bound(Action::Back, words.play_key_back())
    }

    /// A silent game must say how to end that.
    pub fn mute(&mut self) -> &mut Self {
        let (is_muted, words) = (self.world.profile.settings().muted, self.world.words);
        let label = if is_muted { words.play_key_unmute() } else { words.play_key_mute() };
        self.bound(Action::Mute, label).vital(is_muted).spare(!is_muted)
    }

    pub fn help(&mut self) -> &mut Self {
        let words = self.world.words;
        match self.world.device.has_buttons {
            true => self,
            false => self.bound(Action::About, words.play_key_help()).vital(true),
        }
    }

    fn vital(&mut self, is_vital: bool) -> &mut Self {
        self.list.last_mut().into_iter().for_each(|hint| hint.is_vital = is_vital);
        self
    }
}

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

    /// How to get about a menu.
    pub fn menu(&mut self) -> &mut Self {
        match self.is_on_stepper {
            true => self.fixed("Up/Down", "move", None).fixed("Left/Right", "change", None),
            false => self.fixed("Arrows", "move", None).bound(Action::Confirm, "choose"),
        }
    }

    /// How to get about a maze that is only looked at.
    pub fn looking(&mut self) -> &mut Self {
        self.fixed("Arrows", "pan", None);
        self.bound(Action::ZoomIn, "zoom in").bound(Action::ZoomOut, "zoom out")
    }

    pub fn back(&mut self) -> &mut Self {
        self.bound(Action::Back, "back")
    }

    /// A silent game must say how to end that.
    pub fn mute(&mut self) -> &mut Self {
        let is_muted = self.world.profile.settings().muted;
        let (key, label) = (
            self.world.keys().caption(Action::Mute, self.world.words),
            if is_muted { "unmute" } else { "mute" },
        );
        self.list
            .push(KeyHint { is_vital: is_muted, ..KeyHint::new(key, label, Some(Action::Mute)) });
        self
    }

    pub fn help(&mut self) -> &mut Self {
        if !self.world.device.has_buttons {
            let key = self.world.keys().caption(Action::About, self.world.words);
            self.list
                .push(KeyHint { is_vital: true, ..KeyHint::new(key, "help", Some(Action::About)) });
        }
        self
    }
}

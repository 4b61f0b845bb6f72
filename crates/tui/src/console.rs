//! The game in a window of some size, with no terminal behind it.

use hedgerow_game::{App, Command, Event, Pace, Press};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::scene::Camera;
use crate::{Look, ascii, draw};

/// Takes keys, ticks and sizes, and gives frames.
pub struct Console {
    pub app: App,
    look: Look,
    camera: Camera,
    frame: Buffer,
}

impl Console {
    pub fn new(app: App, look: Look, width: u16, height: u16) -> Self {
        let mut console = Self { app, look, camera: Camera::default(), frame: Buffer::default() };
        console.resize(width, height);
        console
    }

    /// A window too small to play in pauses the game.
    pub fn resize(&mut self, width: u16, height: u16) {
        self.frame.resize(Rect::new(0, 0, width, height));
        self.app.command(match self.is_too_small() {
            true => Command::Suspend,
            false => Command::Resize(draw::room_in(width, height)),
        });
    }

    /// Passes on a key, unless the game cannot be seen.
    pub fn key(&mut self, press: impl Into<Press>) {
        if !self.is_too_small() {
            self.app.key(press);
        }
    }

    /// What has happened, but for what concerns only the camera.
    pub fn take_events(&mut self) -> Vec<Event> {
        let mut events = self.app.take_events();
        events.retain(|event| {
            let Event::Glance(glance) = *event else { return true };
            self.camera.frame(self.app.view().scene.map(|scene| scene.framing));
            self.camera.glance(glance);
            false
        });
        events
    }

    /// Whether time should pass.
    pub fn is_animating(&self) -> bool {
        self.app.controls().pace != Pace::Still && !self.is_too_small() || self.app.turn().is_some()
    }

    pub fn draw(&mut self) -> &Buffer {
        draw::screen(&self.app.view(), self.look, &mut self.camera, &mut self.frame);
        if self.look.ascii {
            ascii::flatten(&mut self.frame);
        }
        &self.frame
    }

    fn is_too_small(&self) -> bool {
        draw::is_too_small(self.frame.area)
    }
}

//! The picture that fills the window behind a menu, when there is no maze to look at.

use hedgerow_art::{Light, Tableau};
use hedgerow_game::{Layout, Scene, View};

use super::{dom, pictures};

#[derive(Default)]
pub struct Landscape {
    /// A menu with no picture of its own keeps that of the one that it came from.
    last: Option<Tableau>,
    shown: Option<Tableau>,
}

/// Whether it takes the place of the canvas.
pub fn is_due(view: &View) -> bool {
    view.scene.as_ref().is_none_or(Scene::is_backdrop)
}

impl Landscape {
    pub fn show(&mut self, view: &View) {
        // The adventure's map fills the window itself.
        let panel = view.panel.as_ref().filter(|it| is_due(view) && it.layout != Layout::Trail);
        let own = panel.and_then(|it| it.illustration).and_then(pictures::tableau);
        self.last = own.or(self.last);
        let due = panel.map(|_| self.last.unwrap_or(Tableau::Title(Light::Dark)));
        if std::mem::replace(&mut self.shown, due) != due {
            dom::set_art(&dom::element("landscape"), &due.map(Tableau::svg).unwrap_or_default());
        }
    }
}

//! The lines round the maze: figures, the door's clock, tips, notices and key hints.

use hedgerow_game::{Action, Hud, KeyHint, View};

use super::dom::{self, element};
use super::language::words;
use super::pictures;

#[derive(Default)]
pub struct HudView {
    hud: Hud,
    keys: Vec<KeyHint>,
    /// Whether what floats over the maze may have moved since this was last cleared.
    pub has_changed: bool,
}

impl HudView {
    pub fn show(&mut self, view: &View) {
        let body = element("body");
        dom::set_attribute(&body, "data-screen", &dom::css_name(view.screen));
        dom::set_attribute(&element("mute"), "aria-pressed", &view.muted.to_string());
        dom::set_text(&element("notice"), view.notice.unwrap_or_default());
        let hud = view.hud.clone().unwrap_or_default();
        self.has_changed |= hud != self.hud || view.keys != self.keys || view.panel.is_some();
        if hud != self.hud {
            element("hud").set_hidden(view.hud.is_none());
            show_hud(&hud, &self.hud);
            self.hud = hud;
        }
        if view.keys != self.keys {
            self.keys.clone_from(&view.keys);
            show_keys(&self.keys);
        }
    }

    /// What the key hint with this number does.
    pub fn action(&self, hint: usize) -> Option<Action> {
        self.keys.get(hint)?.action
    }
}

fn show_hud(hud: &Hud, before: &Hud) {
    dom::set_text(&element("hud-title"), &hud.title);
    if hud.facts != before.facts {
        dom::set_facts(&element("hud-facts"), &hud.facts);
    }
    element("countdown").set_hidden(hud.countdown.is_none());
    if let Some(countdown) = &hud.countdown {
        dom::set_attribute(
            &element("countdown"),
            "data-urgency",
            &dom::css_name(countdown.urgency),
        );
        let label = if countdown.is_a_door { String::new() } else { format!("{} ", countdown.of) };
        dom::set_text(&element("clock"), &format!("{label}{}", countdown.clock));
        dom::set_style(&element("time-left"), "transform", &format!("scaleX({})", countdown.share));
    }
    let count = hud
        .count
        .map(|count| if count == 0 { words().count_go().into() } else { count.to_string() });
    dom::set_text(&element("count"), &count.unwrap_or_default());

    let banner = element("banner");
    dom::set_class(&banner, "urgent", hud.urgent);
    if (&hud.banner, hud.how_to_move) != (&before.banner, before.how_to_move) {
        banner.set_text_content(None);
        if hud.banner.is_some() || hud.how_to_move.is_some() {
            let label = dom::append(&banner, "span", "");
            label.set_class_name("floats");
            hud.how_to_move.inspect(|how| drop(dom::append(&label, "b", &format!("{how} "))));
            let _ = label.append_with_str_1(hud.banner.as_deref().unwrap_or_default());
        }
    }
    if hud.illustration != before.illustration {
        element("story").set_hidden(hud.illustration.is_none());
        let svg = hud.illustration.map(pictures::svg);
        dom::set_art(&element("story-picture"), &svg.unwrap_or_default());
        dom::set_text(&element("story-words"), hud.banner.as_deref().unwrap_or_default());
    }
}

/// The way back has the corner. The rest go beside the maze.
fn show_keys(keys: &[KeyHint]) {
    let footer = element("keys");
    footer.set_text_content(None);
    let mut has_way_back = false;
    for (index, hint) in keys.iter().enumerate().filter(|(_, hint)| !hint.is_spare) {
        if hint.action == Some(Action::Back) {
            has_way_back = true;
            continue;
        }
        let entry = dom::append(&footer, if hint.action.is_some() { "button" } else { "span" }, "");
        entry.set_class_name("floats");
        dom::set_attribute(&entry, "data-urged", &hint.is_urged.to_string());
        dom::append(&entry, "span", hint.label);
        dom::append(&entry, "kbd", &hint.key);
        if let Some(is_lit) = hint.is_lit {
            dom::set_attribute(&entry, "aria-pressed", &is_lit.to_string());
        }
        if let Some(action) = hint.action {
            dom::set_attribute(&entry, "data-hint", &index.to_string());
            dom::set_attribute(&entry, "data-action", &dom::css_name(action));
        }
    }
    element("back").set_hidden(!has_way_back);
}

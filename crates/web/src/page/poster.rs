//! The way into a room, its podium, and who is there.

use std::fmt::Write;

use hedgerow_art::Mood;
use hedgerow_game::{Badge, Invitation, Poster};
use web_sys::HtmlElement;

use super::dom::{self, element};
use super::pictures::of_animal;

/// In squares, as scanners need.
const QR_BORDER: usize = 4;

#[derive(Default)]
pub struct PosterView(Option<Poster>);

impl PosterView {
    pub fn show(&mut self, poster: Option<Poster>) {
        if poster == self.0 {
            return;
        }
        element("poster").set_hidden(poster.is_none());
        let before = std::mem::replace(&mut self.0, poster).unwrap_or_default();
        let now = self.0.clone().unwrap_or_default();
        element("invitation").set_hidden(now.invitation.is_none());
        if let Some(invitation) =
            now.invitation.as_ref().filter(|_| now.invitation != before.invitation)
        {
            invite(invitation);
        }
        show_badges(&element("podium"), &now.podium, &before.podium, Mood::Cheering);
        show_badges(&element("crowd"), &now.crowd, &before.crowd, Mood::Calm);
    }
}

fn invite(Invitation { code, address, qr }: &Invitation) {
    dom::set_text(&element("room-code"), code);
    dom::set_text(&element("room-address"), address);
    let mut squares = String::new();
    for (y, row) in (QR_BORDER..).zip(qr) {
        for (x, _) in (QR_BORDER..).zip(row).filter(|(_, is_dark)| **is_dark) {
            let _ = write!(squares, "M{x},{y}h1v1h-1z");
        }
    }
    let (picture, side) = (element("qr"), qr.len() + 2 * QR_BORDER);
    picture.set_hidden(qr.is_empty());
    dom::set_art(
        &picture,
        &format!(r#"<svg viewBox="0,0,{side},{side}"><path d="{squares}"/></svg>"#),
    );
}

/// Those who were there already stay as they are, so that only a newcomer hops in.
fn show_badges(list: &HtmlElement, badges: &[Badge], before: &[Badge], mood: Mood) {
    let kept = badges.iter().zip(before).take_while(|(a, b)| a.animal == b.animal).count();
    while let Some(stale) = list.children().item(kept as u32) {
        stale.remove();
    }
    for badge in &badges[kept..] {
        let entry = dom::append(list, "li", "");
        dom::append_art(&entry, "portrait", &of_animal(badge.animal).draw(mood.into()).svg());
        dom::append(&entry, "bdi", "");
        dom::append(&entry, "small", "");
    }
    for (entry, badge) in (0..).map_while(|place| list.children().item(place)).zip(badges) {
        dom::find(&entry, "bdi").inspect(|name| dom::set_text(name, &badge.name));
        dom::find(&entry, "small").inspect(|note| dom::set_text(note, &badge.note));
        dom::set_class(&entry, "away", badge.is_away);
        dom::set_class(&entry, "you", badge.is_you);
    }
}

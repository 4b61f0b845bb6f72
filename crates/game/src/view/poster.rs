//! What a room shows beside its panel: the way in, and who is there.

use std::rc::Rc;

use qrcodegen::{QrCode, QrCodeEcc};

use crate::party::code::RoomCode;
use crate::party::names::Animal;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Poster {
    pub invitation: Option<Rc<Invitation>>,
    /// The winner comes first.
    pub podium: Vec<Badge>,
    /// In no order of merit.
    pub crowd: Vec<Badge>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Invitation {
    pub code: String,
    /// Short enough to type.
    pub address: String,
    /// Rows of squares, true for a dark one, with no blank border. There may be none.
    pub qr: Vec<Vec<bool>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Badge {
    pub animal: Animal,
    /// A player may have typed it, so it is never markup.
    pub name: String,
    pub note: String,
    pub is_away: bool,
    pub is_you: bool,
}

impl Invitation {
    /// `site` ends in a slash.
    pub(crate) fn new(site: &str, code: RoomCode, has_qr: bool) -> Self {
        let qr = QrCode::encode_text(&format!("{site}#{}", code.link()), QrCodeEcc::Low).ok();
        let rows = |qr: QrCode| {
            let row = |y| (0..qr.size()).map(|x| qr.get_module(x, y)).collect();
            (0..qr.size()).map(row).collect()
        };
        let qr = qr.filter(|_| has_qr).map(rows).unwrap_or_default();
        Self { code: code.to_string(), address: format!("{site}{code}"), qr }
    }
}

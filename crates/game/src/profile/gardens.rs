//! The gardens that the player has made or been given, and the stars won in them.

use super::Profile;
use super::document::Progress;
use super::records::Records;
use crate::content::own_garden::OwnGarden;
use crate::error::BadGarden;
use crate::rules::course::CRC32;

impl Profile {
    /// The latest first.
    pub(crate) fn gardens(&self) -> impl Iterator<Item = OwnGarden> {
        self.progress.gardens.iter().filter_map(|link| OwnGarden::stored(link))
    }

    /// Makes it the latest.
    pub(crate) fn keep_garden(&mut self, garden: &OwnGarden) {
        self.change_progress(|progress| progress.replace_garden(&garden.link(), garden.link()));
    }

    /// If another window has changed the same garden meanwhile, both versions are kept.
    pub(crate) fn change_garden(
        &mut self,
        garden: &mut OwnGarden,
        change: impl FnOnce(OwnGarden) -> Result<OwnGarden, BadGarden>,
    ) -> Result<(), BadGarden> {
        let before = std::mem::replace(garden, change(garden.clone())?);
        self.change_progress(|progress| progress.replace_garden(&before.link(), garden.link()));
        Ok(())
    }

    pub(crate) fn forget_garden(&mut self, garden: &OwnGarden) {
        let link = garden.link();
        self.change_progress(|progress| progress.gardens.retain(|it| *it != link));
    }
}

impl Progress {
    fn replace_garden(&mut self, old: &str, new: String) {
        self.gardens.retain(|it| it != old && *it != new);
        self.gardens.insert(0, new);
    }

    pub(super) fn add_gardens(&mut self, links: Vec<String>) {
        for link in links {
            if !self.gardens.contains(&link) {
                self.gardens.push(link);
            }
        }
    }

    /// Stars go with the board, so they outlast a change to its garden's name or order.
    pub fn credit_board(&mut self, code: &str, stars: u8) {
        if self.gardens.iter().any(|link| link.split('-').any(|it| it == code)) {
            self.records.achieve(&feat(code), stars.into());
        }
    }
}

impl Records {
    /// For a board of a garden.
    pub fn board_stars(&self, code: &str) -> u8 {
        self.feats.get(&feat(code)).map_or(0, |&stars| stars.min(3) as u8)
    }
}

fn feat(code: &str) -> String {
    format!("board-{:08x}", CRC32.checksum(code.as_bytes()))
}

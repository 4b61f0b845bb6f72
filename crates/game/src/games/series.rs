//! Games that come in rounds: a chase, and two players' best of five.

use crate::content::room::Room;
use crate::games::contest::{Contest, Ending};
use crate::rules::occasion::{Occasion, Rules};
use crate::rules::pack::Pack;
use crate::rules::terms::Terms;

pub(crate) const WINS_NEEDED: u8 = 3;

/// The part of a room that a maze on these terms should fill, if they call for a maze of their own.
pub fn room_for(terms: Terms, room: Room) -> Option<Room> {
    let (longer, shorter) = match terms {
        Terms { pack: Some(_), .. } => (35, 21),
        Terms { is_for_two: true, .. } => (47, 29),
        _ => return None,
    };
    let (columns, rows) =
        if room.columns >= room.rows { (longer, shorter) } else { (shorter, longer) };
    Some(Room { columns: room.columns.min(columns), rows: room.rows.min(rows) })
}

/// A free game on a first round's terms begins a series.
pub(crate) fn opening(rules: Rules) -> Rules {
    let occasion = match (rules.occasion, rules.terms) {
        (Occasion::Free, Terms { pack: Some(Pack::FIRST), .. }) => {
            Occasion::Chase { round: 1, score: 0 }
        }
        (Occasion::Free, Terms { pack: None, is_for_two: true, .. }) => {
            Occasion::Match { wins: [0; 2] }
        }
        (occasion, _) => occasion,
    };
    Rules { occasion, ..rules }
}

/// The terms of another series like this one.
pub(crate) fn afresh(terms: Terms) -> Terms {
    Terms { pack: terms.pack.map(|_| Pack::FIRST), ..terms }
}

/// With the rounds before it.
pub(crate) fn score(rules: Rules, contest: &Contest) -> Option<u32> {
    let before = if let Occasion::Chase { score, .. } = rules.occasion { score } else { 0 };
    Some(before.saturating_add(contest.hunt()?.score()))
}

/// Each player's races, this one included.
pub(crate) fn wins(rules: Rules, contest: &Contest) -> Option<[u8; 2]> {
    let Occasion::Match { mut wins } = rules.occasion else { return None };
    if let Some(seat) = contest.winner() {
        wins[seat as usize] = wins[seat as usize].saturating_add(1);
    }
    Some(wins)
}

/// The rules of the next round, if this one was won and was not the last.
pub(crate) fn following(rules: Rules, contest: &Contest) -> Option<Rules> {
    match rules.occasion {
        _ if contest.ending() != Some(Ending::Won) => None,
        Occasion::Chase { round, .. } => {
            let round = round.saturating_add(1);
            let pack = Some(Pack::of_round(round, contest.hunt()?.lives()));
            let occasion = Occasion::Chase { round, score: score(rules, contest)? };
            Some(Rules { terms: Terms { pack, ..rules.terms }, occasion })
        }
        Occasion::Match { .. } => {
            let wins =
                wins(rules, contest).filter(|wins| wins.iter().all(|&it| it < WINS_NEEDED))?;
            Some(Rules { occasion: Occasion::Match { wins }, ..rules })
        }
        _ => None,
    }
}

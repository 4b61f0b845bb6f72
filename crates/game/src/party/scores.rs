//! Points, standings, and the results as a table.

use hedgerow_words::Words;

use super::plan::RoundKind;
use super::wire::{Member, Score};
use crate::rules::ticks::TICKS_A_SECOND;

const FOR_FINISHING: u32 = 50;
/// The first home gets all of these as well, and the rest a share by their place.
const FOR_WINNING: u32 = 50;
/// So many at the end of the standings always go unnumbered, so that nobody is seen to be last.
const UNPLACED: usize = 2;

/// What a round is won by. Less is better.
pub(crate) fn measure(kind: RoundKind, score: Score) -> u32 {
    if kind.is_a_race() { score.ticks } else { score.moves as u32 }
}

/// For one who finished, with so many ahead of them, in a field of so many.
pub(crate) fn points(ahead: usize, field: usize) -> u32 {
    FOR_FINISHING + FOR_WINNING * (field - ahead) as u32 / field as u32
}

/// Everyone who has played, by points. Of two with the same, the quicker in all comes first.
pub fn standings(members: &[Member]) -> Vec<&Member> {
    let mut ranked = Vec::from_iter(members.iter().filter(|it| !it.scores.is_empty()));
    ranked.sort_by_cached_key(|member| {
        let ticks =
            member.scores.iter().flatten().fold(0, |sum: u32, it| sum.saturating_add(it.ticks));
        u64::from(!member.points()) << 32 | u64::from(ticks)
    });
    ranked
}

/// How many of a field may be shown in order.
pub(crate) fn shown_of(field: usize, most: usize) -> usize {
    field.saturating_sub(UNPLACED).clamp(1, most)
}

/// The head of the standings.
pub(crate) fn leaders(members: &[Member], most: usize) -> Vec<&Member> {
    let mut ranked = standings(members);
    let field = ranked.iter().filter(|member| member.is_here || member.points() > 0).count();
    ranked.truncate(shown_of(field, most));
    ranked.retain(|member| member.points() > 0);
    ranked
}

/// CSV, with the mark by which a spreadsheet knows that it is UTF-8.
pub(crate) fn table(members: &[Member], words: Words) -> String {
    let ranked = standings(members);
    let rounds = ranked.iter().map(|member| member.scores.len()).max().unwrap_or(0);
    let mut head = vec![cell(words.party_table_name()), cell(words.party_table_points())];
    for round in 1..=rounds {
        let headings = [
            words.party_table_round_points(round),
            words.party_table_round_seconds(round),
            words.party_table_round_moves(round),
        ];
        head.extend(headings.iter().map(|heading| cell(heading)));
    }
    let mut table = format!("\u{feff}{}\r\n", head.join(","));
    for member in ranked {
        table += &format!("{},{}", cell(&member.name), member.points());
        for round in 0..rounds {
            table += &member.score(round).map_or(",0,,".to_owned(), |it| {
                let hundredths = u64::from(it.ticks) * 100 / u64::from(TICKS_A_SECOND);
                format!(",{},{}.{:02},{}", it.points, hundredths / 100, hundredths % 100, it.moves)
            });
        }
        table += "\r\n";
    }
    table
}

/// A spreadsheet would take a name that begins as a formula does for one.
fn cell(text: &str) -> String {
    let guard = if text.starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("\"{guard}{}\"", text.replace('"', "\"\""))
}

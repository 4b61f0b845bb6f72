//! `--ascii`: everything is drawn as usual, and then each other character gets a stand-in.

use hedgerow_game::in_ascii;
use ratatui::buffer::{Buffer, Cell};

pub(crate) fn flatten(buffer: &mut Buffer) {
    for row in buffer.content.chunks_mut(usize::from(buffer.area.width).max(1)) {
        for x in 0..row.len() {
            let Some(symbol) = row[x].symbol().chars().find(|it| !it.is_ascii()) else { continue };
            let spelling = in_ascii(symbol).unwrap_or_else(|| stand_in(symbol).into());
            row[x].set_symbol(&spelling[..1]);
            if spelling.len() > 1 {
                insert(&mut row[x..], &spelling[1..]);
            }
        }
    }
}

/// Puts the second letter of such as `ss` after the first cell, if the text has a space to spare.
fn insert(cells: &mut [Cell], letter: &str) {
    let is_text = |cell: &Cell| cell.symbol().chars().all(|it| it < '←' || it == '─');
    let text = cells.iter().take_while(|cell| is_text(cell)).count();
    let is_spare = |at: usize| {
        let (symbol, next) = (cells[at].symbol(), cells.get(at + 1).map(Cell::symbol));
        matches!(symbol, " " | "─") && next.is_none_or(|next| next == symbol)
    };
    if let Some(gap) = (1..text).find(|&at| is_spare(at)) {
        cells[..=gap].rotate_right(1);
        cells[0] = cells[1].clone();
        cells[1].set_symbol(letter);
    }
}

fn stand_in(symbol: char) -> char {
    match symbol {
        '─' | '━' | '╍' | '┉' => '-',
        '│' | '┃' | '╏' | '┋' => '|',
        '═'..='╬' | '•' | '★' => '*',
        '─'..='╿' => '+',
        '▀' => '"',
        '▄' => 'm',
        '░' => ':',
        '▀'..='▟' => '#',
        '·' | '☆' | '…' => '.',
        '▸' | '›' | '→' => '>',
        '‹' | '←' => '<',
        '↑' => '^',
        '↓' => 'v',
        '↗' | '↙' => '/',
        '↖' | '↘' => '\\',
        '🟩' => '=',
        '🟨' => '-',
        '🟧' => '~',
        '🐂' => 'M',
        '⏪' => '<',
        '🔄' => 'R',
        '💡' => '!',
        '👀' => 'S',
        '🏮' => '*',
        _ => '?',
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_letter_is_spelt_out_where_there_is_room_and_no_frame_moves() {
        let mut buffer = Buffer::with_lines(["╭ Über ───╮", "│ Größe   │", "│ é Größe │"]);
        flatten(&mut buffer);
        assert_eq!(buffer, Buffer::with_lines(["+ Ueber --+", "| Groesse |", "| e Grose |"]));
    }
}

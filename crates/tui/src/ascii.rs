//! `--ascii`: everything is drawn as usual, and then each other character gets a stand-in.

use ratatui::buffer::Buffer;

pub(crate) fn flatten(buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        if let Some(symbol) = cell.symbol().chars().find(|symbol| !symbol.is_ascii()) {
            cell.set_char(stand_in(symbol));
        }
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
        _ => '?',
    }
}

//! The viewer's settings, and what it shows round the board.

use hedgerow_game::Words;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use super::board::{Board, Zoom};
use super::playback::Playback;
use crate::look::Look;

/// A bot is run from the command line, which is in English.
const WORDS: Words = Words::ENGLISH;
/// Half-steps and turns a second, at a speed of 1.
const BEATS: f64 = 24.0;
const FASTEST: i32 = 8;
const SLOWEST: i32 = -3;
/// Two above the board, and below it the keys and at least a line of the log.
const OTHER_ROWS: u16 = 4;

pub(super) struct Screen {
    pub look: Look,
    pub is_paused: bool,
    /// Whether the zoom is the other one than suits the window.
    pub is_zoom_swapped: bool,
    pub has_next: bool,
    title: String,
    /// Times that the speed has been doubled.
    doublings: i32,
}

impl Screen {
    pub fn new(look: Look) -> Self {
        Self {
            look,
            is_paused: false,
            is_zoom_swapped: false,
            has_next: false,
            title: String::new(),
            doublings: 0,
        }
    }

    pub fn begin(&mut self, title: &str, has_next: bool) {
        self.title = title.into();
        self.has_next = has_next;
    }

    pub fn speed(&self) -> f64 {
        BEATS * 2_f64.powi(self.doublings)
    }

    pub fn change_speed(&mut self, doublings: i32) {
        self.doublings = (self.doublings + doublings).clamp(SLOWEST, FASTEST);
    }

    pub fn draw(&self, playback: &Playback, frame: &mut Buffer) {
        let Rect { width, height, .. } = frame.area;
        let (arena, room) = (playback.simulator.arena(), height.saturating_sub(OTHER_ROWS));
        let fits = Zoom::TwoRows.size(arena).1 <= room.into();
        let zoom = if fits != self.is_zoom_swapped { Zoom::TwoRows } else { Zoom::OneRow };
        let board = Rect::new(0, 2, width, zoom.size(arena).1.min(room.into()) as u16);
        Board { playback, look: self.look, zoom }.draw(board, frame);

        let mut write = |row: u16, text: &str, modifier| {
            if row < height {
                frame.set_stringn(0, row, text, width.into(), Style::new().add_modifier(modifier));
            }
        };
        let log_rows = board.bottom()..height - 1;
        let unseen = playback.log.len().saturating_sub(log_rows.len());
        for (row, line) in log_rows.zip(playback.log.range(unseen..)) {
            write(row, line, Modifier::empty());
        }
        write(0, &format!("{}  ·  {}", self.state(playback), self.title), Modifier::BOLD);
        write(1, &figures(playback), Modifier::empty());
        let keys = if self.has_next { WORDS.bot_keys_with_next() } else { WORDS.bot_keys() };
        write(height - 1, keys, Modifier::REVERSED);
    }

    fn state(&self, playback: &Playback) -> String {
        let is_solved = playback.simulator.stats().is_solved();
        match playback.ending() {
            Some(ending) if is_solved => WORDS.bot_solved(&ending.to_string()),
            Some(ending) => WORDS.bot_not_solved(&ending.to_string()),
            None if self.is_paused => WORDS.bot_paused().into(),
            None => WORDS.bot_speed(&(self.speed() / BEATS).to_string()),
        }
    }
}

fn figures(playback: &Playback) -> String {
    let stats = playback.simulator.stats();
    let score = if stats.is_solved() { format!("{:.2}", stats.score()) } else { "-".into() };
    WORDS.bot_figures(
        playback.moves(),
        stats.total.distance,
        stats.total.turns,
        stats.crashes,
        &score,
    )
}

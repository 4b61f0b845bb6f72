//! A daily's result as it is pasted to friends: a title, a strip, the figures, and a link.

use hedgerow_words::Words;

use crate::content::daily::daily_recipe;
use crate::content::daily_puzzle::DailyPuzzle;
use crate::content::dare::Dare;
use crate::content::date::Date;
use crate::profile::{Mark, Story};
use crate::world::World;

pub(super) fn of_maze(day: Date, world: &World) -> Option<String> {
    let (records, words) = (world.profile.records(), world.words);
    let score = records.daily.get(&day)?;
    let mut figures = figures(score.dare(), score.story.as_ref(), words);
    figures.push(words.share_streak(records.streak(day)));
    Some(lines(
        [words.share_maze_heading(&day.to_string(), &stars(score.stars)), figures.join(", ")],
        score.dare(),
        score.story.as_ref(),
        &daily_recipe(day).code().ok()?,
        world,
    ))
}

pub(super) fn of_puzzle(day: Date, world: &World) -> Option<String> {
    let (records, words, puzzle) = (world.profile.records(), world.words, DailyPuzzle::on(day));
    let finish = records.puzzles.get(&day)?;
    let mut figures = figures(finish.dare(), finish.story.as_ref(), words);
    figures.push(match finish.keeps_up(day) {
        true => words.share_streak(records.streak(day)),
        false => words.share_late(&finish.on.to_string()),
    });
    let board = if finish.story.is_some() { puzzle.board() } else { puzzle.plain_board() };
    Some(lines(
        [words.share_puzzle_heading(&day.to_string(), &stars(finish.stars)), figures.join(", ")],
        finish.dare(),
        finish.story.as_ref(),
        &board.code().ok()?,
        world,
    ))
}

fn stars(won: u8) -> String {
    (0..3).map(|star| if star < won { '★' } else { '☆' }).collect()
}

/// They say all that the strip shows, for whoever cannot see it.
fn figures(dare: Dare, story: Option<&Story>, words: Words) -> Vec<String> {
    let mut figures = vec![dare.unaided().worded(words)];
    if let Some(&Story { tries, captures, undos, .. }) = story {
        // "First try" would sit oddly beside a capture.
        figures.extend((tries > 1 || captures == 0).then(|| words.share_tries(tries.max(1))));
        figures.extend((captures > 0).then(|| words.share_captures(captures)));
        figures.extend((undos > 0).then(|| words.share_undos(undos)));
    }
    figures.extend(dare.help(words));
    figures
}

/// The link has the board and the score but no run, so it gives nothing away.
fn lines(
    [heading, figures]: [String; 2],
    dare: Dare,
    story: Option<&Story>,
    code: &str,
    world: &World,
) -> String {
    let strip = story.map_or_else(|| story_of(dare).pictures(), Story::pictures);
    let link = match &world.circumstances.address {
        Some(address) => format!("{address}{code}.{dare}"),
        None => world.words.share_command(&format!("{code}.{dare}")),
    };
    [heading, strip, figures, link].join("\n")
}

/// As much as is known of a result that was stored without one.
fn story_of(dare: Dare) -> Story {
    let mut story = Story::default();
    let help = (0..dare.hints).map(|_| Mark::Hint).chain(dare.is_helped.then_some(Mark::Solution));
    help.chain([Mark::Onward]).for_each(|mark| story.add(mark));
    story
}

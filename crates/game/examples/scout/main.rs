//! Finds boards for the adventure and the daily puzzle. `cargo xtask scout` runs it.
//!
//! It only proposes: a board that players have met is permanent, so its code is copied into a table.

mod brief;
mod draft;
mod ideas;
mod judge;
mod later_stages;
mod stages;
mod study;
mod trick;
mod turn;
mod weeks;

use std::error::Error;

use fastrand::Rng;
use hedgerow_maze::puzzle::Board;

use brief::Brief;
use draft::Draft;

const USAGE: &str = "give `stage NUMBER [SEED]` or `weeks FIRST LAST`";
/// The best is taken of so many boards that meet a brief, or of those that the candidates hold.
const FINALISTS: usize = 16;
/// From this search ratio on, a board takes so long to find that the first will do.
const HIGH_RATIO: u32 = 8;
const MOST_CANDIDATES: u32 = 400_000;
/// After this many candidates without a new low, the search starts afresh.
const PATIENCE: u32 = 3000;
/// It waits longer for a board that misses by less than this.
const NEAR: u32 = 150;
/// A candidate may be kept though it misses by up to this much more, which leads out of ruts.
const LENIENCE: u32 = 25;

fn main() -> Result<(), Box<dyn Error>> {
    let words: Vec<String> = std::env::args().skip(1).collect();
    match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["stage", number] => stage(number.parse()?, 0),
        ["stage", number, seed] => stage(number.parse()?, seed.parse()?),
        ["weeks", first, last] => weeks(first.parse()?, last.parse()?),
        _ => Err(USAGE.into()),
    }
}

fn stage(number: u32, seed: u64) -> Result<(), Box<dyn Error>> {
    let brief = stages::brief(number).ok_or("there is no such stage")?;
    let random = &mut Rng::with_seed(seed << 8 | u64::from(number));
    let mut candidates = 0;
    let finalists = std::iter::from_fn(|| search(&brief, random, &mut candidates));
    let wanted = if brief.least_ratio >= HIGH_RATIO { 1 } else { FINALISTS };
    let best = finalists.take(wanted).max_by_key(judge::merit);
    let board = best.ok_or("no candidate met the brief")?;
    eprintln!("stage {number}: the best of {candidates} candidates");
    println!("{}", board.code()?);
    Ok(())
}

/// Changes a board a little at a time until it meets the brief, and counts the candidates.
fn search(brief: &Brief, random: &mut Rng, candidates: &mut u32) -> Option<Board> {
    let mut draft = Draft::new(brief, random);
    let (mut miss, mut low, mut since_low) = (u32::MAX, u32::MAX, 0);
    while *candidates < MOST_CANDIDATES {
        *candidates += 1;
        since_low += 1;
        if since_low > if low < NEAR { 4 * PATIENCE } else { PATIENCE } {
            draft = Draft::new(brief, random);
            (miss, low, since_low) = (u32::MAX, u32::MAX, 0);
        }
        let changed = draft.changed(random);
        let Some(board) = changed.board() else { continue };
        let bar = miss.saturating_add(random.u32(..LENIENCE));
        match judge::miss(brief, &board, bar) {
            Some(0) => return Some(board),
            Some(missed) => (draft, miss) = (changed, missed),
            // Until one has a way home, any change is as good as another.
            None if miss == u32::MAX => draft = changed,
            None => {}
        }
        if miss < low {
            (low, since_low) = (miss, 0);
        }
    }
    None
}

/// A board for each day of these weeks.
fn weeks(first: u64, last: u64) -> Result<(), Box<dyn Error>> {
    for week in first..=last {
        for day in &weeks::WEEK {
            println!("{}", day.board(week).ok_or("no board suited its day")?.code()?);
        }
    }
    Ok(())
}

#[test]
fn every_stage_turns_on_the_idea_of_its_brief() {
    for stage in hedgerow_game::Stage::all() {
        // The rating is free to change, and the stages are not.
        let brief = Brief { rating: None, ..stages::brief(stage.number).unwrap() };
        assert_eq!(judge::miss(&brief, &stage.board(), u32::MAX), Some(0), "{}", stage.number);
    }
}

#[test]
fn no_two_of_the_later_stages_have_one_idea() {
    use brief::Demand::Needs;
    let idea = |number| match stages::brief(number).unwrap().demands[0] {
        Needs(trick, _) => Needs(trick, 1),
        other => other,
    };
    let is_made = |number, idea| {
        let demands = stages::brief(number).unwrap().demands;
        demands
            .iter()
            .any(|&it| it == idea || matches!((it, idea), (Needs(a, _), Needs(b, _)) if a == b))
    };
    for number in 49..=hedgerow_game::STAGES {
        assert!((49..number).all(|other| idea(other) != idea(number)), "{number}");
        assert!((1..49).all(|other| !is_made(other, idea(number))), "{number}");
    }
}

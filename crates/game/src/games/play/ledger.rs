//! What a game leaves in the profile: its save while it lasts, and then stars, streaks and best runs.

use super::game::{Earnings, Game};
use crate::content::challenge::Challenge;
use crate::content::date::Date;
use crate::content::puzzles;
use crate::games::contest::Ending;
use crate::games::series;
use crate::profile::{Best, Feat, Finish, Records, SavedGame, Score, record_key};
use crate::rules::occasion::{Occasion, Rules};
use crate::rules::run::Run;
use crate::world::World;

const LONGEST_RECORDED_CODE: usize = 64;

/// Writes only if there is something new, so a window that has stood idle disturbs nothing.
pub(crate) fn save(game: &mut Game, world: &mut World) {
    // Undo can empty a game that was saved, and the save must follow it.
    let has_begun = game.contest().runs().iter().any(|run| run.moves() > 0);
    if !has_begun && game.saved.is_none() || game.ending().is_some() && !game.is_between_floors() {
        return;
    }
    let Some(code) = game.code() else {
        if !std::mem::replace(&mut game.is_warned, true) {
            world.notify("This maze is too large for a code, so the game cannot be saved.");
        }
        return;
    };
    let saved = SavedGame {
        code: code.to_owned(),
        rules: game.rules,
        par: game.contest().par().ticks,
        stricter_par: (game.par() != game.contest().par()).then(|| game.par().ticks),
        ticks: game.all_ticks(),
        run: game.run_code(),
        ghost: game.challenge.guest.as_ref().map(|run| run.encode(&game.challenge.course)),
        partner: game.contest().friend().map(|friend| friend.run().encode(friend.course())),
    };
    let before = game.saved.replace(saved.clone());
    if before.as_ref() != Some(&saved) {
        world.profile.change_progress(|progress| progress.shelf.keep(before.as_ref(), saved));
    }
}

/// Records a game that has just ended, and gives its ending that once.
pub(crate) fn settle(game: &mut Game, world: &mut World) -> Option<Ending> {
    let ending = game.ending().filter(|_| game.earnings.is_none())?;
    if game.is_between_floors() {
        game.earnings = Some(Earnings::default());
        save(game, world);
        return Some(ending);
    }
    let (today, waiting) = (world.today, next_round(game, world).and_then(unbegun));
    world.profile.change_progress(|progress| {
        let is_won = ending == Ending::Won;
        progress.shelf.finish(|other| {
            let is_another_try = other.is_a_try_at(game.code(), game.rules);
            Some(other) == game.saved.as_ref() || is_won && is_another_try
        });
        let earnings =
            if is_won { earn(game, &mut progress.records, today) } else { Earnings::default() };
        if let Occasion::Level(_) | Occasion::Stage(_) = game.rules.occasion {
            let is_a_level = matches!(game.rules.occasion, Occasion::Level(_));
            progress.shelf.has_left_adventure = is_a_level && !progress.records.stages.is_empty();
        }
        let earlier_best = keep_score(game, &mut progress.records).or(earnings.earlier_best);
        game.earnings = Some(Earnings { earlier_best, ..earnings });
        keep_depth(game, &mut progress.records);
        if let Some(waiting) = waiting {
            progress.shelf.keep(None, waiting);
        }
    });
    Some(ending)
}

/// Each maze of a series follows from the last, so a first round's code stands for them all.
pub(crate) fn next_round(game: &Game, world: &World) -> Option<(Challenge, Rules)> {
    let rules = series::following(game.rules, game.contest())?;
    let like_this = game.challenge.course.maze().recipe().cloned();
    let recipe = like_this.unwrap_or_else(|| world.recipe_for(rules.terms));
    let maze = recipe.with_seed(game.course().fingerprint().into()).build().ok()?;
    Some((Challenge::new(maze).ok()?, rules))
}

fn unbegun((Challenge { course, .. }, rules): (Challenge, Rules)) -> Option<SavedGame> {
    Some(SavedGame {
        code: course.code()?.to_owned(),
        rules,
        par: 0,
        stricter_par: None,
        ticks: 0,
        run: Run::new(&course.on(rules.terms), rules.terms, None).encode(&course),
        ghost: None,
        partner: None,
    })
}

/// Gives the best score before this one, if this is a chase that counts.
fn keep_score(game: &Game, records: &mut Records) -> Option<u32> {
    let counts = matches!(game.rules.occasion, Occasion::Chase { .. });
    let score = series::score(game.rules, game.contest()).filter(|_| counts)?;
    let feat = if game.rules.terms.is_for_two { Feat::ChaseScoreOfTwo } else { Feat::ChaseScore };
    Some(records.achieve(feat, score))
}

fn keep_depth(game: &Game, records: &mut Records) {
    let Some((expedition, lantern)) = game.expedition().zip(game.contest().lantern()) else {
        return;
    };
    let is_through = game.ending() == Some(Ending::Won);
    records.achieve(Feat::ExpeditionFloors, expedition.floor() as u32 - u32::from(!is_through));
    if is_through {
        records.achieve(Feat::ExpeditionOil, lantern.oil);
    }
}

fn earn(game: &mut Game, records: &mut Records, today: Date) -> Earnings {
    let (fingerprint, terms) = (game.course().fingerprint(), game.rules.terms);
    if terms.is_for_two || game.expedition().is_some() {
        return Earnings::default();
    }
    // Another window or another try may have shown the solution or taken hints meanwhile.
    game.is_helped |= game.rules.has_a_solution() && records.was_revealed(fingerprint, today);
    if let Occasion::Daily(day) = game.rules.occasion {
        game.is_helped |= records.was_revealed(fingerprint, day);
    }
    game.puzzling.hints = game.hints().max(records.hints(fingerprint, today));
    let (ticks, helped) = (game.contest().ticks(), game.is_helped);
    let course = game.course();
    let moves = course.is_puzzle().then(|| game.moves());
    let stars = match moves {
        _ if helped => 1,
        _ if let Some(hunt) = game.contest().hunt() => hunt.stars(),
        Some(moves) => puzzles::stars(moves, course.fewest(), course.is_turn_based(), game.hints()),
        None => game.par().stars(ticks),
    };

    let key = record_key(fingerprint, terms, game.is_only_inside);
    let mut won = Records::default();
    let body = game.contest().player().run().body.filter(|_| !helped && game.hints() == 0);
    if let Some(body) = body {
        let code = game.course().code().filter(|code| code.len() <= LONGEST_RECORDED_CODE);
        let best =
            Best { moves, ticks, run: game.run_code(), date: today, code: code.map(str::to_owned) };
        won.best.entry(body).or_default().insert(key.clone(), best);
    }
    match game.rules.occasion {
        Occasion::Level(number) => drop(won.stars.insert(number, stars)),
        Occasion::Stage(number) => drop(won.stages.insert(number, stars)),
        Occasion::DailyPuzzle(day) if !records.puzzles.contains_key(&day) => {
            let (moves, fewest, hints) = (game.moves(), course.fewest(), game.hints());
            won.puzzles.insert(day, Finish { on: today, moves, fewest, stars, hints, helped });
        }
        // A game begun before midnight still counts, but not one that was left for days.
        Occasion::Daily(day) if today.number() <= day.number() + 1 => {
            won.daily.insert(day, Score { ticks, moves: game.moves(), stars, helped });
        }
        _ => {}
    }
    let earlier = body.and_then(|body| records.best_run(body, &key));
    let earlier_best = earlier.map(|best| best.moves.map_or(best.ticks, |moves| moves as u32));
    records.merge(won);
    Earnings { stars, earlier_best }
}

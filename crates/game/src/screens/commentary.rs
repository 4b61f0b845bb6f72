//! What is said round a game in play: its figures, and a line of advice.

use hedgerow_maze::puzzle::Kind;
use hedgerow_words::Words;

use super::facts::name_of;
use crate::content::adventure::Stage;
use crate::content::journey::Level;
use crate::content::puzzles::rule_in;
use crate::games::contest::{Contest, Lantern, Phase};
use crate::games::play::{Advice, Earlier, Game};
use crate::games::series;
use crate::input::keys::{Action, label_of};
use crate::input::walker::slanting_keys;
use crate::rules::body::Gait;
use crate::rules::course::Move;
use crate::rules::gear::Gear;
use crate::rules::occasion::Occasion;
use crate::rules::terms::Mode;
use crate::rules::ticks::{TICKS_A_SECOND, clock, stopwatch};
use crate::view::{Countdown, Dwindling, Hud, Urgency};
use crate::world::World;

/// How long a level's tip stays after the first move.
const TIP_TICKS: u32 = 4 * TICKS_A_SECOND;
/// A puzzle's rule stays for this many moves.
const RULE_MOVES: usize = 6;

/// The most pressing thing that there is to say.
pub(super) fn advice(game: &Game, world: &World) -> Option<String> {
    if let Some(word) = puzzle_banner(game, world) {
        return Some(word);
    }
    if game.is_aiming() {
        return Some("Which hedge? Choose a direction to cut in.".to_owned());
    }
    if let Some(word) = hunt_banner(game) {
        return Some(word.to_owned());
    }
    if game.rules.terms.is_for_two && game.contest().ticks() < TIP_TICKS {
        return Some(seating(world));
    }
    let way_back = world.control(Action::Confirm, "Resume");
    match game.earlier() {
        Some(Earlier { is_slip: true, .. }) => {
            Some(format!("Was that a slip? {way_back} takes you back to your game."))
        }
        Some(Earlier { game, .. }) => Some(format!(
            "You left a game here: {}. {way_back} takes it up.",
            name_of(game, world.words)
        )),
        None => (slants(game, world).or_else(|| locked(game, world))).or_else(|| tip(game, world)),
    }
}

/// The title, the clock and the other figures of a game.
pub(super) fn figures(game: &Game, words: Words) -> Hud {
    if game.course().is_puzzle() {
        let facts = [
            Some(("Moves", game.moves())),
            Some(("Fewest", game.course().fewest())),
            Some(("Berries", game.course().board().berries_left(game.contest().state()) as usize))
                .filter(|&(_, left)| left > 0),
            (game.hints() > 0).then(|| ("Hints", game.hints().into())),
            game.ghost().map(|ghost| ("Ghost", ghost.moves())),
        ];
        let counts = facts.into_iter().flatten().map(|(label, count)| (label, count.to_string()));
        let facts = facing(game).into_iter().chain(counts).collect();
        return Hud { title: game.title(words), facts, ..Hud::default() };
    }
    let countdown = countdown(game.contest());
    if let Some((hunt, score)) =
        game.contest().hunt().zip(series::score(game.rules, game.contest()))
    {
        let counts = [
            ("Lives", hunt.lives().into()),
            ("Berries", hunt.berries().len() as u32),
            ("Score", score),
        ];
        let facts =
            counts.map(|(label, count)| (label, count.to_string())).into_iter().chain(facing(game));
        return Hud {
            title: game.title(words),
            facts: facts.collect(),
            countdown,
            ..Hud::default()
        };
    }
    if let Some(lantern) = game.contest().lantern() {
        let held = Gear::ALL.into_iter().zip(lantern.kit).filter(|&(_, uses)| uses > 0);
        let facts = facing(game)
            .into_iter()
            .chain(held.map(|(gear, uses)| (gear.name(), uses.to_string())));
        return Hud {
            title: game.title(words),
            facts: facts.collect(),
            countdown: Some(gauge(lantern)),
            ..Hud::default()
        };
    }
    if let Some([first, second]) = series::wins(game.rules, game.contest()) {
        let facts = vec![("Player 1", first.to_string()), ("Player 2", second.to_string())];
        return Hud { title: game.title(words), facts, ..Hud::default() };
    }
    let facts = [
        facing(game),
        countdown.is_none().then(|| ("Time", clock(game.contest().ticks()))),
        Some(("Moves", game.moves().to_string())),
        (game.rules.occasion != Occasion::Free).then(|| ("Par", clock(game.par().ticks))),
        game.ghost().map(|ghost| ("Ghost", stopwatch(ghost.ticks()))),
    ];
    let facts = facts.into_iter().flatten().collect();
    Hud { title: game.title(words), facts, countdown, ..Hud::default() }
}

pub(super) fn seating(world: &World) -> String {
    format!(
        "Player 1 steers with {}, and player 2 with the arrows.",
        world.keys().cluster(world.words)
    )
}

/// What has just changed in a chase, or how to tell the foxes apart before it begins.
fn hunt_banner(game: &Game) -> Option<&'static str> {
    let (hunt, cell) = (game.contest().hunt()?, game.contest().cell());
    Some(match () {
        () if hunt.is_safe() && hunt.lives() == 1 => "Caught! This is your last life.",
        () if hunt.is_safe() => "Caught! They go back to their dens.",
        () if hunt.is_turned_round() => "The hunt is turned round. Catch them!",
        () if hunt.berries().is_empty() => "That is every berry. The exit is open!",
        () if game.course().maze().is_goal(cell) => "Gather every berry first.",
        () if hunt.bramble().is_some() => "A bramble is ripe. Eat it, and the foxes flee.",
        () if game.contest().ticks() < TIP_TICKS
            && matches!(game.rules.occasion, Occasion::Chase { round: 1, .. })
            && !game.rules.terms.is_for_two
            && game.earlier().is_none() =>
        {
            "Gather the berries. Red foxes Follow, silver ones Ambush, sandy ones Guard."
        }
        () => return None,
    })
}

fn facing(game: &Game) -> Option<(&'static str, String)> {
    let eye = game.eye().filter(|_| game.ending().is_none())?;
    Some(("Facing", eye.compass().to_owned()))
}

fn gauge(lantern: &Lantern) -> Countdown {
    let urgency = match lantern.oil {
        ..25 => Urgency::Red,
        _ if lantern.is_low() => Urgency::Amber,
        _ => Urgency::Calm,
    };
    let share = (lantern.oil as f32 / Lantern::CAPACITY as f32).min(1.0);
    Countdown { of: Dwindling::Oil, clock: lantern.oil.to_string(), share, urgency }
}

fn countdown(contest: &Contest) -> Option<Countdown> {
    let (left, share) = (contest.limit()?.saturating_sub(contest.ticks()), contest.door()?);
    let urgency = match share {
        ..0.2 => Urgency::Red,
        ..0.45 => Urgency::Amber,
        _ => Urgency::Calm,
    };
    Some(Countdown {
        of: Dwindling::Door,
        clock: clock(left.saturating_add(TICKS_A_SECOND - 1)),
        share,
        urgency,
    })
}

/// A capture, a hint, or what the exit is waiting for.
fn puzzle_banner(game: &Game, world: &World) -> Option<String> {
    let (state, undo) = (game.contest().state(), world.control(Action::Undo, "Undo"));
    Some(match game.advice() {
        _ if state.is_caught() => {
            format!("The Minotaur has caught you. {undo} takes the move back.")
        }
        Some(Advice::Undo) => format!("There is no way out from here. {undo} takes a move back."),
        Some(Advice::Make(Move::Wait)) => "Hint: wait, and let him come.".to_owned(),
        Some(Advice::Make(_)) => "Hint: the marked way is the best.".to_owned(),
        None if game.course().is_puzzle() && game.course().maze().is_goal(state.cell()) => {
            "Gather every berry first.".to_owned()
        }
        None => return None,
    })
}

/// Names the keys for any passages here that the arrows cannot reach.
fn slants(game: &Game, world: &World) -> Option<String> {
    let has_no_use = world.circumstances.has_only_fingers || world.is_spoken();
    if !game.is_walker_at_rest() || game.eye().is_some() || has_no_use {
        return None;
    }
    let name = |key| {
        format!(
            "{} goes {}.",
            world.keys().caption(key, world.words),
            label_of(key, world.words).to_lowercase()
        )
    };
    let keys = slanting_keys(game.course(), game.contest().state());
    (!keys.is_empty()).then(|| keys.into_iter().map(name).collect::<Vec<_>>().join(" "))
}

/// Names the key to a gate that the player has come up against.
fn locked(game: &Game, world: &World) -> Option<String> {
    let (board, state) = (game.course().board(), game.contest().state());
    let is_beside = |cell| game.course().grid().passages(state.cell()).any(|next| next == cell);
    let letter = board.things_in(state).find_map(|thing| match thing.kind {
        Kind::Gate { letter, open: false } if is_beside(thing.cell) => Some(letter),
        _ => None,
    })?;
    let has_key = board.things().iter().any(|thing| thing.kind == Kind::Key { letter });
    (has_key && game.moves() > 0 && !world.is_spoken())
        .then(|| format!("That gate is locked. Fetch key {}.", letter.to_string().to_uppercase()))
}

fn tip(game: &Game, world: &World) -> Option<String> {
    let (words, is_spoken) = (world.words, world.is_spoken());
    let has_begun = game.contest().phase() == Phase::Running;
    let level_tip = match game.rules.occasion {
        Occasion::Level(number) if game.contest().ticks() < TIP_TICKS => {
            Level::new(number).tip(words, is_spoken)
        }
        _ => String::new(),
    };
    let terms = game.rules.terms;
    let tip = match terms.rival {
        _ if let Some(expedition) = game.expedition() => {
            (game.moves() < 2 * RULE_MOVES).then(|| expedition.danger.words().1)
        }
        _ if game.is_helped() && !has_begun => {
            Some("You have seen the solution, so today this maze earns one star.")
        }
        _ if game.rules.occasion == Occasion::Stage(1) && game.gait() == Gait::Gliding => {
            Some("Find the exit. One press takes you round the bends to the next fork.")
        }
        _ if let Some(stage) = Stage::of(game.rules) => {
            return stage.tip_in(
                game.course().board(),
                game.contest().state(),
                game.moves(),
                words,
                is_spoken,
            );
        }
        _ if game.course().is_puzzle() => {
            (game.moves() < RULE_MOVES).then(|| rule_in(game.course().board(), words))
        }
        _ if !level_tip.is_empty() => return Some(level_tip),
        _ if has_begun => None,
        Some(rival) => Some(rival.summary()),
        None if game.eye().is_some() && terms.door.is_none() => {
            Some("Up goes on, and left and right turn. The exit glows over the hedges.")
        }
        None if terms == Default::default() && game.ghost().is_some() => {
            Some("A ghost sets off when you do. Beat it to the exit.")
        }
        None if is_spoken && terms.mode() == Mode::Blind => Some("All is dark but for your torch."),
        None => Some(terms.mode().summary()),
    };
    tip.map(str::to_owned)
}

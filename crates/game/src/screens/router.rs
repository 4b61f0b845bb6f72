//! Carries out a [`Go`]. This alone knows every screen.

use hedgerow_maze::puzzle::Workshop;

use super::about::About;
use super::adventure::won_stage;
use super::adventure::{self, Adventure};
use super::arranging::Arranging;
use super::beginnings::Beginnings;
use super::calendar::Calendar;
use super::custom::Custom;
use super::daily::Daily;
use super::defeat::Defeat;
use super::editor::Editor;
use super::ending::Epilogue;
use super::farewell::Farewell;
use super::garden_map::GardenMap;
use super::gardens::Gardens;
use super::go::Go;
use super::journey::Journey;
use super::keys::Keys;
use super::leaving::Leaving;
use super::modes::{Modes, Rivals};
use super::more::More;
use super::party::flow;
use super::paused::Paused;
use super::playing::Playing;
use super::problem::Problem;
use super::puzzles::{Making, Puzzles};
use super::review::Review;
use super::settings::Settings;
use super::share::Share;
use super::solution::Solution;
use super::stack::Stack;
use super::title::Title;
use super::together::Together;
use super::unfinished::Unfinished;
use super::verdict::Verdict;
use super::victory::Victory;
use super::watch::Watch;
use super::welcome::Welcome;
use crate::content::adventure::Stage;
use crate::content::challenge::Challenge;
use crate::content::daily::daily_recipe;
use crate::content::daily_puzzle::DailyPuzzle;
use crate::content::journey::Level;
use crate::error::Error;
use crate::games::common::{Sequel, Start};
use crate::games::roster::GAMES;
use crate::games::table::Table;
use crate::input::message::Event;
use crate::rules::contest::{Ending, Phase};
use crate::rules::occasion::Rules;
use crate::view::Screen;

pub(crate) fn first_stack(table: &mut Table) -> Stack {
    Stack::new(Title::new(&mut table.world))
}

pub(crate) fn go(target: Go, stack: &mut Stack, table: &mut Table) -> Result<(), Error> {
    let Some(target) = flow::divert(target, stack, table) else { return Ok(()) };
    match target {
        Go::Open(screen) => return open(screen, stack, table),
        Go::Back if stack.pop() || !stack.shows_game() => {}
        Go::Back | Go::Title => *stack = title(table),
        Go::Quit => {
            table.save();
            table.world.events.push(Event::Quit);
        }
        Go::Watch(programme) => stack.push(Watch::new(*programme, &mut table.world)?, 0),
        Go::Share(shared) => {
            stop(table);
            stack.push(Share::new(shared, &mut table.world), 0);
        }
        Go::Problem { explanation, maze } => {
            *stack = title(table);
            stack.push(Problem { explanation, maze }, 0);
        }
        Go::Make(order) => {
            stop(table);
            let workshop = Workshop::new(&order.with_seed(table.world.fresh_seed()))?;
            stack.push(Making { workshop }, 0);
        }
        Go::Arrange(garden) => {
            table.world.profile.keep_garden(&garden);
            return open(Screen::Garden, stack, table);
        }
        Go::Garden(garden) => {
            table.world.profile.keep_garden(&garden);
            return open(Screen::GardenMap, stack, table);
        }
        Go::Edit(board) => {
            let (shown, new) = (Beginnings::draft(&table.world)?.code()?, board.code()?);
            table.world.profile.change_progress(|progress| progress.start_draft_over(shown, new));
            *stack = title(table);
            stack.push(Editor::new(*board, &mut table.world), 0);
        }
        Go::NewMaze
            if let Some(onward) =
                adventure::onward(table).filter(|_| stack.top().screen() == Screen::Victory) =>
        {
            return go(onward.go, stack, table);
        }
        Go::NewMaze
            if let Some(play) = table.game.as_ref().filter(|_| stack.shows_game())
                && let Sequel::Puzzle(order) = play.game.sequel(play) =>
        {
            return go(Go::Make(order), stack, table);
        }
        Go::Retry if !table.may_retry() => {}
        Go::Exhibit => {
            if let Some(exhibit) = stack.top().exhibit(table) {
                let (challenge, terms) = (Challenge::new(exhibit.board.clone())?, exhibit.terms);
                table.return_to(Start::new(challenge, terms))?;
                *stack = game(table);
            }
        }
        Go::Fresh(challenge) => {
            table.begin_next(Start::new(challenge, Rules::default()), stack.shows_game())?;
            *stack = game(table);
        }
        Go::Choose(item) if let Some(play) = &table.game => {
            stack.push(Verdict::new(play, Some(item), &mut table.world), 0)
        }
        Go::Unpause => *stack = Stack::new(Playing::default()),
        Go::UnpauseWith(action) => {
            *stack = Stack::new(Playing::default());
            stack.top_mut().act(action, table);
        }
        Go::Pause => {
            stop(table);
            *stack = Stack::new(Paused);
        }
        Go::Reveal => {
            if let Some(game) = &mut table.game {
                game.reveal(&mut table.world);
                *stack = Stack::new(Solution::new(game));
            }
        }
        start => {
            seat(start, table)?;
            *stack = game(table);
        }
    }
    Ok(())
}

/// Puts a game on the table.
fn seat(target: Go, table: &mut Table) -> Result<(), Error> {
    match target {
        Go::Retry => table.retry()?,
        Go::NewMaze => table.new_maze()?,
        Go::Usual(terms) => table.begin_usual(terms)?,
        Go::Begin(challenge, rules) => table.begin(Start::new(challenge, rules))?,
        Go::Challenge(challenge) => {
            table.world.profile.refresh();
            let rules = table.rules_for(&challenge);
            table.return_to(Start::new(challenge, rules))?;
        }
        Go::Level(number) => {
            let level = Level::new(number);
            table.return_to_recipe(&level.recipe(), level.rules())?;
        }
        Go::Stage(number) if let Some(stage) = Stage::new(number) => {
            table.return_to(Start::new(Challenge::new(stage.board())?, stage.rules()))?;
        }
        Go::Board(code) => {
            let challenge = Challenge::of_a_maze(&code, table.world.device)?;
            table.return_to(Start::new(challenge, Rules::default()))?;
        }
        Go::DailyPuzzle(date) => {
            let puzzle = DailyPuzzle::on(date);
            table.return_to(Start::new(Challenge::new(puzzle.board())?, puzzle.rules()))?;
        }
        Go::Daily => {
            let today = table.world.today;
            table.return_to_recipe(&daily_recipe(today), Rules::daily(today))?;
        }
        Go::Venture(place) => table.begin_seeded(GAMES[place], false)?,
        Go::Perform(act) if let Some(play) = &mut table.game => {
            play.perform(0, act, &mut table.world);
            table.save();
        }
        Go::Resume(saved) => table.resume(&saved, saved.rules)?,
        _ => {}
    }
    Ok(())
}

fn open(screen: Screen, stack: &mut Stack, table: &mut Table) -> Result<(), Error> {
    stop(table);
    table.world.profile.refresh();
    match screen {
        Screen::Welcome => stack.push(Welcome, 0),
        Screen::Modes => stack.push(Modes, 0),
        Screen::More => stack.push(More, 0),
        Screen::Rivals => stack.push(Rivals, 0),
        Screen::Together => stack.push(Together, 0),
        Screen::Puzzles => stack.push(Puzzles, 0),
        Screen::Editor => {
            stack.push(Editor::new(Beginnings::draft(&table.world)?, &mut table.world), 0)
        }
        Screen::Beginnings => stack.push(Beginnings::new(&mut table.world), 0),
        Screen::Gardens => stack.push(Gardens, 0),
        Screen::Garden => {
            let garden = table.world.profile.gardens().next().unwrap_or_default();
            stack.push(Arranging::new(garden, &mut table.world), 0)
        }
        Screen::GardenMap if let Some((map, selected)) = GardenMap::new(table) => {
            stack.push(map, selected)
        }
        Screen::Adventure => stack.push(Adventure, Adventure::first_selection(table)),
        Screen::Farewell if let Some(stage) = won_stage(table) => stack.push(Farewell(stage), 0),
        Screen::Ending if let Some(ending) = Epilogue::new(&mut table.world) => {
            stack.push(ending, 0)
        }
        Screen::Calendar => stack
            .push(Calendar { month: table.world.today }, Calendar::first_selection(&table.world)),
        Screen::Journey => stack.push(Journey, Journey::first_selection(&table.world)),
        Screen::Daily => stack.push(Daily, 0),
        Screen::Unfinished => stack.push(Unfinished, 0),
        Screen::Custom => stack.push(Custom::new(&mut table.world), 0),
        Screen::Watch => return go(Go::Watch(Box::default()), stack, table),
        Screen::Keys => stack.push(Keys::default(), 0),
        Screen::Settings => stack.push(Settings, 0),
        Screen::About => {
            let is_on_a_map = matches!(
                stack.top().screen(),
                Screen::Adventure | Screen::GardenMap | Screen::Journey
            );
            let is_in_game = stack.shows_game() && !is_on_a_map && table.world.visit.is_none();
            stack.push(About::new(is_in_game), 0)
        }
        Screen::Leaving => stack.push(Leaving::default(), 0),
        Screen::Review
            if let Some(play) = table.game.as_ref().filter(|it| it.ending().is_some()) =>
        {
            stack.push(Review(play.game.review(play, &mut table.world)), 0)
        }
        // The rest follow from the game, or need more than a name.
        _ => {}
    }
    Ok(())
}

fn stop(table: &mut Table) {
    if let Some(game) = &mut table.game {
        game.sitting.halt();
    }
    table.save();
}

fn title(table: &mut Table) -> Stack {
    stop(table);
    table.world.profile.refresh();
    first_stack(table)
}

/// The screen for the game as it stands.
fn game(table: &mut Table) -> Stack {
    let Some(game) = &table.game else { return title(table) };
    match game.contest.phase() {
        Phase::CountingIn(_) | Phase::Waiting => Stack::new(Playing::default()),
        Phase::Running => Stack::new(Paused),
        Phase::Over(_) if game.game.verdict(game, None, &table.world).is_some() => {
            Stack::after_an_ending(Verdict::new(game, None, &mut table.world))
        }
        Phase::Over(Ending::Won) => Stack::after_an_ending(Victory::new(game)),
        Phase::Over(_) => Stack::after_an_ending(Defeat),
    }
}

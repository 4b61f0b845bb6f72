//! What a win earned.

use hedgerow_words::Words;

use super::adventure;
use super::facts::{add_way_to_editor, outcome};
use super::go::{Go, Shared};
use super::hints::Hints;
use super::menu::Menu;
use super::page::Page;
use crate::content::adventure::Stage;
use crate::content::dare::Dare;
use crate::content::garden::LEVELS_A_GARDEN;
use crate::games::play::Play;
use crate::games::table::Table;
use crate::rules::occasion::Occasion;
use crate::rules::ticks::stopwatch;
use crate::rules::track::Track;
use crate::view::{Framing, Scene, Screen};
use crate::world::World;

const RISE_TICKS: u32 = 100;

pub(super) struct Victory {
    /// After a win from inside, for how long the view has been rising.
    rising: Option<u32>,
}

impl Victory {
    pub fn new(game: &Play) -> Self {
        Self { rising: game.eye().map(|_| 0) }
    }
}

impl Page for Victory {
    fn screen(&self) -> Screen {
        Screen::Victory
    }

    fn menu(&self, table: &Table) -> Option<Menu> {
        let (world, game, words) = (&table.world, table.game.as_ref()?, table.world.words);
        let mut menu = Menu::new(words.result_won());
        menu.panel.stars = Some(game.earnings?.stars);
        menu.panel.illustration = Some(outcome(game));
        game.game.sum_up(game, &mut menu, words);
        menu.panel.lines.extend(remarks(game, words).into_iter().flatten());
        menu.panel.lines.extend(answer_to_a_dare(game, world));
        add_daily_result(&mut menu, game, world);
        game.add_name(&mut menu, words);
        add_way_to_editor(&mut menu, table);
        adventure::add_news(&mut menu, table);
        if !adventure::add_ways_on(&mut menu, table) {
            match table.following_level() {
                Some(level) => menu.link(Go::NewMaze, words.result_next_level(), level.name(words)),
                None => menu.link(Go::NewMaze, words.play_new_maze(), words.play_new_maze_hint()),
            };
        }
        game.game.offer(game, &mut menu, words);
        let ends_a_garden = match game.occasion() {
            Occasion::Level(number) => (number as usize).is_multiple_of(LEVELS_A_GARDEN),
            _ => Stage::of(game.rules()).is_some_and(Stage::is_set_piece),
        };
        if ends_a_garden && world.circumstances.has_fragile_store && !self.is_hushed(table) {
            menu.line(words.result_fragile_store());
        }
        menu.link(Go::Retry, words.play_retry(), words.result_retry_hint());
        menu.link(Go::Open(Screen::Review), words.review_title(), words.result_review_win());
        if let Some(link) = &game.run_link {
            let (fits, share) = (link.is_within_limit(), Go::Share(Shared::Run(link.to_string())));
            let hint =
                if fits { words.result_share_run_hint() } else { words.result_run_too_long() };
            menu.link(share, words.result_share_run(), hint).enabled = fits;
        }
        menu.link(Go::Title, words.play_menu(), "");
        Some(menu)
    }

    fn hints(&self, hints: &mut Hints, table: &Table) {
        let words = table.world.words;
        hints.after_an_ending(match table.following_level() {
            _ if adventure::onward(table).is_some() => words.play_key_go_on(),
            Some(_) => words.play_key_next_level(),
            None => words.play_key_new_maze(),
        });
    }

    fn is_hushed(&self, table: &Table) -> bool {
        adventure::has_lit_the_lamp(table)
    }

    fn is_overlay(&self) -> bool {
        false
    }

    fn scene<'a>(&'a self, table: &'a Table) -> Option<Scene<'a>> {
        let rise = self.rising.map(|ticks| ticks as f32 / RISE_TICKS as f32);
        Some(Scene { rise, ..table.game.as_ref()?.scene(Framing::Whole) })
    }

    /// The slide that won goes on to its end.
    fn tick(&mut self, Table { world, game }: &mut Table) -> Option<Go> {
        self.rising = self.rising.map(|ticks| RISE_TICKS.min(ticks + 1));
        game.as_mut().filter(|game| game.is_in_motion())?.tick(world);
        None
    }

    fn is_animating(&self, table: &Table) -> bool {
        self.rising.is_some_and(|ticks| ticks < RISE_TICKS)
            || table.game.as_ref().is_some_and(|game| game.is_in_motion())
    }
}

fn add_daily_result(menu: &mut Menu, game: &Play, world: &World) {
    let (records, words) = (world.profile.records(), world.words);
    let (day, result) = match game.occasion() {
        Occasion::Daily(day) if records.daily.contains_key(&day) => (day, Shared::DailyMaze(day)),
        Occasion::DailyPuzzle(day) if let Some(first) = records.puzzles.get(&day) => {
            if (first.moves, first.hints) != (game.moves(), game.hints) {
                menu.line(words.calendar_first_stays(&first.dare().worded(words)));
            }
            (day, Shared::DailyPuzzle(day))
        }
        _ => return,
    };
    if records.is_kept(day) {
        menu.fact(words.result_streak(), words.daily_days(records.streak(world.today)));
    }
    menu.link(Go::Share(result), words.result_share(), words.daily_share_hint());
    if matches!(game.occasion(), Occasion::DailyPuzzle(_)) {
        menu.link(Go::Open(Screen::Calendar), words.daily_history(), words.calendar_others());
    }
}

/// A daily puzzle is answered by its first finish, as the friend's was.
fn answer_to_a_dare(game: &Play, world: &World) -> Option<String> {
    let (dare, words) = (game.start.challenge.dare?, world.words);
    let own = match game.occasion() {
        Occasion::DailyPuzzle(day) => world.profile.records().puzzles.get(&day)?.dare(),
        _ => Dare::new(game.moves(), game.contest.ticks(), game.hints, game.is_helped),
    };
    let (ours, theirs) = (&own.worded(words), &dare.worded(words));
    Some(match own.beats(dare, !game.manner.has_a_clock) {
        true => words.share_dare_won(ours, theirs),
        false => words.share_dare_lost(ours, theirs),
    })
}

/// How the run compares with a friend's, and with the player's own best.
fn remarks(game: &Play, words: Words) -> [Option<String>; 2] {
    let is_timed = game.manner.has_a_clock;
    let measure = |track: &Track| if is_timed { track.ticks() } else { track.moves() as u32 };
    let worded = |it: u32| if is_timed { stopwatch(it, words) } else { words.play_move_count(it) };
    let own = measure(game.contest.player().track());

    let friend = game.friend().map(|ghost| {
        let took = &worded(measure(&ghost.track));
        match ghost.run.hints {
            _ if own < measure(&ghost.track) => words.result_beat_ghost().to_owned(),
            _ if ghost.run.is_helped => words.result_ghost_was_helped(took),
            0 => words.result_ghost_took(took),
            hints => words.result_ghost_had_hints(took, hints),
        }
    });
    let record = match game.earnings.and_then(|it| it.earlier_best) {
        _ if game.is_helped => Some(words.result_helped().into()),
        _ if game.hints > 0 => Some(words.result_hinted(game.hints)),
        _ if game.mover.is_none() => Some(words.result_two_bodies().into()),
        _ if friend.is_some() => None,
        Some(best) if own < best => Some(words.result_new_best(&worded(best))),
        best => best.map(|best| words.result_best(&worded(best))),
    };
    [friend, record]
}

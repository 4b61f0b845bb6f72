//! `hedgerow play`, and the menu: the ways into the terminal game.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, bail};
use hedgerow_game::{
    App, Challenge, Command, Device, Error, Level, Link, Mode, OwnGarden, Rival, Room, Rules,
    Setup, Stage, Terms, room_for,
};
use hedgerow_maze::puzzle::Board;
use hedgerow_maze::{Recipe, Shape};
use hedgerow_tui::{Disk, Line, Look, Options, Parting};

use super::language::LanguageArgs;
use crate::fixed::Fixed;
use crate::input::{MAZE_HELP, ReadArgs};
use crate::options::{self, Defaults, MazeOptions};
use crate::progress::Progress;
use crate::values::{named_or_implied, one_of};
use crate::{NO_WAY, carving, output};

/// A shell reports death by a signal as this plus the signal's number.
const SIGNALLED: u8 = 128;

const EXAMPLES: &str = "\
Examples:
  hedgerow play                              a maze that fills the terminal
  hedgerow play --mode blind --shape hex     hexagons, by torchlight
  hedgerow play --view inside                stand among the hedges
  hedgerow play --spoken                     plain lines, for a screen reader or a pipe
  hedgerow play --time 45                    the door closes in 45 seconds
  hedgerow play --rival mouse                race the Micromouse
  hedgerow play --mode chase                 berries, and foxes that hunt you
  hedgerow play --expedition                 twelve dark floors, and one lantern
  hedgerow play --players 2                  race a friend at one keyboard
  hedgerow play --puzzle minotaur            a puzzle, with undo and no clock
  hedgerow play --stage 9                    a stage of the adventure
  hedgerow play --daily-puzzle               today's puzzle; --daily is today's maze
  hedgerow play --text HELLO --shape square  a maze that spells a word
  hedgerow play maze.png                     a maze from a file
  hedgerow play mine.garden                  a garden of boards, from its file or link
  hedgerow play CODE.RUN                     race a friend's ghost";

/// Play a maze in the terminal
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[arg(help = MAZE_HELP)]
    maze: Option<PathBuf>,

    /// How to play [default: easy]
    #[arg(long, value_parser = one_of(&Mode::ALL, Mode::key))]
    mode: Option<Mode>,

    /// Who to race; implies --mode race
    #[arg(long, value_parser = one_of(&Rival::ALL, Rival::key))]
    rival: Option<Rival>,

    /// When the door closes; implies --mode timed [default: from the maze]
    #[arg(long, value_name = "SECONDS", value_parser = clap::value_parser!(u32).range(1..=86_400))]
    time: Option<u32>,

    /// Twelve dark floors and one lantern; --seed picks the floors
    #[arg(long, conflicts_with = "maze")]
    expedition: bool,

    /// 2 for WASD against the arrows: a race, or with --mode chase, a chase together
    #[arg(long, value_name = "N", default_value = "1", value_parser = clap::value_parser!(u8).range(1..=2))]
    players: u8,

    #[command(flatten)]
    menu: MenuArgs,

    #[command(flatten)]
    options: MazeOptions,

    #[command(flatten)]
    read: ReadArgs,
}

#[derive(clap::Args)]
pub struct MenuArgs {
    /// Look down on the maze, or stand in it [default: as last played]
    #[arg(long, value_enum, conflicts_with = "spoken")]
    view: Option<View>,

    #[command(flatten)]
    seat: SeatArgs,
}

#[derive(clap::Args)]
pub struct SeatArgs {
    /// Move one cell for each press, rather than gliding to the next fork
    #[arg(long)]
    step: bool,

    /// Play by ear: type a command a line (north, look, help, quit) and get plain lines back
    #[arg(long)]
    spoken: bool,

    #[command(flatten)]
    display: DisplayArgs,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum View {
    Above,
    Inside,
}

#[derive(clap::Args)]
pub struct DisplayArgs {
    /// Make no sound, and open no sound device
    #[arg(long)]
    mute: bool,

    /// Draw with ASCII characters only
    #[arg(long)]
    ascii: bool,

    #[command(flatten)]
    language: LanguageArgs,
}

pub fn menu(args: MenuArgs) -> Result<ExitCode> {
    args.run(args.app()?)
}

pub fn run(args: Args) -> Result<ExitCode> {
    if args.menu.seat.spoken && args.players == 2 {
        bail!("--spoken has one listener, so it takes no --players 2");
    }
    if let Some(text) = args.maze.as_deref().and_then(garden_in) {
        return visit(&args, &text);
    }
    let own_code = match args.expedition {
        true if args.maze.is_none() => {
            Some(format!("expedition-{}", args.options.seed().unwrap_or_else(options::fresh_seed)))
        }
        _ => args.maze.as_deref().and_then(code_in),
    };
    if let Some(code) = own_code.filter(|code| Challenge::of_a_game(code).is_some()) {
        return set_out(&args, &code);
    }
    let chosen_mode = args.chosen_mode()?;
    if args.menu.seat.spoken && args.maze.as_deref() == Some(Path::new("-")) {
        bail!("--spoken reads its commands from standard input, so give the maze as a file");
    }
    let (maze, link) = match given_maze(args.maze.as_deref(), &args.options, &args.read)? {
        Some(given) => given,
        None => (carving::build(&args.recipe(chosen_mode)?)?.into(), Link::default()),
    };
    // What is wrong with the maze or the run is told of even where there is no terminal.
    let progress = Progress::spinner("Rating");
    let challenge = Challenge::new(maze).and_then(|it| it.with_link(&link));
    drop(progress);
    let challenge = match challenge {
        Err(error @ Error::NoWay) => {
            output::note(&format!("{error}, so it cannot be played"));
            return Ok(ExitCode::from(NO_WAY));
        }
        challenge => challenge?,
    };
    if challenge.has_things() && matches!(chosen_mode, Some(Mode::Timed | Mode::Race)) {
        bail!("a puzzle has no clock and no rival, so its --mode is easy or blind");
    }
    challenge.check(args.terms(chosen_mode))?;
    if args.players == 2
        && (matches!(chosen_mode, Some(Mode::Blind | Mode::Timed)) || args.rival.is_some())
    {
        bail!("two players race each other by daylight, or share --mode chase");
    }
    let is_inside = args.options.stage.and_then(Stage::new).is_some_and(Stage::is_inside);
    if is_inside && args.menu.view == Some(View::Above) {
        bail!("this stage is seen from inside; leave out --view");
    }
    let mut app = args.menu.app()?;
    let usual = match (args.options.level, args.options.daily_date()) {
        _ if let Some(rules) = args.options.fixed()?.and_then(Fixed::rules) => rules,
        (Some(number), _) => Level::new(number).rules(),
        (_, Some(date)) => Rules::daily(date),
        _ => app.rules_for(&challenge),
    };
    let rules = match args.players {
        2 if chosen_mode == Some(Mode::Race) => Rules::default().with_seats(2),
        2 => usual.changed(chosen_mode, None, None).with_seats(2),
        _ => usual.changed(chosen_mode, args.rival, args.time),
    };
    app.take_on(challenge, rules);
    args.menu.run(app)
}

/// The code in an argument that may be a link, unless a file has that name.
fn code_in(argument: &Path) -> Option<String> {
    Some(Link::parse(argument.to_str()?).ok()?.code).filter(|_| !argument.exists())
}

/// The text of an argument that is a garden's link, or of the garden's file that it names.
fn garden_in(argument: &Path) -> Option<String> {
    if !argument.exists() {
        return argument.to_str().filter(|it| OwnGarden::is_meant(it)).map(str::to_owned);
    }
    // A pipe could not be read again as a maze. One byte more tells that a file is too long.
    let (file, mut bytes) = (argument.is_file().then(|| File::open(argument))?.ok()?, Vec::new());
    file.take(OwnGarden::MOST_BYTES as u64 + 1).read_to_end(&mut bytes).ok()?;
    Some(String::from_utf8_lossy(&bytes).into_owned()).filter(|it| OwnGarden::is_meant(it))
}

fn visit(args: &Args, garden: &str) -> Result<ExitCode> {
    let has_terms = args.chosen_mode()?.is_some() || args.players != 1;
    if has_terms || !args.options.is_empty() || args.read != ReadArgs::default() {
        bail!("a garden has its own boards and rules, so it takes no maze options and no --mode");
    }
    // What is wrong with it is told of even where there is no terminal.
    OwnGarden::read(garden)?;
    let mut app = args.menu.app()?;
    app.open_garden(garden);
    args.menu.run(app)
}

fn set_out(args: &Args, code: &str) -> Result<ExitCode> {
    let has_terms = args.chosen_mode()?.is_some() || args.players != 1;
    if has_terms || !args.options.has_only_a_seed() || args.read != ReadArgs::default() {
        bail!(
            "an expedition makes its own floors and rules, so of those options it takes only --seed"
        );
    }
    let mut app = args.menu.app()?;
    app.open_link(code);
    args.menu.run(app)
}

impl Args {
    fn terms(&self, mode: Option<Mode>) -> Terms {
        Terms { seats: self.players.into(), ..mode.unwrap_or_default().into() }
    }

    fn recipe(&self, mode: Option<Mode>) -> Result<Recipe> {
        let is_flat =
            !self.menu.seat.spoken && (self.players == 2 || self.menu.view != Some(View::Inside));
        match room_for(self.terms(mode), hedgerow_tui::room()).filter(|_| is_flat) {
            Some(room) => fitted(&self.options, 0, room, Shape::Square),
            None => self.menu.recipe(&self.options),
        }
    }

    /// The mode that was named, or that another flag implies.
    fn chosen_mode(&self) -> Result<Option<Mode>> {
        let others = [
            ("--time", self.time.is_some(), Mode::Timed),
            ("--rival", self.rival.is_some(), Mode::Race),
        ];
        named_or_implied(("--mode", self.mode), Mode::key, others)
    }
}

/// The maze that a MAZE argument names, and the link that it came in, or else the puzzle that the
/// options order.
pub fn given_maze(
    argument: Option<&Path>,
    options: &MazeOptions,
    read: &ReadArgs,
) -> Result<Option<(Board, Link)>> {
    match argument {
        Some(_) if !options.is_empty() => bail!("give a MAZE or options that make one, not both"),
        Some(argument) => {
            let mut source = read.open(argument, Some(Device::TERMINAL))?;
            let link = source.link.take().unwrap_or_default();
            Ok(Some((source.into_board()?, link)))
        }
        None if *read != ReadArgs::default() => {
            bail!(
                "--start, --goal, --wall, --legend and --input-format say how to read a MAZE; give one"
            )
        }
        None if let Some(fixed) = options.fixed()? => Ok(Some((fixed.board(0)?, Link::default()))),
        None => {
            let Some(order) = options.order()? else { return Ok(None) };
            Ok(Some((carving::make(&order)?, Link::default())))
        }
    }
}

/// The recipe that the options come to on the full screen, once it is known to be worth carving.
pub fn recipe(options: &MazeOptions, loops: u8) -> Result<Recipe> {
    let recipe = fitted(options, loops, hedgerow_tui::room(), Shape::Tiles)?;
    hedgerow_tui::check_terminal()?;
    Ok(recipe)
}

fn fitted(options: &MazeOptions, loops: u8, room: Room, shape: Shape) -> Result<Recipe> {
    let defaults = Defaults { shape, loops, size: &|shape| room.fit(shape) };
    let recipe = options.plan(&defaults)?.recipe(0)?;
    Device::TERMINAL.check_size(recipe.width, recipe.height)?;
    Ok(recipe)
}

pub fn new_app(single_steps: bool, display: &DisplayArgs) -> Result<App> {
    // Opening the saves may set a damaged one aside, which needs a screen to be told on.
    hedgerow_tui::check_terminal()?;
    Ok(app_on(Device::TERMINAL, single_steps, display))
}

fn app_on(device: Device, single_steps: bool, display: &DisplayArgs) -> App {
    let setup = Setup {
        device,
        address: site(),
        store: Box::new(Disk::find(display.language.words())),
        seed: options::fresh_seed(),
        today: options::today(),
        room: hedgerow_tui::room(),
        single_steps,
    };
    App::speaking(setup, display.language.languages())
}

/// Where the browser game is, if `HEDGEROW_SITE` says, so that what is shared can be clicked.
fn site() -> Option<String> {
    let site = std::env::var("HEDGEROW_SITE").ok()?;
    let is_plain = !site.contains(|it: char| it.is_whitespace() || it.is_control() || it == '#');
    (is_plain && site.contains("://")).then(|| format!("{}/#", site.trim_end_matches('/')))
}

impl MenuArgs {
    fn recipe(&self, options: &MazeOptions) -> Result<Recipe> {
        let loops = Device::TERMINAL.usual_loops;
        match self.seat.spoken || self.view == Some(View::Inside) {
            true => fitted(options, loops, Room::INSIDE, Shape::Square),
            false => recipe(options, loops),
        }
    }

    fn app(&self) -> Result<App> {
        let mut app = self.seat.app()?;
        if let Some(view) = self.view {
            app.command(Command::View { inside: view == View::Inside });
        }
        Ok(app)
    }

    fn run(&self, app: App) -> Result<ExitCode> {
        self.seat.run(app, None)
    }
}

impl SeatArgs {
    pub fn check(&self) -> Result<()> {
        Ok(if self.spoken { Ok(()) } else { hedgerow_tui::check_terminal() }?)
    }

    /// Plays in the room that `enter` joins, at this site, for as long as the player stays in it.
    pub fn visit(&self, site: &str, enter: impl FnOnce(&mut App)) -> Result<ExitCode> {
        let (mut app, mut line) = (self.app()?, Line::to(site));
        app.command(Command::Site(site.to_owned()));
        enter(&mut app);
        line.knock(&mut app).map_err(anyhow::Error::msg)?;
        self.run(app, Some(line))
    }

    fn app(&self) -> Result<App> {
        if self.spoken {
            Ok(app_on(Device::LINES, self.step, &self.display))
        } else {
            new_app(self.step, &self.display)
        }
    }

    fn run(&self, app: App, line: Option<Line>) -> Result<ExitCode> {
        let run = if self.spoken { hedgerow_tui::run_spoken } else { hedgerow_tui::run };
        Ok(part(run(app, &self.display.options(), line)?))
    }
}

impl DisplayArgs {
    pub fn look(&self) -> Look {
        let mut look = Look::detect();
        look.ascii |= self.ascii;
        look
    }

    fn options(&self) -> Options {
        let is_read_by_a_program = !io::stdout().is_terminal() && self.language.language.is_none();
        Options { look: self.look(), mute: self.mute, today: options::today, is_read_by_a_program }
    }

    /// Shows the game until the player leaves.
    pub fn run(&self, app: App) -> Result<ExitCode> {
        Ok(part(hedgerow_tui::run(app, &self.options(), None)?))
    }
}

/// Prints what is worth keeping from a game.
fn part(parting: Parting) -> ExitCode {
    parting.notice.iter().for_each(|notice| output::note(notice));
    for line in parting.shared.iter().chain(&parting.summary) {
        // After a hang-up there is nowhere to print.
        let _ = writeln!(io::stdout(), "{line}");
    }
    parting.signal.map_or(ExitCode::SUCCESS, |signal| (SIGNALLED + signal as u8).into())
}

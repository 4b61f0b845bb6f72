//! Which of the art's pictures goes with each illustration, and with each item of a menu.

use hedgerow_art::{Coat, Figure, Fox, Light, Mood, Pose, Tableau};
use hedgerow_game::{
    Animal, Gear, Illustration, Item, ItemId, Mode, Opponent, PartyItem, Rival, Screen,
};
use hedgerow_maze::puzzle::Genre;

/// `None` for those that are only a few figures.
pub fn tableau(illustration: Illustration) -> Option<Tableau> {
    Some(match illustration {
        Illustration::Title { is_lit } => Tableau::Title(lamp(is_lit)),
        Illustration::Farewell(garden) => Tableau::Farewell(garden),
        Illustration::Sight(garden) => Tableau::Sight(garden),
        Illustration::Morning => Tableau::Morning,
        Illustration::Resting => Tableau::Resting,
        Illustration::Camp => Tableau::Camp,
        Illustration::Outcome { .. }
        | Illustration::Gear(_)
        | Illustration::Flasks(_)
        | Illustration::Animal(_) => {
            return None;
        }
    })
}

fn lamp(is_lit: bool) -> Light {
    if is_lit { Light::Lit } else { Light::Dark }
}

pub fn svg(illustration: Illustration) -> String {
    match illustration {
        Illustration::Outcome { is_won, opponent } => outcome(is_won, opponent),
        Illustration::Gear(gear) => still(of_gear(gear)),
        Illustration::Animal(animal) => still(of_animal(animal)),
        Illustration::Flasks(count) => still(Figure::Flask).repeat(count),
        _ => tableau(illustration).map(Tableau::svg).unwrap_or_default(),
    }
}

/// What stands before an item's label, if anything does.
pub fn emblem(item: &Item) -> String {
    match (item.illustration, item.id) {
        (Some(illustration), _) => svg(illustration),
        (None, ItemId::Puzzle(mix)) => mix.genres().map(of_genre).map(still).collect(),
        (None, id) => of_item(id).map(still).unwrap_or_default(),
    }
}

fn still(figure: Figure) -> String {
    figure.draw(Pose::default()).svg()
}

fn outcome(is_won: bool, opponent: Option<Opponent>) -> String {
    let (own, other) =
        if is_won { (Mood::Cheering, Mood::Sulking) } else { (Mood::Dazed, Mood::Cheering) };
    let company = match opponent {
        Some(Opponent::Rival(rival)) => of_rival(rival),
        Some(Opponent::Foxes) => Figure::Fox(Fox::Red),
        Some(Opponent::Minotaur) => Figure::Minotaur,
        Some(Opponent::SecondPlayer) => Figure::Dormouse(Coat::Grey),
        Some(Opponent::Door) => Figure::Lamp(Light::Shut),
        None => Figure::Lamp(lamp(is_won)),
    };
    Figure::HERO.draw(own.into()).svg() + &company.draw(other.into()).svg()
}

pub fn of_rival(rival: Rival) -> Figure {
    match rival {
        Rival::WallFollower => Figure::Hedgehog,
        Rival::Tremaux => Figure::Badger,
        Rival::Mouse | Rival::Bot => Figure::Micromouse,
        Rival::Oracle => Figure::Owl,
    }
}

pub fn of_animal(animal: Animal) -> Figure {
    match animal {
        Animal::Hedgehog => Figure::Hedgehog,
        Animal::Owl => Figure::Owl,
        Animal::Fox => Figure::Fox(Fox::Red),
        Animal::SilverFox => Figure::Fox(Fox::Silver),
        Animal::Badger => Figure::Badger,
        Animal::Dormouse => Figure::HERO,
        Animal::GreyDormouse => Figure::Dormouse(Coat::Grey),
        Animal::Micromouse => Figure::Micromouse,
    }
}

fn of_genre(genre: Genre) -> Figure {
    match genre {
        Genre::Keys => Figure::Key { letter: 0 },
        Genre::Levers => Figure::Lever { letter: 1, turn: 0 },
        Genre::Ice => Figure::Snowman,
        Genre::Minotaur => Figure::Minotaur,
        _ => Figure::Shoot,
    }
}

fn of_gear(gear: Gear) -> Figure {
    match gear {
        Gear::Shears => SHEARS,
        Gear::Flare => Figure::Flare,
        Gear::Thread => Figure::Thread,
        Gear::Rod => Figure::Rod,
        Gear::Oil => Figure::Flask,
    }
}

const SHEARS: Figure = Figure::Shears { open: hedgerow_art::TURNS };

fn of_item(id: ItemId) -> Option<Figure> {
    Some(match id {
        ItemId::Continue => Figure::HERO,
        ItemId::Resume => Figure::Bush,
        ItemId::Open(Screen::Adventure) => Figure::OldestYew(Light::Lit),
        ItemId::Open(Screen::Modes) => Figure::Ball(Coat::Hazel),
        ItemId::Open(Screen::Daily) | ItemId::DailyMaze => Figure::Sunflowers,
        ItemId::Open(Screen::More) => Figure::Toadstools,
        ItemId::Open(Screen::Settings) => Figure::WateringCan,
        ItemId::Open(Screen::About) => Figure::Owl,
        ItemId::Open(Screen::Together) => Figure::Dormouse(Coat::Grey),
        ItemId::Open(Screen::Journey) => Figure::Cottage,
        ItemId::Open(Screen::Custom) => Figure::Seed,
        ItemId::Open(Screen::Editor) => SHEARS,
        ItemId::Open(Screen::Gardens) => Figure::Peacock,
        ItemId::Open(Screen::Watch) => Figure::Robin,
        ItemId::Open(Screen::Unfinished) => Figure::Snail,
        ItemId::Open(Screen::Calendar) => Figure::AutumnTree,
        ItemId::Open(Screen::Puzzles) => Figure::Key { letter: 0 },
        ItemId::DailyPuzzle => Figure::Minotaur,
        ItemId::ShareResult | ItemId::SharePuzzleResult => Figure::Robin,
        ItemId::Open(Screen::Joining) => Figure::Badger,
        ItemId::Party(PartyItem::Open) => Figure::Campfire,
        ItemId::Venture(_) => Figure::Tent,
        ItemId::Mode(Mode::Easy) => Figure::Butterfly,
        ItemId::Mode(Mode::Blind) => Figure::Lamp(Light::Lit),
        ItemId::Mode(Mode::Timed) => Figure::Hourglass,
        ItemId::Mode(Mode::Race) => Figure::Hedgehog,
        ItemId::Mode(Mode::Chase) => Figure::Fox(Fox::Red),
        ItemId::Rival(rival) => of_rival(rival),
        _ => return None,
    })
}

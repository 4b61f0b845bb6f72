//! Everything that can be drawn.

use crate::cast::{dormouse, fox, minotaur, rivals};
use crate::clues;
use crate::drawing::Drawing;
use crate::landmarks::{self, AUTUMN, SUMMER};
use crate::pad::{Pad, RED};
use crate::pose::Pose;
use crate::things::{self, LETTER_COLOURS, TURNS};
use crate::variety::{Coat, Fox, Light};
use crate::{follies, kit, small_life};

/// Landmarks are drawn larger than creatures, so their line is finer.
const LANDMARK_OUTLINE: f32 = 1.5;

/// A `letter` counts from 0 for A, and `open` and `turn` go from 0 to [`TURNS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Dormouse(Coat),
    /// Curled up, to roll.
    Ball(Coat),
    Hedgehog,
    Badger,
    Micromouse,
    Owl,
    Fox(Fox),
    Minotaur,

    Lamp(Light),
    Key {
        letter: u8,
    },
    Gate {
        letter: u8,
        open: u8,
    },
    Lever {
        letter: u8,
        turn: u8,
    },
    Berry,
    Blackberry,
    Flask,
    Seed,
    Shoot,
    Bush,
    Shears {
        open: u8,
    },
    /// Of one of six kinds.
    PaperLantern(u8),
    Draught,
    Moths,
    Cobweb,

    Tent,
    Campfire,
    Flare,
    Thread,
    Rod,
    Hourglass,

    Butterfly,
    Bee,
    Snail,
    Robin,

    AppleTree,
    Oak,
    AutumnTree,
    Fir,
    Yew,
    OldestYew(Light),
    Cottage,
    Well,
    Snowman,
    Columns,
    Urn,
    Toadstools,
    Tulips,
    Sunflowers,
    Lavender,
    Roses,
    Beehive,
    Pumpkin,
    WateringCan,
    Pond,
    Greenhouse,
    Peacock,
    Footbridge,
    HedgeCube,
}

impl Figure {
    pub const HERO: Self = Self::Dormouse(Coat::Hazel);

    /// Those who have moods.
    pub const CAST: [Self; 10] = [
        Self::HERO,
        Self::Dormouse(Coat::Grey),
        Self::Hedgehog,
        Self::Badger,
        Self::Micromouse,
        Self::Owl,
        Self::Fox(Fox::Red),
        Self::Fox(Fox::Silver),
        Self::Fox(Fox::Sandy),
        Self::Minotaur,
    ];

    /// One of each of the others.
    pub const PROPS: [Self; 54] = [
        Self::Ball(Coat::Hazel),
        Self::Lamp(Light::Lit),
        Self::Lamp(Light::Dark),
        Self::Lamp(Light::Shut),
        Self::Key { letter: 0 },
        Self::Gate { letter: 0, open: 0 },
        Self::Gate { letter: 1, open: TURNS },
        Self::Lever { letter: 1, turn: 0 },
        Self::Berry,
        Self::Blackberry,
        Self::Flask,
        Self::Seed,
        Self::Shoot,
        Self::Bush,
        Self::Shears { open: TURNS },
        Self::PaperLantern(5),
        Self::Draught,
        Self::Moths,
        Self::Cobweb,
        Self::Tent,
        Self::Campfire,
        Self::Flare,
        Self::Thread,
        Self::Rod,
        Self::Hourglass,
        Self::Butterfly,
        Self::Bee,
        Self::Snail,
        Self::Robin,
        Self::AppleTree,
        Self::Oak,
        Self::AutumnTree,
        Self::Fir,
        Self::Yew,
        Self::OldestYew(Light::Lit),
        Self::OldestYew(Light::Dark),
        Self::Cottage,
        Self::Well,
        Self::Snowman,
        Self::Columns,
        Self::Urn,
        Self::Toadstools,
        Self::Tulips,
        Self::Sunflowers,
        Self::Lavender,
        Self::Roses,
        Self::Beehive,
        Self::Pumpkin,
        Self::WateringCan,
        Self::Pond,
        Self::Greenhouse,
        Self::Peacock,
        Self::Footbridge,
        Self::HedgeCube,
    ];

    pub fn draw(self, pose: Pose) -> Drawing {
        let colour = |letter: u8| LETTER_COLOURS[usize::from(letter) % LETTER_COLOURS.len()];
        let share = |turn: u8| f32::from(turn.min(TURNS)) / f32::from(TURNS);
        Pad::sketch(|pad| match self {
            Self::Dormouse(coat) => dormouse::standing(pad, coat, pose),
            Self::Ball(coat) => dormouse::curled(pad, coat),
            Self::Hedgehog => rivals::hedgehog(pad, pose),
            Self::Badger => rivals::badger(pad, pose),
            Self::Micromouse => rivals::micromouse(pad, pose),
            Self::Owl => rivals::owl(pad, pose),
            Self::Fox(which) => fox::fox(pad, which, pose),
            Self::Minotaur => minotaur::minotaur(pad, pose),
            Self::Lamp(light) => things::lamp(pad, light),
            Self::Key { letter } => things::key(pad, colour(letter)),
            Self::Gate { letter, open } => things::gate(pad, colour(letter), share(open)),
            Self::Lever { letter, turn } => things::lever(pad, colour(letter), share(turn)),
            Self::Berry => things::berry(pad),
            Self::Blackberry => things::blackberry(pad),
            Self::Flask => things::flask(pad),
            Self::Seed => things::seed(pad),
            Self::Shoot => things::shoot(pad),
            Self::Bush => things::bush(pad),
            Self::Shears { open } => things::shears(pad, share(open)),
            Self::PaperLantern(kind) => things::paper_lantern(pad, kind),
            Self::Draught => clues::draught(pad),
            Self::Moths => clues::moths(pad, pose),
            Self::Cobweb => clues::cobweb(pad),
            Self::Tent => kit::tent(fine(pad)),
            Self::Campfire => kit::campfire(pad),
            Self::Flare => kit::flare(pad),
            Self::Thread => kit::thread(pad),
            Self::Rod => kit::rod(pad),
            Self::Hourglass => kit::hourglass(pad),
            Self::Butterfly => small_life::butterfly(pad, pose),
            Self::Bee => small_life::bee(pad, pose),
            Self::Snail => small_life::snail(pad),
            Self::Robin => small_life::robin(pad),
            Self::AppleTree => landmarks::tree(fine(pad), SUMMER, Some(RED)),
            Self::Oak => landmarks::tree(fine(pad), SUMMER, None),
            Self::AutumnTree => landmarks::tree(fine(pad), AUTUMN, None),
            Self::Fir => landmarks::fir(fine(pad)),
            Self::Yew => landmarks::yew(fine(pad)),
            Self::OldestYew(light) => landmarks::oldest_yew(fine(pad), light),
            Self::Cottage => landmarks::cottage(fine(pad)),
            Self::Well => landmarks::well(fine(pad)),
            Self::Snowman => landmarks::snowman(fine(pad)),
            Self::Columns => landmarks::columns(fine(pad)),
            Self::Urn => landmarks::urn(pad),
            Self::Toadstools => landmarks::toadstools(pad),
            Self::Tulips => landmarks::tulips(pad),
            Self::Sunflowers => landmarks::sunflowers(fine(pad)),
            Self::Lavender => landmarks::lavender(fine(pad)),
            Self::Roses => landmarks::roses(fine(pad)),
            Self::Beehive => landmarks::beehive(pad),
            Self::Pumpkin => landmarks::pumpkin(pad),
            Self::WateringCan => landmarks::watering_can(pad),
            Self::Pond => landmarks::pond(fine(pad)),
            Self::Greenhouse => follies::greenhouse(fine(pad)),
            Self::Peacock => follies::peacock(fine(pad)),
            Self::Footbridge => follies::footbridge(fine(pad)),
            Self::HedgeCube => follies::hedge_cube(fine(pad)),
        })
    }

    /// The letter that a key, a gate or a lever bears, and its middle. The front end has the font.
    pub fn lettering(self) -> Option<(char, [f32; 2])> {
        let (letter, middle) = match self {
            Self::Key { letter } => (letter, [36.0, 38.0]),
            Self::Gate { letter, .. } => (letter, [50.0, 58.0]),
            Self::Lever { letter, .. } => (letter, [50.0, 71.0]),
            _ => return None,
        };
        Some((char::from(b'A' + letter % 26), middle))
    }
}

fn fine(pad: &mut Pad) -> &mut Pad {
    pad.outline = LANDMARK_OUTLINE;
    pad
}

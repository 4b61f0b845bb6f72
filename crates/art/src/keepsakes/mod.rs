//! What only books show. They are apart from [`Figure`](crate::Figure), so that the game need not
//! load them.

mod belongings;
mod shapes;
mod treats;
mod weather;

use crate::drawing::Drawing;
use crate::pad::Pad;

/// For one that fills a page.
const FINE_OUTLINE: f32 = 0.8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keepsake {
    Apple,
    Acorn,
    Basket,
    Cake,
    Carrot,
    Cheese,
    Cocoa,
    Honey,
    Strawberry,
    Teapot,

    Balloon,
    Boat,
    Book,
    Crown,
    Kite,
    Mitten,
    Nest,
    Present,
    Sledge,
    Umbrella,
    Wool,

    Cloud,
    Grass,
    Moon,
    Snowflake,
    Sun,

    Cat,
    Diamond,
    Fish,
    Heart,
    Ring,
    Star,
    Tortoise,
    Tree,
    Whale,
}

impl Keepsake {
    pub fn draw(self) -> Drawing {
        Pad::sketch(|pad| self.draw_on(pad))
    }

    /// With a finer line.
    pub fn draw_large(self) -> Drawing {
        Pad::sketch(|pad| {
            pad.outline = FINE_OUTLINE;
            self.draw_on(pad);
        })
    }

    /// The part of it that can hold a maze, as SVG path data.
    pub fn room(self) -> Option<&'static str> {
        Some(match self {
            Self::Apple => treats::APPLE,
            Self::Cake => treats::CAKE,
            Self::Honey => treats::POT,
            Self::Strawberry => treats::STRAWBERRY,
            Self::Teapot => treats::TEAPOT,
            Self::Balloon => belongings::BALLOON,
            Self::Present => belongings::BOX,
            Self::Cat => shapes::CAT,
            Self::Diamond => shapes::DIAMOND,
            Self::Fish => shapes::FLANK,
            Self::Heart => shapes::HEART,
            Self::Ring => shapes::RING,
            Self::Star => shapes::STAR,
            Self::Tortoise => shapes::SHELL,
            Self::Tree => shapes::TREE,
            Self::Whale => shapes::WHALES_BACK,
            _ => return None,
        })
    }

    fn draw_on(self, pad: &mut Pad) {
        let draw = match self {
            Self::Apple => treats::apple,
            Self::Acorn => treats::acorn,
            Self::Basket => treats::basket,
            Self::Cake => treats::cake,
            Self::Carrot => treats::carrot,
            Self::Cheese => treats::cheese,
            Self::Cocoa => treats::cocoa,
            Self::Honey => treats::honey,
            Self::Strawberry => treats::strawberry,
            Self::Teapot => treats::teapot,
            Self::Balloon => belongings::balloon,
            Self::Boat => belongings::boat,
            Self::Book => belongings::book,
            Self::Crown => belongings::crown,
            Self::Kite => belongings::kite,
            Self::Mitten => belongings::mitten,
            Self::Nest => belongings::nest,
            Self::Present => belongings::present,
            Self::Sledge => belongings::sledge,
            Self::Umbrella => belongings::umbrella,
            Self::Wool => belongings::wool,
            Self::Cloud => weather::puff,
            Self::Grass => weather::grass,
            Self::Moon => weather::moon,
            Self::Snowflake => weather::snowflake,
            Self::Sun => weather::sun,
            Self::Cat => shapes::cat,
            Self::Diamond => shapes::diamond,
            Self::Fish => shapes::fish,
            Self::Heart => shapes::heart,
            Self::Ring => shapes::ring,
            Self::Star => shapes::star,
            Self::Tortoise => shapes::tortoise,
            Self::Tree => shapes::tree,
            Self::Whale => shapes::whale,
        };
        draw(pad);
    }
}

//! The small mazes that the page shows in place of words for its choices.

use hedgerow_formats::{Style, to_svg};
use hedgerow_maze::{Outline, Recipe, Shape, Wish};
use serde_json::{Value, json};

use crate::wording::{Outcome, WORDS};

/// A harder maze is too fine for a pencil on an ordinary page.
const HARDEST: u8 = 8;
const OUTLINE_SIDE: u32 = 24;

pub fn all() -> Outcome<Value> {
    let level = |difficulty: u8| {
        draw(&Wish::new(Recipe::new(Shape::Square, 1, 1), difficulty.into()).find()?)
    };
    let shapes = [
        Recipe::new(Shape::Square, 6, 6),
        Recipe::new(Shape::Circle, 4, 4),
        Recipe::new(Shape::Hex, 5, 6),
        Recipe::new(Shape::Triangle, 9, 5),
        Recipe::new(Shape::Tiles, 11, 11),
    ];
    let shape = |recipe: &Recipe| {
        let value = recipe.shape.name();
        Ok(json!({ "name": WORDS.print_shape(value), "value": value, "svg": draw(recipe)? }))
    };
    let outline = |name: &&str| {
        let mut sample = of_outline(Outline::named(name)?)?;
        sample["name"] = WORDS.print_picture(name).into();
        Ok(sample)
    };
    Ok(json!({
        "levels": (1..=HARDEST).map(level).collect::<Outcome<Vec<_>>>()?,
        "shapes": shapes.iter().map(shape).collect::<Outcome<Vec<_>>>()?,
        "outlines": Outline::NAMES.iter().map(outline).collect::<Outcome<Vec<_>>>()?,
    }))
}

/// Its value is the sample's code, which is how a book's description holds the outline.
pub fn of_outline(outline: Outline) -> Outcome<Value> {
    let (width, height) = outline.natural_size(Shape::Square);
    let scaled = |side: u32| (side * OUTLINE_SIDE).div_ceil(width.max(height));
    let recipe = Recipe::new(Shape::Square, scaled(width), scaled(height)).with_outline(outline);
    Ok(json!({ "value": recipe.code()?, "svg": draw(&recipe)? }))
}

fn draw(recipe: &Recipe) -> Outcome<String> {
    let mut style = Style::default();
    style.marks = false;
    Ok(to_svg(&recipe.build()?, &style)?)
}

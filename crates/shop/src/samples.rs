//! The small mazes that the page shows in place of words for its choices.

use hedgerow_formats::book::{Artwork, Picture, Silhouette, Theme};
use hedgerow_formats::{Style, to_svg};
use hedgerow_maze::puzzle::Mix;
use hedgerow_maze::{Recipe, Shape, Wish};
use serde_json::{Value, json};

use crate::wording::{Outcome, words};

/// Any harder would be slow to find, so the last two levels are shown by these sizes.
const HARDEST_FOUND: u8 = 8;
const HARDEST_SIDES: [u32; 2] = [66, 76];
const OUTLINE_SIDE: u32 = 24;

pub fn all() -> Outcome<Value> {
    let level = |difficulty: u8| {
        draw(&Wish::new(Recipe::new(Shape::Square, 1, 1), difficulty.into()).find()?)
    };
    let hardest =
        HARDEST_SIDES.into_iter().map(|side| draw(&Recipe::new(Shape::Square, side, side)));
    let shapes = [
        Recipe::new(Shape::Square, 6, 6),
        Recipe::new(Shape::Circle, 4, 4),
        Recipe::new(Shape::Hex, 5, 6),
        Recipe::new(Shape::Triangle, 9, 5),
        Recipe::new(Shape::Tiles, 11, 11),
        Recipe::new(Shape::Cube, 3, 3),
    ];
    let shape = |recipe: &Recipe| {
        let value = recipe.shape.name();
        Ok(json!({ "name": words().print_shape(value), "value": value, "svg": draw(recipe)? }))
    };
    let outline = |name: &str| {
        let svg = Artwork::named(name).map(|it| it.sample());
        json!({ "name": words().print_picture(name), "value": name, "svg": svg })
    };
    let picture = |name: &str| json!({ "name": words().print_picture(&name.replace('-', " ")), "value": name });
    let theme = |name: &str| json!({ "name": words().print_theme_name(name), "value": name });
    let puzzle = |mix: &Mix| {
        let names = mix.genres().map(|genre| words().print_puzzle(genre.name()));
        json!({ "name": Vec::from_iter(names).join(" + "), "value": mix.to_string() })
    };
    Ok(json!({
        "levels": (1..=HARDEST_FOUND).map(level).chain(hardest).collect::<Outcome<Vec<_>>>()?,
        "shapes": shapes.iter().map(shape).collect::<Outcome<Vec<_>>>()?,
        "outlines": Vec::from_iter(Artwork::names().map(outline)),
        "pictures": Vec::from_iter(Picture::names().map(picture)),
        "themes": Vec::from_iter(Theme::names().map(theme)),
        "puzzles": Vec::from_iter(Mix::OFFERED.iter().map(puzzle)),
    }))
}

pub fn of_silhouette(silhouette: Silhouette) -> Outcome<String> {
    match silhouette {
        Silhouette::Artwork(artwork) => Ok(artwork.sample()),
        Silhouette::Picture(outline) => {
            let (width, height) = outline.natural_size(Shape::Square);
            let scaled = |side: u32| (side * OUTLINE_SIDE).div_ceil(width.max(height));
            draw(&Recipe::new(Shape::Square, scaled(width), scaled(height)).with_outline(outline))
        }
        _ => Ok(String::new()),
    }
}

fn draw(recipe: &Recipe) -> Outcome<String> {
    let mut style = Style::default();
    style.marks = false;
    Ok(to_svg(&recipe.build()?, &style)?)
}

use hedgerow_maze::{Algorithm, Ends, Outline, Policy, Recipe, Shape};

pub fn outlines() -> Vec<Outline> {
    let islands = ["##...#..", "##......", "......##", "#..#..##"];
    let mask = Outline::mask(8, 4, |x, y| islands[y as usize].as_bytes()[x as usize] == b'#');
    let named = Outline::NAMES.iter().map(|name| Outline::named(name));
    named.chain([mask, Outline::text("Zoë i")]).map(Result::unwrap).collect()
}

/// Every flat shape with every algorithm that suits it, at awkward sizes and in every outline.
pub fn recipes() -> Vec<Recipe> {
    let mut recipes = Vec::new();
    for &shape in Shape::ALL.iter().filter(|&&shape| shape != Shape::Cube) {
        let least = match shape {
            Shape::Tiles => 3,
            Shape::Triangle => 2,
            _ => 1,
        };
        let sizes =
            [(least, least), (least, 9), (9, least), (4, 4), (7, 6), (12, 13), (33, 5), (66, 4)];
        let plain = sizes.map(|(width, height)| match shape {
            Shape::Circle => Recipe::new(shape, width.min(15), 0),
            _ => Recipe::new(shape, width, height),
        });
        let outlined = outlines().into_iter().map(|outline| {
            let (width, height) = outline.natural_size(shape);
            let shrink = |side: u32| if width > 20 { side / 2 } else { side };
            Recipe::new(shape, shrink(width), shrink(height)).with_outline(outline)
        });
        for base in plain.into_iter().chain(outlined) {
            for &algorithm in
                Algorithm::ALL.iter().filter(|it| it.suits(shape, base.outline.is_some()))
            {
                let turn = recipes.len();
                let mut recipe = base.clone().with_algorithm(algorithm).with_seed(turn as u64);
                recipe.ends = Ends::ALL[turn / 3 % Ends::ALL.len()];
                match algorithm {
                    Algorithm::GrowingTree => {
                        recipe.policy =
                            [Policy::Newest, Policy::Random, Policy::Oldest, Policy::Mix(40)]
                                [turn / 7 % 4];
                    }
                    Algorithm::Backtracker if turn % 2 == 0 => recipe.straightness = (3, 9),
                    _ => {}
                }
                recipes.push(recipe);
            }
        }
    }
    recipes
}

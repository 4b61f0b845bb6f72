use hedgerow_maze::{Algorithm, Error, Outline, Recipe, Shape, Wish};

fn difficulty(recipe: &Recipe) -> f64 {
    recipe.build().unwrap().rating().unwrap().difficulty
}

fn median(recipe: Recipe) -> f64 {
    let mut ratings: Vec<f64> =
        (0..15).map(|seed| difficulty(&recipe.clone().with_seed(seed))).collect();
    ratings.sort_by(f64::total_cmp);
    ratings[7]
}

#[test]
fn the_scale_runs_from_a_5x5_to_a_100x100() {
    let [small, middling, large] =
        [5, 20, 100].map(|side| median(Recipe::new(Shape::Square, side, side)));
    println!("{small:.2} {middling:.2} {large:.2}");
    assert!(small < 1.5 && (5.0..6.0).contains(&middling) && (9.5..10.5).contains(&large));
}

#[test]
fn every_difficulty_is_found_in_every_shape() {
    for (&shape, wanted) in
        Shape::ALL.iter().flat_map(|shape| (1..=10).map(move |wanted| (shape, f64::from(wanted))))
    {
        let recipe = Wish::new(Recipe::new(shape, 4, 3), wanted).find().unwrap();
        assert!((difficulty(&recipe) - wanted).abs() <= 0.5 && recipe.shape == shape);
    }
}

#[test]
fn a_wish_keeps_what_it_is_told_to() {
    for (seed, wanted) in (0..10).flat_map(|seed| [4.0, 5.0, 6.0].map(|wanted| (seed, wanted))) {
        let mut wish = Wish::new(Recipe::new(Shape::Square, 20, 20).with_seed(seed), wanted);
        wish.keep_size = true;
        let recipe = wish.find().unwrap();
        assert!(
            (difficulty(&recipe) - wanted).abs() <= 0.5
                && (recipe.width, recipe.height) == (20, 20)
        );
    }
    let heart = Recipe::new(Shape::Hex, 1, 1).with_outline(Outline::named("heart").unwrap());
    let mut wish = Wish::new(heart.with_algorithm(Algorithm::Kruskal).with_loops(4), 7.0);
    (wish.keep_algorithm, wish.keep_loops) = (true, true);
    let recipe = wish.find().unwrap();
    assert_eq!(
        (recipe.algorithm, recipe.loops, recipe.outline),
        (Algorithm::Kruskal, 4, wish.recipe.outline)
    );
}

#[test]
fn a_wish_out_of_reach_says_what_is_in_reach() {
    let mut wish = Wish::new(Recipe::new(Shape::Square, 8, 8), 9.0);
    wish.keep_size = true;
    let Err(Error::OutOfReach { lowest, highest, .. }) = wish.find() else {
        panic!("8x8 cannot be rated 9")
    };
    assert!((1.0..2.0).contains(&lowest) && (3.0..5.0).contains(&highest), "{lowest} {highest}");
    wish.recipe = Recipe::new(Shape::Square, 30_000, 30_000);
    assert!(matches!(wish.find(), Err(Error::TooLarge { .. })));
    wish.difficulty = f64::NAN;
    assert!(matches!(wish.find(), Err(Error::BadOption { .. })));
}

mod common;

use hedgerow_maze::{CodeError, Error, Grid, Maze, Recipe, Shape};

#[test]
fn a_code_gives_back_its_recipe_and_its_maze_in_either_case() {
    for recipe in common::recipes().into_iter().map(|recipe| recipe.with_loops(7)) {
        let code = recipe.code().unwrap();
        assert!(code.bytes().all(|byte| byte.is_ascii_alphanumeric()));
        assert_eq!(Recipe::from_code(&code).unwrap().as_ref(), Some(&recipe));
        assert_eq!(Maze::from_code(&code.to_lowercase()), recipe.build());
    }
}

#[test]
fn an_imported_maze_gets_a_literal_code() {
    for recipe in common::recipes() {
        let made = recipe.with_loops(20).build().unwrap();
        let imported =
            Maze::new(made.grid().clone(), made.start(), [made.goals()[0], made.start()]).unwrap();
        let code = imported.code().unwrap();
        assert_eq!(Recipe::from_code(&code), Ok(None));
        assert_eq!(Maze::from_code(&code), Ok(imported));
    }
    let huge = Maze::new(Grid::new(Shape::Square, 500, 500).unwrap(), 0, [1]).unwrap();
    assert_eq!(huge.code(), Err(CodeError::TooLong.into()));
}

#[test]
fn ordinary_codes_have_at_most_24_characters_whatever_the_seed() {
    for (shape, width, height) in
        [(Shape::Square, 100, 100), (Shape::Tiles, 100, 47), (Shape::Circle, 40, 40)]
    {
        for seed in [0, 1, u64::MAX] {
            let code =
                Recipe::new(shape, width, height).with_loops(10).with_seed(seed).code().unwrap();
            assert!(code.len() <= 24, "{code}");
            assert_eq!(Recipe::from_code(&code).unwrap().unwrap().seed, seed);
        }
    }
}

#[test]
fn every_slip_of_one_character_and_every_swap_is_caught() {
    let code = Recipe::new(Shape::Hex, 20, 12).with_seed(987_654_321).code().unwrap().into_bytes();
    for index in 0..code.len() {
        let mut slips: Vec<Vec<u8>> = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ"
            .iter()
            .map(|&wrong| [&code[..index], &[wrong], &code[index + 1..]].concat())
            .collect();
        let mut swapped = code.clone();
        swapped.swap(index, (index + 1).min(code.len() - 1));
        slips.extend([
            swapped,
            [&code[..index], &code[index + 1..]].concat(),
            code[..index].to_vec(),
        ]);
        for slip in slips.into_iter().filter(|slip| *slip != code) {
            assert_eq!(
                Maze::from_code(&String::from_utf8(slip).unwrap()),
                Err(CodeError::Checksum.into())
            );
        }
    }
}

#[test]
fn look_alike_letters_and_hyphens_are_forgiven_but_strange_text_is_not() {
    let recipe = Recipe::new(Shape::Square, 9, 9).with_seed(1 << 40);
    let code = recipe.code().unwrap();
    assert!(code.contains('0'));
    let typed = format!(" {}-{}\n", &code[..4], &code[4..]).replace('0', "o").replace('1', "l");
    assert_eq!(Recipe::from_code(&typed), Ok(Some(recipe)));
    assert_eq!(Maze::from_code("AB<CD"), Err(CodeError::Character('<').into()));
    assert_eq!(Maze::from_code(&"A".repeat(70_000)), Err(CodeError::TooLong.into()));
}

#[test]
fn bits_that_open_the_border_or_fall_short_are_refused() {
    assert_eq!(Grid::from_bits(Shape::Square, 2, 2, false, vec![0b0100]), Err(Error::BadBits));
    assert_eq!(Grid::from_bits(Shape::Square, 2, 2, false, vec![1 << 8]), Err(Error::BadBits));
    assert_eq!(Grid::from_bits(Shape::Hex, 2000, 2000, false, vec![0]), Err(Error::BadBits));
}

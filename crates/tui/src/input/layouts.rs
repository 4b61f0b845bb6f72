//! Where a letter's key is, for terminals that send only the letter.
//!
//! That can be told for an alphabet with one usual layout. Latin letters have too many.

const AMERICAN: &str = "qwertyuiop[]asdfghjkl;'zxcvbnm,.";
/// The same keys, with a space where a layout has no letter of its own.
const LAYOUTS: [&str; 4] = [
    "йцукенгшщзхъфывапролджэячсмитьбю",
    // Where Ukrainian differs from Russian.
    "           ї і        є         ",
    " ςερτυθιοπ  ασδφγηξκλ  ζχψωβνμ  ",
    "  קראטוןםפ  שדגכעיחלךף זסבהנמצתץ",
];

/// What an American keyboard has in the place of this small letter.
pub(super) fn place(letter: char) -> Option<char> {
    let mut keys = LAYOUTS.iter().flat_map(|layout| layout.chars().zip(AMERICAN.chars()));
    keys.find(|&(own, _)| own == letter && own != ' ').map(|(_, american)| american)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_layout_has_its_letters_in_place() {
        for (typed, expected) in
            [("цфывйью", "wasdqm."), ("їіє", "]s'"), ("ςασδπμ", "wasdpm"), ("שדגפצץ", "asdpm.")]
        {
            assert_eq!(typed.chars().filter_map(place).collect::<String>(), expected);
        }
        assert_eq!([place('w'), place('é'), place(' ')], [None; 3]);
    }
}

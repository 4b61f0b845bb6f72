//! What every drawing must be, wherever it is shown.

use hedgerow_art::{Colour, Drawing, Figure, Mood, Pose};

fn assert_all_differ(drawings: &[(String, Drawing)]) {
    for (index, (name, drawing)) in drawings.iter().enumerate() {
        let twin = drawings[..index].iter().find(|(_, other)| other == drawing);
        assert_eq!(twin.map(|(twin, _)| twin), None, "{name}");
    }
}

#[test]
fn in_line_art_each_figure_is_black_and_white_and_still_itself() {
    // The second player differs by a number, which the front end adds.
    let figures = Figure::CAST.iter().skip(1).chain(&Figure::PROPS);
    let outlines: Vec<_> =
        figures.map(|it| (format!("{it:?}"), it.draw(Pose::default()).in_outline())).collect();
    for (name, drawing) in &outlines {
        let pieces = drawing.pieces.iter();
        let mut colours =
            pieces.flat_map(|it| [it.fill, it.line.map(|line| line.colour)]).flatten();
        assert!(colours.all(|it| [Colour::BLACK, Colour::WHITE].contains(&it)), "{name}");
    }
    // Trees differ by their season alone.
    let is_distinct = |(name, _): &(String, Drawing)| name != "AutumnTree";
    assert_all_differ(&Vec::from_iter(outlines.into_iter().filter(is_distinct)));
}

#[test]
fn each_of_the_cast_shows_its_mood_and_where_it_looks() {
    let moods = [Mood::Calm, Mood::Blinking, Mood::Cheering, Mood::Afraid, Mood::Sulking];
    let gazes = [[1, 0], [-1, 0], [0, 1]].map(|gaze| Pose { gaze, ..Pose::default() });
    for figure in Figure::CAST {
        let poses = moods.into_iter().map(Pose::from).chain(gazes);
        let drawn = |pose| (format!("{figure:?} {pose:?}"), figure.draw(pose));
        assert_all_differ(&Vec::from_iter(poses.map(drawn)));
    }
}

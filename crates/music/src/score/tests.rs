use super::*;

/// Each note as its start, length and pitch.
fn notes(text: &'static str) -> Vec<(f64, f64, u8)> {
    let score = Score::parse(text).unwrap();
    score.notes.iter().map(|note| (note.start, note.beats, note.pitch)).collect()
}

/// A score with one part, `a`, whose music starts on line 4.
macro_rules! score {
    ($music:literal) => {
        concat!("once one\npart a harp low G3\nsection one\n", $music)
    };
}

#[test]
fn steps_share_a_bar_and_ties_cross_bar_lines() {
    let written = notes(score!("chords C | C\na C4 . F#4 - | - Bb3+D4"));
    assert_eq!(written, [(0.0, 1.0, 60), (2.0, 4.0, 66), (6.0, 2.0, 58), (6.0, 2.0, 62)]);
}

#[test]
fn degrees_follow_the_chords_and_short_staves_repeat() {
    let pitches: Vec<_> =
        notes(score!("chords Am7 | F\na 1 3' 7 x")).iter().map(|note| note.2).collect();
    assert_eq!(pitches, [57, 72, 67, 55, 65, 81, 77, 55]);
}

#[test]
fn a_whole_bar_chord_is_struck_again_only_when_it_changes() {
    let c_major = [(0.0, 3.0, 60), (0.0, 3.0, 64), (0.0, 3.0, 55)];
    let g_major = [(3.0, 1.0, 55), (3.0, 1.0, 59), (3.0, 1.0, 62)];
    assert_eq!(notes(score!("chords C C C G\na *")), [c_major, g_major].concat());
}

#[test]
fn a_section_inherits_what_it_does_not_rewrite() {
    let text = "loop two one\npart a harp\npart b bass\n\
        section one\nchords C\na E4\nb 1\n\
        section two like one\nchords D\na F#4";
    assert_eq!(notes(text), [(0.0, 4.0, 66), (0.0, 4.0, 62), (4.0, 4.0, 64), (4.0, 4.0, 60)]);
}

#[test]
fn a_mistake_is_reported_with_its_line() {
    let mistakes = [
        (score!("chords C\na C4 D4 E4"), 5, "a bar's steps"),
        (score!("chords C\na C4 |"), 5, "a bar's steps"),
        (score!("chords C\na H4"), 5, "a note is"),
        (score!("chords C\na é"), 5, "a note is"),
        (score!("chords C\na 2"), 5, "a degree is"),
        (score!("chords C\na . -"), 5, "no note to hold"),
        (score!("chords C\nb C4"), 5, "nor a part"),
        (score!("chords C | C | C\na 1 | 1"), 5, "repeat evenly"),
        (score!("chords C9"), 4, "a chord ends"),
        (score!("a C4"), 3, "no chords"),
        (score!("section one"), 4, "another section"),
        (score!("section two like three"), 4, "no section"),
        (score!("chords C"), 1, "nothing is played"),
        ("tempo 0", 1, "out of range"),
        ("part a kazoo", 1, "no instrument"),
        ("part a harp level", 1, "no value"),
    ];
    for (text, line, problem) in mistakes {
        let error = Score::parse(text).err().expect(text);
        assert!(error.line == line && error.problem.contains(problem), "{text}: {error:?}");
    }
}

#[test]
fn the_example_in_the_manual_is_a_score() {
    let manual = include_str!("../../../../docs/music.md");
    let example = manual.split("```text").nth(1).unwrap().split("```").next().unwrap();
    assert_eq!(Score::parse(example).unwrap().beats, 30.0);
}

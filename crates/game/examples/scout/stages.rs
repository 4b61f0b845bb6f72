//! The brief for each stage. `src/content/adventure.txt` has their names and terms, and the boards that were chosen.

use hedgerow_game::Stage;
use hedgerow_maze::Shape::{Circle, Square, Tiles};

use crate::brief::Demand::*;
use crate::brief::{Brief, Piece, plot, pond, sketch};
use crate::later_stages::{hanging, nursery, side_stages, topiary};
use crate::trick::Trick::*;

pub fn brief(number: u32) -> Option<Brief> {
    let gardens = [cottage, walled, frozen, labyrinth, fox_wood, yews, nursery, topiary, hanging];
    let mut briefs = gardens.into_iter().flat_map(|garden| garden()).chain(side_stages());
    let brief = briefs.nth(number.checked_sub(1)? as usize)?;
    // A stage that is not in the table yet is sought on the usual terms.
    Some(Brief { terms: Stage::new(number).map_or(brief.terms, |it| it.rules().terms), ..brief })
}

fn cottage() -> [Brief; 8] {
    #[rustfmt::skip]
    let lanes = [
        "###############",
        "#S?.?.?.?.?.?.#",
        "#?#?#?#?#?#?#?#",
        "#.?.?.?.?.?.?.#",
        "#?#?#?#?#?#?#?#",
        "#.?.?.?.?.?.?.#",
        "#?#?#?#?#?#?#?#",
        "#.?.?.?.?.?.?G#",
        "###############",
    ];
    #[rustfmt::skip]
    let tulip = [
        "..  ...  ..",
        "... .G. ...",
        "...........",
        "...........",
        "...........",
        " ......... ",
        "  .......  ",
        "    ...    ",
        "     S     ",
    ];
    [
        sketch(Square, &["S...", "....", "...G"]).moves(7..=7).that(Forks(1)),
        plot(Square, 6, 4).moves(15..=17).that(NextDoor).needs(Snub, 1),
        sketch(Square, &["......", "S.....", "......", ".....G"]).moves(11..=13).rated(1),
        sketch(Circle, &["G", "", "", ""]).moves(14..=18).needs(Retreat, 2).needs(Snub, 1),
        sketch(Tiles, &lanes).loops(2).moves(30..=34).needs(Snub, 1),
        plot(Square, 6, 5).moves(13..=16).needs(Snub, 2).rated(2),
        plot(Square, 8, 6).loops(3).moves(16..=20).needs(Snub, 1).that(PunishesHugging(330)),
        sketch(Square, &tulip).loops(1).moves(30..=36).needs(Snub, 3),
    ]
}

fn walled() -> [Brief; 8] {
    let shed = ["  ...  ", " ..... ", ".......", ".......", "...S..."];
    #[rustfmt::skip]
    let court = [
        "  .......  ",
        " ......... ",
        "...........",
        ".....G.....",
        "...........",
        " ......... ",
        "  ...S...  ",
    ];
    [
        plot(Square, 4, 3).key('a', 1).moves(9..=11).needs(Fetch, 1).needs(Stray, 3),
        (plot(Square, 6, 4).key('a', 1).key('b', 1).key('c', 1).loops(1).moves(24..=30))
            .needs(Fetch, 3)
            .needs(Homecoming, 2),
        (plot(Square, 7, 5).key('a', 1).key('b', 2).key('c', 1).loops(3).moves(26..=34))
            .that(PunishesHaste(145)),
        plot(Square, 4, 3).lever('a', 2).loops(1).moves(9..=12).needs(Shutting, 1),
        plot(Square, 5, 4).lever('a', 2).lever('b', 2).loops(3).moves(20..=26).needs(PullBack, 2),
        sketch(Square, &shed).key('a', 1).key('b', 1).loops(1).moves(22..=28).needs(Fetch, 2),
        (plot(Square, 7, 5).key('a', 1).lever('b', 3).lever('c', 2).loops(4).moves(34..=44))
            .needs(Fetch, 1)
            .needs(PullBack, 2)
            .rated(5),
        (sketch(Square, &court).key('a', 1).lever('b', 3).lever('c', 3).lever('d', 2))
            .mirrored()
            .loops(3)
            .moves(52..=72)
            .needs(Fetch, 1)
            .needs(PullBack, 3),
    ]
}

fn frozen() -> [Brief; 8] {
    #[rustfmt::skip]
    let flake = [
        "    ~~~    ",
        " ~~ ~~~ ~~ ",
        " ~~~~~~~~~ ",
        "  ~~~~~~~  ",
        "~~~~~G~~~~~",
        "  ~~~~~~~  ",
        " ~~~~~~~~~ ",
        " ~~ ~~~ ~~ ",
        "    ~~~    ",
    ];
    [
        pond(Tiles, 6, 4).moves(5..=5).rated(1),
        pond(Tiles, 8, 6).moves(9..=11).needs(Retreat, 5),
        pond(Square, 7, 6).with(2, Piece::Island).moves(12..=14).needs(Landing, 2).rated(4),
        pond(Tiles, 8, 6).berries(3).moves(13..=16).needs(Snatch, 3).that(PunishesHaste(130)),
        pond(Square, 7, 6).berries(2).moves(17..=21).needs(Homecoming, 2).rated(5),
        pond(Tiles, 9, 7).key('a', 1).key('b', 1).moves(18..=23).needs(Fetch, 2).rated(5),
        pond(Square, 7, 6).lever('a', 2).moves(15..=22).needs(Brake, 2).needs(Pull, 1),
        sketch(Square, &flake).open(14).mirrored().berries(4).moves(26..=34).needs(Snatch, 2),
    ]
}

fn labyrinth() -> [Brief; 8] {
    let lair = |width, height| plot(Square, width, height).open(32).minotaur();
    let rink = [".......", ".~~~~~.", ".~~~~~.", ".~~~~~.", "......."];
    #[rustfmt::skip]
    let horns = [
        "..     ..",
        "..     ..",
        ".........",
        ".........",
        " ....... ",
        " ....... ",
        "  .....  ",
        "  ..G..  ",
    ];
    [
        lair(4, 3).moves(6..=7).needs(Lure, 1).rated(1),
        lair(4, 4).moves(8..=11).needs(Wait, 1).rated(2),
        lair(6, 4).moves(14..=18).needs(Brush, 5).rated(3),
        lair(6, 5).moves(20..=25).needs(Homecoming, 1).needs(Lure, 4).that(NextDoor),
        lair(6, 5).berries(2).moves(22..=28).rated(4),
        lair(6, 5).lever('a', 1).moves(18..=24).needs(Pen, 3).needs(Pull, 1).rated(4),
        sketch(Square, &rink).open(22).minotaur().moves(14..=20).needs(Outrun, 4),
        (sketch(Square, &horns).open(30).minotaur().key('a', 1).moves(38..=48))
            .needs(Fetch, 1)
            .needs(Lure, 6)
            .rated(6),
    ]
}

fn fox_wood() -> [Brief; 8] {
    #[rustfmt::skip]
    let ring = [
        "...........",
        "...........",
        "....   ....",
        "....   ....",
        "....   ....",
        "...........",
        ".....S.....",
    ];
    #[rustfmt::skip]
    let larder = [
        ",,,,,,,,,",
        ",,,...,,,",
        ",,,...,,,",
        ",,,...,,,",
        ",,,,,,,,,",
        ",,,,S,,,,",
    ];
    #[rustfmt::skip]
    let mask = [
        "...     ...",
        "...     ...",
        "...........",
        "...........",
        "...........",
        " ......... ",
        " ......... ",
        "   .....   ",
        "   ..S..   ",
    ];
    [
        plot(Square, 7, 5).loops(6).berries(3).moves(22..=28),
        plot(Square, 9, 5).loops(3).mirrored().berries(4).moves(34..=44),
        plot(Square, 9, 6).loops(9).berries(5).moves(34..=44),
        sketch(Square, &larder).loops(5).mirrored().berries(4).moves(24..=36),
        sketch(Square, &ring).loops(4).mirrored().berries(6).moves(40..=54),
        plot(Square, 9, 6).loops(10).key('a', 2).berries(3).moves(40..=52),
        plot(Square, 7, 5).loops(4).mirrored().berries(3).moves(20..=28),
        sketch(Square, &mask).loops(7).mirrored().berries(7).moves(58..=74),
    ]
}

fn yews() -> [Brief; 8] {
    #[rustfmt::skip]
    let tree = [
        "   ..G..   ",
        " ......... ",
        "...~~~~~...",
        "...~~~~~...",
        " ......... ",
        "  .......  ",
        "     A     ",
        "   ,,,,,   ",
        "  ,,,,,,,  ",
        "  ,,,S,,,  ",
    ];
    [
        sketch(Square, &["...G", "....", "....", "S..."]).moves(8..=8).rated(1),
        plot(Square, 5, 5).loops(1).moves(15..=17).that(NextDoor).needs(Snub, 2),
        sketch(Square, &[".....", ".....", "..S..", ".....", "....."])
            .key('a', 1)
            .key('b', 1)
            .moves(18..=24)
            .needs(Fetch, 2)
            .needs(Homecoming, 2),
        plot(Square, 5, 4).lever('a', 1).lever('b', 2).loops(1).moves(17..=22).needs(Pull, 2),
        pond(Square, 5, 4).berries(1).moves(8..=9).needs(Snatch, 1),
        plot(Square, 4, 4).open(34).minotaur().moves(8..=10).needs(Brush, 3).rated(2),
        plot(Square, 5, 5).loops(3).mirrored().berries(3).moves(18..=24),
        (sketch(Square, &tree).open(30).minotaur().key('a', 0).lever('b', 2).berries(1))
            .moves(50..=66)
            .that(DistantKeys(10))
            .that(Never(Waking))
            .needs(Pull, 1)
            .needs(Pen, 1)
            .needs(Outrun, 2),
    ]
}

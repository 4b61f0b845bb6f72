//! The briefs from stage 49 on. The first demand of each is its idea, which no other stage has.

use hedgerow_maze::Shape::Square;
use hedgerow_maze::puzzle::Kind::{Bush, Seed, Shears, Shoot};

use crate::brief::Demand::*;
use crate::brief::{Brief, cube, plot, pond, sketch};
use crate::trick::Trick::*;

fn lair(width: usize, height: usize) -> Brief {
    plot(Square, width, height).open(30).minotaur()
}

fn rink(width: usize, height: usize) -> Brief {
    pond(Square, width, height)
}

pub fn nursery() -> [Brief; 8] {
    #[rustfmt::skip]
    let acorn = [
        "  ...  ",
        ".......",
        ".......",
        " ~~~~~ ",
        " ~~~~~ ",
        "  ~~~  ",
        "   G   ",
    ];
    [
        (plot(Square, 4, 4).loops(2).some(3, Shoot).berries(2).moves(12..=16))
            .needs(Sprout, 3)
            .that(HasteIsFatal),
        lair(4, 4).some(1, Shoot).moves(8..=11).needs(Overgrow, 2).tricky(2),
        rink(5, 4).some(1, Shoot).moves(7..=9).needs(Rebound, 1).tricky(2),
        rink(4, 4).some(1, Seed).moves(7..=9).needs(Buffer, 1).tricky(3),
        lair(5, 4).some(1, Seed).moves(11..=14).needs(Fence, 2).tricky(8),
        rink(5, 5)
            .some(1, Seed)
            .berries(1)
            .moves(12..=16)
            .both(BufferAcross, BufferDown)
            .tricky(11),
        rink(5, 5).some(2, Seed).moves(13..=18).needs(Graft, 1).needs(Buffer, 2).tricky(14),
        sketch(Square, &acorn)
            .open(22)
            .minotaur()
            .some(1, Seed)
            .moves(18..=24)
            .both(Buffer, Fence)
            .tricky(18),
    ]
}

pub fn topiary() -> [Brief; 8] {
    #[rustfmt::skip]
    let peacock = [
        " .....  ",
        "....... ",
        "........",
        " ...... ",
        "  ....  ",
        "   G    ",
    ];
    [
        (plot(Square, 5, 3).loops(2).some(3, Bush).some(1, Shears).berries(1).moves(11..=15))
            .needs(Cut, 1)
            .tricky(2),
        (plot(Square, 5, 4).loops(3).some(5, Bush).some(3, Shears).berries(1).moves(18..=26))
            .needs(Reinvest, 2)
            .tricky(4),
        rink(5, 4).some(2, Bush).some(1, Shears).moves(9..=13).both(Lean, Through).tricky(4),
        lair(5, 4).some(2, Bush).some(1, Shears).moves(12..=17).needs(Release, 1).tricky(7),
        rink(5, 5)
            .some(2, Shoot)
            .some(1, Shears)
            .berries(1)
            .moves(13..=18)
            .needs(Prune, 1)
            .tricky(9),
        lair(5, 5)
            .some(2, Bush)
            .some(1, Shears)
            .moves(16..=22)
            .needs(Spare, 2)
            .needs(Cut, 1)
            .tricky(8),
        rink(5, 4)
            .some(1, Seed)
            .some(1, Shears)
            .berries(1)
            .moves(13..=19)
            .needs(Uproot, 1)
            .tricky(15),
        (sketch(Square, &peacock).open(26).minotaur().some(3, Bush).some(2, Shears))
            .moves(18..=30)
            .needs(Bait, 1)
            .needs(Cut, 2)
            .tricky(12),
    ]
}

pub fn hanging() -> [Brief; 8] {
    let plait = [".......", ".|.-.|.", "..-.|..", ".|.-.|.", "......."];
    let knot = [".......", "..|.-..", ".-...|.", "..-.|..", "......."];
    [
        sketch(Square, &[".....", "..|..", ".....", "....."])
            .berries(1)
            .moves(12..=15)
            .both(Over, Under),
        sketch(Square, &knot).moves(20..=34).needs(Flyover, 2).needs(Snub, 3).that(NextDoor),
        (sketch(Square, &plait).loops(2).berries(4).moves(30..=40))
            .needs(Under, 4)
            .that(PunishesHaste(140)),
        cube(2, '.').loops(1).berries(1).moves(9..=12).needs(Edge, 5),
        cube(3, '.')
            .loops(6)
            .key('a', 1)
            .key('b', 1)
            .moves(22..=30)
            .that(EveryFace)
            .needs(Fetch, 2),
        cube(3, '~').open(10).moves(6..=8).needs(Orbit, 2).tricky(2),
        cube(2, '~').open(10).some(1, Seed).moves(6..=9).needs(Tail, 1).tricky(3),
        cube(3, '~').open(12).berries(3).lever('a', 1).moves(14..=22).needs(Lap, 1).tricky(5),
    ]
}

/// Two for each garden, and then the summit.
pub fn side_stages() -> [Brief; 19] {
    #[rustfmt::skip]
    let moon = [
        "  .... ",
        " ..~~..",
        "..~~   ",
        "..~~   ",
        " ..~~..",
        "  .... ",
    ];
    let rim = ["......", ".~~~~.", ".~~~~.", ".~~~~.", "......"];
    let levers = plot(Square, 5, 5).loops(7).lever('a', 2).lever('b', 2).lever('c', 2);
    [
        lair(5, 5).berries(2).needs(Usurp, 1),
        lair(5, 5).berries(3).needs(Early, 1).needs(Lure, 3),
        levers.berries(3).spoilable().needs(Slam, 1).tricky(11),
        lair(6, 5).key('a', 2).berries(1).needs(Unchain, 1),
        rink(7, 6).berries(5).spoilable().needs(Forbear, 2),
        rink(6, 6).lever('a', 2).berries(4).spoilable().needs(Doorstep, 1).needs(Brake, 1),
        lair(6, 6).berries(1).needs(Sentry, 1),
        lair(6, 5).berries(2).needs(Bolthole, 2),
        lair(6, 4).berries(3).needs(Squat, 2),
        lair(6, 5).berries(3).needs(Filch, 3),
        sketch(Square, &rim).open(24).minotaur().berries(2).needs(Charge, 2),
        lair(5, 5).lever('a', 2).berries(1).needs(Portcullis, 1),
        lair(5, 5).some(1, Seed).needs(Hoard, 12),
        lair(5, 5).some(2, Shoot).berries(1).needs(Trample, 1).needs(Overgrow, 1),
        lair(5, 4).some(1, Bush).some(1, Shears).some(1, Seed).needs(Replant, 1),
        rink(5, 5).some(2, Bush).some(1, Shears).some(1, Seed).berries(1).needs(Shift, 1),
        cube(3, '~').open(12).some(3, Shoot).berries(2).needs(Sow, 1).needs(Rebound, 2),
        cube(3, '~').open(14).some(1, Seed).berries(1).needs(Brink, 1),
        sketch(Square, &moon)
            .open(26)
            .minotaur()
            .some(1, Seed)
            .some(1, Shoot)
            .berries(1)
            .needs(Immure, 1),
    ]
    .map(|brief| {
        let least_ratio = if brief.least_ratio > 0 { brief.least_ratio } else { 20 };
        brief.moves(14..=32).tricky(least_ratio).that(Signposted(10))
    })
}

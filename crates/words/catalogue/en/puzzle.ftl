puzzle-key-undo = undo
puzzle-key-wait = wait
puzzle-key-plant = plant
puzzle-seeds = Seeds
puzzle-shears = Shears
puzzle-key-hint = hint
puzzle-fewest = Fewest
puzzle-hints = Hints
puzzle-undo = Undo
# $undo (String)
puzzle-caught = The Minotaur has caught you. { $undo } takes the move back.
# $moves (Number), $undo (String)
puzzle-stuck =
    There is no way out from here. Take back { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } with { $undo }.
puzzle-no-hint = There are too many ways to try from here. Take some moves back.
puzzle-no-seed = You have no seed to plant.
puzzle-no-soil = Nothing can be planted on a gate, a lever, a shoot or the exit.
# $undo (String)
puzzle-shut-in = You are shut in. { $undo } takes a move back.
puzzle-planted = It is planted. Step off, and it will grow.
puzzle-hint-plant = Hint: plant your seed here.
puzzle-hint-cut = Hint: cut the marked bush.
puzzle-hint-wait = Hint: wait, and let him come.
# $way (String)
puzzle-hint-spoken = Hint: { $way }.
puzzle-hint-marked = Hint: the marked way is the best.
# $three (Number), $two (Number)
puzzle-help-stars =
    Three stars within { $three ->
        [one] { $three } move
       *[other] { $three } moves
    }, and two within { $two ->
        [one] { $two } move
       *[other] { $two } moves
    }. A hint costs a star.
# $key (String)
puzzle-help-undo = { $key } takes a move back.
puzzle-wait = Wait
# $key (String)
puzzle-help-wait = { $key } lets the Minotaur move.
puzzle-plant = Plant
# $key (String)
puzzle-help-plant = { $key } spends a move to sow a seed. Step off, and it grows into a bush.
puzzle-hint = Hint
# $key (String)
puzzle-help-hint = { $key } shows the way past the next choice.
# $fewest (Number)
puzzle-briefing = Fewest moves { $fewest }.
# $moves (Number), $fewest (Number)
puzzle-moves-and-fewest = { $moves } (fewest { $fewest })
# $difficulty (Number)
puzzle-harder-hint = Difficulty { $difficulty }.
puzzle-harder = A harder one

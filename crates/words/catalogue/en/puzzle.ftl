puzzle-key-undo = undo
puzzle-key-wait = wait
puzzle-key-hint = hint
puzzle-fewest = Fewest
puzzle-hints = Hints
puzzle-undo = Undo
# $undo (String)
puzzle-caught = The Minotaur has caught you. { $undo } takes the move back.
# $undo (String)
puzzle-stuck = There is no way out from here. { $undo } takes a move back.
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

review-key-replay = replay
# $wasted (Number)
review-costliest-fork =
    The marked fork cost you most: { $wasted ->
        [one] { $wasted } move
       *[other] { $wasted } moves
    }.
review-title = Review
review-never-left = You never left the start.
review-flawless = Not one wrong turn.
review-right-so-far = You were on the right way, as far as you went.
review-your-moves = Your moves
review-shortest = Shortest
review-first-waste = The first move that you could have saved was from the mark.

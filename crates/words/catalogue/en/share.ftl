# $date (String), $stars (String)
share-maze-heading = Hedgerow maze { $date } { $stars }
# $date (String), $stars (String)
share-puzzle-heading = Hedgerow puzzle { $date } { $stars }
# This and the next six are joined by commas, after "15 moves in 2:41.3".
# $tries (Number)
share-tries = { $tries ->
        [1] first try
       *[other] { $tries } tries
    }
# $captures (Number)
share-captures = { $captures ->
        [one] { $captures } capture
       *[other] { $captures } captures
    }
# $undos (Number)
share-undos = { $undos ->
        [one] { $undos } undo
       *[other] { $undos } undos
    }
# $hints (Number)
share-hints = { $hints ->
        [one] { $hints } hint
       *[other] { $hints } hints
    }
share-helped = after seeing the solution
# $days (Number)
share-streak = streak { $days }
# $date (String)
share-late = finished on { $date }
# A command, which no language changes.
# $link (String)
share-command = hedgerow play { $link }
share-result = Paste this to your friends. Its last line shows them the score to beat, and not the way.
# $score (String)
share-dare = Your friend took { $score }.
share-to-beat = To beat
# Moves and time, in a score line.
# $moves (Number), $time (String)
share-dare-short = { $moves } in { $time }
# $ours (String), $theirs (String)
share-dare-won = You win! You took { $ours }, and your friend { $theirs }.
# $ours (String), $theirs (String)
share-dare-lost = Your friend's score stands: { $theirs }. You took { $ours }.
share-run-link = Friends who open this link race your ghost, in the browser or in a terminal.
share-run-code = Friends race your ghost by giving this code to hedgerow play, or by putting it after the # of the browser game's address.
share-maze = Select this link, and copy it.
share-seed-link = Friends who open this link meet the same floors.
share-seed-code = Friends meet the same floors by giving this to hedgerow play, or by putting it after the # of the browser game's address.
share-title = Share

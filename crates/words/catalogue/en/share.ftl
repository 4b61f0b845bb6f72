# $date (String), $moves (Number), $time (String), $stars (Number), $streak (Number)
share-daily-helped =
    Hedgerow daily { $date }: { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } in { $time }, { $stars } of 3 stars after seeing the solution, streak { $streak }
# $date (String), $moves (Number), $time (String), $stars (Number), $streak (Number)
share-daily =
    Hedgerow daily { $date }: { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } in { $time }, { $stars } of 3 stars, streak { $streak }
share-run-link = Friends who open this link race your ghost, in the browser or in a terminal.
share-run-code = Friends race your ghost by giving this code to hedgerow play, or by putting it after the # of the browser game's address.
share-maze = Select this link, and copy it.
share-seed-link = Friends who open this link meet the same floors.
share-seed-code = Friends meet the same floors by giving this to hedgerow play, or by putting it after the # of the browser game's address.
share-line = Paste this to your friends.
share-title = Share

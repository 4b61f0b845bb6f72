# $number (Number)
duel-player = Player { $number }
# $race (Number)
duel-title = Two players, race { $race }
duel-help = The first to win three races wins the match.
# $number (Number)
duel-race-won = Player { $number } wins the race!
# $number (Number)
duel-match-won = Player { $number } wins the match!
# $wins (Number)
duel-wins =
    { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    }
duel-next = Next race
duel-next-hint = Three wins take the match.
duel-new = New match
duel-new-hint = Best of five.
duel-new-maze-hint = Another for this race. The wins so far still count.
duel-review = Both runs, played again.

result-lost = You lost this one
result-door-closed = The door closed before you got there.
result-gave-up = The solution was shown, so this game earns nothing.
result-journey = Journey
result-journey-hint = Back to the map.
result-map = Map
result-map-hint = Choose another stage.
result-show-solution = Show the solution
result-show-solution-hint = Today it then earns one star at most.
result-review-loss = Your route, played again.
result-won = You found the way out!
result-streak = Streak
result-share = Share result
result-next-level = Next level
result-fragile-store = This browser may forget your stars. Export save, in Settings, keeps them.
result-retry-hint = Race the ghost of your best run.
result-review-win = Your route, over the shortest one.
result-run-too-long = It is too long for a link.
result-beat-ghost = You beat the ghost.
# $took (String)
result-ghost-was-helped = The ghost took { $took }, after seeing the solution.
# $took (String)
result-ghost-took = The ghost took { $took }.
# $took (String), $hints (Number)
result-ghost-had-hints =
    The ghost took { $took }, with { $hints ->
        [one] { $hints } hint
       *[other] { $hints } hints
    }.
result-helped = You had seen the solution, so this earns one star.
# $hints (Number)
result-hinted =
    You took { $hints ->
        [one] { $hints } hint
       *[other] { $hints } hints
    }, at a star each.
result-two-bodies = The walker and the ball shared this run, so it sets no best time.
# $best (String)
result-new-best = A new best! It was { $best }.
# $best (String)
result-best = Your best is { $best }.
# $moves (Number)
result-solution-from-here =
    The solution: { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } from here.
# $moves (Number)
result-solution-from-start =
    The solution: { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } from the start.
result-review-round = It is played again.
result-share-run = Share run
result-share-run-hint = Friends race your ghost.
result-round-waits = The next round will wait for you.

chase-follower = Red fox
chase-ambusher = Silver fox
chase-guard = Sandy fox
chase-lives = Lives
chase-score = Score
# $round (Number)
chase-title = Chase, round { $round }
chase-last-life = Caught! This is your last life.
chase-caught = Caught! They go back to their dens.
chase-turned = The hunt is turned round. Catch them!
chase-exit-open = That is every berry. The exit is open!
chase-bramble = A bramble is ripe. Eat it, and the foxes flee.
chase-tip = Gather the berries. Red foxes Follow, silver ones Ambush, sandy ones Guard.
# $best (Number)
chase-tip-with-best = { chase-tip } Your best is { $best }.
chase-help = Red foxes follow you, silver ones head for your next fork, and sandy ones guard the berries. None turns back, unless you eat the purple bramble. The exit opens at the last berry.
chase-help-rounds = Your lives must last through every round.
chase-help-stars = Each capture costs a star.
# $round (Number)
chase-cleared = Round { $round } cleared!
chase-door-closed = The door closed
chase-lost = The foxes caught you
chase-best = Best
chase-new-best = That is your best score.
chase-another-fox = Another fox joins the hunt.
chase-quicker = They are quicker.
chase-next = Next round
# $round (Number)
chase-only-exit-left = Round { $round }, with only the exit to go.
# $round (Number), $left (Number)
chase-berries-left =
    Round { $round }, with { $left ->
        [one] one berry
       *[other] { $left } berries
    } to go.
chase-new = New chase
chase-new-hint = From the first round, in a new maze.
chase-retry-hint = The same maze.
chase-practice-hint = For practice: it sets no score.
chase-no-lives = The foxes took your last life.
# $lives (Number), $score (Number)
chase-review = Lives { $lives }, score { $score }.

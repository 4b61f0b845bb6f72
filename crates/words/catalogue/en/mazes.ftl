### What the library of mazes offers: kinds of puzzle, shapes, algorithms and solvers.

# In the middle of a sentence. It comes as on the command line, such as `keys` or `ice+growth`.
# $genre (String)
genre-name = { $genre }
genre-keys = keys
genre-levers = levers
genre-ice = ice
genre-minotaur = the Minotaur
genre-growth = growth
# $others (String), $last (String)
genre-mix = { $others } and { $last }
genre-any = Puzzle

## Rules, each short enough for one row of a terminal

genre-keys-rule = A key opens the gates of its letter.
genre-levers-rule = Each step onto a lever swaps the open and shut gates of its letter.
genre-ice-rule = On ice you slide until something stops you.
genre-berries-rule = On ice you slide until something stops you. Gather every berry.
genre-minotaur-rule = He takes two steps to your one, across first. Trap him behind a hedge.
genre-growth-rule = A shoot, or a seed that you plant, grows into a bush behind you.
genre-ice-growth-rule = Plant a seed and step off. The bush that grows will stop a slide.
genre-minotaur-growth-rule = He takes two steps to your one. Plant a seed, and trap him with the bush.
genre-levers-ice-rule = You slide until something stops you. Levers swap the gates that do.
genre-keys-minotaur-rule = He takes two steps to your one. A gate that you open lets him by too.
genre-shoot-rule = A shoot grows into a bush when you step off it.
genre-shears-rule = With shears in hand, walk into a bush to cut it.
genre-any-rule = Gather any berries, and get out in as few moves as you can.

## The rules of a board that mixes kinds: whole clauses, which semicolons join

genre-clause-key = a key opens the gates of its letter
genre-clause-lever = each step onto a lever swaps the open and the shut gates of its letter
genre-clause-gate = a shut gate cannot be entered
genre-clause-ice = on ice you slide until your way is barred or the ice ends
genre-clause-berry = the goal counts once you have every berry
genre-clause-seed = a seed that you plant grows into a bush when you step off it
genre-clause-shoot = a shoot grows into a bush when you step off it
genre-clause-bush = a bush bars the way like a hedge
genre-clause-shears = a pair of shears cuts one bush that you walk into
genre-clause-minotaur = each time you move or wait, the Minotaur takes two steps towards you, across if he can and otherwise up or down, and he must not catch you

## Each of these comes by its name on the command line

# $shape (String)
shape-name = { $shape }
# $algorithm (String)
algorithm-name = { $algorithm }
# $solver (String)
solver-name = { $solver }
# $algorithm (String)
algorithm-summary = { $algorithm ->
        [backtracker] Tunnels on at random, and backs up only when it is boxed in.
        [hunt-and-kill] Tunnels until it is boxed in, then hunts from the top for a new place.
        [growing-tree] Keeps a list of live cells, and grows from the one that its policy picks.
        [prim] Grows outwards, adding a random cell from the edge of what it has.
        [kruskal] Takes walls in random order, and opens each that joins two separate parts.
        [wilson] Wanders until it meets the maze, then carves that walk without its loops.
        [aldous-broder] Wanders anywhere, and opens a wall whenever it enters a new cell.
        [eller] Works a row at a time, remembering only which cells are already joined.
        [sidewinder] Cuts each row into runs, and opens one way down from each run.
        [binary-tree] Tosses a coin in every cell: open to the right, or open downwards.
        [division] Splits a room with a wall that has one door, then splits both halves.
       *[other] { "" }
    }
# $solver (String)
solver-summary = { $solver ->
        [dijkstra] Always looks next at the cell that is cheapest to reach.
        [bfs] Spreads out from the start, one move further each round.
        [astar] Looks first where the way so far, plus the distance left, is least.
        [dead-end-fill] Fills every dead end, until only the way is left.
        [wall-follower] Keeps its left hand on the wall.
        [tremaux] Chalks where it has been, and backs up when nothing is new.
        [flood-fill] Heads for the goal as if unseen walls weren't there, and replans at each.
       *[other] { "" }
    }

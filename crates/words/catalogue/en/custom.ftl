### Custom: a maze of the player's own choosing.

custom-title = Custom
custom-fewest = Fewest moves
custom-play = Play
custom-play-hint = Play the maze in the preview.
custom-shuffle = Shuffle
custom-shuffle-hint = Another maze with the same choices.

## The word

custom-word = Word
# $letters (Number)
custom-word-hint = A maze that spells a name of up to { $letters } letters.
# $letters (Number)
custom-word-typing = Type up to { $letters } letters, and then Enter.
# $letters (Number)
custom-word-too-long = A word can have { $letters } letters. Shorten it.
custom-word-done = done

## The choices

custom-mode = Mode
# $rival (String)
custom-race = Race { $rival }
custom-puzzle = Puzzle
custom-no-puzzle = None
custom-no-puzzle-hint = Keys, levers, ice, the Minotaur or growth.
custom-difficulty = Difficulty
custom-difficulty-hint = 1 teaches the rule, and 10 takes an evening.
custom-shape = Shape
custom-shape-hint = The kind of cell.
custom-size = Size
custom-size-hint = A maze larger than the screen scrolls.
# $rings (Number)
custom-rings = { $rings } rings
custom-algorithm = Algorithm
custom-bridges = Bridges
custom-bridges-hint = Paths that cross over and under.
# $cells (Number)
custom-edge = { $cells } to an edge
custom-loops = Loops
# $percent (Number)
custom-percent = { $percent }%
custom-loops-hint = Walls torn down, to give more than one way.
custom-ends = Ends
# It comes as `corners`, `farthest`, `centre` or `random`.
# $ends (String)
custom-ends-name = { $ends }
custom-ends-hint = Where the start and the exit lie.
custom-outline = Outline
custom-no-outline = None
# It comes by its name on the command line, such as `heart`.
# $outline (String)
custom-outline-name = { $outline }
custom-outline-hint = The shape of the maze's edge.

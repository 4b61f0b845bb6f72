### Why a game could not be started.

problem-title = That could not be opened
problem-play = Play the maze
problem-resume = Back to your game
problem-new = New maze
problem-menu = Menu

## Causes, with no capital and no full stop

# $width (Number), $height (Number), $limit (Number)
error-too-large = a maze of { $width }x{ $height } is too large to play here: the limit is { $limit }x{ $limit }
# $width (Number), $height (Number), $least-width (Number), $least-height (Number)
error-too-small = a size of { $width }x{ $height } is too small: the least is { $least-width }x{ $least-height }
error-empty-outline = the outline leaves fewer than two cells; give it more ink or a larger size
# $genre (String), $difficulty (Number), $width (Number), $height (Number)
error-no-puzzle = found no { genre-name } puzzle of difficulty { $difficulty } on a board of { $width }x{ $height }; a hard one needs more room, and an easy one less
error-no-way = this maze has no way through
error-too-large-for-company = a chase or a game of two needs a maze of 2,500 cells at most
error-turn-based = ice, growth and the Minotaur take turns, so they suit one player and no foxes
error-cube-for-one = the cube is for one player and no foxes
# $edge (Number), $limit (Number)
error-large-cube = a cube with { $edge } cells to an edge is too large to play here; the limit is { $limit }
error-puzzle-for-two = a puzzle is for one player
error-slants-for-two = two players have four keys each, so they need squares, tiles or triangles
error-no-code = this link holds no maze code after its #
error-long-link = the link is longer than the limit of 64 KiB
error-damaged-run = the run is mistyped or cut short
error-newer-run = the run comes from a newer Hedgerow; upgrade to open it
error-run-of-another-maze = the run was made in another maze
# $move (Number)
error-run-through-wall = the run walks through a wall at move { $move }
error-unfinished-run = the run does not end at the goal
# $quoted (String)
error-unknown-terms = unknown run or way of playing: { $quoted }
# $quoted (String)
error-bad-date = { $quoted } is not a date; write it as YYYY-MM-DD

## For a player who knows nothing of formats

explain-newer-link = This link was made by a newer Hedgerow. Reload or upgrade, and try it again.
explain-mistyped-link = This link is mistyped or cut short. Copy the whole of it, and try again.
explain-damaged-end = The end of this link is damaged. Ask for it again, or play the maze without it.
# $letter (String)
explain-missing-letter = A maze cannot spell “{ $letter }”. Leave it out, or try another spelling.
explain-no-way = This maze has no way through. Open a wall, or try another maze.
# $width (Number), $height (Number), $limit (Number)
explain-too-large = A maze of { $width }x{ $height } is too large to play here: the limit is { $limit }x{ $limit }. Try a smaller one.

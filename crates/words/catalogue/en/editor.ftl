### The editor.

editor-title = Editor
editor-letter = Letter
editor-improving = Trying changes, and keeping the better ones…
editor-which-side = Which side? Press an arrow.

## Its buttons, in small letters

editor-tool-hedge = hedge
editor-tool-start = start
editor-tool-exit = exit
editor-tool-key = key
editor-tool-lever = lever
editor-tool-gate = gate
editor-tool-ice = ice
editor-tool-berry = berry
editor-tool-minotaur = minotaur
editor-tool-seed = seed
editor-tool-shoot = shoot
editor-tool-bush = bush
editor-tool-shears = shears
editor-next-letter = letter
editor-undo = undo
editor-improve = improve
editor-start-over = start over
editor-garden = garden
editor-play = play
editor-drawing-keys = Arrows, Enter
editor-draw = draw
# It leads back to the editor from a try of the draft.
editor-edit = edit

## The verdict on a draft

# $moves (Number)
editor-fewest = { $moves ->
        [one] It takes { $moves } move at the least.
       *[other] It takes { $moves } moves at the least.
    }
editor-barred-by-minotaur = No way out: the Minotaur always catches you.
editor-barred-by-berries = No way out: you cannot gather every berry and still get out.
editor-barred-by-ice = No way out: no slide on the ice leads there.
editor-barred-by-gate = No way out: a gate stays shut, or its key or lever is out of reach.
editor-barred-by-bush = No way out: a bush is in the way, or grows there, and no shears can clear it.
editor-barred-by-hedges = No way out: hedges cut the exit off from the start.
editor-too-many-things = There are too many things to work out. Take some away.

## What it cannot do

editor-end-in-the-way = The start or the exit is there. Move that first.
editor-hedge-in-the-way = That is a hedge. Pull it up first.
# $letter (String)
editor-shared-letter = The letter { $letter } has both a key and a lever; give one of them another letter.
# $shape (String)
editor-ice-on = Ice needs squares or tiles, and this is a { $shape } maze.
# $shape (String)
editor-minotaur-on = The Minotaur needs squares or tiles, and this is a { $shape } maze.
editor-needs-a-way = Make a way out first.
editor-too-large-to-improve = This maze is too large to improve. Start over with a smaller one.
editor-nothing-better = Nothing better was found. Add a key, a lever, ice, a seed or the Minotaur, or use a larger maze.
editor-other-window = Another window has drawn something else. Undo brings that here.

## Starting over

beginnings-title = Start over
beginnings-undo = Undo brings your draft back.
beginnings-blank = Blank
beginnings-blank-hint = Bare ground.
beginnings-generated = Generated
beginnings-generated-hint = A new maze to change.
beginnings-size = Size
beginnings-size-hint = For those two.
beginnings-open = The open maze
beginnings-open-hint = The last maze or puzzle that you played, or opened from a file.

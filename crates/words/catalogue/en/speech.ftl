### Playing by ear.

ear-north = north
ear-north-east = north-east
ear-east = east
ear-south-east = south-east
ear-south = south
ear-south-west = south-west
ear-west = west
ear-north-west = north-west
ear-here = here
# $point (String), $cells (Number)
ear-bearing = { $point }, { $cells }
# $cells (Number), $point (String)
ear-offset = { $cells } { $point }

## Things

# $letter (String)
ear-key = key { $letter }
# $letter (String)
ear-lever = lever { $letter }
# $letter (String)
ear-open-gate = gate { $letter } open
# $letter (String)
ear-shut-gate = gate { $letter } shut
ear-ice = ice
ear-berry = berry
ear-seed = seed
ear-shears = shears
ear-shoot = shoot
ear-bush = bush
ear-minotaur = Minotaur
ear-bramble = bramble
ear-flask = flask
ear-you = you
ear-exit = exit

## What is round the player

# $count (Number), $ways (String)
ear-place = { $count ->
        [0] Shut in: { $ways }.
        [1] Dead end: { $ways }.
        [2] Path: { $ways }.
       *[other] Fork: { $ways }.
    }
# $times (Number)
ear-walked = { $times ->
        [1] walked
        [2] walked twice
       *[other] walked { $times } times
    }
ear-on-a-shoot = You stand on a shoot.
# $seeds (Number)
ear-seeds-held = { $seeds ->
        [one] You hold a seed.
       *[other] You hold { $seeds } seeds.
    }
# $pairs (Number)
ear-shears-held = { $pairs ->
        [one] You hold a pair of shears.
       *[other] You hold { $pairs } pairs of shears.
    }
ear-marked = marked
# $offset (String)
ear-exit-at = Exit { $offset }.
# $name (String), $offset (String)
ear-danger-at = { $name } { $offset }.
# $name (String), $offset (String)
ear-thing-at = { $name }, { $offset }
# $things (Number)
ear-farther = { $things } farther off.
# $column (Number), $row (Number)
ear-position = Column { $column }, row { $row }.
# $face (Number)
ear-on-face = On the { $face ->
       *[0] front
        [1] right side
        [2] back
        [3] left side
        [4] top
        [5] bottom
    } of the cube.
ear-on-a-bridge = On a bridge.
ear-under-a-bridge = Under a bridge.
ear-over-bridge = over a bridge
ear-under-bridge = under a bridge
ear-bridge-down = bridge north to south
ear-bridge-across = bridge east to west

## What lies one way

# $point (String), $prospect (String)
ear-look = { $point }: { $prospect }
# $cells (Number)
ear-to-dark = dark after { $cells }
# $cells (Number)
ear-to-exit = { $cells } to the exit
# $cells (Number)
ear-to-here = { $cells } to here again
# $cells (Number)
ear-to-dead-end = { $cells } to a dead end
# $cells (Number)
ear-to-fork = { $cells } to a fork
# $cells (Number), $thing (String)
ear-to-thing = { $cells } to { $thing }
# $cells (Number)
ear-far = { $cells ->
        [one] more than { $cells } cell
       *[other] more than { $cells } cells
    }
# $cells (Number)
ear-slide = a slide of { $cells }
# $prospect (String)
ear-fatal = { $prospect }, but the Minotaur would catch you
# $prospect (String)
ear-mapped = { $prospect }, mapped to the exit
# $prospect (String)
ear-nothing-beyond = { $prospect }, and nothing beyond
ear-bush-to-cut = a bush that your shears would cut
ear-dark-slide = a slide into the dark

## Moves

# $point (String), $cells (Number)
ear-leg = { $point } { $cells }
# $turns (Number)
ear-waits = { $turns ->
        [1] wait
       *[other] wait { $turns }
    }
# $cells (Number)
ear-winding = winding { $cells }
# $letter (String)
ear-took-key = Took key { $letter }.
# $letter (String)
ear-pulled = Pulled lever { $letter }.
# $taken (Number), $left (Number)
ear-took-berries = { $taken ->
        [one] Took a berry, { $left } left.
       *[other] Took { $taken } berries, { $left } left.
    }
ear-plant = plant
# $point (String)
ear-cut = cut { $point }
ear-took-seed = Took a seed.
ear-took-shears = Took shears.
# $offset (String)
ear-grew = A bush grew { $offset }.
ear-undone = Undone.
# $point (String), $gate (String)
ear-barred = No way { $point }: { $gate }.
# $point (String)
ear-no-way = No way { $point }.
# $look (String), $things (String), $repeat (String): keys
ear-first-keys = The arrow keys move, and up is north. { $look } tells what each way leads to, { $things } where everything is, and { $repeat } says the last line again. The question mark gives help.
ear-first-buttons = After the maze comes a button for each direction, and then Repeat, Look and Things.
ear-north-is-up = By ear, north is always up.
ear-muted = Muted.
ear-unmuted = Sound on.
ear-no-change = Nothing has changed.

## A new maze

# $rings (Number)
ear-rings = { $rings ->
        [one] A circle of { $rings } ring.
       *[other] A circle of { $rings } rings.
    }
# $width (Number), $height (Number)
ear-hexagons = { $width } by { $height } hexagons.
# $width (Number), $height (Number)
ear-triangles = { $width } by { $height } triangles.
# $width (Number), $height (Number)
ear-squares = { $width } by { $height } squares.
# $width (Number), $height (Number)
ear-bridged-squares = { $width } by { $height } squares, with bridges. Go straight over or under each.
# $edge (Number)
ear-cube = A cube, { $edge } squares to an edge. Your directions go with you round it.

## The map, row by row

# $columns (Number), $rows (Number)
ear-chart = { $columns } columns from the west, { $rows } rows from the north.
# $name (String), $column (Number)
ear-chart-thing = { $name } at { $column }
# $first (Number), $last (Number)
ear-chart-span = { $first } to { $last }
# $row (Number), $contents (String)
ear-chart-row = Row { $row }: { $contents }.
# $row (Number)
ear-chart-open-row = Row { $row }: open.
# $columns (String)
ear-chart-hedge = hedge at { $columns }
# $columns (String)
ear-chart-hedge-east = hedge east of { $columns }
# $columns (String)
ear-chart-hedge-south = hedge south of { $columns }
# $columns (String)
ear-chart-ice = ice at { $columns }
ear-chart-dark = There is no map in the dark.
ear-chart-no-rows = Only squares and tiles can be read row by row.
ear-chart-too-large = This maze is too large to read row by row.

## Menus

ear-next-goes-on = Next goes on.
ear-back-goes-on = Back goes on.
# $items (Number)
ear-closed = { $items } more cannot be chosen yet.
# $item (Number)
ear-stepper = To change a value, type { $item } more or { $item } less.
# $item (String)
ear-text = Type { $item } and then the text.
# $hint (String)
ear-not-yet = That cannot be chosen yet. { $hint }
ear-type-item = Type an item's number or name, or repeat, back or quit.
# $commands (String)
ear-type-one-of = Type one of: { $commands }.

## On buttons

ear-key-repeat = repeat
ear-key-look = look
ear-key-things = things
ear-key-map = map

## What can be typed: in lower case, and set apart by commas. So can whatever a screen calls an item or a key

typed-north = n, up
typed-north-east = ne
typed-east = e, right
typed-south-east = se
typed-south = s, down
typed-south-west = sw
typed-west = w, left
typed-north-west = nw
# It may come before a direction.
typed-go = go
typed-repeat = repeat, r, again
typed-look = look, l
typed-things = things, t
typed-help = help, h, ?
typed-back = back, b, no
typed-yes = yes, y
typed-quit = quit, q
typed-mute = mute, unmute
typed-menu = menu
typed-undo = undo, u
typed-wait = wait, .
typed-plant = plant, p
typed-hint = hint
typed-map = map, m
typed-retry = retry
typed-new = new
typed-shears = shears
typed-flare = flare
typed-thread = thread
typed-rod = rod
typed-solution = solution
typed-more = more
typed-less = less

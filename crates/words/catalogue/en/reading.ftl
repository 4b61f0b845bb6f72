### Why a file gives no maze. A cause has no capital and no full stop, as it may follow a file's name.

# $line (Number), $cause (String)
read-at-line = line { $line }: { $cause }
# $earlier (String), $next (String)
read-and = { $earlier } and { $next }

## Any file

read-empty = it is empty
read-not-text = this is neither text (UTF-8, or UTF-16 with a byte-order mark) nor a known picture or maze file; pictures can be PNG, JPEG, GIF, BMP, WebP or SVG
# $format (String)
read-unread = this is { $format }, which is not read; save the maze in it as PNG, JPEG, SVG or plain text
read-drawn-puzzle = this drawing of a puzzle cannot be read back; use its code, or its JSON
read-no-shades = this is no picture, so its walls are not dark or light
read-no-symbols = a legend is for the symbols of a typed maze, and this has none
# $width (Number), $height (Number)
read-no-cells = a maze of { $width }x{ $height } has no cells
# $width (Number), $height (Number)
read-too-many-cells = { $width }x{ $height } is past the limit of 2^30 (1073741824) cells
read-all-wall = this is all wall, with no floor to walk on

## Formats that are not read

unread-pdf = a PDF
unread-post-script = a PostScript file
unread-avif = an AVIF picture
unread-heic = a HEIC picture
unread-video = a video
unread-tiff = a TIFF or raw picture
unread-jpeg-xl = a JPEG XL picture
unread-jpeg2000 = a JPEG 2000 picture
unread-photoshop = a Photoshop picture
unread-gimp = a GIMP picture
unread-rtf = an RTF document
unread-office = an Office document
unread-zip = a ZIP archive, an Office document or numpy's .npz
unread-gzip = a gzip archive
unread-numpy = a numpy array (.npy)
unread-matlab = a MATLAB file (.mat)
unread-pickle = a Python pickle

## The start and the goal

ends-start = start
ends-goal = goal
ends-either = start or goal
# $width (Number), $height (Number), $end (String), $openings (String)
ends-unmarked = this { $width }x{ $height } maze marks no { $end } and has { $openings }
# $count (Number), $places (String)
ends-openings-at = { $count ->
    [0] no opening in its border
    [one] only one opening, at { $places }
   *[other] { $count } openings, at { $places }
}
# $count (Number)
ends-openings = { $count ->
    [0] no opening
    [one] only one opening
   *[other] { $count } openings
}
ends-blind-openings = no end is marked, and the openings lead into little of the maze
# $end (String), $x (Number), $y (Number)
ends-in-wall = the { $end } at { $x },{ $y } is in a wall; give a column,row that is floor
# $end (String), $x (Number), $y (Number), $width (Number), $height (Number)
ends-outside = the { $end } at { $x },{ $y } is outside this { $width }x{ $height } maze; columns and rows count from 0,0 at the top left
# $end (String)
ends-off-picture = the { $end } is not in the maze
ends-no-pixels = this is no picture, so it has no pixels to start or end at
# $end (String), $first (String), $x (Number), $y (Number), $second (String), $otherX (Number), $otherY (Number)
ends-two = there are two { $end }s, { $first } at { $x },{ $y } and { $second } at { $otherX },{ $otherY }
# $end (String), $x (Number), $y (Number)
ends-contradicted = the { $end } is said to be at { $x },{ $y }, but its mark is elsewhere
ends-either-order = its start and goal could be column,row or row,column
# $end (String)
ends-not-numbers = the { $end } is not plainly named and given as two numbers
# $end (String)
ends-reassigned = the { $end } is given a second value here
# $count (Number)
ends-dots = Pacman has { $count } dots to eat and no one goal

## Typed mazes

text-no-maze = no maze found: expected rows of walls such as ### or +--+, a micromouse or Moving AI file, or a picture
text-second-maze = a second maze or another floor seems to start here; keep one maze to a file
text-words-between = these words come between rows of a maze, or between two mazes; keep one maze to a file
text-row-or-caption = this could be a row of the maze or a caption; remove it, or fill it out
text-numbers-between = these numbers are no row of tiles; if a second maze starts here, remove it
text-stray-numbers = these numbers are neither the maze's size nor its start and goal; mend or remove them
# $first (Number), $second (Number), $width (Number), $height (Number)
text-wrong-size = the header gives the size as { $first } by { $second }, but the maze has { $width } columns and { $height } rows
text-long-line = this line is far longer than the others, so they cannot be rows of one maze
# $tiles (Number), $width (Number)
text-short-row = this row has { $tiles } tiles, and the longest has { $width }
# $place (Number), $field (String)
text-no-tile = field { $place }, "{ $field }", is not a tile, which is one character or a whole number
text-no-wall = nothing shows which symbol is the wall
# $symbol (String)
text-no-such-wall = no tile is { $symbol }
# $first (String), $second (String)
text-either-wall = either { $first } or { $second } could be the wall, as no border tells
text-corridor-or-margin = the blank beside this maze could be a corridor or a margin; type its floor as dots
# $symbols (String), $count (Number)
text-unknown = nothing says what { $symbols } { $count ->
    [one] is
   *[other] are
}: a wall, floor, an end, or a puzzle's thing such as ice or the Minotaur
# $symbol (String)
text-bridge = { $symbol } could be a bridge or a crossing, and those are not read from text
text-sketch = this is a sketch of bridges or of a cube, which is not read; use its code or its JSON
# $symbol (String)
text-between-cells = { $symbol } is between two cells; move it into one of them
text-no-border = this row has no border above or below it; is the maze cut short?
text-out-of-line = the walls here do not line up with the others
text-half-wall = a wall stops halfway along a cell; is a row of posts, or part of a wall, missing?

## Mazes that a program wrote down

data-unclosed = this array is never closed
data-not-only-rows = this array has something in it besides rows
# $row (Number), $values (Number), $width (Number)
data-uneven-row = row { $row } has { $values } values, and row 0 has { $width }
data-changed = the program changes its matrix here, and it is not run; save the matrix as it ends up
# $name (String)
data-placed = { $name } places something in the maze that is not read, such as a key, a portal or a bridge
data-bridges = these cells have bridges, or other flags besides their four walls, and those are not read
# $x (Number), $y (Number)
data-quarrel = the cell at { $x },{ $y } and its neighbour disagree on the wall between them
data-either-order = nothing shows which flag of a cell is which wall
data-walls-or-passages = no border shows whether a cell's flags are its walls or its passages
data-no-rectangle = the cells do not fill a rectangle, each once
data-no-cell = expected a cell as "(row, column)", with 0 or 1 for each side
# $x (Number), $y (Number)
data-no-flags = the value at { $x },{ $y } in this JSON is not four flags like the rest
data-no-maze = this JSON has no maze in it: neither a matrix nor four walls for each cell
data-second-maze = this JSON has more than one maze; keep one maze to a file
data-tiled-json = this is a Tiled map in JSON, which is not read; in Tiled, save it as TMX

## Formats with rules of their own

# $version (Number)
stored-newer-version = this file has version { $version }, which comes from a newer Hedgerow; upgrade to open it
stored-newer-shape = this hrm file comes from a newer Hedgerow; upgrade to open it
stored-not-hrm = this is not an hrm file
stored-broken-hrm = this hrm file is cut short or damaged; copy or export it again
# $limit (Number)
stored-large-code = this code's maze is past the limit of { $limit } cells for a code in a file
stored-not-our-json = this JSON is not a Hedgerow maze
stored-broken-json = this JSON is cut short or mistyped
stored-no-things = this JSON has version 2, but no list called things
# $index (Number), $x (String), $y (String)
stored-stray-cell = cell { $index }, at [{ $x }, { $y }], is no cell of this maze
# $index (Number)
stored-repeated-cell = cell { $index } repeats an earlier one
# $index (Number), $cells (Number)
stored-stray-index = index { $index } is past the end of the { $cells } cells
# $from (Number), $to (Number)
stored-stray-passage = the passage [{ $from }, { $to }] joins cells that are not neighbours
stored-missing-passage = tiles side by side are always joined, but a passage is missing; list it, or make the shape "square"
# $index (Number), $fault (String)
stored-thing = thing { $index }: { $fault }
stored-no-mouse-cell = expected a cell as `x y N E S W`, with 0 or 1 for each wall
# $width (Number), $height (Number), $cells (Number), $lines (Number)
stored-few-mouse-cells = a { $width }x{ $height } micromouse maze needs { $cells } lines, one a cell, but this has { $lines }
# $x (Number), $y (Number)
stored-mouse-cell-twice = cell { $x } { $y } is listed twice
# $count (Number)
stored-one-sided-walls = { $count } of its walls are listed from one side only, and the way depends on them
stored-no-map-header = a Moving AI map needs the lines `height N`, `width N` and `map`, with whole numbers
# $height (Number), $rows (Number)
stored-map-height = the header says height { $height }, but the map has { $rows } rows
# $width (Number), $tiles (Number)
stored-map-width = the header says width { $width }, but this row has { $tiles }
# $symbol (String)
stored-no-map-tile = { $symbol } is not a Moving AI tile, which are . G S @ O T W
stored-no-scenarios = there are no scenarios in it
stored-no-scenario = expected bucket, map, width, height, start x, y, goal x, y and length
# $wantedWidth (Number), $wantedHeight (Number), $width (Number), $height (Number)
stored-other-map = this scenario is for a { $wantedWidth }x{ $wantedHeight } map, but the map is { $width }x{ $height }

## Tiled maps

tiled-not-xml = this Tiled map is not sound XML
tiled-cut-short = this Tiled map is cut short
# $name (String)
tiled-bad-number = { $name } is not a fit number
tiled-not-orthogonal = to be read, a Tiled map must be orthogonal
tiled-infinite = to be read, a Tiled map must have Infinite turned off in its properties
tiled-no-tile-size = to be read, a Tiled map must give its tiles' width and height
# $name (String)
tiled-no-tile-set = its tile set { $name } cannot be opened; keep that beside the map as TSX, or embed it
# $name (String)
tiled-no-template = its template { $name } cannot be opened; keep that beside the map, or detach it
tiled-no-tiles = this layer has no tiles
tiled-encoding = this layer is in neither CSV nor Base64
tiled-compression = this layer's compression is not zlib, gzip or zstd
tiled-bad-base64 = this layer's Base64 is cut short or damaged
# $x (Number), $y (Number)
tiled-bad-tile = this layer's tile at { $x },{ $y } is not a number
# $count (Number), $width (Number), $height (Number)
tiled-tile-count = this layer has { $count } tiles, and the map is { $width }x{ $height }
tiled-layer-off-grid = this tile layer has an offset, or a size of its own; make it match the map
tiled-parallax = this layer has parallax, so what is in it has no one place; set its factor to 1
tiled-wall-image = an image layer cannot be read as walls; draw them with tiles or objects
tiled-no-walls = in a Tiled map, walls are the tiles, layers and objects of the class "wall"
# $name (String)
tiled-unknown-shape = this object's shape, { $name }, is not one that Hedgerow knows; make it a polygon
# $x (Number), $y (Number)
tiled-thin-wall = the wall at { $x },{ $y } is too thin to cover a tile; widen it over the tiles' middles
tiled-end-outside = a start or a goal lies outside the map
# $count (Number)
tiled-starts = this map has { $count } starts
# $name (String)
tiled-hidden = { $name } is hidden, and the way depends on whether it counts; show it or delete it, or give a hidden layer of walls the class "wall"
# $name (String)
tiled-unclassed = the way depends on what in the layer named { $name } is neither wall nor floor; give that, or the layer, the class "wall" or "floor"
# $tile (Number)
tiled-partly-wall = the way depends on the tile { $tile }, which has a wall among its collision shapes; give it the class "wall" or "floor"
# $tile (Number)
tiled-tile-off-grid = the wall tile { $tile } is drawn off its own square and across the way, by its size or its tile set's offset; make it fit the grid, or place it as an object
# $what (String)
tiled-no-letter = this { $what } needs the property "letter", from a to h
tiled-bad-open = this gate's property "open" is neither true nor false
# $what (String), $x (Number), $y (Number)
tiled-on-no-cell = the { $what } at { $x },{ $y } is on no cell
# $what (String)
tiled-thing-outside = this { $what } lies outside the map
# $what (String), $x (Number), $y (Number)
tiled-on-goal = the { $what } at { $x },{ $y } is on a goal, and a goal holds no thing
# $first (String), $second (String), $x (Number), $y (Number)
tiled-crowded = the { $first } and the { $second } at { $x },{ $y } cannot share a tile
# $x (Number), $y (Number)
tiled-off-lattice = the floor at { $x },{ $y } is neither a cell nor a way between two; make it wall, or set the map's property "walls" to "tiles"

## Pictures

picture-undecodable = this picture is cut short or damaged
picture-unknown-kind = this is not a PNG, JPEG, GIF, BMP, WebP or SVG picture of a usual kind
# $length (Number), $width (Number), $height (Number)
picture-not-rgba = { $length } bytes are not { $width }x{ $height } RGBA pixels
picture-many-pixels = this picture is past the limit: 2^27 pixels, or 2^30 for a black and white PNG
picture-long-svg = this SVG is past the limit of 32 MiB
# $part (String)
picture-costly-svg = this SVG would take too long to draw, because of its { $part }
picture-no-maze = no maze found in this picture; it should be whole, sharp and most of the view, without bridges or a puzzle's symbols
picture-cut-off = the maze runs off the edge of this picture; all of it must be in view
picture-several = there is more than one maze in this picture; crop it to one
picture-walls-are-no-symbols = a picture's walls are not symbols
picture-either-shade = the walls in this picture could be its dark or its light
picture-bridges = this maze has bridges, where one corridor crosses another, and they are not read
picture-net = this is the net of a cube, whose ways cross its edges, and it is not read; use its code or its JSON
picture-shut-off = much of the floor is shut off from the ends, as it is by bridges, which are not read, or by lines that are no walls
picture-doubtful-walls = some lines in this maze are pale, broken or off its grid, and may or may not be walls
# $x (Number), $y (Number)
picture-symbols = there is a symbol at pixel { $x },{ $y } that is not plainly an end; a puzzle's symbols, such as keys, gates or a Minotaur, are not read from a picture
# $x (Number), $y (Number)
picture-coloured-floor = the floor has another colour at pixel { $x },{ $y }; a puzzle's symbols, such as ice, are not read from a picture
# $x (Number), $y (Number)
picture-mark-on-wall = the mark at pixel { $x },{ $y } is on a wall, or between two cells
# $openings (String)
picture-no-ends = the maze in this picture has { $openings }, and no two dots
picture-no-grid = the maze in this picture has no columns and rows to count
# $x (Number), $y (Number), $toX (Number), $toY (Number)
picture-blocked = ink or a shadow blocks every way from pixel { $x },{ $y } to { $toX },{ $toY }
picture-short-way = its two openings are too close together to be the ends that are meant

## What an SVG has too much of

costly-shapes = many or large shapes
costly-copies = copies of copies
costly-nesting = groups within groups
costly-styles = style sheet
costly-layers = translucent, clipped or masked layers
costly-filters = filters
costly-patterns = patterns
costly-dashes = fine dashes

## Outlines

outline-blank = the outline is blank; draw it with # in text, or 1 in a table
# $least (Number), $cells (Number)
outline-few-cells = the outline is next to nothing: a maze needs { $least } cells, and it has { $cells }
outline-long-text = this outline is past the limit of 16 MiB of text
outline-many-cells = this outline is past the limit of 2^22 cells
# $field (String)
outline-stray-field = this table has the field { $field }; put 1 for a cell, and 0 or nothing for the rest
outline-pictures-unread = a picture needs the `pictures` feature of hedgerow-formats
outline-no-background = no figure stands out here; use a picture with a plain background all round
outline-blank-picture = the picture is blank: nothing in it differs from its background
outline-speck = the figure is next to nothing, a mere speck; crop the picture to it
outline-no-room = the figure is next to nothing: its lines enclose no room for a maze; close them, or fill it in

### The page of the game in a browser.

## The game

page-description = Help a dormouse through nine gardens of mazes, to light the lamp in the Oldest Yew.
page-preview = A dormouse with a lantern, before a hedge maze and a great yew whose lamp is dark.
page-loading = Growing the hedges…
page-needs-script = Hedgerow needs JavaScript.
page-maze = The maze
page-score = Score
page-speech = What is round you
page-copyable = Text to copy
page-close = Close
# $cause (String): the browser's own words
page-cannot-start = Hedgerow could not start ({ $cause }). It needs a recent browser, and a web server rather than a file.

## The toolbar

toolbar = Toolbar
toolbar-by-ear = Play by ear
toolbar-menu = Menu
toolbar-back = Back
toolbar-copy = Copy link
toolbar-files = Files
toolbar-mute = Mute
toolbar-about = About

## Files

files-link = Link to this maze
files-svg = Download SVG
files-png = Download PNG
files-print = Print
files-print-answer = Print with the answer
files-answer-cost = With its answer, a maze earns one star at most today.
files-licences = Licences
files-shop-html = The <a href="print.html">print shop</a> makes sheets for a class, and books.
files-no-maze = Start a maze first.
files-hidden-map = A copy of this maze would give the way away. Find the way out first.
files-too-large-to-print = This maze is too large for a page. Download it as SVG.
files-photograph = Photograph a maze…
files-open = Open a maze file…
files-kinds = Text, a picture, a micromouse maze or a game map. You can also drop it on the page.

## A picture that has been opened

photo-title = Your picture
photo-canvas = The picture. To choose an end, move with the arrow keys and press Enter.
photo-solve = Solve
photo-play = Play
photo-choose-ends = Choose ends
photo-unread = it could not be read here. Check the connection, or try a smaller file.
photo-looking = Looking for the maze…
photo-tap-ends = Tap the start, and then the goal.
photo-tap-goal = Now tap the goal.
photo-no-way = There is no way between its ends. { photo-tap-ends }
photo-found = Found it: from the green dot to the red one.
photo-solved = The way through is drawn in red.

### The print shop.

## The form

print-description = Mazes to print: one sheet, a sheet for each child in a class, or a book.
print-page-title = Print shop · Hedgerow
print-heading = Print shop
print-play = Play Hedgerow
print-choices = Choices
print-start = Start from
print-sheet = One sheet
print-sheet-help = a maze and its answer
print-class = A class
print-class-help = a sheet for each child
print-book = A book
print-book-help = to give or to sell
print-from-game = This is the maze from your game.
print-forget = Make a new one instead
print-names = Names
print-names-example =
    Zoë
    Mateo
    Amina
print-names-help = One on each line, or paste the columns of a spreadsheet. You can drop a CSV file here too. Names never leave this browser, and are forgotten when this tab is closed.
print-open-list = Open a list…
print-table = The list as a table
print-takes-headings = The first row is headings
print-count = How many mazes
print-author = Author
print-difficulty = Difficulty
print-last-maze = Last maze
print-theme = Pictures to colour
print-no-theme = None
print-own-errands = My own errands
print-errands = Errands
print-errands-help = They take turns. In a class, { "{" }name{ "}" } is each child's name.
print-errand-start = At the start
print-errand-goal = At the goal
print-errand-line = Caption
print-errand-example = Help the Hedgehog find the apple.
print-remove = Remove
print-add-errand = Add an errand
print-add-errand-picture = Add your own pictures…
print-your-pictures = Your pictures
print-our-pictures = From the garden
print-save = Save
print-open = Open…
print-start-again = Start again
print-undo = Bring back what I had
print-kind = Kind of maze
print-plain = Find the way
print-lessons = Mazes that teach
print-spell = Spell a word or a sentence
print-alphabet = Follow the alphabet
print-count-in = Count in steps
print-add = Adding
print-subtract = Taking away
print-multiply = Times tables
print-divide = Dividing
print-puzzles = Puzzles
print-also = Take turns with other kinds
print-spelling = What to spell
print-spelling-help = More lines take turns. In a class, { "{" }name{ "}" } is each child's name.
print-spelling-example = butterfly
print-steps = Steps of
print-steps-help = such as 7, or 2, 5, 10
print-range = Numbers up to
print-range-help = such as 20, or 10-20
print-tables = Tables
print-tables-help = such as 7, or 2-9, or 2, 5, 10
print-shapes = Shapes
print-bridges = Bridges
print-bridges-help = Paths cross over and under one another.
print-bridges-usual = Only if a hard maze needs them
print-bridges-never = None
print-bridges-few = A few
print-bridges-many = Many
print-bridges-most = As many as fit
print-bridges-need-squares = Bridges need squares. Tick Squares, or choose no bridges.
print-cube-has-no-outline = A cube cannot have an outline. Choose another shape, or no outline.
print-lesson-with-bridges = A lesson has no room for bridges. Choose none, or mix in plain mazes.
print-shapes-help = With none chosen, the shop picks what suits the book.
print-outline = Outline
print-no-outline-choice = None
print-pictures = Pictures
print-a-word = A word
print-each-name = Each child's name
print-each-name-needs-class = Each child's name (start from A class)
print-word = The word
print-word-example = HELLO
print-add-picture = Add your own clip art…
print-paper = Paper
print-letter = US Letter
print-6x9 = 6 × 9 in
print-8x10 = 8 × 10 in
print-8-5x11 = 8.5 × 11 in
print-170x240 = 170 × 240 mm
print-other-size = Another size
print-size = Size
print-size-help = 7x10 or 210x210mm
print-per-page = Mazes on a page
print-language = Language
print-title = Title
print-black-ink = Black ink only
print-more = More choices
print-paperback = A paperback to sell, with a wrap-round cover
print-stock = Printed in
print-stock-white = Black, on white paper
print-stock-cream = Black, on cream paper
print-stock-colour = Standard colour
print-stock-premium = Premium colour
print-wall-width = Wall width in mm
print-fonts = Fonts for all the text
print-cover = A cover as the first page
print-title-page = A title page
print-answers-at-back = Answers at the back
print-bound = Facing pages, with room for the binding
print-copyright = Copyright page
print-codes = Print each maze's code
print-ratings = Print each maze's difficulty
print-name-lines = A line to write a name on
print-swap-ends = Swap the start and the goal
print-margin = Margin in mm
print-first-number = First maze's number
print-answers-per-page = Answers on a page
print-usual = Usual
print-seed = Seed
print-seed-help = The same seed and choices make the same mazes again.
print-own-words = Your own words
print-own-words-help = a line for each, such as: maze = Puzzle { "{" }n{ "}" }
print-add-font = Add a font…
print-downloads = Downloads
print-opening = Opening the print shop…
print-progress = Mazes made
print-print = Print
print-see-pages = Pages ↓
print-needs-script = The print shop needs JavaScript.
print-pages = Pages
print-answers = Answers
print-the-cover = Cover
print-warnings = Warnings
print-download-cover = Download the cover
print-zoom = A page, enlarged
print-close = Close
print-as-name = Name
print-as-level = Level

## Why a choice changes nothing

print-idle-swap = No effect: a puzzle has its own start and goal.
print-idle-name-lines = No effect: mazes that share a page have no room for one.
print-idle-author = Not printed: turn on a cover or a title page, under More choices.
print-idle-last-maze = No effect: the book has only one maze.
print-idle-wall-width = No effect: blocks have no thin walls.
print-idle-outlines = No effect until you choose a picture.

## Choices

# $theme (String)
print-theme-name =
    { $theme ->
       *[garden] All six gardens
        [cottage] The cottage garden
        [walled] The walled garden
        [winter] Winter
        [labyrinth] The old labyrinth
        [wood] The wood
        [night] Night
    }
# $genre (String)
print-puzzle =
    { $genre ->
       *[keys] Keys and gates
        [levers] Levers
        [ice] Ice
        [minotaur] The Minotaur
        [growth] Living hedges
    }
print-first-maze = First maze
# $shape (String)
print-shape =
    { $shape ->
       *[square] Squares
        [circle] Circles
        [hex] Hexagons
        [triangle] Triangles
        [tiles] Blocks
        [cube] A cube to fold
    }
# $picture (String)
print-picture =
    { $picture ->
        [heart] Heart
        [star] Star
        [diamond] Diamond
        [ring] Ring
        [tree] Tree
        [cat] Cat
       *[other] { $picture }
    }
# $start (String)
print-download =
    { $start ->
       *[sheet] Download the sheet
        [class] Download the sheets
        [book] Download the book
    }
# $start (String)
print-download-answers =
    { $start ->
        [sheet] Download the answer
       *[other] Download the answers
    }
# $start (String)
print-file-name =
    { $start ->
       *[sheet] maze
        [class] class-mazes
        [book] maze-book
    }
# $name (String)
print-answers-file-name = { $name }-answers
# $name (String)
print-cover-file-name = { $name }-cover

## Pages

print-making = Making the mazes…
print-no-pages = No pages yet.
# $mazes (Number)
print-mazes =
    { $mazes ->
        [one] 1 maze
       *[other] { $mazes } mazes
    }
# $pages (Number)
print-on-pages =
    { $pages ->
        [one] on 1 page
       *[other] on { $pages } pages
    }
# $mazes (Number), $pages (Number)
print-ready = Ready: { print-mazes }, { print-on-pages }.
# $names (Number), $pages (Number)
print-ready-for-class =
    Ready: { $names ->
        [one] 1 name
       *[other] { $names } names
    }, { print-on-pages }.
# $page (Number)
print-page = Page { $page }
# $page (Number)
print-page-of-mazes = Page { $page } of the mazes
# $page (Number)
print-page-of-answers = Page { $page } of the answers
# $number (Number)
print-maze-number = maze { $number }
print-shuffle = Shuffle
# $name (String)
print-shuffle-one = Shuffle { $name }

## The class list

# $number (Number)
print-column = Column { $number }
# $column (String)
print-column-as-name = Name from { $column }
# $column (String)
print-column-as-level = Level from { $column }
# $columns (String)
print-names-from = Printed: { $columns }.
# $column (String)
print-levels-from = Levels from: { $column }.
# $columns (Number)
print-table-help =
    { $columns ->
        [one] { "" }
       *[other] Tap to choose among the { $columns } columns.
    }
# $rows (Number)
print-rows-not-shown =
    { $rows ->
        [one] There is 1 more row.
       *[other] There are { $rows } more rows.
    }
# $group (String)
print-level-for = Difficulty for { $group }
# $group (String)
print-level-for-group = Difficulty for group { $group }
print-level-for-no-group = Difficulty for children with no group
# $items (String), $more (Number)
print-and-more = { $items } and { $more } more
# $groups (String)
print-unranked-groups = Choose a difficulty for each of these groups: { $groups }.
# $rows (String)
print-unused-rows = Rows not used: { $rows }.
# $lines (String)
print-shortened-lines = Only the name is printed from these lines: { $lines }.
print-no-names = Type or paste the children's names, one on each line.
print-unclear-names = Which column has the children's names? Tick Name above it in the table.
print-unclear-groups = More than one column could set the difficulty. Tick Level above the one that should.
# $limit (Number)
print-too-many-names = The limit for a class list is { $limit } names.
# $limit (Number)
print-too-many-columns = The limit for a class list is { $limit } columns.
# $line (Number)
print-open-quote = Line { $line } opens a quote that hides the rows below it. Close it, or take it out.
# $line (Number)
print-wide-row = Line { $line } has more cells than there are headings. Put a name with a comma in quotes.
# $line (Number)
print-second-table = Line { $line } begins a second table. Paste one at a time.
# $line (Number)
print-nameless = Line { $line } has no name. Type one, or take the line out.
# $line (Number), $text (String)
print-not-a-name = Line { $line } has “{ $text }”, which is not a name. Mend it, or choose another column.

## Files

# $file (String), $note (String)
print-file-note = { $file }: { $note }.
# $file (String), $fault (String)
print-file-fault = { $file }: { $fault }
print-list-opened = opened
print-font-added = it sets all the text that it has letters for
print-picture-added = choose it for an errand
print-opened-in-part = opened, but it has choices that the shop cannot show. `hedgerow book` prints it whole
# $limit (Number)
print-file-too-large = The limit for such a file is { $limit } MiB. Choose a smaller one.
print-not-text = This is not Unicode text. Copy its columns and paste them under Names, or save it as CSV UTF-8.
print-not-a-font = This is not a TrueType or OpenType font. Choose a .ttf or .otf file.
print-not-a-picture = This is not a picture that can be read. Save it as PNG, JPEG or SVG.
print-damaged-picture = This picture is cut short or damaged. Download or export it again, or choose another.
# $cause (String)
print-large-picture = It cannot be used: { $cause }. Export it as a smaller PNG.
# $name (String)
print-no-such-file = The file “{ $name }” is missing. Add it again, or choose another.
print-not-saved = This is not a saved book. Choose the file that Save gave you.
print-damaged-save = This saved book is cut short or damaged. Open another copy of it.
print-newer-save = A newer Hedgerow saved this book. Reload the page while you are online, and open it again.
# $limit (Number)
print-large-save = The limit for a saved book is { $limit } MiB. Use fewer or smaller pictures.
print-not-kept = This browser cannot keep your work through a reload. Press Save to have it as a file.
# $cause (String)
print-no-outline = It gives no outline: { $cause }.

## Warnings

# $mazes (Number)
print-narrow-cells = In { print-mazes } the passages are too narrow for a pencil. Choose an easier difficulty, a shorter word, larger paper or fewer on a page.
# $mazes (Number)
print-small-labels = In { print-mazes } the letters or numbers are too small for a child. Choose an easier difficulty, or fewer on a page.
# $mazes (Number)
print-harder = { print-mazes } came out harder than you chose, since the outline or the lesson needs that much room. For easier ones, choose a shorter word or a plainer outline.
# $mazes (Number)
print-easier = { print-mazes } came out easier than you chose, since any harder would be too fine for a pencil. Choose larger paper, or fewer on a page.
# $mazes (Number)
print-long-codes = The code of { print-mazes } is too long to print, and is left off. To print no codes, turn them off under More choices.
print-unprinted-size = Amazon's KDP prints only pages from 4 to 8.5 inches wide and from 6 to 11.69 high. Choose another paper, unless your printer takes this.
# $pages (Number), $least (Number)
print-too-short = Amazon's KDP needs { $least } pages for such a book, and this has { $pages }. To sell it there, ask for more mazes.
# $pages (Number), $most (Number)
print-too-long = Amazon's KDP prints up to { $most } pages of such a book, and this has { $pages }. Ask for fewer mazes, or put more on a page.
print-small-type = Some type is under the 7 points that Amazon's KDP asks for. Put fewer on a page, or shorten any long line.
print-thin-walls = Amazon's KDP asks for lines of 0.27 mm. Widen the walls under More choices.
# $names (String)
print-unprintable-names = This browser has no font for these names, so their sheets have none: { $names }. You can add a font under More choices.
# $least (String)
print-narrow-margin = Print-on-demand services refuse a margin under { $least } mm. Widen it under More choices.

## Errors

print-cannot-load = The print shop could not load. Check the connection, and reload the page.
# $cause (String)
print-stopped = The print shop stopped ({ $cause }). Reload the page.
# $cause (String)
print-failed = This cannot be made: { $cause }. Change your last choice back.
# $field (String), $least (Number), $most (Number)
print-type-number = { $field }: type a number from { $least } to { $most }.
# $field (String), $least (Number), $most (Number)
print-type-whole-number = { $field }: type a whole number from { $least } to { $most }.
print-wide-walls = Walls so wide leave no room between them. Make them thinner under More choices, or choose an easier difficulty.
# $most (Number)
print-errand-count = A book has from 1 to { $most } errands. Add one, or choose other pictures to colour.
# $shape (String)
print-unsuited-shape = This kind of puzzle does not come in { $shape }. Choose another shape.
print-no-word = Type a word for the outline.
# $letter (String)
print-no-font = This browser has no font for “{ $letter }”. Add one under More choices.
print-not-one-line = A title or a line of text cannot hold a tab or a line break. Type it again.
# $most (Number)
print-long-line = The limit for a title or a line of text is { $most } characters. Shorten it.
# $most (Number)
print-copyright-lines = A copyright page has at most { $most } lines. Join some, or take some out.
print-bad-paper = Type the size in inches, such as 7x10, or in millimetres, such as 210x210mm.
# $least (Number), $most (Number)
print-page-side = A page is from { $least } to { $most } mm a side. { print-bad-paper }
print-wide-margin = The margin can be up to a fifth of the page's shorter side. Lower it under More choices.
print-no-room = The page has no room for this. Choose larger paper, a smaller margin or fewer on a page.
# $pages (Number), $limit (Number)
print-too-many-pages = The limit for a book is { $limit } pages, and this has { $pages }. Ask for fewer mazes, or put more on a page.
print-too-many-cells = These outlines are too fine for so many mazes. Ask for fewer.
# $mazes (Number)
print-too-few-mazes = These choices gave only { print-mazes }. Ask for fewer, or for harder ones.
print-no-way = This maze has no way through, so it cannot be printed here. Make a new one instead.
print-no-class = { "{" }name{ "}" } stands for each child's name, so start from A class.
# $most (Number)
print-bad-spelling = Type something to spell, of up to { $most } letters a line.
# $most (Number)
print-bad-step = Type the step to count in, from 1 to { $most }, such as 2, or 2, 5, 10.
# $last (Number)
print-bad-tables = Type tables from 1 to { $last }, such as 7, or 2-9, or 2, 5, 10.
# $least (Number), $most (Number)
print-bad-range = Type a range whose top is from { $least } to { $most }, such as 20, or 10-20.
print-no-room-for-lesson = No maze of this kind has room for the lesson. Choose a harder one, or another shape.
# $line (Number)
print-bad-phrase = Line { $line } of your own words should be one short line, such as: maze = Puzzle { "{" }n{ "}" }
# $line (Number), $key (String), $keys (String)
print-no-such-phrase = Line { $line } of your own words: there is no phrase called { $key }. Choose from { $keys }.
# $line (Number), $blank (String), $english (String)
print-no-such-blank = Line { $line } of your own words has no use for { "{" }{ $blank }{ "}" }. In English it is: { $english }

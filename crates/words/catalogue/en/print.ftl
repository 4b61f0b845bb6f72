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
print-names-help = One on each line, or paste the columns of a spreadsheet. You can drop a CSV file here too. Names never leave this browser.
print-open-list = Open a list…
print-table = The list as a table
print-takes-headings = The first row is headings
print-count = How many mazes
print-author = Author
print-difficulty = Difficulty
print-last-maze = Last maze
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
print-keys = Keys and gates
print-levers = Levers
print-ice = Ice
print-minotaur = The Minotaur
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
print-outline = Outline
print-no-outline-choice = None
print-pictures = Pictures
print-a-word = A word
print-each-name = Each child's name
print-word = The word
print-word-example = HELLO
print-add-picture = Add your own clip art…
print-paper = Paper
print-letter = US Letter
print-6x9 = 6 × 9 in
print-8x10 = 8 × 10 in
print-170x240 = 170 × 240 mm
print-other-size = Another size
print-size = Size
print-size-help = 7x10 or 210x210mm
print-per-page = Mazes on a page
print-language = Language
print-title = Title
print-black-ink = Black ink only
print-more = More choices
print-cover = A cover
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
print-add-font = Add a font for missing letters…
print-downloads = Downloads
print-opening = Opening the print shop…
print-progress = Mazes made
print-print = Print
print-see-pages = Pages ↓
print-needs-script = The print shop needs JavaScript.
print-pages = Pages
print-answers = Answers
print-zoom = A page, enlarged
print-close = Close
print-as-name = Name
print-as-level = Level

## Choices

print-first-maze = First maze
# $shape (String)
print-shape =
    { $shape ->
       *[square] Squares
        [circle] Circles
        [hex] Hexagons
        [triangle] Triangles
        [tiles] Blocks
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
print-font-added = it lends any letters that the built-in font lacks
# $limit (Number)
print-file-too-large = The limit for such a file is { $limit } MiB.
print-not-text = This is not Unicode text. Copy its columns and paste them under Names, or save it as CSV UTF-8.
print-not-a-font = This is not a TrueType or OpenType font.
# $cause (String)
print-no-outline = It gives no outline: { $cause }.

## Warnings

# $mazes (Number)
print-narrow-cells = In { print-mazes } the passages are too narrow for a pencil. Choose an easier difficulty, a shorter word, larger paper or fewer on a page.
# $mazes (Number)
print-small-labels = In { print-mazes } the letters or numbers are too small for a child. Choose an easier difficulty, or fewer on a page.
# $mazes (Number)
print-harder = { print-mazes } came out harder than you chose, since the outline or the lesson needs that much room.
# $names (String)
print-unprintable-names = This browser has no font for these names, so their sheets have none: { $names }. You can add a font under More choices.
# $least (String)
print-narrow-margin = Print-on-demand services refuse a margin under { $least } mm.

## Errors

print-cannot-load = The print shop could not load. Check the connection, and reload the page.
# $cause (String)
print-stopped = The print shop stopped ({ $cause }). Reload the page.
# $cause (String)
print-failed = This cannot be made: { $cause }.
# $field (String), $least (Number), $most (Number)
print-type-number = { $field }: type a number from { $least } to { $most }.
# $field (String), $least (Number), $most (Number)
print-type-whole-number = { $field }: type a whole number from { $least } to { $most }.
print-no-shape = Choose at least one shape.
# $shape (String)
print-unsuited-shape = This kind of puzzle does not come in { $shape }. Choose another shape.
print-no-word = Type a word for the outline.
# $letter (String)
print-no-font = This browser has no font for “{ $letter }”. Add one under More choices.
print-not-one-line = A title or a line of text cannot hold a tab or a line break.
# $most (Number)
print-long-line = The limit for a title or a line of text is { $most } characters.
# $most (Number)
print-copyright-lines = A copyright page has at most { $most } lines.
print-bad-paper = Type the size in inches, such as 7x10, or in millimetres, such as 210x210mm.
# $least (Number), $most (Number)
print-page-side = A page is from { $least } to { $most } mm a side. { print-bad-paper }
print-wide-margin = The margin can be up to a fifth of the page's shorter side.
print-no-room = The page has no room for this. Choose larger paper, a smaller margin or fewer on a page.
# $pages (Number), $limit (Number)
print-too-many-pages = The limit for a book is { $limit } pages, and this has { $pages }.
print-too-many-cells = These outlines are too fine for so many mazes. Ask for fewer.
# $mazes (Number)
print-too-few-mazes = These choices gave only { print-mazes }. Ask for fewer, or for harder ones.
print-no-way = This maze has no way through, so it cannot be printed here.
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

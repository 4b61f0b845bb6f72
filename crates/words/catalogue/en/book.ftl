### What a book prints.

book-title = A Book of Mazes
# $n (Number)
book-mazes =
    { $n ->
        [1] 1 maze
       *[other] { $n } mazes
    }
# $mazes (String), $n (String)
book-at-difficulty = { $mazes } of difficulty { $n }
# $mazes (String), $low (String), $high (String)
book-difficulties = { $mazes }, from difficulty { $low } to { $high }
book-instructions = Start at the dot and find your way to the star.
book-answers-at-back = Answers are at the back.
book-belongs-to = This book belongs to
book-well-done = Well done!
book-finished = found the way through every maze.
book-picture-instructions = Find the way, and then colour the pictures.
book-picture-blurb = On every page, someone needs your help. Pick up a pencil and show them the way!
book-blurb = Sharpen a pencil, take your time, and lose yourself for a while. There is always a way through.
book-task = Go from the dot to the star.
# $n (String)
book-maze = Maze { $n }
# $n (String)
book-answer = Answer { $n }
# $n (String)
book-page = page { $n }
book-name = Name
# $code (String)
book-code = Code { $code }
# $n (String)
book-difficulty = Difficulty { $n }
book-decimal-point = .
# $rule (String)
book-keys-rule = { $rule }
# $rule (String)
book-levers-rule = { $rule }
# $rule (String)
book-ice-rule = { $rule }
# $rule (String)
book-minotaur-rule = { $rule }
# $rule (String)
book-growth-rule = { $rule }
# $n (Number)
book-moves =
    { $n ->
        [1] 1 move
       *[other] { $n } moves
    }
book-north = N
book-south = S
book-west = W
book-east = E
book-wait = wait
book-plant = plant
book-cut = cut
# $text (String)
book-spell-task = Follow the letters of: { $text }
# $n (String), $first (String)
book-count-task = Count in { $n }s: { $first }…
book-alphabet-task = Follow the alphabet, in order.
book-alphabet = A B C D E F G H I J K L M N O P Q R S T U V W X Y Z
book-sums-task = At each sum, follow the right answer. If none is right, go back.

### Why the page cannot open a file, and what to do about it.

# $cause (String), $advice (String)
reader-complaint = { $cause }. { $advice }.
reader-tap-ends = Tap the start, and then the goal
reader-mark-ends = Mark one start with S and the goal with E, and open it again
reader-mark-walls = Use # for every wall and a space for floor, and open it again
reader-use-plain-symbols = For a plain maze, use only # for walls, spaces, S and E. For a puzzle, draw it in the editor
reader-class-walls = Embed the tile sets, give the walls the class “wall”, and open it again
reader-come-nearer = Try again from nearer, in an even light
reader-open-smaller = Open a smaller one
reader-try-another = Try another file
reader-mend = Mend it, or try another file

play-compass = E SE S SW W NW N NE
play-key-next-level = next level
play-unfinished = Unfinished games
# $maze (String)
play-origin-with-ghost = { $maze }, with a ghost.
# $maze (String)
play-origin = { $maze }.
play-from-a-file = A maze from a file
play-up-down = Up/Down
play-left-right = Left/Right
play-key-change = change
play-key-pan = pan
play-key-zoom-in = zoom in
play-key-zoom-out = zoom out
play-key-back = back
play-key-unmute = unmute
play-key-mute = mute
play-key-help = help
play-leaving = Quit?
play-quit = Quit
play-quit-hint = A game in progress is kept.
play-stay = Keep playing
play-keys-hint = Change them, if they do not suit your keyboard.
play-key-stay = keep playing
play-offer-solution-by-tap = Show the solution and lose this game? Tap Solution again to see it.
play-offer-solution = Show the solution and lose this game? Enter shows it.
play-clock-runs = The clock is still running.
play-drag-the-cube = Drag to turn the cube.
play-arrows = Arrows
play-key-resume = resume
play-key-first-player = player 1
play-key-second-player = player 2
play-key-go-turn = go, turn
play-key-move = move
play-key-pause = pause
play-key-solution = solution
play-key-map = map
play-key-new-maze = new maze
play-key-above = above
play-key-inside = inside
play-key-generate = generate
play-key-about = about
play-how-to-drag = Drag anywhere to roll.
play-how-to-roll = Roll with the arrow keys.
play-how-to-swipe = Swipe to move.
play-how-to-walk = Move with the arrow keys.
play-solution-hint = It asks first, since seeing it loses the game.
play-go-inside = Go inside
play-go-above = From above
play-cube-has-no-inside = The cube is seen only from outside.
play-tip-cube = Walk over an edge, and the cube turns with you.
play-tip-cube-by-mouse = The cube turns as you go. Drag the sky to look round it.
play-tip-cube-by-touch = The cube turns as you go. Drag two fingers to look round it.
play-tip-bridges = At a bridge, go straight on: over it, or under.
play-yews-too-tall = The yews are too tall to look over.
play-seen-from-above = This maze counts as seen from above. A new one starts afresh.
play-paused = Paused
play-game = Game
play-resume = Resume
play-settings = Settings
play-keys = Keys
play-game-waits = This game will wait for you.
play-edit = Edit
play-edit-hint = Back to the editor.
# $name (String), $time (String)
play-game-at = { $name }, at { $time }
play-key-choose = choose
play-key-menu = menu
# $keys (String)
play-seating = Player 1 steers with { $keys }, and player 2 with the arrows.
# $key (String)
play-slip = Was that a slip? { $key } takes you back to your game.
# $game (String), $key (String)
play-left-here = You left a game here: { $game }. { $key } takes it up.
# $key (String), $way (String)
play-slant = { $key } goes { $way }.
# $letter (String)
play-locked = That gate is locked. Fetch key { $letter }.
play-tip-helped = You have seen the solution, so today this maze earns one star.
play-tip-gliding = Find the exit. One press takes you round the bends to the next fork.
play-key-go-on = go on
play-key-retry = retry
# $number (Number)
play-left-journey = This maze is not part of the journey. Level { $number } waits in the menu.
play-moves = Moves
play-ghost = Ghost
play-retry = Retry
play-this-one-waits = This one will wait for you.
play-time = Time
play-retry-hint = The same maze, from the start.
play-new-maze = New maze
play-new-maze-hint = Another like this one.
# $start (String), $length (Number)
play-long-code = { $start }... ({ $length } letters)
play-code = Code
play-menu = Menu
play-tip-inside = Up goes on, and left and right turn. The exit glows over the hedges.
play-tip-ghost = A ghost sets off when you do. Beat it to the exit.
play-too-large-to-save = This maze is too large for a code, so the game cannot be saved.
play-summary-won = Won
play-summary-lost = Lost
play-summary-quit = Quit
play-summary-no-code = (too large for a code)
# $moves (Number)
play-move-count =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
play-facing = Facing
play-door = Door
play-berries = Berries
play-berries-first = Gather every berry first.

help-game = About this game
help-hedgerow = About Hedgerow
help-helped = You have seen the solution, so today this earns one star.
help-codes = Every maze has a code, which opens it in the terminal and in the browser.
help-version = Version
# $version (String)
help-licence = { $version }, MIT licence
help-find-exit = Find the exit.
# $find (String)
help-aim-outside = { $find } In a game, Help gives that game's rules and stars.
help-dark = All is dark but for your torch.
# $time (String)
help-door = The door shuts { $time } after your first move.
# $rival (String), $summary (String)
help-rival = Be out before the { $rival }. { $summary }
help-stride-running = on until another turns you
help-stride-stepping = one move
help-stride-gliding = along the corridor to the next fork
help-an-arrow = An arrow
help-arrows = the arrows
# $keys (String)
help-an-arrow-or = An arrow or { $keys }
# $keys (String)
help-arrows-or = the arrows or { $keys }
# $stride (String)
help-move-typed = In a maze, type north, east, south or west, or n, e, s or w, to go { $stride }. Where hedges slant, ne, se, sw and nw work too. In a menu, type an item's number or name.
# $stride (String)
help-move-buttons = A direction's button takes you { $stride }.
help-move-inside-by-touch = Drag up to go on, and sideways to turn.
# $arrows (String)
help-move-inside = With { $arrows }, up goes on, down goes back, and left and right turn.
help-roll-by-touch = Put a finger anywhere, and drag it the way to roll.
# $arrows (String)
help-roll = Roll with { $arrows }, by dragging, or with a gamepad.
# $stride (String)
help-walk-by-touch = A swipe takes you { $stride }.
# $arrow (String), $stride (String)
help-walk = { $arrow } takes you { $stride }.
help-generate = Generate
help-new = New
help-repeat = Repeat
# $key (String)
help-repeat-does = { $key } says the last line again.
help-look = Look
# $key (String)
help-look-does = { $key } tells what each way leads to.
help-things = Things
# $key (String)
help-things-does = { $key } tells where everything is.
help-map = Map
# $key (String)
help-map-does = { $key } gives the whole maze.
# $key (String)
help-view-does = { $key } changes the view.
# $key (String)
help-pause-does = { $key } pauses.
# $key (String)
help-retry-does = { $key } starts again.
# $key (String)
help-new-does = { $key } makes a new maze.
# $key (String)
help-mute-does = { $key } mutes.
help-solution = Solution
# $key (String)
help-solution-does = { $key } offers the way out, which loses the game.
# $key (String)
help-symbol-key = The { $key } key
help-menu-button = The menu button pauses, and has the rest.
help-kept = Menu and Quit keep your game.
# $shape (String), $size (String), $algorithm (String), $summary (String)
help-origin = This maze ({ $shape }, { $size }) was carved by the { $algorithm } algorithm, which { $summary }
help-find-exit-in-terminal = Find the exit, marked [].
help-find-exit-in-page = Find the lamp.

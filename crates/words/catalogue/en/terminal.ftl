### What the terminal says of its own.

terminal-shared = It is on the clipboard, if your terminal allows. Quitting prints it too.
terminal-shared-cut = It is too long for this window. It is printed whole when you quit.
count-go = Go!
# $count (Number)
terminal-get-ready = Get ready: { $count }
# $octant (Number)
terminal-point = { $octant ->
        [0] N
        [1] NE
        [2] E
        [3] SE
        [4] S
        [5] SW
        [6] W
       *[7] NW
    }
terminal-exit = Exit
# On the exit itself, in four letters at most.
terminal-exit-sign = EXIT
# $leaf (Number), $leaves (Number)
terminal-more = { $leaf } of { $leaves }. Down shows more.
# $width (Number), $height (Number), $least-width (Number), $least-height (Number)
terminal-too-small = The window is too small: { $width }x{ $height }. Hedgerow needs { $least-width }x{ $least-height }. Ctrl-C quits.
# Such as "Adventure, 6 of 144 stars".
# $title (String), $label (String), $lower-label (String), $value (String)
terminal-title-and-fact = { $title }, { $value } { $lower-label }
terminal-spoken = Type a command and Enter. Help lists them.

## Why there is no sound

silence-muted = started with --mute
silence-piped = the commands come through a pipe
silence-ssh = playing over SSH
silence-built-without = built without sound
silence-no-device = no sound device was found
silence-device-gone = the sound device went away
silence-no-thread = the sound thread could not start

## Why a file cannot be saved

disk-no-home = there is no home folder; set HEDGEROW_HOME
disk-not-a-file = it is not a file

## Why the game cannot start

terminal-failed = the terminal failed
# $lack (String)
terminal-needed = the game needs a terminal, and { $lack }; run it in one, add --spoken to play by plain lines, or use `hedgerow serve` to play in a browser
terminal-no-screen = standard output is not one
terminal-no-keys = there is none to read keys from
terminal-dumb = TERM=dumb cannot draw a screen

## Watching a bot

bot-keys = Space pause  ← → step  ↑ ↓ speed  R restart  E end  Z zoom  Q quit
bot-keys-with-next = Space pause  ← → step  ↑ ↓ speed  R restart  E end  Z zoom  N next  Q quit
# $ending (String)
bot-solved = Solved; { $ending }
# $ending (String)
bot-not-solved = Not solved; { $ending }
bot-paused = Paused
# $speed (String)
bot-speed = Speed x{ $speed }
# $move (Number), $distance (Number), $turns (Number), $crashes (Number), $score (String)
bot-figures = Move { $move }   Distance { $distance }   Turns { $turns }   Crashes { $crashes }   Score { $score }

### The settings, and the keys.

settings-reset = Reset settings
settings-reset-hint = The stored ones are damaged. Your stars stay.
settings-sound = Sound
settings-sound-hint = Music and effects together.
settings-music = Music
settings-music-hint = The volume of the music.
settings-effects = Effects
settings-effects-hint = The volume of bumps, chimes and doors.
settings-body = You are
settings-body-hint = The walker goes from fork to fork, and needs no steering.
settings-tilt = Tilt to steer
settings-tilt-hint = However you hold the phone as a game starts is level.
settings-view = View
settings-view-hint = From inside, new mazes are small, and have their own records.
settings-step = A press goes
settings-step-hint = Glide to the next fork, or take single steps.
settings-memory = Torch memory
settings-memory-hint = In Blind mode, keep a faint picture of what you saw.
settings-look = Look
settings-look-hint = The garden, or plain lines in high contrast.
settings-plain = Plain
settings-garden = Garden
settings-omens = Minotaur's reply
settings-omens-hint = See where he would go after each of your moves.
settings-spoken = Play by ear
settings-spoken-hint = Each move is spoken, through your screen reader.
settings-export = Export save
settings-export-hint = A file for another browser, or for the terminal game.
settings-import = Import save
settings-import-hint = Keeps the better of each record, and every game.
settings-restore = Earlier settings
settings-restore-hint = Swaps these for the ones that an import replaced.
# $reason (String)
settings-no-sound = No sound: { $reason }.
# $reason (String)
settings-no-tilt = No steering by tilt: { $reason }.
# $place (String)
settings-were-reset = The settings are reset. The old ones are kept as { $place }.
settings-title = Settings
settings-fragile = This browser may clear your save while you are away. Export it now and then.
settings-keys-hint = See them, and change them.

## Values

settings-on = On
settings-off = Off
settings-muted = Muted
settings-walker = A walker
settings-ball = A ball
settings-one-cell = One cell
settings-to-a-fork = To a fork
settings-inside = Inside
settings-above = Above
settings-shown = Shown
settings-hidden = Hidden

## Changing the keys

keys-cancel = cancel
# $key (String), $action (String)
keys-taken = { $key } is no longer a key for “{ $action }”.
# $key (String), $action (String)
keys-needed = { $key } is the only key for “{ $action }”. Give that another key first.
keys-title = Keys
keys-line = The arrows, Enter and Esc always work.
keys-press = Press the new key
keys-press-hint = Or Esc, to keep the old one.
keys-hint = Choose it to change its key.
keys-reset = Reset all keys
keys-fixed = The arrows, Enter and Esc always keep their meaning.

## What a key can do

action-up = Up
action-down = Down
action-left = Left
action-right = Right
action-up-left = Up and left
action-up-right = Up and right
action-down-left = Down and left
action-down-right = Down and right
action-solution = Show the solution
action-overview = Map
action-view = Above or inside
action-undo = Undo
action-wait = Wait
action-plant = Plant
action-hint = Hint
action-cut = Shears
action-pause = Pause
action-retry = Retry
action-new = New maze
action-mute = Mute
action-quit = Quit

## What is written on a key

keycap-up = Up
keycap-down = Down
keycap-left = Left
keycap-right = Right
keycap-enter = Enter
keycap-escape = Esc
keycap-space = Space
keycap-backspace = Backspace
keycap-tab = Tab
keycap-home = Home
keycap-end = End
keycap-page-up = PgUp
keycap-page-down = PgDn

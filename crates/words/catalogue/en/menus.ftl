### The title, and the menus that lead to a game.

menu-back = Back
menu-stars = Stars
# $stars (Number), $most (Number)
menu-stars-of = { $stars } of { $most }
# $stars (Number)
menu-stars-won = { $stars } of 3 stars
menu-key-quit = quit

## A first visit

welcome-story = The lamp in the Oldest Yew has gone out. Somebody small will have to light it.
welcome-adventure = Start the adventure
welcome-maze = Just a maze

## The title

title-adventure = Adventure
title-adventure-premise = The lamp in the Oldest Yew has gone out. Go and light it.
title-play = Play
title-play-hint = Easy, Blind, Timed, a race, a chase or a puzzle.
title-daily = Daily
title-daily-hint = New each day, and the same for everyone.
title-together = Together
title-together-hint = Race your friends, or flee the foxes as a pair.
title-settings = Settings
title-settings-hint = Sound, steering and the view.
# $stage (Number), $name (String)
title-next-stage = { stage-title }.
# $level (Number), $name (String)
title-next-level = Level { $level }: { $name }.
# $game (String)
title-back-to = Back to { $game }.
title-continue = Continue
title-resume = Back to the maze
title-help = Help
title-help-hint = How to play.
title-quit = Quit
title-quit-hint = A game in progress is kept.
title-name = Hedgerow

## More games

more-journey = Journey
more-journey-hint = The classic forty levels, and endless ones after.
more-custom = Custom
more-custom-hint = Any shape, size and outline.
more-editor = Editor
more-editor-hint = Draw a maze or a puzzle, and dare a friend.
more-watch = Watch
more-watch-hint = See mazes carved and solved.
more-unfinished = Unfinished games
more-unfinished-hint = Each waits where you left it.
more-title = More games
more-hint = An expedition, and the classic journey.

## Modes, rivals and puzzles

modes-title = Choose a mode
modes-puzzle-hint = Keys, levers, ice, the Minotaur or growth. No clock.
# $score (Number)
modes-best = Best { $score }
modes-rivals = Choose a rival
modes-puzzles = Choose a puzzle
modes-making = Growing a puzzle
modes-making-line = A hard one takes a few seconds.

## Two players

# $seating (String)
two-or-gamepads = { $seating } Or take a gamepad each.
two-race-for-two = Race for two
two-race-hint = Equally far from the exit. Best of five.
two-chase-for-two = Chase for two
two-chase-hint = Share the berries, the lives and the score.
two-need-controls = Two can play at this screen with a keyboard, or with two gamepads.
two-need-sight = Two cannot share one keyboard by ear.

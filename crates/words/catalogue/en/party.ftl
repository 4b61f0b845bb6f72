## The ways in

party-open = Open a room
party-open-hint = Race a class or a family, each on their own screen.
party-join = Join a room
party-join-hint = Type the code that the host shows.
party-in-terminal = To play across a network, run `hedgerow room`. The others then run `hedgerow join`, or use a browser.
party-code = Code
# $letters (Number)
party-type-code = Type the { $letters } letters on the host's screen.
# $letters (Number)
party-not-a-code = That is not a room's code. A code has { $letters } letters, and no vowels.
# $code (String)
party-knocking = Knocking at { $code }…

## The lobby

# $code (String)
party-room = Room { $code }
# $address (String)
party-join-at = Join at { $address }
party-scan = Scan to join
party-loopback = Only this computer can join. To let others in, start again with:
# Commands, which are not translated.
party-serve-command = hedgerow serve --host 0.0.0.0
party-room-command = hedgerow room --host 0.0.0.0
party-start = Start
party-start-hint = Anyone who comes later joins the next round.
party-nobody-yet = Nobody is here yet.
party-host-plays = I play too
party-host-plays-hint = This screen then shows your own run.
party-rounds = Rounds
party-rounds-hint = How many, how hard, and of which kinds.
party-players = Players
party-players-hint = Lock the room, allow typed names, or remove a player.
# $players (Number)
party-players-locked = { $players }, locked
# $name (String), $animal (String)
party-you-are = You are { $name }, { $animal }
party-wait-for-host = The first round starts soon.
party-name = Name
# $letters (Number)
party-name-hint = Everyone sees it. Up to { $letters } letters.
party-hedgehog = the hedgehog
party-owl = the owl
party-fox = the fox
party-badger = the badger
party-dormouse = the dormouse
party-micromouse = the micromouse
# The names that do not fit.
# $count (Number)
party-and-more = and { $count } more

## The host's choices

party-how-many = How many
party-how-many-hint = The kinds that are on take turns.
party-difficulty = Difficulty
party-difficulty-hint = Gentle suits young children.
party-gentle = Gentle
party-middling = Middling
party-hard = Hard
party-race = Race
party-race-rule = Be the first to the exit.
party-torch = Torch race
party-torch-rule = Be the first to find the exit in the dark.
party-puzzle = Puzzle
party-puzzle-rule = Get out in the fewest moves. Speed does not count.
party-inside = From inside
party-inside-rule = You stand among the hedges. Be the first out.
party-guide = Guide
party-guide-rule = In pairs: one stands inside, and the other has the map.
party-lock = Locked
party-lock-hint = Nobody new can come in.
party-typed-names = Typed names
party-typed-names-hint = Players may type a name in place of the one that they were dealt.
party-remove = remove
party-remove-again = again to remove
party-remove-hint = Choose a player twice to remove them.
party-away = away

## A round

# $round (Number), $rounds (Number), $kind (String)
party-round-title = { $round }/{ $rounds } { $kind }
# How many players have reached the exit.
party-home = Home
party-time-up = Time is up.
party-coming-home = You are home!
# $result (String)
party-you-are-home = Home in { $result }! The others are on their way.
party-late = You will play from the next round.
party-hedges-hidden = The hedges stay hidden until the round ends.
party-redialling = The link has dropped. Your seat is kept while it comes back…
# $name (String)
party-guided-by = { $name } has the map. Listen, and watch for signals.
# $name (String)
party-you-guide = Only you have the map. Guide { $name } out: talk, or send signals.
party-partner-away = Your partner is away.
# $result (String)
party-pair-home = Your pair is home in { $result }!
party-key-stop = stop
# $signal (String)
party-signalled = You signalled: { $signal }.
party-signal-stop = Stop!
party-signal-ahead = Straight on!
party-signal-left = Turn left!
party-signal-right = Turn right!
party-signal-round = Turn round!
# $point (String)
party-signal-point = Your guide says: { $point }.

## Standings

# $name (String), $result (String)
party-round-won = { $name } wins the round in { $result }.
# $runner (String), $guide (String), $result (String)
party-pair-won = { $runner } and { $guide } win the round in { $result }.
party-nobody-home = Nobody got home this time.
# $points (Number), $total (Number)
party-your-round = You scored { $points }, and have { $total } in all.
# $total (Number)
party-your-miss = Not home this time. You have { $total } in all.
# $points (Number)
party-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
party-next-round = Next round
party-to-podium = To the podium
# $name (String)
party-winner = { $name } wins!
party-you-win = You win!
party-hedges-win = The hedges win!
# $points (Number)
party-your-total = You scored { $points } in all.
party-results = Save the results
party-results-hint = Everyone's points and times, as a CSV file.
# $file (String)
party-results-saved = The results are in { $file }.
# $cause (String)
party-results-unsaved = The results could not be saved: { $cause }
party-again = Another party
party-again-hint = With the same players. The scores start again.
party-table-name = Name
party-table-points = Points
# $round (Number)
party-table-round-points = Round { $round } points
# $round (Number)
party-table-round-seconds = Round { $round } seconds
# $round (Number)
party-table-round-moves = Round { $round } moves

## Leaving

party-goes-on = The round goes on meanwhile.
party-stay = Stay
party-end-round = End the round
party-end-round-hint = Whoever is not home scores nothing for it.
party-leave = Leave the room
party-close = Close the room
party-close-again = Again to close it
party-close-hint = That ends it for everyone.
party-left-title = You are out of the room
party-not-in-title = No way into the room
party-try-again = Try again
party-no-server-in-page = No room server answers here. Rooms need this site to be served by `hedgerow serve`; a plain web host has the rest of the game.
party-no-server = No room server answers at that address.
party-lost = The server cannot be reached. Your own games and saves are untouched.
# $code (String)
party-no-room = There is no room { $code }. Check the code with the host.
party-room-gone = The room is gone, as its server has stopped. Your own games and saves are untouched.
party-locked = The host has locked this room.
# $players (Number)
party-room-full = This room is full: it holds { $players } players.
party-server-full = The server has no space for more just now. Try again later.
party-one-room = This server hosts one room, and opens no others. Join that one with its code.
party-too-many-tries = Too many codes have been tried from here. Wait a moment, and try again.
party-removed = The host has removed you from the room.
party-closed = The room has closed.
party-idle = The room has closed, as nothing had happened in it for a long time.
party-elsewhere = Your seat is now in another window.
party-flooding = This device sent the room too much, and was cut off.
party-other-version = The server has another version of Hedgerow. Reload the page, or update.

## On a classroom's network

files-plain-http = Over plain http, the browser may hold back an SVG. PNG and Print work as usual.
print-plain-http = Over plain http, the browser may hold back a PDF. Allow it among the downloads, or use Print.

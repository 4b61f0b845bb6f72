delve-shears = Shears
delve-flare = Flare
delve-thread = Thread
delve-rod = Rod
delve-oil = Oil
delve-key-shears = shears
delve-key-flare = flare
delve-key-thread = thread
delve-key-rod = rod
delve-key-oil = oil
# $oil (Number)
delve-shears-summary = Cut through one hedge, for { $oil } oil.
delve-flare-summary = Three times, maps all round you, over the hedges.
delve-thread-summary = Three times, leads back to the last fork for no oil.
# $steps (Number)
delve-rod-summary = Three times, marks the next { $steps } steps of the right way.
# $steps (Number)
delve-oil-summary = { $steps } more steps in the lantern.
# $tool (String)
delve-no-tool = You have no { $tool }. Tools are chosen between floors.
# $oil (Number)
delve-cut-too-dear = A cut burns { $oil } oil, and you cannot spare that.
delve-no-use = That would do nothing here, so you keep it.
delve-no-hedge = There is no inner hedge that way, so you keep the shears.
delve-darkness = The first dark
delve-darkness-meaning = Each step burns oil. Flasks glow, but a detour is a wager.
delve-sprawl = Sprawl
delve-sprawl-meaning = A wide floor, with room to get lost.
delve-thicket = Thicket
delve-thicket-meaning = Forks everywhere, and many short dead ends.
delve-windings = Windings
delve-windings-meaning = Few forks, and a long way between them.
delve-fog = Fog
delve-fog-meaning = The lantern hardly reaches the next bend.
delve-gate = Locked gate
delve-gate-meaning = A gate bars the way. Its key glows.
delve-honeycomb = Honeycomb
delve-honeycomb-meaning = Six sides to a cell, and no long views.
delve-lever = Lever
delve-lever-meaning = The lever opens the way, and shuts a flask in.
delve-thorns = Thorns
delve-thorns-meaning = Triangles, where every step zigzags.
delve-rings = Rings
delve-rings-meaning = Circles, where near can be very far.
# $floor (Number)
delve-unfinished = Expedition, floor { $floor }
# $seed (String)
delve-origin = Seed { $seed }
delve-name = Expedition
delve-summary = Twelve dark floors and one lantern, different each time.
# $floor (Number), $danger (String)
delve-title = Floor { $floor }: { $danger }
delve-aim = Which hedge? Choose a direction to cut in.
delve-help = Each step burns oil, which must last for twelve floors. Each floor brings some, and a flask 18 more. What you have seen stays mapped. At a fork, a draught blows from the exit, moths gather towards a flask, and a cobweb hangs where there is nothing.
delve-help-score = Nothing carries over but your record.
# $key (String)
delve-help-shears = { $key } and a direction cuts a hedge.
# $key (String)
delve-help-flare = { $key } maps what is round you.
# $key (String)
delve-help-thread = { $key } leads back to a fork.
# $key (String)
delve-help-rod = { $key } marks the way.
# $tool (String)
delve-used = Used the { $tool }.
delve-draught = draught
delve-moths = moths
delve-cobweb = cobweb
delve-took-flask = Took a flask.
# $tool (String), $uses (Number)
delve-in-hand = { $tool } in hand, { $uses }.
delve-your-steps = Your steps
# $floor (Number), $floors (Number), $danger (String)
delve-review-title = Floor { $floor } of { $floors }: { $danger }
delve-key-earlier = earlier
delve-key-later = later
delve-restart-hint = The same seed, from the start.
delve-new = New expedition
delve-take-tool = Take one tool
delve-choose-floor = Choose your way down
delve-floors = Floors
# $floor (Number), $floors (Number)
delve-floors-of = { $floor } of { $floors }
# $danger (String), $flasks (Number)
delve-prospect =
    { $danger }, { $flasks ->
        [one] { $flasks } flask
       *[other] { $flasks } flasks
    }
delve-back = Back
delve-back-hint = Take another tool instead.
delve-won = Daylight!
# $oil (Number)
delve-won-line = You came through, with { $oil } oil left.
delve-lost = The lantern is out
# $floor (Number), $floors (Number)
delve-lost-line = It went out on floor { $floor } of { $floors }.
# $oil (Number)
delve-record-oil = through, with { $oil } oil
# $floors (Number)
delve-record-floors =
    { $floors ->
        [one] { $floors } floor
       *[other] { $floors } floors
    }
delve-steps = Steps
delve-record = Record
delve-seed = Seed
delve-new-hint = Twelve other floors.
delve-retry-hint = The same seed, from the first floor.
delve-review-hint = Your path, floor by floor.
delve-share = Share seed
delve-share-hint = Friends meet the same floors.

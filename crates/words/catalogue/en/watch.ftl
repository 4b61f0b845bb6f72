### The show, in which mazes are carved and solved.

# $algorithm (String)
watch-carving = Carving: { algorithm-name }
# $solver (String)
watch-solving = Solving: { solver-name }
# $moves (Number)
watch-fewest = { $moves ->
        [one] The fewest: { $moves } move.
       *[other] The fewest: { $moves } moves.
    }
# $moves (Number), $steps (Number)
watch-found = Found a way of { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } in { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }.
watch-circling = It is going in circles, and stops.
watch-no-way = There is no way through.
watch-paused = paused
watch-speed = Speed
watch-code = Code

## On keys

watch-key-resume = resume
watch-key-pause = pause
watch-key-step = step
watch-key-slower = slower
watch-key-faster = faster
watch-key-heat = heat
watch-key-next = next

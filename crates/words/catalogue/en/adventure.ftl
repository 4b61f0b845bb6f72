### The adventure: its gardens, its stages and its map.

# $stage (Number)
stage-name = { $stage ->
        [1] First Steps
        [2] So Near
        [3] Dusk
        [4] Snail Shell
        [5] Before It Shuts
        [6] The Fibbing Arrow
        [7] Hedgehog's Dare
        [8] The Great Tulip
        [9] The Spare Key
        [10] Lock After Lock
        [11] More Haste
        [12] The Lever
        [13] Second Thoughts
        [14] The Potting Shed
        [15] Lock and Lever
        [16] Clockwork Court
        [17] First Frost
        [18] The Wrong Way
        [19] Islands
        [20] Winter Berries
        [21] Back to the Bank
        [22] Frozen Locks
        [23] The Brake
        [24] The Snowflake
        [25] Two Steps to One
        [26] Stand Still
        [27] Cheek by Jowl
        [28] There and Back
        [29] Stolen Fruit
        [30] The Pen
        [31] Skating Away
        [32] The Bull's Horns
        [33] One Red Fox
        [34] Long Lanes
        [35] The Silver Fox
        [36] The Larder
        [37] The Pincer
        [38] Under the Gate
        [39] Bright Eyes
        [40] The Whole Pack
        [41] Among the Yews
        [42] The False Glow
        [43] The Crossroads
        [44] Out of Sight
        [45] Black Ice
        [46] Hoofbeats
        [47] On Your Heels
        [48] The Oldest Yew
       *[other] { "" }
    }
# A player who goes by `ear` is told nothing that only the `eye` can use.
# $stage (Number), $sense (String)
stage-tip = { $stage ->
        [1] Follow the path to the exit.
        [2] The exit is just over the hedge. The way there is not.
        [3] { $sense ->
                [ear] Only your torch lights the way.
               *[eye] Only your torch lights the way. The arrow points to the exit.
            }
        [4] The exit is in the middle, but the way in leads out first.
        [5] The door starts to close at your first move, so look first.
        [6] { $sense ->
                [ear] { "" }
               *[eye] The arrow points at the exit, but it knows nothing of hedges.
            }
        [7] The Hedgehog hugs the hedge. Cut across, and get out first.
        [8] Race the Badger up the stem, to the top of the flower.
        [9] A key opens the gate of its letter.
        [10] Two keys win you the third.
        [11] Three keys, and many ways round. Plan before you go.
        [12] Each step onto a lever swaps the open and shut gates of its letter.
        [13] What a lever has done, you will need to undo.
        [14] Keys in the dark. Remember where you met each gate.
        [15] The levers guard the key, and the key guards the way out.
        [16] Three levers and a key. Work back from the middle.
        [17] On ice you slide until something stops you.
        [18] To get nearer, slide away.
        [19] Bare ground stops you too. Hop from one patch to the other.
        [20] Snatch every berry as you slide by. Then the exit counts.
        [21] Some places can only be reached from where you began.
        [22] Keys stand on bare ground, so they stop a slide.
        [23] A shut gate is something to stop against.
        [24] Four berries, and then the very middle.
        [25] He takes two steps to your one, across first. Trap him behind a hedge.
        [26] Sometimes the best move is to wait, and let him come.
        [27] Right beside him is safe, with a hedge between you.
        [28] The exit is next door, but first he must be led away.
        [29] Take his berries. He is only clever in a straight line.
        [30] Shut gates stop him too.
        [31] You slide on ice, and he does not. For once you are the faster.
        [32] Fetch his key, and lead him a dance all the way out.
        [33] Gather the berries, and keep moving. A red fox follows your trail.
        [34] He is quick and the forks are few, but a fox never turns back.
        [35] A silver fox runs to your next fork. Double back, and fool her.
        [36] Sandy foxes guard the berries. Draw them off, and dart in.
        [37] One behind and one ahead. Keep a side lane in reach.
        [38] Foxes slip under gates, but you need the key.
        [39] A fox in the dark. The music tightens as he nears.
        [40] All three at once. Halfway, a bramble ripens and turns the hunt round.
        [41] { $sense ->
                [ear] { "" }
               *[eye] Up goes on, and left and right turn. The exit glows over the hedges.
            }
        [42] The glow is close, and the door is closing. Turn your back on it.
        [43] Two keys, and every path comes back to where you stand.
        [44] These levers work gates that are round the corner.
        [45] Turning is free. Look each way before you push off.
        [46] He is just behind the hedge. Listen, and turn to look for him.
        [47] A fox has followed you in. Run on, and do not look back.
        [48] The lamp is at the top of this tree. Find the key among its roots.
       *[other] { "" }
    }
stage-treetop-tip = From up here you see it all, and he sees you. On to the lamp!
# $stage (Number), $name (String)
stage-title = Stage { $stage }: { $name }

## What is said on leaving each garden

farewell-cottage = Far off stands the Oldest Yew, and its lamp is dark. You take your lantern, and set off.
farewell-walled = The last gate swings wide. Beyond the wall, the air smells of snow.
farewell-frozen = You step off the ice. In the ruins ahead, something snorts.
farewell-labyrinth = The Minotaur sits down, quite tired out. A wood lies ahead, full of bright eyes.
farewell-wood = The foxes give up at the edge of the wood. Ahead, the yews stand taller than you.
farewell-yews = The lamp is lit, and its light runs out along every hedge.

## The gardens, and the idea that each brings

garden-cottage-garden = Cottage Garden
garden-walled-garden = Walled Garden
garden-frozen-pond = Frozen Pond
garden-old-labyrinth = Old Labyrinth
garden-fox-wood = Fox Wood
garden-tall-yews = Tall Yews
garden-theme-steps = First steps
garden-theme-keys = Keys and levers
garden-theme-ice = Ice
garden-theme-minotaur = The Minotaur
garden-theme-foxes = Foxes
garden-theme-inside = From inside

## The map

# $stages (Number)
adventure-closed = { $stages ->
        [one] Win { $stages } more stage to come this far.
       *[other] Win { $stages } more stages to come this far.
    }
adventure-title = Adventure
adventure-lamp = The Lamp
adventure-lamp-lit = Watch the ending again.
adventure-lamp-dark = It is dark. Go and light it.
adventure-look-back = Look back
adventure-light-lamp = Light the lamp
adventure-light-lamp-hint = It is what you came for.
adventure-go-on = Walk on
adventure-next-garden = Next garden
adventure-next-stage = Next stage
adventure-map = Map
adventure-map-hint = Choose another stage.

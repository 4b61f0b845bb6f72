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
        [25] The Minotaur takes two steps to your one, across first. Trap him at a wall.
        [26] Sometimes the best move is to wait, and let him come.
        [27] Right beside him is safe, with a wall between you.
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
# The stages from 49 on. Each tip names the stage's one idea, in 76 letters at most.
# $stage (Number)
stage-later-name = { $stage ->
        [49] No Way Back
        [50] The Green Door
        [51] Second Pass
        [52] One Seed
        [53] A Hedge in Time
        [54] Two Sides
        [55] Cuttings
        [56] The Acorn
        [57] One Snip
        [58] Snip for Snip
        [59] Lean, Then Lop
        [60] Let Him Out
        [61] Return Ticket
        [62] Stay Your Hand
        [63] Scaffolding
        [64] The Peacock
        [65] Over and Under
        [66] So Near Below
        [67] The Plait
        [68] Over the Edge
        [69] Six Faces
        [70] Round the World
        [71] Your Own Tail
        [72] The Ball of Wool
        [73] Changing Places
        [74] Not Yet
        [75] Slammed Doors
        [76] His Door Too
        [77] Low Fruit
        [78] Doorstep
        [79] The Sentry
        [80] Boltholes
        [81] Dog in the Manger
        [82] Under His Nose
        [83] Charge!
        [84] Portcullis
        [85] Seed Corn
        [86] After You
        [87] Mend the Gap
        [88] One Step Over
        [89] Two at a Stroke
        [90] On the Brink
        [91] The New Moon
       *[other] { "" }
    }
# $stage (Number)
stage-later-tip = { $stage ->
        [49] A shoot grows into a bush as you leave it. Think which berry comes first.
        [50] A shoot that grows behind you shuts him out.
        [51] Slide over the shoot once, and next time it is a bush to stop against.
        [52] Plant the seed where you stand. It grows as you leave, and stops a slide.
        [53] He needs one more hedge to be stuck behind. Plant it.
        [54] One bush can stop you twice: once across, and once up or down.
        [55] Let your first bush stop you where the second must go.
        [56] One seed, for two jobs. The bush must stop you, and him as well.
        [57] Take the shears, and walk into a bush to cut it. They cut only once.
        [58] Spend each pair of shears where it wins you another.
        [59] Stop against the bush before you cut it. Then slide through the gap.
        [60] The gap that you cut is for him to walk through.
        [61] Let a shoot grow behind you, and keep the shears for the way back.
        [62] Do not cut too soon. A bush that holds him back is worth more standing.
        [63] Plant a bush, use it, and then cut it down again.
        [64] Cut him a way into a corner. Your last snip is a turn, and he runs in it.
        [65] Nobody turns on a bridge. You will cross this one both ways.
        [66] The exit is next door, but the way to it passes under your feet.
        [67] Four berries among the bridges. Always taking the nearest is the long way.
        [68] This garden is a cube. Walk over an edge, and the world turns.
        [69] Two keys, and the way to them crosses every face.
        [70] A slide goes straight on over the edges. Think where it comes round.
        [71] Plant, and slide away. What is behind you is also ahead.
        [72] With nothing to stop it, a slide goes right round, picking as it goes.
        [73] Draw him past where you began, into a nook, and take his side of the garden.
        [74] The exit is only a path until the berries are picked. Use it as one.
        [75] Each crossing flips a lever. Step off and on again, and shut a gate behind.
        [76] Your key opens the gates for him as well. See that he goes through.
        [77] The exit stops a slide. Pick the far berries first, and save the easy ones.
        [78] Shut, a gate stops you short. Open, it is somewhere to stand. Undo is free.
        [79] Lead him over the exit and up the far side. He will lose his way back.
        [80] A dead end is no trap if he cannot find its mouth.
        [81] Let him stand guard on a berry. You can draw him off it afterwards.
        [82] Each berry is safe to pick only with him just over the hedge.
        [83] Twice you must slide straight at him. Waiting is a move too.
        [84] Pull the lever as he stands in the gate. He can step out, but not back in.
        [85] Lure him out, fetch the seed, and hold on to it. It belongs much later.
        [86] He crosses a shoot and it does not grow. Let him by, and then close it.
        [87] Cut your way through, and plant the gap again.
        [88] A bush is nearly where you need it. Cut it, and plant next door.
        [89] One slide can grow two bushes. Look at the map, and pick a berry first.
        [90] A bush just over the edge stops you on this side of it.
        [91] You have run from him long enough. Hedge him in on every side.
       *[other] { "" }
    }
stage-treetop-tip = From up here you see it all, and he sees you. On to the lamp!
# $stage (Number), $name (String)
stage-title = Stage { $stage }: { $name }
# $stage (Number)
stage-numbered = Stage { $stage }

## What is said on leaving each garden

farewell-cottage = Far off stands the Oldest Yew, and its lamp is dark. You take your lantern, and set off.
farewell-walled = The last gate swings wide. Beyond the wall, the air smells of snow.
farewell-frozen = You step off the ice. In the ruins ahead, something snorts.
farewell-ruins = The Minotaur sits down, quite tired out. The wood is full of bright eyes, but a green path goes round it.
farewell-wood = The foxes give up at the edge of the wood. Ahead, the yews stand taller than you.
farewell-yews = The lamp is lit, and its light runs out along every hedge.
farewell-nursery = Your acorn is already taller than you. From over the hedge comes a snip, snip, snip.
farewell-topiary = You hang up the shears. Past the peacock, the path leaves the ground altogether.
farewell-hanging = The last bridge sways, and sets you down among the roots of the Oldest Yew.
farewell-summit = There is no hedge left that you have not been round. You hold up your lantern, and the moon takes a light from it.

## The gardens, and the idea that each brings

garden-cottage-garden = Cottage Garden
garden-walled-garden = Walled Garden
garden-frozen-pond = Frozen Pond
garden-old-labyrinth = Old Labyrinth
garden-fox-wood = Fox Wood
garden-tall-yews = Tall Yews
garden-nursery = The Nursery
garden-topiary-walk = Topiary Walk
garden-hanging-gardens = Hanging Gardens
garden-theme-steps = First steps
garden-theme-keys = Keys and levers
garden-theme-ice = Ice
garden-theme-minotaur = The Minotaur
garden-theme-foxes = Foxes
garden-theme-inside = From inside
garden-theme-seeds = Shoots and seeds
garden-theme-shears = Shears
garden-theme-bridges = Bridges and the cube

## The map

# $stages (Number)
adventure-closed = { $stages ->
        [one] Win { $stages } more stage to come this far.
       *[other] Win { $stages } more stages to come this far.
    }
# $more (Number), $stars (Number)
adventure-needs-stars = A hard side stage, which { $stars } stars open. You need { $more } more.
# $more (Number), $stars (Number)
adventure-next-toll = At { $stars } stars a side stage opens. You need { $more } more.
# $stages (Number)
adventure-needs-everything = { $stages ->
        [one] The second summit is for whoever wins every stage. { $stages } is left.
       *[other] The second summit is for whoever wins every stage. { $stages } are left.
    }
# $stage (Number), $name (String)
adventure-side-stage-open = Your stars have opened side stage { $stage }, { $name }.
adventure-summit-open = You have won every stage. The second summit is open.
# $stage (Number)
adventure-path-turns = The path forks, and stage { $stage } is next. Those that you pass by wait on the map.
# It is read out before a garden's stages.
# $garden (String)
adventure-in-garden = { $garden }:
adventure-look-round = Look round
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

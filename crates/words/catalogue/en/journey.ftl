### The classic journey: its gardens, its levels and its map.

# $level (Number)
level-name = { $level ->
        [1] The Garden Gate
        [2] Radish Rows
        [3] Bean Poles
        [4] Round the Rhubarb
        [5] Lights Out
        [6] Cabbage Patch
        [7] Closing Time
        [8] The Hedgehog
        [9] Honeycomb
        [10] Clover Field
        [11] Waggle Dance
        [12] The Badger
        [13] Buttercup
        [14] Dusk in the Hive
        [15] Sweetheart
        [16] The Queen's Chamber
        [17] Reeds
        [18] Lily Pads
        [19] The Micromouse
        [20] Fireflies
        [21] Dragonfly
        [22] Evening Star
        [23] Stepping Stones
        [24] Moonlit Chase
        [25] Windfalls
        [26] The Old Pear Tree
        [27] Cider Press
        [28] Morning Mist
        [29] Leaf Litter
        [30] The Farm Cat
        [31] Harvest Home
        [32] Bonfire Night
        [33] Thin Air
        [34] Purple Rows
        [35] The Crown
        [36] Starless
        [37] Scree
        [38] Your Name in Flowers
        [39] The Long Climb
        [40] The Owl
       *[other] { journey-wilds }
    }
# A player who goes by `ear` is told nothing that only the `eye` can use.
# $level (Number), $sense (String)
level-tip = { $level ->
        [1] Find the way to the exit.
        [2] Look ahead at each fork. Finish within par for three stars.
        [3] These hedges are as thick as the paths.
        [4] Loops: there is more than one way out. Find a short one.
        [5] { $sense ->
                [ear] Only your torch lights the way.
               *[eye] Only your torch lights the way. The arrow points to the exit.
            }
        [6] The exit is not always in the corner.
        [7] The door starts to close at your first move, so look first.
        [8] A rival! The Hedgehog keeps one paw on the hedge. Get out first.
        [9] Six sides. Head for the passage you want, and the nearest is taken.
        [10] A maze that is larger than the screen scrolls. The map shows it whole.
        [12] The Badger marks every path, and never tries one twice.
        [13] Rings: the exit lies at the very centre.
        [15] A maze can have any outline.
        [17] Triangles: three sides, and no straight way on.
        [19] The Micromouse heads for the exit, and plans again at each hedge.
        [20] Listen: the exit chimes, and louder as you near it.
        [23] Long walls with a single gap. Find the gap first.
        [25] A breather. This maze has a grain; use it.
        [33] A breather. Most of these dead ends are short.
        [38] Custom can spell any word.
        [40] The Owl has seen this maze from above, and knows the shortest way.
       *[other] { "" }
    }
# $level (Number), $name (String)
level-title = { $level }. { $name }

## The gardens

garden-kitchen-garden = Kitchen Garden
garden-bee-meadow = Bee Meadow
garden-moon-pond = Moon Pond
garden-autumn-orchard = Autumn Orchard
garden-lavender-heights = Lavender Heights

## The map

# $name (String), $mode (String)
journey-level = { $name } ({ $mode })
# $level (Number)
journey-closed = Finish level { $level } first.
# $level (Number)
journey-wilds-open = Level { $level }, and no end to them.
journey-wilds-closed = Endless levels, beyond the last garden.
journey-wilds = The Wilds
journey-title = Classic journey

# What the lamp's light finds in each garden.
# $garden (Number)
ending-sight =
    { $garden ->
        [1] The Hedgehog and the Badger stop racing, and look up.
        [2] Every gate in the Walled Garden swings open by itself.
        [3] The pond creaks, and the first ice melts round the berries.
        [4] The Minotaur can see his way out at last. He decides to stay.
        [5] The foxes curl up in the warm, and dream of catching you.
       *[6] And at the top of the Oldest Yew, you sit and watch it all.
    }
# $garden (Number)
ending-later-sight =
    { $garden ->
        [7] Every seed in the Nursery thinks that it is morning, and comes up.
        [8] The peacock spreads its tail, which nobody had clipped that way.
       *[9] The light crosses every bridge, and goes all the way round the cube.
    }
# It is carved as a maze, so it may have only capitals without accents.
ending-last-words = THE END
ending-home = You carry your lantern home, and do not need it.
ending-morning = Morning
ending-title = The lamp is lit
ending-every-star = Every star in every garden. Nobody knows these hedges as you do.
ending-thanks = Thank you for playing. The gardens stay open, and some stars are still out.
ending-second-summit = Beyond the bridges is a second summit, for whoever wins every stage.
ending-menu-hint = There is a new puzzle every day.
ending-last-maze = One last maze
ending-last-maze-hint = Those letters have a way through.
ending-key-next = next

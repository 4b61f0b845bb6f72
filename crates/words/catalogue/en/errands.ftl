### What each page of a picture book asks.

# $errand (String)
errand =
    { $errand ->
       *[apple] Help the Hedgehog find the apple.
        [home] Take the Dormouse home to the cottage.
        [hive] Fly the bee back to the hive.
        [strawberry] The snail can smell a strawberry!
        [tea] The Badger is late for tea!
        [tulips] Lead the butterfly to the tulips.
        [cheese] Steer the Micromouse to the cheese.
        [cake] It is the Fox’s birthday. Find the cake!
        [key] Help the Dormouse find the lost key.
        [honey] Where did the Badger leave the honey?
        [sunflowers] Buzz with the bee to the sunflowers.
        [can] The Hedgehog needs the watering can.
        [carrot] Slide with the snail to the carrot.
        [well] Take the Owl to the wishing well.
        [roses] Show the butterfly the way to the roses.
        [umbrella] Rain! Get the Micromouse to the umbrella.
        [snowman] Take the robin to see the snowman.
        [mitten] The Dormouse has dropped a mitten!
        [sledge] Race with the Fox to the sledge.
        [cocoa] Brr! The Hedgehog wants hot cocoa.
        [present] There is a present for the Badger!
        [fir] Fly the Owl to the snowy tree.
        [boat] Help the Micromouse reach the boat.
        [fish] The Minotaur wants to feed the fish.
        [wool] Help the Minotaur find his ball of wool.
        [crown] Lead the Dormouse to the golden crown.
        [urn] What is in the old pot? Take the Fox to see.
        [tortoise] The snail is off to visit the tortoise.
        [kite] The Hedgehog’s kite has blown away!
        [friend] The Minotaur is lonely. Bring him a friend.
        [balloon] All aboard! Get the Badger to the balloon.
        [lavender] Guide the bee to the lavender.
        [acorn] Find the Dormouse an acorn for supper.
        [nest] Help the robin get back to her eggs.
        [cub] Take the little Fox back to Mum.
        [pumpkin] Roll the Hedgehog to the big pumpkin.
        [picnic] Who is hungry? Take the Badger to the picnic.
        [toadstools] Hide the snail under the toadstools.
        [orchard] Send the Micromouse to the apple tree.
        [pond] The Fox is thirsty. Find the pond!
        [lamp] Help the Dormouse light the lamp.
        [book] The Owl wants a bedtime story.
        [moon] Take the Fox to say goodnight to the moon.
        [star] Help the Hedgehog catch a falling star.
        [sleeper] Tiptoe with the robin to the sleeping Badger.
        [lantern] Lead the butterfly to the paper lantern.
        [yew] Fly the Owl home to the oldest yew.
        [cousin] Help the two dormice meet.
    }

//! The errands and the scenery of the game's six gardens.

use hedgerow_art::Keepsake;

/// Pictures are given by their names.
#[derive(Debug, PartialEq)]
pub(in crate::book) struct Garden {
    pub name: &'static str,
    pub landmarks: &'static [&'static str],
    pub plants: &'static [&'static str],
    /// What a sky has one of, and what it has several of.
    pub sky: [Keepsake; 2],
    /// The catalogue's key for its line, who sets out, and what is found.
    pub errands: [[&'static str; 3]; 8],
}

pub(super) static GARDENS: [Garden; 6] = [
    Garden {
        name: "cottage",
        landmarks: &["cottage", "apple-tree", "well", "oak"],
        plants: &["tulips", "sunflowers", "watering-can", "beehive"],
        sky: [Keepsake::Sun, Keepsake::Cloud],
        errands: [
            ["apple", "hedgehog", "apple"],
            ["home", "dormouse", "cottage"],
            ["hive", "bee", "beehive"],
            ["strawberry", "snail", "strawberry"],
            ["tea", "badger", "teapot"],
            ["tulips", "butterfly", "tulips"],
            ["cheese", "micromouse", "cheese"],
            ["cake", "fox", "cake"],
        ],
    },
    Garden {
        name: "walled",
        landmarks: &["apple-tree", "well", "yew"],
        plants: &["roses", "lavender", "tulips", "sunflowers"],
        sky: [Keepsake::Sun, Keepsake::Cloud],
        errands: [
            ["key", "dormouse", "key"],
            ["honey", "badger", "honey"],
            ["sunflowers", "bee", "sunflowers"],
            ["can", "hedgehog", "watering-can"],
            ["carrot", "snail", "carrot"],
            ["well", "owl", "well"],
            ["roses", "butterfly", "roses"],
            ["umbrella", "micromouse", "umbrella"],
        ],
    },
    Garden {
        name: "winter",
        landmarks: &["fir", "cottage", "fir"],
        plants: &["snowman", "fir", "lamp"],
        sky: [Keepsake::Cloud, Keepsake::Snowflake],
        errands: [
            ["snowman", "robin", "snowman"],
            ["mitten", "dormouse", "mitten"],
            ["sledge", "fox", "sledge"],
            ["cocoa", "hedgehog", "cocoa"],
            ["present", "badger", "present"],
            ["fir", "owl", "fir"],
            ["boat", "micromouse", "boat"],
            ["fish", "minotaur", "fish"],
        ],
    },
    Garden {
        name: "labyrinth",
        landmarks: &["columns", "yew", "oak"],
        plants: &["urn", "lavender", "roses"],
        sky: [Keepsake::Sun, Keepsake::Cloud],
        errands: [
            ["wool", "minotaur", "wool"],
            ["crown", "dormouse", "crown"],
            ["urn", "fox", "urn"],
            ["tortoise", "snail", "tortoise"],
            ["kite", "hedgehog", "kite"],
            ["friend", "grey-dormouse", "minotaur"],
            ["balloon", "badger", "balloon"],
            ["lavender", "bee", "lavender"],
        ],
    },
    Garden {
        name: "wood",
        landmarks: &["autumn-tree", "fir", "oak"],
        plants: &["toadstools", "pumpkin", "acorn"],
        sky: [Keepsake::Sun, Keepsake::Cloud],
        errands: [
            ["acorn", "dormouse", "acorn"],
            ["nest", "robin", "nest"],
            ["cub", "little-fox", "fox"],
            ["pumpkin", "hedgehog", "pumpkin"],
            ["picnic", "badger", "basket"],
            ["toadstools", "snail", "toadstools"],
            ["orchard", "micromouse", "apple-tree"],
            ["pond", "fox", "pond"],
        ],
    },
    Garden {
        name: "night",
        landmarks: &["yew", "cottage", "fir"],
        plants: &["toadstools", "lamp", "lavender"],
        sky: [Keepsake::Moon, Keepsake::Star],
        errands: [
            ["lamp", "dormouse", "lamp"],
            ["book", "owl", "book"],
            ["moon", "fox", "moon"],
            ["star", "hedgehog", "star"],
            ["sleeper", "robin", "sleeping-badger"],
            ["lantern", "butterfly", "lantern"],
            ["yew", "owl", "old-yew"],
            ["cousin", "dormouse", "grey-dormouse"],
        ],
    },
];

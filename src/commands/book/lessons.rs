//! The flags that make mazes teach.

use hedgerow_formats::book::{Drill, Operation, Topic};

#[derive(clap::Args)]
#[command(next_help_heading = "Mazes that teach")]
pub struct LessonArgs {
    /// The way spells this word or sentence; repeat it for more, and {name} is each pupil's
    #[arg(long, value_name = "TEXT")]
    spell: Vec<String>,

    /// The way counts in steps of this size; more than one take turns
    #[arg(long, value_name = "N", value_delimiter = ',')]
    count_in: Vec<u32>,

    /// The way runs through the alphabet
    #[arg(long)]
    alphabet: bool,

    /// Forks ask additions with totals in this range, as in 20 or 10-20
    #[arg(long, value_name = "RANGE")]
    add: Option<String>,

    /// Forks ask subtractions from numbers in this range
    #[arg(long, value_name = "RANGE")]
    subtract: Option<String>,

    /// Forks ask these times tables, as in 7, 2-9 or 2,5,10
    #[arg(long, value_name = "TABLES")]
    times: Option<String>,

    /// Forks ask divisions from these tables
    #[arg(long, value_name = "TABLES")]
    divide: Option<String>,
}

impl LessonArgs {
    /// They take turns, but every kind of sum is in one maze.
    pub fn topics(&self) -> Vec<Topic> {
        let sums = [
            (Operation::Add, &self.add),
            (Operation::Subtract, &self.subtract),
            (Operation::Multiply, &self.times),
            (Operation::Divide, &self.divide),
        ];
        let drill = |(operation, numbers): (_, &Option<String>)| {
            Some(Drill { operation, numbers: numbers.clone()? })
        };
        let drills = Vec::from_iter(sums.into_iter().filter_map(drill));
        let spellings = self.spell.iter().cloned().map(Topic::Spell);
        spellings
            .chain(self.count_in.iter().copied().map(Topic::CountIn))
            .chain(self.alphabet.then_some(Topic::Alphabet))
            .chain((!drills.is_empty()).then_some(Topic::Sums(drills)))
            .collect()
    }
}

//! A reader's advice, worded as flags.

use std::fmt;

use hedgerow_formats::{Advice, Legend, ReadError};

#[derive(Debug)]
pub struct Advised {
    pub error: ReadError,
    flags: String,
}

impl fmt::Display for Advised {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}; {}", self.error.cause(), self.flags)
    }
}

pub fn in_flags(error: ReadError) -> anyhow::Error {
    const CELLS: &str = "(column,row from 0,0 at the top left)";
    let flags = match error.advice() {
        Some(Advice::Start) => format!("give --start X,Y {CELLS}"),
        Some(Advice::Goal) => format!("give --goal X,Y {CELLS}"),
        Some(Advice::StartAndGoal) => format!("give --start X,Y and --goal X,Y {CELLS}"),
        Some(Advice::Pixels) => "give --from X,Y and --to X,Y (pixels from the top left)".into(),
        Some(Advice::WallSymbols(choices)) if choices.is_empty() => {
            "name every character that is a wall, as in --wall '#'".into()
        }
        Some(Advice::WallSymbols(choices)) => {
            let flag = |symbols: &String| format!("--wall '{}'", symbols.replace('\'', r"'\''"));
            format!("give {}", choices.iter().map(flag).collect::<Vec<_>>().join(" or "))
        }
        Some(Advice::Legend(symbols)) => {
            let entry = |it: &String| format!("{}=?", if it == " " { "space" } else { it });
            let entries = symbols.iter().map(entry).collect::<Vec<_>>().join(",");
            format!(
                "give --legend '{}', with each ? one of {}",
                entries.replace('\'', r"'\''"),
                Legend::choices()
            )
        }
        Some(Advice::WallTiles) => {
            "or list the walls' numbers as the layers have them, as in --wall 2,13".into()
        }
        Some(Advice::WallShade) => "give --wall dark or --wall light".into(),
        Some(Advice::PixelATile) => "if each pixel is a tile, give --input-format pixels".into(),
        _ => return error.into(),
    };
    anyhow::Error::msg(Advised { error, flags })
}

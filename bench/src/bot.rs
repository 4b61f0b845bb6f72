//! How fast `hedgerow bot` answers. This program plays the bot itself.

use std::io::{self, BufRead, Write};

use anyhow::{Result, ensure};

use crate::measure::{Program, RUNS, heading, median};

/// The first argument that makes this program a bot.
pub const AS_BOT: &str = "--as-bot";
const COMMANDS: usize = 200_000;

pub fn answering(program: &Program) -> Result<()> {
    program.run("generate --size 2 --loops 100 -o m.num")?;
    std::fs::copy(std::env::current_exe()?, program.folder.path().join("bot"))?;
    let run = format!("bot m.num --max-moves {COMMANDS} -- ./bot {AS_BOT}");
    let costs = (0..RUNS).map(|_| program.run(&run)).collect::<Result<Vec<_>>>()?;
    ensure!(program.folder.path().join("finished").exists(), "the bot was cut short");
    let by_clock = COMMANDS as f64 / median(costs.iter().map(|cost| Ok(cost.seconds)))?;
    let by_cpu = COMMANDS as f64 / median(costs.iter().map(|cost| Ok(cost.cpu_seconds)))?;
    heading(&["Commands a second", "By the clock", "By CPU time"]);
    println!("| A bot that waits for each reply | {by_clock:.0} | {by_cpu:.0} |");
    Ok(())
}

/// Goes round and round a maze of 2x2 with no inner wall.
pub fn play() -> Result<()> {
    let round = [
        ("wallFront", "false"),
        ("moveForward", "ack"),
        ("wallLeft", "true"),
        ("turnRight", "ack"),
    ];
    let (mut replies, mut commands, mut reply) =
        (io::stdin().lock(), io::stdout().lock(), String::new());
    for (command, expected) in round.into_iter().cycle().take(COMMANDS) {
        commands.write_all(format!("{command}\n").as_bytes())?;
        reply.clear();
        replies.read_line(&mut reply)?;
        ensure!(reply.trim() == expected, "{command} got {reply}");
    }
    Ok(std::fs::write("finished", "")?)
}

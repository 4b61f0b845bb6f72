//! `hedgerow music`: writes a track as a WAV file.

use std::io::Cursor;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, bail};
use hedgerow_music::Track;
use hound::{SampleFormat, WavSpec, WavWriter};

use crate::output;
use crate::values::one_of;

const FORMAT: WavSpec = WavSpec {
    channels: 2,
    sample_rate: 48_000,
    bits_per_sample: 16,
    sample_format: SampleFormat::Int,
};

/// Write one of the game's tracks as a WAV file
#[derive(clap::Args)]
#[command(after_help = "Example:\n  hedgerow music easy -o easy.wav")]
pub struct Args {
    /// The track to write
    #[arg(value_parser = one_of(&Track::ALL, Track::name))]
    track: Track,

    /// The WAV file to write (16-bit stereo), or - for standard output
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

pub fn run(Args { track, output: path }: Args) -> Result<ExitCode> {
    if output::is_terminal(Some(&path)) {
        bail!("a terminal cannot show sound; pipe it to a player, or name a file after -o");
    }
    if let Some(extension) = path.extension()
        && !extension.eq_ignore_ascii_case("wav")
    {
        bail!("music is written only as WAV; try -o {}", path.with_extension("wav").display());
    }
    output::check(Some(&path))?;
    output::to(Some(&path), |out| Ok(out.write_all(&wav(track)?)?))?;
    Ok(ExitCode::SUCCESS)
}

/// Built in memory, because the header is finished by seeking and a pipe can't seek.
fn wav(track: Track) -> Result<Vec<u8>> {
    let mut bytes = Cursor::new(Vec::new());
    let mut writer = WavWriter::new(&mut bytes, FORMAT)?;
    for sample in hedgerow_music::render(track, FORMAT.sample_rate) {
        writer.write_sample((sample * f32::from(i16::MAX)).round() as i16)?;
    }
    writer.finalize()?;
    Ok(bytes.into_inner())
}

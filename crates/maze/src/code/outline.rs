//! An outline within a code.

use super::stream::{Reader, Writer};
use crate::outline::{Figure, checked_mask_size};
use crate::{CodeError, Error, Outline};

pub(super) fn write(code: &mut Writer, outline: Option<&Outline>) {
    let Some(Outline(figure)) = outline else { return code.number(0, 0) };
    match figure {
        Figure::Mask { width, height, ink } => {
            code.number(1, 0);
            code.number(*width, 6);
            code.number(*height, 6);
            // Runs of pixels that match the one above, and of those that differ, in turn.
            let (width, pixels) = (*width as usize, (width * height) as usize);
            let differs =
                |pixel: usize| ink.get(pixel) != (pixel >= width && ink.get(pixel - width));
            let (mut pixel, mut differing) = (0, false);
            while pixel < pixels {
                let run = (pixel..pixels).take_while(|&pixel| differs(pixel) == differing).count();
                code.number(run as u32, run_order(differing));
                (pixel, differing) = (pixel + run, !differing);
            }
        }
        Figure::Text(text) => {
            code.number(2, 0);
            code.number(text.chars().count() as u32, 3);
            text.chars().for_each(|letter| code.number(u32::from(letter) - 32, 6));
        }
        Figure::BuiltIn(symbol) => {
            code.number(3, 0);
            code.number(*symbol as u32, 2);
        }
    }
}

pub(super) fn read(code: &mut Reader) -> Result<Option<Outline>, Error> {
    let outline = match code.number(0)? {
        0 => return Ok(None),
        1 => read_mask(code)?,
        2 => {
            let letters = (0..code.number(3)?).map(|_| {
                char::from_u32(code.number(6)?.saturating_add(32)).ok_or(CodeError::Malformed)
            });
            Outline::text(&letters.collect::<Result<String, _>>()?)?
        }
        3 => {
            let name = Outline::NAMES.get(code.number(2)? as usize).ok_or(CodeError::Newer)?;
            Outline::named(name)?
        }
        _ => return Err(CodeError::Newer.into()),
    };
    Ok(Some(outline))
}

fn read_mask(code: &mut Reader) -> Result<Outline, Error> {
    let (width, height) = (code.number(6)?, code.number(6)?);
    let pixels = checked_mask_size(width, height)?;
    let (mut ink, mut differing) = (Vec::<bool>::new(), false);
    while ink.len() < pixels {
        let run = code.number(run_order(differing))? as usize;
        if run > pixels - ink.len() {
            return Err(CodeError::Malformed.into());
        }
        for _ in 0..run {
            let above = ink.len().checked_sub(width as usize).is_some_and(|above| ink[above]);
            ink.push(above != differing);
        }
        differing = !differing;
    }
    Outline::mask(width, height, |column, row| ink[(row * width + column) as usize])
}

fn run_order(differing: bool) -> u32 {
    if differing { 1 } else { 3 }
}

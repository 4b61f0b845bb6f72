//! Pictures made of pixels.

use std::sync::OnceLock;

use super::press::Press;
use crate::draw::Colour;

pub(crate) struct Raster {
    pub width: u32,
    pub height: u32,
    /// Opaque, since print-on-demand services refuse transparency.
    pixels: Vec<[u8; 3]>,
    /// In colour and in grey, since many proofs show the same picture.
    addresses: [OnceLock<String>; 2],
}

impl Raster {
    #[cfg_attr(not(feature = "pictures"), expect(dead_code, reason = "only files give one"))]
    pub fn new(width: u32, height: u32, pixels: Vec<[u8; 3]>) -> Self {
        Self { width, height, pixels, addresses: Default::default() }
    }

    /// A byte a pixel in black ink, and otherwise three.
    pub(super) fn samples(&self, press: Press) -> Vec<u8> {
        let grey = |&[red, green, blue]: &[u8; 3]| {
            (255.0 * Colour::new(red, green, blue).lightness()).round() as u8
        };
        match press.has_only_black {
            true => self.pixels.iter().map(grey).collect(),
            false => self.pixels.as_flattened().to_vec(),
        }
    }

    /// As a `data:` address.
    pub(super) fn address(&self, press: Press) -> &str {
        self.addresses[usize::from(press.has_only_black)].get_or_init(|| {
            let mut file = Vec::new();
            let mut encoder = png::Encoder::new(&mut file, self.width, self.height);
            if !press.has_only_black {
                encoder.set_color(png::ColorType::Rgb);
            }
            encoder.set_compression(png::Compression::Fast);
            let written =
                encoder.write_header().and_then(|mut it| it.write_image_data(&self.samples(press)));
            written.expect("it has a sample for each pixel");
            format!("data:image/png;base64,{}", data_encoding::BASE64.encode(&file))
        })
    }
}

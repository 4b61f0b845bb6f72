//! QR codes that open a maze in the browser.

use hedgerow_maze::Point;
use qrcodegen::{QrCode, QrCodeEcc};

use crate::draw::Colour;
use crate::write::pdf::{Area, Page};

/// The side of an ordinary link's code, in millimetres, with the blank border below it.
pub(super) const USUAL_SIDE: f64 = 18.0;
const LARGEST_SIDE: f64 = 36.0;
/// A phone cannot be relied on to read smaller squares from an office printer.
const FINEST_MODULE: f64 = 0.42;
const QUIET_MODULES: i32 = 4;

pub(super) struct Qr(QrCode);

impl Qr {
    /// None if it would not fit in a caption.
    pub fn new(link: &str, code: &str) -> Option<Self> {
        let address = link.split('#').next().unwrap_or(link);
        let qr = Self(QrCode::encode_text(&format!("{address}#{code}"), QrCodeEcc::Low).ok()?);
        (qr.side() <= LARGEST_SIDE).then_some(qr)
    }

    /// The room that it needs.
    pub fn side(&self) -> f64 {
        USUAL_SIDE.max(FINEST_MODULE * f64::from(self.0.size() + QUIET_MODULES))
    }

    /// The page's margin or gutter is its blank border above and to the right.
    pub fn draw(&self, page: &mut Page, top_right: Point, side: f64) {
        let size = self.0.size();
        let module = side / f64::from(size + QUIET_MODULES);
        let modules = (0..size).flat_map(|y| (0..size).map(move |x| (x, y)));
        let dark = modules.filter(|&(x, y)| self.0.get_module(x, y)).map(|(x, y)| Area {
            left: top_right.x - module * f64::from(size - x),
            top: top_right.y + module * f64::from(y),
            ..Area::sized(module, module)
        });
        page.fill_all(dark, Colour::BLACK);
    }
}

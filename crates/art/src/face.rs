//! The eyes, mouths and feet that the whole cast shares. Each is drawn about the middle line.

use crate::pad::{CREAM, INK, Oval, PINK, Pad, WHITE, ellipse};
use crate::pose::{Mood, Pose};

const TEAR: u32 = 0x8fd8ff;

impl Pad {
    /// Whatever is drawn slides the way that the creature looks, which turns its head.
    pub fn facing(&mut self, pose: Pose, draw: impl FnOnce(&mut Self)) {
        self.moved([3 * pose.gaze[0], 2 * pose.gaze[1]], draw);
    }

    /// Dark all over, with a light in them. The oval is the left one.
    pub fn bead_eyes(&mut self, left: Oval, pose: Pose) {
        self.eyes(left, pose, 1.0);
    }

    /// White, with pupils that follow the gaze.
    pub fn wide_eyes(&mut self, left: Oval, pose: Pose) {
        self.eyes(left, pose, 0.62);
    }

    fn eyes(&mut self, left: Oval, Pose { mood, gaze, .. }: Pose, pupil: f32) {
        let [x, y, across, down] = left.map(f32::from);
        let pupil = if mood == Mood::Afraid { 0.35 } else { pupil };
        let shut = match mood {
            Mood::Blinking | Mood::Asleep => "M-5 0Q0 5 5 0",
            Mood::Cheering => "M-5 2Q0-6 5 2",
            Mood::Dazed => "M-4-4L4 0-4 4",
            Mood::Calm | Mood::Afraid | Mood::Fierce | Mood::Sulking => "",
        };
        if shut.is_empty() {
            let slack = (1.0 - pupil) * across * 0.8;
            for x in [x, 100.0 - x] {
                if pupil < 1.0 {
                    let outline = std::mem::replace(&mut self.outline, 1.5);
                    self.shape(WHITE, &ellipse([x, y, across, down]));
                    self.outline = outline;
                }
                let (x, y) = (x + f32::from(gaze[0]) * slack, y + f32::from(gaze[1]) * slack);
                let (across, down) = (across * pupil, down * pupil);
                self.solid(INK.0, &ellipse([x, y, across, down]));
                let (glint, x, y) = (0.36 * across, x - 0.3 * across, y - 0.38 * down);
                self.solid(WHITE, &ellipse([x, y, glint, glint]));
            }
        }
        let brow = match mood {
            Mood::Fierce | Mood::Sulking => "M-6-7L6-2.5",
            Mood::Afraid => "M-6-7L3-10",
            _ => shut,
        };
        let scale = across / 5.5;
        self.both_sides(|pad| {
            if !brow.is_empty() {
                pad.within([scale, 0.0, 0.0, scale, x, y], |pad| pad.ink(2.8, brow));
            }
        });
    }

    /// Under a nose that ends at this height.
    pub fn mouth(&mut self, y: i8, pose: Pose) {
        self.moved([50, y], |pad| match pose.mood {
            Mood::Cheering => {
                pad.solid(INK.0, "M-6 1Q0 3 6 1Q6 10 0 10T-6 1Z");
                pad.dot(PINK, [0, 7, 3, 2]);
            }
            Mood::Afraid | Mood::Dazed => pad.dot(INK.0, [0, 5, 2, 3]),
            Mood::Sulking => pad.line("M0 0V3M-5 6Q0 1 5 6"),
            Mood::Calm | Mood::Blinking | Mood::Asleep | Mood::Fierce => {
                pad.line("M-6 3Q-2 7 0 1Q2 7 6 3");
            }
        });
    }

    /// The oval is the left one.
    pub fn feet(&mut self, colour: u32, [x, y, across, down]: Oval, pose: Pose) {
        self.oval(colour, [x, y - 4 * i8::from(pose.step < 0), across, down]);
        self.oval(colour, [100 - x, y - 4 * i8::from(pose.step > 0), across, down]);
    }

    /// From the left shoulder and the right. They go up in a cheer.
    pub fn arms(&mut self, colour: u32, shoulder: [i8; 2], pose: Pose) {
        let arm = if pose.mood == Mood::Cheering { "M0 0Q-12-2-17-12" } else { "M0 0Q-1 7 6 9" };
        self.both_sides(|pad| pad.moved(shoulder, |pad| pad.limb(colour, 6.0, arm)));
    }

    /// Beside the head, so that a mood shows in a shape as well as in a face.
    pub fn mood_mark(&mut self, pose: Pose) {
        match pose.mood {
            Mood::Asleep => self.limb(CREAM, 2.4, "M80 6H93L80 20H93"),
            Mood::Afraid => self.shape(TEAR, "M89 15C102 37 76 37 89 15Z"),
            _ => {}
        }
    }
}

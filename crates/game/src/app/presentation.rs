//! Putting the view together.

use super::{App, Capture, Front};
use crate::view::stopwatch;
use crate::{Action, GARDENS, Hud, ItemKind, KeyHint, Level, Occasion, Panel, Scene, Screen, View};

impl App {
    pub fn view(&self) -> View<'_> {
        let panel = self.menu().map(|menu| menu.panel);
        let garden = match self
            .play
            .as_ref()
            .filter(|_| self.shows_game())
            .map(|play| play.rules.occasion)
        {
            Some(Occasion::Level(number)) => Level::new(number).garden,
            _ => &GARDENS[0],
        };
        View {
            screen: self.screen(),
            garden,
            scene: self.scene(),
            hud: self.hud(),
            keys: self.key_hints(panel.as_ref()),
            notice: self.notice.as_ref().map(|(text, _)| text.as_str()),
            muted: self.settings().muted,
            panel,
        }
    }

    fn scene(&self) -> Option<Scene<'_>> {
        // Ids leave room below for which scene this is, and for a carving's changes.
        let id = |kind: u64| self.scenes << 34 | kind << 32;
        match self.screen() {
            Screen::Watch => self.show.as_ref().map(|(show, ..)| show.scene(id(1))),
            Screen::Custom => {
                self.preview.as_ref()?.as_ref().ok().map(|(maze, _)| Scene::of(id(2), maze))
            }
            _ if !self.shows_game() => self.backdrop.as_ref().map(|backdrop| backdrop.scene(id(3))),
            Screen::Review => {
                let (play, review) = self.play.as_ref().zip(self.review.as_ref())?;
                let player = Some(review.replayed(&play.course.maze, &play.run));
                Some(review.mark(Scene {
                    player,
                    body: None,
                    rival: None,
                    ghost: None,
                    door: None,
                    ..play.scene(id(0))
                }))
            }
            screen => {
                // While the clock is stopped, the maze cannot be studied.
                let play = self.play.as_ref()?;
                (screen == Screen::Playing || play.ending.is_some()).then(|| play.scene(id(0)))
            }
        }
    }

    fn hud(&self) -> Option<Hud> {
        match self.screen() {
            Screen::Watch => self.show.as_ref().map(|(show, ..)| show.hud()),
            Screen::Playing | Screen::Solution => {
                self.play.as_ref().map(|play| play.hud(&self.settings().keys, self.front))
            }
            Screen::Review => {
                let (play, review) = self.play.as_ref().zip(self.review.as_ref())?;
                let facts = vec![
                    ("Your moves", play.run.moves().to_string()),
                    ("Shortest", play.course.demands.shortest.to_string()),
                    ("Time", stopwatch(play.ticks)),
                ];
                Some(Hud {
                    title: "Review".to_owned(),
                    facts,
                    banner: Some(review.verdict()),
                    ..Hud::default()
                })
            }
            _ => None,
        }
    }

    /// The page opens on a full-sized maze, which is a lot for a small child.
    fn is_a_newcomer(&self) -> bool {
        let is_free = self.play.as_ref().is_some_and(|play| play.rules.occasion == Occasion::Free);
        self.front == Front::Browser && is_free && self.profile.progress.stars.is_empty()
    }

    fn key_hints(&self, panel: Option<&Panel>) -> Vec<KeyHint> {
        let bound = |action, label| KeyHint {
            key: self.settings().keys.caption(action),
            label,
            action: Some(action),
        };
        let fixed = |key: &str, label, action| KeyHint { key: key.to_owned(), label, action };
        let (arrows, back) = (fixed("Arrows", "move", None), bound(Action::Back, "back"));
        let new = bound(
            Action::New,
            if self.following_level().is_some() { "next level" } else { "new maze" },
        );
        let (retry, choose) = (bound(Action::Retry, "retry"), bound(Action::Confirm, "choose"));
        let mute = bound(Action::Mute, if self.settings().muted { "unmute" } else { "mute" });
        // The page has a button for it.
        let help = (self.front == Front::Terminal).then(|| fixed("?", "help", None));
        let is_stepper = panel
            .and_then(|it| it.items.get(it.selected))
            .is_some_and(|it| it.kind == ItemKind::Stepper);
        let mut hints = match (self.capture, self.screen()) {
            (Some(Capture::Binding(_)), _) => return vec![bound(Action::Back, "cancel")],
            (Some(Capture::Word), _) => return vec![fixed("Enter", "done", None)],
            (_, Screen::Playing) => {
                let (solution, pause) =
                    (bound(Action::Solution, "solution"), bound(Action::Pause, "pause"));
                let first_level =
                    self.is_a_newcomer().then(|| fixed("", "level 1", Some(Action::FirstLevel)));
                [arrows, solution, pause, retry, new]
                    .into_iter()
                    .chain(help)
                    .chain([mute])
                    .chain(first_level)
                    .collect()
            }
            (_, Screen::Solution) => vec![bound(Action::Confirm, "go on"), retry, new],
            (_, Screen::Review) => vec![bound(Action::Confirm, "replay"), retry, new, back],
            (_, Screen::Victory | Screen::Defeat) => {
                vec![choose, retry, new, bound(Action::Back, "menu")]
            }
            (_, Screen::Paused) => [arrows, choose, bound(Action::Pause, "resume"), mute]
                .into_iter()
                .chain(help)
                .collect(),
            (_, Screen::Title) => vec![arrows, choose, mute],
            (_, Screen::About | Screen::Share) => vec![back],
            (_, Screen::Watch) => vec![
                bound(
                    Action::Pause,
                    if self.show.as_ref().is_some_and(|it| it.0.paused) {
                        "resume"
                    } else {
                        "pause"
                    },
                ),
                fixed(".", "step", Some(Action::Step)),
                fixed("-", "slower", Some(Action::Slower)),
                fixed("+", "faster", Some(Action::Faster)),
                fixed("H", "heat", Some(Action::Heat)),
                bound(Action::New, "next"),
                back,
            ],
            _ if is_stepper => {
                vec![fixed("Up/Down", "move", None), fixed("Left/Right", "change", None), back]
            }
            _ => vec![arrows, choose, back],
        };
        if self.front == Front::Terminal {
            hints.push(bound(Action::Quit, "quit"));
        }
        hints
    }
}

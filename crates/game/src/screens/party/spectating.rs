//! A round as it is watched: on the host's screen, by whoever is home, and by a late arrival.

use super::cast::{first_home, others, result, score_line, sound_the_count};
use crate::games::table::Table;
use crate::input::keys::Action;
use crate::party::visit::Round;
use crate::party::wire::Part;
use crate::screens::go::Go;
use crate::screens::hints::Hints;
use crate::screens::page::{Page, Reply};
use crate::view::sight::Torch;
use crate::view::{Framing, Hud, Scene, Screen, motion};

const LEADERS: usize = 3;

pub(super) struct Spectating {
    scene: u64,
    /// Those who are still out can see this screen too, so it may show only the start of the maze.
    night: Option<Torch>,
}

impl Spectating {
    pub fn new(scene: u64, round: Option<&Round>) -> Self {
        let hidden = round.filter(|it| it.billing.kind.hides_the_maze()).map(|it| it.course.maze());
        Self { scene, night: hidden.map(|maze| Torch::glimmer(maze.grid(), maze.start())) }
    }
}

impl Page for Spectating {
    fn screen(&self) -> Screen {
        Screen::Spectating
    }

    fn hud(&self, Table { world, .. }: &Table) -> Option<Hud> {
        let (visit, words) = (world.visit.as_ref()?, world.words);
        let round = visit.round.as_ref()?;
        let mut hud = score_line(visit, round, words);
        for (place, (member, score)) in first_home(visit, round, LEADERS).into_iter().enumerate() {
            hud.facts
                .push((format!("{}. {}", place + 1, member.name), result(score, round, words)));
        }
        hud.banner =
            Some(match visit.own().map(|own| (own.part, own.score(round.billing.place))) {
                Some((_, Some(score))) => words.party_you_are_home(&result(score, round, words)),
                Some((Part::Runs, None)) => words.party_coming_home().to_owned(),
                Some(_) if !visit.is_host => words.party_late().to_owned(),
                _ if self.night.is_some() && round.is_running() => {
                    words.party_hedges_hidden().into()
                }
                _ => round.billing.kind.rule(words).to_owned(),
            });
        Some(hud)
    }

    fn hints(&self, hints: &mut Hints, table: &Table) {
        hints.bound(Action::Back, table.world.words.play_key_menu()).spare(true).mute();
    }

    fn is_overlay(&self) -> bool {
        false
    }

    fn scene<'a>(&'a self, table: &'a Table) -> Option<Scene<'a>> {
        let visit = table.world.visit.as_ref()?;
        let round = visit.round.as_ref()?;
        let mut scene = Scene::of(self.scene, round.course.maze(), Framing::Whole);
        (scene.actors, scene.torch) = (others(visit, round, true), self.night.as_ref());
        motion::dress(&mut scene, round.course.board(), round.course.start());
        Some(scene)
    }

    fn act(&mut self, action: Action, _: &mut Table) -> Reply {
        if action == Action::Pause { Reply::Go(Go::Pause) } else { Reply::Unused }
    }

    fn tick(&mut self, table: &mut Table) -> Option<Go> {
        sound_the_count(&mut table.world);
        None
    }
}

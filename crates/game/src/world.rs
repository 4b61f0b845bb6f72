//! What every screen shares: the device, the day, the player's profile, and the way out to them.

use std::ops::RangeInclusive;

use hedgerow_maze::{Recipe, Shape};
use hedgerow_music::{Cue, Effect};
use hedgerow_words::Words;

use crate::content::custom::Custom;
use crate::content::date::Date;
use crate::content::room::Room;
use crate::input::device::{Device, Speech};
use crate::input::keys::{Action, Bindings};
use crate::input::message::Event;
use crate::party::visit::{Call, Visit};
use crate::profile::{Languages, Profile, Store};
use crate::rules::body::Gait;
use crate::rules::ticks::TICKS_A_SECOND;

/// A notice stays for as long as a slow reader needs.
const NOTICE_TICKS_A_LETTER: u32 = 7;
const NOTICE_TICKS: RangeInclusive<u32> = 3 * TICKS_A_SECOND..=12 * TICKS_A_SECOND;

pub struct Setup {
    pub device: Device,
    /// What goes before a link to make an address of it, if the device has addresses.
    pub address: Option<String>,
    pub store: Box<dyn Store>,
    /// Entropy, from which every new maze's seed follows.
    pub seed: u64,
    pub today: Date,
    pub room: Room,
    /// Single steps for now, whatever the settings say.
    pub single_steps: bool,
}

/// What the front end has reported of the player's circumstances.
#[derive(Default)]
pub(crate) struct Circumstances {
    pub has_only_fingers: bool,
    /// The system asks for more contrast.
    pub prefers_contrast: bool,
    pub gamepads: usize,
    pub has_fragile_store: bool,
    /// Why there is no sound.
    pub silence: Option<String>,
    /// Why the ball cannot be steered by tilting.
    pub no_tilt: Option<&'static str>,
    pub spare_secrets: Vec<String>,
    pub forces_single_steps: bool,
    /// A view that holds for now, whatever the settings say.
    pub forces_inside: Option<bool>,
    pub address: Option<String>,
    pub languages: Languages,
}

struct Notice {
    text: String,
    ticks_left: u32,
    /// Whether it says why a press did nothing, which the next move may make untrue.
    is_an_objection: bool,
}

pub(crate) struct World {
    pub words: Words,
    pub device: Device,
    pub room: Room,
    pub today: Date,
    pub circumstances: Circumstances,
    pub profile: Profile,
    /// Custom's choices, as this window last read or changed them.
    pub custom: Custom,
    pub events: Vec<Event>,
    /// The room that the player is in.
    pub visit: Option<Visit>,
    /// The last calls of a visit that has ended.
    pub goodbyes: Vec<Call>,
    /// The shape and size of the maze that the last new one was cut down from.
    cut_down: Option<(Shape, (u32, u32))>,
    notice: Option<Notice>,
    random: fastrand::Rng,
    scenes: u64,
}

impl World {
    pub fn new(setup: Setup, languages: Languages) -> Self {
        let mut random = fastrand::Rng::with_seed(setup.seed);
        let profile = Profile::open(setup.store);
        let wanted = languages.wanted(profile.settings());
        Self {
            words: if wanted.is_known() { wanted } else { Words::first_known() },
            device: setup.device,
            room: setup.room,
            today: setup.today,
            circumstances: Circumstances {
                forces_single_steps: setup.single_steps,
                address: setup.address,
                languages,
                ..Circumstances::default()
            },
            custom: Custom::new(random.u32(..).into()).recalling(profile.custom()),
            profile,
            events: Vec::new(),
            visit: None,
            goodbyes: Vec::new(),
            cut_down: None,
            notice: None,
            random,
            scenes: 0,
        }
    }

    pub fn wanted_words(&self) -> Words {
        self.circumstances.languages.wanted(self.profile.settings())
    }

    /// Changes to the language that is wanted, as soon as its words are here.
    pub fn follow_language(&mut self) {
        let wanted = self.wanted_words();
        if wanted != self.words && wanted.is_known() {
            self.words = wanted;
        }
    }

    /// To choose the system's own language is to follow the system again.
    pub fn choose_language(&mut self, words: Words) {
        let languages = &mut self.circumstances.languages;
        languages.forced = None;
        let tag = (words != languages.of_the_system).then(|| words.tag().to_owned());
        self.profile.change_settings(|settings| settings.language = tag);
    }

    pub fn is_plain(&self) -> bool {
        self.profile.settings().plain.unwrap_or(self.circumstances.prefers_contrast)
    }

    /// Half a word, which keeps codes short.
    pub fn fresh_seed(&mut self) -> u64 {
        self.random.u32(..).into()
    }

    /// It leaves room below for a carving to count its changes in.
    pub fn fresh_scene_id(&mut self) -> u64 {
        self.scenes += 1;
        self.scenes << 32
    }

    pub fn gait(&self) -> Gait {
        let settings = self.profile.settings();
        match () {
            () if self.device.has_physics && !settings.walker && !self.is_spoken() => Gait::Rolling,
            () if self.circumstances.forces_single_steps || settings.step => Gait::Stepping,
            () => Gait::Gliding,
        }
    }

    pub fn is_inside(&self) -> bool {
        let is_chosen = self.circumstances.forces_inside.unwrap_or(self.profile.settings().inside);
        is_chosen && !self.is_spoken()
    }

    pub fn is_spoken(&self) -> bool {
        self.is_typed() || self.device.speech == Speech::OnRequest && self.profile.settings().spoken
    }

    /// Whether the player types words rather than pressing keys.
    pub fn is_typed(&self) -> bool {
        self.device.speech == Speech::Only
    }

    /// Whether the editor can be used.
    pub fn can_draw(&self) -> bool {
        self.device.has_buttons && !self.is_spoken()
    }

    /// Whether the player has any use for talk of keys.
    pub fn has_keys(&self) -> bool {
        !self.circumstances.has_only_fingers && !self.is_typed()
    }

    /// Whether two can steer at once: they share a keyboard, or have a gamepad each.
    pub fn can_seat_two(&self) -> bool {
        !self.is_spoken() && (self.has_keys() || self.circumstances.gamepads >= 2)
    }

    /// Without the view from above, even a small maze is hard.
    pub fn wants_small_mazes(&self) -> bool {
        self.is_inside() || self.is_spoken()
    }

    pub fn change_view(&mut self) {
        let inside = !self.is_inside();
        self.circumstances.forces_inside = None;
        self.profile.change_settings(|settings| settings.inside = inside);
    }

    /// A maze for a player who asked only to play.
    pub fn usual_recipe(&self) -> Recipe {
        let (width, height) = Room::INSIDE.fit(Shape::Square);
        if self.wants_small_mazes() {
            Recipe::new(Shape::Square, width, height).with_loops(self.device.usual_loops)
        } else {
            self.device.usual_recipe(self.room)
        }
    }

    /// Another maze like the last: cut down while it must be small, and its old size again after.
    /// An outline needs the size that it has.
    pub fn sized_for_the_view(&mut self, mut recipe: Recipe, wants_small: bool) -> Recipe {
        let (size, small) = ((recipe.width, recipe.height), Room::INSIDE.fit(recipe.shape));
        let cut_down = self.cut_down.take().filter(|it| it.0 == recipe.shape && size == small);
        let own = cut_down.map_or(size, |it| it.1);
        let is_cut = wants_small && recipe.outline.is_none() && own.0 * own.1 > small.0 * small.1;
        self.cut_down = is_cut.then_some((recipe.shape, own));
        (recipe.width, recipe.height) = if is_cut { small } else { own };
        recipe
    }

    pub fn keys(&self) -> &Bindings {
        &self.profile.settings().keys
    }

    /// What to tell the player to press: the button's label where there are buttons, or the key.
    pub fn control(&self, action: Action, button: &str) -> String {
        if self.device.has_buttons || self.is_typed() {
            button.to_owned()
        } else {
            self.keys().caption(action, self.words)
        }
    }

    pub fn change_custom(&mut self, change: impl FnOnce(&mut Custom)) {
        let custom = &mut self.custom;
        self.profile.change_progress(|progress| {
            *custom = custom.clone().recalling(&progress.custom);
            change(custom);
            progress.custom = custom.stored();
        });
    }

    pub fn sound(&mut self, effect: Effect) {
        self.events.push(Event::Sound(Cue::Effect(effect)));
    }

    pub fn notify(&mut self, text: impl Into<String>) {
        let text = text.into();
        let ticks = (text.len() as u32).saturating_mul(NOTICE_TICKS_A_LETTER);
        let ticks_left = ticks.clamp(*NOTICE_TICKS.start(), *NOTICE_TICKS.end());
        self.notice = Some(Notice { text, ticks_left, is_an_objection: false });
    }

    pub fn object(&mut self, text: &str) {
        self.notify(text);
        self.notice.iter_mut().for_each(|notice| notice.is_an_objection = true);
    }

    pub fn drop_objection(&mut self) {
        self.notice.take_if(|notice| notice.is_an_objection);
    }

    pub fn notice(&self) -> Option<&str> {
        self.notice.as_ref().map(|notice| notice.text.as_str())
    }

    pub fn tick(&mut self) {
        self.notice.take_if(|notice| {
            notice.ticks_left -= 1;
            notice.ticks_left == 0
        });
    }

    /// Tells the player of whatever has newly gone wrong with saving.
    pub fn tell_troubles(&mut self) {
        let (is_editable, words) = (self.device.has_editable_store, self.words);
        let troubles = self.profile.take_troubles().iter();
        let told: Vec<String> = troubles
            .map(|it| if is_editable { it.worded(words) } else { it.plainly(words) })
            .collect();
        if !told.is_empty() {
            self.notify(self.words.trouble_notice(&told.join(" ")));
        }
    }
}

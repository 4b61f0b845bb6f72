//! Sound, steering, the torch, and the save as a file.

use hedgerow_words::Words;

use super::go::Go;
use super::menu::Menu;
use super::page::{Page, Turn};
use crate::games::table::Table;
use crate::input::device::Speech;
use crate::input::message::Event;
use crate::profile::LOUDEST;
use crate::ring;
use crate::rules::body::Gait;
use crate::view::{ItemId, ItemKind, Screen, Setting};
use crate::world::World;

pub(super) struct Settings;

fn rows(world: &World) -> impl Iterator<Item = Setting> + use<> {
    let device = world.device;
    let rows = [
        (Setting::Reset, world.profile.has_damaged_settings()),
        (Setting::Sound, true),
        (Setting::Music, true),
        (Setting::Effects, true),
        (Setting::View, !world.is_spoken()),
        (Setting::Look, device.has_physics),
        (Setting::Body, device.has_physics && !world.is_spoken()),
        (Setting::Tilt, wants_tilt(world) && world.circumstances.no_tilt.is_none()),
        (Setting::Step, world.gait() != Gait::Rolling),
        (Setting::Memory, true),
        (Setting::Omens, true),
        (Setting::Spoken, device.speech == Speech::OnRequest),
        (Setting::Language, true),
        (Setting::Export, device.has_file_picker),
        (Setting::Import, device.has_file_picker),
        (Setting::Restore, world.profile.has_earlier_settings()),
    ];
    rows.into_iter().filter_map(|(row, is_shown)| is_shown.then_some(row))
}

/// Whether tilting would be of use: there is a ball, and a device that is held in the hands.
fn wants_tilt(world: &World) -> bool {
    world.gait() == Gait::Rolling
        && (world.circumstances.has_only_fingers || world.profile.settings().tilt)
}

impl Setting {
    fn label_and_hint(self, words: Words) -> (&'static str, &'static str) {
        match self {
            Self::Reset => (words.settings_reset(), words.settings_reset_hint()),
            Self::Language => (words.settings_language(), words.settings_language_hint()),
            Self::Sound => (words.settings_sound(), words.settings_sound_hint()),
            Self::Music => (words.settings_music(), words.settings_music_hint()),
            Self::Effects => (words.settings_effects(), words.settings_effects_hint()),
            Self::Body => (words.settings_body(), words.settings_body_hint()),
            Self::Tilt => (words.settings_tilt(), words.settings_tilt_hint()),
            Self::View => (words.settings_view(), words.settings_view_hint()),
            Self::Look => (words.settings_look(), words.settings_look_hint()),
            Self::Step => (words.settings_step(), words.settings_step_hint()),
            Self::Memory => (words.settings_memory(), words.settings_memory_hint()),
            Self::Omens => (words.settings_omens(), words.settings_omens_hint()),
            Self::Spoken => (words.settings_spoken(), words.settings_spoken_hint()),
            Self::Export => (words.settings_export(), words.settings_export_hint()),
            Self::Import => (words.settings_import(), words.settings_import_hint()),
            Self::Restore => (words.settings_restore(), words.settings_restore_hint()),
        }
    }

    fn value(self, world: &World) -> Option<String> {
        let (settings, words) = (world.profile.settings(), world.words);
        let either = |is_on: bool, on: &str, off: &str| if is_on { on } else { off }.to_owned();
        Some(match self {
            Self::Language => world.wanted_words().name().to_owned(),
            Self::Sound => either(settings.muted, words.settings_muted(), words.settings_on()),
            Self::Music => format!("{}/{LOUDEST}", settings.music),
            Self::Effects => format!("{}/{LOUDEST}", settings.effects),
            Self::Body => either(settings.walker, words.settings_walker(), words.settings_ball()),
            Self::Step => either(
                world.gait() == Gait::Stepping,
                words.settings_one_cell(),
                words.settings_to_a_fork(),
            ),
            Self::View => {
                either(world.is_inside(), words.settings_inside(), words.settings_above())
            }
            Self::Look => either(world.is_plain(), words.settings_plain(), words.settings_garden()),
            Self::Tilt => either(settings.tilt, words.settings_on(), words.settings_off()),
            Self::Memory => either(settings.memory, words.settings_on(), words.settings_off()),
            Self::Omens => either(settings.omens, words.settings_shown(), words.settings_hidden()),
            Self::Spoken => either(settings.spoken, words.settings_on(), words.settings_off()),
            Self::Reset | Self::Export | Self::Import | Self::Restore => return None,
        })
    }
}

impl Page for Settings {
    fn screen(&self) -> Screen {
        Screen::Settings
    }

    fn menu(&self, Table { world, .. }: &Table) -> Option<Menu> {
        let words = world.words;
        let mut menu = Menu::new(words.settings_title());
        if let Some(reason) = &world.circumstances.silence {
            menu.line(words.settings_no_sound(reason));
        }
        if let Some(reason) = world.circumstances.no_tilt.filter(|_| wants_tilt(world)) {
            menu.line(words.settings_no_tilt(reason));
        }
        if world.circumstances.has_fragile_store {
            menu.line(words.settings_fragile());
        }
        for row in rows(world) {
            let ((label, hint), value) = (row.label_and_hint(words), row.value(world));
            let kind = if value.is_some() { ItemKind::Stepper } else { ItemKind::Button };
            menu.control(ItemId::Setting(row), kind, label, hint).value = value;
        }
        if world.has_keys() {
            menu.link(Go::Open(Screen::Keys), words.keys_title(), words.settings_keys_hint());
        }
        menu.back(words);
        Some(menu)
    }

    fn turn(&mut self, item: ItemId, turn: Turn, Table { world, .. }: &mut Table) {
        let turned = |volume: u8| match turn {
            Turn::Forwards => (volume + 1).min(LOUDEST),
            Turn::Back => volume.saturating_sub(1),
            Turn::Pressed => (volume + 1) % (LOUDEST + 1),
        };
        let ItemId::Setting(row) = item else { return };
        match row {
            Setting::Language => world.choose_language(ring::turned(
                Words::ALL,
                world.wanted_words(),
                turn != Turn::Back,
            )),
            Setting::Sound => world.profile.change_settings(|it| it.muted = !it.muted),
            Setting::Music => world.profile.change_settings(|it| it.music = turned(it.music)),
            Setting::Effects => world.profile.change_settings(|it| it.effects = turned(it.effects)),
            Setting::Memory => world.profile.change_settings(|it| it.memory = !it.memory),
            Setting::View => world.change_view(),
            Setting::Look => {
                let plain = Some(!world.is_plain());
                let plain = plain.filter(|&it| it != world.circumstances.prefers_contrast);
                world.profile.change_settings(|it| it.plain = plain);
            }
            Setting::Tilt => world.profile.change_settings(|it| it.tilt = !it.tilt),
            Setting::Omens => world.profile.change_settings(|it| it.omens = !it.omens),
            Setting::Spoken => world.profile.change_settings(|it| it.spoken = !it.spoken),
            Setting::Body => world.profile.change_settings(|it| it.walker = !it.walker),
            Setting::Step => {
                let step = world.gait() != Gait::Stepping;
                world.circumstances.forces_single_steps = false;
                world.profile.change_settings(|it| it.step = step);
            }
            Setting::Reset => {
                if let Some(place) = world.profile.reset_settings() {
                    world.notify(world.words.settings_were_reset(&place));
                }
            }
            Setting::Export => {
                let save = world.profile.export();
                match world.profile.has_nothing_to_export() {
                    true => world.notify(world.words.export_nothing()),
                    false => world.events.push(Event::Export(save)),
                }
            }
            Setting::Restore => world.profile.restore_settings(),
            Setting::Import => world.events.push(Event::AskForImport),
        }
    }
}

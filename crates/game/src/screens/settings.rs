//! Sound, steering, the torch, and the save as a file.

use super::go::Go;
use super::menu::Menu;
use super::page::{Page, Turn};
use crate::games::table::Table;
use crate::input::device::Speech;
use crate::input::message::Event;
use crate::profile::LOUDEST;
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
        (Setting::Body, device.has_physics && !world.is_spoken()),
        (Setting::Tilt, wants_tilt(world) && world.circumstances.no_tilt.is_none()),
        (Setting::Step, world.gait() != Gait::Rolling),
        (Setting::Memory, true),
        (Setting::Omens, true),
        (Setting::Spoken, device.speech == Speech::OnRequest),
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
    fn label_and_hint(self) -> (&'static str, &'static str) {
        match self {
            Self::Reset => ("Reset settings", "The stored ones are damaged. Your stars stay."),
            Self::Sound => ("Sound", "Music and effects together."),
            Self::Music => ("Music", "The volume of the music."),
            Self::Effects => ("Effects", "The volume of bumps, chimes and doors."),
            Self::Body => ("You are", "The walker goes from fork to fork, and needs no steering."),
            Self::Tilt => {
                ("Tilt to steer", "However you hold the phone as a game starts is level.")
            }
            Self::View => ("View", "From inside, new mazes are small, and have their own records."),
            Self::Step => ("A press goes", "Glide to the next fork, or take single steps."),
            Self::Memory => {
                ("Torch memory", "In Blind mode, keep a faint picture of what you saw.")
            }
            Self::Omens => ("Minotaur's reply", "See where he would go after each of your moves."),
            Self::Spoken => ("Play by ear", "Each move is spoken, through your screen reader."),
            Self::Export => {
                ("Export save", "A file for another browser, or for the terminal game.")
            }
            Self::Import => ("Import save", "Keeps the better of each record, and every game."),
            Self::Restore => {
                ("Earlier settings", "Swaps these for the ones that an import replaced.")
            }
        }
    }

    fn value(self, world: &World) -> Option<String> {
        let settings = world.profile.settings();
        let either = |is_on: bool, on: &str, off: &str| if is_on { on } else { off }.to_owned();
        Some(match self {
            Self::Sound => either(settings.muted, "Muted", "On"),
            Self::Music => format!("{}/{LOUDEST}", settings.music),
            Self::Effects => format!("{}/{LOUDEST}", settings.effects),
            Self::Body => either(settings.walker, "A walker", "A ball"),
            Self::Step => either(world.gait() == Gait::Stepping, "One cell", "To a fork"),
            Self::View => either(world.is_inside(), "Inside", "Above"),
            Self::Tilt => either(settings.tilt, "On", "Off"),
            Self::Memory => either(settings.memory, "On", "Off"),
            Self::Omens => either(settings.omens, "Shown", "Hidden"),
            Self::Spoken => either(settings.spoken, "On", "Off"),
            Self::Reset | Self::Export | Self::Import | Self::Restore => return None,
        })
    }
}

impl Page for Settings {
    fn screen(&self) -> Screen {
        Screen::Settings
    }

    fn menu(&self, Table { world, .. }: &Table) -> Option<Menu> {
        let mut menu = Menu::new("Settings");
        if let Some(reason) = &world.circumstances.silence {
            menu.line(format!("No sound: {reason}."));
        }
        if let Some(reason) = world.circumstances.no_tilt.filter(|_| wants_tilt(world)) {
            menu.line(format!("No steering by tilt: {reason}."));
        }
        if world.circumstances.has_fragile_store {
            menu.line(
                "This browser may clear your save while you are away. Export it now and then.",
            );
        }
        for row in rows(world) {
            let ((label, hint), value) = (row.label_and_hint(), row.value(world));
            let kind = if value.is_some() { ItemKind::Stepper } else { ItemKind::Button };
            menu.control(ItemId::Setting(row), kind, label, hint).value = value;
        }
        if world.has_keys() {
            menu.link(Go::Open(Screen::Keys), "Keys", "See them, and change them.");
        }
        menu.back();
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
            Setting::Sound => world.profile.change_settings(|it| it.muted = !it.muted),
            Setting::Music => world.profile.change_settings(|it| it.music = turned(it.music)),
            Setting::Effects => world.profile.change_settings(|it| it.effects = turned(it.effects)),
            Setting::Memory => world.profile.change_settings(|it| it.memory = !it.memory),
            Setting::View => world.change_view(),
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
                    world.notify(format!(
                        "The settings are reset. The old ones are kept as {place}."
                    ));
                }
            }
            Setting::Export => {
                let save = world.profile.export();
                match world.profile.has_nothing_to_export() {
                    true => world.notify("Nothing was exported: there is no progress here."),
                    false => world.events.push(Event::Export(save)),
                }
            }
            Setting::Restore => world.profile.restore_settings(),
            Setting::Import => world.events.push(Event::AskForImport),
        }
    }
}

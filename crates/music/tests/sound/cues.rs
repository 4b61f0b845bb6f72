//! How the player follows the play.

use hedgerow_music::{Cue, Effect, Player, Track};

use crate::listen::*;

const MUTE: Cue = Cue::Volume { music: 0.0, effects: 0.0 };
const EFFECTS: [Effect; 17] = [
    Effect::MenuMove,
    Effect::MenuSelect,
    Effect::Bump(0.75),
    Effect::Door,
    Effect::Burst,
    Effect::Count,
    Effect::Go,
    Effect::Key,
    Effect::Lever,
    Effect::Slide,
    Effect::Berry,
    Effect::Gather,
    Effect::Plant,
    Effect::Grow,
    Effect::Cut,
    Effect::Stamp,
    Effect::Caught,
];

fn every_cue() -> Vec<Cue> {
    let settings = [
        Cue::Tension(0.9),
        Cue::BeaconOff,
        Cue::Beacon { pan: -0.5, nearness: 0.25 },
        Cue::Volume { music: 1.0, effects: 0.875 },
    ];
    [&settings[..], &Track::ALL.map(Cue::Play), &EFFECTS.map(Cue::Effect)].concat()
}

fn heard(cues: &[Cue], seconds: f32) -> Vec<f32> {
    record(&mut player(cues), seconds)
}

#[test]
fn cues_survive_the_wire_and_nonsense_does_not() {
    for cue in every_cue() {
        assert_eq!(Cue::from_wire(cue.to_wire()), Some(cue));
    }
    for [tag, first] in [[99.0, 0.0], [-1.0, 0.0], [0.5, 0.0], [f32::NAN, 0.0], [0.0, 99.0]] {
        assert_eq!(Cue::from_wire([tag, first, 0.0]), None);
    }
}

#[test]
fn the_callback_path_never_allocates() {
    let mut player = Player::new(RATE);
    let cues = every_cue();
    let mut buffer = vec![0.0; samples_in(0.2)];
    let counted = allocation_counter::measure(|| {
        for &cue in &cues {
            // Enough at once to overflow any pool of voices.
            (0..100).for_each(|_| player.cue(cue));
            player.fill(&mut buffer);
        }
    });
    assert_eq!(counted.count_total, 0);
    assert!(allocation_counter::measure(|| drop(Player::new(RATE))).count_total > 0);
}

#[test]
fn the_sound_does_not_depend_on_the_size_of_the_buffer() {
    let whole = heard(&[Cue::Play(Track::Race)], 1.0);
    for size in [1, 2, 127, 256, 882] {
        let mut player = player(&[Cue::Play(Track::Race)]);
        let mut pieces = vec![9.0; whole.len()];
        pieces.chunks_mut(size).for_each(|piece| player.fill(piece));
        assert!(pieces == whole, "{size}");
    }
}

#[test]
fn asking_again_for_the_same_track_changes_nothing() {
    let mut player = player(&[Cue::Play(Track::Victory)]);
    let before = record(&mut player, 1.0);
    player.cue(Cue::Play(Track::Victory));
    let after = record(&mut player, 1.0);
    assert!([before, after].concat() == heard(&[Cue::Play(Track::Victory)], 2.0));
}

#[test]
fn a_cross_fade_has_no_gap_and_ends_on_the_new_track_alone() {
    let mut player = player(&[Cue::Play(Track::Menu)]);
    record(&mut player, 2.0);
    player.cue(Cue::Play(Track::Easy));
    let changed = record(&mut player, 4.0);
    assert!(changed.chunks(samples_in(0.1)).take(10).all(|moment| loudness(moment) > -32.0));

    let alone = heard(&[Cue::Play(Track::Easy)], 4.0);
    assert!(likeness(&changed[..samples_in(0.2)], &alone) < 0.6);
    assert!(likeness(&changed[samples_in(2.0)..], &alone[samples_in(2.0)..]) > 0.999);
}

#[test]
fn changes_of_track_and_volume_never_click_however_fast_they_come() {
    // Tracks without drums, whose noise would hide a click.
    let [menu, blind, solution] = [Track::Menu, Track::Blind, Track::Solution].map(Cue::Play);
    let loud = Cue::Volume { music: 1.0, effects: 1.0 };
    for gap in [0.003, 0.11, 0.9] {
        let mut player = player(&[menu]);
        let mut samples = record(&mut player, 1.0);
        for cue in [blind, menu, solution, menu, solution, MUTE, loud, blind] {
            player.cue(cue);
            samples.extend(record(&mut player, gap));
        }
        assert!(worst_click(&samples) < 0.000_5, "{gap}: {}", worst_click(&samples));

        samples.drain(samples_in(0.5)..samples_in(0.7));
        assert!(worst_click(&samples) > 0.005, "a hard cut must count as a click");
    }
}

#[test]
fn mute_is_total_and_a_muted_start_makes_no_sound() {
    let busy = [Cue::Play(Track::Race), Cue::Beacon { pan: 0.0, nearness: 1.0 }];
    let mut player = player(&busy);
    assert!(loudness(&record(&mut player, 1.0)) > -30.0);
    player.cue(MUTE);
    record(&mut player, 0.1);
    assert_eq!(peak(&record(&mut player, 1.0)), 0.0);
    assert_eq!(peak(&heard(&[busy[0], busy[1], MUTE], 1.0)), 0.0);
}

#[test]
fn music_and_effects_have_their_own_volumes() {
    let (music, effect) = (Cue::Play(Track::Menu), Cue::Effect(Effect::Door));
    let only = |music_volume, effects| {
        heard(&[Cue::Volume { music: music_volume, effects }, music, effect], 1.0)
    };
    assert!(only(1.0, 0.0) == heard(&[music], 1.0));
    assert!(only(0.0, 1.0) == heard(&[effect], 1.0));
}

#[test]
fn the_default_volume_is_gentle() {
    let mut player = Player::new(RATE);
    player.cue(Cue::Play(Track::Race));
    assert!((-34.0..-27.0).contains(&loudness(&record(&mut player, 3.0))));
}

#[test]
fn effects_are_audible_quiet_short_and_distinct() {
    let sounds = EFFECTS.map(|effect| heard(&[Cue::Effect(effect)], 3.0));
    for (index, sound) in sounds.iter().enumerate() {
        let effect = EFFECTS[index];
        assert!((0.03..0.45).contains(&peak(sound)), "{effect:?}: {}", peak(sound));
        assert!(peak(&sound[samples_in(2.5)..]) < 0.001, "{effect:?}");
        assert!(sounds[..index].iter().all(|other| likeness(sound, other) < 0.9), "{effect:?}");
    }
}

#[test]
fn a_harder_bump_is_louder_and_a_scrape_is_one_bump() {
    let bump = |impact| Cue::Effect(Effect::Bump(impact));
    assert!(loudness(&heard(&[bump(1.0)], 0.3)) > loudness(&heard(&[bump(0.1)], 0.3)) + 10.0);
    assert!(heard(&[bump(0.3); 20], 0.3) == heard(&[bump(0.3)], 0.3));
}

#[test]
fn the_beacon_is_panned_by_bearing_and_louder_when_near() {
    let chime = |pan, nearness| heard(&[Cue::Beacon { pan, nearness }], 0.8);
    let lean = |sound: Vec<f32>| loudness(&side(&sound, 1)) - loudness(&side(&sound, 0));
    assert!(lean(chime(1.0, 0.5)) > 6.0, "{}", lean(chime(1.0, 0.5)));
    assert!(lean(chime(-1.0, 0.5)) < -6.0, "{}", lean(chime(-1.0, 0.5)));
    assert!(lean(chime(0.0, 0.5)).abs() < 1.0, "{}", lean(chime(0.0, 0.5)));
    assert!(loudness(&chime(0.0, 1.0)) > loudness(&chime(0.0, 0.0)) + 10.0);
}

#[test]
fn an_opening_sounds_from_its_side_and_in_its_turn() {
    let opening = |point, order| Cue::Effect(Effect::Opening { point, order });
    let lean = |point| {
        let sound = heard(&[opening(point, 0)], 0.3);
        loudness(&side(&sound, 1)) - loudness(&side(&sound, 0))
    };
    let [north, east, west] = [0, 2, 6].map(lean);
    assert!(east > 6.0 && west < -6.0 && north.abs() < 1.0, "{north} {east} {west}");
    assert!(peak(&heard(&[opening(2, 2)], 0.25)) < 0.000_1);
    assert_eq!(Cue::from_wire(opening(5, 3).to_wire()), Some(opening(5, 3)));
}

#[test]
fn the_beacon_repeats_until_it_is_turned_off() {
    let mut player = player(&[Cue::Beacon { pan: 0.0, nearness: 1.0 }]);
    record(&mut player, 3.0);
    assert!(peak(&record(&mut player, 1.0)) > 0.05);
    player.cue(Cue::BeaconOff);
    record(&mut player, 3.0);
    assert!(peak(&record(&mut player, 3.0)) < 0.000_1);
}

/// The gap at which the bursts of sound recur most strongly, near the timed track's beat.
fn beat_milliseconds(samples: &[f32]) -> usize {
    let peaks: Vec<f32> = samples.chunks(samples_in(0.005)).map(peak).collect();
    let rises: Vec<f32> = peaks.windows(3).map(|three| (three[2] - three[0]).max(0.0)).collect();
    let recurrence = |lag: usize| rises.iter().zip(&rises[lag..]).map(|(a, b)| a * b).sum::<f32>();
    5 * (70..100).max_by(|&a, &b| recurrence(a).total_cmp(&recurrence(b))).unwrap()
}

#[test]
fn tension_hurries_the_timed_music_and_is_forgotten_afterwards() {
    let timed = Cue::Play(Track::Timed);
    let calm = heard(&[timed], 8.0);
    let tense = heard(&[timed, Cue::Tension(1.0)], 8.0);
    assert!(beat_milliseconds(&calm).abs_diff(60_000 / 128) <= 5);
    assert!(beat_milliseconds(&tense[samples_in(2.0)..]).abs_diff(60_000 / 160) <= 5);
    assert!(heard(&[timed, Cue::Tension(1.0), Cue::Play(Track::Menu), timed], 8.0) == calm);

    let easy = Cue::Play(Track::Easy);
    assert!(heard(&[easy, Cue::Tension(1.0)], 2.0) == heard(&[easy], 2.0));
}

#[test]
fn a_pile_of_sounds_with_wild_numbers_never_clips() {
    for rate in [0, 8_000, 44_100, u32::MAX] {
        let mut player = Player::new(rate);
        let mut samples = vec![0.0; 8_000];
        for wild in [f32::NAN, f32::NEG_INFINITY, -3.0, 7.0, f32::INFINITY] {
            player.cue(Cue::Tension(wild));
            player.cue(Cue::Beacon { pan: wild, nearness: wild });
            player.cue(Cue::Volume { music: wild, effects: wild });
            player.cue(Cue::Effect(Effect::Bump(wild)));
            player.cue(Cue::Play(Track::Timed));
            (0..30).for_each(|_| player.cue(Cue::Effect(Effect::Burst)));
            player.fill(&mut samples);
            assert!(peak(&samples) < 1.0, "{rate} Hz, {wild}");
        }
    }
}

//! Whole tracks.

use std::sync::LazyLock;

use hedgerow_music::{Cue, Track, render};

use crate::listen::*;

const SHORT: [Track; 3] = [Track::Solution, Track::Victory, Track::Defeat];

fn loops() -> impl Iterator<Item = Track> {
    Track::ALL.into_iter().filter(|track| !SHORT.contains(track))
}

fn pass(track: Track) -> &'static [f32] {
    static PASSES: LazyLock<[Vec<f32>; Track::ALL.len()]> =
        LazyLock::new(|| Track::ALL.map(|track| render(track, RATE)));
    &PASSES[track as usize]
}

#[test]
fn the_list_of_tracks_is_in_the_order_of_their_numbers() {
    for (index, track) in Track::ALL.into_iter().enumerate() {
        assert_eq!(track as usize, index);
    }
}

#[test]
fn loops_are_long_enough() {
    for track in loops() {
        let least = if track == Track::Menu { 30.0 } else { 45.0 };
        assert!(pass(track).len() >= samples_in(least), "{track:?}");
    }
}

#[test]
fn tracks_differ_from_each_other() {
    for (index, first) in Track::ALL.into_iter().enumerate() {
        for &second in &Track::ALL[index + 1..] {
            let opening = &pass(first)[..samples_in(5.0)];
            assert!(likeness(opening, pass(second)) < 0.3, "{first:?} and {second:?}");
        }
    }
}

#[test]
fn no_loop_just_repeats_its_first_section() {
    for track in loops() {
        let sections = if track == Track::Menu { 3 } else { 4 };
        let (first, rest) = pass(track).split_at(pass(track).len() / sections / 2 * 2);
        for later in rest.chunks_exact(first.len()) {
            assert!(likeness(first, later) < 0.7, "{track:?}");
        }
    }
}

#[test]
fn no_track_reaches_the_limiter() {
    for track in Track::ALL {
        assert!(peak(pass(track)) < 0.7, "{track:?} peaks at {}", peak(pass(track)));
    }
}

#[test]
fn loudness_is_level_from_track_to_track() {
    for track in Track::ALL {
        let level = loudness(pass(track));
        assert!((level + 21.5).abs() < 1.0, "{track:?} is at {level:.1} dB");
    }
}

#[test]
fn loops_join_without_a_click() {
    for track in loops() {
        let samples = pass(track);
        let seam = [&samples[samples.len() - 12..], &samples[..12]].concat();
        assert!(worst_click(&seam) < 0.000_5, "{track:?}: {}", worst_click(&seam));
    }
}

#[test]
fn the_player_goes_round_again_in_time_and_without_a_click() {
    let whole = pass(Track::Blind);
    let mut player = player(&[Cue::Play(Track::Blind)]);
    player.fill(&mut vec![0.0; whole.len() - samples_in(1.0)]);
    let across = record(&mut player, 7.0);
    assert!(worst_click(&across[..samples_in(2.0)]) < 0.000_5);
    for (heard, written) in
        across[samples_in(1.0)..].chunks(samples_in(0.5)).zip(whole.chunks(samples_in(0.5)))
    {
        assert!((loudness(heard) - loudness(written)).abs() < 2.0);
    }
}

#[test]
fn short_tracks_ring_out_and_stay_silent() {
    for track in SHORT {
        let samples = pass(track);
        assert!(samples.len() < samples_in(25.0), "{track:?}");
        assert!(peak(&samples[samples.len() - 200..]) < 0.000_2, "{track:?}");

        let mut player = player(&[Cue::Play(track)]);
        player.fill(&mut samples.to_vec());
        assert!(peak(&record(&mut player, 2.0)) < 0.000_2, "{track:?}");
    }
}

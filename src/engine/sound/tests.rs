//! Tests of decoding and mixing, and the files that they and later layers' tests are fed.

use std::fs;
use std::io::Cursor;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use proptest::prelude::*;

use super::{Mixer, Sample};
use crate::base::problem::Result;
use crate::engine::sprite::tests::{mangled, sample_path, seeded};

/// A mono 16-bit WAV that holds one level.
pub fn wav(rate: u32, frames: u32, level: i16) -> Vec<u8> {
    let words =
        |words: &[u32]| words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<u8>>();
    let format = words(&[16, 0x1_0001, rate, 2 * rate, 0x10_0002]);
    let sound = level.to_le_bytes().repeat(frames as usize);
    [
        b"RIFF",
        &words(&[36 + 2 * frames])[..],
        b"WAVEfmt ",
        &format,
        b"data",
        &words(&[2 * frames]),
        &sound,
    ]
    .concat()
}

/// A WVE whose header gives a false length.
pub fn wve(codes: &[u8]) -> Vec<u8> {
    [b"ALawSoundFile**\0", &[0xff; 16][..], codes].concat()
}

fn decode(file: Vec<u8>) -> Result<Sample> {
    Sample::streamed(move || Ok(Cursor::new(file.clone()))).map(Sample::held)
}

fn levels(sample: &Sample) -> Vec<i16> {
    sample.levels().collect()
}

#[test]
fn a_wve_is_a_law_and_as_long_as_its_file() {
    assert_eq!(
        levels(&decode(wve(&[0xd5, 0x55, 0xaa, 0x2a, 0xe5])).unwrap()),
        [8, -8, 32256, -32256, 1056]
    );
    assert_eq!(decode(wve(&[0xd5; 4000])).unwrap().duration(), Duration::from_millis(500));
}

#[test]
fn a_wav_written_to_a_pipe_plays_but_a_half_written_one_does_not() {
    let clean = wav(8000, 800, 1000);
    for claim in [0, 0x7fff_f000, u32::MAX] {
        let mut piped = clean.clone();
        piped[4..8].copy_from_slice(&claim.to_le_bytes());
        piped[40..44].copy_from_slice(&claim.to_le_bytes());
        assert_eq!(decode(piped), decode(clean.clone()));
    }
    assert_eq!(decode(clean.clone()).unwrap().duration(), Duration::from_millis(100));
    assert!(decode(clean[..900].to_vec()).unwrap_err().cause.to_string().contains("incomplete"));
}

#[test]
fn what_cannot_be_played_is_refused_with_the_reason() {
    let refusals = [
        (wav(0, 10, 0), "damaged"),
        (wav(8000, 0, 0), "no sound"),
        (b"not a sound at all".to_vec(), "known format"),
    ];
    for (file, reason) in refusals {
        let cause = decode(file).unwrap_err().cause.to_string();
        assert!(cause.contains(reason), "{cause}");
    }
}

#[test]
fn sounds_overlap_each_at_its_volume_and_then_the_mixer_falls_silent() {
    let mut mixer = Mixer::new();
    mixer.play(decode(wav(44_100, 100, 16384)).unwrap(), 100);
    mixer.play(decode(wav(44_100, 200, 16384)).unwrap(), 50);
    let levels = mixer.mix(300);
    assert_eq!([100, 101, 300, 500].map(|at| levels[at]), [0.75, 0.75, 0.25, 0.0]);
    assert!(mixer.is_silent());
}

#[test]
fn a_sample_of_another_rate_keeps_its_length() {
    let mut mixer = Mixer::new();
    mixer.play(decode(wve(&[0xaa; 8000])).unwrap(), 100);
    let heard = mixer.mix(50_000).iter().filter(|level| **level > 0.5).count() / 2;
    assert!(heard.abs_diff(44_100) < 100, "{heard}");
}

#[test]
fn a_flood_of_sounds_is_capped() {
    let mut mixer = Mixer::new();
    let sample = decode(wav(44_100, 100, 32)).unwrap();
    for _ in 0..500 {
        mixer.play(sample.clone(), 100);
    }
    assert_eq!(mixer.mix(10)[10], 32.0 / 1024.0);
}

#[test]
fn a_long_sound_is_read_again_when_it_plays_and_a_short_one_is_not() {
    for (frames, is_streamed) in [(2_000_000, true), (1000, false)] {
        let (file, opened) = (wav(44_100, frames, 16384), Arc::new(AtomicUsize::new(0)));
        let counter = Arc::clone(&opened);
        let open = move || {
            counter.fetch_add(1, Ordering::Relaxed);
            Ok(Cursor::new(file.clone()))
        };
        let sample = Sample::streamed(open).unwrap().held();
        let before = opened.load(Ordering::Relaxed);
        let mut mixer = Mixer::new();
        mixer.play(sample, 100);
        assert_eq!(mixer.mix(10)[10], 0.5);
        assert_eq!(opened.load(Ordering::Relaxed) > before, is_streamed);
    }
}

#[test]
fn music_loops_without_a_gap_and_keeps_its_place_when_its_volume_changes() {
    let mut rising = wav(44_100, 4, 0);
    rising.splice(44.., [4096i16, 8192, 12288, 16384].into_iter().flat_map(i16::to_le_bytes));
    let music = Sample::streamed(move || Ok(Cursor::new(rising.clone()))).unwrap();
    let mut mixer = Mixer::new();
    let mut hear = |volume, frames| {
        mixer.set_music(Some((music.clone(), volume)));
        mixer.mix(frames).iter().step_by(2).map(|level| level * 16.0).collect::<Vec<_>>()
    };
    assert_eq!(hear(100, 6), [2.0, 4.0, 6.0, 8.0, 2.0, 4.0]);
    assert_eq!(hear(50, 3), [3.0, 4.0, 1.0]);
    assert!(!mixer.is_silent());
    mixer.set_music(None);
    assert!(mixer.is_silent() && mixer.mix(1) == [0.0; 2]);
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_mangled_sample_is_refused_or_plays_no_more_than_it_holds(
        file in prop_oneof![mangled(wve(&[0x33; 200])), mangled(wav(8000, 200, 77))],
    ) {
        let most = 2 * file.len();
        if let Ok(sample) = decode(file) {
            prop_assert!(levels(&sample).len() <= most);
            let mut mixer = Mixer::new();
            mixer.play(sample, 100);
            prop_assert!(mixer.mix(64).iter().all(|level| level.abs() <= 1.0));
        }
    }
}

#[test]
#[ignore = "needs PENNANT_SAMPLES"]
fn samples_of_m4a_play() {
    let sample = decode(fs::read(sample_path("art/sounds/aac/bomb.m4a")).unwrap()).unwrap();
    assert!(levels(&sample).iter().any(|level| level.unsigned_abs() > 500));
}

#[test]
#[ignore = "needs PENNANT_SAMPLES"]
fn samples_of_every_encoding_play_at_their_length() {
    // As `soxi -D` gives them; the MP3's is that of its frames, less the encoder's padding.
    let lengths = [
        ("4-bit-imaadpcm-8kHz-noBext-mono-reaper.wav", 7.653_75),
        ("60-mono-audio.flac", 5.152_993),
        ("8bit-mulaw-8kHz-noBext-mono-encoded.wav", 6.0),
        ("atc_fixture_vbr.mp3", 0.767),
        ("beep3.ogg", 10.0),
        ("extensible_mono_float_32_44100.wav", 0.050_794),
        ("extensible_stereo_pcm_24_44100.wav", 0.050_794),
        ("mono_pcm_8_44100_with_padding_byte.wav", 0.050_816),
        ("tone-440hz-1s.wve", 1.0),
    ];
    for (name, seconds) in lengths {
        let sample =
            decode(fs::read(sample_path("sounds").join(name)).unwrap()).unwrap().measured();
        assert!((sample.duration().as_secs_f64() - seconds).abs() < 0.001, "{name}");
        assert!(levels(&sample).iter().any(|level| level.unsigned_abs() > 500), "{name}");
    }
}

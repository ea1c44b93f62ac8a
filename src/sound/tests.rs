//! Tests of decoding and mixing, and the files that they and later layers' tests are fed.

use std::fs::File;
use std::io::Cursor;
use std::time::Duration;

use proptest::prelude::*;

use super::{Mixer, Sample};
use crate::problem::Result;
use crate::sprite::tests::{mangled, sample_path, seeded};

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
    Sample::decode(Cursor::new(file))
}

#[test]
fn a_wve_is_a_law_and_as_long_as_its_file() {
    assert_eq!(
        *decode(wve(&[0xd5, 0x55, 0xaa, 0x2a, 0xe5])).unwrap().levels,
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
    assert!(decode(clean[..900].to_vec()).unwrap_err().cause.contains("incomplete"));
}

#[test]
fn what_cannot_be_played_is_refused_with_the_reason() {
    let refusals = [
        (wav(0, 10, 0), "damaged"),
        (wav(8000, 0, 0), "no sound"),
        (b"not a sound at all".to_vec(), "known format"),
        (wav(10, 6001, 0), "10 minutes"),
        (wav(10, 60_000, 0), "10 minutes"),
        (wve(&vec![0; 8000 * 600 + 1]), "10 minutes"),
    ];
    for (file, reason) in refusals {
        let cause = decode(file).unwrap_err().cause;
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
    (0..500).for_each(|_| mixer.play(sample.clone(), 100));
    assert_eq!(mixer.mix(10)[10], 32.0 / 1024.0);
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_mangled_sample_is_refused_or_plays_no_more_than_it_holds(
        file in prop_oneof![mangled(wve(&[0x33; 200])), mangled(wav(8000, 200, 77))],
    ) {
        let most = 2 * file.len();
        if let Ok(sample) = decode(file) {
            prop_assert!(sample.levels.len() <= most);
            let mut mixer = Mixer::new();
            mixer.play(sample, 100);
            prop_assert!(mixer.mix(64).iter().all(|level| level.abs() <= 1.0));
        }
    }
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
        let sample = Sample::decode(File::open(sample_path("sounds").join(name)).unwrap()).unwrap();
        assert!((sample.duration().as_secs_f64() - seconds).abs() < 0.001, "{name}");
        assert!(sample.levels.iter().any(|level| level.unsigned_abs() > 500), "{name}");
    }
}

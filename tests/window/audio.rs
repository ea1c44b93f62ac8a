//! What comes out of a real PulseAudio server.

use std::fs::{self, File};
use std::io::Cursor;
use std::process::Stdio;

use rodio::Source;

use crate::desktop::{Process, VirtualDesktop, wait_for, wait_until};
use crate::game::{Game, LEFT, SMALL, SMALL_BOARD};

const BOMB: &[u8] = include_bytes!("../../sounds/classic/bomb.wav");
/// The sample rate of the recording and of the samples.
const RATE: u32 = 22_050;
/// The part of a sample that is compared: a fifth of a second.
const EXCERPT: usize = RATE as usize / 5;
/// What is left of a likeness of 1 after resampling twice.
const SAME: f32 = 0.95;

/// A server whose only output is recorded.
struct AudioServer<'a> {
    desktop: &'a VirtualDesktop,
    _recorder: Process,
    _process: Process,
}

impl<'a> AudioServer<'a> {
    fn start(desktop: &'a VirtualDesktop) -> Self {
        let process = Process::start(
            desktop
                .command("pulseaudio")
                .args(["-n", "--daemonize=no", "--exit-idle-time=-1", "--disable-shm"])
                .args([
                    "-L",
                    "module-null-sink sink_name=tape rate=48000",
                    "-L",
                    "module-native-protocol-unix",
                ])
                .stderr(Stdio::null()),
        );
        wait_until("the audio server", || {
            desktop.command("pactl").arg("info").output().unwrap().status.success()
        });
        let recorder = Process::start(
            desktop
                .command("parec")
                .args(["-d", "tape.monitor", "--format=float32le", "--channels=1"])
                .args(["--latency-msec=30", &format!("--rate={RATE}")])
                .stdout(File::create(desktop.path("tape")).unwrap()),
        );
        let server = Self { desktop, _recorder: recorder, _process: process };
        wait_until("the recording to start", || !server.recording().is_empty());
        server
    }

    fn recording(&self) -> Vec<f32> {
        let bytes = fs::read(self.desktop.path("tape")).unwrap();
        bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect()
    }

    #[track_caller]
    fn wait_for_any_sound(&self) {
        wait_until("a sound", || self.recording().iter().any(|level| level.abs() > 0.05));
    }

    /// Hits a mine until `sample` is heard. Once is not always enough: the sample may still be
    /// loading, and on a busy machine the sound can have gaps.
    #[track_caller]
    fn wait_for_sample_on_a_mine(&self, game: &Game, sample: &[u8]) {
        let decoder = rodio::Decoder::new(Cursor::new(sample.to_vec())).unwrap();
        assert_eq!((decoder.sample_rate().get(), decoder.channels().get()), (RATE, 1));
        let excerpt: Vec<f32> = decoder.take(EXCERPT).collect();
        wait_until("the sample to be heard", || {
            let start = self.recording().len();
            game.press("F3");
            game.click(LEFT, [(4, 0)]);
            let heard = wait_for("the recording", || {
                self.recording().get(start..start + RATE as usize * 3 / 2).map(<[f32]>::to_vec)
            });
            let best =
                heard.windows(EXCERPT).map(|part| likeness(part, &excerpt)).fold(0.0, f32::max);
            println!("likeness {best}");
            best > SAME
        });
    }
}

/// 1 if the two differ only in volume, and near 0 if they have nothing in common.
fn likeness(one: &[f32], other: &[f32]) -> f32 {
    // Some hundreds of frames tell as much as all, and leave the time for another try.
    let dot = |a: &[f32], b: &[f32]| (0..a.len()).step_by(16).map(|at| a[at] * b[at]).sum::<f32>();
    dot(one, other) / (dot(one, one) * dot(other, other)).sqrt().max(1e-3)
}

/// A rising whistle, as a WAV file.
fn whistle() -> Vec<u8> {
    let level = |frame: usize| {
        let time = frame as f32 / RATE as f32;
        (20_000.0 * (std::f32::consts::TAU * (400.0 + 2000.0 * time) * time).sin()) as i16
    };
    let data: Vec<u8> = (0..2 * EXCERPT).map(level).flat_map(i16::to_le_bytes).collect();
    let words =
        |words: &[u32]| words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<_>>();
    let (length, pcm_mono, two_bytes_of_16_bits) = (data.len() as u32, 0x0001_0001, 0x0010_0002);
    let format = words(&[16, pcm_mono, RATE, 2 * RATE, two_bytes_of_16_bits]);
    [b"RIFF", &words(&[36 + length])[..], b"WAVEfmt ", &format, b"data", &words(&[length]), &data]
        .concat()
}

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn a_mine_sounds_the_bomb() {
    let desktop = VirtualDesktop::bare();
    let server = AudioServer::start(&desktop);
    server.wait_for_sample_on_a_mine(&desktop.open_mid_game(""), BOMB);
}

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn a_sample_dropped_in_during_a_game_is_heard() {
    let desktop = VirtualDesktop::bare();
    let server = AudioServer::start(&desktop);
    let game = desktop.open_mid_game("");
    desktop.write("sounds/bomb.wav", whistle());
    server.wait_for_sample_on_a_mine(&game, &whistle());
}

/// Only on Linux does the game look for the server itself.
mod linux {
    use super::*;

    #[test]
    #[ignore = "needs Xvfb and PulseAudio"]
    fn a_server_that_starts_after_the_game_is_found() {
        let desktop = VirtualDesktop::bare();
        let game = desktop.open_mid_game("");
        AudioServer::start(&desktop).wait_for_sample_on_a_mine(&game, BOMB);
    }

    #[test]
    #[ignore = "needs Xvfb and PulseAudio"]
    fn music_goes_on_through_the_next_server() {
        let desktop = VirtualDesktop::bare();
        desktop.write("sounds/music.wav", whistle());
        let first = AudioServer::start(&desktop);
        let _game = desktop.open("", (9, 9));
        first.wait_for_any_sound();
        drop(first);
        AudioServer::start(&desktop).wait_for_any_sound();
    }

    #[test]
    #[ignore = "needs Xvfb and PulseAudio"]
    fn the_server_is_found_by_a_bare_path_or_by_its_folder() {
        let desktop = VirtualDesktop::bare();
        let server = AudioServer::start(&desktop);
        desktop.write("small.txt", SMALL_BOARD);
        for (variable, path) in [("PULSE_SERVER", "pulse/native"), ("PULSE_RUNTIME_PATH", "pulse")]
        {
            let mut pennant = desktop.pennant("--board small.txt");
            pennant.env_remove("PULSE_SERVER").env("XDG_RUNTIME_DIR", desktop.path("elsewhere"));
            let game =
                desktop.join(Process::start(pennant.env(variable, desktop.path(path))), SMALL);
            server.wait_for_sample_on_a_mine(&game, BOMB);
        }
    }
}

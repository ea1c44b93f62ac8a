//! The system's own audio output, through rodio.

use std::error::Error;
use std::sync::mpsc::{Sender, TrySendError, channel, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use rodio::cpal::{self, ErrorKind};
use rodio::{DeviceSinkBuilder, DeviceSinkError, MixerDeviceSink};

use super::Feed;
use super::stream::BlockSource;

const BLOCK_FRAMES: usize = 512;
const BLOCKS_AHEAD: usize = 5;
const TIMEOUT: Duration = Duration::from_secs(5);

/// Plays until the feed ends. Fails when the device goes away, or another becomes the default.
pub fn play(feed: &mut Feed) -> Result<(), Box<dyn Error>> {
    let (report, failures) = channel();
    let mut sink = open(report)?;
    sink.log_on_drop(false);
    let (sender, blocks) = sync_channel(BLOCKS_AHEAD);
    sink.mixer().add(BlockSource::new(blocks));
    while let Some(mut block) = feed.next(BLOCK_FRAMES) {
        let mixed = Instant::now();
        while let Err(refusal) = sender.try_send(block) {
            if let Ok(failure) = failures.try_recv() {
                return Err(failure.into());
            }
            block = match refusal {
                TrySendError::Full(block) if mixed.elapsed() < TIMEOUT => block,
                _ => return Err("the device takes no more sound".into()),
            };
            thread::sleep(Duration::from_millis(4));
        }
    }
    Ok(())
}

fn open(failures: Sender<cpal::Error>) -> Result<MixerDeviceSink, DeviceSinkError> {
    let report = move |error: cpal::Error| {
        // After these the stream plays on. `DeviceChanged` means that the system has moved it.
        use ErrorKind::{DeviceChanged, RealtimeDenied, Xrun};
        if !matches!(error.kind(), DeviceChanged | RealtimeDenied | Xrun) {
            let _ = failures.send(error);
        }
    };
    DeviceSinkBuilder::from_default_device()
        .and_then(|device| device.with_error_callback(report).open_stream())
        // This goes on to the other devices.
        .or_else(|_| DeviceSinkBuilder::open_default_sink())
}

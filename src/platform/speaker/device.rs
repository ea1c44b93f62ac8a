//! The system's own audio output, through rodio.

use std::error::Error;
use std::sync::mpsc::{TrySendError, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use rodio::DeviceSinkBuilder;

use super::Feed;
use super::stream::Stream;

const BLOCK_FRAMES: usize = 512;
const BLOCKS_AHEAD: usize = 5;
const PATIENCE: Duration = Duration::from_secs(5);

/// Plays until the feed ends.
pub fn play(feed: &mut Feed) -> Result<(), Box<dyn Error>> {
    let mut sink = DeviceSinkBuilder::open_default_sink()?;
    sink.log_on_drop(false);
    let (sender, blocks) = sync_channel(BLOCKS_AHEAD);
    sink.mixer().add(Stream::new(blocks));
    while let Some(mut block) = feed.next(BLOCK_FRAMES) {
        let mixed = Instant::now();
        while let Err(refusal) = sender.try_send(block) {
            block = match refusal {
                TrySendError::Full(block) if mixed.elapsed() < PATIENCE => block,
                _ => return Err("the device takes no more sound".into()),
            };
            thread::sleep(Duration::from_millis(4));
        }
    }
    Ok(())
}

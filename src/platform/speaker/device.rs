//! The system's own audio output, through rodio.

use std::error::Error;
use std::thread;
use std::time::{Duration, Instant};

use rodio::buffer::SamplesBuffer;
use rodio::{DeviceSinkBuilder, Player};

use super::Feed;
use crate::sound::Mixer;

const BLOCK_FRAMES: usize = 512;
const BLOCKS_AHEAD: usize = 5;
const PATIENCE: Duration = Duration::from_secs(5);

/// Plays until the feed ends.
pub fn play(feed: &mut Feed) -> Result<(), Box<dyn Error>> {
    let mut sink = DeviceSinkBuilder::open_default_sink()?;
    sink.log_on_drop(false);
    let player = Player::connect_new(sink.mixer());
    while let Some(block) = feed.next(BLOCK_FRAMES) {
        player.append(SamplesBuffer::new(Mixer::CHANNELS, Mixer::RATE, block));
        let queued = Instant::now();
        while player.len() >= BLOCKS_AHEAD {
            if queued.elapsed() > PATIENCE {
                return Err("the device takes no more sound".into());
            }
            thread::sleep(Duration::from_millis(4));
        }
    }
    Ok(())
}

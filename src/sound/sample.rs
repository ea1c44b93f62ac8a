//! A sound, decoded whole when it is loaded so that playing it can neither fail nor wait.

use std::io::{Cursor, Read, Seek, SeekFrom};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Duration;

use rodio::decoder::DecoderError;
use rodio::{ChannelCount, Decoder, SampleRate, Source};

use super::wav::Wav;
use crate::problem::{Problem, Result};
use crate::text::{Seekable, unreadable};

const LONGEST: Duration = Duration::from_secs(600);
const HIGHEST_RATE: u32 = 384_000;
pub(super) const STEREO: ChannelCount = ChannelCount::new(2).unwrap();
const WVE_SIGNATURE: &[u8] = b"ALawSoundFile**";
const WVE_HEADER: u64 = 32;
const WVE_RATE: SampleRate = SampleRate::new(8000).unwrap();

/// Clones share the sound.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sample {
    pub(super) channels: ChannelCount,
    pub(super) rate: SampleRate,
    /// The channels take turns.
    pub(super) levels: Arc<Vec<i16>>,
}

impl Sample {
    /// Reads WAV, Ogg Vorbis, FLAC, MP3 or Psion WVE, whatever the file is called.
    pub fn decode(mut file: impl Seekable) -> Result<Self> {
        let mut head = Vec::new();
        (&mut file).take(WVE_HEADER).read_to_end(&mut head).map_err(unreadable)?;
        let length = file.seek(SeekFrom::End(0)).map_err(unreadable)?;
        let sample = if head.starts_with(WVE_SIGNATURE) {
            decode_wve(file, length)?
        } else if Wav::is_wav(&head) {
            decode_wav(file, length)?
        } else {
            file.rewind().map_err(unreadable)?;
            decode_common(file, length)?
        };
        if sample.levels.is_empty() { Err(damaged()) } else { Ok(sample) }
    }

    pub fn duration(&self) -> Duration {
        let frames = self.levels.len() / usize::from(self.channels.get());
        Duration::from_secs(frames as u64) / self.rate.get()
    }
}

fn decode_wav(mut file: impl Read + Seek, length: u64) -> Result<Sample> {
    let wav = Wav::open(&mut file, length).map_err(|_| damaged())?;
    // The estimate runs a little long for ADPCM; decoding finds the exact length.
    if wav.seconds().ok_or_else(damaged)? > LONGEST.as_secs() * 21 / 20 {
        return Err(too_long());
    }
    let tidied = wav.tidied(file).map_err(unreadable)?;
    let length = tidied.len() as u64;
    decode_common(Cursor::new(tidied), length)
}

/// The decoders panic on some damaged headers.
fn decode_common(file: impl Seekable, length: u64) -> Result<Sample> {
    catch_unwind(AssertUnwindSafe(|| run_decoder(file, length))).unwrap_or_else(|_| Err(damaged()))
}

fn run_decoder(file: impl Seekable, length: u64) -> Result<Sample> {
    let decoder = Decoder::builder().with_data(file).with_byte_len(length).build();
    let decoder = decoder.map_err(|error| match error {
        DecoderError::UnrecognizedFormat => Problem::new("is not a sound in a known format")
            .remedy("save it as WAV, Ogg Vorbis, FLAC, MP3 or Psion WVE"),
        _ => damaged(),
    })?;
    let (rate, recorded) = (decoder.sample_rate(), decoder.channels());
    if rate.get() > HIGHEST_RATE {
        let cause = format!("has a rate of {rate} Hz, over the limit of {HIGHEST_RATE}");
        return Err(Problem::new(cause).remedy("resample it"));
    }
    if decoder.total_duration().is_some_and(|claimed| claimed > LONGEST) {
        return Err(too_long());
    }
    let channels = recorded.min(STEREO);
    let most = LONGEST.as_secs() as usize * rate.get() as usize * usize::from(channels.get());
    let front =
        (0..recorded.get()).cycle().zip(decoder).filter(|(channel, _)| *channel < channels.get());
    let mut levels: Vec<i16> =
        front.map(|(_, level)| (level * 32768.0) as i16).take(most + 1).collect();
    if levels.len() > most {
        return Err(too_long());
    }
    levels.shrink_to_fit();
    Ok(Sample { channels, rate, levels: Arc::new(levels) })
}

/// The length is taken from the file, since writers disagree on the header's byte order.
fn decode_wve(mut file: impl Read + Seek, length: u64) -> Result<Sample> {
    if length.saturating_sub(WVE_HEADER) > LONGEST.as_secs() * u64::from(WVE_RATE.get()) {
        return Err(too_long());
    }
    let mut codes = Vec::new();
    file.seek(SeekFrom::Start(WVE_HEADER)).map_err(unreadable)?;
    file.read_to_end(&mut codes).map_err(unreadable)?;
    let levels = Arc::new(codes.into_iter().map(expand_a_law).collect());
    Ok(Sample { channels: ChannelCount::MIN, rate: WVE_RATE, levels })
}

/// A-law is a tiny float: a sign, three bits of exponent and four of fraction, with every other
/// bit inverted.
fn expand_a_law(code: u8) -> i16 {
    let code = i16::from(code ^ 0x55);
    let (exponent, fraction) = (code >> 4 & 7, (code & 15) << 4 | 8);
    let magnitude = if exponent == 0 { fraction } else { (fraction | 0x100) << (exponent - 1) };
    if code & 0x80 == 0 { -magnitude } else { magnitude }
}

fn damaged() -> Problem {
    Problem::new("is damaged or incomplete, or holds no sound").remedy("save it again")
}

fn too_long() -> Problem {
    Problem::new("is longer than the limit of 10 minutes").remedy("trim it")
}

//! Decodes a sound file a little at a time.

use std::io::{self, BufReader, Cursor, Read, Seek, SeekFrom};
use std::iter;
use std::time::Duration;

use rodio::decoder::{DecoderBuilder, DecoderError};
use rodio::{ChannelCount, Decoder, SampleRate, Source};

use super::wav::Wav;
use crate::base::problem::{Problem, Result, unless_panic};
use crate::base::text::{Seekable, unreadable};

pub(super) const STEREO: ChannelCount = ChannelCount::new(2).unwrap();
const HIGHEST_RATE: u32 = 384_000;
/// The levels that are decoded in one go.
const BLOCK: usize = 2048;
const WVE_SIGNATURE: &[u8] = b"ALawSoundFile**";
const WVE_HEADER: u64 = 32;
const WVE_RATE: SampleRate = SampleRate::new(8000).unwrap();

/// The channels take turns.
pub type Waveform = Box<dyn Iterator<Item = i16> + Send>;

pub(super) struct SoundStream {
    pub channels: ChannelCount,
    pub rate: SampleRate,
    /// How long the file says that it is.
    pub claimed: Option<Duration>,
    /// They end early where the file is damaged.
    pub levels: Waveform,
}

impl SoundStream {
    /// Reads WAV, Ogg Vorbis, FLAC, MP3, M4A or Psion WVE, whatever the file is called.
    pub fn open(mut file: impl Seekable) -> Result<Self> {
        let mut head = Vec::new();
        (&mut file).take(WVE_HEADER).read_to_end(&mut head).map_err(unreadable)?;
        let length = file.seek(SeekFrom::End(0)).map_err(unreadable)?;
        if head.starts_with(WVE_SIGNATURE) {
            Self::wve(file, length)
        } else if Wav::is_wav(&head) {
            let wav = Wav::open(&mut file, length).map_err(|_| damaged())?;
            let sound = file.take(wav.sound_size);
            let tidied = ForwardOnly(Cursor::new(wav.tidy_header()).chain(sound));
            Self::common(Decoder::builder().with_data(tidied))
        } else {
            file.rewind().map_err(unreadable)?;
            Self::common(Decoder::builder().with_data(file).with_byte_len(length))
        }
    }

    fn common(builder: DecoderBuilder<impl Seekable>) -> Result<Self> {
        let decoder = unless_panic(|| builder.build()).ok_or_else(damaged)?;
        let decoder = decoder.map_err(|error| match error {
            DecoderError::UnrecognizedFormat => problem!("sound-format"),
            _ => damaged(),
        })?;
        let format = || (decoder.sample_rate(), decoder.channels(), decoder.total_duration());
        let (rate, recorded, claimed) = unless_panic(format).ok_or_else(damaged)?;
        if rate.get() > HIGHEST_RATE {
            return Err(problem!("sound-rate", rate, most = HIGHEST_RATE));
        }
        let channels = recorded.min(STEREO);
        let all = (0..recorded.get()).cycle().zip(decoder);
        let mut front = all.filter(move |(channel, _)| *channel < channels.get());
        let blocks = iter::from_fn(move || {
            let block = front.by_ref().take(BLOCK).map(|(_, level)| (level * 32768.0) as i16);
            unless_panic(|| block.collect::<Vec<_>>()).filter(|block| !block.is_empty())
        });
        Ok(Self { channels, rate, claimed, levels: Box::new(blocks.flatten()) })
    }

    /// The length is taken from the file, since writers disagree on the header's byte order.
    fn wve(mut file: impl Seekable, length: u64) -> Result<Self> {
        file.seek(SeekFrom::Start(WVE_HEADER)).map_err(unreadable)?;
        let codes = BufReader::new(file).bytes().map_while(io::Result::ok);
        Ok(Self {
            channels: ChannelCount::MIN,
            rate: WVE_RATE,
            claimed: Some(Duration::from_secs(length.saturating_sub(WVE_HEADER)) / WVE_RATE.get()),
            levels: Box::new(codes.map(expand_a_law)),
        })
    }
}

/// A decoder asks for a file that can seek, even when it is told not to.
struct ForwardOnly<R>(R);

impl<R: Read> Read for ForwardOnly<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer)
    }
}

impl<R> Seek for ForwardOnly<R> {
    fn seek(&mut self, _: SeekFrom) -> io::Result<u64> {
        Err(io::ErrorKind::Unsupported.into())
    }
}

/// A-law is a tiny float: a sign, three bits of exponent and four of fraction, with every other
/// bit inverted.
fn expand_a_law(code: u8) -> i16 {
    let code = i16::from(code ^ 0x55);
    let (exponent, fraction) = (code >> 4 & 7, (code & 15) << 4 | 8);
    let magnitude = if exponent == 0 { fraction } else { (fraction | 0x100) << (exponent - 1) };
    if code & 0x80 == 0 { -magnitude } else { magnitude }
}

pub(super) fn damaged() -> Problem {
    problem!("sound-damaged")
}

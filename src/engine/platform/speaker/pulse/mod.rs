//! A PulseAudio or PipeWire server, spoken to over its socket so that no C library is needed.

mod address;

use std::error::Error;
use std::io::{self, BufReader, Read, Write};
use std::net::{TcpStream, ToSocketAddrs};
use std::os::unix::net::UnixStream;
use std::time::Duration;

use pulseaudio::protocol::{self, Command, CommandReply, ProtocolError, stream};

use self::address::{Address, Environment};
use super::Feed;
use crate::engine::sound::Mixer;

const FRAME_BYTES: u32 = Mixer::CHANNELS.get() as u32 * size_of::<f32>() as u32;
/// 40 ms: a click is heard at once, and a busy machine still keeps up.
const BUFFER_BYTES: u32 = Mixer::RATE.get() / 25 * FRAME_BYTES;
const TIMEOUT: Duration = Duration::from_secs(5);

/// Plays until the feed ends. The server sets the pace by asking for more.
pub fn play(feed: &mut Feed) -> Result<(), Box<dyn Error>> {
    let mut server = Server::connect()?;
    let stream: protocol::CreatePlaybackStreamReply =
        server.ask(Command::CreatePlaybackStream(stream_parameters()))?;
    let mut wanted = stream.requested_bytes;
    while let Some(levels) = feed.next((wanted / FRAME_BYTES) as usize) {
        let bytes: Vec<u8> = levels.into_iter().flat_map(f32::to_le_bytes).collect();
        if !bytes.is_empty() {
            protocol::write_memblock(server.socket.get_mut(), stream.channel, &bytes, 0)?;
        }
        wanted = match protocol::read_command_message(&mut server.socket, server.version)?.1 {
            Command::Request(request) => request.length,
            Command::PlaybackStreamKilled(_) => return Err("the device has gone".into()),
            _ => 0,
        };
    }
    Ok(())
}

fn stream_parameters() -> protocol::PlaybackStreamParams {
    let channels = Mixer::CHANNELS.get() as u8;
    protocol::PlaybackStreamParams {
        sample_spec: protocol::SampleSpec {
            format: protocol::SampleFormat::Float32Le,
            channels,
            sample_rate: Mixer::RATE.get(),
        },
        channel_map: protocol::ChannelMap::stereo(),
        sink_name: Some(protocol::DEFAULT_SINK.to_owned()),
        buffer_attr: stream::BufferAttr { target_length: BUFFER_BYTES, ..Default::default() },
        flags: stream::StreamFlags { adjust_latency: true, ..Default::default() },
        ..Default::default()
    }
}

trait Socket: Read + Write {}

impl<T: Read + Write> Socket for T {}

fn open(address: &Address) -> io::Result<Box<dyn Socket>> {
    match address {
        Address::Socket(path) => {
            let socket = UnixStream::connect(path)?;
            socket.set_read_timeout(Some(TIMEOUT))?;
            socket.set_write_timeout(Some(TIMEOUT))?;
            Ok(Box::new(socket))
        }
        Address::Network(host, port) => {
            let mut places = (host.as_str(), *port).to_socket_addrs()?;
            let socket = places.find_map(|place| TcpStream::connect_timeout(&place, TIMEOUT).ok());
            let socket = socket.ok_or(io::ErrorKind::HostUnreachable)?;
            socket.set_nodelay(true)?;
            socket.set_read_timeout(Some(TIMEOUT))?;
            socket.set_write_timeout(Some(TIMEOUT))?;
            Ok(Box::new(socket))
        }
    }
}

struct Server {
    socket: BufReader<Box<dyn Socket>>,
    version: u16,
}

impl Server {
    fn connect() -> Result<Self, Box<dyn Error>> {
        let environment = Environment(&|name| std::env::var(name).ok());
        let socket = environment.servers().iter().find_map(|address| open(address).ok());
        let socket = socket.ok_or("no audio server")?;
        let version = protocol::MAX_VERSION;
        let mut server = Self { socket: BufReader::new(socket), version };

        // The server insists on a cookie of the right length even where it does not look at it.
        let cookie = environment.cookie().unwrap_or_else(|| vec![0; 256]);
        let greeting =
            protocol::AuthParams { version, supports_shm: false, supports_memfd: false, cookie };
        server.version =
            server.ask::<protocol::AuthReply>(Command::Auth(greeting))?.version.min(version);

        let mut properties = protocol::Props::new();
        properties.set(protocol::Prop::ApplicationName, c"Pennant");
        server.ask::<protocol::SetClientNameReply>(Command::SetClientName(properties))?;
        Ok(server)
    }

    fn ask<Reply: CommandReply>(&mut self, command: Command) -> Result<Reply, ProtocolError> {
        protocol::write_command_message(self.socket.get_mut(), 0, &command, self.version)?;
        Ok(protocol::read_reply_message(&mut self.socket, self.version)?.1)
    }
}

//! A virtual display with a player's folder, and the programs that run on it.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{Atom, ConnectionExt, Window};
use x11rb::rust_connection::RustConnection;

use crate::frame::{self, Shade};

/// Long enough for a very busy machine. Only a failing test waits it out.
const TIMEOUT: Duration = Duration::from_secs(30);

#[track_caller]
pub fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(began.elapsed() < TIMEOUT, "waited in vain for {what}");
        sleep(Duration::from_millis(10));
    }
}

#[track_caller]
pub fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    wait_for(what, || holds().then_some(()));
}

#[track_caller]
pub fn printed_by(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// Killed when dropped.
pub struct Process(pub Child);

impl Process {
    #[track_caller]
    pub fn start(command: &mut Command) -> Self {
        Self(command.spawn().unwrap_or_else(|error| panic!("{:?}: {error}", command.get_program())))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// An X server that ends, and clears up its socket, when its last client leaves.
struct Server(Child);

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.0.wait();
    }
}

pub struct VirtualDesktop {
    pub x: RustConnection,
    display: String,
    manager: Option<Process>,
    // After its clients, so that they are dropped first.
    _server: Server,
    folder: TempDir,
}

impl VirtualDesktop {
    /// Starts a display with no window manager.
    pub fn bare() -> Self {
        Self::with_screen("1600x1000x24")
    }

    /// Starts a display of this width, height and depth, with no window manager.
    pub fn with_screen(screen: &str) -> Self {
        let mut server = Command::new("Xvfb")
            .args(format!("-displayfd 1 -screen 0 {screen} -nolisten tcp -terminate").split(' '))
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map(Server)
            .expect("Xvfb is installed");
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        let display = format!(":{}", number.trim());
        let x = x11rb::connect(Some(&display)).unwrap().0;
        let desktop =
            Self { x, display, manager: None, _server: server, folder: TempDir::new().unwrap() };
        frame::paint_set(&desktop.path("graphics/flat"), Shade::USUAL);
        desktop
    }

    pub fn managed() -> Self {
        let mut desktop = Self::bare();
        let mut openbox = desktop.command("openbox");
        openbox.args(["--startup", "touch managed"]).stdout(Stdio::null()).stderr(Stdio::null());
        desktop.manager = Some(Process::start(&mut openbox));
        wait_until("the window manager", || desktop.path("managed").exists());
        desktop
    }

    pub fn root(&self) -> Window {
        self.x.setup().roots[0].root
    }

    pub fn atom(&self, name: &str) -> Atom {
        self.x.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom
    }

    /// Gives a path within the player's folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    /// Gives no text if there is no such file.
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    /// The path of the one recorded game in a folder.
    #[track_caller]
    pub fn wait_for_moves(&self, folder: &str) -> String {
        wait_for(&format!("a game in {folder}"), || {
            let files = fs::read_dir(self.path(folder)).ok()?;
            let mut paths = files.flatten().map(|file| file.path().display().to_string());
            paths.find(|path| path.ends_with(".moves"))
        })
    }

    /// A program that can reach nothing of the real desktop.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.folder.path())
            .env_clear()
            .env("PATH", std::env::var_os("PATH").unwrap())
            .env("DISPLAY", &self.display)
            .env("LANG", "C.UTF-8")
            .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
            .env("PULSE_SERVER", format!("unix:{}", self.path("pulse/native").display()))
            .envs(
                ["HOME", "PENNANT_HOME", "XDG_RUNTIME_DIR"].map(|name| (name, self.folder.path())),
            );
        command
    }

    /// The program under test.
    pub fn program(&self, arguments: &str) -> Command {
        let exe = std::env::var_os("PENNANT_EXE");
        let mut command =
            self.command(if exe.is_some() { "wine" } else { env!("CARGO_BIN_EXE_pennant") });
        let of_wine = std::env::vars().filter(|(name, _)| name.starts_with("WINE"));
        command.envs(of_wine).args(exe).args(arguments.split_whitespace());
        command
    }

    /// Gives what it printed. No argument can hold a space.
    #[track_caller]
    pub fn run(&self, program: &str, arguments: &str) -> String {
        printed_by(self.command(program).args(arguments.split_whitespace()))
    }

    #[track_caller]
    pub fn ask_pennant(&self, arguments: &str) -> Value {
        serde_json::from_str(&printed_by(self.program(arguments).arg("--json"))).unwrap()
    }

    /// The cells without a mine on the board that `generate` deals with these options.
    pub fn safe_cells(&self, options: &str) -> Vec<(usize, usize)> {
        let board = self.ask_pennant(&format!("generate {options}"));
        let rows = board["layout"].as_array().unwrap().iter().map(|row| row.as_str().unwrap());
        rows.enumerate()
            .flat_map(|(y, row)| row.match_indices('.').map(move |(x, _)| (x, y)))
            .collect()
    }
}

//! A running game, as a player has it: a window to look at, a mouse and a keyboard.

use std::process::Command;

use x11rb::protocol::xproto::{
    ClientMessageEvent, ConnectionExt, EventMask, ImageFormat, Rectangle, Window,
};

use crate::desktop::{Process, VirtualDesktop, printed_by, wait_for, wait_until};
use crate::frame::Frame;

pub const LEFT: u8 = 1;
pub const MIDDLE: u8 = 2;
pub const RIGHT: u8 = 3;

/// A board with an opening at 0,0 that leaves the game in progress.
pub const SMALL_BOARD: &str = "....*.\n......\n....*.\n*.*...\n......\n";
pub const EXPERT: (usize, usize) = (30, 16);
pub const SMALL: (usize, usize) = (6, 5);
pub const SMALL_OPENED: [&str; 5] = ["0001..", "0002..", "1212..", "......", "......"];

pub struct Game<'a> {
    desktop: &'a VirtualDesktop,
    process: Process,
    pub window: Window,
    /// Columns and rows.
    pub size: (usize, usize),
}

impl VirtualDesktop {
    pub fn pennant(&self, options: &str) -> Command {
        self.program(&format!("{options} --graphics flat"))
    }

    #[track_caller]
    pub fn open(&self, options: &str, size: (usize, usize)) -> Game<'_> {
        self.join(Process::start(&mut self.pennant(options)), size)
    }

    /// Waits for the window of a game that has been started.
    #[track_caller]
    pub fn join(&self, mut process: Process, size: (usize, usize)) -> Game<'_> {
        let window = wait_for("the window", || {
            assert_eq!(process.0.try_wait().unwrap(), None, "the game has ended");
            let search = ["search", "--onlyvisible", "--classname", "^pennant([.]exe)?$"];
            let found = self.command("xdotool").args(search).output().unwrap().stdout;
            String::from_utf8(found).unwrap().trim().parse().ok()
        });
        Game { desktop: self, process, window, size }
    }

    /// A game on the small board, with its opening open and the clock running.
    #[track_caller]
    pub fn open_mid_game(&self, options: &str) -> Game<'_> {
        self.write("small.txt", SMALL_BOARD);
        let game = self.open(&format!("--board small.txt {options}"), SMALL);
        game.click(LEFT, [(0, 0)]);
        game.wait_for_board(&SMALL_OPENED);
        game
    }
}

impl Game<'_> {
    /// The window's place on the screen.
    pub fn area(&self) -> Rectangle {
        let x = &self.desktop.x;
        let size = x.get_geometry(self.window).unwrap().reply().unwrap();
        let corner = x.translate_coordinates(self.window, self.desktop.root(), 0, 0);
        let corner = corner.unwrap().reply().unwrap();
        Rectangle { x: corner.dst_x, y: corner.dst_y, width: size.width, height: size.height }
    }

    /// Waits while the window is unmapped, changing size or partly off the screen.
    #[track_caller]
    pub fn frame(&self) -> Frame {
        wait_for("a window wholly in view", || {
            let Rectangle { width, height, .. } = self.area();
            let image = self.desktop.x.get_image(
                ImageFormat::Z_PIXMAP,
                self.window,
                0,
                0,
                width,
                height,
                !0,
            );
            let image = image.unwrap().reply().ok()?;
            // A third of the depth is each channel's, of which the top eight bits are read.
            let shifts = [3, 2, 1].map(|channel| channel * (image.depth / 3) - 8);
            let color = |&pixel| shifts.map(|shift| (u32::from_le_bytes(pixel) >> shift) as u8);
            let pixels = image.data.as_chunks().0.iter().map(color).collect();
            Some(Frame { width: width.into(), pixels })
        })
    }

    pub fn board(&self) -> Option<Vec<String>> {
        self.frame().board(self.size)
    }

    /// How many cells show a sign.
    pub fn count(&self, sign: char) -> Option<usize> {
        Some(self.board()?.concat().matches(sign).count())
    }

    #[track_caller]
    pub fn wait_for_board(&self, rows: &[&str]) {
        let mut latest = None;
        wait_until(&format!("the board {rows:?}"), || {
            let board = self.board();
            if board != latest {
                println!("the window shows {board:?}");
            }
            latest = board;
            latest.as_ref().is_some_and(|board| board == rows)
        });
    }

    /// The xdotool command that moves the pointer onto each cell, row by row.
    #[track_caller]
    pub fn aims(&self) -> Vec<Vec<String>> {
        let cells = wait_for("the board", || self.frame().cells(self.size));
        let aim = |(x, y): &_| format!("mousemove --window {} {x} {y}", self.window);
        cells.iter().map(|row| row.iter().map(aim).collect()).collect()
    }

    /// Clicks all of these with no delay at all. Under a window manager give one at a time: it holds
    /// each click for a moment, and the server then reports it where the pointer has got to.
    #[track_caller]
    pub fn click(&self, button: u8, cells: impl IntoIterator<Item = (usize, usize)>) {
        let aims = self.aims();
        let click =
            |(x, y): (usize, usize)| format!("{} mousedown {button} mouseup {button} ", aims[y][x]);
        self.xdotool(&cells.into_iter().map(click).collect::<String>());
    }

    /// Presses all of these with no delay at all.
    #[track_caller]
    pub fn press(&self, keys: &str) {
        self.xdotool(&format!("key --delay 0 {keys}"));
    }

    /// `WINDOW` stands for the game's.
    #[track_caller]
    pub fn xdotool(&self, script: &str) {
        self.desktop.run("xdotool", &script.replace("WINDOW", &self.window.to_string()));
    }

    /// Sends its process a signal, such as `STOP`.
    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.process.0.id());
        printed_by(self.desktop.command("sh").args(["-c", &kill]));
    }

    #[track_caller]
    pub fn close(self) {
        self.ask_to_close();
        self.wait_for_exit();
    }

    /// Asks as the close button of a window manager does.
    pub fn ask_to_close(&self) {
        let [protocols, delete] =
            ["WM_PROTOCOLS", "WM_DELETE_WINDOW"].map(|name| self.desktop.atom(name));
        let request = ClientMessageEvent::new(32, self.window, protocols, [delete, 0, 0, 0, 0]);
        let sent = self.desktop.x.send_event(false, self.window, EventMask::NO_EVENT, request);
        sent.unwrap().check().unwrap();
    }

    #[track_caller]
    pub fn wait_for_exit(mut self) {
        let status = wait_for("the game to end", || self.process.0.try_wait().unwrap());
        assert!(status.success(), "{status}");
    }

    pub fn kill(self) {
        drop(self.process);
    }
}

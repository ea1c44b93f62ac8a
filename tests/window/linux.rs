//! What only the X11 layer does.

use std::thread::sleep;
use std::time::Duration;

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    self, AtomEnum, ChangeWindowAttributesAux, ConnectionExt, EventMask, PropMode,
};
use x11rb::protocol::xtest::ConnectionExt as _;
use x11rb::wrapper::ConnectionExt as _;

use crate::desktop::{Process, VirtualDesktop, wait_until};
use crate::game::{EXPERT, RIGHT};
use crate::saved_games::saved_seconds;

/// A title bar does this to the main loop on other systems, and Ctrl+Z in a terminal does it here.
#[test]
#[ignore = "needs Xvfb"]
fn the_clock_counts_while_the_game_is_held_with_its_board_in_view() {
    let desktop = VirtualDesktop::bare();
    let game = desktop.open_mid_game("");
    game.signal("STOP");
    sleep(Duration::from_secs(4));
    assert!(game.board().is_some());
    game.signal("CONT");
    game.close();
    assert!(saved_seconds(&desktop) >= 4.0);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_click_and_a_key_the_moment_the_window_appears_register() {
    const HOME_KEY: u8 = 110;
    const ENTER_KEY: u8 = 36;
    let desktop = VirtualDesktop::bare();
    let children = ChangeWindowAttributesAux::new().event_mask(EventMask::SUBSTRUCTURE_NOTIFY);
    desktop.x.change_window_attributes(desktop.root(), &children).unwrap().check().unwrap();
    for _ in 0..5 {
        let process = Process::start(&mut desktop.pennant("--level expert"));
        while !matches!(desktop.x.wait_for_event().unwrap(), Event::MapNotify(_)) {}
        // The pointer starts in the middle of the screen, where the board will be.
        let (button, key) = (xproto::BUTTON_PRESS_EVENT, xproto::KEY_PRESS_EVENT);
        for (press, detail) in [(button, RIGHT), (key, HOME_KEY), (key, ENTER_KEY)] {
            for kind in [press, press + 1] {
                desktop.x.xtest_fake_input(kind, detail, 0, x11rb::NONE, 0, 0, 0).unwrap();
            }
        }
        desktop.x.flush().unwrap();

        let game = desktop.join(process, EXPERT);
        wait_until("two flags", || game.count('F') == Some(2));
        game.close();
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn keys_work_though_the_input_method_is_not_running() {
    let desktop = VirtualDesktop::bare();
    let process = Process::start(desktop.pennant("").env("XMODIFIERS", "@im=ibus"));
    let game = desktop.join(process, (9, 9));
    game.press("Return");
    wait_until("a flag", || game.count('F') == Some(1));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_window_is_sized_for_the_monitor_that_has_the_pointer() {
    let desktop = VirtualDesktop::bare();
    desktop.run("xrandr", "--setmonitor narrow 600/150x1000/250+0+0 screen");
    desktop.run("xrandr", "--setmonitor broad 1000/250x1000/250+600+0 none");
    let width_at = |x: u32| {
        desktop.run("xdotool", &format!("mousemove {x} 500"));
        desktop.open("--size 100x20", (100, 20)).area().width
    };
    assert!((500..=600).contains(&width_at(300)));
    assert!((900..=1000).contains(&width_at(1200)));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_display_of_30_bits_shows_the_same_colors() {
    let frames = ["800x600x24", "800x600x30"].map(|screen| {
        let desktop = VirtualDesktop::with_screen(screen);
        desktop.run("xdotool", "mousemove 0 0");
        let game = desktop.open("", (9, 9));
        wait_until("the board", || game.board().is_some());
        game.frame().pixels
    });
    assert!(frames[0] == frames[1]);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_window_scales_with_the_desktop() {
    let desktop = VirtualDesktop::with_screen("2600x1800x24");
    let width = |gdk_scale: &str| {
        let process = Process::start(desktop.pennant("").env("GDK_SCALE", gdk_scale));
        desktop.join(process, (9, 9)).area().width
    };
    assert_eq!([width(""), width("3")], [1800, 2160]);

    let (name, resources) = (AtomEnum::RESOURCE_MANAGER, b"Xft.hinting:\t1\nXft.dpi:\t264\n");
    let set = desktop.x.change_property8(
        PropMode::REPLACE,
        desktop.root(),
        name,
        AtomEnum::STRING,
        resources,
    );
    set.unwrap().check().unwrap();
    assert_eq!(width(""), 1980);

    desktop.write("settings.toml", "ui_scale = 1");
    assert_eq!(width("3"), 1728);
}

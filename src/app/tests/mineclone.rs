//! The features of MineClone.

use super::*;

#[test]
fn resizing_zooms_or_else_sizes_the_next_board() {
    let mut scene = Scene::new("");
    scene.input(Input::Resized(700, 640));
    scene.keys(&[F2]);
    assert_eq!((scene.cell_area(0, 0).width, scene.level().as_str()), (48, "9x9/10"));

    let mut scene = Scene::new("--set resize=board");
    scene.keys(&[F2]);
    assert_eq!(scene.level(), "9x9/10");
    scene.begin();
    scene.input(Input::Resized(700, 640));
    assert_eq!((scene.cell_area(0, 0).width, scene.level().as_str()), (32, "9x9/10"));
    scene.keys(&[F2]);
    assert_eq!((scene.level().as_str(), scene.app.window_size()), ("21x15/39", (700, 640)));
}

#[test]
fn a_board_that_is_not_begun_grows_with_its_window() {
    let mut scene = Scene::new("--like mineclone");
    scene.input(Input::Resized(700, 640));
    scene.wait(500);
    assert!(scene.level().starts_with("21x15/"), "{}", scene.level());
}

#[test]
fn text_stays_readable_on_a_panel_of_any_color() {
    for panel in ["170 170 170", "255 255 255", "0 0 0"] {
        let arguments = ["--like", "mineclone", &format!("COLOR_panel={panel}")];
        let scene = Scene::in_home(tempfile::tempdir().unwrap(), &arguments, "en");
        let colors = scene.cx().plugins.looks().colors;
        assert!(colors.text.luma().abs_diff(colors.panel.luma()) > 100, "{panel}");
    }
}

#[test]
fn cells_can_have_any_width_and_height() {
    let mut scene = Scene::on_board(WALL, "FIELDWIDTH=25 FIELDHEIGHT=11");
    let set = scene.services.library.set("classic").unwrap();
    assert!(
        scene.tile(0, 0) == set.images().find(|image| image.0 == "b").unwrap().1.resized(25, 11)
    );
    scene.left(3, 2);
    assert_eq!(scene.board(), "..... ..... ...2.");
}

#[test]
fn mines_go_by_number_or_by_percent() {
    assert_eq!(Scene::new("--like mineclone NUMBER=30").level(), "11x9/30");
    assert_eq!(Scene::new("--size 20x10 PERCENTAGE=12.5").level(), "20x10/25");
}

#[test]
fn the_safe_click_can_be_turned_off() {
    let losses = |tool_type: &str| {
        let mut scene =
            Scene::new(&format!("--like mineclone --size 5x5 --mines 20 REQUEST=OFF {tool_type}"));
        let is_lost = |_: &u32| {
            scene.keys(&[F2, Key::Char(' ')]);
            scene.status() == Status::Lost
        };
        (0..20).filter(is_lost).count()
    };
    assert!(losses("SAVECLICK=ON") == 0 && losses("saveclick=off") > 10);
}

#[test]
fn automark_settles_a_clue_and_without_it_the_cells_only_sink() {
    for (tool_type, after) in
        [("AUTOMARK=ON", "02F.. 03F.. 02F.."), ("AUTOMARK=OFF", "02... 03... 02...")]
    {
        let mut scene =
            Scene::on_board(WALL, &format!("--like mineclone FLASHING=OFF {tool_type}"));
        scene.left(0, 0);
        scene.wait(2000);
        let covered = scene.tile(2, 2);
        scene.point_at_cell(1, 1);
        scene.press(Button::Left);
        assert!(scene.tile(2, 2) != covered);
        scene.input(Input::Release(Button::Left));
        assert_eq!(scene.board(), after);
    }
}

#[test]
fn automark_all_shows_its_progress_in_the_title_if_asked() {
    for (tool_type, title) in
        [("INDICATOR=ON", "Pennant: automarking, 50%"), ("INDICATOR=OFF", "Pennant")]
    {
        let mut scene =
            Scene::on_board(".*... ..... ..... .....", &format!("--rule lives {tool_type}"));
        scene.left(4, 3);
        scene.choose("Help", &["Automark all"]);
        scene.wait(300);
        assert_eq!((scene.status(), scene.app.title().as_str()), (Status::Won, title));
    }
}

#[test]
fn a_move_flashes_briefly_if_asked() {
    for (tool_type, flashes) in [("FLASHING=ON", true), ("FLASHING=OFF", false)] {
        let mut scene = Scene::on_board(WALL, tool_type);
        scene.left(1, 0);
        let at_once = scene.tile(1, 0);
        scene.wait(200);
        assert_eq!(scene.tile(1, 0) != at_once, flashes);
    }
}

#[test]
fn without_check_last_the_mines_must_be_flagged_too() {
    let mut scene = Scene::on_board(WALL, "CHECKLAST=OFF");
    scene.left(0, 0);
    scene.left(4, 0);
    for y in 0..3 {
        assert_eq!(scene.status(), Status::Playing);
        scene.right(2, y);
    }
    assert_eq!(scene.status(), Status::Won);
}

#[test]
fn the_smiley_restarts_after_asking() {
    let mut scene = Scene::new("--like mineclone");
    scene.begin();
    for (answer, status) in [(Key::Escape, Status::Playing), (Key::Enter, Status::Ready)] {
        scene.point_at_control("spot-face");
        scene.click(Button::Left);
        scene.sees("Are you sure?");
        scene.keys(&[answer]);
        assert_eq!(scene.status(), status);
    }
}

#[test]
fn the_face_follows_the_game() {
    use crate::plugins::skin::Face;
    let mut scene = Scene::new("--set player=Kim");
    scene.lose();
    assert_eq!(scene.face(), Face::Lost);
    scene.win_after(0);
    assert_eq!(scene.face(), Face::Won);
    scene.point_at_control("spot-face");
    scene.press(Button::Left);
    assert_eq!(scene.face(), Face::Pressed);
}

#[test]
fn a_color_of_the_chrome_can_be_overridden() {
    let mut scene = Scene::in_home(
        tempfile::tempdir().unwrap(),
        &["--theme", "amber", "COLOR_window=1 2 3"],
        "en",
    );
    assert_eq!(scene.frame().pixel(1, 200).channels(), [1, 2, 3]);
}

#[test]
fn the_language_follows_the_system_and_a_translation_can_be_dropped_in() {
    let mut scene = Scene::in_home(tempfile::tempdir().unwrap(), &[], "de-AT");
    scene.sees("Spiel Spielfeld Ansicht");
    let mut scene = Scene::in_home(scene.home, &[], "el-GR");
    scene.sees("Game Board View");
    scene.save("scripts/languages/el.ftl", "\u{feff}menu-game = Παιχνίδι\r\n");
    scene.sees("Παιχνίδι Board View");
    scene.save("scripts/languages/el.ftl", "menu-game = Παιχνίδι\nmenu level");
    assert!(scene.banner().contains("el.ftl:2"), "{}", scene.banner());
    scene.sees("Παιχνίδι");
}

#[test]
fn a_right_click_outside_the_board_opens_a_menu_and_there_is_an_about_box() {
    let mut scene = Scene::new("--like mineclone");
    scene.point_at_control("spot-clock");
    scene.click(Button::Right);
    for entry in ["Automark all", "Flash the cells", "Best times..."] {
        scene.sees(entry);
    }
    scene.keys(&[Key::Escape]);
    scene.choose("Help", &["About"]);
    scene.sees(concat!("Pennant ", env!("CARGO_PKG_VERSION")));
}

#[test]
fn its_menu_has_the_mines_the_percentage_the_fields_size_and_the_safe_click() {
    let mut scene = Scene::new("--like mineclone");
    let choose = |scene: &mut Scene, entry, key, typed| {
        scene.point_at_control("spot-counter");
        scene.click(Button::Right);
        scene.click_text(entry);
        if scene.has_dialog() {
            scene.fill_in(key, typed);
            scene.keys(&[Key::Enter]);
        }
        scene.level()
    };
    assert_eq!(choose(&mut scene, "Number of mines...", "mines", "30"), "11x9/30");
    assert_eq!(choose(&mut scene, "Field size...", "size", "20x10"), "20x10/30");
    assert_eq!(choose(&mut scene, "Percentage of mines...", "density", "10"), "20x10/20");
    scene.begin();
    choose(&mut scene, "Field size...", "cell_width", "25");
    assert_eq!((scene.cell_area(0, 0).width, scene.status()), (25, Status::Playing));
    choose(&mut scene, "Safe first click", "", "");
    assert_eq!(scene.cx().settings().first_click, crate::logic::dealer::FirstClick::Any);
}

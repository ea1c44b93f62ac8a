//! The features of Flag Day.

use super::*;

fn mines_dealt(scene: &mut Scene) -> Vec<Point> {
    (0..12)
        .flat_map(|_| {
            scene.begin();
            let mines = scene.covered(true);
            scene.keys(&[F2]);
            mines
        })
        .collect()
}

#[test]
fn safe_corners_and_safe_edges_hold_under_any_rule() {
    let sides = |at: &Point| [at.x, at.y].iter().filter(|side| [0, 7].contains(side)).count();
    for rule in ["classic", "knight", "triplet"] {
        let mut corners =
            Scene::new(&format!("--rule {rule} --size 8x8 --mines 14 --set safe_corners=true"));
        let mines = mines_dealt(&mut corners);
        assert!(
            mines.iter().all(|at| sides(at) < 2) && mines.iter().any(|at| sides(at) == 1),
            "{rule}"
        );

        let mut edges = Scene::new(&format!("--rule {rule} --size 8x8 --mines 10 --deal random"));
        edges.keys(&[Key::Ctrl('n')]);
        edges.fill_in("safe_edges", " ");
        edges.keys(&[Key::Enter]);
        let mines = mines_dealt(&mut edges);
        assert!(
            mines.iter().all(|at| sides(at) != 1) && mines.iter().any(|at| sides(at) == 2),
            "{rule}"
        );
    }
}

#[test]
fn a_hint_opens_a_safe_cell_or_flags_a_mine_and_the_time_still_counts() {
    let mut scene = Scene::new("--size 25x20 --mines 100 --set player=Kim");
    scene.begin();
    for is_mine in [true, false] {
        let Point { x, y } = scene.covered(is_mine)[0];
        scene.choose("Help", &["Hint"]);
        scene.left(x, y);
        assert_eq!(scene.game().rows(false)[y as usize][x as usize] == "F", is_mine);
    }
    assert_eq!((scene.game().hints_left(), scene.heard.last().unwrap().as_str()), (0, "hint"));
    scene.win_after(100);
    assert_eq!(scene.best_times().len(), 1);
}

#[test]
fn a_custom_board_is_covered_by_a_fifth_unless_told_otherwise() {
    let mut scene = Scene::new("--like flag-day");
    scene.keys(&[Key::Ctrl('n'), Key::Left, Key::Enter]);
    assert_eq!(scene.level(), "20x20/80");
    scene.keys(&[Key::Ctrl('n')]);
    scene.fill_in("width", "10");
    scene.fill_in("density", "15");
    scene.keys(&[Key::Enter]);
    assert_eq!(scene.level(), "10x20/30");
}

#[test]
fn only_a_fifth_of_mines_and_no_safe_edges_make_a_best_time() {
    for (options, entries) in
        [("--density 20", 1), ("--density 15", 0), ("--density 20 --set safe_edges=true", 0)]
    {
        let mut scene = Scene::new(&format!("--like flag-day --size 7x10 {options}"));
        scene.win_after(500);
        assert_eq!(scene.best_times().len(), entries, "{options}");
    }
}

#[test]
fn the_table_opens_after_each_game_with_its_result() {
    let mut scene = Scene::new("--like flag-day");
    scene.begin();
    scene.wait(1500);
    scene.lose();
    scene.sees("Best times");
    scene.sees("Last game: lost after 1.500 s");
}

#[test]
fn with_autosave_off_times_wait_for_the_save_button() {
    let mut scene =
        Scene::new("--set autosave_times=false --set show_times_at_end=true --set player=Kim");
    scene.win_after(2500);
    scene.wait(1000);
    scene.keys(&[Key::Enter]);
    scene.sees("1. 2.500 Kim 2023-11-14");
    assert_eq!(scene.best_times(), []);
    scene.focus("button-save");
    scene.keys(&[Key::Enter]);
    assert_eq!(scene.best_times()[0].millis, Millis(2500));
}

#[test]
fn auto_open_can_be_turned_off_in_mid_game() {
    let mut scene = Scene::on_board(WALL, "");
    scene.left(0, 0);
    scene.toggle("auto_open");
    scene.left(4, 0);
    assert_eq!(scene.board(), "02..0 03... 02...");
}

#[test]
fn the_right_button_switches_between_search_and_flag() {
    let mut scene = Scene::on_board(WALL, "--like flag-day --set mode_buttons=true");
    scene.sees("Search");
    scene.right(0, 0);
    scene.sees("Flag");
    scene.left(2, 0);
    scene.right(0, 0);
    scene.left(1, 0);
    assert_eq!(scene.board(), ".2F.. ..... .....");
}

#[test]
fn it_starts_without_modes_and_warns_of_the_first_click() {
    let mut scene = Scene::new("--like flag-day");
    scene.sees("The first click may be a mine. The corners are safe.");
    scene.right(1, 0);
    assert!(scene.board().starts_with(".F") && !scene.text().contains("Search"));
}

#[test]
fn an_unsure_mark_has_a_pressed_form() {
    let mut scene = Scene::on_board(WALL, "--set unsure_marks=true");
    scene.right(1, 0);
    scene.right(1, 0);
    let marked = scene.tile(1, 0);
    scene.press(Button::Left);
    let pressed = scene.tile(1, 0);
    scene.point_at_cell(0, 0);
    assert!(scene.board().starts_with(".?") && pressed != marked && pressed != scene.tile(0, 0));
}

#[test]
fn mines_can_be_shown_only_on_request() {
    let mut scene = Scene::on_board(WALL, "--set show_mines_at_end=false");
    scene.left(2, 0);
    assert_eq!(scene.board(), "..!.. ..... .....");
    scene.choose("Game", &["Show mines"]);
    assert_eq!(scene.board(), "..!.. ..*.. ..*..");
}

#[test]
fn the_top_strip_shows_progress_and_starts_a_game_when_none_is_under_way() {
    let mut scene = Scene::on_board(WALL, "--set top_strip=true");
    scene.left(0, 0);
    scene.wait(1200);
    scene.sees("50% complete, 1.2 s");
    for expected in [Status::Playing, Status::Ready] {
        scene.point_at_control("spot-top-strip");
        scene.click(Button::Left);
        assert_eq!(scene.status(), expected);
        scene.left(2, 0);
    }
}

#[test]
fn pointing_at_any_control_gives_help() {
    let mut scene = Scene::new("--like flag-day --set mode_buttons=true");
    for spot in ["spot-counter", "spot-mode", "spot-face", "spot-clock", "spot-top-strip", "View"] {
        if spot.starts_with("spot") {
            scene.point_at_control(spot)
        } else {
            scene.point_at_title(spot)
        }
        let help = scene.help_text();
        assert!(help.contains(' '), "{spot:?}");
        scene.sees(&help);
    }
    scene.open_sets();
    scene.point_at_card("Crossword");
    let help = scene.services.library.set("crossword").unwrap().about.help.clone();
    scene.sees(&help);
}

#[test]
fn magnify_gives_tiles_four_times_the_area() {
    let mut scene = Scene::new("");
    let plain = scene.cell_area(0, 0);
    scene.toggle("magnify");
    assert_eq!(
        (scene.cell_area(0, 0).width, scene.cell_area(0, 0).height),
        (2 * plain.width, 2 * plain.height)
    );
}

#[test]
fn alternate_tiles_change_all_but_the_flag() {
    let mut scene = Scene::on_board(WALL, "");
    scene.left(1, 0);
    scene.right(2, 0);
    let main = [scene.tile(1, 0), scene.tile(2, 0)];
    scene.toggle("alternate_tiles");
    assert!(scene.tile(1, 0) != main[0] && scene.tile(2, 0) == main[1]);
}

#[test]
fn a_few_color_display_has_no_more_colors_than_that() {
    for colors in [4, 2] {
        let mut scene = Scene::new(&format!("--theme neon --rule multiple --set colors={colors}"));
        scene.lose();
        scene.wait(100);
        let shown: std::collections::BTreeSet<u32> =
            scene.frame().pixels().iter().copied().collect();
        assert_eq!(shown.len(), colors);
    }
}

#[test]
fn chrome_is_plain_or_in_keeping_with_the_theme() {
    let menu_bar = |options: &str| Scene::new(options).frame().pixel(398, 10);
    assert_ne!(menu_bar("--theme amber"), menu_bar("--theme ocean"));
    assert_eq!(
        menu_bar("--theme amber --set plain_chrome=true"),
        menu_bar("--theme ocean --set plain_chrome=true")
    );
}

#[test]
fn sound_can_be_turned_off() {
    let mut scene = Scene::on_board(WALL, "");
    scene.left(1, 0);
    scene.toggle("sound");
    scene.left(2, 0);
    assert_eq!((scene.status(), scene.heard), (Status::Lost, vec!["open".to_owned()]));
}

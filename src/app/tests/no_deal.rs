//! A board without guesses that is not found.

use super::*;

/// No first click on this board tells where its mine is.
fn refused(arguments: &str) -> Scene {
    let mut scene = Scene::new(&format!("--size 2x2 --mines 1 {arguments}"));
    scene.left(0, 0);
    scene.sees("No board was found");
    scene.sees("found no board of 2x2 with 1 mine that needs no guess");
    assert!(scene.session().setup.deal.is_none() && scene.banner().is_empty());
    scene
}

#[test]
fn the_random_deal_that_is_offered_holds_for_one_board() {
    for arguments in ["", "--difficulty hardest"] {
        let mut scene = refused(arguments);
        scene.click_text("Random deal");
        scene.left(0, 0);
        assert_eq!((scene.status(), scene.has_dialog()), (Status::Playing, false));
        assert!(!scene.game().field().deal().unwrap().no_guess);
        scene.sees("dealt at random");

        scene.keys(&[F2]);
        scene.left(0, 0);
        scene.sees("No board was found");
    }
}

#[test]
fn the_offer_of_a_smaller_board_opens_the_dialog_for_a_new_game() {
    let mut scene = refused("");
    scene.click_text("Smaller board");
    scene.fill_in("width", "5");
    scene.keys(&[Key::Tab, Key::Char('5'), Key::Enter]);
    scene.left(2, 2);
    assert_eq!(scene.level(), "5x5/1");
    assert!(scene.game().field().deal().unwrap().no_guess);
}

#[test]
fn escape_deals_nothing_and_enter_takes_the_first_offer() {
    let mut scene = refused("");
    scene.keys(&[Key::Escape]);
    assert_eq!((scene.status(), scene.has_dialog()), (Status::Ready, false));
    scene.left(1, 1);
    scene.sees("No board was found");
    scene.keys(&[Key::Enter]);
    scene.sees("dealt at random");
}

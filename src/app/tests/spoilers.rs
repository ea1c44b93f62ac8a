//! *Copy for Discord*.

use super::*;
use crate::logic::grid::Cell;
use crate::logic::rules::Layout;

fn copy(scene: &mut Scene) -> String {
    scene.choose("Board", &["Copy for Discord"]);
    scene.input(Input::PointerLeft);
    scene.clipboard.clone()
}

/// Presses until the first message comes round again.
fn messages(scene: &mut Scene) -> Vec<String> {
    let mut messages = vec![copy(scene)];
    loop {
        scene.give(Command::Act("copy-spoilers"));
        scene.wait(1);
        if scene.clipboard == messages[0] {
            return messages;
        }
        messages.push(scene.clipboard.clone());
    }
}

fn paste(text: String) -> Scene {
    let mut scene = Scene::new("");
    scene.clipboard = text;
    scene.keys(&[Key::Ctrl('v')]);
    scene
}

/// The mines with their kinds, the clueless cells and the hidden totals.
fn told(scene: &Scene) -> (Layout, Vec<Cell>, Vec<u32>) {
    let deal = scene.session().setup.deal.clone().unwrap();
    (deal.mines.clone(), deal.clueless.clone(), deal.hidden_totals.clone())
}

#[test]
fn the_messages_fit_and_read_back_with_their_totals_and_kinds_of_mine() {
    for arguments in [
        "--level expert",
        "--rule districts --level expert",
        "--rule districts --deal puzzle",
        "--rule ledger --deal puzzle",
        "--rule double --deal puzzle",
        "--rule multiple",
    ] {
        let mut scene = Scene::new(arguments);
        if !arguments.contains("puzzle") {
            scene.begin();
        }
        let messages = messages(&mut scene);
        for message in &messages {
            assert!(message.len() <= 2000 && message.matches("||").count() <= 198, "{message}");
        }
        let friend = paste(messages.join("\nAda - Today at 12:30\n"));
        assert_eq!(friend.banner(), "", "{arguments}");
        assert_eq!(told(&friend), told(&scene), "{arguments}");
    }
}

#[test]
fn a_reader_is_told_the_totals_the_regions_the_dye_and_the_kinds() {
    for (rule, rows, expected) in [
        ("ledger", "o*. ..*", "\nrows: 1 1\ncolumns: 0 1 1\n"),
        ("districts", "o*.* ..*.", "\nregions: A=2 B=1\n`A A A B`\n`A A A B`\n"),
        ("multiple", "o*. ..*", "dyed:\n`. x .`\n`x . x`\n"),
        ("double", "o*2 ..2", "1 :bomb: single (weight 1), 2 :boom: double (weight 2)\n"),
    ] {
        let text = copy(&mut Scene::on_board(rows, &format!("--rule {rule}")));
        assert!(text.contains(expected), "{text}");
    }
}

#[test]
fn each_press_says_which_message_it_has_copied_and_a_new_board_begins_again() {
    let rows = vec![format!("*{}", ".".repeat(49)); 3].join(" ");
    let mut scene = Scene::on_board(&rows, "");
    let first = copy(&mut scene);
    scene.sees("Message 1 of 3 is on the clipboard");
    scene.sees("counts as assisted");
    assert!(paste(first).banner().contains("the board has 3 rows, and the text 1"));
    copy(&mut scene);
    copy(&mut scene);
    scene.sees("Message 3 of 3, the last");
    copy(&mut scene);
    scene.clipboard = rows.replace("*.", ".*").replace(' ', "\n");
    scene.keys(&[Key::Ctrl('v')]);
    assert!(copy(&mut scene).starts_with("Minesweeper"));
}

#[test]
fn a_board_that_discord_cannot_show_says_why() {
    let wide = vec![format!("*{}", ".".repeat(99)); 2].join(" ");
    for (rows, arguments, why) in [(&*wide, "", "99 spoilers"), ("o*. ...", "--rule hex", "square")]
    {
        let mut scene = Scene::on_board(rows, arguments);
        assert_eq!(copy(&mut scene), "");
        scene.sees(why);
    }
}

#[test]
#[ignore = "needs PENNANT_SAMPLES"]
fn the_samples_of_totals_and_kinds_read_back_as_the_same_puzzles() {
    let samples = std::env::var("PENNANT_SAMPLES").unwrap();
    for rule in ["districts", "double", "ledger"] {
        let code = std::fs::read_to_string(format!("{samples}/faults/discord-{rule}.code"));
        let mut scene = paste(code.unwrap());
        let text = messages(&mut scene).join("\n");
        let friend = paste(text.clone());
        assert_eq!((friend.board(), told(&friend)), (scene.board(), told(&scene)), "{text}");
        println!("{text}");
    }
}

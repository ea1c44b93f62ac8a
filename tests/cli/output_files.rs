//! What a command's output may take the place of.

use std::fs;

use crate::user::User;

const RAWVF: &str = "Width: 5\nHeight: 2\nMines: 2\nBoard:\n00*00\n00*00\nEvents:
0.000 lc (8 8)\n0.000 lr (8 8)\n0.100 lc (72 8)\n0.100 lr (72 8)\n";
const TILE: &str = "home/graphics/mine/1.png";

fn author() -> User {
    let author = User::new();
    author.write("game.rawvf", RAWVF);
    author.succeeds(&["new", "graphics", "mine"]);
    author.write("dusk.lua", "return { api = 1, name = 'Dusk', graphics = 'mine' }");
    author
}

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

#[track_caller]
fn assert_spared(author: &User, file: &str, line: &str, cause: &str) {
    let before = fs::read(author.path(file)).unwrap();
    let complaint = author.fails(&words(line));
    assert!(complaint.contains(cause), "{line}: {complaint}");
    assert!(fs::read(author.path(file)).unwrap() == before, "{line}");
}

#[test]
fn no_input_is_replaced() {
    let author = author();
    fs::hard_link(author.path(TILE), author.path("twin.png")).unwrap();
    author.write("home/graphics/mine/extra.gif", "GIF89a");
    author.succeeds(&words("pack mine --to mine.zip"));
    for (file, line) in [
        ("game.rawvf", "play --moves game.rawvf --png ./home/../game.rawvf"),
        ("game.rawvf", "export game.rawvf --to ./game.rawvf --force"),
        (TILE, "check mine --sheet home/graphics/mine/1.png"),
        (TILE, "check mine --sheet twin.png"),
        (TILE, "check dusk.lua classic --sheet twin.png"),
        (TILE, "play --graphics mine --png home/graphics/mine/1.png"),
        (TILE, "play --theme dusk.lua --png twin.png"),
        (
            "home/graphics/mine/extra.gif",
            "export game.rawvf --graphics mine --to home/graphics/mine/extra.gif --force",
        ),
        ("mine.zip", "pack mine.zip --to mine.zip --force"),
    ] {
        assert_spared(&author, file, line, "is an input");
    }
}

#[test]
fn no_file_of_another_kind_is_replaced() {
    let author = author();
    for (file, command) in [
        ("a.png", "play --png"),
        ("a.png", "check mine --sheet"),
        ("a.gif", "export game.rawvf --force --to"),
        ("a.evf", "export game.rawvf --force --to"),
        ("a.rawvf", "export game.rawvf --force --to"),
        ("a.zip", "pack mine --force --to"),
    ] {
        author.write(file, "my notes");
        assert_spared(&author, file, &format!("{command} {file}"), "so it is left as it is");
    }
    assert!(author.fails(&words("play --png home")).contains("is a folder"));
    assert!(author.fails(&words("play --png nowhere/a.png")).contains("cannot be written"));
}

#[test]
fn only_a_picture_replaces_its_like_without_force() {
    let author = author();
    for line in ["play --png a.png", "check mine --sheet a.png", "play --png a.png"] {
        author.succeeds(&words(line));
    }
    let export = "export game.rawvf";
    for (command, file) in
        [(export, "a.evf"), (export, "a.rawvf"), (export, "a.gif"), ("pack mine", "a.zip")]
    {
        let line = format!("{command} --to {file}");
        author.succeeds(&words(&line));
        assert_spared(&author, file, &line, "--force");
        author.succeeds(&words(&format!("{line} --force")));
    }
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::symlink;
    use std::process::Command;

    use super::*;

    /// Runs a line in which `$0` is the program, and tells whether it succeeded.
    fn shell(author: &User, line: &str) -> bool {
        let mut shell = Command::new("sh");
        shell.args(["-c", line, env!("CARGO_BIN_EXE_pennant")]);
        shell.current_dir(author.path("")).env("PENNANT_HOME", author.path("home"));
        shell.output().unwrap().status.success()
    }

    #[test]
    fn an_input_is_known_behind_a_link_or_standard_input() {
        let author = author();
        fs::rename(author.path(TILE), author.path("one.png")).unwrap();
        symlink(author.path("one.png"), author.path(TILE)).unwrap();
        assert_spared(&author, "one.png", "check mine --sheet one.png", "is an input");
        assert!(!shell(&author, "\"$0\" export - --to game.rawvf --force < game.rawvf"));
        assert_eq!(fs::read_to_string(author.path("game.rawvf")).unwrap(), RAWVF);
    }

    #[test]
    fn links_and_pipes_are_written_through() {
        let author = author();
        symlink("real.png", author.path("link.png")).unwrap();
        for (line, file, start) in [
            ("\"$0\" play --png link.png && test -L link.png", "real.png", &b"\x89PNG"[..]),
            ("\"$0\" play --png /dev/stdout | cat > a", "a", b"\x89PNG"),
            ("echo log > b; \"$0\" play --png /dev/stdout >> b", "b", b"log\n\x89PNG"),
            (
                "mkfifo p.rawvf; cat p.rawvf > c & \"$0\" export game.rawvf --to p.rawvf && wait",
                "c",
                b"RawVF",
            ),
        ] {
            assert!(shell(&author, line), "{line}");
            assert!(fs::read(author.path(file)).unwrap().starts_with(start), "{line}");
        }
    }

    #[test]
    fn a_full_disk_leaves_the_old_file_and_nothing_else() {
        let author = author();
        author.write("out/a.gif", "GIF89a, the old one");
        let export = "\"$0\" export game.rawvf --to out/a.gif --force";
        assert!(!shell(&author, &format!("trap '' XFSZ; ulimit -f 1; {export}")));
        assert_eq!(fs::read(author.path("out/a.gif")).unwrap(), b"GIF89a, the old one");
        assert_eq!(fs::read_dir(author.path("out")).unwrap().count(), 1);
        assert!(shell(&author, export));
    }

    #[test]
    fn a_zip_that_the_game_would_refuse_is_not_written() {
        let long = vec!["a".repeat(200); 3].join("/");
        for names in [&[long.as_str()][..], &["a/b", "a\\b"]] {
            let author = author();
            for name in names {
                author.write(&format!("home/graphics/mine/{name}"), "notes");
            }
            let complaint = author.fails(&words("pack mine --to a.zip"));
            assert!(complaint.contains("would not read it"), "{complaint}");
            assert!(!author.path("a.zip").exists());
        }
    }
}

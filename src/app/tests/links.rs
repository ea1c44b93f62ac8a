//! Links to boards, levels and rules, and what the script in one may do.

use std::collections::BTreeMap;

use super::*;
use crate::engine::lua::Source;
use crate::engine::page::PageEffect;
use crate::engine::widgets::ItemMark;
use crate::store::Link;

const SITE: &str = "https://example.org/pennant/";
const COPY_LINK: Key = Key::Ctrl('k');
const DOUBLED: &str = "return { api = 1, name = 'Doubled', clue = function(around)
    return 2 * around.mines end }";
/// It counts its games in what scripts may keep.
const COUNTING: &str = "return { api = 1, name = 'Counting', on = { start = function(game)
    game.saved.games = (game.saved.games or 0) + 1
    game:status('Game ' .. game.saved.games) end } }";

pub fn to_script(name: &str, text: &str) -> String {
    let scripts = vec![Source::new(name, "", text)];
    format!("{SITE}#{}", Link { scripts, ..Link::default() }.fragment())
}

fn opening(link: &str) -> Scene {
    let mut friend = Scene::new("");
    friend.send(Event::Pasted(link.to_owned()));
    friend
}

fn stored(scene: &Scene) -> BTreeMap<String, Vec<u8>> {
    let files = crate::engine::files::Entry::at(scene.home.path()).files_within().into_iter();
    files.map(|(name, file)| (name, file.read(1 << 20).unwrap())).collect()
}

#[test]
fn a_link_opens_its_board_however_it_is_pasted() {
    let mut sender = Scene::new(&format!("--rule knight+liar --set site={SITE}"));
    sender.begin();
    sender.keys(&[COPY_LINK]);
    sender.sees("The link is on the clipboard. This game counts as assisted.");
    let (link, code) = (sender.clipboard.clone(), sender.session().code().unwrap());
    assert_eq!(link, format!("{SITE}#board={code}"));
    let broken = format!("<{}\r\n{}>", &link[..60], &link[60..]);
    for pasted in
        [link.clone(), broken, link.replace(':', "%3A").to_uppercase(), format!("Try {link}.")]
    {
        assert_eq!(opening(&pasted).session().code(), Some(code), "{pasted}");
    }
}

#[test]
fn without_a_site_a_link_is_only_its_fragment_and_says_so() {
    let mut sender = Scene::new("--rule hex");
    sender.keys(&[COPY_LINK]);
    sender.sees("settings.toml as `site`");
    assert_eq!(sender.clipboard, "#rule=hex");
    assert_eq!(&*opening("#rule=hex").cx().settings().rule, "hex");
    sender.app.move_to_page(SITE);
    sender.keys(&[COPY_LINK]);
    assert_eq!(sender.clipboard, format!("{SITE}#rule=hex"));
}

#[test]
fn a_shipped_level_and_the_daily_puzzle_are_named_and_give_nothing_away() {
    let mut sender = Scene::new("--campaign first-steps --level 3");
    sender.keys(&[COPY_LINK]);
    assert_eq!(sender.clipboard, "#campaign=first-steps&level=3");
    assert!(!sender.session().score().helped);
    assert_eq!(opening(&sender.clipboard).session().level, sender.session().level);
    sender.keys(&[Key::Escape, Key::Ctrl('d'), COPY_LINK]);
    assert_eq!(sender.clipboard, "#daily=2023-11-14");
    assert_eq!(opening(&sender.clipboard).session().code(), sender.session().code());
}

#[test]
fn a_level_of_ones_own_travels_with_its_words_and_its_rule() {
    let mut sender = Scene::new("");
    sender.save("scripts/rules/doubled.lua", DOUBLED);
    let level =
        "name = 'Äpfel & #1'\nrule = 'doubled'\nsays = '<b>Look</b> here.'\npoints = [[1, 0]]";
    sender
        .save("scripts/campaigns/mine.toml", format!("[[levels]]\n{level}\nboard = \"oo*\\noo.\""));
    sender.send(Event::Pasted("#campaign=mine".into()));
    sender.keys(&[COPY_LINK]);
    let mut friend = opening(&sender.clipboard);
    friend.sees("Äpfel & #1");
    friend.sees("<b>Look</b> here.");
    assert_eq!(friend.board(), "02. 02.");
    assert_eq!(friend.session().level.as_ref().unwrap().points(), [Point::new(1, 0)]);
    friend.keys(&[COPY_LINK]);
    assert_eq!(friend.clipboard, sender.clipboard);

    sender.keys(&[Key::Ctrl('e')]);
    sender.left(0, 0);
    sender.keys(&[COPY_LINK]);
    assert_eq!(opening(&sender.clipboard).level(), "6x6/1");
}

#[test]
fn a_rule_travels_with_its_library_and_is_installed_only_by_a_click() {
    let mut sender = Scene::new("");
    sender.save("scripts/lib/factor.lua", "return 2");
    sender.save(
        "scripts/rules/doubled.lua",
        format!("local by = require 'factor'\n{}", DOUBLED.replace('2', "by")),
    );
    sender.send(Event::Pasted("#rule=doubled+torus".into()));
    sender.keys(&[COPY_LINK]);
    assert!(!sender.clipboard.contains("lua.torus"));

    let mut friend = opening(&sender.clipboard);
    friend.sees("This rule came with the link.");
    friend.send(Event::FilesChanged);
    friend.keys(&[F2]);
    assert_eq!(friend.session().setup.rule.name, "Doubled + Torus");
    assert!(!friend.path("scripts").exists());
    friend.click_text("Install");
    friend.sees("installed as `doubled+torus`");
    let friend = friend.restart("");
    assert_eq!(
        (friend.session().setup.rule.name.as_str(), friend.banner()),
        ("Doubled + Torus", String::new())
    );
    assert!(!friend.session().is_guest());
}

#[test]
fn the_rules_menu_does_not_take_a_guest_for_the_rule_of_its_name() {
    let marked = |scene: &mut Scene| {
        scene.type_text("r");
        let items = scene.app.menu().unwrap().items.into_iter();
        items
            .filter(|item| item.mark == ItemMark::Radio(true))
            .map(|item| item.label)
            .collect::<Vec<_>>()
    };
    assert!(marked(&mut opening(&to_script("knight", DOUBLED))).is_empty());
    assert_eq!(marked(&mut Scene::new("--rule knight")), ["Knight"]);
}

#[test]
fn installing_replaces_and_hides_nothing() {
    let mut friend = opening(&to_script("knight", DOUBLED));
    friend.save("scripts/rules/knight-2.lua", COUNTING);
    friend.click_text("Install");
    assert_eq!(&*friend.cx().settings().rule, "knight-3");
    assert_eq!(
        std::fs::read_to_string(friend.path("scripts/rules/knight-2.lua")).unwrap(),
        COUNTING
    );

    friend.save("scripts/lib/factor.lua", "return 3");
    let scripts = vec![Source::new("needy", "", format!("require 'factor'\n{DOUBLED}"))];
    let link =
        Link { scripts, libraries: vec![Source::new("factor", "", "return 2")], ..Link::default() };
    friend.send(Event::Pasted(format!("#{}", link.fragment())));
    let before = stored(&friend);
    friend.click_text("Install");
    assert!(friend.banner().contains("another library of this name"));
    assert_eq!(stored(&friend), before);
}

#[test]
fn the_script_of_a_link_neither_reads_nor_changes_what_is_stored() {
    let mut scene = Scene::new("--set win_card=false --set player=Kim");
    scene.save("scripts/rules/counting.lua", COUNTING);
    scene.send(Event::Pasted("#rule=counting".into()));
    scene.win_after(1000);
    scene.keys(&[F2]);
    scene.begin();
    let (before, board) = (stored(&scene), scene.board());
    assert!(before.contains_key("saved.toml") && before.contains_key("times.toml"));

    scene.send(Event::Pasted(to_script("counting", &format!("{COUNTING} -- another"))));
    scene.begin();
    scene.sees("Game 1");
    scene.win_after(3000);
    // Its replay brings the script back as the guest that it was.
    scene.keys(&[Key::Function(6), Key::Function(3)]);
    scene.sees("Game 1");
    scene.wait(3000);
    scene.keys(&[F2]);
    scene.lose();
    scene.input(Input::Close);
    assert_eq!(stored(&scene), before);

    let mut scene = scene.restart_after_a_kill("");
    assert_eq!(scene.board(), board);
    scene.type_text("p");
    scene.sees("Game 2");
}

#[test]
fn a_link_that_cannot_be_opened_says_why_and_leaves_the_game() {
    let whole = to_script("doubled", DOUBLED);
    let too_large = to_script("huge", &" ".repeat(Source::LIMIT as usize + 1));
    for (link, cause) in [
        (&whole[..whole.len() - 8], "cut short or altered"),
        ("#daily=soon", "cut short or altered"),
        ("#rule=../classic", "not installed"),
        ("#campaign=/etc/hostname", "not installed"),
        (&to_script("../up", DOUBLED), "cannot be a name"),
        (&too_large, "1 MiB"),
        (&to_script("reader", "return io.open('x')"), "reader.lua:1"),
    ] {
        let friend = opening(link);
        assert!(friend.banner().contains(cause), "{}", friend.banner());
        assert_eq!(&*friend.session().setup.rule.id, "classic");
    }
}

#[test]
fn the_address_keeps_a_link_for_as_long_as_loading_it_again_would_do_no_harm() {
    let (mut sender, mut scene) = (Scene::new(""), Scene::new(""));
    sender.begin();
    sender.keys(&[COPY_LINK]);
    scene.app.move_to_page(SITE);
    let address = |scene: &Scene| match scene.told_page.last() {
        Some(PageEffect::Address { fragment }) => format!("#{fragment}"),
        other => panic!("{other:?}"),
    };
    scene.send(Event::Pasted(sender.clipboard.clone()));
    assert_eq!(address(&scene), sender.clipboard);
    let Point { x, y } = scene.covered(true)[0];
    scene.right(x, y);
    scene.send(Event::Pasted(sender.clipboard.clone()));
    assert!(scene.board().contains('F'));
    scene.keys(&[F2]);
    assert_eq!(address(&scene), "#");
    scene.send(Event::Pasted(to_script("doubled", DOUBLED)));
    scene.keys(&[F2]);
    assert!(address(&scene).starts_with("#rule=doubled&lua.doubled="));
}

#[test]
fn a_saved_page_gets_what_is_in_use_and_not_shipped() {
    let mut scene = Scene::new("");
    scene.app.move_to_page(SITE);
    scene.save("scripts/themes/plain.lua", "return { api = 1, name = 'Plain', sounds = 'mine' }");
    scene.save("scripts/rules/unused.lua", COUNTING);
    scene.save("sounds/mine/pack.toml", "inherits = 'base'");
    scene.save("sounds/base/pack.toml", "inherits = 'classic'");
    scene.set("theme=plain");
    scene.send(Event::Pasted(to_script("doubled", DOUBLED)));
    scene.choose("Board", &["Save as a page"]);
    let Some(PageEffect::Save { title, arguments, files }) = scene.told_page.last() else {
        panic!("{}", scene.banner())
    };
    assert_eq!(
        (title.as_str(), arguments.join(" ")),
        ("Doubled", "--rule=doubled --theme=plain".into())
    );
    let paths: Vec<&str> = files.iter().map(|file| file.path.as_str()).collect();
    let expected = [
        "scripts/rules/doubled.lua",
        "scripts/themes/plain.lua",
        "sounds/base/pack.toml",
        "sounds/mine/pack.toml",
    ];
    assert_eq!(paths, expected);
}

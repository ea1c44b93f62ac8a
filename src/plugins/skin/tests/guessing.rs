//! Sets under other games' names. Each scheme is tried with the art of several shipped sets.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use super::Home;
use crate::engine::files::Entry;
use crate::engine::sprite::tests::{sample_path, solid};
use crate::engine::sprite::{Color, Image, Rect};
use crate::plugins::skin::import::{self, Import};
use crate::plugins::skin::{GraphicsSet, SetSource};

/// The clues' name with `#` for the number, then each other tile and its name.
const SCHEMES: [&str; 32] = [
    "open# 0=open0 b=blank f=bombflagged m=bombrevealed n=bombdeath x=bombmisflagged u=bombquestion",
    "type# 0=type0 b=closed f=flag m=mine n=mine_red x=mine_wrong i=pressed",
    "Tile# 0=TileEmpty b=TileUnknown f=TileFlag m=TileMine n=TileExploded",
    "grid# 0=empty b=Grid f=flag m=mine n=mineClicked x=mineFalse",
    "Minesweeper_# 0=Minesweeper_0 b=Minesweeper_unopened_square f=Minesweeper_flag u=Minesweeper_questionmark",
    "# 0=0 b=empty-block f=flag m=unclicked-bomb n=bomb-at-clicked-block x=wrong-flag",
    "num# 0=zero b=closed f=flaged m=bomb n=bombed x=nobomb",
    "# 0=blank b=unknown f=flag m=bomb",
    "# 0=0 b=blank f=flag m=mine u=unknown",
    "n# 0=blank b=tile f=marked m=mine",
    "mine_# 0=mine_0 b=mine_hidden f=mine_flag m=mine_mine n=mine_boom u=mine_question",
    "zq#_32x32 0=zqempty_32x32 b=zqcovered_32x32 f=zqflag_32x32 m=zqbomb_32x32",
    "CELL-0#@2x 0=CELL-00@2x b=CELL-UP@2x f=CELL-FLAG@2x m=CELL-MINE@2x i=CELL-DOWN@2x",
    "#_16 0=0_16 b=cover_16 f=flag_16 m=landmine_16",
    "casilla# 0=vacia b=oculta f=bandera m=mina",
    "feld# 0=leer b=verdeckt f=fahne m=bombe u=fragezeichen",
    "numbers/# 0=tiles/revealed b=tiles/unrevealed f=tiles/flag m=tiles/mine",
    "#mines 0=uncovered b=covered f=flag m=mine x=incorrect u=maybe",
    "digit# 0=clear b=button f=flag m=bomb",
    "t# 0=t0 b=notclicked f=flagtile m=minetile n=hitmine x=notamine",
    "near# 0=floor b=wall f=flag m=mine",
    "count# 0=count0 b=hidden f=flag m=mine",
    "hint# 0=hint0 b=hidden f=flag m=mine",
    "c# 0=c0 b=cu f=cf m=cm",
    "# 0=0 b=cell f=flag m=mine n=mine2",
    "11# 0=110 b=120 f=121 m=122 n=123",
    "ruutu# 0=tyhja b=piilossa f=lippu m=miina n=osuma u=kysymys",
    "# 0=0 b=X f=F m=M",
    "# 0=0 b=t f=f m=b",
    "# 0=0 m=9 b=10 f=11 x=12",
    "j# 0=j0 b=j9 f=j10 m=j11 n=j12",
    "img_0# 0=img_00 f=img_09 b=img_10 m=img_11",
];

pub fn shipped(set: &str) -> GraphicsSet {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("graphics").join(set);
    GraphicsSet::load(&SetSource::within(&Entry::Disk(folder), None)[0]).unwrap()
}

/// Each tile of a scheme, and the name of its file.
fn files(scheme: &str) -> BTreeMap<String, String> {
    let (clue, others) = scheme.split_once(' ').unwrap();
    let clues = (1..=8).map(|n| (n.to_string(), clue.replace('#', &n.to_string())));
    let others = others.split(' ').map(|pair| pair.split_once('=').unwrap());
    let all = clues.chain(others.map(|(tile, name)| (tile.to_owned(), name.to_owned())));
    all.map(|(tile, name)| (tile, name + ".png")).collect()
}

fn staged(art: &GraphicsSet, files: &BTreeMap<String, String>) -> Home {
    let home = Home::new();
    for (tile, file) in files {
        home.paint(&format!("graphics/other/{file}"), &art.images[tile]);
    }
    home
}

pub fn taken(set: &GraphicsSet) -> BTreeMap<String, String> {
    set.places.iter().map(|(tile, place)| (tile.clone(), place.to_string())).collect()
}

fn warnings(set: &GraphicsSet) -> String {
    set.notices.iter().map(|notice| format!("{notice}\n")).collect()
}

#[test]
fn every_scheme_is_read_whole_in_the_usual_art() {
    let art = shipped("classic");
    let misread = SCHEMES.into_iter().filter_map(|scheme| {
        let files = files(scheme);
        let taken = taken(&staged(&art, &files).load().unwrap());
        (taken != files).then_some((scheme, taken))
    });
    assert_eq!(misread.collect::<Vec<_>>(), []);
}

#[test]
fn in_unusual_art_a_tile_may_be_left_out_but_is_never_wrong() {
    let (mut right, mut all, mut wrong) = (0, 0, Vec::new());
    let arts = ["neon", "lcd", "mono", "large", "jumbo", "small", "crossword", "workbench"];
    for (turn, art) in arts.into_iter().enumerate() {
        let set = shipped(art);
        // The last three have nothing but numbers for names, and so are tried with every art.
        let (named, numbered) = SCHEMES.split_at(SCHEMES.len() - 3);
        for scheme in named.iter().skip(turn).step_by(arts.len()).chain(numbered) {
            let files = files(scheme);
            let taken = staged(&set, &files).load().map(|set| taken(&set)).unwrap_or_default();
            all += files.len();
            for (tile, file) in taken {
                match files.get(&tile) == Some(&file) {
                    true => right += 1,
                    false => wrong.push(format!("{art}: {file} as {tile}")),
                }
            }
        }
    }
    assert_eq!(wrong, [""; 0]);
    assert!(100 * right >= 80 * all, "{right} of {all}");
}

#[test]
fn tiles_are_found_deep_in_the_source_of_a_game() {
    let (art, mut files) = (shipped("classic"), files("tile# 0=tile0 b=hidden f=flag m=mine"));
    for file in files.values_mut() {
        file.insert_str(0, "src/main/resources/images/");
    }
    let home = staged(&art, &files);
    home.paint("graphics/other/screenshot.png", &art.images["n"]);
    assert_eq!(taken(&home.load().unwrap())["b"], "images/hidden.png");
}

#[test]
fn a_cover_that_nothing_tells_from_the_open_cell_is_in_doubt() {
    let (art, home) = (shipped("classic"), Home::new());
    for clue in 1..=8 {
        home.paint(&format!("graphics/other/{clue}.png"), &glyph(&art, &clue.to_string()));
    }
    home.paint("graphics/other/tile_a.png", &solid(16, 16, Color::hex(0xe0c0c0)));
    home.paint("graphics/other/tile_c.png", &solid(16, 16, Color::hex(0xc0d0e0)));
    let set = home.load().unwrap();
    assert!(!set.places.contains_key("b") && !set.places.contains_key("0"));
    assert!(
        warnings(&set).contains("the tile b is in doubt: it may be tile_"),
        "{}",
        warnings(&set)
    );
}

#[test]
fn numbered_cells_are_read_in_any_order() {
    let art = shipped("classic");
    for order in ["b 0 f m n 1 2 3 4 5 6 7 8", "8 7 6 5 4 3 2 1 0 b f m", "5 b 2 0 8 1 f 3 7 m 4 6"]
    {
        let names = (0..).map(|number| format!("tile{number:03}.png"));
        let files = order.split(' ').map(str::to_owned).zip(names).collect();
        assert_eq!(taken(&staged(&art, &files).load().unwrap()), files);
    }
}

/// What is drawn on an open tile, with all else clear.
fn glyph(art: &GraphicsSet, tile: &str) -> Image {
    let (tile, empty) = (&art.images[tile], &art.images["0"]);
    Image::from_fn(tile.width(), tile.height(), |x, y| match tile.pixel(x, y) {
        color if color == empty.pixel(x, y) => Color::CLEAR,
        color => color,
    })
}

#[test]
fn pictures_of_the_interface_are_not_taken_whatever_they_are_called() {
    let (art, files) = (shipped("gray"), files("num# 0=zero b=tile f=hidden_flag m=mine"));
    let home = staged(&art, &files);
    home.paint("graphics/other/dead.png", &art.images["face-lost"]);
    home.paint("graphics/other/boom.png", &art.images["n"].resized(120, 40));
    home.paint("graphics/other/opened.png", &Image::clear(art.tile_size()));
    home.paint("graphics/other/flag.png", &glyph(&art, "m"));
    home.paint("graphics/other/box.png", &solid(12, 12, Color::WHITE));
    assert_eq!(taken(&home.load().unwrap()), files);
}

#[test]
fn numbered_patterns_are_no_set() {
    let home = Home::new();
    for number in 0..9 {
        let is_lit = |x: i32, y: i32| (x * number + y * (number / 2 + 1)) % (number + 2) < 2;
        let pattern = Image::from_fn(16, 16, |x, y| Color::gray(255 * u8::from(is_lit(x, y))));
        home.paint(&format!("graphics/other/{number}.png"), &pattern);
    }
    assert!(home.load().unwrap_err()[0].contains("tiles are missing"));
}

#[test]
fn glyphs_get_a_margin_and_a_red_square_gets_the_mine_also_after_an_import() {
    let (art, home, red) = (shipped("gray"), Home::new(), Color::hex(0xff0000));
    for clue in 1..=8 {
        let glyph = glyph(&art, &clue.to_string());
        let rows = || glyph.bounds().points().filter(|&(x, y)| glyph.pixel(x, y).alpha() > 0);
        let (top, bottom) = (rows().next().unwrap().1, rows().last().unwrap().1);
        let tight = Rect { y: top, height: bottom + 1 - top, ..glyph.bounds().inset(3) };
        home.paint(&format!("graphics/other/{clue}.png"), &glyph.crop(tight));
    }
    home.paint("graphics/other/mine.png", &glyph(&art, "m"));
    home.paint("graphics/other/hit.png", &solid(16, 16, red));
    let set = home.load().unwrap();
    let (eight, hit) = (&set.images["8"], &set.images["n"]);
    assert!((0..eight.width()).all(|x| eight.pixel(x, 1).alpha() == 0));
    assert!(hit.pixel(0, 0) == red && hit.pixel(hit.width() / 2, hit.height() / 2) != red);

    let import = Import::open(&home.sources()[0]).unwrap();
    home.write("graphics/other/set.toml", import::manifest_with("", &import).unwrap());
    let imported = home.load().unwrap();
    assert!(set.is_guessed && !imported.is_guessed && imported.images == set.images);
}

#[test]
fn folders_of_layers_and_styles_make_one_set_in_one_style() {
    let home = Home::new();
    let scheme = "numbers/@/num# 0=buttons/@/down b=buttons/@/up f=markers/@/flag m=markers/@/mine";
    for style in ["classic", "gray"] {
        let art = shipped(style);
        for (tile, file) in files(&scheme.replace('@', style)) {
            home.paint(&format!("graphics/other/{file}"), &art.images[&tile]);
        }
    }
    let mut taken = taken(&home.load().unwrap());
    taken.remove("i");
    assert!(
        ["classic", "gray"].map(|style| files(&scheme.replace('@', style))).contains(&taken),
        "{taken:?}"
    );
}

#[test]
fn the_counter_and_the_faces_are_told_from_the_tiles() {
    let panel = "digit-minus=digit- face-calm=smile face-lost=smiledead face-won=smile_cool";
    let mut files = files(&format!("number# 0=number0 b=up f=flag m=mine {panel}"));
    files.extend((0..10).map(|digit| (format!("digit-{digit}"), format!("{digit}.png"))));
    let set = staged(&shipped("classic"), &files).load().unwrap();
    files.extend(
        ["face-worried", "face-pressed"].map(|face| (face.to_owned(), "smile.png".to_owned())),
    );
    assert_eq!(taken(&set), files);
}

#[test]
fn a_set_that_never_had_clues_gets_lettered_ones() {
    let mut files = files("# b=tile_closed 0=tile_open f=flag m=mine");
    files.retain(|tile, _| tile == "0" || tile.parse::<u8>().is_err());
    let set = staged(&shipped("classic"), &files).load().unwrap();
    assert!(warnings(&set).contains("stand in for those missing: 1, 2, 3, 4, 5, 6, 7, 8"));
    assert!(set.images["1"] != set.images["2"] && set.images["1"] != set.images["0"]);
}

#[test]
#[ignore = "needs PENNANT_SAMPLES"]
fn samples_of_sets_are_read_as_their_games_read_them() {
    let table = fs::read_to_string(sample_path("sets/expected.tsv")).unwrap();
    let rows = table.lines().skip(1).map(|row| row.split('\t').collect::<Vec<_>>());
    let mut checked = 0;
    for row in rows {
        let source = &SetSource::within(&Entry::Disk(sample_path("sets").join(row[0])), None)[0];
        let set = GraphicsSet::load(source).unwrap();
        let taken = taken(&set);
        for (tile, expected) in "b f m n x u 0 1 2 3 4 5 6 7 8".split(' ').zip(&row[3..]) {
            assert_eq!(taken.get(tile).map_or("-", String::as_str), *expected, "{} {tile}", row[0]);
        }
        let (width, height) = set.tile_size();
        assert!([&format!("{width}x{height}"), "vector"].contains(&row[18]), "{}", row[0]);
        checked += 1;
    }
    assert!(checked >= 13);
}

#[test]
#[ignore = "needs PENNANT_SAMPLES"]
fn samples_of_art_that_was_once_misread_are_read_right() {
    let rows = [
        "clear-opened 0=zero.png",
        "figure-zero 0= 1=1.png f=flag.png m=mine.png",
        "interface-pictures u= n= b=covered.png",
        "unsure-as-wrong u=mine_or_not_mine.png x=",
        "explosed n=CellExplosed.png",
        "red-backdrop n=hit.png",
        "flag-icon f=marks/hidden_flag.png",
        "two-wrongs x=no_flag.png",
        "case-and-vide b=case.png 0=vide.png",
        "clicked-is-open 0=clicked.png i=clicked.png",
        "two-sizes b=32/covered.png 8=32/num8.png m=32/mine.png",
        "style-folders b=buttons/Day/btn_up.png 0=buttons/Day/btn_down.png f=markers/Day/flag1.png",
        "offset-clues 0=110.png 8=118.png",
        "strip.png 0=@0,0,24,24 m=@216,0,24,24 b=@240,0,24,24 f=@264,0,24,24",
        "bordered-grid.png 1=@0,0,24,24 b=@72,48,24,24",
        "sparse-sheet.png 1=@128,0,128,128 8=@896,0,128,128 b=@0,512,128,128",
    ];
    for (name, tiles) in rows.into_iter().filter_map(|row| row.split_once(' ')) {
        let entry = Entry::Disk(sample_path("art/graphics").join(name));
        let taken = taken(&GraphicsSet::load(&SetSource::within(&entry, None)[0]).unwrap());
        for (tile, place) in tiles.split(' ').filter_map(|pair| pair.split_once('=')) {
            let found = taken.get(tile).map_or("", |found| found.trim_start_matches(name));
            assert_eq!(found, place, "{name} {tile}");
        }
    }
}

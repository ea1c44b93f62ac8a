//! Sets under other games' names. Each scheme is tried with the art of several shipped sets.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use super::Home;
use crate::engine::files::Entry;
use crate::engine::sprite::tests::sample_path;
use crate::engine::sprite::{Art, Canvas};
use crate::plugins::skin::{GraphicsSet, SetSource, SheetGrid};

/// The clues' name with `#` for the number, then each other tile and its name.
const SCHEMES: [&str; 30] = [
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
    "# 0=0 b=X f=F m=M",
    "# 0=0 b=t f=f m=b",
    "# 0=0 m=9 b=10 f=11 x=12",
    "j# 0=j0 b=j9 f=j10 m=j11 n=j12",
    "img_0# 0=img_00 f=img_09 b=img_10 m=img_11",
];

fn shipped(set: &str) -> GraphicsSet {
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

fn taken(set: &GraphicsSet) -> BTreeMap<String, String> {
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
fn two_pictures_with_an_equal_claim_put_the_tile_in_doubt() {
    let art = shipped("classic");
    let home = staged(&art, &files("tile# 0=tile0 b=hidden f=flag_v m=mine"));
    home.paint("graphics/other/flag_b.png", &art.images["r"]);
    let set = home.load().unwrap();
    assert!(!set.places.contains_key("f"));
    assert!(warnings(&set).contains("the tile f is in doubt: it may be flag_b.png or flag_v.png"));
}

#[test]
fn the_numbered_cells_of_a_sheet_are_not_taken_for_clues() {
    let art = shipped("classic");
    for order in ["b 0 f m n 1 2 3 4 5 6 7 8", "1 2 3 4 5 6 7 8 0 b f m", "b 0 1 2 3 4 5 6 7 8 f m"]
    {
        let names = (0..).map(|number| format!("tile{number:03}.png"));
        let home = staged(&art, &order.split(' ').map(str::to_owned).zip(names).collect());
        let problems = home.load().map(|set| taken(&set)).unwrap_err().join("\n");
        assert!(problems.contains("the clues 1, 2, 3, 4, 5, 6, 7, 8 are in doubt"), "{problems}");
    }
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
fn the_grid_of_a_sheet_is_found_with_its_margin_and_gap() {
    for (art, columns, start, gap) in
        [("classic", 4, 0, 0), ("classic", 1, 0, 0), ("large", 6, 1, 1), ("neon", 12, 0, 2)]
    {
        let set = shipped(art);
        let grid = SheetGrid { cell: set.tile_size(), start: (start, start), gap: (gap, gap) };
        let span = |count: i32| 2 * start + count * (grid.cell.0 + gap) - gap;
        let size = (span(columns), span(12 / columns));
        let mut sheet = Canvas::new(size.0, size.1);
        for (tile, cell) in "b f m 0 1 2 3 4 5 6 7 8".split(' ').zip(grid.cells(size)) {
            sheet.blit(&set.images[tile], cell.x, cell.y);
        }
        assert_eq!(SheetGrid::guess(&Art::Still(sheet.to_image())), grid, "{art}");
    }
}

#[test]
#[ignore = "needs PENNANT_SAMPLES"]
fn samples_of_sets_are_read_as_their_games_read_them() {
    let table = fs::read_to_string(sample_path("sets/expected.tsv")).unwrap();
    let rows = table.lines().skip(1).map(|row| row.split('\t').collect::<Vec<_>>());
    let mut checked = 0;
    for row in rows.filter(|row| !row[3].contains('@')) {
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
    assert!(checked >= 11);
}

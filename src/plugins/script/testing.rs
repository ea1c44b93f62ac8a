//! Rules for the tests of any layer: the shipped ones, and random ones.

use std::path::Path;

use super::Rule;
use crate::base::problem::Result;
use crate::base::rng::Rng;
use crate::engine::lua::Source;
use crate::logic::dealer::LiveRule;
use crate::logic::grid::Size;
use crate::logic::rules::Rulebook;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/rules");

/// A shipped rule, or several joined with `+` or `,`.
pub fn shipped(id: &str) -> Rule {
    let names = id.split('+').flat_map(|part| part.split(',').enumerate());
    let sources =
        names.map(|(place, name)| Source { is_mixed_in: place > 0, ..shipped_source(name) });
    Rule::load(&sources.collect::<Vec<_>>()).unwrap()
}

pub fn shipped_source(id: &str) -> Source {
    let file = format!("{id}.lua");
    let text = crate::base::text::read(&Path::new(FOLDER).join(&file), Source::LIMIT).unwrap();
    Source::new(id, file, text)
}

/// Every shipped rule that is won by clearing the board, in the order of their ids.
pub fn all_shipped() -> Vec<Rule> {
    shipped_with_games().into_iter().filter(|rule| !rule.role.has_goal).collect()
}

/// Those too that are games of their own.
pub fn shipped_with_games() -> Vec<Rule> {
    let files = std::fs::read_dir(FOLDER).unwrap().map(|entry| entry.unwrap().path());
    let mut ids: Vec<_> =
        files.map(|file| file.file_stem().unwrap().display().to_string()).collect();
    ids.sort();
    ids.iter().map(|id| shipped(id)).collect()
}

/// Those whose safe cells, and no others, each show a label once they are open.
pub fn shipped_with_usual_clues() -> Vec<Rule> {
    let is_unusual = |rule: &Rule| ["honeycomb", "mosaic", "nonogram"].contains(&&*rule.id);
    all_shipped().into_iter().filter(|rule| !is_unusual(rule)).collect()
}

/// Those of them whose layouts are a bit for each cell.
pub fn shipped_with_one_kind() -> Vec<Rule> {
    let has_kinds = |rule: &Rule| rule.sources[0].text.contains("mine_kinds");
    shipped_with_usual_clues().into_iter().filter(|rule| !has_kinds(rule)).collect()
}

/// Loads a script as `test.lua`.
pub fn from_text(text: &str) -> Result<Rule> {
    Rule::load(&[Source::new("test", "test.lua", text)])
}

/// All that the dealer needs.
pub fn prepare(rule: &Rule, size: Size, mines: u32) -> (Rulebook, impl LiveRule + use<>) {
    let book = rule.compile(size, mines).unwrap_or_else(|problem| panic!("{}: {problem}", rule.id));
    let live = rule.live(&book).unwrap();
    (book, live)
}

/// A rule that mixes the whole API but `board` laws, `place` and hooks. It compiles on any board of
/// even height from 4x4 up, though its laws may allow no layout. Its text is in its `sources`.
pub fn random_rule(seed: u64) -> Rule {
    let mut rng = Rng::new(seed);
    let (picture, [first, second]) = random_picture(&mut rng);
    let mut pick = |choices: &[&str]| choices[rng.below(choices.len())].to_owned();
    let ground = [
        pick(&["", "", "", "tiling = 'hex',"]),
        pick(&["", "", "", "wrap = true,"]),
        pick(&["", "", "", "mask = function(x, y) return (3 * x + 5 * y) % 7 ~= 0 end,"]),
        pick(&["", "dye = function(x, y) return (x + y) % 2 == 0 end,"]),
    ];
    let label = pick(&[
        "a.mines",
        "a.mines",
        "a.mines % 3",
        "a.size - a.mines",
        "math.min(a.mines, 2)",
        "a.mines + a.dyed_mines",
        "{ a.dyed_mines, a.mines - a.dyed_mines }",
        "one_of(a.mines, a.mines + 1)",
        "one_of(a.mines + 1, math.abs(a.mines - 1))",
        "a.mines + (a.x + a.y) % 2",
        "a:runs()",
        "#a:runs()",
        &format!("a:mine({first}) and 'A' or a.mines"),
        &format!("a:mine({first}) == a:mine({second}) and one_of('=', 0) or a.mines"),
    ]);
    let sides = "shape '.#.\\n#@#\\n.#.'";
    let some_laws = [
        "every = lines(3), holds = function(g) return g.mines < 3 end",
        "every = shape '##\\n##', holds = function(g) return g.mines ~= 2 or g:mine(0, 0) end",
        "every = rows(), holds = function(g) return g.mines <= g.size // 2 + 1 end",
        "every = columns(), holds = function(g) return g.mines ~= 3 end",
        &format!("around = {sides}, holds = function(g) return not g.is_mine or g.mines < 2 end"),
        "around = radius(1), holds = function(g) return g.is_mine or g.mines < 5 end",
        "connected = 'mines', through = radius(1)",
        &format!("connected = 'safe', through = {sides}"),
        &format!("connected = 'mines', through = {sides}, to_edge = true"),
        &format!("connected = 'mines', through = {sides}, to_edge = true, acyclic = true"),
    ];
    let count = [0, 0, 1, 1, 2][seed as usize % 5];
    let laws: String =
        (1..=count).map(|n| format!("{{ says = 'law {n}', {} }},\n", pick(&some_laws))).collect();
    let text = format!(
        "return {{ api = 1, name = 'Random {seed}', {}\nneighbors = shape [[\n{picture}]],\n\
         clue = function(a) return {label} end,\nlaws = {{ {laws} }} }}",
        ground.concat(),
    );
    from_text(&text).unwrap_or_else(|problem| panic!("{problem}\n{text}"))
}

/// A shape of three to eight cells, and the offsets of two of them as Lua arguments.
fn random_picture(rng: &mut Rng) -> (String, [String; 2]) {
    let reach = 1 + i32::from(rng.below(3) == 0);
    let span = || -reach..=reach;
    let mut offsets: Vec<_> = span().flat_map(|dy| span().map(move |dx| (dx, dy))).collect();
    offsets.retain(|&offset| offset != (0, 0));
    let count = 3 + rng.below(6);
    rng.shuffle_front(&mut offsets, count);
    let mark = |offset| match offset {
        (0, 0) => '@',
        _ if offsets[..count].contains(&offset) => '#',
        _ => '.',
    };
    let rows = span().map(|dy| span().map(|dx| mark((dx, dy))).chain(['\n']).collect::<String>());
    (rows.collect(), [offsets[0], offsets[1]].map(|(dx, dy)| format!("{dx}, {dy}")))
}

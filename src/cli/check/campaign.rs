//! Checks a campaign: each level must load, and be won without a guess.

use super::{CheckReport, CheckResult};
use crate::app::Services;
use crate::base::phrase::Phrase;
use crate::base::problem::{Result, counted};
use crate::base::progress::Progress;
use crate::cli::output;
use crate::engine::files::Entry;
use crate::logic::dealer::{self, Fairness, Rating};
use crate::logic::grid::Point;
use crate::logic::solver::{DEEPEST, Grade};
use crate::plugins::campaign::{Campaign, Level};
use crate::plugins::library::{self, Library};

const MOST_CELLS_NAMED: usize = 40;

pub(super) fn check_campaign(file: &Entry, library: &Library) -> CheckResult {
    let (campaign, services) = (library::read_campaign(file)?, Services::new(library.clone()));
    let levels = counted(campaign.levels.len(), "level");
    let what = format!("campaign \"{}\", {levels}", campaign.about.name);
    let mut report = CheckReport::new(file, what).about(&campaign.about, &campaign.notices);
    let mut problems: Vec<_> = services.theme_of(&campaign).err().into_iter().collect();
    for place in 0..campaign.levels.len() {
        match check_level(&campaign, place, &services) {
            Ok(line) => report.lines.push(line),
            Err(problem) => problems.push(problem),
        }
    }
    if problems.is_empty() { Ok(report) } else { Err(problems) }
}

fn check_level(campaign: &Campaign, place: usize, services: &Services) -> Result<String> {
    let (level, setup) =
        (&campaign.levels[place], services.level(campaign, place, Progress::unwatched())?);
    let (book, deal) = (&setup.book, setup.deal.as_ref().expect("a level is dealt"));
    // The file's reader has seen the board, but not the cells that the rule leaves out.
    if let Some(&stray) = level.points.iter().find(|&&at| book.board.cell(at).is_none()) {
        return Err(campaign.blame(place, Level::stray_point(stray)));
    }
    let fairness = dealer::fairness(book, deal, Progress::unwatched());
    let cells = fairness.sticking_cells();
    let named: Vec<Point> =
        cells.iter().take(MOST_CELLS_NAMED).map(|&cell| book.size().point(cell)).collect();
    let more = Some(cells.len() - named.len()).filter(|&more| more > 0);
    let points = output::points(&named);
    let sticks =
        more.map_or_else(|| Phrase::Text(points.clone()), |more| phrase!("and-more", points, more));
    let fail = |problem| Err(campaign.blame(place, problem));
    let rating = match fairness {
        Fairness::NoStart | Fairness::Stuck(_) if level.is_of_another_game() => {
            "warning: it needs a guess".into()
        }
        Fairness::Unproved(_) if level.is_of_another_game() => {
            "warning: it may need a guess".into()
        }
        Fairness::NoStart => return fail(problem!("nothing-open")),
        Fairness::Stuck(_) => return fail(problem!("sticks", sticks)),
        Fairness::Unproved(_) => return fail(problem!("may-stick", sticks)),
        Fairness::AllOpen => {
            "depth 0, 0 stalls; warning: every safe cell is open at the start".into()
        }
        Fairness::Fair(Rating { depth: None, .. }) => "fair, but too hard to measure".into(),
        Fairness::Fair(Rating { depth: Some(depth), stalls }) => {
            let or_more = if depth == DEEPEST { " or more" } else { "" };
            let grade = Grade::of(depth).name();
            format!("depth {depth}{or_more}, {}, {grade}", counted(stalls, "stall"))
        }
    };
    let (size, mines) = (book.size(), counted(book.mines, "mine"));
    let is_unexplained = !level.points.is_empty() && level.says.is_empty();
    let warning =
        if is_unexplained { "; warning: it has `points`, but `says` nothing" } else { "" };
    Ok(format!(
        "{}. {}: {rating}{warning} ({}, {size}, {mines})",
        place + 1,
        level.name,
        level.rule
    ))
}

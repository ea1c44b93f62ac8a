//! Checks a campaign: each level must load, and be won without a guess.

use super::{CheckReport, CheckResult};
use crate::app::Services;
use crate::base::phrase::Phrase;
use crate::base::problem::Result;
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
    let what = report!("campaign", name = campaign.about.name, levels = campaign.levels.len());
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
            report!("needs-guess")
        }
        Fairness::Unproved(_) if level.is_of_another_game() => {
            report!("may-need-guess")
        }
        Fairness::NoStart => return fail(problem!("nothing-open")),
        Fairness::Stuck(_) => return fail(problem!("sticks", sticks)),
        Fairness::Unproved(_) => return fail(problem!("may-stick", sticks)),
        Fairness::AllOpen => {
            report!("all-open")
        }
        Fairness::Fair(Rating { depth: None, .. }) => report!("unmeasured"),
        Fairness::Fair(Rating { depth: Some(depth), stalls }) => {
            let grade = Grade::of(depth).name();
            let depth =
                if depth == DEEPEST { report!("or-more", depth) } else { depth.to_string() };
            report!("rating", depth, stalls, grade)
        }
    };
    let is_unexplained = !level.points.is_empty() && level.says.is_empty();
    let rating = if is_unexplained { report!("points-unexplained", rating) } else { rating };
    let (Level { name, rule, .. }, size, mines) = (level, book.size(), book.mines);
    Ok(report!("level", number = place + 1, name, rating, rule, size, mines))
}

//! "My games". Only the page on show is replayed and drawn, so the number of games hardly matters.

use std::cmp::Reverse;
use std::rc::Rc;

use sycamore::prelude::*;
use wallcraft_rules::{Game, Mode, Position};
use wallcraft_study::{Details, Entry, Library, Merge, Record, rounds};
use web_sys::Event;

use super::{desk, files, focus, heading};
use crate::board::Board;
use crate::browser::page;
use crate::kit::controls::{button, icon_button, input, link, modal};
use crate::kit::dom::{El, el};
use crate::kit::frame::notify;
use crate::kit::reactive::{memo, soon};
use crate::{archive, words};

const PAGE_SIZE: usize = 12;
const IMPORTED: &str = "import-";
const BIN: &str = "M5 7h14M10 4h4M7 7l1 13h8l1-13";
pub const BLOCKED: &str = "This browser’s storage is blocked, so it cannot keep games.";

/// A game as far as sorting and searching need to know it.
#[derive(PartialEq)]
struct Listing {
    entry: Entry,
    when: u32,
    /// In lower case.
    names: String,
}

pub fn library() -> Result<Library, archive::Unavailable> {
    Ok(Library { games: archive::all()?.into_iter().map(|(id, code)| Entry { id, code }).collect() })
}

/// Records from outside, as games to [`add`].
pub fn imported(records: impl Iterator<Item = Record>) -> Library {
    let entry =
        |record: Record| Entry { id: format!("{IMPORTED}{}", page::date() / 1000), code: record.code() };
    Library { games: records.map(entry).collect() }
}

/// Keeps the games that are not kept already.
pub fn add(incoming: &Library) -> Result<Merge, String> {
    let merge = library().map_err(|_| BLOCKED)?.merge(incoming);
    for (kept, Entry { id, code }) in merge.new.iter().enumerate() {
        archive::keep_code(id, code).map_err(|_| {
            let games = words::count(merge.new.len(), "new game");
            format!("This browser’s storage is full: {kept} of {games} could be kept. None was removed.")
        })?;
    }
    Ok(merge)
}

/// Newest first. A game with no date counts from when it was imported.
fn listings(library: Library) -> Vec<Rc<Listing>> {
    let listing = |entry: Entry| {
        let details = Details::from_code(&entry.code).unwrap_or_default();
        let imported_at = || entry.id.strip_prefix(IMPORTED)?.split('-').next()?.parse().ok();
        let when = details.played_at.or_else(imported_at).unwrap_or(0);
        Rc::new(Listing { when, names: details.names.0.join("\n").to_lowercase(), entry })
    };
    let mut listings: Vec<_> = library.games.into_iter().map(listing).collect();
    listings.sort_unstable_by(|a, b| (Reverse(a.when), &a.entry.id).cmp(&(Reverse(b.when), &b.entry.id)));
    listings
}

pub fn view() -> El {
    let library = library();
    let is_blocked = library.is_err();
    let all = create_signal(listings(library.unwrap_or_default()));
    let (query, sheet, doomed) = (create_signal(String::new()), create_signal(0), create_signal(None));
    let found = memo(move || {
        let query = query.get_clone().trim().to_lowercase();
        all.with(|all| all.iter().filter(|it| it.names.contains(&query)).cloned().collect::<Vec<_>>())
    });
    let sheets = move || found.with(Vec::len).div_ceil(PAGE_SIZE).max(1);
    let current = move || usize::min(sheet.get(), sheets() - 1);
    let shown =
        move || found.with(|it| it.iter().skip(current() * PAGE_SIZE).take(PAGE_SIZE).cloned().collect());
    let has_games = move || !all.with(Vec::is_empty);
    let tally = move || match (found.with(Vec::len), all.with(Vec::len)) {
        (found, all) if found == all => format!("{}, kept in this browser only", words::count(all, "game")),
        (found, all) => format!("{found} of {}", words::count(all, "game")),
    };

    let search = input(query)
        .attr("type", "search")
        .attr("aria-label", "Find a player")
        .attr("placeholder", "Find a player")
        .on("input", move |_: Event| sheet.set(0));
    let tools = el("div tools")
        .child(search.flag("hidden", move || !has_games()))
        .child(link("a button", "Import", "#/import"))
        .child(button("button", "Export all", export).flag("hidden", move || !has_games()));
    let title = el("div")
        .child(heading("h1", "My games"))
        .child(el("p quiet").attr("role", "status").text_with(tally));
    let turn = move |label, to: fn(usize) -> usize| {
        let press = move || {
            sheet.set(to(current()));
            soon(super::arrive);
        };
        button("button", label, press).flag("disabled", move || to(current()) >= sheets())
    };
    let pager = move || {
        el("nav pager")
            .attr("aria-label", "Pages")
            .child(turn("Newer", |sheet| sheet.wrapping_sub(1)))
            .child(el("span quiet").text_with(move || format!("Page {} of {}", current() + 1, sheets())))
            .child(turn("Older", |sheet| sheet + 1))
    };
    el("main shelves stack")
        .child(el("div masthead").child(title).child(tools))
        .child(el("ul records").rows(shown, move |listing| row(listing, doomed)))
        .when(move || sheets() > 1, pager)
        .when(move || !has_games(), move || nothing_yet(is_blocked))
        .keyed(move || doomed.get_clone(), move |(id, title)| confirm_removal(id, &title, all, doomed))
}

fn export() {
    match library() {
        Ok(library) => files::download("wallcraft-games.json", "application/json", &library.to_json()),
        Err(_) => notify(BLOCKED),
    }
}

/// The id and title of the game that is about to be removed.
type Doomed = Signal<Option<(String, String)>>;

fn row(listing: &Listing, doomed: Doomed) -> El {
    let Entry { id, code } = &listing.entry;
    let (title, row) = match Record::from_code(code) {
        Ok(record) => {
            let title = desk::title(&record);
            let row = summary(&record, link("a cover", &title, &archive::replay_link(&record)));
            (title, row)
        }
        Err(why) => {
            let title = "A game that cannot be read";
            let why = el("p quiet").text(&format!("It stays here and in exports, but {why}."));
            (title.to_owned(), el("div record").child(el("div").child(el("h2").text(title)).child(why)))
        }
    };
    let (label, asked) = (format!("Delete {title}"), (id.clone(), title));
    el("li card").child(row).child(icon_button(&label, BIN, move || doomed.set(Some(asked.clone()))))
}

/// A thumbnail, and who played, when, and with what result.
pub fn summary(record: &Record, title: El) -> El {
    let own = record.details.own_seat.zip(record.game.position().outcome()).map(|(seat, outcome)| {
        match outcome.winners() {
            winners if winners.contains(seat) => el("b badge won").text("Won"),
            winners if winners.is_empty() => el("b badge").text("Drew"),
            _ => el("b badge").text("Lost"),
        }
    });
    let length = rounds(&record.game).into_iter().nth_back(1).unwrap_or(0);
    let facts =
        format!("{} · {}", words::mode(record.game.start().mode()), words::count(length.into(), "move"));
    let text = el("div")
        .child(el("h2").child(title))
        .child(el("p").children(own).text(&record.ending()))
        .child(el("p note").text(&facts).children(desk::day(record).map(|day| el("span day").text(&day))));
    el("div record").child(Board::still(desk::stage(record)).picture("The last position")).child(text)
}

fn confirm_removal(id: String, title: &str, all: Signal<Vec<Rc<Listing>>>, doomed: Doomed) -> El {
    let remove = move || {
        match archive::forget(&id) {
            Ok(()) => all.update(|all| all.retain(|listing| listing.entry.id != id)),
            Err(_) => notify(BLOCKED),
        }
        doomed.set(None);
        soon(|| focus("h1"));
    };
    let choices = el("div buttons")
        .child(button("button", "Keep it", move || doomed.set(None)))
        .child(button("button danger", "Yes, delete", remove));
    let body = el("div stack").child(el("p").text(&format!("{title} will be gone from this browser.")));
    modal("Delete this game?", body.child(choices), move || doomed.set(None))
}

fn nothing_yet(is_blocked: bool) -> El {
    let start = Record::from(Game::new(Position::new(Mode::Duel)));
    let promise = "Every game that you play in this browser is kept here, to replay, review and share.";
    let ways = el("div buttons").child(link("a button primary", "Play a game", "#")).child(link(
        "a button",
        "Try moves on a board",
        &archive::replay_link(&start),
    ));
    let text = el("div stack")
        .child(el("h2").text("No games yet"))
        .child(el("p quiet").text(if is_blocked { BLOCKED } else { promise }))
        .child(ways);
    el("div card feature").child(Board::still(desk::stage(&start)).picture("An empty board")).child(text)
}

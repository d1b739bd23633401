//! Draws the board in layers. Nodes persist and are patched, so that pawns glide and only new walls drop in.

use wallcraft_rules::{Action, Game, Move, Seat, Square, SquareSet, Wall};

use super::Board;
use super::geometry::{HALF_BOARD, HALF_SQUARE, PITCH, Point};
use super::pieces::{self, dot, in_colour, slab};
use crate::kit::dom::{El, svg};

const SQUARE: Point = Point { x: HALF_SQUARE, y: HALF_SQUARE };

/// The last move, who made it, and where their pawn stood before it.
fn last_move(game: &Game) -> Option<(Seat, Move, Square)> {
    let (&(seat, Action::Move(played)), earlier) = game.history().split_last()? else { return None };
    let step = earlier.iter().rev().find_map(|&(by, action)| match action {
        Action::Move(Move::Pawn(square)) if by == seat => Some(square),
        _ => None,
    });
    Some((seat, played, step.or(game.start().pawn(seat))?))
}

/// Every wall in the order placed, with its owner unless it was there from the start.
fn walls(game: &Game) -> Vec<(Wall, Option<Seat>)> {
    let placed = game.history().iter().filter_map(|&(seat, action)| match action {
        Action::Move(Move::Wall(wall)) => Some((wall, Some(seat))),
        _ => None,
    });
    game.start().board().walls().iter().map(|wall| (wall, None)).chain(placed).collect()
}

/// One drawing of a board, from one side.
#[derive(Clone, Copy)]
struct Drawing {
    board: Board,
    bottom: Seat,
    /// Whether its parts carry the `data-` attributes by which a page can be driven.
    has_handles: bool,
}

impl Board {
    pub(super) fn draw(self, has_handles: bool) -> El {
        let (bottom, mode) = self.outlook();
        let drawing = Drawing { board: self, bottom, has_handles };
        let whole = Point { x: HALF_BOARD - 1, y: HALF_BOARD - 1 };
        svg("svg")
            .attr("viewBox", &format!("-{HALF_BOARD} -{HALF_BOARD} {0} {0}", 2 * HALF_BOARD))
            .child(slab("rect tray", Point { x: 0, y: 0 }, whole, 26))
            .child(drawing.squares())
            .children(mode.seats().iter().map(|seat| drawing.goal(seat)))
            .child(drawing.coordinates())
            .keyed(move || last_move(&self.stage().game), move |last| drawing.trace(last))
            .keyed(
                move || Some((self.studied_wall()?, self.position())),
                move |(wall, _)| drawing.routes(wall),
            )
            .child(
                svg("g").rows(move || walls(&self.stage().game), move |&(wall, by)| drawing.wall(wall, by)),
            )
            .keyed(
                move || {
                    self.stage().hand.filter(|_| !self.stage().waiting).map(|seat| (seat, self.targets()))
                },
                move |(seat, targets)| drawing.marks(seat, targets),
            )
            .keyed(
                move || self.stage().suggestion,
                move |(seat, played)| drawing.outline("g suggestion", seat, played),
            )
            .keyed(
                move || self.stage().hand.zip(self.stage().premove),
                move |(seat, played)| drawing.outline("g premove", seat, played),
            )
            .children(mode.seats().iter().map(|seat| {
                svg("g").when(move || self.position().pawn(seat).is_some(), move || drawing.pawn(seat))
            }))
            .keyed(
                move || self.preview().zip(self.stage().hand),
                move |((preview, verdict), seat)| {
                    drawing.ghost(seat, preview.wall, preview.is_held, verdict.is_ok())
                },
            )
            .keyed(
                move || self.cursor.get(),
                move |square| slab("rect cursor", drawing.at(square), SQUARE, 10),
            )
    }
}

impl Drawing {
    fn at(self, square: Square) -> Point {
        Point::of_square(square).seen_from(self.bottom)
    }

    fn handle(self, element: El, name: &str, value: &dyn std::fmt::Display) -> El {
        if self.has_handles { element.set(name, value) } else { element }
    }

    fn squares(self) -> El {
        let square = |square| self.handle(slab("rect", self.at(square), SQUARE, 10), "data-square", &square);
        svg("g squares").children(SquareSet::ALL.iter().map(square))
    }

    /// Tints a seat's goal squares, and lights the edge behind them with its emblem.
    fn goal(self, seat: Seat) -> El {
        let place = |point: Point| point.on_board(seat).seen_from(self.bottom);
        let edge = |spec, thickness| {
            slab(spec, place(Point { x: 0, y: -456 }), place(Point { x: 436, y: thickness }), thickness)
        };
        let emblems = [-250, 250].map(|x| {
            let Point { x, y } = place(Point { x, y: -456 });
            pieces::emblem(seat).attr("transform", &format!("translate({x} {y}) scale(.6)"))
        });
        // Layers, because a blur is slow to repaint and Safari does not blur inside an SVG.
        let glow = [5, 7, 9, 12, 15].map(|thickness| edge("rect glow", thickness));
        let tints = seat.goal().iter().map(|square| slab("rect tint", self.at(square), SQUARE, 10));
        let goal = svg("g goal").children(tints).children(glow).child(edge("rect edge", 3));
        in_colour(seat).child(goal.children(emblems))
    }

    /// Letters and numbers along the left and the bottom, whichever way the board is turned.
    fn coordinates(self) -> El {
        let is_upright = matches!(self.bottom, Seat::South | Seat::North);
        let label = |centre: Point, offset: Point, is_file: bool| {
            let name =
                centre.on_board(self.bottom).square().map(|square| square.to_string()).unwrap_or_default();
            let Point { x, y } = centre.plus(offset);
            let (file, rank) = name.split_at_checked(1).unwrap_or_default();
            svg("text").set("x", &x).set("y", &y).text(if is_file { file } else { rank })
        };
        svg("g coordinates").children((-4..=4).flat_map(|step| {
            [
                label(Point { x: -400, y: step * PITCH }, Point { x: -27, y: -19 }, !is_upright),
                label(Point { x: step * PITCH, y: 400 }, Point { x: 27, y: 32 }, is_upright),
            ]
        }))
    }

    fn trace(self, (seat, played, from): (Seat, Move, Square)) -> El {
        let trace = svg("g last");
        in_colour(seat).child(match played {
            Move::Pawn(to) => {
                trace.children([from, to].map(|square| slab("rect", self.at(square), SQUARE, 10)))
            }
            Move::Wall(wall) => trace.child(pieces::bar("rect halo", wall, self.bottom, 96, 14)),
            Move::Pass => trace,
        })
    }

    fn wall(self, wall: Wall, owner: Option<Seat>) -> El {
        let piece = self.handle(pieces::wall("rect wall", wall, self.bottom), "data-wall", &wall);
        owner.map_or_else(|| svg("g"), in_colour).child(piece)
    }

    /// Each pawn's way home with `wall` in place, side by side where they share squares.
    fn routes(self, wall: Wall) -> El {
        let (position, changes) = (self.board.position(), self.board.changes());
        let route = |seat: Seat| {
            let lane = [-7, 15, 7, -15][seat as usize];
            let mut points = String::new();
            for square in position.board().with(wall).route(position.pawn(seat)?, seat.goal()) {
                let Point { x, y } = self.at(square);
                points += &format!("{},{} ", x + lane, y + lane);
            }
            let line = svg(if changes[seat] > 0 { "polyline route longer" } else { "polyline route" });
            Some(in_colour(seat).child(line.attr("points", &points)))
        };
        svg("g").children(Seat::ALL.into_iter().filter_map(route))
    }

    fn marks(self, seat: Seat, targets: SquareSet) -> El {
        let mark = |square| self.handle(dot("circle mark", self.at(square), 14), "data-target", &square);
        in_colour(seat).children(targets.iter().map(mark))
    }

    /// A move that has not been made.
    fn outline(self, spec: &'static str, seat: Seat, played: Move) -> El {
        let shape = match played {
            Move::Pawn(square) => dot("circle", self.at(square), 28),
            Move::Wall(wall) => pieces::wall("rect", wall, self.bottom),
            Move::Pass => svg("g"),
        };
        in_colour(seat).child(self.handle(svg(spec), "data-move", &played).child(shape))
    }

    fn pawn(self, seat: Seat) -> El {
        let board = self.board;
        let carried = move || board.carried.get().filter(|_| board.stage().hand == Some(seat));
        let place = move || {
            let standing = Point::of_square(board.position().pawn(seat).unwrap_or(seat.start()));
            let Point { x, y } = carried().unwrap_or(standing).seen_from(self.bottom);
            format!("translate({x}px,{y}px)")
        };
        let has_jumped = move || {
            matches!(last_move(&board.stage().game), Some((by, Move::Pawn(to), from))
                if by == seat && !Point::of_square(from).is_within(PITCH, Point::of_square(to)))
        };
        let mood = move || match board.position().outcome() {
            Some(outcome) if outcome.winners().contains(seat) => Some("won".to_owned()),
            None if board.position().turn() == seat => Some("to-move".to_owned()),
            _ => None,
        };
        let pawn = svg("g pawn")
            .style_with("transform", place)
            .attr_with("data-at", move || {
                board.position().pawn(seat).filter(|_| self.has_handles).map(|it| it.to_string())
            })
            .attr_with("data-mood", mood)
            .flag("data-jumped", has_jumped)
            .flag("data-carried", move || carried().is_some())
            .child(pieces::pawn(seat));
        let ring = dot("circle ring", Point { x: 0, y: 0 }, 39);
        in_colour(seat).child(self.handle(pawn, "data-pawn", &seat).child(ring))
    }

    /// A held wall has a guide along its gap, which shows on both sides of the finger that covers it.
    fn ghost(self, seat: Seat, wall: Wall, is_held: bool, is_legal: bool) -> El {
        let piece = self.handle(pieces::wall("rect ghost", wall, self.bottom), "data-ghost", &wall);
        let guide = is_held.then(|| pieces::bar("rect guide", wall, self.bottom, 190, 2));
        let hatching = (!is_legal).then(|| {
            let centre = Point::of_wall(wall).seen_from(self.bottom);
            let turn = 90 * ((wall.orientation() as usize + self.bottom as usize) % 2);
            svg("path hatching")
                .attr("d", &["M-88-7", &"m9 14l10-14".repeat(9)].concat())
                .attr("transform", &format!("translate({} {}) rotate({turn})", centre.x, centre.y))
        });
        in_colour(seat).children(guide).child(piece.set("data-legal", &is_legal)).children(hatching)
    }
}

//! What path searches can tell about a position: each pawn's route, and what one more wall would do to it.

use wallcraft_rules::{Board, BySeat, Move, Position, Routes, Seat, Square, SquareSet, Wall, WallSet};

/// One pawn's way home.
pub(crate) struct Prospect {
    pub steps: u8,
    /// The squares on its shortest paths.
    pub route: SquareSet,
    /// The steps that each wall would add, by the wall's index.
    delays: [u8; 128],
    /// The walls that would add steps.
    pub threats: WallSet,
    /// The walls that are illegal because they would shut this pawn in.
    pub sealing: WallSet,
    /// The wall that would add the most steps.
    pub worst: Option<Wall>,
}

impl Prospect {
    const ABSENT: Self = Self {
        steps: 0,
        route: SquareSet::EMPTY,
        delays: [0; 128],
        threats: WallSet::EMPTY,
        sealing: WallSet::EMPTY,
        worst: None,
    };

    /// The steps that `wall` would add.
    pub fn delay(&self, wall: Wall) -> u8 {
        self.delays[wall.index()]
    }

    fn try_walls(&mut self, board: &Board, pawn: Square, seat: Seat, walls: WallSet) {
        let mut longest = self.steps;
        for wall in walls.iter() {
            match board.with(wall).distance(pawn, seat.goal()) {
                None => self.sealing = self.sealing | wall.into(),
                Some(steps) if steps > self.steps => {
                    self.delays[wall.index()] = steps - self.steps;
                    self.threats = self.threats | wall.into();
                    if steps > longest {
                        (longest, self.worst) = (steps, Some(wall));
                    }
                }
                Some(_) => {}
            }
        }
    }
}

/// Every pawn's prospect in a game that is not over, and the legal moves, which fall out of the same searches.
pub(crate) struct Survey<'a> {
    pub position: &'a Position,
    pub prospects: BySeat<Prospect>,
    /// The mover's legal walls.
    pub walls: WallSet,
    /// The mover's pawn moves, each with the steps that it gains.
    steps: [Option<(Square, i8)>; 6],
}

impl<'a> Survey<'a> {
    pub fn new(position: &'a Position) -> Self {
        let (board, mover) = (position.board(), position.turn());
        let free = board.free_slots();
        let walls = if position.walls_left(mover) > 0 { free } else { WallSet::EMPTY };
        let mut survey = Self { position, prospects: BySeat([Prospect::ABSENT; 4]), walls, steps: [None; 6] };

        for seat in Seat::ALL {
            let Some(pawn) = position.pawn(seat) else { continue };
            let routes = Routes::new(board, pawn, seat.goal()).expect("every pawn has a path");
            let prospect = &mut survey.prospects[seat];
            (prospect.steps, prospect.route) = (routes.steps(), routes.squares());
            let armed = |other| (other != seat || other == mover) && position.walls_left(other) > 0;
            if position.playing().iter().any(armed) {
                prospect.try_walls(board, pawn, seat, routes.crossing_all() & free);
                survey.walls = survey.walls - prospect.sealing;
            }
            if seat == mover {
                for (slot, to) in survey.steps.iter_mut().zip(position.pawn_moves().iter()) {
                    *slot = Some((to, routes.progress(to)));
                }
            }
        }
        survey
    }

    /// The mover's pawn moves, each with the steps that it gains: 2 at best, -1 for any loss.
    pub fn steps(&self) -> impl Iterator<Item = (Square, i8)> {
        self.steps.iter().map_while(|&step| step)
    }

    /// A pawn move that gains the most, if any gains at all.
    pub fn dash(&self) -> Option<Move> {
        self.steps().filter(|&(_, gain)| gain > 0).max_by_key(|&(_, gain)| gain).map(|(to, _)| Move::Pawn(to))
    }
}

//! What path searches can tell about a position: each pawn's route, and what the next walls could do to it.

use wallcraft_rules::{Board, BySeat, Move, Position, Routes, Seat, Square, SquareSet, Wall, WallSet};

/// The delay of a wall that would shut the pawn in.
pub(crate) const SEALS: u8 = u8::MAX;

/// One pawn's way home on one board, and what one more wall would do to it.
pub(crate) struct Way {
    pub steps: u8,
    /// The squares on its shortest paths.
    pub squares: SquareSet,
    /// Walls that cross a shortest path, whether or not another is as short.
    pub crossing: WallSet,
    /// The steps that each wall would add, by the wall's index.
    delays: [u8; 128],
    /// The walls that would add steps.
    pub threats: WallSet,
    /// The walls that are illegal because they would shut this pawn in.
    pub sealing: WallSet,
    /// The wall that would add the most steps.
    pub worst: Option<Wall>,
}

impl Way {
    const NONE: Self = Self {
        steps: 0,
        squares: SquareSet::EMPTY,
        crossing: WallSet::EMPTY,
        delays: [0; 128],
        threats: WallSet::EMPTY,
        sealing: WallSet::EMPTY,
        worst: None,
    };

    /// The steps that `wall` would add, or [`SEALS`].
    pub fn delay(&self, wall: Wall) -> u8 {
        self.delays[wall.index()]
    }

    /// The most steps that one wall could add.
    pub fn worst_delay(&self) -> u8 {
        self.worst.map_or(0, |wall| self.delay(wall))
    }

    fn follow(&mut self, routes: &Routes) {
        (self.steps, self.squares) = (routes.steps(), routes.squares());
    }

    fn try_walls(&mut self, board: &Board, routes: &Routes, pawn: Square, goal: SquareSet) {
        let ([one, other], mut longest) = (routes.crossings(), self.steps);
        self.crossing = one | other;
        for wall in (one & other & board.free_slots()).iter() {
            match board.with(wall).distance(pawn, goal) {
                None => {
                    self.delays[wall.index()] = SEALS;
                    self.sealing = self.sealing | wall.into();
                }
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

/// What one pawn can look forward to.
pub(crate) struct Prospect {
    /// The walls that its opponents hold between them.
    pub hostile_walls: u8,
    pub way: Way,
    /// Its way once the worst wall is placed, if an opponent could place it.
    pub detour: Way,
    /// The walls that would leave no room for the worst one.
    pub parries: WallSet,
}

impl Prospect {
    const ABSENT: Self =
        Self { hostile_walls: 0, way: Way::NONE, detour: Way::NONE, parries: WallSet::EMPTY };
}

/// Every pawn's prospect in a game that is not over, and the legal moves, which fall out of the same searches.
pub struct Survey<'a> {
    pub(crate) position: &'a Position,
    pub(crate) prospects: BySeat<Prospect>,
    /// The mover's legal walls.
    pub(crate) walls: WallSet,
    steps: [Option<(Square, i8)>; 6],
}

impl<'a> Survey<'a> {
    /// Runs the path searches, which are about a third of a playout's cost.
    pub fn new(position: &'a Position) -> Self {
        let (board, mover) = (position.board(), position.turn());
        let armed = position.walls_left(mover) > 0;
        let walls = if armed { board.free_slots() } else { WallSet::EMPTY };
        let mut survey = Self { position, prospects: BySeat([Prospect::ABSENT; 4]), walls, steps: [None; 6] };

        for seat in Seat::ALL {
            let Some(pawn) = position.pawn(seat) else { continue };
            let (prospect, goal) = (&mut survey.prospects[seat], seat.goal());
            let opponents =
                position.playing().iter().filter(|&other| !position.mode().side(seat).contains(other));
            prospect.hostile_walls = opponents.map(|other| position.walls_left(other)).sum();

            let routes = Routes::new(board, pawn, goal).expect("every pawn has a path");
            prospect.way.follow(&routes);
            if armed || prospect.hostile_walls > 0 {
                prospect.way.try_walls(board, &routes, pawn, goal);
                survey.walls = survey.walls - prospect.way.sealing;
            }
            if seat == mover {
                for (slot, to) in survey.steps.iter_mut().zip(position.pawn_moves().iter()) {
                    *slot = Some((to, routes.progress(to)));
                }
            }
            if let Some(worst) = prospect.way.worst.filter(|_| prospect.hostile_walls > 0) {
                let blocked = board.with(worst);
                let routes = Routes::new(&blocked, pawn, goal).expect("the worst wall seals nothing");
                prospect.parries = board.free_slots() - blocked.free_slots();
                prospect.detour.follow(&routes);
                prospect.detour.try_walls(&blocked, &routes, pawn, goal);
            }
        }
        survey
    }

    /// The mover's pawn moves, each with the steps that it gains: 2 at best, -1 for any loss.
    pub(crate) fn steps(&self) -> impl Iterator<Item = (Square, i8)> {
        self.steps.iter().map_while(|&step| step)
    }

    /// A pawn move that gains the most, if any gains at all.
    pub(crate) fn dash(&self) -> Option<Move> {
        self.steps().filter(|&(_, gain)| gain > 0).max_by_key(|&(_, gain)| gain).map(|(to, _)| Move::Pawn(to))
    }
}

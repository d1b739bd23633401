//! The rules again, written for plainness: coordinates, lists and a queue, and no code shared with the crate.

use std::collections::VecDeque;

type Point = (i32, i32);

const STEPS: [Point; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
pub const SEATS: [&str; 4] = ["south", "west", "north", "east"];

pub struct Plain {
    mode: &'static str,
    pawns: [Option<Point>; 4],
    in_hand: [u32; 4],
    walls: Vec<(i32, i32, char)>,
    turn: usize,
    pub result: Option<String>,
}

fn name((x, y): Point) -> String {
    format!("{}{}", (b'a' + x as u8) as char, y + 1)
}

fn is_home(seat: usize, (x, y): Point) -> bool {
    [y == 8, x == 8, y == 0, x == 0][seat]
}

impl Plain {
    pub fn new(mode: &'static str, first: usize) -> Self {
        let four = mode != "1v1";
        let pawns = [Some((4, 0)), four.then_some((0, 4)), Some((4, 8)), four.then_some((8, 4))];
        Self {
            mode,
            pawns,
            in_hand: [if four { 5 } else { 10 }; 4],
            walls: Vec::new(),
            turn: first,
            result: None,
        }
    }

    fn step(&self, (x, y): Point, (dx, dy): Point) -> Option<Point> {
        let to = (x + dx, y + dy);
        let (low_x, low_y) = (x.min(to.0), y.min(to.1));
        let blocked = self.walls.iter().any(|&(wx, wy, way)| match way {
            'h' => dy != 0 && wy == low_y && (wx == x || wx + 1 == x),
            _ => dx != 0 && wx == low_x && (wy == y || wy + 1 == y),
        });
        ((0..9).contains(&to.0) && (0..9).contains(&to.1) && !blocked).then_some(to)
    }

    pub fn distance(&self, seat: usize) -> Option<u8> {
        let mut seen = [[false; 9]; 9];
        let mut queue = VecDeque::from([(self.pawns[seat]?, 0)]);
        while let Some((at, steps)) = queue.pop_front() {
            if is_home(seat, at) {
                return Some(steps);
            }
            for (x, y) in STEPS.iter().filter_map(|&way| self.step(at, way)) {
                if !std::mem::replace(&mut seen[x as usize][y as usize], true) {
                    queue.push_back(((x, y), steps + 1));
                }
            }
        }
        None
    }

    fn pawn_moves(&self) -> Vec<Point> {
        let from = self.pawns[self.turn].unwrap();
        let free = |at: &Point| !self.pawns.contains(&Some(*at));
        let mut targets = Vec::new();
        for (dx, dy) in STEPS {
            let Some(next) = self.step(from, (dx, dy)) else { continue };
            if free(&next) {
                targets.push(next);
            } else if let Some(behind) = self.step(next, (dx, dy)).filter(free) {
                targets.push(behind);
            } else {
                targets.extend(
                    [(dy, dx), (-dy, -dx)].iter().filter_map(|&side| self.step(next, side)).filter(free),
                );
            }
        }
        targets
    }

    fn may_place(&mut self, x: i32, y: i32, way: char) -> bool {
        let clashes = self.walls.iter().any(|&(wx, wy, other)| {
            let (along, across) = if way == 'h' { (wx - x, wy - y) } else { (wy - y, wx - x) };
            across == 0 && (along == 0 || other == way && along.abs() == 1)
        });
        if clashes || self.in_hand[self.turn] == 0 {
            return false;
        }
        self.walls.push((x, y, way));
        let open = (0..4).all(|seat| self.pawns[seat].is_none() || self.distance(seat).is_some());
        self.walls.pop();
        open
    }

    pub fn legal(&mut self) -> Vec<String> {
        if self.result.is_some() {
            return Vec::new();
        }
        let mut moves: Vec<String> = self.pawn_moves().into_iter().map(name).collect();
        for slot in 0..128 {
            let (x, y, way) = (slot % 8, slot / 8 % 8, if slot < 64 { 'h' } else { 'v' });
            if self.may_place(x, y, way) {
                moves.push(format!("{}{way}", name((x, y))));
            }
        }
        if moves.is_empty() {
            moves.push("pass".into());
        }
        moves.sort();
        moves.dedup();
        moves
    }

    fn side(&self, seat: usize) -> String {
        if self.mode == "2v2" { ["south+north", "west+east"][seat % 2] } else { SEATS[seat] }.into()
    }

    fn next_turn(&mut self) {
        self.turn =
            (1..=4).map(|ahead| (self.turn + ahead) % 4).find(|&seat| self.pawns[seat].is_some()).unwrap();
    }

    pub fn play(&mut self, text: &str) {
        let bytes = text.as_bytes();
        let at = (i32::from(bytes[0] - b'a'), i32::from(bytes[1] - b'1'));
        if text.len() == 2 {
            self.pawns[self.turn] = Some(at);
            self.result = is_home(self.turn, at).then(|| self.side(self.turn));
        } else if text.len() == 3 {
            self.walls.push((at.0, at.1, bytes[2] as char));
            self.in_hand[self.turn] -= 1;
        }
        self.next_turn();
    }

    /// Whether `seat` was there to leave.
    pub fn leave(&mut self, seat: usize) -> bool {
        if self.pawns[seat].is_none() || self.result.is_some() {
            return false;
        }
        match self.mode {
            "1v1" => self.result = Some(self.side(2 - seat)),
            "2v2" => self.result = Some(self.side(seat + 1)),
            _ => {
                self.pawns[seat] = None;
                if self.turn == seat {
                    self.next_turn();
                }
                self.result = (self.pawns.iter().flatten().count() == 1).then(|| self.side(self.turn));
            }
        }
        true
    }
}

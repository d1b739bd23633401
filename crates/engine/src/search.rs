//! Best-first search (PUCT). Each playout follows the most promising line to a new position and judges it.
//!
//! Every seat picks what is best for its own side, so the one search serves all three modes.

use wallcraft_rules::{Move, Position, Seat};

use crate::chances::Chances;
use crate::graph::{Edge, Graph, Key, NodeId, Untried};
use crate::judge::judge;
use crate::survey::Survey;

/// How much a move's prior counts against its results so far.
const EXPLORATION: f32 = 0.8;
/// How much worse than its position an untried move is taken to be.
const UNTRIED_PENALTY: f32 = 0.1;
/// Away from the root, moves whose score is this far below the best one's are never tried.
const SCORE_WINDOW: f32 = 6.5;
/// A search stops at this many nodes, which take about 100 MB.
const MAX_NODES: usize = 700_000;

/// The way on from a node.
enum Choice {
    Edge(usize),
    Untried(Untried),
}

pub(crate) struct Search {
    graph: Graph,
    root: NodeId,
    position: Position,
    even: Chances,
    /// Room for the moves of the position being judged, and for the line being followed.
    moves: Vec<(Move, f32)>,
    line: Vec<(NodeId, usize)>,
}

impl Search {
    pub fn new() -> Self {
        let position = Position::new(wallcraft_rules::Mode::Duel);
        let (mut graph, even) = (Graph::new(), Chances::even(&position));
        let root = graph.insert(Key::of(&position), even);
        graph.clear();
        Self { graph, root, position, even, moves: Vec::new(), line: Vec::new() }
    }

    /// Drops what earlier searches found.
    pub fn forget(&mut self) {
        self.graph.clear();
    }

    /// Turns to a position whose game is not over, keeping what is known about it if there is room.
    pub fn start(&mut self, position: &Position) {
        if self.graph.len() > MAX_NODES / 2 {
            self.forget();
        }
        (self.position, self.even) = (*position, Chances::even(position));
        let (key, chances) = (Key::of(position), self.judge(&Survey::new(position), f32::INFINITY));
        self.root = self.graph.find(key).unwrap_or_else(|| self.graph.insert(key, chances));
        let tried = self.graph.edges(self.root);
        self.moves.retain(|&(played, _)| tried.iter().all(|edge| edge.played != played));
        self.offer_moves(self.root);
    }

    /// The moves tried at the root.
    pub fn edges(&self) -> &[Edge] {
        self.graph.edges(self.root)
    }

    pub fn is_full(&self) -> bool {
        self.graph.len() >= MAX_NODES
    }

    pub fn playout(&mut self) {
        let (mut node, mut position) = (self.root, self.position);
        while let Some(choice) = self.choose(node, position.turn()) {
            match choice {
                Choice::Untried(untried) => {
                    position.play_unchecked(untried.played);
                    let child = self.reach(&position);
                    self.line.push((node, self.graph.connect(node, untried, child)));
                    node = child;
                    break;
                }
                Choice::Edge(index) => {
                    let edge = self.graph.edges(node)[index];
                    self.line.push((node, index));
                    node = edge.child;
                    // Another move order has been here more often, so there is news without going deeper.
                    if self.graph[node].visits > edge.visits {
                        break;
                    }
                    position.play_unchecked(edge.played);
                }
            }
        }
        while let Some((parent, index)) = self.line.pop() {
            self.graph.record(parent, index, self.graph[node].chances.deferred(1, self.even));
            node = parent;
        }
    }

    /// The move with the best sum of results and promise, or `None` where the result is known.
    fn choose(&self, id: NodeId, mover: Seat) -> Option<Choice> {
        let node = &self.graph[id];
        let curiosity = EXPLORATION * (node.visits as f32).sqrt();
        let untried = self.graph.likeliest_untried(id);
        let mut best = untried.map(Choice::Untried);
        let mut best_score = untried
            .map_or(f32::MIN, |untried| node.chances[mover] - UNTRIED_PENALTY + curiosity * untried.prior());
        for (index, edge) in self.graph.edges(id).iter().enumerate() {
            let score = edge.chances[mover] + curiosity * edge.prior / (edge.visits + 1) as f32;
            if score > best_score {
                (best, best_score) = (Some(Choice::Edge(index)), score);
            }
        }
        best
    }

    /// The node for a position, judged now if it is new.
    fn reach(&mut self, position: &Position) -> NodeId {
        let key = Key::of(position);
        if let Some(known) = self.graph.find(key) {
            return known;
        }
        if let Some(outcome) = position.outcome() {
            return self.graph.insert(key, Chances::of(outcome, position));
        }
        let chances = self.judge(&Survey::new(position), SCORE_WINDOW);
        let node = self.graph.insert(key, chances);
        self.offer_moves(node);
        node
    }

    /// Judges a position, and leaves in `self.moves` the priors of the moves within `window` of the best.
    fn judge(&mut self, survey: &Survey, window: f32) -> Chances {
        self.moves.clear();
        let chances = judge(survey, &mut self.moves);
        if self.moves.is_empty() {
            self.moves.push((Move::Pass, 0.0));
        }
        let best = self.moves.iter().map(|&(_, score)| score).fold(f32::MIN, f32::max);
        self.moves.retain(|&(_, score)| score > best - window);
        let mut total = 0.0;
        for (_, score) in &mut self.moves {
            *score = (*score - best).exp();
            total += *score;
        }
        self.moves.iter_mut().for_each(|(_, weight)| *weight /= total);
        chances
    }

    fn offer_moves(&mut self, node: NodeId) {
        self.graph.offer(node, self.moves.iter().map(|&(played, prior)| Untried::new(played, prior)));
    }
}

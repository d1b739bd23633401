//! The positions that a search has met and the moves between them, in three flat arrays.
//!
//! Walls placed in another order give the same position, so nodes are shared. A position includes its ply,
//! which keeps the graph free of cycles.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::{Index, IndexMut, Range};

use wallcraft_rules::{Move, Position};

use crate::chances::Chances;

const TABLE_SLOTS: usize = 1 << 19;

#[derive(Clone, Copy, Debug)]
pub(crate) struct NodeId(u32);

/// A run of entries in one of the graph's arrays.
#[derive(Clone, Copy, Default)]
struct Span {
    start: u32,
    len: u8,
}

impl Span {
    fn range(self) -> Range<usize> {
        self.start as usize..self.start as usize + usize::from(self.len)
    }
}

/// A position.
pub(crate) struct Node {
    key: Key,
    /// The mean of the first impression and of each edge's chances, weighted by visits.
    pub chances: Chances,
    pub visits: u32,
    edges: Span,
    /// The likeliest one is last.
    untried: Span,
}

/// A move that the search has tried.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Edge {
    pub played: Move,
    pub prior: f32,
    pub visits: u32,
    /// The child's chances when this edge was last followed. A copy, so that choosing reads no other node.
    pub chances: Chances,
    pub child: NodeId,
}

/// A move that the search has yet to try. Most never are, so it is kept small.
#[derive(Clone, Copy)]
pub(crate) struct Untried {
    pub played: Move,
    prior: u16,
}

impl Untried {
    pub fn new(played: Move, prior: f32) -> Self {
        Self { played, prior: ((prior * f32::from(u16::MAX)) as u16).max(1) }
    }

    pub fn prior(self) -> f32 {
        f32::from(self.prior) * (1.0 / f32::from(u16::MAX))
    }
}

/// A position's hash.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Key(u64);

impl Key {
    pub fn of(position: &Position) -> Self {
        let mut hasher = DefaultHasher::new();
        position.hash(&mut hasher);
        Self(hasher.finish())
    }

    fn slot(self) -> usize {
        self.0 as usize % TABLE_SLOTS
    }
}

pub(crate) struct Graph {
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    untried: Vec<Untried>,
    /// The latest node for each slot. A stale or overwritten entry costs only a missed transposition.
    table: Vec<u32>,
}

impl Graph {
    pub fn new() -> Self {
        Self { nodes: Vec::new(), edges: Vec::new(), untried: Vec::new(), table: vec![0; TABLE_SLOTS] }
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn clear(&mut self) {
        self.nodes.clear();
        self.edges.clear();
        self.untried.clear();
    }

    pub fn find(&self, key: Key) -> Option<NodeId> {
        let index = self.table[key.slot()];
        self.nodes.get(index as usize).filter(|node| node.key == key).map(|_| NodeId(index))
    }

    /// Adds a node with no moves, counting its first impression as a visit.
    pub fn insert(&mut self, key: Key, chances: Chances) -> NodeId {
        let index = self.nodes.len() as u32;
        self.table[key.slot()] = index;
        self.nodes.push(Node { key, chances, visits: 1, edges: Span::default(), untried: Span::default() });
        NodeId(index)
    }

    /// Replaces a node's untried moves.
    pub fn offer(&mut self, id: NodeId, moves: impl Iterator<Item = Untried>) {
        let start = self.untried.len();
        self.untried.extend(moves);
        self[id].untried = Span { start: start as u32, len: (self.untried.len() - start) as u8 };
        self.bring_likeliest_last(id);
    }

    pub fn likeliest_untried(&self, id: NodeId) -> Option<Untried> {
        self.untried[self[id].untried.range()].last().copied()
    }

    pub fn edges(&self, id: NodeId) -> &[Edge] {
        &self.edges[self[id].edges.range()]
    }

    /// Turns the likeliest untried move into an edge to `child`, with no visits yet, and gives its index.
    pub fn connect(&mut self, id: NodeId, untried: Untried, child: NodeId) -> usize {
        self[id].untried.len -= 1;
        self.bring_likeliest_last(id);

        let (played, prior) = (untried.played, untried.prior());
        let edge = Edge { played, prior, visits: 0, chances: Chances::default(), child };
        let mut span = self[id].edges;
        let index = usize::from(span.len);
        // A node's edges stay side by side: each time they fill their room, they move to one twice the size.
        if index == 0 || index.is_power_of_two() {
            let start = self.edges.len();
            self.edges.extend_from_within(span.range());
            self.edges.resize(start + (2 * index).max(1), edge);
            span.start = start as u32;
        }
        self.edges[span.range().end] = edge;
        self[id].edges = Span { len: span.len + 1, ..span };
        index
    }

    /// Counts one more visit along a node's edge, all of whose visits are now worth `chances`.
    pub fn record(&mut self, id: NodeId, index: usize, chances: Chances) {
        let node = &mut self.nodes[id.0 as usize];
        let edge = &mut self.edges[node.edges.start as usize + index];
        node.visits += 1;
        let (share, earlier) = (1.0 / node.visits as f32, edge.visits as f32);
        let revision = chances.plus(edge.chances, -1.0);
        node.chances = node.chances.towards(chances, share).plus(revision, earlier * share);
        (edge.visits, edge.chances) = (edge.visits + 1, chances);
    }

    fn bring_likeliest_last(&mut self, id: NodeId) {
        let range = self[id].untried.range();
        let untried = &mut self.untried[range];
        if let Some((likeliest, _)) = untried.iter().enumerate().max_by_key(|(_, untried)| untried.prior) {
            untried.swap(likeliest, untried.len() - 1);
        }
    }
}

impl Index<NodeId> for Graph {
    type Output = Node;
    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id.0 as usize]
    }
}

impl IndexMut<NodeId> for Graph {
    fn index_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id.0 as usize]
    }
}

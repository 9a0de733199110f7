//! An imagined drainage: brooks that branch uphill from every river and lake. Their hollows give
//! the hills their form.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Lake, River};
use crate::curve::between;
use crate::grid::Grid;
use crate::noise::{drift, hash};
use crate::sheet::{Bounds, KM, Point, SHEET, point};

/// The distance between springs. Odd rows are set half of it over, as in a honeycomb, so that
/// no two brooks can cross.
const CELL: f32 = 40.0;
const COLUMNS: usize = (SHEET.max.x / CELL) as usize;
const ROWS: usize = (SHEET.max.y / CELL) as usize;

pub struct Brooks {
    nodes: Vec<Node>,
}

#[derive(Clone, Copy)]
struct Node {
    at: Point,
    /// The node that it drains to: itself, if it is on open water or off the chart.
    below: usize,
    /// The node that sends it the most water: itself, if it is a spring.
    above: usize,
    flow: u32,
}

/// A brook from one node to the next.
pub struct Reach {
    guide: [Point; 4],
    /// The number of nodes that drain through its upper end and, within reason, its lower.
    pub flow: [f32; 2],
}

impl Reach {
    /// The point `share` of the way down it.
    pub fn at(&self, share: f32) -> Point {
        let at = between(self.guide, share);
        at + drift(at, 0.3 * KM, 20) * (16.0 * share * (1.0 - share))
    }

    pub fn ends(&self) -> [Point; 2] {
        [self.guide[1], self.guide[2]]
    }
}

impl Brooks {
    pub(super) fn new(height: &Grid, ink: &Grid, lakes: &[Lake], rivers: &[River]) -> Self {
        let mut nodes: Vec<Node> = (0..COLUMNS * ROWS).map(spring).collect();
        let mut settled: Vec<bool> = nodes.iter().map(|node| ink.at(node.at) < 0.1).collect();
        let mut frontier = BinaryHeap::new();
        let courses = rivers.iter().map(|river| &river.course);
        for water in courses.chain(lakes.iter().flat_map(Lake::rings)) {
            let head_start = if water.points.len() < 60 { 260 } else { 0 };
            for &at in water.points.iter().step_by(2) {
                if let Some(index) = cell_at(at).filter(|&index| !settled[index]) {
                    (nodes[index].at, settled[index]) = (at, true);
                    frontier.push(Reverse(QueueKey::new(head_start + height.at(at) as u32, index)));
                }
            }
        }

        // Water backs up the lowest ground first, so each node is reached from its way down.
        let (mut order, mut travelled) = (Vec::new(), vec![0.0; nodes.len()]);
        while let Some(Reverse(turn)) = frontier.pop() {
            let below = turn.node();
            for index in neighbours(below) {
                if !std::mem::replace(&mut settled[index], true) {
                    nodes[index].below = below;
                    travelled[index] = travelled[below] + 14.0;
                    let luck = 130.0 * hash(index as i32, 0, 21);
                    let level = height.at(nodes[index].at) + travelled[index] + luck;
                    frontier.push(Reverse(QueueKey::new(level as u32, index)));
                    order.push(index);
                }
            }
        }

        for &index in order.iter().rev() {
            let Node { below, flow, .. } = nodes[index];
            let rival = nodes[below].above;
            if rival == below || nodes[rival].flow < flow {
                nodes[below].above = index;
            }
            nodes[below].flow += flow;
        }
        Self { nodes }
    }

    /// Every reach that may touch `bounds` and drains at least `min_flow` nodes.
    pub fn within(&self, bounds: Bounds, min_flow: u32) -> Vec<Reach> {
        let Bounds { min, max } = bounds.grown(2.5 * CELL);
        let cells =
            |from: f32, to: f32, count| (from / CELL) as usize..((to / CELL) as usize).min(count);
        let mut reaches = Vec::new();
        for row in cells(min.y, max.y, ROWS) {
            for index in cells(min.x, max.x, COLUMNS).map(|column| row * COLUMNS + column) {
                let node = &self.nodes[index];
                if node.below != index && node.flow >= min_flow {
                    let below = &self.nodes[node.below];
                    let (before, after) = (self.nodes[node.above].at, self.nodes[below.below].at);
                    let flow = [node.flow, below.flow.clamp(node.flow, 2 * node.flow + 1)];
                    let guide = [before, node.at, below.at, after];
                    reaches.push(Reach { guide, flow: flow.map(|flow| flow as f32) });
                }
            }
        }
        reaches
    }
}

/// A node's place in the queue: its level and then its index, in one word for speed.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct QueueKey(u64);

impl QueueKey {
    fn new(level: u32, node: usize) -> Self {
        Self(u64::from(level) << 32 | node as u64)
    }

    fn node(&self) -> usize {
        self.0 as u32 as usize
    }
}

fn spring(index: usize) -> Node {
    let (column, row) = ((index % COLUMNS) as i32, (index / COLUMNS) as i32);
    let stray = point(hash(column, row, 22), hash(column, row, 23)) * 0.66 + point(0.17, 0.17);
    let cell = point(column as f32 + 0.5 * (row % 2) as f32, row as f32);
    Node { at: (cell + stray) * CELL, below: index, above: index, flow: 1 }
}

fn cell_at(at: Point) -> Option<usize> {
    let row = (at.y / CELL) as usize;
    let column = (at.x / CELL - 0.5 * (row % 2) as f32) as usize;
    (row < ROWS && column < COLUMNS).then_some(row * COLUMNS + column)
}

/// The six cells around one. The chart fades out before the sheet ends, so none is on an edge.
fn neighbours(index: usize) -> [usize; 6] {
    let slant = index + index / COLUMNS % 2;
    let (north, south) = (slant - COLUMNS, slant + COLUMNS);
    [index - 1, index + 1, north - 1, north, south - 1, south]
}

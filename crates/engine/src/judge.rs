//! A first impression of a position, from distances and walls in hand.

use wallcraft_rules::{BySeat, Move, Seat};

use crate::chances::Chances;
use crate::survey::Survey;

/// Estimates the chances, and lists each legal move with a score whose softmax is its prior.
pub(crate) fn judge(survey: &Survey, moves: &mut Vec<(Move, f32)>) -> Chances {
    let position = survey.position;
    let (mover, playing) = (position.turn(), position.playing());
    let side = |seat| position.mode().side(seat);
    let odds = BySeat::from_fn(|seat| {
        let prospect = &survey.prospects[seat];
        let threat = prospect.worst.map_or(0, |wall| prospect.delay(wall));
        let steps = f32::from(prospect.steps) + 0.25 * f32::from(threat) - 0.5 * f32::from(seat == mover);
        let walls = f32::from(position.walls_left(seat)).powf(0.8);
        if playing.contains(seat) { (1.1 * walls - 0.5 * steps).exp() } else { 0.0 }
    });
    let total: f32 = odds.0.iter().sum();
    let chances = Chances(BySeat::from_fn(|seat| side(seat).iter().map(|ally| odds[ally] / total).sum()));

    moves.extend(survey.steps().map(|(to, gain)| (Move::Pawn(to), 3.0 + 1.5 * f32::from(gain))));
    moves.extend(survey.walls.iter().map(|wall| {
        let worth = |seat: Seat| {
            let delay = f32::from(survey.prospects[seat].delay(wall)).sqrt();
            if side(mover).contains(seat) { -delay } else { delay * (1.0 + 2.0 * chances[seat]) }
        };
        (Move::Wall(wall), playing.iter().map(worth).sum::<f32>() - 1.0)
    }));
    chances
}

//! The first player's score, and how sure it is.

use std::fmt;

/// The normal quantile for 95% confidence.
const Z: f64 = 1.96;

/// Points from 0 to 1 for each game, grouped by opening.
#[derive(Default)]
pub struct Tally {
    openings: Vec<Vec<f64>>,
}

impl Tally {
    pub fn add_opening(&mut self, points: Vec<f64>) {
        self.openings.push(points);
    }

    fn points(&self) -> impl Iterator<Item = f64> {
        self.openings.iter().flatten().copied()
    }

    /// The mean score, and Wilson's interval around it.
    fn score(&self) -> Option<[f64; 3]> {
        let games = self.points().count() as f64;
        let mean = (games > 0.0).then(|| self.points().sum::<f64>() / games)?;
        // The games of one opening are not independent. If they vary more than independent games would,
        // they count as fewer; they never count as more.
        let surplus = |points: &Vec<f64>| points.iter().map(|point| point - mean).sum::<f64>();
        let variance =
            self.openings.iter().map(|points| surplus(points).powi(2)).sum::<f64>() / games.powi(2);
        let worth = games.min(mean * (1.0 - mean) / variance);
        let pull = Z * Z / worth;
        let spread = (pull * mean * (1.0 - mean) + pull * pull / 4.0).sqrt();
        let bound = |spread: f64| ((mean + pull / 2.0 + spread) / (1.0 + pull)).clamp(0.0, 1.0);
        Some([mean, bound(-spread), bound(spread)])
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some([mean, low, high]) = self.score().map(|shares| shares.map(|share| 100.0 * share)) else {
            return f.write_str("no game was finished");
        };
        let count = |worth: f64| self.points().filter(|&point| point == worth).count();
        let (won, lost) = (count(1.0), count(0.0));
        let drawn = self.points().count() - won - lost;
        write!(f, "won {won}, lost {lost}, drew {drawn}: {mean:.1}% (95% interval {low:.1} to {high:.1})")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn report(openings: &[(usize, [f64; 2])]) -> String {
        let openings = openings.iter().flat_map(|&(count, points)| vec![points.to_vec(); count]).collect();
        Tally { openings }.to_string()
    }

    #[test]
    fn a_clean_sweep_still_has_a_margin() {
        assert_eq!(
            report(&[(10, [1.0, 1.0])]),
            "won 20, lost 0, drew 0: 100.0% (95% interval 83.9 to 100.0)"
        );
    }

    #[test]
    fn games_that_go_the_same_way_in_pairs_count_as_one() {
        assert!(report(&[(50, [1.0, 0.0])]).ends_with("40.4 to 59.6)"));
        assert!(report(&[(50, [1.0, 1.0]), (50, [0.0, 0.0])]).ends_with("40.4 to 59.6)"));
    }
}

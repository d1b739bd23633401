//! Random evenings.

use wallcraft_simulation::{Tally, run};

#[test]
fn two_thousand_seeds_keep_every_promise() {
    let mut total = Tally::default();
    for seed in 0..2_000 {
        total += run(seed, false).unwrap_or_else(|failure| panic!("{failure}"));
    }
    let Tally { hand_overs, restores, games, cheats, .. } = total;
    assert!(
        hand_overs > 100 && restores > 100 && games > 1_000 && cheats > 50,
        "too little happens: {total:?}"
    );
}

#[test]
fn seeds_that_meet_rare_races_keep_them_too() {
    for (seed, race) in [
        (203_379, "a late repeat from someone who has left"),
        (279_853, "a move from beyond the copy that a room is restored from"),
        (529_816, "a new socket for someone who came in before the lock"),
        (780_403, "a leaver's return to a restored room"),
    ] {
        run(seed, false).unwrap_or_else(|failure| panic!("{race}: {failure}"));
    }
}

#[test]
fn a_seed_always_gives_the_same_evening() {
    for seed in 0..20 {
        assert_eq!(run(seed, false), run(seed, false));
    }
}

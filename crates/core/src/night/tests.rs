use std::collections::BTreeSet;

use super::*;
use crate::bots::CharmPolicy;
use crate::rng::Rng;
use crate::tuning::Tuning;

/// Forty nights of random picks.
fn nights(seed: u64, twist: Option<Twist>) -> impl Iterator<Item = Night> {
    let (first, mut rng) = (Night::first(RunSeed::new(seed), Boat::Skiff, twist), Rng::new(seed));
    let next = move |night: &Night| night.following(CharmPolicy::Random.pick(night, &mut rng));
    std::iter::successors(Some(first), next).take(40)
}

#[test]
fn every_offer_is_a_real_choice_and_everything_turns_up() {
    let (mut charms, mut skies, mut rewards) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    let all = Vec::from_iter((0..20).flat_map(|seed| nights(seed, None)));
    assert_eq!(all.len(), 800);
    for night in all {
        let Offer { canals: [left, right], charms: offered } = night.offer();
        assert_eq!(BTreeSet::from(offered).len(), 3);
        assert!(!offered.iter().any(|&charm| night.charms.has(charm)));
        assert!(left.weather.is_harsh() != right.weather.is_harsh() && left.reward != right.reward);
        assert!(night.charms.count() <= night.hooks.into() && night.hooks <= MOST_HOOKS);
        assert_eq!(matches!(night.place(), Place::SetPiece(_)), night.number % 5 == 0);
        charms.extend(offered);
        skies.extend([left.weather, right.weather]);
        rewards.extend(left.reward);
    }
    assert_eq!(
        [charms.len(), skies.len(), rewards.len()],
        [Charm::ALL.len(), Weather::ALL.len(), Reward::ALL.len()]
    );
}

#[test]
fn only_what_is_offered_can_be_taken_and_only_with_room_for_it() {
    let night = nights(1, None).find(Night::is_full).unwrap();
    let (offered, held) = (night.offer().charms, night.charms.iter().next());
    let other = Charm::ALL.into_iter().find(|it| !offered.contains(it) && !night.charms.has(*it));
    let take = |charm, let_go| night.following(Pick { side: Side::Right, charm, let_go });
    assert!(take(None, None).is_some_and(|next| next.charms == night.charms));
    assert_eq!([take(other, held), take(Some(offered[0]), None), take(None, held)], [None; 3]);
    let next = take(Some(offered[0]), held).unwrap();
    assert!(night.leads_to(&next) && next.charms.count() == night.charms.count());
    assert!(!night.leads_to(&Night { hooks: next.hooks + 1, ..next }));
    assert!(!night.leads_to(&Night { charms: next.charms.iter().chain(other).collect(), ..next }));
}

#[test]
fn at_most_a_quarter_of_the_charms_change_a_number() {
    let is_a_number = |charm: &Charm| {
        let mut tuning = Tuning::default();
        charm.adjust(&mut tuning);
        tuning != Tuning::default()
    };
    assert!(4 * Charm::ALL.iter().filter(|it| is_a_number(it)).count() <= Charm::ALL.len());
}

#[test]
fn danger_rises_until_a_drowsy_carp_outswims_any_boat() {
    let pace = |number| {
        let mut tuning = Tuning::default();
        Night { number, ..Night::daily(0) }.adjust(&mut tuning);
        crate::hunters::Mood::Drowsy.speed(tuning.carp_fastest, &tuning)
    };
    assert!((1..42).all(|number| pace(number) < pace(number + 8)));
    assert!(pace(u32::MAX) > 112);
}

#[test]
fn twists_shape_the_offers() {
    assert_eq!(nights(3, Some(Twist::Heirlooms)).next().unwrap().charms.pairings().count(), 1);
    assert!(nights(3, Some(Twist::FoulWeather)).skip(1).all(|it| it.canal.weather.is_harsh()));
    assert!(nights(3, Some(Twist::SilentBells)).all(|it| it.canal.reward != Some(Reward::Bells)));
}

#[test]
fn a_seed_reads_back_as_it_is_written() {
    assert_eq!(RunSeed::new(5_000_042).to_string(), "000042");
    assert_eq!(["000042", " 42 "].map(str::parse), [Ok(RunSeed::new(42)); 2]);
    assert!(["", "1000000", "-1", "4x"].iter().all(|it| it.parse::<RunSeed>().is_err()));
}

/// Everyone's daily run depends on this. Change it only with the offers, and say so in the changelog.
#[test]
fn a_date_gives_the_same_run_everywhere() {
    let night = Night::daily(20_827);
    assert_eq!(night, Night::first(RunSeed::new(517_490), Boat::Wherry, Some(Twist::SilentBells)));
    assert_eq!(night.place(), Place::Generated { seed: 8_366_556_130_550_753_094 });
    let Offer { canals, charms } = night.offer();
    assert_eq!(canals.map(|it| it.weather), [Weather::Snow, Weather::Frost]);
    assert_eq!(charms, [Charm::GreasedKeel, Charm::MuffledOars, Charm::Squib]);
}

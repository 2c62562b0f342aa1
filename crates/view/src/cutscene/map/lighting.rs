//! Which places are lit, and so which stretches of water.

use std::ops::Range;

use skiffwick_core::district::Ward;

use super::chart::{CHART, Point, SET_PIECE, SLOTS, WARDS, centre, is_side_canal, place_before};

/// The lit places that bear on one panel: its own, and its neighbours', whose light crosses the join.
#[derive(Hash)]
pub struct Lighting {
    pub ward: usize,
    lit: [[bool; SLOTS]; WARDS],
}

/// The water between two places.
pub struct Reach {
    pub from: Point,
    pub to: Point,
    pub is_lit: bool,
    pub is_side_canal: bool,
    /// The ward from whose panel `way` is measured.
    ward: usize,
    way: &'static [Point],
}

impl Lighting {
    pub fn of(ward: usize, is_lit: &dyn Fn(Ward, usize) -> bool) -> Self {
        let mut lighting = Self { ward, lit: Default::default() };
        for (ward, slot) in lighting.places() {
            lighting.lit[ward][slot] = is_lit(Ward::ALL[ward], slot);
        }
        lighting
    }

    pub fn wards(&self) -> Range<usize> {
        self.ward.saturating_sub(1)..WARDS.min(self.ward + 2)
    }

    fn places(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        self.wards().flat_map(|ward| (0..SLOTS).map(move |slot| (ward, slot)))
    }

    pub fn lit_places(&self) -> impl Iterator<Item = Point> {
        let lit = self.places().filter(|&(ward, slot)| self.lit[ward][slot]);
        lit.map(|(ward, slot)| centre(ward, slot))
    }

    pub fn lit_lanterns(&self) -> impl Iterator<Item = Point> {
        self.reaches().filter(|reach| reach.is_lit).flat_map(|reach| reach.lanterns())
    }

    /// A house wakes with the nearest place of its own ward, so a lit ward has no dark corner.
    pub fn is_awake(&self, ward: usize, house: Point) -> bool {
        let distance = |&slot: &usize| centre(ward, slot).distance(house);
        let nearest = (0..SLOTS).min_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.is_some_and(|slot| self.lit[ward][slot])
    }

    pub fn reaches(&self) -> impl Iterator<Item = Reach> {
        let inland = self.places().filter_map(|(ward, slot)| {
            let (ward_before, slot_before) = place_before(ward, slot)?;
            Some(Reach {
                from: centre(ward_before, slot_before),
                to: centre(ward, slot),
                is_lit: self.lit[ward][slot] && self.lit[ward_before][slot_before],
                is_side_canal: is_side_canal(slot),
                ward,
                way: &CHART.wards[ward].places[slot].way,
            })
        });
        inland.chain(self.reach_to_the_sea())
    }

    fn reach_to_the_sea(&self) -> Option<Reach> {
        let ward = WARDS - 1;
        Some(Reach {
            from: centre(ward, SET_PIECE),
            to: CHART.sea_way.last()?.in_ward(ward),
            is_lit: self.lit[ward][SET_PIECE],
            is_side_canal: false,
            ward,
            way: &CHART.sea_way,
        })
    }
}

impl Reach {
    pub fn lanterns(&self) -> impl Iterator<Item = Point> + use<> {
        let ward = self.ward;
        self.way.iter().map(move |lantern| lantern.in_ward(ward))
    }

    /// Points from end to end, through every lantern and at most `step` apart.
    pub fn course(&self, step: f32) -> impl Iterator<Item = Point> + use<> {
        let starts = [self.from].into_iter().chain(self.lanterns());
        starts.zip(self.lanterns().chain([self.to])).flat_map(move |(from, to)| {
            let steps = (from.distance(to) / step).ceil();
            (0..steps as u32).map(move |index| from.towards(to, index as f32 / steps))
        })
    }
}

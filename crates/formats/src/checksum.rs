//! CRC-32s of states and districts, which are the same on every platform.

use std::convert::Infallible;

use postcard::ser_flavors::Flavor;
use serde::Serialize;
use skiffwick_core::district::District;
use skiffwick_core::stage::Stage;

/// Covers all that can change in a stage, including timers and remembered turns.
pub fn checksum(stage: &Stage) -> u32 {
    crc_of(stage)
}

/// The same for districts that play the same, whatever they are called. It names the file of a
/// district's best replay, so it must not change.
pub fn fingerprint(District { maze, hunters, .. }: &District) -> u32 {
    let cells = || maze.extent().cells();
    let tiles: Vec<_> = cells().map(|cell| maze.tile(cell)).collect();
    let walls: Vec<_> = cells().map(|cell| maze.walls(cell)).collect();
    let hunters: Vec<_> = hunters.iter().map(|it| (it.kind, it.speed, it.cunning)).collect();
    crc_of(&(maze.extent(), tiles, walls, hunters))
}

fn crc_of(value: &impl Serialize) -> u32 {
    postcard::serialize_with_flavor(value, Crc::default()).expect("plain data always serialises")
}

/// Takes serialised bytes without keeping them, so that a checksum allocates nothing.
#[derive(Default)]
struct Crc(crc32fast::Hasher);

impl Flavor for Crc {
    type Output = u32;
    type PushError = Infallible;
    type FinalizeError = Infallible;

    fn try_extend(&mut self, bytes: &[u8]) -> Result<(), Infallible> {
        self.0.update(bytes);
        Ok(())
    }

    fn try_push(&mut self, byte: u8) -> Result<(), Infallible> {
        self.try_extend(&[byte])
    }

    fn finalize(self) -> Result<u32, Infallible> {
        Ok(self.0.finalize())
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use skiffwick_core::chart::Chart;
    use skiffwick_core::command::Command;
    use skiffwick_core::generate;
    use skiffwick_core::maze::{Direction, Maze};
    use skiffwick_core::setup::Setup;
    use skiffwick_core::snapshot::Snapshot;
    use skiffwick_core::stage::StageKind;
    use skiffwick_core::tuning::Tuning;

    use super::*;

    #[test]
    fn the_checksum_covers_a_remembered_turn_that_cannot_be_seen() {
        let district = District::bare(Maze::from_rows(&["#######", "#S~~~.#", "#######"]).unwrap());
        let kind = StageKind::District(Arc::new(Chart::new(district).unwrap()));
        let after = |command: Command| {
            let mut stage = Stage::new(&kind, Arc::default(), Setup::solo(1, &Tuning::default()));
            stage.tick(Command::tap(Direction::Right).solo());
            stage.tick(command.solo());
            let mut snapshot = Snapshot::default();
            stage.show(&mut snapshot);
            (snapshot, checksum(&stage))
        };
        let (plain, with_turn) = (after(Command::IDLE), after(Command::tap(Direction::Up)));
        assert_eq!(plain.0, with_turn.0);
        assert_ne!(plain.1, with_turn.1);
    }

    /// Everyone's daily run depends on this. Change the number only with the generator, and say so.
    #[test]
    fn a_seed_gives_the_same_district_everywhere() {
        let nights = (1..=8).map(|number| fingerprint(&generate::night(2027, number)));
        assert_eq!(nights.fold(0, |sum: u32, next| sum.rotate_left(1) ^ next), 2_049_613_558);
    }
}

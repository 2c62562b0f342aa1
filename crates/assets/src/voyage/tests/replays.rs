//! Every district and crossing of the voyage, through a replay file and back.

use skiffwick_core::bots::{Bot, BotKind};
use skiffwick_core::crossing::CrossingKind;
use skiffwick_core::party::Party;
use skiffwick_core::run::Run;
use skiffwick_core::snapshot::Snapshot;
use skiffwick_core::stage::StageKind;
use skiffwick_formats::replay::{RecordedRun, Replay, ReplayLabel};

use super::*;

#[test]
fn a_run_of_each_stage_reads_back_verifies_and_shows_its_first_moment() {
    let districts = DistrictId::all().map(|id| StageKind::District(chart(id)));
    for (seed, kind) in (0..).zip(districts.chain(CrossingKind::ALL.map(StageKind::Crossing))) {
        let setup = Setup::new(
            seed,
            if seed % 3 == 0 { Party::PAIR } else { Party::SOLO },
            &Tuning::default(),
        );
        let mut run = RecordedRun::new(Run::new(kind, Arc::default(), setup));
        let (mut first, mut bot) = (Snapshot::default(), Bot::new(BotKind::Sly, seed));
        run.stage().show(&mut first);
        for mut commands in Command::mashing(seed).take(9000) {
            commands[0] = bot.command(run.stage());
            run.tick(commands);
        }
        let bytes = run.replay(ReplayLabel::default()).to_bytes().unwrap();
        let replay =
            Replay::from_bytes(&bytes).unwrap_or_else(|cause| panic!("stage {seed}: {cause}"));
        assert_eq!(replay.stages()[0].playback().snapshot(), &first, "stage {seed}");
        assert_eq!(replay.verify().map(|it| it.ticks), Ok(9000), "stage {seed}");
    }
}

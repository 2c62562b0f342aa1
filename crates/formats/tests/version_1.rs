//! Files that release 0.1.0 wrote, which every later release must read whole. The replays are bot
//! runs, and `replays.json` is what that release found in them.

use std::collections::BTreeMap;
use std::fs;

use serde_json::{Value, json};
use skiffwick_core::event::Event;
use skiffwick_core::party::Party;
use skiffwick_core::snapshot::Pose;
use skiffwick_formats::fingerprint;
use skiffwick_formats::replay::{Replay, StageRecord, VerifyError};
use skiffwick_formats::saves::SaveFile;
use skiffwick_formats::saves::progress::{Edition, Progress, mark_key};
use skiffwick_formats::saves::settings::SettingsFile;

fn sample(path: &str) -> Vec<u8> {
    fs::read(format!("{}/tests/version-1/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn json_sample(path: &str) -> Value {
    serde_json::from_slice(&sample(path)).unwrap()
}

fn variant(value: impl std::fmt::Debug) -> String {
    format!("{value:?}").chars().take_while(|it| it.is_alphanumeric()).collect()
}

/// A CRC-32 of every position on every tick, and how often each phase, pose and event occurs.
fn watch(record: &StageRecord) -> (u32, BTreeMap<String, u32>) {
    let (mut playback, mut crc, mut counts) =
        (record.playback(), crc32fast::Hasher::new(), BTreeMap::new());
    let mut feed = |numbers: &[i32]| numbers.iter().for_each(|it| crc.update(&it.to_le_bytes()));
    let mut count = |name: String| *counts.entry(name).or_default() += 1;
    loop {
        let (now, status) = (playback.snapshot(), playback.snapshot().status);
        let boats = status.boats.map_or(-1, i32::from);
        feed(&[
            now.tick as i32,
            status.clock as i32,
            status.score as i32,
            boats,
            status.lanterns_left as i32,
        ]);
        count(variant(status.phase));
        for it in now.entities.iter().filter(|it| it.pose != Pose::Absent) {
            feed(&[it.at.x, it.at.y, it.velocity.x, it.velocity.y, it.facing.steps()]);
            count(match it.pose {
                Pose::Hunter(hunter) => format!("{:?} {}", hunter.kind, variant(hunter.state)),
                pose => variant(pose),
            });
        }
        now.spent.iter().for_each(|cell| feed(&[cell.x.into(), cell.y.into()]));
        for &event in playback.events() {
            let name =
                if event == Event::HunterRoused { "HunterAlerted".into() } else { variant(event) };
            count(format!("event {name}"));
        }
        if !playback.step() {
            return (crc.finalize(), counts);
        }
    }
}

fn describe(record: &StageRecord) -> Value {
    let (setup, (track_crc, counts)) = (record.setup(), watch(record));
    let parties = [(Party::SOLO, "Solo"), (Party::PAIR, "Pair"), (Party::RIVALS, "Rivals")];
    json!({
        "district": record.district().map(|it| json!({"name": it.name, "fingerprint": fingerprint(it)})),
        "seed": setup.seed,
        "party": parties.iter().find(|it| it.0 == setup.party).unwrap().1,
        "score": setup.purse.score,
        "boats": setup.purse.boats,
        "bells": setup.purse.bells[..2],
        "next_flotsam": variant(setup.purse.next_flotsam),
        "ticks": record.ticks(),
        "track_crc": track_crc,
        "counts": counts,
    })
}

#[test]
fn every_replay_holds_what_it_held_also_once_it_is_written_again() {
    let Value::Object(described) = json_sample("replays.json") else { panic!() };
    assert_eq!(described.len(), 9);
    for (name, mut expected) in described {
        for stage in expected["stages"].as_array_mut().unwrap() {
            // The district's text needs a writer that this crate does not have.
            stage["district"].as_object_mut().map(|district| district.remove("json_crc"));
        }
        let replay = Replay::from_bytes(&sample(&format!("replays/{name}.skiffwick"))).unwrap();
        let label = replay.label();
        let found = json!({
            "title": label.title,
            "played_at": label.played_at,
            "score": label.score,
            "assisted": label.assisted,
            "stages": Value::from_iter(replay.stages().iter().map(describe)),
        });
        assert_eq!(found, expected, "{name}");
        assert_eq!(replay.verify(), Err(VerifyError::EarlierRules("0.1.0".into())));
        assert_eq!(Replay::from_bytes(&replay.to_bytes().unwrap()), Ok(replay));
    }
}

#[test]
fn progress_holds_what_it_held_apart_from_todays_tables() {
    for path in ["home/saves/progress.json", "other-saves/progress.json"] {
        let (old, read) =
            (&json_sample(path)["saved"], Progress::from_bytes(&sample(path)).unwrap());
        assert_eq!(
            (read.losses.len(), Vec::from_iter(read.value.records.keys())),
            (0, vec![&Edition::Earlier])
        );
        let new = json!(read.value);
        assert_eq!(new["records"]["earlier"]["tables"], old["tables"]);
        assert_eq!([&new["name"], &new["mark"]], [&old["name"], &old["mark"]]);

        let mut totals = old["lifetime"].clone();
        totals["runs"] = old["runs"].clone();
        assert_eq!(new["totals"], json!({mark_key(read.value.mark.unwrap()): totals}));

        let records = |districts: &Value| {
            let fields = |it: &Value| {
                json!([it["never_capsized"], it["under_par"], it["best_ticks"]]).to_string()
            };
            std::collections::BTreeSet::from_iter(
                districts.as_object().unwrap().values().map(fields),
            )
        };
        let districts = &new["records"]["earlier"]["districts"];
        assert_eq!(records(districts), records(&old["districts"]));
        assert_eq!(districts["wick-lane"]["best_ticks"], old["districts"]["0"]["best_ticks"]);
    }
}

#[test]
fn settings_hold_what_they_held() {
    for path in ["home/saves/settings.json", "other-saves/settings.json"] {
        let read = SettingsFile::from_bytes(&sample(path)).unwrap();
        let mut expected = json_sample(path)["saved"].clone();
        expected["difficulty"] = json!("usual");
        (expected["muted"], expected["language"]) = (json!(false), json!(null));
        expected["text_size"] = json!(100);
        if expected["bindings"].to_string().contains("Character") {
            expected["bindings"]["keys_by_symbol"] = json!(true);
        }
        assert_eq!((json!(read.value), read.losses.len()), (expected, 0));
    }
}

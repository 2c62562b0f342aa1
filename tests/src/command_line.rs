//! The commands as a script sees them: exit statuses, one-line causes and JSON.

use std::collections::BTreeSet;
use std::fs;
use std::process::Stdio;
use std::sync::Arc;

use serde_json::Value;
use skiffwick_assets::voyage::DistrictId;
use skiffwick_core::bots::{Bot, BotKind};
use skiffwick_core::chart::Chart;
use skiffwick_core::run::Run;
use skiffwick_core::setup::Setup;
use skiffwick_core::stage::StageKind;
use skiffwick_core::tuning::Tuning;
use skiffwick_formats::replay::{RecordedRun, ReplayLabel};
use tempfile::TempDir;

use crate::Program;

/// A player's folder with a good maze in it, and one with a stray letter.
struct Home(TempDir);

struct Ending {
    status: Option<i32>,
    output: String,
    errors: String,
}

impl Home {
    fn new() -> Self {
        let home = Self(tempfile::tempdir().unwrap());
        home.write("good.txt", "#######\n#S...G#\n#.###.#\n#.....#\n###H###\n");
        home.write("broken.txt", "#####\n#S.x#\n#####\n");
        home
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    fn run_with(&self, program: Program, line: &str, output: Stdio) -> Ending {
        let mut command = program.command(self.0.path());
        let ending = command.args(line.split_whitespace()).stdout(output).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ending {
            status: ending.status.code(),
            output: text(ending.stdout),
            errors: text(ending.stderr),
        }
    }

    fn run(&self, line: &str) -> Ending {
        self.run_with(Program::Lite, line, Stdio::piped())
    }

    /// What a command prints that must succeed without complaint.
    fn output(&self, line: &str) -> String {
        let ending = self.run(line);
        assert_eq!((ending.status, ending.errors.as_str()), (Some(0), ""), "{line}");
        ending.output
    }

    fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.output(line)).unwrap()
    }

    /// In both programs.
    fn assert_refuses(&self, line: &str, status: i32, cause: &str) {
        for program in Program::BOTH {
            let Ending { status: found, errors, .. } = self.run_with(program, line, Stdio::piped());
            assert_eq!(found, Some(status), "{program:?} {line}: {errors}");
            assert!(errors.contains(cause) && errors.lines().count() == 1, "{line}: {errors}");
        }
    }
}

#[test]
fn each_program_gives_its_own_name_and_the_same_help() {
    let home = Home::new();
    let [gpu, lite] = Program::BOTH.map(|program| {
        let run = |line| home.run_with(program, line, Stdio::piped()).output;
        assert_eq!(run("--version"), format!("{} {}\n", program.name(), env!("CARGO_PKG_VERSION")));
        run("--help").replace(&format!("Usage: {}", program.name()), "")
    });
    assert!(gpu.contains("simulate") && gpu == lite, "{gpu}\n{lite}");
}

#[test]
fn wrong_usage_is_status_2_and_names_the_fault() {
    let home = Home::new();
    for (line, cause) in [
        ("dance", "dance"),
        ("--district 0", "from 1 to 48"),
        ("--district 49", "from 1 to 48"),
        ("--district atlantis", "`districts`"),
        ("--district 1 --maze good.txt", "cannot be used with"),
        ("--size 0x720", "WIDTHxHEIGHT"),
        ("--bot clever", "careful"),
        ("--seed 3 simulate --district 1", "after its name"),
        ("simulate", "--district"),
        ("simulate --district 1 --games 0", "--games"),
        ("check", "<FILE>"),
        ("screenshot --district 1 good.txt", "must end in .png"),
    ] {
        let ending = home.run(line);
        assert_eq!(ending.status, Some(2), "{line}");
        assert!(ending.errors.contains(cause), "{line}: {}", ending.errors);
    }
}

#[test]
fn districts_lists_the_voyage_in_its_order_and_a_name_stands_for_a_number() {
    let home = Home::new();
    let listed: Vec<Value> = home
        .output("districts --json")
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert_eq!(listed.len(), 48);
    let keys = ["number", "name", "ward", "goal", "route"];
    let line = |place: usize| keys.map(|key| listed[place][key].to_string()).join(" ");
    assert_eq!(line(2), r#"13 "Footbridge Row" "chandlers" "light" "side""#);
    assert_eq!(line(47), r#"48 "The Long Frost" "gardens" "long-frost" "set-piece""#);
    for name in ["20", "sleepers-fen", "SLEEPERS'FEN"] {
        assert_eq!(
            home.json(&format!("simulate --district {name} --games 1 --json"))["district"],
            "Sleepers' Fen"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn no_display_is_status_2() {
    Home::new().assert_refuses("--district 1", 2, "cannot open a window");
}

#[test]
fn a_missing_file_is_status_1_and_named() {
    let home = Home::new();
    for line in [
        "--maze absent",
        "--assets absent",
        "--record absent/run.skiffwick",
        "convert absent new.json",
        "simulate --maze absent",
        "screenshot --maze absent new.png",
        "verify absent",
        "replay absent",
        "--echo absent",
    ] {
        home.assert_refuses(line, 1, "absent");
    }
}

#[test]
fn a_broken_maze_is_status_1_with_its_line_and_column() {
    let home = Home::new();
    for line in ["--maze broken.txt", "simulate --maze broken.txt", "convert broken.txt new.json"] {
        home.assert_refuses(line, 1, "broken.txt:2:4");
    }
}

#[test]
fn check_reports_on_every_file_though_one_is_bad() {
    let ending = Home::new().run("check --json broken.txt absent.txt good.txt");
    let verdicts = ending.output.lines().map(|line| line.parse::<Value>().unwrap()["ok"].clone());
    assert_eq!(verdicts.collect::<Vec<_>>(), [false, false, true]);
    assert_eq!(ending.status, Some(1));
}

#[test]
fn every_command_that_reads_a_maze_takes_a_legend() {
    let home = Home::new();
    for line in [
        "check broken.txt",
        "convert broken.txt new.json",
        "simulate --games 1 --maze broken.txt",
        "screenshot --size 64x64 --maze broken.txt new.png",
    ] {
        assert_eq!(home.run(&format!("{line} --legend x=gate")).status, Some(0), "{line}");
    }
    assert_eq!(home.run("check good.txt --legend x=lava").status, Some(2));
    home.assert_refuses("simulate --district 1 --legend x=gate", 2, "--legend needs --maze");
}

#[test]
fn a_screenshot_does_not_replace_the_image_of_a_tileset() {
    let home = Home::new();
    home.write("map.tmx", include_str!("../mazes/as-found/tiled-named-walls.tmx"));
    home.write("town.png", "tiles");
    let ending = home.run("screenshot --maze map.tmx town.png");
    assert!(ending.status == Some(2) && ending.errors.contains("also an input"));
    assert_eq!(home.read("town.png"), b"tiles");
}

#[test]
fn no_output_replaces_an_input() {
    let home = Home::new();
    let before = home.read("good.txt");
    for line in ["convert good.txt ./good.txt", "--maze good.txt --record ./good.txt"] {
        home.assert_refuses(line, 2, "also an input");
    }
    assert_eq!(home.read("good.txt"), before);
}

#[test]
fn a_closed_pipe_leaves_the_exit_status_as_it_would_be() {
    let home = Home::new();
    for (line, status) in [("--help", 0), ("check good.txt", 0), ("check good.txt broken.txt", 1)] {
        let (_, nobody_reading) = std::io::pipe().unwrap();
        let ending = home.run_with(Program::Lite, line, nobody_reading.into());
        assert_eq!((ending.status, ending.errors.as_str()), (Some(status), ""), "{line}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_result_that_cannot_be_printed_is_a_failure() {
    let full = fs::File::options().write(true).open("/dev/full").unwrap();
    let ending = Home::new().run_with(Program::Lite, "check good.txt", full.into());
    assert!(ending.status == Some(1) && ending.errors.contains("No space"), "{}", ending.errors);
}

#[test]
fn simulate_counts_games_and_follows_its_seed() {
    let home = Home::new();
    let figures = |options: &str| {
        let found = home.json(&format!("simulate --district 1 --games 3 --json {options}"));
        ["games", "cleared", "ticks"].map(|key| found[key].as_u64().unwrap())
    };
    let careful = figures("--bot careful --seed 1");
    assert_eq!(careful, figures("--bot careful --seed 1"));
    assert_ne!(careful, figures("--bot careful --seed 50"));
    let [games, cleared, _] = figures("--bot random");
    assert!(games == 3 && cleared < careful[1]);
}

#[test]
fn simulate_plays_whole_long_nights_by_its_seed_charms_and_boat() {
    let home = Home::new();
    let figures = |options: &str| {
        let found =
            home.json(&format!("simulate --endless --bot novice --games 2 --json {options}"));
        assert!(
            found["games"] == 2 && found["mean_nights"].as_f64() <= found["most_nights"].as_f64()
        );
        found["ticks"].as_u64().unwrap()
    };
    let plain = figures("--charms none");
    assert_eq!(plain, figures("--charms none"));
    for options in ["--charms random", "--charms long-pole,flint", "--charms none --boat punt"] {
        assert_ne!(plain, figures(options), "{options}");
    }
}

#[test]
fn a_screenshot_follows_its_tick_its_size_and_replaced_sprites() {
    let home = Home::new();
    let picture = |options: &str| {
        home.output(&format!("screenshot --maze good.txt --size 320x200 {options} shot.png"));
        home.read("shot.png")
    };
    let plain = picture("--tick 20");
    let header_size = [320u32.to_be_bytes(), 200u32.to_be_bytes()].concat();
    assert_eq!(plain[16..24], header_size);
    assert!(plain == picture("--tick 20") && plain != picture("--tick 21"));

    let square = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0h1v1H0z"/></svg>"#;
    home.write("art/lantern/dark.svg", square);
    assert!(plain != picture("--tick 20 --assets art"));
    home.write("art/lantern/drak.svg", square);
    home.assert_refuses("--assets art", 1, "no sprite is called \"lantern/drak\"");
}

/// The file, and the score in it.
fn replay_of_a_bot(ticks: u32) -> (Vec<u8>, u32) {
    let kind = StageKind::District(Arc::new(Chart::new(DistrictId::FIRST.district()).unwrap()));
    let mut run =
        RecordedRun::new(Run::new(kind, Arc::default(), Setup::solo(1, &Tuning::default())));
    let mut bot = Bot::new(BotKind::Careful, 1);
    (0..ticks).for_each(|_| run.tick(bot.command(run.stage()).solo()));
    let score = run.stage().purse().score;
    (run.replay(ReplayLabel::default()).to_bytes().unwrap(), score)
}

#[test]
fn a_replay_verifies_whole_and_is_refused_cut_off_or_altered() {
    let home = Home::new();
    let (whole, score) = replay_of_a_bot(300);
    home.write("whole", &whole);
    let found = home.json("verify --json whole");
    assert!(found["ok"] == true && found["ticks"] == 300 && found["score"] == score, "{found}");

    let mut altered = whole.to_vec();
    altered[whole.len() / 2] ^= 1;
    home.write("altered", altered);
    home.write("cut", &whole[..whole.len() - 9]);
    for (file, cause) in
        [("cut", "cut off"), ("altered", "altered or"), ("good.txt", "not a Skiffwick")]
    {
        home.assert_refuses(&format!("verify {file}"), 1, cause);
        home.assert_refuses(&format!("replay {file}"), 1, cause);
        let found: Value = home.run(&format!("verify --json {file}")).output.parse().unwrap();
        assert!(
            found["ok"] == false && found["error"].as_str().unwrap().contains(cause),
            "{found}"
        );
    }
}

#[test]
fn a_generated_district_follows_its_seed_and_passes_check() {
    let home = Home::new();
    for (seed, name) in [(7, "a.json"), (7, "b.json"), (8, "c.json")] {
        home.output(&format!("generate --seed {seed} --cells 21x13 {name}"));
    }
    assert!(
        home.read("a.json") == home.read("b.json") && home.read("a.json") != home.read("c.json")
    );
    let found = home.json("check --json a.json");
    assert!(found["ok"] == true && found["width"] == 21 && found["height"] == 13, "{found}");
}

#[cfg(unix)]
#[test]
fn no_escape_code_in_a_file_name_reaches_the_terminal() {
    let home = Home::new();
    home.write("good\x1b[2J.txt", home.read("good.txt"));
    home.write("bad\x1b[2J.txt", home.read("broken.txt"));
    for line in [
        "check good\x1b[2J.txt bad\x1b[2J.txt absent\x1b[2J",
        "verify good\x1b[2J.txt",
        "simulate --games 1 --maze good\x1b[2J.txt",
        "convert bad\x1b[2J.txt new.json",
        "restore bad\x1b[2J.txt",
        "dance\x1b[2J",
    ] {
        let Ending { output, errors, .. } = home.run(line);
        let printed = output + &errors;
        assert!(!printed.is_empty() && !printed.contains('\x1b'), "{printed:?}");
    }
}

#[test]
fn a_backup_from_one_program_merges_into_the_other_and_only_once() {
    let home = Home::new();
    home.output("generate --seed 1 one.json");
    home.output("generate --seed 2 two.json");
    home.write("here/districts/mine.json", home.read("one.json"));
    home.write("there/districts/mine.json", home.read("two.json"));
    home.write("there/replays/run.skiffwick", replay_of_a_bot(100).0);
    home.output("backup --data-dir there all.tgz");
    home.assert_refuses("backup --data-dir here all.tgz", 1, "such a file already");

    for _ in 0..2 {
        let ending = home.run_with(Program::Gpu, "restore --data-dir here all.tgz", Stdio::piped());
        assert_eq!((ending.status, ending.errors.as_str()), (Some(0), ""));
        let files = |folder| -> BTreeSet<Vec<u8>> {
            let entries = fs::read_dir(home.0.path().join("here").join(folder)).unwrap();
            let all: Vec<_> = entries.map(|it| fs::read(it.unwrap().path()).unwrap()).collect();
            assert!(all.len() <= 2, "something was restored twice");
            all.into_iter().collect()
        };
        assert_eq!(files("districts"), [home.read("one.json"), home.read("two.json")].into());
        assert_eq!(files("replays"), [home.read("there/replays/run.skiffwick")].into());
    }
    home.write(
        "renamed",
        include_bytes!("../../crates/formats/tests/version-1/home/saves/progress.json"),
    );
    assert!(home.output("restore --data-dir here renamed").starts_with("Merged 1 save file"));
    assert!(String::from_utf8_lossy(&home.read("here/saves/progress.json")).contains("earlier"));

    home.write("cut.tgz", &home.read("all.tgz")[..200]);
    home.assert_refuses("restore --data-dir here cut.tgz", 1, "damaged");
}

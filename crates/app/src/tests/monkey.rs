use std::collections::BTreeSet;

use skiffwick_core::rng::Rng;
use skiffwick_render::Size;
use skiffwick_ui::input::{InputEvent, Key, PadButton, PadId, PointerButton, TouchPhase};

use super::driver::Driver;
use super::version_1::old_home;

fn any_events(size: Size, rng: &mut Rng) -> Vec<InputEvent> {
    use InputEvent::*;
    let keys = [Key::Up, Key::Down, Key::Down, Key::Left, Key::Right, Key::Enter, Key::Escape];
    let buttons = [PadButton::Down, PadButton::South, PadButton::Start, PadButton::West];
    let (key, button) = (*rng.pick(&keys).unwrap(), *rng.pick(&buttons).unwrap());
    let (x, y) = (rng.between(-5, size.width + 5), rng.between(-5, size.height + 5));
    let pad = PadId(rng.below(3) as usize);
    match rng.below(20) {
        0 => vec![PadDown(pad, button), PadUp(pad, button)],
        1 => vec![PadDisconnected(pad), Wheel(rng.between(-400, 400)), Text('é'), FocusLost],
        2 => [TouchPhase::Began, TouchPhase::Ended]
            .map(|phase| Touch { finger: 0, phase, x, y })
            .into(),
        3 => {
            let button = PointerButton::Primary;
            vec![PointerMoved { x, y }, PointerDown(button), PointerUp(button)]
        }
        _ => vec![KeyDown(key), KeyUp(key)],
    }
}

#[test]
fn random_input_at_any_size_gets_round_the_screens_and_damages_no_save() {
    let (storage, mut rng) = (old_home(), Rng::new(1));
    let mut visited = BTreeSet::new();
    let sizes = [(1, 1), (30, 200), (240, 66), (160, 90)].repeat(10);
    for (round, (width, height)) in sizes.into_iter().enumerate() {
        let mut monkey = Driver { size: Size::new(width, height), ..Driver::at_title(&storage) };
        // Each line of the title in turn.
        monkey.press(&[vec![Key::Down; round % 9], vec![Key::Enter]].concat());
        assert_eq!(monkey.app.notice(), None);
        for _ in 0..80 {
            monkey.send(any_events(monkey.size, &mut rng));
            monkey.wait(rng.below(12));
            visited.insert(monkey.app.screen_name());
        }
        monkey.send([InputEvent::Close]);
    }
    for screen in ["play", "paused", "ending", "map", "settings", "scores", "replays", "workshop"] {
        assert!(visited.contains(screen), "{screen} is not among {visited:?}");
    }
}

use super::*;

const MILLISECOND: Duration = Duration::from_millis(1);

/// A machine whose clock moves only when told to.
struct Machine {
    pacer: Pacer,
    start: Instant,
    clock: Duration,
    work: Duration,
    /// Of a display that makes each frame wait for it.
    refresh: Option<Duration>,
}

impl Machine {
    fn new(vsync: bool, work: Duration, hertz: Option<u32>) -> Self {
        let start = Instant::now();
        let refresh = hertz.map(|hertz| Duration::from_secs(1) / hertz);
        Self { pacer: Pacer::new(start, vsync), start, clock: Duration::ZERO, work, refresh }
    }

    fn frame(&mut self, still: bool) {
        self.clock += self.work;
        let rest = self.pacer.rest(self.start + self.clock, still);
        if !rest.is_zero() {
            // Real sleeps run over.
            self.clock += rest + MILLISECOND / 4;
        }
        if let Some(refresh) = self.refresh {
            self.clock = refresh * self.clock.as_nanos().div_ceil(refresh.as_nanos()) as u32;
        }
    }

    fn frames_a_second(&mut self, still: bool) -> u32 {
        (0..100).for_each(|_| self.frame(still));
        let settled = self.clock;
        (0..600).for_each(|_| self.frame(still));
        (600.0 / (self.clock - settled).as_secs_f64()).round() as u32
    }
}

#[test]
fn without_vsync_the_pace_is_sixty_whatever_the_window_asked_for() {
    for vsync in [false, true] {
        for work in [MILLISECOND / 10, MILLISECOND * 7, MILLISECOND * 14] {
            assert_eq!(Machine::new(vsync, work, None).frames_a_second(false), 60);
        }
    }
}

#[test]
fn a_display_that_paces_is_followed() {
    for hertz in [60, 75, 144, 240] {
        assert_eq!(Machine::new(true, MILLISECOND, Some(hertz)).frames_a_second(false), hertz);
    }
}

#[test]
fn a_hidden_window_does_not_spin() {
    let mut machine = Machine::new(true, MILLISECOND, Some(144));
    machine.frames_a_second(false);
    machine.refresh = None;
    assert_eq!(machine.frames_a_second(false), 160);
}

#[test]
fn a_still_screen_sleeps_longer() {
    assert_eq!(Machine::new(true, MILLISECOND, None).frames_a_second(true), 40);
}

#[test]
fn a_stall_is_not_made_up_in_a_burst() {
    let start = Instant::now();
    let mut pacer = Pacer::new(start, false);
    let late = start + Duration::from_secs(5);
    assert_eq!(pacer.rest(late, false), Duration::ZERO);
    assert_eq!(pacer.rest(late + MILLISECOND, false), FRAME - MILLISECOND);
}

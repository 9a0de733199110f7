//! Turns the progress of each stage into a share of the whole.

/// Roughly where each stage starts and ends, in hundredths of a large file's time.
#[derive(Clone, Copy)]
pub(crate) enum Stage {
    Reading,
    Projecting,
    Thinning,
    Mending,
    Packing,
}

const STAGE_STARTS: [u64; 6] = [0, 40, 45, 60, 90, 100];

pub(crate) struct Progress<'a> {
    report: &'a mut dyn FnMut(f32),
    hundredths: u64,
}

impl<'a> Progress<'a> {
    pub(crate) fn new(report: &'a mut dyn FnMut(f32)) -> Self {
        Self { report, hundredths: 0 }
    }

    /// Reports only when the share has grown by a hundredth, since each report may be a message.
    pub(crate) fn set(&mut self, stage: Stage, done: usize, all: usize) {
        let (start, end) = (STAGE_STARTS[stage as usize], STAGE_STARTS[stage as usize + 1]);
        let hundredths = start + (end - start) * done.min(all) as u64 / all.max(1) as u64;
        if hundredths > self.hundredths {
            self.hundredths = hundredths;
            (self.report)(hundredths as f32 / 100.0);
        }
    }
}

//! The real binary in a real window under Xvfb, with a real keyboard and mouse.
//!
//! Screenshots are left in the target folder's `tmp`, to be looked at.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};

use image::{Rgb, RgbImage};
use tempfile::{TempDir, tempdir};

use crate::Process;
use crate::headless::wait_for;
use crate::screen_reader::ScreenReader;

/// Left, top, right and bottom.
pub type Area = [u32; 4];

pub struct Desktop {
    game: Option<Process>,
    window: String,
    display: String,
    /// The game is kept off the bus of whoever runs the tests.
    session_bus: String,
    folder: TempDir,
    _xvfb: Process,
}

impl Desktop {
    pub fn new() -> Self {
        let arguments =
            ["-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset"];
        let xvfb = Command::new("Xvfb")
            .args(arguments)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn();
        let mut xvfb = Process(xvfb.expect("Xvfb is installed"));
        let number = BufReader::new(xvfb.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let (display, folder) = (format!(":{number}"), tempdir().unwrap());
        let session_bus = format!("unix:path={}/no-bus", folder.path().display());
        Self { game: None, window: String::new(), display, session_bus, folder, _xvfb: xvfb }
    }

    /// For the games that are launched after this.
    pub fn start_screen_reader(&mut self) -> ScreenReader {
        let reader = ScreenReader::start(self.folder.path());
        self.session_bus.clone_from(&reader.session);
        reader
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_geo-vermonter"));
        command
            .args(["--offline", "--data-dir"])
            .arg(self.folder.path())
            .env("DISPLAY", &self.display)
            .env("DBUS_SESSION_BUS_ADDRESS", &self.session_bus)
            .env_remove("AT_SPI_BUS_ADDRESS");
        command.env("XDG_RUNTIME_DIR", self.folder.path()).current_dir(self.folder.path());
        command
    }

    pub fn launch(&mut self, arguments: &[&str]) {
        self.game = None;
        let log = std::fs::File::create(self.folder.path().join("log")).unwrap();
        self.game = Some(Process(self.command().args(arguments).stderr(log).spawn().unwrap()));
        let pid = self.game.as_ref().unwrap().0.id().to_string();
        let opened = wait_for(|| {
            self.window = self.xdotool(&[
                "search",
                "--all",
                "--onlyvisible",
                "--pid",
                &pid,
                "--name",
                "Geo Vermonter:",
            ]);
            !self.window.is_empty()
        });
        assert!(opened, "no window opened: {}", self.log());
        self.xdotool(&["windowfocus", "--sync", &self.window]);
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.folder.path().join("log")).unwrap()
    }

    pub fn output_of(&self, program: &str, arguments: &[&str]) -> Vec<u8> {
        let output = Command::new(program).args(arguments).env("DISPLAY", &self.display).output();
        output.unwrap_or_else(|error| panic!("{program} is needed: {error}")).stdout
    }

    pub fn xdotool(&self, arguments: &[&str]) -> String {
        String::from_utf8(self.output_of("xdotool", arguments)).unwrap().trim().to_owned()
    }

    pub fn guess(&self, name: &str) {
        self.xdotool(&["type", &format!("g{name}")]);
        self.xdotool(&["key", "Return"]);
    }

    pub fn click(&self, [x, y]: [i32; 2]) {
        let [x, y] = [x, y].map(|along| along.to_string());
        self.xdotool(&["mousemove", "--window", &self.window, &x, &y, "click", "1"]);
    }

    #[track_caller]
    pub fn until_title(&self, part: &str) {
        let title = || self.xdotool(&["getwindowname", &self.window]);
        assert!(wait_for(|| title().contains(part)), "{part:?} is not in {:?}", title());
    }

    #[track_caller]
    pub fn until_screen(&self, name: &str, looks_right: impl Fn(&RgbImage) -> bool) {
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("window-{name}.png"));
        let seen = wait_for(|| {
            let png = self.output_of("import", &["-silent", "-window", &self.window, "png24:-"]);
            std::fs::write(&path, &png).unwrap();
            looks_right(&image::load_from_memory(&png).unwrap().into_rgb8())
        });
        assert!(seen, "the screen never looked right: see {}", path.display());
    }
}

pub fn count(
    screen: &RgbImage,
    [left, top, right, bottom]: Area,
    test: impl Fn([u8; 3]) -> bool,
) -> usize {
    let within = |&(x, y, _): &(u32, u32, &Rgb<u8>)| {
        (left..right).contains(&x) && (top..bottom).contains(&y)
    };
    screen.enumerate_pixels().filter(within).filter(|(.., pixel)| test(pixel.0)).count()
}

pub fn near(colour: [u8; 3]) -> impl Fn([u8; 3]) -> bool {
    move |pixel| pixel.iter().zip(colour).all(|(channel, wanted)| channel.abs_diff(wanted) < 6)
}

//! A screen reader's view of a real window, through AT-SPI on a D-Bus of the test's own.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};

use bevy::tasks::block_on;
use serde::Serialize;
use serde::de::DeserializeOwned;
use zbus::Connection;
use zbus::zvariant::{OwnedObjectPath, OwnedValue, Type, Value};

use crate::Process;
use crate::headless::wait_for;

const ACCESSIBLE: &str = "org.a11y.atspi.Accessible";
const ACTION: &str = "org.a11y.atspi.Action";
const PROPERTIES: &str = "org.freedesktop.DBus.Properties";
/// AT-SPI's numbers for the roles of a button and a toggle button.
const BUTTONS: [u32; 2] = [43, 62];

/// Its program's name on the bus, and its path there.
type Object = (String, OwnedObjectPath);

pub struct ScreenReader {
    /// For the game's `DBUS_SESSION_BUS_ADDRESS`.
    pub session: String,
    bus: Connection,
    _daemon: Process,
}

impl ScreenReader {
    /// The programs that the bus starts keep their files in `folder`, and end with it.
    pub fn start(folder: &Path) -> Self {
        let mut daemon = Command::new("dbus-daemon");
        daemon.args(["--session", "--print-address"]).env_remove("DISPLAY");
        daemon.env("XDG_RUNTIME_DIR", folder).env("GSETTINGS_BACKEND", "memory");
        let daemon = daemon.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut daemon = Process(daemon.expect("dbus-daemon is installed"));
        let session = BufReader::new(daemon.0.stdout.take().unwrap()).lines().next();
        let session = session.unwrap().unwrap();

        let (desktop, launcher) = (connect(&session), object("org.a11y.Bus", "/org/a11y/bus"));
        for switch in ["IsEnabled", "ScreenReaderEnabled"] {
            let setting = ("org.a11y.Status", switch, Value::from(true));
            call::<()>(&desktop, &launcher, PROPERTIES, "Set", &setting).unwrap();
        }
        let address: String = call(&desktop, &launcher, "org.a11y.Bus", "GetAddress", &()).unwrap();
        Self { session, bus: connect(&address), _daemon: daemon }
    }

    #[track_caller]
    pub fn press(&self, button: &str) {
        let button = self.find(button);
        assert!(call::<bool>(&self.bus, &button, ACTION, "DoAction", &0).unwrap());
    }

    /// In the window's pixels.
    #[track_caller]
    pub fn middle_of(&self, button: &str) -> [i32; 2] {
        let (button, in_window) = (self.find(button), 1_u32);
        let (x, y, width, height): (i32, i32, i32, i32) =
            call(&self.bus, &button, "org.a11y.atspi.Component", "GetExtents", &in_window).unwrap();
        [x + width / 2, y + height / 2]
    }

    /// Waits until a button of this name is there and enabled.
    #[track_caller]
    pub fn find(&self, name: &str) -> Object {
        let desktop = object("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root");
        let mut found = None;
        wait_for(|| {
            found = self.search(&desktop, name);
            found.is_some()
        });
        found.unwrap_or_else(|| panic!("the screen reader never found {name:?}"))
    }

    /// An object may go while it is being looked at.
    fn search(&self, at: &Object, name: &str) -> Option<Object> {
        const ENABLED: u32 = 1 << 8;
        if BUTTONS.contains(&call(&self.bus, at, ACCESSIBLE, "GetRole", &()).ok()?) {
            let named: OwnedValue =
                call(&self.bus, at, PROPERTIES, "Get", &(ACCESSIBLE, "Name")).ok()?;
            // A button's interfaces reach the bus one by one.
            call::<String>(&self.bus, at, ACTION, "GetName", &0).ok()?;
            let states: Vec<u32> = call(&self.bus, at, ACCESSIBLE, "GetState", &()).ok()?;
            return (*named == Value::from(name) && states[0] & ENABLED != 0).then(|| at.clone());
        }
        let children: Vec<Object> = call(&self.bus, at, ACCESSIBLE, "GetChildren", &()).ok()?;
        children.iter().find_map(|child| self.search(child, name))
    }
}

fn connect(address: &str) -> Connection {
    block_on(zbus::connection::Builder::address(address).unwrap().build()).unwrap()
}

fn object(program: &str, path: &str) -> Object {
    (program.to_owned(), path.try_into().unwrap())
}

fn call<T: DeserializeOwned + Type>(
    bus: &Connection,
    (program, path): &Object,
    interface: &str,
    method: &str,
    arguments: &(impl Serialize + Type),
) -> zbus::Result<T> {
    let call = bus.call_method(Some(program.as_str()), path, Some(interface), method, arguments);
    block_on(call)?.body().deserialize()
}
